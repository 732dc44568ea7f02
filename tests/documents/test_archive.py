"""The blueprint and the analysis, against a class whose figures are worked out here."""

import math

import openpyxl
import pytest
from pytest import approx

import exgen
from exgen import ExgenError
from exgen.core.errors import ExgenWarning
from tests.banks import concept, write_bank
from tests.exams import PLAY_TENNIS, SMALL, write, write_exam

QUESTIONS = (
    {"use": "mine", "points": 20, "objective": 1},
    SMALL | {"points": 40, "objective": [1, 2]},
    {"use": "gini", "table": str(PLAY_TENNIS), "points": 40, "objective": 2},
)
OBJECTIVES = {1: "=1+1", 2: "Grow trees"}
ROSTER = """id,name,class
001,=A1,X/1
002,b,X/1
003,c,X/1
004,d,=Y
005,e,=Y
006,f,=Y
"""
# Question 1 is marked from its box, except that 004's total stands over a wrong answer.
#        question 1   2     3     total   objective 1 (of 40)  objective 2 (of 60)
# 001 A  20           40    30    90      40                   50
# 002 B  20           20    20    60      30                   30
# 003 A  0            30    29.5  59.5    15                   44.5
# 004 B  10           30    40    80      25                   55
# 005 A  0            0     0     0       0                    0
# 006    absent
ANSWERS = """student,paper,1a,1 total,2 total,3 total
001,A,right,,40,30
002,B,right,,20,20
003,A,wrong 1,,30,29.5
004,B,wrong 1,10,30,40
005,A,wrong 2,,0,0
"""


def build(folder, questions=QUESTIONS, roster=ROSTER, **settings):
    write_bank(folder, concepts=[concept()])
    file = write_exam(folder, *questions, **({"bank": "bank", "objectives": OBJECTIVES} | settings))
    roster = roster and write(folder / "roster.csv", roster)
    return exgen.build(file, folder / "out", roster=roster, variants=2, format="html")


def grade(folder, answers=ANSWERS):
    exgen.grade(folder / "out", write(folder / "answers.csv", answers), out=folder / "results")
    return openpyxl.load_workbook(folder / "results" / "analysis.xlsx")


def lines(sheet):
    """Each row's values after the first, by that first value."""
    rows = ([value for value in row if value is not None] for row in sheet.values)
    return {row[0]: row[1:] for row in rows if row}


def under(sheet, *labels):
    cells = {cell.value: cell for row in reversed(list(sheet.rows)) for cell in row}
    return [sheet.cell(cells[label].row + 1, cells[label].column).value for label in labels]


@pytest.fixture(scope="module")
def sat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sat")
    build(folder)
    return grade(folder), openpyxl.load_workbook(folder / "out" / "blueprint.xlsx")


@pytest.mark.slow
def test_the_blueprint(sat):
    assert sat[1].sheetnames == ["Paper A", "Paper B"]
    rows = list(sat[1]["Paper B"].values)
    start = next(place for place, row in enumerate(rows) if row[0] == "Topic")
    assert [[value or 0 for value in row[:-1]] for row in rows[start:][:5]] == [
        ["Topic", "easy", "medium", "hard", "not rated", "Objective 1", "Objective 2", "Points"],
        ["Information gain", 40, 0, 0, 0, 20, 20, 40],
        ["CART", 0, 0, 0, 40, 0, 40, 40],
        ["The teacher's own", 20, 0, 0, 0, 20, 0, 20],
        ["Total", 60, 0, 0, 40, 40, 60, 100],
    ]


def test_the_whole_class(sat):
    sheet = sat[0]["Analysis"]
    assert under(sheet, "Enrolled", "Sat", "Absent", "Full marks", "Passed") == [6, 5, 1, 100, 3]
    deviation = math.sqrt((32.1**2 + 2.1**2 + 1.6**2 + 22.1**2 + 57.9**2) / 4)
    figures = ("Mean", "Standard deviation", "Median", "Highest", "Lowest", "Pass rate")
    assert under(sheet, *figures) == approx([57.9, deviation, 60, 90, 0, 3 / 5])
    found = lines(sheet)
    assert found["Students"] == [1, 1, 0, 1, 2]
    assert found["Single choice"] == ["1", 20, 10, 0.5, 1]
    assert found["Objective 1: =1+1"] == ["1–2", 40, 22, approx(110 / 200), 3 / 5]
    assert found["Objective 2: Grow trees"] == ["2–3", 60, 35.9, approx(179.5 / 300), 3 / 5]


def test_each_class_and_each_paper(sat):
    classes, papers = lines(sat[0]["Classes compared"]), lines(sat[0]["Papers compared"])
    assert (classes["X/1"], classes["Absent"]) == (["=Y", "All"], [0, 1, 1])
    assert classes["Mean"] == approx([209.5 / 3, 40, 57.9])
    assert classes["Objective 1: attainment"] == approx([85 / 120, 25 / 80, 0.55])
    assert under(sat[0]["=Y"], "Enrolled", "Mean", "Pass rate") == [3, 40, 0.5]
    assert papers["Mean"] == approx([149.5 / 3, 70, 57.9])
    assert papers["Pass rate"] == approx([1 / 3, 1, 3 / 5])
    assert papers["Objective 2: attainment"] == approx([94.5 / 180, 85 / 120, 179.5 / 300])


def test_each_student_and_their_text(sat):
    students = lines(sat[0]["Students"])
    assert students["001"] == ["=A1", "X/1", "A", 90, 1, approx(50 / 60)]
    assert students["006"][-2:] == ["–", "–"]
    cells = (cell for book in sat for sheet in book for row in sheet.rows for cell in row)
    assert "f" not in {cell.data_type for cell in cells}


