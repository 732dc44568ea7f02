"""A pile of scanned pages: taking it in, what lies in it, and its answers.

Looking at the pile and marking it need none of the packages of the extra `scan`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper
from exgen.core.files.plain_text import read_bytes
from exgen.core.files.staging import one_writer
from exgen.documents.sheet_layout import Rect, SheetLayout, read_layout
from exgen.exchange.answers import Answers
from exgen.exchange.scans.store import PIXELS_IN_A_MM, SCANS, BoxReading, Page, Placement, ScanStore
from exgen.marking.register import Register
from exgen.marking.scheme import Scheme
from exgen.marking.submissions import Doubt, Submission
from exgen.services.decisions import Decision, Mark, Reading, decide, read_decisions
from exgen.services.workers import Progress, run_all

if TYPE_CHECKING:
    from exgen.exchange.scans.pages import PageReader

_EXTRA = ("cv2", "onnxruntime", "pillow_heif", "pypdfium2", "rapidocr", "zxingcpp")
_AROUND_A_BOX = 14, 8
"""Millimetres across and down: enough to show an answer that was written beside its box."""
_WIDER_THAN_A_PAGE = 1000
_AROUND_A_NAME = 20, 4
_HEADER, _SEAL = 17, 28
"""Millimetres from the page's edge: the running header, and the 密封线."""
_COVER = 200


@dataclass(frozen=True)
class ScannedBox:
    id: str
    read: str
    """By the machine."""
    doubt: Doubt | None
    """Why it waits for a person, whatever the reading would earn."""
    confirmed: str | None
    """By a person. It is "" if they saw that the box is empty."""
    page: Page | None
    at: Rect | None
    """None unless the page was straightened."""

    @property
    def text(self) -> str:
        return self.read if self.confirmed is None else self.confirmed

    @property
    def is_clearly_empty(self) -> bool:
        return not (self.read or self.doubt)


@dataclass(frozen=True)
class ScannedPaper:
    """One student's pages."""

    paper: Paper
    student: str | None
    """Given where the paper alone does not say whose it is, as on a master."""
    who: str
    """As in the results, and for a `Mark`."""
    pages: Mapping[int, Sequence[Page]]
    """By number. Of a page that came twice, the last is shown."""
    loose: Sequence[Page]
    missing: Sequence[int]
    """Only pages that have boxes."""
    boxes: Mapping[str, ScannedBox]

    @property
    def seems_unused(self) -> bool:
        """An absent student's sheet may have been left in the pile."""
        boxes = self.boxes.values()
        is_unseen = all(box.confirmed is None and not box.read for box in boxes)
        return is_unseen and not self.missing and any(box.is_clearly_empty for box in boxes)

    @property
    def read_as(self) -> str:
        """Its name under `readings`."""
        return self.student or self.paper.id

    def reading(self, box: str, text: str | None) -> Reading:
        """For `decide`: a person says that the box holds `text`. None takes that back."""
        return Reading(self.read_as, box, text)

    @property
    def submission(self) -> Submission:
        """Its boxes that earn less than their full points wait, unless they are confirmed."""
        return Submission(
            place=Diagnostic("scan.origin", who=self.who),
            student=self.student,
            paper=self.paper.id,
            answers={name: box.text for name, box in self.boxes.items()},
            dates=frozenset(),
            marks={},
            unconfirmed={
                name: box.doubt for name, box in self.boxes.items() if box.confirmed is None
            },
        )


@dataclass(frozen=True)
class Pile:
    pages: Sequence[Page]
    """All that were ever taken in."""
    papers: Sequence[ScannedPaper]

    @property
    def unplaced(self) -> list[Page]:
        """Those that wait for a person to place or discard them."""
        return [p for p in self.pages if p.state in ("no_student", "unreadable", "other_exam")]

    def unseen(self, exam: Exam) -> tuple[str, ...]:
        """The students, or unnamed papers, of whom no page has come in."""
        seen = {paper.who for paper in self.papers}
        unnamed = [] if exam.is_lettered else [paper.id for paper in exam.papers]
        expected = [student.id for student in exam.enrolled] or unnamed
        return tuple(who for who in expected if who not in seen)

    @property
    def answers(self) -> Answers:
        waiting = sum(page.state != "other_exam" for page in self.unplaced)
        notices: tuple[Diagnostic, ...] = ()
        if waiting:
            notices += (Diagnostic("scan.unplaced", count=waiting),)
        if empty := tuple(paper.who for paper in self.papers if paper.seems_unused):
            notices += (Diagnostic("scan.unused", who=empty),)
        return Answers(tuple(paper.submission for paper in self.papers), notices=notices)


