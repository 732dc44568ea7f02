"""An exam's sheets, keys and reports, printed into a folder."""

import shutil
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper
from exgen.core.files.staging import as_written
from exgen.core.record import Archive
from exgen.core.text.catalogue import Catalogue
from exgen.documents.fairness import Tally, Version, fairness_report, versions_on
from exgen.documents.fixed_boxes import TEMPLATE, require_same_places
from exgen.documents.hand_key import piles
from exgen.documents.pdf_pages import Pile, join_for_duplex
from exgen.documents.printer import Printer, Side, Style, bookmark
from exgen.documents.sheet_layout import LAYOUT, Printed, SheetLayout, read_layout
from exgen.documents.templating import warn_of_other_layout, warn_of_unused
from exgen.services.exam_folder import is_outdated
from exgen.services.ledger import Issue
from exgen.services.workers import Progress, meanwhile, run_on_exam

if TYPE_CHECKING:
    from exgen.documents.word.printer import WordPrinter
    from exgen.questions.exams.exam_file import ExamFile

Output = Literal["pdf", "html", "docx"]
MakePrinter = Callable[[], "Printer | WordPrinter"]

_SIDES: tuple[Side, ...] = ("sheet", "key")
_PAPERS_WORTH_A_HELPER = 16
_PAPERS_IN_A_PILE = 150
"""Typst holds a whole document in memory, and a final's hand key takes about 1 MB a paper."""
_PAPERS_SET_AGAIN = 30
"""A hand key of so few is set again when someone joins, to have them in the roster's order."""


def printer_for(file: "ExamFile", output: Output) -> MakePrinter:
    if file.front.fixed_boxes and output != "pdf":
        raise ExgenError(Diagnostic("fixed_boxes.format", format=output))
    if output != "docx":
        if file.templates:
            warn_of_unused(file.templates)
            warn_of_other_layout(file.templates, output, is_formal=file.front.layout == "formal")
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


def _piles_begun(home: Path, wanted: Container[str]) -> dict[Side, Pile]:
    """The earlier PDFs, if all that they hold is still wanted, by its bookmark."""
    files = {side: f"{side}s.pdf" for side in _SIDES}
    if not wanted or len(as_written(files.values(), home)) < len(files):
        return {}
    begun = {side: Pile(home / name) for side, name in files.items()}
    held = begun["sheet"].pages.keys()
    return begun if held == begun["key"].pages.keys() and all(n in wanted for n in held) else {}


