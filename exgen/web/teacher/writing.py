"""Writing a question in a form. The page keeps the work, and sends all of it with each request."""

import hashlib
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from flask import (
    Blueprint,
    abort,
    current_app,
    get_template_attribute,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field, Json, ValidationError

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Paper
from exgen.core.record import adapter
from exgen.core.text.numbers import trimmed
from exgen.documents.key_view import key_view
from exgen.exchange.tables.grid import TableFile
from exgen.questions.concepts.schema import SCHEMAS
from exgen.questions.course import CHAPTERS
from exgen.questions.generate.levels import LEVELS
from exgen.services.authoring import trial
from exgen.services.authoring.bench import Bench, UnfinishedError
from exgen.services.authoring.form import Clerk, Form, given_table, shape_of
from exgen.services.authoring.quantities import quantities
from exgen.services.authoring.sources import Manuscript, Source
from exgen.services.authoring.work import Fault, FormError, Work
from exgen.services.drafts import StaleError
from exgen.tutor.mock import total
from exgen.web.guards import takes_files
from exgen.web.pages import posted, words
from exgen.web.practice import mark_view
from exgen.web.question_form import form_view
from exgen.web.teacher.components import sentence, worded
from exgen.web.teacher.door import desk, door

blueprint = Blueprint("writing", __name__)

_SECONDS = 60
_BENCH = "exgen-bench"
_PIECES = "web/teacher/writing-trial.html.jinja"


class _Sent(BaseModel):
    source: Json[Source]
    form: Form
    visit: str = ""
    variant: Annotated[int, Field(ge=0, le=10_000)] = 0
    answers: dict[str, str] = {}
    as_new: bool = False

    def work(self) -> Work:
        source = self.source.as_new() if self.as_new else self.source
        return Work(_file(), source, self.form, self.visit)


@blueprint.get("/new")
def new() -> str:
    """With a `type`, a concept question."""
    if (concept_type := request.args.get("type")) not in (None, *SCHEMAS):
        abort(404)
    return _page(exam := Manuscript(_file()), exam.new(concept_type))


@blueprint.get("/<int:entry>")
def edit(entry: int) -> ResponseReturnValue:
    source = (exam := Manuscript(_file())).edit(entry)
    return _page(exam, source) if source else redirect(_way_back())


@blueprint.get("/copy/<use>")
def copy(use: str) -> str:
    return _page(exam := Manuscript(_file()), exam.copy(use))


@blueprint.post("/check")
def check() -> dict[str, Any]:
    posted(_Sent).work().check()
    return {}


@blueprint.post("/variants")
def variants() -> dict[str, Any]:
    work = (sent := posted(_Sent)).work()
    _bench().clear()
    with work.blaming_fields():
        drawn = _bench().run(_SECONDS, trial.variants, work.trial, sent.variant)
    with_key, to_answer = (get_template_attribute(_PIECES, n) for n in ("with_key", "to_answer"))
    shown = []
    for question in drawn.questions:
        key = key_view(Paper(id="", questions=(question,)), drawn.words).questions[0]
        form = form_view(question)
        shown.append({"key": with_key(form, key), "form": to_answer(form)})
    first = drawn.questions[0]
    size = words().plain(
        "writing.size", points=trimmed(first.points), time=round(first.minutes) or 1
    )
    warnings = dict.fromkeys(map(work.at_field, drawn.warnings))
    return {"variants": shown, "size": size, "warnings": list(map(_told, warnings))}


@blueprint.post("/variety")
def variety() -> dict[str, Any]:
    with (work := posted(_Sent).work()).blaming_fields():
        found = _bench().run(_SECONDS, trial.variety, work.trial)
    return {
        "said": sentence(found.said),
        "isFinal": found.is_final,
        "isFew": bool(found.said.remedy),
    }


@blueprint.post("/marks")
def marks() -> dict[str, Any]:
    with (work := (sent := posted(_Sent)).work()).blaming_fields():
        checks = _bench().run(_SECONDS, trial.marks, work.trial, sent.variant, sent.answers)
    show = get_template_attribute(_PIECES, "marked")
    boxes = {
        box: {"status": check.verdict.status, "html": show(mark_view(check))}
        for box, check in checks.items()
    }
    most = trimmed(sum(check.box.points for check in checks.values()))
    score = words().plain("writing.score", score=trimmed(total(checks.values())), most=most)
    return {"boxes": boxes, "score": score}


@blueprint.post("/stop")
def stop() -> dict[str, Any]:
    _bench().clear()
    return {}


@blueprint.post("/save")
def save() -> dict[str, Any]:
    try:
        entry = posted(_Sent).work().save(_bench())
    except StaleError as error:
        return {"changed": worded(error.diagnostics[0])}
    return {"next": _way_back(entry)}


@blueprint.post("/table")
@takes_files
def table() -> dict[str, Any]:
    """A file, or pasted `text`. Its rows go into the question, and the file is not kept."""
    if upload := request.files.get("file"):
        source = TableFile(Path(upload.filename or ""), content=upload.read())
    else:
        source = TableFile(Path(words().plain("writing.pasted")), content=request.form["text"])
    fields, notes = given_table(source)
    return {"fields": fields, "notes": list(map(worded, notes))}


@blueprint.post("/picture")
@takes_files
def picture() -> dict[str, Any]:
    source, upload = adapter(Source).validate_json(request.form["source"]), request.files["file"]
    return {"name": Manuscript(_file()).add_picture(source, upload.filename or "", upload.read())}


@blueprint.errorhandler(FormError)
def _faults(error: FormError) -> dict[str, Any]:
    return {"faults": list(map(_told, error.faults))}


@blueprint.errorhandler(UnfinishedError)
def _unfinished(error: UnfinishedError) -> dict[str, Any]:
    return {"unfinished": worded(error.diagnostics[0])}


@blueprint.errorhandler(ValidationError)
def _not_our_form(_: ValidationError) -> ResponseReturnValue:
    return {"error": words().plain("web.error.400")}, 400


def _page(exam: Manuscript, source: Source) -> str:
    clerk, kept = Clerk(source.language), adapter(Source).dump_json(source).decode()
    shared = clerk.filled(shape_of("problem", {}), {"tables": exam.data.get("tables")})
    # The same question has the same draft, wherever it is moved to.
    subject = repr((source.given, source.entry, source.language)).encode()
    plain, calls = words().plain, ("check", "variants", "variety", "marks", "stop", "save")
    page = {
        "source": kept,
        "form": clerk.filled(shape_of(source.sort, source.given), source.given),
        "sort": source.sort,
        "language": source.language,
        "drafts": f"{desk().id}/{desk().home.stat().st_ino}/writing/",
        "subject": hashlib.sha256(subject).hexdigest()[:16],
        "address": request.path.removeprefix(url_for(".new").removesuffix("new")),
        "shared": shared["tables"],
        "quantities": list(map(asdict, quantities(words(), source.sort))),
        "scenarios": [(s.id, f"{s.id} · {s.target}") for s in exam.bank().scenarios.values()],
        "levels": [(level, plain(f"level.{level}")) for level in LEVELS],
        "topics": [(topic, plain(f"tutor.chapter.{topic}")) for topic in CHAPTERS],
        "types": [(name, plain(f"concept.title.{name}")) for name in SCHEMAS],
        "urls": {name: url_for(f".{name}") for name in (*calls, "table", "picture")},
    }
    return render_template(
        "web/teacher/writing.html.jinja",
        page=page,
        source=source,
        file=exam.file_for(source).name,
        back=_way_back(),
    )


def _told(fault: Fault) -> dict[str, Any]:
    return {"at": fault[0], "text": sentence(fault[1])}


def _file() -> Path:
    if not (file := desk().file):
        raise ExgenError(Diagnostic("writing.no_file"))
    return file


def _bench() -> Bench:
    bench: Bench = current_app.extensions.setdefault(_BENCH, Bench(door().office.root))
    return bench


def _way_back(entry: int | None = None) -> str:
    return url_for("teacher.compose.page", entry=entry)
