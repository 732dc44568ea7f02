"""Blocks and text as HTML, in the dialect of each LMS."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from typing import Generic, Literal, TypeVar, assert_never

from lxml import etree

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
from exgen.core.exam import Front
from exgen.core.text.spans import Math, Mono, Span, Strong, Text, replace_latex_text
from exgen.documents.figures import described
from exgen.documents.maths import to_mathml
from exgen.documents.plain import as_grid
from exgen.exchange.lms.packing import Content, Element, html, html_text, tag
from exgen.exchange.lms.pictures import PictureFile, Pictures

Piece = TypeVar("Piece")

IMAGES = "images/"

_IMAGE_HOMES = {"moodle": "@@PLUGINFILE@@/", "canvas": "%24IMS-CC-FILEBASE%24/" + IMAGES}
_TABLE_STYLE = "border-collapse:collapse;margin-bottom:1em"
_FRAME = 'border="1" cellpadding="4"'
_RULED = "exgen"
_CELL_STYLE = (
    f"<style>.{_RULED}{{{_TABLE_STYLE}}}"
    f".{_RULED} td,.{_RULED} th{{border:1px solid #999;padding:2px 8px}}</style>"
)
"""Some of Moodle's themes undo a table's `border`. Where a site strips this, the border stays."""
_MAY_BE_A_SMILEY = re.compile(
    r"[:;^B8V|}xP]-[-()DPpIXo./\[\]|]|:o?[()]|\((?:[a-z ]|grr|heart|martin)\)"
)
_GUARD, _MATHS = '<span class="nolink">', "\\("
_SHORTER = {
    **{f"</{name}>": "" for name in ("td", "th", "tr", "li", "thead", "tbody")},
    **{f"</p><{name}>": f"<{name}>" for name in ("p", "h4", "ul")},
    **{"<var>": "<i>", "</var>": "</i>"},
}
_SAFE_FROM_FILTERS = re.compile(r"|0\.\d{3}|\d{1,3}(, \d{1,3})*")
"""Moodle links no whole number below 1,000."""
_IMAGE_STYLE = "max-width: 100%; height: auto"
_OPENS_MATHS = re.compile(r"(?<=\\)(?=[(\[])|(?<=\$)(?=\$)|(?<=\\)(?=begin)")
_IDLE_SPACE = re.compile(r"(?<!\\) (?=(?:[-+] )?\\(?:frac|log|times|approx|left)(?![A-Za-z]))")
"""Before what can stand only in mathematics, where a space shows nothing."""
_WORD_JOINER = "\u2060"

# Variants share most of their text.
_remembered = lru_cache(maxsize=1 << 13)


class _Markup(ABC, Generic[Piece]):
    """The structure of a page, whatever its pieces are made of."""

    def __init__(self, front: Front, *, as_svg: bool = False) -> None:
        self._words, self._pictures = front.words, Pictures(front, as_svg=as_svg)
        self._used: dict[str, PictureFile] = {}

    def take_pictures(self) -> list[PictureFile]:
        """Those that were placed since the last call."""
        used, self._used = self._used, {}
        return list(used.values())

    def blocks(self, blocks: Iterable[Block]) -> list[Piece]:
        return [self._block(block) for block in blocks]

    @abstractmethod
    def text(self, text: Text) -> list[Piece]: ...

    @abstractmethod
    def _element(self, name: str, pieces: Iterable[Piece]) -> Piece: ...

    @abstractmethod
    def _table(self, grid: Grid, caption: Text = ()) -> Piece: ...

    @abstractmethod
    def _formula(self, steps: Iterable[str]) -> Iterable[Piece]:
        """Each step is set on its own, so that a line can break between them."""

    @abstractmethod
    def _image(self, name: str, alt: str, width: str) -> Piece: ...

    def _block(self, block: Block) -> Piece:
        match block:
            case Paragraph():
                return self._element("p", self.text(block.text))
            case Formula():
                return self._element("p", self._formula(block.steps))
            case Heading():
                return self._element("h4", self.text(block.text))
            case Bullets():
                return self._element("ul", [self._element("li", self.text(i)) for i in block.items])
            case Code():
                return self._element("pre", self.text((block.code,)))
            case Grid():
                return self._table(block)
            case DataTable():
                return self._table(as_grid(block, self._words.plain("row_number")), block.caption)
            case TreePicture() | Plane() | Picture():
                picture = self._pictures.of(block)
                self._used[picture.name] = picture
                image = self._image(picture.name, described(block), str(picture.width))
                return self._element("p", [image])
            case _:
                assert_never(block)


class Html(_Markup[str]):
    """For Moodle and Canvas, whose files hold a page as a string. Each piece is finished HTML."""

    def __init__(self, lms: Literal["moodle", "canvas"], front: Front) -> None:
        super().__init__(front, as_svg=lms == "moodle")
        self._lms = lms
        self.line = _remembered(self._line)
        self._cell = _remembered(self._guarded_cell)

    def text(self, text: Text) -> list[str]:
        return [self.line(text)]

    def solution(self, blocks: Iterable[Block]) -> str:
        """Without the tags that only Moodle's download of a question's text has a use for."""
        page = self.page(blocks)
        for long, short in _SHORTER.items():
            page = page.replace(long, short)
        return page

    def page(self, blocks: Iterable[Block]) -> str:
        """In Moodle, blocks share one guard against its filters wherever they can."""
        if self._lms != "moodle":
            return "".join(self.blocks(blocks))
        pieces, run, has_maths = [], "", False
        for block in blocks:
            guarded, is_formula = self._block(block), isinstance(block, Formula)
            bare = _unguarded(guarded)
            # An editor may take a span off whole blocks, so a smiley keeps its own.
            is_apart = not is_formula and _needs_own_guards(bare)
            if run and (is_apart or (has_maths and not is_formula)):
                pieces.append(self._unfiltered(run))
                run = ""
            if is_apart:
                pieces.append(guarded)
            else:
                run, has_maths = run + bare, is_formula
        return "".join(pieces) + (run and self._unfiltered(run))

    def _element(self, name: str, pieces: Iterable[str]) -> str:
        return f"<{name}>{''.join(pieces)}</{name}>"

    def _formula(self, steps: Iterable[str]) -> Iterable[str]:
        return [self._unfiltered(" ".join(map(_maths, steps)))]

    def _image(self, name: str, alt: str, width: str) -> str:
        source = _IMAGE_HOMES[self._lms] + name
        image = tag("img", src=source, alt=alt, width=width, style=_IMAGE_STYLE)
        return self._unfiltered(html([image]))

    def _table(self, grid: Grid, caption: Text = ()) -> str:
        content = _table_content(grid, caption, _bare_line)
        if self._lms == "canvas":
            return f'<table style="{_TABLE_STYLE}" {_FRAME}>{content}</table>'
        opening = f'<table class="{_RULED}" {_FRAME}>'
        if _needs_own_guards(content):
            return f"{opening}{_table_content(grid, caption, self._cell)}</table>"
        return self._unfiltered(f"{opening}{content}</table>")

    def _guarded_cell(self, text: Text) -> str:
        return bare if _SAFE_FROM_FILTERS.fullmatch(bare := _bare_line(text)) else self.line(text)

    def _line(self, text: Text) -> str:
        runs = [""]
        for piece in _spans(text):
            runs[-1] += piece
            # MathJax's filter puts a span round a formula, and Moodle's guard ends with any span.
            if piece.endswith("\\)"):
                runs.append("")
        return "".join([self._unfiltered(run) for run in runs if run])

    def _unfiltered(self, piece: str) -> str:
        # Moodle would turn P(y) into a smiley, and link the names of the course's activities.
        return f"{_GUARD}{piece}</span>" if self._lms == "moodle" else piece


def cell_style(page: str) -> str:
    """For a whole page in Moodle. A style on each cell would be a third of the export."""
    return _CELL_STYLE if f'<table class="{_RULED}"' in page else ""


def _needs_own_guards(page: str) -> bool:
    return _MATHS in page or bool(_MAY_BE_A_SMILEY.search(page))


def _unguarded(page: str) -> str:
    return page.replace(_GUARD, "").replace("</span>", "")


def _table_content(grid: Grid, caption: Text, line: Callable[[Text], str]) -> str:
    named = f"<caption>{line(caption)}</caption>" if caption else ""
    head = f"<thead><tr><th>{'</th><th>'.join(map(line, grid.header))}</th></tr></thead>"
    rows = [f"<tr><td>{'</td><td>'.join(map(line, row))}</td></tr>" for row in grid.rows]
    return f"{named}{head}<tbody>{''.join(rows)}</tbody>"


@_remembered
def _bare_line(text: Text) -> str:
    return "".join(_spans(text))


def _spans(text: Text) -> list[str]:
    """No two of them join to open a formula."""
    pieces = list(map(_span, text))
    pieces[:-1] = [p + _WORD_JOINER if p.endswith(("\\", "$")) else p for p in pieces[:-1]]
    return pieces


@_remembered
def _span(span: Span) -> str:
    match span:
        case str():
            return html_text(_shielded(span))
        case Math():
            if (simple := as_html(span.math)) is None:
                return _maths(span.math)
            return html(_shielded(piece) if isinstance(piece, str) else piece for piece in simple)
        case Strong():
            return f"<b>{_span(span.strong)}</b>"
        case Mono():
            return f"<code>{_span(span.mono)}</code>"
        case _:
            assert_never(span)


@_remembered
def _maths(latex: str) -> str:
    return html_text(rf"\({_IDLE_SPACE.sub('', for_mathjax(latex))}\)")


class Xhtml(_Markup[Content]):
    """For QTI 2.1, where a page is part of the item's XML, and has MathML and no styles."""

    def text(self, text: Text) -> list[Content]:
        return [copy(piece) for span in text for piece in _xhtml_span(span)]

    def _element(self, name: str, pieces: Iterable[Content]) -> Content:
        return tag(name, *pieces)

    def _table(self, grid: Grid, caption: Text = ()) -> Content:
        def row(name: str, cells: Iterable[Text]) -> Content:
            return tag("tr", *(tag(name, *self.text(cell)) for cell in cells))

        named = [tag("caption", *self.text(caption))] if caption else []
        body = tag("tbody", *(row("td", cells) for cells in grid.rows))
        return tag("table", *named, tag("thead", row("th", grid.header)), body)

    def _formula(self, steps: Iterable[str]) -> Iterable[Content]:
        return (piece for step in steps for piece in (as_mathml(step), " "))

    def _image(self, name: str, alt: str, width: str) -> Content:
        return tag("img", src=IMAGES + name, alt=alt, width=width)


