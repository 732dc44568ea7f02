"""How far honest three-decimal working can stray from the exact value.

Each step is carried out on an interval that holds its result both rounded and unrounded, so the
outcome covers a student who rounds at any of the steps, or at all of them.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from exgen.core.graph.arithmetic import PLAINLY, Arithmetic
from exgen.core.graph.definitions import Graph
from exgen.core.graph.values import Call, Value
from exgen.core.graph.walk import Library, Walk
from exgen.core.text.numbers import PLACES

_SCALE: int = 10**PLACES
_NUDGE = 1e-6
"""Lets an exact half be rounded either way."""


class Interval(NamedTuple):
    """Where honest working can end."""

    low: float
    high: float
    true: float
    """Choices are made by this, so that they are the key's."""

    @property
    def stray(self) -> float:
        """Up to the next last digit."""
        furthest = max(self.true - self.low, self.high - self.true)
        return math.ceil(round(furthest * _SCALE, 6)) / _SCALE


def widest(intervals: Iterable[Interval]) -> Interval:
    lows, highs, trues = zip(*intervals, strict=True)
    return Interval(min(lows), max(highs), trues[0])


def interval_of(value: Value) -> Interval:
    """A number that is given may be copied in full, or rounded."""
    if type(value) is Interval:
        return value
    number = float(value)
    return _rounded_or_not(number, number, number)


def _rounded(value: float) -> float:
    return math.floor(value * _SCALE + 0.5 + _NUDGE) / _SCALE


def _rounded_or_not(low: float, high: float, true: float) -> Interval:
    down = math.floor(low * _SCALE + 0.5 - _NUDGE) / _SCALE
    up = math.floor(high * _SCALE + 0.5 + _NUDGE) / _SCALE
    return tuple.__new__(Interval, (down if down < low else low, up if up > high else high, true))


class _OnIntervals(Arithmetic):
    """Whole numbers are counts and places, and stay as they are."""

    wraps = Interval

    def plain(self, value: Value) -> Value:
        return value.true if type(value) is Interval else value

    def add(self, a: Value, b: Value) -> Value:
        return self.sum((a, b))

    def subtract(self, a: Value, b: Value) -> Value:
        return self.sum((a, self.negate(b)))

    def negate(self, a: Value) -> Value:
        return Interval(-a.high, -a.low, -a.true) if type(a) is Interval else -a

    def sum(self, terms: Sequence[Value]) -> Value:
        if all(isinstance(term, int) for term in terms):
            return sum(terms)
        return _rounded_or_not(*map(math.fsum, zip(*map(interval_of, terms), strict=True)))

    def multiply(self, a: Value, b: Value) -> Value:
        if type(a) is type(b) is int:
            return PLAINLY.multiply(a, b)
        (low, high, true), (bottom, top, by) = interval_of(a), interval_of(b)
        ends = low * bottom, low * top, high * bottom, high * top
        return _rounded_or_not(min(ends), max(ends), true * by)

    def divide(self, a: Value, b: Value) -> Value:
        if type(a) is not Interval and type(b) is not Interval:
            return interval_of(a / b)
        low, high, true = interval_of(b)
        if low <= 0 <= high:
            raise ZeroDivisionError
        return self.multiply(a, Interval(1 / high, 1 / low, 1 / true))

    def power(self, base: Value, exponent: Value) -> Value:
        if exponent == 2:
            return self.multiply(base, base)
        (*bases, true), (*exponents, to) = interval_of(base), interval_of(exponent)
        ends = [math.pow(x, y) for x in bases for y in exponents]
        return _rounded_or_not(min(ends), max(ends), math.pow(true, to))

    def log(self, a: Value, base: float) -> Value:
        # Nobody rounds a share to 0 before taking its logarithm.
        low, high, true = interval_of(a)
        return _rounded_or_not(*(PLAINLY.log(x, base) for x in (low or true, high, true)))

    def sqrt(self, a: Value) -> Value:
        low, high, true = interval_of(a)
        return _rounded_or_not(*map(math.sqrt, (max(low, 0), high, true)))

    def exp(self, a: Value) -> Value:
        return _rounded_or_not(*map(math.exp, interval_of(a)))


class _Rounding(Arithmetic):
    """One student's habit: to round every share, logarithm or product, or none."""

    def __init__(self, shares: bool, logs: bool, products: bool) -> None:
        self._shares, self._logs, self._products = (
            _rounded if is_rounded else float for is_rounded in (shares, logs, products)
        )

    def divide(self, a: Value, b: Value) -> Value:
        return self._shares(a / b) or a / b

    def log(self, a: Value, base: float) -> Value:
        return -self._logs(-super().log(a, base))

    def multiply(self, a: Value, b: Value) -> Value:
        return self._products(a * b)


_ON_INTERVALS = _OnIntervals()
_ROUNDINGS = [_Rounding(*habit) for habit in product((False, True), repeat=3)]


class ByHand(Walk):
    def __init__(self, library: Library, graph: Graph, habit: Mapping[str, str]) -> None:
        super().__init__(library, graph, _ON_INTERVALS, habit)

    def unfold(self, call: Call, formula: str | None = None) -> Value:
        function = self.library.functions.get(call.function)
        if not (function and function.rounded_alike):
            return super().unfold(call, formula)
        ends = []
        for rounding in _ROUNDINGS:
            with suppress(ArithmeticError):
                ends.append(Walk(self.library, self.graph, rounding).unfold(call))
        return Interval(min(ends), max(ends), ends[0])
