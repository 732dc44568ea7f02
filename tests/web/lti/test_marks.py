"""Marks going back, and a backup of all that it takes."""

import re
import shutil
import threading
import time

import pytest

import exgen
from exgen.core.errors import heard_warnings
from exgen.services.lti.outbox import Outbox
from exgen.services.store.folder import restore
from tests.exams import record, write
from tests.web.lti.conftest import ANN, ZHANG
from tests.web.lti.lms import INSTRUCTOR, User

pytestmark = pytest.mark.slow

GO_ROUND = Outbox._go_round


def sit(campus, user, is_right):
    link = campus.enter(user)
    code = campus.room.store.linked(link.removeprefix("/exam/")).paper
    [paper] = (paper for paper in record(campus.folder)["papers"] if paper["id"] == code)
    boxes = paper["questions"][0]["boxes"] if is_right else ()
    answers = {box["id"]: {"text": as_typed(box["answer"]), "stamp": 1} for box in boxes}
    campus.client.post(f"{link}/save", json={"answers": answers, "hand_in": True})


def as_typed(answer):
    return f"{answer:.4f}" if isinstance(answer, float) else str(answer).strip("[']")


def release(campus):
    campus.room.store.close_now(time.time())
    campus.room.store.release(True, time.time())


def regrade(campus, points):
    write(campus.folder / "marking.yaml", f'marks:\n  "2023002": {{1: {points}}}\n')


def send(campus):
    campus.room.outbox.hurry()
    campus.room.outbox.send()
    return {user: grade for (_, user), grade in campus.lms.grades.items()}


@pytest.fixture
def sat(campus):
    sit(campus, ANN, is_right=True)
    sit(campus, ZHANG, is_right=False)
    campus.launch(User("3", "Bo Diaz", "0042"))
    return campus


def test_marks_go_at_release_and_again_at_each_regrade(sat):
    assert send(sat) == {}
    release(sat)
    assert send(sat) == send(sat) == {"1": (10, 10), "2": (0, 10)}
    assert "Arrived <b>2" in sat.read() and "No final mark <b>1" in sat.read()
    for points in (2.5, 4):
        regrade(sat, points)
        assert "To be sent <b>1" in sat.read()
        assert send(sat)["2"] == (points, 10)
    assert len(sat.lms.scores) == 4


def test_so_do_those_that_grade_takes_from_another_file(sat):
    release(sat)
    send(sat)
    table = write(sat.folder.parent / "late.csv", "student,1a,1b,1c,1d,1e,1f,1g,1h\n0042,12345\n")
    exgen.grade(sat.folder, table, out=sat.folder.parent / "results")
    assert send(sat)["3"] == (0, 10)


def test_grade_says_so_if_its_folder_is_not_the_one_that_the_lms_follows(sat):
    release(sat)
    table = write(sat.folder.parent / "late.csv", "student,1a,1b,1c,1d,1e,1f,1g,1h\n0042,12345\n")
    with heard_warnings() as heard:
        exgen.grade(sat.folder, table, out=sat.folder.parent / "elsewhere")
    [told] = (notice for notice in heard if notice.code == "grade.unseen_online")
    assert told.facts["files"] == ("late.csv",) and "3" not in send(sat)
    with heard_warnings() as heard:
        exgen.grade(sat.folder, table, out=told.facts["usual"])
    assert "grade.unseen_online" not in [notice.code for notice in heard]
    assert send(sat)["3"] == (0, 10)


def test_a_mark_that_stands_no_more_is_taken_back(sat):
    release(sat)
    send(sat)
    sat.room.store.leave_out(sat.room.store.sitting_of("2023001").id, True)
    assert send(sat) == {"1": None, "2": (0, 10)}


def test_a_mark_that_waits_for_a_person_is_held_back_and_the_page_says_why(campus):
    answers = {"1a": {"text": "0.9.7 or so", "stamp": 1}}
    campus.client.post(f"{campus.enter(ANN)}/save", json={"answers": answers, "hand_in": True})
    release(campus)
    assert send(campus) == {}
    assert "2023001 has boxes that wait for review (1a)" in campus.read()


def test_whoever_sat_by_a_link_is_named_until_the_member_list_finds_them(campus):
    campus.launch(ZHANG)
    link = campus.room.link(campus.room.store.sitting_of(ANN.id))
    campus.client.post(f"{link}/save", json={"hand_in": True})
    release(campus)
    assert "not matched to anyone in the course: 2023001." in campus.read()
    campus.lms.users |= {"9": User("9", "Too Late", "2023009"), "1": ANN}
    campus.tell("members", course=campus.room.seating.members()[0].course)
    assert send(campus) == {"1": (0, 10)}
    assert "not matched" not in campus.read() and len(campus.room.exam.roster) == 3


