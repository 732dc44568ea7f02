"""Issuing papers into an exam's folder while it is served: for a newcomer, or for a further try.

A paper is in the record, and on the disk, before anyone has a link to it. Nothing is printed.
"""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper, Student
from exgen.core.files.staging import one_writer, replaced_at_once, stamp_of
from exgen.core.record import RECORD, write_record
from exgen.services.drawn_from import DRAWN_FROM, as_built
from exgen.services.exam_folder import has_typed_answers, load
from exgen.services.ledger import LatePapers
from exgen.services.store.hand_in import HandIn, require_papers

_SECONDS_FOR_FOLDER = 10


class Issuer:
    """One for each served exam. `store.exam` is the record as it then stands.

    Drawing takes from a moment to several seconds, and callers take turns. Asking twice for the
    same paper issues it once.
    """

    def __init__(self, folder: Path, store: HandIn) -> None:
        self._folder, self._store = folder, store
        self._lock = threading.RLock()
        self._late: LatePapers | None = None
        self._stamp: object = None

    def admit(self, students: Sequence[Student]) -> None:
        """Those whose id is not on the roster join it, each with a paper and a link.

        In an exam of unnamed papers they get named ones, and the unnamed ones are withdrawn.
        """

        def admitted(exam: Exam) -> Exam:
            new = {student.id: student for student in students if student.id not in exam.students}
            if not new:
                return exam
            self.require_possible()
            return self._source().with_students(exam, tuple(new.values()))

        self._change(admitted)

    def further_try(self, who: str, number: int) -> Paper:
        """The paper for try 2, 3, … of a sitting's `who`: the same questions, on fresh tables.

        It is among `exam.tries`, and `exam.try_of(who, number)` finds it again.
        """

        def tried(exam: Exam) -> Exam:
            if exam.try_of(who, number):
                return exam
            first = next(s.paper for s in self._store.sittings() if s.who == who)
            return self._source().with_try(exam, who, number, first)

        if not (paper := self._store.exam.try_of(who, number)):
            paper = self._change(tried).try_of(who, number)
        assert paper
        return paper

    def prepare(self) -> None:
        """Does ahead what the first paper would wait for. Raises if none could be issued."""
        with self._lock:
            self._catch_up()
            self._source()

    def keep_up(self) -> None:
        """Takes in a record that has changed. It does not wait for whoever is at it already."""
        if self._stamp != self._record_stamp() and self._lock.acquire(blocking=False):
            try:
                self._catch_up()
            finally:
                self._lock.release()

    def require_possible(self) -> None:
        """To admit anyone. Answers to unnamed papers would be nobody's, given a roster."""
        exam = self._store.exam
        if not (self._folder / DRAWN_FROM).exists():
            raise ExgenError(Diagnostic("issuing.no_copy", self._folder))
        if not exam.roster and (
            any((s.saved or s.handed_in) and not s.left_out for s in self._store.sittings())
            or has_typed_answers(self._folder, exam)
        ):
            raise ExgenError(Diagnostic("issuing.unnamed_in_use", self._folder))

    def _change(self, change: Callable[[Exam], Exam]) -> Exam:
        with self._lock:
            while True:
                self._catch_up()
                # Drawn with the folder unlocked, so that the teacher can save marks meanwhile.
                if (exam := change(self._store.exam)) is self._store.exam:
                    return exam
                with one_writer(self._folder, wait=_SECONDS_FOR_FOLDER):
                    if self._stamp != self._record_stamp():
                        continue
                    with replaced_at_once(self._folder, RECORD) as scratch:
                        write_record(exam, scratch)
                    self._stamp = self._record_stamp()
                self._store.take(exam)
                return exam

    def _catch_up(self) -> None:
        """`exgen build` may have added students since the record was read."""
        if (stamp := self._record_stamp()) != self._stamp:
            exam = load(self._folder)
            require_papers(exam, self._store.sittings(), self._store.database.path)
            self._store.take(exam)
            self._stamp, self._late = stamp, None

    def _source(self) -> LatePapers:
        if not self._late:
            with as_built(self._folder) as file:
                self._late = LatePapers(file, self._store.exam)
        return self._late

    def _record_stamp(self) -> object:
        return stamp_of(self._folder / RECORD) or "missing"
