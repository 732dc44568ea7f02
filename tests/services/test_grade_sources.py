"""A results folder remembers its sources, and nothing that a person made is written over."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

import exgen
from tests.exams import SMALL, contents, run, write, write_exam, write_roster
from tests.services.test_grade import ANN, BEN, CAT, Round

STORED = Path(__file__).parents[1] / "stored" / "format-1"


def build(folder, question=SMALL, roster=None, **how):
    file = write_exam(folder, question | {"points": 16})
    roster = roster or write_roster(folder, 3)
    return exgen.build(file, folder / "exam", roster=roster, **{"format": "html"} | how)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("sources"))
    return folder / "exam"


@pytest.fixture
def exam(original, tmp_path):
    shutil.copytree(original, tmp_path / "exam")
    return Round(tmp_path)


def totals(exam, name, marks):
    return write(
        exam.folder / name, "student,1 total\n" + "".join(f"{s},{m}\n" for s, m in marks.items())
    )


@pytest.fixture
def graded(exam):
    exam.grade(totals(exam, "class.csv", {ANN: 10, BEN: 11}))
    return exam


def test_a_late_file_adds_and_a_new_folder_starts_afresh(graded):
    late = totals(graded, "late.csv", {CAT: 12})
    assert "class.csv was marked into this folder before" in graded.grade(late)
    assert graded.scores == {ANN: 10, BEN: 11, CAT: 12}
    assert [s["origins"] for s in graded.students.values()] == [
        ["class.csv:2"],
        ["class.csv:3"],
        ["late.csv:2"],
    ]
    assert "moved" not in graded.grade()
    assert graded.scores == {ANN: 10, BEN: 11, CAT: 12}
    graded.out = graded.folder / "afresh"
    graded.grade(late)
    assert graded.scores == {ANN: None, BEN: None, CAT: 12}


def test_a_late_file_adds_to_the_workbook(exam):
    exam.type_in("answers", 0, exam.right(0))
    exam.grade()
    exam.type_in("answers", 1, exam.right(1))
    exam.grade(totals(exam, "late.csv", {CAT: 12}))
    assert exam.scores == {ANN: 16, BEN: 16, CAT: 12}


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.sweep
def test_a_corrected_file_replaces_its_earlier_self(graded, is_named):
    before = (graded.folder / "class.csv").read_bytes()
    source = totals(graded, "class.csv", {ANN: 10, BEN: 14})
    assert f"{BEN}: 11 -> 14" in graded.grade(*[source] * is_named)
    graded.grade()
    copies = {path.read_bytes() for path in graded.out.glob("sources/*/*.csv")}
    assert copies == {before, source.read_bytes()}
    assert all(any(folder.iterdir()) for folder in graded.out.glob("sources/*"))


@pytest.mark.parametrize(
    "name", ["class (1).csv", "Class - Copy (2).csv", "class - 副本.csv", "new/class.csv"]
)
@pytest.mark.sweep
def test_a_corrected_copy_replaces_it_too(graded, name):
    assert "takes the place of" in graded.grade(totals(graded, name, {ANN: 10, BEN: 14}))
    graded.grade()
    assert graded.scores == {ANN: 10, BEN: 14, CAT: None}


def test_a_like_name_for_other_students_is_no_correction(graded):
    graded.grade(totals(graded, "class (1).csv", {CAT: 12}))
    assert graded.scores == {ANN: 10, BEN: 11, CAT: 12}


def test_the_workbook_does_not_come_back_over_its_corrected_copy(exam):
    exam.type_in("marks", 0, {"1 total": 5})
    exam.grade()
    copy = exam.folder / "answers (1).xlsx"
    book = openpyxl.load_workbook(exam.exam / "answers.xlsx")
    book.worksheets[1]["D2"] = 7
    book.save(copy)
    exam.grade(copy)
    exam.grade()
    assert exam.scores[ANN] == 7
    exam.type_in("marks", 1, {"1 total": 3})
    assert "two different marks" in exam.grade(status=1)
    assert exam.scores[BEN] == 3


def test_a_source_that_has_gone_still_counts_until_it_is_dropped(graded):
    (graded.folder / "class.csv").unlink()
    for _ in range(2):
        assert '--drop "class.csv"' in graded.grade(totals(graded, "late.csv", {CAT: 12}))
        assert graded.scores == {ANN: 10, BEN: 11, CAT: 12}
    assert f"{ANN}: 10 -> no mark" in graded.grade("--drop", "class.csv")
    assert graded.scores == {ANN: None, BEN: None, CAT: 12}
    assert "none of this folder's sources" in graded.grade("--drop", "class.csv", status=2)


def test_a_renamed_and_corrected_file_is_known_again(graded):
    (graded.folder / "class.csv").unlink()
    graded.grade(totals(graded, "midterm.csv", {ANN: 9, BEN: 11}))
    assert graded.scores == {ANN: 9, BEN: 11, CAT: None}


def test_a_folder_of_text_files_that_has_gone(exam):
    lines = "".join(f"{box}: {text}\n" for box, text in exam.right(0).items())
    exam.grade(write(exam.folder / "in" / f"{ANN}.txt", lines).parent)
    shutil.rmtree(exam.folder / "in")
    exam.grade(totals(exam, "late.csv", {CAT: 12}))
    assert exam.scores == {ANN: 16, BEN: None, CAT: 12}


def test_the_whole_course_can_move(graded, tmp_path_factory):
    moved = Round(shutil.copytree(graded.folder, tmp_path_factory.mktemp("usb") / "course"))
    totals(moved, "class.csv", {ANN: 10, BEN: 2})
    moved.grade()
    assert moved.scores[BEN] == 2


def test_without_the_file_and_its_copy_nothing_is_changed(graded):
    (graded.folder / "class.csv").unlink()
    shutil.rmtree(graded.out / "sources")
    before = contents(graded.out)
    assert "its copy have gone" in graded.grade(status=2)
    assert contents(graded.out) == before


def test_a_name_that_was_used_again_is_not_read_unasked(graded):
    source = totals(graded, "class.csv", {CAT: 1})
    assert "become another table" in graded.grade(status=2)
    assert f"had for {ANN}, {BEN}, so that still counts" in graded.grade(source)
    assert graded.scores == {ANN: 10, BEN: 11, CAT: 1}


def test_one_name_for_each_day_s_late_papers(exam):
    for marks in ({ANN: 1}, {BEN: 2}, {CAT: 3}):
        exam.grade(totals(exam, "late.csv", marks))
    exam.grade()
    assert exam.scores == {ANN: 1, BEN: 2, CAT: 3}
    for marks in ({ANN: 4}, {BEN: 5}, {ANN: 1}):
        exam.grade(totals(exam, "late.csv", marks))
    exam.grade()
    assert exam.scores == {ANN: 1, BEN: 5, CAT: 3}
    exam.grade("--drop", "late.csv")
    assert exam.scores == {ANN: None, BEN: None, CAT: None}


@pytest.mark.parametrize("empty_row", [{}, {ANN: ""}])
@pytest.mark.parametrize("name", ["class.csv", "elsewhere/class.csv"])
def test_a_version_with_some_of_the_students_corrects_those(graded, name, empty_row):
    (graded.folder / "class.csv").unlink()
    graded.grade(totals(graded, name, {BEN: 5, CAT: 6} | empty_row))
    graded.grade()
    assert graded.scores == {ANN: 10, BEN: 5, CAT: 6}


def test_the_ways_to_take_away_a_mark_that_was_kept(graded):
    [copy] = graded.out.glob("sources/*/class.csv")
    assert f'--drop "{copy}"' in graded.grade(totals(graded, "class.csv", {CAT: 6}))
    graded.grade(write(graded.folder / "class.csv", f"student,1a\n{ANN},absent\n"))
    assert graded.scores == {ANN: None, BEN: 11, CAT: 6}
    graded.grade("--drop", copy)
    assert graded.scores == {ANN: None, BEN: None, CAT: 6}


def test_a_mistyped_id_is_not_kept(exam):
    exam.grade(totals(exam, "class.csv", {ANN: 1, "99": 2}), status=1)
    assert "still counts" not in exam.grade(totals(exam, "class.csv", {ANN: 1, BEN: 2}))


def test_a_folder_that_is_emptied_and_filled_again(exam):
    for place, who in enumerate((ANN, BEN)):
        shutil.rmtree(exam.folder / "in", ignore_errors=True)
        lines = "".join(f"{box}: {text}\n" for box, text in exam.right(place).items())
        exam.grade(write(exam.folder / "in" / f"{who}.txt", lines).parent)
    exam.grade()
    assert exam.scores == {ANN: 16, BEN: 16, CAT: None}


def test_a_mark_can_be_moved_to_the_right_row_of_the_workbook(exam):
    for place in (0, 1):
        exam.type_in("marks", place, {"1 total": 5})
    exam.grade()
    exam.type_in("marks", 1, {"1 total": None})
    exam.type_in("marks", 2, {"1 total": 5})
    exam.grade()
    assert exam.scores == {ANN: 5, BEN: None, CAT: 5}


def test_the_workbook_counts_though_the_first_grading_names_another_file(exam):
    exam.type_in("answers", 0, exam.right(0))
    exam.grade(totals(exam, "late.csv", {CAT: 12}))
    assert exam.scores == {ANN: 16, BEN: None, CAT: 12}


def test_another_section_with_the_same_numbers_is_refused(tmp_path):
    for name, status in (("Ann", 0), ("Xia", 2), ("Amy", 2)):
        roster = write(tmp_path / name / "r.csv", f"id,name\n1,{name}")
        build(tmp_path / name, roster=roster, format="none")
        marks = write(tmp_path / f"{name}.csv", "student,1 total\n1,3")
        done = run("grade", tmp_path / name / "exam", marks, "-o", tmp_path / "r")
        assert done.exit_code == status
    assert json.loads((tmp_path / "r/results.json").read_bytes())["students"][0]["name"] == "Ann"


def test_a_gradebook_takes_a_correction_after_any_number_of_regrades(graded):
    listed = write(graded.folder / "0.csv", f"id,HW /32\n{ANN},\n{BEN},\n")
    options = (graded.out, "--column", "HW", "--into")
    run("gradebook", *options, listed, "-o", filled := graded.folder / "1.csv")
    for mark in (12, 13, 13):
        graded.grade(totals(graded, "class.csv", {ANN: 10, BEN: mark}))
    write(filled, filled.read_text() + f"{CAT},\n")
    assert run("gradebook", *options, filled, "-o", graded.folder / "2.csv").exit_code == 0
    assert (graded.folder / "2.csv").read_text() == f"id,HW /32\n{ANN},20\n{BEN},26\n{CAT},\n"


def test_an_import_file_names_who_has_lost_a_mark(graded):
    graded.marking(f'excused: ["{ANN}"]')
    graded.grade()
    done = run("gradebook", graded.out, "--to", "moodle", "-o", graded.folder / "up.csv")
    assert f"gave a mark to {ANN}, and this one gives none" in done.stderr


def test_an_empty_workbook_does_not_replace_the_typed_one_unasked(exam, original):
    exam.type_in("marks", 0, {"1 total": 5})
    exam.grade()
    shutil.copy(original / "answers.xlsx", exam.exam)
    assert "has lost students" in exam.grade(totals(exam, "late.csv", {CAT: 12}), status=2)


def test_a_student_who_differs_in_two_files_is_set_aside(graded):
    said = graded.grade(totals(graded, "late.csv", {BEN: 3}), status=1)
    assert "class.csv:3 and late.csv:2" in said
    assert [s["state"] for s in graded.students.values()] == ["marked", "set_aside", "unmarked"]
    graded.grade("--drop", graded.folder / "late.csv")
    assert graded.scores[BEN] == 11


@pytest.mark.parametrize("name", ["marks.csv", "review.csv"])
def test_an_input_is_never_written_over(exam, name):
    source = totals(exam, f"results/{name}", {ANN: 10})
    before = contents(exam.out)
    assert name in exam.grade(source, status=2)
    assert contents(exam.out) == before


def test_a_sheet_added_to_the_marks_is_kept(graded):
    book = openpyxl.load_workbook(graded.out / "marks.xlsx")
    book.create_sheet("Mine")
    book.save(graded.out / "marks.xlsx")
    graded.grade()
    books = [openpyxl.load_workbook(path) for path in graded.out.glob("*.xlsx")]
    assert sorted("Mine" in book.sheetnames for book in books) == [False, True]


def test_another_exam_is_refused_though_it_has_the_same_title_seed_and_class(graded):
    build(graded.folder / "other", {"use": "gini", "difficulty": "easy"}, format="none")
    before = contents(graded.out)
    done = run("grade", graded.folder / "other/exam", graded.folder / "class.csv", "-o", graded.out)
    assert (done.exit_code, "another exam" in done.stderr) == (2, True)
    assert contents(graded.out) == before


def test_another_class_on_the_same_masters_is_refused(tmp_path):
    for who, status in (("101", 0), ("201", 2)):
        roster = write(tmp_path / who / "r.csv", f"id,name\n{who},A")
        build(tmp_path / who, roster=roster, variants=1, format="none")
        marks = write(tmp_path / who / "m.csv", f"student,1 total\n{who},3")
        assert (
            run("grade", tmp_path / who / "exam", marks, "-o", tmp_path / "r").exit_code == status
        )


def test_results_of_the_first_release_lose_nothing(exam, tmp_path):
    old = shutil.copytree(STORED, tmp_path / "old")
    out = tmp_path / "old-results"
    stored = json.loads((STORED / "results.json").read_bytes())
    # Student 003 answered online, and the database is not in this copy.
    stored["students"] = [s for s in stored["students"] if s["student"] != "003"]
    before = write(out / "results.json", json.dumps(stored)).read_bytes()
    late = write(tmp_path / "late.csv", "student,1 total,2 total,3 total,4 total\n004,0,1,1,1")

    other = run("grade", exam.exam, totals(exam, "a.csv", {ANN: 1}), "-o", out)
    alone = run("grade", old, late, "-o", out)
    assert (other.exit_code, "another exam" in other.stderr) == (2, True)
    assert (alone.exit_code, "001, 002 would lose" in alone.stderr) == (2, True)
    assert contents(out) == {"results.json": before}

    assert run("grade", old, old / "answers.csv", late, "-o", out).exit_code == 0
    scores = {s.student: s.score for s in exgen.grade(old, out=out).students}
    assert (scores["001"], scores["004"]) == (27.5, 3)
