"""Workbooks that are printed and signed: ruled tables under a title, one page wide."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from exgen.documents.spreadsheets import Value, filled_workbook, put, sheet_titles, shown_width

Look = Literal["title", "centred", "section", "note", "head", "figure", "words"]

_SIZES = {"title": 15, "section": 11, "note": 9}
_USUAL_SIZE = 10
_RULED = ("head", "figure", "words")
_FLUSH_LEFT = ("section", "note", "words")
_WIDEST_UPRIGHT = 135
_TALLEST_ROW = 409
_CHART_HEIGHT = 115
_PAPERS = {"letter": 1, "a4": 9}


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
    most: int
    """The highest bar."""


Row = Sequence[Cell] | Bars


@dataclass(frozen=True)
class PrintedForm:
    title: str
    widths: Sequence[float]
    rows: Sequence[Row]
    repeated: int = 0
    """The rows that head every page."""


def write_forms(path: Path, forms: Sequence[PrintedForm], paper_size: str, font: str) -> None:
    def fill(book: Any) -> None:
        for form, title in zip(forms, sheet_titles(f.title for f in forms), strict=True):
            page = book.add_worksheet(title)
            for column, width in enumerate(form.widths):
                page.set_column(column, column, width)
            for line, row in enumerate(form.rows):
                if isinstance(row, Bars):
                    _chart(book, page, line, row, form)
                else:
                    _row(book, page, line, row, form.widths, font)
            _set_up(page, form, paper_size)

    path.write_bytes(filled_workbook(fill))


def _row(
    book: Any, page: Any, line: int, cells: Sequence[Cell], widths: Sequence[float], font: str
) -> None:
    column, height = 0, 8.0
    for cell in cells:
        size = _SIZES.get(cell.look, _USUAL_SIZE)
        look = book.add_format({"font_name": font, "font_size": size} | _look(cell))
        if cell.span > 1:
            page.merge_range(line, column, line, column + cell.span - 1, None, look)
        put(page, line, column, cell.value, look)
        # A spreadsheet does not fit a row to merged cells.
        room = (sum(widths[column:][: cell.span]) - (cell.look == "words")) * _USUAL_SIZE / size
        paragraphs = cell.value.split("\n") if isinstance(cell.value, str) else []
        lines = max(cell.lines, sum(math.ceil(shown_width(p) / room) or 1 for p in paragraphs))
        height = max(height, lines * size * 1.35 + (10 if cell.look == "section" else 4))
        column += cell.span
    page.set_row(line, min(height, _TALLEST_ROW))


def _look(cell: Cell) -> dict[str, object]:
    return {
        "num_format": "@" if isinstance(cell.value, str) and cell.value else cell.format,
        "bold": cell.look in ("title", "section", "head"),
        "align": "left" if cell.look in _FLUSH_LEFT else "center",
        "valign": "bottom" if cell.look == "section" else "top" if cell.lines > 1 else "vcenter",
        "text_wrap": True,
        "indent": int(cell.look == "words"),
        "border": int(cell.look in _RULED),
        **({"bg_color": "#EEEEEE"} if cell.look == "head" else {}),
    }


def _chart(book: Any, page: Any, line: int, bars: Bars, form: PrintedForm) -> None:
    def span(row: int) -> list[object]:
        return [page.name, row, bars.first - 1, row, bars.last - 1]

    row, chart = line - bars.above, book.add_chart({"type": "column"})
    chart.add_series({"values": span(row), "categories": span(row - 1), "fill": {"color": "gray"}})
    chart.set_legend({"none": True})
    step = max(1, math.ceil(bars.most / 4))
    chart.set_y_axis({"major_gridlines": {"visible": False}, "major_unit": step})
    width = sum(round(7 * width) + 5 for width in form.widths)  # pixels, as Excel counts them
    chart.set_size({"width": width - 1, "height": _CHART_HEIGHT * 4 // 3 - 1})
    page.set_row(line, _CHART_HEIGHT)
    page.insert_chart(line, 0, chart)


def _set_up(page: Any, form: PrintedForm, paper_size: str) -> None:
    page.hide_gridlines(2)
    page.print_area(0, 0, len(form.rows) - 1, len(form.widths) - 1)
    page.fit_to_pages(1, 0)
    page.set_paper(_PAPERS[paper_size])
    if sum(form.widths) > _WIDEST_UPRIGHT:
        page.set_landscape()
    page.center_horizontally()
    page.set_margins(top=0.7, bottom=0.7)
    page.set_footer("&C&P / &N")
    if form.repeated:
        page.repeat_rows(0, form.repeated - 1)
