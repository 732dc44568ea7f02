"""How a tree is grown. ID3, C4.5 and CART are settings of these rules."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from exgen.core.once import hashed_once

Criterion = Literal[
    "gain", "gain_ratio", "gini_index", "error_rate", "squared_error", "own_highest", "own_lowest"
]
"""The last two go by `Rules.measure`."""

Branching = Literal["multiway", "one-against-rest", "any-subset"]
GainFilter = Literal["none", "at-least-average", "above-average"]


@dataclass(frozen=True)
class Measure:
    """A teacher's own score of a split, with all that it takes to work it out."""

    formula: str
    """Over the rows `D` and the split `a`."""
    functions: tuple[tuple[str, str], ...] = ()
    """The signature and formula of each that is not the textbook's."""
    let: tuple[tuple[str, str], ...] = ()
    tables: tuple[str, ...] = ()
    """What those call the whole table."""


@hashed_once
@dataclass(frozen=True, kw_only=True)
class Rules:
    criterion: Criterion = "gain"
    measure: Measure | None = None
    root: str | None = None
    """The attribute that is split first, whatever its score."""
    branching: Branching = "multiway"
    """How a nominal attribute splits. A numeric one is always cut in two, at a midpoint."""
    gain_filter: GainFilter = "none"
    """Which attributes' gains let them compete on gain ratio. If none pass, all do."""
    unknown_is_branch: bool = True
    """Whether split information counts the rows of unknown value as a branch of their own."""
    empty_branch: Literal["majority", "left-out"] = "majority"

    zero_gain: Literal["go-on", "stop"] = "go-on"
    min_gain: float = 0
    """A node is a leaf if its best split improves on it by less than this."""
    min_error: float = 0
    """In regression, a node is a leaf if its own squared error is less than this."""
    max_depth: int | None = None
    min_leaf: int = 0
    """A split is allowed only if each of its branches that has rows has this many."""
    whole_minority: bool = False
    """Whether a node is a leaf when less than one whole row is outside its majority."""

    prefer: tuple[str, ...] = ()
    """Attributes and classes that win a tie, the first named first."""

    sparing: ClassVar[bool] = False

    def rank(self, name: str) -> int:
        return self.prefer.index(name) if name in self.prefer else len(self.prefer)


class SparingRules(Rules):
    """They grow the same tree from a large table, but keep less of the working.

    Weights are deferred fractions, and of a column's splits that tie by error rate, which may be
    thousands, only the first few are winners. So they serve `solve`, and never marking.
    """

    sparing = True
