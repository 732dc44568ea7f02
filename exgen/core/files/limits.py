"""How large a file may be. Each check is quick, and comes before the slow reading."""

import io
import re
import zipfile
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError

MB = 1_000_000
LARGEST_FILE = 30 * MB
LARGEST_UPLOAD = 1000 * MB
LARGEST_YAML = 1 * MB
LARGEST_ANSWER_FILE = 1 * MB
LARGEST_UNPACKED_WORKBOOK = 200 * MB
LARGEST_UNPACKED_DOCUMENT = 50 * MB
MOST_EXAM_KEYS = 10_000
MOST_ROWS = 50_000
MOST_LINES = 2_000_000
MOST_COLUMNS = 16_384
MOST_CELLS = 5_000_000
MOST_CHARACTERS = 50_000_000
MOST_MERGED_CELLS = 200_000
LONGEST_CELL = 100_000
MOST_DATA_COLUMNS = 200

_ROWS_FOR_HEADINGS = 100
_RANGE = re.compile(rb"""(?:mergeCell|hyperlink)\s[^<>]{0,500}?ref\s*=\s*["']([^"'<>]{1,30})["']""")


def check_size(path: Path, size: int, largest: int) -> None:
    if size > largest:
        raise ExgenError(Diagnostic("file.too_large", path, megabytes=largest // MB))


def check_count(name: str, count: int, most: int, things: str) -> None:
    """`things` is a key of the catalogue."""
    if count > most:
        raise ExgenError(
            Diagnostic("limit.passed", Place(name), most=f"{most:,}", things=Diagnostic(things))
        )


def check_rows(name: str, count: int) -> None:
    check_count(name, count - _ROWS_FOR_HEADINGS, MOST_ROWS, "limit.rows")


def check_text_table(text: str, name: str, delimiters: str) -> None:
    check_count(name, text.count("\n"), MOST_LINES, "limit.lines")
    outside_quotes = "".join(text.split('"', 2 * MOST_CELLS)[::2])
    # A spreadsheet saves a formatted but empty row or column as separators.
    rows = [row for row in outside_quotes.split("\n") if row.strip(f" {delimiters}")]
    check_rows(name, len(rows))
    cells = max(sum(min(row.count(mark) + 1, MOST_COLUMNS) for row in rows) for mark in delimiters)
    check_count(name, cells, MOST_CELLS, "limit.cells")


def check_unpacked(content: bytes, name: str, largest: int) -> None:
    """A part is never unpacked beyond the size that it declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        if sum(part.file_size for part in package.infolist()) > largest:
            raise ExgenError(Diagnostic("limit.unpacked", Place(name), megabytes=largest // MB))


def check_workbook(content: bytes, name: str) -> None:
    from openpyxl.utils import range_boundaries

    check_unpacked(content, name, LARGEST_UNPACKED_WORKBOOK)
    cells = merged = 0
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        for xml in map(package.read, package.infolist()):
            check_rows(name, xml.count(b"</row>"))
            cells += xml.count(b"<c ") + xml.count(b"<c>") + xml.count(b"<c/>")
            check_count(name, cells, MOST_CELLS, "limit.cells")
            # openpyxl makes every cell of such a range.
            for found in _RANGE.finditer(xml):
                left, top, right, bottom = (n or 1 for n in range_boundaries(found[1].decode()))
                merged += abs(right - left + 1) * abs(bottom - top + 1)
                check_count(name, merged, MOST_MERGED_CELLS, "limit.merged")