@pytest.mark.slow
def test_a_voided_question_leaves_marks_and_full_marks(tmp_path):
    build(tmp_path)
    write(tmp_path / "out" / "marking.yaml", "void: [2]")
    sheet = grade(tmp_path)["Analysis"]
    # 50, 40, 29.5, 50 and 0, of 60.
    assert under(sheet, "Full marks", "Mean") == [60, 33.9]
    found = lines(sheet)
    assert found["Students"] == [0, 2, 0, 1, 2]
    assert found["Information gain"] == ["2", "–", "–", "–", "–"]
    assert found["Objective 1: =1+1"][1:4] == [20, 10, 0.5]
    write(tmp_path / "out" / "marking.yaml", "void: [1, 2]")
    assert lines(grade(tmp_path)["Analysis"])["Objective 1: =1+1"][1:] == ["–"] * 4


def test_objectives_can_be_added_after_the_exam(tmp_path):
    untagged = [{k: v for k, v in entry.items() if k != "objective"} for entry in QUESTIONS]
    before = build(tmp_path, untagged, objectives=None)
    assert not (tmp_path / "out" / "blueprint.xlsx").exists()
    assert build(tmp_path, objectives=None).papers == before.papers
    assert lines(grade(tmp_path)["Analysis"])["Objective 1"][3] == approx(0.55)


def test_without_a_roster_in_chinese_with_a_box_to_review(tmp_path):
    build(tmp_path, roster=None, layout="formal", language="zh")
    book = grade(tmp_path, "student,paper,1a,2 total,3 total\n7,A,right,1,1\n8,A,???,2,2\n")
    assert book.sheetnames == ["试卷分析", "各卷对比", "学生明细"]
    assert under(book["试卷分析"], "应考人数", "缺考人数", "平均分") == [2, 0, 22]
    for sheet in book:
        assert any("1 名学生的试卷尚未评完" in label for label in lines(sheet))
    assert lines(book["各卷对比"])["平均分"] == [22, "–", 22]


@pytest.mark.slow
def test_an_edited_workbook_is_kept(tmp_path):
    build(tmp_path)
    grade(tmp_path)
    book = grade(tmp_path)
    assert not list(tmp_path.rglob("*edited*"))
    book["Analysis"]["J1"] = "My comments"
    book.save(tmp_path / "results" / "analysis.xlsx")
    with pytest.warns(ExgenWarning, match="your version is kept"):
        assert grade(tmp_path)["Analysis"]["J1"].value is None
    kept = openpyxl.load_workbook(tmp_path / "results" / "analysis-edited-1.xlsx")
    assert kept["Analysis"]["J1"].value == "My comments"


@pytest.mark.parametrize(
    ("tag", "objectives", "message"),
    [
        (3, OBJECTIVES, '"3" is not under "objectives"'),
        ("1、2", None, r"write several as \[1, 2\]"),
    ],
)
def test_an_unknown_objective_is_refused(tmp_path, tag, objectives, message):
    with pytest.raises(ExgenError, match=rf"exam\.yaml:\d+: objective: .*{message}"):
        build(tmp_path, [SMALL | {"objective": tag}], objectives=objectives)


def test_many_plain_papers_share_one_blueprint_of_means(tmp_path):
    mixed = [concept("one", topic="p"), concept("two", topic="q", type="true-false", answer=True)]
    write_bank(tmp_path, concepts=[mixed[0], mixed[1] | {"explanation": "So."}])
    entry = {"pick": 1, "topic": ["p", "q"], "points": 3, "objective": "K"}
    file = write_exam(tmp_path, entry, bank="bank")
    exgen.build(file, tmp_path / "out", variants=4, format="html")
    (sheet,) = openpyxl.load_workbook(tmp_path / "out" / "blueprint.xlsx")
    found = lines(sheet)
    assert found["p"] == found["q"] == [1.5, 1.5, 1.5, 0.5]
    assert found["Concept questions"] == [1, "p, q", "easy", "K", 3]


def test_discrimination_is_the_upper_groups_rate_less_the_lowers(tmp_path):
    # 27% of 6 makes groups of 2. 002 and 003 tie for second place, so each counts for half.
    #             question 1         2                   3                   total
    # upper mean  (20 + 15) / 2      (40 + 30) / 2       (30 + 25) / 2       80
    # lower mean  (20 + 10) / 2      (0 + 0) / 2         (20 + 0) / 2        25
    build(tmp_path)
    answers = """student,paper,1 total,2 total,3 total
001,A,20,40,30
002,B,20,20,30
003,A,10,40,20
004,B,0,30,30
005,A,20,0,20
006,B,10,0,0
"""
    sheet = grade(tmp_path, answers).worksheets[0]
    (head,) = (cell for row in sheet.rows for cell in row if cell.value == "Discrimination")
    found = [sheet.cell(head.row + below, head.column).value for below in (1, 2, 3, 4)]
    assert found == approx([2.5 / 20, 35 / 40, 17.5 / 40, 55 / 100])
    assert any("top 27%" in str(label) for label in lines(sheet))


def test_an_own_table_stands_under_the_level_that_the_teacher_wrote(tmp_path):
    picked = {"pick": 2, "difficulty": "easy", "type": "single", "points": 2}
    build(tmp_path, (picked, QUESTIONS[2] | {"difficulty": "hard"}))
    sheet = openpyxl.load_workbook(tmp_path / "out" / "blueprint.xlsx").worksheets[0]
    column = next(cell.column for row in sheet.rows for cell in row if cell.value == "hard")
    assert 40 in [row[column - 1] for row in sheet.values]
    assert "not rated" not in {value for row in sheet.values for value in row}
