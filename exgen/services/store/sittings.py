"""What a hand-in holds, as values. Times are the server's, in epoch seconds."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from exgen.core.files.plain_text import identifier, tidy
from exgen.core.results import question_of

Phase = Literal["early", "open", "handed_in", "closed"]
Standing = Literal["not_started", "working", "handed_in", "collected", "absent", "left_out"]
Counts = Literal["best", "last"]

SIGNATURE = "student"
"""Among the answers to an unnamed paper: the id that its sitter typed."""


@dataclass(frozen=True)
class Answer:
    text: str
    stamp: int
    """When it was typed, in milliseconds. Of two saves, the one with the greater stamp stands."""
    mark: str | None = None
    """The teacher's, for this very text, until the migration has moved it to marking.yaml."""


@dataclass(frozen=True, kw_only=True)
class QuestionTry:
    """In homework. A first try is not noted until it is handed in."""

    question: int
    number: int
    paper: str
    fingerprint: str
    handed_in: float | None = None


def slot(box: str, number: int) -> str:
    """Where a box's answer in a try is kept: "1a" in the first, and "1a@2" in the second."""
    return f"{box}@{number}" if number > 1 else box


def try_in(name: str) -> tuple[int, int]:
    """Of a slot: the question, and the number of the try."""
    box, _, number = name.partition("@")
    return question_of(box), int(number or 1)


@dataclass(frozen=True, kw_only=True)
class Sitting:
    id: int
    link: str
    student: str | None
    paper: str
    fingerprint: str
    extra_minutes: int
    left_out: bool
    """The teacher has ruled that these answers do not count."""
    saved: float | None
    handed_in: float | None
    answers: Mapping[str, Answer]
    """By slot."""
    tries: tuple[QuestionTry, ...] = ()

    @property
    def who(self) -> str:
        return self.student or self.paper

    @property
    def written(self) -> dict[str, str]:
        """The boxes that are not blank."""
        texts = ((box, tidy(a.text)) for box, a in self.answers.items() if box != SIGNATURE)
        return {box: text for box, text in texts if text}

    def written_in(self, question: int, number: int) -> dict[str, str]:
        """By box."""
        own = (name for name in self.written if try_in(name) == (question, number))
        return {name.partition("@")[0]: tidy(self.answers[name].text) for name in own}

    def latest_try(self, question: int) -> int:
        return max((one.number for one in self.tries if one.question == question), default=1)

    def is_trying(self, question: int) -> bool:
        """Whether its latest try is yet to be handed in."""
        own = [one for one in self.tries if one.question == question]
        return not own or any(one.handed_in is None for one in own)

    def takes(self, name: str) -> bool:
        """Whether the slot is in a try that has begun, and is not handed in."""
        if name == SIGNATURE or not (self.tries or "@" in name):
            return True
        question, number = try_in(name)
        return number == self.latest_try(question) and self.is_trying(question)

    def with_tries(self, others: Iterable[QuestionTry]) -> Self:
        """No try is ever taken back, and none that was handed in is open again."""
        tries = {(one.question, one.number): one for one in self.tries}
        for one in others:
            if (own := tries.get((one.question, one.number))) is None or own.handed_in is None:
                tries[one.question, one.number] = one
        return replace(self, tries=tuple(tries[place] for place in sorted(tries)))

    @property
    def signature(self) -> str:
        return identifier(tidy(self.answers[SIGNATURE].text)) if SIGNATURE in self.answers else ""

    @property
    def receipt(self) -> str | None:
        """Any other answers, or any other time, would give another code."""
        if self.handed_in is None:
            return None
        texts = sorted((box, answer.text) for box, answer in self.answers.items())
        digest = hashlib.sha256(json.dumps([self.id, self.paper, self.handed_in, texts]).encode())
        return digest.digest()[:6].hex("-", 2).upper()

    def newer_of(self, answers: Mapping[str, Answer]) -> dict[str, Answer]:
        held = self.answers
        return {b: a for b, a in answers.items() if b not in held or a.stamp > held[b].stamp}

    def with_answers(self, answers: Mapping[str, Answer], now: float) -> Self:
        """A mark outlives a save only if the text is the same."""
        newer = self.newer_of(answers)
        for box in newer.keys() & self.answers.keys():
            if newer[box].text == self.answers[box].text:
                newer[box] = replace(newer[box], mark=self.answers[box].mark)
        return replace(self, answers={**self.answers, **newer}, saved=now) if newer else self

    def with_work_of(self, other: Self) -> Self:
        """From another copy of this sitting: whatever was typed later, and the marks for it."""
        if other.paper != self.paper:
            return self if self.answers else replace(other, id=self.id, link=self.link)
        answers = {**self.answers, **self.newer_of(other.answers)}
        for box, theirs in other.answers.items():
            if answers[box].mark is None and answers[box].text == theirs.text:
                answers[box] = replace(answers[box], mark=theirs.mark)
        saved = max(filter(None, (self.saved, other.saved)), default=None)
        return replace(self, answers=answers, saved=saved).with_tries(other.tries)


