"""Marks by section, a total alone, bonus points, and rows that belong to another paper."""

import csv
import shutil

import openpyxl
import pytest

import exgen
from tests.banks import concept, write_bank
from tests.exams import PLAY_TENNIS, SMALL, Page, write, write_exam, write_roster
from tests.services.test_grade import ANN, BEN, CAT, Round

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")


@pytest.fixture(scope="module")
def formal(tmp_path_factory):
    """Sections I (questions 1 to 3, 6 points), II (4 and 5, 4 points) and III (6, 20 points)."""
    folder = tmp_path_factory.mktemp("formal")
    file = write_exam(
        folder,
        {"pick": 3, "type": "single", "points": 2},
        {"pick": 2, "type": "true-false", "points": 2},
        {"use": "information-gain", "table": str(PLAY_TENNIS), "points": 20},
        layout="formal",
    )
    exgen.build(file, folder / "exam", roster=write_roster(folder, 3), format="none")
    return folder / "exam"


@pytest.fixture
def exam(formal, tmp_path):
    shutil.copytree(formal, tmp_path / "exam")
    return Round(tmp_path)


def typed(exam, text, status=0):
    return exam.grade(write(exam.folder / "marks.csv", text), status=status)


def uploaded(exam):
    made = exgen.gradebook(exam.out, exam.folder / "up.csv", to="blackboard")
    with (exam.folder / "up.csv").open(encoding="utf-8-sig", newline="") as file:
        return dict(list(csv.reader(file))[1:]), made


@pytest.mark.parametrize(
    "header",
    [
        "student,I,II,III,Total",
        "student,Section 1,Section II marks,Part III (20),total (30)",
        "学号,一,二,三,总分",
        "学号,一、单项选择题（6分）,第二大题,第三题得分,卷面成绩",
    ],
)
@pytest.mark.sweep
def test_marks_by_section(exam, header):
    typed(exam, f"{header}\n{ANN},4,2,15.5,21.5\n{BEN},6,,20,\n{CAT},缺考,,,\n")
    assert exam.scores == {ANN: 21.5, BEN: None, CAT: None}
    assert [s["state"] for s in exam.students.values()] == ["marked", "waiting", "absent"]
    assert [q["score"] for q in exam.students[ANN]["questions"]] == [None] * 5 + [15.5]
    page = Page(exam.out / "feedback" / f"{ANN}.html").text
    assert "together: 4 / 6" in page
    assert "Not marked yet" not in page
    assert uploaded(exam)[0] == {ANN: "21.5"}


@pytest.mark.parametrize(
    ("before", "after", "mark"),
    [(None, 2, "22"), (1, 2, "22"), (1, None, "20")],
    ids=["written", "changed", "deleted"],
)
def test_a_gradebook_gets_no_mark_from_before_a_decision(exam, before, after, mark):
    def give(bonus):
        (file := exam.folder / "exam" / "marking.yaml").unlink(missing_ok=True)
        if bonus:
            write(file, f"marks: {{'{ANN}': {{bonus: {bonus}}}}}\n")

    give(before)
    typed(exam, f"student,total\n{ANN},20\n")
    give(after)
    with pytest.raises(exgen.ExgenError, match=r"marking\.yaml.*has changed since"):
        uploaded(exam)
    assert not (exam.folder / "up.csv").exists()
    exam.grade()
    assert uploaded(exam)[0] == {ANN: mark}


@pytest.mark.parametrize("is_replaced", [False, True])
def test_results_outlive_their_exam_and_its_decisions(exam, is_replaced):
    write(exam.folder / "exam" / "marking.yaml", f"marks: {{'{ANN}': {{bonus: 1}}}}\n")
    typed(exam, f"student,total\n{ANN},20\n")
    shutil.rmtree(exam.folder / "exam")
    if is_replaced:
        exgen.build(write_exam(exam.folder, SMALL), exam.folder / "exam", format="none")
    assert uploaded(exam)[0] == {ANN: "21"}


def test_a_reading_of_what_was_never_scanned_is_pointed_out(exam):
    write(exam.folder / "exam" / "marking.yaml", f"readings: {{'{ANN}': {{6a: '0.94'}}}}\n")
    assert f"for {ANN} change nothing" in typed(exam, f"student,total\n{ANN},20\n")


def test_the_analysis_has_each_section_from_those_whose_marks_show_it(exam):
    typed(exam, f"student,I,II,III,total\n{ANN},4,2,15,\n{BEN},2,4,5,\n{CAT},,,,28\n")
    sheet = openpyxl.load_workbook(exam.out / "analysis.xlsx").worksheets[0]
    rows = [row for row in sheet.iter_rows(values_only=True) if row[0]]
    means = [row[4] for row in rows if str(row[0]).startswith(("I.", "II.", "III.", "Whole"))]
    assert means == [3, 3, 10, 20]


