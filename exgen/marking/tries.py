"""Homework: which of a student's tries at a question counts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from exgen.core.exam import Exam
from exgen.core.results import StudentResult, question_of
from exgen.core.text.numbers import as_written
from exgen.marking.papers import mark_script
from exgen.marking.scheme import HandMark, Scheme
from exgen.marking.scripts import Script
from exgen.marking.submissions import Submission, Tried


def with_counted_tries(row: Submission, exam: Exam, scheme: Scheme) -> Submission:
    """One try is left of each question, and the answers are those."""
    if not row.tries:
        return row
    marks = scheme.marks.get(row.paper or "", {}) | scheme.marks.get(row.student or "", {})
    counted = {n: best_of(tries, exam, scheme, marks) for n, tries in row.tries.items()}
    answers = {box: text for tried in counted.values() for box, text in tried.answers.items()}
    return replace(row, answers=answers, tries={n: (tried,) for n, tried in counted.items()})


def best_of(
    tries: Sequence[Tried], exam: Exam, scheme: Scheme, marks: Mapping[str, HandMark]
) -> Tried:
    """A box that waits for a person is taken as right, so it is looked at if that could matter.

    Of equals, one in which nothing waits comes first, and then the later.
    """

    def rank(tried: Tried) -> tuple[object, ...]:
        result = marked(tried, exam, scheme, marks)
        open_points = sum(as_written(box.max) for box in result.to_review)
        return as_written(result.score or 0) + open_points, -open_points, tried.number

    return max(tries, key=rank) if tries[1:] else tries[0]


def marked(
    tried: Tried, exam: Exam, scheme: Scheme, marks: Mapping[str, HandMark]
) -> StudentResult:
    """Its paper, with nothing in the other questions."""
    holding = {
        item: points
        for item, mark in marks.items()
        if item[0].isdecimal() and question_of(item) == tried.question
        if (points := mark.points_for(tried.answers.get(item, ""))) is not None
    }
    rules = replace(scheme, marks={}, readings={})
    if not tried.memory or tried.memory[:2] != [rules, holding]:
        script = Script(None, tried.paper, dict(tried.answers), marks=holding)
        result = mark_script(script, exam, scheme)
        boxes = tuple(box for box in result.boxes if question_of(box.id) == tried.question)
        own = result.questions[tried.question - 1]
        result = replace(result, score=own.score, max=own.max, questions=(own,), boxes=boxes)
        tried.memory[:] = rules, holding, result
    found: StudentResult = tried.memory[2]
    return found