def _shielded(text: str) -> str:
    """Text that no filter may take for mathematics."""
    return _OPENS_MATHS.sub(_WORD_JOINER, text) if "\\" in text or "$" in text else text


@lru_cache(maxsize=1 << 12)
def _xhtml_span(span: Span) -> list[Content]:
    """A model to be copied, which is quicker than making it."""
    match span:
        case Math():
            simple = as_html(span.math)
            return [as_mathml(span.math)] if simple is None else simple
        case Strong():
            return [tag("strong", span.strong)]
        case Mono():
            return [tag("code", span.mono)]
        case _:
            return [span]


# Mathematics for an LMS's pages.

# MathJax runs no command inside \text, so these are set outside it.
_SYMBOLS = {
    "\\": r"\backslash ",
    "{": r"\lbrace ",
    "}": r"\rbrace ",
    "~": r"{\sim}",
    "^": r"{\hat{\ }}",
    **{char: "\\" + char for char in "$&#%_"},
}
_SYMBOL = re.compile(f"([{re.escape(''.join(_SYMBOLS))}])")
_SPACED = frozenset("=≈≤≥<>+×∈∣→")


def for_mathjax(latex: str) -> str:
    r"""With no `\}` or `~` in it, which a Moodle gap would take for its own."""

    def words(text: str) -> str:
        pieces = (_SYMBOLS.get(p, rf"\text{{{p}}}") for p in _SYMBOL.split(text) if p)
        return "{" + "".join(pieces) + "}"

    braces = {r"\{": r"\lbrace ", r"\}": r"\rbrace ", "~": r"\ "}
    literal = replace_latex_text(latex, words)
    return re.sub(r"\\.|~", lambda found: braces.get(found[0], found[0]), literal)


