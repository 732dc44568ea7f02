"""A concept question as a bank file gives it."""

import keyword
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PlainValidator

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import InvalidValueError
from exgen.core.files.yaml_file import Schema
from exgen.core.files.yaml_types import Names, OneOrMore
from exgen.core.text.catalogue import messages
from exgen.questions.bank_types import AnyCase, Id, Points, Truth, Worded
from exgen.questions.books import BookName
from exgen.questions.concepts import markdown
from exgen.questions.concepts.expressions import names_in
from exgen.questions.generate.levels import Difficulty
from exgen.questions.request import DEFAULT_TOLERANCE

ConceptType = Literal["single", "multiple", "true-false", "fill-in", "short"]

PLACEHOLDER = re.compile(r"<<\s*([^\W\d]\w*)\s*>>")

_LONGEST_TEXT = 6000
_MOST_OPTIONS = 10
_MOST_FORMULAS = 40


def _sound(source: str) -> str:
    markdown.require_sound(PLACEHOLDER.sub("1", source))
    return source


def _one_paragraph(source: str) -> str:
    if re.search(r"\n\s*\n|^```", source, re.MULTILINE):
        raise InvalidValueError(Diagnostic("concept_file.one_paragraph"))
    if "$" in source or "![" in source:
        markdown.line(PLACEHOLDER.sub("1", source))
    return source


def _formula(formula: str) -> str:
    names_in(formula)
    return formula


def _name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise InvalidValueError(Diagnostic("concept_file.bad_name", name=name))
    return name


def _slip(code: str) -> str:
    known = [key.removeprefix("slip.name.") for key in messages() if key.startswith("slip.name.")]
    if code not in known:
        raise InvalidValueError(
            Diagnostic("concept_file.unknown_slip", name=code, others=nearest(code, known))
        )
    return code


def _choices(given: object) -> Sequence[int | Fraction]:
    span = (
        re.fullmatch(r"(-?\d{1,9}) *\.\. *(-?\d{1,9})", given) if isinstance(given, str) else None
    )
    if span and int(span[1]) <= int(span[2]):
        return range(int(span[1]), int(span[2]) + 1)
    listed = given if isinstance(given, list) else [given]
    if listed and all(re.fullmatch(r"-?\d{1,9}(\.\d{1,3})?", str(item)) for item in listed):
        return tuple(Fraction(str(item)) for item in listed)
    raise InvalidValueError(Diagnostic("concept_file.not_choices"))


Prose = Annotated[str, Field(min_length=1, max_length=_LONGEST_TEXT), AfterValidator(_sound)]
Line = Annotated[Prose, AfterValidator(_one_paragraph)]
Formula = Annotated[str, AfterValidator(_formula)]
Name = Annotated[str, AfterValidator(_name)]
SlipCode = Annotated[str, AfterValidator(_slip)]
Choices = Annotated[Sequence[int | Fraction], PlainValidator(_choices)]
Accepted = Annotated[Names, Field(min_length=1)]


class OptionEntry(Schema):
    text: Worded[Line] | None = None
    value: Formula | None = None
    right: Truth = False
    why: Worded[Line] | None = None
    slip: SlipCode | None = None


class SlipEntry(Schema):
    value: Formula
    why: Worded[Line]
    slip: SlipCode | None = None


class ConceptEntry(Schema):
    """The keys of every type."""

    id: Id
    topic: Annotated[str, AnyCase]
    difficulty: Annotated[Difficulty, AnyCase]
    type: Annotated[ConceptType, AnyCase]
    not_with: Names = ()
    not_for: Annotated[tuple[Annotated[BookName, AnyCase], ...], OneOrMore] = ()
    on_request: Truth = False
    text: Worded[Prose]
    explanation: Worded[Prose] | None = None
    points: Points = None
    draw: dict[Name, Choices] = Field({}, max_length=_MOST_FORMULAS)
    let: dict[Name, Formula] = Field({}, max_length=_MOST_FORMULAS)
    where: Annotated[tuple[Formula, ...], OneOrMore] = Field((), max_length=_MOST_FORMULAS)
    tolerance: float = Field(DEFAULT_TOLERANCE, ge=0, le=1000)


class ChoiceEntry(ConceptEntry):
    options: list[OptionEntry] = Field(min_length=2, max_length=_MOST_OPTIONS)
    shown: int = Field(_MOST_OPTIONS, ge=2, le=_MOST_OPTIONS)


class TrueFalseEntry(ConceptEntry):
    answer: Truth


class FillInEntry(ConceptEntry):
    accept: Worded[Accepted] | None = None
    value: Formula | None = None
    slips: list[SlipEntry] = Field([], max_length=_MOST_OPTIONS)


class ShortEntry(ConceptEntry):
    answer: Worded[Prose]
    rubric: list[Worded[Line]] = Field(min_length=1, max_length=_MOST_OPTIONS)


SCHEMAS: dict[str, type[ConceptEntry]] = {
    "single": ChoiceEntry,
    "multiple": ChoiceEntry,
    "true-false": TrueFalseEntry,
    "fill-in": FillInEntry,
    "short": ShortEntry,
}