class PrintShop:
    """Each worker process gets a copy, and sets up a printer of its own."""

    def __init__(self, make_printer: MakePrinter, suffix: str, folder: Path) -> None:
        self._make_printer, self._suffix, self._folder = make_printer, suffix, folder

    def __reduce__(self) -> tuple[Any, ...]:
        return PrintShop, (self._make_printer, self._suffix, self._folder)

    def print_all(
        self, issued: Issue, home: Path, tally: Tally | None, jobs: int, progress: Progress | None
    ) -> Tally:
        """What `home` lacks, and the piles. With a core to spare, they are joined meanwhile.

        The `tally` is of the earlier papers, and the one that is returned is of all.
        """
        exam, is_html = issued.exam, self._suffix == "html"
        Archive.of(exam).read_once_through()
        layout = _layout_so_far(issued, home) if self._suffix == "pdf" else None
        kept = self._kept(issued, home)
        if layout:
            kept &= layout.sheets.keys()
        tally = tally if tally and kept else Tally()
        to_pile = {bookmark(paper): paper.id for paper in exam.pile if paper.id in kept}
        begun = _piles_begun(home, to_pile) if layout else {}
        for name in begun["sheet"].pages if begun else ():
            del to_pile[name]
        # A page that a person has written on stays theirs, and the pile gets a clean one.
        spare = set() if is_html else self._written_on(to_pile.values(), home)
        wanted = {n: p for n, p in enumerate(exam.papers) if p.id not in kept or p.id in spare}
        papers, tag = list(wanted.values()), layout.exam if layout else None
        print_paper = partial(self._print_paper, papers, tag=tag, is_master=exam.is_lettered)
        printings = run_on_exam(
            print_paper, len(papers), exam, jobs, "stage.printing", progress, self._folder,
            _PAPERS_WORTH_A_HELPER,
        )  # fmt: skip
        with closing(printings):
            for place, (printed, versions) in zip(wanted, printings, strict=True):
                if place == tally.papers:
                    tally.add(versions)
                if layout and printed:
                    layout = self._with_printing(layout, printed, printed.paper in spare, home)
        if layout:
            (self._folder / LAYOUT).write_bytes(layout.as_json())
        if layout and exam.front.fixed_boxes:
            self._print_template(exam, layout)
        if is_html:
            gather = partial(self._print_together, exam.pile)
        else:
            names = {paper.id: bookmark(paper) for paper in exam.pile}
            gather = partial(self._join, names, kept - spare, home, begun)
        # PDFs are joined so quickly that few are not worth a process.
        worth = _PAPERS_IN_A_PILE if self._suffix == "pdf" else _PAPERS_WORTH_A_HELPER
        with meanwhile(gather, apart=jobs > 1 and len(papers if begun else exam.papers) >= worth):
            self._print_fairness(tally.complete(exam.papers), exam.front.words)
            self._print_hand_key(issued, kept, home, jobs)
        for code, side in product(spare, _SIDES):
            (self._folder / self._name(side, code)).unlink()
        return tally

    def _kept(self, issued: Issue, home: Path) -> set[str]:
        """The papers whose files stay. Building for the same class again prints everything."""
        earlier = issued.earlier
        if not earlier or not issued.class_has_changed or earlier.front != issued.exam.front:
            return set()
        if is_outdated(home, self._suffix):
            return set()
        codes = {paper.id for paper in earlier.papers} - {paper.id for paper in issued.corrected}
        for side in _SIDES:
            codes &= {path.stem for path in home.glob(self._name(side, "*"))}
        return codes

    def _written_on(self, codes: Iterable[str], home: Path) -> set[str]:
        files = {self._name(side, code): code for code, side in product(codes, _SIDES)}
        return {files[name] for name in files.keys() - as_written(files, home)}

    def _name(self, side: Side, code: str) -> str:
        return f"{side}s/{code}.{self._suffix}"

    @cached_property
    def _printer(self) -> "Printer | WordPrinter":
        return self._make_printer()

    def _file(self, stem: str) -> Path:
        return self._folder / f"{stem}.{self._suffix}"

    def _print_paper(
        self, papers: Sequence[Paper], place: int, tag: str | None, is_master: bool
    ) -> tuple[Printed | None, list[Version]]:
        """With the exam's `tag`, the sheet is made ready for the scanner."""
        paper, printed = papers[place], None
        for side in _SIDES:
            path = self._folder / self._name(side, paper.id)
            if tag and side == "sheet" and isinstance(printer := self._printer, Printer):
                from exgen.documents.scan_marks import with_marks

                sheet = printer.master(paper) if is_master else printer.paper(side, paper)
                document, printed = with_marks(sheet, tag, paper)
            else:
                document = self._printer.paper(side, paper)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(document)
        return printed, versions_on(paper)

    def _with_printing(
        self, layout: SheetLayout, new: Printed, is_spare: bool, home: Path
    ) -> SheetLayout:
        """A sheet whose boxes have moved is kept: its copies may have been handed out."""
        old, name = layout.printed(new.paper), self._name("sheet", new.paper)
        # A spare is only in the pile, and the sheet that stays is the old one.
        other, folder = (new, self._folder) if is_spare else (old, home)
        if other and old != new and other not in layout.earlier:
            layout = replace(layout, earlier=(*layout.earlier, other))
            if (folder / name).exists():
                (self._folder / other.earlier_file).parent.mkdir(exist_ok=True)
                shutil.copyfile(folder / name, self._folder / other.earlier_file)
        if not is_spare:
            layout.put(new)
        return layout

    def _print_template(self, exam: Exam, layout: SheetLayout) -> None:
        """For Gradescope, if layout.json has every paper's boxes just where the template has."""
        from exgen.documents.scan_marks import with_marks

        first = exam.papers[0]
        assert isinstance(self._printer, Printer)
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

    def _join(
        self, names: Mapping[str, str], kept: Container[str], home: Path, begun: Mapping[Side, Pile]
    ) -> None:
        """`names` has each paper's bookmark, by its code."""
        for side in _SIDES:
            paths = [(home if c in kept else self._folder) / self._name(side, c) for c in names]
            if self._suffix == "pdf":
                join_for_duplex(paths, self._file(f"{side}s"), names.values(), begun.get(side))
            else:
                from exgen.documents.word.package import join

                join(paths, self._file(f"{side}s"))

    def _print_fairness(self, tally: Tally, words: Catalogue) -> None:
        report = self._printer.document(
            words.plain("fairness.title"), fairness_report(tally, words)
        )
        self._file("fairness").write_bytes(report)

    def _print_hand_key(self, issued: Issue, kept: Container[str], home: Path, jobs: int) -> None:
        """A large class has a booklet for each pile, and those who join it later get another."""
        exam, whole = issued.exam, self._file("hand-key")
        earlier = issued.earlier.papers if issued.earlier else ()
        carries_on = (
            len(earlier) > _PAPERS_SET_AGAIN
            and all(paper.id in kept for paper in earlier)
            and bool(as_written([whole.name], home))
        )
        if self._suffix != "pdf" or (len(exam.papers) <= _PAPERS_IN_A_PILE and not carries_on):
            self._printer.write_hand_key(exam, whole)
            return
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
