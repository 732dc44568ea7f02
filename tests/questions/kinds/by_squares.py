"""Squared errors worked out apart from exgen, and questions to try them on."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import exgen
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests.exams import build_unmixed, write, write_exam


def build(folder, entry, papers=1, **settings):
    file = write_exam(folder, entry, **settings)
    build_unmixed(file, folder / "out", variants=papers, format="none")
    return [paper.questions[0] for paper in exgen.load(folder / "out").papers]


@cache
def questions(use, papers=6, **entry):
    with TemporaryDirectory() as name:
        return build(Path(name), {"use": use, **entry}, papers, seed=f"{use} {entry}")


def on_table(folder, use, lines, book="default", **entry):
    write(folder / "own.csv", "\n".join(lines.split()))
    return build(folder, {"use": use, "table": "own.csv", **entry}, book=book)[0]


def boxes(question, *asks):
    return [box for box in question.boxes if box.asks in asks]


def check_alike_in_work(papers):
    assert len({tuple((box.asks, box.points) for box in q.boxes) for q in papers}) == 1
    works = [question.figures.work for question in papers]
    assert max(works) - min(works) <= 2
    assert all(5 <= question.minutes <= 20 for question in papers)


def marked(question, answers):
    """The verdict on each box that is answered."""
    typed = {box: str(answer) for box, answer in answers.items()}
    verdicts = mark_question(
        question.boxes, typed, Policy(Catalogue("en")), question=question
    ).verdicts
    return {box: verdicts[box] for box in typed}


def lost(question, answers):
    """The answered boxes that do not earn all their points."""
    return [box for box, verdict in marked(question, answers).items() if verdict.credit < 1]


def numbers(question):
    """Each row's attributes, and the targets."""
    rows = [list(map(Fraction, row)) for row in question.table.rows]
    return [row[:-1] for row in rows], [row[-1] for row in rows]


def cuts(xs):
    """Each cut's threshold and the rows on its two sides, column by column."""
    found = []
    for column in zip(*xs, strict=True):
        for low, high in pairwise(sorted(set(column))):
            left = [row for row, x in enumerate(column) if x <= low]
            found.append(((low + high) / 2, (left, [r for r in range(len(xs)) if r not in left])))
    return found


def three_decimals(value):
    return round(value, 3)


def exactly(value):
    return value


def mean(ys, rows, rounded=exactly):
    return rounded(sum(ys[row] for row in rows) / len(rows))


def error(ys, sides, rounded=exactly):
    return sum(rounded((ys[r] - mean(ys, side, rounded)) ** 2) for side in sides for r in side)


def error_by_shortcut(ys, sides):
    """Σy² − nȳ², with the means rounded."""
    explained = sum(len(side) * mean(ys, side, three_decimals) ** 2 for side in sides)
    return three_decimals(sum(y * y for y in ys) - explained)
