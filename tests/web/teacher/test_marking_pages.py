"""Collecting, typing, the one queue, changes to the marking, and results."""

import csv
import html
import io
import re
import shutil
import zipfile
from functools import partial
from types import SimpleNamespace

import pytest

import exgen
from exgen.core.errors import heard_warnings
from exgen.services import collecting
from exgen.services.class_results import write_results
from exgen.services.overview import overview
from tests.exams import SMALL, build_unmixed, write, write_exam, write_roster
from tests.exchange.lms.responses.sitting import SAN, Sitting, attempt, blank
from tests.scans import right_answers
from tests.web.browsing import overflow, running, serious_findings, visiting

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")

ESSAY = {"use": "gain-explain", "points": 3}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def issued(tmp_path_factory):
    home = tmp_path_factory.mktemp("issued")
    file = write_exam(home, SMALL | {"points": 8}, ESSAY)
    build_unmixed(file, home / "papers", roster=write_roster(home, 3), format="none")
    return home


@pytest.fixture
def quiz(teacher, issued):
    shutil.copytree(issued, teacher.root / "quiz")
    return Quiz(teacher, teacher.office.desks()[0])


class Quiz:
    def __init__(self, teacher, desk):
        self.app, self.client, self.desk = teacher.app, teacher.client, desk
        self.home = f"{teacher.home}{desk.id}/"
        self.keys = [right_answers(paper) for paper in desk.exam.papers]
        self.keys = [{box: text for box, text in k.items() if box != "2a"} for k in self.keys]

    def get(self, path, **query):
        return self.client.get(self.home + path, query_string=query)

    def scores(self):
        """As the command line has them."""
        return [student.final_score for student in exgen.grade(self.desk.folder).students]

    def type(self, key, cells, was="", grid="grid/rows"):
        edits = [{"key": key, "heading": h, "text": t, "was": was} for h, t in cells.items()]
        return self.client.post(self.home + grid, json={"edits": edits}).json

    def table(self, *rows):
        headings = list(dict.fromkeys(name for row in rows for name in row))
        writer = csv.DictWriter(text := io.StringIO(), headings)
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def row(self, n, **otherwise):
        return {"student": f"0000{n + 1}"} | self.keys[n] | {"2a": "-"} | otherwise

    def collect(self, **files):
        """What the job does, without a process for it."""
        arrivals = self.desk.home / "arrivals"
        for name, text in files.items():
            write(arrivals / name.replace("_", "."), text)
        with heard_warnings() as heard:
            told = collecting.collect(self.desk.folder, arrivals, 1, lambda *_: None)
        return " ".join(line.worded("en") for line in (*told, *heard))

    def source(self, action, kind, key):
        form = {"kind": kind, "source": key, action: ""}
        assert self.client.post(self.home + "mark/sources", data=form).status_code == 303

    def write_results(self):
        write_results(self.desk.folder, self.desk.results, "html", None, 1, lambda *_: None)

    def handle(self, n):
        return re.findall(r'results/student/(\w+)"', self.get("results/").text)[n]

    def preview(self, address=None, **change):
        page = self.client.get(address) if address else self.get("mark/change", **change)
        rows = re.findall(r'<tr><th scope="row">(.*?)</tr>', page.text, re.S)
        seen = re.search(r'name="seen" value="(\w+)"', page.text)
        return SimpleNamespace(
            page=page,
            moves=[" ".join(re.sub(r"<.*?>", " ", row).split()) for row in rows],
            make=lambda: self.client.post(
                page.request.url, data={"seen": seen[1]}, follow_redirects=True
            ),
        )

    def undo(self, page):
        return self.preview(html.unescape(re.search(r'href="([^"]*)">Undo', page.text)[1])).make()


