"""Composing an exam: its file as a form, the gallery of questions, and the paper beside them."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, assert_never

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import BaseModel, Field, RootModel

from exgen.core.diagnostics import Diagnostic, Fact
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper
from exgen.core.files.limits import LARGEST_YAML
from exgen.core.text.catalogue import messages
from exgen.core.text.numbers import trimmed
from exgen.documents.printer import Side
from exgen.questions.bank.contents import Bank
from exgen.services import composing, gallery
from exgen.services.drafts import Draft, StaleError
from exgen.services.outline import Sort, bank_of, outline, written
from exgen.web.guards import takes_files, takes_up_to
from exgen.web.pages import fault, posted, words
from exgen.web.teacher.components import worded
from exgen.web.teacher.door import desk
from exgen.web.teacher.uploads import received

blueprint = Blueprint("compose", __name__)

_MOST_FAULTS = 100
_VALUES = {
    "difficulty": "level.",
    "book": "tutor.book.",
    "type": "concept.title.",
    "topic": "tutor.chapter.",
    "conventions.gini_split": "compose.value.branching.",
    "conventions.cart_split": "compose.value.branching.",
}
"""The keys whose values the catalogue names elsewhere."""
_OPENING_KEY = re.compile(r"^([a-z_]+)(?=[:：])")
_KEY_IN_CHINESE = re.compile(r"[ “]?(?<![\w-])([a-z_]+)(?![\w:-])[ ”]?", re.ASCII)


class _Change(BaseModel):
    version: str


class _Fill(_Change):
    do: Literal["fill"]
    keys: tuple[str] | tuple[str, str] | tuple[Literal["questions"], int, str]
    sort: Sort
    typed: str | list[str]


class _Add(_Change):
    do: Literal["add"]
    entry: dict[str, str] = Field(min_length=1)


class _Move(_Change):
    do: Literal["move"]
    index: int
    to: int = Field(ge=0)


class _Remove(_Change):
    do: Literal["remove"]
    index: int


class _Rewrite(_Change):
    do: Literal["rewrite"]
    typed: str


class _Undo(_Change):
    do: Literal["undo"]


_AnyChange = RootModel[
    Annotated[_Fill | _Add | _Move | _Remove | _Rewrite | _Undo, Field(discriminator="do")]
]


class _Wanted(BaseModel):
    variant: int = Field(0, ge=0)
    side: Side = "sheet"
    shown: set[str] = set()
    """The pages that need not be sent again."""


@blueprint.get("/")
def page() -> str:
    if not _has_file():
        return render_template("web/teacher/compose/no-file.html.jinja")
    return render_template("web/teacher/compose/page.html.jinja", issued=_issued(), **_editor())


@blueprint.get("/editor")
def editor() -> Response:
    """Nothing, while the file is still at the page's version."""
    if request.args.get("version") == _draft().text()[1]:
        return jsonify({})
    return _state(_editor())


@blueprint.post("/change")
@takes_up_to(LARGEST_YAML)
def change() -> Response:
    draft, asked = _draft(), posted(_AnyChange).root
    match asked:
        case _Fill():
            if asked.keys[0] == "questions" and len(asked.keys) < 3:
                abort(400)
            version = composing.fill(draft, asked.version, asked.keys, asked.sort, asked.typed)
        case _Add():
            version = composing.add(draft, asked.version, asked.entry)
        case _Move():
            version = composing.move(draft, asked.version, asked.index, asked.to)
        case _Remove():
            version = composing.remove(draft, asked.version, asked.index)
        case _Rewrite():
            version = draft.rewrite(asked.version, asked.typed)
        case _Undo():
            version = draft.undo(asked.version)
        case _:
            assert_never(asked)
    if "redraw" in request.args:
        return _state(_editor())
    return jsonify(version=version, undo=draft.can_undo(version))


@blueprint.post("/questions/<int:index>/<any(table, validation):name>")
@takes_files
def table(index: int, name: str) -> Response:
    draft = _draft()
    saved = received(draft.path.parent)[0]
    keys = "questions", index, name
    try:
        composing.fill(draft, request.form.get("version", ""), keys, "table", saved.name)
    except ExgenError:
        saved.unlink()
        raise
    return _state(_editor())


@blueprint.post("/proof")
def proof() -> Response:
    wanted, path = posted(_Wanted), _draft().path
    made = composing.proof(path, wanted.variant, wanted.side, _issued())
    pages = [(hashlib.sha256(svg).hexdigest()[:16], svg) for svg in made.pages]
    return jsonify(
        faults=[_placed(each, path) for each in made.faults[:_MOST_FAULTS]],
        remarks=[_placed(each, path) for each in made.remarks],
        total=made.paper and _total(made.paper),
        shares=[
            {
                "numbers": "–".join(map(str, sorted({share.numbers[0], share.numbers[-1]}))),
                "size": _size(share.paper),
            }
            for share in made.shares
        ],
        pages=[
            {"id": name, "svg": None if name in wanted.shown else svg.decode()}
            for name, svg in pages
        ],
    )


