"""All the ways in which one attribute can split a node, and the best of them."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, groupby, pairwise

from exgen.errors import ExgenError
from exgen.trees.rules import Branching, Criterion, Rules
from exgen.trees.splits import Candidate, best, cut_at, ranked, split_on
from exgen.trees.table import Rows, Table, Weights

MOST_VALUES_IN_SUBSETS = 12
"""Each further value doubles the subsets to be tried."""

_CLOSE = 1e-9


def midpoints(table: Table, rows: Rows, attribute: str) -> list[Fraction]:
    numbers = table.numbers(attribute)
    seen = sorted({numbers[row] for row in rows if row in numbers})
    return [(low + high) / 2 for low, high in pairwise(seen)]


def groupings(values: Sequence[str], branching: Branching) -> Iterator[tuple[tuple[str, ...], ...]]:
    """Each way of parting the values in two, once, with the smaller group first."""
    largest = 1 if branching == "one-against-rest" else len(values) // 2
    for size in range(1, min(largest, len(values) // 2) + 1):
        for group in combinations(values, size):
            if 2 * size < len(values) or values[0] in group:
                yield group, tuple(value for value in values if value not in group)


def all_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> list[Candidate]:
    """Every split that the rules allow on the attribute: what a student writes out."""
    if attribute in table.numeric:
        thresholds = midpoints(table, rows, attribute)
        return _allowed([cut_at(table, rows, attribute, t, weights) for t in thresholds], rules)
    multiway = split_on(table, rows, attribute, weights)
    if rules.branching == "multiway":
        return _allowed([multiway] if multiway.filled else [], rules)
    if rules.branching == "any-subset" and len(multiway.filled) > MOST_VALUES_IN_SUBSETS:
        raise ExgenError(
            f'"{attribute}" has {len(multiway.filled)} values, and CART tries every grouping of '
            f"at most {MOST_VALUES_IN_SUBSETS}; merge some values, ignore the column, or set one "
            "value against the rest (--book li, or book: li)"
        )
    ways = groupings([subset.value for subset in multiway.filled], rules.branching)
    return _allowed([split_on(table, rows, attribute, weights, way) for way in ways], rules)


def best_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> tuple[Candidate, ...]:
    """The attribute's best splits, exactly tied; none if it cannot split these rows."""
    if attribute in table.numeric:
        thresholds = _promising(_cut_costs(table, rules, rows, attribute, weights or {}), 1)
        options = _allowed([cut_at(table, rows, attribute, t, weights) for t in thresholds], rules)
    else:
        options = all_options(table, rules, rows, attribute, weights)
    if len(options) < 2:
        return tuple(options)
    return best(options, placing(rules.criterion))


def leading_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None, most: int
) -> tuple[list[Candidate], int]:
    """The `most` best of `all_options`, best first, and how many there are in all."""
    if attribute in table.numeric:
        costs = _cut_costs(table, rules, rows, attribute, weights or {})
        cuts = [cut_at(table, rows, attribute, t, weights) for t in _promising(costs, most)]
        options, total = _allowed(cuts, rules), len(costs)
    else:
        options = all_options(table, rules, rows, attribute, weights)
        total = len(options)
    return ranked(options, placing(rules.criterion))[:most], total


def placing(criterion: Criterion) -> Criterion:
    """C4.5 places a cut by gain, and only then compares attributes by gain ratio."""
    return "gain" if criterion == "gain_ratio" else criterion


def _allowed(options: list[Candidate], rules: Rules) -> list[Candidate]:
    if rules.min_leaf:
        options = [c for c in options if all(s.size >= rules.min_leaf for s in c.filled)]
    if not rules.unknown_is_branch:
        options = [replace(option, unknown_is_branch=False) for option in options]
    return options


def _cut_costs(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights
) -> list[tuple[Fraction, Fraction, float]]:
    """One sweep in floats: the values on either side of each allowed cut, and its cost."""
    numbers = table.numbers(attribute)
    known = sorted((row for row in rows if row in numbers), key=lambda row: float(numbers[row]))
    sums = _running_sums(table, known, weights)
    ends = [(value, len(list(run))) for value, run in groupby(known, numbers.__getitem__)]
    costs = []
    taken = 0
    for (low, count), (high, _) in pairwise(ends):
        taken += count
        left = sums[taken]
        right = [total - part for total, part in zip(sums[-1], left, strict=True)]
        if min(left[0], right[0]) >= rules.min_leaf - _CLOSE:
            costs.append((low, high, _cost(left, rules.criterion) + _cost(right, rules.criterion)))
    return costs


def _promising(costs: Sequence[tuple[Fraction, Fraction, float]], most: int) -> list[Fraction]:
    """The `most` cheapest thresholds, and the close calls, which are left to be settled exactly."""
    limit = max(heapq.nsmallest(most, (cost for _, _, cost in costs)), default=0)
    limit += _CLOSE * (1 + abs(limit))
    return [(low + high) / 2 for low, high, cost in costs if cost <= limit]


def _running_sums(table: Table, rows: Sequence[int], weights: Weights) -> list[list[float]]:
    """For each prefix of the rows: its weight, then its class weights or the sum of its targets."""
    places = {label: place for place, label in enumerate(table.classes, 1)}
    sums = [[0.0] * (1 + (len(places) or 1))]
    for row in rows:
        weight, totals = float(weights.get(row, 1)), sums[-1].copy()
        totals[0] += weight
        if table.is_regression:
            # Measured from one of the targets, so that a large offset does not swamp the floats.
            targets = table.numbers(table.target)
            totals[1] += float(targets[row] - targets[rows[0]])
        else:
            totals[places[table.cells(table.target)[row]]] += weight
        sums.append(totals)
    return sums


def _cost(sums: Sequence[float], criterion: Criterion) -> float:
    """A side's impurity times its size, up to a constant that all cuts share."""
    size, *parts = sums
    if criterion in ("gini_index", "squared_error"):
        return -math.fsum(part * part for part in parts) / size
    return -math.fsum(part * math.log2(part / size) for part in parts if part > 1e-12)
