"""From a built exam to a file that an LMS imports."""

import shutil
from collections.abc import Sequence
from contextlib import ExitStack, closing
from itertools import count, islice, takewhile
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.staging import remove_if_untouched, staged_file
from exgen.core.record import Archive
from exgen.core.text.language import user_language
from exgen.exchange.lms.canvas import canvas_writer
from exgen.exchange.lms.chaoxing import Template, chaoxing_writer, read_template, usual_template
from exgen.exchange.lms.instalments import MEGABYTE, Writer, in_instalments
from exgen.exchange.lms.moodle import Bank, Clozes
from exgen.exchange.lms.notes import Notes, Target, notes
from exgen.exchange.lms.qti21 import qti21_writer
from exgen.exchange.lms.variants import Pool, kept_apart, of_each_sort, pooled, pools
from exgen.exchange.tables.grid import TableFile
from exgen.marking.scheme import Scheme
from exgen.questions.bank.contents import load_bank
from exgen.services.decisions import read_decisions
from exgen.services.exam_folder import home_of, load
from exgen.services.workers import Progress, run_on_exam

SUFFIXES = {"moodle": ".xml", "canvas": ".zip", "qti21": ".zip", "chaoxing": ".xlsx"}
_UPLOAD_MB = {"moodle": 20, "canvas": 100, "qti21": 50, "chaoxing": 5}
"""Each site sets its own limit. These are meant to be within most."""


def export(
    folder: str | PathLike[str],
    out: str | PathLike[str],
    *,
    to: Target,
    whole_papers: bool = False,
    template: str | PathLike[str] | None = None,
    part_mb: float | None = None,
    jobs: int = 1,
) -> str:
    """Write the exam that was built in `folder` as a quiz for an LMS.

    `whole_papers` (Canvas) makes each paper a fixed quiz. `template` (学习通) is the sheet to fill.
    What is over `part_mb`, by default the LMS's usual limit, goes on in quiz-part2.xml and so on.
    Returns the steps to import the files and what they lose, as text for the teacher.
    """
    sheet = None if template is None else Path(template)
    told = export_to(Path(folder), Path(out), to, whole_papers, sheet, part_mb, jobs)
    return told.worded(user_language())


def export_to(
    folder: Path,
    path: Path,
    to: Target,
    whole_papers: bool,
    template: Path | None,
    part_mb: float | None,
    jobs: int,
    progress: Progress | None = None,
) -> Notes:
    inputs = [template] if template else []
    _check_options(to, whole_papers, has_template=bool(inputs))
    if path.suffix.lower() != SUFFIXES[to]:
        raise ExgenError(Diagnostic("export.suffix", path, suffix=SUFFIXES[to]))
    if part_mb is not None and not part_mb > 0:
        raise ExgenError(Diagnostic("export.no_size"))
    exam = load(folder)
    scheme = read_decisions(home_of(folder), exam)
    sheet = read_template(TableFile(template)) if template else usual_template()
    papers, most = [paper.id for paper in exam.papers], (part_mb or _UPLOAD_MB[to]) * MEGABYTE
    parts = (path.with_stem(f"{path.stem}-part{n}") for n in count(2))
    # The file that was named moves in first, so that its refusal holds back all the others.
    with ExitStack() as stack, staged_file(path, inputs=inputs) as first:
        if to == "moodle":
            bank = Bank(exam, stack.enter_context(TemporaryFile()))
            kept = _offered(exam, scheme, _written_into(bank, exam, scheme, jobs, progress))
            write = bank.writer(kept)
        else:
            kept = _offered(exam, scheme, pools(exam, scheme.adjusted), whole_papers)
            write = _writer(exam, kept, to, whole_papers, sheet)
        files = stack.enter_context(in_instalments(write, papers, most))
        others = list(islice(parts, len(files) - 1))
        scratches = [first, *(stack.enter_context(staged_file(p, inputs=inputs)) for p in others)]
        for file, scratch in zip(files, scratches, strict=True):
            with scratch.open("wb") as copy:
                shutil.copyfileobj(file, copy)
        told = notes(exam, kept, to, whole_papers, [path, *others])
    # An earlier export's further parts would be imported with these.
    for stale in takewhile(Path.exists, parts):
        remove_if_untouched(stale)
    return told


