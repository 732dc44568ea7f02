"""Cuts, groupings, missing values and whole trees, by the rules that a sheet states in English.

A row is a dict, with its weight under WEIGHT. Nothing here comes from exgen.
"""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from math import log2

from tests.exams import data
from tests.questions.kinds.sitting import wording

WEIGHT = object()
NOISE = 1e-10


@dataclass
class Split:
    attribute: str
    name: object
    """A threshold, the values on one side, or None if each value has a branch."""
    parts: list
    unknown: list


def size(rows):
    return sum(row[WEIGHT] for row in rows)


def tops(things, score):
    scores = [score(thing) for thing in things]
    return [thing for thing, s in zip(things, scores, strict=True) if s > max(scores) - NOISE]


class Sheet:
    def __init__(self, question, places=None):
        """With `places`, every step is rounded to so many decimals."""
        rows, self.attributes, self.target = data(question)
        self.rows = [row | {WEIGHT: Fraction(1)} for row in rows]
        self.text, self.places = wording(question), places
        self.by_gini, self.by_ratio = self.says("Gini"), self.says("gain ratio")

    def says(self, pattern):
        return re.search(pattern, self.text)

    def rounded(self, number):
        return round(float(number), self.places) if self.places else float(number)

    def values(self, attribute, rows):
        return list(dict.fromkeys(row[attribute] for row in rows if row[attribute] != "?"))

    def is_numeric(self, attribute):
        return all(re.fullmatch(r"[-\d.]+", value) for value in self.values(attribute, self.rows))

    def tally(self, rows):
        counts = Counter()
        for row in rows:
            counts[row[self.target]] += row[WEIGHT]
        return counts

    def majorities(self, rows):
        return tops(list(self.tally(rows)), self.tally(rows).get)

    def impurity_of(self, counts):
        shares = [self.rounded(count / sum(counts)) for count in counts if count]
        if self.by_gini:
            return 1 - sum(self.rounded(p * p) for p in shares)
        return sum(self.rounded(p * self.rounded(-log2(p))) for p in shares)

    def impurity(self, rows):
        return self.impurity_of(self.tally(rows).values())

    def weighted(self, parts, impurities=None):
        total = sum(map(size, parts))
        pairs = zip(parts, impurities or map(self.impurity, parts), strict=True)
        return sum(self.rounded(self.rounded(size(part) / total) * i) for part, i in pairs)

    def known(self, split):
        return [row for part in split.parts for row in part]

    def share(self, split):
        return self.rounded(size(self.known(split)) / size(self.known(split) + split.unknown))

    def gain(self, split):
        """By how much the impurity falls, whichever impurity it is."""
        fall = self.impurity(self.known(split)) - self.weighted(split.parts)
        return self.rounded(self.share(split) * fall)

    def split_info(self, split):
        extra = [split.unknown] if self.says("unknown rows count as one more branch") else []
        return self.impurity_of([size(part) for part in split.parts + extra])

    def merit(self, split):
        if self.by_ratio:
            return self.gain(split) / self.split_info(split) if self.split_info(split) else 0
        return self.gain(split)

    def split(self, rows, attribute, name):
        def side(value):
            if name is None:
                return value
            return value in name if isinstance(name, frozenset) else Fraction(value) <= name

        parts = {}
        for row in rows:
            if row[attribute] != "?":
                parts.setdefault(side(row[attribute]), []).append(row)
        unknown = [row for row in rows if row[attribute] == "?"]
        return Split(attribute, name, list(parts.values()), unknown)

    @property
    def in_two(self):
        return self.says("against the (rest|attribute)|any two groups")

    def splits(self, rows, attribute):
        values = self.values(attribute, rows)
        if self.is_numeric(attribute):
            names = [(a + b) / 2 for a, b in pairwise(sorted(set(map(Fraction, values))))]
        elif self.in_two:
            sizes = range(1, len(values) if self.says("any two groups") else min(2, len(values)))
            names = [frozenset(group) for n in sizes for group in combinations(values, n)]
        else:
            names = [None] if values else []
        return [self.split(rows, attribute, name) for name in names]

    def best_splits(self, rows, attribute):
        return tops(tops(self.splits(rows, attribute), self.gain), self.merit)

    def passing(self, gains, average):
        """The attributes that the filter on the sheet, if any, lets through."""
        if self.says("at least average gain"):
            return [a for a in gains if gains[a] > average - NOISE]
        above = [a for a in gains if gains[a] > average + NOISE]
        return above if above and self.says("more than average gain") else list(gains)

    def winners(self, rows, used=()):
        """The best splits of a node. There are none if it is a leaf."""
        counts, depth = self.tally(rows), self.says(r"lies (\w+) splits? below the root")
        least_rows = self.says(r"gets at least (\d+)")
        outside = size(rows) - max(counts.values())
        if not outside or (outside < 1 and self.says("less than one whole row")):
            return []
        if depth and len(used) >= int(depth[1].replace("one", "1")):
            return []
        left = [a for a in self.attributes if a not in used or self.in_two or self.is_numeric(a)]
        splits = [split for attribute in left for split in self.best_splits(rows, attribute)]
        if least_rows:
            assert self.says("best of the allowed splits")
            splits = [s for s in splits if min(map(size, s.parts)) >= int(least_rows[1])]
        if all(len(split.parts) < 2 for split in splits):
            return []
        gains = {split.attribute: self.gain(split) for split in splits}
        passing = self.passing(gains, sum(gains.values()) / len(gains))
        found = tops([split for split in splits if split.attribute in passing], self.merit)
        least = self.says(r"gains less than (\d+(\.\d+)?)")
        floor = float(least[1]) - NOISE if least else NOISE if self.says("improves on it") else -1
        return found if self.gain(found[0]) > floor else []

    def check_tree(self, node, rows, used=()):
        """Whether a tree of exam.json is one that the sheet allows. Returns the number of ties."""
        winners = self.winners(rows, used)
        if not winners:
            assert node.get("label") in self.majorities(rows)
            return len(self.majorities(rows)) - 1
        attribute, arms = node["attribute"], node["branches"]
        parts = [[row for row in rows if goes_down(row, node, arm)] for arm in arms]
        ways = {(split.attribute, _partition(split.parts)) for split in winners}
        assert (attribute, _partition(parts)) in ways
        if "threshold" in node:
            assert Fraction(str(node["threshold"])) in [split.name for split in winners]
        elif not self.in_two:
            seen = rows if self.says("no row reaches is left out") else self.rows
            assert len(arms) == len(self.values(attribute, seen))
        ties, known = len(ways) - 1, sum(map(size, parts))
        for arm, part in zip(arms, parts, strict=True):
            if not part:
                assert arm["node"]["label"] in self.majorities(rows)
                continue
            unknown = (row for row in rows if row[attribute] == "?")
            shared = [row | {WEIGHT: row[WEIGHT] * size(part) / known} for row in unknown]
            ties += self.check_tree(arm["node"], part + shared, (*used, attribute))
        return ties


def goes_down(row, node, arm):
    value = row[node["attribute"]]
    if "op" not in arm or value == "?":
        return value in arm.get("values", ())
    return (float(value) <= node["threshold"]) == (arm["op"] == "<=")


def _partition(parts):
    return frozenset(frozenset(map(id, part)) for part in parts if part)
