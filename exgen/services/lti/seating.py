"""Which student of the exam a member of a course is. Where that is in doubt, the teacher says."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Student
from exgen.core.files.plain_text import fold, identifier
from exgen.core.people import is_someone_else
from exgen.exchange.lms.matching import Directory
from exgen.exchange.tables.class_list import Person
from exgen.services.issuing import Issuer
from exgen.services.lti.launches import refused
from exgen.services.store.hand_in import HandIn
from exgen.services.store.lti import Course, Member, Records
from exgen.services.store.sittings import Sitting

_PAPERS_AT_ONCE = 5


class Matcher:
    """Only an id or an e-mail address settles it. A name can raise a doubt, but not end one."""

    def __init__(self, exam: Exam, members: Iterable[Member]) -> None:
        self._exam = exam
        self.taken = {member.student for member in members if member.student}

    @cached_property
    def _directory(self) -> Directory:
        return Directory(self._exam.roster)

    @property
    def unclaimed(self) -> list[Student]:
        return [student for student in self._exam.enrolled if student.id not in self.taken]

    def student_for(self, member: Member) -> str | None:
        """An id of the roster, a newcomer's, or None if it is in doubt."""
        person = _person(member)
        try:
            found = self._directory.find(Person(id=person.id, email=person.email))
        except ExgenError:
            return None
        if found:
            return None if found.id in self.taken or _is_another(person, found) else found.id
        # With neither an id nor addresses to compare, they could be anyone on the roster.
        can_tell = person.id or all(person.email and other.email for other in self.unclaimed)
        if not can_tell or self.likely(member) or person.id in self.taken:
            return None
        return self.new_id(member)

    def likely(self, member: Member) -> list[Student]:
        """Of the unclaimed, those who have anything in common with the member."""
        signs = _signs(_person(member))
        return [student for student in self.unclaimed if signs & self._signs[student.id]]

    def new_id(self, member: Member) -> str:
        used = {fold(who) for who in (*self._exam.students, *self.taken)}
        made_up = f"lms-{hashlib.sha256(member.key.encode()).hexdigest()[:8]}"
        names = (identifier(member.institutional_id), member.email)
        return next((name for name in names if name and fold(name) not in used), made_up)

    @cached_property
    def _signs(self) -> dict[str, set[tuple[str, str]]]:
        return {student.id: _signs(student) for student in self._exam.enrolled}


def _person(member: Member) -> Person:
    return Person(id=identifier(member.institutional_id), name=member.name, email=member.email)


def _signs(person: Person | Student) -> set[tuple[str, str]]:
    signs = {
        "id": fold(person.id).lstrip("0"),
        "email": fold(person.email or ""),
        "name": _letters(person.name),
    }
    return {sign for sign in signs.items() if sign[1]}


def _letters(name: str) -> str:
    """The same for 张三 and 三 张, as Moodle has it."""
    return "".join(sorted(filter(str.isalnum, fold(name))))


def _is_another(person: Person, student: Student) -> bool:
    """A name in Chinese says nothing against one in Latin letters."""
    ours, theirs = _letters(person.name), _letters(student.name)
    if ours == theirs or (ours[-1:] < "⺀") != (theirs[-1:] < "⺀"):
        return False
    return is_someone_else(person, student)


