"""Only the teacher gets in, and an assistant only to their question.

At the students' address, the teacher gets only to that exam's last three stages.
The key is in the address. A cookie would go to every other server on this computer too.
"""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from flask import Flask, abort, current_app, g, request

from exgen.core.files.fence import fenced
from exgen.services.office import Assistant, Desk, Office
from exgen.services.store.hand_in import is_key
from exgen.web.guards import keep_addresses_secret
from exgen.web.handin.hall import Hall
from exgen.web.handin.room import EXTENSION, Room
from exgen.web.pages import refuse

LOOPBACK = ("127.0.0.1", "localhost")
HIDING = "exgen-hide-names"

_MENU = [("teacher.exams.home", "app.exams"), ("teacher.publishing.page", "site.page.title")]
_EXTENSION = "exgen-door"
_OF_A_SERVED_EXAM = {
    "online",
    "lti",
    "marking",
    "grid",
    "glance",
    "pile",
    "results",
    "jobs",
    "builder",
}
"""Blueprints. Any other is shut at the students' address, whoever adds it."""
_WORKBOOK = re.compile(r"answers[\w-]*\.xlsx")


@dataclass
class Door:
    office: Office
    key: str | None
    """The teacher's. The door that faces the network has none."""
    hosts: tuple[str, ...] = LOOPBACK
    assistants_address: str | None = None
    hall: Hall = field(default_factory=Hall)
    alone: Room | None = None
    """The one exam, at its students' address. It says which keys open, under any host name."""


def install(app: Flask, own: Door) -> None:
    app.extensions[_EXTENSION], app.extensions[EXTENSION] = own, _room
    app.url_value_preprocessor(_take_key)
    app.url_defaults(_put_key)
    app.before_request(_admit)
    app.teardown_request(lambda _: g.pop("fence", ExitStack()).close())
    app.context_processor(_for_templates)
    keep_addresses_secret(app)


def door() -> Door:
    own: Door = current_app.extensions[_EXTENSION]
    return own


def desk() -> Desk:
    """The exam that the address names."""
    named: Desk = g.desk
    return named


def assistant() -> Assistant | None:
    """None for the teacher."""
    visitor: Assistant | None = g.get("assistant")
    return visitor


def has_pass() -> bool:
    """Such a key expires, so its holder is shown none that lasts."""
    return bool((alone := door().alone) and not is_key(g.key, alone.store.secret))


def is_out() -> bool:
    """Whether this exam is being served."""
    return bool(door().alone) or desk().id in door().hall.rooms


def opens(endpoint: str) -> bool:
    """Whether the teacher gets to that page through this door."""
    return not door().alone or endpoint.removeprefix("teacher.").split(".")[0] in _OF_A_SERVED_EXAM


def hides_names() -> bool:
    is_barred = (visitor := assistant()) and not visitor.sees_names
    return bool(is_barred) or request.cookies.get(HIDING) == "1"


def _room() -> Room:
    """What `room()` gives on an exam's page."""
    if "room" not in g:
        g.room = door().alone or g.fence.enter_context(door().hall.visit(desk()))
        if is_out():
            g.room.keep_up()
    found: Room = g.room
    return found


def _take_key(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    values = values or {}
    g.key, g.exam = values.pop("key", ""), values.pop("exam", None)


def _put_key(endpoint: str, values: dict[str, Any]) -> None:
    for name in ("key", "exam"):
        if current_app.url_map.is_endpoint_expecting(endpoint, name):
            values.setdefault(name, g.get(name))


def _admit() -> None:
    own = door()
    if not own.alone and re.sub(r":\d+$", "", request.host.lower()) not in own.hosts:
        refuse(403, "app.other_host")
    # A link may be followed from a letter, but no other site may load a picture or a frame.
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if is_foreign and request.headers.get("Sec-Fetch-Dest") != "document":
        refuse(403, "web.error.cross_site")
    if request.endpoint in ("static", "teacher.static"):
        return
    key = g.key or request.path.split("/")[1]
    if own.alone and own.alone.admits(key):
        if request.endpoint and not (opens(request.endpoint) or _is_for_marking()):
            abort(404)
        g.is_teacher, g.exam = True, g.exam or own.office.desks()[0].id
    elif own.key and is_key(key, own.key):
        g.is_teacher = True
    elif invited := own.office.assistant(key):
        their_desk, g.assistant = invited
        is_theirs = (
            request.blueprint == "teacher.glance"
            and g.exam == their_desk.id
            and (request.view_args or {}).get("number") == g.assistant.question
        )
        if not (is_theirs or request.blueprint == "builder"):
            refuse(403, "web.error.403")
    elif own.alone:
        refuse(404, "online.needs_link")
    else:
        refuse(403, "app.needs_link")
    g.key, g.fence = key, ExitStack()
    g.fence.enter_context(fenced(own.office.root))
    if g.exam is not None:
        g.desk = own.office.desk(g.exam) or abort(404)


def _is_for_marking() -> bool:
    """Of the downloads: the papers' folder also holds the links and the seed."""
    if request.endpoint != "teacher.downloads.file" or not (wanted := request.view_args):
        return False
    return wanted["place"] == "results" or bool(_WORKBOOK.fullmatch(wanted["name"]))


def _for_templates() -> dict[str, Any]:
    is_teacher = g.get("is_teacher", False)
    return {
        "menu": _MENU if is_teacher and not door().alone else [],
        "is_teacher": is_teacher,
        "desk": g.get("desk"),
    }
