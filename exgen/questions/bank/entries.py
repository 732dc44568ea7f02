"""The keys of an entry under an exam file's `questions`."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import Annotated

from pydantic import Field

from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Room
from exgen.core.files.yaml_file import Schema
from exgen.core.files.yaml_types import Names, OneOrMore
from exgen.questions.bank_types import AnyCase, Points
from exgen.questions.concepts.schema import ConceptType
from exgen.questions.generate.levels import Difficulty, Overrides, Trap
from exgen.questions.request import DEFAULT_TOLERANCE, Kind, Steps

FIGURES = tuple(figure.name for figure in fields(Overrides))
FOR_DRAWN_TABLES = (*FIGURES, "scenario")
_SOURCES = ("table", "scenario")
FOR_OWN_TABLES = ("target", "ignore", "nominal")


class KindKeys(Schema):
    """What both an entry and a preset can set."""

    difficulty: Annotated[Difficulty, AnyCase] = "medium"
    points: Points = None
    steps: Annotated[Steps, AnyCase] = "root"
    tolerance: float = Field(DEFAULT_TOLERANCE, ge=0, le=0.5)

    scenario: str | None = None
    rows: int | None = Field(None, ge=4, le=40)
    attributes: int | None = Field(None, ge=2, le=10)
    classes: int | None = Field(None, ge=2, le=10)
    splits: int | None = Field(None, ge=1, le=12)
    lead: float | None = Field(None, ge=0, le=1)
    trap: Annotated[Trap | None, AnyCase] = None
    work: int | None = Field(None, ge=1)

    table: str | None = None
    target: str | None = None
    ignore: Names = ()
    nominal: Names = ()


class Tagged(Schema):
    objective: Names = ()
    section: str | None = Field(None, max_length=200)
    room: Annotated[Room | None, AnyCase] = None


class Entry(KindKeys, Tagged):
    use: Annotated[str, AnyCase]


class ConceptUse(Tagged):
    use: Annotated[str, AnyCase]
    points: Points = None


class Pick(Tagged):
    pick: int = Field(ge=1, le=100)
    topic: Annotated[tuple[Annotated[str, AnyCase], ...], OneOrMore] = ()
    difficulty: Annotated[tuple[Annotated[Difficulty, AnyCase], ...], OneOrMore] = ()
    type: Annotated[tuple[Annotated[ConceptType, AnyCase], ...], OneOrMore] = ()
    not_with: Annotated[tuple[Annotated[str, AnyCase], ...], OneOrMore] = ()
    points: Points = None


@cache
def with_options(schema: type[KindKeys], options: type[Schema]) -> type[KindKeys]:
    """The schema, and the keys that only this kind has."""
    return schema if options is Schema else type(schema.__name__, (schema, options), {})


def misplaced_keys(keys: KindKeys, kind: Kind) -> Iterator[tuple[str, Diagnostic]]:
    """Each key that would have no effect, with the reason."""
    for key in sorted(keys.model_fields_set):
        if key in (FOR_DRAWN_TABLES if keys.table else FOR_OWN_TABLES):
            code = "exam_file.only_drawn" if keys.table else "exam_file.only_own"
            yield key, Diagnostic(code, key=key)
        elif (key in FIGURES and key not in kind.figures) or (key in _SOURCES and not kind.takes):
            yield key, Diagnostic("exam_file.no_meaning", key=key, kind=kind.id)