@dataclass(frozen=True)
class Intake:
    added: int
    known: int
    """Pages that had been taken in before."""
    refused: Sequence[Diagnostic]


def take_in(
    folder: Path, exam: Exam, paths: Iterable[Path], jobs: int = 1, progress: Progress | None = None
) -> Intake:
    """Files and folders of them. A broken one is passed over, unless there is nothing else."""
    reader = _reader(folder, exam)
    from exgen.exchange.scans.files import ScanFile, files_in, open_scan

    files: dict[str, ScanFile] = {}
    refused: list[Diagnostic] = []
    home = (folder / SCANS).resolve()
    for path in files_in(paths):
        try:
            if path.resolve().parent != home:
                file = open_scan(path)
                files.setdefault(file.digest, file)
        except ExgenError as error:
            refused += error.diagnostics
    if not files:
        raise ExgenError(*refused or [Diagnostic("scan.no_files")])
    store, added = ScanStore(folder), 0
    with one_writer(folder / SCANS):
        before = store.pages()
        ids, done = {page.id for page in before}, {(page.source, page.number) for page in before}
        everything = [(file, n) for file in files.values() for n in range(1, file.pages + 1)]
        wanted = [(file, n) for file, n in everything if (file.digest, n) not in done]
        known = len(everything) - len(wanted)
        for taken in run_all(reader.take, wanted, jobs, "stage.scanning", progress):
            if isinstance(taken, Diagnostic):
                refused.append(taken)
                continue
            for page, picture in taken:
                if page.id in ids:
                    known += 1
                    continue
                # Only the last of a spread says that its picture has been dealt with.
                source = page.source if page is taken[-1][0] else ""
                store.save(replace(page, source=source, order=len(ids)), picture)
                ids.add(page.id)
                added += 1
    if not (added or known):
        raise ExgenError(*dict.fromkeys(refused))
    return Intake(added, known, tuple(dict.fromkeys(refused)))


def _reader(folder: Path, exam: Exam) -> "PageReader":
    if not all(map(find_spec, _EXTRA)):
        raise ExgenError(Diagnostic("scan.no_extra"))
    from exgen.exchange.scans.pages import PageReader

    return PageReader(folder, _layout(folder), tuple(student.id for student in exam.roster))


def open_pile(folder: Path, exam: Exam, scheme: Scheme | None = None) -> Pile:
    """With the readings that people have confirmed in `scheme`, by default the folder's own."""
    if not (pages := ScanStore(folder).pages()):
        return Pile((), ())
    return pile_of(pages, read_layout(folder), exam, scheme or read_decisions(folder, exam))


def pile_of(pages: Sequence[Page], layout: SheetLayout | None, exam: Exam, scheme: Scheme) -> Pile:
    papers, register = {paper.id: paper for paper in exam.papers}, Register(exam, scheme.papers)
    pages = list(_without_disputed(pages))
    copies: dict[tuple[str, str | None], list[Page]] = defaultdict(list)
    for page in pages:
        if page.state == "placed" and page.placement and page.placement.paper in papers:
            copies[page.placement.paper, page.placement.student].append(page)
    scanned = (
        _scanned_paper(papers[code], student, own, layout, scheme, register)
        for (code, student), own in copies.items()
    )
    return Pile(pages, sorted(scanned, key=lambda paper: paper.who))


def unused_readings(pile: Pile, scheme: Scheme) -> Iterator[Diagnostic]:
    scanned = {paper.read_as for paper in pile.papers}
    if unused := tuple(who for who, read in scheme.readings.items() if read and who not in scanned):
        yield Diagnostic("grade.unused_readings", scheme.place, who=unused)


