"""A teacher's own table of examples, whose headings could be any words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from exgen.core.diagnostics import Diagnostic, Place, nearest
from exgen.core.errors import ExgenError
from exgen.core.files.limits import MOST_DATA_COLUMNS, check_count
from exgen.core.files.plain_text import fold
from exgen.core.files.rows import Grid, Row, column_letter
from exgen.exchange.tables.grid import (
    Source,
    first_sheet,
    hidden_parts,
    is_summary,
    left_out,
    missing_values,
    overflow,
    quoted,
    read_grids,
    refuse_swallowed_rows,
    repeats,
    shorten,
)
from exgen.exchange.tables.headers import (
    continues_heading,
    holds_remarks,
    may_hold_remarks,
    may_number_rows,
)

_MISSING = ("", "?", "？")
_NUMBER = re.compile(r"[-+−]?(\d+[.,]?\d*|[.,]\d+)%?")


@dataclass(frozen=True)
class RawTable:
    """`columns` are in the file's order and include `target`. A missing value is None."""

    columns: tuple[str, ...]
    target: str
    rows: tuple[tuple[str | None, ...], ...]
    lines: tuple[int, ...]
    place: Place = field(default=Place(""), compare=False)
    nominal: frozenset[str] = frozenset()
    """Columns in which, by the file's own word, numbers are only names."""
    notes: tuple[Diagnostic, ...] = field(default=(), compare=False)
    """What was left out or respelt on the way. The caller shows them."""

    def cells(self, column: str) -> tuple[str | None, ...]:
        index = self.columns.index(column)
        return tuple(row[index] for row in self.rows)

    def place_of(self, column: str, value: str | None) -> Place:
        """Where the column first has this value."""
        return replace(self.place, line=self.lines[self.cells(column).index(value)])


def read_data_table(
    source: Source,
    *,
    target: str | None = None,
    ignore: Sequence[str] = (),
    only: Sequence[str] | None = None,
) -> RawTable:
    """Given `only`, all other columns are ignored."""
    grids = read_grids(source)
    tables = [grid for grid in grids if sum(len(row.filled) > 1 for row in grid.rows) > 1]
    grid, notes = first_sheet(tables or grids[:1])
    widest = max(len(row.filled) for row in grid.rows)
    check_count(grid.name, widest, MOST_DATA_COLUMNS, "limit.columns")
    if grid.delimiter == " ":
        grid = _with_whole_headings(grid)
    header = grid.rows[0] if grid.format == "arff" else _find_header(grid)
    rows = _example_rows(grid, header, notes)
    refuse_swallowed_rows(grid, header, rows)
    notes += hidden_parts(grid, rows, ())
    if starts := _halves(header):
        header, rows = _stacked(grid, header, rows, starts)
        notes.append(Diagnostic("data.halves", grid.place(header), count=len(starts)))
    first = min(row.filled[0] for row in (header, *rows))
    names = {
        column: " ".join(header.cell(column).split())
        for column in range(first, header.filled[-1] + 1)
        if any(row.cell(column) for row in (header, *rows))
    }
    if only is not None:
        ignore = [name for name in names.values() if name and fold(name) not in map(fold, only)]
    faults = [*_header_faults(grid, header, rows, names), *_row_faults(grid, header, rows)]
    kept, class_column = _choose_columns(grid, names, target, ignore, faults)
    faults += [fault for row in rows for fault in missing_values(grid, row, kept)]
    if not faults:
        faults += _class_faults(grid, rows, names, class_column, chosen=target is not None)
    if faults:
        raise ExgenError(*faults)

    kept = _without_idle_columns(grid, rows, names, kept, class_column, notes)
    if len(kept) < 2:
        name = names[class_column]
        raise ExgenError(Diagnostic("data.no_attribute", grid.place(header), name=name))
    notes += hidden_parts(replace(grid, hidden=False), (), kept)
    values = [_values(grid, rows, column, names[column], notes) for column in kept]
    return RawTable(
        columns=tuple(names[column] for column in kept),
        target=names[class_column],
        rows=tuple(zip(*values, strict=True)),
        lines=tuple(row.line for row in rows),
        place=grid.place(),
        nominal=grid.nominal,
        notes=tuple(notes),
    )


