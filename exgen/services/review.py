"""Marking online papers as they come in, and a person's marks for the boxes that wait for one.

The marks are those of `grade`. They are worked out when asked for, and kept while they hold.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from exgen.core.boxes import Box
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Question
from exgen.core.results import StudentResult, question_of
from exgen.core.text.numbers import trimmed
from exgen.documents.reports.wording import box_order
from exgen.exchange.answers import Answers
from exgen.marking.papers import mark_script
from exgen.marking.scheme import Scheme
from exgen.marking.scripts import Script, Scripts, read_mark
from exgen.marking.submissions import Submission
from exgen.services.decisions import Mark, decide, read_decisions
from exgen.services.exam_folder import answer_workbooks
from exgen.services.grade import Marker
from exgen.services.sources import open_sources
from exgen.services.store.hand_in import HandIn
from exgen.services.store.sittings import Answer, Sitting
from exgen.services.store.submissions import submissions_of

_PLACES = 9


@dataclass(frozen=True)
class Case:
    """One answer that waits for a person's mark, or has one."""

    sitting: Sitting
    question: Question
    box: Box
    answer: Answer
    hint: str
    mark: str
    """Empty while it waits."""


@dataclass(frozen=True)
class Marked:
    results: dict[int, StudentResult]
    """By sitting, for those who have been marked."""
    cases: dict[str, list[Case]]
    """By box."""
    set_aside: Sequence[Diagnostic]
    scheme: Scheme


@dataclass(frozen=True)
class Entry:
    """A mark as it was typed, with what its writer was looking at."""

    text: str
    """Empty takes the mark back."""
    earlier: str
    stamp: int
    """Of the answer."""


class Review:
    def __init__(self, folder: Path, store: HandIn) -> None:
        self._folder, self._store = folder, store
        self._lock = threading.RLock()
        self._results: dict[int, tuple[Script, Scheme, StudentResult]] = {}
        # These two are told only what their answer depends on, to know when it is stale.
        self._typed = lru_cache(1)(self._read_files)
        self._gathered = lru_cache(1)(self._gather)

    @property
    def _exam(self) -> Exam:
        return self._store.exam

    def finished(self, now: float) -> list[Sitting]:
        """Those who have left the class are among them if they wrote anything."""
        store, schedule = self._store, self._store.schedule()
        return [
            sitting
            for sitting in store.sittings()
            if (schedule.is_over(sitting, now) if store.is_seated(sitting) else sitting.written)
        ]

    def mark(self, sittings: Sequence[Sitting]) -> Marked:
        """Raises ExgenError, which is for the teacher alone, if one of their files has a fault."""
        results: dict[int, StudentResult] = {}
        cases = defaultdict(list)
        with self._lock:
            scheme, gathered, scripts = self._current()
            for sitting in sittings:
                if not (script := scripts.get(sitting.id)):
                    continue
                if (result := self._result(sitting.id, script, scheme)).questions:
                    results[sitting.id] = result
                    for case in _cases(sitting, script, result):
                        cases[case.box.id].append(case)
        ordered = {box: cases[box] for box in sorted(cases, key=box_order)}
        return Marked(results, ordered, gathered.set_aside, scheme)

    def give(self, box: str, entries: Mapping[int, Entry], now: float) -> dict[int, Diagnostic]:
        """Saves every entry, by sitting, that can be saved. Returns why the others were not."""
        unsaved, wanted = {}, {}
        with self._lock:
            try:
                cases = self._cases_of(box, entries, now)
                for number, entry in entries.items():
                    try:
                        wanted[number] = _points(entry, cases.get(number))
                    except ExgenError as error:
                        unsaved[number] = error.diagnostics[0]
                marks = [self._decision(cases[n].sitting, box, mark) for n, mark in wanted.items()]
                decide(self._folder, self._exam, marks)
            except ExgenError as error:
                return dict.fromkeys(entries, error.diagnostics[0])
            taken_back = {number for number, mark in wanted.items() if mark is None}
            for number, case in self._cases_of(box, taken_back, now).items():
                if case.mark:
                    unsaved[number] = Diagnostic("review.from_a_file")
        return unsaved

    def _cases_of(self, box: str, numbers: Container[int], now: float) -> dict[int, Case]:
        marked = self.mark([sitting for sitting in self.finished(now) if sitting.id in numbers])
        return {case.sitting.id: case for case in marked.cases.get(box, ())}

    def _decision(self, sitting: Sitting, box: str, points: Fraction | None) -> Mark:
        """An unnamed paper goes by its code, unless it has two sitters or a mark under an id."""
        scheme, gathered, scripts = self._current()
        script, who = scripts[sitting.id], sitting.who
        if script.student:
            is_shared = sum(other.paper is script.paper for other in gathered.scripts) > 1
            if is_shared or box in scheme.marks.get(script.student.id, {}):
                who = script.student.id
        return Mark(who, box, points, sitting.written[box])

    def _current(self) -> tuple[Scheme, Scripts, dict[int, Script]]:
        workbooks = ((path, path.stat()) for path in answer_workbooks(self._folder))
        files = (
            self._exam.roster,
            *((path, path.read_bytes()) for path in self._folder.glob("marking.*")),
            *((path, stat.st_mtime_ns, stat.st_size) for path, stat in workbooks),
        )
        return self._gathered(files, self._store.database.revision)

    def _result(self, number: int, script: Script, scheme: Scheme) -> StudentResult:
        # One student's mark is no reason to mark the others again.
        scheme = replace(scheme, marks={})
        if number not in self._results or self._results[number][:2] != (script, scheme):
            self._results[number] = script, scheme, mark_script(script, self._exam, scheme)
        return self._results[number][2]

    def _read_files(self, _files: object) -> tuple[Scheme, list[Answers]]:
        sources = open_sources(self._exam, (), answer_workbooks(self._folder))
        return read_decisions(self._folder, self._exam), sources.answers

    def _gather(
        self, files: object, _revision: object
    ) -> tuple[Scheme, Scripts, dict[int, Script]]:
        scheme, typed = self._typed(files)
        sittings = self._store.sittings()
        online = submissions_of(self._exam, sittings, self._store.schedule(), time.time())
        # Whether a paper is still open changes with the clock, so that is left to the caller.
        online = tuple(replace(row, still_open=False) for row in online)
        gathered = Marker(self._exam, scheme).gather(scheme, [*typed, Answers(online)], None)
        return scheme, gathered, _by_sitting(self._exam, sittings, online, gathered.scripts)


