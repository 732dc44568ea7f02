"""The requests of the page for writing a question."""

import io
import json
import re
import threading
import time

import pytest

from exgen.services.authoring.bench import Bench, UnfinishedError

OWN = {
    "tables": {"D": {"columns": ["A", "Y"], "rows": ["T +", "T +", "F +", "F -"]}},
    "parts": [{"text": "<b>Gain</b>?", "points": 4, "ask": ["entropy(D)", "gain(D, A)"]}],
}


def opened(teacher, address):
    reply = teacher.client.get(address)
    assert reply.status_code == 200
    page = json.loads(re.search("data-page='(.*?)'", reply.text)[1])
    return page["urls"], {"source": page["source"], "form": page["form"]}


def test_what_is_no_one_question_leads_back(teacher):
    _, home = teacher.exam({"pick": 2})
    assert [teacher.client.get(f"{home}write/{n}").status_code for n in (0, 7)] == [302, 302]
    assert teacher.client.get(home + "write/copy/nothing").status_code == 422


def test_a_fault_is_told_in_the_pages_language_and_is_not_saved(teacher):
    desk, home = teacher.exam(OWN)
    before = desk.file.read_bytes()
    urls, work = opened(teacher, home + "write/0?lang=zh")
    work["form"]["parts"][0]["text"]["en"] = ""
    reply = teacher.client.post(urls["save"], json=work).json
    assert reply == {"faults": [{"at": ["parts", 0, "text"], "text": "请填写此项"}]}
    assert desk.file.read_bytes() == before


def test_a_new_question_leads_back_to_its_place_in_the_exam(teacher):
    _, home = teacher.exam(OWN)
    urls, work = opened(teacher, home + "write/new")
    assert teacher.client.post(urls["save"], json=work).json == {"next": home + "compose/?entry=1"}


@pytest.mark.parametrize("form", [{"parts": 3}, {"parts": [{"text": 3}]}, {"more": []}])
def test_a_form_that_is_not_ours_is_refused(teacher, form):
    urls, work = opened(teacher, teacher.exam(OWN)[1] + "write/0")
    assert teacher.client.post(urls["check"], json=work | {"form": form}).status_code == 400


def test_a_table_outside_the_folder_is_not_read(teacher):
    (teacher.root.parent / "secret.csv").write_text("A,Y\nT,+\nF,-\n")
    urls, work = opened(teacher, teacher.exam(OWN)[1] + "write/0")
    work["form"]["tables"] = [{"name": "D", "file": "../../secret.csv"}]
    (fault,) = teacher.client.post(urls["check"], json=work).json["faults"]
    assert fault["at"] == ["tables", 0, "file"]
    assert "outside" in fault["text"] or "out of" in fault["text"]


def test_a_table_is_read_as_excel_saves_it_in_china(teacher):
    urls, _ = opened(teacher, teacher.exam()[1] + "write/new")
    saved = "色泽,根蒂,好瓜\r\n青绿,蜷缩,是\r\n乌黑,,否\r\n".encode("gbk")
    fields = teacher.client.post(urls["table"], data={"file": (io.BytesIO(saved), "瓜.csv")}).json
    assert fields["fields"]["rows"] == [["青绿", "蜷缩", "是"], ["乌黑", "?", "否"]]


def test_a_file_that_is_no_picture_is_not_kept(teacher):
    desk, home = teacher.exam()
    urls, work = opened(teacher, home + "write/new")
    data = {"source": work["source"], "file": (io.BytesIO(b"text"), "../a.png")}
    assert teacher.client.post(urls["picture"], data=data).status_code == 422
    assert list(desk.home.iterdir()) == [desk.file]


@pytest.mark.slow
@pytest.mark.parametrize(("follow_through", "score"), [(1, 2), (0.5, 1)])
def test_an_answer_is_marked_by_the_exams_own_rules(teacher, follow_through, score):
    _, home = teacher.exam(OWN, follow_through=follow_through)
    urls, work = opened(teacher, home + "write/0")
    key = teacher.client.post(urls["variants"], json=work).json["variants"][0]["key"]
    assert "&lt;b&gt;Gain" in key and "0.811" in key and "0.311" in key
    # The conditional entropy is 0.5.
    answers = {"1a": "0.9", "1b": "0.4"}
    marks = teacher.client.post(urls["marks"], json=work | {"answers": answers}).json
    assert [box["status"] for box in marks["boxes"].values()] == ["wrong", "follow_through"]
    assert marks["score"] == f"Points: {score} of 4"


@pytest.mark.slow
def test_few_answers_are_counted_with_what_would_give_more(teacher):
    table = {"rows": 4, "columns": {"A": ["T", "F"], "Y": ["+", "-"]}}
    _, home = teacher.exam({"tables": {"D": table}, "parts": [{"text": "?", "ask": "entropy(D)"}]})
    urls, work = opened(teacher, home + "write/0")
    while not (found := teacher.client.post(urls["variety"], json=work).json)["isFinal"]:
        pass
    # Four rows of two classes are parted 1 to 3, or 2 to 2.
    assert re.search("have 2 different sets of answers.*more rows would give more", found["said"])


@pytest.mark.slow
def test_endless_work_gives_way_to_newer_work_and_to_the_clock(tmp_path):
    bench = Bench(tmp_path)
    assert bench.run(60, abs, -1) == 1
    threading.Timer(0.2, bench.clear).start()
    with pytest.raises(UnfinishedError, match="stopped"):
        bench.run(600, time.sleep, 600)
    with pytest.raises(UnfinishedError, match="No variant"):
        bench.run(0.1, time.sleep, 600)
