"""One student's feedback as a PDF: their scanned pages with the marks, and then the solutions."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from exgen.core.blocks import Block, Bullets, NodeNote, Paragraph, TreePicture
from exgen.core.exam import Front
from exgen.core.results import StudentResult
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Strong, Text
from exgen.documents.fitting import flowed, line_width, text_width
from exgen.documents.layout import (
    Booklet,
    Caption,
    Cell,
    Column,
    Element,
    Line,
    Note,
    Prose,
    Row,
    RuledHeading,
    Styled,
    Table,
    Title,
    batched,
    labelled_rows,
)
from exgen.documents.pdf_pages import Pdf
from exgen.documents.printer import Printer
from exgen.documents.reports.feedback_view import BoxView, FeedbackView, Picture, QuestionView
from exgen.documents.sheet_layout import POINTS_IN_A_MM, Rect

_PLACE_FOR_A_SCAN = Rect(x=6, y=24, width=158, height=242)
"""It fits A4 and Letter, and leaves the right margin for notes."""
_QUESTIONS_IN_A_TABLE = 10
_WIDEST_LABEL = 52
_LONGEST_IN_A_CELL, _LONGEST_IN_THE_MARGIN = 60, 24
_COLUMNS = (
    Column(), Column(share=4), Column(share=3), Column(share=3), Column(share=3), Column("right"),
)  # fmt: skip


@dataclass(frozen=True)
class ScannedPage:
    picture: Path
    """A JPEG."""
    pixels_in_a_mm: float
    boxes: Mapping[str, Rect]


@dataclass(frozen=True)
class Scans:
    pages: Sequence[ScannedPage] = ()
    left_out: Sequence[int] = ()
    """The numbers of pages that are missing, or not for certain this student's."""


@dataclass(frozen=True)
class _Stamp:
    at: Rect
    id: str
    verdict: str
    points: str
    remarks: tuple[str, ...]
    """For the margin. A right answer has none."""


@dataclass(frozen=True)
class _MarkedPage:
    picture: Path
    at: Rect
    stamps: tuple[_Stamp, ...]


def feedback_pdf(
    printer: Printer, front: Front, student: StudentResult, view: FeedbackView, scans: Scans
) -> bytes:
    words = front.words
    score = f"{view.score} / {view.max}"
    if student.final_score is None:
        score = words.plain("returned.not_final", score=score)
    who = " ".join(filter(None, (view.student, view.name)))
    running = " · ".join(filter(None, (front.title, who)))
    notes = list(view.notes)
    if student.still_open:
        notes.append(words.plain("returned.still_open"))
    if scans.left_out:
        notes.append(words.plain("returned.left_out", pages=words.listed(map(str, scans.left_out))))
    width = text_width(front, sealed=False)
    facts = (words.plain("feedback.title"), front.course, who)
    booklet = Booklet(
        running=f"{running} · {score}",
        code=view.paper,
        heading=(Title(title=front.title, subtitle=score, facts=tuple(filter(None, facts))),),
        opening=(*(Note((Strong(note),)) for note in notes), *_overview(view, words)),
        body=tuple(x for q in view.questions if q.parts for x in _question(q, words, width, scans)),
        size=10,
    )
    boxes = {box.id: box for q in view.questions for part in q.parts for box in part.boxes}
    slips = {box.id: (box.slip, *(fault.slip for fault in box.faults)) for box in student.boxes}
    pages = [_marked(page, boxes, slips, words) for page in scans.pages]
    document = printer.booklet(
        booklet, "feedback", papers=[view], scans=pages, whose=running, score=score,
        margin=_PLACE_FOR_A_SCAN,
    )  # fmt: skip
    return _over_pictures(document, pages) if pages else document


def _overview(view: FeedbackView, words: Catalogue) -> Iterator[Table]:
    labels = words.plain("sheet.question"), words.plain("feedback.points")
    for group in batched(view.questions, _QUESTIONS_IN_A_TABLE):
        columns = ((str(question.number), question.points) for question in group)
        yield labelled_rows(list(zip(labels, *columns, strict=True)), shaded=True)


def _question(
    question: QuestionView, words: Catalogue, width: float, scans: Scans
) -> Iterator[Element]:
    number = words.plain("question", number=question.number)
    yield RuledHeading(number, question.title, question.points, question.section)
    if question.note:
        yield Note((Strong(question.note),))
    yield from flowed(question.prompt, (), width, tight=True)
    given, verdict, points = ("feedback.given", "feedback.verdict", "feedback.points")
    keys = ("column.box", "key.asks", given, "column.answer", verdict, points)
    rows = [Row(tuple(Cell((Strong(words.plain(key)),)) for key in keys))]
    below: list[Element] = []
    for part in question.parts:
        rows.append(Row((Cell(part.text, across=len(_COLUMNS)),), shaded=True, leads=True))
        listed = None
        for box in part.boxes:
            if box.options and box.options != listed:
                rows.append(_under(_options(listed := box.options)))
            # What the machine has read may not be what was written.
            is_unsure = box.verdict == "review" and (scans.pages or scans.left_out)
            shown = box._replace(given="", feedback="") if is_unsure else box
            rows += _rows(shown, words)
            below += _at_length(shown, words)
    yield Table("lined", _COLUMNS, tuple(rows), headed=True, size=9, whole=len(rows) < 8)
    yield from below
    if question.solution:
        yield Caption(words.plain("feedback.solution"))
        yield from flowed(question.solution, (), width, tight=True)


