"""Writing CSV files and workbooks in which users' text stays text."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, lru_cache, partial
from itertools import count, zip_longest
from operator import itemgetter
from pathlib import Path
from typing import Any

from exgen.core.files.plain_text import fit_for_xml
from exgen.core.files.rows import FORMULA_START
from exgen.core.files.undated_zip import NO_DATE, undated

Value = str | float | None

_NARROWEST, _WIDEST = 8, 60
_LONGEST_MEASURED = 1000
# Limits of the file format.
_LONGEST_CELL, _LONGEST_TITLE, _LONGEST_INLINE_LIST = 32767, 31, 255
_CHOICES = "_choices"


@dataclass(frozen=True)
class Sheet:
    """Columns count from 0."""

    title: str
    rows: Sequence[Sequence[Value]]  # the first is the header
    frozen_columns: int = 0
    widths: Mapping[int, float] = field(default_factory=dict)  # the others fit their contents
    for_typing: bool = False  # empty cells are text cells, so 1/2 and 00123 stay as typed
    choices: Mapping[int, Sequence[str]] = field(default_factory=dict)  # drop-down lists
    has_header: bool = True


def write_csv(path: Path, rows: Iterable[Sequence[Value]]) -> None:
    path.write_bytes(csv_bytes(rows))


def csv_bytes(rows: Iterable[Sequence[Value]], *, quote_all: bool = False) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([guarded(v) if isinstance(v, str) else v for v in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def guarded(value: str) -> str:
    """Text for a CSV cell, which a spreadsheet will not run."""
    runs = FORMULA_START.match(value) or value.startswith(("\t", "\r"))
    return "'" * bool(runs) + fit_for_xml(value)


def write_workbook(path: Path, sheets: Sequence[Sheet]) -> None:
    path.write_bytes(workbook_bytes(sheets))


def workbook_bytes(sheets: Sequence[Sheet]) -> bytes:
    def fill(book: Any) -> None:
        look = cache(partial(_look, book))
        # One column for all long lists, so that no row of it can look like a header.
        listed: list[str] = []
        for sheet, title in zip(sheets, sheet_titles(s.title for s in sheets), strict=True):
            _fill(page := book.add_worksheet(title), sheet, look)
            _add_choices(page, sheet, listed)
        if listed:
            lists = Sheet(_CHOICES, [(choice,) for choice in listed], has_header=False)
            _fill(page := book.add_worksheet(_CHOICES), lists, look)
            page.hide()

    return filled_workbook(fill)


def filled_workbook(fill: Callable[[Any], None]) -> bytes:
    """`fill` is given XlsxWriter's workbook. The file bears no clock time."""
    from xlsxwriter import Workbook

    with Workbook(package := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"author": "exgen", "created": datetime(*NO_DATE)})
        fill(book)
    return undated(package)


def sheet_title(title: str) -> str:
    return re.sub(r"[\\/*?:\[\]]", " ", fit_for_xml(title))[:_LONGEST_TITLE].strip("' ") or "Sheet"


def put(page: Any, line: int, column: int, value: Value, look: Any) -> None:
    """Text is never taken for a formula, a number or a link."""
    if isinstance(value := _cell_value(value), str):
        page.write_string(line, column, value, look)
    elif value is None:
        page.write_blank(line, column, None, look)
    else:
        page.write_number(line, column, value, look)


def _cell_value(value: Value) -> Value:
    """As a cell can hold it."""
    if isinstance(value, str):
        text = fit_for_xml(value).replace("\r\n", "\n").replace("\r", "\n")
        return (text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…") or None
    return value if value is None or math.isfinite(value) else str(value)


def sheet_titles(wishes: Iterable[str]) -> Iterator[str]:
    """Long names are cut short, which can make two alike."""
    taken = {_CHOICES, "history"}  # Excel keeps the second for itself.
    for wish in map(sheet_title, wishes):
        titles = (f"{wish[: _LONGEST_TITLE - 4]} {n}" if n > 1 else wish for n in count(1))
        yield (title := next(title for title in titles if title.casefold() not in taken))
        taken.add(title.casefold())


def _look(book: Any, is_text: bool, wraps: bool, is_header: bool) -> Any:
    look = {"valign": "top", "text_wrap": wraps} | ({"num_format": "@"} if is_text else {})
    return book.add_format(look | ({"bold": True, "bg_color": "#E7EAEE"} if is_header else {}))


def _fill(page: Any, sheet: Sheet, look: Callable[[bool, bool, bool], Any]) -> None:
    for column, cells in enumerate(zip_longest(*sheet.rows)):
        needed = min(max(max(map(_width_to_fit, set(cells))) + 2, _NARROWEST), _WIDEST)
        # An empty cell is not written, and so has its column's style.
        empty = look(True, True, False) if sheet.for_typing else None
        page.set_column(column, column, sheet.widths.get(column, needed), empty)
    for line, row in enumerate(sheet.rows):
        is_header = sheet.has_header and not line
        for column, value in enumerate(row):
            if value is not None and value != "":
                is_text, room = isinstance(value, str), sheet.widths.get(column, _WIDEST)
                wraps = is_text and ("\n" in str(value) or _width_to_fit(value) > room)
                put(page, line, column, value, look(is_text, wraps, is_header))
    if sheet.has_header:
        page.repeat_rows(0)
    if sheet.frozen_columns:
        page.repeat_columns(0, sheet.frozen_columns - 1)
    if sheet.has_header or sheet.frozen_columns:
        page.freeze_panes(int(sheet.has_header), sheet.frozen_columns)


def _add_choices(page: Any, sheet: Sheet, listed: list[str]) -> None:
    """Those that are too long or awkward to stand in their rule are added to `listed`."""
    first = int(sheet.has_header)
    for column, choices in filter(itemgetter(1), sheet.choices.items()):
        source: list[str] | str = list(map(fit_for_xml, choices))
        is_awkward = any(re.search('[,"\n]', c) or FORMULA_START.match(c) for c in choices)
        if is_awkward or len(",".join(source)) > _LONGEST_INLINE_LIST:
            source = f"='{_CHOICES}'!$A${len(listed) + 1}:$A${len(listed) + len(choices)}"
            listed += choices
        # A list only offers: what a student wrote must be accepted, whatever it is.
        rule = {"validate": "list", "source": source, "show_error": False}
        page.data_validation(first, column, max(first, len(sheet.rows) - 1), column, rule)


@lru_cache(maxsize=1 << 8, typed=True)
def _width_to_fit(value: Value) -> int:
    return shown_width(value[:_LONGEST_MEASURED] if isinstance(value, str) else value)


def shown_width(value: Value) -> int:
    text = f"{value:.6g}" if isinstance(value, float) else str(value or "")
    if text.isascii():
        return max(map(len, text.split("\n")))
    return max(
        sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)
        for line in text.split("\n")
    )
