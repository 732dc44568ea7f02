"""Whose paper a launch opens."""

import re
import time

import pytest

import exgen
from tests.web.lti.conftest import ANN, TEACHER, ZHANG
from tests.web.lti.lms import INSTRUCTOR, LEARNER, User

pytestmark = pytest.mark.slow

WAITS = "has to confirm who you are"


def test_students_are_found_by_id_or_address_and_stay_so(campus):
    assert [campus.whose(user) for user in (ANN, ZHANG)] == ["2023001", "2023002"]
    assert campus.whose(User(ANN.sub, "Bo Diaz", "0042")) == "2023001"
    assert len(exgen.load(campus.folder).papers) == 3


def test_a_first_launch_issues_a_paper_with_the_tree_builder(campus):
    new = User("9", "<b>New</b>\x00", "2023009")
    link = campus.enter(new)
    assert campus.enter(new) == link
    page = campus.client.get(link).text
    assert "&lt;b&gt;New" in page and "builder.css" in page
    assert exgen.load(campus.folder).paper_of("2023009")
    assert link in (campus.folder / "hand-in" / "links.csv").read_text("utf-8")


def test_nothing_is_guessed(campus):
    campus.launch(ANN)
    doubtful = [
        User("a", "Ann Lee", "2023001"),
        User("b", "Bo Diaz", "0042", "zhang@example.edu"),
        User("c", "Bo Diaz", "42"),
        User("d", "三 张", "777"),
        User("e", "Someone Else", "0042"),
        User("f", "No Details"),
    ]
    for user in doubtful:
        assert WAITS in campus.launch(user).text, user
    assert len(exgen.load(campus.folder).papers) == 3
    assert "say who they are: 6" in campus.client.get(campus.room.teacher_link).text

    keys = [member.key for member in campus.room.seating.in_doubt()]
    assert campus.tell("settle", member=keys[1:3], **{"is": ["=0042", "=0042"]}).status_code == 422
    campus.tell("settle", member=keys, **{"is": ["new", "", "=0042", "=2023002", "", ""]})
    assert [campus.whose(user) for user in doubtful[2:4]] == ["0042", "2023002"]
    assert re.fullmatch("lms-[0-9a-f]{8}", campus.whose(doubtful[0]))
    assert WAITS in campus.launch(doubtful[1]).text


def test_a_name_in_another_script_is_no_doubt(campus):
    assert campus.whose(User("2", "San Zhang", "2023002")) == "2023002"


def test_a_wrong_match_can_be_undone(campus):
    link = campus.enter(ANN)
    campus.tell("dispute", member=campus.room.seating.members()[0].key)
    assert campus.client.get(link).status_code == 404
    assert WAITS in campus.launch(ANN).text


def test_the_member_list_serves_as_the_roster(campus):
    helper = User("h", "Helper", "staff-1", roles=[INSTRUCTOR], listed_as=[LEARNER])
    unseen = User("u", "Unseen Helper", "staff-2", roles=[INSTRUCTOR], listed_as=[LEARNER])
    campus.launch(helper)
    new = [User(f"n{n}", f"New {n}", f"900{n}") for n in range(3)]
    campus.lms.users |= {user.sub: user for user in (ANN, unseen, *new)}
    course = campus.room.seating.members()[0].course
    listed = campus.client.get(f"{campus.page}members", query_string={"course": course}).text
    assert re.findall(r'name="not" value="(\w+)"', listed) == ["1", "u", "n0", "n1", "n2"]
    campus.tell("members", course=course, **{"not": "u"})
    campus.room.seating.wait(60)
    assert exgen.load(campus.folder).joined == ("9000", "9001", "9002")
    assert campus.whose(new[2]) == "9002"


def test_a_folder_that_cannot_issue_says_why_to_the_teacher_alone(campus):
    (campus.folder / "drawn-from.json").unlink()
    page = campus.launch(User("9", "New", "2023009")).text
    assert "could not be drawn" in page and str(campus.folder) not in page
    assert "no copy of its exam file" in campus.read()


def test_no_paper_is_issued_after_release(campus):
    campus.room.store.close_now(time.time())
    campus.room.store.release(True, time.time())
    assert "exam is over" in campus.launch(User("9", "New", "2023009")).text
    assert campus.whose(ANN) == "2023001"
    assert campus.enter(TEACHER).startswith("/teacher/")
