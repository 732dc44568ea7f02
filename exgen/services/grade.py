"""From answers to marks, feedback and reports."""

import hashlib
import json
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Literal, get_args

from exgen.core.boxes import NumberBox
from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError, warn
from exgen.core.exam import Exam
from exgen.core.files.staging import Outgoing, one_writer, staged
from exgen.core.people import are_mostly_others
from exgen.core.record import Archive, read_results, write_results
from exgen.core.results import RESULTS, Decided, Results, StudentResult, Which
from exgen.core.text.language import user_language
from exgen.documents.reports.class_view import Noted
from exgen.documents.reports.wording import misfit
from exgen.documents.reports.writing import FEEDBACK, Pages, Reports
from exgen.exchange.answers import Answers
from exgen.exchange.lms.feedback_files import FOR_MOODLE, read_worksheet
from exgen.exchange.lms.responses.attempts import lms_scripts
from exgen.exchange.scans.store import ScanStore
from exgen.exchange.tables.grid import TableFile, a_few
from exgen.marking.lookalikes import Misfits, find_lookalikes
from exgen.marking.papers import mark_script, moved_marks
from exgen.marking.scheme import Scheme
from exgen.marking.scripts import Script, Scripts, collect_scripts
from exgen.marking.tries import with_counted_tries
from exgen.services.decisions import digest_of_decisions, read_decisions
from exgen.services.exam_folder import (
    answer_workbooks,
    collected_files,
    home_of,
    load,
    results_of,
    was_served,
)
from exgen.services.scan import open_pile, unused_readings
from exgen.services.sources import Sources, open_sources, read_source, seen_from
from exgen.services.store.folder import read_hand_in
from exgen.services.store.submissions import submissions_of
from exgen.services.workers import Progress, run_on_exam

Feedback = Literal["html", "pdf"]


@dataclass(frozen=True)
class Grading:
    exam: Exam
    """With the papers that an LMS put together."""
    results: Results
    set_aside: Sequence[Diagnostic]
    notices: Sequence[Diagnostic]


class Marker:
    """For one exam under one set of rules."""

    def __init__(self, exam: Exam, rules: Scheme) -> None:
        self.exam, self._rules, self._misfits = exam, rules, Misfits(exam, rules)
        self._from_lms: tuple[object, Scripts] = None, Scripts()

    def gather(self, scheme: Scheme, sources: Sequence[Answers], attempt: Which | None) -> Scripts:
        """Each student's script, from all the sources and the teacher's decisions."""
        tries = [one for source in sources for one in source.tries]
        if self._from_lms[0] != (tries, attempt):
            self._from_lms = (tries, attempt), lms_scripts(tries, self.exam, self._rules, attempt)
        lms = self._from_lms[1]
        sent = (row for source in sources for row in source.submissions)
        rows = [with_counted_tries(row, self.exam, scheme) for row in sent]
        # Joining writes into them.
        copies = (replace(s, marks=dict(s.marks), joint=dict(s.joint)) for s in lms.scripts)
        joined = collect_scripts(self.exam, rows, scheme, copies)
        parts: list[Answers | Scripts] = [*sources, lms, joined]
        return Scripts(
            joined.scripts,
            [fault for part in parts for fault in part.set_aside],
            [*scheme.notices, *(notice for part in parts for notice in part.notices)],
        )

    def mark(self, script: Script) -> StudentResult:
        student = mark_script(script, self.exam, self._rules)
        return replace(student, fits=self._misfits.better_paper(script, student))


def mark(
    exam: Exam,
    scheme: Scheme,
    sources: Sequence[Answers],
    attempt: Which | None = None,
    earlier: Results | None = None,
    progress: Progress | None = None,
    reports: Reports | None = None,
    jobs: int = 1,
) -> Grading:
    """Each paper is read once, for its marks and its `reports`. `earlier` are compared with."""
    marker = Marker(exam, scheme)
    gathered = marker.gather(scheme, sources, attempt)
    scripts = gathered.scripts
    put_together = (s.paper for s in scripts if s.paper and (s.attempts or s.tries))
    exam = replace(exam, drawn=tuple(put_together))

    task = partial(_marked, marker, scripts, reports.pages if reports else None)
    # What an LMS asked is judged already.
    jobs = 1 if any(script.attempts for script in scripts) else jobs
    scratch, marked = reports.folder if reports else None, []
    each = run_on_exam(task, len(scripts), exam, jobs, "stage.marking", progress, scratch)
    with closing(each):
        for student, noted in each:
            marked.append(student)
            if reports and noted:
                reports.add(student, noted)
    students = tuple(marked)
    results = Results(
        title=exam.front.title,
        language=exam.front.language,
        exam=_fingerprint(exam),
        attempt=attempt,
        students=students,
        set_aside=tuple(fault.worded(exam.front.language) for fault in gathered.set_aside),
        moved=tuple(moved_marks(earlier.students, students)) if earlier else (),
        earlier_marks=earlier.marks_other_than(students) if earlier else {},
        lookalikes=tuple(find_lookalikes(exam, students)),
    )
    return Grading(exam, results, gathered.set_aside, [*gathered.notices, *_not_final(students)])


