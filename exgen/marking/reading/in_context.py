"""Reading a number or a choice in the light of how its box may be written.

A choice may be a grouping given by its values, a cut given by its threshold, or a decision to prune
in the student's own words.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from exgen.core.boxes import ChoiceBox, NumberBox
from exgen.core.table import Table
from exgen.core.text.numbers import PLACES
from exgen.marking.reading.characters import one_line, plain, unwrapped
from exgen.marking.reading.choices import ReadChoice, read_choice
from exgen.marking.reading.dates import is_day_number
from exgen.marking.reading.names import fold, same_name
from exgen.marking.reading.numbers import ReadNumber, read_number
from exgen.marking.reading.outcome import LONGEST, Respelling, Unreadable
from exgen.marking.reading.remarks import read_with_reason, without_remark
from exgen.marking.reading.units import Units, without_unit

_CUT = re.compile(r"([^<>≤=]*)(?:<=|≤|>(?!=))(.+)")
_OUT_OF = re.compile(
    r"(?P<label>.*(?:[=≈:]| is) ?)?(?P<part>\d+) (?:rows? )?out of (?P<whole>\d+)"
    r"(?: rows)?(?: correct| right)?\.?",
    re.IGNORECASE,
)
_MOST_ROWS_RIGHT = 20
"""A whole number up to this may be a count of rows, and no percentage."""


def read_number_box(
    text: str, box: NumberBox, expressions: bool, unit: str = ""
) -> ReadNumber | Unreadable:
    """`unit` is the one that the sheet gives the box's column."""
    unit = "%" if box.written == "percent" else unit
    read = _read_bare(text, box, expressions)
    if len(text) > LONGEST or (isinstance(read, ReadNumber) and not unit.startswith("%")):
        return read
    for said in filter(None, (text, without_remark(text))):
        bare = _read_bare(without_unit(said, unit)[0] if unit else said, box, expressions)
        if isinstance(bare, ReadNumber):
            return bare
    return read


def read_choice_box(
    text: str, box: ChoiceBox, table: Table | None, units: Units | None = None
) -> ReadChoice | Unreadable:
    return read_with_reason(text, box.options, lambda said: _choice(said, box, table, units or {}))


def _read_bare(text: str, box: NumberBox, expressions: bool) -> ReadNumber | Unreadable:
    if is_day_number(text, box.answer):
        return Unreadable("reading.date", {"text": text.strip()})
    if box.between:
        text = _bare_threshold(text, box)
    elif _asks_for_a_share(box):
        text = _as_fraction(text)
    read = read_number(text, expressions=expressions, near=(box.answer,))
    if isinstance(read, ReadNumber) and read.places is not None and box.written == "rate":
        least = _MOST_ROWS_RIGHT if read.value.denominator == 1 else 1
        if least < read.value <= 100:
            return replace(read, value=read.value / 100, places=read.places + 2)
    return read


def _choice(
    text: str, box: ChoiceBox, table: Table | None, units: Units
) -> ReadChoice | Unreadable:
    read = read_choice(text, box.options, table.columns if table else ())
    # In braces, B is a value and no option's letter.
    is_set = box.written == "grouping" and "{" in plain(text)
    if (isinstance(read, ReadChoice) and not is_set) or len(text) > LONGEST:
        return read
    if box.written == "grouping" and table:
        return _read_grouping(text, box, table) or read
    if box.written == "decision":
        return _read_decision(text, *box.options) or read
    if box.written == "cut" and table:
        return _read_threshold(text, box, table, units) or read
    return read


def _asks_for_a_share(box: NumberBox) -> bool:
    """Where a count is asked for, `5 out of 8` may mean 5."""
    return box.written in ("rate", "share") or (box.written is None and 0 <= box.answer < 1)


def _as_fraction(text: str) -> str:
    has_words = len(text) <= LONGEST and not text.replace(".", "").isdecimal()
    said = _OUT_OF.fullmatch(one_line(text)) if has_words else None
    if not said or int(said["part"]) > int(said["whole"]):
        return text
    return f"{said['label'] or ''}{said['part']}/{said['whole']}"


def _bare_threshold(text: str, box: NumberBox) -> str:
    """The 63 of `Attendance ≤ 63%`. On a scale that goes beyond 1, the % is the column's unit."""
    bare = plain(text).strip()
    cut = _CUT.fullmatch(bare)
    if cut and fold(cut[1]) in ("", fold(box.attribute or "")):
        text = bare = cut[2]
    return bare.removesuffix("%") if abs(box.answer) > 1 and bare.endswith("%") else text


_BETWEEN_SIDES = re.compile(
    r"\b(?:against|versus|vs|and)\b\.?|vs\.?|[和与对|;/]|(?<=[})\]]) ?,?|, ?(?=[{(\[])",
    re.IGNORECASE,
)
_THE_REST = re.compile(r"(?:the)?(?:rest|others?)|其[余他它](?:取值)?")
_LEAD_IN = re.compile(r"(.+?)(?:[=∈:]| in )(.+)")


