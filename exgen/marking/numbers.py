"""Marking a number: against the key, then the student's own working, then the known slips.

A slip is named only if the number does not fit it by chance. Some row dropped or doubled comes
close to almost any value, so for a miscount closeness is never enough.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from exgen.core.boxes import NumberBox
from exgen.core.graph.arithmetic import Arithmetic
from exgen.core.graph.formulas import signature_of
from exgen.core.graph.values import Call, Tally, UndefinedError, Value
from exgen.core.graph.walk import Library, Walk
from exgen.core.text.numbers import MOST_PLACES, PLACES, as_written, interval_ends, places_to_show
from exgen.marking.carrying import (
    carried,
    earns,
    from_a_tie,
    from_right_boxes,
    is_filler,
    why_not_carried,
)
from exgen.marking.follow import Followed, follow, follow_own_rows, follow_slip
from exgen.marking.reading.numbers import ReadNumber
from exgen.marking.verdict import CORRECT, Attempt, Testimony, Verdict, is_near, is_near_miss, shown
from exgen.trees.quantities import plain_impurity

_THREE_DECIMALS = Fraction(3, 1000)
"""How near a lone value must be to a slip: about the error of working to three decimals."""
_TWO_DECIMALS = Fraction(1, 200)
_LAST_DIGIT = Fraction(1, 1000)
"""How near it must be where the student's other boxes speak against the slip."""
_VERY_DIGITS = Fraction(1, 2000)
"""And where a small error of arithmetic would land there too."""


def find_slip(box: NumberBox, read: ReadNumber, attempt: Attempt) -> str | None:
    fits = _fits(box, read.value, attempt, own_numbers=True)
    if not fits or is_filler(box, attempt):
        return None
    ranks = {}
    for code, distance in fits.items():
        others = [
            says[code] for i, says in _witnesses(attempt).items() if i != box.id and code in says
        ]
        alike = others.count("fits")
        if alike and alike >= others.count("wrong"):
            ranks[code] = (-alike, distance)
        elif others and box.written in ("count", "tally"):
            # Some other count is often just what a miscount gives.
            continue
        elif distance <= _allowed(box, read, contradicted=bool(others)):
            ranks[code] = (0, distance)
    best = [code for code, rank in ranks.items() if rank == min(ranks.values())]
    return best[0] if len(best) == 1 else None


def _allowed(box: NumberBox, read: ReadNumber, contradicted: bool) -> Fraction:
    if contradicted:
        return _VERY_DIGITS if is_near_miss(read.value, box) else _LAST_DIGIT
    return _TWO_DECIMALS if read.places == 2 else _THREE_DECIMALS


def _witnesses(attempt: Attempt) -> dict[str, dict[str, Testimony]]:
    if not attempt.witnesses:
        attempt.witnesses = {
            box.id: _testimony(box, value, attempt)
            for box in attempt.boxes.values()
            if isinstance(box, NumberBox)
            if isinstance(value := attempt.values.get(box.id), Fraction)
        }
    return attempt.witnesses


def _testimony(box: NumberBox, value: Fraction, attempt: Attempt) -> dict[str, Testimony]:
    """What a box says of each slip that would show in it."""
    codes = {slip.code for slip in box.slips if not is_near(as_written(slip.value), box.key, box)}
    if is_near(value, box.key, box):
        return dict.fromkeys(codes, "right")
    # A number that only passes an earlier one on is no second witness.
    for way in follow(box, attempt):
        if isinstance(way.value, Fraction) and is_near(value, way.value, box):
            return {}
    fits = _fits(box, value, attempt, own_numbers=False)
    return {code: "fits" if code in fits else "wrong" for code in codes}


def _fits(
    box: NumberBox, value: Fraction, attempt: Attempt, own_numbers: bool
) -> dict[str, Fraction]:
    """How far the value is from each slip that is within the tolerance. A zero shows no method."""
    fits: dict[str, Fraction] = {}
    followed = set()

    def is_close(target: object) -> bool:
        return isinstance(target, Fraction) and is_near(value, target, box)

    for slip in box.slips if value else ():
        targets: list[Value] = list(filter(is_close, [as_written(slip.value)]))
        if own_numbers and (slip.code, slip.formula) not in followed:
            followed.add((slip.code, slip.formula))
            ways = follow_slip(slip, box, attempt)
            targets += (w.value for w in ways if is_close(w.value) and earns(w, box, attempt))
        for target in targets:
            distance = abs(value - target)
            fits[slip.code] = min(distance, fits.get(slip.code, distance))
    return fits


