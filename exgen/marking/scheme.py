"""marking.yaml: what the teacher decides after the exam. exam.json itself never changes."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import inf
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from exgen.core.boxes import Box, NumberBox, TreeBox
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.exam import Exam, Paper
from exgen.core.files.plain_text import fold
from exgen.core.files.yaml_file import Location, Schema, YamlFile
from exgen.core.files.yaml_types import Names, Share
from exgen.core.results import question_of
from exgen.core.sections import printed_numerals
from exgen.core.text.numbers import as_written, in_full, trimmed
from exgen.marking.submissions import BONUS
from exgen.marking.verdict import Policy

MARKING = "marking.yaml"

_MOST_LISTED = 20
_ID = re.compile(r"[^\s,，、;；\[\]［］【】]+")
"""YAML parts a list only at plain commas, and only within plain brackets."""


class _Mark(Schema):
    points: Annotated[float, Field(ge=0)]
    answer: str | None = None
    other_tries: dict[str, Annotated[float, Field(ge=0)]] = Field(default_factory=dict)


_MarkOrPoints = Annotated[
    _Mark, BeforeValidator(lambda given: given if isinstance(given, dict) else {"points": given})
]


class _File(Schema):
    follow_through: Share | None = None
    expressions: bool | None = None
    tolerance: dict[str, Annotated[float, Field(ge=0)]] = Field(default_factory=dict)
    void: Names = ()
    full_credit: Names = ()
    marks: dict[str, dict[str, _MarkOrPoints]] = Field(default_factory=dict)
    readings: dict[str, dict[str, str]] = Field(default_factory=dict)
    excused: Names = ()
    papers: dict[str, str] = Field(default_factory=dict)
    templates: str | None = None


@dataclass(frozen=True)
class HandMark:
    points: Fraction
    answer: str | None = None
    """The `digest_of` the answer that it was given for. It lapses if that answer changes."""
    other_tries: dict[str, Fraction] = field(default_factory=dict)
    """In homework, the points for the box in other tries, by the digests of those answers."""

    def points_for(self, answer: str) -> Fraction | None:
        digest = digest_of(answer)
        return self.points if self.answer in (None, digest) else self.other_tries.get(digest)


def digest_of(answer: str) -> str:
    return hashlib.sha256(answer.encode(errors="replace")).hexdigest()[:10]


@dataclass(frozen=True)
class Scheme:
    """An item is a box id, such as "1k", or a question's number, such as "1"."""

    policy: Policy
    tolerances: dict[str, float] = field(default_factory=dict)
    voided: frozenset[str] = frozenset()
    marks: dict[str, dict[str, HandMark]] = field(default_factory=dict)
    """By student, or by paper where there is no student; then by item."""
    papers: dict[str, str] = field(default_factory=dict)
    """The students who sat a paper other than their own."""
    place: Place = field(default_factory=lambda: Place(MARKING))
    templates: Path | None = None
    """The teacher's own, for the feedback pages and the report."""
    full_credit: frozenset[str] = frozenset()
    """The bank ids of the concept questions whose points everyone gets."""
    excused: frozenset[str] = frozenset()
    widening: frozenset[str] = frozenset()
    """The questions whose tolerance is meant to widen, and so leaves a wider one alone."""
    readings: dict[str, dict[str, str]] = field(default_factory=dict)
    """What a person saw in scanned boxes: by paper, or on masters by student; then by box."""
    notices: tuple[Diagnostic, ...] = ()
    """What the file does that its writer may not have meant."""

    def adjusted(self, box: Box) -> Box:
        if not (self.tolerances and isinstance(box, NumberBox | TreeBox)):
            return box
        tolerance = self.tolerance_of(box)
        return box if tolerance is None else replace(box, tolerance=tolerance)

    def tolerance_of(self, box: NumberBox | TreeBox) -> float | None:
        """The one that replaces the box's own, if any."""
        if not _has_numbers(box):
            return None
        number = str(question_of(box.id))
        if box.id in self.tolerances or number not in self.tolerances:
            return self.tolerances.get(box.id)
        # A question's tolerance leaves its counts exact.
        is_exact = isinstance(box, NumberBox) and not box.tolerance
        is_wider = number in self.widening and (box.tolerance or 0) > self.tolerances[number]
        return None if is_exact or is_wider else self.tolerances[number]

    def voids(self, box_id: str) -> bool:
        return box_id in self.voided or str(question_of(box_id)) in self.voided


