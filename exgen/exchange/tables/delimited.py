"""A table written as text: CSV and TSV, columns lined up as on a page, and Weka's ARFF."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.files.limits import (
    MOST_CELLS,
    MOST_COLUMNS,
    check_count,
    check_rows,
    check_text_table,
)
from exgen.core.files.plain_text import visible
from exgen.core.files.rows import Grid, Row, cell_text

IsHeading = Callable[[str], object]

OPEN_QUOTE = Diagnostic("table.open_quote")

# The rarest in ordinary text comes first, and wins a draw.
_DELIMITERS = ("\t", ";", ",")
_GAP = "  "
_ON_A_PAGE = ("|", "，", "；", "、", _GAP, " ")
_ROWS_TO_TELL_BY, _WIDTH_TO_TELL_BY = 500, 500
# The fence round a pasted table, or an empty row as a spreadsheet saves it.
_NO_CELLS = re.compile(r"^(```\w*|[,;]+)[^\S\n]*$", re.MULTILINE)
_RULE = re.compile(r"(?=.*(--|==|\|:?-:?\|))[-=:|+ ]+")
# A line of YAML, of JSON, of settings or of a list, whose spaces divide no columns.
_LABELLED = re.compile(r"""\s*(?:[-*#] +[^\s|-]|["']?[^\s:|]+["']?(?::\s| = ))""")
_SPACE_AFTER_QUOTE = re.compile('(?<=")[ \u3000]+')
# Characters. Each open quotation mark may have the rest of the file read once more.
_SPARE_READING = 1_000_000
_ARFF = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)


class DelimitedText:
    def __init__(self, text: str, name: str, encoding: str | None) -> None:
        check_text_table(text, name, "".join(_DELIMITERS))
        self._name, self._encoding = name, encoding
        self._lines = [line + "\n" for line in _NO_CELLS.sub("", visible(text)).split("\n")]
        self._cell_text = lru_cache(maxsize=1 << 16)(cell_text)
        self._beginnings = {
            mark: tuple(islice(self._rows(self._lines, mark), _ROWS_TO_TELL_BY))
            for mark in _DELIMITERS
        }
        self._grids: dict[str, Grid] = {}

    def grid(self, is_heading: IsHeading | None) -> Grid:
        mark = self._delimiter(is_heading)
        if mark not in self._grids:
            rows = self._all_rows(mark)
            width = max((len(row.cells) for row in rows), default=0)
            check_count(self._name, width, MOST_COLUMNS, "limit.columns")
            self._grids[mark] = Grid(
                self._name,
                rows,
                mark,
                encoding=self._encoding,
                format="aligned" if mark in _ON_A_PAGE else "delimited",
            )
        return self._grids[mark]

    def has_more_rows_than(self, most: int) -> bool:
        """With whichever delimiter it is read."""
        return all(any(islice(self._rows(self._lines, mark), most, None)) for mark in _DELIMITERS)

    def _delimiter(self, is_heading: IsHeading | None) -> str:
        """csv.Sniffer is misled by titles, decimal commas and answers such as "A; B"."""
        mark = max(_DELIMITERS, key=lambda mark: _fit(self._beginnings[mark], is_heading))
        rows = self._beginnings[mark]
        # A lone column of names has spaces in it too.
        if is_heading and any(is_heading(cell) for row in rows[:50] for cell in row.cells):
            return mark
        if _mostly_divided(rows) and (mark != "," or not _commas_are_in_cells(rows)):
            return mark
        top = [line[:_WIDTH_TO_TELL_BY] for line in self._lines[:_ROWS_TO_TELL_BY]]
        is_outline = 2 * sum(bool(_LABELLED.match(line)) for line in top) > len(rows)
        for other in () if is_outline else _ON_A_PAGE:
            divided = list(self._rows(*_for_csv(top, other)))
            # "Participant name" over "Ann Lee" is one column.
            is_headed = other != " " or not is_heading or _fit(divided, is_heading)[0] > 1
            if is_headed and _mostly_divided(divided) and not _lists_in_cells(divided, other):
                return other
        return mark

    def _all_rows(self, mark: str) -> tuple[Row, ...]:
        if mark in _ON_A_PAGE:
            lines, delimiter = _for_csv(self._lines, mark)
            check_text_table("".join(lines), self._name, delimiter)
            return tuple(self._rows(lines, delimiter))
        rows = self._beginnings[mark]
        return rows if len(rows) < _ROWS_TO_TELL_BY else tuple(self._rows(self._lines, mark))

    def _rows(self, lines: list[str], delimiter: str) -> Iterator[Row]:
        count = 0
        for line, raw, open_quote in self._records(lines, delimiter):
            if any(cells := tuple(map(self._cell_text, raw[: MOST_COLUMNS + 1]))):
                check_rows(self._name, count := count + 1)
                yield Row(line, cells, open_quote=open_quote)

    def _records(self, lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str], bool]]:
        """The line of each, its cells as written, and whether it has an open quotation mark."""
        # An overlong cell is for the caller to judge.
        csv.field_size_limit(2**31 - 1)
        start = 0
        to_read_again = 2 * sum(map(len, lines)) + _SPARE_READING
        while start < len(lines):
            first, rest = start, map(lines.__getitem__, range(start, len(lines)))
            for cells in (reader := csv.reader(rest, delimiter=delimiter, skipinitialspace=True)):
                end = first + reader.line_num
                if "\n" in "".join(cells) and not _quotes_close(lines[start:end], delimiter):
                    if (to_read_again := to_read_again - sum(map(len, cells))) < 0:
                        place = Place(self._name, start + 1)
                        raise ExgenError(Diagnostic("table.open_quotes", place, fault=OPEN_QUOTE))
                    yield start + 1, lines[start].split(delimiter), True
                    # Read on from the next line, or the rows below would vanish into this cell.
                    start += 1
                    break
                if cells:
                    yield start + 1, cells, False
                start = end