def _written_into(
    bank: Bank, exam: Exam, scheme: Scheme, jobs: int, progress: Progress | None
) -> Sequence[Pool]:
    """Each paper is read once, for its codes and its clozes."""
    Archive.of(exam).read_once_through()
    task, many = Clozes(exam, scheme.adjusted).on_paper, len(exam.papers)
    with closing(run_on_exam(task, many, exam, jobs, "giving.exporting", progress)) as papers:
        return pooled(exam, map(bank.add, papers), scheme.adjusted)


def _offered(
    exam: Exam, scheme: Scheme, found: Sequence[Pool], whole_papers: bool = False
) -> list[Pool]:
    kept = _in_force(found, scheme)
    if not whole_papers:
        kept = kept_apart(kept, [paper.id for paper in exam.papers], _rivals(exam, kept))
    return _without_cancelled(kept, scheme, whole_papers)


def _writer(
    exam: Exam, kept: list[Pool], to: Target, whole_papers: bool, sheet: Template
) -> Writer:
    if to == "canvas":
        return canvas_writer(exam, kept, whole_papers)
    return qti21_writer(exam, kept) if to == "qti21" else chaoxing_writer(exam, kept, sheet)


def _check_options(to: str, whole_papers: bool, *, has_template: bool) -> None:
    if to not in SUFFIXES:
        raise ExgenError(Diagnostic("export.unknown_lms", remedy=nearest(to, SUFFIXES), name=to))
    if whole_papers and to != "canvas":
        raise ExgenError(Diagnostic("export.only_for", option="--whole-papers", to="canvas"))
    if has_template and to != "chaoxing":
        raise ExgenError(Diagnostic("export.only_for", option="--template", to="chaoxing"))


def _rivals(exam: Exam, kept: list[Pool]) -> dict[str, frozenset[str]]:
    """Concepts that give each other away, by the record and by what the built-in bank knows."""
    concepts = (v.question for pool in kept for v in of_each_sort(pool) if v.outline.brief)
    rivals = {question.use: frozenset(question.not_with) for question in concepts}
    for name, concept in load_bank(exam.front.language).concepts.items() if rivals else ():
        rivals[name] = concept.rivals.union(rivals.get(name, ()))
    return rivals


def _in_force(found: Sequence[Pool], scheme: Scheme) -> list[Pool]:
    """Only a whole question can be left out: responses are read by their place within it."""
    kept = [pool for pool in found if str(pool[0].number) not in scheme.voided]
    if not kept:
        raise ExgenError(Diagnostic("export.all_voided", file=scheme.place))
    variants = [variant for pool in kept for variant in pool]
    cancelled = {box.id for v in variants for box in v.outline.boxes if box.id in scheme.voided}
    if cancelled:
        items = tuple(sorted(cancelled))
        raise ExgenError(Diagnostic("export.cancelled", file=scheme.place, items=items))
    return kept


def _without_cancelled(pools: list[Pool], scheme: Scheme, whole_papers: bool) -> list[Pool]:
    """Nobody draws a question under `full_credit`, unless nothing else can take its place."""
    kept = [tuple(v for v in pool if v.outline.use not in scheme.full_credit) for pool in pools]
    stuck = [pool for pool, left in zip(pools, kept, strict=True) if whole_papers or not left]
    if items := tuple(sorted(scheme.full_credit & {v.outline.use for p in stuck for v in p})):
        raise ExgenError(Diagnostic("export.cancelled", file=scheme.place, items=items))
    return kept
