"""What a teacher's own Word file supplies: page, headers, footers, fonts and styles.

Nothing else is taken from it. It may be last year's paper, with its answers in a comment.
"""

import re
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import ClassVar, Literal

from docx.opc.constants import RELATIONSHIP_TYPE as RT
from docx.opc.package import OpcPackage
from docx.opc.part import Part
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.exam import PaperSize
from exgen.core.files.limits import LARGEST_UNPACKED_DOCUMENT, check_unpacked
from exgen.core.files.office import DAMAGE, OLD_OFFICE
from exgen.core.files.plain_text import read_bytes
from exgen.documents.word.markup import MM, Element, node, words_in

_SIZES = {"a4": {"w": 11906, "h": 16838}, "letter": {"w": 12240, "h": 15840}}
_MARGINS = {
    "top": 1134, "right": 964, "bottom": 1020, "left": 964, "header": 624, "footer": 567,
    "gutter": 0,
}  # fmt: skip
_UNITS = {"": 1, "pt": 20, "in": 1440, "mm": MM, "cm": 10 * MM, "pc": 240, "pi": 240}


@dataclass(frozen=True)
class Page:
    NARROWEST: ClassVar[int] = int(110 * MM)

    size: dict[str, int]
    margins: dict[str, int]
    columns: int
    between_columns: int
    own: Element
    """A teacher's properties of the section."""

    @staticmethod
    def of(section: Element, paper_size: PaperSize) -> "Page":
        columns = _lengths(section, "w:cols", {"num": 1, "space": 720})
        size = _lengths(section, "w:pgSz", _SIZES[paper_size])
        margins = _lengths(section, "w:pgMar", _MARGINS)
        return Page(size, margins, max(columns["num"], 1), columns["space"], section)

    @property
    def width(self) -> int:
        """Between the margins."""
        return self.size["w"] - sum(self.margins[side] for side in ("left", "right", "gutter"))

    @property
    def column(self) -> int:
        """The width of the text."""
        return (self.width - (self.columns - 1) * self.between_columns) // self.columns

    @property
    def height(self) -> int:
        return self.size["h"] - abs(self.margins["top"]) - abs(self.margins["bottom"])

    def with_binding(self, least: int) -> "Page":
        left = max(self.margins["left"], least - self.margins["gutter"])
        return replace(self, margins=self.margins | {"left": left})

    def section(self, references: list[Element], has_first: bool) -> Element:
        """A run of pages that starts on a fresh leaf, numbered from 1."""
        turned = {"orient": "landscape"} if self.size["w"] > self.size["h"] else {}
        return node(
            "w:sectPr",
            *references,
            # LibreOffice would repeat a first page's header after "oddPage". With headers for even
            # pages, it and Word both put a page 1 on a fresh leaf without being told.
            node("w:type", val="nextPage" if has_first else "oddPage"),
            node("w:pgSz", **self.size, **turned),
            node("w:pgMar", **self.margins),
            deepcopy(self.own.find(qn("w:pgBorders"))),
            node("w:pgNumType", start=1),
            deepcopy(self.own.find(qn("w:cols"))),
            node("w:titlePg") if has_first else None,
            deepcopy(self.own.find(qn("w:docGrid"))),
        )


def twips(length: str) -> int:
    number, unit = re.findall(r"(-?[\d.]+)([a-z]*)", length)[0]
    return round(float(number) * _UNITS[unit])


def _lengths(section: Element, tag: str, defaults: dict[str, int]) -> dict[str, int]:
    given = next(section.iterfind(qn(tag)), node(tag))
    return {key: twips(given.get(qn(f"w:{key}"), str(n))) for key, n in defaults.items()}


Edge = Literal["header", "footer"]
Pages = Literal["default", "even", "first"]

_PICTURES = (qn("w:drawing"), qn("w:pict"), qn("w:object"))


def read_template(path: Path) -> bytes:
    """The file's bytes, once it is known that they can be used."""
    content = read_bytes(path)
    remedy = Diagnostic("word.save_as_docx")
    if content.startswith(OLD_OFFICE):
        raise ExgenError(Diagnostic("word.old_or_locked", path, remedy))
    try:
        check_unpacked(content, str(path), LARGEST_UNPACKED_DOCUMENT)
        template = Template(content, "a4")
    except DAMAGE:
        raise ExgenError(Diagnostic("word.damaged", path, remedy)) from None
    if template.page.column < Page.NARROWEST:
        raise ExgenError(Diagnostic("word.narrow", path))
    if template.has_paper_code:
        raise ExgenError(Diagnostic("word.paper_code", path))
    if template.has_text:
        warn(Diagnostic("word.body_left_out", path))
    return content


class Template:
    """With no file, one that supplies nothing."""

    def __init__(self, content: bytes | None, paper_size: PaperSize) -> None:
        self.is_given = content is not None
        self.parts: dict[str, Part] = {}
        """By the type of their relationship to the document."""
        self._edges: dict[tuple[str, str | None], Part] = {}
        body = node("w:body")
        if content is not None:
            main = OpcPackage.open(BytesIO(content)).main_document_part
            [body] = parse_xml(main.blob).findall(qn("w:body"))
            inside = (link for link in main.rels.values() if not link.is_external)
            self.parts = {link.reltype: link.target_part for link in inside}
        section = next(body.iter(qn("w:sectPr")), node("w:sectPr"))
        for edge in ("header", "footer"):
            for reference in section.iterfind(qn(f"w:{edge}Reference")):
                part = main.related_parts[reference.get(qn("r:id"))]
                self._edges[edge, reference.get(qn("w:type"))] = part
        self.has_text = shows_something(body)
        self.settings = self.xml(RT.SETTINGS, "w:settings")
        self.page = Page.of(section, paper_size)
        self.has_first = _is_on(section, "w:titlePg")
        self.has_even = _is_on(self.settings, "w:evenAndOddHeaders")

    def xml(self, relationship: str, tag: str) -> Element:
        """A copy of a part, or an empty one."""
        return parse_xml(self.parts[relationship].blob) if relationship in self.parts else node(tag)

    def edge(self, edge: Edge, pages: Pages) -> tuple[Element, Part | None]:
        """A copy of a header or footer, and the part that holds the links to its pictures."""
        part = self._edges.get(
            (edge, "default" if pages == "even" and not self.has_even else pages)
        )
        if part and shows_something(root := parse_xml(part.blob)):
            return root, part
        return node("w:hdr" if edge == "header" else "w:ftr"), None

    def setting(self, tag: str) -> Element | None:
        return deepcopy(self.settings.find(qn(tag)))

    @property
    def has_paper_code(self) -> bool:
        """As when it was made from one of our sheets."""
        runs = (x for p in self._edges.values() for x in parse_xml(p.blob).iter(qn("w:rStyle")))
        return any(style.get(qn("w:val")) == "ExamPaperCode" for style in runs)

    @cached_property
    def has_seal(self) -> bool:
        """Whether it draws a 密封线 or 装订线 of its own."""
        text = "".join(words_in(parse_xml(part.blob)) for part in self._edges.values())
        return set("密封线") <= set(text) or set("装订线") <= set(text)


def shows_something(root: Element) -> bool:
    marks = (*_PICTURES, qn("w:tbl"), qn("w:fldSimple"), qn("w:instrText"))
    return bool(words_in(root).strip()) or next(root.iter(*marks), None) is not None


def _is_on(parent: Element, tag: str) -> bool:
    switch = parent.find(qn(tag))
    return switch is not None and switch.get(qn("w:val")) not in ("0", "false", "off")
