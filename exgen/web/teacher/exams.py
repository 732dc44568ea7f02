"""The folder's exams, what waits in each, and the links for assistants."""

from collections import Counter

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.errors import ExgenError
from exgen.core.results import question_of
from exgen.services.office import Assistant
from exgen.services.standing import overview
from exgen.web.teacher.door import desk, door

blueprint = Blueprint("exams", __name__)


@blueprint.get("/")
def home() -> str:
    """Marking a large class takes a while, so each exam's counts are fetched after the page."""
    office = door().office
    return render_template("web/teacher/home.html.jinja", root=office.root, desks=office.desks())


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
