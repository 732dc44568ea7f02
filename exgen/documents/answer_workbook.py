"""The empty answer table that a teacher types into."""

from collections.abc import Mapping
from pathlib import Path

from exgen.core.exam import Exam
from exgen.documents.spreadsheets import Sheet, write_workbook

_WHO = ("student", "name", "paper")
_WIDTHS = {"number": 9, "rows": 16, "words": 16, "text": 40, "tree": 60}
_USUAL_WIDTH = 12
_HELP = ("typing", "numbers", "choices", "trees", "absent", "blank", "marks", "grade", "marking")
_MARKING_EXAMPLES = {
    "tolerance": "{1a: 0.01, 2: 0.02}",
    "void": "[3, 1b]",
    "full_credit": "[]",
    "marks": '{"00123": {1a: 1.5, 2: 10}}',
    "excused": "[]",
    "papers": '{"00123": K7Q2M}',
    "follow_through": "50%",
    "expressions": "no",
    "templates": "../templates",
}


def write_answer_workbook(exam: Exam, boxes: Mapping[str, str], path: Path) -> None:
    """`boxes` has each one's type, by its id."""
    words = exam.front.words
    people: list[tuple[str | None, ...]]
    if exam.has_masters:
        # Left for the teacher to fill in: nobody knows yet who will be handed which copy.
        people = [(student.id, student.name, None) for student in exam.roster]
    else:
        people = [
            (p.student.id, p.student.name, p.id) if p.student else (None, None, p.id)
            for p in exam.papers
        ]
    numbers = range(1, len(exam.papers[0].questions) + 1)
    marks = [*(f"{number} total" for number in numbers), *(f"{box} mark" for box in boxes)]
    answers = Sheet(
        words.plain("workbook.answers"),
        [(*_WHO, *boxes), *people],
        frozen_columns=len(_WHO),
        widths={
            column: _WIDTHS.get(sort, _USUAL_WIDTH)
            for column, sort in enumerate(boxes.values(), len(_WHO))
        },
        for_typing=True,
        choices={2: [paper.id for paper in exam.papers]} if exam.has_masters else {},
    )
    direct = Sheet(
        words.plain("workbook.marks"),
        [(*_WHO, *marks), *people],
        frozen_columns=len(_WHO),
        for_typing=True,
        choices=answers.choices,
    )
    lines = [(words.plain(f"workbook.help.{key}"),) for key in _HELP]
    if any(question.brief for question in exam.papers[0].questions):
        lines.insert(_HELP.index("trees"), (words.plain("concept.workbook.help"),))
    lines += [
        (f"{key}: {example}    # {words.plain(f'workbook.marking.{key}')}",)
        for key, example in _MARKING_EXAMPLES.items()
    ]
    how_to = Sheet(words.plain("workbook.help"), lines, widths={0: 130}, has_header=False)
    write_workbook(path, [answers, direct, how_to])