def _with_whole_headings(grid: Grid) -> Grid:
    """Copied from a PDF, "Play Tennis" has the same space in it as stands between two columns."""
    [(width, _)] = Counter(len(row.cells) for row in grid.rows[1:] or grid.rows).most_common(1)
    rows = list(grid.rows)
    index = (
        next(n for n, row in enumerate(rows) if n and len(row.cells) == width) - 1
        if rows[1:]
        else 0
    )
    header, below = rows[index], rows[index + 1 :]
    if len(header.cells) <= width or not _looks_like_data(below[0], below[1:], share=0):
        return grid
    for by_meaning in (False, True):
        headings = [header.cells[0]]
        for before, word in pairwise(header.cells):
            by_case = word[:1] in "([（" or (word[:1].islower() and headings[-1][:1].isupper())
            if by_case or (by_meaning and continues_heading(before, word)):
                headings[-1] += f" {word}"
            else:
                headings.append(word)
        if len(headings) == width:
            return replace(grid, rows=(replace(header, cells=tuple(headings)), *below))
    raise ExgenError(
        Diagnostic("data.split_headings", grid.place(header), count=len(header.cells), width=width)
    )


def _find_header(grid: Grid) -> Row:
    """The first row that spans the table. Narrower ones above it are titles."""
    wide = [row for row in grid.rows if len(row.filled) > 1]
    if not wide:
        raise ExgenError(Diagnostic("data.one_column", grid.place(grid.rows[0])))
    above = grid.rows.index(wide[0]) - 1
    if above >= 0 and grid.rows[above].filled == wide[0].filled[1:]:
        # Two columns, the first with a blank heading.
        return grid.rows[above]
    while len(wide) > 2 and _is_title(grid, wide[0], wide[1:]):
        del wide[0]
    ends = Counter(row.filled[-1] for row in wide)
    end = max(ends, key=lambda column: (ends[column], column))
    used = Counter(column for row in wide for column in row.filled if column <= end)
    # The first column may number the rows under a blank heading.
    needed = {column for column, count in used.items() if 2 * count > len(wide)} - {min(used)}
    for index, row in enumerate(wide):
        if needed <= set(row.filled):
            # If these are values, the row above is a header with a gap in it.
            gap = index and _looks_like_data(row, wide[index + 1 :], share=0.4)
            return wide[index - 1] if gap else row
    return wide[0]


