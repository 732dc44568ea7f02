"""The students' application. A link is a password, and until release it helps with nothing."""

from urllib.parse import urlsplit

from flask import Blueprint, Flask, render_template, request
from flask.typing import ResponseReturnValue

from exgen.web.app import create_app
from exgen.web.guards import keep_addresses_secret
from exgen.web.handin import student, times
from exgen.web.handin.room import EXTENSION, Room, room
from exgen.web.lti import routes as lti
from exgen.web.pages import HTTPS_HOST

TEACHERS_PATH = "/teacher"
LARGEST_FROM_ANYONE = 40_000_000
"""Anyone may send about this much before a page can turn them away."""

_NEEDED_BY_PAPERS = {"handin", "builder", "static", "lti"}
"""Every other page is shut, whoever adds it."""

_blueprint = Blueprint("handin", __name__, static_folder="static", static_url_path="/static/handin")
_blueprint.register_blueprint(student.blueprint)


def hand_in_app(served: Room, public: str | None = None) -> Flask:
    app = create_app(_blueprint, lti.blueprint)
    served.outbox.start()
    app.extensions[EXTENSION] = lambda: served
    times.install(app)
    app.before_request(served.keep_up)
    app.before_request(_exam_only)
    keep_addresses_secret(app)
    behind_proxy(app, public)
    return app


def behind_proxy(app: Flask, public: str | None) -> None:
    if public and public.startswith("https://"):
        app.config[HTTPS_HOST] = urlsplit(public).netloc.lower().removesuffix(":443")


def _exam_only() -> ResponseReturnValue | None:
    if request.endpoint is None or request.endpoint.partition(".")[0] in _NEEDED_BY_PAPERS:
        return None
    if room().store.schedule().released:
        return None
    return render_template("web/handin/door.html.jinja"), 200 if request.path == "/" else 403
