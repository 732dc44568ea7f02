"""The class's results, a student's paper, and the files to take away.

The pages show the marks as they stand. A file is offered only while it says the same.
"""

from collections import Counter
from io import BytesIO
from pathlib import Path
from typing import Any, get_args

from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.results import Results
from exgen.documents.reports.analysis import ANALYSIS
from exgen.documents.reports.feedback_view import feedback_view
from exgen.documents.reports.wording import Sections, beyond_questions, percent
from exgen.documents.reports.writing import FEEDBACK, REPORT, file_names
from exgen.exchange.lms.feedback_files import FOR_MOODLE
from exgen.exchange.tables.class_list import Platform, read_class_list
from exgen.exchange.tables.grid import TableFile
from exgen.marking.reading.numbers import read_number
from exgen.marking.reading.outcome import Unreadable
from exgen.services.class_results import box_labels, figures_of, has_pdfs, up_to_date, write_results
from exgen.services.enrolment import CLASS_LISTS
from exgen.services.exam_folder import plain_name
from exgen.services.gradebook import Gradebook, make_gradebook
from exgen.services.workers import usable_cores
from exgen.web.guards import takes_files
from exgen.web.pages import go_to, words
from exgen.web.teacher.door import desk
from exgen.web.teacher.uploads import received

blueprint = Blueprint("results", __name__)

_JOB = "results"
_FILES = {
    "report": REPORT,
    "marks": "marks.xlsx",
    "analysis": ANALYSIS,
    "feedback": FEEDBACK,
    "moodle": FOR_MOODLE,
}


@blueprint.before_request
def _only_once_issued() -> str | None:
    if desk().is_issued:
        return None
    return render_template("web/teacher/unissued.html.jinja", stage="results")


@blueprint.get("/")
def page() -> str:
    glance, out = desk().glance, desk().results
    standing = glance.standing()
    # An unnamed paper that nobody wrote on is a spare copy.
    papers = [p for p in standing.papers.values() if p.result.student or not p.result.absent]
    written = up_to_date(glance, out)
    return render_template(
        "web/teacher/results.html.jinja",
        exam=glance.exam,
        standing=standing,
        papers=papers,
        states=Counter(paper.result.state for paper in papers),
        figures=figures_of(standing),
        labels=box_labels(glance.exam),
        percent=percent,
        written=written,
        is_stale=not written and bool(glance.inbox.written()),
        is_writing=_JOB in desk().jobs.running,
        files={name: out / file for name, file in _FILES.items() if (out / file).exists()},
        has_pdfs=has_pdfs(out),
    )


@blueprint.post("/write")
@takes_files
def write() -> ResponseReturnValue:
    """With a Moodle assignment's grading worksheet, the PDFs are zipped for it."""
    folder, out = desk().glance.folder, desk().results
    worksheet = received(folder / CLASS_LISTS)[0] if any(request.files.values()) else None
    feedback = "pdf" if worksheet or "pdf" in request.form else "html"
    desk().jobs.start(_JOB, write_results, folder, out, feedback, worksheet, usable_cores())
    return go_to(".page", _anchor="files")


@blueprint.get("/student/<handle>")
def student(handle: str) -> str:
    glance = desk().glance
    standing, front = glance.standing(), glance.exam.front
    paper = standing.papers.get(handle) or abort(404)
    sat, handles = paper.script.paper, list(standing.papers)
    place = handles.index(handle)
    sections = Sections([sat] if sat and sat.id else glance.exam.papers[:1], front)
    stem = file_names([other.script.who for other in standing.papers.values()])[place]
    pages = (desk().results / FEEDBACK / f"{stem}.{suffix}" for suffix in ("html", "pdf"))
    files = [page for page in pages if page.exists()]
    return render_template(
        "web/teacher/student.html.jinja",
        exam=glance.exam,
        standing=standing,
        paper=paper,
        view=feedback_view(paper.result, sat, words(), sections),
        notes=beyond_questions(paper.result, words()),
        files=files if files and up_to_date(glance, desk().results) else [],
        before=handles[place - 1] if place else None,
        after=next(iter(handles[place + 1 :]), None),
    )


@blueprint.post("/gradebook")
@takes_files
def drop_list() -> ResponseReturnValue:
    saved = received(desk().glance.folder / CLASS_LISTS)[0]
    return go_to(".gradebook", into=saved.name)


@blueprint.get("/gradebook")
def gradebook() -> ResponseReturnValue:
    """It is made afresh for each request, so a link that was kept gives no old marks."""
    glance = desk().glance
    lists = {path.name: path for path in glance.folder.glob(f"{CLASS_LISTS}/[!.]*")}
    into = lists.get(request.args.get("into", ""))
    made, headings, problems = None, [], []
    written = up_to_date(glance, desk().results)
    try:
        with heard_warnings():
            if into:
                headings = list(filter(None, read_class_list(TableFile(into)).header.cells))
            if written and (into or request.args.get("to")):
                made = _gradebook(written, into)
    except ExgenError as error:
        problems = list(error.diagnostics)
    if made and "save" in request.args:
        name = _file_name(made, into)
        return send_file(BytesIO(made.content), as_attachment=True, download_name=name)
    asked: dict[str, Any] = request.args.to_dict()
    asked = {
        name: asked[name] for name in asked.keys() & {"to", "into", "column", "out_of", "replace"}
    }
    shown = render_template(
        "web/teacher/gradebook.html.jinja",
        exam=glance.exam,
        written=written,
        platforms=get_args(Platform),
        into=into,
        headings=headings,
        made=made,
        problems=problems,
        download=url_for(".gradebook", save=1, **asked),
    )
    return shown, 422 if problems else 200


def _gradebook(results: Results, into: Path | None) -> Gradebook:
    asked, out_of = request.args, None
    if text := asked.get("out_of", "").strip():
        if isinstance(read := read_number(text, expressions=False), Unreadable):
            raise ExgenError(Diagnostic("gradebook.bad_maximum", most=text))
        out_of = float(read.value)
    return make_gradebook(
        results,
        to=next((name for name in get_args(Platform) if name == asked.get("to")), None),
        into=TableFile(into) if into else None,
        column=asked.get("column"),
        out_of=out_of,
        replacing="replace" in asked,
    )


def _file_name(made: Gradebook, into: Path | None) -> str:
    if into:
        return f"{into.stem}-{words().plain('results.filled')}{into.suffix}"
    return f"{plain_name(made.column, 'marks')}-{request.args['to']}.csv"
