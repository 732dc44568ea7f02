"""Rows of text cells: what every kind of table file is read into."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.files.limits import LONGEST_CELL
from exgen.core.files.plain_text import tidy
from exgen.core.once import once

Format = Literal["delimited", "aligned", "arff", "html", "xlsx", "xls", "ods"]
"""Aligned text has spaces or bars between its cells, as it has when copied from a page."""

# A spreadsheet runs such text as a formula. Apostrophes count, so that a guard can be undone.
FORMULA_START = re.compile(r"['\s]*[=+\-@＝＋－＠]")

_KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'(\d+)""")


@dataclass(frozen=True)
class Row:
    """A row that is not blank. Columns count from 0, lines from 1."""

    line: int
    cells: tuple[str, ...]
    dates: frozenset[int] = frozenset()
    # Column -> why a workbook has no value there. The cell holds the formula or the error code.
    no_value: Mapping[int, Diagnostic] = field(default_factory=dict)
    open_quote: bool = False
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @once
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(frozen=True)
class Grid:
    """A text table, or one sheet of a workbook (then `delimiter` is None)."""

    file: str
    rows: tuple[Row, ...]
    delimiter: str | None = None
    hidden: bool = False
    sheet: str | None = None
    only_sheet: bool = False
    encoding: str | None = None
    """Of a text file: a codec that gives the same bytes back, with their byte-order mark."""
    format: Format = "delimited"
    hidden_columns: frozenset[int] = frozenset()
    nominal: frozenset[str] = frozenset()
    """Headings under which, by the file's own word, numbers are only names."""

    @property
    def name(self) -> str:
        return str(self.place())

    def place(self, row: Row | None = None, column: int | None = None) -> Place:
        return Place(
            self.file,
            row.line if row else None,
            None if self.only_sheet else self.sheet,
            None if column is None else column_letter(column),
        )


def cell_text(raw: str) -> str:
    """A cell without stray spaces, and without the marks that keep it text in a spreadsheet."""
    if len(raw) > LONGEST_CELL:
        # Still too long for any box, so a person will look at it.
        return raw[:LONGEST_CELL] + "…"
    text = tidy(raw)
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        return tidy(kept[1] or kept[2] or "")
    if text.startswith("'") and FORMULA_START.match(text):
        return tidy(text[1:])
    return text


def column_letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
