"""An exam as it was issued. Marking and printing need nothing else."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from exgen.core.blocks import Block
from exgen.core.boxes import Box, NumberBox
from exgen.core.graph.definitions import Graph
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.numbers import as_written
from exgen.core.text.spans import Text

PaperSize = Literal["a4", "letter"]
Layout = Literal["plain", "formal"]
Room = Literal["none", "some", "ample"]
"""The space that a sheet leaves for working."""


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    email: str | None = None
    group: str | None = None
    login: str | None = None
    """The username in an LMS."""
    canvas_id: str | None = field(default=None, compare=False)
    """Canvas's own number. Without SIS rights, its downloads have no other key in common."""


@dataclass(frozen=True)
class BoxGrid:
    """Boxes in rows and columns, whose headings stand in place of their labels on a sheet."""

    rows: tuple[Text, ...]
    columns: tuple[Text, ...]
    boxes: tuple[str, ...]
    """Row by row. They are among their part's, one after the other."""
    corner: Text = ()


@dataclass(frozen=True)
class Part:
    """One instruction on the sheet, with the boxes that answer it."""

    text: Text
    boxes: tuple[str, ...]
    room: int = 0
    """Blank lines to leave for working."""
    grids: tuple[BoxGrid, ...] = ()


@dataclass(frozen=True)
class Figures:
    """How hard a table is."""

    work: int
    """The non-zero impurities that a full hand solution needs."""
    lead: float | None = None
    """The winner's smallest margin over the runner-up, exact ties aside."""
    splits: int | None = None


@dataclass(frozen=True, kw_only=True)
class Question:
    use: str
    title: str
    points: float
    table: Table | None = None
    prompt: tuple[Block, ...]
    parts: tuple[Part, ...]
    boxes: tuple[Box, ...]
    solution: tuple[Block, ...]
    graph: Graph | None = None
    units: dict[str, str] | None = None
    """By column, as the sheet states them."""
    minutes: float = 0
    """An estimate of the time that it takes by hand."""
    figures: Figures | None = None
    difficulty: str | None = None
    """None for a teacher's own table."""
    trap: str | None = None
    brief: bool = False
    """It has one box, and takes only a few lines of a page."""
    not_with: tuple[str, ...] = ()
    """The bank ids of questions that a concept question gives away, or that give it away."""
    only_on_paper: tuple[str, ...] | None = None
    """Sentences of its text that invite fractions and percentages, which an LMS marks wrong."""
    topic: str | None = None
    """The chapter of the course, or a topic of the teacher's bank."""
    on_trust: bool | None = None
    """It was set under the rule that carried and partial credit need no sound working elsewhere."""
    section: str | None = None
    """The teacher's heading, for this question and those after it that have the same."""
    room: Room | None = None
    """In place of the exam's."""

    @property
    def concept(self) -> str | None:
        """A concept question's bank id. Several that an LMS drew for one place have none."""
        return self.use if self.brief and len(self.boxes) == 1 else None


class BoxOutline(NamedTuple):
    id: str
    points: float
    is_number: bool


class Outline(NamedTuple):
    """The little of a question that is at hand for a whole class, without reading its papers."""

    use: str
    title: str
    points: float
    brief: bool
    section: str | None
    boxes: tuple[BoxOutline, ...]

    @staticmethod
    def of(question: Question) -> "Outline":
        boxes = tuple(
            BoxOutline(box.id, box.points, isinstance(box, NumberBox)) for box in question.boxes
        )
        return Outline._make((*(getattr(question, name) for name in HEADING), boxes))

    @property
    def heading(self) -> Question:
        """The question without its contents."""
        known = {name: getattr(self, name) for name in HEADING}
        return Question(**known, prompt=(), parts=(), boxes=(), solution=())


HEADING = Outline._fields[:-1]
"""What an outline has just as its question has it."""


@dataclass(frozen=True)
class Try:
    who: str
    """A student's id, or the code of the unnamed paper that was their first try."""
    number: int
    """From 2."""


@dataclass(frozen=True, kw_only=True)
class Paper:
    id: str
    student: Student | None = None
    further_try: Try | None = None
    questions: Sequence[Question]
    """Those of an issued paper are read from the record as they are asked for."""

    @property
    def outline(self) -> Sequence[Outline]:
        return getattr(self.questions, "outline", None) or list(map(Outline.of, self.questions))

    @property
    def number_keys(self) -> dict[str, float]:
        """By box. Like the outline, they are at hand without reading the paper."""
        ids = (box.id for question in self.outline for box in question.boxes if box.is_number)
        keys = getattr(self.questions, "keys", None)
        if keys is None:
            keys = [box.answer for box in self.boxes if isinstance(box, NumberBox)]
        return dict(zip(ids, keys, strict=True))

    @property
    def headings(self) -> "Paper":
        """Enough to tell its sections."""
        return replace(self, questions=tuple(question.heading for question in self.outline))

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(box for question in self.questions for box in question.boxes)

    @property
    def points(self) -> float:
        return float(sum(as_written(question.points) for question in self.questions))

    @property
    def minutes(self) -> float:
        return math.fsum(question.minutes for question in self.questions)


