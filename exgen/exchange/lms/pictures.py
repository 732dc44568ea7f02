"""Figures as files for an LMS's pages."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from exgen.core.blocks import Picture, Plane, TreePicture
from exgen.core.bundled import bundled
from exgen.core.exam import Front
from exgen.documents.figures import drawn
from exgen.documents.layout import with_minus
from exgen.documents.templating import Templates
from exgen.documents.tree_drawing import FONT_SIZE, Drawing, Label
from exgen.exchange.lms.packing import html_text

if TYPE_CHECKING:
    from exgen.documents.pdf import Typesetter

_PPI = 192
_PIXELS_IN_A_CSS_PIXEL = 1.6
_CSS_PIXELS_IN_A_POINT = _PPI / 72 / _PIXELS_IN_A_CSS_PIXEL
_LINE_HEIGHT = 12
_MIDDLE_TO_BASELINE = 0.35 * FONT_SIZE
_STYLE = (
    "rect,path{fill:#fff;stroke:#000;stroke-width:.7;stroke-linecap:square}rect{fill:#eee}"
    f"text{{font:{FONT_SIZE:g}px Arial,sans-serif;text-anchor:middle}}"
    "rect+text{font-weight:700}"
)


@dataclass(frozen=True)
class PictureFile:
    name: str
    """ASCII, and all of one length: Canvas finds a file by the end of its name."""
    content: bytes
    width: int
    """On a page."""


class Pictures:
    """Every LMS keeps PNG. Moodle shows an SVG file too, which is a thirtieth of the size."""

    def __init__(self, front: Front, *, as_svg: bool) -> None:
        self._front, self._as_svg = front, as_svg
        self.of = lru_cache(maxsize=256)(self._file)

    def _file(self, figure: TreePicture | Plane | Picture) -> PictureFile:
        if isinstance(figure, Picture):
            content, suffix = base64.b64decode(figure.data), figure.media.replace("jpeg", "jpg")
            width = figure.width * 96 / 25.4
        elif self._as_svg:
            pieces = drawn(figure)
            content, suffix = _svg(pieces).encode(), "svg"
            width = max(piece.width * piece.scale for piece in pieces) * _CSS_PIXELS_IN_A_POINT
        else:
            source = self._templates.render("picture", front=self._front, blocks=(figure,))
            content, suffix = self._typesetter.picture(source, _PPI), "png"
            width = int.from_bytes(content[16:20]) / _PIXELS_IN_A_CSS_PIXEL
        digest = hashlib.sha256(content).hexdigest()[:16]
        return PictureFile(f"figure-{digest}.{suffix}", content, round(width))

    @cached_property
    def _templates(self) -> Templates:
        return Templates("pdf", self._front.words)

    @cached_property
    def _typesetter(self) -> "Typesetter":
        from exgen.documents.pdf import Typesetter

        return Typesetter(bundled("templates"), None)


def _svg(pieces: Sequence[Drawing]) -> str:
    """The pieces stand one below another."""
    shapes: list[str] = []
    height = 0.0
    for piece in pieces:
        shapes += _shapes(piece, height)
        height += piece.height
    size = _numbers(max(piece.width for piece in pieces), height)
    opening = f'svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" style="background:#fff"'
    return f"<{opening}><style>{_STYLE}</style>{''.join(shapes)}</svg>"


def _shapes(drawing: Drawing, top: float) -> Iterator[str]:
    strokes = (_stroke(x1, y1 + top, x2, y2 + top) for x1, y1, x2, y2 in drawing.lines)
    frames = (_frame(label, top) for label in drawing.labels if label.kind == "test")
    yield f'<path d="{"".join(chain(strokes, frames))}"/>'
    for label in drawing.labels:
        if label.kind == "leaf":
            frame = map(_numbers, (label.x, label.y + top, label.width, label.height))
            yield '<rect x="{}" y="{}" width="{}" height="{}" rx="8.5"/>'.format(*frame)
        first, *others = map(html_text, map(with_minus, label.text.split("\n")))
        x = _numbers(label.x + label.width / 2)
        y = top + label.y + (label.height - _LINE_HEIGHT * len(others)) / 2 + _MIDDLE_TO_BASELINE
        below = "".join(f'<tspan x="{x}" dy="{_LINE_HEIGHT}">{line}</tspan>' for line in others)
        yield f'<text x="{x}" y="{_numbers(y)}">{first}{below}</text>'


def _frame(label: Label, top: float) -> str:
    left = _numbers(label.x)
    return f"M{left} {_numbers(label.y + top)}h{round(label.width)}v{round(label.height)}H{left}z"


def _stroke(x1: float, y1: float, x2: float, y2: float) -> str:
    end = (
        "V" + _numbers(y2)
        if x1 == x2
        else "H" + _numbers(x2)
        if y1 == y2
        else " " + _numbers(x2, y2)
    )
    return f"M{_numbers(x1, y1)}{end}"


def _numbers(*points: float) -> str:
    return " ".join([str(round(point)) for point in points])