@blueprint.get("/issued")
def issued() -> Response:
    if not (exam := _issued()):
        return jsonify({})
    said = composing.against_issued(_draft().path, exam)
    return jsonify(text=worded(said), differs="why" in said.facts)


@blueprint.get("/gallery")
def shelves() -> Response:
    entries = _data().get("questions", ())
    bank, used = _bank(), {str(entry.get("use")) for entry in entries if isinstance(entry, dict)}
    found = gallery.shelves(bank, words())
    html = render_template(
        "web/teacher/compose/gallery.html.jinja", shelves=found, used=used, language=bank.language
    )
    return jsonify(html=html)


@blueprint.get("/gallery/<use>.svg")
def picture(use: str) -> Response:
    return Response(gallery.picture(_bank(), use), mimetype="image/svg+xml")


@blueprint.errorhandler(StaleError)
def _stale(error: StaleError) -> Response:
    return fault(409, *map(worded, error.diagnostics))


@blueprint.context_processor
def _for_templates() -> dict[str, Any]:
    return {"label": _label, "hint": _hint, "choice": _choice}


def _issued() -> Exam | None:
    """A record that cannot be read is no reason to bar the exam file."""
    with suppress(ExgenError):
        return desk().exam
    return None


def _has_file() -> bool:
    file = desk().file
    return bool(file and file.is_file())


def _draft() -> Draft:
    file = desk().file
    return Draft(file) if file and _has_file() else abort(404)


def _data() -> dict[str, Any]:
    draft = _draft()
    return written(draft.path, draft.text()[0]) or {}


def _bank() -> Bank:
    return bank_of(_draft().path, _data())


def _editor() -> dict[str, Any]:
    draft = _draft()
    text, version = draft.text()
    data = written(draft.path, text)
    as_form = data is not None and "text" not in request.args
    return {
        "outline": outline(draft.path, data or {}, words()) if as_form else None,
        "is_unreadable": data is None,
        "text": text,
        "version": version,
        "undo": draft.can_undo(version),
    }


def _state(editor: dict[str, Any]) -> Response:
    html = render_template("web/teacher/compose/editor.html.jinja", **editor)
    return jsonify(html=html, version=editor["version"], undo=editor["undo"])


def _placed(diagnostic: Diagnostic, path: Path) -> dict[str, Any]:
    """`text` is for beside its field, whose label stands for the key."""
    place, whole = diagnostic.place, worded(diagnostic)
    if not place or place.file != str(path):
        return {"keys": [], "text": whole, "whole": whole}
    keyed = diagnostic.unplaced()
    bare = keyed.facts["fault"] if keyed.code == "value.of" else None
    text = _with_labels(keyed)
    return {
        "keys": place.keys,
        "line": place.line,
        "text": text,
        "bare": worded(bare) if isinstance(bare, Diagnostic) else None,
        "whole": words().plain("compose.at_line", line=place.line or 1, text=worded(keyed)),
    }


def _with_labels(said: Diagnostic) -> str:
    """The keys that it names, as the form does. In English, most are plain words already."""
    given = " ".join(_given(said))

    def quoted(found: re.Match[str]) -> str:
        label = _label(key := found[1])
        return found[0] if label == key or key in given else f"“{label}”"

    text = _OPENING_KEY.sub(lambda found: _label(found[1]), worded(said))
    return _KEY_IN_CHINESE.sub(quoted, text) if words().language == "zh" else text


def _given(fact: Fact) -> Iterator[str]:
    """The teacher's own words, which may be spelled like a key."""
    if isinstance(fact, Diagnostic):
        fact = (*(value for name, value in fact.facts.items() if name != "key"), fact.remedy or "")
    if isinstance(fact, tuple):
        yield from (text for each in fact for text in _given(each))
    else:
        yield str(fact)


def _total(paper: Paper) -> dict[str, Any]:
    count = words().plain("compose.count", count=len(paper.questions))
    return {"text": f"{count} · {_size(paper)}", "minutes": round(paper.minutes)}


def _size(paper: Paper) -> str:
    points = words().plain("points", count=trimmed(paper.points))
    return f"{points} · {words().plain('compose.minutes', count=max(1, round(paper.minutes)))}"


def _said(key: str, otherwise: str) -> str:
    return words().wording(key) if key in messages() else otherwise


def _label(name: str) -> str:
    return _said(f"compose.key.{name}", name)


def _hint(name: str) -> str:
    return _said(f"compose.hint.{name}", "")


def _choice(name: str, value: str) -> str:
    return _said(_VALUES.get(name, f"compose.value.{name}.") + value, value)
