"""The class lists of the four LMSs, as they come. A needless warning fails a test."""

import pytest

from exgen.core.errors import ExgenWarning
from exgen.core.exam import Student
from exgen.exchange.tables.roster import read_roster
from tests.exams import write
from tests.exchange.lms.gradebooks.downloads import BLACKBOARD, CANVAS, DOWNLOADS, MOODLE
from tests.needs import reference


def test_real_moodle_downloads():
    ada, san = ("Ada Byron, L", "ada@example.invalid", None), ("张三", "zs@example.invalid", None)
    assert read_roster(reference("moodle/moodle_grades_export.csv")) == [
        Student("00124", *ada),
        Student("00123", *san),
    ]
    by_email = {Student(ada[1], *ada), Student(san[1], *san)}
    assert set(read_roster(reference("moodle/moodle_participants.csv"))) == by_email


@pytest.mark.parametrize("lms", DOWNLOADS)
def test_only_the_students_with_the_school_s_ids(tmp_path, lms):
    roster = read_roster(write(tmp_path / "r.csv", DOWNLOADS[lms]))
    assert [entry.id for entry in roster] == ["00124", "00123", "00125"]
    assert all(entry.name for entry in roster)
    if lms != "moodle":
        assert [entry.login for entry in roster] == ["ada", "zs", "cy"]


def test_blackboard_s_xls_is_text(tmp_path):
    (tmp_path / "gc.xls").write_bytes(BLACKBOARD.encode("utf-16"))
    assert read_roster(tmp_path / "gc.xls")[1] == Student("00123", "张三", None, None, "zs")


@pytest.mark.parametrize(
    ("download", "instead"), [(MOODLE, "cy@example.org"), (CANVAS, "cy"), (BLACKBOARD, "cy")]
)
def test_a_student_without_a_number(tmp_path, download, instead):
    with pytest.warns(ExgenWarning, match="id is blank on line"):
        roster = read_roster(write(tmp_path / "r.csv", download.replace("00125", "")))
    assert [entry.id for entry in roster] == ["00124", "00123", instead]


@pytest.mark.parametrize(
    "text",
    [
        "LastName;FirstName;ID;SIS Login ID;Section\nPoints Possible;;;;\nLee;Ann;881;al;A",
        "Student,ID,SIS User ID,SIS Login ID,Section,Name (12)\nAnn Lee,881,,al,A,3",
    ],
)
def test_canvas_without_student_numbers_goes_by_login(tmp_path, text):
    expected = Student("al", "Ann Lee", None, "A", "al")
    assert read_roster(write(tmp_path / "r.csv", text)) == [expected]


def test_canvas_s_own_number_is_never_the_id(tmp_path):
    path = write(tmp_path / "r.csv", 'Student,ID,Section\n  Points Possible,,\n"Lee, Ann",881,A')
    with pytest.warns(ExgenWarning, match="names serve as ids"):
        assert read_roster(path)[0].id == "Lee, Ann"
