"""The exams that the app has out.

Their listeners have the students' pages and, for a pass from an LMS, that one exam's teacher's.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.services.exam_folder import DATABASE
from exgen.services.office import Desk, OneDesk
from exgen.services.store.database import is_in_use
from exgen.services.store.folder import Restored, open_hand_in, restore
from exgen.services.store.reach import Reach, keep_reach, read_reach
from exgen.web.handin.room import ROOMS, Room
from exgen.web.handin.serving import LARGEST_FROM_ANYONE, TEACHERS_PATH, hand_in_app
from exgen.web.listening import listen_aside


@dataclass
class _Listener:
    """Exams at one address share it."""

    address: str = ""
    stop: Callable[[], None] = lambda: None
    apps: dict[Room, Flask] = field(default_factory=dict)
    teachers: dict[Room, Callable[[], Flask]] = field(default_factory=dict)
    """Made when they are first asked for."""

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        """Other paths than links go to an exam that shuts them, as long as there is one."""
        if not (apps := dict(self.apps)):
            return NotFound()(environ, respond)
        if environ["PATH_INFO"].startswith(f"{TEACHERS_PATH}/") and (pages := dict(self.teachers)):
            key = environ["PATH_INFO"].split("/")[2]
            # Any of them has the styles, and turns a wrong key away.
            room = next((room for room in pages if room.admits(key)), next(iter(pages)))
            return DispatcherMiddleware(NotFound(), {TEACHERS_PATH: pages[room]()})(
                environ, respond
            )
        link = environ["PATH_INFO"].removeprefix("/exam/").partition("/")[0].lower()
        theirs = next((room for room in apps if room.store.linked(link)), None)
        room = theirs or min(apps, key=lambda room: room.store.schedule().released)
        environ[ROOMS] = list(apps)
        return apps[room](environ, respond)


def _teachers_pages(room: Room, desk: Desk, public: str | None) -> Flask:
    # Those pages import the hall.
    from exgen.web.teacher.online_alone import teachers_pages

    return teachers_pages(room, OneDesk(desk), public)


class Hall:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        """By the id of their desk."""
        self.failures: dict[str, tuple[Diagnostic, ...]] = {}
        """Why an exam that was out did not come back."""
        self._listeners: dict[tuple[str, int], _Listener] = {}
        self._lock = threading.RLock()

    def start(self, desk: Desk, reach: Reach) -> None:
        """An exam that is out stays as it is."""
        with self._lock, ExitStack() as undo:
            if desk.id in self.rooms:
                return
            exam = desk.exam
            if is_in_use(desk.folder / DATABASE):
                raise ExgenError(Diagnostic("online.elsewhere"))
            undo.callback(self._close_idle_listeners)
            listener = self._listener(reach)
            store = undo.enter_context(closing(open_hand_in(desk.folder, exam)))
            room = Room(desk.folder, store, desk.root)
            room.address = reach.url or listener.address
            room.write_links()
            # Port 0 took a free one, and the links must outlast a restart.
            port = int(listener.address.rpartition(":")[2])
            keep_reach(desk.folder, replace(reach, port=port, address=room.address, resumes=True))
            listener.apps[room] = hand_in_app(room, reach.url)
            listener.teachers[room] = cache(partial(_teachers_pages, room, desk, reach.url))
            self.rooms[desk.id] = room
            self.failures.pop(desk.id, None)
            undo.pop_all()

    def stop(self, desk: Desk) -> None:
        with self._lock:
            if reach := read_reach(desk.folder):
                keep_reach(desk.folder, replace(reach, resumes=False))
            self._take_in(desk.id)

    def resume(self, desks: Iterable[Desk]) -> None:
        """Serves again what was out when the app last ended."""
        for desk in desks:
            if (reach := read_reach(desk.folder)) and reach.resumes:
                try:
                    self.start(desk, reach)
                    address = self.rooms[desk.id].address
                    warn(Diagnostic("online.resumed", title=desk.title, address=address))
                except ExgenError as error:
                    self.failures[desk.id] = error.diagnostics
                    warn(Diagnostic("online.not_resumed", title=desk.title, why=error.diagnostics))

    def restore(self, desk: Desk, backup: Path) -> Restored:
        """An exam that is out is taken in meanwhile."""
        with self._lock:
            self._take_in(desk.id)
            try:
                return restore(desk.folder, desk.exam, backup)
            finally:
                self.resume([desk])

    @contextmanager
    def visit(self, desk: Desk) -> Iterator[Room]:
        """The room of an exam that is not out is open only meanwhile, so that it can be rebuilt."""
        if room := self.rooms.get(desk.id):
            yield room
            return
        with closing(open_hand_in(desk.folder, desk.exam)) as store:
            room = Room(desk.folder, store, desk.root)
            room.address = (read_reach(desk.folder) or Reach()).address
            yield room

    def close(self) -> None:
        with self._lock:
            for desk_id in list(self.rooms):
                self._take_in(desk_id)

    def _listener(self, reach: Reach) -> _Listener:
        if listener := self._listeners.get((reach.host, reach.port)):
            return listener
        listener = _Listener()
        try:
            address, listener.stop = listen_aside(
                listener, reach.host, reach.port, LARGEST_FROM_ANYONE
            )
        except ExgenError as error:
            remedy = Diagnostic("online.another_port")
            facts = dict(error.diagnostics[0].facts)
            raise ExgenError(Diagnostic("serve.cannot_listen", None, remedy, **facts)) from None
        listener.address = address.rstrip("/")
        self._listeners[reach.host, int(listener.address.rpartition(":")[2])] = listener
        return listener

    def _take_in(self, desk_id: str) -> None:
        self.failures.pop(desk_id, None)
        if room := self.rooms.pop(desk_id, None):
            for listener in self._listeners.values():
                listener.apps.pop(room, None)
                listener.teachers.pop(room, None)
            self._close_idle_listeners()
            room.store.close()

    def _close_idle_listeners(self) -> None:
        for place in [place for place, one in self._listeners.items() if not one.apps]:
            self._listeners.pop(place).stop()
