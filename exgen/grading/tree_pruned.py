"""Marking a pruned tree: it is laid over the right one, and splits are compared by partition."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from exgen.grading.tree_places import SPLIT_WEIGHT, Faults, Place, Walker, branch_for, split_name
from exgen.grading.verdict import CORRECT, Attempt, Verdict
from exgen.model.boxes import ChoiceBox, TreeBox
from exgen.trees.nodes import Cut, Leaf, Node, Path, Split, arms, title
from exgen.trees.rules import Rules
from exgen.trees.splits import Candidate

_ONLY_COUNTING = Rules(max_depth=0)


def mark_pruned(box: TreeBox, tree: Node, attempt: Attempt) -> Verdict:
    words = attempt.words
    compared = _compare(box, tree, box.answer, attempt)
    faults, credit = tuple(dict.fromkeys(compared.faults.found)), compared.credit()
    if not faults:
        return CORRECT
    remarks: tuple[str, ...] = ()
    if own := _by_own_choices(box, attempt):
        followed = _compare(box, tree, own[0], attempt)
        if attempt.follow_through * followed.credit() > credit:
            credit = attempt.follow_through * followed.credit()
            remarks = (words.plain("tree.carried", box=words.listed(own[1], "and")),)
            if not followed.faults.found:
                return Verdict("follow_through", credit, remarks=remarks, faults=faults)
            faults = tuple(dict.fromkeys((*faults, *followed.faults.found)))
    if box.unpruned and not credit and not _compare(box, tree, box.unpruned, attempt).faults.found:
        remarks = (words.plain("tree.pruned.copied"),)
    slip = next((fault.slip for fault in faults if fault.slip), None)
    return Verdict("partial" if credit else "wrong", credit, slip, remarks, faults)


@dataclass
class _Share:
    right: int = 0
    total: int = 0

    def count(self, right: int, total: int = 1) -> None:
        self.right += right
        self.total += total

    @property
    def value(self) -> Fraction:
        return Fraction(self.right, self.total) if self.total else Fraction(1)


@dataclass
class _Comparison:
    walker: Walker
    faults: Faults
    is_given: bool
    """Whether the sheet prints the tree before pruning."""
    kept: _Share = field(default_factory=_Share)
    """Of the splits that should stand."""
    removed: _Share = field(default_factory=_Share)
    """Of the given tree's splits that should go."""
    leaves: _Share = field(default_factory=_Share)
    """Of the leaves that the student drew or forgot."""

    def credit(self) -> Fraction:
        if self.is_given:  # a product, so that keeping all or pruning all earns nothing
            return self.kept.value * self.removed.value * self.leaves.value
        right = SPLIT_WEIGHT * (self.kept.right + self.removed.right) + self.leaves.right
        total = SPLIT_WEIGHT * (self.kept.total + self.removed.total) + self.leaves.total
        return Fraction(right, total)

    def lay_over(self, drawn: Node, right: Node, given: Node, place: Place) -> None:
        if isinstance(right, Leaf):
            self._at_leaf(drawn, right, given, place)
        elif isinstance(drawn, Leaf):
            if self.faults.check_kind(drawn, place):
                best = split_name(self._split(right, place), self.faults.words, two_way=False)
                self.faults.add(place, None, "pruned.kept", best=best)
            self._lose(right, given, is_removed=True)
        elif self._same_split(drawn, right, place):
            self._below(drawn, right, given, place)
        else:
            self._tell_other_split(drawn, right, place)
            self._lose(right, given, is_removed=False)

    def _below(self, drawn: Split | Cut, right: Split | Cut, given: Node, place: Place) -> None:
        assert not isinstance(given, Leaf)
        self.kept.count(1)
        split = self._split(right, place)
        theirs = self.walker.as_drawn(drawn, place.here) if isinstance(drawn, Cut) else split
        branches = self.walker.arms(drawn, theirs, place)
        for arm, subset in zip(branches, split.filled, strict=True):
            to_right, to_given = branch_for(right, subset), branch_for(given, subset)
            assert to_right and to_given
            if arm.node:
                self.lay_over(arm.node, to_right[1], to_given[1], arm.place)
            else:
                self.faults.add_missing(place, arm)
                self._lose(to_right[1], to_given[1], is_removed=False)
                self.leaves.count(0, self.is_given)
        for arm in self.walker.empty_arms(drawn, split, place) if isinstance(drawn, Split) else ():
            before, leaf = len(self.faults.found), Leaf(arm.place.here.label)
            counted = replace(self, leaves=_Share())
            counted.lay_over(arm.node or leaf, leaf, leaf, arm.place)
            self.leaves.count(0, len(self.faults.found) > before)

    def _at_leaf(self, drawn: Node, right: Leaf, given: Node, place: Place) -> None:
        is_pruned = bool(_splits(given)) if self.is_given else place.here.ending == "max_depth"
        if isinstance(drawn, Leaf):
            gone = _splits(given) if self.is_given else int(is_pruned)
            self.removed.count(gone, gone)
            faults = self.faults
            self.leaves.count(
                drawn == right
                or (faults.check_kind(drawn, place) and faults.check_label(drawn, place))
            )
            return
        if is_pruned:
            self.faults.add(place, None, "needless.pruned", attribute=drawn.attribute)
            gone = _splits(given) if self.is_given else 1
            self.removed.count(max(0, gone - _splits(drawn)), gone)
            self.leaves.count(0, not self.is_given)
            return
        key = "pruned.added" if self.is_given else f"needless.{place.here.ending}"
        slip = "split-pure" if place.here.ending == "pure" else None
        self.faults.add(place, slip, key, attribute=drawn.attribute)
        self.leaves.count(0)

    def _lose(self, right: Node, given: Node, is_removed: bool) -> None:
        """A subtree that is not in the student's tree."""
        self.kept.count(0, _splits(right))
        gone = _splits(given) - _splits(right)
        self.removed.count(gone if is_removed else 0, gone)
        if not self.is_given:
            self.leaves.count(0, sum(isinstance(node, Leaf) for node in _nodes(right)))

    def _same_split(self, drawn: Split | Cut, right: Split | Cut, place: Place) -> bool:
        """One branch may stand for several of the right tree's, but none for part of one."""
        if drawn.attribute != right.attribute:
            return False
        theirs, ours = (self._split(node, place).partition for node in (drawn, right))
        if isinstance(drawn, Cut):
            return theirs == ours
        return all(any(set(rows) <= set(shared) for shared in theirs) for rows in ours)

    def _tell_other_split(self, drawn: Split | Cut, right: Split | Cut, place: Place) -> None:
        words = self.faults.words
        if isinstance(right, Split) and drawn.attribute == right.attribute:
            branches = words.listed((caption for caption, _ in arms(right)), "and")
            key, fields = "other_grouping", {"attribute": right.attribute, "branches": branches}
        else:
            theirs, ours = (split_name(self._split(n, place), words, False) for n in (drawn, right))
            key, fields = "other_split", {"split": theirs, "best": ours}
        self.faults.add(place, None, f"pruned.{key}", **fields)

    def _split(self, node: Split | Cut, place: Place) -> Candidate:
        return self.walker.as_drawn(node, place.here)


