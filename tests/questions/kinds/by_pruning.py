"""Pruning, from what a sheet shows and states in English. Nothing here comes from exgen.

Trees are in the oracle's form.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2

from tests import oracle
from tests.exams import data, nodes
from tests.questions.kinds.sitting import wording


def shown(question, kind):
    return [block for block in question["prompt"] if block["type"] == kind]


def validation_rows(question):
    table = shown(question, "data")[1]["table"]
    return oracle.records(table["columns"], table["rows"])


def pictured(question):
    """The tree on the sheet, and the path to each named node."""
    names = {}

    def read(node, path):
        if "label" in node:
            return node["label"]
        name, attribute = node["attribute"].split(": ")
        names[name] = path
        arms = ((arm["values"][0], arm["node"]) for arm in node["branches"])
        return {attribute: {v: read(below, (*path, (attribute, v))) for v, below in arms}}

    return read(shown(question, "tree")[0]["tree"], ()), names


def with_node(tree, path, node):
    if not path:
        return node
    (attribute, value), *rest = path
    return {attribute: tree[attribute] | {value: with_node(tree[attribute][value], rest, node)}}


class Validating:
    def __init__(self, question):
        self.question, self.text = question, wording(question)
        self.rows, self.attributes, self.target = data(question)

    def _first(self, tied, rule):
        """A tie is an error unless the sheet settles it."""
        if len(tied) == 1:
            return tied[0]
        order = re.search(rf"{rule} in this order: (.*?)\.", self.text)[1].split(", ")
        return min(tied, key=order.index)

    def majority(self, path):
        rows = oracle.reaching(self.rows, path)
        if not rows:
            return self.majority(path[:-1])
        return self._first(oracle.majorities(rows, self.target), "tied classes")

    def accuracy(self, tree, rows=None):
        def predicted(row, node, path):
            if not isinstance(node, dict):
                return node
            [(attribute, arms)] = node.items()
            if row[attribute] not in arms:
                assert "has no branch at a node takes that node’s majority" in self.text
                return self.majority(path)
            return predicted(row, arms[row[attribute]], (*path, (attribute, row[attribute])))

        rows = rows or validation_rows(self.question)
        return Fraction(sum(predicted(r, tree, ()) == r[self.target] for r in rows), len(rows))

    def post_prune(self):
        """The final tree, and each step: the accuracy before and after, and whether it prunes."""
        tree, names = pictured(self.question)
        order = sorted(names, key=lambda name: -len(names[name]))
        assert f"So the order is {', '.join(order)}." in self.text
        on_equal = re.search(r"on equal accuracy, (prune|keep)", self.text)[1]
        steps = []
        for name in order:
            trial = with_node(tree, names[name], self.majority(names[name]))
            before, after = self.accuracy(tree), self.accuracy(trial)
            steps.append(
                (before, after, after > before or (after == before and on_equal == "prune"))
            )
            tree = trial if steps[-1][2] else tree
        return tree, steps

    def stump(self, path, attribute):
        seen = oracle.reaching(self.rows, path) if "is left out" in self.text else self.rows
        values = dict.fromkeys(row[attribute] for row in seen)
        return {attribute: {v: self.majority((*path, (attribute, v))) for v in values}}

    def pre_prune(self):
        """The final tree, and for each trial the accuracy before and after."""
        tree, waiting, trials = self.majority(()), [()], []
        for path in waiting:
            here = oracle.reaching(self.rows, path)
            if len({row[self.target] for row in here}) < 2:
                continue
            unused = [a for a in self.attributes if a not in dict(path)]
            best = self._first(oracle.best_attributes(here, unused, self.target), "take the first")
            split = self.stump(path, best)
            trial = with_node(tree, path, split)
            trials.append((self.accuracy(tree), self.accuracy(trial)))
            if trials[-1][1] > trials[-1][0]:
                tree = trial
                waiting += [(*path, (best, value)) for value in split[best]]
        return tree, trials


class Costing:
    def __init__(self, question, places=None):
        """With `places`, every step is rounded to so many decimals."""
        self.tree, self.names = pictured(question)
        self.text, self.places = wording(question), places
        self.classes = re.search(r"in the order (.*?)\.", self.text)[1].split(" : ")
        self.alpha = float(re.search(r"\\alpha = (\d+(\.\d+)?)", self.text)[1])
        self.total = int(re.search(r"fitted to (\d+)", self.text)[1])

    def rounded(self, number):
        return round(number, self.places) if self.places else number

    def node(self, name):
        return dict(nodes(self.tree))[self.names[name]]

    def leaves(self, node):
        return [leaf for _, leaf in nodes(node) if isinstance(leaf, str)]

    def counts(self, node):
        found = Counter()
        for leaf in self.leaves(node):
            numbers = map(int, re.search(r"\(([\d:]+)\)$", leaf)[1].split(":"))
            found.update(dict(zip(self.classes, numbers, strict=True)))
        return found

    def as_leaf(self, node):
        counts, r = self.counts(node), self.rounded
        if "rows × entropy" not in self.text:
            return r((counts.total() - max(counts.values())) / self.total)
        shares = [r(n / counts.total()) for n in counts.values() if n]
        return r(counts.total() * sum(r(p * r(-log2(p))) for p in shares))

    def as_subtree(self, node):
        return sum(map(self.as_leaf, self.leaves(node)))

    def prunings(self, node):
        """Every way to prune below a node, as (cost, leaves, tree)."""
        counts = self.counts(node)
        order = re.search(r"tied classes in this order: (.*?)\.", self.text)
        label = max(order[1].split(", ") if order else self.classes, key=counts.get)
        if isinstance(node, str):
            return [(self.as_leaf(node) + self.alpha, 1, node.rpartition(" (")[0])]
        [(attribute, arms)] = node.items()
        found = [(self.as_leaf(node) + self.alpha, 1, label)]
        for picked in product(*map(self.prunings, arms.values())):
            costs, leaves, trees = zip(*picked, strict=True)
            found.append(
                (sum(costs), sum(leaves), {attribute: dict(zip(arms, trees, strict=True))})
            )
        return found

    def best(self):
        return min(self.prunings(self.tree), key=lambda way: (round(way[0], 9), way[1]))
