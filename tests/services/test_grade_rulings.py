"""What a teacher types after the exam: "absent", ½, lists of ids, and a cancelled question."""

import csv
import re
import shutil

import pytest

import exgen
from exgen.marking.scheme import HandMark, read_scheme
from exgen.marking.scripts import collect_scripts
from exgen.marking.submissions import Submission
from exgen.services.class_results import box_labels
from tests.exams import PLAY_TENNIS, Page, write, write_exam, write_roster
from tests.services.test_grade import ANN, BEN, CAT, Round

QUESTIONS = (
    {
        "pick": 2,
        "type": "single",
        "topic": "entropy",
        "not_with": ["id3-tree", "regression-tree"],
        "points": 2,
    },
    {"use": "cart-explain", "points": 6},
    {"use": "id3-tree", "table": str(PLAY_TENNIS), "points": 28},
    {"use": "regression-tree", "points": 12},
)
"""Questions 1 to 5, printed as four sections. The tree, 4k, is worth 12."""


def sitting(folder, *questions, variants=None, **settings):
    file, roster = write_exam(folder, *questions, **settings), write_roster(folder, 3)
    exgen.build(file, folder / "exam", roster=roster, variants=variants, format="html")
    return Round(folder)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return sitting(tmp_path_factory.mktemp("formal"), *QUESTIONS, layout="formal").exam


@pytest.fixture
def exam(original, tmp_path):
    shutil.copytree(original, tmp_path / "exam")
    return Round(tmp_path)


def dealt(exam, number):
    return [paper["questions"][number - 1] for paper in exam.papers.values()]


def blanks(exam):
    return exam.table(*({"student": who, "4a": "-"} for who in (ANN, BEN, CAT)))


@pytest.mark.slow
def test_a_tolerance_that_is_meant_to_widen_narrows_nothing(exam):
    boxes = [box for question in dealt(exam, 5) for box in question["boxes"]]
    assert any(box.get("tolerance", 0) > 0.02 for box in boxes)
    exam.marking("tolerance: {5: 0.02, 4: 0.01}")
    built = exgen.load(exam.exam)
    scheme = read_scheme(exam.exam / "marking.yaml", built)
    for box in (box for paper in built.papers for box in paper.questions[4].boxes):
        if box.type == "number" and box.tolerance:
            assert scheme.adjusted(box).tolerance == max(box.tolerance, 0.02)
    assert "narrower" not in exam.grade(blanks(exam))
    for item in ("4a", "4"):
        exam.marking(f"tolerance: {{{item}: 0.001}}")
        assert re.search(r"of 4a \(0.005\), .*remove it", exam.grade(blanks(exam)))


def test_a_wider_tolerance_takes_away_nothing_that_followed_through(exam):
    """The entropy is 0.940, and each gain is this 0.990 less 0.694 or 0.911, give or take 0.002."""
    answers = {"4a": "0.990", "4b": "0.694", "4c": "0.911", "4f": "0.298", "4g": "0.077"}
    table = exam.table({"student": ANN} | answers)
    exam.grade(table)
    before = exam.scores[ANN]
    assert before == 2 + 2 + 1 + 1
    exam.marking("tolerance: {4a: 0.06}")
    exam.grade(table)
    assert exam.scores[ANN] == before + 2


@pytest.mark.parametrize("word", ["absent", "Abs.", "缺考", "（缺席）", "缓考"])
@pytest.mark.sweep
def test_a_row_that_only_says_absent_is_absent(exam, word):
    everywhere = dict.fromkeys(exgen.load(exam.exam).box_ids, word)
    rows = [everywhere, {"1 total": word}, {"4a": word, "4b": "-"}]
    exam.grade(
        exam.table(*({"student": s} | r for s, r in zip((ANN, BEN, CAT), rows, strict=True)))
    )
    assert exam.scores == {ANN: None, BEN: None, CAT: None}
    assert [student["absent"] for student in exam.students.values()] == [True, True, False]


def test_a_later_sitting_stands_over_absent(exam):
    exam.type_in("answers", 0, {"1a": "缓考"})
    exam.grade(exam.exam / "answers.xlsx", exam.table({"student": ANN, "4a": "0.940"}))
    assert exam.scores[ANN] == 2


def test_a_student_cannot_hand_in_an_absence(exam):
    built, own = exgen.load(exam.exam), Submission("", ANN, None, {"4a": "absent"}, frozenset(), {})
    script, *_ = collect_scripts(built, [own], read_scheme(exam.exam / "none", built)).scripts
    assert script.answers == {"4a": "absent"}


def test_absent_is_an_answer_where_the_table_has_it(tmp_path):
    text = PLAY_TENNIS.read_text().replace("Outlook", "Absent").replace(",No", ",absent")
    table = str(write(tmp_path / "table.csv", text))
    exam = sitting(tmp_path, {"use": "id3-tree", "table": table, "points": 28})
    rows = zip((ANN, BEN, CAT), ("1j", "1k", "1a"), strict=True)
    exam.grade(exam.table(*({"student": who, box: "absent"} for who, box in rows)))
    assert [student["absent"] for student in exam.students.values()] == [False, False, True]


