"""A problem as an exam file or a bank file gives it."""

import keyword
import re
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import InvalidValueError
from exgen.core.files.yaml_file import Schema
from exgen.core.files.yaml_types import Names, OneOrMore
from exgen.core.graph.definitions import Effort, Written
from exgen.core.text.catalogue import Language
from exgen.questions.bank_types import AnyCase, Id, Points, Truth, Worded
from exgen.questions.concepts import latex, markdown
from exgen.questions.generate.levels import Difficulty

PLACEHOLDER = re.compile(r"<<\s*(\S.*?)\s*>>(?!>)", re.DOTALL)
MOST_ROWS = 200

Vetting = Literal["entropy", "gain", "gain_ratio", "gini_index", "id3"]

_RANGE = re.compile(r"(-?\d{1,9}(?:\.\d{1,4})?) *\.\. *(-?\d{1,9}(?:\.\d{1,4})?)(?: +by +(\S+))?")
_STEP = re.compile(r"\d{1,9}(\.\d{1,4})?")
_MOST_IN_A_RANGE = 10_001
_MOST = 40


def numbers_in(given: object) -> tuple[str, ...] | None:
    """Those of a range such as `1..9`, `0..50 by 5` or `4.00..9.00`; None if it is no range."""
    if not (isinstance(given, str) and (found := _RANGE.fullmatch(given.strip()))):
        return None
    low, high = Decimal(found[1]), Decimal(found[2])
    places = max(len(end.partition(".")[2]) for end in found.group(1, 2))
    by = found[3] or f"{Decimal(1).scaleb(-places):f}"
    step = Decimal(by) if _STEP.fullmatch(by) else Decimal(0)
    if not step or not 0 <= (high - low) / step < _MOST_IN_A_RANGE:
        raise InvalidValueError(Diagnostic("problem.bad_range", given=given, most=_MOST_IN_A_RANGE))
    return tuple(f"{low + n * step:f}" for n in range(int((high - low) / step) + 1))


def _sizes(given: object) -> range:
    numbers = numbers_in(given) or (str(given),)
    if not all(
        n.isascii() and n.isdecimal() and len(n) < 4 and int(n) <= MOST_ROWS for n in numbers
    ):
        raise InvalidValueError(Diagnostic("problem.bad_size", most=MOST_ROWS))
    step = int(numbers[1]) - int(numbers[0]) if len(numbers) > 1 else 1
    return range(int(numbers[0]), int(numbers[-1]) + 1, step)


def _rows(given: object) -> range | Literal["all"] | tuple[tuple[str, ...], ...]:
    if given == "all":
        return "all"
    if isinstance(given, str) and "\n" in given.strip():
        given = given.strip().splitlines()
    if not isinstance(given, list):
        return _sizes(given)
    rows = [
        re.split(r"\s*[,，、]\s*|\s+", row.strip()) if isinstance(row, str) else row
        for row in given
    ]
    is_text = all(isinstance(r, list) and all(isinstance(c, str) for c in r) for r in rows)
    if not (is_text and 0 < len(rows) <= MOST_ROWS):
        raise InvalidValueError(Diagnostic("problem.bad_rows", most=MOST_ROWS))
    return tuple(map(tuple, rows))


def _name(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InvalidValueError(Diagnostic("concept_file.bad_name", name=name))
    return name


def _sound(source: str) -> str:
    markdown.require_sound(PLACEHOLDER.sub("1", source))
    return source


def _short_for(key: str) -> BeforeValidator:
    """The value of its main key may stand for the whole."""
    return BeforeValidator(lambda given: given if isinstance(given, dict) else {key: given})


def _text_alone(given: Any) -> Any:
    return given if isinstance(given, dict) and "text" in given else {"text": given}


def _column(given: Any) -> Any:
    if given == "id":
        return {"id": True}
    return given if isinstance(given, dict) else {"values": given}


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str | dict) else given


def _values(given: object) -> str | tuple[str, ...]:
    if isinstance(given, list) and given and all(isinstance(v, str) and v for v in given):
        return tuple(given)
    if isinstance(given, str):
        numbers_in(given)
        return given
    raise InvalidValueError(Diagnostic("problem.bad_values"))


Name = Annotated[str, AfterValidator(_name)]
Expression = Annotated[str, Field(min_length=1, max_length=600)]
Prose = Worded[Annotated[str, Field(min_length=1, max_length=6000), AfterValidator(_sound)]]
Tolerance = Annotated[float | None, Field(ge=0, le=1000)]
Sizes = Annotated[range, PlainValidator(_sizes)]
Values = Annotated[str | tuple[str, ...], PlainValidator(_values)]
"""A list, a range, or where a formula may stand, a formula for a list."""
Expressions = Annotated[tuple[Expression, ...], OneOrMore, Field(max_length=_MOST)]


