"""Cost-complexity pruning: the subtrees that minimise R(T) + α·leaves, as α rises."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from heapq import heapify, heappop, heappush
from typing import Literal

from exgen.core.exact import ZERO, Exact
from exgen.core.nodes import Path
from exgen.core.once import once
from exgen.core.table import Count
from exgen.trees import measures
from exgen.trees.growing import Decision
from exgen.trees.pruning import cut_back, top_down

Cost = Literal["error-rate", "entropy", "weighted-entropy", "weighted-gini", "squared-error"]
"""What a leaf adds to R(T). `entropy` is Li Hang's rows × entropy; the others are divided by the
number of training rows."""


@dataclass(frozen=True)
class Link:
    """An inner node t, with the subtree below it as it stands."""

    node: Decision
    """As it is in the whole tree."""
    as_leaf: Exact
    as_subtree: Exact
    leaves: int

    @once
    def strength(self) -> Exact:
        """g(t): the α at which the node costs the same as a leaf and as a subtree."""
        # A chain of splits that divide nothing saves nothing, and has a single leaf.
        return (self.as_leaf - self.as_subtree) * Fraction(1, max(1, self.leaves - 1))


@dataclass(frozen=True)
class Subtree:
    """One of the nested subtrees. It is the best from its `alpha` up to that of the next."""

    alpha: Exact
    cost: Exact
    leaves: int
    weakest: tuple[Link, ...]
    """All of the least strength. Pruning them together gives the next subtree."""
    _in_detail: Callable[[], tuple[Decision, tuple[Link, ...]]] = field(compare=False, repr=False)
    """Put off, since a large tree has thousands of subtrees, each of thousands of nodes."""

    @property
    def tree(self) -> Decision:
        return self._details[0]

    @property
    def links(self) -> tuple[Link, ...]:
        """From the top down."""
        return self._details[1]

    @once
    def _details(self) -> tuple[Decision, tuple[Link, ...]]:
        return self._in_detail()

    def penalised(self, alpha: Fraction) -> Exact:
        return self.cost + Exact.of(alpha * self.leaves)


@dataclass(frozen=True)
class PruningPath:
    cost: Cost
    subtrees: tuple[Subtree, ...]
    """From the whole tree to the root alone."""

    def best(self, alpha: Fraction) -> Subtree:
        """The smallest subtree of the least R(T) + α·leaves, for an α of 0 or more."""
        return [subtree for subtree in self.subtrees if subtree.alpha <= Exact.of(alpha)][-1]


def weakest_links(tree: Decision, cost: Cost) -> PruningPath:
    as_leaf, inner = leaf_costs(tree, cost), top_down(tree)
    pruned: list[Path] = []
    after = partial(_after, tree, inner, as_leaf, pruned)
    standing = _links(tree, inner, as_leaf)
    queue = [(link.strength, place, path) for place, (path, link) in enumerate(standing.items())]
    heapify(queue)
    subtrees, alpha = [], ZERO
    while root := standing.get(tree.path):
        weakest, details = _take_weakest(queue, standing), partial(after, len(pruned))
        subtrees.append(Subtree(alpha, root.as_subtree, root.leaves, weakest, details))
        for link in weakest:
            if link.node.path in standing:
                _prune(link, standing)
                pruned.append(link.node.path)
        alpha = weakest[0].strength
    root_alone = Subtree(alpha, as_leaf[tree.path], 1, (), partial(after, len(pruned)))
    return PruningPath(cost, (*subtrees, root_alone))


def _after(
    tree: Decision,
    inner: Iterable[Decision],
    as_leaf: Mapping[Path, Exact],
    pruned: Sequence[Path],
    steps: int,
) -> tuple[Decision, tuple[Link, ...]]:
    subtree = cut_back(tree, set(pruned[:steps]))
    return subtree, tuple(_links(subtree, inner, as_leaf).values())


def _links(
    subtree: Decision, inner: Iterable[Decision], as_leaf: Mapping[Path, Exact]
) -> dict[Path, Link]:
    """Of those `inner` nodes that still split in the subtree."""
    below: dict[Path, tuple[Exact, int]] = {}
    for node in reversed(subtree.splits()):
        parts = [below.get(child.path) or (as_leaf[child.path], 1) for child in node.children]
        below[node.path] = Exact.total([r for r, _ in parts]), sum(n for _, n in parts)
    return {n.path: Link(n, as_leaf[n.path], *below[n.path]) for n in inner if n.path in below}


def _take_weakest(
    queue: list[tuple[Exact, int, Path]], standing: Mapping[Path, Link]
) -> tuple[Link, ...]:
    """Pruning the weakest never weakens the others, so a strength in the queue is a lower bound."""
    weakest: list[Link] = []
    while queue and (not weakest or queue[0][0] == weakest[0].strength):
        queued, place, path = heappop(queue)
        if (link := standing.get(path)) and link.strength == queued:
            weakest.append(link)
        elif link:
            heappush(queue, (link.strength, place, path))
    return tuple(weakest)


def _prune(link: Link, standing: dict[Path, Link]) -> None:
    rise, path = link.as_leaf - link.as_subtree, link.node.path
    for depth in range(len(path)):
        if above := standing.get(path[:depth]):
            cost, leaves = above.as_subtree + rise, above.leaves - link.leaves + 1
            standing[path[:depth]] = Link(above.node, above.as_leaf, cost, leaves)
    for node in link.node.splits():
        standing.pop(node.path, None)


def leaf_costs(tree: Decision, cost: Cost) -> dict[Path, Exact]:
    """R(t) for every node, were it a leaf."""
    if (cost == "squared-error") != (tree.mean is not None):
        raise ValueError(f"{cost} is not a cost for this kind of tree")
    share = Fraction(1) if cost == "entropy" else 1 / Fraction(size(tree))
    return {node.path: _loss(node, cost) * share if node.rows else ZERO for node in tree.walk()}


def size(node: Decision) -> Count:
    return sum(node.counts) or len(node.rows)


def errors(node: Decision) -> Count:
    return sum(node.counts) - max(node.counts)


def _loss(node: Decision, cost: Cost) -> Exact:
    if cost == "error-rate":
        return Exact.of(errors(node))
    if cost == "squared-error":
        return Exact.of(measures.squared_error(node.targets))
    impurity = measures.gini if cost == "weighted-gini" else measures.entropy
    return impurity(node.counts) * size(node)
