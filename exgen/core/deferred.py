"""Fractions that are not written out until something needs all their digits.

Each split that shares rows out can double the digits of their weights, and a large table has forty
such splits on one path. Nearly every comparison is settled by close bounds instead, and nearly
every tie by the two sides being sums of the same weights.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from operator import mul, truediv
from typing import Any

from exgen.core.once import once

MOST_DIGITS = 20_000
SAFE_DEPTH = 10
"""So many doublings stay within `MOST_DIGITS`, for any table that fits in memory."""

_LONGEST = 10**MOST_DIGITS
_UNIT = 1 << 384
"""Bounds are whole numbers over this."""
_FLOAT_BITS = 64

Rational = int | Fraction


@dataclass(eq=False, slots=True)
class _Step:
    """A product or a quotient."""

    low: int
    high: int
    operation: Callable[[Fraction, Fraction], Fraction]
    operands: tuple[Rational, Rational]
    value: Fraction | None = None


class Deferred(Fraction):
    """`known`, plus each of `steps` so many times. What it inherits works on the digits."""

    known: Rational
    steps: dict[_Step, int]

    def __new__(cls, known: Rational, steps: dict[_Step, int]) -> "Deferred":
        self = object.__new__(cls)
        self.known, self.steps = known, steps
        return self

    def __getattr__(self, name: str) -> Any:
        if name in Fraction.__slots__:
            return getattr(self.written_out, name)
        raise AttributeError(name)

    @once
    def written_out(self) -> Fraction:
        _work_out(list(self.steps))
        return Fraction(sum([n * (step.value or 0) for step, n in self.steps.items()], self.known))

    @property
    def bounds(self) -> tuple[Fraction, Fraction]:
        return Fraction(self._ends[0], _UNIT), Fraction(self._ends[1], _UNIT)

    @once
    def _ends(self) -> tuple[int, int]:
        low, high = _ends_of(self.known)
        for step, n in self.steps.items():
            low += n * (step.low if n > 0 else step.high)
            high += n * (step.high if n > 0 else step.low)
        return low, high

    def __float__(self) -> float:
        low, high = self._ends
        return low / _UNIT if (high - low) << _FLOAT_BITS < low else float(self.written_out)

    def __hash__(self) -> int:  # type: ignore[override]
        """Of the sum as it stands, so a dict may miss that two keys are equal."""
        return hash((self.known, frozenset(self.steps.items())))

    def __bool__(self) -> bool:
        return _order(self, 0) != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Fraction) and _order(self, other) == 0

    def __lt__(self, other: Any) -> bool:
        return _order(self, other) < 0

    def __le__(self, other: Any) -> bool:
        return _order(self, other) <= 0

    def __gt__(self, other: Any) -> bool:
        return _order(self, other) > 0

    def __ge__(self, other: Any) -> bool:
        return _order(self, other) >= 0

    def __neg__(self) -> "Deferred":
        return Deferred(-self.known, {step: -n for step, n in self.steps.items()})

    def __add__(self, other: Any) -> Any:
        return self if _is(other, 0) else total((self, other))

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __mul__(self, other: Any) -> Any:
        return self if _is(other, 1) else other if _is(other, 0) else product(self, other)

    def __truediv__(self, other: Any) -> Any:
        return _quotient(self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return other if _is(other, 0) else _quotient(other, self)

    __radd__, __rmul__ = __add__, __mul__


def total(numbers: Iterable[Rational]) -> Rational:
    """As `sum`, but in one pass."""
    known: Rational = 0
    steps: dict[_Step, int] = {}
    for number in numbers:
        if type(number) is Deferred:
            known += number.known
            for step, n in number.steps.items():
                steps[step] = steps.get(step, 0) + n
        else:
            known += number
    if not all(steps.values()):
        steps = {step: n for step, n in steps.items() if n}
    return Deferred(known, steps) if steps else known


def product(a: Rational, b: Rational) -> Deferred:
    """Deferred, even if neither factor is."""
    corners = [x * y // _UNIT for x in _ends_of(a) for y in _ends_of(b)]
    return Deferred(0, {_Step(min(corners), max(corners) + 1, mul, (a, b)): 1})


def written_out(number: Rational) -> Rational:
    return number.written_out if type(number) is Deferred else number


def _quotient(a: Rational, b: Rational) -> Fraction:
    if _ends_of(b)[0] <= 0:
        return Fraction(a) / Fraction(b)
    if _is(total((a, -b)), 0):
        return Fraction(1)
    corners = [x * _UNIT // y for x in _ends_of(a) for y in _ends_of(b)]
    return Deferred(0, {_Step(min(corners), max(corners) + 1, truediv, (a, b)): 1})


def _is(number: Rational, whole: int) -> bool:
    return type(number) is not Deferred and number == whole


def _ends_of(number: Rational) -> tuple[int, int]:
    if type(number) is Deferred:
        return number._ends
    above, below = number.as_integer_ratio()
    return (low := above * _UNIT // below), low + 1


def _order(a: Deferred, b: Rational) -> int:
    (a_low, a_high), (b_low, b_high) = a._ends, _ends_of(b)
    if a_high < b_low or b_high < a_low:
        return -1 if a_high < b_low else 1
    difference = written_out(a - b)
    return (difference > 0) - (difference < 0)


def _work_out(waiting: list[_Step]) -> None:
    """Without recursion, since a deep tree's steps are a long chain."""
    while waiting:
        if (step := waiting.pop()).value is not None:
            continue
        beneath = (s for each in step.operands if type(each) is Deferred for s in each.steps)
        if needed := [s for s in beneath if s.value is None]:
            waiting += [step, *needed]
            continue
        value = step.operation(*map(Fraction, step.operands))
        if value.denominator > _LONGEST:
            # Imported here, since messages show numbers.
            from exgen.core.diagnostics import Diagnostic
            from exgen.core.errors import ExgenError

            raise ExgenError(Diagnostic("growing.long_weights", most=MOST_DIGITS, depth=SAFE_DEPTH))
        step.value = value
