"""Final marks on their way to the LMS.

Nothing is queued. What is due is the difference between the marks as they stand and those known to
have arrived, so a regrade from anywhere is noticed, and a restart loses nothing.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.results import StudentResult
from exgen.services.gradebook import without_a_final_mark
from exgen.services.lti.calls import Connection, LmsError, lms_fault
from exgen.services.store.hand_in import HandIn
from exgen.services.store.lti import (
    Activity,
    Course,
    Credentials,
    Delivery,
    Member,
    Records,
    key_of,
)

State = Literal["arrived", "sending", "failed", "unreleased", "no_mark", "no_column"]

_SECONDS_BETWEEN_ROUNDS = 10
_LONGEST_PAUSE = 600


@dataclass(frozen=True)
class Parcel:
    """One member's mark for one activity."""

    course: Course
    activity: Activity
    member: Member
    result: StudentResult | None
    delivery: Delivery | None
    is_released: bool

    @property
    def mark(self) -> tuple[float, float] | None:
        """None unless it is final."""
        own = self.result
        return (
            (own.final_score, own.max) if own and own.final_score is not None and own.max else None
        )

    @property
    def why_no_mark(self) -> tuple[Diagnostic, ...]:
        return tuple(without_a_final_mark(filter(None, [self.result])))

    @property
    def key(self) -> str:
        return key_of(self.activity.key, self.member.user)

    @property
    def state(self) -> State:
        sent = self.delivery
        if sent and sent.has_arrived and sent.mark == self.mark:
            return "arrived" if self.mark else "no_mark"
        if not self.is_released:
            return "unreleased"
        if not (self.mark or sent):
            return "no_mark"
        if not self.activity.column_url:
            return "no_column"
        return "failed" if self.fault else "sending"

    @property
    def fault(self) -> Diagnostic | None:
        sent = self.delivery
        is_current = sent and sent.mark == self.mark
        return lms_fault(sent.status) if sent and is_current and sent.status is not None else None


class Outbox:
    def __init__(self, store: HandIn, results: Callable[[], Iterable[StudentResult]]) -> None:
        """`results` gives the marks as they stand, or raises a fault in the teacher's files."""
        self._store, self._results, self._records = store, results, Records(store.database)
        self._sending, self._starting = threading.Lock(), threading.Lock()
        self._woken = threading.Event()
        self._courier: threading.Thread | None = None
        self._pauses: dict[object, tuple[float, float]] = {}
        """For what has failed: until when it waits, and how long that was."""

    def parcels(self) -> list[Parcel]:
        records, is_released = self._records, self._store.schedule().released
        courses = {course.key: course for course in records.all(Course)}
        activities = [one for one in records.all(Activity) if one.course in courses]
        sent = {delivery.key: delivery for delivery in records.all(Delivery)}
        results = self._results() if activities and (is_released or sent) else ()
        marks = {one.student: one for one in results if one.student}
        members = [member for member in records.all(Member) if not member.is_instructor]
        return [
            Parcel(
                courses[one.course], one, who, marks.get(who.student or ""), delivery, is_released
            )
            for one in activities
            for who in members
            if who.course == one.course
            if (delivery := sent.get(key_of(one.key, who.user))) or who.student
        ]

    def stranded(self) -> list[str]:
        """Those whose released marks have nowhere to go, as when they sat by their link."""
        if not (self._store.schedule().released and self._records.all(Course)):
            return []
        served = {parcel.member.student for parcel in self.parcels()}
        marked = (one for one in self._results() if one.final_score is not None)
        return [one.who for one in marked if one.student not in served]

    def start(self) -> None:
        """Sends from now on, until the database is closed. Without an activity it does nothing."""
        with self._starting:
            if not self._courier and self._records.all(Activity):
                self._courier = threading.Thread(target=self._go_round, daemon=True)
                self._courier.start()

    def hurry(self) -> None:
        """What has failed is tried again at once."""
        self._pauses.clear()
        self._woken.set()

    def send(self) -> None:
        """One round, of all that is due."""
        with self._sending:
            if not (self._store.schedule().released and (own := self._records.get(Credentials))):
                return
            due = (
                parcel
                for parcel in self.parcels()
                if parcel.state in ("sending", "failed")
                if self._pauses.get((parcel.key, parcel.mark), (0, 0))[0] <= time.time()
            )
            for platform, parcels in groupby(due, lambda parcel: parcel.course.platform):
                with closing(Connection(platform, own)) as connection:
                    self._send_all(connection, list(parcels))

    def _send_all(self, connection: Connection, parcels: list[Parcel]) -> None:
        try:
            connection.sign_in_for_scores()
        except LmsError as error:
            return self._put_off(parcels, error)
        for place, parcel in enumerate(parcels):
            if not self._store.schedule().released:
                break
            # Noted first: if the answer is lost, the LMS may hold either mark.
            self._records.put(delivery := _delivery(parcel))
            try:
                connection.put_score(parcel.activity.column_url or "", delivery)
            except LmsError as error:
                # One that is down would keep each of them waiting.
                if not error.status:
                    return self._put_off(parcels[place:], error)
                self._put_off([parcel], error)
            else:
                self._records.put(delivery.but(has_arrived=True))
                self._pauses.pop((parcel.key, parcel.mark), None)
        return None

    def _put_off(self, parcels: list[Parcel], error: LmsError) -> None:
        with self._store.database.writing():
            for parcel in parcels:
                self._records.put(_delivery(parcel).but(status=error.status))
                _, last = self._pauses.get((parcel.key, parcel.mark), (0, 0))
                pause = min(2 * last or _SECONDS_BETWEEN_ROUNDS, _LONGEST_PAUSE)
                self._pauses[parcel.key, parcel.mark] = time.time() + pause, pause

    def _go_round(self) -> None:
        while not self._store.database.is_closed:
            # First, as the LMS will ask for the tool's keys, and the server may not listen yet.
            self._woken.wait(_SECONDS_BETWEEN_ROUNDS)
            self._woken.clear()
            try:
                self.send()
            except (ExgenError, sqlite3.ProgrammingError):
                # The teacher's page shows the first. The second is the database, closing.
                pass
            except Exception:
                logging.getLogger(__name__).exception("marks were not sent")


def _delivery(parcel: Parcel) -> Delivery:
    """Moodle compares whole seconds, and refuses a stamp that is not later than the last."""
    stamp = max(int(time.time()), parcel.delivery.stamp + 1 if parcel.delivery else 0)
    return Delivery(
        activity=parcel.activity.key, user=parcel.member.user, mark=parcel.mark, stamp=stamp
    )
