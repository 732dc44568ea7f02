"""A validation table, read so that its columns and values are those of the training table."""

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.files.plain_text import fold
from exgen.core.table import MISSING, Table
from exgen.exchange.tables.data_table import RawTable, read_data_table
from exgen.exchange.tables.grid import Source, warn_of
from exgen.questions.own_tables.training import Takes, gaps, numbers_in, plain_number


def read_validation(source: Source, training: Table) -> Table:
    """Columns are matched by name, in any order. Those that `training` lacks are left out."""
    raw = read_data_table(source, target=training.target, only=training.columns)
    named = {fold(column): column for column in raw.columns}
    faults = [
        Diagnostic("own.validation_lacks", raw.place, name=column)
        for column in training.columns
        if fold(column) not in named
    ]
    if faults := faults or list(gaps(raw, raw.target, Takes())):
        raise ExgenError(*faults)
    warn_of(raw.notes)
    columns = [_matched(raw, named[fold(c)], training, c) for c in training.columns]
    order = tuple(map(training.values, training.columns))
    rows = tuple(zip(*columns, strict=True))
    return Table(training.columns, training.target, rows, order, training.numeric)


def _matched(raw: RawTable, heading: str, training: Table, column: str) -> list[str]:
    """One column's cells, in the training table's spelling."""
    cells = raw.cells(heading)
    values = list(dict.fromkeys(filter(None, cells)))
    if column in training.numeric:
        if not any(plain_number(value.replace(",", "")) for value in values):
            raise ExgenError(Diagnostic("own.validation_words", raw.place, name=heading))
        return [number or MISSING for number in numbers_in(raw, heading)]
    spelling = {fold(value): value for value in training.values(column)}
    unseen = [value for value in values if fold(value) not in spelling]
    is_class = column == training.target
    if is_class and unseen == values:
        raise ExgenError(
            Diagnostic(
                "own.other_classes", raw.place, name=heading, classes=tuple(training.classes)
            )
        )
    for value in unseen:
        code = "own.unseen_class" if is_class else "own.unseen"
        warn(Diagnostic(code, raw.place_of(heading, value), text=value, name=heading))
    return [spelling.get(fold(cell), cell) if cell else MISSING for cell in cells]