@dataclass(frozen=True)
class Objective:
    """A course objective. A question that serves several shares its points equally among them."""

    id: str
    text: str
    questions: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Front:
    """What all papers of an exam share: the heading, the page, and the rules of marking."""

    title: str
    language: Language
    course: str = ""
    date: str = ""
    duration: str = ""
    instructions: str = ""
    paper_size: PaperSize = "a4"
    log_table: bool = False
    room: Room = "some"
    follow_through: float = 1
    """The share of a box that an answer earns by following from the student's earlier ones."""
    expressions: bool = True
    """Whether an expression may stand in place of a final number."""
    layout: Layout = "plain"
    school: str = ""
    term: str = ""
    details: tuple[tuple[str, str], ...] = ()
    """Further facts for a formal heading, each with its name."""
    version: str = "A"
    """The letter of named papers, and of the first of those that are lettered."""
    answer_sheet: bool = False
    fixed_boxes: bool = False
    """Whether an answer sheet has each box at the same place on every paper."""
    objectives: tuple[Objective, ...] = ()
    """They are kept apart from the papers, so that they can be added after the exam is sat."""
    book: str = "default"
    """Whose terms every document of the exam uses."""

    @property
    def words(self) -> Catalogue:
        return Catalogue(self.language, self.book)

    @property
    def is_archived(self) -> bool:
        """Whether the exam gets a blueprint and an analysis."""
        return self.layout == "formal" or bool(self.objectives)


@dataclass(frozen=True)
class Avoided:
    """What earlier exams have asked, which a resit must not ask again."""

    concepts: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()
    """Digests of their tables."""


@dataclass(frozen=True)
class Asked:
    """An entry of the exam file, with the bank's defaults filled in."""

    values: dict[str, Any]
    written: tuple[str, ...]
    """The keys that the teacher wrote."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What papers were drawn from, so that a late student's is drawn alike."""

    given_seed: str | None = None
    """As the teacher wrote it, before it was made hard to guess."""
    salt: str
    """Goes after the seed, to tell a resit or a class's masters from others of that seed."""
    avoided: Avoided
    conventions: dict[str, Any]
    entries: tuple[Asked, ...]
    initials: dict[str, str] = field(default_factory=dict)
    """By id, where that is only a number in the class: as they were when the paper was drawn."""


@dataclass(frozen=True, kw_only=True)
class Exam:
    format: Literal[2] = 2
    seed: str
    front: Front
    roster: tuple[Student, ...] = ()
    """Everyone who can be marked, whether on a named paper or on a copy of a master."""
    left: tuple[str, ...] = ()
    """The ids of those who have since left the class. Without answers, they are not absent."""
    joined: tuple[str, ...] = ()
    """The ids of those who joined online, and stay whether or not a roster lists them."""
    terms: Terms | None = field(default=None, compare=False, repr=False)
    papers: tuple[Paper, ...]
    """In the order in which they were issued."""
    tries: Annotated[tuple[Paper, ...], Field(exclude=True)] = ()
    """The papers of further tries. In the record they follow the others, and none is printed."""
    drawn: Annotated[tuple[Paper, ...], Field(exclude=True)] = ()
    """While marking: the papers put together for one student, by an LMS or from their tries."""

    def sat_by(self, student: str | None, code: str | None) -> Paper | None:
        """The paper behind a result."""
        return self._sat.get((student, None)) or self._sat.get((None, code))

    def paper_of(self, student: str) -> Paper | None:
        """The named paper that was issued to this id."""
        return self._owned.get(student)

    def try_of(self, who: str, number: int) -> Paper | None:
        return self._tried.get(Try(who, number))

    def as_tried(self, first: Paper, others: Mapping[int, Paper]) -> Paper:
        """A paper with, by number, the questions of further tries in place of its own."""
        key = first.id, tuple((number, paper.id) for number, paper in sorted(others.items()))
        if key not in self._as_tried:
            numbers = range(1, len(first.questions) + 1)
            questions = tuple(others.get(n, first).questions[n - 1] for n in numbers)
            self._as_tried[key] = replace(first, questions=questions)
        return self._as_tried[key]

    @cached_property
    def _as_tried(self) -> dict[object, Paper]:
        """The very same paper is told from another without reading it."""
        return {}

    @cached_property
    def _tried(self) -> dict[Try | None, Paper]:
        return {paper.further_try: paper for paper in self.tries}

    @cached_property
    def students(self) -> dict[str, Student]:
        """The roster, by id."""
        return {student.id: student for student in self.roster}

    @cached_property
    def enrolled(self) -> tuple[Student, ...]:
        left = set(self.left)
        return tuple(student for student in self.roster if student.id not in left)

    @property
    def pile(self) -> tuple[Paper, ...]:
        """The papers to hand out, in the roster's order."""
        named = (self._owned[student.id] for student in self.enrolled)
        return tuple(named) if self._owned else self.papers

    @cached_property
    def _owned(self) -> dict[str, Paper]:
        return {paper.student.id: paper for paper in self.papers if paper.student}

    @cached_property
    def _sat(self) -> dict[tuple[str | None, str | None], Paper]:
        return {
            **{(None, paper.id): paper for paper in (*self.papers, *self.tries)},
            **{(None, paper.id): paper for paper in self.drawn if paper.id},
            **{(paper.student.id, None): paper for paper in self.drawn if paper.student},
        }

    @property
    def is_named(self) -> bool:
        """Unnamed papers from before its first student joined online may lie among the others."""
        return bool(self._owned)

    @property
    def has_masters(self) -> bool:
        """Whether students share photocopies of a few papers."""
        return bool(self.roster) and not self.is_named

    @property
    def is_lettered(self) -> bool:
        """Whether the papers are A, B, ..., each for many students."""
        return not self.is_named and (bool(self.roster) or self.front.layout == "formal")

    @cached_property
    def box_ids(self) -> tuple[str, ...]:
        papers = (*self.papers, *self.tries)
        questions = (question for paper in papers for question in paper.outline)
        return tuple(dict.fromkeys(box.id for question in questions for box in question.boxes))
