import re
from dataclasses import replace

import pytest
from flask import get_template_attribute
from lxml import html

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Leaf
from exgen.documents.key_view import answer_text
from exgen.tutor.drawing import question_for
from exgen.tutor.mock import mock_exam
from exgen.tutor.spec import Spec
from exgen.tutor.topics import topics
from exgen.web.question_form import form_view

LESSON = "/practice/play-tennis.easy.default.en.1"


def right_answers(page, question, words):
    """The key, with each choice sent as the page's own input would send it."""
    answers = {}
    for box in question.boxes:
        inputs = html.fromstring(page).xpath(f"//*[@name='{box.id}']")
        assert inputs, box.id
        if box.type in ("choice", "multiple"):
            right = [box.answer] if box.type == "choice" else box.answer
            answers[box.id] = [inputs[box.options.index(option)].get("value") for option in right]
        else:
            answers[box.id] = box.answer if box.type == "words" else answer_text(box, words)
    return answers


@pytest.mark.parametrize("topic", list(topics()))
@pytest.mark.sweep
def test_every_topic_can_be_answered_through_its_page(client, topic):
    spec = Spec(topic, language="zh" if len(topic) % 2 else "en")
    link, question = f"/practice/{spec.code}", question_for(spec)
    answers = right_answers(client.get(link).text, question, spec.words)
    reply = client.post(f"{link}/check", data={**answers, "check": list(answers)}).json
    expected = {box.id: "review" if box.type == "text" else "correct" for box in question.boxes}
    assert {box: told["status"] for box, told in reply["boxes"].items()} == expected
    for box in {box.asks: box.id for box in question.boxes}.values():
        assert client.post(f"{link}/step/{box}", data=answers).status_code == 200
    # The policy would block these.
    assert not re.search("<style| style=", client.post(f"{link}/solution").json["solution"])


def test_options_that_are_letters_are_not_taken_for_their_labels(client):
    spec = Spec("information-gain", table="B,A,y\np,p,1\nq,p,0\np,q,1\nq,q,0")
    link, question = f"/practice/{spec.code}", question_for(spec)
    box = question.boxes[-1].id
    chosen = right_answers(client.get(link).text, question, spec.words)[box]
    reply = client.post(f"{link}/check", data={box: chosen, "check": box}).json
    assert (chosen, reply["boxes"][box]["status"]) == (["B"], "correct")


def test_the_form_is_the_same_whatever_the_key(app):
    question = question_for(Spec("play-tennis"))
    wrong = {"number": 7.0, "choice": "Wind", "tree": Leaf("No")}
    boxes = tuple(replace(box, answer=wrong[box.type]) for box in question.boxes)
    with app.test_request_context():
        form = get_template_attribute("web/question.html.jinja", "question_form")
        other = replace(question, boxes=boxes, solution=())
        assert form(form_view(question)) == form(form_view(other))


def test_rows_that_the_prompt_does_not_show_stay_off_the_page():
    question = question_for(Spec("cost-complexity"))
    (box,) = (box for box in question.boxes if isinstance(box, TreeBox))
    (palette,) = (f.palette for p in form_view(question).parts for f in p.fields if f.palette)
    assert all(len(set(c["values"])) == len(c["values"]) for c in palette["columns"])
    assert len(str(palette["columns"])) < len(str(box.table.rows))


def test_only_the_boxes_asked_about_are_told(client):
    reply = client.post(f"{LESSON}/check", data={"1a": "0.652", "1b": "0.694", "check": "1a"}).json
    assert list(reply["boxes"]) == ["1a"]
    assert "Natural logarithm" in reply["boxes"]["1a"]["html"]


def test_hints_climb_to_the_solution(client):
    replies = [client.post(f"{LESSON}/hint/1a/{rung}") for rung in range(6)]
    assert [reply.json.get("next") for reply in replies[:4]] == [
        "The counts",
        "With the numbers put in",
        "The answer",
        "The worked solution",
    ]
    assert "0.247" in replies[4].json["solution"]
    assert replies[5].status_code == client.post(f"{LESSON}/hint/9z/0").status_code == 404


def test_progress_is_kept_in_the_browser_and_can_be_forgotten(app, client):
    assert client.get("/practice/new").location == LESSON
    client.post(f"{LESSON}/check", data={"1a": "0.652", "1b": "0.481", "check": ["1a", "1b"]})
    client.post("/practice/gini.easy.default.en.1/solution")
    assert "Natural logarithm" in client.get("/progress").text
    assert client.get("/practice/new").location.startswith("/practice/information-gain.easy.")
    assert "Natural logarithm" not in app.test_client().get("/progress").text
    client.post("/progress")
    assert client.get("/practice/new").location == LESSON


