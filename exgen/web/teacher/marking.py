"""Collecting answers, all that waits for a person, and changes to the marking."""

from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.limits import LARGEST_UPLOAD
from exgen.core.results import Which, question_of
from exgen.documents.reports.wording import shared_title
from exgen.marking.scheme import MARKING
from exgen.services import changes, collecting
from exgen.services.changes import Change
from exgen.services.class_results import box_labels, count_attempt
from exgen.services.glance import Standing
from exgen.services.office import Assistant, Office
from exgen.services.workers import usable_cores
from exgen.web.guards import takes_up_to
from exgen.web.pages import go_to, one_of, words
from exgen.web.teacher.door import desk, door, has_pass
from exgen.web.teacher.uploads import received

blueprint = Blueprint("marking", __name__)

_JOB = "collect"
_READERS = min(usable_cores(), 4)
_LONGEST_NAME = 60
_SHOWN_ELSEWHERE = (
    "scan.unplaced",
    "sources.still_counts",
    "sources.gone",
    "responses.best_counts",
    "scheme.mixed_void",
)


@blueprint.get("/")
def page() -> str:
    if not desk().is_issued:
        return render_template("web/teacher/unissued.html.jinja", stage="marking")
    facts: dict[str, Any]
    try:
        facts = _waiting(desk().glance.standing())
    except ExgenError as error:
        sources = collecting.files_of(desk().folder)
        facts = {"standing": None, "problems": error.diagnostics, "sources": sources}
    return render_template(
        "web/teacher/marking.html.jinja",
        exam=desk().exam,
        shelved=list(collecting.shelved(desk().folder)),
        links={number: (one, _link(one)) for number, one in desk().assistants().items()},
        is_local=not (door().assistants_address or door().alone),
        may_invite=not has_pass(),
        **facts,
    )


def _waiting(standing: Standing) -> dict[str, Any]:
    exam, papers = desk().exam, standing.papers.values()
    # Concept questions are dealt, so a number may have several titles.
    dealt = [set(versions) for versions in zip(*(p.outline for p in exam.papers), strict=True)]
    concepts = defaultdict(list)
    for number, versions in enumerate(dealt, 1):
        for use in {question.use for question in versions if question.brief}:
            concepts[use].append(number)
    notices = (*standing.arrived.named.notices, *standing.notices)
    return {
        "standing": standing,
        "problems": (),
        "sources": list(collecting.sources_of(standing.arrived)),
        "states": Counter(s.state for s in standing.students if s.student or not s.absent),
        "questions": [
            shared_title([q.heading for q in sorted(versions, key=lambda q: q.title)], words())
            for versions in dealt
        ],
        "concepts": concepts,
        "has_attempts": any(source.tries for source in standing.arrived.answers),
        "labels": box_labels(exam),
        "waiting": Counter(map(question_of, standing.waiting.elements())),
        "decided": Counter(map(question_of, standing.decided.elements())),
        "swaps": list(standing.swaps()),
        "gaps": [paper for paper in papers if paper.lacks_marks],
        "still_open": sum(student.still_open for student in standing.students),
        "notices": [notice for notice in notices if notice.code not in _SHOWN_ELSEWHERE],
        "in_force": list(changes.in_force(standing)),
    }


@blueprint.post("/files")
@takes_up_to(LARGEST_UPLOAD)
def drop() -> ResponseReturnValue:
    folder = desk().glance.folder
    with collecting.arriving(folder, received) as arrivals:
        desk().jobs.start(_JOB, collecting.collect, folder, arrivals, _READERS)
    return go_to(".page")


def resume(office: Office) -> None:
    """Goes on with the files that were being taken in when the server was killed."""
    for one in office.desks():
        if collecting.left_behind(one.folder):
            one.jobs.start(_JOB, collecting.collect_left_behind, one.folder, _READERS)


@blueprint.post("/sources")
def sources() -> ResponseReturnValue:
    glance, kind, key = desk().glance, request.form["kind"], request.form["source"]
    desk().jobs.forget(_JOB)
    if "put_back" in request.form:
        collecting.put_back(glance.folder, key)
    elif kind == "named":
        desk().jobs.start(_JOB, collecting.take_out_named, glance.folder, desk().results, key)
    else:
        collecting.take_out(glance.folder, kind, key)
    glance.inbox.forget()
    return go_to(".page")


@blueprint.post("/attempt")
def attempt() -> ResponseReturnValue:
    which = one_of(Which, "attempt")
    desk().jobs.start(_JOB, count_attempt, desk().glance.folder, desk().results, which)
    return go_to(".page")


@blueprint.post("/assistants")
def assistants() -> ResponseReturnValue:
    if has_pass():
        abort(403)
    number = request.form.get("question", 0, int)
    if not 1 <= number <= len(desk().exam.papers[0].outline):
        abort(400)
    if "withdraw" in request.form:
        desk().withdraw(number)
    else:
        desk().invite(number, "names" in request.form)
    return go_to(".page", _anchor="assistants")


def _link(assistant: Assistant) -> str:
    path = url_for("teacher.glance.start", key=assistant.key, number=assistant.question)
    alone = door().alone
    address = door().assistants_address or (alone and alone.address) or request.host_url
    return address.rstrip("/") + path


@blueprint.route("/change", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    """First whose marks would move; a post then makes the change."""
    glance, asked = desk().glance, _change_asked("") or abort(400)
    problems: list[Diagnostic] = []
    effect = None
    try:
        if request.method == "POST":
            undoing = changes.make(glance, asked, request.form.get("seen", ""))
            undo = {f"undo_{name}": value for name, value in asdict(undoing).items() if value}
            return redirect(_came_from(asked, undo), 303)
    except ExgenError as error:
        problems += error.diagnostics
    standing = glance.standing()
    try:
        effect = changes.effect_of(glance, asked)
    except ExgenError as error:
        # They would be placed on lines that were never written.
        problems = [fault.unplaced() for fault in error.diagnostics]
    shown = render_template(
        "web/teacher/change.html.jinja",
        change=asked,
        standing=standing,
        effect=effect,
        notices=[_off_the_file(notice) for notice in effect.notices] if effect else [],
        problems=problems,
        back=_came_from(asked, {}),
    )
    return shown, 422 if problems else 200


def _off_the_file(notice: Diagnostic) -> Diagnostic:
    is_about_change = notice.place and Path(notice.place.file).name == MARKING
    return notice.unplaced() if is_about_change else notice


def _change_asked(prefix: str) -> Change | None:
    kind, item, student, value = (
        request.args.get(prefix + name, "") for name in ("kind", "item", "student", "value")
    )
    known: tuple[changes.Kind, ...] = get_args(changes.Kind)
    return next((Change(one, item, student, value) for one in known if one == kind), None)


def _came_from(asked: Change, more: dict[str, Any]) -> str:
    if asked.kind in ("mark", "excuse") and asked.student in desk().glance.standing().papers:
        return url_for("teacher.results.student", handle=asked.student, **more)
    return url_for(".page", **more)


@blueprint.app_template_global()
def change_url(change: Change, **otherwise: str) -> str:
    named: dict[str, Any] = {k: v for k, v in (asdict(change) | otherwise).items() if v}
    return url_for("teacher.marking.change", **named)


@blueprint.app_template_global()
def concept_name(use: str) -> str:
    text = desk().glance.concepts.get(use, use)
    return f"“{text[:_LONGEST_NAME]}{'…' if text[_LONGEST_NAME:] else ''}”"


@blueprint.app_template_global()
def just_changed() -> Change | None:
    """What would undo the change that led to this page."""
    return _change_asked("undo_")
