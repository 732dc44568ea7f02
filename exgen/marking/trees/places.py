"""Following a student's tree over the table, and telling a fault at a place in it."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Cut, Leaf, Node, Path, Split, side_caption
from exgen.core.results import TreeFault
from exgen.core.rules import Rules
from exgen.core.table import Rows, Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import as_written, trimmed
from exgen.marking.trees.trials import Trials
from exgen.marking.verdict import shown
from exgen.trees.growing import Decision, decide, descend
from exgen.trees.options import scored
from exgen.trees.splits import Candidate, Subset, cut_at, split_on

SPLIT_WEIGHT = 3
"""Choosing a split, or stopping on rows that could be split, weighs as much as three leaves."""

_TWO_DECIMALS, _THREE_DECIMALS = Fraction(1, 200), Fraction(1, 2000)
_MOST_TARGETS_SHOWN = 12


@dataclass(frozen=True)
class Place:
    here: Decision
    """What the algorithm does with the rows that arrive."""
    drawn_at: Path = ()
    """The node in the student's drawing, where one branch may stand for several."""
    tests: Path = ()
    """The way here, for feedback."""
    checks: Rows = ()
    """The validation rows that arrive."""


@dataclass(frozen=True)
class Arm:
    """One branch of a split, and what the student drew there, if anything."""

    place: Place
    node: Node | None


@dataclass(frozen=True)
class Walker:
    table: Table
    rules: Rules
    trials: Trials | None = None
    """If validation accuracy stops the tree."""

    def root(self) -> Place:
        checks = self.trials.validation.all_rows if self.trials else ()
        return Place(decide(self.table, self.rules, (), self.table.all_rows, None), checks=checks)

    def as_drawn(self, node: Split | Cut, here: Decision) -> Candidate:
        """The split that a node makes of these rows. Values with no branch make one more subset."""
        table, attribute = self.table, node.attribute
        if isinstance(node, Cut):
            split = cut_at(table, here.rows, attribute, as_written(node.threshold), here.weights)
        else:
            groups = [branch.values for branch in node.branches]
            present = {table.cells(attribute)[row] for row in here.rows}.difference(*groups)
            if rest := tuple(value for value in table.values(attribute) if value in present):
                groups.append(rest)
            split = split_on(table, here.rows, attribute, here.weights, groups)
        return scored(split, table, self.rules, here.weights)

    def by_value(self, node: Split, here: Decision) -> Candidate:
        """For rules with multiway splits, where the algorithm has usually made this one."""
        for split in here.candidates:
            if split.attribute == node.attribute and split.threshold is None:
                return split
        split = split_on(self.table, here.rows, node.attribute, here.weights)
        return scored(split, self.table, self.rules, here.weights)

    def arms(self, node: Split | Cut, split: Candidate, place: Place) -> list[Arm]:
        """Those that rows go down."""
        return [self._arm(node, split, subset, place) for subset in split.filled]

    def empty_arms(self, node: Split, split: Candidate, place: Place) -> list[Arm]:
        """Those drawn for no rows. One swept in with other values by an "else" says nothing."""
        filled = {value for subset in split.filled for value in subset.values}
        apart = {v for b in node.branches if filled.isdisjoint(b.values) for v in b.values}
        subsets = (subset for subset in split.subsets if apart.issuperset(subset.values))
        return [self._arm(node, split, subset, place) for subset in subsets]

    def _arm(self, node: Split | Cut, split: Candidate, subset: Subset, place: Place) -> Arm:
        if len(subset.values) > 1:  # a branch of several values does not use the attribute up
            split = replace(split, attribute="")
        below = descend(place.here, split, subset, self.table, self.rules)
        caption, drawn = branch_for(node, subset) or (subset.value, None)
        drawn_at = (*place.drawn_at, (node.attribute, caption))
        tests = (*place.tests, (node.attribute, subset.value))
        checks = self.trials.down(place.checks, node.attribute, subset) if self.trials else ()
        return Arm(Place(below, drawn_at, tests, checks), drawn)


def branch_for(node: Split | Cut, subset: Subset) -> tuple[str, Node] | None:
    """The caption of the branch that a subset goes down, and the node below it."""
    if isinstance(node, Cut):
        sides = (side for side in node.branches if side.op == subset.op)
        return next(((side_caption(s.op, node.threshold), s.node) for s in sides), None)
    branches = (branch for branch in node.branches if subset.values[0] in branch.values)
    return next(((branch.caption, branch.node) for branch in branches), None)


@dataclass
class Faults:
    table: Table
    words: Catalogue
    tolerance: float | None = None
    found: list[TreeFault] = field(default_factory=list)

    def add(self, at: Place, slip: str | None, key: str, **fields: str) -> None:
        words, here = self.words, at.here
        if here.mean is None:
            tally = words.tally(self.table.classes, here.counts)
            majority = words.listed(here.majority, "or")
        else:
            targets = [trimmed(target, 6) for target in here.targets]
            more = ["…"] if len(targets) > _MOST_TARGETS_SHOWN else []
            tally, majority = ", ".join(targets[:_MOST_TARGETS_SHOWN] + more), shown(here.mean)
        under = words.plain("tree.under", path=words.path(at.tests))
        place = under if at.tests else words.plain("tree.root")
        feedback = words.plain(f"tree.{key}", place=place, tally=tally, majority=majority, **fields)
        self.found.append(TreeFault(at.drawn_at, slip, feedback))

    def add_missing(self, parent: Place, arm: Arm) -> None:
        self.add(parent, "missing-branch", "missing", test=self.words.path(arm.place.tests[-1:]))

    def check_kind(self, leaf: Leaf, at: Place) -> bool:
        """Whether the leaf bears a class or, in regression, a number."""
        regression = self.table.is_regression
        if not isinstance(leaf.label, str) if regression else leaf.label in self.table.classes:
            return True
        key = "not_a_number" if regression else "not_a_class"
        self.add(at, "leaf-without-class", key, label=leaf.text)
        return False

    def check_label(self, leaf: Leaf, at: Place) -> bool:
        """Whether the leaf bears a commonest class of its rows, or their mean."""
        here = at.here
        if here.mean is None:
            if leaf.label in here.majority:
                return True
            key = "wrong_leaf" if here.rows else "wrong_empty_leaf"
            self.add(at, "minority-leaf", key, label=leaf.text)
        elif abs(as_written(float(leaf.label)) - here.mean) <= self._tolerance():
            return True
        else:
            self.add(at, None, "wrong_mean" if here.rows else "wrong_empty_mean", label=leaf.text)
        return False

    def _tolerance(self) -> Fraction:
        """Two decimals will do, unless the targets are too close together for that."""
        if self.tolerance is not None:
            return as_written(self.tolerance)
        targets = self.table.numbers(self.table.target).values()
        is_spread = max(targets) - min(targets) >= 20 * _TWO_DECIMALS
        return _TWO_DECIMALS if is_spread else _THREE_DECIMALS


def leaf_tolerance(box: TreeBox) -> Fraction:
    return _TWO_DECIMALS if box.tolerance is None else as_written(box.tolerance)


def split_name(split: Candidate, words: Catalogue, two_way: bool) -> str:
    """Such as "Wind", or for a split in two "Density ≤ 0.38" and "Outlook = Sunny"."""
    if split.threshold is None and not (two_way and split.filled):
        return split.attribute
    sides = split.filled if split.threshold is None else split.subsets
    shortest = min(sides, key=lambda subset: len(subset.values))
    return words.path([(split.attribute, shortest.value)])
