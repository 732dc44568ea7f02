"""One sweep in floats along a numeric attribute, to find the cuts that are worth exact scores."""

import heapq
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

from exgen.core.rules import Rules
from exgen.core.table import Rows, Table, Weights

_CLOSE = 1e-9
_NO_WEIGHT = 1e-12


def promising_cuts(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None, most: int
) -> tuple[list[Fraction], int]:
    """The thresholds of the `most` best cuts and of the close calls; and how many are allowed."""
    numbers, denominator = table.whole_numbers(attribute)
    known = sorted(filter(numbers.__contains__, rows), key=numbers.__getitem__)
    values = list(map(numbers.__getitem__, known))
    masses = [1.0] * len(known)
    if weights or table.count_column:
        masses = [float(table.weight(row, weights)) for row in known]
    sizes, least = list(accumulate(masses)), rules.min_leaf - _CLOSE
    # A cut is named by the place of the last row on its left.
    cuts = [
        at
        for at in range(len(known) - 1)
        if values[at] != values[at + 1] and sizes[at] >= least and sizes[-1] - sizes[at] >= least
    ]
    if not cuts:
        return [], 0
    term = _square_term if rules.criterion in ("gini_index", "squared_error") else _log_term
    costs = [0.0] * len(cuts)
    # Other criteria are no sum over the classes, so all their cuts get exact scores.
    is_a_sum = rules.criterion != "error_rate" and not rules.measure
    for sums in _running_sums(table, known, masses) if is_a_sum else ():
        costs = [
            cost + term(sums[at], sizes[at]) + term(sums[-1] - sums[at], sizes[-1] - sizes[at])
            for cost, at in zip(costs, cuts, strict=True)
        ]
    limit = heapq.nsmallest(most, costs)[-1]
    limit += _CLOSE * (1 + abs(limit))
    kept = (at for at, cost in zip(cuts, costs, strict=True) if cost <= limit)
    return [Fraction(values[at] + values[at + 1], 2 * denominator) for at in kept], len(cuts)


def _running_sums(
    table: Table, rows: Sequence[int], masses: Sequence[float]
) -> Iterator[list[float]]:
    """Of each class's weight, or of the targets, along the rows."""
    if table.is_regression:
        numbers, denominator = table.whole_numbers(table.target)
        targets = list(map(numbers.__getitem__, rows))
        # Measured from one of the targets, so that a large offset does not swamp the floats.
        yield list(accumulate([(target - targets[0]) / denominator for target in targets]))
        return
    cells = table.cells(table.target)
    labels = [cells[row] for row in rows]
    for one in dict.fromkeys(labels):
        own = [mass * (label == one) for label, mass in zip(labels, masses, strict=True)]
        yield list(accumulate(own))


def _square_term(part: float, size: float) -> float:
    """The terms add up to a side's impurity times its size, but for what all cuts share."""
    return -part * part / size


def _log_term(part: float, size: float) -> float:
    return -part * math.log2(part / size) if part > _NO_WEIGHT else 0
