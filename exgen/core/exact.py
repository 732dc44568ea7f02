"""Exact numbers of the form (Σ a·log₂ p) / (Σ b·log₂ p), over primes p with whole a and b.

Every entropy, gain, gain ratio and Gini value has this form (log₂ 2 = 1 brings in the fractions).
In lowest terms the form is unique, so equality is a comparison of coefficients. sympy is slow to
import and to simplify: it is called only to hand a value out.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Context
from fractions import Fraction
from functools import cache, lru_cache, total_ordering
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sympy

Terms = tuple[tuple[int, int], ...]
"""(prime, coefficient) pairs, in order of the prime, with no zero coefficient."""

_SETTLING_DIGITS = 200
_LARGEST_TRIAL = 20_000
_DIGITS = Context(prec=60)
_LN_2 = _DIGITS.ln(2)
_DOUBT = 1e-15
"""A bound on the relative error of a value's float."""


@total_ordering
class Exact:
    """Never changed, though not frozen: a large table makes a million of them."""

    __slots__ = ("_approximately", "_hash", "bottom", "is_quotient", "top")

    def __init__(self, top: Terms, bottom: Terms) -> None:
        self.top, self.bottom = top, bottom
        self.is_quotient = bottom[-1][0] != 2
        """Whether logarithms stand below the line, as in most gain ratios."""
        self._hash: int | None = None
        self._approximately: float | None = None

    def __eq__(self, other: object) -> bool:
        return type(other) is Exact and self.top == other.top and self.bottom == other.bottom

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash((self.top, self.bottom))
        return self._hash

    def __repr__(self) -> str:
        return f"Exact({self.top}, {self.bottom})"

    @staticmethod
    def of(value: Fraction | int) -> "Exact":
        return Exact(((2, value.numerator),) if value else (), ((2, value.denominator),))

    @staticmethod
    def logs(weighted: Iterable[tuple[int, int]], divisor: int = 1) -> "Exact":
        """Σ weight·log₂ n over (weight, n) pairs, divided by `divisor`."""
        top = [(p, weight * power) for weight, n in weighted if weight for p, power in _factors(n)]
        return _over_whole(_collected(top), divisor)

    @staticmethod
    def total(terms: Sequence["Exact"]) -> "Exact":
        common = math.lcm(*[term.divisor for term in terms])
        weights: dict[int, int] = {}
        for term in terms:
            factor = common // term.bottom[0][1]
            for prime, weight in term.top:
                weights[prime] = weights.get(prime, 0) + weight * factor
        return _over_whole(sorted([term for term in weights.items() if term[1]]), common)

    def __add__(self, other: "Exact") -> "Exact":
        return Exact.total((self, other))

    def __neg__(self) -> "Exact":
        return Exact(tuple(_scaled(self.top, -1)), self.bottom)

    def __sub__(self, other: "Exact") -> "Exact":
        return self + -other

    def __mul__(self, factor: Fraction | int) -> "Exact":
        return _times(self, *factor.as_integer_ratio())

    def __truediv__(self, other: "Exact") -> "Exact":
        if not other:
            raise ZeroDivisionError
        return _lowest_terms(_scaled(self.top, other.divisor), _scaled(other.top, self.divisor))

    def __bool__(self) -> bool:
        return bool(self.top)

    def __float__(self) -> float:
        if (value := self._approximately) is None:
            top, bottom = self.top, self.bottom
            if top and top[-1][0] == 2 and not self.is_quotient:
                value = self._approximately = top[0][1] / bottom[0][1]
            else:
                value = self._approximately = _sum_of_logs(top) / _sum_of_logs(bottom)
        return value

    def __lt__(self, other: "Exact") -> bool:
        mine, theirs = float(self), float(other)
        if abs(mine - theirs) > _DOUBT * (abs(mine) + abs(theirs)):
            return mine < theirs
        if self == other:
            return False
        return self._settled < other._settled

    def __gt__(self, other: "Exact") -> bool:
        return other < self

    @property
    def divisor(self) -> int:
        if self.is_quotient:
            raise ValueError("a quotient of logarithms has no whole divisor")
        return self.bottom[0][1]

    @property
    def fraction(self) -> Fraction | None:
        """The value, if it is rational."""
        if self.is_quotient or (self.top and self.top[-1][0] != 2):
            return None
        return Fraction(self.top[0][1] if self.top else 0, self.divisor)

    def shifted(self, amount: Fraction) -> "Exact":
        """The value plus a fraction. Unlike `+`, this also works for a quotient."""
        below = amount.denominator
        top = [*_scaled(self.top, below), *_scaled(self.bottom, amount.numerator)]
        return _lowest_terms(top, _scaled(self.bottom, below))

    def rounded(self, places: int) -> Fraction:
        """The value to so many decimals, a half going away from zero."""
        scale = 10**places
        if not self.is_quotient and len(self.top) == 1 and self.top[0][0] == 2:
            above, below = self.top[0][1], self.bottom[0][1]
            units = (2 * abs(above) * scale + below) // (2 * below)
            return Fraction(-units if above < 0 else units, scale)
        size = abs(float(self)) * scale
        units = math.floor(size + 0.5)
        negative = float(self) < 0
        if abs(size % 1 - 0.5) <= _DOUBT * size:
            below = math.floor(size)
            half = Exact.of(Fraction(2 * below + 1, 2 * scale))
            units = below if (self * -1 if negative else self) < half else below + 1
        return Fraction(-units if negative else units, scale)

    def to_sympy(self) -> "sympy.Expr":
        import sympy

        def total(terms: Terms) -> "sympy.Expr":
            return sympy.Add(*(weight * sympy.log(prime, 2) for prime, weight in terms))

        return total(self.top) / total(self.bottom)

    @property
    def _settled(self) -> Fraction:
        """To far more digits than a close call needs."""
        context = Context(prec=_SETTLING_DIGITS)

        def total(terms: Terms) -> Fraction:
            return sum((weight * Fraction(context.ln(p)) for p, weight in terms), Fraction())

        return total(self.top) / total(self.bottom)