def _options(options: Sequence[tuple[str, Text]]) -> Line:
    lettered = ((Strong(letter and f"{letter}. "), *text, "\u2003") for letter, text in options)
    return tuple(span for option in lettered for span in option)


def _under(text: Line) -> Row:
    return Row((Cell(), Cell(text, across=len(_COLUMNS) - 1)))


def _is_long(text: str) -> bool:
    return len(text) > _LONGEST_IN_A_CELL or "\n" in text


def _rows(box: BoxView, words: Catalogue) -> Iterator[Row]:
    below = Styled("faint", (words.plain("returned.below"),))
    given = below if box.their_tree or _is_long(box.given) else _printable(box.given)
    answer = below if box.right_tree or _is_long(box.answer) else box.answer
    verdict = words.plain(f"verdict.{box.verdict}") if box.verdict else ""
    cells: tuple[Line, ...] = (
        (box.id,), box.label, (given,), (answer,), (Strong(verdict),), (box.points,),
    )  # fmt: skip
    if line_width(box.label) > _WIDEST_LABEL:
        # A formula cannot be broken.
        yield Row((Cell((box.id,)), Cell(box.label, across=len(_COLUMNS) - 1)), leads=True)
        cells = (cells[0], (), *cells[2:])
    yield Row(tuple(map(Cell, cells)), leads=bool(box.feedback))
    if box.feedback:
        yield _under((_printable(box.feedback),))


def _at_length(box: BoxView, words: Catalogue) -> Iterator[Element]:
    """What a cell cannot hold."""
    shown: dict[str, list[Block]] = {}
    if box.their_tree:
        faults = tuple((_printable(f"({tag}) {' '.join(told)}"),) for tag, told in box.faults)
        shown["feedback.their_tree"] = [_tree(box.their_tree), *[Bullets(faults)] * bool(faults)]
    elif _is_long(box.given):
        shown["feedback.given"] = [Paragraph((_printable(x),)) for x in box.given.splitlines()]
    if box.right_tree:
        shown["feedback.right_tree"] = [_tree(box.right_tree)]
    elif _is_long(box.answer):
        shown["column.answer"] = [Paragraph((box.answer,))]
    for key, blocks in shown.items():
        yield Caption(f"{box.id}\u2002{words.plain(key)}")
        yield Prose(tuple(blocks), tight=True)


def _tree(picture: Picture) -> TreePicture:
    notes = (NodeNote(path, f"({tag})") for path, tag in picture.tags.items())
    return TreePicture(picture.tree, tuple(notes))


def _printable(text: str) -> str:
    """A student's emoji, which no font may have, is shown by its number. A long word may break."""

    def shown(char: str) -> str:
        sort = unicodedata.category(char)
        is_odd = sort in ("Cc", "Cn", "Co", "Cs") or (sort == "So" and char > "\uffff")
        return " " if char.isspace() else f"[U+{ord(char):04X}]" if is_odd else char

    return re.sub(r"([!-~]{16})(?=[!-~]{4})", "\\1\u200b", "".join(map(shown, text)))


def _marked(
    page: ScannedPage,
    boxes: Mapping[str, BoxView],
    slips: Mapping[str, Sequence[str | None]],
    words: Catalogue,
) -> _MarkedPage:
    with Image.open(page.picture) as picture:
        width, height = (side / page.pixels_in_a_mm for side in picture.size)
    room = _PLACE_FOR_A_SCAN
    scale = min(room.width / width, room.height / height)

    def placed(at: Rect) -> Rect:
        x, y = room.x + scale * at.x, room.y + scale * at.y
        return Rect(x=x, y=y, width=scale * at.width, height=scale * at.height)

    stamps = (
        _Stamp(placed(at), name, box.verdict, box.points, _remarks(box, slips[name], words))
        for name, at in page.boxes.items()
        if (box := boxes.get(name)) and box.verdict
    )
    in_order = sorted(stamps, key=lambda stamp: (round(stamp.at.y), stamp.at.x))
    whole = placed(Rect(x=0, y=0, width=width, height=height))
    return _MarkedPage(page.picture, whole, tuple(in_order))


def _remarks(box: BoxView, slips: Sequence[str | None], words: Catalogue) -> tuple[str, ...]:
    if box.verdict == "correct":
        return ()
    remarks = [words.plain(f"verdict.{box.verdict}")]
    if box.verdict in ("wrong", "partial", "follow_through"):
        remarks += map(words.slip_name, dict.fromkeys(filter(None, slips)))
    is_short = not box.right_tree and 0 < len(box.answer) <= _LONGEST_IN_THE_MARGIN
    if is_short and not box.has_rubric and box.verdict not in ("review", "voided"):
        remarks.append(words.plain("returned.answer", answer=box.answer))
    return tuple(remarks)


def _over_pictures(document: bytes, pages: Sequence[_MarkedPage]) -> bytes:
    """Each JPEG goes in as it is, under its page's marks. Typst reads no file outside its root."""
    pdf = Pdf(document)
    for page, scan in zip(pdf.pages, pages, strict=False):
        left, top, right, bottom = (x / 100 for x in scan.at.pixels(POINTS_IN_A_MM * 100))
        *_, height = pdf.edges(page)
        with Image.open(scan.picture) as seen:
            at = left, height - bottom, right, height - top
            pdf.lay_under(page, scan.picture.read_bytes(), seen.size, seen.mode == "L", at)
    return pdf.as_bytes()
