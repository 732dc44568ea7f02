"""What the class report's template is given."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple, get_args

from exgen.core.blocks import Paragraph
from exgen.core.exam import Exam, Paper
from exgen.core.results import QuestionResult, Results, State, StudentResult, question_of
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import fixed, trimmed, true_minus
from exgen.core.text.spans import Text
from exgen.documents.reports import statistics
from exgen.documents.reports.mark_tables import Waiting, waiting_answers
from exgen.documents.reports.wording import (
    UNDEFINED,
    Sections,
    box_order,
    misfit,
    percent,
    shared_title,
    shortened,
)

BASELINE = 150
_TALLEST = 128
_MARGIN = 4.0
_GAP = 0.5


@dataclass(frozen=True)
class Bar:
    left: float
    width: float


@dataclass(frozen=True)
class Column:
    count: int
    left: float
    middle: float
    width: float
    top: float
    height: float


@dataclass(frozen=True)
class Histogram:
    columns: tuple[Column, ...]
    edges: tuple[tuple[float, int], ...]
    """Each edge's place, and its percentage of full marks."""
    baseline: int = BASELINE


def share_bar(share: Fraction | None) -> Bar | None:
    """On a scale from 0 to 1."""
    return None if share is None else Bar(0, float(100 * share))


def signed_bar(value: float | None) -> Bar | None:
    """On a scale from −1 to 1."""
    return None if value is None else Bar(50 + 50 * min(value, 0), 50 * abs(value))


