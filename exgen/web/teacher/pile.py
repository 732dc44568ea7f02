"""The scanned pages that need a hand: seeing them, and saying where they belong."""

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.plain_text import identifier
from exgen.exchange.scans.store import Page, Placement
from exgen.services.scan import discard_page, page_picture, place_page, unplace_page
from exgen.web.pages import go_to
from exgen.web.teacher.door import desk

blueprint = Blueprint("pile", __name__)


@blueprint.get("/")
def overview() -> str:
    glance = desk().glance
    pile = glance.standing().pile
    return render_template(
        "web/teacher/pile.html.jinja", exam=glance.exam, pile=pile, unseen=pile.unseen(glance.exam)
    )


@blueprint.route("/<page_id>", methods=["GET", "POST"])
def one(page_id: str) -> ResponseReturnValue:
    glance, page = desk().glance, _page(page_id)
    problems: tuple[Diagnostic, ...] = ()
    if request.method == "POST":
        try:
            if request.form.get("was") != _whereabouts(page):
                raise ExgenError(Diagnostic("pile.changed"))
            if "discard" in request.form:
                discard_page(glance.folder, page.id)
            elif "unplace" in request.form:
                unplace_page(glance.folder, glance.exam, page.id)
            else:
                place_page(glance.folder, glance.exam, page.id, _placement(glance.exam))
        except ExgenError as error:
            problems = error.diagnostics
        else:
            glance.inbox.forget()
            # Having dealt with one that waited, go on to the next.
            waiting = glance.standing().pile.unplaced if page.state != "placed" else []
            after = next((other for other in waiting if other.order > page.order), None)
            return go_to(".one", page_id=after.id) if after else go_to(".overview")
    shown = render_template(
        "web/teacher/pile-page.html.jinja",
        exam=glance.exam,
        page=page,
        pile=glance.standing().pile,
        was=_whereabouts(page),
        problems=problems,
    )
    return shown, 422 if problems else 200


@blueprint.get("/<page_id>.jpg")
def picture(page_id: str) -> Response:
    return Response(page_picture(desk().folder, _page(page_id)), mimetype="image/jpeg")


def _page(page_id: str) -> Page:
    pages = desk().glance.standing().pile.pages
    return next((page for page in pages if page.id == page_id), None) or abort(404)


def _whereabouts(page: Page) -> str:
    return f"{page.state} {page.placement}"


def _placement(exam: Exam) -> Placement:
    paper, student, number = (
        identifier(request.form.get(name, "")) for name in ("paper", "student", "number")
    )
    if not paper and (own := exam.paper_of(student)):
        paper = own.id
    if not paper:
        unknown = Diagnostic("scan.no_such_student", name=student)
        raise ExgenError(unknown if student and not exam.is_lettered else Diagnostic("pile.whose"))
    is_loose = "loose" in request.form
    if not (is_loose or (number.isdecimal() and len(number) < 5)):
        raise ExgenError(Diagnostic("pile.which_number"))
    return Placement(paper, None if is_loose else int(number), student or None)