def test_voiding_a_drawn_question_names_all_that_it_voids(exam):
    exam.marking("void: [1a]")
    [ids] = re.findall(r"it voids (.*); .*full_credit", exam.grade(blanks(exam)))
    assert set(ids.split(", ")) == {question["use"] for question in dealt(exam, 1)}
    assert {student["max"] for student in exam.students.values()} == {48}


@pytest.mark.slow
def test_full_credit_follows_a_question_wherever_it_was_dealt(exam):
    faulty = dealt(exam, 1)[0]["use"]
    had = [faulty in (q["use"] for q in paper["questions"]) for paper in exam.papers.values()]
    assert not all(had)
    zeros = {f"{number} total": 0 for number in (1, 2, 4, 5)}
    exam.marking(f"full_credit: [{faulty}，cart-explain]")
    exam.grade(exam.table(*({"student": s, "3a": "?"} | zeros for s in (ANN, BEN, CAT))))
    assert list(exam.scores.values()) == [8 if dealt_it else 6 for dealt_it in had]
    assert {student["max"] for student in exam.students.values()} == {50}
    assert Page(exam.out / "feedback" / f"{ANN}.html").text.count("was cancelled") == 2
    assert exam.box(ANN, "3a")["status"] == "correct"


def test_full_credit_does_not_guess_a_paper(tmp_path):
    exam = sitting(tmp_path, QUESTIONS[0], variants=2)
    exam.marking(f"full_credit: {dealt(exam, 1)[0]['use']}")
    source = exam.table({"student": ANN, "1 total": 0, "2 total": 0})
    assert f"cannot reach student {ANN}" in exam.grade(source, status=1)
    assert exam.scores[ANN] is None


def test_the_report_gives_each_concept_question_by_its_id(exam):
    marks = zip((ANN, BEN, CAT), (6, 3, ""), strict=True)
    exam.grade(exam.table(*({"student": s, "2a": "-", "3a": "?", "3 total": m} for s, m in marks)))
    page = (exam.out / "report.html").read_text()
    assert re.search(r">cart-explain<.*<td>3</td><td[^>]*>2</td>.*>75%<", page)
    assert all(f">{question['use']}<" in page for question in dealt(exam, 2))


def test_the_printed_section_stands_beside_the_number(exam):
    exam.grade(exam.table({"student": ANN, "1 total": 2}))
    page = Page(exam.out / "feedback" / f"{ANN}.html").text
    assert "Question 4 (section III)" in page
    assert "2 (I), 3 (II), 4 (III) and 5 (IV)" in page
    assert re.search(r"5\. .* \(section IV\)", Page(exam.out / "report.html").text)


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("void: [IV]", "for section IV, write 5"),
        ("tolerance: {iii.: 0.1}", "for section III, write 4"),
        ("void: I", "write the number that you mean: 1, 2"),
        ("void: [4-5]", "write each one out"),
        ("void: cart-explain", 'write "full_credit: [cart-explain]"'),
        ("full_credit: 3", "write its bank id"),
        ("full_credit: cart-explian", 'did you mean "cart-explain"?'),
        ("tolerance: {4: 0.1，5: 0.1}", 'not the full-width "，"'),
    ],
)
def test_a_refusal_says_what_to_write(exam, line, remedy):
    exam.marking(line)
    assert remedy in exam.grade(status=2)


def test_a_chinese_numeral_leads_to_its_number(tmp_path):
    exam = sitting(tmp_path, *QUESTIONS[:2], layout="formal", language="zh")
    exam.marking("void: [第二大题]")
    assert "for section 二, write 3" in exam.grade(status=2)


@pytest.mark.parametrize("ids", ["[4a，5]", "4a, 5", "[4a、 ５]", "【4A；Q5】", "[4a 5]"])
def test_a_list_is_read_however_it_is_parted(exam, ids):
    exam.marking(f"void: {ids}\ntolerance: {{4a，4b: 0.1}}\nmarks: {{'{ANN}': {{1、2: 2}}}}")
    scheme = read_scheme(exam.exam / "marking.yaml", exgen.load(exam.exam))
    assert scheme.voided == {"4a", "5"}
    assert scheme.tolerances == {"4a": 0.1, "4b": 0.1}
    assert scheme.marks == {ANN: {"1": HandMark(2), "2": HandMark(2)}}


def test_halves_are_read_and_a_bad_mark_is_traced_to_its_sheet(exam):
    for place, mark in enumerate(("4½", "¾/12", "12½")):
        exam.type_in("answers", place, {"4a": "-"})
        exam.type_in("marks", place, {"4k mark": mark})
    assert 'answers.xlsx[Marks]:4: the mark "12½"' in exam.grade(status=1)
    assert exam.scores == {ANN: 4.5, BEN: 0.75, CAT: None}


def test_a_formula_to_review_against_is_legible(exam):
    exam.grade(exam.table({"student": ANN, "3a": "?"}))
    [row] = csv.DictReader((exam.out / "review.csv").read_text("utf-8-sig").splitlines())
    assert "1 − ∑ₖ pₖ²" in row["answer"]


def test_reports_call_a_concept_questions_box_by_its_type(exam):
    labels = box_labels(exgen.load(exam.exam))
    assert [labels[box] for box in ("1a", "3a", "4a")] == [
        ("Single choice",),
        ("Short answer",),
        ("Entropy",),
    ]