def _for_csv(page: Sequence[str], mark: str) -> tuple[list[str], str]:
    """Lines without their rules and padding, and the one character that then divides them."""
    lines = ("" if _RULE.fullmatch(line) else line for line in map(str.strip, page))
    if mark == "|":
        lines = (line.removeprefix("|").removesuffix("|") for line in lines)
    elif mark == " ":
        lines = (" ".join(line.split()) for line in lines)
    elif mark == _GAP:
        lines, mark = (re.sub(r"\s{2,}|\u3000", "\t", line) for line in lines), "\t"
    return [line + "\n" for line in lines], mark


def _mostly_divided(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _lists_in_cells(rows: Sequence[Row], mark: str) -> bool:
    """Whether the mark only joins words, as in "晴、多云", with spaces between the columns."""
    lines = [mark.join(row.cells) for row in rows]
    return (
        mark in "；、" and all(len(line.split()) > 1 for line in lines) and len(rows[0].cells) == 1
    )


def _commas_are_in_cells(rows: Sequence[Row]) -> bool:
    """Whether all are decimal commas, with bars or spaces between the columns of every line."""
    lines = [",".join(row.cells) for row in rows]
    return len(rows[0].cells) == 1 and all(
        re.search(r"[ |，]", line) and not re.search(r"(?<!\d),|,(?!\d)", line) for line in lines
    )


def _quotes_close(lines: list[str], delimiter: str) -> bool:
    trimmed = _SPACE_AFTER_QUOTE.sub("", "".join(lines)).split("\n")
    try:
        list(csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _fit(rows: Sequence[Row], is_heading: IsHeading | None) -> tuple[int, int]:
    """How much a reading looks like a table: its known headings, then its rows of equal width."""
    widths = Counter(len(row.cells) for row in rows)
    if is_heading and rows:
        known, width = max(
            (sum(bool(is_heading(cell)) for cell in row.cells), len(row.cells)) for row in rows[:50]
        )
        if known:
            return known, widths[width]
    return 0, max((count for width, count in widths.items() if width > 1), default=0)


def is_arff(text: str) -> bool:
    return bool(_ARFF.match(text))


def read_arff(text: str, name: str) -> Grid:
    import arff

    check_text_table(text, name, ",")
    lines = [line.strip() for line in visible(text).split("\n")]
    start = next((n for n, line in enumerate(lines, 1) if line.lower().startswith("@data")), 0)
    numbers = [n for n, line in enumerate(lines, 1) if n > start and line[:1] not in ("", "%")]
    rows: list[Row] = []
    try:
        relation = arff.loads("\n".join(lines), return_type=arff.DENSE_GEN)
        attributes = relation["attributes"]
        # A sparse row is short, however many cells it stands for.
        check_count(name, len(attributes) * len(numbers), MOST_CELLS, "limit.cells")
        rows.append(Row(start, tuple(cell_text(heading) for heading, _ in attributes)))
        for line, values in zip(numbers, relation["data"], strict=True):
            rows.append(Row(line, tuple(map(_arff_text, values))))
    except (arff.ArffException, ValueError, LookupError) as error:
        line = next(iter(numbers[len(rows) - 1 :]), 0) if rows else getattr(error, "line", 0)
        raise ExgenError(Diagnostic("table.bad_arff", Place(name, max(line, 0) or None))) from None
    nominal = frozenset(heading for heading, kind in attributes if isinstance(kind, list))
    return Grid(name, tuple(rows), format="arff", nominal=nominal)


def _arff_text(value: str | float | None) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return "?" if value is None else cell_text(str(value)) or "?"
