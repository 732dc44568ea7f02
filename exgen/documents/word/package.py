"""Word files: booklets with their headers and footers, and many such files joined into one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZipFile

from docx.opc.constants import CONTENT_TYPE as CT
from docx.opc.constants import RELATIONSHIP_TYPE as RT
from docx.opc.package import OpcPackage
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsmap, qn
from lxml import etree

from exgen.core.files.plain_text import fit_for_xml
from exgen.core.files.undated_zip import undated, undated_entry
from exgen.documents.layout import Booklet, Seal
from exgen.documents.word.inline import full_width
from exgen.documents.word.kit import BINDING, Kit
from exgen.documents.word.markup import (
    MM,
    POINT,
    Element,
    field,
    node,
    paragraph,
    run,
    serialised,
    tab,
)
from exgen.documents.word.template import Edge, Pages
from exgen.documents.word.writer import written

_EDGES: dict[Edge, tuple[str, str]] = {
    "header": (CT.WML_HEADER, RT.HEADER),
    "footer": (CT.WML_FOOTER, RT.FOOTER),
}
_WORD_2013 = {
    "name": "compatibilityMode", "uri": "http://schemas.microsoft.com/office/word", "val": "15",
}  # fmt: skip
_LONGEST_TITLE = 255


def package(kit: Kit, name: str, booklets: Sequence[Booklet]) -> bytes:
    """`name` tells this file's parts from those of the files that it is joined with."""
    body, numbers = node("w:body"), count(1)
    parts: dict[str, tuple[str, Part]] = {}
    for place, booklet in enumerate(booklets, 1):
        end = f"_End_{name}_{place}"
        body.extend(map(kit.styles.applied, written(kit, booklet)))
        body[-1].extend(
            (node("w:bookmarkStart", id=place, name=end), node("w:bookmarkEnd", id=place))
        )
        references = []
        for edge, pages, root, source in _running(kit, booklet):
            if len(booklets) > 1:
                _count_pages_up_to(end, root)
            _number_afresh(root, numbers)
            key = f"{name}-{place}-{edge}-{pages}"
            content_type, relationship = _EDGES[edge]
            part = _part(f"{RUNNING}{key}.xml", content_type, root, source)
            parts[f"r{key}"] = relationship, part
            references.append(node(f"w:{edge}Reference", type=pages))
            references[-1].set(qn("r:id"), f"r{key}")
        section = kit.page.section(references, kit.template.has_first)
        (body if place == len(booklets) else body[-1][0]).append(section)
    _number_afresh(body, numbers)
    for key, (media, picture) in kit.pictures.taken().items():
        uri = PackURI(f"/word/media/{key}.{media}")
        parts[key] = RT.IMAGE, Part(uri, f"image/{media}", picture)

    main = _part(BODY, CT.WML_DOCUMENT_MAIN, node("w:document", body))
    for key, (relationship, part) in (_shared_parts(kit, booklets) | parts).items():
        main.load_rel(relationship, part, key)
    whole = OpcPackage()
    whole.load_rel(RT.OFFICE_DOCUMENT, main, "rId1")
    whole.load_rel(RT.CORE_PROPERTIES, _properties(kit.front.title), "rId2")
    whole.save(buffer := BytesIO())
    return undated(buffer)


def _running(kit: Kit, booklet: Booklet) -> Iterator[tuple[Edge, Pages, Element, Part | None]]:
    """Where a teacher's header takes the place of ours, the paper's code moves to the footer."""
    kinds: list[Pages] = ["default"]
    kinds += ["even"] if kit.template.has_even or kit.template.has_first or booklet.seal else []
    kinds += ["first"] if kit.template.has_first else []
    for pages in kinds:
        header, own_header = kit.template.edge("header", pages)
        footer, own_footer = kit.template.edge("footer", pages)
        code = []
        if booklet.code:
            code = [run(kit.words.plain("paper") + " "), run(booklet.code, "ExamPaperCode")]
        if own_header is None:
            line = paragraph("ExamHeader", run(booklet.running), tab(), *code)
            header.append(kit.styles.applied(line))
            code = []
        elif not code:
            # The title of a lettered paper says which it is.
            code = [run(booklet.running)]
        if booklet.seal:
            if header[-1].tag != qn("w:p"):
                header.append(node("w:p"))
            shapes = _seal_shapes(booklet.seal, kit, is_back=pages == "even")
            header[-1].extend(map(kit.styles.applied, shapes))
        numbers = [] if _numbers_pages(header) or _numbers_pages(footer) else _page_of_pages(kit)
        if code or numbers or not len(footer):
            between = [run("\u2003\u2003")] if code and numbers else []
            footer.append(kit.styles.applied(paragraph("ExamFooter", *code, *between, *numbers)))
        yield "header", pages, header, own_header
        yield "footer", pages, footer, own_footer


