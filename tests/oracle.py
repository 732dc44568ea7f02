"""The textbook formulas and ID3, written apart from exgen so that tests can check it.

A row is a dict from column to value, and `target` names the class column. A tree is a class, or
`{attribute: {value: tree}}`. Logarithms are floats, Gini values fractions; ties are exact.
"""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2, prod


def records(columns, rows):
    return [dict(zip(columns, row, strict=True)) for row in rows]


def reaching(rows, path):
    """The rows that pass every test of `path`: a dict, or (attribute, value) pairs."""
    return [row for row in rows if dict(path).items() <= row.items()]


def entropy(rows, target):
    return sum(n / len(rows) * log2(len(rows) / n) for n in _tally(rows, target).values())


def conditional_entropy(rows, attribute, target):
    return sum(len(part) / len(rows) * entropy(part, target) for part in _parts(rows, attribute))


def gain(rows, attribute, target):
    return entropy(rows, target) - conditional_entropy(rows, attribute, target)


def split_info(rows, attribute):
    return entropy(rows, attribute)


def gain_ratio(rows, attribute, target):
    """Zero where all rows share one value."""
    divisor = split_info(rows, attribute)
    return gain(rows, attribute, target) / divisor if divisor else 0.0


def gini(rows, target):
    shares = [Fraction(n, len(rows)) for n in _tally(rows, target).values()]
    return sum(share * (1 - share) for share in shares)


def gini_index(rows, attribute, target):
    """Of the split with one branch for each value."""
    parts = _parts(rows, attribute)
    return sum(Fraction(len(part), len(rows)) * gini(part, target) for part in parts)


def majorities(rows, target):
    tally = _tally(rows, target)
    return sorted(label for label, n in tally.items() if n == max(tally.values()))


def best_attributes(rows, attributes, target):
    """All those of exactly the highest gain, in the order given."""
    powers = {attribute: _gain_power(rows, attribute, target) for attribute in attributes}
    return [attribute for attribute in attributes if powers[attribute] == max(powers.values())]


def id3_trees(rows, target, min_gain=0):
    """Every tree that ID3 could grow, taking any tied attribute and any tied majority class.

    Ties multiply: on a table full of them, ask `is_id3_tree` instead.
    """

    def trees(path):
        labels, attributes = _choices(rows, target, min_gain, path)
        found = list(labels)
        for attribute in attributes:
            values = list(_tally(rows, attribute))
            below = [trees((*path, (attribute, value))) for value in values]
            found += [{attribute: dict(zip(values, pick, strict=True))} for pick in product(*below)]
        return found

    return trees(())


def is_id3_tree(tree, rows, target, min_gain=0, path=()):
    """Whether `tree` is among `id3_trees`, without listing them."""
    labels, attributes = _choices(rows, target, min_gain, path)
    if not isinstance(tree, dict):
        return tree in labels
    [(attribute, branches)] = tree.items()
    return (
        attribute in attributes
        and branches.keys() == _tally(rows, attribute).keys()
        and all(
            is_id3_tree(child, rows, target, min_gain, (*path, (attribute, value)))
            for value, child in branches.items()
        )
    )


def nested(node):
    """A tree as exam.json and `solve --json` have it, in the form used here."""
    if "label" in node:
        return node["label"]
    branches = {value: nested(b["node"]) for b in node["branches"] for value in b["values"]}
    return {node["attribute"]: branches}


def _choices(rows, target, min_gain, path):
    """The classes that a leaf here may bear, and the attributes that a split here may test."""
    here = reaching(rows, path)
    if not here:
        return majorities(reaching(rows, path[:-1]), target), []
    unused = [column for column in rows[0] if column != target and column not in dict(path)]
    if len(_tally(here, target)) > 1 and any(len(_tally(here, a)) > 1 for a in unused):
        best = best_attributes(here, unused, target)
        if _gain_reaches(here, best[0], target, Fraction(str(min_gain))):
            return [], best
    return majorities(here, target), []


def _gain_reaches(rows, attribute, target, least):
    margin = gain(rows, attribute, target) - least
    if abs(margin) > 1e-12:
        return margin > 0
    power = _gain_power(rows, attribute, target)
    return power**least.denominator >= 2 ** (len(rows) * least.numerator)


def _gain_power(rows, attribute, target):
    """2 ** (len(rows) * gain), which is a fraction: how much likelier the split makes the data."""

    def likelihood(part):
        return prod(Fraction(n, len(part)) ** n for n in _tally(part, target).values())

    return prod(map(likelihood, _parts(rows, attribute))) / likelihood(rows)


def _tally(rows, column):
    return Counter(row[column] for row in rows)


def _parts(rows, attribute):
    return [[row for row in rows if row[attribute] == value] for value in _tally(rows, attribute)]
