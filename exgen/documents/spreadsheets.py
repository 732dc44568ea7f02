"""Writing CSV files and workbooks in which users' text stays text."""

import csv
import datetime
import io
import math
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from exgen.core.files.plain_text import fit_for_xml
from exgen.core.files.rows import FORMULA_START, column_letter
from exgen.core.files.undated_zip import NO_DATE, undated

Value = str | float | None

_TEXT_FORMAT = "@"
_NARROWEST, _WIDEST = 8, 60
_LONGEST_MEASURED = 1000
# Limits of the file format.
_LONGEST_CELL, _LONGEST_TITLE, _LONGEST_INLINE_LIST = 32767, 31, 255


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
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    pages = [book.create_sheet(sheet_title(sheet.title)) for sheet in sheets]
    for page, sheet in zip(pages, sheets, strict=True):
        _fill(page, sheet)
        _size_columns(page, sheet)
        _add_choices(page, sheet)
        if sheet.has_header:
            _dress_header(page)
        if sheet.has_header or sheet.frozen_columns:
            page.freeze_panes = f"{column_letter(sheet.frozen_columns)}{1 + sheet.has_header}"
    return saved(book)


def saved(book: Any) -> bytes:
    from openpyxl.writer.excel import ExcelWriter

    book.properties.creator = "exgen"
    book.properties.created = book.properties.modified = datetime.datetime(*NO_DATE)
    # `book.save` would date it again.
    ExcelWriter(book, zipfile.ZipFile(package := io.BytesIO(), "w")).save()
    return undated(package)


def sheet_title(title: str) -> str:
    return re.sub(r"[\\/*?:\[\]]", " ", fit_for_xml(title))[:_LONGEST_TITLE].strip("' ") or "Sheet"


def put_value(cell: Any, value: Value) -> None:
    if isinstance(value, float) and not math.isfinite(value):
        value = str(value)
    if not isinstance(value, str):
        cell.value = value
    elif value:
        text = fit_for_xml(value)
        cell.value = text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"
        cell.data_type = "s"
        cell.number_format = _TEXT_FORMAT


def _fill(page: Any, sheet: Sheet) -> None:
    """An empty cell is not written, and so has its column's format."""
    # openpyxl is slow to look a style up, so cells that look alike share the first one's.
    styles: dict[tuple[bool, bool], Any] = {}
    for line, row in enumerate(sheet.rows, start=1):
        for column, value in enumerate(row):
            if value is None or value == "":
                continue
            put_value(cell := page.cell(line, column + 1), value)
            long = isinstance(value, str) and (
                "\n" in value or _width_to_fit(value) > sheet.widths.get(column, _WIDEST)
            )
            look = (cell.data_type == "s", long)
            if look in styles:
                # Only the header's are changed later.
                cell._style = styles[look] if line > 1 else copy(styles[look])
            else:
                _set_look(cell, *look)
                styles[look] = copy(cell._style)


def _set_look(target: Any, is_text: bool, wraps: bool) -> None:
    from openpyxl.styles import Alignment

    if is_text:
        target.number_format = _TEXT_FORMAT
    target.alignment = Alignment(vertical="top", wrap_text=wraps or None)


def _size_columns(page: Any, sheet: Sheet) -> None:
    needed: dict[int, int] = defaultdict(int)
    for row in sheet.rows:
        for column, value in enumerate(row):
            needed[column] = max(needed[column], _width_to_fit(value) + 2)
    for column, width in needed.items():
        dimension = page.column_dimensions[column_letter(column)]
        dimension.width = sheet.widths.get(column, min(max(width, _NARROWEST), _WIDEST))
        if sheet.for_typing:
            _set_look(dimension, is_text=True, wraps=True)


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


def _dress_header(page: Any) -> None:
    from openpyxl.styles import Font, PatternFill

    for cell in page[1]:
        cell.font = Font(name=cell.font.name, size=cell.font.size, bold=True)
        cell.fill = PatternFill("solid", fgColor="E7EAEE")
    page.print_title_rows = "1:1"


def _add_choices(page: Any, sheet: Sheet) -> None:
    from openpyxl.worksheet.datavalidation import DataValidation

    first = 1 + sheet.has_header
    for column, choices in sheet.choices.items():
        if choices:
            # The list only offers: what a student wrote must be accepted, whatever it is.
            rule = DataValidation(type="list", allow_blank=True, showErrorMessage=False)
            rule.formula1 = _list_source(page.parent, [fit_for_xml(choice) for choice in choices])
            letter = column_letter(column)
            rule.add(f"{letter}{first}:{letter}{max(first, len(sheet.rows))}")
            page.add_data_validation(rule)


def _list_source(book: Any, choices: Sequence[str]) -> str:
    """The choices inline or, where that form cannot hold them, a range on a hidden sheet."""
    inline = ",".join(choices)
    awkward = any(re.search('[,"\n]', choice) or FORMULA_START.match(choice) for choice in choices)
    if not awkward and len(inline) <= _LONGEST_INLINE_LIST:
        return f'"{inline}"'
    if "_choices" not in book:
        book.create_sheet("_choices").sheet_state = "hidden"
    lists = book["_choices"]
    # One column for all lists, so that no row of it can look like a header.
    start = lists.max_row + 1
    for line, choice in enumerate(choices, start=start):
        put_value(lists.cell(line, 1), choice)
    return f"'_choices'!$A${start}:$A${start + len(choices) - 1}"
