"""ID3, keeping its working: a worked solution, a key and a mark are all views of this trace."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from exgen.trees.exact import Exact
from exgen.trees.measures import Counts, is_mixed
from exgen.trees.nodes import Branch, Leaf, Node, Path, Split
from exgen.trees.splits import Candidate, best, split_on
from exgen.trees.table import Rows, Table

Ending = Literal["pure", "no_attributes", "rows_agree", "empty", "low_gain"]


@dataclass(frozen=True)
class Rules:
    """The conventions on which textbooks differ."""

    min_gain: float = 0
    """A node whose best gain is below this becomes a leaf. At 0, even a gain of 0 splits."""


@dataclass(frozen=True)
class Decision:
    """What the algorithm sees at one node, and what it does there."""

    path: Path
    rows: Rows
    counts: Counts
    majority: tuple[str, ...]
    """The commonest classes, in sorted order; on an empty branch, the parent's."""
    ending: Ending | None = None
    """Why the node is a leaf, or None if it splits."""
    candidates: tuple[Candidate, ...] = ()
    winners: tuple[Candidate, ...] = ()
    """The candidates of the highest gain. The first is the one taken."""
    children: tuple["Decision", ...] = ()

    def walk(self) -> Iterator["Decision"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def splits(self) -> list["Decision"]:
        return [decision for decision in self.walk() if decision.ending is None]

    def tree(self) -> Node:
        if self.ending:
            return Leaf(self.majority[0])
        branches = (Branch((child.path[-1][1],), child.tree()) for child in self.children)
        return Split(self.winners[0].attribute, tuple(branches))


def decide(table: Table, rules: Rules, path: Path, rows: Rows, parent: Decision | None) -> Decision:
    """One step of ID3, at the node that `rows` reach by `path`. It grows no children."""
    counts = table.counts(rows)
    if parent and not rows:
        return Decision(path, rows, counts, parent.majority, "empty")
    most = max(counts)
    majority = tuple(sorted(c for c, n in zip(table.classes, counts, strict=True) if n == most))
    if not is_mixed(counts):
        return Decision(path, rows, counts, majority, "pure")
    used = {attribute for attribute, _ in path}
    candidates = tuple(split_on(table, rows, a) for a in table.attributes if a not in used)
    if not candidates:
        return Decision(path, rows, counts, majority, "no_attributes")
    if not any(candidate.divides for candidate in candidates):
        return Decision(path, rows, counts, majority, "rows_agree")
    winners = best(candidates, "gain")
    too_low = winners[0].score("gain") < Exact.of(Fraction(str(rules.min_gain)))
    ending: Ending | None = "low_gain" if too_low else None
    return Decision(path, rows, counts, majority, ending, candidates, winners)


def grow(table: Table, rules: Rules, prefer: Mapping[Path, str] | None = None) -> Decision:
    """The whole tree. A tie goes to the first column, unless `prefer` names another there."""
    return grow_from(decide(table, rules, (), table.all_rows, None), table, rules, prefer)


def grow_from(
    node: Decision, table: Table, rules: Rules, prefer: Mapping[Path, str] | None = None
) -> Decision:
    """The node, with all that grows below it."""
    if node.ending:
        return node
    preferred = prefer.get(node.path) if prefer else None
    winners = sorted(node.winners, key=lambda candidate: candidate.attribute != preferred)
    below = (
        decide(table, rules, (*node.path, (winners[0].attribute, subset.value)), subset.rows, node)
        for subset in winners[0].subsets
    )
    children = tuple(grow_from(child, table, rules, prefer) for child in below)
    return replace(node, winners=tuple(winners), children=children)
