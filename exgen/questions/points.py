"""Sharing a question's points among its boxes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from exgen.text.numbers import as_written

_UNITS = tuple(Fraction(1, n) for n in (2, 4, 10, 20, 100, 1000, 10**6))


@cache
def share_points(total: float, weights: Sequence[float]) -> tuple[float, ...]:
    """Points in the coarsest unit that works, halves if possible, adding up to the total.

    Boxes of equal weight get equal points. The last box, the question's answer, takes what is left.
    """
    whole = as_written(total)
    exact_weights = [as_written(weight) for weight in weights]
    per_weight = whole / sum(exact_weights)
    *earlier, last = (weight * per_weight for weight in exact_weights)
    for unit in _UNITS:
        shares = [max(1, round(ideal / unit)) * unit for ideal in earlier]
        rest = whole - sum(shares)
        if last / 2 <= rest <= last * 3 / 2:
            break
    return tuple(float(share) for share in (*shares, rest))
