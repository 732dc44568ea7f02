"""Writing CSV files and workbooks in which users' text stays text."""

import csv
import datetime
import io
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from exgen.files.plain_text import fit_for_xml
from exgen.files.rows import FORMULA_START, column_letter

Value = str | float | None

_TEXT_FORMAT = "@"
_NARROWEST, _WIDEST = 8, 60
# Limits of the file format.
_LONGEST_CELL, _LONGEST_TITLE, _LONGEST_INLINE_LIST = 32767, 31, 255
_NO_DATE = (1980, 1, 1, 0, 0, 0)


@dataclass(frozen=True)
class Sheet:
    """Columns count from 0."""

    title: str
    rows: Sequence[Sequence[Value]]  # the first is the header
    frozen_columns: int = 0
    widths: Mapping[int, float] = field(default_factory=dict)  # the others fit their contents
    for_typing: bool = False  # empty cells are text cells, so 1/2 and 00123 stay as typed
    choices: Mapping[int, Sequence[str]] = field(default_factory=dict)  # drop-down lists
    notes: Mapping[int, str] = field(default_factory=dict)  # hints on the header's cells
    has_header: bool = True


def write_csv(path: Path, rows: Iterable[Sequence[Value]], *, quote_all: bool = False) -> None:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([guarded(v) if isinstance(v, str) else v for v in row] for row in rows)
    path.write_bytes(text.getvalue().encode("utf-8-sig"))


def guarded(value: str) -> str:
    """Text for a CSV cell, which a spreadsheet will not run."""
    runs = FORMULA_START.match(value) or value.startswith(("\t", "\r"))
    return "'" * bool(runs) + fit_for_xml(value)


def write_workbook(path: Path, sheets: Sequence[Sheet]) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    pages = [book.create_sheet(sheet_title(sheet.title)) for sheet in sheets]
    for page, sheet in zip(pages, sheets, strict=True):
        _fill(page, sheet)
        _size_columns(page, sheet)
        _add_choices(page, sheet)
        if sheet.has_header:
            _dress_header(page, sheet)
        if sheet.has_header or sheet.frozen_columns:
            page.freeze_panes = f"{column_letter(sheet.frozen_columns)}{1 + sheet.has_header}"
    save_workbook(path, book)


def save_workbook(path: Path, book: Any) -> None:
    path.write_bytes(_undated(book))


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
    from openpyxl.styles import Alignment

    plain, wrapped = Alignment(vertical="top"), Alignment(vertical="top", wrap_text=True)
    width = max(map(len, sheet.rows), default=0)
    for line, row in enumerate(sheet.rows, start=1):
        for column in range(width):
            value = row[column] if column < len(row) else None
            cell = page.cell(line, column + 1)
            put_value(cell, value)
            to_type = sheet.for_typing and cell.value is None
            if to_type:
                cell.number_format = _TEXT_FORMAT
            long = isinstance(value, str) and (
                "\n" in value or shown_width(value) > sheet.widths.get(column, _WIDEST)
            )
            cell.alignment = wrapped if long or to_type else plain


def _size_columns(page: Any, sheet: Sheet) -> None:
    for column in range(max(map(len, sheet.rows), default=0)):
        needed = max(shown_width(row[column]) for row in sheet.rows if column < len(row)) + 2
        dimension = page.column_dimensions[column_letter(column)]
        dimension.width = sheet.widths.get(column, min(max(needed, _NARROWEST), _WIDEST))
        if sheet.for_typing:
            # For rows that the teacher adds.
            dimension.number_format = _TEXT_FORMAT


def shown_width(value: Value) -> int:
    text = f"{value:.6g}" if isinstance(value, float) else str(value or "")
    return max(
        sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)
        for line in text.split("\n")
    )


def _dress_header(page: Any, sheet: Sheet) -> None:
    from openpyxl.comments import Comment
    from openpyxl.styles import Font, PatternFill

    for cell in page[1]:
        cell.font = Font(name=cell.font.name, size=cell.font.size, bold=True)
        cell.fill = PatternFill("solid", fgColor="E7EAEE")
    for column, note in sheet.notes.items():
        lines = sum(1 + shown_width(line) // 40 for line in note.split("\n"))
        comment = Comment(fit_for_xml(note), "exgen", height=20 * lines + 20, width=320)
        page.cell(1, column + 1).comment = comment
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


def _undated(book: Any) -> bytes:
    """The workbook's file, the same whenever it is written."""
    from openpyxl.writer.excel import ExcelWriter

    book.properties.creator = "exgen"
    book.properties.created = book.properties.modified = datetime.datetime(*_NO_DATE)
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            entry = zipfile.ZipInfo(name, _NO_DATE)
            target.writestr(entry, source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
