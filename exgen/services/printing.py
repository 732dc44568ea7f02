"""An exam's sheets, keys and reports, printed into a folder."""

import shutil
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper
from exgen.core.files.staging import is_untouched, untouched
from exgen.core.record import Archive
from exgen.documents.fairness import fairness_report
from exgen.documents.fixed_boxes import TEMPLATE, require_same_places
from exgen.documents.hand_key import piles
from exgen.documents.pdf_pages import join_for_duplex
from exgen.documents.printer import Printer, Side, Style, bookmark
from exgen.documents.sheet_layout import LAYOUT, Printed, SheetLayout, read_layout
from exgen.documents.templating import warn_of_unused
from exgen.services.ledger import Issue
from exgen.services.workers import Progress, meanwhile, run_on_exam

if TYPE_CHECKING:
    from exgen.documents.word.printer import WordPrinter
    from exgen.questions.exams.exam_file import ExamFile

Output = Literal["pdf", "html", "docx"]
MakePrinter = Callable[[], "Printer | WordPrinter"]

_SIDES: tuple[Side, ...] = ("sheet", "key")
_PAPERS_WORTH_A_HELPER = 16
_PAPERS_IN_A_PILE = 200
"""Typst holds a whole document in memory, and a final's hand key takes about 1 MB a paper."""


def printer_for(file: "ExamFile", output: Output) -> MakePrinter:
    if file.front.fixed_boxes and output != "pdf":
        raise ExgenError(Diagnostic("fixed_boxes.format", format=output))
    if output != "docx":
        if file.templates:
            warn_of_unused(file.templates)
        return partial(Printer, Style(output, file.front, file.templates, file.fonts))
    from exgen.documents.word.printer import WordPrinter
    from exgen.documents.word.template import read_template

    template = read_template(file.word_template) if file.word_template else None
    return partial(WordPrinter, file.front, file.fonts, template, file.questions_only)


def _layout_so_far(issued: Issue, home: Path) -> SheetLayout:
    from exgen.documents.scan_marks import exam_tag

    return (read_layout(home) if issued.earlier else None) or SheetLayout(
        exam=exam_tag(issued.exam)
    )


