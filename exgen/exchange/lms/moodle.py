"""Moodle XML: a category for each question, and in it a cloze for each variant."""

import base64
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import IO

from lxml import etree

from exgen.core.blocks import Block, Paragraph
from exgen.core.boxes import Box
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import warn
from exgen.core.exam import Exam
from exgen.core.files.plain_text import fit_for_xml
from exgen.core.text.numbers import trimmed
from exgen.exchange.lms.instalments import Instalment, Writer
from exgen.exchange.lms.markup import Html, cell_style
from exgen.exchange.lms.packing import Element, decimal, tag
from exgen.exchange.lms.pages import caption, pool_title, whole_question
from exgen.exchange.lms.parts import Band, Choice, Essay, Number, Option, Part, Words
from exgen.exchange.lms.variants import Pool, Variant, codes_on, exam_tag

_MOST_WEIGHT = 50_000
"""Moodle keeps a question's mark, which is the sum of its weights, in five digits."""
_LONGEST_NAME = 200
_LINE_TO_WRITE_ON = 90
_WIDTH_SETTER = "-9876543210.12:0"
"""Moodle makes a box as wide as its longest listed number, which would betray a key of 0 or 1."""
_LIKE_A_GAP = re.compile(r"\{(?=#\d|\d*:\w+:)")
_FITS_A_DROPDOWN = re.compile(r"(?:[\w ,.?/%≤=’，？]|(?<=[a-z])-(?=[a-z])){1,40}")


class Clozes:
    """Writes out the variants of one paper after another. Each worker process gets a copy."""

    def __init__(self, exam: Exam, adjusted: Callable[[Box], Box]) -> None:
        self._exam, self._adjusted, self._tag = exam, adjusted, exam_tag(exam)
        self._met: set[str] = set()

    def on_paper(self, place: int) -> dict[str, bytes]:
        """By code. One that has been written already is empty."""
        paper, words, written = self._exam.papers[place], self._exam.front.words, {}
        for number, code in enumerate(codes_on(paper, self._tag), 1):
            written[code] = b""
            if code not in self._met:
                self._met.add(code)
                variant = Variant.on([paper], number, code, words, self._adjusted)
                written[code] = _line(_question(variant, self._markup))
        return written

    @cached_property
    def _markup(self) -> Html:
        return Html("moodle", self._exam.front)


class Bank:
    """Holds the variants in a file, from the order of the papers until that of the pools."""

    def __init__(self, exam: Exam, spool: IO[bytes]) -> None:
        self._category, self._spool = category_name(exam), spool
        self._places: dict[str, tuple[int, int]] = {}

    def add(self, variants: Mapping[str, bytes]) -> list[str]:
        """Those of a paper. Returns their codes."""
        for code, line in variants.items():
            if code not in self._places:
                self._places[code] = self._spool.tell(), self._spool.write(line)
        return list(variants)

    def writer(self, pools: Sequence[Pool]) -> Writer:
        for first, *_ in pools:
            if len(first.parts) > 1 and any(isinstance(part, Essay) for part in first.parts):
                warn(Diagnostic("export.essay_among_boxes", number=first.number))
        return partial(self._write, [(self._heading(pool), pool) for pool in pools])

    def _heading(self, pool: Pool) -> bytes:
        names = (self._category, _name(pool_title(pool)))
        path = "/".join(["top", *(name.replace("/", "//") for name in names)])
        return _line(tag("question", tag("category", tag("text", path)), type="category"))

    def _write(
        self, pools: Sequence[tuple[bytes, Pool]], instalment: Instalment, file: IO[bytes]
    ) -> None:
        # Not by etree.xmlfile, which keeps quiet if the disk fills up during its last write.
        file.write(b"<?xml version='1.0' encoding='UTF-8'?>\n<quiz>\n")
        for heading, pool in pools:
            if variants := instalment.adds(pool):
                file.write(heading)
            for start, size in (self._places[variant.code] for variant in variants):
                self._spool.seek(start)
                file.write(self._spool.read(size))
        file.write(b"</quiz>\n")


def _line(question: Element) -> bytes:
    return etree.tostring(question, encoding="UTF-8") + b"\n"


def category_name(exam: Exam) -> str:
    """The exam's tag keeps apart two exams of one title, whose pools would mix."""
    return f"{_name(exam.front.title).lstrip('/')} EX-{exam_tag(exam)}".strip()


def _question(variant: Variant, markup: Html) -> Element:
    name = tag("name", tag("text", f"{_name(variant.question.title)} {variant.code}"))
    asked = _text(variant, markup)
    text = _field("questiontext", asked + (style := cell_style(asked)), markup)
    solved = markup.solution(variant.question.solution)
    # A solution is never shown without its question.
    solution = _field("generalfeedback", solved if style else solved + cell_style(solved), markup)
    match variant.parts:
        case [Essay() as essay]:
            guide = markup.page([Paragraph((essay.guide,))])
            settings = {
                "defaultgrade": decimal(essay.points),
                "responseformat": "plain",
                "responserequired": "1",
                "responsefieldlines": "10",
                "attachments": "0",
            }
            rest = [*map(tag, settings, settings.values()), _field("graderinfo", guide, markup)]
            return tag("question", name, text, solution, *rest, type="essay")
        case _:
            return tag("question", name, text, solution, type="cloze")