def _read_grouping(text: str, box: ChoiceBox, table: Table) -> ReadChoice | None:
    """Such as `Sunny`, `{Rain, Overcast}` or `{Sunny} vs {Rain, Overcast}`."""
    assert box.attribute
    text, values = one_line(text), table.values(box.attribute)
    if (lead := _LEAD_IN.fullmatch(text)) and fold(lead[1]) == fold(box.attribute):
        text = lead[2].strip()
    sides = _written_sides(text, values)
    meant = [
        option
        for option, group in zip(box.options, box.groups or (), strict=False)
        if {frozenset(group), frozenset(values).difference(group)} & sides
    ]
    return ReadChoice(tuple(meant), ()) if len(meant) == 1 else None


def _written_sides(text: str, values: Sequence[str]) -> set[frozenset[str]]:
    """One side of each partition that the text may mean."""
    # Without braces, `Sunny, Rain` may be two options.
    sides = {side for side in [_side(text, values)] if len(side) == 1 or text.startswith("{")}
    for mark in _BETWEEN_SIDES.finditer(text):
        first, rest = _side(text[: mark.start()], values), text[mark.end() :]
        if _THE_REST.fullmatch(fold(unwrapped(rest))) or _side(rest, values) == set(values) - first:
            sides.add(first)
    return sides


def _side(text: str, values: Sequence[str]) -> frozenset[str]:
    """Empty unless the text is just one value, or a list of them."""
    for names in ([text], [unwrapped(text)], unwrapped(text).split(",")):
        found = [same_name(name, values) for name in names]
        if None not in found:
            return frozenset(filter(None, found))
    return frozenset()


_THRESHOLD = re.compile(
    r"(?:(?P<name>.*?) ??(?P<link>[<>]=?|[=≈:(]| ) ?)??(?P<number>-?[\d.,]+) ?%?\)?。?"
)
_ROUNDING = Fraction(1, 2 * 10**PLACES)


@dataclass(frozen=True)
class _Cut:
    attribute: str
    below: Fraction
    above: Fraction

    def lies_at(self, number: Fraction) -> bool:
        """Only the midpoint: any other number in the gap may well be a gain or an error."""
        midpoint = (self.below + self.above) / 2
        return self.below < number < self.above and abs(number - midpoint) <= _ROUNDING


def _read_threshold(text: str, box: ChoiceBox, table: Table, units: Units) -> ReadChoice | None:
    """Such as `77.5`, `Wind <= 19 knots` or `t3 = 77.5`, if it can mean just one cut."""
    cuts = _cuts(box, table)
    meant = _meant(text, box, cuts)
    for column, unit in () if meant else units.items():
        bare, numbers = without_unit(text, unit)
        at_the_number = (
            option
            for option, cut in cuts.items()
            for number in (read_number(written, near=[cut.above]) for written in numbers)
            if cut.attribute == column
            if isinstance(number, ReadNumber) and cut.lies_at(number.value)
        )
        meant |= _meant(bare, box, cuts).intersection(at_the_number)
    if len(meant) != 1:
        return None
    return ReadChoice(tuple(meant), (Respelling(text.strip(), *meant),))


def _meant(text: str, box: ChoiceBox, cuts: dict[str, _Cut]) -> set[str]:
    found = _THRESHOLD.fullmatch(one_line(text))
    near = [cut.above for cut in cuts.values()]
    number = read_number(found["number"], near=near) if found else None
    if not (found and isinstance(number, ReadNumber)):
        return set()
    name = found["name"] or ""
    meant = {option for option, cut in cuts.items() if cut.lies_at(number.value)}
    if fold(name) not in ("", "t"):
        named = read_choice(name, box.options)
        options = named.options if isinstance(named, ReadChoice) else ()
        meant = {o for o in meant if options == (o,) or fold(cuts[o].attribute) == fold(name)}
    elif meant and not re.match("[<>]", found["link"] or ""):
        # A bare 3 may also be the third cut.
        meant |= {option for place, option in enumerate(cuts, 1) if place == number.value}
    return meant


def _cuts(box: ChoiceBox, table: Table) -> dict[str, _Cut]:
    """By option. The sheet numbers them column by column, each from the lowest up."""
    cuts = [
        _Cut(attribute, *gap)
        for attribute in table.attributes
        if attribute in table.numeric and box.attribute in (None, attribute)
        for gap in pairwise(sorted(set(table.numbers(attribute).values())))
    ]
    return dict(zip(box.options, cuts, strict=True)) if len(cuts) == len(box.options) else {}


_PRUNE = r"\bpruned?\b(?: it\b)?|剪枝|剪掉|剪去|剪除|剪"
_KEEP = r"\b(?:keep|kept)\b(?: it\b)?|保留|留下|留"
_DECISION = re.compile(
    rf"(?P<no>\b(?:not|do not|don'?t) |不(?:应该?|需要?|要|用)?|无需)?(?:应该?|需要?|要)?"
    rf"(?:(?P<prune>{_PRUNE})|{_KEEP})",
    re.IGNORECASE,
)


def _read_decision(text: str, prune: str, keep: str) -> ReadChoice | None:
    """In either language. A bare yes or no could answer either half of "pruned or kept?"."""

    def option(found: re.Match[str]) -> str:
        return prune if bool(found["prune"]) != bool(found["no"]) else keep

    read = read_choice(_DECISION.sub(option, one_line(text)), (prune, keep))
    return read if isinstance(read, ReadChoice) and len(read.options) == 1 else None
