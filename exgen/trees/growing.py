"""Growing a tree and keeping the working: a solution, a key and a mark are views of this trace."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache, partial
from operator import mul
from typing import Literal

from exgen.core import deferred
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exact import Exact
from exgen.core.nodes import Branch, Cut, Leaf, Node, Path, Side, Split
from exgen.core.rules import Rules
from exgen.core.table import Counts, Rows, Table, Weights
from exgen.core.text.numbers import as_written
from exgen.trees import estimates, measures
from exgen.trees.options import best_in
from exgen.trees.splits import Candidate, Subset, best
from exgen.trees.sweep import Sweep

Ending = Literal[
    "pure", "no_attributes", "rows_agree", "empty", "low_gain", "zero_gain", "max_depth",
    "min_leaf", "nearly_pure", "pruned", "low_error",
]  # fmt: skip

MOST_DEPTH = 150
"""Trees are walked by recursion, and this is well inside Python's limit."""


@dataclass(frozen=True)
class Decision:
    """What the algorithm sees at one node, and what it does there."""

    path: Path
    rows: Rows
    counts: Counts
    majority: tuple[str, ...]
    """The commonest classes, the one taken first; on an empty branch, the parent's."""
    ending: Ending | None = None
    """Why the node is a leaf, or None if it splits."""
    candidates: tuple[Candidate, ...] = ()
    """Each attribute's best split, in column order."""
    winners: tuple[Candidate, ...] = ()
    """Every split that is exactly as good as the best. The first is the one taken."""
    children: tuple["Decision", ...] = ()
    weights: Weights = field(default_factory=dict)
    mean: Fraction | None = None
    """In regression, in place of counts and majority."""
    via: Subset | None = None
    """The branch that leads here."""
    classes: tuple[str, ...] = ()
    """What `counts` counts."""
    targets: tuple[Fraction, ...] = ()
    """In regression, those of the rows."""

    @property
    def label(self) -> str | float:
        """What the node predicts, as a leaf."""
        return self.majority[0] if self.mean is None else float(self.mean)

    def walk(self) -> Iterator["Decision"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children[::-1]

    def splits(self) -> list["Decision"]:
        return [decision for decision in self.walk() if decision.ending is None]

    def tree(self) -> Node:
        if self.ending:
            return Leaf(self.label)
        taken = self.winners[0]
        below = [(child.via, child.tree()) for child in self.children if child.via]
        if taken.threshold is None:
            return Split(taken.attribute, tuple(Branch(via.values, node) for via, node in below))
        sides = tuple(Side(via.op, node) for via, node in below if via.op)
        return Cut(taken.attribute, float(taken.threshold), sides)


def grow(table: Table, rules: Rules, prefer: Mapping[Path, str] | None = None) -> Decision:
    """The whole tree. A tie goes to the attribute that `prefer` names for that node, if any."""
    return grow_from(decide(table, rules, (), table.all_rows, None), table, rules, prefer)


@lru_cache(maxsize=4)
def grown(table: Table, rules: Rules) -> Decision:
    """As `grow`, but the tree that was grown to vet a table serves its question too."""
    return grow_from(root_decision(table, rules), table, rules)


@lru_cache(maxsize=4)
def root_decision(table: Table, rules: Rules) -> Decision:
    return decide(table, rules, (), table.all_rows, None)


def grow_from(
    node: Decision, table: Table, rules: Rules, prefer: Mapping[Path, str] | None = None
) -> Decision:
    """The node, with all that grows below it."""
    if node.ending:
        return node
    if len(node.path) >= MOST_DEPTH:
        remedy = Diagnostic("growing.stop_at_no_gain") if rules.criterion == "error_rate" else None
        raise ExgenError(Diagnostic("growing.too_deep", most=MOST_DEPTH, remedy=remedy))
    preferred = prefer.get(node.path) if prefer else None
    winners = sorted(node.winners, key=lambda candidate: candidate.attribute != preferred)
    subsets = winners[0].filled if rules.empty_branch == "left-out" else winners[0].subsets
    below = (descend(node, winners[0], subset, table, rules) for subset in subsets)
    children = tuple(grow_from(child, table, rules, prefer) for child in below)
    return replace(node, winners=tuple(winners), children=children)


def descend(node: Decision, split: Candidate, via: Subset, table: Table, rules: Rules) -> Decision:
    """The node at the end of one branch of a split, which need not be the best split."""
    rows = via.rows
    weights = {row: node.weights[row] for row in rows if row in node.weights}
    if split.unknown_rows and rows:
        # A row of unknown value goes down every branch, in proportion to the known rows.
        share, times = split.shares[via.value], deferred.product if rules.sparing else mul
        before = {row: node.weights.get(row, 1) for row in split.unknown_rows}
        # Rows of one weight get one product, so that their ties are plain to see.
        after = {weight: times(weight, share) for weight in set(before.values())}
        weights |= {row: after[weight] for row, weight in before.items()}
        rows = tuple(sorted((*rows, *split.unknown_rows)))
    path = (*node.path, (split.attribute, via.value))
    return decide(table, rules, path, rows, node, weights, via)


def decide(
    table: Table,
    rules: Rules,
    path: Path,
    rows: Rows,
    parent: Decision | None,
    weights: Weights | None = None,
    via: Subset | None = None,
) -> Decision:
    """One step of the algorithm, at the node that `rows` reach by `path`. It grows no children."""
    counts = table.counts(rows, weights)
    if parent and not rows:
        empty = Decision(path, rows, counts, parent.majority, "empty", classes=table.classes)
        return replace(empty, mean=parent.mean, via=via)
    commonest = (c for c, n in zip(table.classes, counts, strict=True) if n == max(counts))
    majority = tuple(sorted(commonest, key=lambda label: (rules.rank(label), label)))
    targets = [table.numbers(table.target)[row] for row in rows] if table.is_regression else []
    mean = measures.mean(targets) if targets else None
    node = partial(
        Decision,
        path,
        rows,
        counts,
        majority,
        weights=weights or {},
        mean=mean,
        via=via,
        classes=table.classes,
        targets=tuple(targets),
    )

    if not measures.is_mixed(counts) and len(set(targets)) < 2:
        return node(ending="pure")
    if rules.whole_minority and sum(counts) - max(counts) < 1:
        return node(ending="nearly_pure")
    if rules.max_depth is not None and len(path) >= rules.max_depth:
        return node(ending="max_depth")
    if (
        rules.min_error
        and targets
        and measures.squared_error(targets) < as_written(rules.min_error)
    ):
        return node(ending="low_error")
    available = attributes_left(table, rules, path)
    if not available:
        return node(ending="no_attributes")
    sweep = Sweep(table, rules, rows, weights)
    options = [found for attribute in available if (found := best_in(sweep, attribute))]
    if not any(option.divides for found in options for option in found):
        unlimited = replace(rules, min_leaf=0)
        blocked = rules.min_leaf and decide(table, unlimited, path, rows, parent, weights).winners
        return node(ending="min_leaf" if blocked else "rows_agree")

    candidates = tuple([best(found, rules.criterion)[0] for found in options])
    admitted = {candidate.attribute for candidate in passing_filter(candidates, rules)}
    running = [option for found in options for option in found if option.attribute in admitted]
    winners = sorted(best(running, rules.criterion), key=lambda c: rules.rank(c.attribute))
    ending = None if rules.root and not path else _too_little(winners[0], rules)
    return node(ending=ending, candidates=candidates, winners=tuple(winners))


def changes_nothing(node: Decision, table: Table, rules: Rules) -> bool:
    """Whether a student may stop here. By error rate, splits that change no prediction are very
    common, and books leave them out."""
    if rules.criterion != "error_rate" or (rules.root and not node.path):
        return False
    return all(node.label in below.majority for below in grow_from(node, table, rules).walk())


def attributes_left(table: Table, rules: Rules, path: Path) -> list[str]:
    """Only a multiway split uses an attribute up."""
    if rules.root and not path:
        return [rules.root]
    used = set(dict(path)) - set(table.numeric) if rules.branching == "multiway" else ()
    return [attribute for attribute in table.attributes if attribute not in used]


def average_gain(candidates: Sequence[Candidate]) -> Exact:
    gains = [candidate.score("gain") for candidate in candidates]
    if len(estimated := [g for g in gains if isinstance(g, estimates.Estimate)]) == len(gains):
        return estimates.mean(estimated)
    return Exact.total(gains) * Fraction(1, len(gains))


def passing_filter(candidates: Sequence[Candidate], rules: Rules) -> Sequence[Candidate]:
    """The candidates whose gain is high enough for their gain ratio to count."""
    if rules.gain_filter == "none":
        return candidates
    average = average_gain(candidates)
    if rules.gain_filter == "above-average":
        return [c for c in candidates if c.score("gain") > average] or candidates
    return [candidate for candidate in candidates if candidate.score("gain") >= average]


def _too_little(winner: Candidate, rules: Rules) -> Ending | None:
    if not rules.min_gain and rules.zero_gain == "go-on":
        return None
    improvement = winner.improvement(rules.criterion)
    if improvement < Exact.of(Fraction(str(rules.min_gain))):
        return "low_gain"
    return "zero_gain" if not improvement and rules.zero_gain == "stop" else None
