"""`exgen serve DIR`: one exam's students, and under `/teacher/` the app's pages for that exam."""

import ipaddress
import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.services.exam_folder import home_of, load
from exgen.services.homework import require_own_papers
from exgen.services.office import Desk, Office, OneDesk
from exgen.services.store.folder import LINKS, TEACHER_LINK, open_hand_in
from exgen.services.store.reach import Reach, keep_reach, public_address
from exgen.services.store.sittings import Counts
from exgen.web.guards import UPLOAD_CEILING
from exgen.web.handin import times
from exgen.web.handin.room import Room
from exgen.web.handin.serving import LARGEST_FROM_ANYONE, TEACHERS_PATH, behind_proxy, hand_in_app
from exgen.web.listening import listen
from exgen.web.teacher.door import Door
from exgen.web.teacher.marking import resume
from exgen.web.teacher.serving import teacher_app

_OFFICE = "exgen.office"


def exam_app(served: Room, public: str | None = None) -> Flask:
    papers, served.has_teachers_link = served.folder.resolve(), True
    office = OneDesk(Desk(papers, papers.parent), has_assistants=True)
    app, teachers = hand_in_app(served, public), teachers_pages(served, office, public)
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {TEACHERS_PATH: teachers})  # type: ignore[method-assign]
    app.extensions[_OFFICE] = office
    return app


def teachers_pages(served: Room, office: Office, public: str | None) -> Flask:
    """For the students' address. `office` has that exam alone."""
    app = teacher_app(Door(office, None, assistants_address=public, alone=served))
    behind_proxy(app, public)
    app.config[UPLOAD_CEILING] = LARGEST_FROM_ANYONE
    return app


def serve_exam(
    path: Path,
    host: str,
    port: int,
    url: str | None,
    opens: str | None,
    closes: str | None,
    say: Callable[..., None],
    is_watched: bool,
    tries: int | None = None,
    counts: Counts | None = None,
) -> None:
    """`is_watched`: what is said goes to a person rather than a log, so it may hold a secret."""
    exam, folder = load(path), home_of(path)
    public = public_address(url) if url is not None else None
    typed = {"opens": opens, "closes": closes}
    options = {
        name: (text, times.read_time(text)) for name, text in typed.items() if text is not None
    }
    if tries:
        require_own_papers(exam)
    with closing(open_hand_in(folder, exam)) as store:
        served = Room(folder, store)
        app = exam_app(served, public)
        listening, run = listen(app, host, port, LARGEST_FROM_ANYONE)
        with store.database.writing():
            served.homework.take_options(tries, counts)
            store.take_options(options)
        served.address = public or _reachable(listening)
        served.write_links()
        if served.unwritten:
            warn(served.unwritten)
        # Only the app's copy of the links depends on it.
        with suppress(ExgenError):
            keep_reach(folder, Reach(host=host, port=port, url=public, address=served.address))
        say(*_summary(served, listening, is_watched))
        with closing(app.extensions[_OFFICE]):
            resume(app.extensions[_OFFICE])
            run()


def _reachable(listening: str) -> str:
    parts = urlsplit(listening)
    try:
        address = ipaddress.ip_address(parts.hostname or "")
    except ValueError:
        return listening.rstrip("/")
    if address.is_unspecified:
        name = socket.gethostname()
        warn(Diagnostic("serve.named", name=name))
        return f"http://{name}:{parts.port}"
    if address.is_loopback:
        warn(Diagnostic("serve.loopback"))
    return listening.rstrip("/")


def _summary(served: Room, listening: str, is_watched: bool) -> list[Diagnostic]:
    schedule = served.store.schedule()
    rule = Diagnostic(f"homework.serving.{schedule.counts}", count=schedule.tries)
    return [
        Diagnostic("serve.serving", address=listening),
        times.schedule_line(schedule, time.time()),
        *([rule] if schedule.tries else []),
        Diagnostic("serve.links", count=len(served.sittings()), file=served.folder / LINKS),
        Diagnostic("serve.your_page", link=served.teacher_link)
        if is_watched
        else Diagnostic("serve.your_page_in", file=served.folder / TEACHER_LINK),
    ]