def _numbers_pages(root: Element) -> bool:
    codes = [code.text or "" for code in root.iter(qn("w:instrText"))]
    codes += [simple.get(qn("w:instr"), "") for simple in root.iter(qn("w:fldSimple"))]
    return any(re.search(r"\bPAGE\b", code, re.IGNORECASE) for code in codes)


def _page_of_pages(kit: Kit) -> list[Element]:
    before, between, after = kit.words.plain("page", page="#", pages="#").split("#")
    return [run(before), *field("PAGE"), run(between), *field("NUMPAGES"), run(after)]


def _shared_parts(kit: Kit, booklets: Sequence[Booklet]) -> dict[str, tuple[str, Part]]:
    template, is_sealed = kit.template, any(booklet.seal for booklet in booklets)
    settings = node(
        "w:settings",
        node("w:mirrorMargins") if is_sealed else template.setting("w:mirrorMargins"),
        template.setting("w:defaultTabStop"),
        node("w:evenAndOddHeaders")
        if is_sealed or template.has_even or template.has_first
        else None,
        template.setting("w:characterSpacingControl"),
        node("w:compat", node("w:compatSetting", **_WORD_2013)),
        node("m:mathPr", node("m:mathFont", val="Cambria Math")),
        template.setting("w:themeFontLang"),
        template.setting("w:clrSchemeMapping"),
    )
    ours = (
        ("styles", RT.STYLES, CT.WML_STYLES, kit.styles.root),
        ("numbering", RT.NUMBERING, CT.WML_NUMBERING, kit.styles.numbering),
    )
    parts = {
        name: (link, _part(f"word/{name}.xml", content_type, root, template.parts.get(link)))
        for name, link, content_type, root in ours
    }
    parts["settings"] = RT.SETTINGS, _part("word/settings.xml", CT.WML_SETTINGS, settings)
    theirs = {"theme": RT.THEME, "fonts": RT.FONT_TABLE}
    return parts | {
        name: (link, template.parts[link])
        for name, link in theirs.items()
        if link in template.parts
    }


def _part(name: str, content_type: str, root: Element, source: Part | None = None) -> Part:
    """With the links of the teacher's part that it was copied from."""
    part = Part(PackURI(f"/{name}"), content_type, serialised(root))
    for key, link in source.rels.items() if source else ():
        target = link.target_ref if link.is_external else link.target_part
        part.load_rel(link.reltype, target, key, link.is_external)
    return part


def _properties(title: str) -> Part:
    root = etree.Element(qn("cp:coreProperties"), nsmap={key: nsmap[key] for key in ("cp", "dc")})
    etree.SubElement(root, qn("dc:title")).text = fit_for_xml(title)[:_LONGEST_TITLE]
    return _part("docProps/core.xml", CT.OPC_CORE_PROPERTIES, root)


_VML = "urn:schemas-microsoft-com:vml"
_ON_THE_PAGE = "mso-position-horizontal-relative:page;mso-position-vertical-relative:page"
_BLANK = 13
"""Underscores to write on."""
_STRIP = 6.5 * MM
_MIDDLE = 2.3 * MM
"""Of the letters in a strip."""


def _seal_shapes(seal: Seal, kit: Kit, *, is_back: bool) -> Iterator[Element]:
    """The 密封线: a dashed line and text that run up the binding margin, anchored in the header."""

    def left(offset: float) -> float:
        return kit.page.size["w"] - offset - _STRIP if is_back else offset

    top, height = abs(kit.page.margins["top"]), kit.page.height
    line, start = left(BINDING - 9 * MM), float(top + height)
    for place, word in enumerate(seal.line, 1):
        length = full_width((word,), kit.styles.em("ExamSeal")) * 1.2 + 3 * MM
        at = top + height * (1 - place / (len(seal.line) + 1)) - length / 2
        yield _dashes(line + _MIDDLE, at + length, start)
        yield _strip(line, at, length, run(word))
        start = at
    yield _dashes(line + _MIDDLE, top, start)
    yield _strip(left(BINDING - 16 * MM), top, height, run(seal.warning, "ExamAside"))
    if not is_back:
        fields = (
            (run(f"{label} "), run(value, "Strong") if value else run("_" * _BLANK), run("\u2003"))
            for label, value in seal.fields
        )
        yield _strip(left(BINDING - 25 * MM), top, height, *chain(*fields))


def _strip(left: float, top: float, height: float, *text: Element) -> Element:
    place = {"margin-left": left, "margin-top": top, "width": _STRIP, "height": height}
    style = "".join(f"{name}:{_points(twips)};" for name, twips in place.items())
    shape = _shape("rect", style, {"filled": "f", "stroked": "f"})
    turned = {"style": "layout-flow:vertical;mso-layout-flow-alt:bottom-to-top", "inset": "0,0,0,0"}
    content = node("w:txbxContent", paragraph("ExamSeal", *text))
    etree.SubElement(shape, f"{{{_VML}}}textbox", turned).append(content)
    return node("w:r", node("w:pict", shape))


