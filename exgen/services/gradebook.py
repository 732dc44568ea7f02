"""From marks to a file for an LMS's gradebook."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import get_args

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError, warn
from exgen.core.files.staging import recover, write_whole
from exgen.core.record import RECORD, read_results
from exgen.core.results import RESULTS, Results, State, StudentResult
from exgen.core.text.language import user_language
from exgen.core.text.numbers import as_written
from exgen.documents.reports.wording import misfit
from exgen.exchange.lms.gradebooks import GradebookFile, filled_download, import_file
from exgen.exchange.tables.class_list import Platform
from exgen.exchange.tables.grid import TableFile
from exgen.marking.scheme import MARKING
from exgen.services.decisions import digest_of_decisions

_TEXT = (".csv", ".tsv", ".txt", ".xls")
"""Blackboard's .xls is text."""
_WITHOUT_ANSWERS: tuple[State, ...] = ("absent", "excused", "unmarked")


@dataclass(frozen=True, kw_only=True)
class Gradebook(GradebookFile):
    """What was written into a gradebook file."""

    without_answers: Mapping[State, tuple[str, ...]]
    """Who was absent, who was excused, and who is not yet marked."""

    @property
    def absent(self) -> tuple[str, ...]:
        """All of those, as under `absent` in results.json."""
        return tuple(who for students in self.without_answers.values() for who in students)

    @property
    def set_aside(self) -> tuple[str, ...]:
        return tuple(line.worded(user_language()) for line in self.left_out)

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(step.worded(user_language()) for step in self.upload)


def gradebook(
    results: str | PathLike[str],
    out: str | PathLike[str],
    *,
    to: Platform | None = None,
    into: str | PathLike[str] | None = None,
    column: str | None = None,
    out_of: float | None = None,
    replace: bool = False,
    encoding: str | None = None,
) -> Gradebook:
    """Write the final marks in the folder `results` as a file for the LMS `to`.

    With `into`, the file is a copy of that download or class list, with one column filled.
    `column` names the column, and `out_of` gives its maximum where the download does not.
    With `replace`, marks that the column already holds give way.
    """
    marked, path = _open_results(Path(results)), Path(out)
    inputs = [Path(into)] if into is not None else []
    download = TableFile(inputs[0], encoding) if inputs else None
    made = make_gradebook(
        marked, to=to, into=download, column=column, out_of=out_of, replacing=replace
    )
    _check_suffix(path, is_workbook=made.is_workbook)
    write_whole(path, made.content, inputs=inputs)
    for notice in made.notices:
        warn(notice)
    return made


def make_gradebook(
    results: Results,
    *,
    to: Platform | None = None,
    into: TableFile | None = None,
    column: str | None = None,
    out_of: float | None = None,
    replacing: bool = False,
) -> Gradebook:
    if to is not None and to not in get_args(Platform):
        remedy = nearest(to, get_args(Platform))
        raise ExgenError(Diagnostic("gradebook.unknown_lms", remedy=remedy, name=to))
    if out_of is not None and not (math.isfinite(out_of) and out_of > 0):
        raise ExgenError(Diagnostic("gradebook.bad_maximum", most=f"{out_of:g}"))
    if not any(s.student and s.max and s.state in ("marked", "waiting") for s in results.students):
        raise ExgenError(Diagnostic("gradebook.no_marks"))
    named, asked = " ".join((column or "").split()), as_written(out_of) if out_of else None
    unfinished = tuple(without_a_final_mark(results.students))
    if into is not None:
        file = filled_download(results, into, to, named, asked, replacing)
    elif to is not None:
        file = import_file(results, to, named, asked)
        if not file.students:
            raise ExgenError(*file.left_out, *unfinished)
    else:
        raise ExgenError(Diagnostic("gradebook.no_lms"))
    notices = [Diagnostic("gradebook.rows_set_aside")] if results.set_aside else []
    if above := tuple(s.who for s in results.students if (s.final_score or 0) > s.max):
        notices.append(Diagnostic("gradebook.above_maximum", who=above))
    lost = (s.who for s in results.students if s.final_score is None)
    if into is None and (had := tuple(who for who in lost if who in results.earlier_marks)):
        notices.append(Diagnostic("gradebook.may_still_hold", who=had))
    file = replace(file, left_out=file.left_out + unfinished, notices=(*file.notices, *notices))
    without_answers = {
        state: students
        for state in _WITHOUT_ANSWERS
        if (students := tuple(s.who for s in results.students if s.student and s.state == state))
    }
    return Gradebook(**vars(file), without_answers=without_answers)


def without_a_final_mark(students: Iterable[StudentResult]) -> Iterator[Diagnostic]:
    for s in students:
        if s.state == "set_aside":
            yield Diagnostic("gradebook.answers_set_aside", who=s.who)
        elif s.state == "waiting":
            if s.still_open:
                yield Diagnostic("gradebook.still_open", who=s.who)
            if s.fits:
                yield misfit(s)
            elif s.to_review:
                boxes = tuple(box.id for box in s.to_review)
                yield Diagnostic("gradebook.waits", who=s.who, boxes=boxes)
            if s.unmarked_questions:
                yield Diagnostic("gradebook.unmarked", who=s.who, numbers=s.unmarked_questions)
        elif s.state == "marked" and s.student is None:
            yield Diagnostic("gradebook.no_student", paper=s.who)
        elif s.state == "marked" and not s.max:
            yield Diagnostic("gradebook.nothing_counts", who=s.who)


def _open_results(place: Path) -> Results:
    recover(place)
    path = place / RESULTS if place.is_dir() else place
    if not path.exists():
        raise ExgenError(Diagnostic("gradebook.no_results", place, name=RESULTS))
    results = read_results(path)
    _refuse_if_decided_since(results, path.parent)
    return results


def _refuse_if_decided_since(results: Results, out: Path) -> None:
    """Results that were taken away from their exam stand as they are."""
    if not results.decided:
        return
    home = (out.resolve() / results.decided.folder).resolve()
    if not (home / RECORD).exists() or digest_of_decisions(home) == results.decided.digest:
        return
    # These bring in the whole marker, which is slow to import.
    from exgen.services.exam_folder import load
    from exgen.services.grade import are_of

    if are_of(load(home), results):
        raise ExgenError(Diagnostic("gradebook.decided_since", home / MARKING, exam=home, out=out))


def _check_suffix(out: Path, *, is_workbook: bool) -> None:
    if out.is_dir():
        raise ExgenError(Diagnostic("staging.is_a_folder", out))
    if out.suffix.lower() not in ((".xlsx", ".xlsm") if is_workbook else _TEXT):
        raise ExgenError(
            Diagnostic("gradebook.is_workbook" if is_workbook else "gradebook.is_text", out)
        )
