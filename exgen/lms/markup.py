"""Blocks and text as HTML, in the dialect of each LMS."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from typing import Literal, assert_never

from exgen.lms.formulas import as_html, as_mathml, for_mathjax
from exgen.lms.packing import Content, Element, tag
from exgen.lms.pictures import Picture, Pictures
from exgen.model.blocks import (
    Block,
    Bullets,
    Code,
    DataTable,
    Formula,
    Grid,
    Heading,
    Paragraph,
    TreePicture,
)
from exgen.text.catalogue import Catalogue
from exgen.text.spans import Math, Mono, Span, Strong, Text
from exgen.trees.nodes import one_line

Dialect = Literal["moodle", "canvas", "qti21"]

IMAGES = "images/"

_IMAGE_HOMES = {
    "moodle": "@@PLUGINFILE@@/",
    "canvas": "%24IMS-CC-FILEBASE%24/" + IMAGES,
    "qti21": IMAGES,
}
_OPENS_MATHS = re.compile(r"(?<=\\)(?=[(\[])|(?<=\$)(?=\$)|(?<=\\)(?=begin)")
_WORD_JOINER = "\u2060"
_REMEMBERED = 1 << 12


class Markup:
    def __init__(self, dialect: Dialect, words: Catalogue, pictures: Pictures) -> None:
        self._dialect, self._words, self._pictures = dialect, words, pictures
        self._used: dict[str, Picture] = {}
        # Variants share most of their text, and copying an element is quicker than making it.
        self._model_span = lru_cache(_REMEMBERED)(self._span)
        self._model_cell = lru_cache(_REMEMBERED)(self._cell)

    def take_pictures(self) -> list[Picture]:
        """Those that were placed since the last call."""
        used, self._used = self._used, {}
        return list(used.values())

    def text(self, text: Text) -> list[Content]:
        return [copy(piece) for span in text for piece in self._model_span(span)]

    def blocks(self, blocks: Iterable[Block]) -> list[Element]:
        return [self._block(block) for block in blocks]

    def _block(self, block: Block) -> Element:
        match block:
            case Heading():
                return tag("h4", *self.text(block.text))
            case Paragraph():
                return tag("p", *self.text(block.text))
            case Bullets():
                return tag("ul", *(tag("li", *self.text(item)) for item in block.items))
            case Formula():
                # A step to a formula, so that a line can break between them.
                return tag("p", *(p for step in block.steps for p in (*self._maths(step), " ")))
            case Code():
                return tag("pre", *self._shielded(block.code))
            case Grid():
                return self._table(block)
            case DataTable():
                return self._table(numbered(block, self._words))
            case TreePicture():
                picture = self._pictures.of(block.tree)
                self._used[picture.name] = picture
                source, width = _IMAGE_HOMES[self._dialect] + picture.name, str(picture.width)
                style = self._style("max-width: 100%; height: auto")
                alt = one_line(block.tree)
                return tag("p", tag("img", src=source, alt=alt, width=width, **style))
            case _:
                assert_never(block)

    def _span(self, span: Span) -> list[Content]:
        match span:
            case Math():
                simple = as_html(span.math)
                return self._maths(span.math) if simple is None else self._shielded(*simple)
            case Strong():
                return [tag("strong", *self._span(span.strong))]
            case Mono():
                return [tag("code", *self._shielded(span.mono))]
            case _:
                return self._shielded(span)

    def _maths(self, latex: str) -> list[Content]:
        if self._dialect == "qti21":
            return [as_mathml(latex)]
        return self._unfiltered(rf"\({for_mathjax(latex)}\)")

    def _shielded(self, *content: Content) -> list[Content]:
        """Text that no filter may take for mathematics."""
        if self._dialect == "qti21":
            return list(content)
        return self._unfiltered(
            *(_OPENS_MATHS.sub(_WORD_JOINER, c) if isinstance(c, str) else c for c in content)
        )

    def _unfiltered(self, *content: Content) -> list[Content]:
        # Moodle would turn P(y) into a smiley, and link the names of the course's activities.
        moodle = self._dialect == "moodle"
        return [tag("span", *content, class_="nolink")] if moodle else list(content)

    def _table(self, grid: Grid) -> Element:
        def cells(name: str, row: Iterable[Text]) -> Iterator[Element]:
            return (copy(self._model_cell(name, cell)) for cell in row)

        return tag(
            "table",
            tag("thead", tag("tr", *cells("th", grid.header))),
            tag("tbody", *(tag("tr", *cells("td", row)) for row in grid.rows)),
            **self._style("border-collapse:collapse;margin-bottom:1em"),
        )

    def _cell(self, name: str, text: Text) -> Element:
        return tag(name, *self.text(text), **self._style("border:1px solid #999;padding:2px 8px"))

    def _style(self, css: str) -> dict[str, str]:
        return {} if self._dialect == "qti21" else {"style": css}


def numbered(data: DataTable, words: Catalogue) -> Grid:
    header = (words.plain("row_number"), *data.table.columns)
    rows = ((str(number), *row) for number, row in enumerate(data.table.rows, 1))
    return Grid(tuple((c,) for c in header), tuple(tuple((c,) for c in row) for row in rows))
