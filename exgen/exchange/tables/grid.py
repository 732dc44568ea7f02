"""The one reader of tables: a file or pasted text in, rows of text cells out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, warn
from exgen.core.files.limits import LARGEST_FILE, check_size
from exgen.core.files.office import OLD_OFFICE
from exgen.core.files.plain_text import CODE_PAGES, encoding_of, fold, plain_lines, read_bytes
from exgen.core.files.rows import Grid, Row, column_letter
from exgen.exchange.tables import workbook
from exgen.exchange.tables.delimited import OPEN_QUOTE, DelimitedText, IsHeading, is_arff, read_arff

_ZIP = b"PK\x03\x04"
_NOT_TABLES = {".doc", ".docx", ".json", ".numbers", ".odt", ".pdf", ".rtf", ".xlsb"}
_MARKUP = re.compile(r"\s*<(!doctype|!--|html|head|body|\?xml|table|meta|style|div)", re.IGNORECASE)
_MOST_LISTED = 10
_SUMMARY = re.compile(
    r"(grand )?(totals?|sum|count|average|mean|合计|总计|总数|平均分?|总?人数)\W*((?<![a-z])\d.*)?"
    r"|共计? ?\d+.*"
)


class TableFile:
    """A file that may hold a table. It is opened once, however many readers try it.

    `encoding` is that of a text file which is not in Unicode. Given `content`, an upload's bytes
    or pasted text, `path` is only a name.
    """

    def __init__(
        self, path: Path, encoding: str | None = None, content: bytes | str | None = None
    ) -> None:
        self.path, self.encoding, self._given = path, encoding, content

    @cached_property
    def content(self) -> bytes:
        if (given := self._given) is None:
            return read_bytes(self.path)
        content = given.encode(errors="replace") if isinstance(given, str) else given
        check_size(self.path, len(content), LARGEST_FILE)
        return content

    def grids(self, is_heading: IsHeading | None = None) -> list[Grid]:
        """Every sheet that holds anything. Known headings, if any, help to tell the delimiter."""
        opened = self._opened
        grids = [opened.grid(is_heading)] if isinstance(opened, DelimitedText) else opened
        if not any(grid.rows for grid in grids):
            raise ExgenError(Diagnostic("table.empty", Place(self.path.name)))
        return [grid for grid in grids if grid.rows]

    def has_more_rows_than(self, most: int) -> bool:
        """At a glance, so that a huge table can be refused unread. In doubt, it has not."""
        if self._is_xlsx:
            return workbook.xlsx_has_more_rows_than(most, self.content, self.path.name)
        return isinstance(self._opened, DelimitedText) and self._opened.has_more_rows_than(most)

    @property
    def _is_xlsx(self) -> bool:
        if self.path.suffix.lower() in _NOT_TABLES:
            return False
        return self.content.startswith(_ZIP) and b"xl/" in self.content

    @cached_property
    def _opened(self) -> DelimitedText | list[Grid]:
        """By what is in it: a file named .xls may be a workbook, a web page or text."""
        content, name, suffix = self.content, self.path.name, self.path.suffix.lower()
        if suffix in _NOT_TABLES:
            raise ExgenError(Diagnostic("table.other_format", Place(name), suffix=suffix))
        if content.startswith(OLD_OFFICE):
            return workbook.read_xls(content, name)
        if self._is_xlsx:
            return workbook.read_xlsx(content, name)
        if content.startswith(_ZIP):
            return workbook.read_ods(content, name)
        if content and suffix in (".xlsx", ".ods"):
            raise ExgenError(Diagnostic("table.damaged", Place(name)))
        encoding = "utf-8"
        if not isinstance(self._given, str):
            encoding = encoding_of(content, name, [self.encoding] if self.encoding else CODE_PAGES)
        text = plain_lines(content.decode(encoding))
        if _MARKUP.match(text):
            if "urn:schemas-microsoft-com:office:spreadsheet" in text and "<Workbook" in text:
                raise ExgenError(Diagnostic("table.other_format", Place(name), suffix="XML"))
            return workbook.read_html(text, name)
        return [read_arff(text, name)] if is_arff(text) else DelimitedText(text, name, encoding)


Source = Path | TableFile


def table_file(source: Source) -> TableFile:
    return source if isinstance(source, TableFile) else TableFile(source)


def read_grids(source: Source, is_heading: IsHeading | None = None) -> list[Grid]:
    return table_file(source).grids(is_heading)


def first_sheet(grids: Sequence[Grid]) -> tuple[Grid, list[Diagnostic]]:
    """The first of the sheets that would serve, and a word about the others."""
    first, *others = sorted(grids, key=lambda grid: grid.hidden)
    names = tuple(
        Diagnostic("table.hidden_name", name=grid.name) if grid.hidden else grid.name
        for grid in others
    )
    return first, [Diagnostic("table.first_sheet", read=first.name, others=names)] if others else []


def hidden_parts(
    grid: Grid, rows: Iterable[Row], columns: Iterable[int | None]
) -> Iterator[Diagnostic]:
    """What is read though the user cannot see it. A forgotten filter must lose nobody."""
    if grid.hidden:
        yield Diagnostic("table.hidden_sheet", grid.place())
    if lines := [str(row.line) for row in rows if row.hidden]:
        yield Diagnostic("table.hidden_rows", grid.place(), count=len(lines), rows=a_few(lines))
    if letters := [column_letter(c) for c in sorted(grid.hidden_columns.intersection(columns))]:
        yield Diagnostic(
            "table.hidden_columns", grid.place(), count=len(letters), columns=a_few(letters)
        )


def warn_of(notes: Iterable[Diagnostic]) -> None:
    for note in notes:
        warn(note)


def is_summary(row: Row) -> bool:
    """Whether this is a line such as "Total, 30" or "共30人", which people put under a table."""
    label, *rest = (row.cells[column] for column in row.filled)
    return bool(_SUMMARY.fullmatch(fold(label))) and all(re.match(r"-?\d", cell) for cell in rest)


def left_out(grid: Grid, row: Row) -> Diagnostic:
    return Diagnostic("table.left_out", grid.place(row), text=shorten(" ".join(row.cells)))


def repeats(header: Row, row: Row) -> bool:
    return row.filled == header.filled and all(
        fold(header.cells[column]) == fold(row.cells[column]) for column in header.filled
    )


def overflow(grid: Grid, header: Row, row: Row) -> Diagnostic | None:
    """Why the row's cells cannot be trusted to stand under their headings, if they cannot."""
    place = grid.place(row)
    if row.open_quote:
        return OPEN_QUOTE.at(place)
    # Between spaces a blank cell leaves no trace, and those after it move left.
    if (grid.delimiter or "").startswith(" ") and len(row.cells) != len(header.cells):
        return Diagnostic(
            "table.out_of_line",
            place,
            count=len(row.cells),
            line=header.line,
            width=len(header.cells),
        )
    last = row.filled[-1]
    if last <= header.filled[-1]:
        return None
    if grid.delimiter and last >= len(header.cells):
        return too_many_cells(grid, header, row)
    return Diagnostic(
        "table.beyond_headings",
        grid.place(row, last),
        text=shorten(row.cells[last]),
        column=column_letter(last),
    )


