"""Online: serving an exam, its times and links, who has handed in, and one student's sitting."""

import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import segno
from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import fenced
from exgen.core.files.limits import LARGEST_UPLOAD
from exgen.core.results import question_of
from exgen.services.collecting import by_name
from exgen.services.exam_folder import DATABASE, was_served
from exgen.services.homework import MOST_TRIES, can_be_fresh
from exgen.services.store.folder import back_up
from exgen.services.store.hand_in import Subject
from exgen.services.store.reach import (
    THIS_COMPUTER,
    Reach,
    network_address,
    own_addresses,
    public_address,
    read_reach,
)
from exgen.services.store.sittings import Sitting
from exgen.web.guards import takes_up_to
from exgen.web.handin.feedback import feedback_page
from exgen.web.handin.room import room
from exgen.web.handin.times import read_time, shown
from exgen.web.pages import go_to, refuse, speak
from exgen.web.teacher.door import desk, door, has_pass, is_out
from exgen.web.teacher.uploads import received

blueprint = Blueprint("online", __name__)

_BEFORE_SERVING = ("page", "start", "stop", "restore")


@blueprint.before_request
def _needs_hand_in() -> ResponseReturnValue | None:
    """Looking makes no links."""
    if was_served(desk().folder) or (request.endpoint or "").rpartition(".")[2] in _BEFORE_SERVING:
        return None
    return go_to(".page")


@blueprint.errorhandler(ExgenError)
def _fault(error: ExgenError) -> ResponseReturnValue:
    return page(problems=error.diagnostics), 422


@blueprint.get("/")
def page(problems: tuple[Diagnostic, ...] = (), told: tuple[Diagnostic, ...] = ()) -> str:
    alone, hall = door().alone, door().hall
    problems = problems or hall.failures.get(desk().id, ())
    context: dict[str, Any] = {
        "is_alone": bool(alone),
        "is_out": is_out(),
        "has_pass": has_pass(),
        "was_served": was_served(desk().folder),
        "told": told,
    }
    if not alone:
        others = (read_reach(other.folder) for other in hall.rooms.copy().values())
        reach = read_reach(desk().folder) or next(filter(None, others), Reach())
        context |= {"reach": reach, "addresses": own_addresses()}
    try:
        sittings = room().sittings() if was_served(desk().folder) else None
    except ExgenError as error:
        problems, sittings = tuple(dict.fromkeys((*problems, *error.diagnostics))), None
    if sittings is None:
        return render_template(
            "web/teacher/online.html.jinja", room=None, problems=problems, **context
        )
    schedule, now = room().store.schedule(), time.time()
    unfinished, waiting = sum(not schedule.is_over(sitting, now) for sitting in sittings), 0
    if not unfinished:
        # What would keep a student from their feedback.
        try:
            standing = desk().glance.standing()
            problems += tuple(standing.set_aside)
            waiting = 0 if schedule.released else standing.waiting.total()
        except ExgenError as error:
            problems += error.diagnostics
    return _page(
        "online",
        problems=problems,
        sittings=sittings,
        tally=Counter(schedule.standing(sitting, now) for sitting in sittings),
        seen_whole=room().store.version("everything", now),
        unfinished=unfinished,
        waiting=waiting,
        most_tries=MOST_TRIES,
        once=[n for n, q in enumerate(room().exam.papers[0].questions, 1) if not can_be_fresh(q)],
        **context,
    )


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    _only_in_the_app()
    form, port = request.form, request.form.get("port", -1, int)
    if not 0 <= port <= 65535:
        raise ExgenError(Diagnostic("online.bad_port"))
    reach = Reach(host=THIS_COMPUTER, port=port)
    if form["way"] == "network":
        reach = replace(reach, host=network_address(form["host"]))
    elif form["way"] == "proxy":
        reach = replace(reach, url=public_address(form["url"]))
    door().hall.start(desk(), reach)
    return go_to(".page")


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    _only_in_the_app()
    door().hall.stop(desk())
    return go_to(".page")


@blueprint.post("/restore")
@takes_up_to(LARGEST_UPLOAD)
def restore() -> str:
    _only_in_the_app()
    with tempfile.TemporaryDirectory() as scratch:
        with fenced(Path(scratch)):
            [backup, *_] = received(Path(scratch))
        try:
            restored = door().hall.restore(desk(), backup)
        except ExgenError as error:
            raise ExgenError(*(by_name(d, backup.parent) for d in error.diagnostics)) from None
    return page(told=restored.account)


@blueprint.post("/release")
def release() -> ResponseReturnValue:
    with as_seen("everything") as now:
        room().store.release("withdraw" not in request.form, now)
    return go_to(".page")