Counts = tuple[int, ...]
Parts = tuple[Counts, ...]

_SIBLINGS_RIGHT = 2
_FLOAT_NOISE = 1e-9


@dataclass(frozen=True)
class Miscount:
    right: Counts
    counted: Counts
    """The sizes of the subsets, or of the classes: as they are, and as the student had them."""


def find_miscount(box: NumberBox, read: ReadNumber, attempt: Attempt) -> Miscount | None:
    if box.written == "tally":
        return _counts_do_not_add_up(box, attempt)
    if not (box.counts and box.measure):
        return None
    # With no working to read: the very digits, one way only, from one who has the method right.
    digits_count = (
        (read.places or 0) >= PLACES
        and not is_near_miss(read.value, box)
        and _has_the_method(box, attempt)
        and not _counted_right_earlier(box, attempt)
    )
    if not (read.fractions or digits_count):
        return None
    parts = box.counts
    total, given = sum(_sizes(parts)), float(read.value)
    shown_in_working, exact_fits = [], []
    for wrong in _off_by_one(parts):
        right, counted = (_sizes(p) if len(p) > 1 else p[0] for p in (parts, wrong))
        # Only the working can show that the rows as a whole were miscounted too.
        for divisor in (total, sum(counted)) if read.fractions else (total,):
            measured = partial(_measured, box.measure, parts, wrong, divisor, attempt.library)
            exact = measured(False)
            if abs(given - exact) > box.tolerance + _FLOAT_NOISE:
                continue
            if abs(read.value - Fraction(exact)) > box.tolerance:
                continue
            values = (exact, measured(True))
            weights = {(count, divisor) for count in counted} - {(count, total) for count in right}
            if weights <= set(read.fractions):
                shown_in_working.append(Miscount(right, counted))
            elif divisor == total and _rounded(float(read.value)) in map(_rounded, values):
                exact_fits.append(Miscount(right, counted))
    if shown_in_working:
        return shown_in_working[0]
    return exact_fits[0] if digits_count and len(set(exact_fits)) == 1 else None


def _counts_do_not_add_up(box: NumberBox, attempt: Attempt) -> Miscount | None:
    counts = [b for b in attempt.boxes.values() if isinstance(b, NumberBox) and b.asks == box.asks]
    given = [attempt.values.get(count.id) for count in counts]
    off = [
        value - count.key if isinstance(value, Fraction) else None
        for count, value in zip(counts, given, strict=True)
        if value != count.key
    ]
    if off not in ([1], [-1]):
        return None
    right = tuple(int(count.key) for count in counts)
    return Miscount(right, tuple(int(value) for value in given if isinstance(value, Fraction)))


def _counted_right_earlier(box: NumberBox, attempt: Attempt) -> bool:
    ways = follow(box, attempt)
    return any(from_right_boxes(way, attempt) and not way.needs_the_table for way in ways)


def _has_the_method(box: NumberBox, attempt: Attempt) -> bool:
    siblings = [
        is_near(value, other.key, other)
        for other in attempt.boxes.values()
        if isinstance(other, NumberBox) and other.asks == box.asks and other is not box
        if isinstance(value := attempt.values.get(other.id), Fraction)
    ]
    return len(siblings) >= _SIBLINGS_RIGHT and all(siblings)


def _off_by_one(parts: Parts) -> Iterator[Parts]:
    for place, counts in enumerate(parts):
        for label, count in enumerate(counts):
            for change in (-1, 1) if count else ():
                changed = (*counts[:label], count + change, *counts[label + 1 :])
                if any(changed):
                    yield (*parts[:place], changed, *parts[place + 1 :])


def _sizes(parts: Parts) -> Counts:
    return tuple(map(sum, parts))


def _rounded(value: float) -> float:
    return round(value, PLACES)


class _Written(float):
    """An impurity as it is written down, to three decimals."""


class _AsWritten(Arithmetic):
    def multiply(self, a: Value, b: Value) -> Value:
        return _rounded(a * b) if _Written in (type(a), type(b)) else a * b


class _Miscounting(Walk):
    """Some counts are divided by a total that need not be their sum."""

    def __init__(self, library: Library, counted: Counts, total: int, rounds: bool) -> None:
        super().__init__(library, numbers=_AsWritten())
        self._counted, self._total, self._rounds = counted, total, rounds

    def primitive(self, name: str, args: tuple[Value, ...]) -> Value:
        is_theirs = name == "total" and args == (self._counted,)
        return self._total if is_theirs else super().primitive(name, args)

    def unfold(self, call: Call, formula: str | None = None) -> Value:
        is_impurity = len(call.args) == 1 and self.library.functions[call.function].of_counts
        if is_impurity and formula is None and call.args[0].counts != self._counted:
            value = plain_impurity(self.library, call.function, call.args[0].counts)
        else:
            value = super().unfold(call, formula)
        return _Written(_rounded(float(value))) if self._rounds and is_impurity else value


