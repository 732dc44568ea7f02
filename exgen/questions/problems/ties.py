"""The trees that are as right as the key's, so that no answer need depend on which was grown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from typing import TypeVar

from exgen.core.graph.arithmetic import ROUGHLY
from exgen.core.graph.formulas import is_equal
from exgen.core.graph.values import Choice, Tree, UndefinedError, Value
from exgen.core.graph.walk import Walk
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.trees.growing import Decision, descend, grow_from, grown

T = TypeVar("T")

_MOST_TRIED = 100


class _WithOtherTrees(Walk):
    def __init__(self, key: Walk, trees: Mapping[Tree, Tree]) -> None:
        super().__init__(key.library, key.graph, ROUGHLY)
        self._trees = trees

    def primitive(self, name: str, args: tuple[Value, ...]) -> Value:
        value = super().primitive(name, args)
        return self._trees.get(value, value) if name == "grown" else value


def other_walks(key: Walk) -> Iterator[Walk]:
    """Each breaks the ties in the trees that `key` has grown in another way."""
    trees = list(dict.fromkeys(v for v in key.known.values() if type(v) is Tree and v.rules))
    for picked in islice(_mixtures([_equals(tree) for tree in trees]), 1, None):
        yield _WithOtherTrees(key, dict(zip(trees, picked, strict=True)))
    # Pruning, and a row with no branch, go by votes that are not a leaf's.
    for name in sorted({name for tree in trees for name in _favourites(tree)}):
        rules = {"rules": replace(key.graph.rules["rules"], prefer=(name,))}
        yield Walk(key.library, replace(key.graph, rules=rules), ROUGHLY)


def gives(walk: Walk, formula: str, value: Value) -> bool:
    def is_same(one: Value, other: Value) -> bool:
        if type(one) is type(other) is tuple:
            return len(one) == len(other) and all(map(is_same, one, other))
        if type(one) is type(other) is Choice:
            return set(one.winners) == set(other.winners)
        if type(one) is type(other) is Tree:
            return bool(one.rules or one.root == other.root)
        return is_equal(walk, one, other)

    try:
        return is_same(walk.value(formula), value)
    except UndefinedError:
        return False


def _favourites(tree: Tree) -> Iterator[str]:
    assert tree.rules
    for node in grown(tree.table, tree.rules).walk():
        yield from node.majority[1:]
        yield from (winner.attribute for winner in node.winners[1:])


def _equals(tree: Tree) -> list[Tree]:
    if not tree.rules or tree.validation:
        return [tree]
    ways = _ways(grown(tree.table, tree.rules), tree.table, tree.rules)
    return [replace(tree, root=way.tree()) for way in ways]


def _ways(node: Decision, table: Table, rules: Rules) -> list[Decision]:
    """The node as it was grown, and then as it could have been."""
    if node.ending:
        return [node, *(replace(node, majority=(label,)) for label in node.majority[1:])]
    ways: list[Decision] = []
    for split in node.winners:
        children = node.children
        if ways:
            subsets = split.filled if rules.empty_branch == "left-out" else split.subsets
            below = (descend(node, split, subset, table, rules) for subset in subsets)
            children = tuple(grow_from(child, table, rules) for child in below)
        # Below a split that was not taken, ties can multiply without end.
        is_deep = bool(ways) and sum(1 for c in children for _ in c.walk()) > _MOST_TRIED // 5
        each = [[child] if is_deep else _ways(child, table, rules) for child in children]
        mixtures = islice(_mixtures(each), max(1, _MOST_TRIED // len(node.winners)))
        ways += (replace(node, winners=(split,), children=mixture) for mixture in mixtures)
    return ways


def _mixtures(options: Sequence[Sequence[T]]) -> Iterator[tuple[T, ...]]:
    """One of each: all the first, then with one changed, then with several."""
    firsts = (0,) * len(options)
    singly = (
        (*firsts[:at], n, *firsts[at + 1 :])
        for at, each in enumerate(options)
        for n in range(1, len(each))
    )
    every = product(*(range(len(each)) for each in options))
    several = (places for places in every if sum(map(bool, places)) > 1)
    for places in chain([firsts], singly, islice(several, _MOST_TRIED)):
        yield tuple(each[n] for each, n in zip(options, places, strict=True))
