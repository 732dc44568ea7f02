"""XML that is the same whenever it is written."""

from collections.abc import Iterable
from fractions import Fraction
from html import escape

from lxml import etree

from exgen.core.files.plain_text import fit_for_xml
from exgen.core.text.numbers import trimmed

Element = etree._Element
Content = Element | str

_PLACES = 9


def tag(name: str, /, *content: Content, **attributes: str) -> Element:
    """An element. A final "_" is dropped from an attribute's name, as in `class_`."""
    element = etree.Element(
        name, {k.removesuffix("_"): fit_for_xml(v) for k, v in attributes.items()}
    )
    last = None
    for piece in content:
        if not isinstance(piece, str):
            element.append(last := piece)
        elif last is None:
            element.text = (element.text or "") + fit_for_xml(piece)
        else:
            last.tail = (last.tail or "") + fit_for_xml(piece)
    return element


def document(root: Element, namespace: str | None = None) -> bytes:
    """`namespace` is given to all elements that have none."""
    if namespace:
        root.set("xmlns", namespace)
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n"


def html_text(text: str) -> str:
    """As `html([text])`, without making an element."""
    return escape(fit_for_xml(text), quote=False).replace("\r", "&#13;")


def html(content: Iterable[Content]) -> str:
    whole = etree.tostring(tag("div", *content), encoding="unicode", method="html")
    return whole.removeprefix("<div>").removesuffix("</div>")


def decimal(value: Fraction | float) -> str:
    return trimmed(value, _PLACES)