def _is_title(grid: Grid, row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is a title, though it has cells enough for a header."""
    labelled = re.fullmatch(r"#\s.*|.+:", fold(row.cells[row.filled[0]]))
    too_long = grid.delimiter and all(len(other.cells) <= row.filled[-1] for other in below)
    set_apart = below[0].line > row.line + 1 and len(below) > 3
    suspect = labelled or too_long or set_apart
    return bool(suspect) and not _looks_like_data(below[0], below[1:], share=0)


def _looks_like_data(row: Row, below: Sequence[Row], share: float) -> bool:
    """Whether more than this share of its cells are numbers, or values that recur below."""
    others = [other for other in below if not repeats(row, other)]
    like_values = sum(
        bool(_NUMBER.fullmatch(row.cells[column]))
        or fold(row.cells[column]) in map(fold, {other.cell(column) for other in others})
        for column in row.filled
    )
    return like_values > share * len(row.filled)


def _example_rows(grid: Grid, header: Row, notes: list[Diagnostic]) -> list[Row]:
    rows = [row for row in grid.rows if row.line > header.line and not repeats(header, row)]
    if rows and grid.format != "arff":
        if _looks_like_data(header, rows, share=0.5):
            text = shorten(", ".join(header.cells))
            raise ExgenError(Diagnostic("data.no_header", grid.place(header), text=text))
        while len(rows) > 1 and _is_note(grid, header, rows[-1], rows[:-1]):
            notes.append(left_out(grid, rows.pop()))
    if not rows:
        raise ExgenError(Diagnostic("data.no_rows", grid.place(header)))
    return rows


def _is_note(grid: Grid, header: Row, row: Row, above: Sequence[Row]) -> bool:
    column, last = row.filled[0], row.filled[-1]
    text = row.cells[column]
    if row.open_quote or any(fold(other.cell(column)) == fold(text) for other in above):
        return False
    if not is_summary(row):
        if grid.delimiter == " " and len(row.cells) != len(header.cells):
            return text.endswith((":", "："))
        return len(row.filled) == 1 and not _NUMBER.fullmatch(text)
    # "Average" is also a rating, and 1 a class.
    if row.filled == header.filled and any(other.cell(last) == row.cells[last] for other in above):
        text = shorten(" ".join(row.cells))
        raise ExgenError(Diagnostic("data.total_or_example", grid.place(row), text=text))
    return True


def _halves(header: Row) -> list[int]:
    """The first column of each part, where a long table is folded to fit a page."""
    headings = [fold(header.cells[column]) for column in header.filled]
    size = len(set(headings))
    folded = 1 < size < len(headings) and headings == headings[:size] * (len(headings) // size)
    return header.filled[::size] if folded else []


def _stacked(
    grid: Grid, header: Row, rows: Sequence[Row], starts: Sequence[int]
) -> tuple[Row, list[Row]]:
    """The parts one under another, in the columns of the first."""
    faults = [fault for row in rows for fault in missing_values(grid, row, header.filled)]
    # The last part may be shorter than the others.
    faults += filter(None, (overflow(grid, header, r) for r in rows if len(r.cells) not in starts))
    if faults:
        raise ExgenError(*faults)

    def part(row: Row, start: int, end: int | None) -> Row:
        shift = start - starts[0]
        cells = (*[""] * starts[0], *row.cells[start:end])
        dates = frozenset(column - shift for column in row.dates if column >= start)
        return replace(row, cells=cells, dates=dates)

    bounds = list(zip(starts, (*starts[1:], None), strict=True))
    parts = (part(row, start, end) for start, end in bounds for row in rows)
    return part(header, *bounds[0]), [row for row in parts if row.filled]


def _header_faults(
    grid: Grid, header: Row, rows: Sequence[Row], names: dict[int, str]
) -> Iterator[Diagnostic]:
    yield from missing_values(grid, header, list(names))
    seen: dict[str, int] = {}
    for column, name in names.items():
        place, letter = grid.place(header, column), column_letter(column)
        if not name:
            if not _all_differ(rows, column) or column != min(names):
                yield Diagnostic("data.no_heading", place, column=letter)
        elif (earlier := seen.setdefault(fold(name), column)) != column:
            other = column_letter(earlier)
            yield Diagnostic("data.same_heading", place, one=other, other=letter, name=name)


def _row_faults(grid: Grid, header: Row, rows: Sequence[Row]) -> Iterator[Diagnostic]:
    width = header.filled[-1] + 1
    for row in rows:
        if fault := overflow(grid, header, row):
            yield fault
        elif grid.delimiter and (count := len(row.cells)) < width:
            yield Diagnostic(
                "data.short_row", grid.place(row), line=header.line, width=width, count=count
            )


def _choose_columns(
    grid: Grid,
    names: dict[int, str],
    target: str | None,
    ignore: Sequence[str],
    faults: list[Diagnostic],
) -> tuple[list[int], int]:
    """The columns that are not ignored, and the class among them. Adds to `faults`."""
    by_name = {fold(name): column for column, name in names.items() if name}

    def find(name: str, code: str) -> int | None:
        if fold(name) not in by_name:
            remedy = nearest(name, filter(None, names.values()))
            faults.append(Diagnostic(code, grid.place(), remedy, name=name))
        return by_name.get(fold(name))

    ignored = {find(name, "data.unknown_ignored") for name in ignore}
    kept = [column for column in names if column not in ignored]
    class_column = None if target is None else find(target, "data.unknown_class")
    if class_column is not None and class_column in ignored:
        faults.append(Diagnostic("data.class_ignored", grid.place(), name=names[class_column]))
    elif not kept and not faults:
        faults.append(Diagnostic("data.all_ignored", grid.place()))
    return kept, max(kept, default=0) if class_column is None else class_column


def _class_faults(
    grid: Grid, rows: Sequence[Row], names: dict[int, str], column: int, *, chosen: bool
) -> Iterator[Diagnostic]:
    name = names[column]
    if not name or _is_blank(rows, column):
        why = "data.is_empty" if name else "data.is_unnamed"
    elif chosen:
        return
    elif len(rows) > 2 and _numbers_rows(name, rows, column):
        why = "data.is_numbering"
    elif column in grid.hidden_columns:
        why = "data.is_hidden"
    else:
        # In some schools the remarks are "Passed" and "Failed".
        if may_hold_remarks(name):
            yield Diagnostic("data.remarks_last", grid.place(), name=name)
        return
    called = name or column_letter(column)
    yield Diagnostic("data.unfit_class", grid.place(), name=called, why=Diagnostic(why))


def _is_blank(rows: Sequence[Row], column: int) -> bool:
    return all(row.cell(column) in _MISSING for row in rows)


def _without_idle_columns(
    grid: Grid,
    rows: Sequence[Row],
    names: dict[int, str],
    kept: list[int],
    class_column: int,
    notes: list[Diagnostic],
) -> list[int]:
    attributes = [column for column in kept if column != class_column]
    for column in list(attributes):
        name = names[column]
        if _is_blank(rows, column):
            code = "data.empty_column"
        elif (len(attributes) > 1 or not name) and _numbers_rows(name, rows, column):
            code = "data.numbering" if name else "data.unnamed_numbering"
        elif len(attributes) > 1 and holds_remarks(name):
            code = "data.remarks"
        else:
            continue
        attributes.remove(column)
        called = quoted(name) if name else column_letter(column)
        notes.append(Diagnostic(code, grid.place(), column=called))
    return sorted([*attributes, class_column])


def _numbers_rows(name: str, rows: Sequence[Row], column: int) -> bool:
    return may_number_rows(name) and _all_differ(rows, column)


def _all_differ(rows: Sequence[Row], column: int) -> bool:
    return len({fold(row.cell(column)) for row in rows}) == len(rows)


def _values(
    grid: Grid, rows: Sequence[Row], column: int, name: str, notes: list[Diagnostic]
) -> list[str | None]:
    """A column's values, each in its commonest spelling."""
    written = [row.cell(column) for row in rows]
    on_one_line = {cell: " ".join(cell.split()) for cell in set(written)}
    cells = [on_one_line[cell] for cell in written]
    first_rows = dict(zip(reversed(cells), reversed(rows), strict=True))
    usual: dict[str, str] = {}
    for spelling, _ in Counter(cell for cell in cells if cell not in _MISSING).most_common():
        if (chosen := usual.setdefault(_word(spelling), spelling)) != spelling:
            place = grid.place(first_rows[spelling], column)
            notes.append(
                Diagnostic("data.respelt", place, name=name, written=spelling, read=chosen)
            )
    if dated := [row for row in rows if column in row.dates]:
        place = grid.place(dated[0], column)
        notes.append(Diagnostic("data.date", place, name=name, date=dated[0].cell(column)))
    values = {cell: usual.get(_word(cell)) for cell in first_rows}
    return [values[cell] for cell in cells]


def _word(cell: str) -> str:
    """A full stop at the end of a typed row makes no value of its own."""
    return re.sub(r"(?<=[^\W\d])[.。]$", "", fold(cell))
