"""The few sorts of answer that an LMS can take, and the boxes that become them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import assert_never

from exgen.core.boxes import (
    ChoiceBox,
    EssayBox,
    MultipleBox,
    NumberBox,
    RowsBox,
    WordsBox,
    WrongValue,
    letters,
)
from exgen.core.once import once
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import PLACES, as_written, fixed, true_minus
from exgen.core.text.spans import Text
from exgen.documents.key_view import answer_text
from exgen.documents.plain import plain_text
from exgen.documents.sheet_view import is_lettered, lettered_options
from exgen.exchange.lms.packing import decimal

_LETTER = re.compile(r"(?:^|[;,])\s*\d*([A-Z]{1,2})(?:\.|$)")


@dataclass(frozen=True)
class Band:
    """The numbers within `margin` of `centre`, both ends included."""

    centre: Fraction
    margin: Fraction

    @once
    def decimals(self) -> tuple[str, str]:
        """The centre and the margin, as a file has them."""
        return decimal(self.centre), decimal(self.margin)

    def __hash__(self) -> int:
        # A fraction's own is slow.
        return hash(self.centre.numerator)

    def touches(self, other: "Band") -> bool:
        (low, high, scale), (other_low, other_high, other_scale) = self._ends, other._ends
        return low * other_scale <= other_high * scale and other_low * scale <= high * other_scale

    @once
    def _ends(self) -> tuple[int, int, int]:
        """Over their denominator, since fractions are slow to add and compare."""
        (a, b), (c, d) = self.centre.as_integer_ratio(), self.margin.as_integer_ratio()
        return a * d - c * b, a * d + c * b, b * d


@dataclass(frozen=True)
class Slip:
    band: Band
    feedback: str


@dataclass(frozen=True)
class Option:
    tag: str
    """Its letter; for a row of the table, its number."""
    text: Text
    right: bool
    feedback: str = ""
    is_named: bool = False
    """Its text is a letter or stands among letters, and is shown without the tag."""

    @property
    def shown(self) -> Text:
        """The tag comes first, since an LMS reports a choice by its text, and mangles that."""
        if self.is_named:
            return self.text
        return (f"{self.tag}. ", *self.text) if self.text else (self.tag,)


@dataclass(frozen=True, kw_only=True)
class _Part:
    number: int
    """Its place in the question, from 1."""
    box: str
    label: Text
    points: Fraction


@dataclass(frozen=True, kw_only=True)
class Number(_Part):
    right: tuple[Band, ...]
    """The first is centred on the key."""
    slips: tuple[Slip, ...] = ()
    """None of them touches a right band, or an earlier slip."""


@dataclass(frozen=True, kw_only=True)
class Choice(_Part):
    options: tuple[Option, ...]
    several: bool = False
    """Whether to tick all that are right. Otherwise any one right option earns the points."""

    def chosen(self, response: str) -> tuple[int, ...]:
        """The places of the options that a response names: "B. Wind", "A. x; C. y" or "1,4"."""
        if self.options[0].is_named:
            names = [plain_text(option.text) for option in self.options]
            said = (name.strip() for name in response.split(";"))
            return tuple(names.index(name) for name in said if name in names)[:1]
        places = {option.tag: place for place, option in enumerate(self.options)}
        by_letter = self.options[0].text
        tags = _LETTER.findall(response) if by_letter else re.findall(r"\d+", response)
        found = tuple(dict.fromkeys(places[tag] for tag in tags if tag in places))
        return found if self.several else found[:1]

    def share(self, option: Option) -> Fraction:
        """What a tick earns or costs, as on paper: ticking everything earns nothing."""
        alike = sum(other.right == option.right for other in self.options)
        return Fraction(1 if option.right else -1, alike)


@dataclass(frozen=True, kw_only=True)
class Words(_Part):
    right: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Essay(_Part):
    guide: str
    """For whoever marks it."""


Part = Number | Choice | Words | Essay
SimpleBox = NumberBox | ChoiceBox | MultipleBox | RowsBox | WordsBox | EssayBox


def part_for(box: SimpleBox, number: int, words: Catalogue) -> Part:
    label, points = box.label, as_written(box.points)
    match box:
        case NumberBox():
            right = _right_bands(box)
            coded = tuple([(slip.code, slip.value) for slip in box.slips])
            slips = _distinct_slips(coded, box.wrong_values or (), right, box.tolerance, words)
            return Number(
                number=number, box=box.id, label=label, points=points, right=right, slips=slips
            )
        case ChoiceBox() | MultipleBox() | RowsBox():
            return Choice(
                number=number,
                box=box.id,
                label=label,
                points=points,
                options=tuple(_options(box, words)),
                several=not isinstance(box, ChoiceBox),
            )
        case WordsBox():
            accepted = tuple(dict.fromkeys((box.answer, *box.also)))
            return Words(number=number, box=box.id, label=label, points=points, right=accepted)
        case EssayBox():
            guide = answer_text(box, words)
            return Essay(number=number, box=box.id, label=label, points=points, guide=guide)
        case _:
            assert_never(box)


def answer_for(box: SimpleBox, part: Part, response: str) -> str:
    """A response as it would stand in an answer table. What names no option goes on unchanged."""
    chosen = part.chosen(response) if isinstance(part, Choice) else ()
    if chosen and isinstance(box, RowsBox):
        return ", ".join(str(place + 1) for place in chosen)
    if chosen and isinstance(box, ChoiceBox | MultipleBox):
        # A lone letter could be another option's text.
        return box.options[chosen[0]] if len(chosen) == 1 else ", ".join(map(letters, chosen))
    return response


def _right_bands(box: NumberBox) -> tuple[Band, ...]:
    tolerance = as_written(box.tolerance)
    if not box.between:
        return (Band(box.key, tolerance),)
    # A threshold on the next value up would part the rows differently, and bands are closed.
    low, beyond = map(as_written, box.between)
    high = beyond - min(Fraction(1, 10 ** (PLACES + 1)), (beyond - low) / 100)
    near = max(Fraction(0), min(tolerance, box.key - low, high - box.key))
    return Band(box.key, near), Band((low + high) / 2, (high - low) / 2)


@lru_cache(maxsize=1 << 13)
def _distinct_slips(
    coded: tuple[tuple[str, float], ...],
    explained: tuple[WrongValue, ...],
    right: tuple[Band, ...],
    tolerance: float,
    words: Catalogue,
) -> tuple[Slip, ...]:
    key = _signed(right[0].centre)
    wrong = [(value, _slip_words(code, _signed(value), key, words)) for code, value in coded]
    wrong += [(value.value, value.why) for value in explained]
    slips, taken, margin = [], list(right), as_written(tolerance)
    for value, feedback in wrong:
        band = Band(as_written(value), margin)
        if not any(map(band.touches, taken)):
            slips.append(Slip(band, feedback))
            taken.append(band)
    return tuple(slips)


def _options(box: ChoiceBox | MultipleBox | RowsBox, words: Catalogue) -> Iterator[Option]:
    if isinstance(box, RowsBox):
        yield from (Option(str(n), (), n in box.answer) for n in range(1, box.row_count + 1))
        return
    right = (box.answer, *box.tied) if isinstance(box, ChoiceBox) else box.answer
    is_named = not is_lettered(box)
    for place, (letter, text) in enumerate(lettered_options(box)):
        name = box.options[place]
        feedback = box.wordings[place].why if box.wordings else ""
        if isinstance(box, ChoiceBox) and not feedback and name not in right:
            code = next((slip.code for slip in box.slips if name in slip.values), None)
            feedback = _slip_words(code, name, words.listed(right, "or"), words) if code else ""
        yield Option(letter, text, name in right, feedback, is_named)


def _slip_words(code: str, given: str, key: str, words: Catalogue) -> str:
    if f"feedback.{code}" in messages():
        return words.slip_feedback(code, given, key)
    return words.slip_name(code)


def _signed(value: float | Fraction) -> str:
    return true_minus(fixed(value).removesuffix(".000"))
