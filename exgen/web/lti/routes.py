"""What an LMS calls, and where a launch lands.

These pages may be shown in a frame, and use no cookie. A paper opens in a window of its own, where
the browser keeps its copy of the answers, and where no other site can frame it.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from exgen.core.errors import ExgenError
from exgen.services.lti.calls import Endpoints
from exgen.services.lti.launches import Gate, Launch, Tickets, refused
from exgen.services.lti.tool import PRACTICE
from exgen.services.store.lti import Platform
from exgen.web.guards import from_an_lms, in_a_frame, posting_elsewhere
from exgen.web.handin.room import Room, room, rooms
from exgen.web.pages import go_to, speak, words

blueprint = Blueprint(
    "lti", __name__, url_prefix="/lti", static_folder="static", static_url_path="/static"
)

_SECONDS_OF_A_VISIT = 1800
_TRIES_AT_A_CODE = 5
_LONGEST_HINT = 8_000


@dataclass
class _Visit:
    launch: Launch
    wrong_codes: int = 0


# Exams at one address have applications of their own, and any of them may get the next request.
_gate = Gate()
_visits: Tickets[_Visit] = Tickets(_SECONDS_OF_A_VISIT)


@blueprint.errorhandler(ExgenError)
def _refusal(error: ExgenError) -> ResponseReturnValue:
    return _page("refused", problems=error.diagnostics), 403


@blueprint.get("/keys")
def keys() -> ResponseReturnValue:
    return {"keys": [key for served in rooms() for key in served.tool.public_keys]}


@blueprint.get("/register/<invitation>")
@from_an_lms
def register(invitation: str) -> ResponseReturnValue:
    if not (served := next((r for r in rooms() if r.tool.has_invited(invitation)), None)):
        raise refused("invitation")
    if not (configuration := request.args.get("openid_configuration")):
        raise refused("not_from_lms")
    token = request.args.get("registration_token")
    served.tool.register(invitation, _endpoints(), configuration, token)
    return _page("registered")


@blueprint.route("/login", methods=["GET", "POST"])
@from_an_lms
def login() -> ResponseReturnValue:
    asked = request.values
    hints = {name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked}
    if "login_hint" not in hints or any(len(hint) > _LONGEST_HINT for hint in hints.values()):
        raise refused("incomplete")
    known = {
        platform.but(deployment="")
        for served in rooms()
        for platform in served.tool.records.all(Platform)
        if platform.issuer == asked.get("iss")
        if platform.client_id == asked.get("client_id", platform.client_id)
    }
    if len(known) != 1:
        raise refused("platform")
    return redirect(_gate.log_in(known.pop(), _endpoints().launch, hints))


@blueprint.route("/launch", methods=["GET", "POST"])
@from_an_lms
def launch() -> ResponseReturnValue:
    launched = _gate.launch(request.form.get("state", ""), request.form.get("id_token", ""))
    if not any(served.tool.accepts(launched) for served in rooms()):
        raise refused("deployment")
    return go_to(".visit", ticket=_visits.issue(_Visit(launched)))


@blueprint.get("/visit/<ticket>")
@in_a_frame
def visit(ticket: str, is_wrong_code: bool = False) -> ResponseReturnValue:
    launched = _visit(ticket).launch
    if launched.is_picking:
        _require_instructor(launched)
        exams = [served for served in rooms() if served.tool.has_course(launched)]
        return _page("pick", ticket=ticket, launch=launched, exams=exams, is_wrong=is_wrong_code)
    if launched.claims.target == PRACTICE:
        if not all(served.store.schedule().released for served in rooms()):
            return _page("waiting", why="practice")
        return _onward("/", "practice")
    if not launched.role:
        raise refused("role")
    if served := next((r for r in rooms() if r.tool.has_activity(launched)), None):
        served.tool.note_activity(launched)
        served.outbox.start()
        return (_as_student if launched.role == "student" else _as_instructor)(served, launched)
    if launched.claims.target and not any(r.tool.is_named_by(launched) for r in rooms()):
        raise refused("not_served")
    _require_instructor(launched)
    return _page("pick", ticket=ticket, launch=launched, exams=(), is_wrong=is_wrong_code)


@blueprint.post("/visit/<ticket>/code")
@in_a_frame
def connect(ticket: str) -> ResponseReturnValue:
    launched = (own := _visit(ticket)).launch
    if own.wrong_codes >= _TRIES_AT_A_CODE:
        raise refused("used")
    served = next((r for r in rooms() if r.tool.connect(launched, request.form["code"])), None)
    if not served:
        own.wrong_codes += 1
        return visit(ticket, is_wrong_code=True)
    if launched.is_picking:
        return _reply(served, launched)
    served.tool.note_activity(launched)
    return go_to(".visit", ticket=ticket)


@blueprint.post("/visit/<ticket>/pick")
@in_a_frame
def pick(ticket: str) -> ResponseReturnValue:
    launched, chosen = _visit(ticket).launch, request.form["choice"]
    _require_instructor(launched)
    for served in rooms() if launched.is_picking else ():
        if chosen == PRACTICE and served.tool.accepts(launched):
            return _reply(served, launched, words().plain("lti.practice.title"))
        if served.tool.has_course(launched) and chosen == served.tool.own.id:
            return _reply(served, launched)
    raise refused("not_served")


def _as_student(served: Room, launched: Launch) -> ResponseReturnValue:
    speak(served.exam.front.words)
    seating = served.seating
    if not (entered := seating.enter([launched.member])):
        raise refused("over")
    [member] = entered
    if not member.student:
        return _page("waiting", why="teacher", again=10)
    if not (sitting := seating.sitting(member)):
        if seating.fault:
            return _page("waiting", why="fault", again=20)
        return _page("waiting", why="paper", again=2)
    title = served.exam.front.title
    return _onward(f"/exam/{sitting.link}", "paper", title, served.student(sitting))


def _as_instructor(served: Room, launched: Launch) -> ResponseReturnValue:
    if served.seating.elsewhere(launched.member):
        raise refused("also_student")
    served.seating.enter([launched.member])
    return _onward(urlsplit(served.teachers_pass()).path, "teacher", served.exam.front.title)


def _onward(path: str, to: str, title: str = "", who: object = None) -> ResponseReturnValue:
    """Where the browser does not say that it is no frame, the page's script finds out."""
    if request.headers.get("Sec-Fetch-Dest") == "document":
        return redirect(path, 303)
    return _page("onward", path=path, to=to, title=title, who=who)


def _reply(served: Room, launched: Launch, practice_title: str | None = None) -> Response:
    back = _endpoints().checked(str(launched.claims.picking.get("deep_link_return_url")))
    token = served.tool.link_to(launched, _endpoints(), practice_title)
    return posting_elsewhere(_page("reply", back=back, token=token))


def _page(name: str, **context: Any) -> str:
    return render_template(f"web/lti/{name}.html.jinja", **context)


def _visit(ticket: str) -> _Visit:
    if not (found := _visits.get(ticket)):
        raise refused("used")
    return found


def _require_instructor(launched: Launch) -> None:
    if launched.role != "instructor":
        raise refused("not_connected")


def _endpoints() -> Endpoints:
    return Endpoints(room().address)
