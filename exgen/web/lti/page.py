"""The teacher's page for LTI: registering, courses, who is who, and the marks that were sent."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NoReturn, TypeVar

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import is_inside
from exgen.services.exam_folder import DATABASE
from exgen.services.lti.calls import Endpoints
from exgen.services.lti.outbox import Parcel
from exgen.services.lti.tool import DAYS_OF_INVITATION, platform_from
from exgen.services.store.lti import Activity, Course, Member, Platform, Row, rows_in
from exgen.services.store.reach import read_reach
from exgen.web.handin.room import room
from exgen.web.pages import go_to, refuse
from exgen.web.teacher.door import desk, door, has_pass, is_out

blueprint = Blueprint("lti", __name__)

_NEWCOMER = "new"
_WITH_A_PASS = ("page", "members", "enrol", "settle", "dispute", "send")
"""Whoever came from an LMS may not let in another course or LMS."""

Kind = TypeVar("Kind", bound=Row)


@blueprint.before_request
def _admit() -> ResponseReturnValue | None:
    if has_pass() and (request.endpoint or "").rpartition(".")[2] not in _WITH_A_PASS:
        refuse(403, "online.not_with_pass")
    if not (desk().folder / DATABASE).exists():
        return go_to("teacher.online.page")
    return None


@blueprint.errorhandler(ExgenError)
def _fault(error: ExgenError) -> ResponseReturnValue:
    try:
        return page(error.diagnostics), 422
    except ExgenError:
        # The hand-in itself cannot be opened, and that page says what to do.
        return go_to("teacher.online.page")


@blueprint.get("/")
def page(problems: Sequence[Diagnostic] = ()) -> str:
    served, faults = room(), list(room().seating.fault)
    tool, seating, records = served.tool, served.seating, served.tool.records
    parcels: list[Parcel] = []
    stranded: list[str] = []
    try:
        served.issuer.require_possible()
    except ExgenError as error:
        faults += error.diagnostics
    try:
        parcels, stranded = served.outbox.parcels(), served.outbox.stranded()
    except ExgenError as error:
        faults += error.diagnostics
    if (to_draw := len(seating.without_papers())) and is_out():
        seating.draw()
    platforms = records.all(Platform)
    return _page(
        "lti",
        problems=problems,
        faults=dict.fromkeys(faults),
        is_out=is_out(),
        has_pass=has_pass(),
        endpoints=Endpoints(served.address),
        days=DAYS_OF_INVITATION,
        code=None if has_pass() else tool.own.course_code,
        invitation=None if has_pass() else tool.invitation,
        platforms=platforms,
        offered={key: one for key, one in _offered().items() if one[1] not in platforms},
        courses=records.all(Course),
        activities=records.all(Activity),
        matched=[member for member in seating.members() if member.student],
        doubtful=seating.in_doubt(),
        matcher=seating.matcher(),
        to_draw=to_draw,
        parcels=parcels,
        stranded=stranded,
        tally=Counter(parcel.state for parcel in parcels),
    )


@blueprint.post("/invite")
def invite() -> ResponseReturnValue:
    room().tool.invite()
    return go_to(".page")


@blueprint.post("/platform")
def add_platform() -> ResponseReturnValue:
    if "offered" in request.form:
        _, platform = _offered().get(request.form["offered"]) or _stale()
    else:
        platform = platform_from(request.form, Endpoints(room().address))
    room().tool.add(platform)
    return go_to(".page")


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    if "platform" in request.form:
        room().tool.forget_platform(_named(Platform, "platform"))
    elif "course" in request.form:
        room().tool.records.remove([_named(Course, "course")])
    else:
        room().tool.records.remove([_named(Activity, "activity")])
    return go_to(".page")


@blueprint.get("/members")
def members() -> str:
    _require_out()
    course = _named(Course, "course")
    known = {member.key for member in room().seating.members()}
    listed = room().tool.students_of(course)
    new = [member for member in listed if member.key not in known]
    return _page("lti-members", course=course, members=new, known=len(listed) - len(new))


@blueprint.post("/members")
def enrol() -> ResponseReturnValue:
    _require_out()
    listed, unwanted = (
        room().tool.students_of(_named(Course, "course")),
        request.form.getlist("not"),
    )
    room().seating.enter([member for member in listed if member.user not in unwanted])
    return go_to(".page")


@blueprint.post("/settle")
def settle() -> ResponseReturnValue:
    _require_out()
    doubtful = {member.key: member for member in room().seating.in_doubt()}
    pairs = zip(request.form.getlist("member"), request.form.getlist("is"), strict=False)
    room().seating.settle(
        [
            (doubtful.get(key) or _stale(), None if said == _NEWCOMER else said.removeprefix("="))
            for key, said in pairs
            if said
        ]
    )
    return go_to(".page")


@blueprint.post("/dispute")
def dispute() -> ResponseReturnValue:
    room().seating.dispute(_named(Member, "member"))
    return go_to(".page")


@blueprint.post("/send")
def send() -> ResponseReturnValue:
    room().outbox.hurry()
    return go_to(".page")


def _page(name: str, **context: Any) -> str:
    return render_template(f"web/teacher/{name}.html.jinja", room=room(), **context)


def _named(kind: type[Kind], field: str) -> Kind:
    return room().tool.records.get(kind, request.values[field]) or _stale()


def _offered() -> dict[str, tuple[str, Platform]]:
    """The LMSs that know this address from the app's other exams, each with that exam's title."""
    others = (
        d for d in door().office.desks() if d.id != desk().id and is_inside(d.folder / DATABASE)
    )
    return {
        platform.key: (other.title, platform)
        for other in others
        if (reach := read_reach(other.folder)) and reach.address == room().address
        for platform in rows_in(other.folder / DATABASE, Platform)
    }


def _require_out() -> None:
    if not is_out():
        raise ExgenError(Diagnostic("lti.not_out"))


def _stale() -> NoReturn:
    raise ExgenError(Diagnostic("handin.refused.stale"))