class Seating:
    """Papers are drawn in a thread of their own, so that a class that arrives at once holds up
    nobody's saves. `issued` is called after each batch."""

    def __init__(self, store: HandIn, issuer: Issuer, issued: Callable[[], None]) -> None:
        self._store, self._issuer, self._issued = store, issuer, issued
        self._records = Records(store.database)
        self._lock = threading.Lock()
        self._drawing: threading.Thread | None = None
        self.fault: tuple[Diagnostic, ...] = ()
        """Why papers could not be issued, the last time that was tried."""

    def members(self) -> list[Member]:
        """Of the courses that are connected."""
        courses = {course.key for course in self._records.all(Course)}
        return [member for member in self._records.all(Member) if member.course in courses]

    def in_doubt(self) -> list[Member]:
        return [one for one in self.members() if not (one.student or one.is_instructor)]

    def matcher(self) -> Matcher:
        return Matcher(self._store.exam, self.members())

    def enter(self, members: Sequence[Member]) -> list[Member]:
        """Each as it is then recorded, but for newcomers once feedback is released.

        A match, once made, stays whatever the LMS says later.
        """
        records = self._records
        with records.database.writing():
            entered, matcher, is_over = [], None, self._store.schedule().released
            for member in members:
                if known := records.get(Member, member.key):
                    member = member.but(student=known.student, is_disputed=known.is_disputed)
                if not (member.student or member.is_instructor or member.is_disputed):
                    matcher = matcher or self.matcher()
                    student = self.elsewhere(member) or matcher.student_for(member)
                    if is_over and student and student not in self._store.exam.students:
                        continue
                    matcher.taken |= {student} if student else set()
                    member = member.but(student=student)
                records.put(member)
                entered.append(member)
        if any(self._lacks_paper(member) for member in entered):
            self.draw()
        return entered

    def elsewhere(self, member: Member) -> str | None:
        """The student that the same person is in another course of that LMS."""
        courses = {course.key: course.platform for course in self._records.all(Course)}
        own = courses.pop(member.course, None)
        for course, platform in courses.items():
            same_lms = own and (own.issuer, own.keys_url) == (platform.issuer, platform.keys_url)
            other = self._records.get(Member, member.but(course=course).key) if same_lms else None
            if other and other.student and not other.is_instructor:
                return other.student
        return None

    def sitting(self, member: Member) -> Sitting | None:
        """None while their paper is still to be drawn."""
        if member.student in self._store.exam.left:
            raise refused("left")
        return self._store.sitting_of(member.student or "")

    def settle(self, choices: Collection[tuple[Member, str | None]]) -> None:
        """The teacher's word on those in doubt: a student's id, or None for a newcomer."""
        with self._records.database.writing():
            matcher = self.matcher()
            for member, student in choices:
                now = self._records.get(Member, member.key)
                if not now or now.student:
                    raise ExgenError(Diagnostic("handin.refused.stale"))
                if student is None and self._store.schedule().released:
                    raise refused("over")
                if student is not None and student not in {free.id for free in matcher.unclaimed}:
                    raise ExgenError(Diagnostic("lti.taken", id=student[:200]))
                matcher.taken.add(student := student or matcher.new_id(member))
                self._records.put(now.but(student=student, is_disputed=False))
        self.draw()

    def dispute(self, member: Member) -> None:
        """They have seen the student's link, so it is replaced."""
        with self._records.database.writing():
            if sitting := self._store.sitting_of(member.student or ""):
                self._store.replace_link(sitting.id)
            for same in self._records.all(Member):
                if (same.user, same.student) == (member.user, member.student):
                    self._records.put(same.but(student=None, is_disputed=True))
        self._issued()

    def without_papers(self) -> list[Member]:
        return list(filter(self._lacks_paper, self.members()))

    def draw(self) -> None:
        """Starts on the papers that are lacking."""
        with self._lock:
            if not self._drawing:
                self._drawing = threading.Thread(target=self._draw_all, daemon=True)
                self._drawing.start()

    def wait(self, seconds: float) -> None:
        if drawing := self._drawing:
            drawing.join(seconds)

    def _draw_all(self) -> None:
        try:
            while batch := self._next_batch():
                self._issuer.admit([_student(member) for member in batch])
                self.fault = ()
                self._issued()
        except ExgenError as error:
            self.fault = error.diagnostics
        except sqlite3.ProgrammingError:
            # Serving has stopped. The next start gives links to those who have papers.
            if not self._store.database.is_closed:
                raise
        finally:
            with self._lock:
                if self._drawing is threading.current_thread():
                    self._drawing = None

    def _next_batch(self) -> list[Member]:
        """Under the lock, so that whoever is entered later finds the thread gone."""
        with self._lock:
            if not (batch := self.without_papers()[:_PAPERS_AT_ONCE]):
                self._drawing = None
            return batch

    def _lacks_paper(self, member: Member) -> bool:
        return bool(member.student) and member.student not in self._store.exam.students


def _student(member: Member) -> Student:
    assert member.student
    return Student(member.student, member.name, member.email or None)
