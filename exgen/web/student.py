"""What is known of a student who practises. It all lies in their own cookies, and in the link."""

import base64

from flask import Response, after_this_request, request

from exgen.core.errors import ExgenError
from exgen.questions.books import BOOKS, BookName
from exgen.tutor.progress import Progress
from exgen.tutor.spec import Spec
from exgen.web.pages import BOOK_COOKIE, refuse, remember, speak

_PROGRESS = "exgen-progress"


def linked_spec(code: str) -> Spec:
    """The page then speaks the question's language, in its book's terms."""
    try:
        spec = Spec.parse(code)
    except ExgenError:
        refuse(404, "tutor.bad_code")
    speak(spec.words)
    return spec


def kept_progress() -> Progress:
    try:
        return Progress.from_json(base64.urlsafe_b64decode(request.cookies.get(_PROGRESS, "")))
    except ValueError:
        return Progress()


def keep_progress(progress: Progress) -> None:
    _keep(_PROGRESS, as_cookie(progress))


def as_cookie(progress: Progress) -> str:
    return base64.urlsafe_b64encode(progress.to_json().encode()).decode()


def chosen_book() -> BookName:
    """The one that this request names, which is then kept; else the one that was kept."""
    if (named := request.values.get("book")) in BOOKS:
        _keep(BOOK_COOKIE, str(named))
    wishes = named, request.cookies.get(BOOK_COOKIE)
    return next((book for wish in wishes for book in BOOKS if book == wish), "default")


def _keep(name: str, value: str) -> None:
    @after_this_request
    def set_cookie(response: Response) -> Response:
        remember(response, name, value)
        return response
