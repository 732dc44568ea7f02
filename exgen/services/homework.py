"""Homework: each question is handed in and marked by itself, and may be tried on a fresh table.

A try that is handed in never changes. What it shows depends on whether anyone could still gain:

- On a drawn table that is the student's alone: marks, reasons, key and solution.
- With a written part, whose model answer suits every table: not that answer, nor the solution.
- On a table that a classmate or an open question has too, or with a key that most papers have:
  its points, and the names of its slips.
- A concept question, whose mark would give its key away: nothing.

After release, every try shows all.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from exgen.core.blocks import Block
from exgen.core.boxes import EssayBox
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper, Question
from exgen.core.results import StudentResult
from exgen.documents.reports.feedback_view import BoxView, feedback_view
from exgen.documents.reports.wording import Sections
from exgen.marking.scheme import Scheme, unchanged
from exgen.marking.submissions import Tried
from exgen.marking.tries import best_of, marked
from exgen.questions.exams.avoiding import answers_of, is_stale, is_worked_out, material
from exgen.services.decisions import DecisionFile
from exgen.services.issuing import Issuer
from exgen.services.store.hand_in import HandIn
from exgen.services.store.sittings import Counts, Schedule, Sitting
from exgen.services.store.submissions import tried_in

MOST_TRIES = 20

_DRAWING_AT_ONCE = 3
"""The server's other threads stay free for saves."""
_OTHERS_COMPARED = 3


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """All that a student may know of a try that they have handed in."""

    points: str | None = None
    waits: bool = False
    """Some of it is for a person to mark."""
    slips: tuple[str, ...] = ()
    """Their names."""
    boxes: dict[str, BoxView] | None = None
    """With the key."""
    solution: tuple[Block, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tries:
    """One student's, on one question."""

    number: int
    tries: Sequence[Tried]
    """All that were begun."""
    outcomes: Sequence[Outcome]
    """Of those that are handed in, which all but the latest are."""
    allowed: int
    counted: int | None
    """The number of the try that counts so far."""


def can_be_fresh(question: Question) -> bool:
    return bool(question.difficulty) and not (question.brief or _has_written_part(question))


def require_own_papers(exam: Exam) -> None:
    if exam.has_masters:
        raise ExgenError(Diagnostic("homework.masters"))


class Homework:
    def __init__(self, folder: Path, store: HandIn, issuer: Issuer) -> None:
        self._folder, self._store, self._issuer = folder, store, issuer
        self._lock = threading.Lock()
        self._drawing = threading.Semaphore(_DRAWING_AT_ONCE)
        self._holders: dict[str, list[tuple[str, int]]] = defaultdict(list)
        self._with_key: dict[object, list[tuple[str, int]]] = defaultdict(list)
        self._indexed: set[str] = set()
        self._decisions: tuple[Exam, DecisionFile] | None = None
        self.failure: Diagnostic | None = None
        """For the teacher: why the latest fresh table could not be drawn."""

    def prepare(self, tries: int) -> None:
        """Raises unless the exam can be homework with so many tries. 0 is for an exam."""
        if not 0 <= tries <= MOST_TRIES:
            raise ExgenError(Diagnostic("homework.bad_tries", most=MOST_TRIES))
        if tries:
            require_own_papers(self._store.exam)
        if tries > 1:
            self._issuer.prepare()

    def take_options(self, tries: int | None, counts: Counts | None) -> None:
        """From the command line. As with the times, one that is typed as before is passed over."""
        typed = {"tries": tries, "counts": counts}
        with self._store.database.writing():
            new = self._store.new_options({k: str(v) for k, v in typed.items() if v is not None})
            schedule = self._store.schedule()
            tries = tries if tries is not None and "tries" in new else schedule.tries
            counts = counts if counts and "counts" in new else schedule.counts
            if "counts" in new and not tries:
                raise ExgenError(Diagnostic("homework.counts_alone"))
            if new:
                self.prepare(tries)
                self._store.set_homework(tries, counts)

    def try_again(self, sitting: Sitting, number: int, wanted: int) -> str | None:
        """Begins try `wanted` at a question, or says why not. Asking twice begins it once."""
        sitting, schedule = self._store.look_up(sitting.id)
        earlier = tried_in(self._store.exam, sitting, number)
        if len(earlier) >= wanted:
            return None
        if not (
            can_be_fresh(earlier[0].paper.questions[number - 1])
            and schedule.allows_try(sitting, number, wanted, time.time())
        ):
            return "not_now"
        if not self._drawing.acquire(blocking=False):
            return "busy"
        try:
            paper, self.failure = self._issuer.further_try(sitting.who, wanted), None
        except ExgenError as error:
            self.failure = Diagnostic("homework.failure", why=error.diagnostics)
            return "failed"
        finally:
            self._drawing.release()
        if is_stale(paper.questions[number - 1], [t.paper.questions[number - 1] for t in earlier]):
            return "used_up"
        is_begun = self._store.begin_try(sitting.id, number, wanted, paper, time.time())
        return None if is_begun else "not_now"

    def progress(self, sitting: Sitting, schedule: Schedule) -> list[Tries]:
        exam, scheme, found = self._store.exam, self._scheme(), []
        paper = exam.sat_by(None, sitting.paper)
        assert paper
        for number, question in enumerate(paper.questions, 1):
            tries = tried_in(exam, sitting, number)
            done = tries[: len(tries) - sitting.is_trying(number)]
            outcomes = [self._outcome(tried, sitting, scheme, schedule.released) for tried in done]
            if schedule.counts == "last":
                written = [t for t in tries if t in done or sitting.written_in(number, t.number)]
                counted = written[-1].number if written else None
            elif done and not any(outcome.waits for outcome in outcomes):
                counted = best_of(done, exam, scheme, {}).number
            else:
                counted = None
            allowed = max(schedule.tries if can_be_fresh(question) else 1, len(tries))
            found.append(
                Tries(
                    number=number, tries=tries, outcomes=outcomes, allowed=allowed, counted=counted
                )
            )
        return found

    def _outcome(
        self, tried: Tried, sitting: Sitting, scheme: Scheme, is_released: bool
    ) -> Outcome:
        """A person's marks are left for the feedback."""
        exam, question = self._store.exam, tried.paper.questions[tried.question - 1]
        if question.brief and not is_released:
            return Outcome()
        result, words = marked(tried, exam, scheme, {}), scheme.policy.words
        [view] = feedback_view(result, tried.paper, words, Sections([], exam.front)).questions
        outcome = Outcome(points=view.points, waits=bool(result.to_review))
        if not (is_released or self._is_spent(tried, sitting)):
            return replace(outcome, slips=tuple(map(words.slip_name, _slips(result))))
        boxes = {box.id: box for part in view.parts for box in part.boxes}
        if is_released or not _has_written_part(question):
            return replace(outcome, boxes=boxes, solution=view.solution)
        for essay in (box.id for box in question.boxes if isinstance(box, EssayBox)):
            boxes[essay] = boxes[essay]._replace(answer="", feedback="")
        return replace(outcome, boxes=boxes)

    def _is_spent(self, tried: Tried, sitting: Sitting) -> bool:
        """Whether its tables and key are only in questions that this student has handed in."""
        question = tried.paper.questions[tried.question - 1]
        done = {
            (entry.paper, entry.question) for entry in sitting.tries if entry.handed_in is not None
        }
        return bool(question.difficulty) and done.issuperset(self._with_tables_of(tried))

    def _with_tables_of(self, tried: Tried) -> Iterator[tuple[str, int]]:
        """Or with its key: each paper's code and question's number."""
        exam, asked = self._store.exam, tried.paper.questions[tried.question - 1]
        tables = _tables(asked)
        with self._lock:
            for paper in (*exam.papers, *exam.tries):
                if paper.id not in self._indexed:
                    for number, question in enumerate(paper.questions, 1):
                        if not question.brief:
                            self._holders[material(question)].append((paper.id, number))
                        if can_be_fresh(question) and is_worked_out(question):
                            self._with_key[number, answers_of(question)].append((paper.id, number))
                    self._indexed.add(paper.id)
            holders = [holder for table in tables for holder in self._holders.get(table, ())]
            # Small tables often share a key by chance, which is no help unless it is a good bet.
            alike = self._with_key.get((tried.question, answers_of(asked)), ())
            holders += alike if 2 * len(alike) > len(self._indexed) else ()
        yield from holders
        # A question's further tables take long to read, and a fixed one shows on any few papers.
        few: Sequence[Paper] = (tried.paper, *(*exam.papers, *exam.tries)[:_OTHERS_COMPARED])
        for paper in few:
            for number, question in enumerate(paper.questions, 1):
                if not question.brief and tables & _tables(question):
                    yield paper.id, number

    def _scheme(self) -> Scheme:
        """A fault in marking.yaml is the teacher's to see, and holds up no student."""
        exam = self._store.exam
        if not self._decisions or self._decisions[0] is not exam:
            self._decisions = exam, DecisionFile(self._folder, exam)
        try:
            return self._decisions[1].read()
        except ExgenError:
            return unchanged(exam)


def _has_written_part(question: Question) -> bool:
    return any(isinstance(box, EssayBox) for box in question.boxes)


def _tables(question: Question) -> set[str]:
    further = question.graph.tables.values() if question.graph else ()
    return {material(question), *(table.digest for table in further)}


def _slips(result: StudentResult) -> list[str]:
    slips = (slip for box in result.boxes for slip in (box.slip, *(f.slip for f in box.faults)))
    return list(dict.fromkeys(filter(None, slips)))