def test_files_are_recognised_replaced_taken_out_and_put_back(quiz):
    told = quiz.collect(
        class_csv=quiz.table(quiz.row(0), quiz.row(1) | {"student": "77"}),
        notes_csv="to do\nbuy milk\n",
        all_zip="PK",
    )
    assert re.search(r"Took in class.csv.*Not taken in: all.zip.*Not taken in: notes.csv", told)
    assert re.search(r"class\.csv:3.*77", quiz.get("mark/").text)
    assert quiz.scores() == [8, None, None]
    quiz.source("take_out", "file", "class.csv")

    first = quiz.table(quiz.row(0))
    quiz.collect(class_csv=first)
    assert "in already" in quiz.collect(again_csv=first)
    assert "later version" in quiz.collect(class_csv=quiz.table(quiz.row(0), quiz.row(1)))
    quiz.write_results()
    quiz.source("take_out", "file", "class.csv")
    # The results folder keeps no copy that would go on counting.
    assert exgen.grade(quiz.desk.folder, out=quiz.desk.results).students[0].state == "unmarked"
    quiz.source("put_back", "file", "class (3).csv")
    assert quiz.scores() == [8, 8, None]


def test_two_markers_copies_of_one_table_add_up(quiz):
    """Each typed one question, and neither renamed the file."""
    quiz.collect(answers_csv=quiz.table(quiz.row(0, **{"2a": ""})))
    told = quiz.collect(answers_csv=quiz.table({"student": "00001", "2a": "Why", "2a mark": "2"}))
    assert "later version" not in told
    assert quiz.scores() == [8 + 2, None, None]

    quiz.collect(other_csv=quiz.table(quiz.row(1, **{"2a": ""})))
    [row] = (r for r in quiz.type("00002", {"2a": "-"})["rows"] if r["key"] == "00002")
    assert (row["cells"]["1a"]["text"], row["cells"]["1a"]["shut"]) == (quiz.keys[1]["1a"], True)
    assert quiz.scores() == [10, 8, None]


def test_a_zip_is_unpacked_without_its_folders(quiz):
    (arrivals := quiz.desk.home / "arrivals").mkdir()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("a/ZZZZ.csv", quiz.table(quiz.row(0)))
        archive.writestr("../../ZZZZ.csv", quiz.table(quiz.row(2)))
        archive.writestr("__MACOSX/a/._ZZZZ.csv", "\0")
    (arrivals / "all.zip").write_bytes(packed.getvalue().replace(b"ZZZZ", "二班".encode("gbk")))
    assert "Not taken in" not in quiz.collect()
    assert quiz.scores() == [8, None, 8]
    assert {
        path.relative_to(quiz.desk.folder).as_posix()
        for path in quiz.desk.home.parent.parent.rglob("二班*")
    } == {
        "collected/二班.csv",
        "collected/二班-2.csv",
    }


def test_an_lms_download_is_recognised_and_its_unreadable_answer_waits(teacher):
    sat = Sitting(teacher.root)
    work = [sat.work(1, 2), sat.work(2, 0), sat.work(3, 1)]
    work[0][1][1] = "0.9.7"
    download = sat.moodle(attempt(SAN, *work))
    quiz = Quiz(teacher, teacher.office.desks()[0])
    assert "1 student" in quiz.collect(responses_csv=download.read_text("utf-8"))
    queue = quiz.home + "question/1/"
    [card] = quiz.client.post(queue + "cards", json={}).json["cards"]
    name, stamp, most = re.search(
        r'name="(.*?)" data-stamp="(.*?)" data-most="(.*?)"', card
    ).groups()
    quiz.client.post(queue + name, json={"stamp": stamp, "points": most})
    assert quiz.scores()[0] == 48
    assert quiz.desk.glance.standing().students == exgen.grade(sat.folder).students
    assert "0.9.7" in quiz.get(f"results/student/{quiz.handle(0)}").text


