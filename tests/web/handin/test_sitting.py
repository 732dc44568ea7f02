"""Saving, the times, and handing in."""

import time
from datetime import UTC, datetime

import pytest

from exgen.core.errors import ExgenError
from exgen.web.handin.times import read_time
from tests.web.handin.served import from_now, serving


def test_answers_and_links_outlast_a_restart(folder):
    with serving(folder) as first:
        first.save(0, {"1a": "0.5"}, stamp=2)
    with serving(folder) as second:
        assert (second.links, second.teacher) == (first.links, first.teacher)
        assert second.save(0, {"1a": "older"}, stamp=1).status_code == 200
        assert second.held(0) == {"1a": "0.5"}


def test_a_hand_in_may_be_sent_again_but_not_changed(served):
    for _ in range(2):
        assert served.save(0, {"1a": "0.5"}, hand_in=True).json["phase"] == "handed_in"
    assert served.save(0, {"1a": "0.6"}, stamp=2).status_code == 409
    receipt = served.store.sittings()[0].receipt
    assert receipt in served.page(0).text
    assert receipt in (overview := served.client.get(served.teacher).text)
    assert "1 of 3 handed in" in overview
    served.tell("student/1", do="reopen")
    assert served.save(0, {"1a": "0.6"}, stamp=2).json["phase"] == "open"


def test_an_exam_stays_closed_until_the_teacher_opens_it(folder):
    with serving(folder, opened=False) as served:
        served.set_times(opens=None, closes=30)
        assert "<table" not in served.page(0).text
        assert "When your teacher opens it" in served.page(0).text
        assert served.save(0, {"1a": "1"}).status_code == 409
    with serving(folder, opened=False) as served:
        assert served.save(0).json["phase"] == "early"
        served.tell("times", open="", opens="", closes=from_now(45))
        assert "<table" in served.page(0).text
        left = served.save(0, {"1a": "1"}).json["closes"] / 1000 - time.time()
        assert left == pytest.approx(45 * 60, abs=45)


@pytest.mark.parametrize("opens", [None, 60])
def test_closing_an_unopened_exam_opens_it_for_nobody(served, opens):
    served.set_times(opens=opens)
    served.tell("student/1", do="extend", minutes="30")
    served.tell("times", close="")
    assert "no opening time" in served.tell("student/2", do="extend", minutes="30").text
    assert [served.save(n).json["phase"] for n in range(3)] == ["early", "closed", "closed"]


@pytest.mark.slow
def test_before_the_opening_time_no_question_shows(served):
    assert "<table" in served.page(0).text
    served.set_times(opens=5)
    assert "<table" not in served.page(0).text
    assert "has not opened yet" in served.page(0).text
    assert served.save(0, {"1a": "1"}).status_code == 409


def test_closing_stops_all_but_those_with_extra_time(served):
    served.save(0, {"1a": "0.5"})
    served.set_times(closes=-10)
    served.tell("student/2", do="extend", minutes="15")
    served.tell("student/3", do="extend", until=from_now(30))
    assert [served.save(n, {"1b": "1"}).status_code for n in range(3)] == [409, 200, 200]
    assert served.save(0, hand_in=True).status_code == 409
    assert "Your saved answers count" in served.page(0).text
    left = [served.save(n).json["closes"] / 1000 - time.time() for n in (1, 2)]
    assert left == pytest.approx([5 * 60, 30.5 * 60], abs=45)


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("times", {"opens": "2030-01-02T10:00", "closes": "2030-01-01T10:00"}),
        ("times", {"opens": "", "closes": "soon"}),
        *(("student/1", {"do": "extend", "minutes": m}) for m in ("-1", "1.5", "", "9" * 30)),
    ],
)
@pytest.mark.sweep
def test_a_time_that_makes_no_sense_changes_nothing(served, path, form):
    before = served.store.look_up(1)
    assert served.tell(path, **form).status_code == 422
    assert served.store.look_up(1) == before


@pytest.mark.parametrize(
    "body",
    [
        b"not json",
        b'{"answers": {"9z": {"text": "", "stamp": 1}}}',
        b'{"answers": {"student": {"text": "someone else", "stamp": 1}}}',
        b'{"answers": {"1a": {"text": 1, "stamp": 1}}}',
        b'{"answers": {"1a": {"text": "\\ud800", "stamp": 1}}}',
        b'{"answers": {"1a": {"text": "", "stamp": 1e30}}}',
    ],
)
def test_a_malformed_save_is_refused(served, body):
    assert served.client.post(f"{served.links[0]}/save", data=body).status_code == 400
    assert served.held(0) == {}


def test_a_student_cannot_send_a_mark(served):
    body = {"answers": {"2a": {"text": "x", "stamp": 1, "mark": "3"}}}
    served.client.post(f"{served.links[0]}/save", json=body)
    assert served.store.sittings()[0].answers["2a"].mark is None


def test_times_as_they_are_typed():
    for text in ("2026-06-15 9:30", "2026-06-15T09:30", " 2026-06-15  09:30:00 "):
        assert read_time(text) == datetime(2026, 6, 15, 9, 30).timestamp()
    in_beijing = read_time("2026-06-15 09:30+08:00")
    assert in_beijing == datetime(2026, 6, 15, 1, 30, tzinfo=UTC).timestamp()
    assert read_time("9:05") == datetime.now().replace(hour=9, minute=5).timestamp() // 60 * 60
    for text in (
        "2026-06-15",
        "90",
        "25:00",
        "06/07/2026 10:30",
        "2:30 pm",
        "0001-01-01 00:00",
        "",
    ):
        with pytest.raises(ExgenError, match="is not a time"):
            read_time(text)


def test_no_stamp_can_lock_a_box(served):
    assert served.save(0, {"1a": "stuck"}, stamp=2**52).status_code == 400
    far_ahead = int(1000 * datetime(2100, 1, 1, tzinfo=UTC).timestamp())
    served.save(0, {"1a": "early"}, stamp=far_ahead)
    served.save(0, {"1a": "0.5"}, stamp=far_ahead + 1)
    assert served.held(0) == {"1a": "0.5"}
