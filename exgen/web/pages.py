"""What all pages share: their language, the menu, and how a request is turned down."""

import mimetypes
from typing import Any, NoReturn, TypeVar, get_args

from flask import (
    Flask,
    Response,
    abort,
    current_app,
    g,
    jsonify,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from pydantic import BaseModel, ValidationError
from werkzeug import Response as BaseResponse
from werkzeug.exceptions import HTTPException

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import in_full, trimmed
from exgen.documents.figures import described, drawn
from exgen.documents.templating import html_filters
from exgen.documents.tree_drawing import draw_tree
from exgen.questions.bank_types import LANGUAGES

MENU = [
    ("practice.home", "web.menu.practice"),
    ("explore.page", "explore.menu"),
    ("practice.progress", "web.menu.progress"),
]
"""Endpoints, each with the key of its name."""

HTTPS_HOST = "HTTPS_HOST"
"""A setting: requests for this host came through a proxy that speaks HTTPS."""

BOOK_COOKIE = "exgen-book"
LANGUAGE_COOKIE = "exgen-language"

_A_YEAR = 365 * 24 * 3600

Shape = TypeVar("Shape", bound=BaseModel)


def install(app: Flask) -> None:
    # Windows' registry may call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.jinja_env.globals |= {
        "t": lambda key, /, **fields: words().plain(key, **fields),
        "words": words,
        "wordings": lambda prefix: wordings(prefix, words()),
        "draw_tree": draw_tree,
        "drawn": drawn,
        "described": described,
        "menu": MENU,
    }
    app.jinja_env.filters |= html_filters() | {
        "trimmed": trimmed,
        "in_full": in_full,
        "worded": worded,
    }
    app.after_request(_keep_language)
    app.register_error_handler(HTTPException, _http_fault)
    app.register_error_handler(
        ExgenError, lambda error: fault(422, *map(worded, error.diagnostics))
    )


def words() -> Catalogue:
    """In the language that the page has set, or the reader chose, or the browser asks for."""
    if "language" not in g:
        accepted = (tag[:2].lower() for tag, _ in request.accept_languages)
        wishes = request.args.get("lang"), request.cookies.get(LANGUAGE_COOKIE), *accepted
        g.language = next((wish for wish in wishes if wish in LANGUAGES), "en")
    if "book" not in g:
        g.book = request.args.get("book") or request.cookies.get(BOOK_COOKIE, "default")
    return Catalogue(g.language, g.book)


def worded(diagnostic: Diagnostic) -> str:
    return diagnostic.worded(words().language)


def go_to(endpoint: str, /, **values: Any) -> BaseResponse:
    """Where a form leads."""
    return redirect(url_for(endpoint, **values), 303)


def speak(own: Catalogue) -> None:
    """For a page whose content has a language and a book of its own."""
    g.language, g.book = own.language, own.book


def remember(response: Response, name: str, value: str) -> None:
    secure = request.is_secure or request.host.lower() == current_app.config.get(HTTPS_HOST)
    response.set_cookie(name, value, max_age=_A_YEAR, httponly=True, samesite="Lax", secure=secure)


def posted(shape: type[Shape]) -> Shape:
    """The request's JSON."""
    try:
        return shape.model_validate_json(request.get_data())
    except ValidationError:
        abort(400)


def one_of(choices: Any, field: str) -> Any:
    """The form's field, which must be a value of the `Literal`."""
    return given if (given := request.form[field]) in get_args(choices) else abort(400)


def refuse(status: int, key: str) -> NoReturn:
    """End the request with the message of this key."""
    abort(fault(status, words().plain(key)))


def wordings(prefix: str, catalogue: Catalogue) -> dict[str, str]:
    """For a script, which fills in the {fields} itself."""
    keys = (key for key in messages() if key.startswith(prefix))
    return {key.removeprefix(prefix): catalogue.wording(key) for key in keys}


def _keep_language(response: Response) -> Response:
    if request.args.get("lang") in LANGUAGES:
        remember(response, LANGUAGE_COOKIE, request.args["lang"])
    return response


def _http_fault(error: HTTPException) -> Response:
    key = f"web.error.{error.code}"
    return fault(error.code or 500, words().plain(key if key in messages() else "web.error.400"))


def fault(status: int, *problems: str) -> Response:
    """A page; for a script, `{"error": ...}`."""
    if request.is_json or request.accept_mimetypes.best == "application/json":
        return make_response(jsonify(error=" ".join(problems)), status)
    return make_response(render_template("web/error.html.jinja", problems=problems), status)
