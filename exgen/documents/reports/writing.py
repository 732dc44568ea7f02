"""Every file of a results folder but results.json."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from exgen.core.exam import Exam, Paper
from exgen.core.results import Results, StudentResult
from exgen.documents.printer import Printer, Style
from exgen.documents.reports.analysis import ANALYSIS, write_analysis
from exgen.documents.reports.class_view import Gathered, Noted, class_view, noted
from exgen.documents.reports.feedback_view import feedback_view
from exgen.documents.reports.mark_tables import write_mark_tables
from exgen.documents.reports.wording import Sections

FEEDBACK = "feedback"
REPORT = "report.html"


@dataclass(frozen=True)
class Pages:
    """Writes feedback pages. Each worker process gets a copy, and sets up a printer of its own."""

    exam: Exam
    folder: Path
    templates: Path | None

    def write(self, place: int, student: StudentResult, paper: Paper | None) -> Noted:
        """For the student at this place in the class, while their paper is in hand."""
        if student.questions:
            front = self.exam.front
            sections = Sections([paper], front) if paper and paper.id else self._on_any_paper
            view = feedback_view(student, paper, front.words, sections)
            self.draft(place).write_bytes(self.printer.page("feedback", page=view))
        return noted(self.exam, student, paper)

    def draft(self, place: int) -> Path:
        # A page's name depends on the others' ids. None begins with a tilde.
        return self.folder / f"~{place}"

    @cached_property
    def printer(self) -> Printer:
        return Printer(Style("html", self.exam.front, self.templates))

    @cached_property
    def _on_any_paper(self) -> Sections:
        return Sections(self.exam.papers, self.exam.front)


class Reports:
    """Writes into an empty folder. Each student is added once their page is written."""

    def __init__(self, exam: Exam, folder: Path, templates: Path | None = None) -> None:
        self._exam, self.folder = exam, folder
        self.pages = Pages(exam, folder / FEEDBACK, templates)
        self._gathered = Gathered(exam)
        self.pages.folder.mkdir(exist_ok=True)

    def add(self, student: StudentResult, notes: Noted) -> None:
        self._gathered.add(student, notes)

    def finish(self, results: Results) -> None:
        """`results` has each student at the place for which their page was written."""
        exam, folder = self._exam, self.folder
        # Absent students are named too, so that nobody's page is renamed when they sit later.
        names = file_names([student.who for student in results.students])
        pages = [f"{FEEDBACK}/{name}.html" for name in names]
        for place, student in enumerate(results.students):
            if student.questions:
                self.pages.draft(place).rename(folder / pages[place])
        write_mark_tables(exam, results, self._gathered.waiting, pages, folder)
        if exam.front.is_archived:
            write_analysis(exam, results, folder / ANALYSIS)
        report = class_view(exam, results, self._gathered)
        (folder / REPORT).write_bytes(self.pages.printer.page("report", report=report))


_LONGEST = 48  # characters of up to four bytes, within the usual 255 bytes
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)


def file_names(ids: Sequence[str]) -> list[str]:
    """A stem for each id. Of those that would share one, all but the first get ~2, ~3, ..."""
    stems = list(map(_safe, ids))
    taken: Counter[str] = Counter()
    # An id that is a good name as it stands has the first claim to it.
    for place in sorted(range(len(ids)), key=lambda place: stems[place] != ids[place]):
        on_disk = unicodedata.normalize("NFKD", stems[place].upper().casefold())
        taken[on_disk] += 1
        if taken[on_disk] > 1:
            stems[place] += f"~{taken[on_disk]}"
    return stems


def _safe(who: str) -> str:
    # Under some locales, a file cannot be named in Chinese.
    encoding = sys.getfilesystemencoding()
    who = unicodedata.normalize("NFC", who).encode(encoding, "replace").decode(encoding)
    kept = (
        char if unicodedata.category(char)[0] in "LMN" or char in "-.@" else "_"
        for char in who[:_LONGEST]
    )
    stem = re.sub(r"^[.-]+|\.+$", lambda found: "_" * len(found[0]), "".join(kept))
    return f"_{stem}" if not stem or _WINDOWS_DEVICE.match(stem) else stem