@pytest.mark.slow
def test_which_lms_attempt_counts_can_be_chosen(teacher, monkeypatch):
    sat = Sitting(teacher.root)
    work = [sat.work(1, 2), sat.work(2, 0), sat.work(3, 1)]
    later = attempt(SAN, *map(blank, work), started="26 December 2026  3:24 PM")
    download = sat.moodle(attempt(SAN, *work), later)
    quiz = Quiz(teacher, teacher.office.desks()[0])
    assert 'name="attempt"' not in quiz.get("mark/").text
    quiz.collect(responses_csv=download.read_text("utf-8"))
    monkeypatch.setattr(quiz.desk.jobs, "start", lambda _, job, *args: job(*args, lambda *_: None))
    for which, score in (("last", 0), ("first", 48)):
        page = quiz.client.post(
            quiz.home + "mark/attempt", data={"attempt": which}, follow_redirects=True
        )
        assert f'value="{which}" selected' in page.text
        assert quiz.desk.glance.standing().students[0].score == score


def test_a_concept_question_is_offered_by_its_wording(quiz):
    offered = re.search(r'<option value="gain-explain">(.*?)</option>', quiz.get("mark/").text)[1]
    assert "gain-explain" not in offered
    assert "gain" in offered


def test_voiding_a_dealt_question_is_explained_without_the_file(teacher):
    _, home = teacher.exam({"pick": 1, "type": "true-false"}, SMALL, students=6)
    page = teacher.client.get(f"{home}mark/change?kind=void&item=1&value=yes").text
    assert "<p>Question 1 differs between papers, and is voided for everyone" in page


def test_the_queue_leads_to_the_next_question_that_waits(quiz):
    assert "question/2/" not in quiz.get("question/1/").text
    quiz.type("00001", {"1a": "about half", "2a": "Because"})
    assert "question/2/" in quiz.get("question/1/").text
    assert "question/1/" in quiz.get("question/2/").text


def test_a_file_named_to_grade_counts_and_can_be_taken_out(quiz, tmp_path):
    outside = write(tmp_path / "late.csv", quiz.table(quiz.row(2)))
    exgen.grade(quiz.desk.folder, outside, out=quiz.desk.results)
    assert "late.csv" in quiz.get("mark/").text
    [listed] = collecting.sources_of(quiz.desk.glance.standing().arrived)
    collecting.take_out_named(quiz.desk.folder, quiz.desk.results, listed.key, lambda *_: None)
    assert (outside.exists(), quiz.desk.glance.standing().students[2].score) == (True, None)
    quiz.source("put_back", "file", "late.csv")
    assert quiz.scores() == [None, None, 8]


def test_a_file_that_has_broken_can_still_be_taken_out(quiz):
    write(quiz.desk.folder / "collected" / "odd.csv", "nothing")
    assert 'value="odd.csv"' in quiz.get("mark/").text


def test_replacing_answered_papers_says_what_would_go(quiz):
    assert "marks will leave this exam" not in quiz.get("give/").text
    quiz.type("00001", {"1a": "0.5"})
    assert "marks will leave this exam" in quiz.get("give/").text


def test_another_exam_does_not_inherit_what_was_collected(quiz):
    quiz.type("00001", {"1a": "0.5"})
    file = write_exam(quiz.desk.home, SMALL, seed=99)
    exgen.build(file, quiz.desk.folder, variants=1, format="none", force=True)
    assert not (quiz.desk.folder / "collected").exists()
    assert (quiz.desk.folder / "replaced-1" / "collected" / "typed.csv").exists()


def test_what_is_typed_is_read_and_graded(quiz):
    [row] = (r for r in quiz.type("00001", quiz.keys[0])["rows"] if r["key"] == "00001")
    assert (row["score"], row["cells"]["1a"]["verdict"]) == ("8 / 11", "correct")
    [row] = quiz.type("00002", {"1a": "3/8", "1b": "about half"})["rows"]
    assert (row["cells"]["1a"]["read"], row["cells"]["1b"]["verdict"]) == ("0.375", "review")
    quiz.type("00003", {"1a": "缺考"})
    states = [student.state for student in exgen.grade(quiz.desk.folder).students]
    assert states == ["marked", "waiting", "absent"]