@blueprint.get("/marks")
@blueprint.get("/marks/<box>")
def marks(box: str = "") -> ResponseReturnValue:
    if box in desk().exam.box_ids:
        return go_to("teacher.glance.start", number=question_of(box))
    return go_to("teacher.marking.page")


def _page(name: str, subject: Subject = "times", **context: Any) -> str:
    """Its forms carry the version of their subject, for `as_seen`."""
    store, now = room().store, time.time()
    # Taken first: a change in between then makes a form stale, and never makes it pass.
    seen = store.version(subject, now)
    if isinstance(subject, int):
        sitting, schedule = store.look_up(subject)
        homework = room().homework.progress(sitting, schedule) if schedule.tries else []
        context |= {"sitting": sitting, "homework": homework}
    return render_template(
        f"web/teacher/{name}.html.jinja",
        room=room(),
        front=room().exam.front,
        schedule=store.schedule(),
        now=now,
        seen=seen,
        **context,
    )


@contextmanager
def as_seen(subject: Subject) -> Iterator[float]:
    """Refuses a form from a page that has gone stale. Gives the time."""
    now = time.time()
    with room().store.as_seen(subject, request.form.get("seen", ""), now):
        yield now


def found(number: int) -> Sitting:
    return next((s for s in room().store.sittings() if s.id == number), None) or abort(404)


@blueprint.post("/times")
def times() -> ResponseReturnValue:
    store = room().store
    with as_seen("times") as now:
        if "close" in request.form:
            store.close_now(now)
        else:
            before = store.schedule()
            opens = now if "open" in request.form else _posted("opens", before.opens)
            store.set_times(opens, _posted("closes", before.closes))
    return go_to(".page")


@blueprint.post("/homework")
def homework() -> ResponseReturnValue:
    form = request.form
    tries = form.get("tries", -1, int) or -1 if form["mode"] == "homework" else 0
    room().homework.prepare(tries)
    with as_seen("times"):
        room().store.set_homework(tries, "last" if form.get("counts") == "last" else "best")
    return go_to(".page")


@blueprint.post("/link")
def replace_own_link() -> ResponseReturnValue:
    """A form that was sent before has a link that no longer opens anything."""
    _only_with_own_link()
    store = room().store
    store.replace_teachers_link(and_students="students" in request.form)
    room().write_links()
    key = store.secret if door().alone else door().key
    return go_to(".page", key=key, replaced="")


@blueprint.get("/student/<int:number>")
def student(number: int) -> str:
    return _page("online-student", found(number).id)


@blueprint.post("/student/<int:number>")
def change(number: int) -> ResponseReturnValue:
    store, form = room().store, request.form
    with as_seen(found(number).id) as now:
        match form.get("do"):
            case "extend" if "until" in form:
                store.extend_until(number, read_time(form["until"]), now)
            case "extend":
                store.extend(number, form.get("minutes", -1, int), now)
            case "reopen":
                store.reopen(number, now)
            case "replace_link":
                store.replace_link(number)
            case "leave_out" | "count" as action:
                store.leave_out(number, action == "leave_out")
            case _:
                abort(400)
    if form["do"] == "replace_link":
        room().write_links()
    return go_to(".student", number=number)


@blueprint.get("/student/<int:number>/feedback")
def preview(number: int) -> ResponseReturnValue:
    return feedback_page(found(number)) or _page("online-student", number, unmarked=True)


@blueprint.get("/links.<any(csv, xlsx):suffix>")
def link_table(suffix: str) -> Response:
    return _download(f"links.{suffix}", room().write_link_table)


@blueprint.get("/slips")
def slips() -> str:
    speak(room().exam.front.words)
    return _page("online-slips", qr_code=_qr_code)


@blueprint.get("/backup")
def backup() -> Response:
    _only_with_own_link()
    return _download(DATABASE.name, partial(back_up, room().folder, room().store))


def _posted(field: str, before: float | None) -> float | None:
    """The form shows no seconds, so a time that was left alone keeps its own."""
    text = request.form[field].strip()
    if before is not None and text == shown(before, "%Y-%m-%dT%H:%M"):
        return before
    return read_time(text) if text else None


def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff"))


def _download(name: str, write: Callable[[Path], None]) -> Response:
    with tempfile.TemporaryDirectory() as scratch:
        write(path := Path(scratch, name))
        headers = {"Content-Disposition": f"attachment; filename={name}"}
        return Response(path.read_bytes(), mimetype="application/octet-stream", headers=headers)


def _only_in_the_app() -> None:
    if door().alone:
        abort(404)


def _only_with_own_link() -> None:
    if has_pass():
        refuse(403, "online.not_with_pass")
