"""A node's splits in two, scored in floats, to find those that are worth exact scores."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import nlargest
from itertools import accumulate, combinations, compress, repeat
from math import log2
from operator import add, ne, neg

from exgen.core.once import once
from exgen.core.rules import Branching, Rules
from exgen.core.table import MISSING, Rows, Table, Weights

Group = tuple[str, ...]
_Shares = tuple[Sequence[float], float]
"""How much of something each split has on its left, and how much there is in all."""

_CLOSE = 1e-9
"""For each row. Rounding errors stay far below this up to millions of rows."""
_MOST_TIED = 3


def smaller_groups(values: Sequence[str], branching: Branching) -> Iterator[Group]:
    """One side of each way of parting the values in two."""
    largest = 1 if branching == "one-against-rest" else len(values) // 2
    for size in range(1, min(largest, len(values) // 2) + 1):
        for group in combinations(values, size):
            if 2 * size < len(values) or values[0] in group:
                yield group


class Sweep:
    """Each method keeps the `most` best splits and the close calls, and counts those allowed."""

    def __init__(self, table: Table, rules: Rules, rows: Rows, weights: Weights | None) -> None:
        self.table, self.rules, self.rows, self.weights = table, rules, rows, weights
        self._is_weighted = bool(weights or table.count_column) and not table.is_regression

    def cuts(self, attribute: str, most: int) -> tuple[list[Fraction], int]:
        """By their thresholds, in increasing order."""
        numbers, scale = self.table.whole_numbers(attribute)
        known = sorted(filter(numbers.__contains__, self.rows), key=numbers.__getitem__)
        values = list(map(numbers.__getitem__, known))
        # A cut is named by the number of rows on its left.
        cuts = list(compress(range(1, len(known)), map(ne, values, values[1:])))
        count = len(cuts)
        if count > most or (count and self.rules.min_leaf):

            def shares(amounts: dict[int, float]) -> _Shares:
                sums = list(accumulate(map(amounts.__getitem__, known), initial=0.0))
                return list(map(sums.__getitem__, cuts)), sums[-1]

            sizes = shares(self._masses) if self._is_weighted else (cuts, len(known))
            kept, count = self._leading(sizes, map(shares, self._amounts), most)
            cuts = [cuts[place] for place in kept]
        return [Fraction(values[at - 1] + values[at], 2 * scale) for at in cuts], count

    def groups(self, attribute: str, values: Sequence[str], most: int) -> tuple[list[Group], int]:
        """By their `smaller_groups`, in that order. `values` are those that the rows have."""
        groups = list(smaller_groups(values, self.rules.branching))
        if len(groups) <= most and not (groups and self.rules.min_leaf):
            return groups, len(groups)
        cells, having = self.table.cells(attribute), defaultdict(list)
        for row in self.rows:
            having[cells[row]].append(row)
        having.pop(MISSING, None)

        def shares(amounts: dict[int, float]) -> _Shares:
            sums = {value: sum(map(amounts.__getitem__, rows)) for value, rows in having.items()}
            return [sum(map(sums.__getitem__, group)) for group in groups], sum(sums.values())

        kept, count = self._leading(shares(self._masses), map(shares, self._amounts), most)
        return [groups[place] for place in kept], count

    def _leading(
        self, sizes: _Shares, amounts: Iterator[_Shares], most: int
    ) -> tuple[Sequence[int], int]:
        (lefts, size), least = sizes, self.rules.min_leaf - _CLOSE
        allowed: Sequence[int] = range(len(lefts))
        if least > 0:
            allowed = [at for at, left in enumerate(lefts) if least <= left <= size - least]
        if self.rules.measure or len(allowed) <= most:
            return allowed, len(allowed)
        merits = _MERITS[self.rules.criterion](sizes, amounts)
        if len(allowed) < len(merits):
            merits = [merits[at] for at in allowed]
        limit = (max(merits) if most == 1 else sorted(merits)[-most]) - _CLOSE * size
        kept = [place for place, merit in enumerate(merits) if merit >= limit]
        if self.rules.sparing and self.rules.criterion == "error_rate" and not self._is_weighted:
            # Whole numbers of errors are exact in floats, so these are truly the first of the best.
            kept = sorted(nlargest(max(most, _MOST_TIED), kept, key=merits.__getitem__))
        return [allowed[place] for place in kept], len(allowed)

    @once
    def _masses(self) -> dict[int, float]:
        if not self._is_weighted:
            return dict.fromkeys(self.rows, 1.0)
        return {row: float(self.table.weight(row, self.weights)) for row in self.rows}

    @once
    def _amounts(self) -> list[dict[int, float]]:
        """What each row adds to each class or, in regression, to the sum of the targets."""
        table = self.table
        if table.is_regression:
            numbers, _ = table.whole_numbers(table.target)
            targets = list(map(numbers.__getitem__, self.rows))
            # From 0 to 1, so that neither their offset nor their unit matters to the floats.
            low, spread = min(targets), max(targets) - min(targets) or 1
            return [{row: (numbers[row] - low) / spread for row in self.rows}]
        cells = table.cells(table.target)
        amounts: dict[str, dict[int, float]] = defaultdict(lambda: dict.fromkeys(self.rows, 0.0))
        for row, mass in self._masses.items():
            amounts[cells[row]][row] = mass
        return list(amounts.values())


# A merit is minus the impurity of each side times its size, but for what all splits share.


def _by_squares(sizes: _Shares, amounts: Iterator[_Shares]) -> list[float]:
    lefts, size = sizes
    merits = [0.0] * len(lefts)
    for parts, whole in amounts:
        merits = [
            merit + part * part / left + (rest := whole - part) * rest / (size - left)
            for merit, part, left in zip(merits, parts, lefts, strict=True)
        ]
    return merits


def _by_entropy(sizes: _Shares, amounts: Iterator[_Shares]) -> list[float]:
    def logs(parts: Sequence[float], whole: float) -> list[float]:
        return [
            (part * log2(part) if part else 0) + (rest * log2(rest) if rest > 0 else 0)
            for part in parts
            for rest in [whole - part]
        ]

    merits = list(map(neg, logs(*sizes)))
    for shares in amounts:
        merits = list(map(add, merits, logs(*shares)))
    return merits


def _by_majorities(_: _Shares, amounts: Iterator[_Shares]) -> list[float]:
    parts, wholes = zip(*amounts, strict=True)
    rests = [[whole - part for part in each] for each, whole in zip(parts, wholes, strict=True)]
    return list(map(add, map(max, repeat(0.0), *parts), map(max, repeat(0.0), *rests)))


_MERITS = {
    "gain": _by_entropy,
    "gain_ratio": _by_entropy,
    "gini_index": _by_squares,
    "squared_error": _by_squares,
    "error_rate": _by_majorities,
}
"""C4.5 places a cut by gain."""
