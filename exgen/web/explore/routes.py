"""All that a page shows is in its link. A setting that makes no sense gives way to the default."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exgen.core.errors import ExgenError
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.questions.books import BOOKS, BookName
from exgen.questions.working.node import Working
from exgen.services.solve import ALGORITHMS, Algorithm
from exgen.tutor.spec import Spec
from exgen.web.explore import impurity
from exgen.web.explore.source import ANY_TABLE, SAMPLES, Source, pasted, sample
from exgen.web.explore.splits import splits_view
from exgen.web.explore.steps import METHODS, Method, Step, steps
from exgen.web.pages import refuse, words
from exgen.web.practice import pasting
from exgen.web.student import chosen_book

T = TypeVar("T")

blueprint = Blueprint("explore", __name__, url_prefix="/explore", static_folder="static")

_FIRST_COUNTS = (9, 5, 4, 2)


@dataclass(frozen=True)
class _Settings:
    data: str
    """A sample's name, or the code of a pasted table."""
    text: str
    algorithm: Algorithm
    book: BookName
    words: Catalogue

    @property
    def source(self) -> Source:
        return _source(self.data, self.text, self.words)

    def working(self, table: Table) -> Working:
        return Working(table, self.words, BOOKS[self.book].notation)


@blueprint.get("/", defaults={"name": "impurity"})
@blueprint.get("/<name>")
def page(name: str) -> str:
    return _PAGES[name]() if name in _PAGES else abort(404)


@blueprint.route("/paste/<any(split, tree):name>", methods=["GET", "POST"])
def paste(name: str) -> ResponseReturnValue:
    def opened(text: str) -> str:
        pasted(text, words())
        return url_for(".page", name=name, data=Spec(ANY_TABLE, table=text).code)

    return pasting("web/explore/paste.html.jinja", opened)


def _impurity() -> str:
    classes = impurity.CLASSES[: _number("classes", 2, 2, len(impurity.CLASSES))]
    counts = [
        _number(name, first, 0, impurity.MOST_ROWS)
        for name, first in zip(classes, _FIRST_COUNTS, strict=False)
    ]
    return _render(
        "impurity",
        {"classes": len(classes), **dict(zip(classes, counts, strict=True))},
        classes=classes,
        counts=counts,
        view=impurity.impurity_view(counts, BOOKS[chosen_book()].notation) if any(counts) else None,
        most=impurity.MOST_ROWS,
        most_classes=len(impurity.CLASSES),
        plot=(impurity.PLOT_WIDTH, impurity.PLOT_HEIGHT),
    )


def _split() -> str:
    settings = _settings("play-tennis")
    table = settings.source.tables[settings.algorithm]
    rules = BOOKS[settings.book].rules(settings.algorithm)
    view = splits_view(settings.working(table), rules, request.args.get("attribute"))
    state = {"attribute": view.chosen}
    return _with_table("split", settings, state, table=table, view=view, criterion=rules.criterion)


def _tree() -> str:
    settings = _settings("noisy")
    # No row is held out unasked.
    usual: Method = "post" if settings.source.validation else "none"
    method = _choice("pruning", (usual, *METHODS))
    table, validation, found = _steps(settings, method)
    number = _number("go", _number("step", 1, 1, len(found)), 1, len(found))
    return _with_table(
        "tree",
        settings,
        {"pruning": method, "step": number},
        table=table,
        validation=validation,
        methods=METHODS,
        step=found[number - 1],
        total=len(found),
    )


_PAGES: dict[str, Callable[[], str]] = {"impurity": _impurity, "split": _split, "tree": _tree}


@lru_cache(maxsize=64)
def _steps(settings: _Settings, method: Method) -> tuple[Table, Table | None, list[Step]]:
    table, validation = settings.source.tables[settings.algorithm], None
    if method in ("pre", "post"):
        table, validation = settings.source.for_pruning(settings.algorithm)
    book = BOOKS[settings.book]
    rules = book.rules(settings.algorithm)
    found = steps(settings.working(table), rules, book.conventions, method, validation)
    return table, validation, found


def _settings(default: str) -> _Settings:
    data, text = request.args.get("data") or default, ""
    if data not in SAMPLES:
        try:
            text = Spec.parse(data).table
        except ExgenError:
            text = ""
        if not text:
            refuse(404, "web.error.404")
    suiting = _source(data, text, words()).tables
    algorithm = _choice("algorithm", (each for each in ALGORITHMS if each in suiting))
    return _Settings(data, text, algorithm, chosen_book(), words())


def _source(data: str, text: str, speaking: Catalogue) -> Source:
    return pasted(text, speaking) if text else sample(data, speaking)


def _with_table(name: str, settings: _Settings, state: dict[str, Any], **context: Any) -> str:
    chosen = {"data": settings.data, "algorithm": settings.algorithm, "book": settings.book}
    lists = {"samples": SAMPLES, "algorithms": ALGORITHMS, "books": BOOKS}
    return _render(name, chosen | state, source=settings.source, **lists, **context)


def _render(name: str, state: dict[str, Any], **context: Any) -> str:
    template = f"web/explore/{name}.html.jinja"
    return render_template(template, name=name, pages=_PAGES, state=state, **context)


def _choice(name: str, offered: Iterable[T]) -> T:
    first, *others = offered
    return next((each for each in others if each == request.args.get(name)), first)


def _number(name: str, default: int, least: int, most: int) -> int:
    return min(max(request.args.get(name, default, int), least), most)
