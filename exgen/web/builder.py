"""What the tree builder asks the server, so that no rule is written again in JavaScript.

Each request brings all that it needs, from the page. No question is looked up and nothing is
judged, so these routes are safe while an exam is open.
"""

from dataclasses import asdict
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from flask import Blueprint, abort
from pydantic import BaseModel, Field, FiniteFloat

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.nodes import Branch, Cut, Leaf, Op, Side, Split, step
from exgen.core.table import MISSING, Table
from exgen.core.text.numbers import in_full
from exgen.marking.reading.arithmetic import without_logarithms
from exgen.marking.reading.numbers import read_number
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.trees import read_tree
from exgen.web.pages import posted

blueprint = Blueprint("builder", __name__, url_prefix="/builder")

_NUMERIC_CELL = r"^(\?|[-+]?[\d.]{1,40}([eE][-+]?\d{1,2})?)$"

Name = Annotated[str, Field(min_length=1, max_length=500)]
Read = TypeVar("Read")


class _Column(BaseModel):
    name: Name
    values: Annotated[list[Name], Field(min_length=1, max_length=200)] | None
    """None for numbers."""


class _Typed(BaseModel):
    columns: Annotated[list[_Column], Field(min_length=2, max_length=50)]
    """The target is the last."""
    text: str


class _ByValue(BaseModel):
    cells: list[str]
    values: tuple[str, ...]


class _ByCut(BaseModel):
    cells: list[Annotated[str, Field(pattern=_NUMERIC_CELL)]]
    op: Op
    threshold: FiniteFloat


class _Way(BaseModel):
    """The tests from the root to a node, each with the cells of the column that it reads."""

    count: Annotated[int, Field(ge=0, le=2000)]
    tests: Annotated[list[_ByValue | _ByCut], Field(max_length=50)]


class _Number(BaseModel):
    text: str


@blueprint.post("/rows")
def rows() -> dict[str, list[int]]:
    """The rows, from 0, that reach a node; `partly` are those that a missing value shares out."""
    way = posted(_Way)
    reaching, partly = set(range(way.count)), set()
    for test in way.tests:
        node: Split | Cut
        if isinstance(test, _ByCut):
            node = Cut("", test.threshold, (Side(test.op, Leaf("")),))
        else:
            node = Split("", (Branch(test.values, Leaf("")),))
        unknown = {row for row, cell in enumerate(test.cells) if cell == MISSING}
        try:
            reaching &= unknown | {row for row, cell in enumerate(test.cells) if step(node, cell)}
        except ValueError:
            abort(400)
        partly |= unknown
    return {"rows": sorted(reaching), "partly": sorted(reaching & partly)}


@blueprint.post("/tree")
def tree() -> dict[str, Any]:
    """A typed tree, as the grader reads it."""
    typed = posted(_Typed)
    values = {column.name: column.values or ["0"] for column in typed.columns}
    height = max(map(len, values.values()))
    table = Table(
        columns=tuple(values),
        target=typed.columns[-1].name,
        rows=tuple(tuple(v[row % len(v)] for v in values.values()) for row in range(height)),
        numeric=tuple(column.name for column in typed.columns if column.values is None),
    )
    with without_logarithms():
        return {"tree": asdict(_understood(read_tree(typed.text, table)).tree)}


@blueprint.post("/number")
def number() -> dict[str, str]:
    """A threshold or a leaf's value, however it was typed, as a plain decimal.

    A midpoint or a mean may be typed as a sum, but no logarithm is worked out for an exam's sitter.
    """
    text = posted(_Number).text
    is_sum = not any(map(str.isalpha, text))
    with without_logarithms():
        value: Fraction = _understood(read_number(text, expressions=is_sum)).value
    return {"number": in_full(value)}


def _understood(reading: Read | Unreadable) -> Read:
    if isinstance(reading, Unreadable):
        raise ExgenError(Diagnostic(reading.hint, None, None, **reading.fields))
    return reading
