"""What a grown tree says about a new row, whose values may be unseen or missing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exgen.core.table import MISSING, Counts
from exgen.trees.growing import Decision

_WHOLE = Fraction(1)


@dataclass(frozen=True)
class Arrival:
    """Where a row, or a share of it, comes to rest: a leaf, or a node with no branch for it."""

    node: Decision
    weight: Fraction
    shares: Mapping[str, Fraction]
    """The classes of the node's training rows; on an empty branch, of its parent's."""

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
    arrivals = tuple(_arrivals(tree, row, _WHOLE, tree.counts))
    if tree.mean is not None:
        return Prediction(float(sum(a.weight * (a.node.mean or 0) for a in arrivals)), {}, arrivals)
    shares = {c: sum((a.weight * a.shares[c] for a in arrivals), Fraction()) for c in tree.classes}
    if len(arrivals) == 1:
        return Prediction(arrivals[0].node.label, shares, arrivals)
    in_order = [*(name for name in prefer if name in shares), *sorted(shares)]
    return Prediction(max(in_order, key=shares.__getitem__), shares, arrivals)


def routes(node: Decision, value: str) -> list[tuple[Decision, Fraction]]:
    """The children of a node that splits which a value leads to, and the share that each gets."""
    split = node.winners[0]
    branches = [(child, child.via) for child in node.children if child.via]
    if value == MISSING:
        return [(child, Fraction(via.size) / split.known) for child, via in branches if via.rows]
    if split.threshold is None:
        return [(child, _WHOLE) for child, via in branches if value in via.values]
    op = "<=" if Fraction(value) <= split.threshold else ">"
    return [(child, _WHOLE) for child, via in branches if via.op == op]


def _arrivals(
    node: Decision, row: Mapping[str, str], weight: Fraction, counts: Counts
) -> Iterator[Arrival]:
    counts = node.counts if any(node.counts) else counts
    onward = [] if node.ending else routes(node, row[node.winners[0].attribute])
    if not onward:
        shares = {c: Fraction(n, sum(counts)) for c, n in zip(node.classes, counts, strict=True)}
        yield Arrival(node, weight, shares)
    for child, share in onward:
        yield from _arrivals(child, row, weight * share, counts)
