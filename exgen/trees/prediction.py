"""What a grown tree says about a new row, whose values may be unseen or missing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from exgen.core.deferred import total
from exgen.core.once import once
from exgen.core.table import MISSING, Counts
from exgen.trees.growing import Decision

_WHOLE = Fraction(1)
_read = lru_cache(maxsize=1 << 12)(Fraction)


@dataclass(frozen=True)
class Arrival:
    """Where a row, or a share of it, comes to rest: a leaf, or a node with no branch for it."""

    node: Decision
    weight: Fraction
    counts: Counts
    """Of the node's training rows; on an empty branch, of its parent's."""

    @once
    def shares(self) -> Mapping[str, Fraction]:
        size = total(self.counts)
        return {c: _WHOLE * n / size for c, n in zip(self.node.classes, self.counts, strict=True)}

    @once
    def votes(self) -> Mapping[str, Fraction]:
        return {label: self.weight * share for label, share in self.shares.items()}

    @property
    def unseen(self) -> bool:
        return self.node.ending is None


@dataclass(frozen=True)
class Prediction:
    label: str | float
    """A class or, in regression, a number."""
    shares: Mapping[str, Fraction]
    """Each class's share of the vote. Empty in regression."""
    arrivals: tuple[Arrival, ...]
    """Several if a missing value has shared the row out."""


def predict(tree: Decision, row: Mapping[str, str], prefer: Sequence[str] = ()) -> Prediction:
    """An unseen value stops at its node; `MISSING` goes down every branch, by training weight.

    A tied vote of several leaves goes to the first class in `prefer`, or else by name.
    """
    return voted(tuple(arrivals(tree, row)), prefer)


def voted(ends: tuple[Arrival, ...], prefer: Sequence[str]) -> Prediction:
    """What a row's arrivals say together."""
    node = ends[0].node
    if node.mean is not None:
        return Prediction(float(sum(a.weight * (a.node.mean or 0) for a in ends)), {}, ends)
    if len(ends) == 1:
        return Prediction(node.label, ends[0].votes, ends)
    shares = {c: _WHOLE * total([a.votes[c] for a in ends]) for c in node.classes}
    in_order = [*(name for name in prefer if name in shares), *sorted(shares)]
    return Prediction(max(in_order, key=shares.__getitem__), shares, ends)


def routes(node: Decision, value: str) -> list[tuple[Decision, Fraction]]:
    """The children of a node that splits which a value leads to, and the share that each gets."""
    split = node.winners[0]
    branches = [(child, child.via) for child in node.children if child.via]
    if value == MISSING:
        return [(child, split.shares[via.value]) for child, via in branches if via.rows]
    if split.threshold is None:
        return [(child, _WHOLE) for child, via in branches if value in via.values]
    op = "<=" if _read(value) <= split.threshold else ">"
    return [(child, _WHOLE) for child, via in branches if via.op == op]


def onward(
    node: Decision, row: Mapping[str, str], weight: Fraction
) -> list[tuple[Decision, Fraction]]:
    """Where a row that has this weight at the node goes next, and with what weights."""
    found = [] if node.ending else routes(node, row[node.winners[0].attribute])
    return [(child, weight if share is _WHOLE else weight * share) for child, share in found]


def arrivals(
    node: Decision, row: Mapping[str, str], weight: Fraction = _WHOLE, above: Counts = ()
) -> Iterator[Arrival]:
    """Of a row that reaches the node with this weight. `above` are its parent's counts."""
    counts = node.counts if node.rows else above
    if not (children := onward(node, row, weight)):
        yield Arrival(node, weight, counts)
    for child, share in children:
        yield from arrivals(child, row, share, counts)
