"""A table pasted from homework. It is read like a teacher's file, but must be small."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.table import MISSING, Table
from exgen.core.text.catalogue import Catalogue, messages
from exgen.exchange.tables.data_table import read_data_table
from exgen.exchange.tables.grid import Source, TableFile, warn_of
from exgen.questions.kinds import KINDS
from exgen.questions.own_tables.training import Takes, counts_the_rows, own_table
from exgen.tutor.topics import topics

LONGEST = 4000
MOST_ROWS = 30
MOST_ATTRIBUTES = 8
_MOST_NUMERIC = 4
_MOST_MISSING = 16
_MOST_CLASSES = 6
_LONGEST_CELL = 40
_CODE = re.compile(r"[-+−]?\d{1,2}")
_HOMEWORK = (
    "entropy", "information-gain", "id3-tree", "gain-ratio", "threshold", "missing-values",
    "c45-tree", "gini", "cart-tree", "regression-tree", "boosting",
)  # fmt: skip
"""The others need a second table, or search for what to ask, which can take many seconds."""


@dataclass(frozen=True)
class Pasted:
    table: Table
    notes: tuple[str, ...]
    """What was left out or respelt on the way, or should be left out."""


def kinds_for_own_tables() -> tuple[str, ...]:
    return tuple(topic for topic in topics() if topic in _HOMEWORK)


def table_text(source: Source) -> str:
    """A student's table from a file, as the text that a question's code holds."""
    raw, text = read_data_table(source), io.StringIO()
    warn_of(raw.notes)
    rows = ([MISSING if cell is None else cell for cell in row] for row in raw.rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([raw.columns, *rows])
    return text.getvalue()


@lru_cache(maxsize=64)
def read_pasted(text: str, kind: str, words: Catalogue) -> Pasted:
    """The last column is the target."""
    takes = KINDS[kind].takes
    assert takes
    if not text.strip():
        raise ExgenError(Diagnostic("tutor.pasted.empty"))
    if len(text) > LONGEST:
        raise ExgenError(Diagnostic("tutor.pasted.long", limit=LONGEST))
    lenient = Takes(numeric=True, missing=True, regression=takes.regression)
    try:
        raw = read_data_table(TableFile(Path("pasted"), content=text))
        table = own_table(raw, lenient)
        if not takes.numeric and table.numeric:
            # Homework often codes a few values as 0, 1, 2.
            codes = [name for name in table.numeric if _are_codes(raw.cells(name))]
            table = own_table(raw, lenient, codes)
    except ExgenError as error:
        raise ExgenError(*map(_by_line, error.diagnostics)) from None
    numbering = {
        name: Diagnostic("tutor.pasted.numbering", column=name)
        for name in table.attributes
        if len(table.attributes) > 1 and counts_the_rows(table.cells(name))
    }
    if problems := list(_faults(table, kind, takes, numbering)):
        raise ExgenError(*dict.fromkeys((*numbering.values(), *problems)))
    notes = (*map(_by_line, raw.notes), *numbering.values())
    return Pasted(table, tuple(note.worded(words.language) for note in notes))


def _are_codes(cells: Sequence[str | None]) -> bool:
    """125K and 2.5 are measurements, however few."""
    values = set(filter(None, cells))
    return len(values) <= _MOST_CLASSES and all(map(_CODE.fullmatch, values))


def _by_line(diagnostic: Diagnostic) -> Diagnostic:
    """Pasted text has no file's name, and no options to mend it with."""
    own = f"tutor.pasted.instead.{diagnostic.code}"
    remedy = diagnostic.remedy or (Diagnostic(own) if own in messages() else None)
    bare = Diagnostic(diagnostic.code, None, remedy, **diagnostic.facts)
    line = diagnostic.place and diagnostic.place.line
    return Diagnostic("tutor.pasted.line", line=line, message=bare) if line else bare


def _faults(
    table: Table, kind: str, takes: Takes, numbering: Mapping[str, Diagnostic]
) -> Iterator[Diagnostic]:
    """`numbering` has what to say instead of a column that only numbers the rows."""
    if len(table.rows) > MOST_ROWS or len(table.attributes) > MOST_ATTRIBUTES:
        yield Diagnostic("tutor.pasted.large", rows=MOST_ROWS, attributes=MOST_ATTRIBUTES)
    if any(len(cell) > _LONGEST_CELL for row in (table.columns, *table.rows) for cell in row):
        yield Diagnostic("tutor.pasted.long_cell", limit=_LONGEST_CELL)
    if len(table.values(table.target)) < 2:
        yield Diagnostic("tutor.pasted.one_class", column=table.target)
    if len(table.classes) > _MOST_CLASSES:
        yield Diagnostic("tutor.pasted.many_classes", column=table.target, limit=_MOST_CLASSES)
    numeric = set(table.numeric) - {table.target}
    missing = sum(row.count(MISSING) for row in table.rows)
    if len(numeric) > _MOST_NUMERIC or missing > _MOST_MISSING:
        yield Diagnostic("tutor.pasted.laborious", numeric=_MOST_NUMERIC, missing=_MOST_MISSING)
    if kind == "threshold" and not numeric:
        yield Diagnostic("tutor.pasted.no_numbers")
    if kind == "missing-values" and not missing:
        yield Diagnostic("tutor.pasted.none_missing")
    for column in table.attributes:
        if takes.regression and column not in numeric:
            yield numbering.get(column) or Diagnostic("tutor.pasted.nominal", column=column)
        if column in table.numeric and not takes.numeric:
            yield numbering.get(column) or Diagnostic("tutor.pasted.numeric", column=column)
        if MISSING in table.cells(column) and not takes.missing:
            yield Diagnostic("tutor.pasted.missing", column=column)