def test_sections_under_the_teacher_s_headings_are_marked_as_printed(tmp_path):
    long = "Calculation, with all working shown"
    file = write_exam(
        tmp_path,
        {"use": "entropy", "table": str(PLAY_TENNIS), "points": 10, "section": long},
        {"use": "information-gain", "table": str(PLAY_TENNIS), "points": 26},
        {"pick": 2, "type": "true-false", "points": 8, "section": "Ideas"},
        layout="formal",
    )
    exgen.build(file, tmp_path / "exam", roster=write_roster(tmp_path, 3), format="html")
    sheet = Page(next((tmp_path / "exam" / "sheets").glob("*.html"))).text
    assert f"I. {long}" in sheet
    assert "II. Ideas" in sheet
    exam = Round(tmp_path)
    rows = f"{ANN},30,12,\n{BEN},14,18,\n{CAT},14,12,8\n"
    said = typed(exam, f"student,I,II,III\n{rows}", status=1)
    assert exam.scores == {ANN: 42, BEN: None, CAT: None}
    assert "section II is not a number from 0 to 16" in said
    assert "section III, which this paper does not have" in said
    analysis = openpyxl.load_workbook(exam.out / "analysis.xlsx").worksheets[0]
    cells = analysis.iter_rows(values_only=True)
    sections = [(r[0], *r[2:5]) for r in cells if str(r[0]).startswith(("I.", "II.", "III."))]
    assert sections == [(f"I. {long}", "1–2", 36, 30), ("II. Ideas", "3–4", 16, 12)]


def test_a_total_alone(exam):
    said = typed(exam, f"student,total\n{ANN},27\n{BEN},0\n{CAT},31\n", status=1)
    assert "not a number from 0 to 30" in said
    assert uploaded(exam)[0] == {ANN: "27", BEN: "0"}
    assert (exam.out / "review.csv").read_text().count("\n") == 1


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("I,II,III,total\n{},4,2,15,22", "add up to 21"),
        ("III,total\n{},15,14", "add up to 15"),
        ("total (100)\n{},25", "not out of 30"),
        ("IV\n{},3", "does not have"),
    ],
)
def test_marks_that_cannot_be_right_are_set_aside(exam, table, why):
    assert why in typed(exam, "student," + table.format(ANN), status=1)
    assert exam.students[ANN]["state"] == "set_aside"


def test_a_total_beside_typed_answers_moves_no_mark(exam):
    said = exam.grade(exam.table({"student": ANN, "6a": "0.940", "total": "30"}))
    assert "is not used" in said
    assert exam.scores[ANN] == exam.box(ANN, "6a")["max"]


def test_marks_csv_is_not_taken_for_totals(exam):
    typed(exam, f"student,total\n{ANN},27\n")
    with pytest.raises(exgen.ExgenError):
        exgen.grade(exam.exam, exam.out / "marks.csv")


def test_a_decision_under_a_joint_mark_needs_the_question_s_own(exam):
    exam.marking(f'marks: {{"{ANN}": {{1: 2}}}}')
    assert "question's own mark" in typed(exam, f"student,total\n{ANN},20\n", status=1)
    typed(exam, f"student,total,1 total\n{ANN},20,0\n")
    assert exam.scores[ANN] == 22


def test_a_bonus_is_given_by_name(exam):
    exam.marking(f'marks: {{"{BEN}": {{bonus: 1.5}}}}')
    said = typed(exam, f"student,total,加分\n{ANN},29,3\n{BEN},10,\n{CAT},33,\n", status=1)
    assert 'column headed "bonus"' in said
    marks, made = uploaded(exam)
    assert marks == {ANN: "32", BEN: "11.5"}
    assert "gradebook.above_maximum" in [notice.code for notice in made.notices]
    assert "Bonus: 3" in Page(exam.out / "feedback" / f"{ANN}.html").text


@pytest.mark.parametrize("students", [3, 8])
def test_swapped_rows_reach_no_gradebook_until_the_teacher_has_looked(tmp_path, students):
    file, roster = write_exam(tmp_path, SMALL), write_roster(tmp_path, students)
    exgen.build(file, tmp_path / "exam", roster=roster, format="none")
    exam = Round(tmp_path)
    nonsense = dict.fromkeys(exam.right(2), "-") | {"1a": "0.123", "1b": "0.321"}
    rows = {ANN: exam.right(1), BEN: exam.right(0) | {"1h": "-"}, CAT: nonsense}
    source = exam.table(*({"student": who} | answers for who, answers in rows.items()))
    assert f"{ANN} fit paper {exam.codes[1]} far better" in exam.grade(source)
    marks, made = uploaded(exam)
    assert marks == {CAT: "0"}
    assert len(made.set_aside) == 2
    assert "far better" in Page(exam.out / "report.html").text

    exam.marking(f'papers: {{"{ANN}": {exam.codes[1]}, "{BEN}": {exam.codes[1]}}}')
    exam.grade(source)
    assert exam.scores[ANN] == exam.students[ANN]["max"] > 2 * exam.scores[BEN]
    assert set(uploaded(exam)[0]) == {ANN, BEN, CAT}


