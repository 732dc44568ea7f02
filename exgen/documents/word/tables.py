"""Tables whose rows are never split, and that stay on one page if they can."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from exgen.documents.layout import Line
from exgen.documents.word.inline import IN_BOLD, full_width, least_width, runs
from exgen.documents.word.kit import Kit
from exgen.documents.word.markup import Element, keep_with_next, node, paragraph
from exgen.documents.word.styles import PADDING

_MOST_ROWS_KEPT = 37
_ESTIMATE_EXCEEDS = 1.1


@dataclass(frozen=True)
class Cell:
    content: Element
    """A paragraph, or a table that `more` follows."""
    span: int = 1
    mark: Element | None = None
    """Its own borders or shading."""
    align: str = "center"
    merge: Literal["restart", "continue"] | None = None
    """For the first of cells that are joined downwards, and for the others."""
    more: Sequence[Element] = ()
    """What stands under the paragraph."""


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    height: int = 0
    """At least; a row that only makes space is exactly so high."""
    is_space: bool = False
    keep: bool = False
    """With the next row, in a table that may run on."""


def table(
    style: str,
    widths: Sequence[float],
    rows: Sequence[Row],
    *,
    whole: bool = True,
    repeated: bool = True,
) -> Iterator[Element]:
    """With the gap that must follow it, or Word would join it to the next table."""
    columns, headed = [int(width) for width in widths], style not in ("ExamBoxes", "ExamColumns")
    properties = node(
        "w:tblPr",
        node("w:tblStyle", val=style),
        node("w:tblW", w=sum(columns), type="dxa"),
        node("w:jc", val="center"),
        node("w:tblLayout", type="fixed"),
        node("w:tblLook", val="0620" if headed else "0600"),
    )
    made = [
        _row(row, columns, headed and repeated and place == 0) for place, row in enumerate(rows)
    ]
    whole = whole and len(rows) <= _MOST_ROWS_KEPT
    for place, row in enumerate(rows[:-1]):
        if whole or row.keep or (headed and place == 0):
            keep_with_next(made[place])
    grid = node("w:tblGrid", *(node("w:gridCol", w=width) for width in columns))
    yield node("w:tbl", properties, grid, *made)
    yield paragraph("ExamGap")


def space(height: float, columns: int, *, keep: bool = True) -> Row:
    return Row([Cell(paragraph("ExamGap"), columns)], round(height), is_space=True, keep=keep)


def ruled(
    kit: Kit,
    header: Sequence[Line],
    rows: Sequence[Sequence[Line]],
    aligns: Sequence[str],
    room: float,
) -> Iterator[Element]:
    """Three rules and no more, as wide as its text. `aligns` end the names of cells' styles."""
    columns = list(zip(header, *rows, strict=True))
    fits = sum(column_widths(kit, columns, "ExamCell", inf)) <= _ESTIMATE_EXCEEDS * room
    style = "ExamCell" if fits else "ExamSmallCell"

    def row(texts: Sequence[Line], emphasis: str | None = None) -> Row:
        pairs = zip(texts, aligns, strict=True)
        return Row([Cell(paragraph(style + at, *runs(text, emphasis))) for text, at in pairs])

    return table(
        "ExamData",
        column_widths(kit, columns, style, room),
        [row(header, "Strong"), *map(row, rows)],
    )


def column_widths(
    kit: Kit, columns: Sequence[Sequence[Line]], style: str, room: float
) -> list[float]:
    """As wide as their texts in bold. Where there is no room, those that can wrap give way."""
    em = IN_BOLD * kit.styles.em(style)
    wanted = [max(full_width(text, em) for text in set(texts)) + 2 * PADDING for texts in columns]
    if sum(wanted) <= room:
        return wanted
    least = least_widths(kit, columns, style)
    if sum(least) >= room:
        # The widest give way, so that no number is broken.
        narrowest = sorted(least)
        most = max((room - sum(narrowest[:n])) / (len(least) - n) for n in range(len(least)))
        return [min(width, most) for width in least]
    share = (room - sum(least)) / (sum(wanted) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, wanted, strict=True)]


def least_widths(kit: Kit, columns: Sequence[Sequence[Line]], style: str) -> list[float]:
    em = IN_BOLD * kit.styles.em(style)
    return [max(least_width(text, em) for text in set(texts)) + 2 * PADDING for texts in columns]


def _row(row: Row, columns: Sequence[int], is_header: bool) -> Element:
    rule = "exact" if row.is_space else "atLeast"
    properties = node(
        "w:trPr",
        node("w:cantSplit"),
        node("w:trHeight", val=row.height, hRule=rule) if row.height else None,
        node("w:tblHeader") if is_header else None,
    )
    made, start = node("w:tr", properties), 0
    for cell in row.cells:
        look = node(
            "w:tcPr",
            node("w:tcW", w=sum(columns[start : start + cell.span]), type="dxa"),
            node("w:gridSpan", val=cell.span) if cell.span > 1 else None,
            node("w:vMerge", val=cell.merge) if cell.merge else None,
            cell.mark,
            node("w:vAlign", val=cell.align),
        )
        made.append(node("w:tc", look, cell.content, *cell.more))
        start += cell.span
    return made
