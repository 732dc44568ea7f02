"""The folder's exams, and where each stands."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Language
from exgen.services.init import ReadyExam
from exgen.services.overview import overview
from exgen.services.shelf import copy_exam, put_back, remove_exam, removed_exams, start_exam
from exgen.web.pages import go_to, one_of
from exgen.web.teacher.door import desk, door

blueprint = Blueprint("exams", __name__)


@blueprint.get("/")
def home() -> str:
    """Marking a large class takes a while, so each exam's counts are fetched after the page."""
    office = door().office
    facts = {"root": office.root, "desks": office.desks(), "removed": removed_exams(office)}
    return render_template("web/teacher/home.html.jinja", **facts)


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    ready, language = one_of(ReadyExam, "ready"), one_of(Language, "language")
    new = start_exam(door().office, ready, language, request.form.get("title", "").strip())
    return go_to("teacher.compose.page", exam=new.id)


@blueprint.post("/<exam>/copy")
def copy() -> ResponseReturnValue:
    new = copy_exam(door().office, desk(), request.form["title"].strip())
    return go_to("teacher.compose.page", exam=new.id)


@blueprint.post("/<exam>/remove")
def remove() -> ResponseReturnValue:
    return go_to(".home", removed=remove_exam(door().office, desk()).id)


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    for removed in removed_exams(door().office):
        if removed.id == request.form["removed"]:
            put_back(door().office, removed)
    return go_to(".home")


@blueprint.get("/<exam>/summary")
def summary() -> str:
    try:
        facts = {"overview": overview(desk()), "problems": ()}
    except ExgenError as error:
        facts = {"problems": error.diagnostics}
    return render_template("web/teacher/summary.html.jinja", **facts)


@blueprint.get("/<exam>/")
def one() -> ResponseReturnValue:
    """On to the stage that comes next."""
    endpoint = "teacher.marking.page"
    with suppress(ExgenError):
        endpoint = f"teacher.{overview(desk()).next_step}.page"
    return redirect(url_for(endpoint))