def histogram(counts: Sequence[int]) -> Histogram | None:
    if not any(counts):
        return None
    step = (100 - 2 * _MARGIN) / len(counts)
    edges = [(_MARGIN + n * step, 100 * n // len(counts)) for n in range(len(counts) + 1)]
    columns = []
    for count, (left, _) in zip(counts, edges, strict=False):
        height = _TALLEST * count / max(counts)
        columns.append(
            Column(count, left + _GAP, left + step / 2, step - 2 * _GAP, BASELINE - height, height)
        )
    return Histogram(tuple(columns), tuple(edges))


@dataclass(frozen=True)
class ConceptRow:
    id: str
    opening: Text
    """Its first paragraph on one of the papers."""
    numbers: str
    students: int
    facility: str
    bar: Bar | None


class _Asked(NamedTuple):
    box: str
    asks: str
    label: Text
    in_branch: bool


@dataclass(frozen=True)
class Noted:
    """What the reports need of one student's paper, so that it is not read again."""

    answers: Sequence[str] = ()
    """The right one for each box that waits."""
    issued: str | None = None
    """Its code, if it is a paper just as it was issued."""
    asked: Sequence[_Asked] = ()
    concepts: Sequence[tuple[int, str, Text]] = ()
    """The number, bank id and first paragraph of each whose mark is final."""


def noted(exam: Exam, student: StudentResult, paper: Paper | None) -> Noted:
    answers = waiting_answers(student, paper, exam.front.words)
    if paper is None:
        return Noted(answers)
    is_issued = exam.sat_by(None, paper.id) is paper and not paper.further_try
    is_tried = any((question.counted_try or 1) > 1 for question in student.questions)
    concepts = []
    for number in student.final_questions:
        if (question := paper.questions[number - 1]).concept:
            texts = (block.text for block in question.prompt if isinstance(block, Paragraph))
            concepts.append((number, question.use, next(texts, ())))
    asked = _asked_on(paper) if is_issued or is_tried else ()
    return Noted(answers, paper.id if is_issued else None, asked, concepts)


def _asked_on(paper: Paper) -> list[_Asked]:
    """A brief question's only box goes by the question's title."""
    return [
        _Asked(
            box.id,
            box.asks,
            (question.title,) if question.brief else box.label,
            bool(box.path and box.attribute not in box.path),
        )
        for question in paper.questions
        for box in question.boxes
    ]


class Gathered:
    """What was noted of the whole class."""

    def __init__(self, exam: Exam) -> None:
        self._words, self._unseen = exam.front.words, {paper.id: paper for paper in exam.papers}
        self.waiting: list[Waiting] = []
        self.openings: dict[str, Text] = {}
        self.concept_marks: dict[str, list[QuestionResult]] = defaultdict(list)
        self._labels: dict[str, _Labels] = defaultdict(_Labels)

    def add(self, student: StudentResult, notes: Noted) -> None:
        self.waiting += map(partial(Waiting, student), student.to_review, notes.answers)
        self._unseen.pop(notes.issued or "", None)
        self._note_labels(notes.asked)
        for number, use, opening in notes.concepts:
            self.openings.setdefault(use, opening)
            self.concept_marks[use].append(student.questions[number - 1])

    def labels(self) -> dict[str, Text]:
        """By box, what it asks on every paper, whether or not anyone sat it."""
        while self._unseen:
            self._note_labels(_asked_on(self._unseen.popitem()[1]))
        return {box: labels.shared(self._words) for box, labels in self._labels.items()}

    def _note_labels(self, boxes: Iterable[_Asked]) -> None:
        for asked in boxes:
            self._labels[asked.box].add(asked)


class _Labels:
    """Of one box on all papers. Its own label may name an attribute of one paper's table."""

    def __init__(self) -> None:
        self._asks: set[str] = set()
        self._label: Text | None = None
        self._varies, self._in_branch = False, True

    def add(self, box: _Asked) -> None:
        self._asks.add(f"report.asks.{box.asks}")
        self._varies |= self._label not in (None, box.label)
        self._in_branch &= box.in_branch
        self._label = box.label

    def shared(self, words: Catalogue) -> Text:
        if len(self._asks) == 1 and self._asks <= messages().keys():
            asks = words.plain(min(self._asks))
            return words.text("report.in_branch", asks=asks) if self._in_branch else (asks,)
        return words.text("report.asks.varies") if self._varies else self._label or ()


def _concept_rows(gathered: Gathered, words: Catalogue) -> tuple[ConceptRow, ...]:
    """The hardest first."""
    marks = gathered.concept_marks
    items = {use: statistics.pooled_item(marks[use]) for use in sorted(marks)}
    return tuple(
        ConceptRow(
            id=use,
            opening=gathered.openings[use],
            numbers=words.listed(map(str, sorted({mark.number for mark in marks[use]}))),
            students=item.students,
            facility=percent(item.facility),
            bar=share_bar(item.facility),
        )
        for use, item in sorted(items.items(), key=lambda pair: pair[1].facility or 0)
    )


Lines = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class BoxRow:
    id: str
    label: Text
    students: int
    facility: str
    bar: Bar | None


@dataclass(frozen=True)
class QuestionRow:
    number: int
    section: str
    title: str
    voided: bool
    mean: str
    facility: str
    facility_bar: Bar | None
    discrimination: str
    discrimination_bar: Bar | None
    boxes: tuple[BoxRow, ...]
    """Empty where no student's boxes were marked one by one."""


@dataclass(frozen=True)
class SlipRow:
    name: str
    meaning: str
    students: int
    bar: Bar | None


@dataclass(frozen=True)
class ClassView:
    marked: int
    """The students of whose papers anything is marked."""
    states: tuple[tuple[str, int], ...]
    """How many students are in each."""
    left_out: bool
    """Someone has no final mark."""
    figures: tuple[tuple[str, str], ...]
    """Each figure's name and value."""
    histogram: Histogram | None
    questions: tuple[QuestionRow, ...]
    concepts: tuple[ConceptRow, ...]
    slips: tuple[SlipRow, ...]
    waiting: Lines
    gaps: Lines
    set_aside: tuple[str, ...]
    moved: Lines
    lookalikes: Lines


def class_view(exam: Exam, results: Results, gathered: Gathered) -> ClassView:
    words = exam.front.words
    marked = [student for student in results.students if student.questions]
    states = Counter(student.state for student in results.students)
    names = {s.who: f"{s.who} {s.name}".strip() for s in results.students}
    items = statistics.question_items(marked)
    boxes, sections = _box_rows(gathered.labels(), marked, words), Sections(exam.papers, exam.front)
    return ClassView(
        marked=len(marked),
        states=tuple((words.plain(f"state.{s}"), states[s]) for s in get_args(State) if states[s]),
        left_out=states["marked"] < len(results.students),
        figures=_figures(marked, words),
        histogram=histogram(statistics.distribution(marked)),
        questions=tuple(
            _question_row(
                exam,
                marked,
                number,
                items.get(number, statistics.UNMARKED),
                sections.name(number),
                boxes,
            )
            for number in range(1, len(exam.papers[0].questions) + 1)
        ),
        concepts=_concept_rows(gathered, words),
        slips=tuple(
            SlipRow(
                words.slip_name(code),
                words.plain(f"slip.meaning.{code}") if f"slip.meaning.{code}" in messages() else "",
                count,
                share_bar(Fraction(count, len(marked))),
            )
            for code, count in statistics.slip_counts(marked)
        ),
        waiting=tuple(
            (names[w.student.who], w.box.id, shortened(w.box.given), w.box.feedback, w.answer)
            for w in gathered.waiting
        ),
        gaps=tuple(
            (names[student.who], words.listed(map(sections.beside, student.unmarked_questions)))
            for student in marked
            if student.unmarked_questions
        ),
        set_aside=(
            *results.set_aside,
            *(misfit(s).worded(words.language) for s in marked if s.fits),
        ),
        moved=tuple(
            (
                names.get(move.who, move.who),
                _score(move.before),
                _score(move.after),
                words.listed(map(sections.beside, move.questions)),
            )
            for move in results.moved
        ),
        lookalikes=tuple(
            (names.get(alike.who, alike.who), alike.other_paper, words.listed(alike.boxes))
            for alike in results.lookalikes
        ),
    )


def _figures(marked: Sequence[StudentResult], words: Catalogue) -> tuple[tuple[str, str], ...]:
    summary = statistics.summary(marked)
    if summary is None:
        return ()
    figures = {
        "full": _span(student.max for student in marked),
        "mean": fixed(summary.mean, 1),
        "median": fixed(summary.median, 1),
        "deviation": UNDEFINED if summary.deviation is None else fixed(summary.deviation, 1),
        "lowest": trimmed(summary.lowest),
        "highest": trimmed(summary.highest),
    }
    return tuple((words.plain(f"report.{key}"), value) for key, value in figures.items())


def _question_row(
    exam: Exam,
    marked: Sequence[StudentResult],
    number: int,
    item: statistics.Item,
    section: str,
    boxes: Sequence[BoxRow],
) -> QuestionRow:
    versions = dict.fromkeys(paper.outline[number - 1] for paper in exam.papers)
    maxima = [student.questions[number - 1].max for student in marked]
    own = tuple(box for box in boxes if question_of(box.id) == number)
    correlation = item.discrimination
    return QuestionRow(
        number=number,
        section=section,
        title=shared_title([version.heading for version in versions], exam.front.words),
        voided=bool(maxima) and not any(maxima),
        mean=UNDEFINED if item.mean is None else f"{fixed(item.mean, 1)} / {_span(maxima)}",
        facility=percent(item.facility),
        facility_bar=share_bar(item.facility),
        discrimination=UNDEFINED if correlation is None else true_minus(fixed(correlation, 2)),
        discrimination_bar=signed_bar(correlation),
        boxes=own if any(box.students for box in own) else (),
    )


def _box_rows(
    labels: dict[str, Text], marked: Sequence[StudentResult], words: Catalogue
) -> list[BoxRow]:
    items = statistics.box_items(marked)
    voided = {box.id for student in marked for box in student.boxes if box.voided}
    rows = []
    for box_id in sorted(labels, key=box_order):
        item = items.get(box_id, statistics.UNMARKED)
        label = labels[box_id]
        if box_id in voided and not item.students:
            label += words.text("key.about", about=words.plain("verdict.voided"))
        rows.append(
            BoxRow(box_id, label, item.students, percent(item.facility), share_bar(item.facility))
        )
    return rows


def _span(points: Iterable[float]) -> str:
    ordered = sorted(points)
    return "–".join(dict.fromkeys((trimmed(ordered[0]), trimmed(ordered[-1]))))


def _score(points: float | None) -> str:
    return UNDEFINED if points is None else trimmed(points)
