"""A student's feedback page, which their teacher can preview."""

from functools import lru_cache
from pathlib import Path

from flask import Response

from exgen.core.exam import Front
from exgen.documents.printer import Printer, Style
from exgen.documents.reports.feedback_view import feedback_view
from exgen.documents.reports.wording import Sections
from exgen.services.store.sittings import Sitting
from exgen.web.handin.room import room

# The page is one file with its styles inside it, and runs no script.
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)


def feedback_page(sitting: Sitting) -> Response | None:
    """None for a student who has no mark."""
    exam, standing = room().exam, room().glance.standing()
    if not ((marked := standing.of_sitting(sitting)) and (result := marked.result).questions):
        return None
    paper = marked.script.paper
    sections = Sections([paper] if paper else [], exam.front)
    view = feedback_view(result, paper, standing.scheme.policy.words, sections)
    page = _printer(exam.front, standing.scheme.templates).page("feedback", page=view)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": _POLICY})


@lru_cache(1)
def _printer(front: Front, templates: Path | None) -> Printer:
    return Printer(Style("html", front, templates))
