"""The sheets of a workbook, or the tables of a web page, as rows of text.

Each format has its own library. python-calamine reads all three kinds of workbook, but gives
neither number formats (the id 00123 comes back as 123), nor hidden rows, nor formulas that
have no result.
"""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import product
from typing import Any

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.files.limits import (
    LARGEST_UNPACKED_WORKBOOK,
    MOST_CELLS,
    MOST_CHARACTERS,
    MOST_COLUMNS,
    MOST_DATA_COLUMNS,
    MOST_MERGED_CELLS,
    check_count,
    check_rows,
    check_unpacked,
    check_workbook,
)
from exgen.core.files.office import DAMAGE
from exgen.core.files.rows import Format, Grid, Row, cell_text

_DIGITS_KEPT = 15
_MOMENTS = (datetime.date, datetime.time, datetime.timedelta)
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


@dataclass(frozen=True, slots=True)
class _Cell:
    text: str
    is_date: bool = False
    no_value: Diagnostic | None = None


@dataclass
class _Sheet:
    title: str
    hidden: bool = False
    cells: dict[int, dict[int, _Cell]] = field(default_factory=lambda: defaultdict(dict))
    """By line, then column."""
    merged: list[tuple[range, int]] = field(default_factory=list)
    """The lines of each merged range, and its first column."""
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


