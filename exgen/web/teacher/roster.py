"""Class: a list is dropped in, looked at, and then taken."""

from pathlib import Path

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from exgen.core.files.fence import inside
from exgen.core.files.plain_text import CODE_PAGES, decode, read_bytes
from exgen.services.enrolment import CLASS_LISTS, adopt, enrolment, keep_list, roster_of
from exgen.web.guards import takes_files
from exgen.web.pages import go_to
from exgen.web.teacher.door import desk, door
from exgen.web.teacher.uploads import received

blueprint = Blueprint("roster", __name__)


@blueprint.get("/")
def page() -> str:
    """With `list`, a file that is not yet the class."""
    offered = _named(request.args["list"]) if "list" in request.args else None
    read = enrolment(desk(), offered)
    current = roster_of(desk())
    others = {roster_of(other): other for other in door().office.desks()}
    doubts = (p.facts for p in read.problems if p.code == "file.encoding_in_doubt")
    return render_template(
        "web/teacher/roster.html.jinja",
        read=read,
        offered=offered and _name(offered),
        shown=(file := offered or current) and _name(file),
        file=file,
        others={_name(path): other for path, other in others.items() if path and path != current},
        readings=[reading for facts in doubts for reading in facts.values()],
    )


@blueprint.post("/")
@takes_files
def offer() -> ResponseReturnValue:
    lists, form = inside(desk().home / CLASS_LISTS), request.form
    if "pasted" in form:
        path = keep_list(lists, Path("pasted.txt"), form["pasted"])
    elif form.get("encoding") in CODE_PAGES:
        doubtful = _named(form["list"])
        text = decode(read_bytes(doubtful), doubtful.name, form["encoding"])
        path = keep_list(lists, doubtful, text)
    else:
        path = received(lists)[0]
    return go_to(".page", list=_name(path))


@blueprint.post("/take")
def take() -> ResponseReturnValue:
    adopt(desk(), _named(request.form["list"]))
    desk().jobs.forget("papers")
    return go_to("teacher.giving.page")


def _name(path: Path) -> str:
    return path.relative_to(door().office.root).as_posix()


def _named(name: str) -> Path:
    path = inside(door().office.root / name.replace("\0", "")).resolve()
    return path if path.is_relative_to(door().office.root) else abort(404)
