"""Marking a tree that is grown by rules. Each node is judged on the rows that really reach it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from exgen.grading.tree_choices import Choice, winners_named
from exgen.grading.tree_habits import find_habit
from exgen.grading.tree_places import SPLIT_WEIGHT, Arm, Faults, Place, Walker
from exgen.grading.verdict import CORRECT, Attempt, Verdict
from exgen.model.boxes import TreeBox
from exgen.model.results import TreeFault
from exgen.trees.growing import Decision, attributes_left, grow_from
from exgen.trees.nodes import Cut, Leaf, Node, Path, Split, classify
from exgen.trees.rules import Rules
from exgen.trees.splits import Candidate, cut_at

_NEEDLESS_SPLIT = Fraction(1, 2)
"""For a leaf that was split on, without changing what it predicts."""
_WRONG_FORM = Fraction(1, 2)
"""For the best attribute, split into the wrong kind of branches."""
_LIMITS = ("max_depth", "min_leaf", "low_gain")
"""Endings that the question sets: to heed them is what it asks."""


def mark_grown(box: TreeBox, rules: Rules, tree: Node, attempt: Attempt) -> Verdict:
    table, words = box.table, attempt.words
    marker = _Marker(box, Walker(table, rules), attempt, Faults(table, words))
    credit = marker.judge(tree, marker.walker.root())
    faults = tuple(dict.fromkeys(marker.named_faults()))
    if not faults:
        return CORRECT
    if len(marker.carried) == len(faults):
        return Verdict("follow_through", credit, faults=faults)
    records = map(table.record, table.all_rows)
    fits = credit and all(classify(tree, row) == row[table.target] for row in records)
    remarks = (words.plain("tree.fits_the_data"),) if fits else ()
    slip = next((fault.slip for fault in faults if fault.slip), None)
    return Verdict("partial" if credit else "wrong", credit, slip, remarks, faults)


@dataclass
class _Marker:
    box: TreeBox
    walker: Walker
    attempt: Attempt
    faults: Faults
    carried: dict[Path, str] = field(default_factory=dict)
    """The wrong splits that follow from an earlier box, and that box."""
    choices: list[Choice] = field(default_factory=list)

    def judge(self, node: Node, place: Place) -> Fraction:
        """The share of credit for a subtree."""
        if isinstance(node, Leaf):
            return Fraction(self._leaf(node, place))
        if place.here.ending:
            return self._needless_split(node, place)
        drawn = self.walker.as_drawn(node, place.here)
        if isinstance(node, Cut) or self.walker.rules.branching != "multiway":
            return self._split(node, drawn, place)
        # Values that share a branch are shorthand for a branch each, if that leaves nothing amiss.
        by_value = self.walker.by_value(node, place.here)
        if by_value.partition != drawn.partition and not self._is_shorthand(node, by_value, place):
            return self._split(node, drawn, place)
        is_unused = node.attribute not in dict(place.here.path)
        empty = self.walker.empty_arms(node, by_value, place) if is_unused else []
        return self._split(node, by_value, place, empty)

    def named_faults(self) -> Iterator[TreeFault]:
        words, code = self.attempt.words, find_habit(self.choices, self.walker)
        wrong = {choice.place.drawn_at for choice in self.choices if not choice.is_best}
        for fault in self.faults.found:
            if fault.slip in (None, "filter-ignored") and fault.path in self.carried:
                sequel = words.plain("tree.carried", box=self.carried[fault.path])
                fault = replace(fault, slip=None)
            elif code and not fault.slip and fault.path in wrong:
                measure = f".{self.walker.rules.criterion}" if code == "worst-chosen" else ""
                sequel, fault = (
                    words.plain(f"tree.habit.{code}{measure}"),
                    replace(fault, slip=code),
                )
            else:
                yield fault
                continue
            yield replace(fault, feedback=fault.feedback + words.plain("list.sentences") + sequel)

    def _split(
        self, node: Split | Cut, split: Candidate, place: Place, empty: Sequence[Arm] = ()
    ) -> Fraction:
        own = self._choice(Choice(self.walker, place, node, split))
        judged = []
        for arm in (*self.walker.arms(node, split, place), *empty):
            if arm.node is None:
                self.faults.add_missing(place, arm)
            credit = self.judge(arm.node, arm.place) if arm.node else Fraction(0)
            if arm.place.here.rows or credit < 1:
                judged.append((arm.place.here, credit))
        if not judged or (own == 1 and all(credit == 1 for _, credit in judged)):
            return own
        if not (own or split.divides) and all(isinstance(b.node, Leaf) for b in node.branches):
            return own  # a leaf in disguise
        weighed = [(self._size(below), credit) for below, credit in judged]
        branches = sum(weight for weight, _ in weighed)
        earned = sum((weight * credit for weight, credit in weighed), Fraction()) / branches
        # A worse split grows a larger tree, and must not cost less for that.
        whole = SPLIT_WEIGHT + branches if own == 1 else self._size(place.here)
        share = Fraction(SPLIT_WEIGHT, whole)
        return share * own + (1 - share) * earned

    def _is_shorthand(self, node: Split, by_value: Candidate, place: Place) -> bool:
        """Whether each shared branch ends in a leaf, or is right for every one of its values."""
        trial = _Marker(self.box, self.walker, self.attempt, replace(self.faults, found=[]))
        shared = [
            b.node for b in node.branches if len(b.values) > 1 and not isinstance(b.node, Leaf)
        ]
        arms = self.walker.arms(node, by_value, place)
        filled = [[arm for arm in arms if arm.node is below] for below in shared]
        return all(
            arm.node and trial.judge(arm.node, arm.place) == 1
            for alike in filled
            if len(alike) > 1
            for arm in alike
        )

    def _leaf(self, leaf: Leaf, place: Place) -> bool:
        if not self.faults.check_kind(leaf, place):
            return False
        if place.here.ending:
            return self.faults.check_label(leaf, place)
        best = winners_named(self.walker, place, self.attempt.words)
        key = "stopped_numbers" if self.box.table.is_regression else "stopped"
        self.faults.add(place, "stopped-early", key, best=best)
        return False

    def _needless_split(self, node: Split | Cut, place: Place) -> Fraction:
        table, here = self.box.table, place.here
        code = "split-pure" if here.ending == "pure" else None
        if node.attribute not in attributes_left(table, self.walker.rules, here.path):
            code = "attribute-reused"
        self.faults.add(place, code, f"needless.{here.ending}", attribute=node.attribute)
        predicted = {classify(node, table.record(row)) for row in here.rows}
        if here.mean is None:
            present = {table.cells(table.target)[row] for row in here.rows}
            sound = predicted <= present and not predicted.isdisjoint(here.majority)
        else:
            sound = predicted == {here.label}
        return _NEEDLESS_SPLIT if sound and here.ending not in _LIMITS else Fraction(0)

    def _choice(self, choice: Choice) -> Fraction:
        if not choice.breach:
            self.choices.append(choice)
        if choice.is_best:
            return Fraction(1)
        objection = choice.objection(self.attempt.words)
        self.faults.add(choice.place, objection.slip, objection.key, **objection.fields)
        if choice.breach:
            only_the_form = objection.key.startswith("form.") and choice.has_best_attribute
            return _WRONG_FORM if only_the_form else Fraction(0)
        if source := self._carried_from(choice):
            self.carried[choice.place.drawn_at] = source
            return self.attempt.follow_through
        return Fraction(0)

    def _carried_from(self, choice: Choice) -> str | None:
        """The box in which the student made this same choice, for a reason that is understood."""
        attempt, here, split = self.attempt, choice.place.here, choice.split
        for named in self.box.named_splits if attempt.follow_through else ():
            value = attempt.values.get(named.box)
            if isinstance(value, Fraction) and split.threshold is not None:
                cut = cut_at(self.box.table, here.rows, split.attribute, value)
                is_same = cut.partition == split.partition
                is_same &= attempt.verdicts[named.box].status != "correct"
            else:
                is_same = value == (split.attribute,) and not choice.has_best_attribute
            same_node = named.depth == len(here.path) and named.row - 1 in here.rows
            if same_node and is_same and attempt.verdicts[named.box].can_carry:
                return named.box
        return None

    def _size(self, node: Decision) -> int:
        grown = grow_from(node, self.box.table, self.walker.rules).walk()
        weights = (SPLIT_WEIGHT if d.ending in (None, *_LIMITS) else bool(d.rows) for d in grown)
        return max(1, sum(weights))
