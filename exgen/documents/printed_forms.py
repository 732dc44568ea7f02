"""Workbooks that are printed and signed: ruled tables under a title, one page wide."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any, Literal
from zipfile import ZipFile

from exgen.core.files.rows import column_letter
from exgen.core.files.undated_zip import NO_DATE, undated
from exgen.documents.spreadsheets import Value, cell_value, sheet_title, shown_width

Look = Literal["title", "centred", "section", "note", "head", "figure", "words"]

_SIZES = {"title": 15, "section": 11, "note": 9}
_USUAL_SIZE = 10
_RULED = ("head", "figure", "words")
_FLUSH_LEFT = ("section", "note", "words")
_WIDEST_UPRIGHT = 135
_TALLEST_ROW = 409
_CHART_HEIGHT = 115


@dataclass(frozen=True)
class Cell:
    value: Value
    look: Look = "figure"
    span: int = 1
    format: str = "General"
    lines: int = 1
    """The least height, as for a space to write in."""


@dataclass(frozen=True)
class Bars:
    """A chart of the row `above` so many rows up, labelled by the row over that one."""

    above: int
    first: int
    last: int
    """Columns, from 1."""


Row = Sequence[Cell] | Bars


@dataclass(frozen=True)
class PrintedForm:
    title: str
    widths: Sequence[float]
    rows: Sequence[Row]
    repeated: int = 0
    """The rows that head every page."""


def write_forms(path: Path, forms: Sequence[PrintedForm], paper_size: str, font: str) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for form in forms:
        page = book.create_sheet(_unused(form.title, book.sheetnames))
        for column, width in enumerate(form.widths):
            page.column_dimensions[column_letter(column)].width = width
        for line, row in enumerate(form.rows, 1):
            if isinstance(row, Bars):
                _chart(page, line, row, len(form.widths))
            else:
                _row(page, line, row, form.widths, font)
        _set_up(page, form, paper_size)
    path.write_bytes(_saved(book))


def _unused(title: str, taken: Sequence[str]) -> str:
    """Long names are cut short, which can make two alike."""
    name, copy = sheet_title(title), 1
    while name.casefold() in ("history", *map(str.casefold, taken)):
        copy += 1
        name = f"{sheet_title(title)[:24]} ({copy})"
    return name


def _row(page: Any, line: int, cells: Sequence[Cell], widths: Sequence[float], font: str) -> None:
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

    column, height = 1, 8.0
    for cell in cells:
        target, size = page.cell(line, column), _SIZES.get(cell.look, _USUAL_SIZE)
        target.number_format = cell.format
        target.value = cell_value(cell.value)
        if isinstance(target.value, str):
            target.data_type, target.number_format = "s", "@"
        target.font = Font(name=font, size=size, bold=cell.look in ("title", "section", "head"))
        target.alignment = Alignment(
            horizontal="left" if cell.look in _FLUSH_LEFT else "center",
            vertical="bottom" if cell.look == "section" else "top" if cell.lines > 1 else "center",
            wrap_text=True,
            indent=int(cell.look == "words"),
        )
        if cell.look in _RULED:
            rule = Side(style="thin")
            target.border = Border(left=rule, right=rule, top=rule, bottom=rule)
        if cell.look == "head":
            target.fill = PatternFill("solid", fgColor="EEEEEE")
        if cell.span > 1:
            page.merge_cells(None, line, column, line, column + cell.span - 1)
        # A spreadsheet does not fit a row to merged cells.
        room = (
            (sum(widths[column - 1 :][: cell.span]) - (cell.look == "words")) * _USUAL_SIZE / size
        )
        paragraphs = cell.value.split("\n") if isinstance(cell.value, str) else []
        lines = max(cell.lines, sum(math.ceil(shown_width(p) / room) or 1 for p in paragraphs))
        height = max(height, lines * size * 1.35 + (10 if cell.look == "section" else 4))
        column += cell.span
    page.row_dimensions[line].height = min(height, _TALLEST_ROW)


def _chart(page: Any, line: int, bars: Bars, columns: int) -> None:
    from openpyxl.chart import BarChart, Reference
    from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

    row = line - bars.above
    chart = BarChart()
    chart.add_data(Reference(page, bars.first, row, bars.last, row), from_rows=True)
    chart.set_categories(Reference(page, bars.first, row - 1, bars.last, row - 1))
    chart.series[0].graphicalProperties.solidFill = "7F7F7F"
    chart.legend = chart.y_axis.majorGridlines = None
    chart.x_axis.delete = chart.y_axis.delete = chart.varyColors = chart.roundedCorners = False
    most = max(page.cell(row, column).value for column in range(bars.first, bars.last + 1))
    chart.y_axis.majorUnit = max(1, math.ceil(most / 4))
    anchor = TwoCellAnchor(
        _from=AnchorMarker(col=0, row=line - 1), to=AnchorMarker(col=columns, row=line)
    )
    page.row_dimensions[line].height = _CHART_HEIGHT
    page.add_chart(chart, anchor)


def _set_up(page: Any, form: PrintedForm, paper_size: str) -> None:
    page.sheet_view.showGridLines = False
    page.print_area = f"A1:{column_letter(len(form.widths) - 1)}{len(form.rows)}"
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.page_setup.fitToHeight = 0
    page.page_setup.paperSize = page.PAPERSIZE_A4 if paper_size == "a4" else page.PAPERSIZE_LETTER
    page.page_setup.orientation = "landscape" if sum(form.widths) > _WIDEST_UPRIGHT else "portrait"
    page.print_options.horizontalCentered = True
    page.page_margins.top = page.page_margins.bottom = 0.7
    page.page_margins.footer = 0.3
    page.oddFooter.center.text = "&P / &N"
    if form.repeated:
        page.print_title_rows = f"1:{form.repeated}"


def _saved(book: Any) -> bytes:
    from openpyxl.writer.excel import ExcelWriter

    book.properties.creator = "exgen"
    book.properties.created = book.properties.modified = datetime(*NO_DATE)
    # `book.save` would date it again.
    ExcelWriter(book, ZipFile(package := BytesIO(), "w")).save()
    return undated(package)