def test_homework_sends_the_try_that_counts(campus):
    home = campus.room.teacher_link
    rule = {"mode": "homework", "tries": 2, "counts": "best"}
    seen = re.search(r'/homework".*?name="seen" value="(\w+)"', campus.client.get(home).text, re.S)
    assert campus.client.post(f"{home}homework", data=rule | {"seen": seen[1]}).status_code == 303
    link = campus.enter(User("9", "New", "2023009"))
    wrong = {"1a": {"text": "5", "stamp": 1}}
    campus.client.post(f"{link}/save", json={"answers": wrong, "hand_in": True, "question": [1, 1]})
    campus.client.post(f"{link}/question/1/2")
    boxes = record(campus.folder)["papers"][-1]["questions"][0]["boxes"]
    right = {f"{box['id']}@2": {"text": as_typed(box["answer"]), "stamp": 2} for box in boxes}
    campus.client.post(f"{link}/save", json={"answers": right, "hand_in": True, "question": [1, 2]})
    release(campus)
    assert send(campus) == {"9": (10, 10)}


def test_a_fault_in_the_teachers_file_sends_nothing_and_is_shown(sat):
    release(sat)
    regrade(sat, 11)
    with pytest.raises(exgen.ExgenError):
        send(sat)
    assert not sat.lms.scores and "marking.yaml" in sat.read()


def test_sending_outlasts_an_lms_that_is_down_and_a_restart(sat, monkeypatch):
    release(sat)
    sat.lms.is_down = True
    assert send(sat) == {}
    assert "Not arrived <b>2" in sat.read() and "status 503" in sat.read()
    sat.close()
    sat.lms.is_down, sent, one_round = False, threading.Event(), Outbox.send
    monkeypatch.setattr(Outbox, "_go_round", GO_ROUND)
    monkeypatch.setattr(Outbox, "send", lambda outbox: (one_round(outbox), sent.set()))
    sat.serve()
    sat.tell("send")
    assert sent.wait(60)
    assert sat.lms.grades == {("1", "1"): (10, 10), ("1", "2"): (0, 10)}


def test_a_mark_whose_answer_was_lost_is_not_taken_for_unsent(sat):
    release(sat)
    send(sat)
    regrade(sat, 4)
    sat.lms.loses_replies = True
    assert send(sat)["2"] == (4, 10)
    sat.lms.loses_replies = False
    regrade(sat, 0)
    assert send(sat)["2"] == (0, 10)


def test_one_refusal_holds_up_nobody_else(sat):
    release(sat)
    sat.lms.users["1"] = User("1", roles=[INSTRUCTOR])
    assert send(sat) == {"2": (0, 10)}
    assert "status 422" in sat.read()


def test_a_backup_has_the_keys_the_registration_and_the_papers_issued_since(sat, built, tmp_path):
    sit(sat, new := User("9", "New", "2023009"), is_right=True)
    link, keys = sat.enter(new), sat.client.get("/lti/keys").json
    (backup := tmp_path / "backup").write_bytes(
        sat.client.get(f"{sat.room.teacher_link}backup").data
    )
    sat.close()
    shutil.rmtree(sat.folder)
    shutil.copytree(built, sat.folder)
    restore(sat.folder, exgen.load(sat.folder), backup)
    sat.serve()
    assert (sat.enter(new), sat.client.get("/lti/keys").json) == (link, keys)
    release(sat)
    assert send(sat)["9"] == (10, 10)


def test_a_newcomers_best_try_at_homework_goes_back(campus):
    campus.room.store.set_homework(2, "best")
    link = campus.enter(User("9", "New Comer", "2023009"))
    campus.client.post(f"{link}/save", json={"hand_in": True, "question": [1, 1]})
    campus.client.post(f"{link}/question/1/2")
    [paper] = (paper for paper in record(campus.folder)["papers"] if "further_try" in paper)
    boxes = paper["questions"][0]["boxes"]
    answers = {f"{box['id']}@2": {"text": as_typed(box["answer"]), "stamp": 1} for box in boxes}
    campus.client.post(f"{link}/save", json={"answers": answers})
    release(campus)
    assert send(campus) == {"9": (10, 10)}
