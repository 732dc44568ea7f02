"""The arithmetic that a walk does: exact for a key, and plain for a student's own numbers."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from exgen.core.exact import Exact
from exgen.core.graph.values import Number, Value
from exgen.core.text.numbers import MOST_PLACES, as_written

LARGEST = 10**15
_FINEST_BITS = 2_000
_EXACT_POWERS = 64
_LOGS = {2: math.log2, 10: math.log10, math.e: math.log}
_RATIONAL = frozenset((bool, int, Fraction))
_IS_QUOTIENT = attrgetter("is_quotient")


def settled(number: Number) -> Fraction:
    """Without the noise in a float's last digits."""
    if isinstance(number, Exact):
        return number.rounded(MOST_PLACES)
    return as_written(round(number, MOST_PLACES) if isinstance(number, float) else number)


class Arithmetic:
    """Fractions stay fractions, and a logarithm is a float."""

    wraps: type | None = None
    """Its own sort of number, if it has one."""

    def plain(self, value: Value) -> Value:
        """The ordinary value that one of this arithmetic's own stands for."""
        return value

    def add(self, a: Value, b: Value) -> Value:
        return _bounded(a + b)

    def subtract(self, a: Value, b: Value) -> Value:
        return _bounded(a - b)

    def multiply(self, a: Value, b: Value) -> Value:
        return _bounded(a * b)

    def divide(self, a: Value, b: Value) -> Value:
        return _share(a, b) if type(a) is type(b) is int else _bounded(a / b)

    def negate(self, a: Value) -> Value:
        return -a

    def power(self, base: Value, exponent: Value) -> Value:
        is_whole = type(exponent) in _RATIONAL and exponent.denominator == 1
        if is_whole and abs(exponent) <= _EXACT_POWERS:
            exactly = Fraction(base) if exponent < 0 else base
            return _bounded(exactly ** int(exponent))
        return math.pow(base, exponent)

    def sum(self, terms: Sequence[Value]) -> Value:
        sorts = set(map(type, terms))
        if float in sorts:
            return math.fsum(terms)
        return sum_of_fractions(terms) if Fraction in sorts and sorts <= _RATIONAL else sum(terms)

    def log(self, a: Value, base: float) -> Value:
        return _LOGS[base](a)

    def sqrt(self, a: Value) -> Value:
        return math.sqrt(a)

    def exp(self, a: Value) -> Value:
        return math.exp(a)

    def abs(self, a: Value) -> Value:
        return self.negate(a) if self.compare(a, 0) < 0 else a

    def compare(self, a: Value, b: Value) -> int:
        """−1, 0 or 1. Floats that differ only by noise are equal."""
        a, b = self.plain(a), self.plain(b)
        if type(a) is float or type(b) is float:
            a, b = round(float(a) - float(b), MOST_PLACES), 0
        elif type(a) is Exact or type(b) is Exact:
            a, b = exact(a), exact(b)
        return 0 if a == b else -1 if a < b else 1


class Exactly(Arithmetic):
    """Logarithms to base 2 stay exact, as long as they are only added, scaled or divided once."""

    def add(self, a: Value, b: Value) -> Value:
        return self.sum((a, b))

    def subtract(self, a: Value, b: Value) -> Value:
        return self.sum((a, self.negate(b)))

    def multiply(self, a: Value, b: Value) -> Value:
        if type(a) is Exact:
            a, b = b, a
        if type(b) is not Exact:
            return super().multiply(a, b)
        return _simplest(b * a) if type(a) in _RATIONAL else _bounded(float(a) * float(b))

    def divide(self, a: Value, b: Value) -> Value:
        if type(a) is not Exact and type(b) is not Exact:
            return super().divide(a, b)
        if type(b) in _RATIONAL:
            return a * (1 / Fraction(b))
        if _is_linear(a) and _is_linear(b):
            return _simplest(exact(a) / b)
        return _bounded(float(a) / float(b))

    def power(self, base: Value, exponent: Value) -> Value:
        return super().power(_inexact(base), _inexact(exponent))

    def sum(self, terms: Sequence[Value]) -> Value:
        if Exact not in map(type, terms):
            return _bounded(super().sum(terms))
        logs = [term for term in terms if type(term) is Exact]
        others = [term for term in terms if type(term) is not Exact]
        if _RATIONAL.issuperset(map(type, others)):
            if not any(map(_IS_QUOTIENT, logs)):
                return _simplest(Exact.total([*logs, *map(Exact.of, filter(None, others))]))
            if len(logs) == 1:
                return logs[0].shifted(Fraction(sum(others)))
        return math.fsum(map(float, terms))

    def log(self, a: Value, base: float) -> Value:
        if base == 2 and type(a) in _RATIONAL and a > 0:
            return _log2(a.numerator, a.denominator)
        return super().log(float(a), base)


class _Roughly(Arithmetic):
    """In floats, which is quick. Whole numbers are counts and places, and stay as they are."""

    def add(self, a: Value, b: Value) -> Value:
        return a + b if type(a) is type(b) is int else float(a) + float(b)

    def subtract(self, a: Value, b: Value) -> Value:
        return a - b if type(a) is type(b) is int else float(a) - float(b)

    def multiply(self, a: Value, b: Value) -> Value:
        return _bounded(a * b if type(a) is type(b) is int else float(a) * float(b))

    def divide(self, a: Value, b: Value) -> Value:
        return _bounded(float(a) / float(b))

    def sum(self, terms: Sequence[Value]) -> Value:
        return sum(terms) if set(map(type, terms)) <= {int} else math.fsum(terms)

    def power(self, base: Value, exponent: Value) -> Value:
        return super().power(_inexact(base), _inexact(exponent))


PLAINLY, EXACTLY, ROUGHLY = Arithmetic(), Exactly(), _Roughly()


def exact(number: Number) -> Exact:
    if isinstance(number, Exact):
        return number
    return Exact.of(settled(number) if isinstance(number, float) else number)


_share = lru_cache(maxsize=1 << 12)(Fraction)


def sum_of_fractions(terms: Sequence[Fraction]) -> Fraction:
    """Cancelled once, and not after each term."""
    top, bottom = 0, 1
    for term in terms:
        above, below = term.as_integer_ratio()
        common = math.lcm(bottom, below)
        top, bottom = top * (common // bottom) + above * (common // below), common
    return Fraction(top, bottom)


@lru_cache(maxsize=1 << 15)
def _log2(top: int, bottom: int) -> Number:
    return _simplest(Exact.logs([(1, top), (-1, bottom)]))


def _is_linear(number: Number) -> bool:
    return not number.is_quotient if isinstance(number, Exact) else type(number) is not float


def _simplest(number: Exact) -> Number:
    fraction = number.fraction
    return number if fraction is None else fraction


def _inexact(number: Number) -> Value:
    return float(number) if isinstance(number, Exact) else number


def _bounded(number: Value) -> Value:
    """So that no formula can fill the memory with one number."""
    if type(number) is Fraction:
        top, bottom = number.as_integer_ratio()
        return float(number) if (abs(top) | bottom).bit_length() > _FINEST_BITS else number
    if type(number) is int:
        return float(number) if number.bit_length() > _FINEST_BITS else number
    if not math.isfinite(number):
        raise OverflowError
    return number
