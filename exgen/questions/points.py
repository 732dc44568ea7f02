"""Sharing a question's points among its boxes."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from exgen.text.numbers import as_written

_HALF = Fraction(1, 2)
_UNITS = tuple(Fraction(1, n) for n in (2, 4, 10, 20, 100, 1000, 10**6))


@cache
def share_points(total: float, weights: Sequence[float]) -> tuple[float, ...]:
    """Points in the coarsest unit that works, halves if possible, adding up to the total.

    Boxes of equal weight get equal points. The last box, the question's answer, takes what is left.
    """
    whole = as_written(total)
    per_weight = whole / sum(map(as_written, weights))
    ideals = [as_written(weight) * per_weight for weight in weights]
    for unit in _UNITS:
        if fair := [shares for shares in _roundings(ideals, unit) if _is_fair(shares, ideals)]:
            closest = min(fair, key=lambda shares: _distortion(shares, ideals))
            return tuple(map(float, closest))
    return tuple(map(float, ideals))


@cache
def share_in_halves(total: float, weights: Sequence[float]) -> tuple[float, ...]:
    """Multiples of 0.5, none of them 0. The total must allow that.

    Boxes of equal weight get equal points, unless that leaves the last one far from its due.
    """
    whole = as_written(total)
    ideals = [as_written(w) * whole / sum(map(as_written, weights)) for w in weights]
    level = [
        shares
        for shares in _roundings(ideals, _HALF)
        if min(shares) >= _HALF and ideals[-1] / 2 <= shares[-1] <= ideals[-1] * 2
    ]
    if level and len(set(weights)) > 1:
        return tuple(map(float, min(level, key=lambda shares: _distortion(shares, ideals))))
    shares = [_HALF] * len(ideals)
    while sum(shares) < whole:
        shares[max(range(len(shares)), key=lambda i: ideals[i] - shares[i])] += _HALF
    return tuple(map(float, shares))


def _roundings(ideals: Sequence[Fraction], unit: Fraction) -> Iterator[list[Fraction]]:
    sizes = sorted(set(ideals[:-1]))
    for ways in product((math.floor, math.ceil), repeat=len(sizes)):
        rounded = {size: way(size / unit) * unit for size, way in zip(sizes, ways, strict=True)}
        earlier = [rounded[ideal] for ideal in ideals[:-1]]
        yield [*earlier, sum(ideals) - sum(earlier, Fraction())]


def _is_fair(shares: Sequence[Fraction], ideals: Sequence[Fraction]) -> bool:
    pairs = zip(shares, ideals, strict=True)
    return all(ideal * Fraction(3, 5) <= share <= ideal * Fraction(8, 5) for share, ideal in pairs)


def _distortion(shares: Sequence[Fraction], ideals: Sequence[Fraction]) -> Fraction:
    return sum(((s - i) ** 2 / i for s, i in zip(shares, ideals, strict=True)), Fraction())
