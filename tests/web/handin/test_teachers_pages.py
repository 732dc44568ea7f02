"""Forms that have gone stale, links that have leaked, and what the pages show."""

import re
import time

import lxml.html
import pytest

from tests.exams import write
from tests.web.handin.served import build_exam, from_now, serving

MEANWHILE = {
    "closed": lambda served: served.tell("times", close=""),
    "extended": lambda served: served.tell("student/1", do="extend", minutes="20"),
    "relinked": lambda served: served.tell("student/1", do="replace_link"),
    "left out": lambda served: served.tell("student/1", do="leave_out"),
    "handed in": lambda served: served.save(0, hand_in=True),
}


@pytest.mark.parametrize(
    ("path", "form", "meanwhile"),
    [
        ("times", {"opens": "2020-01-01T09:00", "closes": ""}, "closed"),
        ("times", {"close": ""}, "closed"),
        ("student/1", {"do": "extend", "minutes": "0"}, "extended"),
        ("student/1", {"do": "extend", "minutes": "10"}, "closed"),
        ("student/1", {"do": "replace_link"}, "relinked"),
        ("student/1", {"do": "count"}, "left out"),
        ("student/1", {"do": "reopen"}, "handed in"),
        ("release", {}, "closed"),
    ],
)
@pytest.mark.sweep
def test_a_stale_form_is_refused(served, path, form, meanwhile):
    seen = served.seen(path)
    MEANWHILE[meanwhile](served)
    before = served.store.snapshot()
    for old_tab in ({"seen": seen}, {}):
        reply = served.client.post(served.teacher + path, data=form | old_tab)
        assert (reply.status_code, "out of date" in reply.text) == (422, True)
    assert served.store.snapshot() == before


def test_a_form_goes_stale_when_the_closing_time_passes(served, monkeypatch):
    served.set_times(closes=5)
    seen, later = served.seen("times"), time.time() + 600
    monkeypatch.setattr("time.time", lambda: later)
    assert "out of date" in served.tell("times", close="", seen=seen).text


def test_feedback_that_was_withdrawn_is_not_released_from_an_old_tab(served):
    served.tell("times", close="")
    seen = served.seen("release")
    served.tell("release")
    served.tell("release", withdraw="")
    served.tell("release", seen=seen)
    assert served.page(0, "/feedback").status_code == 403


@pytest.mark.slow
def test_other_work_makes_no_form_stale(served):
    times, first = served.seen("times"), served.seen("student/1")
    served.save(0, {"1a": "0.5"})
    served.tell("student/2", do="extend", minutes="5")
    assert served.tell("student/1", do="extend", minutes="5", seen=first).status_code == 303
    assert served.tell("times", close="", seen=times).status_code == 303


def test_time_that_has_passed_cannot_be_given(served):
    served.save(0, hand_in=True)
    served.set_times(closes=-10)
    before = served.store.snapshot()
    for form in ({"minutes": "9"}, {"until": from_now(-1)}, {"until": from_now(-10)}):
        assert "already passed" in served.tell("student/1", do="extend", **form).text
    assert "extra time first" in served.tell("student/1", do="reopen").text
    assert served.store.snapshot() == before
    served.tell("student/1", do="extend", minutes="15")
    served.tell("student/1", do="reopen")
    assert served.save(0).json["phase"] == "open"
    served.tell("student/1", do="extend", minutes="0")
    assert served.save(0).json["phase"] == "closed"


def test_feedback_waits_for_extra_time(served):
    served.tell("student/3", do="extend", minutes="30")
    served.tell("times", close="")
    assert served.tell("release").status_code == 422
    assert served.client.get("/explore/").status_code == 403
    served.save(2, hand_in=True)
    assert served.tell("release").status_code == 303


@pytest.mark.parametrize("variants", [None, 1])
@pytest.mark.sweep
def test_a_removed_student_holds_up_no_feedback(tmp_path, variants):
    with serving(build_exam(tmp_path, 3, variants=variants)) as served:
        served.tell("student/3", do="extend", minutes="600")
        removed = served.links[2]
    with serving(build_exam(tmp_path, 2, variants=variants)) as served:
        assert served.client.get(removed).status_code == 404
        for student in (0, 1):
            served.save(student, {"1a": "0.5"}, hand_in=True)
        assert "Release feedback" in served.client.get(served.teacher).text
        assert served.tell("release").status_code == 303
        assert served.page(0, "/feedback").status_code == 200


@pytest.mark.parametrize("form", [{}, {"students": "on"}])
def test_the_teachers_link_can_be_replaced(served, form):
    served.save(0, {"1a": "0.5"})
    old, links = served.teacher, served.links
    led_to = served.tell("link", **form).location
    new = (served.folder / "hand-in" / "teacher-link.txt").read_text().strip()
    assert led_to.startswith(new)
    assert [served.client.get(link).status_code for link in (old, new)] == [404, 200]
    assert {served.client.get(link).status_code for link in links} == {404 if form else 200}
    assert served.held(0) == {"1a": "0.5"}


def test_a_table_of_links_that_was_edited_is_kept(served):
    write(served.folder / "hand-in" / "links.csv", "my notes")
    with pytest.warns(UserWarning, match="links-edited-1"):
        served.tell("student/1", do="replace_link")
    assert (served.folder / "hand-in" / "links-edited-1.csv").read_text() == "my notes"


def test_every_time_shows_its_zone(served):
    served.save(0, {"1a": "0.5"}, hand_in=True)
    served.save(1, {"1a": "0.5"})
    served.set_times(closes=30)
    pages = [served.teacher + path for path in ("", "student/1", "student/2")]
    for link in (*pages, *served.links):
        page = lxml.html.fromstring(served.client.get(link).text)
        text = " ".join(page.itertext())
        assert re.findall(r"\d\d-\d\d \d\d:\d\d(?::\d\d)?(.{5})", text)[0] == " (UTC"
        assert not re.search(r"\d\d-\d\d \d\d:\d\d(?!(:\d\d)? \(UTC)", text)
        for field in page.xpath("//input[@type='datetime-local']/.."):
            assert "UTC" in field.text


def test_an_absent_student_has_a_page_and_no_key(served):
    served.tell("times", close="")
    served.tell("release")
    own, teachers = (
        served.page(0, "/feedback"),
        served.client.get(f"{served.teacher}student/1/feedback"),
    )
    assert (own.status_code, teachers.status_code) == (200, 200)
    assert "No answers of yours" in own.text
    assert "absent" in teachers.text
    assert "<table" not in own.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_formulas_are_set_as_mathematics(tmp_path, language):
    questions = [{"use": "entropy-explain"}]
    with serving(build_exam(tmp_path, 1, questions, {"language": language})) as served:
        served.save(0, {"1a": "Because."}, hand_in=True)
        pages = {"card": served.cards("1a")}
        for path in ("student/1", "student/1/feedback"):
            pages[path] = served.client.get(served.teacher + path).text
        for path, text in pages.items():
            page = lxml.html.fromstring(text)
            assert page.xpath("//math") or path == "student/1"
            shown = page.xpath("//body//text()[not(ancestor::annotation)]")
            assert not re.search(r"\\[a-z]+|p_k", " ".join(shown))
