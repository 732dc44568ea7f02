"""A question's graph as it is recorded: its functions, and what they are called on."""

from dataclasses import dataclass, field
from typing import Literal

from exgen.core.nodes import Node
from exgen.core.once import once
from exgen.core.rules import Rules
from exgen.core.table import Table

Written = Literal["count", "tally", "share", "rate", "percent", "cut", "grouping", "decision"]
"""How a value may be written, where that is not just as a number or an option.

A `tally` is one of some counts that add up to the rows. A `share` may be written "5 out of 8",
and a `rate` as a bare percentage too. A `percent` is one already, with or without its sign.
A `decision` is to prune or to keep.
"""

Effort = Literal["none", "picking", "working"]
"""What it shows of a student that they got a quantity right without writing it down.

`picking` takes the table only to see which of their own numbers go in.
"""


@dataclass(frozen=True)
class Variant:
    """Another formula for a function, over the same parameters."""

    name: str
    formula: str


@dataclass(frozen=True)
class Function:
    signature: str
    """Such as `gain(D, a)`."""
    formula: str
    cases: tuple[Variant, ...] = ()
    """Where the formula of one holds, the call is one of the function that it names."""
    ways: tuple[Variant, ...] = ()
    """Sound too, but they part from `formula` once a student has slipped."""
    habits: tuple[Variant, ...] = ()
    """Sound too, and they differ only in what gets rounded."""
    slips: tuple[Variant, ...] = ()
    shows: tuple[str, ...] | None = None
    """Which slips in the functions beneath it are worth naming here; by default, all."""
    effort: Effort | None = None
    """By default `working` if it is about rows or a tree, and else `none`."""
    of_counts: bool = False
    """It depends only on class counts, and may be called on bare counts."""
    least_is_best: bool = False
    rounded_alike: bool = False
    """By hand, all its steps of one sort are rounded, or none is."""
    written: Written | None = None
    unit: str | None = None
    """A formula for the column whose unit the value has."""
    among: str | None = None
    """A formula for the list that its value is picked from."""
    hint: str | None = None
    """The catalogue's `tutor.idea.<hint>`; by default, the function's name."""

    def __hash__(self) -> int:
        return hash(self.formula)

    @once
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @once
    def is_a_step(self) -> bool:
        """Nobody would write it down by itself."""
        return self.effort == "none" and not self.written


@dataclass(frozen=True)
class Graph:
    functions: tuple[Function, ...] = ()
    tables: dict[str, Table] = field(default_factory=dict)
    trees: dict[str, Node] = field(default_factory=dict)
    rules: dict[str, Rules] = field(default_factory=dict)
    let: dict[str, str] = field(default_factory=dict)
    """Names for formulas."""

    def __hash__(self) -> int:
        return hash((*self.tables.values(), *self.let.items()))
