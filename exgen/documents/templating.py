"""Jinja, set up so that whatever a template prints is literal text in the output's language."""

import filecmp
import traceback
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

import jinja2
from jinja2.runtime import Macro
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, warn
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Math, Mono, Span, Strong
from exgen.documents import maths
from exgen.documents.figures import described, drawn
from exgen.documents.fitting import has_level_rows, is_narrow, natural_widths, row_padding
from exgen.documents.layout import Line, LineBreak, Row, Styled, signed, with_minus
from exgen.documents.tree_drawing import FONT_SIZE, draw_tree

Format = Literal["pdf", "html"]

_SUFFIXES = {"pdf": "typ.jinja", "html": "html.jinja"}
_TEMPLATE_FAULTS = (
    jinja2.TemplateError, ArithmeticError, LookupError, RecursionError, TypeError, ValueError,
)  # fmt: skip
_IN_TYPST = {"faint": "faintly", "aside": "aside", "code": "paper-code", "whole": "box"}
"""The functions of pdf/layout.typ.jinja."""


class Templates:
    def __init__(
        self,
        output: Format,
        words: Catalogue,
        overrides: Path | None = None,
        has_font: Callable[[str], bool] = lambda _: True,
    ) -> None:
        self._output, self._overrides = output, overrides
        ours = jinja2.FileSystemLoader(bundled("templates"))
        theirs = [jinja2.FileSystemLoader(overrides, "utf-8-sig")] if overrides else []
        # A teacher's templates may have come from someone else. Ours are spared the slow sandbox.
        self._jinja = (SandboxedEnvironment if overrides else jinja2.Environment)(
            loader=jinja2.ChoiceLoader([*theirs, ours, jinja2.PrefixLoader({"exgen": ours})]),
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            finalize=_typst_value if output == "pdf" else None,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.globals |= {
            "t": words.plain,
            "language": words.language,
            "is_restyled": overrides is not None and _changes_anything(overrides),
            "draw_tree": draw_tree,
            "drawn": drawn,
            "described": described,
            "tree_font_size": FONT_SIZE,
            # Typst warns of a font that it lacks each time that the name is used.
            "installed": lambda *fonts: tuple(filter(has_font, fonts)),
        }
        self._jinja.filters |= html_filters()
        if output == "pdf":
            self._jinja.filters |= {
                "rich": lambda text: _typst_text(tuple(text)),
                "formula": _typst_formula,
                "steps": _typst_steps,
                "rows": _typst_rows,
                "cells": _typst_cells,
                "placed": attrgetter("kind", "text", "x", "y", "width", "height"),
                "row_padding": row_padding,
                "has_level_rows": has_level_rows,
                "is_narrow": is_narrow,
                "natural_widths": natural_widths,
            }

    def render(self, name: str, **context: Any) -> str:
        try:
            path = f"{self._output}/{name}.{_SUFFIXES[self._output]}"
            return self._jinja.get_template(path).render(context)
        except _TEMPLATE_FAULTS as error:
            if self._overrides is None:
                raise
            frames = traceback.extract_tb(error.__traceback__)
            places = [Place(f.filename, f.lineno) for f in frames if f.filename.endswith(".jinja")]
            raise ExgenError(self._fault(error, places, self._overrides)) from None

    def _fault(self, error: Exception, places: list[Place], folder: Path) -> Diagnostic:
        """Put down to the teacher's line, or to the folder where one of ours found it wanting."""
        theirs = [place for place in places if Path(place.file).is_relative_to(folder)]
        return Diagnostic("template.broken", theirs[-1] if theirs else folder, detail=str(error))


def html_filters() -> dict[str, Callable[..., Any]]:
    """Those that html/blocks.html.jinja needs."""
    return {
        "rich": html_text,
        "formula": html_formula,
        "steps": _html_steps,
        "rows": _html_rows,
        "strokes": _svg_lines,
        "corner": lambda label: Markup(f"{_points(label.x)} {_points(label.y)}"),
        "pt": partial(round, ndigits=2),
        "remembered": lru_cache(1 << 12)(_called),
    }


def _called(macro: Macro, *arguments: Hashable) -> str:
    """For a macro that many pages call alike, and that depends on its arguments alone."""
    if not isinstance(macro, Macro):
        raise TypeError("only a macro can be remembered")
    return macro(*arguments)


def _changes_anything(folder: Path) -> bool:
    """Plain copies of the standard templates print just what those do."""
    return any(_is_changed(path, folder) for path in folder.rglob("*.jinja"))


def _is_changed(own: Path, folder: Path) -> bool:
    ours = bundled("templates") / own.relative_to(folder)
    return own.is_file() and not (ours.is_file() and filecmp.cmp(own, ours, False))


def warn_of_unused(folder: Path) -> None:
    """Of templates that replace no standard one, and that no other in the folder names."""
    own = {path: path.read_bytes() for path in sorted(folder.rglob("*.jinja")) if path.is_file()}
    for path in own:
        replaces = (bundled("templates") / path.relative_to(folder)).exists()
        if not replaces and not any(path.name.encode() in text for text in own.values()):
            warn(Diagnostic("template.unused", path))


def warn_of_other_layout(folder: Path, output: Format, *, is_formal: bool) -> None:
    """Of a sheet or key that was changed only for the layout that the exam does not have."""
    for side in ("sheet", "key"):
        plain, formal = (
            folder / output / f"{n}{side}.{_SUFFIXES[output]}" for n in ("", "formal-")
        )
        used, other = (formal, plain) if is_formal else (plain, formal)
        if _is_changed(other, folder) and not _is_changed(used, folder):
            warn(Diagnostic("template.other_layout", other, name=used.name))


def _typst_value(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(_literal(value))


def _literal(value: object) -> str:
    match value:
        case Markup():
            return value
        case str():
            return _typst_word(value)
        case None:
            return "none"
        case bool():
            return str(value).lower()
        case int() | float():
            return repr(value)
        case tuple() | list():
            return _typst_array(map(_literal, value))
        case _:
            return _typst_word(str(value))


@lru_cache(maxsize=1 << 12)
def _typst_word(text: str) -> str:
    return maths.typst_string(with_minus("-") if text == "-" else text)


def _typst_array(items: Iterable[str]) -> str:
    listed = ",".join(items)
    return f"({listed},)" if listed else "()"


def _typst_rows(rows: Iterable[Iterable[Line]]) -> Markup:
    """A key has a thousand cells, for which a template's own loop is too slow."""
    return Markup(_typst_array([_typst_array(map(_typst_text, row)) for row in rows]))


def _typst_cells(row: Row) -> Markup | None:
    """The same for a row of the layout's, unless a cell is more than its text."""
    if any(c.across > 1 or c.down > 1 or c.align or c.body or c.frame for c in row.cells):
        return None
    return Markup(_typst_array([_typst_text(cell.text) for cell in row.cells]))


def _typst_steps(steps: Iterable[str], display: bool) -> Markup:
    return Markup(",".join([_typst_formula(step, display) for step in steps]))


@lru_cache(maxsize=1 << 12)
def _typst_text(text: Line) -> Markup:
    """Papers share most of their cells and labels."""
    spans: list[str] = []
    for is_plain, run in groupby(signed(text), lambda span: type(span) is str):
        together = list(run)
        spans += map(_typst_span, ["".join(map(str, together))] if is_plain else together)
    return Markup(spans[0] if len(spans) == 1 else f"[{''.join([f'#{s};' for s in spans])}]")


def _typst_span(span: Span | Styled | LineBreak) -> str:
    match span:
        case str():
            return maths.typst_string(span)
        case Math(latex) if "-" in latex[1:]:
            return _typst_formula(latex, False)
        case Math(latex):
            return f"${maths.to_typst(latex)}$"
        case Strong():
            return f"strong({maths.typst_string(span.strong)})"
        case Mono():
            return f"raw({maths.typst_string(span.mono)})"
        case Styled():
            return f"{_IN_TYPST[span.look]}({_typst_text(span.text)})"
        case LineBreak():
            return "linebreak()"


@lru_cache(maxsize=1 << 12)
def _typst_formula(latex: str, display: bool = True) -> Markup:
    """In pieces that are not broken, so that a line can end before a sign, and never after it."""
    first, *others = map(maths.to_typst, maths.cut_before_signs(latex))
    # After an empty word, a sign is spaced as one between two terms.
    pieces = (f"${piece}$" for piece in (first, *(f'"" {piece}' for piece in others)))
    if display:
        pieces = (f"math.equation(math.display({piece}.body))" for piece in pieces)
    joined = " + sym.zws + ".join(f"box({piece})" for piece in pieces)
    return Markup(f"({joined})" if others else joined)


@lru_cache(maxsize=1 << 12)
def _escaped(text: str) -> Markup:
    """Papers share most of their cells and labels."""
    return escape(with_minus(text))


def html_text(text: Line) -> Markup:
    if len(text) == 1 and type(text[0]) is str:
        return _escaped(text[0])
    return _html_spans(tuple(text))


@lru_cache(maxsize=1 << 12)
def _html_spans(text: Line) -> Markup:
    spans: list[str] = []
    for span in signed(text):
        match span:
            case str():
                spans.append(escape(span))
            case Math():
                spans.append(maths.to_mathml(span.math))
            case Strong():
                spans.append(f"<strong>{escape(span.strong)}</strong>")
            case Mono():
                spans.append(f"<code>{escape(span.mono)}</code>")
            case Styled():
                spans.append(f'<span class="as-{span.look}">{html_text(span.text)}</span>')
            case LineBreak():
                spans.append("<br>")
    return Markup("".join(spans))


def _html_rows(rows: Iterable[Iterable[Line | str]], numbered: bool = False) -> Markup:
    """A class has a hundred thousand cells, for which a template's own loop is too slow."""
    lines = ["".join(map(_html_cell, row)) for row in rows]
    if numbered:
        lines = [f'<td class="number">{n}</td>{line}' for n, line in enumerate(lines, 1)]
    return Markup("\n".join([f"<tr>{line}</tr>" for line in lines]))


@lru_cache(maxsize=1 << 12)
def _html_cell(cell: Line | str) -> str:
    return f"<td>{_escaped(cell) if isinstance(cell, str) else html_text(cell)}</td>"


def _svg_lines(lines: Iterable[Iterable[float]]) -> Markup:
    line = '<line x1="{}" y1="{}" x2="{}" y2="{}"/>\n'
    return Markup("".join([line.format(*map(_points, ends)) for ends in lines]))


@lru_cache(maxsize=1 << 12, typed=True)
def _points(length: float) -> str:
    return str(round(length, 2))


def _html_steps(steps: Iterable[str], display: bool) -> Markup:
    return Markup("".join([maths.to_mathml(step, display=display) for step in steps]))


@lru_cache(maxsize=1 << 13)
def html_formula(latex: str, display: bool = True) -> Markup:
    return Markup(maths.to_mathml(latex, display=display))
