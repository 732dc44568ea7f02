"""Reading the boxes of a straightened page, blind: all that is known of one is its place and type.

Ink is whatever the scan has and the printed page has not. Areas are in square millimetres.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from exgen.documents.sheet_layout import Rect, Spot
from exgen.exchange.scans.files import Grey
from exgen.exchange.scans.handwriting import Ink, read_line, read_one_of
from exgen.exchange.scans.store import PIXELS_IN_A_MM, BoxReading
from exgen.marking.submissions import Doubt

Mask = NDArray[np.bool_]

_BESIDE, _ABOVE = 14, 5
"""Millimetres around a box in which ink may be its answer."""
_OVERRUN = 1.5
"""Millimetres by which an answer may stick out above or below its frame."""
_EDGE = 10
"""Millimetres at the sides of a page, where staples and a scanner's shadows lie."""
_DRIFT = 2
"""Millimetres by which a curled page may move a box."""
_FAINTEST = 11
_SPECK, _STROKE = 0.12, 0.6
_LONGER_THAN_A_DIGIT = 8
_PEN = 0.9
"""The width in millimetres of a band that holds one stroke of a tick, with its wobble."""
_GAP = 0.3
"""Millimetres: no bare paper in a filled square is farther from ink."""
_LEFT_OVER = 0.25
"""The most ink that a plain tick, cross or filling leaves unexplained."""
_ALPHABETS = {"number": "0123456789.,/-%", "rows": "0123456789.,"}
_SURE_OF_AN_ANSWER, _SURE_OF_A_STUDENT = 0.3, 0.997


class StraightPage:
    def __init__(self, scan: Grey, blank: Grey, spots: Sequence[Spot], has_greys: bool) -> None:
        """`blank` is the page as it was printed."""
        self._scan, self._blank, self._spots, self._has_greys = scan, blank, spots, has_greys

    def box(self, spot: Spot) -> BoxReading:
        if spot.type in ("tree", "text"):
            return BoxReading(doubt="by_person", at=_moved(spot, 0, 0))
        seen = self._around(spot)
        if not seen.has_frame:
            return BoxReading(doubt="not_found")
        if not seen.inside.any():
            is_astray = _area(seen.outside) > _STROKE or self._has_ink_on_row(spot)
            doubt: Doubt | None = "ink_nearby" if is_astray else None
            # Faint pencil can vanish altogether from a scan without greys.
            return BoxReading("", doubt or (None if self._has_greys else "no_greys"), seen.at)
        text, doubt = _ticks(seen, spot.options) if spot.options else _writing(seen, spot)
        if _area(seen.beside) > _STROKE:
            doubt = doubt or "ink_nearby"
        return BoxReading(text, doubt, seen.at)

    def student(self, spot: Spot, roster: Sequence[str]) -> tuple[str, bool]:
        """The number, in capitals, and whether it is certain."""
        seen, turned = self._around(spot), spot.turned or 0
        if not (seen.has_frame and seen.inside.any()):
            return "", False
        if roster:
            text, sureness = read_one_of(seen.writing(turned), [known.upper() for known in roster])
        else:
            text, sureness = read_line(seen.writing(turned), "0123456789")
        return text, bool(text) and sureness >= _SURE_OF_A_STUDENT and not seen.is_struck(turned)

    def _has_ink_on_row(self, spot: Spot) -> bool:
        width = self._blank.shape[1] / PIXELS_IN_A_MM - 2 * _EDGE
        row = Rect(x=_EDGE, y=spot.y, width=width, height=spot.height)
        return _area(self._around(spot, row).outside) > _STROKE

    def _around(self, spot: Spot, window: Rect | None = None) -> "_Surroundings":
        others = [other for other in self._spots if other is not spot]
        window = window or spot.grown(_BESIDE, _ABOVE)
        return _Surroundings(self._scan, self._blank, spot, others, window)


