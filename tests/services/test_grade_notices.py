"""What grading tells the teacher besides the marks, and how marking.yaml is found out."""

import re

import openpyxl
import pytest

import exgen
from tests.exams import SMALL, Page, run, write, write_exam, write_roster
from tests.services.test_grade import ANN, BEN, CAT, Round

KEYS = [
    "tolerance",
    "void",
    "full_credit",
    "marks",
    "excused",
    "papers",
    "follow_through",
    "expressions",
    "templates",
]


def sitting(folder, language="en", roster=None, output="none"):
    file = write_exam(folder, SMALL, SMALL, SMALL, language=language)
    exgen.build(file, folder / "exam", roster=roster or write_roster(folder, 3), format=output)
    return Round(folder)


@pytest.fixture
def exam(tmp_path):
    return sitting(tmp_path)


def gaps(said):
    return dict(re.findall(r"(\d+) has no total yet, since question (.*) has neither", said))


def totals(who, *marks):
    return {"student": who} | {f"{n} total": mark for n, mark in enumerate(marks, 1)}


def test_a_skipped_total_is_listed_and_is_no_zero(exam):
    said = exam.grade(exam.table(totals(ANN, 9), totals(BEN, 9, 0, 0), totals(CAT, 9, "", 4)))
    assert gaps(said) == {ANN: "2, 3", CAT: "2"}
    assert exam.scores == {ANN: None, BEN: 9, CAT: None}
    assert re.search(
        r"nothing entered.*Student 1\s*2, 3", Page(exam.out / "report.html").text, re.S
    )
    pages = {who: Page(exam.out / "feedback" / f"{who}.html").text for who in (ANN, BEN)}
    assert "No answer or mark was recorded for questions 2 and 3" in pages[ANN]
    assert "was recorded" not in pages[BEN]
    _, ann, *_ = openpyxl.load_workbook(exam.out / "marks.xlsx").worksheets[0].values
    assert "By hand: 1; not marked yet: 2, 3" in ann


@pytest.mark.parametrize(
    ("rows", "marking", "expected"),
    [
        ([{"student": ANN, "1a": "0.9", "1b mark": 1}], "", {}),
        ([{"student": ANN, "1b mark": 1}], "", {ANN: "2, 3"}),
        ([totals(ANN, 9) | {"2a": "-", "3a mark": 0}], "", {}),
        ([totals(ANN, 9, 9)], "void: 3", {}),
        ([totals(ANN, 9, 9, 9), {"student": BEN, "1a": "1", "2a": "1"}], "", {BEN: "3"}),
        ([totals(ANN, 9, 9, 9) | {"3a": "1"}, {"student": BEN, "1a": "1", "2a": "1"}], "", {}),
    ],
    ids=["typed", "only a box mark", "said blank", "voided", "others' is totalled", "or typed"],
)
@pytest.mark.sweep
def test_a_blank_question_is_told_from_a_skipped_one(exam, rows, marking, expected):
    exam.marking(marking)
    assert gaps(exam.grade(exam.table(*rows))) == expected


def test_a_chinese_report_says_in_chinese_what_was_set_aside(tmp_path):
    exam = sitting(tmp_path, "zh")
    twice = ({"student": BEN, "1a": text} for text in ("0.9", "0.8"))
    source = exam.table({"student": "1", "1a": "0.9"}, totals(CAT, 99), *twice, {"1a": "1"})
    exam.grade(source, status=1)
    page = Page(exam.out / "report.html").text
    assert f"answers.csv:2：名单中没有学号“1”，但有“{ANN}”" in page
    assert "answers.csv:3：1 的得分“99”不是 0 到 16 之间的数" in page
    assert f"answers.csv:4 和 answers.csv:5：学生 {BEN} 有两份作答，其中 1a 不一致" in page
    assert "answers.csv:6：有答案，但没有学号" in page


def test_the_teachers_templates_reach_the_feedback_and_the_report(exam):
    for name in ("feedback", "report"):
        text = f"{{% extends 'exgen/html/{name}.html.jinja' %}}"
        text += "{% block body %}<p>Our school</p>{{ super() }}{% endblock %}"
        write(exam.folder / "mine" / "html" / f"{name}.html.jinja", text)
    exam.marking("templates: ../mine")
    exam.grade(exam.table({"student": ANN, "1a": "0.9"}))
    for page in ("report.html", f"feedback/{ANN}.html"):
        assert re.search("Our school.*Question 3", Page(exam.out / page).text, re.S)


def test_a_missing_or_broken_template_is_refused(exam):
    source = exam.table({"student": ANN, "1a": "0.9"})
    exam.marking("void: 3\ntemplates: mine")
    assert "marking.yaml:2: templates: there is no folder" in exam.grade(source, status=2)
    write(exam.exam / "mine" / "html" / "report.html.jinja", "\n{{ nothing }}")
    assert "report.html.jinja:2: " in exam.grade(source, status=2)
    assert not exam.out.exists()


@pytest.mark.parametrize(
    "name", ["exam/marking.yml", "exam/marking.yaml.txt", "marking.yaml", "results/marking.yaml"]
)
def test_a_marking_file_in_the_wrong_place_is_refused(exam, name):
    path = write(exam.folder / name, "void: 3")
    said = exam.grade(exam.table({"student": ANN, "1a": "0.9"}), status=2)
    assert f"{path}: this file is not read" in said


@pytest.mark.parametrize("source", ["help", "en", "zh"])
@pytest.mark.sweep
def test_the_examples_of_marking_yaml_work_as_they_stand(tmp_path, source):
    roster = write(tmp_path / "roster.csv", "id,name\n00123,Ann\n")
    exam = sitting(tmp_path, "zh" if source == "zh" else "en", roster, "html")
    if source == "help":
        lines = [line.strip() for line in run("grade", "--help").stdout.splitlines()]
    else:
        book = openpyxl.load_workbook(exam.exam / "answers.xlsx")
        lines = [line for [line] in book.worksheets[-1].values]
    examples = [line for line in lines if " # " in line]
    assert [line.partition(":")[0] for line in examples] == KEYS
    (tmp_path / "templates").mkdir()
    exam.marking("\n".join(examples).replace("K7Q2M", exam.codes[0]))
    assert "marking.yaml" in exam.grade()
    assert exam.scores == {"00123": 11.5}


def test_rows_between_two_stray_quotation_marks(exam):
    rows = f'student,1a,1b\n{ANN},"0.8,0.1\n{BEN},0.5,0.4\n{CAT},0.5",0.4\n'
    with pytest.raises(exgen.ExgenError, match=r"answers\.csv:2: .* the rows down to line 4"):
        exgen.grade(exam.exam, write(exam.folder / "answers.csv", rows))