@pytest.mark.parametrize(
    "text", ["=1+1", "-0.24", "007", "'tis", 'a,"b"\n  c;d\te', "0,940", MARKUP]
)
@pytest.mark.sweep
def test_typed_text_stays_as_it_is(quiz, text):
    quiz.type("00001", {"1a": "1", "2a": text})
    assert quiz.get("grid/rows").json["rows"][0]["cells"]["2a"]["text"] == text
    assert exgen.grade(quiz.desk.folder).students[0].boxes[-1].given == text


def test_a_second_tab_does_not_type_over_what_it_has_not_seen(quiz):
    quiz.type("00001", {"1a": "0.1"})
    reply = quiz.type("00001", {"1a": "0.2", "1b": "0.3"})
    assert [edit["heading"] for edit in reply["stale"]] == ["1a"]
    assert [reply["rows"][0]["cells"][box]["text"] for box in ("1a", "1b")] == ["0.1", "0.3"]


def test_own_marks_are_typed_and_an_impossible_one_is_told(quiz):
    marks = "grid/rows?marks=1"
    quiz.type("00001", {"1 total": "7,5", "2 total": "2"}, grid=marks)
    [row] = quiz.type("00002", {"1 total": "80"}, grid=marks)["rows"]
    assert (row["state"], "80" in row["note"]) == ("set_aside", True)
    quiz.type("00003", {"1 total": "4"}, grid=marks)
    assert quiz.scores() == [9.5, None, None]
    assert "1 student lacks a mark" in quiz.get("mark/").text


def test_answers_from_a_file_are_shown_and_shut(quiz):
    quiz.collect(class_csv=quiz.table(quiz.row(0)))
    first, second, _ = quiz.get("grid/rows").json["rows"]
    assert (first["cells"]["1a"]["shut"], "1a" in second["cells"]) == (True, False)


@pytest.mark.parametrize("students", [0, 2])
def test_the_grid_asks_who_sat_an_unnamed_paper(teacher, students):
    (home := teacher.root / "quiz").mkdir()
    roster = write_roster(home, students) if students else None
    exgen.build(write_exam(home, SMALL), home / "papers", roster=roster, variants=2, format="none")
    quiz = Quiz(teacher, teacher.office.desks()[0])
    code = quiz.desk.exam.papers[1].id
    key, who = ("00002", {"paper": code}) if students else (code, {"student": "00002"})
    [row] = (r for r in quiz.type(key, who | quiz.keys[1])["rows"] if r["key"] == key)
    [student] = (s for s in exgen.grade(quiz.desk.folder).students if s.student == "00002")
    assert (row["state"], student.score) == ("marked", student.max)


def test_one_queue_holds_what_waits_from_every_source(quiz):
    quiz.type("00001", quiz.keys[0] | {"2a": MARKUP})
    quiz.collect(class_csv=quiz.table(quiz.row(1, **{"2a": "It prefers many values."})))
    queue = quiz.home + "question/2/"
    cards = quiz.client.post(queue + "cards", json={}).json["cards"]
    assert len(cards) == 2
    for card in cards:
        assert MARKUP not in card
        name, stamp = re.search(r'data-name="(.*?)" data-stamp="(.*?)"', card).groups()
        points = "1" if "00001" in card else "3"
        assert quiz.client.post(queue + name, json={"stamp": stamp, "points": points}).json["said"]
    assert quiz.scores() == [9, 11, None]
    assert "Nothing waits" in quiz.get("mark/").text
    quiz.type("00001", {"2a": "Second thoughts."}, was=MARKUP)
    assert quiz.client.post(queue + "cards", json={}).json["left"] == 1


def test_a_swapped_paper_waits_and_is_settled(quiz):
    other = quiz.desk.exam.papers[1].id
    quiz.collect(class_csv=quiz.table(quiz.row(1) | {"student": "00001", "paper": other}))
    assert f'value="{other}">They sat' in quiz.get("mark/").text
    quiz.preview(kind="paper", student=quiz.handle(0), value=other).make()
    assert quiz.scores()[0] == 8