def _dashes(x: float, top: float, bottom: float) -> Element:
    ends = {end: f"{_points(x)},{_points(y)}" for end, y in (("from", top), ("to", bottom))}
    shape = _shape("line", "", ends | {"strokecolor": "black", "strokeweight": "0.6pt"})
    etree.SubElement(shape, f"{{{_VML}}}stroke", {"dashstyle": "dash"})
    return node("w:r", node("w:pict", shape))


def _shape(name: str, style: str, attributes: dict[str, str]) -> Element:
    placed = {"style": f"position:absolute;{style}{_ON_THE_PAGE}"}
    return etree.Element(f"{{{_VML}}}{name}", placed | attributes, {"v": _VML})


def _points(twips: float) -> str:
    return f"{twips / POINT:.1f}pt"


BODY = "word/document.xml"
RUNNING = "word/running-"
"""How the name of each header and footer starts."""

_LISTS = ("[Content_Types].xml", "word/_rels/document.xml.rels")
_ALL_PAGES = re.compile(r"\b(?:NUM|SECTION)PAGES\b", re.IGNORECASE)


def _count_pages_up_to(bookmark: str, root: Element) -> None:
    """Make each count of the file's pages a count of one paper's. LibreOffice has no field for
    the pages of a section, so it is the number of the page that the paper ends on."""
    own = f"PAGEREF {bookmark}"
    for code in root.iter(qn("w:instrText")):
        code.text = _ALL_PAGES.sub(own, code.text or "")
    for simple in root.iter(qn("w:fldSimple")):
        simple.set(qn("w:instr"), _ALL_PAGES.sub(own, simple.get(qn("w:instr"), "")))


def _number_afresh(root: Element, numbers: Iterator[int]) -> None:
    """Word wants no two pictures, and no two bookmarks, with the same number."""
    for picture in root.iter(qn("wp:docPr")):
        picture.set("id", str(next(numbers)))
    bookmarks: dict[str | None, int] = {}
    for mark in root.iter(qn("w:bookmarkStart"), qn("w:bookmarkEnd")):
        mark.set(qn("w:id"), str(bookmarks.setdefault(mark.get(qn("w:id")), next(numbers))))


def join(documents: Iterable[Path], joined: Path) -> None:
    """One file of papers that share a template. Parts of the same name are the same, since the
    name of a paper's own part holds its code. Only one paper is in memory at a time."""
    lists: dict[str, tuple[Element, set[object]]] = {}
    copied, numbers, held_back = {BODY, *_LISTS}, count(1), None
    with ZipFile(joined, "w") as whole, TemporaryFile() as text:
        for path in documents:
            with ZipFile(path) as paper:
                document = etree.fromstring(paper.read(BODY))
                _number_afresh(document, numbers)
                *_, end = document.iter(qn("w:bookmarkStart"))
                for name in _LISTS:
                    _merge(lists, name, etree.fromstring(paper.read(name)))
                for name in (name for name in paper.namelist() if name not in copied):
                    copied.add(name)
                    content = paper.read(name)
                    if name.startswith(RUNNING):
                        _count_pages_up_to(
                            end.get(qn("w:name"), ""), edge := etree.fromstring(content)
                        )
                        _number_afresh(edge, numbers)
                        content = serialised(edge)
                    whole.writestr(undated_entry(name), content)
            if held_back is not None:
                # Only the last section's properties stand by themselves, outside a paragraph.
                body = held_back[0]
                body[-2][0].append(body[-1])
                text.write(_split(held_back)[1])
            held_back = document
        assert held_back is not None
        for name, (root, _) in lists.items():
            whole.writestr(undated_entry(name), serialised(root))
        opening, last, closing = _split(held_back)
        text.seek(0)
        with whole.open(undated_entry(BODY), "w") as target:
            target.write(opening)
            while piece := text.read(1 << 20):
                target.write(piece)
            target.write(last + closing)


def _merge(lists: dict[str, tuple[Element, set[object]]], name: str, root: Element) -> None:
    whole, seen = lists.setdefault(name, (root, set()))
    for item in list(root):
        if (key := tuple(item.items())) not in seen:
            seen.add(key)
            whole.append(item)


def _split(document: Element) -> tuple[bytes, bytes, bytes]:
    """What comes before the body's content, the content, and what comes after."""
    before, opening, rest = serialised(document).partition(b"<w:body>")
    content, closing, after = rest.rpartition(b"</w:body>")
    return before + opening, content, closing + after
