"""Blocks for the terminal. Rich measures and wraps only text with uncommon characters."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, zip_longest
from typing import assert_never

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text as RichText

from exgen.core.blocks import (
    Block,
    Bullets,
    Code,
    DataTable,
    Formula,
    Grid,
    Heading,
    Paragraph,
    Picture,
    Plane,
    TreePicture,
)
from exgen.core.nodes import Leaf, Node, arms
from exgen.core.text.printable import printable
from exgen.core.text.spans import Span, Strong, Text
from exgen.documents.figures import regions_in_words
from exgen.documents.maths import to_plain
from exgen.documents.plain import as_grid, plain_span, plain_text

Line = list[Segment]

_STRONG, _HEADING = Style(bold=True), Style(bold=True, underline=True)
_INDENT = "  "
_GAP, _END = Segment(_INDENT), Segment.line()
_LEAST_LABEL = 24
"""Deep in a tree, a label runs past the edge rather than down it."""
_WIDEST_CHARACTER = 2
_NUMBER = re.compile(r"[\d−-][\d./]+")
_NARROW, _WIDE = " -~×²ȳ’“”•…₀-₉←-⋿", "、。\u4e00-\u9fff！-～"
_ONE_CELL_EACH = re.compile(f"[{_NARROW}]*")
_COMMON = re.compile(f"[{_NARROW}{_WIDE}]*")
"""Text that needs none of Rich's measuring, which goes a character at a time."""
_AFTER_WIDE = re.compile(f"(?<=[{_WIDE}])")
_SECOND_CELL = "\0"
_ASCII = str.maketrans("─│├└", "-|+`")


@dataclass(frozen=True)
class TerminalBlocks:
    """Something that Rich can print, or put in a panel."""

    blocks: Iterable[Block]

    def __rich_console__(self, _console: Console, options: ConsoleOptions) -> RenderResult:
        width, is_ascii = options.max_width, options.ascii_only
        texts: list[str] = []
        style = None

        def run() -> Segment:
            *ended, rest = "".join(texts).split("\n")
            text = "\n".join([*map(str.rstrip, ended), rest])
            return Segment(text.translate(_ASCII) if is_ascii else text, style)

        for block in self.blocks:
            for line in _lines(block, width):
                for text, own, _ in (*line, _END):
                    if own is not style:
                        if texts:
                            yield run()
                        texts, style = [], own
                    texts.append(text)
        if texts:
            yield run()


def _lines(block: Block, width: int) -> Iterable[Line]:
    match block:
        case Heading():
            return [], *_wrapped(_line(block.text, _HEADING), width)
        case Paragraph():
            return _wrapped(_line(block.text), width)
        case Bullets():
            return (x for item in block.items for x in _wrapped(_line(("• ", *item)), width))
        case Formula():
            return _indented(_steps(block, width - len(_INDENT)), width)
        case Code():
            return _indented([block.code], width)
        case Grid():
            return _table(block.header, block.rows, width)
        case DataTable():
            caption = _wrapped(_line(block.caption), width) if block.caption else ()
            return *caption, *_lines(as_grid(block, "#"), width)
        case TreePicture():
            return _tree(block.titled(), width)
        case Plane():
            return _lines(Bullets(tuple(zip(regions_in_words(block)))), width)
        case Picture():
            return _wrapped(_line((f"[{block.alt or block.media}]",)), width)
        case _:
            assert_never(block)


def _line(text: Text, style: Style | None = None) -> Line:
    return [
        Segment(printable(plain_span(x)), style or (_STRONG if isinstance(x, Strong) else None))
        for x in text
    ]


def _text(line: Line) -> str:
    return line[0].text if len(line) == 1 else "".join(part.text for part in line)


def _width(text: str) -> int:
    if text.isascii() and text.isprintable():
        return len(text)
    return len(_by_cells(text)) if _COMMON.fullmatch(text) else cell_len(text)


def _by_cells(text: str) -> str:
    """Common text, with one character for each cell."""
    return text if _ONE_CELL_EACH.fullmatch(text) else _AFTER_WIDE.sub(_SECOND_CELL, text)


def _wrapped(line: Line, width: int) -> list[Line]:
    text = _text(line)
    if _width(text) <= width and "\n" not in text and "\t" not in text:
        return [line]
    width = max(width, _WIDEST_CHARACTER)
    if _COMMON.fullmatch(text) and not text.startswith(" "):
        parts = [(_by_cells(part.text), part.style) for part in line]
        words = rf"\S.{{0,{width - 1}}}(?<! )(?= |$)|\S{{1,{width}}}(?!{_SECOND_CELL})"
        filled = re.finditer(words, "".join([cells for cells, _ in parts]))
        return [_between(parts, *found.span()) for found in filled]
    whole = RichText.assemble(*((part.text, part.style or "") for part in line))
    pieces = whole.wrap(_console_for_wrapping(), width)
    for piece in pieces:
        piece.rstrip()
    return [list(piece.render(_console_for_wrapping())) for piece in pieces]


