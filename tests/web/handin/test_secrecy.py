"""What a link does not open, and what a student is never sent."""

import json
import logging
import re
import shutil
from itertools import product

import pytest
from werkzeug.routing import Rule

from exgen.tutor.spec import Spec
from exgen.tutor.topics import CONCEPTS, LESSON
from exgen.web.handin.serving import hand_in_app
from tests.exams import record
from tests.web.handin.served import ESSAY, MARKUP, serving, teachers_routes


def test_one_link_opens_no_other_paper(served):
    served.save(1, {"1a": "second's answer"})
    page = served.page(0).text
    assert "Student 1" in page
    for foreign in ("second", "Student 2", served.rows[1]["paper"], *served.links[1:]):
        assert foreign not in page
    link = served.links[0]
    nearly = link[:-1] + ("2" if link[-1] != "2" else "3")
    for guess in (nearly, link[:-1], "/exam/1", "/exam/00002", f"/exam/{served.rows[1]['paper']}"):
        assert served.client.get(guess).status_code == 404
        assert served.client.post(f"{guess}/save", json={}).status_code == 404


def test_a_students_link_opens_no_teachers_page(served):
    assert served.store.secret not in served.page(0).text
    for secret in (served.links[0].rpartition("/")[2], served.store.secret[:-1], "张"):
        routes = list(teachers_routes(served, secret))
        assert len(routes) >= 12
        for method, path, _ in routes:
            reply = served.client.open(path, method=method, data={"close": ""})
            assert reply.status_code == 404
            assert served.store.secret not in reply.text
    assert served.client.get(f"/exam/{served.store.secret}").status_code == 404


@pytest.mark.slow
def test_all_that_a_student_is_sent_is_the_same_whatever_the_key_and_seed(folder, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    monkeypatch.setattr("secrets.choice", lambda characters: next(draws))

    def everything_sent():
        with serving(folder) as served:
            replies = [served.page(0), served.save(0, {"1a": "0.9", ESSAY: "why"})]
            replies += [served.save(0, hand_in=True), served.page(0), served.save(1, {"1a": "1"})]
            served.tell("times", close="")
            served.mark(ESSAY, {0: mark})
            replies += [served.page(0), served.page(1), served.save(0), served.page(0, "/feedback")]
        shutil.rmtree(folder / "hand-in")
        (folder / "hand-in.json").unlink()
        return [(reply.status_code, list(reply.headers), reply.text) for reply in replies]

    draws, mark = iter("abcdefg" * 99), "1"
    first = everything_sent()
    exam = record(folder) | {"seed": "another"}
    for question in (q for paper in exam["papers"] for q in paper["questions"]):
        question["solution"] = []
        for box in question["boxes"]:
            box |= {
                "number": {"answer": 0.9, "tolerance": 0.3, "slips": [], "counts": None},
                "choice": {
                    "answer": next((o for o in box.get("options", ()) if o != box["answer"]), "")
                },
                "tree": {"answer": {"label": "other"}},
                "text": {"answer": "other", "rubric": []},
            }[box["type"]]
    (folder / "exam.json").write_text(json.dumps(exam))
    draws, mark = iter("abcdefg" * 99), "3"
    assert everything_sent() == first
    assert first[-1][0] == 403


def test_typed_html_stays_text(served):
    served.save(0, {"1a": MARKUP, ESSAY: MARKUP})
    pages = [served.page(0)]
    served.tell("times", close="")
    served.tell("release")
    pages += [served.page(0), served.page(0, "/feedback")]
    pages.append(served.client.get(f"{served.teacher}student/1"))
    assert "&lt;img src=x" in served.cards(ESSAY)
    for page in pages:
        assert "onerror=alert(1)" in page.text
        assert "<img src=x" not in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": "https://elsewhere.example"}]
)
def test_posts_from_another_site_are_refused(served, headers):
    before = served.store.look_up(1)
    posts = [
        path for method, path, _ in teachers_routes(served, served.store.secret) if method == "POST"
    ]
    for path in posts:
        assert served.client.post(path, data={"close": ""}, headers=headers).status_code == 403
    handing_in = served.client.post(
        f"{served.links[0]}/save", json={"hand_in": True}, headers=headers
    )
    assert handing_in.status_code == 403
    assert served.store.look_up(1) == before