def as_mathml(latex: str) -> Element:
    return etree.fromstring(to_mathml(latex))


def as_html(latex: str) -> list[Content] | None:
    """A formula that needs only subscripts and superscripts. It shows where MathJax, which most
    sites fetch from abroad, does not load."""
    if r"\frac{" in latex:
        return None
    formula = as_mathml(latex)
    simple = {"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "msub", "msup"}
    if any(_name(part) not in simple or part.get("mathvariant") for part in formula.iter()):
        return None
    return _flat(formula)


def _flat(element: Element) -> list[Content]:
    parts, text = [_flat(child) for child in element], element.text or ""
    match _name(element):
        case "mspace":
            return ["\u2009"]
        case "msup" if element[1].text == "′":
            return [*parts[0], "′"]
        case "msub" | "msup" as script:
            base = [element[0].text or ""] if _is_function(element[0]) else parts[0]
            return _apart(element, [*base, tag(script.removeprefix("m"), *parts[1])], element[0])
        case "mi" if len(text) == 1 and text.isalpha():
            return [tag("var", text)]
        case "mi" | "mo" if _is_function(element):
            return _apart(element, [text], element)
        case "mi" | "mo" if text in _SPACED or (text == "−" and _follows_a_term(element)):
            return [f" {text} "]
        case "mo" if text == ",":
            return [", "]
        case _:
            return [text, *(piece for part in parts for piece in part)]


def _is_function(element: Element) -> bool:
    return _name(element) in ("mi", "mo") and bool(re.fullmatch("[A-Za-z]{2,}", element.text or ""))


def _apart(element: Element, content: list[Content], base: Element) -> list[Content]:
    """A function's name, such as log, between thin spaces."""
    if not _is_function(base):
        return content
    after = element.getnext()
    spaced = after is not None and not "".join(after.itertext()).startswith("(")
    return ["\u2009" * _follows_a_term(element), *content, "\u2009" * spaced]


def _follows_a_term(element: Element) -> bool:
    before = element.getprevious()
    return before is not None and (_name(before) != "mo" or before.text in (")", "|"))


def _name(element: Element) -> str:
    return etree.QName(element).localname