def _between(parts: Iterable[tuple[str, Style | None]], start: int, end: int) -> Line:
    line = []
    for cells, style in parts:
        if start < len(cells) and end > 0:
            line.append(Segment(cells[max(start, 0) : end].replace(_SECOND_CELL, ""), style))
        start, end = start - len(cells), end - len(cells)
    return line


@cache
def _console_for_wrapping() -> Console:
    return Console()


def _steps(formula: Formula, width: int) -> Iterator[str]:
    """As on paper, a line is broken between steps or, in a long step, before a sign."""
    steps, line, filled = list(map(to_plain, formula.steps)), "", 0
    for step in [whole] if _width(whole := " ".join(steps)) <= width else steps:
        for piece in (step,) if _width(step) <= width else re.split(" (?=[+−] )", step):
            needed = _width(piece)
            if line and filled + needed > width:
                yield line[:-1]
                line, filled = "", 0
            line, filled = f"{line}{piece} ", filled + needed + 1
    yield line[:-1]


def _indented(texts: Iterable[str], width: int) -> Iterator[Line]:
    for text in texts:
        for line in _wrapped([Segment(printable(text))], width - len(_INDENT)):
            yield [_GAP, *line]


def _table(header: Sequence[Text], body: Sequence[Sequence[Text]], width: int) -> Iterator[Line]:
    rows = [[(Strong(plain_text(name)),) for name in header], *body]
    gaps = len(_INDENT) * (len(header) + 1)
    widths = _narrowed([set(column) for column in zip(*rows, strict=True)], width - gaps)
    blanks = [[Segment(_INDENT + " " * room)] for room in widths]
    yield []
    for row in rows:
        if (short := _on_one_line(row, widths)) is not None:
            yield short
            continue
        for parts in zip_longest(*map(_cell, row, widths)):
            if None in parts:
                parts = tuple(part or blank for part, blank in zip(parts, blanks, strict=True))
            yield list(chain(*parts))
        if row is rows[0]:
            yield [Segment(" " + "─" * (sum(widths) + gaps - 2))]
    yield []


def _on_one_line(row: Sequence[Text], widths: Sequence[int]) -> Line | None:
    """Most rows have nothing bold, and nothing to wrap."""
    line = [""]
    for cell, width in zip(row, widths, strict=True):
        if len(cell) != 1 or type(cell[0]) is Strong:
            return None
        words, needed = _measured(cell[0])
        if needed > width:
            return None
        line.append(words + " " * (width - needed))
    return [Segment(_INDENT.join(line))]


@lru_cache(maxsize=1 << 13)
def _measured(span: Span) -> tuple[str, int]:
    words = printable(plain_span(span))
    return words, sys.maxsize if "\n" in words or "\t" in words else _width(words)


@lru_cache(maxsize=1 << 13)
def _cell(text: Text, width: int) -> list[Line]:
    return [_filled(line, width) for line in _wrapped(_line(text), width)]


def _words(text: Text) -> str:
    return _measured(text[0])[0] if len(text) == 1 else _text(_line(text))


def _filled(cell: Line, width: int) -> Line:
    text = _text(cell)
    spare = " " * (width - _width(text))
    is_plain = not any(part.style for part in cell)
    return [Segment(_INDENT + text + spare)] if is_plain else [_GAP, *cell, Segment(spare)]


def _narrowed(columns: Sequence[Iterable[Text]], room: int) -> list[int]:
    """The widest give way, but never so far as to break a number, and only if they then fit."""
    texts = ["\n".join(map(_words, column)).expandtabs() for column in columns]
    widths = list(map(_widest_line, texts))
    if sum(widths) <= room:
        return widths
    least = [
        min(width, max(map(len, _NUMBER.findall(text)), default=_WIDEST_CHARACTER))
        for text, width in zip(texts, widths, strict=True)
    ]
    for _ in range(sum(widths) - room if sum(least) <= room else 0):
        wrappable = (place for place, width in enumerate(widths) if width > least[place])
        widths[max(wrappable, key=widths.__getitem__)] -= 1
    return widths


def _widest_line(text: str) -> int:
    lines = text.split("\n")
    return max(map(len if _ONE_CELL_EACH.fullmatch("".join(lines)) else _width, lines))


def _tree(
    node: Node, width: int, lead_in: str = "", stem: str = "", margin: str = ""
) -> Iterator[Line]:
    """`stem` stands before its first line, and `margin` before the others."""
    label = Strong(node.text) if isinstance(node, Leaf) else node.attribute
    for line in _wrapped(_line((lead_in, label)), max(width - len(margin), _LEAST_LABEL)):
        yield [Segment(stem), *line]
        stem = margin
    branches = arms(node)
    for number, (caption, below) in enumerate(branches, 1):
        fork, onward = ("└── ", "    ") if number == len(branches) else ("├── ", "│   ")
        yield from _tree(below, width, f"{caption} → ", margin + fork, margin + onward)
