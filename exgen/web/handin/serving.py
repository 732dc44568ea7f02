"""The students' application. A link is a password, and until release it helps with nothing."""

import logging
import re
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, render_template, request
from flask.typing import ResponseReturnValue

from exgen.web.app import create_app
from exgen.web.handin import student, times
from exgen.web.handin.room import EXTENSION, Room, room
from exgen.web.lti import routes as lti
from exgen.web.pages import HTTPS_HOST, words

TEACHERS_PATH = "/teacher"
LARGEST_FROM_ANYONE = 40_000_000
"""Anyone may send about this much before a page can turn them away."""

_SECRET = re.compile(r"(/(?:exam|teacher|visit|register)/)[^/\s]+")
_NEEDED_BY_PAPERS = {"handin", "builder", "static", "lti"}
"""Every other page is shut, whoever adds it."""

_blueprint = Blueprint("handin", __name__, static_folder="static", static_url_path="/static/handin")
_blueprint.register_blueprint(student.blueprint)


def hand_in_app(served: Room, public: str | None = None) -> Flask:
    app = create_app(_blueprint, lti.blueprint)
    served.outbox.start()
    app.extensions[EXTENSION] = lambda: served
    times.install(app)
    app.jinja_env.filters["worded"] = lambda diagnostic: diagnostic.worded(words().language)
    app.before_request(served.keep_up)
    app.before_request(_exam_only)
    guard_links(app, public)
    return app


def guard_links(app: Flask, public: str | None) -> None:
    """For an application that faces the network, with passwords in its addresses."""
    if public and public.startswith("https://"):
        app.config[HTTPS_HOST] = urlsplit(public).netloc.lower().removesuffix(":443")
    # Both name the path of a request that failed.
    for logger in (app.logger, logging.getLogger("waitress")):
        logger.addFilter(_without_secrets)
    app.after_request(_with_headers)


def _exam_only() -> ResponseReturnValue | None:
    if request.endpoint is None or request.endpoint.partition(".")[0] in _NEEDED_BY_PAPERS:
        return None
    if room().store.schedule().released:
        return None
    return render_template("web/handin/door.html.jinja"), 200 if request.path == "/" else 403


def _without_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub(r"\1…", record.getMessage()), ()
    return True


def _with_headers(response: Response) -> Response:
    # No path, even for our own styles and scripts: a proxy logs the Referer of those too.
    response.headers["Referrer-Policy"] = "strict-origin"
    response.headers["X-Robots-Tag"] = "noindex"
    return response