class _Surroundings:
    """A box and what lies around it, lined up exactly with the printed page."""

    def __init__(
        self, scan: Grey, blank: Grey, spot: Spot, others: Sequence[Spot], window: Rect
    ) -> None:
        self._spot, self._others, self._window = spot, others, window
        near = spot.grown(1, 1)
        # A square root, so that firm handwriting does not outweigh the frame.
        roots = (np.sqrt(_darkness(scan, near.grown(_DRIFT, _DRIFT))), _darkness(blank, near))
        *_, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(*roots, cv2.TM_CCOEFF))
        shift = x / PIXELS_IN_A_MM - _DRIFT, y / PIXELS_IN_A_MM - _DRIFT
        self.at = _moved(spot, *shift)
        self._print = _darkness(blank, self._window)
        self._wider_print = _darkness(blank, self._window.grown(1, 1))
        self._dark = _darkness(scan, _moved(self._window, *shift))

    def within(self, rect: Rect) -> Mask:
        mask = np.zeros(self._dark.shape, bool)
        here = _moved(rect, -self._window.x, -self._window.y)
        left, top, right, bottom = (max(edge, 0) for edge in here.pixels(PIXELS_IN_A_MM))
        mask[top:bottom, left:right] = True
        return mask

    @cached_property
    def has_frame(self) -> bool:
        """Without it, a corner that is cut off or washed out would pass for an empty box."""
        rim = self.within(self._spot.grown(0.4, 0.4)) & ~self.within(self._spot.grown(-0.4, -0.4))
        printed = rim & (self._print > 90)
        return bool(printed.any() and (_widened(self._dark, 2)[printed] > 35).mean() > 0.9)

    def _clear_of_print(self, pixels: int) -> Mask:
        """Print that lies just beyond the window blurs into it too."""
        height, width = self._dark.shape
        near = _widened(self._wider_print, pixels)[PIXELS_IN_A_MM:, PIXELS_IN_A_MM:]
        return near[:height, :width] < 40

    @cached_property
    def ink(self) -> Ink:
        is_bare = self._clear_of_print(3)
        # Farther from the box, the print is less exactly where it should be.
        is_bare &= self.within(self._spot.grown(1.5, 1.5)) | self._clear_of_print(6)
        paper = np.median(self._dark[is_bare]) if is_bare.any() else 0
        return np.asarray(np.maximum(self._dark - paper, 0) * is_bare, np.float32)

    @cached_property
    def strokes(self) -> Mask:
        is_inked = cv2.GaussianBlur(self.ink, (0, 0), 1) > _FAINTEST
        _, labels, sizes, _ = cv2.connectedComponentsWithStats(is_inked.astype(np.uint8))
        is_stroke = sizes[:, cv2.CC_STAT_AREA] > _SPECK * PIXELS_IN_A_MM**2
        return np.asarray(is_inked & is_stroke[labels.astype(np.intp)])

    @cached_property
    def inside(self) -> Mask:
        return self.strokes & self.within(self._spot)

    @cached_property
    def outside(self) -> Mask:
        """But for other boxes."""
        outside = self.strokes & ~self.within(self._spot)
        for other in self._others:
            outside &= ~self.within(other.grown(1, 1))
        return outside

    @property
    def beside(self) -> Mask:
        """Where a second answer would stand: on the box's line, or straight above or below."""
        line, column = self._spot.grown(_BESIDE, 0), self._spot.grown(0, _ABOVE)
        stacked = self.within(column) & ~self.within(self._spot.grown(0, _OVERRUN))
        return self.outside & (self.within(line) | stacked)

    def writing(self, turned: int = 0) -> Ink:
        own = self.strokes & self.within(self._spot.grown(0, 0.9))
        x, y, width, height = cv2.boundingRect(own.astype(np.uint8))
        ink = (self.ink * (_widened(own.astype(np.float32), 2) > 0))[y : y + height, x : x + width]
        return np.ascontiguousarray(np.rot90(ink, -turned // 90))

    def is_struck(self, turned: int = 0) -> bool:
        """Whether a line runs through several characters, or a blot covers one."""
        ink = np.ascontiguousarray(np.rot90(self.ink * self.inside, -turned // 90))
        plain, firm = ((ink > least).astype(np.uint8) for least in (_FAINTEST, 0.3 * ink.max()))
        widths = cv2.connectedComponentsWithStats(firm)[2][1:, cv2.CC_STAT_WIDTH]
        long, blot = _LONGER_THAN_A_DIGIT * PIXELS_IN_A_MM, 3 * PIXELS_IN_A_MM // 2
        # A faint line is known by being straight.
        lines = cv2.HoughLinesP(plain, 1, np.pi / 180, long, minLineLength=long, maxLineGap=1)
        is_ruled = lines is not None and len(lines) > 0
        is_blotted = cv2.erode(firm, np.ones((blot, blot), np.uint8)).any()
        return bool(widths.max(initial=0) > long or is_ruled or is_blotted)


def _writing(seen: _Surroundings, spot: Spot) -> tuple[str, Doubt | None]:
    if spot.type not in _ALPHABETS:
        return read_line(seen.writing()).text.strip(), "by_person"
    line = read_line(seen.writing(), _ALPHABETS[spot.type])
    text = line.text.rstrip(".,")
    if spot.type == "rows":
        text = re.sub(r"[.,]+", ", ", text)
    elif number := re.fullmatch(r"(-?\d+\.)([\d./]+)", text):
        # Pens rest after digits, and a slash among decimals is a slanted 1.
        text = number[1] + number[2].replace(".", "").replace("/", "1")
    if seen.is_struck():
        return text, "crossed_out"
    is_sure = any(map(str.isdigit, text)) and line.sureness >= _SURE_OF_AN_ANSWER
    return text, None if is_sure else "unclear"


def _ticks(seen: _Surroundings, squares: dict[str, Rect]) -> tuple[str, Doubt | None]:
    inked = {letter: _area(seen.inside & seen.within(at)) for letter, at in squares.items()}
    ticked = {letter: area for letter, area in inked.items() if area > _STROKE}
    stray = seen.inside.copy()
    for letter in ticked:
        stray &= ~seen.within(squares[letter].grown(2, 3))
    text = ", ".join(ticked)
    if not ticked or _area(stray) > _STROKE or any(inked[x] for x in inked.keys() - ticked):
        return text, "unclear"
    for letter in ticked:
        others = [at for other, at in squares.items() if other != letter]
        if not _is_plain_mark(seen, squares[letter], others):
            return text, "crossed_out"
    # One that is blacked out, beside a tick, has been taken back.
    return text, "crossed_out" if max(ticked.values()) > 2 * min(ticked.values()) else None


def _is_plain_mark(seen: _Surroundings, square: Rect, others: Sequence[Rect]) -> bool:
    """A filling that keeps to its square, or the two strokes of a tick or a cross."""
    own = seen.inside & seen.within(square.grown(1.5, 1.5))
    for other in others:
        own &= ~seen.within(other.grown(0.3, 0.3))
    firm = own & (seen.ink > 0.5 * np.percentile(seen.ink[own], 90))
    x, y, width, height = cv2.boundingRect(seen.within(square.grown(-0.6, -0.6)).astype(np.uint8))
    inner = firm[y : y + height, x : x + width].astype(np.uint8)
    if cv2.distanceTransform(1 - inner, cv2.DIST_L2, 3).max() < _GAP * PIXELS_IN_A_MM:
        return _area(firm & ~seen.within(square.grown(0.6, 0.6))) <= _LEFT_OVER
    rest = firm & ~_fullest_line(firm)
    return _area(rest & ~_fullest_line(rest)) <= _LEFT_OVER and not _has_level_line(inner > 0)


def _has_level_line(ink: Mask) -> bool:
    """From side to side. In so small a square, it can pass for a part of the mark it cancels."""
    height, width = ink.shape
    return any(
        ink[np.linspace(left, right, width).round().astype(np.intp), np.arange(width)].all()
        for left, right in product(range(height), repeat=2)
        if abs(left - right) <= width / 6
    )


def _fullest_line(ink: Mask) -> Mask:
    """The most of the ink that one straight stroke accounts for."""
    (y, x), line = np.nonzero(ink), np.zeros_like(ink)
    if not ink.any():
        return line
    slopes, pen = np.radians(np.arange(-90, 90, 3)), round(_PEN * PIXELS_IN_A_MM)
    across = np.outer(np.cos(slopes), y) - np.outer(np.sin(slopes), x)
    across = np.rint(across - across.min(axis=1, keepdims=True)).astype(np.intp)
    held = [np.convolve(np.bincount(row), np.ones(pen)) for row in across]
    best = int(np.argmax([counts.max() for counts in held]))
    last = held[best].argmax()
    line[y, x] = (across[best] > last - pen) & (across[best] <= last)
    return line


def _moved(rect: Rect, across: float, down: float) -> Rect:
    return replace(rect.grown(0, 0), x=rect.x + across, y=rect.y + down)


def _darkness(page: Grey, rect: Rect) -> Ink:
    """Beyond the page's edge, its outermost pixels go on."""
    left, top, *_ = rect.pixels(PIXELS_IN_A_MM)
    rows = np.arange(top, top + round(rect.height * PIXELS_IN_A_MM)).clip(0, page.shape[0] - 1)
    columns = np.arange(left, left + round(rect.width * PIXELS_IN_A_MM)).clip(0, page.shape[1] - 1)
    return np.asarray(255 - page[np.ix_(rows, columns)], np.float32)


def _widened(ink: Ink, pixels: int) -> Ink:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * pixels + 1,) * 2)
    return np.asarray(cv2.dilate(ink, disc), np.float32)


def _area(mask: Mask) -> float:
    return int(np.count_nonzero(mask)) / PIXELS_IN_A_MM**2
