"""Marking a tree node by node. Each node is judged on the rows that really reach it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from exgen.grading.tree_habits import Choice, find_habit
from exgen.grading.verdict import CORRECT, Attempt, Verdict
from exgen.model.boxes import TreeBox
from exgen.model.results import TreeFault
from exgen.text.numbers import PLACES, fixed
from exgen.trees.growing import Decision, decide, grow_from
from exgen.trees.nodes import Leaf, Node, Path, Split, classify
from exgen.trees.rules import Rules
from exgen.trees.splits import split_on

_SPLIT_WEIGHT = 3
"""Choosing a split weighs as much as three leaves."""
_NEEDLESS_SPLIT = Fraction(1, 2)
"""For a leaf that was split on, without changing what it predicts."""


def mark_tree(box: TreeBox, tree: Node, attempt: Attempt) -> Verdict:
    rules = box.rules
    if not (rules and rules.criterion == "gain" and rules.branching == "multiway"):
        raise TypeError(f"box {box.id} asks for a tree that ID3 does not grow")
    marker = _Marker(box, rules, attempt)
    root = decide(box.table, rules, (), box.table.all_rows, None)
    credit = marker.judge(tree, root, ())
    faults = tuple(dict.fromkeys(marker.named_faults()))
    if not faults:
        return CORRECT
    if len(marker.carried) == len(faults):
        return Verdict("follow_through", credit, faults=faults)
    words, table = attempt.words, box.table
    remarks = []
    if all(classify(tree, row) == row[table.target] for row in map(table.record, table.all_rows)):
        remarks.append(words.plain("tree.fits_the_data"))
    slip = next((fault.slip for fault in faults if fault.slip), None)
    return Verdict("partial" if credit else "wrong", credit, slip, tuple(remarks), faults)


@dataclass
class _Marker:
    box: TreeBox
    rules: Rules
    attempt: Attempt
    faults: list[TreeFault] = field(default_factory=list)
    carried: list[Path] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def judge(self, node: Node, here: Decision, drawn_at: Path) -> Fraction:
        """The share of credit for a subtree. `drawn_at` is its place in the student's drawing."""
        if isinstance(node, Leaf):
            return self._leaf(node, here, drawn_at)
        assert isinstance(node, Split)
        if here.ending:
            return self._needless_split(node, here, drawn_at)
        own = self._choice(node, here, drawn_at)
        drawn = {value: branch for branch in node.branches for value in branch.values}
        reused = node.attribute in dict(here.path)
        subsets = split_on(self.box.table, here.rows, node.attribute).subsets
        filled = {subset.value for subset in subsets if subset.rows}
        judged = []
        for subset in subsets:
            path = (*here.path, (node.attribute, subset.value))
            branch = drawn.get(subset.value)
            # An empty branch may be left out, or swept in with values that have rows by an "else".
            if not subset.rows and (reused or not branch or filled.intersection(branch.values)):
                continue
            below = decide(self.box.table, self.rules, path, subset.rows, here)
            if branch:
                at = (*drawn_at, (node.attribute, branch.caption))
                credit = self.judge(branch.node, below, at)
            else:
                self._fault(drawn_at, here, "missing-branch", "missing", test=self._test(path))
                credit = Fraction(0)
            if subset.rows or credit < 1:
                judged.append((below, credit))
        if own == 1 and all(credit == 1 for _, credit in judged):
            return own
        weighed = [(self._size(below), credit) for below, credit in judged]
        branches = sum(weight for weight, _ in weighed)
        earned = sum((weight * credit for weight, credit in weighed), Fraction()) / branches
        # A worse split grows a larger tree, and must not cost less for that.
        share = Fraction(_SPLIT_WEIGHT, _SPLIT_WEIGHT + branches if own == 1 else self._size(here))
        return share * own + (1 - share) * earned

    def named_faults(self) -> Iterator[TreeFault]:
        words, code = self.attempt.words, find_habit(self.choices, self.box.table)
        wrong = {choice.drawn_at for choice in self.choices if not choice.is_best}
        for fault in self.faults:
            if code and not fault.slip and fault.path in wrong - set(self.carried):
                habit = words.plain("list.sentences") + words.plain(f"tree.habit.{code}")
                yield TreeFault(fault.path, code, fault.feedback + habit)
            else:
                yield fault

    def _leaf(self, leaf: Leaf, here: Decision, at: Path) -> Fraction:
        if leaf.label not in self.box.table.classes:
            self._fault(at, here, "leaf-without-class", "not_a_class", label=leaf.text)
        elif here.ending is None:
            self._fault(at, here, "stopped-early", "stopped", best=self._winners(here))
        elif leaf.label not in here.majority:
            key = "wrong_leaf" if here.rows else "wrong_empty_leaf"
            self._fault(at, here, "minority-leaf", key, label=leaf.text)
        else:
            return Fraction(1)
        return Fraction(0)

    def _needless_split(self, node: Split, here: Decision, at: Path) -> Fraction:
        code = "split-pure" if here.ending == "pure" else None
        if node.attribute in dict(here.path):
            code = "attribute-reused"
        self._fault(at, here, code, f"needless.{here.ending}", attribute=node.attribute)
        table = self.box.table
        predicted = {classify(node, table.record(row)) for row in here.rows}
        present = {table.cells(table.target)[row] for row in here.rows}
        sound = predicted <= present and not predicted.isdisjoint(here.majority)
        return _NEEDLESS_SPLIT if sound else Fraction(0)

    def _choice(self, node: Split, here: Decision, at: Path) -> Fraction:
        chosen = node.attribute
        if chosen in dict(here.path):
            self._fault(at, here, "attribute-reused", "reused", attribute=chosen)
            return Fraction(0)
        choice = Choice(at, here, chosen)
        self.choices.append(choice)
        if choice.is_best:
            return Fraction(1)
        low, high = choice.candidate.score("gain"), here.winners[0].score("gain")
        places = next((p for p in range(PLACES, 12) if low.rounded(p) != high.rounded(p)), 12)
        source = self._carried_from(chosen, here)
        if source:
            self.carried.append(at)
        self._fault(
            at,
            here,
            None,
            "carried_split" if source else "wrong_split",
            attribute=chosen,
            gain=fixed(low.rounded(places), places),
            best=self._winners(here),
            best_gain=fixed(high.rounded(places), places),
            box=source or "",
        )
        return self.attempt.follow_through if source else Fraction(0)

    def _carried_from(self, chosen: str, here: Decision) -> str | None:
        """The box in which the student made this same choice, for a reason that is understood."""
        attempt = self.attempt
        for named in self.box.named_splits if attempt.follow_through else ():
            same_node = named.depth == len(here.path) and named.row - 1 in here.rows
            same_choice = attempt.values.get(named.box) == (chosen,)
            if same_node and same_choice and attempt.verdicts[named.box].can_carry:
                return named.box
        return None

    def _size(self, node: Decision) -> int:
        grown = grow_from(node, self.box.table, self.rules).walk()
        return max(1, sum(_SPLIT_WEIGHT if d.ending is None else bool(d.rows) for d in grown))

    def _winners(self, here: Decision) -> str:
        return self.attempt.words.listed((c.attribute for c in here.winners), "or")

    def _test(self, path: Path) -> str:
        return self.attempt.words.path(path[-1:])

    def _fault(self, at: Path, here: Decision, slip: str | None, key: str, **fields: str) -> None:
        words = self.attempt.words
        place = words.plain("tree.under", path=words.path(here.path))
        feedback = words.plain(
            f"tree.{key}",
            place=place if here.path else words.plain("tree.root"),
            tally=words.tally(self.box.table.classes, here.counts),
            majority=words.listed(here.majority, "or"),
            **fields,
        )
        self.faults.append(TreeFault(at, slip, feedback))