def _item_points(exam: Exam) -> dict[str, float]:
    """The most that each box and each question is worth on any paper."""
    points: dict[str, float] = {}
    for paper in {tuple(paper.outline): paper for paper in (*exam.papers, *exam.tries)}.values():
        for item, worth in points_on(paper).items():
            points[item] = max(worth, points.get(item, 0))
    return points


def points_on(paper: Paper) -> dict[str, float]:
    questions = {str(number): q for number, q in enumerate(paper.outline, 1)}
    boxes = {box.id: box.points for question in questions.values() for box in question.boxes}
    return {number: question.points for number, question in questions.items()} | boxes


def unchanged(exam: Exam) -> Scheme:
    """With nothing decided."""
    front = exam.front
    return Scheme(Policy(front.words, as_written(front.follow_through), front.expressions))


def read_scheme(path: Path, exam: Exam, text: str | None = None) -> Scheme:
    """`text` is what the file is about to hold."""
    front, words = exam.front, exam.front.words
    if text is None and not path.exists():
        return unchanged(exam)
    file = YamlFile(path, text=text, literal="readings")
    given = file.read(_File)
    points = _item_points(exam)

    def items(names: str, *at: str | int) -> Iterator[str]:
        for name in names_in(names):
            if (known := item_named(name)) in points:
                yield known
            else:
                _unknown(file, at, name, "item", points, _number_meant(name, exam))

    tolerances = {}
    printed = _printed_tolerances(exam) if given.tolerance else {}
    for key, tolerance in given.tolerance.items():
        for item in items(key, "tolerance", key):
            if not item.isdecimal() and item not in printed:
                file.report(("tolerance", key), Diagnostic("scheme.no_number", box=item))
            tolerances[item] = tolerance
    voided = {i for place, names in enumerate(given.void) for i in items(names, "void", place)}
    credited = frozenset(_concepts_named(file, given.full_credit, exam, points))
    marks: dict[str, dict[str, HandMark]] = defaultdict(dict)
    for who, given_marks in given.marks.items():
        for key, mark in given_marks.items():
            is_bonus = fold(key) == BONUS
            for item in [BONUS] if is_bonus else items(key, "marks", who, key):
                if mark.points > (most := exam.papers[0].points if is_bonus else points[item]):
                    fault = Diagnostic("scheme.too_many", item=item, most=trimmed(most))
                    file.report(("marks", who, key), fault)
                others = {digest: as_written(p) for digest, p in mark.other_tries.items()}
                marks[who][item] = HandMark(as_written(mark.points), mark.answer, others)
    readings = {
        who: {box: text for key, text in texts.items() for box in items(key, "readings", who, key)}
        for who, texts in given.readings.items()
    }
    excused = _check_people(file, given, exam)
    templates = path.parent / given.templates if given.templates else None
    if templates and not templates.is_dir():
        file.report(("templates",), Diagnostic("scheme.no_templates", folder=templates))
    file.raise_faults()

    share = front.follow_through if given.follow_through is None else given.follow_through
    expressions = front.expressions if given.expressions is None else given.expressions
    scheme = Scheme(
        policy=Policy(words, as_written(share), expressions),
        tolerances=tolerances,
        voided=frozenset(voided),
        marks=dict(marks),
        papers={who: code.upper() for who, code in given.papers.items()},
        place=Place(str(path)),
        templates=templates,
        full_credit=credited,
        excused=excused,
        readings=readings,
        widening=frozenset(
            number
            for box, own in printed.items()
            if own and tolerances.get(number := str(question_of(box)), 0) >= min(own)
        ),
    )
    return replace(scheme, notices=(*_narrowed(scheme, printed), *_mixed_voids(scheme, exam)))


def names_in(entry: str) -> list[str]:
    return _ID.findall(entry) or [entry]


def item_named(name: str) -> str:
    return fold(name).removeprefix("q")


def _check_people(file: YamlFile, given: _File, exam: Exam) -> frozenset[str]:
    """Reports unknown students and papers. Returns those who are excused."""
    students = dict.fromkeys(student.id for student in exam.roster)
    codes = dict.fromkeys(paper.id for paper in exam.papers)
    excused = {
        who: ("excused", place)
        for place, names in enumerate(given.excused)
        # An id may be a name, with a space in it.
        for who in ([names] if names in students or not students else _ID.findall(names))
    }
    named: list[tuple[str, Location]] = [
        *((who, ("marks", who)) for who in given.marks),
        *((who, ("papers", who)) for who in given.papers),
        *excused.items(),
    ]
    for who, at in named if students else ():
        if who not in students:
            _unknown(file, at, who, "student", students)
    for who in given.readings if students else ():
        if who not in students and who not in codes:
            _unknown(file, ("readings", who), who, "paper", codes)
    for who, code in given.papers.items():
        if code.upper() not in codes:
            _unknown(file, ("papers", who), code, "paper", codes)
    return frozenset(excused)


