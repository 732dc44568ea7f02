"""Give it out: papers to print, the exam office's set, and a quiz for an LMS."""

from dataclasses import replace

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from exgen.exchange.lms.notes import Target
from exgen.services.build import Format
from exgen.services.enrolment import enrolment
from exgen.services.exam_folder import plain_name
from exgen.services.giving_out import (
    Sort,
    has_answers,
    is_edited,
    make_papers,
    make_quiz,
    office_set,
    print_run,
    printed_files,
)
from exgen.services.shelf import bring_back, replaced_papers
from exgen.web.guards import takes_files
from exgen.web.pages import go_to, one_of
from exgen.web.teacher.door import desk, door
from exgen.web.teacher.downloads import zipped
from exgen.web.teacher.uploads import received

blueprint = Blueprint("giving", __name__)


@blueprint.get("/")
def page() -> str:
    own = desk()
    exam = own.exam if own.is_issued else None
    job = own.jobs.get("papers")
    codes = {problem.code for problem in job.problems} if job else set()
    return render_template(
        "web/teacher/giving.html.jinja",
        exam=exam,
        read=enrolment(own),
        files=printed_files(own) if exam else {},
        is_edited=exam and is_edited(own),
        has_answers=exam and has_answers(own),
        is_different="build.different" in codes,
        is_busy=bool(own.jobs.running),
        last=job.args[0] if job else None,
        made=job.result if job else None,
        quiz=export.result if (export := own.jobs.get("quiz")) else None,
        replaced=replaced_papers(own),
        earlier=[other for other in door().office.desks() if other.is_issued and other is not own],
    )


@blueprint.post("/papers")
def papers() -> ResponseReturnValue:
    own, form = desk(), request.form
    sort = one_of(Sort, "sort") if "sort" in form else None
    field = sort or "more"
    count = (form.get(field, type=int) or abort(400)) if field in form else None
    if sort in ("masters", "unnamed") and not count:
        abort(400)
    run = replace(
        print_run(own, sort, count, one_of(Format, "format")),
        avoid=tuple(d.folder for d in map(door().office.desk, form.getlist("avoid")) if d),
        force="replace" in form,
    )
    own.jobs.start("papers", make_papers, run)
    own.jobs.forget("quiz")
    return go_to(".page")


@blueprint.post("/quiz")
@takes_files
def quiz() -> ResponseReturnValue:
    whole = request.form["to"] == "canvas whole"
    to: Target = "canvas" if whole else one_of(Target, "to")
    has_template = to == "chaoxing" and any(f.filename for f in request.files.getlist("files"))
    template = received(desk().home)[0] if has_template else None
    part_mb = request.form.get("part_mb", type=float)
    desk().jobs.start("quiz", make_quiz, desk().folder, to, whole, template, part_mb)
    return go_to(".page", _anchor="quiz")


@blueprint.post("/replaced")
def replaced() -> ResponseReturnValue:
    named = (path for path in replaced_papers(desk()) if path.name == request.form["name"])
    earlier = bring_back(door().office, desk(), next(named, None) or abort(404))
    return go_to("teacher.marking.page", exam=earlier.id)


@blueprint.get("/office")
def office() -> Response:
    return zipped(office_set(desk()), plain_name(desk().title, "exam"))
