"""What formulas compute with, besides numbers, text, truth and tuples."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from exgen.core.errors import ExgenError
from exgen.core.exact import Exact
from exgen.core.nodes import Node, Path
from exgen.core.once import hashed_once
from exgen.core.rules import Rules
from exgen.core.table import Counts, Rows, Table, Weights

Value = Any
"""Formulas are typed only when they run."""

Number = int | Fraction | Exact | float
"""A float only where a value has no exact form."""

NUMBERS = (int, float, Exact, Fraction)
"""`isinstance` is slow to say that something is no Fraction, so that comes last."""


class UndefinedError(ExgenError):
    """A formula has no value for what was put in."""


@dataclass(eq=False, slots=True)
class RowSet:
    """Some rows of a table. Two that are picked by other tests differ, whatever rows they have.

    It is never changed, though not frozen, which would make it three times as slow to make.
    """

    table: Table
    rows: Rows
    tests: Path = ()
    weights: Weights | None = None
    _counts: Counts | None = field(default=None, init=False, repr=False)
    _hash: int | None = field(default=None, init=False, repr=False)

    @staticmethod
    def of(table: Table) -> "RowSet":
        return RowSet(table, table.all_rows)

    @property
    def counts(self) -> Counts:
        if (counts := self._counts) is None:
            counts = self._counts = self.table.counts(self.rows, self.weights)
        return counts

    @property
    def classes(self) -> tuple[str, ...]:
        return self.table.classes

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, RowSet)
            and (self.rows, self.tests, self.weights) == (other.rows, other.tests, other.weights)
            and (self.table is other.table or self.table == other.table)
        )

    def __hash__(self) -> int:
        if (known := self._hash) is None:
            known = self._hash = hash((self.table, self.rows))
        return known


class Tally(NamedTuple):
    """Rows of which only the class counts are known."""

    counts: Counts

    @property
    def classes(self) -> tuple[int, ...]:
        return tuple(range(len(self.counts)))


@hashed_once
@dataclass(frozen=True)
class Tree:
    root: Node
    table: Table = field(hash=False)
    """The training rows. A row with no branch takes the majority of those that came its way."""
    prefer: tuple[str, ...] = ()
    """The classes that win a tied vote."""
    unpruned: Node | None = None
    rules: Rules | None = None
    """Given if it was grown by them, so that whatever else they could grow is as right."""
    validation: Table | None = field(default=None, hash=False)
    """Given if a split was made only where it raised the accuracy on these rows."""
    by_prediction: bool = False
    """Whether any tree that predicts the same is as right."""


@dataclass(frozen=True)
class Choice:
    """The best of some options. Whatever is worked out from it goes on with the first."""

    winners: tuple[Value, ...]
    scores: Mapping[Value, Value] = field(compare=False)


class Lookup(tuple[tuple[Value, Value], ...]):
    """A mapping: a list of pairs, in which `[...]` finds a key and not a place."""

    __slots__ = ()


LISTS = (tuple, Lookup)


class Named(NamedTuple):
    """A function as a value, as in `best(D, gain)`."""

    function: str


class Call(NamedTuple):
    """A node of the graph."""

    function: str
    args: tuple[Value, ...]

    @property
    def is_about_rows(self) -> bool:
        """Any other call is a step of arithmetic, and no quantity of its own."""
        return not _OF_ROWS.isdisjoint(map(type, self.args))


_OF_ROWS = frozenset((RowSet, Tally, Tree))
