"""What holds for every request and every reply."""

import logging
import re
from collections.abc import Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import unquote, urlsplit

from flask import Flask, Request, Response, abort, current_app, request

from exgen.core.files.limits import LARGEST_FILE, LARGEST_UPLOAD, MB
from exgen.web.pages import fault, refuse, words

LARGEST_REQUEST = 256 * 1024
LARGEST_LAUNCH = 64 * 1024
MOST_FILES = 2500
"""Each is an open file until the request ends, and the server has 4,096 for all its work."""

UPLOAD_CEILING = "UPLOAD_CEILING"
"""A setting: no route takes more."""

_ENVELOPE = MB
"""Room for what a form or JSON wraps around a file. Its reader holds it to the exact limit."""
_KEPT_IN_MEMORY = 32 * 1024

View = TypeVar("View", bound=Callable[..., object])

_SECRET = re.compile(r"(/(?:exam|teacher|visit|register))/[^/\s]+|/(?:[0-9a-f]{32}|[2-9a-z]{20})\b")
_POLICY = "Content-Security-Policy"
_SOURCES = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'"
)
OWN_FORMS = f"{_SOURCES}; form-action 'self'"
_HEADERS = {
    _POLICY: f"{OWN_FORMS}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # A link may be a secret. With "no-referrer", browsers would blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
}


class _Request(Request):
    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        """Left to Werkzeug, a pile of photographs under 500 KB each would all lie in memory."""
        return SpooledTemporaryFile(_KEPT_IN_MEMORY)


def install(app: Flask) -> None:
    app.request_class = _Request
    app.config.update(
        {UPLOAD_CEILING: LARGEST_UPLOAD},
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_PARTS=MOST_FILES,
    )
    app.register_error_handler(413, lambda _: fault(413, _too_much()))
    app.before_request(_admit)
    app.after_request(_with_headers)


def takes_up_to(largest: int) -> Callable[[View], View]:
    """For a route of the teacher's, under its `@blueprint.post`: so many bytes of files or text."""

    def marked(view: View) -> View:
        vars(view)["largest_upload"] = largest
        return view

    return marked


def takes_files(view: View) -> View:
    """As much as a table or a picture may have."""
    return takes_up_to(LARGEST_FILE)(view)


def largest_upload(address: str | None = None) -> int:
    """Of this request's route, or of the one that posts to `address` reach; 0 if it takes none."""
    view = _view()
    if address:
        path = unquote(urlsplit(address).path).removeprefix(request.script_root)
        view = current_app.view_functions[current_app.url_map.bind("").match(path, "POST")[0]]
    return int(min(getattr(view, "largest_upload", 0), current_app.config[UPLOAD_CEILING]))


def over_the_limit(largest: int) -> str:
    """Where one request takes more than any table, it takes many files."""
    key = "upload.too_many" if largest > LARGEST_FILE else "upload.too_large"
    return words().plain(key, megabytes=f"{largest // MB:,}", files=f"{MOST_FILES:,}")


def _too_much() -> str:
    largest = largest_upload()
    return over_the_limit(largest) if largest else words().plain("web.error.413")


def in_a_frame(view: View) -> View:
    """For a route of LTI's. Any site may frame it: an LMS's issuer need not be its address."""
    vars(view).update(in_a_frame=True, largest_request=LARGEST_LAUNCH)
    return view


def from_an_lms(view: View) -> View:
    """Any site may also post to it, so the route must check who sent the request."""
    vars(view)["from_any_site"] = True
    return in_a_frame(view)


def posting_elsewhere(page: str) -> Response:
    """A page in an LMS's frame, whose form goes to the LMS and on to wherever that redirects."""
    return Response(page, headers={_POLICY: _SOURCES})


def _view() -> object:
    return current_app.view_functions.get(request.endpoint or "")


def _admit() -> None:
    view = _view()
    largest = getattr(view, "largest_request", LARGEST_REQUEST)
    if upload := largest_upload():
        largest = upload + _ENVELOPE
        # Pasted text is held in memory.
        request.max_form_memory_size = min(largest, LARGEST_FILE + _ENVELOPE)
    request.max_content_length = largest
    if (request.content_length or 0) > largest:
        abort(413)
    is_open = request.method in ("GET", "HEAD", "OPTIONS") or hasattr(view, "from_any_site")
    if not is_open and _is_cross_site():
        refuse(403, "web.error.cross_site")


def _is_cross_site() -> bool:
    """Browsers say where a post comes from, so no token is needed, and none can expire."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Over plain HTTP, beyond loopback, they send only this.
    origin = request.headers.get("Origin")
    try:
        return origin is not None and urlsplit(origin).netloc != request.host
    except ValueError:
        return True


def _with_headers(response: Response) -> Response:
    if hasattr(_view(), "in_a_frame"):
        response.headers.setdefault(_POLICY, OWN_FORMS)
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers.setdefault("Cache-Control", "no-store")
    # Behind an HTTPS proxy, the redirect that adds a slash would lead to plain HTTP.
    if response.location and response.location.startswith(request.host_url):
        response.location = "/" + response.location.removeprefix(request.host_url).lstrip("/")
    return response


def keep_addresses_secret(app: Flask) -> None:
    """For an application that has passwords in its addresses."""
    # Both name the path of a request that failed.
    for logger in (app.logger, logging.getLogger("waitress")):
        logger.addFilter(_without_secrets)
    app.after_request(_unlisted)


def _without_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub(lambda s: f"{s[1] or ''}/…", record.getMessage()), ()
    return True


def _unlisted(response: Response) -> Response:
    # No path, even for our own styles and scripts: a proxy logs the Referer of those too.
    response.headers["Referrer-Policy"] = "strict-origin"
    response.headers["X-Robots-Tag"] = "noindex"
    return response