@pytest.mark.parametrize(("students", "is_right"), [(3, True), (3, False), (8, True)])
@pytest.mark.sweep
def test_a_question_that_all_papers_share_hides_no_swap(tmp_path, students, is_right):
    shared = {"use": "information-gain", "table": str(PLAY_TENNIS)}
    file, roster = write_exam(tmp_path, SMALL, shared), write_roster(tmp_path, students)
    exgen.build(file, tmp_path / "exam", roster=roster, format="none")
    exam = Round(tmp_path)
    wrong = {box: "0.777" for box in exam.right(0) if box.startswith("2") and not is_right}
    weak = dict.fromkeys(list(exam.right(2))[:7], "0.123")
    rows = {ANN: exam.right(1) | wrong, BEN: exam.right(0) | wrong, CAT: exam.right(2) | weak}
    said = exam.grade(exam.table(*({"student": who} | row for who, row in rows.items())))
    assert f"{ANN} fit paper {exam.codes[1]} far better" in said
    assert f"{BEN} fit paper {exam.codes[0]} far better" in said
    assert f"{CAT} fit paper" not in said
    assert set(uploaded(exam)[0]) == {CAT}


@pytest.mark.parametrize("layout", ["plain", "formal"])
@pytest.mark.sweep
def test_a_model_answer_is_corrected_after_the_exam(tmp_path, layout):
    def build(answer, *rubric):
        essay = concept(type="short", answer=answer, rubric=list(rubric), explanation="Why.")
        write_bank(tmp_path, concepts=[essay])
        file = write_exam(tmp_path, {"use": "mine", "points": 3}, bank="bank", layout=layout)
        exgen.build(file, tmp_path / "exam", roster=write_roster(tmp_path, 2), format="html")
        return {path.name: path.read_bytes() for path in (tmp_path / "exam" / "sheets").iterdir()}

    sheets = build("Entropy rises.", "says it rises")
    assert build("Entropy falls.", "says it falls", "gives a reason") == sheets
    exam = Round(tmp_path)
    exam.grade(exam.table({"student": ANN, "1a": "It goes down."}))
    for page in (exam.exam / "keys" / f"{exam.codes[1]}.html", exam.out / f"feedback/{ANN}.html"):
        assert "gives a reason" in Page(page).text
        assert "rises" not in Page(page).text


def test_a_decision_on_a_question_s_only_box_replaces_its_typed_total(exam):
    exam.marking(f'marks: {{"{ANN}": {{1a: 0.5}}}}')
    typed(exam, f"student,1 total\n{ANN},2\n")
    assert exam.students[ANN]["questions"][0]["score"] == 0.5


def test_a_decision_that_a_question_s_total_overrules_is_named(exam):
    exam.marking(f'marks: {{"{ANN}": {{6a: 0}}}}')
    assert "mark for the whole of question 6" in typed(exam, f"student,6 total\n{ANN},20\n")
    assert exam.students[ANN]["questions"][5]["score"] == 20


@pytest.mark.parametrize("header", ["student,name,total", "学号,姓名,总分"])
def test_an_id_beside_a_classmate_s_name_is_set_aside(exam, header):
    rows = f"{ANN},Student 2,21\n{BEN},student 2,22\n{CAT},Kitty,23\n"
    assert f"{ANN} is Student 1, and Student 2 is {BEN}" in typed(
        exam, f"{header}\n{rows}", status=1
    )
    assert exam.scores == {ANN: None, BEN: 22, CAT: 23}
    assert exam.students[ANN]["state"] == "set_aside"


def test_an_id_that_its_paper_bears_out_stands_over_a_name(exam):
    typed(exam, f"student,name,paper,total\n{ANN},Student 2,{exam.codes[0]},21\n")
    assert exam.scores[ANN] == 21


def test_a_marker_s_zeros_do_not_undo_an_excuse(exam):
    office = write(exam.folder / "office.csv", f"student,total\n{BEN},absent\n{CAT},excused\n")
    rows = f"{ANN},excused,0,0\n{BEN},,0,0\n{CAT},,2,0\n"
    said = exam.grade(office, write(exam.folder / "t.csv", f"student,1a,2 total,3 total\n{rows}"))
    assert [s["state"] for s in exam.students.values()] == ["excused", "absent", "waiting"]
    assert f"{CAT} is said to be absent or excused, but has answers or marks" in said


def test_a_question_that_is_empty_for_the_whole_class_waits(tmp_path):
    file = write_exam(tmp_path, SMALL, SMALL)
    exgen.build(file, tmp_path / "exam", roster=write_roster(tmp_path, 5), format="none")
    exam = Round(tmp_path)
    rows = [{"student": f"{n:05}", "1a": "0.5"} for n in range(1, 6)]
    exam.grade(exam.table(*rows))
    assert {s["state"] for s in exam.students.values()} == {"waiting"}
    exam.grade(exam.table(rows[0] | {"2a": "-"}, *rows[1:]))
    assert {s["state"] for s in exam.students.values()} == {"marked"}
