"""Pruning against a validation table, before or after the tree is grown, with the working."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from exgen.core.nodes import Path
from exgen.core.rules import Rules
from exgen.core.table import Rows, Table
from exgen.trees.growing import Decision, grow
from exgen.trees.prediction import Arrival, arrivals, onward, voted

OnEqual = Literal["prune", "keep"]
_Reaching = dict[int, Fraction]
"""The validation rows that come to a node, and the weight of each there."""


@dataclass(frozen=True)
class Score:
    predicted: tuple[str, ...]
    """For each validation row."""
    hits: Rows
    """The validation rows that the tree gets right."""
    ends: tuple[tuple[Arrival, ...], ...] = field(compare=False, repr=False)
    """Where each row comes to rest."""

    @property
    def total(self) -> int:
        return len(self.predicted)

    @property
    def accuracy(self) -> Fraction:
        return Fraction(len(self.hits), self.total)


@dataclass(frozen=True)
class Trial:
    """One step: the whole tree as it stands, against the same tree with one node changed."""

    node: Decision
    """As it is in the unpruned tree."""
    before: Score
    after: Score
    """With the node split, in pre-pruning; with the node as a leaf, in post-pruning."""
    pruned: bool
    """Whether the node is a leaf after this step."""


@dataclass(frozen=True)
class Pruning:
    method: Literal["pre", "post"]
    on_equal: OnEqual
    validation: Table
    unpruned: Decision
    tree: Decision
    steps: tuple[Trial, ...]
    score: Score
    """Of the final tree."""


def score(tree: Decision, validation: Table, prefer: Sequence[str] = ()) -> Score:
    """`prefer` settles a tied vote among the leaves that a missing value leads to."""
    count, rows = len(validation.rows), dict.fromkeys(validation.all_rows, Fraction(1))
    return _rescored(Score(("",) * count, (), ((),) * count), rows, tree, validation, prefer)


def cut_back(tree: Decision, at: Collection[Path]) -> Decision:
    """The tree with the inner nodes at these paths as leaves."""
    if tree.ending or tree.path in at:
        return _as_leaf(tree)
    return replace(tree, children=tuple(cut_back(child, at) for child in tree.children))


def top_down(tree: Decision) -> list[Decision]:
    """The inner nodes, level by level from the root, and from left to right in a level."""
    return sorted(tree.splits(), key=lambda node: len(node.path))


def bottom_up(tree: Decision) -> list[Decision]:
    """The inner nodes, the deepest level first, and from left to right in a level."""
    return sorted(tree.splits(), key=lambda node: -len(node.path))


def pre_prune(table: Table, rules: Rules, validation: Table) -> Pruning:
    """Grow from the top down, and make a split only if it raises the validation accuracy."""
    # A node's best split does not depend on any other node, so the full tree holds every trial.
    unpruned = grow(table, rules)
    tree, unsplit = _as_leaf(unpruned), {node.path for node in unpruned.splits()}
    before = score(tree, validation, rules.prefer)
    steps, reaching = [], _rows_reaching(unpruned, validation)
    for node in top_down(unpruned):
        if any(node.path[:depth] in unsplit for depth in range(len(node.path))):
            continue
        tried = replace(node, children=tuple(map(_as_leaf, node.children)))
        after = _rescored(before, reaching[node.path], tried, validation, rules.prefer)
        steps.append(Trial(node, before, after, pruned=after.accuracy <= before.accuracy))
        if not steps[-1].pruned:
            unsplit.remove(node.path)
            tree, before = _grafted(tree, tried), after
    return Pruning("pre", "prune", validation, unpruned, tree, tuple(steps), before)


def post_prune(
    table: Table, tree: Decision, validation: Table, on_equal: OnEqual, prefer: Sequence[str] = ()
) -> Pruning:
    """Try each inner node once, from the bottom up, as a leaf of its training rows' majority."""
    if table.is_regression:
        raise ValueError("accuracy is a measure for classes")
    pruned, before = tree, score(tree, validation, prefer)
    steps, reaching = [], _rows_reaching(tree, validation)
    for node in bottom_up(tree):
        tried = _as_leaf(node)
        after = _rescored(before, reaching[node.path], tried, validation, prefer)
        rise = after.accuracy - before.accuracy
        steps.append(Trial(node, before, after, rise > 0 or (rise == 0 and on_equal == "prune")))
        if steps[-1].pruned:
            pruned, before = _grafted(pruned, tried), after
    return Pruning("post", on_equal, validation, tree, pruned, tuple(steps), before)


def _as_leaf(node: Decision) -> Decision:
    return node if node.ending else replace(node, ending="pruned", children=())


def _grafted(tree: Decision, node: Decision) -> Decision:
    """The tree with this node in place of the one at its path."""
    if tree.path == node.path:
        return node
    way = node.path[: len(tree.path) + 1]
    children = (_grafted(child, node) if child.path == way else child for child in tree.children)
    return replace(tree, children=tuple(children))


def _rows_reaching(tree: Decision, validation: Table) -> defaultdict[Path, _Reaching]:
    """A change at a node can change the predictions of these rows alone."""
    reaching: defaultdict[Path, _Reaching] = defaultdict(dict)
    for row in validation.all_rows:
        record, waiting = validation.record(row), [(tree, Fraction(1))]
        while waiting:
            node, weight = waiting.pop()
            reaching[node.path][row] = weight
            waiting += onward(node, record, weight)
    return reaching


def _rescored(
    before: Score, rows: _Reaching, node: Decision, validation: Table, prefer: Sequence[str]
) -> Score:
    """With this node in place of the one at its path."""
    predicted, ends, depth = list(before.predicted), list(before.ends), len(node.path)
    for row, weight in rows.items():
        elsewhere = (end for end in ends[row] if end.node.path[:depth] != node.path)
        ends[row] = (*elsewhere, *arrivals(node, validation.record(row), weight))
        predicted[row] = str(voted(ends[row], prefer).label)
    truth = validation.cells(validation.target)
    hits = [row for row in validation.all_rows if predicted[row] == truth[row]]
    return Score(tuple(predicted), tuple(hits), tuple(ends))
