"""What the marker of one box decides, and what it is given to decide with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from exgen.core.boxes import Box, NumberBox
from exgen.core.exam import Question
from exgen.core.graph.arithmetic import PLAINLY
from exgen.core.graph.definitions import Graph
from exgen.core.graph.walk import NO_GRAPH, Library, Walk
from exgen.core.nodes import Node
from exgen.core.once import once
from exgen.core.results import Status, TreeFault
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import PLACES, as_written, fixed, trimmed, true_minus
from exgen.trees.quantities import library_with

if TYPE_CHECKING:
    from exgen.marking.follow import Followed, Pointers

Value = Fraction | tuple[str, ...] | frozenset[int] | Node
"""A number, the options chosen, row numbers, or a tree."""
Testimony = Literal["right", "fits", "wrong"]
"""Of a number in which a slip would show: it is right, fits the slip, or is wrong otherwise."""

_NEAR_MISS = Fraction(3, 100)


@dataclass(frozen=True)
class Policy:
    words: Catalogue
    follow_through: Fraction = Fraction(1)
    expressions: bool = True


@dataclass(frozen=True)
class TreeWork:
    """What a grown tree that is not quite right shows of the student's working."""

    right: int
    """The splits that were chosen rightly over a worse one."""
    wrong: int
    at_the_root: Fraction
    """The share of the points that a right root earns by itself."""


@dataclass(frozen=True)
class Verdict:
    status: Status
    credit: Fraction = Fraction(0)
    """The share of the box's points."""
    slip: str | None = None
    remarks: tuple[str, ...] = ()
    faults: tuple[TreeFault, ...] = ()
    tree: TreeWork | None = None

    @property
    def can_carry(self) -> bool:
        """Whether later boxes may build on this one: it is right, carried, or a known slip."""
        return self.status in ("correct", "follow_through") or self.slip is not None


CORRECT = Verdict("correct", Fraction(1))


@dataclass
class Attempt:
    """One student's work on one question, as far as it has been marked."""

    boxes: Mapping[str, Box]
    values: dict[str, Value]
    """What could be read, by box; and for a blank choice, the wrong one that the numbers imply."""
    words: Catalogue
    follow_through: Fraction
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    witnesses: dict[str, dict[str, Testimony]] = field(default_factory=dict)
    """By box, then by slip. Worked out when first needed, as the next three are."""
    functions: dict[str, str] = field(default_factory=dict)
    followed: dict[str, tuple["Followed", ...]] = field(default_factory=dict)
    pointers: dict[frozenset[str], "Pointers"] = field(default_factory=dict)
    question: Question | None = None

    @once
    def graph(self) -> Graph:
        """Right answers need none, so it may never be read from the record."""
        return (self.question and self.question.graph) or NO_GRAPH

    @once
    def library(self) -> Library:
        return library_with(self.graph.functions)

    @once
    def key(self) -> Walk:
        return Walk(self.library, self.graph, PLAINLY)

    @once
    def unaided(self) -> Walk:
        """Like `key`, but on the student's own trees and cuts too, and so held to some steps."""
        return Walk(self.library, self.graph, PLAINLY)

    @once
    def places(self) -> dict[str, int]:
        return {box: place for place, box in enumerate(self.boxes)}

    @once
    def carried(self) -> dict[str, Value]:
        """What later boxes are taken to be worked from. A list of rows must first earn that."""
        return {box: v for box, v in self.values.items() if not isinstance(v, frozenset)}

    @once
    def other_ways(self) -> list[dict[str, str]]:
        """For each sound way besides the usual one, the functions that it defines otherwise."""
        ways: dict[str, dict[str, str]] = {}
        for function in self.graph.functions:
            for way in function.ways:
                ways.setdefault(way.name, {})[function.name] = way.formula
        return list(ways.values())


def is_near(value: Fraction, target: Fraction, box: NumberBox) -> bool:
    """In whole numbers, which is several times quicker than subtracting fractions."""
    a, b = value.as_integer_ratio()
    c, d = target.as_integer_ratio()
    allowed, scale = as_written(box.tolerance).as_integer_ratio()
    return abs(a * d - c * b) * scale <= allowed * b * d


def is_near_miss(value: Fraction, box: NumberBox) -> bool:
    """Whether a wrong digit or rough rounding explains the value as well as any slip does."""
    return abs(value - box.key) <= _NEAR_MISS


def shown(value: Fraction, places: int = PLACES) -> str:
    """A number in feedback: whole numbers bare, others with their decimals."""
    return true_minus(trimmed(value) if value == int(value) else fixed(value, places))