def _field(name: str, html: str, markup: Html) -> Element:
    """A picture is found only if its file is in the same field."""
    files = (
        tag("file", base64.b64encode(p.content).decode(), name=p.name, path="/", encoding="base64")
        for p in markup.take_pictures()
    )
    body = tag("text")
    # Outside CDATA, Moodle's parser drops a space or line break between two tags.
    body.text = etree.CDATA(html) if html and "]]>" not in html else html
    return tag(name, body, *files, format="html")


def _text(variant: Variant, markup: Html) -> str:
    page: list[str] = []
    weights = _weights([part.points for part in variant.parts])
    blocks: list[Block] = []
    for piece in whole_question(variant):
        if not isinstance(piece, Part):
            blocks.append(piece)
        elif len(variant.parts) > 1 or not isinstance(piece, Essay):
            page.append(_without_gaps(markup.page(blocks)))
            blocks.clear()
            kind, alternatives = _gap(piece, markup)
            gap = f"{{{weights[piece.number - 1]}:{kind}:{'~'.join(alternatives)}}}"
            label = _without_gaps(markup.line(caption(variant, piece)))
            # Radio buttons and checkboxes come in a block of their own.
            inline = kind in ("NM", "SA", "MC")
            page.append(f"<p>{label} {gap}</p>" if inline else f"<p>{label}</p><div>{gap}</div>")
    return "".join(page) + _without_gaps(markup.page(blocks))


def _without_gaps(html: str) -> str:
    return _LIKE_A_GAP.sub("&#123;", html)


def _weights(points: Sequence[Fraction]) -> list[int]:
    """Whole numbers in proportion. Moodle would show a gap of any other weight, key and all."""
    exact = math.lcm(*(share.denominator for share in points))
    whole = [share.numerator * exact // share.denominator for share in points]
    if sum(whole) > _MOST_WEIGHT:
        whole = [round(Fraction(weight * _MOST_WEIGHT, sum(whole))) for weight in whole]
    return [max(1, weight) for weight in whole]


def _gap(part: Number | Choice | Words | Essay, markup: Html) -> tuple[str, list[str]]:
    def feedback(words: str) -> str:
        return "#" + _escaped(markup.line((words,))) if words else ""

    if isinstance(part, Number):
        # The first that matches counts, so the key comes first.
        right = ["=" + _band(band) for band in part.right]
        wrong = [_band(slip.band) + feedback(slip.feedback) for slip in part.slips]
        return "NM", [*right, *wrong, _WIDTH_SETTER]
    if isinstance(part, Essay):
        # A cloze has no essay. Its line is as long as the right answer, which it must have.
        model = " ".join(re.sub("[*~&\\\\]", " ", part.guide).split())[:_LINE_TO_WRITE_ON]
        return "SA", ["=" + _escaped(fit_for_xml(model))]
    if isinstance(part, Words):
        return "SA", list(_accepted(part))

    def credit(option: Option) -> str:
        if part.several:
            return f"%{trimmed(100 * part.share(option), 5)}%"
        # Without its letter, an option might begin as a credit does.
        return "=" if option.right else "%0%" * option.is_named

    plain = ["".join(s if isinstance(s, str) else "<" for s in o.shown) for o in part.options]
    if not part.several and all(map(_FITS_A_DROPDOWN.fullmatch, plain)):
        kind, shown = "MC", plain
    else:
        kind = "MCV" if not part.several else "MR" if part.options[0].text else "MRH"
        shown = [_escaped(_tagless(markup.line(option.shown))) for option in part.options]
    options = zip(part.options, shown, strict=True)
    return kind, [credit(option) + text + feedback(option.feedback) for option, text in options]


def _tagless(option: str) -> str:
    """Moodle's download of responses ends a cell at a "<" that no space follows."""
    return re.sub("&lt;(?! )", "&lt; ", option.replace("&lt;=", "≤"))


def _band(band: Band) -> str:
    return ":".join(band.decimals)


def _accepted(part: Words) -> Iterator[str]:
    for words in part.right:
        # A ~ has no escape, so the wildcard stands for it. The space ends a final & or \.
        pattern = fit_for_xml(words).replace("*", r"\*").replace("~", "*")
        yield "=" + _escaped(pattern) + " " * (words[-1] in "&\\")


@lru_cache(maxsize=1 << 13)
def _escaped(text: str) -> str:
    """Moodle decodes a gap's entities once. It has no escape for ~, so a twin stands in."""
    marked = text.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    return marked.replace("~", "～").replace("\n", " ")


def _name(text: str) -> str:
    """Moodle cuts from a name whatever looks like a tag."""
    return " ".join(text.replace("<", "＜").replace(">", "＞").split())[:_LONGEST_NAME]