def test_an_oversized_save_is_refused(served):
    assert served.save(0, {"1a": "1" * 300_000}).status_code == 413
    assert served.save(0, {"1a": "1" * 40_001}).status_code == 400
    assert served.held(0) == {}


def test_a_failed_request_is_logged_without_its_link(served, caplog):
    secret = served.store.secret
    served.store.close()
    with caplog.at_level(logging.ERROR):
        assert served.page(0).status_code == served.client.get(served.teacher).status_code == 500
        logging.getLogger("waitress").error("Exception while serving %s", served.links[0])
    assert caplog.text.count("/exam/…") == 2
    assert served.links[0][6:] not in caplog.text
    assert secret not in caplog.text


def help_given(served):
    """The routes, other than the exam's own, that do not turn a student away."""
    pasted = Spec("gini", table="a,y\nx,1\nz,0").code
    codes = Spec(LESSON).code, Spec(f"{CONCEPTS}pruning").code, Spec("mock").code, pasted
    paths = {"/explore/impurity", "/explore/split", f"/explore/tree?data={pasted}"}
    for rule, code in product(served.app.url_map.iter_rules(), codes):
        if not rule.rule.startswith(("/exam/", "/teacher/", "/static/", "/builder/", "/lti/")):
            path = rule.rule.replace("<code>", code).replace("<int:rung>", "0")
            paths.add(re.sub("<.*?>", "tree", path))
    assert len(paths) > 20
    replies = (
        (p, served.client.open(p, method=m, follow_redirects=True))
        for p in paths
        for m in ("GET", "POST")
    )
    door = "This server holds an exam"
    return {path for path, reply in replies if reply.status_code != 405 and door not in reply.text}


@pytest.mark.slow
def test_from_the_first_start_until_release_the_server_helps_with_nothing(served):
    served.app.view_functions["added"] = lambda: "a page that is written next year"
    served.app.url_map.add(Rule("/added", endpoint="added", methods=["GET"]))
    lesson = f"/practice/{Spec(LESSON).code}/solution"
    served.set_times(opens=None)
    assert served.client.post(lesson).status_code == 403
    assert help_given(served) == set()
    served.set_times(opens=-5)
    assert help_given(served) == set()
    served.set_times(opens=-5, closes=-1)
    assert help_given(served) == set()

    served.tell("release")
    assert served.client.post(lesson).status_code == 200
    for path in ("/added", "/practice/paste", "/explore/"):
        assert served.client.get(path).status_code == 200
    served.tell("release", withdraw="")
    assert help_given(served) == set()


def test_the_tree_builder_works_out_no_logarithm(served):
    def read(text):
        return served.client.post("/builder/number", json={"text": text}).json.get("number")

    assert [read(text) for text in ("2,5", "5/2", "log2(14)", "ln 2")] == [
        "2.5",
        "2.5",
        None,
        None,
    ]


def test_a_replaced_link_opens_nothing_and_the_new_one_has_the_same_work(served):
    served.save(0, {"1a": "0.5"}, hand_in=True)
    old, receipt = list(served.links), served.store.sittings()[0].receipt
    served.tell("student/1", do="replace_link")
    assert served.client.get(old[0]).status_code == 404
    assert served.client.post(f"{old[0]}/save", json={}).status_code == 404
    table = (served.folder / "hand-in" / "links.csv").read_text(encoding="utf-8-sig")
    served.links = [line.split(",")[-1] for line in table.splitlines()[1:]]
    assert served.links[1:] == old[1:]
    assert served.held(0) == {"1a": "0.5"}
    assert receipt in served.page(0).text


@pytest.mark.parametrize(
    ("url", "host", "is_secure"),
    [
        ("https://Exam.example.edu", "exam.example.edu", True),
        ("https://exam.example.edu:443", "exam.example.edu", True),
        ("https://exam.example.edu:8443", "exam.example.edu:8443", True),
        ("https://exam.example.edu", "127.0.0.1:8000", False),
        ("http://exam.example.edu", "exam.example.edu", False),
    ],
)
@pytest.mark.sweep
def test_cookies_are_secure_for_those_who_came_by_https(served, url, host, is_secure):
    served.tell("times", close="")
    served.tell("release")
    client = hand_in_app(served.room, url).test_client()
    reply = client.get("/?lang=zh&book=li", base_url=f"http://{host}")
    assert ["; Secure" in cookie for cookie in reply.headers.getlist("Set-Cookie")] == [
        is_secure
    ] * 2
