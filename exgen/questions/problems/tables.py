"""A problem's tables: what is fixed, what is drawn, and the small changes that a search makes."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, product
from typing import NamedTuple

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import InvalidValueError
from exgen.core.files.yaml_file import Location
from exgen.core.graph.arithmetic import settled
from exgen.core.graph.values import Value
from exgen.core.table import MISSING, Table
from exgen.core.text.numbers import MOST_PLACES, trimmed
from exgen.exchange.tables.grid import TableFile
from exgen.questions.generate.rng import Rng
from exgen.questions.own_tables.training import Takes, read_for_a_paper
from exgen.questions.problems.expressions import as_value, is_decimal
from exgen.questions.problems.schema import MOST_ROWS, ColumnEntry, TableEntry, numbers_in
from exgen.trees.quantities import is_number

ANYTHING = Takes(numeric=True, missing=True, codes=True)

_MOST_NAMES = 12
"""A column with more different numbers than this is cut, unless it is said to be nominal."""
_TRUTHS = {"T": True, "True": True, "true": True, "F": False, "False": False, "false": False}
_PLAIN_COLUMN, _PLAIN_TABLE = ColumnEntry.model_construct(), TableEntry.model_construct()
_KEYS = {
    "scenario": {"scenario", "difficulty", "vetted", "hidden"},
    "file": set(TableEntry.model_fields) - {"columns", "rows", "scenario", "difficulty", "vetted"},
    "columns": set(TableEntry.model_fields) - {"ignore", "difficulty", "vetted"},
}


class TableError(InvalidValueError):
    def __init__(self, at: Location, fault: Diagnostic) -> None:
        super().__init__(fault)
        self.at = at


class Line(NamedTuple):
    given: int
    """Which of the author's rows it is, if there are any."""
    drawn: tuple[int, ...]
    """For each drawn column, the place of its value; −1 where it is missing."""


Lines = tuple[Line, ...]
WorkOut = Callable[["Column", Mapping[str, Value]], Value]


@dataclass(frozen=True)
class Column:
    name: str
    values: tuple[str, ...] = ()
    is_drawn: bool = False
    is_numeric: bool = False
    formula: str | None = None
    entry: ColumnEntry = _PLAIN_COLUMN
    at: Location = ()