def too_many_cells(grid: Grid, header: Row, row: Row) -> Diagnostic:
    named = dict.fromkeys(",，、", "comma") | dict.fromkeys(";；", "semicolon") | {"|": "bar"}
    return Diagnostic(
        "table.too_many_cells",
        grid.place(row),
        count=len(row.cells),
        line=header.line,
        width=len(header.cells),
        mark=Diagnostic(f"table.{named.get(grid.delimiter or '', 'tab')}"),
    )


def refuse_swallowed_rows(grid: Grid, header: Row, rows: Iterable[Row]) -> None:
    """Two stray quotation marks make one cell of all the rows between them."""
    if faults := [
        Diagnostic("table.swallowed", grid.place(row, column), last=row.line + cell.count("\n"))
        for row in rows
        for column, cell in enumerate(row.cells)
        if grid.delimiter and "\n" in cell and _holds_rows(grid.delimiter, header, row, column)
    ]:
        raise ExgenError(*faults)


def _holds_rows(delimiter: str, header: Row, row: Row, column: int) -> bool:
    """Whether the cell's lines are each as wide as the table, or one begins with an id."""
    lines = [line.split(delimiter) for line in row.cells[column].split("\n") if line]
    widths = [len(cells) for cells in lines]
    widths[0] += column
    widths[-1] += len(row.cells) - column - 1
    if set(widths) == {len(header.cells)} and len(header.cells) > 1:
        return True
    own = row.cells[0] if column else lines[0][0]
    if not re.fullmatch(r"[\w-]*\d{3}[\w-]*", own):
        return False
    shape = re.compile(re.sub(r"\d", r"\\d", re.escape(own)))
    return any(len(cells) > 1 and shape.fullmatch(cells[0]) for cells in lines[1:])


def missing_values(grid: Grid, row: Row, columns: Sequence[int | None]) -> list[Diagnostic]:
    """Each of these cells where the workbook has an error or an uncomputed formula."""
    return [
        Diagnostic(
            "table.cell",
            grid.place(row, column),
            cell=f"{column_letter(column)}{row.line}",
            fault=why,
        )
        for column, why in row.no_value.items()
        if column in columns
    ]


def a_few(items: Sequence[str]) -> tuple[str, ...]:
    return (*items[:_MOST_LISTED], *["…"] * (len(items) > _MOST_LISTED))


def quoted(text: str) -> Diagnostic:
    return Diagnostic("table.quoted", text=shorten(text))


def both(items: Sequence[Diagnostic]) -> Diagnostic:
    """Two or more, with "and" before the last."""
    return Diagnostic("table.and", first=tuple(items[:-1]), last=items[-1])


def shorten(text: str) -> str:
    """A cell as it is quoted in a one-line message."""
    line = " ".join(text.split())
    return line if len(line) <= 40 else line[:39] + "…"
