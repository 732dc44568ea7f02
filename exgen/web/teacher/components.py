"""What every template of the teacher's pages can use."""

import os
from typing import Any

from flask import Flask, get_template_attribute
from markupsafe import Markup

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import messages
from exgen.web.guards import MOST_FILES, largest_upload, over_the_limit
from exgen.web.pages import fault, words
from exgen.web.teacher.door import door, opens
from exgen.web.teacher.downloads import download_url
from exgen.web.teacher.jobs import job_panel
from exgen.web.teacher.stages import stages


def install(app: Flask) -> None:
    app.jinja_env.filters |= {"worded": worded, "sentence": sentence}
    app.jinja_env.tests["filled_in"] = lambda field, rows: any(getattr(r, field) for r in rows)
    app.register_error_handler(ExgenError, lambda e: fault(422, *map(worded, e.diagnostics)))
    app.jinja_env.globals |= {
        "stages": stages,
        "opens": opens,
        "job_panel": job_panel,
        "download_url": download_url,
        "drop_zone": _drop_zone,
    }


def worded(diagnostic: Diagnostic) -> str:
    """In the page's language, with paths as seen from the app's folder."""
    text = _labelled(diagnostic).worded(words().language, on_page=True)
    return text.replace(f"{door().office.root}{os.sep}", "")


def sentence(diagnostic: Diagnostic) -> str:
    """With a capital, unless it opens with a file's name."""
    text = worded(diagnostic)
    return text if diagnostic.place else text[:1].upper() + text[1:]


def _labelled(said: Diagnostic) -> Diagnostic:
    """A key of the exam file that has changed is named as its field is."""
    why = said.facts.get("why")
    if (
        not isinstance(why, Diagnostic)
        or (key := f"compose.key.{why.facts.get('key')}") not in messages()
    ):
        return said
    of_why: dict[str, Any] = {**why.facts, "key": Diagnostic(key)}
    facts: dict[str, Any] = {**said.facts, "why": Diagnostic(why.code, **of_why)}
    return Diagnostic(said.code, said.place, said.remedy, **facts)


def _drop_zone(action: str, *args: Any, **options: Any) -> Markup:
    largest = largest_upload(action)
    limit = {"bytes": largest, "files": MOST_FILES, "refusal": over_the_limit(largest)}
    macro = get_template_attribute("web/teacher/parts.html.jinja", "drop_zone")
    return Markup(macro(limit, action, *args, **options))
