"""layout.json: where each box lies on the printed sheets, and what a page's QR code says.

Lengths are in millimetres from the top left corner, and pages are counted from 1.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic_core import from_json

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.record import adapter, to_json

LAYOUT = "layout.json"
EARLIER_SHEETS = "earlier-sheets"
POINTS_IN_A_MM = 72 / 25.4
MARK_SIDE = 3.5
CODE_SIDE = 10.5
_MARK_INSET = 9
_CODE_FROM_RIGHT, _CODE_FROM_BOTTOM = 17, 6


@dataclass(frozen=True, kw_only=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    def grown(self, across: float, down: float) -> "Rect":
        width, height = self.width + 2 * across, self.height + 2 * down
        return Rect(x=self.x - across, y=self.y - down, width=width, height=height)

    def pixels(self, per_mm: float) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        right, bottom = self.x + self.width, self.y + self.height
        left, top, right, bottom = (round(mm * per_mm) for mm in (self.x, self.y, right, bottom))
        return left, top, right, bottom


@dataclass(frozen=True, kw_only=True)
class Spot(Rect):
    page: int
    type: str | None = None
    """The box's."""
    turned: int | None = None
    """Degrees anticlockwise, for writing that runs along the binding."""
    options: dict[str, Rect] | None = None
    """By label, the squares of a choice that is ticked."""


_Boxes = dict[str, Spot]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    printing: str
    """A digest of the places. It tells a sheet from one that an earlier build set otherwise."""
    width: float
    height: float
    pages: int
    student: tuple[Spot, ...] = ()
    """On a master, where each page asks for the student's number."""
    names: tuple[Spot, ...] = ()
    """The line for the student's name and number, outside a seal."""

    @property
    def marks(self) -> list[tuple[float, float]]:
        """The centres of the corner marks, clockwise from the top left."""
        near, right, bottom = _MARK_INSET, self.width - _MARK_INSET, self.height - _MARK_INSET
        return [(near, near), (right, near), (right, bottom), (near, bottom)]

    @property
    def code(self) -> Rect:
        right, bottom = self.width - _CODE_FROM_RIGHT, self.height - _CODE_FROM_BOTTOM
        return Rect(x=right - CODE_SIDE, y=bottom - CODE_SIDE, width=CODE_SIDE, height=CODE_SIDE)


@dataclass(frozen=True)
class Printed:
    """One printing of one paper."""

    paper: str
    sheet: Sheet
    boxes: _Boxes

    @property
    def earlier_file(self) -> Path:
        return Path(EARLIER_SHEETS, f"{self.paper}-{self.sheet.printing}.pdf")


class PageCode(NamedTuple):
    """Short enough for the smallest QR code, whose modules survive a coarse scan."""

    exam: str
    paper: str
    page: int
    printing: str

    def __str__(self) -> str:
        return "-".join(map(str, self))

    @staticmethod
    def read(text: str) -> "PageCode | None":
        found = re.fullmatch(r"([A-Z2-7]{4})-(\w+)-(\d{1,3})-([A-Z2-7]{4})", text)
        return PageCode(found[1], found[2], int(found[3]), found[4]) if found else None


@dataclass(frozen=True, kw_only=True)
class SheetLayout:
    format: Literal[1] = 1
    exam: str
    """The tag in its QR codes."""
    papers: dict[str, bytes] = field(default_factory=dict)
    """Each one's boxes as JSON, which is read when they are asked for."""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    earlier: tuple[Printed, ...] = ()
    """Sheets that a later build has replaced. They may have been handed out all the same."""

    def printed(self, paper: str, printing: str | None = None) -> Printed | None:
        """Without a `printing`, the latest."""
        if (sheet := self.sheets.get(paper)) and printing in (None, sheet.printing):
            with _refusing_damage(Path(LAYOUT)):
                return Printed(paper, sheet, adapter(_Boxes).validate_json(self.papers[paper]))
        known = (p for p in self.earlier if (p.paper, p.sheet.printing) == (paper, printing))
        return next(known, None)

    def file_of(self, printed: Printed) -> Path:
        is_latest = self.sheets.get(printed.paper) == printed.sheet
        return Path("sheets", f"{printed.paper}.pdf") if is_latest else printed.earlier_file

    def put(self, printed: Printed) -> None:
        """As its paper's latest printing."""
        self.sheets[printed.paper] = printed.sheet
        self.papers[printed.paper] = adapter(_Boxes).dump_json(printed.boxes, exclude_none=True)

    def as_json(self) -> bytes:
        """With a line for each paper, so that a class's can be passed on unread."""
        rest = adapter(SheetLayout).dump_json(self, exclude={"papers"}, exclude_none=True)
        lines = (b"%s:%s" % (to_json(code), boxes) for code, boxes in self.papers.items())
        return b'%s,"papers":{\n%s\n}}\n' % (rest[:-1], b",\n".join(lines))


def read_layout(folder: Path) -> SheetLayout | None:
    if not (path := folder / LAYOUT).exists():
        return None
    lines = (content := path.read_bytes()).splitlines()
    with _refusing_damage(path):
        if content.startswith(b'{"format":1,') and lines[0].endswith(b'"papers":{'):
            stored = from_json(lines[0] + lines[-1])
            pairs = (line.rstrip(b",").split(b":", 1) for line in lines[1:-1])
            papers = {from_json(code): boxes for code, boxes in pairs}
        else:
            # Another program has laid it out afresh.
            stored = from_json(content)
            papers = {code: to_json(boxes) for code, boxes in stored["papers"].items()}
        layout: SheetLayout = adapter(SheetLayout).validate_python(stored | {"papers": papers})
    return layout


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ExgenError(Diagnostic("scan.damaged_layout", path)) from None
