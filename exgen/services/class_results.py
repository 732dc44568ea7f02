"""A class's figures as they stand, and whether the results folder still says the same."""

from dataclasses import dataclass, replace
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import heard_warnings, warn
from exgen.core.exam import Exam
from exgen.core.files.staging import free_name
from exgen.core.record import RECORD
from exgen.core.results import RESULTS, Results, StudentResult, Which
from exgen.core.text.spans import Text
from exgen.documents.reports import statistics
from exgen.documents.reports.class_view import Gathered
from exgen.documents.reports.wording import box_order
from exgen.documents.reports.writing import FEEDBACK
from exgen.exchange.scans.store import SCANS
from exgen.services.exam_folder import load
from exgen.services.glance import Glance, Standing
from exgen.services.grade import Feedback, grade
from exgen.services.inbox import Inbox
from exgen.services.workers import Progress

_MOST_SHOWN = 8
_PAPERS_FOR_LABELS = 20


@dataclass(frozen=True)
class Figures:
    summary: statistics.Summary | None
    distribution: list[int]
    hardest: list[tuple[str, statistics.Item]]
    slips: list[tuple[str, int]]


def figures_of(standing: Standing) -> Figures:
    marked = [student for student in standing.students if student.questions]
    items = statistics.box_items(marked).items()
    missed = [(box, item) for box, item in items if item.facility != 1]
    missed.sort(key=lambda pair: (pair[1].facility or 0, box_order(pair[0])))
    return Figures(
        statistics.summary(marked),
        statistics.distribution(marked),
        missed[:_MOST_SHOWN],
        statistics.slip_counts(marked)[:_MOST_SHOWN],
    )


def box_labels(exam: Exam) -> dict[str, Text]:
    """What each box asks. A few papers show whether that varies."""
    return Gathered(replace(exam, papers=exam.papers[:_PAPERS_FOR_LABELS])).labels()


def up_to_date(glance: Glance, out: Path) -> Results | None:
    """The folder's results, if writing them again would change no mark, reason or page."""
    standing, written = glance.standing(), glance.inbox.written()
    if not written or len(written.set_aside) != len(standing.set_aside):
        return None
    printed = (glance.folder / RECORD, glance.folder / SCANS)
    if any(path.exists() and _date(path) > _date(out / RESULTS) for path in printed):
        return None
    is_same = list(map(_marks, written.students)) == list(map(_marks, standing.students))
    return written if is_same else None


def untouched_since(glance: Glance, out: Path) -> Results | None:
    """The folder's results, if no file has changed since. That takes no marking to find out."""
    written = glance.inbox.written()
    if not written or any(student.still_open for student in written.students):
        return None
    latest = max(_date(path) for path in glance.inbox.paths() if path.exists())
    return written if latest < _date(out / RESULTS) else None


def _date(path: Path) -> int:
    return path.stat().st_mtime_ns


def _marks(student: StudentResult) -> StudentResult:
    return replace(student, origins=())


def has_pdfs(out: Path) -> bool:
    return any(out.glob(f"{FEEDBACK}/*.pdf"))


def count_attempt(
    folder: Path, out: Path, attempt: Which, progress: Progress
) -> tuple[Diagnostic, ...]:
    """The results folder remembers which counts, so it is written."""
    feedback: Feedback = "pdf" if has_pdfs(out) else "html"
    moved = write_results(folder, out, feedback, None, 1, progress, attempt)
    return Diagnostic(
        "collect.attempt.done", which=Diagnostic(f"collect.attempt.{attempt}")
    ), *moved


def write_results(
    folder: Path,
    out: Path,
    feedback: Feedback,
    worksheet: Path | None,
    jobs: int,
    progress: Progress,
    attempt: Which | None = None,
) -> tuple[Diagnostic, ...]:
    """As `grade`. The results of papers that have since been replaced are put aside."""
    if (out / RESULTS).exists() and not Inbox(folder, load(folder), out).written():
        shelf = out.rename(free_name(out.parent, f"earlier-{out.name}"))
        warn(Diagnostic("results.shelved", shelf=shelf))
    with heard_warnings() as heard:
        results = grade(
            folder, out=out, attempt=attempt, feedback=feedback, worksheet=worksheet, jobs=jobs,
            progress=progress,
        )  # fmt: skip
    # The others are about the answers, and stand on the pages already.
    for notice in heard:
        if notice.code.startswith(("returned.", "staging.")):
            warn(notice)
    return (Diagnostic("results.moved", count=len(results.moved)),) if results.moved else ()