@lru_cache(maxsize=1 << 14)
def _measured(
    measure: str, right: Parts, wrong: Parts, total: int, library: Library, rounds: bool
) -> float:
    """Where the subsets are miscounted, the rows as a whole are not."""
    args: tuple[Value, ...]
    if len(signature_of(library.functions[measure].signature).parameters) == 1:
        counted, args = wrong[0], (Tally(wrong[0]),)
    else:
        together = Tally(_sizes(tuple(zip(*right, strict=True))))
        counted, args = _sizes(wrong), (together, tuple(map(Tally, wrong)))
    try:
        return float(_Miscounting(library, counted, total, rounds).value_of(Call(measure, args)))
    except UndefinedError:
        return 0


_SAME_MIDPOINT = Fraction(1, 10**8)


def mark_number(box: NumberBox, read: ReadNumber, attempt: Attempt) -> Verdict:
    if _is_right(read.value, box.key, box.between, box):
        return CORRECT
    words = attempt.words
    possible = (*follow(box, attempt), *follow_own_rows(box, attempt))
    ways = [way for way in possible if _follows(box, read, way, attempt)]
    if any(from_a_tie(way, attempt) for way in ways):
        return CORRECT
    given, key = _told_apart(box, read)
    if verdict := carried(box, ways, key, attempt):
        return verdict

    remarks = [words.plain("feedback.wrong_number", given=given, key=key)]
    if box.between:
        low, high = interval_ends(box.between)
        remarks.append(words.plain("tree.threshold_range", low=low, high=high))
    code = find_slip(box, read, attempt)
    if code == "sign" and read.value > 0 and box.key > 0:
        own = shown(-read.value)
        remarks.append(words.plain("feedback.sign_of_own", given=given, own=own))
    elif code:
        remarks.append(words.slip_feedback(code, given, key))
    elif ways:
        remarks.append(why_not_carried(ways[0], attempt))
    elif miscount := find_miscount(box, read, attempt):
        code = "miscount"
        counted, right = (
            f"{' + '.join(map(str, sizes))} = {sum(sizes)}"
            for sizes in (miscount.counted, miscount.right)
        )
        remarks.append(words.plain("feedback.miscount", counted=counted, right=right))
    return Verdict("wrong", slip=code, remarks=tuple(remarks))


def _is_right(
    value: Fraction, target: Fraction, between: tuple[float, float] | None, box: NumberBox
) -> bool:
    """A threshold must part the rows alike, or be the midpoint to the decimals asked for."""
    if between is None:
        return is_near(value, target, box)
    low, high = map(as_written, between)
    return low <= value < high or abs(value - target) <= Fraction(1, 2 * 10**PLACES)


def _follows(box: NumberBox, read: ReadNumber, way: Followed, attempt: Attempt) -> bool:
    assert isinstance(way.value, Fraction)
    cuts = [
        cut
        for cut in box.other_cuts or ()
        if abs(sum(map(as_written, cut)) / Fraction(2) - way.value) <= _SAME_MIDPOINT
    ]
    if cuts:  # two attributes may have the same midpoint
        return any(_is_right(read.value, way.value, cut, box) for cut in cuts)
    if not is_near(read.value, way.value, box):
        return False
    only_numbers = all(isinstance(attempt.values[i], Fraction) for i in way.inputs)
    if not (only_numbers and from_right_boxes(way, attempt)):
        return True
    # Roundings that were accepted may add up. Only the very result counts then: anything near it
    # would be a second tolerance on top of the first.
    places = 2 if read.places == 2 else PLACES
    return abs(read.value - way.value) <= Fraction(1, 2 * 10**places)


def _told_apart(box: NumberBox, read: ReadNumber) -> tuple[str, str]:
    """The student's number and the key, to enough decimals to show that they are too far apart."""
    tolerance = as_written(box.tolerance)
    places = places_to_show(box.key) if tolerance < _LAST_DIGIT / 2 else PLACES
    may_meet = abs(read.value - box.key) <= tolerance + _LAST_DIGIT
    while (
        may_meet
        and places < MOST_PLACES
        and abs(round(read.value, places) - round(box.key, places)) <= tolerance
    ):
        places += 1
    return shown(read.value, places), shown(box.key, places)