def test_the_lesson_counts(client):
    question = question_for(Spec("play-tennis"))
    answers = right_answers(client.get(LESSON).text, question, Spec("play-tennis").words)
    client.post(f"{LESSON}/check", data={**answers, "check": list(answers)})
    assert "done, 100%" in client.get("/progress").text
    assert "this comes next in the course" in client.get("/").text
    assert "comes next" in client.get("/practice/new", follow_redirects=True).text


def test_a_pasted_table_is_guided_and_searched(client):
    link = "/practice/" + Spec("information-gain", table="a,y\np,1\np,0\nq,0").code
    page = html.fromstring(client.get(link).text)
    assert page.xpath("//form[@data-beginner]") and page.find_class("guide")
    reply = client.post(f"{link}/mistake/1a", data={"1a": "0.5", "reply": ["5"]}).json
    assert "slip in counting" in reply["html"]
    assert reply["focus"]["rows"] in ([0], [1, 2])


def test_the_tree_grows_from_the_students_own_side_of_a_tie(client):
    table = "P,Q,y\na,c,yes\na,d,no\nb,c,no\nb,d,no"
    spec = Spec("id3-tree", table=table)
    link, (*_, root, tree) = f"/practice/{spec.code}", question_for(spec).boxes
    for own, other in ("PQ", "QP"):
        assert (
            client.post(f"{link}/step/{tree.id}", data={root.id: own}).json["start"]["attribute"]
            == own
        )
        values = ("a", "b", "c", "d") if own == "P" else ("c", "d", "a", "b")
        grown = "{4}({0}: {5}({2}: yes, {3}: no), {1}: no)".format(*values, own, other)
        answers = {root.id: own, tree.id: grown, "1a": "0.5"}
        assert "among all rows" in client.post(f"{link}/mistake/1a", data=answers).json["html"]


def test_a_step_shows_the_numbers_that_go_into_it_but_not_the_root(client):
    reply = client.post(f"{LESSON}/step/1f", data={"1a": "0.94", "1c": "0.911"}).json
    assert "0.94" in reply["html"] and "0.911" not in reply["html"]
    assert client.post(f"{LESSON}/step/1k", data={"1j": "B"}).json["start"] is None
    assert (
        client.post(f"{LESSON}/step/1k", data={"1j": "A"}).json["start"]["attribute"] == "Outlook"
    )


@pytest.mark.parametrize(
    "tree", ["", "{", "[]", "7", '{"attribute": "Sky", "branches": []}', '{"attribute": "Wind"}']
)
def test_what_is_no_tree_is_refused(client, tree):
    assert client.post(f"{LESSON}/node/1k", data={"growing": tree}).status_code == 400


@pytest.mark.parametrize("cookie", ["!", "é", "e30", "bm90IGpzb24="])
def test_a_damaged_cookie_is_a_fresh_start(client, cookie):
    for name in ("exgen-progress", "exgen-book", "exgen-language"):
        client.set_cookie(name, cookie)
    assert client.get("/practice/new").location == LESSON


def test_the_language_and_the_book_are_remembered(client):
    assert "Mock exam" in client.get("/").text
    assert "模拟考试" in client.get("/", headers={"Accept-Language": "fr, zh-CN;q=0.8"}).text
    client.get("/practice/new?lang=zh&book=li")
    link = client.get("/practice/new?topic=gini&level=hard").location
    assert re.fullmatch(r"/practice/gini\.hard\.li\.zh\.\d+", link)


def test_switching_language_keeps_the_question(client):
    (switch,) = html.fromstring(client.get(LESSON).text).find_class("switch")
    assert switch.get("href") == "/practice/play-tennis.easy.default.zh.1?lang=zh"


def test_a_refused_table_stays_in_the_form(client):
    reply = client.post("/practice/paste", data={"kind": "gini", "table": "a,y\nx,1\nz,1"})
    assert reply.status_code == 422
    assert "Every row has the same" in reply.text and "a,y\nx,1\nz,1</textarea>" in reply.text
    assert client.post("/practice/paste", data={"kind": "gini"}).status_code == 422


def test_a_mock_exam_is_marked_at_the_end_and_counts_as_progress(client):
    spec = Spec("mock", number=3)
    link, mock = f"/mock/{spec.code}", mock_exam(spec)
    page = client.get(link).text
    assert 'data-do="hint"' not in page
    answers = right_answers(page, mock.questions[0][1], spec.words)
    (score,) = html.fromstring(client.post(link, data=answers).text).find_class("score")
    assert score.text_content() == f"20 / {mock.points:g}"
    assert {"100", "0"} == set(re.findall(r"last (\d+)%", client.get("/progress").text))


@pytest.mark.parametrize(
    "link",
    [
        "/nothing",
        "/practice/gini",
        "/practice/mock.easy.default.en.1",
        "/mock/gini.easy.default.en.1",
        "/practice/new?topic=gini&level=brutal",
    ],
)
def test_a_wrong_link_gets_a_page_that_says_so(client, link):
    reply = client.get(link)
    assert reply.status_code == 404
    assert "copied whole" in reply.text
