"""Give it out: papers to print, the exam office's set, and a quiz for an LMS."""

from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.record import RECORD
from exgen.exchange.lms.notes import Target
from exgen.exchange.scans.store import SCANS
from exgen.services.build import Format
from exgen.services.drafts import Draft
from exgen.services.enrolment import enrolment, roster_of
from exgen.services.exam_folder import DATABASE, collected_files, plain_name
from exgen.services.giving_out import (
    PrintRun,
    make_papers,
    make_quiz,
    office_set,
    printed_files,
    variants_of,
)
from exgen.services.shelf import bring_back, replaced_papers
from exgen.web.guards import takes_files
from exgen.web.pages import one_of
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
    record = own.folder / RECORD
    return render_template(
        "web/teacher/giving.html.jinja",
        exam=exam,
        read=enrolment(own),
        files=printed_files(own) if exam else {},
        is_edited=exam and own.file and own.file.stat().st_mtime_ns > record.stat().st_mtime_ns,
        has_answers=exam and _has_answers(own.folder),
        is_different="build.different" in codes,
        is_busy=bool(own.jobs.running),
        last=job.args[0] if job else None,
        made=job.result if job else None,
        quiz=export.result if (export := own.jobs.get("quiz")) else None,
        replaced=replaced_papers(own),
        earlier=[other for other in door().office.desks() if other.is_issued and other is not own],
    )


def _has_answers(folder: Path) -> bool:
    """Told without marking the class."""
    return bool(collected_files(folder)) or any((folder / n).exists() for n in (SCANS, DATABASE))


@blueprint.post("/papers")
def papers() -> ResponseReturnValue:
    """Without a `sort`, the papers stay of the sort that they are."""
    own, form = desk(), request.form
    if not own.file:
        raise ExgenError(Diagnostic("shelf.no_file"))
    sort = form.get("sort")
    variants = variants_of(own.exam) if sort is None else None
    if sort == "office":
        variants = 2
        Draft(own.file).set(layout="formal")
    elif sort in ("masters", "unnamed") or (variants and "more" in form):
        variants = form.get(sort or "more", type=int) or abort(400)
    has_class = sort != "unnamed" and (sort or own.exam.roster or own.exam.is_lettered)
    avoided = filter(None, map(door().office.desk, form.getlist("avoid")))
    run = PrintRun(
        file=own.file,
        folder=own.folder,
        roster=roster_of(own) if has_class else None,
        students=own.exam.enrolled if has_class and own.is_issued else (),
        variants=variants,
        format=one_of(Format, "format"),
        avoid=tuple(other.folder for other in avoided),
        force="replace" in form,
    )
    own.jobs.start("papers", make_papers, run)
    own.jobs.forget("quiz")
    return redirect(url_for(".page"), 303)


@blueprint.post("/quiz")
@takes_files
def quiz() -> ResponseReturnValue:
    whole = request.form["to"] == "canvas whole"
    to: Target = "canvas" if whole else one_of(Target, "to")
    has_template = to == "chaoxing" and any(f.filename for f in request.files.getlist("files"))
    template = received(desk().home)[0] if has_template else None
    part_mb = request.form.get("part_mb", type=float)
    desk().jobs.start("quiz", make_quiz, desk().folder, to, whole, template, part_mb)
    return redirect(url_for(".page", _anchor="quiz"), 303)


@blueprint.post("/replaced")
def replaced() -> ResponseReturnValue:
    named = (path for path in replaced_papers(desk()) if path.name == request.form["name"])
    earlier = bring_back(door().office, desk(), next(named, None) or abort(404))
    return redirect(url_for("teacher.marking.page", exam=earlier.id), 303)


@blueprint.get("/office")
def office() -> Response:
    return zipped(office_set(desk()), plain_name(desk().title, "exam"))
