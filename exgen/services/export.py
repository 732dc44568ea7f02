"""From a built exam to a file that an LMS imports."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.staging import staged_file
from exgen.core.text.language import user_language
from exgen.documents.spreadsheets import workbook_bytes
from exgen.exchange.lms.canvas import write_canvas
from exgen.exchange.lms.chaoxing import Template, chaoxing_sheets, read_template, usual_template
from exgen.exchange.lms.moodle import write_moodle
from exgen.exchange.lms.notes import Notes, Target, notes
from exgen.exchange.lms.qti21 import write_qti21
from exgen.exchange.lms.variants import Pool, kept_apart, pools
from exgen.exchange.tables.grid import TableFile
from exgen.marking.scheme import Scheme
from exgen.questions.bank.contents import load_bank
from exgen.services.decisions import read_decisions
from exgen.services.exam_folder import load

SUFFIXES = {"moodle": ".xml", "canvas": ".zip", "qti21": ".zip", "chaoxing": ".xlsx"}


def export(
    folder: str | PathLike[str],
    out: str | PathLike[str],
    *,
    to: Target,
    whole_papers: bool = False,
    template: str | PathLike[str] | None = None,
) -> str:
    """Write the exam that was built in `folder` as a quiz for an LMS.

    `whole_papers` (Canvas) makes each paper a fixed quiz. `template` (学习通) is the sheet to fill.
    Returns the steps to import the file and what it loses, as text for the teacher.
    """
    sheet = None if template is None else Path(template)
    return export_to(Path(folder), Path(out), to, whole_papers, sheet).worded(user_language())


def export_to(
    folder: Path, path: Path, to: Target, whole_papers: bool, template: Path | None
) -> Notes:
    inputs = [template] if template else []
    _check_options(to, whole_papers, has_template=bool(inputs))
    if path.suffix.lower() != SUFFIXES[to]:
        raise ExgenError(Diagnostic("export.suffix", path, suffix=SUFFIXES[to]))
    exam = load(folder)
    home = folder.parent if folder.is_file() else folder
    scheme = read_decisions(home, exam)
    sheet = read_template(TableFile(inputs[0])) if inputs else None
    with staged_file(path, inputs=inputs) as scratch, scratch.open("wb") as file:
        return write_quiz(exam, scheme, file, to=to, whole_papers=whole_papers, template=sheet)


def write_quiz(
    exam: Exam,
    scheme: Scheme,
    file: BinaryIO,
    *,
    to: Target,
    whole_papers: bool = False,
    template: Template | None = None,
) -> Notes:
    _check_options(to, whole_papers, has_template=template is not None)
    kept = _in_force(exam, scheme)
    if not whole_papers:
        kept = kept_apart(kept, [paper.id for paper in exam.papers], _rivals(exam, kept))
    kept = _without_cancelled(kept, scheme, whole_papers)
    if to == "moodle":
        write_moodle(exam, kept, file)
    elif to == "canvas":
        file.write(write_canvas(exam, kept, whole_papers))
    elif to == "qti21":
        file.write(write_qti21(exam, kept))
    else:
        file.write(workbook_bytes(chaoxing_sheets(exam, kept, template or usual_template())))
    return notes(exam, kept, to, whole_papers)


def _check_options(to: str, whole_papers: bool, *, has_template: bool) -> None:
    if to not in SUFFIXES:
        raise ExgenError(Diagnostic("export.unknown_lms", remedy=nearest(to, SUFFIXES), name=to))
    if whole_papers and to != "canvas":
        raise ExgenError(Diagnostic("export.only_for", option="--whole-papers", to="canvas"))
    if has_template and to != "chaoxing":
        raise ExgenError(Diagnostic("export.only_for", option="--template", to="chaoxing"))


def _rivals(exam: Exam, kept: list[Pool]) -> dict[str, frozenset[str]]:
    """Concepts that give each other away, by the record and by what the built-in bank knows."""
    questions = (variant.question for pool in kept for variant in pool)
    rivals = {
        question.use: frozenset(question.not_with) for question in questions if question.brief
    }
    for name, concept in load_bank(exam.front.language).concepts.items() if rivals else ():
        rivals[name] = concept.rivals.union(rivals.get(name, ()))
    return rivals


def _in_force(exam: Exam, scheme: Scheme) -> list[Pool]:
    """Only a whole question can be left out: responses are read by their place within it."""
    kept = [p for p in pools(exam, scheme.adjusted) if str(p[0].number) not in scheme.voided]
    if not kept:
        raise ExgenError(Diagnostic("export.all_voided", file=scheme.place))
    variants = [variant for pool in kept for variant in pool]
    cancelled = {box.id for v in variants for box in v.boxes if box.id in scheme.voided}
    if cancelled:
        items = tuple(sorted(cancelled))
        raise ExgenError(Diagnostic("export.cancelled", file=scheme.place, items=items))
    return kept


def _without_cancelled(pools: list[Pool], scheme: Scheme, whole_papers: bool) -> list[Pool]:
    """Nobody draws a question under `full_credit`, unless nothing else can take its place."""
    kept = [tuple(v for v in pool if v.question.use not in scheme.full_credit) for pool in pools]
    stuck = [pool for pool, left in zip(pools, kept, strict=True) if whole_papers or not left]
    if items := tuple(sorted(scheme.full_credit & {v.question.use for p in stuck for v in p})):
        raise ExgenError(Diagnostic("export.cancelled", file=scheme.place, items=items))
    return kept
