"""A finished tree, in the shape that it has in JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from exgen.core.once import hashed_once
from exgen.core.table import MISSING
from exgen.core.text.numbers import places_to_show
from exgen.core.unions import FirstThatFits

Op = Literal["<=", ">"]


@dataclass(frozen=True)
class Leaf:
    label: str | float
    """A class or, in regression, a number."""

    @property
    def text(self) -> str:
        if isinstance(self.label, str):
            return self.label
        return _plain(round(self.label, places_to_show(self.label)))


@dataclass(frozen=True)
class Branch:
    values: tuple[str, ...]
    node: Annotated["Leaf | Split | Cut", FirstThatFits]

    @property
    def caption(self) -> str:
        return values_caption(self.values)


@hashed_once
@dataclass(frozen=True)
class Split:
    attribute: str
    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Side:
    op: Op
    node: Annotated["Leaf | Split | Cut", FirstThatFits]


@hashed_once
@dataclass(frozen=True)
class Cut:
    attribute: str
    threshold: float
    branches: tuple[Side, ...]


Node = Leaf | Split | Cut
_FORKS = (Split, Cut)

Path = tuple[tuple[str, str], ...]
"""The (attribute, caption of the branch) pairs on the way from the root to a node."""


def values_caption(values: Sequence[str]) -> str:
    return values[0] if len(values) == 1 else "{" + ", ".join(values) + "}"


def side_caption(op: Op, threshold: float | Fraction) -> str:
    return f"{'≤' if op == '<=' else '>'} {_plain(float(threshold))}"


def arms(node: Node) -> list[tuple[str, Node]]:
    """Each branch's caption, and the node below it."""
    match node:
        case Split():
            return [(branch.caption, branch.node) for branch in node.branches]
        case Cut():
            return [(side_caption(side.op, node.threshold), side.node) for side in node.branches]
    return []


def title(node: Node) -> str:
    return node.text if isinstance(node, Leaf) else node.attribute


def leaves(node: Node, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Each leaf's path and label: the tree's rules."""
    if isinstance(node, Leaf):
        yield path, node.text
    for caption, below in arms(node):
        yield from leaves(below, (*path, (title(node), caption)))


def step(node: Split | Cut, value: str) -> Node | None:
    """The node that a value leads to, or None if no branch takes it."""
    if value == MISSING:
        return None
    if isinstance(node, Split):
        for branch in node.branches:
            if value in branch.values:
                return branch.node
        return None
    op = "<=" if _is_at_most(value, node.threshold) else ">"
    return next((side.node for side in node.branches if side.op == op), None)


def classify(node: Node, row: Mapping[str, str]) -> str | float | None:
    """The label that the tree gives a row, or None if it has no branch for it."""
    here: Node | None = node
    while isinstance(here, _FORKS):
        here = step(here, row[here.attribute])
    return here.label if here else None


def one_line(node: Node) -> str:
    """The tree as `Wind(Weak: Yes, Strong: No)`."""
    if isinstance(node, Leaf):
        return node.text
    branches = (f"{caption}: {one_line(below)}" for caption, below in arms(node))
    return f"{node.attribute}({', '.join(branches)})"


@lru_cache(maxsize=1 << 12)
def _is_at_most(value: str, threshold: float) -> bool:
    return Fraction(value) <= Fraction(repr(threshold))


@lru_cache(maxsize=1 << 12)
def _plain(number: float) -> str:
    return f"{Decimal(repr(number + 0.0)).normalize():f}"