def _without_disputed(pages: Sequence[Page]) -> Iterator[Page]:
    """Ids run in sequence, so a misread number is often a classmate's. It then meets their page."""
    claims: dict[str, list[tuple[Page, Placement]]] = defaultdict(list)
    for page in pages:
        if page.state in ("placed", "no_student") and (at := page.placement) and at.page:
            claims[(at.student or page.student_read).upper()].append((page, at))
    for page in pages:
        if page.by_hand or page.state != "placed" or not (at := page.placement) or not at.student:
            yield page
            continue
        rivals = claims[at.student.upper()]
        same = [other.page for _, other in rivals if other.paper == at.paper]
        is_overruled = any(rival.by_hand and other.paper != at.paper for rival, other in rivals)
        if same.count(at.page) > 1 or 2 * len(same) <= len(rivals) or is_overruled:
            page = replace(page, state="no_student", placement=replace(at, student=None))
        yield page


def _scanned_paper(
    paper: Paper,
    student: str | None,
    own: Sequence[Page],
    layout: SheetLayout | None,
    scheme: Scheme,
    register: Register,
) -> ScannedPaper:
    pages: dict[int, list[Page]] = defaultdict(list)
    loose: list[Page] = []
    for page in own:
        number = page.placement and page.placement.page
        (pages[number] if number else loose).append(page)
    printing = next((page.printing for page in own if page.printing), None)
    printed = layout.printed(paper.id, printing) if layout else None
    spots = printed.boxes if printed else {}
    confirmed = scheme.readings.get(student or paper.id, {})

    def boxes() -> Iterator[ScannedBox]:
        for name in (box.id for question in paper.outline for box in question.boxes):
            holding = [page for page in own if name in page.boxes]
            holding = [page for page in holding if page.boxes[name].at] or holding
            seen = _agreed([page.boxes[name] for page in holding], name in spots, bool(loose))
            page = holding[-1] if holding else None
            yield ScannedBox(name, seen.text, seen.doubt, confirmed.get(name), page, seen.at)

    return ScannedPaper(
        paper=paper,
        student=student,
        who=student or register.only_sitter(paper.id) or paper.id,
        pages=dict(sorted(pages.items())),
        loose=loose,
        missing=sorted({spot.page for spot in spots.values()} - pages.keys()),
        boxes={box.id: box for box in boxes()},
    )


def _agreed(readings: Sequence[BoxReading], has_place: bool, has_loose: bool) -> BoxReading:
    if not readings:
        return BoxReading(doubt="missing_page" if has_place else "not_found")
    last = readings[-1]
    if len({(reading.text, reading.doubt) for reading in readings}) > 1:
        return replace(last, doubt="doubled")
    if has_loose and not (last.text or last.doubt):
        return replace(last, doubt="loose_sheet")
    return last


def page_picture(
    folder: Path, page: Page, covered: Sequence[Rect] = (), part: Rect | None = None
) -> bytes:
    """A JPEG."""
    from PIL import Image

    content = read_bytes(ScanStore(folder).picture(page))
    if not (covered or part):
        return content
    with Image.open(BytesIO(content)) as whole:
        for rect in covered:
            whole.paste(_COVER, rect.pixels(PIXELS_IN_A_MM))
        left, top, right, bottom = part.pixels(PIXELS_IN_A_MM) if part else (0, 0, *whole.size)
        inside = max(left, 0), max(top, 0), min(right, whole.width), min(bottom, whole.height)
        whole.crop(inside).save(picture := BytesIO(), "JPEG", quality=85)
    return picture.getvalue()


def box_picture(folder: Path, box: ScannedBox, covered: Sequence[Rect] = ()) -> bytes | None:
    """A JPEG of the box and what lies around it or, if it was not found, of its whole page."""
    around = box.at.grown(*_AROUND_A_BOX) if box.at else None
    if around and box.doubt == "ink_nearby" and not box.read:
        # The answer to an empty box may stand anywhere on its row.
        around = around.grown(_WIDER_THAN_A_PAGE, 0)
    return page_picture(folder, box.page, covered, around) if box.page else None


