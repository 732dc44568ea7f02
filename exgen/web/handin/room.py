"""What the pages of one served exam share."""

import threading
import time
from functools import cache
from pathlib import Path

from flask import current_app, request

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper, Student
from exgen.core.files.staging import staged
from exgen.documents.spreadsheets import Sheet, Value, write_csv, write_workbook
from exgen.services.exam_folder import HAND_IN, results_of
from exgen.services.glance import Glance
from exgen.services.homework import Homework
from exgen.services.issuing import Issuer
from exgen.services.lti.outbox import Outbox
from exgen.services.lti.seating import Seating
from exgen.services.lti.tool import Tool
from exgen.services.store.folder import LINKS, TEACHER_LINK
from exgen.services.store.hand_in import HandIn, is_key
from exgen.services.store.sittings import Sitting, slot

EXTENSION = "exgen.handin"
"""Under this name an application keeps what gives a request's room."""

ROOMS = "exgen.rooms"
"""In a request's environment: all the exams at its address, where there may be several."""

_SECONDS_OF_A_PASS = 8 * 3600


class Room:
    def __init__(self, folder: Path, store: HandIn, root: Path | None = None) -> None:
        """`root` is the app's folder."""
        self.folder, self.store, self._root = folder, store, root
        self.issuer = Issuer(folder, store)
        self.tool, self.seating = Tool(store), Seating(store, self.issuer, self.write_links)
        self.outbox = Outbox(store, lambda: self.glance.standing().students)
        self._glance: Glance | None = None
        self.homework = Homework(folder, store, self.issuer)
        self.address = ""
        """Where students reach the server, with no slash at the end. Known once it listens."""
        self.has_teachers_link = False
        """One that lasts, at that address. An exam that the app serves has only passes."""
        self.unwritten: Diagnostic | None = None
        """Why the files of links are out of date, while they are."""
        self.unread: Diagnostic | None = None
        """Why the record is not followed, while it is not."""
        self._listed: object = None
        self._box_ids = cache(lambda code: tuple(box.id for box in self._paper(code).boxes))
        self._writing = threading.Lock()

    @property
    def exam(self) -> Exam:
        """It grows as papers are issued."""
        return self.store.exam

    @property
    def glance(self) -> Glance:
        results = results_of(self.folder.resolve(), self._root)
        self._glance = Glance.kept(self._glance, self.folder, self.exam, results)
        return self._glance

    def sittings(self) -> list[Sitting]:
        return list(filter(self.store.is_seated, self.store.sittings()))

    def paper(self, sitting: Sitting) -> Paper:
        return self._paper(sitting.paper)

    def _paper(self, code: str) -> Paper:
        paper = self.exam.sat_by(None, code)
        assert paper
        return paper

    def box_ids(self, sitting: Sitting) -> tuple[str, ...]:
        """Remembered, so that a save need not read the paper from the record."""
        return self._box_ids(sitting.paper)

    def slots(self, sitting: Sitting) -> set[str]:
        """Of the paper, and of every further try that has begun."""
        slots = set(self.box_ids(sitting))
        for one in sitting.tries:
            boxes = self._paper(one.paper).outline[one.question - 1].boxes
            slots.update(slot(box.id, one.number) for box in boxes)
        return slots

    def student(self, sitting: Sitting) -> Student | None:
        return self.exam.students.get(sitting.student or "")

    def link(self, sitting: Sitting) -> str:
        return f"{self.address}/exam/{sitting.link}"

    @property
    def teacher_link(self) -> str:
        return f"{self.address}/teacher/{self.store.secret}/"

    def teachers_pass(self, seconds: int = _SECONDS_OF_A_PASS) -> str:
        """A link to the teacher's pages that expires, for one whom an LMS has vouched for."""
        return f"{self.address}/teacher/{self.store.pass_until(int(time.time()) + seconds)}/"

    def admits(self, key: str) -> bool:
        """To the teacher's pages at the students' address."""
        is_offered = self.has_teachers_link or not is_key(key, self.store.secret)
        return is_offered and self.store.admits(key, time.time())

    def keep_up(self) -> None:
        """With a class that was built again. A record that cannot be read changes nothing."""
        try:
            self.issuer.keep_up()
            self.unread = None
        except ExgenError as error:
            self.unread = Diagnostic("online.unread", why=error.diagnostics)
        if self._listed is not None and self._listed != self._class():
            self.write_links()

    def _class(self) -> object:
        return self.exam.enrolled, len(self.exam.papers)

    def write_links(self) -> None:
        """A table that is open in a spreadsheet must not stop the exam, so nothing is raised."""
        home = self.folder / HAND_IN
        with self._writing:
            self._listed = self._class()
            try:
                if self.has_teachers_link:
                    with staged(home) as scratch:
                        (scratch / TEACHER_LINK.name).write_text(f"{self.teacher_link}\n", "utf-8")
                with staged(home) as scratch:
                    self.write_link_table(scratch / LINKS.name)
                self.unwritten = None
            except ExgenError as error:
                self.unwritten = Diagnostic("serve.old_links", home=home, why=error.diagnostics)

    def write_link_table(self, path: Path) -> None:
        """As CSV or xlsx, by the suffix. The headings are field names, so they stay English."""
        rows: list[tuple[Value, ...]] = [("student", "name", "email", "group", "paper", "link")]
        for sitting in self.sittings():
            who = self.student(sitting)
            about = (who.id, who.name, who.email, who.group) if who else (None,) * 4
            rows.append((*about, sitting.paper, self.link(sitting)))
        if path.suffix == ".csv":
            write_csv(path, rows)
        else:
            write_workbook(path, [Sheet("links", rows)])


def rooms() -> list[Room]:
    served: list[Room] = request.environ.get(ROOMS) or [room()]
    return served


def room() -> Room:
    served: Room = current_app.extensions[EXTENSION]()
    return served
