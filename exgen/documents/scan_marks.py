"""Making a sheet ready for the scanner: corner marks, a QR code, and the places of its boxes.

The template wraps each place in a link (templates/pdf/spots.typ.jinja), so the finished PDF says
where it fell, and nothing is typeset twice. The links are taken out again here.
"""

import base64
import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace

import segno

from exgen.core.exam import Exam, Paper
from exgen.documents.pdf_pages import Pdf
from exgen.documents.sheet_layout import (
    MARK_SIDE,
    POINTS_IN_A_MM,
    PageCode,
    Printed,
    Rect,
    Sheet,
    Spot,
)
from exgen.documents.sheet_view import squares_of

_LINK = "spot:"
_STUDENT, _NAME = "student", "name"


def exam_tag(exam: Exam) -> str:
    """Made only of what the first sheet shows."""
    first = exam.papers[0]
    return _tag((first.id, [(question.prompt, question.parts) for question in first.questions]))


def with_marks(document: bytes, exam: str, paper: Paper) -> tuple[bytes, Printed]:
    pdf = Pdf(document)
    spots = [spot for n, page in enumerate(pdf.pages, 1) for spot in _take_spots(pdf, page, n)]
    *_, width, height = map(_mm, pdf.edges(pdf.pages[0]))
    sheet = Sheet(
        printing=_tag((width, height, spots)),
        width=width,
        height=height,
        pages=len(pdf.pages),
        student=tuple(_turned(spot, width) for name, spot in spots if name == _STUDENT),
        names=tuple(spot for name, spot in spots if name == _NAME),
    )
    for number, page in enumerate(pdf.pages, 1):
        pdf.draw_under(page, _drawing(sheet, PageCode(exam, paper.id, number, sheet.printing)))
    return pdf.as_bytes(), Printed(paper.id, sheet, _boxes(spots, paper))


def _tag(value: object) -> str:
    return base64.b32encode(hashlib.sha256(repr(value).encode()).digest()).decode()[:4]


def _mm(points: float) -> float:
    return round(points / POINTS_IN_A_MM, 1)


def _take_spots(pdf: Pdf, page: int, number: int) -> Iterator[tuple[str, Spot]]:
    *_, page_top = pdf.edges(page)
    for name, (left, bottom, right, top) in pdf.take_links(page, _LINK):
        x, y = _mm(left), _mm(page_top - top)
        yield name, Spot(page=number, x=x, y=y, width=_mm(right - left), height=_mm(top - bottom))


def _turned(spot: Spot, page_width: float) -> Spot:
    """Inside a seal, writing runs up a left margin and down a right one."""
    if spot.width > spot.height:
        return spot
    return replace(spot, turned=90 if spot.x < page_width / 2 else 270)


def _boxes(spots: list[tuple[str, Spot]], paper: Paper) -> dict[str, Spot]:
    """The square of a box's first option is named as "1c/0"."""
    places, boxes = dict(spots), {}
    for box in (box for box in paper.boxes if box.id in places):
        squares = {
            label: Rect(x=at.x, y=at.y, width=at.width, height=at.height)
            for n, label in enumerate(squares_of(box))
            if (at := places.get(f"{box.id}/{n}"))
        }
        boxes[box.id] = replace(places[box.id], type=box.type, options=squares or None)
    return boxes


def _drawing(sheet: Sheet, code: PageCode) -> str:
    half = MARK_SIDE / 2
    marks = " ".join(
        f"{x - half:.2f} {y - half:.2f} {MARK_SIDE} {MARK_SIDE} re" for x, y in sheet.marks
    )
    # Trying all eight masks would take as long as typesetting the page.
    rows = segno.make_qr(str(code), error="M", mask=2).matrix
    modules = " ".join(
        f"{run.start()} {y} {len(run[0])} 1 re"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    unit, module = POINTS_IN_A_MM, sheet.code.width / len(rows)
    return (
        f"0 g {unit:.5f} 0 0 {-unit:.5f} 0 {sheet.height * unit:.2f} cm {marks} f "
        f"{module:.5f} 0 0 {module:.5f} {sheet.code.x:.2f} {sheet.code.y:.2f} cm {modules} f"
    )
