"""The pages that have been taken in: in the exam folder's `scans`, a picture and a note for each.

The note is written last, so a run that is interrupted leaves only whole pages.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.plain_text import read_bytes
from exgen.core.files.staging import update_whole
from exgen.core.record import adapter
from exgen.documents.sheet_layout import Rect
from exgen.marking.submissions import Doubt

SCANS = "scans"
PIXELS_IN_A_MM = 8
"""Of a straightened page."""

PageState = Literal["placed", "no_student", "unreadable", "other_exam", "blank", "discarded"]
"""`no_student`: a page of a master whose student is not known; it is `blank` if it has no boxes
and no number. `discarded`: by a person."""


@dataclass(frozen=True)
class BoxReading:
    """What the machine saw, knowing nothing of the key. Without text or doubt, it is empty."""

    text: str = ""
    """As it would be typed. For a choice, the labels of the squares that are ticked."""
    doubt: Doubt | None = None
    at: Rect | None = None
    """On the straightened page."""


@dataclass(frozen=True)
class Placement:
    paper: str
    page: int | None
    """Of sheets/<paper>.pdf, from 1. None for a loose sheet that the student added."""
    student: str | None = None
    """Given where the paper alone does not say whose it is."""


@dataclass(frozen=True, kw_only=True)
class Page:
    format: Literal[2] = 2
    id: str
    file: str
    """The name of the file that it came in."""
    number: int
    """In that file, from 1."""
    source: str = ""
    """The digest of that file."""
    order: int = 0
    """In which the pages were taken in."""
    state: PageState
    placement: Placement | None = None
    """It counts only if the page is `placed`. Otherwise it is as much as is known."""
    printing: str | None = None
    by_hand: bool = False
    is_straight: bool = False
    """Its picture is the whole sheet, upright, at PIXELS_IN_A_MM. Otherwise it is as it came."""
    has_greys: bool = True
    student_read: str = ""
    """On a master, the number as it was read."""
    boxes: dict[str, BoxReading] = field(default_factory=dict)


class ScanStore:
    def __init__(self, folder: Path) -> None:
        self._home = folder / SCANS

    def ids(self) -> set[str]:
        return {path.stem for path in self._home.glob("*.json")}

    def pages(self) -> list[Page]:
        return sorted(map(self._read, self.ids()), key=lambda page: (page.order, page.id))

    def page(self, page_id: str) -> Page:
        if not (page_id.isalnum() and (self._home / f"{page_id}.json").exists()):
            raise ExgenError(Diagnostic("scan.no_such_page", name=page_id))
        return self._read(page_id)

    def picture(self, page: Page) -> Path:
        return self._home / f"{page.id}.jpg"

    def save(self, page: Page, picture: bytes | None = None) -> None:
        if picture is not None:
            update_whole(self.picture(page), picture)
        update_whole(self._home / f"{page.id}.json", adapter(Page).dump_json(page))

    def move(self, pages: Iterable[Page], to: "ScanStore") -> None:
        """Each is whole in its new place before it leaves the old one."""
        for page in pages:
            picture = self.picture(page)
            to.save(page, read_bytes(picture) if picture.exists() else None)
            (self._home / f"{page.id}.json").unlink()
            picture.unlink(missing_ok=True)

    def _read(self, page_id: str) -> Page:
        path = self._home / f"{page_id}.json"
        try:
            page: Page = adapter(Page).validate_json(path.read_bytes())
        except ValidationError:
            raise ExgenError(Diagnostic("scan.damaged_page", path)) from None
        return page
