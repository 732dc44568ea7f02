"""What holds for every request and every reply."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, request

from exgen.web.pages import refuse

LARGEST_REQUEST = 256 * 1024
LARGEST_UPLOAD = 1_000_000_000
LARGEST_LAUNCH = 64 * 1024

View = TypeVar("View", bound=Callable[..., object])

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


def install(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_REQUEST)
    app.before_request(_admit)
    app.after_request(_with_headers)


def takes_files(view: View) -> View:
    """For a route of the teacher's, under its `@blueprint.post`: a request may be large."""
    vars(view)["largest_request"] = LARGEST_UPLOAD
    return view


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
    request.max_content_length = largest = getattr(view, "largest_request", LARGEST_REQUEST)
    if (request.content_length or 0) > largest:
        refuse(413, "web.error.413")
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
