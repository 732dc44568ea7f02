"""The teacher's application, on loopback; and if asked for, a second one for assistants alone."""

import ipaddress
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from flask import Blueprint, Flask

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.files.limits import LARGEST_UPLOAD
from exgen.services.office import Office, new_key
from exgen.services.shelf import undo_half_moves
from exgen.web import builder
from exgen.web.app import empty_app
from exgen.web.handin import times
from exgen.web.listening import listen
from exgen.web.lti import page as lti
from exgen.web.teacher import (
    components,
    compose,
    door,
    downloads,
    exams,
    giving,
    glance,
    grid,
    jobs,
    marking,
    online,
    pile,
    publishing,
    results,
    roster,
    writing,
)
from exgen.web.teacher.door import LOOPBACK, Door

_blueprint = Blueprint(
    "teacher", __name__, static_folder="static", static_url_path="/static/teacher"
)
_blueprint.register_blueprint(exams.blueprint, url_prefix="/<key>")
_blueprint.register_blueprint(jobs.blueprint, url_prefix="/<key>/jobs", name="folder_jobs")
_blueprint.register_blueprint(jobs.blueprint, url_prefix="/<key>/<exam>/jobs")
_blueprint.register_blueprint(downloads.blueprint, url_prefix="/<key>/<exam>/files")
_blueprint.register_blueprint(publishing.blueprint, url_prefix="/<key>/practice-site")

# Compose
_blueprint.register_blueprint(compose.blueprint, url_prefix="/<key>/<exam>/compose")
_blueprint.register_blueprint(writing.blueprint, url_prefix="/<key>/<exam>/write")

# Class, and giving out
_blueprint.register_blueprint(roster.blueprint, url_prefix="/<key>/<exam>/class")
_blueprint.register_blueprint(giving.blueprint, url_prefix="/<key>/<exam>/give")

# Online
_blueprint.register_blueprint(lti.blueprint, url_prefix="/<key>/<exam>/lms")

# Marking and results
_blueprint.register_blueprint(marking.blueprint, url_prefix="/<key>/<exam>/mark")
_blueprint.register_blueprint(grid.blueprint, url_prefix="/<key>/<exam>/grid")
_blueprint.register_blueprint(results.blueprint, url_prefix="/<key>/<exam>/results")
_blueprint.register_blueprint(glance.blueprint, url_prefix="/<key>/<exam>/question/<int:number>")
_blueprint.register_blueprint(pile.blueprint, url_prefix="/<key>/<exam>/pages")


def teacher_app(own: Door) -> Flask:
    app = empty_app()
    # First, since for an exam that is served alone it takes the first page's place.
    at = "/<key>" if own.alone else "/<key>/<exam>/online"
    app.register_blueprint(online.blueprint, name="teacher.online", url_prefix=at)
    app.register_blueprint(_blueprint)
    app.register_blueprint(builder.blueprint, url_prefix="/<key>/builder")
    door.install(app, own)
    components.install(app)
    times.install(app)
    return app


def serve_folder(
    folder: Path, port: int, assistants: str | None, ready: Callable[[str], None]
) -> None:
    """Until interrupted. `assistants` is a name or address of this computer on the network."""
    with suppress(ValueError):
        if assistants is not None and ipaddress.ip_address(assistants or "::").is_unspecified:
            raise ExgenError(Diagnostic("app.no_address", host=assistants))
    own = Door(Office(folder), new_key())
    address, run = listen(teacher_app(own), LOOPBACK[0], port, LARGEST_UPLOAD)
    if assistants:
        host = (f"[{assistants}]" if ":" in assistants else assistants).lower()
        outer = teacher_app(Door(own.office, None, (host,)))
        own.assistants_address, run_outer = listen(outer, assistants, urlsplit(address).port or 0)
        threading.Thread(target=run_outer, daemon=True).start()
        warn(Diagnostic("app.on_the_network", address=own.assistants_address))
    with closing(own.office), closing(own.hall):
        undo_half_moves(own.office)
        marking.resume(own.office)
        own.hall.resume(own.office.desks())
        ready(f"{address}{own.key}/")
        run()