@dataclass(frozen=True)
class TablePlan:
    columns: tuple[Column, ...]
    target: str
    sizes: range
    given: tuple[Mapping[str, str], ...] = ()
    entry: TableEntry = _PLAIN_TABLE

    @cached_property
    def drawn(self) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.is_drawn)

    @property
    def varies(self) -> bool:
        return bool(self.drawn or self.entry.sample)

    def seen_by(self, column: Column) -> tuple[str, ...]:
        """The names that a column's formula may use for the cells of its row."""
        before = self.columns[: self.columns.index(column)]
        return ("row", *(c.name for c in self.columns if c in before or not c.formula))

    def start(self, rng: Rng, *, lopsided: bool) -> Lines:
        """Each class leans its own way. What is rare is mostly found among `lopsided` tables."""
        size = rng.choice(self.sizes)
        given = rng.shuffled(range(len(self.given)))[:size] if self.given else [0] * size
        classes, columns = [0] * size, {}
        for column in sorted(self.drawn, key=lambda column: column.name != self.target):
            is_target, count = column.name == self.target, len(column.values)
            if column.entry.distinct:
                cells = rng.shuffled(range(count))[:size]
            elif count > _MOST_NAMES:
                cells = [rng.below(count) for _ in classes]
            else:
                leanings = {
                    c: _leaning(count, rng, lopsided and not is_target) for c in set(classes)
                }
                cells = [leanings[label](rng.uniform()) for label in classes]
            for row in rng.shuffled(range(size))[: rng.choice(column.entry.missing)]:
                cells[row] = -1
            classes = cells if is_target and count <= _MOST_NAMES else classes
            columns[column.name] = cells
        return tuple(
            Line(given[row], tuple(columns[column.name][row] for column in self.drawn))
            for row in range(size)
        )

    def stepped(self, lines: Lines, rng: Rng) -> Lines:
        """With one cell changed, or one row."""
        changed, row, luck = list(lines), rng.below(len(lines)), rng.uniform()
        spare = sorted(set(range(len(self.given))) - {line.given for line in lines})
        if luck < 0.1 and len(lines) - 1 in self.sizes:
            del changed[row]
        elif luck < 0.2 and len(lines) + 1 in self.sizes:
            drawn = tuple(rng.below(len(column.values)) for column in self.drawn)
            changed.insert(row, Line(rng.choice(spare or [0]), drawn))
        elif spare and (luck < 0.6 or not self.drawn):
            changed[row] = lines[row]._replace(given=rng.choice(spare))
        elif self.drawn:
            at = rng.below(len(self.drawn))
            count, now = len(self.drawn[at].values), lines[row].drawn[at]
            if now < 0 or luck > 0.9:
                other = rng.below(len(lines))
                changed[other], value = _with(lines[other], at, now), lines[other].drawn[at]
            else:
                value = (now + 1 + rng.below(count - 1)) % count
            changed[row] = _with(lines[row], at, value)
        return tuple(changed)

    def mirrored(self, lines: Lines, rng: Rng) -> Lines:
        """With two like columns exchanged, or the values of one. That changes who wins."""
        if not self.drawn:
            return self.stepped(lines, rng)
        one, other = (rng.shuffled(range(len(self.drawn))) * 2)[:2]
        a, b = self.drawn[one], self.drawn[other]
        if a is not b and len(a.values) == len(b.values) and self.target not in (a.name, b.name):
            return tuple(
                _with(_with(line, one, line.drawn[other]), other, line.drawn[one]) for line in lines
            )
        if a.is_numeric:
            return self.stepped(lines, rng)
        order = [*rng.shuffled(range(len(a.values))), -1]
        return tuple(_with(line, one, order[line.drawn[one]]) for line in lines)

    def flaws(self, lines: Lines, table: Table) -> int:
        """How far it is from what its entry says, in cells."""
        flaws = 0
        for at, column in enumerate(self.drawn):
            cells = [line.drawn[at] for line in lines]
            gaps, different = cells.count(-1), len(set(cells) - {-1})
            flaws += gaps not in column.entry.missing
            if column.entry.distinct:
                flaws += len(cells) - gaps - different
            elif not column.is_numeric and column.name not in self.entry.counts:
                flaws += max(0, min(len(column.values), len(cells) // 2) - different)
        if not self.entry.repeats:
            flaws += len(lines) - len(set(zip(*map(table.cells, table.attributes), strict=True)))
        if self.varies and len(lines) > 2:
            flaws += len({table.cells(table.target)[row] for row in table.all_rows}) < 2
        return flaws

    def table(self, lines: Lines, work_out: WorkOut, word: Callable[[str], str]) -> Table:
        """`word` translates."""
        if self.given:
            lines = tuple(sorted(lines))
        cells: dict[str, Sequence[str]] = {}
        for at, column in enumerate(self.drawn):
            places = [line.drawn[at] for line in lines]
            values = column.values
            order = sorted(places) if column.entry.sorted else places
            cells[column.name] = [values[place] if place >= 0 else MISSING for place in order]
        for column in sorted(self.columns, key=lambda column: bool(column.formula)):
            if column.entry.id:
                cells[column.name] = [str(row + 1) for row in range(len(lines))]
            elif column.formula:
                results = (work_out(column, _scope(cells, row)) for row in range(len(lines)))
                cells[column.name] = [_cell(value, column) for value in results]
            elif not column.is_drawn:
                cells[column.name] = [self.given[line.given][column.name] for line in lines]
            cells[column.name] = list(map(word, cells[column.name]))
        return self._assembled(cells, word)

    def _assembled(self, cells: dict[str, Sequence[str]], word: Callable[[str], str]) -> Table:
        counts, target = self.entry.counts, word(self.target)
        shown = [column for column in self.columns if not column.entry.hidden]
        by_class = counts if len(counts) > 1 else ()
        kept = [column for column in shown if column.name not in by_class]
        names = [word(column.name) for column in kept]
        orders = [() if c.is_numeric else tuple(map(word, c.values)) for c in kept]
        rows = list(zip(*(cells[column.name] for column in kept), strict=True))
        count_column = word(counts[0]) if counts else None
        if by_class:
            count_column = "#"
            names += target, count_column
            orders += tuple(map(word, by_class)), ()
            rows = [(*r, word(c), cells[c][at]) for at, r in enumerate(rows) for c in by_class]
        numeric = (
            c.name
            for c in kept
            if c.is_numeric and c.name not in counts
            if not c.formula or all(map(is_decimal, cells[c.name]))
        )
        return Table(
            columns=tuple(names),
            target=target,
            rows=tuple(rows),
            value_order=tuple(orders),
            numeric=tuple(map(word, numeric)),
            aside=tuple(map(word, self.entry.aside)),
            count_column=count_column,
            counts_by_class=bool(by_class),
        )


def _leaning(count: int, rng: Rng, lopsided: bool) -> Callable[[float], int]:
    weights = [rng.uniform() + 0.4 for _ in range(count)]
    if lopsided:
        ends = [*sorted(rng.uniform() for _ in range(count - 1)), 1]
    else:
        ends = [end / sum(weights) for end in accumulate(weights)]
    return partial(bisect_right, ends[: count - 1])


def _with(line: Line, at: int, value: int) -> Line:
    return Line(line.given, (*line.drawn[:at], value, *line.drawn[at + 1 :]))


def _scope(cells: Mapping[str, Sequence[str]], row: int) -> dict[str, Value]:
    return {"row": row + 1} | {name: _value(column[row]) for name, column in cells.items()}


def _value(cell: str) -> Value:
    return _TRUTHS[cell] if cell in _TRUTHS else as_value(cell)


def _cell(value: Value, column: Column) -> str:
    if isinstance(value, bool):
        values = column.values or ("T", "F")
        return next((v for v in values if _value(v) == value), values[not value])
    if is_number(value):
        return trimmed(settled(value), 4 if isinstance(value, float) else MOST_PLACES)
    return str(value)


def plan_of(table: Table, *, drawn: bool = False) -> TablePlan:
    """With `drawn`, each of its cells may change."""
    columns = tuple(
        Column(name, table.values(name), drawn, name in table.numeric) for name in table.columns
    )
    given = () if drawn else tuple(map(table.record, range(len(table.rows))))
    return TablePlan(columns, table.target, range(len(table.rows), len(table.rows) + 1), given)


def lines_of(table: Table) -> Lines:
    """For its plan, if that is drawn."""
    orders = list(map(table.values, table.columns))
    return tuple(Line(0, tuple(map(tuple.index, orders, row))) for row in table.rows)


def read_plan(entry: TableEntry, find: Callable[[str], TableFile]) -> TablePlan | None:
    """None for a scenario's. Raises TableError, or ExgenError for the faults of a file."""
    source = next((key for key in _KEYS if getattr(entry, key)), None)
    if source is None:
        raise TableError((), Diagnostic("problem.no_source"))
    for key in sorted(entry.model_fields_set - _KEYS[source]):
        raise TableError((key,), Diagnostic("problem.key_beside", key=key, other=source))
    if source == "scenario":
        return None
    columns, given = _from_file(entry, find(entry.file)) if entry.file else _written(entry)
    for name, redrawn in entry.redraw.items():
        columns[name] = _column(name, redrawn, ("redraw", name), entry, is_given=False)
    for key in ("target", "counts", "aside", "numeric", "nominal"):
        named = getattr(entry, key) or ()
        for name in [named] if isinstance(named, str) else named:
            if name not in columns and not (key == "target" and len(entry.counts) > 1):
                remedy = nearest(name, columns)
                raise TableError((key,), Diagnostic("problem.no_column", name=name, remedy=remedy))
    for name in entry.counts:
        _require_counts(columns[name], given)
    others = (*entry.counts, *entry.aside)
    free = [n for n, column in columns.items() if n not in others and not column.entry.hidden]
    if len(free) < (1 if len(entry.counts) > 1 else 2):
        raise TableError((source,), Diagnostic("problem.few_columns"))
    target = entry.target or ("Class" if len(entry.counts) > 1 else free[-1])
    plan = TablePlan(tuple(columns.values()), target, _sizes(entry, given), given, entry)
    if entry.counts and target in columns and columns[target].is_numeric:
        raise TableError(("counts",), Diagnostic("problem.counts_of_numbers", name=target))
    for column in plan.drawn:
        if column.entry.distinct and len(column.values) < plan.sizes[-1]:
            raise TableError(column.at, Diagnostic("problem.few_values", name=column.name))
    for column in plan.columns:
        has_gaps = column.entry.missing[-1] or any(row.get(target) == MISSING for row in given)
        if column.name == target and (has_gaps or MISSING in column.values):
            raise TableError(column.at, Diagnostic("own.missing_target", name=target))
    return plan


_Read = tuple[dict[str, Column], tuple[Mapping[str, str], ...]]


def _from_file(entry: TableEntry, source: TableFile) -> _Read:
    table = read_for_a_paper(source, ANYTHING, entry.target, entry.ignore, entry.nominal)
    plan, columns = plan_of(table), {}
    for column in plan.columns:
        is_numeric = _is_numeric(column.name, column.values, entry, column.is_numeric)
        columns[column.name] = replace(column, is_numeric=is_numeric)
    return columns, plan.given


def _written(entry: TableEntry) -> _Read:
    is_given = isinstance(entry.rows, tuple | str)
    columns = {
        name: _column(name, column, ("columns", name), entry, is_given=is_given)
        for name, column in entry.columns.items()
    }
    listed = [c for c in columns.values() if not (c.formula or c.entry.id)]
    rows: Iterator[tuple[str, ...]] | tuple[tuple[str, ...], ...] = ()
    if entry.rows == "all":
        listed = [column for column in listed if not column.is_drawn]
        if not 0 < math.prod(len(column.values) for column in listed) <= MOST_ROWS:
            raise TableError(("rows",), Diagnostic("problem.bad_size", most=MOST_ROWS))
        rows = product(*(column.values for column in listed))
    elif isinstance(entry.rows, tuple):
        rows = entry.rows
    given = []
    for place, row in enumerate(rows):
        # TF+ is three values.
        cells = tuple(row[0]) if len(row) == 1 < len(listed) else row
        if len(cells) != len(listed):
            names = tuple(column.name for column in listed)
            raise TableError(("rows", place), Diagnostic("problem.row_length", names=names))
        for column, cell in zip(listed, cells, strict=True):
            if column.values and cell not in (*column.values, MISSING):
                remedy = nearest(cell, column.values[:_MOST_NAMES])
                fault = Diagnostic("problem.no_value", name=cell, column=column.name, remedy=remedy)
                raise TableError(("rows", place), fault)
        given.append({column.name: cell for column, cell in zip(listed, cells, strict=True)})
    for column in listed if given else ():
        if not column.values:
            values = tuple(
                dict.fromkeys(r[column.name] for r in given if r[column.name] != MISSING)
            )
            is_numeric = _is_numeric(column.name, values, entry, len(values) > 3)
            columns[column.name] = replace(column, values=values, is_numeric=is_numeric)
    return columns, tuple(given)


def _column(name: str, given: ColumnEntry, at: Location, of: TableEntry, is_given: bool) -> Column:
    span = numbers_in(given.values)
    values = span or (given.values if isinstance(given.values, tuple) else ())
    if given.formula or given.id:
        is_numeric = bool(given.formula) and not values and name not in of.nominal
        return Column(name, values, False, is_numeric, given.formula, given, at)
    # Of every combination, what varies is the class or the counts.
    last = None if of.counts[1:] else [name, *(n for n in of.columns if n not in of.aside)][-1]
    is_outcome = name in (*of.counts, of.target or last)
    is_drawn = not is_given or (of.rows == "all" and is_outcome)
    if (is_drawn or given.values) and (len(values) < 2 or len(set(values)) < len(values)):
        raise TableError(at, Diagnostic("problem.bad_values"))
    is_numeric = _is_numeric(name, values, of, bool(span) or len(values) > _MOST_NAMES)
    return Column(name, values, is_drawn, is_numeric, None, given, at)


def _is_numeric(name: str, values: Sequence[str], entry: TableEntry, by_default: bool) -> bool:
    are_numbers = all(map(is_decimal, values))
    if name in entry.numeric and not are_numbers:
        raise TableError(("numeric",), Diagnostic("problem.not_numbers", name=name))
    are_decimals = any("." in value for value in values)
    is_meant = by_default or are_decimals or name in entry.numeric
    return bool(values) and are_numbers and is_meant and name not in entry.nominal


def _require_counts(column: Column, given: Sequence[Mapping[str, str]]) -> None:
    cells = column.values if column.is_drawn else [row.get(column.name, "1") for row in given]
    if column.entry.missing[-1] or not all(is_decimal(c) and c[0] != "-" for c in cells):
        raise TableError(("counts",), Diagnostic("problem.not_numbers", name=column.name))


def _sizes(entry: TableEntry, given: Sequence[object]) -> range:
    if not given:
        if entry.sample or entry.redraw:
            raise TableError(("rows",), Diagnostic("problem.nothing_given"))
        if not isinstance(entry.rows, range):
            raise TableError((), Diagnostic("yaml.missing", key="rows"))
        key, sizes, most = "rows", entry.rows, MOST_ROWS
    else:
        key, sizes, most = "sample", entry.sample or range(len(given), len(given) + 1), len(given)
    if not 1 <= sizes[0] <= sizes[-1] <= most:
        raise TableError((key,), Diagnostic("problem.bad_size", most=most))
    return sizes