def name_places(page: Page, layout: SheetLayout, exam: Exam) -> list[Rect]:
    """Where it says whose it is. That is known only of a straightened page."""
    at = page.placement
    if not (at and page.is_straight and (printed := layout.printed(at.paper, page.printing))):
        return []
    sheet = printed.sheet
    places = [Rect(x=0, y=0, width=sheet.width, height=_HEADER)]
    places += (spot.grown(*_AROUND_A_NAME) for spot in sheet.names if spot.page == at.page)
    places += (spot.grown(1, 1) for spot in sheet.student if spot.page == at.page)
    if exam.front.layout == "formal" and at.page:
        left = 0 if at.page % 2 else sheet.width - _SEAL
        places.append(Rect(x=left, y=0, width=_SEAL, height=sheet.height))
    return places


def place_page(folder: Path, exam: Exam, page_id: str, placement: Placement) -> Page:
    """A person says what the page is, and its boxes are read there."""
    store, layout = ScanStore(folder), _layout(folder)
    page, placement = store.page(page_id), _checked(placement, exam, layout)
    placed, picture = page, None
    if placement.page is None:
        placed = replace(page, boxes={}, printing=None)
    elif not page.placement or replace(page.placement, student=placement.student) != placement:
        placed, picture = _reader(folder, exam).read_as(page, store.picture(page), placement)
    placed = replace(placed, state="placed", placement=placement, by_hand=True)
    if page.placement != placement:
        _forget_readings(folder, exam, page)
    store.save(placed, picture)
    return placed


def discard_page(folder: Path, page_id: str) -> Page:
    """It counts for nothing, but is kept, and can be placed again."""
    store = ScanStore(folder)
    store.save(page := replace(store.page(page_id), state="discarded", by_hand=True))
    return page


def unplace_page(folder: Path, exam: Exam, page_id: str) -> Page:
    """Takes a person's placing or discarding back: it waits again."""
    store = ScanStore(folder)
    if (page := store.page(page_id)).state == "placed":
        _forget_readings(folder, exam, page)
    store.save(page := replace(page, state="unreadable", by_hand=False))
    return page


def _layout(folder: Path) -> SheetLayout:
    if not (layout := read_layout(folder)):
        raise ExgenError(Diagnostic("scan.no_layout", folder))
    return layout


def _checked(placement: Placement, exam: Exam, layout: SheetLayout) -> Placement:
    code, number, student = placement.paper.upper(), placement.page, placement.student or None
    if not (printed := layout.printed(code)):
        raise ExgenError(Diagnostic("scan.no_such_paper", name=placement.paper))
    earlier = (old.sheet.pages for old in layout.earlier if old.paper == code)
    if number is not None and not 1 <= number <= (most := max([printed.sheet.pages, *earlier])):
        raise ExgenError(Diagnostic("scan.no_such_number", paper=code, number=number, most=most))
    if exam.is_lettered and not student:
        raise ExgenError(Diagnostic("scan.needs_student", paper=code))
    if student and exam.roster and student not in {known.id for known in exam.roster}:
        raise ExgenError(Diagnostic("scan.no_such_student", name=student))
    if student and (own := exam.paper_of(student)):
        if own.id != code:
            raise ExgenError(Diagnostic("scan.not_their_paper", id=student, own=own.id, paper=code))
        student = None
    return Placement(code, number, student)


def _forget_readings(folder: Path, exam: Exam, page: Page) -> None:
    """What was read or marked on a page while it lay in the wrong place is not that student's."""
    if not (at := page.placement):
        return
    scheme = read_decisions(folder, exam)
    shown_elsewhere = {
        box.id
        for paper in open_pile(folder, exam, scheme).papers
        if (paper.paper.id, paper.student) == (at.paper, at.student)
        for box in paper.boxes.values()
        if box.page and box.page.id != page.id
    }
    reader = at.student or at.paper
    who = at.student or Register(exam, scheme.papers).only_sitter(at.paper) or at.paper
    forgotten: list[Decision] = []
    for box in sorted(page.boxes.keys() - shown_elsewhere):
        if box in scheme.readings.get(reader, {}):
            forgotten.append(Reading(reader, box, None))
        if (mark := scheme.marks.get(who, {}).get(box)) and mark.answer:
            forgotten.append(Mark(who, box, None))
    decide(folder, exam, forgotten)
