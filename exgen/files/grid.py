"""The one reader of tables: CSV, TSV or xlsx in, rows of text cells out."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from exgen.errors import ExgenError, warn
from exgen.files.limits import MOST_COLUMNS, check_count, check_text_table
from exgen.files.plain_text import decode, fold, read_bytes, visible
from exgen.files.rows import Grid, Row, cell_text, column_letter
from exgen.files.workbook import read_sheets

# The rarest in ordinary text comes first, and wins a draw.
_DELIMITERS = "\t;,"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_TABLES = {".doc", ".docx", ".htm", ".html", ".json", ".numbers", ".ods", ".pdf", ".rtf"}
# The fence round a pasted table, or an empty row as a spreadsheet saves it.
_NO_CELLS = re.compile(r"^(```\w*|[,;]+)\s*$")
_SUMMARY = re.compile(
    r"(grand )?(totals?|sum|count|average|mean|合计|总计|总数|平均分?|总?人数)\W*(\d.*)?"
    r"|共计? ?\d+.*"
)
# Characters. Each open quotation mark may have the rest of the file read once more.
_SPARE_READING = 1_000_000

OPEN_QUOTE = 'a quotation mark (") opens a cell and is never closed; close it or remove it'


def read_grids(path: Path, is_heading: Callable[[str], object] | None = None) -> list[Grid]:
    """Every sheet that holds anything. Known headings, if any, help to tell the delimiter."""
    content = read_bytes(path)
    suffix = path.suffix.lower()
    if content.startswith(_OLD_OFFICE):
        raise ExgenError(
            f"{path.name}: this is an old .xls file, or has a password; "
            "save it as .xlsx or CSV, without a password"
        )
    if suffix in _NOT_TABLES:
        raise ExgenError(f"{path.name}: {suffix} files are not read; save it as .xlsx or CSV")
    if content.startswith(_ZIP) or (content and suffix == ".xlsx"):
        grids = read_sheets(content, path.name)
    else:
        text = decode(content, path.name)
        if re.match(r"\s*<(!doctype|html|\?xml|table|meta)", text, re.IGNORECASE):
            raise ExgenError(f"{path.name}: this is a web page or XML; save it as .xlsx or CSV")
        check_text_table(text, path.name, _DELIMITERS)
        lines = [_NO_CELLS.sub("", line) + "\n" for line in visible(text).split("\n")]
        readings = (
            Grid(path.name, tuple(_split(lines, mark, path.name)), mark) for mark in _DELIMITERS
        )
        grids = [max(readings, key=lambda grid: _fit(grid.rows, is_heading))]
        width = max((len(row.cells) for row in grids[0].rows), default=0)
        check_count(path.name, width, MOST_COLUMNS, "columns")
    if not any(grid.rows for grid in grids):
        raise ExgenError(f"{path.name}: the file is empty; it needs a header and rows under it")
    return [grid for grid in grids if grid.rows]


def _split(lines: list[str], delimiter: str, name: str) -> Iterator[Row]:
    # An overlong cell is for the caller to judge.
    csv.field_size_limit(2**31 - 1)
    start, to_read_again = 0, 2 * sum(map(len, lines)) + _SPARE_READING
    while start < len(lines):
        if lines[start] == "\n":
            start += 1
            continue
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True)
        cells, length = next(reader), reader.line_num
        runs_on = any("\n" in cell for cell in cells)
        open_quote = runs_on and not _quotes_close(lines[start : start + length], delimiter)
        if open_quote:
            if (to_read_again := to_read_again - sum(map(len, cells))) < 0:
                raise ExgenError(f"{name}:{start + 1}: on many lines, {OPEN_QUOTE}")
            # Read on from the next line, or the rows below would vanish into this cell.
            cells, length = lines[start].split(delimiter), 1
        row = Row(
            start + 1, tuple(map(cell_text, cells[: MOST_COLUMNS + 1])), open_quote=open_quote
        )
        if row.filled:
            yield row
        start += length


def _quotes_close(lines: list[str], delimiter: str) -> bool:
    trimmed = [re.sub('"[ \u3000]+', '"', line) for line in lines]
    try:
        list(csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _fit(rows: Sequence[Row], is_heading: Callable[[str], object] | None) -> tuple[int, int]:
    """How much a reading looks like a table: its known headings, then its rows of equal width."""
    widths = Counter(len(row.cells) for row in rows)
    if is_heading and rows:
        known, width = max(
            (sum(bool(is_heading(cell)) for cell in row.cells), len(row.cells)) for row in rows[:50]
        )
        if known:
            return known, widths[width]
    return 0, max((count for width, count in widths.items() if width > 1), default=0)


def first_sheet(grids: Sequence[Grid]) -> Grid:
    """The first of the sheets that would serve, with a word about the others."""
    first, *others = [grid for grid in grids if not grid.hidden] or grids
    if others:
        warn(
            f"{first.name} is read, but not {', '.join(grid.name for grid in others)}; "
            "put all the rows that you want on the first of these sheets"
        )
    return first


def is_summary(row: Row) -> bool:
    """Whether this is a line such as "Total, 30" or "共30人", which people put under a table."""
    label, *rest = (row.cells[column] for column in row.filled)
    return bool(_SUMMARY.fullmatch(fold(label))) and all(re.match(r"-?\d", cell) for cell in rest)


def warn_left_out(grid: Grid, row: Row) -> None:
    text = shorten(" ".join(row.cells))
    warn(f'{grid.place(row)}: "{text}" is taken for a note or a total, and is left out')


def repeats(header: Row, row: Row) -> bool:
    return all(fold(header.cell(c)) == fold(row.cell(c)) for c in {*header.filled, *row.filled})


def overflow(grid: Grid, header: Row, row: Row) -> str | None:
    """Why the row's cells cannot be trusted to stand under their headings, if they cannot."""
    if row.open_quote:
        return OPEN_QUOTE
    last = row.filled[-1]
    if last <= header.filled[-1]:
        return None
    if grid.delimiter and last >= len(header.cells):
        return too_many_cells(grid, header, row)
    return (
        f'"{shorten(row.cells[last])}" in column {column_letter(last)} is beyond the last heading; '
        "move it, delete it or give its column a heading"
    )


def too_many_cells(grid: Grid, header: Row, row: Row) -> str:
    mark = {",": "comma", ";": "semicolon"}.get(grid.delimiter or "", "tab")
    return (
        f"{len(row.cells)} cells, but the header on line {header.line} has {len(header.cells)}; "
        f'put "double quotes" round any value that holds a {mark}, or remove the extra {mark}'
    )


def missing_values(grid: Grid, row: Row, columns: Sequence[int | None]) -> list[str]:
    """A line for each of these cells where the workbook has an error or an uncomputed formula."""
    return [
        f"{grid.place(row)}: cell {column_letter(column)}{row.line} {why}"
        for column, why in row.no_value.items()
        if column in columns
    ]


def shorten(text: str) -> str:
    """A cell as it is quoted in a one-line message."""
    line = " ".join(text.split())
    return line if len(line) <= 40 else line[:39] + "…"
