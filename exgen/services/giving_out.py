"""The app's ways to give an exam out. The jobs take and return plain values."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Student
from exgen.core.files.staging import staged
from exgen.core.record import RECORD
from exgen.documents.blueprint import BLUEPRINT
from exgen.documents.fixed_boxes import TEMPLATE
from exgen.documents.reports.analysis import ANALYSIS
from exgen.exchange.lms.notes import Notes, Target
from exgen.marking.scheme import MARKING
from exgen.services.build import Format, build_into, read_order
from exgen.services.drafts import Draft
from exgen.services.enrolment import roster_of
from exgen.services.exam_folder import (
    ANSWERS,
    FORMATS,
    OF_ALL_PAPERS,
    has_typed_answers,
    was_served,
)
from exgen.services.export import SUFFIXES, export_to
from exgen.services.office import Desk
from exgen.services.workers import Progress, usable_cores

Sort = Literal["named", "masters", "unnamed", "office"]

QUIZZES = "quizzes"

_PILES = (*OF_ALL_PAPERS, TEMPLATE)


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


def print_run(desk: Desk, sort: Sort | None, count: int | None, format: Format) -> PrintRun:
    """Without a `sort`, the papers stay of the sort that they are, and a `count` is of them all."""
    if not desk.file:
        raise ExgenError(Diagnostic("shelf.no_file"))
    variants = count if sort in ("masters", "unnamed") else None
    if sort == "office":
        variants = 2
        Draft(desk.file).set(layout="formal")
    elif not sort and (issued := variants_of(desk.exam)):
        variants = count or issued
    has_class = sort != "unnamed" and (sort or desk.exam.roster or desk.exam.is_lettered)
    return PrintRun(
        file=desk.file,
        folder=desk.folder,
        roster=roster_of(desk) if has_class else None,
        students=desk.exam.enrolled if has_class and desk.is_issued else (),
        variants=variants,
        format=format,
    )


def is_edited(desk: Desk) -> bool:
    """Whether the exam file has changed since the papers were issued."""
    with suppress(FileNotFoundError):
        issued = (desk.folder / RECORD).stat().st_mtime_ns
        return bool(desk.file and desk.file.stat().st_mtime_ns > issued)
    return False


def has_answers(desk: Desk) -> bool:
    """Or links or marks, which other papers would leave behind. The class is not marked for it."""
    folder = desk.folder
    if was_served(folder) or (folder / MARKING).exists() or has_typed_answers(folder, desk.exam):
        return True
    try:
        return bool(desk.glance.inbox.written())
    except ExgenError:
        return True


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
    return Made((Diagnostic("giving.kept"),), tuple((p.id, p.student) for p in issued.to_print))


@dataclass(frozen=True)
class Quiz:
    to: Target
    whole_papers: bool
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
    return Quiz(to, whole_papers, files, notes)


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
    yield desk.results / ANALYSIS, words.plain("giving.office.analysis")


def variants_of(exam: Exam) -> int | None:
    """What keeps the papers that were issued."""
    return None if exam.is_named else len(exam.papers)