def test_a_change_shows_its_moves_keeps_comments_and_is_undone(quiz):
    worth = quiz.desk.exam.papers[0].boxes[1].points
    off = f"{float(quiz.keys[1]['1b']) + 0.016:.3f}"
    quiz.collect(class_csv=quiz.table(quiz.row(0), quiz.row(1, **{"1b": off})))
    file = write(quiz.desk.folder / "marking.yaml", "# Agreed with Li.\nfollow_through: yes\n")

    wider = quiz.preview(kind="tolerance", item="1b", value="0,02")
    [move] = wider.moves
    assert re.fullmatch(rf"00002 .* {8 - worth:g} / 11 8 / 11 \+{worth:g}", move)
    assert quiz.scores() == [8, 8 - worth, None]
    done = wider.make()
    assert quiz.scores() == [8, 8, None]
    quiz.undo(done)
    assert quiz.scores() == [8, 8 - worth, None]

    done = quiz.preview(kind="void", item="1b", value="yes").make()
    assert quiz.scores() == [8 - worth, 8 - worth, None]
    quiz.undo(done)
    quiz.preview(kind="credit", item="gain-explain", value="yes").make()
    quiz.preview(kind="excuse", student=quiz.handle(1), value="yes").make()
    assert quiz.scores() == [11, None, None]
    assert file.read_text().startswith("# Agreed with Li.\nfollow_through: yes\n")


def test_undoing_an_override_brings_the_earlier_mark_back(quiz):
    quiz.collect(class_csv=quiz.table(quiz.row(0)))
    mark = {"kind": "mark", "student": quiz.handle(0), "item": "2a"}
    assert quiz.preview(**mark, value="4").page.status_code == 422
    quiz.preview(**mark, value="1").make()
    done = quiz.preview(**mark, value="2.5").make()
    assert quiz.scores()[0] == 10.5
    quiz.undo(done)
    assert quiz.scores()[0] == 9


def test_a_change_is_refused_once_it_would_do_something_else(quiz):
    quiz.collect(class_csv=quiz.table(quiz.row(0)))
    seen = quiz.preview(kind="void", item="1", value="yes")
    quiz.type("00002", quiz.keys[1])
    assert seen.make().status_code == 422
    assert not (quiz.desk.folder / "marking.yaml").exists()


def test_one_of_several_names_in_an_entry_is_taken_back(quiz):
    write(quiz.desk.folder / "marking.yaml", "void: 1A，1b\ntolerance:\n  1c 1d: 0.1\n")
    quiz.preview(kind="void", item="1a").make()
    quiz.preview(kind="tolerance", item="1c").make()
    scheme = quiz.desk.glance.standing().scheme
    assert (scheme.voided, scheme.tolerances) == ({"1b"}, {"1d": 0.1})


def test_files_are_offered_only_while_they_are_up_to_date(quiz):
    def facts():
        return " ".join(fact.worded("en") for fact in overview(quiz.desk).facts)

    assert "No answers" in facts()
    quiz.collect(class_csv=quiz.table(quiz.row(0), quiz.row(1, **{"2a": "Why not?"})))
    quiz.write_results()
    assert re.search("2 have answered. 1 has no final mark yet.*up to date", facts())
    feedback = re.search(r'href="([^"]*/results/feedback)"', quiz.get("results/").text)[1]
    packed = zipfile.ZipFile(io.BytesIO(quiz.client.get(feedback).data))
    assert packed.namelist() == ["00001.html", "00002.html"]

    quiz.preview(kind="mark", student=quiz.handle(1), item="2", value="2").make()
    page = quiz.get("results/").text
    assert ("out of date" in page, "/files/" in page) == (True, False)
    assert re.search(r"Mean</dt><dd>9<", page)
    assert ("out of date" in facts(), overview(quiz.desk).next_step) == (True, "results")
    assert quiz.get("results/gradebook", to="canvas", save=1).mimetype == "text/html"
    quiz.write_results()
    assert b",10" in quiz.get("results/gradebook", to="canvas", save=1).data