def _marked(
    marker: Marker, scripts: Sequence[Script], pages: Pages | None, place: int
) -> tuple[StudentResult, Noted | None]:
    student = marker.mark(script := scripts[place])
    return student, pages.write(place, student, script.paper) if pages else None


def _not_final(students: Sequence[StudentResult]) -> Iterator[Diagnostic]:
    if still_open := sum(student.still_open for student in students):
        yield Diagnostic("grade.still_open", count=still_open)
    yield from (misfit(student) for student in students if student.fits)
    lacking: dict[tuple[int, ...], list[str]] = {}
    for student in students:
        if student.unmarked_questions:
            lacking.setdefault(student.unmarked_questions, []).append(student.who)
    for numbers, who in lacking.items():
        yield Diagnostic(
            "grade.unmarked_questions", who=tuple(who), numbers=numbers, count=len(who)
        )


def _fingerprint(exam: Exam) -> str:
    """Of the first paper, which stays as it is whoever joins or leaves."""
    paper = exam.papers[0]
    asked = [
        (
            question.use,
            question.table and question.table.rows,
            [(box.id, float(box.points)) for box in question.boxes],
            [f"{box.answer:.6f}" for box in question.boxes if isinstance(box, NumberBox)],
        )
        for question in paper.questions
    ]
    return hashlib.sha256(json.dumps([paper.id, asked]).encode()).hexdigest()[:16]


# Folders