class PrintShop:
    """Each worker process gets a copy, and sets up a printer of its own."""

    def __init__(self, make_printer: MakePrinter, suffix: str, folder: Path) -> None:
        self._make_printer, self._suffix, self._folder = make_printer, suffix, folder

    def __reduce__(self) -> tuple[Any, ...]:
        return PrintShop, (self._make_printer, self._suffix, self._folder)

    def print_all(self, issued: Issue, home: Path, jobs: int, progress: Progress | None) -> None:
        """What `home` lacks, and the piles. With a core to spare, they are joined meanwhile."""
        exam, is_html = issued.exam, self._suffix == "html"
        Archive.of(exam).read_once_through()
        kept = self._kept(issued, home)
        if layout := _layout_so_far(issued, home) if self._suffix == "pdf" else None:
            kept = {code: paths for code, paths in kept.items() if code in layout.sheets}
        # A page that a person has written on stays theirs, and the pile gets a clean one.
        clean = untouched((path for paths in kept.values() for path in paths), home)
        pile = {paper.id for paper in exam.pile}
        spare = [] if is_html else [c for c in kept if c in pile and not clean.issuperset(kept[c])]
        wanted = {paper.id for paper in exam.papers}.difference(kept).union(spare)
        papers = [paper for paper in exam.papers if paper.id in wanted]
        tag = layout.exam if layout else None
        print_paper = partial(self._print_paper, papers, tag=tag, is_master=exam.is_lettered)
        printed = list(
            run_on_exam(
                print_paper, len(papers), exam, jobs, "stage.printing", progress, self._folder,
                _PAPERS_WORTH_A_HELPER,
            )
        )  # fmt: skip
        if layout:
            self._write_layout(layout, filter(None, printed), spare, home)
        if exam.front.fixed_boxes:
            self._print_template(exam)
        if is_html:
            gather = partial(self._print_together, exam.pile)
        else:
            pages = [self._pages(p.id, self._folder if p.id in wanted else home) for p in exam.pile]
            gather = partial(self._join, pages, [bookmark(paper) for paper in exam.pile])
        # PDFs are joined so quickly that few are not worth a process.
        worth = _PAPERS_IN_A_PILE if self._suffix == "pdf" else _PAPERS_WORTH_A_HELPER
        with meanwhile(gather, apart=jobs > 1 and len(exam.papers) >= worth):
            self._print_fairness(exam)
            self._print_hand_key(issued, kept, home, jobs)
        for code in spare:
            for path in self._pages(code, self._folder):
                path.unlink()

    def _kept(self, issued: Issue, home: Path) -> dict[str, list[Path]]:
        """The files that stay, by code. Building for the same class again prints everything."""
        earlier = issued.earlier
        if not earlier or not issued.class_has_changed or earlier.front != issued.exam.front:
            return {}
        corrected = {paper.id for paper in issued.corrected}
        files = {p.id: self._pages(p.id, home) for p in earlier.papers if p.id not in corrected}
        return {code: paths for code, paths in files.items() if all(map(Path.exists, paths))}

    def _pages(self, code: str, folder: Path) -> list[Path]:
        return [folder / f"{side}s" / f"{code}.{self._suffix}" for side in _SIDES]

    @cached_property
    def _printer(self) -> "Printer | WordPrinter":
        return self._make_printer()

    def _file(self, stem: str) -> Path:
        return self._folder / f"{stem}.{self._suffix}"

    def _print_paper(
        self, papers: Sequence[Paper], place: int, tag: str | None, is_master: bool
    ) -> Printed | None:
        """With the exam's `tag`, the sheet is made ready for the scanner."""
        paper, printed = papers[place], None
        for side, path in zip(_SIDES, self._pages(paper.id, self._folder), strict=True):
            if tag and side == "sheet" and isinstance(printer := self._printer, Printer):
                from exgen.documents.scan_marks import with_marks

                sheet = printer.master(paper) if is_master else printer.paper(side, paper)
                document, printed = with_marks(sheet, tag, paper)
            else:
                document = self._printer.paper(side, paper)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(document)
        return printed

    def _write_layout(
        self, before: SheetLayout, printed: Iterable[Printed], spare: Sequence[str], home: Path
    ) -> None:
        """A sheet whose boxes have moved is kept: its copies may have been handed out."""
        papers, sheets, earlier = dict(before.papers), dict(before.sheets), list(before.earlier)
        for new in printed:
            old, path = before.printed(new.paper), Path("sheets", f"{new.paper}.pdf")
            # A spare is only in the pile, and the sheet that stays is the old one.
            other, folder = (new, self._folder) if new.paper in spare else (old, home)
            if other and old != new and other not in earlier:
                earlier.append(other)
                if (folder / path).exists():
                    (self._folder / other.earlier_file).parent.mkdir(exist_ok=True)
                    shutil.copyfile(folder / path, self._folder / other.earlier_file)
            if new.paper not in spare:
                papers[new.paper], sheets[new.paper] = new.boxes, new.sheet
        layout = replace(before, papers=papers, sheets=sheets, earlier=tuple(earlier))
        (self._folder / LAYOUT).write_bytes(layout.as_json())

    def _print_template(self, exam: Exam) -> None:
        """For Gradescope, if layout.json has every paper's boxes just where the template has."""
        from exgen.documents.scan_marks import with_marks

        layout, first = read_layout(self._folder), exam.papers[0]
        assert layout and isinstance(self._printer, Printer)
        blank = self._printer.answer_sheet(first, asks_student=exam.is_lettered)
        # Its QR codes are of no paper, so that a scanned copy is nobody's.
        document, template = with_marks(blank, layout.exam, replace(first, id="0"))
        sheets = {paper.id: sheet for paper in exam.papers if (sheet := layout.printed(paper.id))}
        require_same_places(template, sheets, first.id)
        self._file(TEMPLATE).write_bytes(document)

    def _print_together(self, papers: Sequence[Paper]) -> None:
        assert isinstance(self._printer, Printer)
        for side in _SIDES:
            self._file(f"{side}s").write_bytes(self._printer.papers(side, papers))

    def _join(self, pages: Sequence[Sequence[Path]], names: Sequence[str]) -> None:
        join: Callable[[list[Path], Path], None]
        if self._suffix == "pdf":
            join = partial(join_for_duplex, names=names)
        else:
            from exgen.documents.word.package import join
        for side, paths in zip(_SIDES, zip(*pages, strict=True), strict=True):
            join(list(paths), self._file(f"{side}s"))

    def _print_fairness(self, exam: Exam) -> None:
        title = exam.front.words.plain("fairness.title")
        self._file("fairness").write_bytes(self._printer.document(title, fairness_report(exam)))

    def _print_hand_key(self, issued: Issue, kept: Container[str], home: Path, jobs: int) -> None:
        """A large class has a booklet for each pile, and those who join it later get another."""
        exam, whole = issued.exam, self._file("hand-key")
        if self._suffix != "pdf" or len(exam.papers) <= _PAPERS_IN_A_PILE:
            self._printer.write_hand_key(exam, whole)
            return
        earlier = issued.earlier.papers if issued.earlier else ()
        carries_on = (
            len(earlier) > _PAPERS_IN_A_PILE
            and all(paper.id in kept for paper in earlier)
            and is_untouched(home / whole.name, home)
        )
        wanted = replace(exam, papers=issued.added) if carries_on else exam
        heaps = list(piles(wanted, _PAPERS_IN_A_PILE))
        print_pile = partial(self._print_pile, heaps)
        # A helper takes two at once, so one or two are done sooner without.
        booklets = list(run_on_exam(print_pile, len(heaps), exam, jobs, "", None, self._folder, 3))
        join_for_duplex([home / whole.name] * carries_on + booklets, whole)
        for booklet in booklets:
            booklet.unlink()

    def _print_pile(self, heaps: Sequence[Exam], place: int) -> Path:
        self._printer.write_hand_key(heaps[place], booklet := self._file(f"hand-key-{place}"))
        return booklet
