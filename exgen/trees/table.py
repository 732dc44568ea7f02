"""A table of nominal attributes and a class."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from exgen.trees.measures import Counts

Rows = tuple[int, ...]
"""Positions in `Table.rows`, from 0. People see them numbered from 1."""


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    target: str
    rows: tuple[tuple[str, ...], ...]
    value_order: tuple[tuple[str, ...], ...] = ()
    """For each column, the order in which to list its values; by default, as they first appear."""

    @property
    def attributes(self) -> tuple[str, ...]:
        return tuple(column for column in self.columns if column != self.target)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.values(self.target)

    @property
    def all_rows(self) -> Rows:
        return tuple(range(len(self.rows)))

    @property
    def fingerprint(self) -> frozenset[tuple[frozenset[tuple[str, str]], int]]:
        """The same for two tables that differ only in the order of their rows and columns."""
        rows = Counter(frozenset(zip(self.columns, row, strict=True)) for row in self.rows)
        return frozenset(rows.items())

    def cells(self, column: str) -> tuple[str, ...]:
        return self._cells[column]

    def values(self, column: str) -> tuple[str, ...]:
        """The values that occur in a column."""
        return self._values[column]

    def record(self, row: int) -> dict[str, str]:
        return dict(zip(self.columns, self.rows[row], strict=True))

    def counts(self, rows: Iterable[int]) -> Counts:
        """How many of these rows each of `classes` has."""
        cells = self.cells(self.target)
        return tuple(map([cells[row] for row in rows].count, self.classes))

    @cached_property
    def _cells(self) -> dict[str, tuple[str, ...]]:
        return dict(zip(self.columns, zip(*self.rows, strict=True), strict=True))

    @cached_property
    def _values(self) -> dict[str, tuple[str, ...]]:
        orders = self.value_order or self._cells.values()
        return {
            column: tuple(value for value in dict.fromkeys(order) if value in self._cells[column])
            for column, order in zip(self.columns, orders, strict=True)
        }
