"""Faults in an exam file: each with file, line and remedy, and all at once."""

import pytest

import exgen
from exgen import ExgenError
from tests.exams import record, write

ONE = "questions:\n  - use: gini\n"


def problems(folder, text):
    with pytest.raises(ExgenError) as refusal:
        exgen.build(write(folder / "exam.yaml", text), folder / "out", format="none")
    assert not (folder / "out").exists()
    return [problem.removeprefix(str(folder / "exam.yaml")) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("text", "line", "remedy"),
    [
        ("title: Empty\n", 1, "questions"),
        ("title: Empty\nquestions: []\n", 2, "at least 1"),
        (f"titel: Exam\n{ONE}", 1, 'did you mean "title"'),
        (f"{ONE}language: french\n", 3, "en, zh"),
        (f"{ONE}paper_size: a3\n", 3, "letter"),
        (f"{ONE}templates: nowhere\n", 3, "no folder"),
        (f"{ONE}fonts: nowhere\n", 3, "no folder"),
        (f"{ONE}  - use: id3\n", 3, "id3-tree"),
        (f"{ONE}  - use: 后剪枝\n", 3, 'did you mean "post-pruning"'),
        (f"{ONE}  - points: 3\n", 3, '"use"'),
        (f"{ONE}  - entropy\n", 3, "key: value"),
        (f"{ONE}    pionts: 3\n", 3, 'did you mean "points"'),
        (f"{ONE}    points: many\n", 3, "number"),
        (f"{ONE}    points: 0\n", 3, "greater than 0"),
        (f"{ONE}    difficulty: mediun\n", 3, 'did you mean "medium"'),
        (f"{ONE}    steps: all\n", 3, "full"),
        (f"{ONE}    scenario: loan\n", 3, 'did you mean "loans"'),
        (f"{ONE}    rows: 100000\n", 3, "less than"),
        (f"{ONE}    target: Play\n", 3, "table: FILE"),
    ],
)
def test_a_fault_is_named_with_its_line_and_remedy(tmp_path, text, line, remedy):
    [problem] = problems(tmp_path, text)
    assert problem.startswith(f":{line}: ")
    assert remedy in problem


def test_all_faults_come_at_once(tmp_path):
    text = f"language: fr\n{ONE}    pionts: 3\n    steps: some\n  - use: gini\n    table: no.csv\n"
    assert [problem.split(":")[1] for problem in problems(tmp_path, text)] == ["1", "4", "5", "7"]


def test_all_requests_that_cannot_be_met_come_at_once(tmp_path):
    text = f"{ONE}    classes: 9\n  - use: entropy\n  - use: gini\n    attributes: 2\n"
    assert [problem.split(":")[1] for problem in problems(tmp_path, text)] == ["2", "5"]


def test_only_questions_and_use_are_required(tmp_path):
    exgen.build(write(tmp_path / "exam.yaml", ONE), tmp_path / "out", format="none")
    exam = record(tmp_path / "out")
    [paper] = exam["papers"]
    [question] = paper["questions"]
    assert (exam["front"]["language"], question["difficulty"]) == ("en", "medium")
    assert len(question["boxes"]) == 6


def test_words_may_be_typed_in_any_case(tmp_path):
    text = "language: ZH\nquestions:\n  - {use: Gini, difficulty: EASY, steps: Answer}\n"
    exam = exgen.build(write(tmp_path / "exam.yaml", text), tmp_path / "out", format="none")
    [question] = exam.papers[0].questions
    assert (exam.front.language, question.difficulty, len(question.boxes)) == ("zh", "easy", 1)
