"""The named styles, which hold all that a document looks like. Keys are their ids.

They are added to a teacher's. Where both have one of the same name, the teacher's wins.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from docx.opc.constants import RELATIONSHIP_TYPE as RT
from docx.oxml.ns import qn

from exgen.core.text.catalogue import Language
from exgen.documents.word.markup import POINT, Element, lines, node, shading
from exgen.documents.word.template import Page, Template, twips

HANGING = 420
"""The indent of options, and of the text beside a question's number."""
FAINT = "595959"


@dataclass(frozen=True)
class Look:
    name: str
    base: str | None = "ExamText"
    type: Literal["paragraph", "character"] = "paragraph"
    size: float | None = None
    """As a multiple of the size of the body text."""
    bold: bool = False
    faint: bool = False
    font: Literal["heading", "mono"] | None = None
    space: tuple[int, int] | None = None
    """Above and below, in points."""
    indent: tuple[int, int] | None = None
    """From the left, and how far the first line hangs out."""
    align: str | None = None
    tight: bool = False
    """Single-spaced, whatever the body text is: a fixed spacing would clip a picture."""
    keep: bool = False
    """With the next paragraph."""
    tab: Literal["column", "page"] | None = None
    """A stop at the right edge."""
    rule: bool = False
    shaded: bool = False
    level: int | None = None
    """In the outline."""


_character = partial(Look, base=None, type="character")
_PLAIN = (0, 0)
LOOKS = {
    "Title": Look("Title", size=1.65, bold=True, font="heading", space=(2, 6), align="center"),
    "Heading1": Look(
        "heading 1", size=1.18, bold=True, font="heading", space=(9, 4), keep=True, level=0
    ),
    "Heading2": Look("heading 2", bold=True, font="heading", space=(6, 3), keep=True, level=1),
    "Strong": _character("Strong", bold=True),
    "ExamText": Look("Exam Text", "Normal", space=(0, 3), indent=_PLAIN, align="left"),
    "ExamHeader": Look("Exam Header", size=0.82, faint=True, space=(0, 6), tight=True, tab="page"),
    "ExamFooter": Look("Exam Footer", "ExamHeader", space=_PLAIN, align="center"),
    "ExamCourse": Look("Exam Course", size=1.15, space=(8, 6), align="center"),
    "ExamSubtitle": Look("Exam Subtitle", size=1.3, bold=True, font="heading", align="center"),
    "ExamFacts": Look("Exam Facts", space=(0, 4), align="center"),
    "ExamQuestion": Look("Exam Question", "Heading1", tab="column", rule=True),
    "ExamSection": Look("Exam Section", "Heading1"),
    "ExamScoredSection": Look("Exam Scored Section", "ExamSection", space=_PLAIN, indent=(120, 0)),
    "ExamPart": Look("Exam Part", space=(4, 2), indent=(HANGING, HANGING), tab="column"),
    "ExamIndented": Look("Exam Indented", indent=(HANGING, 0)),
    "ExamOption": Look("Exam Option", space=(0, 1), indent=(2 * HANGING, HANGING)),
    "ExamBullet": Look("Exam Bullet", space=(0, 1), indent=(340, 260)),
    "ExamNumbered": Look("Exam Numbered", space=(0, 3), indent=(HANGING, HANGING)),
    "ExamFormula": Look("Exam Formula", space=(3, 6), indent=(260, 0), tight=True),
    "ExamFormulaContinued": Look(
        "Exam Formula Continued", "ExamFormula", space=(0, 6), indent=(700, 0)
    ),
    "ExamCode": Look("Exam Code", size=0.85, font="mono", space=_PLAIN, tight=True, shaded=True),
    "ExamPicture": Look("Exam Picture", space=(0, 4), align="center", tight=True),
    "ExamNote": Look("Exam Note", size=0.85, faint=True),
    "ExamRule": Look("Exam Rule", size=0.9),
    "ExamEnd": Look("Exam End", "ExamNote", space=(2, 0), align="center"),
    "ExamGap": Look("Exam Gap", size=0.25, space=_PLAIN, tight=True),
    "ExamSeal": Look("Exam Seal", size=0.92, space=_PLAIN, align="center", tight=True),
    "ExamCell": Look("Exam Cell", size=0.9, space=_PLAIN, tight=True),
    "ExamCellCentred": Look("Exam Cell Centred", "ExamCell", align="center"),
    "ExamCellRight": Look("Exam Cell Right", "ExamCell", align="right"),
    "ExamSmallCell": Look("Exam Small Cell", "ExamCell", size=0.78),
    "ExamSmallCellCentred": Look("Exam Small Cell Centred", "ExamSmallCell", align="center"),
    "ExamSmallCellRight": Look("Exam Small Cell Right", "ExamSmallCell", align="right"),
    "ExamBoxLabel": Look("Exam Box Label", space=_PLAIN, align="right", tight=True),
    "ExamBoxOption": Look("Exam Box Option", space=(1, 2), indent=(320, 320), tight=True),
    "ExamBox": Look("Exam Box", size=0.68, faint=True, space=(1, 0), tight=True),
    "ExamAside": _character("Exam Aside", size=0.86, faint=True),
    "ExamFaint": _character("Exam Faint", faint=True),
    "ExamPoints": _character("Exam Points", size=0.9),
    "ExamMono": _character("Exam Mono", font="mono"),
    "ExamPaperCode": _character("Exam Paper Code", base="ExamMono", bold=True),
}

