"""The figures of a class. They are exact until the last step, and None where undefined."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exgen.core.graph.arithmetic import sum_of_fractions
from exgen.core.results import BoxResult, QuestionResult, StudentResult, question_of
from exgen.core.text.numbers import as_written

BANDS = 10
FEWEST_TO_CORRELATE = 3
"""Any two points lie on a line."""


@dataclass(frozen=True)
class Summary:
    mean: Fraction
    median: Fraction
    deviation: float | None
    """The sample standard deviation."""
    lowest: Fraction
    highest: Fraction


@dataclass(frozen=True)
class Item:
    """A question or a box, over the students for whom it counts."""

    students: int
    mean: Fraction | None
    facility: Fraction | None
    discrimination: float | None = None


UNMARKED = Item(0, None, None)


def summary(students: Iterable[StudentResult]) -> Summary | None:
    scores = [as_written(s.final_score) for s in students if s.final_score is not None]
    if not scores:
        return None
    deviation = math.sqrt(statistics.variance(scores)) if len(scores) > 1 else None
    mean, median = statistics.mean(scores), statistics.median(scores)
    return Summary(mean, median, deviation, min(scores), max(scores))


def distribution(students: Iterable[StudentResult]) -> list[int]:
    """How many scored in each tenth of full marks. A score on an edge goes up."""
    bands = Counter(
        min(math.floor(BANDS * as_written(s.final_score) / as_written(s.max)), BANDS - 1)
        for s in students
        if s.final_score is not None and s.max
    )
    return [bands[band] for band in range(BANDS)]


def question_items(students: Iterable[StudentResult]) -> dict[int, Item]:
    """By number, for those that have a final mark."""
    marks: dict[int, list[QuestionResult]] = defaultdict(list)
    owns: dict[int, list[Fraction]] = defaultdict(list)
    rests: dict[int, list[Fraction]] = defaultdict(list)
    for student in students:
        final = {number: as_written(score) for number, score in student.final_questions.items()}
        for number in final:
            marks[number].append(student.questions[number - 1])
        if student.state == "marked":
            # Not the student's total, which may have been rounded.
            joint = (as_written(mark.score) for mark in student.joint)
            whole = sum_of_fractions([*final.values(), *joint])
            for number, score in final.items():
                owns[number].append(score)
                rests[number].append(whole - score)
    return {n: pooled_item(marks[n], _correlation(owns[n], rests[n])) for n in marks}


def box_items(students: Iterable[StudentResult]) -> dict[str, Item]:
    marks: dict[str, list[BoxResult]] = defaultdict(list)
    for student in students:
        for box in settled_boxes(student):
            if box.max:
                marks[box.id].append(box)
    return {box_id: pooled_item(boxes) for box_id, boxes in marks.items()}


def pooled_item(
    marks: Sequence[QuestionResult] | Sequence[BoxResult], discrimination: float | None = None
) -> Item:
    scores, maxima = _sum(mark.score or 0 for mark in marks), _sum(mark.max for mark in marks)
    return Item(len(marks), scores / len(marks), scores / maxima, discrimination)


def slip_counts(students: Iterable[StudentResult]) -> list[tuple[str, int]]:
    """Each slip with the number of students who made it at least once, the commonest first."""
    counts: Counter[str] = Counter()
    for student in students:
        boxes = [box for box in student.boxes if not box.voided]
        codes = {box.slip for box in boxes} | {f.slip for box in boxes for f in box.faults}
        counts.update(filter(None, codes))
    return sorted(counts.items(), key=lambda count: (-count[1], count[0]))


def settled_boxes(student: StudentResult) -> list[BoxResult]:
    """The boxes whose own marks count. Under a total given by hand, they say nothing."""
    if student.fits:
        return []
    totalled = {q.number for q in student.questions if q.by_hand or q.score is None}
    return [
        box
        for box in student.boxes
        if not box.voided and box.status != "review" and question_of(box.id) not in totalled
    ]


def _sum(points: Iterable[float]) -> Fraction:
    """A class has few different marks."""
    return sum_of_fractions([as_written(mark) * count for mark, count in Counter(points).items()])


def _correlation(xs: Sequence[Fraction], ys: Sequence[Fraction]) -> float | None:
    # The library's works in floats, where equal scores can seem to vary.
    if len(xs) < FEWEST_TO_CORRELATE:
        return None
    spread = statistics.pvariance(xs) * statistics.pvariance(ys)
    products = statistics.mean(x * y for x, y in zip(xs, ys, strict=True))
    covariance = products - statistics.mean(xs) * statistics.mean(ys)
    return covariance / math.sqrt(spread) if spread else None