def test_the_teachers_own_list_is_filled(quiz):
    quiz.collect(class_csv=quiz.table(quiz.row(0)))
    quiz.write_results()
    listed = (io.BytesIO("学号,期中\n00002,\n00001,\n".encode()), "登记表.csv")
    dropped = quiz.client.post(quiz.home + "results/gradebook", data={"files": listed})
    filled = quiz.client.get(f"{dropped.location}&column=期中&out_of=22&save=1")
    assert filled.data.decode() == "学号,期中\n00002,\n00001,16\n"


def test_a_students_page_has_answers_as_text_and_reasons(quiz):
    quiz.collect(class_csv=quiz.table(quiz.row(0, **{"1a": "7.7", "2a": MARKUP})))
    page = quiz.get(f"results/student/{quiz.handle(0)}").text
    assert ("You gave 7.7" in page, html.escape(MARKUP) in page) == (True, True)
    assert quiz.get(f"results/student/{quiz.handle(2)}").status_code == 200


def test_an_exam_without_papers_says_so(teacher):
    _, home = teacher.exam()
    for path in ("mark/", "results/"):
        assert "No papers" in teacher.client.get(home + path).text


def test_from_a_dropped_file_and_the_grid_to_the_results(quiz, browser, tmp_path):
    laptop = {"width": 1280, "height": 620}
    with running(quiz.app) as address, visiting(browser, address, laptop) as page:

        def check():
            assert (serious_findings(page), overflow(page)) == ([], 0)

        page.goto(quiz.home + "mark/")
        page.set_input_files(".drop input", write(tmp_path / "a.csv", quiz.table(quiz.row(2))))
        page.get_by_text("Took in a.csv").wait_for(timeout=60_000)
        check()

        page.get_by_role("link", name="Type answers").click()
        page.wait_for_selector('#grid[data-unsaved="0"]')
        for text in quiz.keys[0].values():
            page.keyboard.type(text)
            page.keyboard.press("Tab")
        # As a Chinese input method does it.
        composing = {"text": "yinwei", "selectionStart": 6, "selectionEnd": 6}
        page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
        page.keyboard.insert_text("因为")
        page.keyboard.type(" so.")
        page.keyboard.press("Enter")
        paste = partial(
            page.evaluate,
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const pasting = new ClipboardEvent("paste", { clipboardData });
                document.activeElement.dispatchEvent(pasting);
            }""",
        )
        paste("9" * 60_000)
        assert "20,000 characters" in page.inner_text("#trouble")
        paste("\t".join(quiz.keys[1].values()) + "\r\n")
        page.keyboard.press("Delete")
        page.keyboard.press("Control+z")
        page.wait_for_selector('#grid[data-unsaved="0"]')
        assert "Right" in page.inner_text("#as-read")
        check()
        page.keyboard.press("Escape")
        page.keyboard.type("00003")
        page.keyboard.press("Enter")
        page.keyboard.type("9")
        assert "came in another way" in page.inner_text("#trouble")
        page.get_by_role("link", name="Done").click()

        page.get_by_role("link", name="Look at them").click()
        page.get_by_text("因为 so.", exact=True).wait_for()
        page.keyboard.press("r")
        page.wait_for_selector("#done:not([hidden])")

        page.goto(quiz.home + "results/")
        page.get_by_role("button", name="Write the files").click()
        page.get_by_role("link", name="Class report").wait_for(timeout=60_000)
        check()
        page.fill("#find", "00002")
        page.keyboard.press("Enter")
        page.wait_for_selector("h1:has-text('00002')")
        check()
    assert quiz.scores() == [11, 8, 8]