def _compare(box: TreeBox, tree: Node, right: Node, attempt: Attempt) -> _Comparison:
    walker = Walker(box.table, _ONLY_COUNTING)
    compared = _Comparison(walker, Faults(box.table, attempt.words), box.unpruned is not None)
    compared.lay_over(tree, right, box.unpruned or right, walker.root())
    return compared


def _by_own_choices(box: TreeBox, attempt: Attempt) -> tuple[Node, list[str]] | None:
    """The tree that the student's own choices leave, and the boxes where they left the key."""
    verdicts, prunes, wrong = attempt.verdicts, {}, []
    for named in box.named_prunings:
        choice, value = attempt.boxes[named.box], attempt.values.get(named.box)
        assert isinstance(choice, ChoiceBox)
        chosen = value[0] if isinstance(value, tuple) and len(value) == 1 else choice.answer
        prunes[named.path] = chosen == choice.options[0]
        if chosen != choice.answer:
            wrong.append(named.box)
    if not (box.unpruned and wrong):
        return None
    # Keeping everything takes no work, so only sound working can lead to that.
    if any(prunes.values()):
        earns = any(verdicts[named.box].can_carry for named in box.named_prunings)
    else:
        earns = all(verdicts[box_id].can_carry for box_id in wrong)
    at = [path for path, is_pruned in prunes.items() if is_pruned]
    walker = Walker(box.table, _ONLY_COUNTING)
    return (_cut_back(box.unpruned, at, walker, walker.root()), wrong) if earns else None


def _cut_back(node: Node, at: Collection[Path], walker: Walker, place: Place) -> Node:
    if isinstance(node, Leaf):
        return node
    if place.drawn_at in at:
        return Leaf(place.here.label)
    below = {
        arm.place.drawn_at[-1]: _cut_back(arm.node, at, walker, arm.place)
        for arm in walker.arms(node, walker.as_drawn(node, place.here), place)
        if arm.node
    }
    nodes = [below.get((title(node), caption), child) for caption, child in arms(node)]
    if isinstance(node, Cut):
        sides = zip(node.branches, nodes, strict=True)
        return replace(node, branches=tuple(replace(side, node=n) for side, n in sides))
    branches = zip(node.branches, nodes, strict=True)
    return replace(node, branches=tuple(replace(branch, node=n) for branch, n in branches))


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for _, below in arms(node):
        yield from _nodes(below)


def _splits(node: Node) -> int:
    return sum(not isinstance(each, Leaf) for each in _nodes(node))
