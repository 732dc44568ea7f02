"""Where honest three-decimal working can end, for each quantity of cost-complexity pruning."""

from fractions import Fraction

from exgen.trees import by_hand
from exgen.trees.by_hand import Reach, added, written
from exgen.trees.cost_complexity import Cost, Link, Subtree, errors
from exgen.trees.growing import Decision


class Reaches:
    def __init__(self, cost: Cost, rows: int) -> None:
        self._cost, self._rows = cost, rows

    def as_leaf(self, node: Decision) -> Reach:
        if not errors(node):
            return written(0)
        if self._cost == "error-rate":
            return written(Fraction(errors(node)) / self._rows)
        return by_hand.entropy(node.counts).times(written(len(node.rows)))

    def as_subtree(self, node: Decision) -> Reach:
        return added(self.as_leaf(leaf) for leaf in node.walk() if leaf.ending)

    def strength(self, link: Link) -> Reach:
        saved = self.as_leaf(link.node).minus(self.as_subtree(link.node))
        return saved.over(written(max(1, link.leaves - 1)))

    def penalised(self, subtree: Subtree, alpha: Fraction) -> Reach:
        return added([self.as_subtree(subtree.tree), written(alpha * subtree.leaves)])
