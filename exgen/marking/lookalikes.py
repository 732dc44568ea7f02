"""Answers that are right for another paper, far beyond chance."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice, takewhile

from exgen.core.boxes import NumberBox
from exgen.core.exam import Exam, Paper
from exgen.core.results import Lookalike, StudentResult, question_of
from exgen.marking.follow import follows_from_these
from exgen.marking.papers import mark_script
from exgen.marking.scheme import Scheme
from exgen.marking.scripts import Script
from exgen.marking.verdict import Attempt

_FEWEST_BOXES = 4
_FALSE_ALARMS = 1e-3
"""The chance, at most, that anyone in a class of honest students is noted."""
_LEAST_CHANCE = 0.02
"""Small tables have few possible values, so no single match counts as rarer than this."""
_SCALE = 1000
_PLAIN_BELOW = 10
_FEW_PAPERS = 6
"""So many can each be tried. Among more, the numbers must point to one."""
_MOST_TRIED = 2

Place = tuple[str, int]
"""A box id, and a value in thousandths."""


def find_lookalikes(exam: Exam, students: Sequence[StudentResult]) -> Iterator[Lookalike]:
    keys = _Keys(exam)
    sitting = [student for student in students if student.questions]
    pairs = len(sitting) * (len(exam.papers) - 1)
    for student in sitting if pairs else ():
        # A carried value or a named slip is explained already, and adds no evidence.
        wrong = [
            (box.id, round(box.value * _SCALE))
            for box in student.boxes
            if box.status == "wrong" and box.slip is None and box.value is not None
            if 0 < abs(box.value) < _SCALE and box.value != int(box.value)
        ]
        matches = keys.matches(wrong) if len(wrong) >= _FEWEST_BOXES else {}
        odds = {
            paper: keys.chance(paper, places, wrong)
            for paper, places in matches.items()
            if paper != student.paper
        }
        if odds and odds[paper := min(odds, key=odds.__getitem__)] * pairs < _FALSE_ALARMS:
            yield Lookalike(student.who, paper, tuple(box for box, _ in matches[paper]))


class Misfits:
    """Finds typed answers that belong to another paper, as when two rows were swapped."""

    def __init__(self, exam: Exam, scheme: Scheme) -> None:
        self._exam, self._scheme, self._keys = exam, scheme, _Keys(exam)

    def better_paper(self, script: Script, student: StudentResult) -> str | None:
        is_certain = script.attempts or student.who in self._scheme.papers
        if is_certain or not script.is_typed or not (own := script.paper):
            return None
        totalled = {question.number for question in student.questions if question.by_hand}
        asked = {
            box.id
            for box in student.boxes
            if box.status != "blank" and not (box.by_hand or question_of(box.id) in totalled)
        }
        if len(asked) - _right(student, asked) < _FEWEST_BOXES:
            return None
        for other in (paper for paper in self._candidates(student) if paper is not own):
            telling = asked.difference(_with_the_same_key(own, other))
            fit = _right(student, telling)
            needed = max(2 * fit, fit + _FEWEST_BOXES, len(telling) / 2)
            if needed <= len(telling.difference(self._wrong_on(other, student))):
                there = mark_script(replace(script, paper=other), self._exam, self._scheme)
                if _right(there, telling) >= needed:
                    return other.id
        return None

    def _wrong_on(self, paper: Paper, student: StudentResult) -> Iterator[str]:
        """The numbers that cannot be right there, as far as that shows without marking them."""
        values = {box.id: box.value for box in student.boxes}
        for question in paper.questions:
            for box in map(self._scheme.adjusted, question.boxes):
                # What comes after may go by the student's own way through a tie.
                if box.type == "tree" or (box.type == "choice" and box.tied):
                    break
                if box.type != "number" or box.between or (value := values.get(box.id)) is None:
                    continue
                # A percentage, or a number in thousands, is read by what its box expects.
                is_plain = not (box.written or question.brief) and abs(box.answer) < _PLAIN_BELOW
                if is_plain and box.tolerance + 1 / _SCALE < abs(value - box.answer) < _PLAIN_BELOW:
                    yield box.id

    def _candidates(self, student: StudentResult) -> Sequence[Paper]:
        if len(self._exam.papers) <= _FEW_PAPERS:
            return self._exam.papers
        numbers = [
            (box.id, round(box.value * _SCALE))
            for box in student.boxes
            if box.value is not None and abs(box.value) < _SCALE**2
        ]
        likeliest = islice(self._keys.closer_than(student.paper or "", numbers), _MOST_TRIED)
        return [paper for code in likeliest if (paper := self._exam.sat_by(None, code))]


def _with_the_same_key(one: Paper, other: Paper) -> Iterator[str]:
    """The boxes that cannot tell the two apart. Options in another order have other letters."""

    def keys(paper: Paper) -> dict[str, object]:
        return {
            box.id: (question.use, box.answer, getattr(box, "options", ()))
            for question in paper.questions
            for box in question.boxes
        }

    there = keys(other)
    return (box for box, key in keys(one).items() if there.get(box) == key)


def _right(student: StudentResult, asked: Collection[str]) -> int:
    return sum(box.status == "correct" for box in student.boxes if box.id in asked)


class _Keys:
    def __init__(self, exam: Exam) -> None:
        self._papers: dict[Place, list[str]] = defaultdict(list)
        self._near: dict[Place, dict[str, None]] = {}
        self._as_bits: dict[Place, int] = {}
        self._bit = {paper.id: number for number, paper in enumerate(exam.papers)}
        self._exam = exam
        self._paper_count = len(exam.papers)
        for paper in exam.papers:
            for box, key in paper.number_keys.items():
                self._papers[box, round(key * _SCALE)].append(paper.id)

    def papers_at(self, place: Place) -> Collection[str]:
        """The papers whose key is this value, give or take the last digit."""
        if place not in self._near:
            self._near[place] = dict.fromkeys(self._around(place))
        return self._near[place]

    def closer_than(self, own: str, numbers: Sequence[Place]) -> Iterator[str]:
        """The papers for which more of the numbers are right, the closest first.

        A paper is a bit, so that a class of thousands takes no longer than one of tens.
        """
        at_least = [-1, *[0] * len(numbers)]
        for seen, papers in enumerate(map(self._bits_at, numbers), 1):
            for count in range(seen, 0, -1):
                at_least[count] |= at_least[count - 1] & papers
        mine, told = 1 << self._bit[own] if own in self._bit else 0, 0
        for papers in takewhile(lambda papers: not papers & mine, reversed(at_least[1:])):
            while new := papers & ~told:
                told |= (first := new & -new)
                yield self._exam.papers[first.bit_length() - 1].id

    def _bits_at(self, place: Place) -> int:
        if place not in self._as_bits:
            self._as_bits[place] = sum(1 << self._bit[paper] for paper in self._around(place))
        return self._as_bits[place]

    def _around(self, place: Place) -> Iterator[str]:
        box, value = place
        return chain.from_iterable(self._papers.get((box, value + step), ()) for step in (-1, 0, 1))

    def matches(self, wrong: Sequence[Place]) -> dict[str, list[Place]]:
        """The papers for which enough of the wrong numbers are right, each with those numbers."""
        hits = Counter(chain.from_iterable(map(self.papers_at, wrong)))
        return {
            paper: [place for place in wrong if paper in self.papers_at(place)]
            for paper, count in hits.items()
            if count >= _FEWEST_BOXES
        }

    def chance(self, paper: str, matched: Sequence[Place], wrong: Sequence[Place]) -> float:
        """How likely as many of the wrong numbers are to match one paper by accident."""
        ids = {box for box, _ in matched}
        # A number worked out from two matching numbers matches of necessity.
        free = [p for p in matched if not self._is_implied(paper, p[0], ids)]
        chance = math.prod(
            max(_LEAST_CHANCE, (len(self.papers_at(place)) - 1) / self._paper_count)
            for place in free
        )
        hits = Counter(question_of(box) for box in ids)
        tries = Counter(question_of(box) for box, _ in wrong)
        return chance * math.prod(math.comb(tries[q], count) for q, count in hits.items())

    def _is_implied(self, code: str, box_id: str, matched: set[str]) -> bool:
        paper = self._exam.sat_by(None, code)
        assert paper
        question = paper.questions[question_of(box_id) - 1]
        boxes = {box.id: box for box in question.boxes}
        keys = {i: b.key for i, b in boxes.items() if i in matched and isinstance(b, NumberBox)}
        words = self._exam.front.words
        attempt = Attempt(boxes, dict(keys), words, Fraction(1), question=question)
        return follows_from_these(boxes[box_id], attempt)