TABLES = {
    "ExamData": "Exam Data",
    "ExamGrid": "Exam Grid",
    "ExamGuide": "Exam Guide",
    "ExamBoxes": "Exam Boxes",
    "ExamColumns": "Exam Columns",
}
PADDING = 90
"""On each side of a cell."""


def table_look(key: str) -> list[Element]:
    padding = 0 if key == "ExamColumns" else PADDING
    sides = (node(f"w:{side}", w=padding, type="dxa") for side in ("left", "right"))
    borders, heading = {
        "ExamData": (lines("w:tblBorders", 8, "top", "bottom"), lines("w:tcBorders", 4, "bottom")),
        "ExamGrid": (
            lines("w:tblBorders", 4, "top", "left", "bottom", "right", "insideH", "insideV"),
            shading(),
        ),
        "ExamGuide": (lines("w:tblBorders", 2, "bottom", "insideH", colour="AAAAAA"), None),
        "ExamBoxes": (None, None),
        "ExamColumns": (None, None),
    }[key]
    look = [node("w:tblPr", borders, node("w:tblCellMar", *sides))]
    if heading is not None:
        look.append(node("w:tblStylePr", node("w:tcPr", heading), type="firstRow"))
    return look


_BODY_SIZE = {"en": 22, "zh": 21}
_SIZE_UNLESS_SET = 20
"""Sizes of type are in half points."""
_LINE = {"en": 240, "zh": 252}
_IN_CHINESE = {"正文": "normal", "标题": "title", "标题1": "heading1", "标题2": "heading2"}
_FONTS = {
    "body": {"ascii": "Times New Roman", "hAnsi": "Times New Roman", "eastAsia": "SimSun"},
    "heading": {"eastAsia": "SimHei"},
    "mono": {"ascii": "Courier New", "hAnsi": "Courier New"},
}
_REFERENCES = tuple(map(qn, ("w:pStyle", "w:rStyle", "w:tblStyle")))


