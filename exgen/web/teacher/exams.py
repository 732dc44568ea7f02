"""The folder's exams, what waits in each, and the links for assistants."""

from collections import Counter

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.errors import ExgenError
from exgen.core.results import question_of
from exgen.core.text.catalogue import Language
from exgen.services.init import ReadyExam
from exgen.services.office import Assistant
from exgen.services.shelf import copy_exam, put_back, remove_exam, removed_exams, start_exam
from exgen.services.standing import overview
from exgen.web.pages import one_of
from exgen.web.teacher.door import desk, door
from exgen.web.teacher.stages import stages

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
    return redirect(url_for(stages()[0].endpoint, exam=new.id), 303)


@blueprint.post("/<exam>/copy")
def copy() -> ResponseReturnValue:
    new = copy_exam(door().office, desk(), request.form["title"].strip())
    return redirect(url_for(stages()[0].endpoint, exam=new.id), 303)


@blueprint.post("/<exam>/remove")
def remove() -> ResponseReturnValue:
    return redirect(url_for(".home", removed=remove_exam(door().office, desk()).id), 303)


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    for removed in removed_exams(door().office):
        if removed.id == request.form["removed"]:
            put_back(door().office, removed)
    return redirect(url_for(".home"), 303)


@blueprint.get("/<exam>/summary")
def summary() -> str:
    try:
        facts = {"overview": overview(desk()), "problems": ()}
    except ExgenError as error:
        facts = {"problems": error.diagnostics}
    return render_template("web/teacher/summary.html.jinja", **facts)


@blueprint.get("/<exam>/")
def one() -> str:
    glance = desk().glance
    standing = glance.standing()
    # Concept questions are dealt, so a number may have several titles.
    outlines = zip(*(paper.outline for paper in glance.exam.papers), strict=True)
    return render_template(
        "web/teacher/exam.html.jinja",
        exam=glance.exam,
        standing=standing,
        titles=[dict.fromkeys(question.title for question in dealt) for dealt in outlines],
        waiting=Counter(map(question_of, standing.waiting.elements())),
        decided=Counter(map(question_of, standing.decided.elements())),
        links={number: (one, _link(one)) for number, one in desk().assistants().items()},
        is_local=not door().assistants_address,
    )


@blueprint.post("/<exam>/assistants")
def assistants() -> ResponseReturnValue:
    number = request.form.get("question", 0, int)
    if not 1 <= number <= len(desk().glance.exam.papers[0].outline):
        abort(400)
    if "withdraw" in request.form:
        desk().withdraw(number)
    else:
        desk().invite(number, "names" in request.form)
    return redirect(url_for(".one", _anchor="assistants"), 303)


def _link(assistant: Assistant) -> str:
    path = url_for("teacher.glance.start", key=assistant.key, number=assistant.question)
    return (door().assistants_address or request.host_url).rstrip("/") + path