def _by_sitting(
    exam: Exam, sittings: Sequence[Sitting], online: Sequence[Submission], scripts: Sequence[Script]
) -> dict[int, Script]:
    if exam.roster:
        named = {script.student.id: script for script in scripts if script.student}
        return {s.id: named[s.student] for s in sittings if s.student in named}
    # An unnamed paper may also have been photocopied, and a link must not show others' work.
    written = {row.paper: row.answers for row in online}
    own = {s.paper.id: s for s in scripts if s.paper and s.answers == written.get(s.paper.id)}
    return {s.id: own[s.paper] for s in sittings if s.paper in own}


def _cases(sitting: Sitting, script: Script, result: StudentResult) -> list[Case]:
    if sitting.left_out or not script.paper:
        return []
    waiting, cases = {box.id: box.feedback for box in result.to_review}, []
    for name in sitting.written.keys() & {*waiting, *script.marks}:
        question = script.paper.questions[question_of(name) - 1]
        box = next(box for box in question.boxes if box.id == name)
        mark = _as_text(script.marks.get(name))
        cases.append(
            Case(sitting, question, box, sitting.answers[name], waiting.get(name, ""), mark)
        )
    return cases


def _points(entry: Entry, case: Case | None) -> Fraction | None:
    if case is None:
        raise ExgenError(Diagnostic("review.not_waiting"))
    if entry.stamp != case.answer.stamp:
        raise ExgenError(Diagnostic("review.answer_changed"))
    points = read_mark(entry.text, case.box.id, case.box.points) if entry.text else None
    if case.mark not in (entry.earlier, _as_text(points)):
        raise ExgenError(Diagnostic("review.mark_changed", mark=case.mark or "–"))
    return points


def _as_text(points: Fraction | None) -> str:
    return "" if points is None else trimmed(points, _PLACES)
