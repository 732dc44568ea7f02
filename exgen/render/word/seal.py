"""The 密封线: text that runs up the binding margin, anchored in the header."""

from collections.abc import Iterator
from itertools import chain

from lxml import etree

from exgen.render.formal_view import Seal
from exgen.render.word.kit import BINDING, Kit
from exgen.render.word.markup import MM, POINT, Element, node, paragraph, run, tab

_VML = "urn:schemas-microsoft-com:vml"
_BLANK = 15
"""Underscores to write on."""
_STRIP = 7 * MM


def seal_shapes(seal: Seal, kit: Kit, *, is_back: bool) -> Iterator[Element]:
    """On the back of a leaf the line is on the right, and nothing is written outside it."""
    strips = [
        (BINDING - 10 * MM, _dotted_line(seal, kit.page.height)),
        (BINDING - 16 * MM, paragraph("ExamSeal", run(seal.warning, "ExamAside"))),
    ]
    if not is_back:
        fields = (
            (run(f"{label} "), run(value, "Strong") if value else run("_" * _BLANK), run("\u2003"))
            for label, value in seal.fields
        )
        strips.append((BINDING - 25 * MM, paragraph("ExamSeal", *chain(*fields))))
    for offset, content in strips:
        left = kit.page.size["w"] - offset - _STRIP if is_back else offset
        yield _upright_strip(kit, left, content)


def _dotted_line(seal: Seal, length: int) -> Element:
    line = paragraph("ExamSealLine", tab())
    for word in seal.line:
        line.extend((run(f" {word} "), tab()))
    step = (length - 10 * POINT) // (len(seal.line) + 1)
    kinds = enumerate([*["center"] * len(seal.line), "right"], 1)
    stops = (node("w:tab", val=kind, leader="hyphen", pos=n * step) for n, kind in kinds)
    line[0].append(node("w:tabs", *stops))
    return line


def _upright_strip(kit: Kit, left: float, text: Element) -> Element:
    top = abs(kit.page.margins["top"])
    place = {"margin-left": left, "margin-top": top, "width": _STRIP, "height": kit.page.height}
    style = "".join(f"{name}:{twips / POINT:.1f}pt;" for name, twips in place.items())
    style += "mso-position-horizontal-relative:page;mso-position-vertical-relative:page"
    attributes = {"style": f"position:absolute;{style}", "filled": "f", "stroked": "f"}
    shape = etree.Element(f"{{{_VML}}}rect", attributes, {"v": _VML})
    turned = {"style": "layout-flow:vertical;mso-layout-flow-alt:bottom-to-top", "inset": "0,0,0,0"}
    etree.SubElement(shape, f"{{{_VML}}}textbox", turned).append(node("w:txbxContent", text))
    return node("w:r", node("w:pict", shape))
