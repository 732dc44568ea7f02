"""Marks, each with its reason: the contents of results.json."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field, computed_field

from exgen.core.nodes import Node, Path
from exgen.core.once import once
from exgen.core.text.catalogue import Language

Status = Literal["correct", "follow_through", "partial", "wrong", "blank", "review"]

Absence = Literal["absent", "excused"]
State = Literal["marked", "waiting", "absent", "excused", "unmarked", "set_aside"]
"""`waiting` for a person to mark some of the paper; `unmarked` while nothing has come in."""

Which = Literal["first", "last", "best"]
"""The one that counts, of a student's attempts in an LMS."""

RESULTS = "results.json"


@dataclass(frozen=True)
class TreeFault:
    path: Path
    """The node of the student's tree; for a missing branch, the node that lacks it."""
    slip: str | None
    feedback: str


@dataclass(frozen=True, kw_only=True, slots=True)
class BoxResult:
    id: str
    given: str
    score: float
    max: float
    status: Status
    slip: str | None = None
    feedback: str = ""
    """In the exam's language. A tree's faults are told in `faults`."""
    value: float | None = None
    """A number, as it was read."""
    tree: Node | None = None
    """A tree, as it was read."""
    faults: tuple[TreeFault, ...] = ()
    by_hand: bool = False
    """The teacher gave this box its mark."""
    voided: bool = False
    """The box does not count: its score and its max are 0."""


@dataclass(frozen=True, kw_only=True, slots=True)
class QuestionResult:
    number: int
    score: float | None
    """None while neither answers nor a mark have been entered, and under a joint mark."""
    max: float
    by_hand: bool = False
    """The teacher gave the total, so it need not be the sum of the boxes."""
    counted_try: Annotated[int | None, Field(exclude_if=lambda number: number is None)] = None
    """In homework, from 1. A further try's question is on a paper of its own in the record."""


@dataclass(frozen=True, kw_only=True)
class JointMark:
    """One mark for several questions: what a section's mark, or the total, leaves for those that
    have none of their own. It is never shared out among them."""

    numbers: tuple[int, ...]
    score: float
    max: float


@dataclass(frozen=True, kw_only=True)
class StudentResult:
    student: str | None
    paper: str | None
    name: str = ""
    email: str | None = None
    group: str | None = None
    login: str | None = None
    score: float | None
    """The points so far. None without answers, or while a whole question has no mark."""
    max: float
    absent: bool = False
    """Nothing has come in, whether or not anyone has said why."""
    absence: Absence | None = None
    """What the teacher said of it."""
    still_open: bool = False
    """The student can still change their answers online."""
    origins: tuple[str, ...] = ()
    """Where the answers and marks came from."""
    questions: tuple[QuestionResult, ...] = ()
    boxes: tuple[BoxResult, ...] = ()
    joint: tuple[JointMark, ...] = ()
    bonus: float = 0
    """It is part of the score, which may then be above `max`."""
    fits: str | None = None
    """Another paper, which the typed answers fit far better. The score waits for the teacher."""

    @property
    def who(self) -> str:
        return self.student or self.paper or ""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def state(self) -> State:
        if self.absent:
            return self.absence or "unmarked"
        if self.score is None and not self.questions:
            return "set_aside"
        waits = self.score is None or self.still_open or self.fits or self.to_review
        return "waiting" if waits else "marked"

    @property
    def final_score(self) -> float | None:
        """The only score that may reach a gradebook or a statistic."""
        return self.score if self.state == "marked" else None

    @property
    def unmarked_questions(self) -> tuple[int, ...]:
        joint = {number for mark in self.joint for number in mark.numbers}
        return tuple(q.number for q in self.questions if q.score is None and q.number not in joint)

    @property
    def final_questions(self) -> dict[int, float]:
        """The score of each question that counts, and in which nothing waits."""
        waiting = {question_of(box.id) for box in self.to_review}
        return {
            question.number: question.score
            for question in self.questions
            if question.score is not None and question.max
            if not (self.still_open or self.fits)
            if question.number not in waiting
        }

    @once
    def to_review(self) -> tuple[BoxResult, ...]:
        """The boxes that still wait for a person."""
        settled = {question.number for question in self.questions if question.by_hand}
        settled.update(number for mark in self.joint for number in mark.numbers)
        return tuple(
            box
            for box in self.boxes
            if box.status == "review" and not box.voided and question_of(box.id) not in settled
        )


@dataclass(frozen=True)
class Moved:
    """A mark that differs from the results that were in the folder before."""

    who: str
    before: float | None
    after: float | None
    questions: tuple[int, ...]


@dataclass(frozen=True)
class Lookalike:
    """Wrong numbers that are right for another paper, far beyond chance. It changes no mark."""

    who: str
    other_paper: str
    boxes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Remembered:
    """A file or folder of answers that has been marked into a results folder."""

    path: str
    """From the results folder."""
    digest: str
    encoding: str | None = None
    dropped: bool = False
    """It does not count, though it lies in the exam's folder."""
    only: tuple[str, ...] | None = None
    """For an earlier version: the students whom the later ones lack, and for whom it counts."""


@dataclass(frozen=True)
class Decided:
    """The marking.yaml that a results folder was marked by."""

    folder: str
    """The exam's, from the results folder."""
    digest: str | None
    """None if there was no such file."""


@dataclass(frozen=True, kw_only=True)
class Results:
    format: Literal[2] = 2
    title: str
    language: Language
    exam: str | None = None
    """The exam's fingerprint, where it is known."""
    sources: tuple[Remembered, ...] | None = None
    """None where they are not known."""
    decided: Decided | None = None
    attempt: Which | None = None
    students: tuple[StudentResult, ...]
    set_aside: tuple[str, ...] = ()
    """One line for each row or file that was not marked: its place, and why."""
    moved: tuple[Moved, ...] = ()
    lookalikes: tuple[Lookalike, ...] = ()
    earlier_marks: dict[str, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    """By student, each other final score and its maximum. A gradebook may still hold any."""

    def marks_other_than(
        self, later: Iterable[StudentResult]
    ) -> dict[str, tuple[tuple[float, float], ...]]:
        """The `earlier_marks` of the results that follow these."""
        now = {student.who: (student.final_score, student.max) for student in later}
        marks = dict(self.earlier_marks)
        for s in self.students:
            if s.final_score is not None and s.max and (s.final_score, s.max) != now.get(s.who):
                marks[s.who] = tuple(sorted({*marks.get(s.who, ()), (s.final_score, s.max)}))
        return marks


@lru_cache(maxsize=1 << 12)
def question_of(box_id: str) -> int:
    return int(box_id.rstrip("abcdefghijklmnopqrstuvwxyz"))