@dataclass(frozen=True)
class Schedule:
    opens: float | None
    """With none, the exam waits for the teacher to open it."""
    closes: float | None
    released: bool
    tries: int = 0
    """At each question of homework. With 0 it is an exam, which is handed in whole."""
    counts: Counts = "best"

    def deadline(self, extra_minutes: int) -> float | None:
        return None if self.closes is None else self.closes + 60 * extra_minutes

    def window(self, extra_minutes: int, now: float) -> Phase:
        """For a student who has not handed in."""
        deadline = self.deadline(extra_minutes)
        if self.released or (deadline is not None and now >= deadline):
            return "closed"
        return "early" if self.opens is None or now < self.opens else "open"

    def phase(self, sitting: Sitting, now: float) -> Phase:
        if sitting.handed_in is not None:
            return "handed_in"
        return self.window(sitting.extra_minutes, now)

    def allows_try(self, sitting: Sitting, question: int, number: int, now: float) -> bool:
        """Whether that further try may begin."""
        is_next = number == sitting.latest_try(question) + 1 and not sitting.is_trying(question)
        return is_next and number <= self.tries and self.phase(sitting, now) == "open"

    def is_over(self, sitting: Sitting, now: float) -> bool:
        return self.phase(sitting, now) in ("handed_in", "closed")

    def standing(self, sitting: Sitting, now: float) -> Standing:
        if sitting.left_out:
            return "left_out"
        if sitting.handed_in is not None:
            return "handed_in"
        has_begun = sitting.written or sitting.tries
        if self.is_over(sitting, now):
            return "collected" if has_begun else "absent"
        return "working" if has_begun else "not_started"


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """All that a hand-in holds at one moment."""

    format: Literal[2] = 2
    identity: str
    """Shared by a database and its backups, and by nothing else."""
    changed: float
    """When a link, a time or anything else but an answer or a mark was last changed."""
    secret: str
    """Of the teacher's link."""
    schedule: Schedule
    options: Mapping[str, str]
    sittings: tuple[Sitting, ...]

    def without_answers(self) -> Self:
        return replace(self, sittings=tuple(replace(s, answers={}) for s in self.sittings))

    def joined(self, other: Self) -> Self:
        """The links and times of the later of two copies, with the latest answers of both."""
        later, earlier = (other, self) if other.changed > self.changed else (self, other)
        sittings = {sitting.who: sitting for sitting in later.sittings}
        for theirs in earlier.sittings:
            if (ours := sittings.get(theirs.who)) is None:
                free = 1 + max((sitting.id for sitting in sittings.values()), default=0)
                sittings[theirs.who] = replace(theirs, id=free)
                continue
            # Otherwise a hand-in that only the earlier copy has was undone by the teacher.
            if ours.handed_in is None and other.changed == self.changed:
                ours = replace(ours, handed_in=theirs.handed_in)
            sittings[theirs.who] = ours.with_work_of(theirs)
        return replace(later, sittings=tuple(sittings.values()))
