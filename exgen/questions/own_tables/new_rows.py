"""Rows for a tree to predict, from a file or from Python, in the training table's spelling."""

from collections.abc import Mapping

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, warn
from exgen.core.files.plain_text import fold
from exgen.core.table import MISSING, Table
from exgen.exchange.tables.grid import (
    Source,
    first_sheet,
    hidden_parts,
    missing_values,
    overflow,
    read_grids,
    refuse_swallowed_rows,
    warn_of,
)
from exgen.questions.own_tables.training import plain_number

NewRow = dict[str, str]


def read_new_rows(source: Source, training: Table) -> list[NewRow]:
    """Columns are matched by name. Any others, such as the class, are passed over."""
    wanted = set(map(fold, training.attributes))
    grid, notes = first_sheet(read_grids(source, lambda cell: fold(cell) in wanted))
    header = max(grid.rows, key=lambda row: len(wanted.intersection(map(fold, row.cells))))
    headings = _headings(grid.place(header), header.cells, training)
    columns = {name: header.cells.index(heading) for name, heading in headings.items()}
    rows = [row for row in grid.rows if row.line > header.line]
    if not rows:
        raise ExgenError(Diagnostic("own.nothing_to_predict", grid.place()))
    refuse_swallowed_rows(grid, header, rows)
    warn_of((*notes, *hidden_parts(grid, rows, columns.values())))
    faults, read = [], []
    for row in rows:
        place = grid.place(row)
        faults += missing_values(grid, row, list(columns.values()))
        if fault := overflow(grid, header, row):
            faults.append(fault)
        elif grid.delimiter and len(row.cells) <= max(columns.values()):
            faults.append(Diagnostic("own.short_row", place))
        else:
            try:
                read.append(
                    {a: _value(place, row.cell(c), a, training) for a, c in columns.items()}
                )
            except ExgenError as error:
                faults += error.diagnostics
    if faults:
        raise ExgenError(*faults)
    return read


def new_row(row: Mapping[str, str | float | None], training: Table) -> NewRow:
    headings = _headings(None, tuple(map(str, row)), training)
    return {a: _value(None, _as_text(row[h]), a, training) for a, h in headings.items()}


def _as_text(value: str | float | None) -> str:
    text = "" if value is None else str(value)
    if isinstance(value, float):
        return "" if text == "nan" else text.removesuffix(".0")
    return text


def _headings(place: Place | None, given: tuple[str, ...], training: Table) -> dict[str, str]:
    """For each attribute, its name as it was given."""
    faults, headings = [], {}
    for attribute in training.attributes:
        match [name for name in given if fold(name) == fold(attribute)]:
            case [name]:
                headings[attribute] = name
            case []:
                faults.append(Diagnostic("own.not_given", place, name=attribute))
            case _:
                faults.append(Diagnostic("own.given_twice", place, name=attribute))
    if faults:
        raise ExgenError(*faults)
    return headings


def _value(place: Place | None, cell: str, attribute: str, training: Table) -> str:
    if fold(cell) in ("", MISSING):
        return MISSING
    if attribute in training.numeric:
        if number := plain_number(cell):
            return number
        raise ExgenError(Diagnostic("own.not_plain", place, text=cell, name=attribute))
    if known := [value for value in training.values(attribute) if fold(value) == fold(cell)]:
        return known[0]
    warn(Diagnostic("own.unseen", place, text=cell, name=attribute))
    return cell
