"""What one student handed in, from any kind of file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from exgen.core.diagnostics import Diagnostic, Fact, Place
from exgen.core.files.plain_text import fold
from exgen.core.text.catalogue import Catalogue

if TYPE_CHECKING:
    from exgen.core.exam import Paper

Origin = Place | Diagnostic
"""A row or a file or, where there is none, words such as "the online answers of 00123"."""

TOTAL, BONUS, SECTION = "total", "bonus", "§"

BLANK = "-"
"""As a teacher types it: the box was seen, and is empty."""

Doubt = Literal[
    "by_person", "unclear", "crossed_out", "ink_nearby", "missing_page", "doubled", "loose_sheet",
    "not_found", "no_greys",
]  # fmt: skip
"""Why a scanned box waits, whatever its reading would earn. Worded as `scan.doubt.<name>`."""


@dataclass(frozen=True)
class Tried:
    """One try at one question of homework."""

    question: int
    number: int
    """From 1."""
    paper: "Paper" = field(compare=False)
    answers: dict[str, str]
    memory: list[Any] = field(default_factory=list, compare=False, repr=False)
    """Of its latest marking."""


@dataclass(frozen=True)
class Submission:
    place: Origin
    student: str | None
    paper: str | None
    answers: dict[str, str]
    """By box, the texts that are not blank. A scan has every box, with "" for no text."""
    dates: frozenset[str]
    """The boxes whose cell is a date or a time; `answers` has its ISO text."""
    marks: dict[str, str]
    """By box or question, the teacher's mark as it was typed. Also by `TOTAL`, `BONUS`, and
    `SECTION` followed by the section's place on the paper."""
    name: str = field(default="", compare=False)
    """As typed beside the id."""
    in_table: bool = field(default=False, compare=False)
    """It is a row that a teacher typed, and not a student's own hand-in."""
    lacking: frozenset[str] = field(default=frozenset(), compare=False)
    """The boxes for which its table has no column."""
    mark_places: dict[str, Origin] = field(default_factory=dict, compare=False)
    """Of the marks on other sheets."""
    is_online: bool = field(default=False, compare=False)
    still_open: bool = False
    gives_way: bool = False
    """Its marks count only where no other submission has one."""
    unconfirmed: dict[str, Doubt | None] | None = None
    """Of a scan only: the boxes that no person has read."""
    tries: dict[int, tuple[Tried, ...]] = field(default_factory=dict)
    """Of homework only: by question, the tries of which the best counts."""

    def place_of_mark(self, item: str) -> Origin:
        return self.mark_places.get(item, self.place)


@dataclass(frozen=True)
class AnswerSource:
    submissions: tuple[Submission, ...]
    set_aside: tuple[Diagnostic, ...]


def told_of(place: Fact, why: Diagnostic) -> Diagnostic:
    if isinstance(place, Place):
        return why.at(place)
    return Diagnostic("diagnostic.placed", place=place, text=why)


def together(items: Sequence[Fact]) -> Fact:
    *others, last = items
    return Diagnostic("aside.both", first=tuple(others), last=last) if others else last


def worded(origin: Origin, words: Catalogue) -> str:
    return str(origin) if isinstance(origin, Place) else origin.worded(words.language)


def is_empty(submission: Submission) -> bool:
    return not (submission.answers or submission.marks)


def join_sheets(sheets: Sequence[Sequence[Submission]]) -> tuple[Submission, ...]:
    """One submission for a student's rows on different sheets, unless they contradict."""
    joined: list[Submission] = []
    for sheet in sheets:
        free: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, earlier in enumerate(joined):
            for key in _identities(earlier):
                free[key].append(index)
        here = Counter(key for row in sheet for key in _identities(row))
        taken: set[int] = set()
        for row in sheet:
            # A master paper's code is shared, so it says whose row this is only if it is unique.
            partners = [
                index
                for key in _identities(row)
                if key[0] == "student" or len(free[key]) == here[key] == 1
                for index in free[key]
                if index not in taken and _agree(joined[index], row)
            ]
            if partners:
                taken.add(partners[0])
                joined[partners[0]] = merged(joined[partners[0]], row)
            else:
                joined.append(row)
    return tuple(joined)


def _identities(submission: Submission) -> list[tuple[str, str]]:
    both = (("student", submission.student), ("paper", submission.paper))
    return [(kind, fold(text)) for kind, text in both if text]


def _agree(one: Submission, other: Submission) -> bool:
    def clash(a: str | None, b: str | None) -> bool:
        return bool(a and b and fold(a) != fold(b))

    if clash(one.student, other.student):
        return False
    if is_empty(one) or is_empty(other):
        return True
    return not clash(one.paper, other.paper) and all(
        theirs.get(key, text) == text
        for ours, theirs in ((one.answers, other.answers), (one.marks, other.marks))
        for key, text in ours.items()
    )


def merged(one: Submission, other: Submission) -> Submission:
    if not one.answers and (other.answers or (other.marks and not one.marks)):
        one, other = other, one
    return replace(
        one,
        student=one.student or other.student,
        name=one.name or other.name,
        paper=one.paper or other.paper,
        answers=one.answers | other.answers,
        dates=one.dates | other.dates,
        marks=one.marks | other.marks,
        lacking=one.lacking & other.lacking,
        mark_places=one.mark_places | {item: other.place_of_mark(item) for item in other.marks},
    )
