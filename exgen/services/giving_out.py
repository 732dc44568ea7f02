"""The app's ways to give an exam out. The jobs take and return plain values."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Exam, Paper, Student
from exgen.core.files.staging import staged
from exgen.documents.blueprint import BLUEPRINT
from exgen.documents.fixed_boxes import TEMPLATE
from exgen.exchange.lms.notes import Notes, Target
from exgen.services.build import Format, build_into, read_order
from exgen.services.exam_folder import ANSWERS
from exgen.services.export import SUFFIXES, export_to
from exgen.services.office import Desk
from exgen.services.workers import Progress, usable_cores

QUIZZES = "quizzes"
FORMATS = ("pdf", "docx", "html")

_PILES = ("sheets", "keys", "hand-key", "fairness", TEMPLATE)


@dataclass(frozen=True, kw_only=True)
class PrintRun:
    file: Path
    folder: Path
    roster: Path | None = None
    students: tuple[Student, ...] = ()
    """Where the class is known only from the record."""
    variants: int | None = None
    format: Format = "pdf"
    avoid: tuple[Path, ...] = ()
    force: bool = False


@dataclass(frozen=True)
class Made:
    told: tuple[Diagnostic, ...]
    new: tuple[tuple[str, Student | None], ...]
    """The codes of papers that join those handed out before, or that were corrected."""


def make_papers(run: PrintRun, progress: Progress) -> Made:
    order = read_order(run.file, run.roster, avoid=run.avoid)
    order = replace(
        order,
        students=order.students or run.students,
        variants=run.variants,
        jobs=usable_cores(),
        progress=progress,
    )
    inputs = [path for path in (run.file, run.roster) if path]
    issued = build_into(run.folder, order, run.format, force=run.force, inputs=inputs)
    if not issued.earlier:
        pile = issued.exam.pile
        minutes = round(fmean(paper.minutes for paper in pile[:20]))
        return Made((Diagnostic("summary.built", count=len(pile), minutes=minutes),), ())
    new: tuple[Paper, ...] = (*issued.added, *issued.corrected)
    return Made((Diagnostic("giving.kept"),), tuple((paper.id, paper.student) for paper in new))


@dataclass(frozen=True)
class Quiz:
    to: Target
    files: tuple[Path, ...]
    notes: Notes


def make_quiz(
    folder: Path,
    to: Target,
    whole_papers: bool,
    template: Path | None,
    part_mb: float | None,
    progress: Progress,
) -> Quiz:
    progress("giving.exporting", 0, 0)
    home = folder / QUIZZES / to
    with staged(home) as scratch:
        out = scratch / f"{to}{SUFFIXES[to]}"
        notes = export_to(
            folder, out, to, whole_papers, template, part_mb, usable_cores(), progress
        )
        files = tuple(home / path.name for path in notes.files)
    return Quiz(to, files, notes)


def printed_files(desk: Desk) -> dict[str, list[Path]]:
    """By what they are, in each format in which they were printed."""
    found = {stem: [desk.folder / f"{stem}.{suffix}" for suffix in FORMATS] for stem in _PILES}
    found |= {"singles": [desk.folder / "sheets"], "answers": [desk.folder / ANSWERS]}
    found["blueprint"] = [desk.folder / BLUEPRINT]
    present = {name: list(filter(Path.exists, paths)) for name, paths in found.items()}
    return {name: paths for name, paths in present.items() if paths}


def office_set(desk: Desk) -> Iterator[tuple[Path, str]]:
    """What an exam office files, each under the name by which it knows it."""
    exam, words = desk.exam, desk.exam.front.words
    # Of named papers, one stands for all.
    for paper in exam.papers if exam.is_lettered else exam.papers[:1]:
        for side in ("sheets", "keys"):
            name = words.plain(f"giving.office.{side}", letter=paper.id)
            for suffix in FORMATS:
                yield desk.folder / side / f"{paper.id}.{suffix}", f"{name}.{suffix}"
    yield desk.folder / BLUEPRINT, words.plain("giving.office.blueprint")
    yield desk.results / "analysis.xlsx", words.plain("giving.office.analysis")


def variants_of(exam: Exam) -> int | None:
    """What keeps the papers that were issued."""
    return None if exam.is_named else len(exam.papers)
