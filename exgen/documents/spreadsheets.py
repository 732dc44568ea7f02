"""Writing CSV files and workbooks in which users' text stays text.

A workbook's XML is written here, since openpyxl takes seconds over a class's marks.
"""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from itertools import count, product, zip_longest
from operator import itemgetter
from pathlib import Path

from exgen.core.files.plain_text import fit_for_xml
from exgen.core.files.rows import FORMULA_START, column_letter
from exgen.core.files.undated_zip import zipped

Value = str | float | None

_NARROWEST, _WIDEST = 8, 60
_LONGEST_MEASURED = 1000
# Limits of the file format.
_LONGEST_CELL, _LONGEST_TITLE, _LONGEST_INLINE_LIST = 32767, 31, 255
_CHOICES = "_choices"
_LOOKS = {look: n for n, look in enumerate(product((False, True), repeat=3), 1)}
"""A style's number, by whether a cell is text, wraps, and is in the header."""
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"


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
    # One column for all long lists, so that no row of it can look like a header.
    listed: list[str] = []
    pages = [_worksheet(sheet, listed) for sheet in sheets]
    if listed:
        sheets = (*sheets, Sheet(_CHOICES, [(choice,) for choice in listed], has_header=False))
        pages.append(_worksheet(sheets[-1], []))
    parts = {f"worksheets/sheet{n}.xml": ("worksheet", page) for n, page in enumerate(pages, 1)}
    parts["styles.xml"] = "styles", _styles()
    related = _relations({name: sort for name, (sort, _) in parts.items()})
    parts["workbook.xml"] = "sheet.main", _workbook(sheets, hides_last=bool(listed))
    files = {
        "[Content_Types].xml": _content_types({name: sort for name, (sort, _) in parts.items()}),
        "_rels/.rels": _relations({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": related,
        **{f"xl/{name}": xml for name, (_, xml) in parts.items()},
    }
    opening = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return zipped({name: (opening + xml).encode() for name, xml in files.items()})


def sheet_title(title: str) -> str:
    return re.sub(r"[\\/*?:\[\]]", " ", fit_for_xml(title))[:_LONGEST_TITLE].strip("' ") or "Sheet"


def cell_value(value: Value) -> Value:
    """As a cell can hold it."""
    if isinstance(value, str):
        text = fit_for_xml(value)
        return (text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…") or None
    return value if value is None or math.isfinite(value) else str(value)


def _worksheet(sheet: Sheet, listed: list[str]) -> str:
    """Choices that are too long or awkward to stand in it are added to `listed`."""
    needed = [max(map(_width_to_fit, set(cells))) + 2 for cells in zip_longest(*sheet.rows)]
    # An empty cell is not written, and so has its column's style.
    style = f' style="{_LOOKS[True, True, False]}"' if sheet.for_typing else ""
    widths = (sheet.widths.get(n, min(max(w, _NARROWEST), _WIDEST)) for n, w in enumerate(needed))
    columns = "".join(
        f'<col min="{n}" max="{n}" width="{width}" customWidth="1"{style}/>'
        for n, width in enumerate(widths, 1)
    )
    letters = list(map(column_letter, range(len(needed) or 1)))
    rules = "".join(_choice_rules(sheet, listed))
    return (
        f'<worksheet {_MAIN}><dimension ref="A1:{letters[-1]}{len(sheet.rows) or 1}"/>'
        f'<sheetViews><sheetView workbookViewId="0">{_pane(sheet)}</sheetView></sheetViews>'
        f"{columns and f'<cols>{columns}</cols>'}"
        f"<sheetData>{''.join(_rows(sheet, letters))}</sheetData>"
        f"{rules and f'<dataValidations>{rules}</dataValidations>'}</worksheet>"
    )


def _rows(sheet: Sheet, letters: Sequence[str]) -> Iterator[str]:
    for line, row in enumerate(sheet.rows, 1):
        is_header = sheet.has_header and line == 1
        cells = (
            f'<c r="{letters[n]}{line}" {_cell(value, sheet.widths.get(n, _WIDEST), is_header)}</c>'
            for n, value in enumerate(row)
            if value is not None and value != ""
        )
        yield f'<row r="{line}">{"".join(cells)}</row>'


@lru_cache(maxsize=1 << 8)
def _cell(given: Value, room: float, is_header: bool) -> str:
    """All after its address."""
    if not isinstance(value := cell_value(given), str):
        return f's="{_LOOKS[False, False, is_header]}"><v>{value:.16g}</v>'
    look = _LOOKS[True, "\n" in value or _width_to_fit(value) > room, is_header]
    text = escape(value).replace("\r", "&#13;")
    return f's="{look}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'


def _pane(sheet: Sheet) -> str:
    left, top = sheet.frozen_columns, int(sheet.has_header)
    if not (left or top):
        return ""
    corner = f"{column_letter(left)}{top + 1}"
    active = ("bottom" if top else "top") + ("Right" if left else "Left")
    splits = f'xSplit="{left}" ySplit="{top}"'
    return f'<pane {splits} topLeftCell="{corner}" activePane="{active}" state="frozen"/>'


def _choice_rules(sheet: Sheet, listed: list[str]) -> Iterator[str]:
    """A list only offers: what a student wrote must be accepted, whatever it is."""
    first = 1 + sheet.has_header
    for column, choices in filter(itemgetter(1), sheet.choices.items()):
        inline = ",".join(map(fit_for_xml, choices))
        is_awkward = any(re.search('[,"\n]', c) or FORMULA_START.match(c) for c in choices)
        source, letter = f'"{inline}"', column_letter(column)
        if is_awkward or len(inline) > _LONGEST_INLINE_LIST:
            source = f"'{_CHOICES}'!$A${len(listed) + 1}:$A${len(listed) + len(choices)}"
            listed += choices
        yield (
            '<dataValidation type="list" allowBlank="1" showErrorMessage="0" '
            f'sqref="{letter}{first}:{letter}{max(first, len(sheet.rows))}">'
            f"<formula1>{escape(source)}</formula1></dataValidation>"
        )


def _workbook(sheets: Sequence[Sheet], *, hides_last: bool) -> str:
    entries, headers, taken = "", "", set()
    for n, sheet in enumerate(sheets, 1):
        wish = sheet_title(sheet.title)
        titles = (f"{wish[: _LONGEST_TITLE - 4]} {k}" if k > 1 else wish for k in count(1))
        title = next(title for title in titles if title.casefold() not in taken)
        taken.add(title.casefold())
        state = "hidden" if hides_last and n == len(sheets) else "visible"
        entries += f'<sheet name="{escape(title)}" sheetId="{n}" state="{state}" r:id="rId{n}"/>'
        if sheet.has_header:
            row = escape("'{}'!$1:$1".format(title.replace("'", "''")))
            name = f'name="_xlnm.Print_Titles" localSheetId="{n - 1}"'
            headers += f"<definedName {name}>{row}</definedName>"
    return (
        f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{entries}</sheets>{headers and f'<definedNames>{headers}</definedNames>'}"
        "</workbook>"
    )


def _styles() -> str:
    font, plain = '<sz val="11"/><name val="Calibri"/>', 'numFmtId="0" fontId="0" fillId="0"'
    looks = (
        f'<xf numFmtId="{49 * is_text}" fontId="{is_header:d}" fillId="{2 * is_header}" '
        'borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" '
        f'applyAlignment="1"><alignment vertical="top" wrapText="{wraps:d}"/></xf>'
        for is_text, wraps, is_header in _LOOKS
    )
    return (
        f'<styleSheet {_MAIN}><fonts count="2"><font>{font}</font><font><b/>{font}</font></fonts>'
        '<fills count="3"><fill><patternFill patternType="none"/></fill>'
        '<fill><patternFill patternType="gray125"/></fill>'
        '<fill><patternFill patternType="solid"><fgColor rgb="FFE7EAEE"/></patternFill></fill>'
        '</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border>'
        f'</borders><cellStyleXfs count="1"><xf {plain} borderId="0"/></cellStyleXfs>'
        f'<cellXfs count="{len(_LOOKS) + 1}"><xf {plain} borderId="0" xfId="0"/>{"".join(looks)}'
        '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/>'
        "</cellStyles></styleSheet>"
    )


def _relations(sorts: Mapping[str, str]) -> str:
    each = (
        f'<Relationship Id="rId{n}" Type="{_RELATIONS}/{sort}" Target="{name}"/>'
        for n, (name, sort) in enumerate(sorts.items(), 1)
    )
    namespace = f"{_SCHEMAS}/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(each)}</Relationships>'


def _content_types(sorts: Mapping[str, str]) -> str:
    media = "application/vnd.openxmlformats"
    each = (
        f'<Override PartName="/xl/{name}" '
        f'ContentType="{media}-officedocument.spreadsheetml.{sort}+xml"/>'
        for name, sort in sorts.items()
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{media}-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{"".join(each)}</Types>'
    )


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