@lru_cache(maxsize=1 << 13)
def _times(value: Exact, above: int, below: int) -> Exact:
    """Many splits have a subset of the same share and entropy."""
    if above and not value.is_quotient:
        return _over_whole(_scaled(value.top, above), value.bottom[0][1] * below)
    return _lowest_terms(_scaled(value.top, above), _scaled(value.bottom, below))


def _scaled(terms: Terms, factor: int) -> list[tuple[int, int]]:
    return [(prime, weight * factor) for prime, weight in terms]


def _collected(terms: Iterable[tuple[int, int]]) -> Terms:
    weights: dict[int, int] = {}
    for prime, weight in terms:
        weights[prime] = weights.get(prime, 0) + weight
    return tuple(sorted([term for term in weights.items() if term[1]]))


def _over_whole(top: Sequence[tuple[int, int]], divisor: int) -> Exact:
    common = math.gcd(divisor, *[weight for _, weight in top])
    if common > 1:
        top = [(prime, weight // common) for prime, weight in top]
    return Exact(tuple(top), ((2, divisor // common),))


def _lowest_terms(above: Iterable[tuple[int, int]], below: Iterable[tuple[int, int]]) -> Exact:
    top, bottom = _collected(above), _collected(below)
    if not top:
        return Exact((), ((2, 1),))
    if len(top) == len(bottom) and _scaled(top, bottom[0][1]) == _scaled(bottom, top[0][1]):
        top, bottom = ((2, top[0][1]),), ((2, bottom[0][1]),)
    common = math.gcd(*[weight for _, weight in top + bottom])
    if _sum_of_logs(bottom) < 0:
        common = -common
    if common == 1:
        return Exact(top, bottom)
    return Exact(
        tuple([(prime, weight // common) for prime, weight in top]),
        tuple([(prime, weight // common) for prime, weight in bottom]),
    )


def _sum_of_logs(terms: Terms) -> int:
    """Σ weight·log₂ prime in fixed point: the terms cancel heavily, and floats would not cope."""
    return sum([weight * _prime_log2(prime) for prime, weight in terms])


@cache
def fixed_log2(number: int) -> int:
    """log₂ in units of 10⁻⁵⁰, and 0 for 0. That of a product is exactly the sum of its factors'."""
    return _sum_of_logs(_factors(number))


@cache
def _prime_log2(prime: int) -> int:
    # `decimal` gives the same digits on every platform; the C library's log2 does not.
    return int(_DIGITS.scaleb(_DIGITS.divide(_DIGITS.ln(prime), _LN_2), 50))


@cache
def _factors(number: int) -> Terms:
    powers: Counter[int] = Counter()
    # Rows shared out by missing values can give numbers too long to factor. What is left of one
    # stands as a prime: values stay exact, and equal counts still give equal forms.
    is_short = number < _LARGEST_TRIAL**2
    for prime in _primes_in(number if is_short else math.gcd(number, _product_of_trials())):
        while number % prime == 0:
            powers[prime] += 1
            number //= prime
    if number > 1:
        powers[number] += 1
    return tuple(powers.items())


def _primes_in(number: int) -> Iterator[int]:
    trial = 2
    while trial * trial <= number:
        if number % trial == 0:
            yield trial
            while number % trial == 0:
                number //= trial
        trial += 1
    if number > 1:
        yield number


@cache
def _product_of_trials() -> int:
    return math.prod(n for n in range(2, _LARGEST_TRIAL) if next(_primes_in(n)) == n)


ZERO = Exact.of(0)