def _has_numbers(box: Box) -> bool:
    return isinstance(box, NumberBox) or (isinstance(box, TreeBox) and box.table.is_regression)


def _printed_tolerances(exam: Exam) -> dict[str, set[float]]:
    """For each box that holds numbers, those that it has on any paper."""
    printed: dict[str, set[float]] = {}
    papers = (*exam.papers, *exam.tries)
    for box in (box for paper in papers for box in paper.boxes if _has_numbers(box)):
        own = printed.setdefault(box.id, set())
        # A threshold's range is the gap between two rows, whatever its tolerance.
        is_threshold = isinstance(box, NumberBox) and box.between
        if isinstance(box, NumberBox | TreeBox) and box.tolerance and not is_threshold:
            own.add(box.tolerance)
    return printed


def _narrowed(scheme: Scheme, printed: dict[str, set[float]]) -> Iterator[Diagnostic]:
    narrowed = defaultdict(list)
    for box, own in printed.items():
        item = box if box in scheme.tolerances else str(question_of(box))
        wider = [tolerance for tolerance in own if tolerance > scheme.tolerances.get(item, inf)]
        if wider and item not in scheme.widening and not scheme.voids(box):
            ends = dict.fromkeys(in_full(end) for end in (min(wider), max(wider)))
            narrowed[item].append(f"{box} ({'–'.join(ends)})")
    for item, boxes in narrowed.items():
        given = f"{item}: {in_full(scheme.tolerances[item])}"
        yield Diagnostic("scheme.narrower", scheme.place, given=given, boxes=tuple(boxes))


def _mixed_voids(scheme: Scheme, exam: Exam) -> Iterator[Diagnostic]:
    for number in sorted(set(map(question_of, scheme.voided))):
        if len(ids := concepts_at(number, exam)) > 1:
            yield Diagnostic("scheme.mixed_void", scheme.place, number=number, ids=ids)


def concepts_at(number: int, exam: Exam) -> tuple[str, ...]:
    """The bank ids of the concept questions that have this number on some paper."""
    dealt = (paper.outline[number - 1] for paper in exam.papers)
    return tuple(sorted({question.use for question in dealt if question.brief}))


def _concepts(exam: Exam) -> list[str]:
    return sorted({q.use for paper in exam.papers for q in paper.outline if q.brief})


def _concepts_named(
    file: YamlFile, lists: Sequence[str], exam: Exam, items: Container[str]
) -> Iterator[str]:
    dealt = {fold(concept): concept for concept in _concepts(exam)} if lists else {}
    for place, names in enumerate(lists):
        for name in _ID.findall(names):
            if fold(name) in dealt:
                yield dealt[fold(name)]
                continue
            candidates = () if name in items else dealt.values()
            remedy = file.nearest(name, candidates, Diagnostic("scheme.write_bank_id"))
            _unknown(file, ("full_credit", place), name, "concept", dealt, remedy)


def _number_meant(name: str, exam: Exam) -> Diagnostic | None:
    """The remedy where the nearest name would be a wrong guess."""
    if fold(name) in map(fold, _concepts(exam)):
        return Diagnostic("scheme.write_full_credit", name=name)
    if len(re.findall(r"\d+", name)) > 1:
        return Diagnostic("scheme.write_each")
    numeral = fold(name).strip("第大题().").upper()
    sections = printed_numerals((paper.headings for paper in exam.papers), exam.front)
    if numbers := tuple(number for number, found in sections.items() if numeral in found):
        return Diagnostic(
            "scheme.write_number", numeral=numeral, numbers=numbers, count=len(numbers)
        )
    return None


def _unknown(
    file: YamlFile,
    at: Location,
    name: str,
    what: str,
    known: Collection[str],
    remedy: Diagnostic | None = None,
) -> None:
    too_many = Diagnostic("scheme.check_the_table") if len(known) > _MOST_LISTED else None
    remedy = remedy or file.nearest(name, known, too_many)
    file.report(at, Diagnostic(f"scheme.unknown_{what}", name=name, remedy=remedy))