class ColumnEntry(Schema):
    values: Values | None = None
    formula: Expression | None = Field(None, alias="is")
    id: Truth = False
    missing: Sizes = range(1)
    distinct: Truth = False
    sorted: Truth = False
    hidden: Truth = False
    """Only the formulas of other columns see it."""


Columns = Annotated[
    dict[str, Annotated[ColumnEntry, BeforeValidator(_column)]],
    BeforeValidator(
        lambda given: {str(n): {} for n in given} if isinstance(given, list) else given
    ),
    Field(max_length=30),
]


class TableEntry(Schema):
    columns: Columns = Field({})
    rows: Annotated[range | str | tuple[tuple[str, ...], ...] | None, PlainValidator(_rows)] = None
    repeats: Truth = True

    file: str | None = None
    ignore: Names = ()
    sample: Sizes | None = None
    redraw: Columns = Field({})

    scenario: Annotated[str | None, AnyCase] = None
    difficulty: Annotated[Difficulty | None, AnyCase] = None
    vetted: Annotated[Vetting | None, AnyCase] = None

    target: str | None = None
    counts: Names = ()
    """One column of counts or weights; or one for each class, and named after it."""
    aside: Names = ()
    numeric: Names = ()
    nominal: Names = ()
    hidden: Truth = False


class DrawEntry(Schema):
    among: Values = Field(alias="from")
    count: int | None = Field(None, ge=1, le=_MOST)
    """So many different ones, as a list."""


class SlipEntry(Schema):
    formula: Expressions = Field(alias="is")
    why: Worded[Annotated[str, Field(min_length=1, max_length=300)]] | None = None


Slips = Annotated[dict[str, Annotated[SlipEntry, _short_for("is")]], Field(max_length=10)]


class FunctionEntry(Schema):
    formula: Expression = Field(alias="is")
    slips: Slips = Field({})
    ways: dict[str, Expression] = Field({}, max_length=5)
    least_is_best: Truth = False
    written: Written | None = None
    effort: Effort | None = None
    hint: str | None = None


class AskEntry(Schema):
    formula: Expression = Field(alias="is")
    label: Prose | None = None
    tolerance: Tolerance = None
    weight: Points = None
    options: Values | None = None
    slips: Slips = Field({})
    grid: Truth = False
    when: Expression | None = None
    asks: str | None = Field(None, max_length=60)
    hint: str | None = Field(None, max_length=60)


class RubricEntry(Schema):
    text: Prose
    points: Points = None


class PartEntry(Schema):
    text: Prose
    points: Points = None
    ask: Annotated[tuple[Annotated[AskEntry, _short_for("is")], ...], BeforeValidator(_listed)] = (
        Field((), max_length=_MOST)
    )
    answer: Prose | None = None
    rubric: tuple[Annotated[RubricEntry, BeforeValidator(_text_alone)], ...] = Field(
        (), max_length=20
    )
    title: Prose | None = None
    """Over its working in the key."""
    explanation: Prose | None = None
    lines: Expression | None = None
    """To leave for working."""
    when: Expression | None = None


Tables = Annotated[dict[Name, TableEntry], Field(max_length=8)]


class ProblemEntry(Schema):
    id: Id | None = None
    topic: Annotated[str | None, AnyCase] = None
    title: Worded[Annotated[str, Field(max_length=200)]] | None = None
    points: Points = None
    minutes: Points = None
    tolerance: Tolerance = None
    lead: float | None = Field(None, ge=0, le=1000)

    tables: Tables = Field({})
    draw: dict[Name, Annotated[DrawEntry, _short_for("from")]] = Field({}, max_length=_MOST)
    let: dict[Name, Expression] = Field({}, max_length=_MOST)
    functions: dict[str, Annotated[FunctionEntry, _short_for("is")]] = Field({}, max_length=_MOST)
    where: Expressions = ()
    symbols: dict[Name, Annotated[str, Field(max_length=200), AfterValidator(latex.checked)]] = (
        Field({})
    )
    translate: dict[Language, dict[str, str]] = Field({})
    """The tables' columns and values, in a language other than the formulas'."""

    text: Prose | None = None
    parts: tuple[PartEntry, ...] = Field(min_length=1, max_length=_MOST)
    explanation: Prose | None = None
