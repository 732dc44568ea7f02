"""A table of attributes and a target."""

import hashlib
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from exgen.core.deferred import total
from exgen.core.once import hashed_once, once

Count = int | Fraction
"""A number of rows; a fraction where missing values have shared rows out."""

Counts = tuple[Count, ...]
"""How many rows each class has."""

Rows = tuple[int, ...]
"""Positions in `Table.rows`, from 0. People see them numbered from 1."""

Weights = Mapping[int, Fraction]
"""The rows that count for less than 1, because a missing value has shared them out."""

MISSING = "?"

_read = lru_cache(maxsize=1 << 12)(Fraction)


@hashed_once
@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    target: str
    rows: tuple[tuple[str, ...], ...]
    value_order: tuple[tuple[str, ...], ...] = ()
    """For each column, the order in which to list its values; by default, as they first appear."""
    numeric: tuple[str, ...] = ()
    """The columns of decimal numbers. With the target among them, the tree is a regression tree."""
    aside: tuple[str, ...] = ()
    """Columns that no tree tests, such as an id or a model's predictions."""
    count_column: str | None = None
    """It says how many examples each row stands for."""
    counts_by_class: bool = False
    """Each line on the sheet is a run of rows, one of each class, with a count column for each."""

    @once
    def attributes(self) -> tuple[str, ...]:
        others = (self.target, self.count_column, *self.aside)
        return tuple(column for column in self.columns if column not in others)

    @once
    def is_regression(self) -> bool:
        return self.target in self.numeric

    @once
    def classes(self) -> tuple[str, ...]:
        return () if self.is_regression else self.values(self.target)

    @once
    def all_rows(self) -> Rows:
        """But for those whose count is 0."""
        if self.count_column:
            return tuple([row for row, count in enumerate(self._row_counts) if count])
        return tuple(range(len(self.rows)))

    @property
    def as_printed(self) -> "Table":
        if not (self.counts_by_class and self.count_column):
            return self
        kept = [c for c in self.columns if c not in (self.target, self.count_column)]
        run, counts = len(self.classes), self.cells(self.count_column)
        lines = (
            (*(self.cells(column)[row] for column in kept), *counts[row : row + run])
            for row in range(0, len(self.rows), run)
        )
        headers = self.cells(self.target)[:run]
        return Table((*kept, *headers), headers[-1], tuple(lines))

    def printed_number(self, row: int) -> int:
        return row // len(self.classes) + 1 if self.counts_by_class else row + 1

    @once
    def digest(self) -> str:
        """The same for two tables that differ only in the order of their rows and columns."""
        columns = ([(name, cell) for cell in cells] for name, cells in sorted(self._cells.items()))
        rows = sorted(zip(*columns, strict=True))
        return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]

    def cells(self, column: str) -> tuple[str, ...]:
        return self._cells[column]

    def numbers(self, column: str) -> Mapping[int, Fraction]:
        """A numeric column's known values, by row."""
        return self._numbers[column]

    def whole_numbers(self, column: str) -> tuple[Mapping[int, int], int]:
        """The same as numerators, and their one denominator: fractions are slow to add and sort."""
        return self._whole_numbers[column]

    def values(self, column: str) -> tuple[str, ...]:
        """The known values that occur in a column."""
        return self._values[column]

    def record(self, row: int) -> dict[str, str]:
        return dict(zip(self.columns, self.rows[row], strict=True))

    def rows_with(self, tests: Iterable[tuple[str, str]]) -> Rows:
        """Those that have each of these values in its column."""
        rows = self.all_rows
        for column, value in tests:
            cells = self.cells(column)
            rows = tuple([row for row in rows if cells[row] == value])
        return rows

    def taking(self, rows: Iterable[int]) -> "Table":
        """A table of these rows, which may repeat."""
        return replace(self, rows=tuple(self.rows[row] for row in rows), counts_by_class=False)

    def weight(self, row: int, weights: Weights | None = None) -> Count:
        """How many examples the row stands for."""
        share = weights.get(row, 1) if weights else 1
        return self._row_counts[row] * share if self.count_column else share

    def size(self, rows: Sequence[int], weights: Weights | None = None) -> Count:
        if weights or self.count_column:
            return total([self.weight(row, weights) for row in rows])
        return len(rows)

    def counts(self, rows: Iterable[int], weights: Weights | None = None) -> Counts:
        """How many of these rows each of `classes` has."""
        cells = self._cells[self.target]
        if not (weights or self.count_column):
            return tuple(map([cells[row] for row in rows].count, self.classes))
        having: dict[str, list[Count]] = {label: [] for label in self.classes}
        for row in rows:
            having[cells[row]].append(self.weight(row, weights))
        return tuple(map(total, having.values()))

    @once
    def _cells(self) -> dict[str, tuple[str, ...]]:
        return dict(zip(self.columns, zip(*self.rows, strict=True), strict=True))

    @once
    def _row_counts(self) -> Counts:
        counts = map(Fraction, self.cells(str(self.count_column)))
        return tuple(count if count.denominator > 1 else int(count) for count in counts)

    @once
    def _numbers(self) -> dict[str, dict[int, Fraction]]:
        return {
            column: {row: _read(c) for row, c in enumerate(self.cells(column)) if c != MISSING}
            for column in self.numeric
        }

    @once
    def _whole_numbers(self) -> dict[str, tuple[dict[int, int], int]]:
        scaled = {}
        for column, numbers in self._numbers.items():
            numerators, denominator = scaled_up(numbers.values())
            scaled[column] = dict(zip(numbers, numerators, strict=True)), denominator
        return scaled

    @once
    def _values(self) -> dict[str, tuple[str, ...]]:
        orders = self.value_order or ((),) * len(self.columns)
        values = {}
        for (column, cells), order in zip(self._cells.items(), orders, strict=True):
            known = dict.fromkeys(cells)
            known.pop(MISSING, None)
            listed = dict.fromkeys(filter(known.__contains__, order))
            values[column] = tuple(listed | known)
        return values


def scaled_up(numbers: Iterable[Fraction]) -> tuple[list[int], int]:
    """Their numerators over one denominator."""
    ratios = [number.as_integer_ratio() for number in numbers]
    scale = math.lcm(*[below for _, below in ratios])
    return [above * (scale // below) for above, below in ratios], scale