def grade(
    folder: str | PathLike[str],
    *answers: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    attempt: Which | None = None,
    drop: Iterable[str | PathLike[str]] | str | PathLike[str] = (),
    encoding: str | None = None,
    feedback: Feedback | None = None,
    worksheet: str | PathLike[str] | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Results:
    """Mark answer tables, or folders of text files, against the exam that was built in `folder`.

    With no `answers`, the folder's own answers.xlsx is marked. With no `out`, nothing is written.
    What was scanned, handed in online or collected in the app is always marked too. So is all that
    `out` was given before, but for the sources in `drop`.
    A table may be Moodle's responses or Canvas's student analysis. Of a student's several attempts
    there, `attempt` counts: "first", "last" or, by default, "best".
    Each student gets a PDF too if `feedback` is "pdf", as it is by default where there are scans,
    or a Moodle assignment's grading `worksheet` to zip the PDFs for.
    """
    if attempt not in (None, *get_args(Which)):
        remedy = nearest(str(attempt), get_args(Which))
        raise ExgenError(Diagnostic("grade.no_such_attempt", name=str(attempt), remedy=remedy))
    if feedback not in (None, *get_args(Feedback)):
        remedy = nearest(str(feedback), get_args(Feedback))
        raise ExgenError(Diagnostic("returned.no_such_format", name=str(feedback), remedy=remedy))
    if worksheet and feedback == "html":
        raise ExgenError(Diagnostic("returned.worksheet_without_pdf"))
    participants = read_worksheet(TableFile(Path(worksheet), encoding)) if worksheet else None
    begun, exam = time.time_ns(), load(folder)
    Archive.of(exam).read_once_through()
    home = home_of(Path(folder))
    named, target = list(map(Path, answers)), None if out is None else Path(out)
    unwanted = list(map(Path, [drop] if isinstance(drop, str | PathLike) else drop))
    decisions = digest_of_decisions(home)
    scheme = read_decisions(home, exam, target)
    with ExitStack() as stack:
        if target:
            stack.enter_context(one_writer(target))
        earlier = _earlier_results(target, exam) if target else None
        known = earlier.sources if earlier else ()
        sources = open_sources(
            exam, named, answer_workbooks(home), encoding, target, known, unwanted
        )
        pile = open_pile(home, exam, scheme)
        counted = {source.path for source in sources.counted}
        dropped_in = (path for path in collected_files(home) if path.resolve() not in counted)
        collected = [read_source(path, exam).answers for path in dropped_in]
        everything = [*sources.answers, *collected, _handed_in(home, exam), pile.answers]
        attempt = attempt or (earlier.attempt if earlier else None)
        scratch = stack.enter_context(_replacing(target, sources)) if target else None
        reports = Reports(exam, scratch, scheme.templates) if scratch else None
        grading = mark(exam, scheme, everything, attempt, earlier, progress, reports, jobs)
        students = grading.results.students
        if earlier and known is None and target:
            _refuse_to_lose_marks(earlier, students, target)
        is_empty = all(student.state == "unmarked" for student in students)
        if is_empty and not (named or earlier or grading.set_aside):
            raise ExgenError(Diagnostic("grade.no_answers", home))
        for notice in (*sources.notices, *grading.notices, *unused_readings(pile, scheme)):
            warn(notice)
        results = grading.results
        if target and scratch and reports:
            decided = Decided(seen_from(home.resolve(), target), decisions)
            results = replace(results, sources=sources.remembered(target), decided=decided)
            write_results(results, scratch / RESULTS)
            # So that a decision which is made meanwhile shows as later than these results.
            os.utime(scratch / RESULTS, ns=(begun, begun))
            reports.finish(results)
            if feedback == "pdf" or (not feedback and (pile.papers or participants)):
                from exgen.services.giving_back import give_back

                for notice in give_back(
                    grading.exam, students, pile, ScanStore(home), scratch, worksheet=participants,
                    templates=scheme.templates, jobs=jobs, progress=progress,
                ):  # fmt: skip
                    warn(notice)
    if target and was_served(home):
        _warn_if_unseen_online(home.resolve(), target, sources)
    return replace(results, set_aside=tuple(f.worded(user_language()) for f in grading.set_aside))


def _warn_if_unseen_online(folder: Path, out: Path, sources: Sources) -> None:
    """A server knows of named files only through the exam's usual results folder."""
    usual, own = results_of(folder), {path.resolve() for path in answer_workbooks(folder)}
    files = tuple(source.path.name for source in sources.counted if source.path not in own)
    if files and out.resolve() not in (usual.resolve(), results_of(folder, folder)):
        warn(Diagnostic("grade.unseen_online", files=files, usual=usual))


def _handed_in(folder: Path, exam: Exam) -> Answers:
    if not (stored := read_hand_in(folder, exam)):
        return Answers()
    return Answers(submissions_of(exam, stored.sittings, stored.schedule, time.time()))


def _earlier_results(out: Path, exam: Exam) -> Results | None:
    if not (out / RESULTS).exists():
        return None
    earlier = read_results(out / RESULTS)
    if not are_of(exam, earlier):
        raise ExgenError(Diagnostic("grade.other_exam", out, title=earlier.title))
    return earlier


def are_of(exam: Exam, results: Results) -> bool:
    """Another class may have sat the very same papers."""
    marked = [student for student in results.students if student.questions]
    roster = {student.id: student for student in exam.roster}
    if roster and any(student.student not in roster for student in marked):
        return False
    if are_mostly_others([(s, roster[s.who]) for s in results.students if s.who in roster]):
        return False
    if results.exam:
        return results.exam == _fingerprint(exam)
    papers = {paper.id: paper for paper in exam.papers}
    return (
        results.title == exam.front.title
        and all(student.paper in (None, *papers) for student in results.students)
        and all(len(student.questions) == len(exam.papers[0].questions) for student in marked)
    )


def _refuse_to_lose_marks(earlier: Results, students: Sequence[StudentResult], out: Path) -> None:
    """For results that do not say which files they came from."""

    def entered(student: StudentResult) -> set[str | int]:
        boxes = {
            "answers" if box.given else box.id for box in student.boxes if box.given or box.by_hand
        }
        joint = {number for mark in student.joint for number in mark.numbers}
        return (
            boxes | joint | {question.number for question in student.questions if question.by_hand}
        )

    now = {student.who: student for student in students}
    lost = [
        then.who
        for then in earlier.students
        if then.questions
        if then.who not in now
        or now[then.who].state == "unmarked"
        or (now[then.who].questions and entered(then) - entered(now[then.who]))
    ]
    if lost:
        raise ExgenError(Diagnostic("grade.unknown_sources", out, who=a_few(lost)))


@contextmanager
def _replacing(out: Path, sources: Sources) -> Iterator[Path]:
    """An empty folder, whose files replace the earlier results if all goes well."""
    is_again, copies = (out / RESULTS).exists(), sources.copies()
    inputs = [source.path for source in sources.counted]
    with staged(out, outgoing := Outgoing(), inputs=inputs) as scratch:
        yield scratch
        for name, content in copies.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)
        # A page left from the last marking would show a mark that no longer stands.
        pages = list(out.glob(f"{FEEDBACK}/*.html"))
        pdfs = (page.with_suffix(".pdf") for page in pages)
        for path in (*pages, *pdfs, out / FOR_MOODLE) if is_again else ():
            if path.is_file() and not (scratch / path.relative_to(out)).exists():
                outgoing.remove(path)