class Styles:
    def __init__(self, template: Template, page: Page, language: Language) -> None:
        self.root = template.xml(RT.STYLES, "w:styles")
        self.numbering = template.xml(RT.NUMBERING, "w:numbering")
        self._page, self._has_own_fonts = page, template.is_given
        if RT.STYLES not in template.parts:
            self.root.append(_defaults(language))
        names = {"Normal": "Normal"} | {key: look.name for key, look in LOOKS.items()} | TABLES
        theirs = {_folded(_value(s, "w:name")): s for s in self.root.iterfind(qn("w:style"))}
        found = {
            key: theirs[_folded(name)] for key, name in names.items() if _folded(name) in theirs
        }
        taken = {style.get(qn("w:styleId"), "") for style in theirs.values()}
        self._ids = {key: _unused(key, taken) for key in names}
        self._ids |= {key: style.get(qn("w:styleId"), key) for key, style in found.items()}
        self._size = self._body_size(found.get("Normal"))
        self.root.extend(self._style(key, name) for key, name in names.items() if key not in found)

    def em(self, key: str = "ExamText") -> float:
        """The size of a style's type, in twips."""
        look = LOOKS[key]
        if look.size is None and look.base in LOOKS:
            return self.em(look.base)
        return round(self._size * (look.size or 1)) * POINT / 2

    def applied(self, element: Element) -> Element:
        """With each of our keys replaced by the id that its style has here."""
        for reference in element.iter(*_REFERENCES):
            reference.set(qn("w:val"), self._ids[reference.get(qn("w:val"), "")])
        return element

    def _body_size(self, normal: Element | None) -> int:
        for owner in (normal, self.root.find(qn("w:docDefaults"))):
            if owner is not None and (size := _value(owner, "w:sz")):
                return int(size) if size.isdecimal() else twips(size) * 2 // POINT
        return _SIZE_UNLESS_SET

    def _style(self, key: str, name: str) -> Element:
        head = {"styleId": self._ids[key]} | ({"customStyle": "1"} if "Exam" in key else {})
        named = node("w:name", val=name)
        if key == "Normal":
            return node("w:style", named, node("w:qFormat"), type="paragraph", default=1, **head)
        if key in TABLES:
            return node("w:style", named, *table_look(key), type="table", **head)
        look = LOOKS[key]
        return node(
            "w:style",
            named,
            node("w:basedOn", val=self._ids[look.base]) if look.base else None,
            node("w:qFormat"),
            self._paragraph(key, look) if look.type == "paragraph" else None,
            self._type(look),
            type=look.type,
            **head,
        )

    def _paragraph(self, key: str, look: Look) -> Element:
        spacing: dict[str, str | int] = {"line": 240, "lineRule": "auto"} if look.tight else {}
        if look.space:
            spacing |= {"before": look.space[0] * POINT, "after": look.space[1] * POINT}
            spacing |= {"beforeLines": 0, "afterLines": 0} if key == "ExamText" else {}
        indent = None
        if look.indent:
            # A Chinese template's body text has its first line indented by two characters.
            first = {"hanging": look.indent[1]} if look.indent[1] else {"firstLine": 0}
            indent = node("w:ind", left=look.indent[0], firstLineChars=0, **first)
        stop = self._page.width if look.tab == "page" else self._page.column
        # A teacher's headings may number themselves, and ours have their numbers already.
        number = self._bullet() if key == "ExamBullet" else 0 if look.base == "Heading1" else None
        return node(
            "w:pPr",
            node("w:keepNext") if look.keep or look.base == "Heading1" else None,
            node("w:widowControl") if key == "ExamText" else None,
            None if number is None else node("w:numPr", node("w:numId", val=number)),
            lines("w:pBdr", 6, "bottom", space=3) if look.rule else None,
            shading("F5F5F5") if look.shaded else None,
            node("w:tabs", node("w:tab", val="right", pos=stop)) if look.tab else None,
            node("w:snapToGrid", val=0) if key == "ExamText" else None,
            node("w:spacing", **spacing) if spacing else None,
            indent,
            node("w:jc", val=look.align) if look.align else None,
            None if look.level is None else node("w:outlineLvl", val=look.level),
        )

    def _type(self, look: Look) -> Element:
        font = None if look.font == "heading" and self._has_own_fonts else look.font
        return node(
            "w:rPr",
            node("w:rFonts", **_FONTS[font]) if font else None,
            node("w:b") if look.bold else None,
            node("w:color", val=FAINT) if look.faint else None,
            node("w:sz", val=round(self._size * look.size)) if look.size else None,
        )

    def _bullet(self) -> int:
        """Add the list that bullets belong to, and return its number."""
        shapes, lists = (self.numbering.findall(qn(tag)) for tag in ("w:abstractNum", "w:num"))
        shape = 1 + max((int(s.get(qn("w:abstractNumId"), 0)) for s in shapes), default=0)
        number = 1 + max((int(s.get(qn("w:numId"), 0)) for s in lists), default=0)
        level = node(
            "w:lvl",
            node("w:start", val=1),
            node("w:numFmt", val="bullet"),
            node("w:pStyle", val=self._ids["ExamBullet"]),
            node("w:lvlText", val="•"),
            node("w:lvlJc", val="left"),
            ilvl=0,
        )
        place = len(self.numbering.findall(qn("w:numPicBullet"))) + len(shapes)
        self.numbering.insert(place, node("w:abstractNum", level, abstractNumId=shape))
        self.numbering.insert(
            place + 1, node("w:num", node("w:abstractNumId", val=shape), numId=number)
        )
        return number


def _defaults(language: Language) -> Element:
    letters = node(
        "w:rPr",
        node("w:rFonts", **_FONTS["body"]),
        node("w:sz", val=_BODY_SIZE[language]),
        node("w:lang", val="en-GB", eastAsia="zh-CN"),
    )
    spacing = node("w:pPr", node("w:spacing", line=_LINE[language], lineRule="auto"))
    return node("w:docDefaults", node("w:rPrDefault", letters), node("w:pPrDefault", spacing))


def _value(parent: Element, tag: str) -> str:
    return next(parent.iter(qn(tag)), parent).get(qn("w:val"), "")


def _folded(name: str) -> str:
    """Word lists a style's aliases after commas."""
    squeezed = "".join(name.partition(",")[0].casefold().split())
    return _IN_CHINESE.get(squeezed, squeezed)


def _unused(key: str, taken: set[str]) -> str:
    return _unused(f"{key}0", taken) if key in taken else key
