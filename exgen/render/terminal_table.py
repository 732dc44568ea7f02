"""A ruled table for the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

Row = Sequence[Text]

_GAP = "  "


@dataclass(frozen=True)
class TerminalTable:
    """Rich's own table is slow over each cell, so it gets only the tables that have to wrap."""

    header: Row
    rows: Sequence[Row]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = list(zip(self.header, *self.rows, strict=True))
        widths = [max(cell.cell_len for cell in column) for column in columns]
        whole = sum(widths) + len(_GAP) * (len(widths) + 1)
        on_one_line = all(cell.plain.isprintable() for column in columns for cell in column)
        if not on_one_line or whole > options.max_width or options.ascii_only:
            yield self.wrapping()
            return
        blank = Segment(" " * whole + "\n")
        yield blank
        yield from Segment.apply_style(
            _line(self.header, widths, console), console.get_style("table.header")
        )
        yield Segment(f" {'─' * (whole - 2)} \n")
        for row in self.rows:
            yield from _line(row, widths, console)
        yield blank

    def wrapping(self) -> Table:
        columns = (Column(title, overflow="fold") for title in self.header)
        table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
        for row in self.rows:
            table.add_row(*row)
        return table


def _line(row: Row, widths: Sequence[int], console: Console) -> list[Segment]:
    padded = [
        (cell, " " * (width - cell.cell_len) + _GAP)
        for cell, width in zip(row, widths, strict=True)
    ]
    if any(cell.spans for cell in row):
        line = Text.assemble(_GAP, *(piece for pair in padded for piece in pair))
        return [*line.render(console), Segment.line()]
    return [Segment(_GAP + "".join(cell.plain + gap for cell, gap in padded)), Segment.line()]