class _Book:
    """Gathers sheets within the limits: a small file can show one long text in every cell."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._sheets: list[_Sheet] = []
        self._characters = self._cells = self._merged = 0
        self._widths: dict[int, int] = {}

    def add(self, sheet: _Sheet) -> _Sheet:
        self._sheets.append(sheet)
        self._widths = {}
        return sheet

    def put(self, line: int, column: int, cell: _Cell) -> None:
        if not cell.text:
            return
        self._sheets[-1].cells[line][column] = cell
        self._characters += len(cell.text)
        if (more := column + 1 - self._widths.get(line, 0)) > 0:
            self._widths[line] = column + 1
            self._cells += more
            check_count(self.name, self._cells, MOST_CELLS, "limit.cells")
        check_count(self.name, self._characters, MOST_CHARACTERS, "limit.characters")

    def merge(self, line: int, column: int, height: int, width: int) -> None:
        if height * width > 1:
            self._merged += height * width
            check_count(self.name, self._merged, MOST_MERGED_CELLS, "limit.merged")
            self._sheets[-1].merged.append((range(line, line + height), column))

    def grids(self, format: Format) -> list[Grid]:
        return [
            Grid(
                self.name,
                self._rows(sheet),
                hidden=sheet.hidden,
                sheet=sheet.title,
                only_sheet=len(self._sheets) == 1,
                format=format,
                hidden_columns=frozenset(sheet.hidden_columns),
            )
            for sheet in self._sheets
        ]

    def _rows(self, sheet: _Sheet) -> tuple[Row, ...]:
        check_rows(self.name, len(sheet.cells))
        for lines, column in sheet.merged:
            if top := sheet.cells.get(lines.start, {}).get(column):
                for line in filter(sheet.cells.__contains__, lines):
                    sheet.cells[line][column] = top
        return tuple(
            Row(
                line,
                tuple(cells[c].text if c in cells else "" for c in range(max(cells) + 1)),
                frozenset(c for c, cell in cells.items() if cell.is_date),
                {c: cell.no_value for c, cell in cells.items() if cell.no_value},
                hidden=line in sheet.hidden_lines,
            )
            for line, cells in sorted(sheet.cells.items())
        )


def read_xlsx(content: bytes, name: str) -> list[Grid]:
    with _refusing_damage(name):
        check_workbook(content, name)
        values = formulas = _load(content, data_only=False)
        # openpyxl gives either the formulas or their results.
        if any(cell.data_type == "f" for sheet in formulas for cell in sheet._cells.values()):
            values = _load(content, data_only=True)
    book = _Book(name)
    for source, with_formulas in zip(values, formulas, strict=True):
        sheet = book.add(_Sheet(source.title, source.sheet_state != "visible"))
        # iter_rows would make every cell up to the last formatted one, a million rows off.
        for (line, number), cell in source._cells.items():
            book.put(line, number - 1, _xlsx_cell(cell, with_formulas.cell(line, number)))
        for area in source.merged_cells.ranges:
            book.merge(area.min_row, area.min_col - 1, area.size["rows"], area.size["columns"])
        rows = source.row_dimensions.items()
        sheet.hidden_lines.update(line for line, row in rows if row.hidden or row.height == 0)
        for span in source.column_dimensions.values():
            if span.hidden and span.min and span.max:
                sheet.hidden_columns.update(range(span.min - 1, min(span.max, MOST_COLUMNS)))
    return book.grids("xlsx")


def _xlsx_cell(cell: Any, written: Any) -> _Cell:
    if cell.data_type == "e" and cell.value:
        return _error(cell.value)
    # A formula whose result is the empty text has the type "str".
    if written.data_type == "f" and cell.value is None and cell.data_type != "str":
        return _uncomputed(str(getattr(written.value, "text", written.value)))
    return _cell(cell.value, cell.number_format or "")


def xlsx_has_more_rows_than(most: int, content: bytes, name: str) -> bool:
    """Whether the top left corner of the first visible sheet shows that. The rest is not read."""
    with _refusing_damage(name):
        check_workbook(content, name)
        sheets = _load(content, data_only=True, read_only=True)
        for sheet in (sheet for sheet in sheets if sheet.sheet_state == "visible"):
            rows = sheet.iter_rows(max_row=2 * most, max_col=MOST_DATA_COLUMNS, values_only=True)
            return sum(sum(cell not in (None, "") for cell in row) > 1 for row in rows) > most
    return False


def _load(content: bytes, **options: bool) -> list[Any]:
    import openpyxl

    # The warnings are about styles and extensions, which do not bear on the values.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return list(openpyxl.load_workbook(io.BytesIO(content), **options).worksheets)


def read_xls(content: bytes, name: str) -> list[Grid]:
    import xlrd

    if _ENCRYPTED in content:
        raise ExgenError(Diagnostic("table.password", Place(name)))
    book = _Book(name)
    with _refusing_damage(name, xlrd.XLRDError, xlrd.compdoc.CompDocError):
        workbook = xlrd.open_workbook(
            file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        for source in workbook.sheets():
            sheet = book.add(_Sheet(source.name, bool(source.visibility)))
            for index, cells in enumerate(source.get_rows()):
                for column, cell in enumerate(cells):
                    book.put(index + 1, column, _xls_cell(cell, workbook))
            for top, bottom, left, right in source.merged_cells:
                book.merge(top + 1, left, bottom - top, right - left)
            sheet.hidden_lines.update(n + 1 for n, row in source.rowinfo_map.items() if row.hidden)
            sheet.hidden_columns.update(n for n, span in source.colinfo_map.items() if span.hidden)
    return book.grids("xls")


def _xls_cell(cell: Any, workbook: Any) -> _Cell:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return _error(xlrd.error_text_from_code[cell.value])
        case xlrd.XL_CELL_BOOLEAN:
            return _cell(bool(cell.value))
        case xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, workbook.datemode)
            return _cell(moment.time() if 0 <= cell.value < 1 else moment)
        case xlrd.XL_CELL_NUMBER:
            style = workbook.format_map.get(workbook.xf_list[cell.xf_index].format_key)
            return _cell(cell.value, (style and style.format_str) or "")
    return _cell(cell.value)


def read_ods(content: bytes, name: str) -> list[Grid]:
    import odfdo

    book = _Book(name)
    with _refusing_damage(name):
        check_unpacked(content, name, LARGEST_UNPACKED_WORKBOOK)
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            xml = package.read("content.xml")
        check_rows(name, max(t.count(b"</table:table-row>") for t in xml.split(b"</table:table>")))
        check_count(name, xml.count(b"<table:table-cell"), MOST_CELLS, "limit.cells")
        document = odfdo.Document(io.BytesIO(content))
        for table in document.body.tables:
            shown = not table.style or document.get_table_displayed(table)
            sheet = book.add(_Sheet(str(table.name), not shown))
            for columns, span in _repeats(table.get_elements(".//table:table-column"), 0):
                if _is_hidden(span):
                    sheet.hidden_columns.update(columns[:MOST_COLUMNS])
            for lines, row in _repeats(table.get_elements(".//table:table-row"), 1):
                if _put_ods_row(book, lines, row) and _is_hidden(row):
                    sheet.hidden_lines.update(lines)
    return book.grids("ods")


def _put_ods_row(book: _Book, lines: range, row: Any) -> bool:
    """Whether it holds anything."""
    filled = False
    for columns, source in _repeats(
        row.get_elements("table:table-cell|table:covered-table-cell"), 0
    ):
        if (cell := _ods_cell(source)).text:
            filled = True
            check_rows(book.name, len(lines))
            check_count(book.name, len(lines) * columns.stop, MOST_CELLS, "limit.cells")
            for line, column in product(lines, columns):
                book.put(line, column, cell)
            height = source.get_attribute_integer("table:number-rows-spanned") or 1
            book.merge(lines.start, columns.start, height, 1)
    return filled


def _repeats(elements: Iterable[Any], start: int) -> Iterator[tuple[range, Any]]:
    """Each with the places that it stands for. The last row may stand for a million."""
    for element in elements:
        yield range(start, start := start + (element.repeated or 1)), element


def _is_hidden(row_or_column: Any) -> bool:
    return row_or_column.get_attribute_string("table:visibility") in ("collapse", "filter")


def _ods_cell(cell: Any) -> _Cell:
    shown = "\n".join(paragraph.inner_text for paragraph in cell.get_elements("text:p"))
    if cell.formula and re.match(r"#[A-Z]|Err:\d", shown):
        return _error(shown)
    if cell.formula and not cell.type and not cell.children:
        return _uncomputed(cell.formula.removeprefix("of:"))
    if cell.type not in ("float", "currency", "percentage"):
        return _cell(cell.value if cell.type not in (None, "string") else shown or cell.value)
    number = _number_text(float(cell.value), "%" * (cell.type == "percentage"))
    # The text as shown has the zeros of the format, but it may also be rounded.
    if re.fullmatch(r"[A-Za-z]*\d[\d-]*", shown):
        return _Cell(shown if re.sub(r"\D", "", shown).lstrip("0") == number else number)
    padded = re.fullmatch(re.escape(number) + ("0*" if "." in number else r"\.0+"), shown)
    return _Cell(shown if padded else number)


def read_html(text: str, name: str) -> list[Grid]:
    """Web systems export such pages under the name .xls."""
    from lxml import html

    check_rows(name, text.lower().count("<tr"))
    check_count(name, text.lower().count("<td"), MOST_CELLS, "limit.cells")
    book = _Book(name)
    with _refusing_damage(name):
        parser = html.HTMLParser(encoding="utf-8")
        page: Any = html.document_fromstring(text.encode(errors="replace"), parser)
    for piece in page.iter("br", "p", "div"):
        piece.tail = "\u2028" + (piece.tail or "")
    # A table that holds another only lays the page out.
    for number, table in enumerate(page.xpath("//table[not(.//table)]"), 1):
        book.add(_Sheet(str(number)))
        taken: set[tuple[int, int]] = set()
        for line, row in enumerate(table.iter("tr"), 1):
            column = 0
            for cell in row.iterchildren("td", "th"):
                while (line, column) in taken:
                    column += 1
                height, width = (_span(cell.get(key, "")) for key in ("rowspan", "colspan"))
                book.merge(line, column, height, width)
                taken.update(product(range(line + 1, line + height), range(column, column + width)))
                book.put(line, column, _cell(re.sub(r"[ \t\n]+", " ", cell.text_content())))
                column += width
    if not (grids := book.grids("html")):
        raise ExgenError(Diagnostic("table.no_table_on_page", Place(name)))
    return grids


def _span(text: str) -> int:
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,8}", text) else 1


@contextmanager
def _refusing_damage(name: str, *own_errors: type[Exception]) -> Iterator[None]:
    damage: tuple[type[Exception], ...] = (*DAMAGE, *own_errors)
    try:
        yield
    except damage as error:
        code = "table.password" if "encrypted" in str(error) else "table.damaged"
        raise ExgenError(Diagnostic(code, Place(name))) from error


def _error(code: str) -> _Cell:
    return _Cell(code, no_value=Diagnostic("table.shows_error", error=code))


def _uncomputed(formula: str) -> _Cell:
    return _Cell(formula, no_value=Diagnostic("table.no_result", formula=formula))


def _cell(value: object, number_format: str = "") -> _Cell:
    return _Cell(_text(value, number_format), isinstance(value, _MOMENTS))


def _text(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "TRUE" if value else "FALSE"
        case int() | float():
            return _number_text(value, number_format)
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case datetime.date() | datetime.time():
            return value.isoformat()
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case _:
            return cell_text(re.sub(r"_x000D_\n?", "\n", str(value)))


def _number_text(value: float, number_format: str) -> str:
    """The number with the zeros and percent sign of its format. Digits are never rounded away."""
    number = Decimal(f"{value:.{_DIGITS_KEPT}g}")
    if not number.is_finite() or number.adjusted() >= _DIGITS_KEPT:
        # Its last digits are lost, so it must not pass for a whole id.
        return f"{number:E}"
    pattern = re.sub(r"\[[^\]]*\]|[_*].", "", number_format.split(";")[0]).strip()
    pieces = re.findall(r'"[^"]*"|\\.|.', pattern)
    codes = "".join(piece for piece in pieces if len(piece) == 1)
    if "%" in codes:
        number = number.scaleb(2)
    whole, _, decimals = f"{abs(number):f}".partition(".")
    if re.fullmatch(r"0[0\- ]*", codes) and not decimals and number >= 0:
        return _fill_in_digits(pieces, whole)
    if "E" not in codes.upper() and (places := re.search(r"\.(0+)", codes)):
        decimals = decimals.ljust(len(places[1]), "0")
    sign, unit = "-" * (number < 0), "%" * ("%" in codes)
    return f"{sign}{whole}.{decimals}{unit}" if decimals else f"{sign}{whole}{unit}"


def _fill_in_digits(pieces: list[str], digits: str) -> str:
    """A whole number in a format for ids, such as 00000 or "S"000-000."""
    places = pieces.count("0")
    digits = digits.zfill(places)
    first = len(digits) - places + 1
    groups = iter([digits[:first], *digits[first:]])
    return "".join(
        next(groups) if piece == "0" else piece.removeprefix("\\").strip('"') for piece in pieces
    ).strip()
