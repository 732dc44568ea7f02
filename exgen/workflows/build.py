"""From an exam file to papers, keys and the record."""

import secrets
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from exgen.collector import collector_slowed
from exgen.errors import ExgenError
from exgen.files.roster import read_roster
from exgen.files.staging import Clearance, staged
from exgen.model.boxes import letters
from exgen.model.exam import Exam, Paper, Student
from exgen.model.record import RECORD, write_record
from exgen.questions.exams.assembly import assembler, paper_codes
from exgen.questions.exams.avoiding import Avoided, avoided
from exgen.questions.exams.exam_file import ExamFile, read_exam_file
from exgen.render.answer_workbook import write_answer_workbook
from exgen.render.blueprint import BLUEPRINT, write_blueprint
from exgen.render.fairness import fairness_report
from exgen.render.hand_key import hand_key
from exgen.render.printer import Printer, Side, Style
from exgen.text.catalogue import Catalogue
from exgen.workflows.exam_folder import Earlier, load
from exgen.workflows.workers import Progress, run_all

if TYPE_CHECKING:
    from exgen.render.word.printer import WordPrinter

_MakePrinter = Callable[[], "Printer | WordPrinter"]

MOST_PAPERS = 50_000
_SIDES: tuple[Side, ...] = ("sheet", "key")


def build(
    exam_file: str | PathLike[str],
    out: str | PathLike[str],
    *,
    variants: int | None = None,
    roster: str | PathLike[str] | None = None,
    seed: int | str | None = None,
    format: Literal["pdf", "html", "docx", "none"] = "pdf",
    avoid: str | PathLike[str] | Iterable[str | PathLike[str]] = (),
    jobs: int = 1,
    force: bool = False,
    progress: Progress | None = None,
) -> Exam:
    """Draw the papers of an exam file, and write them with their keys and record into `out`.

    No table or concept question is repeated from the exams built in the folders of `avoid`.
    """
    if format not in ("pdf", "html", "docx", "none"):
        raise ExgenError(f'"{format}" is not a format; use one of: pdf, html, docx, none')
    folder = Path(out)
    file, students = _read_inputs(Path(exam_file), roster)
    printer = None if format == "none" else _printer(file, format)
    earlier = Earlier.look_in(folder, force)
    if seed is None:
        seed = file.seed or (earlier.exam.seed if earlier.exam and not force else fresh_seed())

    olds = [load(old) for old in ([avoid] if isinstance(avoid, str | PathLike) else avoid)]
    exam = _draw(file, str(seed), variants, students, avoided(olds), jobs, progress)
    if not force and (difference := earlier.first_difference(exam)):
        raise ExgenError(
            f"{folder} holds a different exam ({difference}), whose papers may have been handed "
            "out; choose another folder or, if they have not, replace it with --force"
        )

    with staged(folder, clearance := Clearance()) as scratch:
        write_record(exam, scratch / RECORD)
        if printer:
            _print(exam, _PrintShop(printer, format, scratch), jobs, progress)
            if exam.front.is_archived:
                write_blueprint(exam, scratch / BLUEPRINT)
            if workbook := earlier.workbook_for(exam):
                write_answer_workbook(workbook[1], scratch / workbook[0])
        earlier.make_way_for(exam, clearance)
        if (scratch / BLUEPRINT).exists() or (earlier.exam and not earlier.is_continued_by(exam)):
            clearance.remove_unless_edited(folder / BLUEPRINT)
        for document in scratch.rglob("*.docx"):
            clearance.remove_unless_edited(folder / document.relative_to(scratch))
    return exam


def fresh_seed() -> str:
    """Too long to be found by trying seeds against a paper."""
    return str(10**19 + secrets.randbelow(9 * 10**19))


def _read_inputs(
    exam_file: Path, roster: str | PathLike[str] | None
) -> tuple[ExamFile, tuple[Student, ...]]:
    students: tuple[Student, ...] = ()
    roster_problems: tuple[str, ...] = ()
    try:
        if roster is not None:
            students = tuple(Student(**vars(entry)) for entry in read_roster(Path(roster)))
    except ExgenError as error:
        roster_problems = error.problems
    try:
        file = read_exam_file(exam_file)
    except ExgenError as error:
        raise ExgenError(*error.problems, *roster_problems) from None
    if roster_problems:
        raise ExgenError(*roster_problems)
    return file, students


@collector_slowed()
def _draw(
    file: ExamFile,
    seed: str,
    variants: int | None,
    students: tuple[Student, ...],
    old: Avoided,
    jobs: int,
    progress: Progress | None,
) -> Exam:
    count = (len(students) or 1) if variants is None else variants
    if not 1 <= count <= MOST_PAPERS:
        raise ExgenError(f"{count} papers were asked for; ask for 1 to {MOST_PAPERS}")
    masters = bool(students and variants)
    if masters or (file.front.layout == "formal" and not students):
        first = ord(file.front.version) - ord("A")
        codes = list(map(letters, range(first, first + count)))
    else:
        codes = paper_codes(seed + old.salt, count)
    owners = students if students and not masters else (None,) * count

    source = assembler(file, seed + old.salt, old)
    drafts = run_all(source.draft, range(count), jobs, "Drawing tables", progress)
    papers = (
        Paper(id=code, student=owner, questions=questions)
        for code, owner, questions in zip(
            codes, owners, source.without_repeats(drafts, old), strict=True
        )
    )
    return Exam(seed=seed, front=file.front, roster=students, papers=tuple(papers))


def _printer(file: ExamFile, output: Literal["pdf", "html", "docx"]) -> _MakePrinter:
    if output != "docx":
        return partial(Printer, Style(output, file.front, file.templates, file.fonts))
    from exgen.render.word.printer import WordPrinter
    from exgen.render.word.template import read_template

    template = read_template(file.word_template) if file.word_template else None
    return partial(WordPrinter, file.front, file.fonts, template, file.questions_only)


class _PrintShop:
    """Prints papers into a folder. Each worker process sets up a printer of its own."""

    def __init__(self, make_printer: _MakePrinter, suffix: str, folder: Path) -> None:
        self._make_printer, self._suffix, self._folder = make_printer, suffix, folder

    @cached_property
    def printer(self) -> "Printer | WordPrinter":
        return self._make_printer()

    def file(self, stem: str) -> Path:
        return self._folder / f"{stem}.{self._suffix}"

    def path(self, side: Side, paper: Paper) -> Path:
        return self.file(f"{side}s/{paper.id}")

    def __call__(self, paper: Paper) -> None:
        for side in _SIDES:
            self.path(side, paper).parent.mkdir(exist_ok=True)
            self.path(side, paper).write_bytes(self.printer.paper(side, paper))


def _print(exam: Exam, shop: _PrintShop, jobs: int, progress: Progress | None) -> None:
    for _ in run_all(shop, exam.papers, jobs, "Printing", progress):
        pass
    for side in _SIDES:
        files = [shop.path(side, paper) for paper in exam.papers]
        shop.printer.all_papers(side, exam.papers, files, shop.file(f"{side}s"))
    title = Catalogue(exam.front.language).plain("fairness.title")
    report = shop.printer.document(title, fairness_report(exam))
    shop.file("fairness").write_bytes(report)
    shop.file("hand-key").write_bytes(shop.printer.hand_key(hand_key(exam)))
