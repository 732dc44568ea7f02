"""Numbers as they are shown."""

import math
from fractions import Fraction
from functools import lru_cache

from exgen.core.deferred import Deferred

PLACES = 3
"""The decimals that sheets ask for and keys print."""
MOST_PLACES = 12
"""The decimals of a number that is shown in full."""


def as_written(value: float | Fraction) -> Fraction:
    """The decimal that a float was written as: 0.005 is exactly 1/200."""
    return value if type(value) is Fraction else _read_back(value)


@lru_cache(maxsize=1 << 14, typed=True)
def _read_back(value: float | Fraction) -> Fraction:
    return Fraction(repr(value)) if isinstance(value, float) else Fraction(value)


def fixed(value: float | Fraction, places: int = PLACES) -> str:
    """So many decimals, a half going away from zero, and never "-0.000"."""
    if type(value) is Deferred:
        low, high = (fixed(bound, places) for bound in value.bounds)
        return low if low == high else fixed(value.written_out, places)
    top, bottom = (value if type(value) is Fraction else _read_back(value)).as_integer_ratio()
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, decimals = divmod(units, 10**places)
    sign = "-" if top < 0 and units else ""
    return f"{sign}{whole}.{decimals:0{places}}" if places else f"{sign}{whole}"


def trimmed(value: float | Fraction, places: int = PLACES) -> str:
    """Like `fixed`, without the zeros at the end: for points and counts."""
    if type(value) is int:
        return str(value)
    digits = fixed(value, places)
    return digits.rstrip("0").rstrip(".") if places else digits


def places_to_show(value: float | Fraction) -> int:
    """The usual decimals; for a number under 0.01, enough for three digits."""
    if not 0 < (size := abs(float(value))) < 0.01:
        return PLACES
    return min(PLACES - 1 - math.floor(math.log10(size)), MOST_PLACES)


def legibly(value: float | Fraction) -> str:
    """Like `trimmed`, for a number in a teacher's units, which may be far below 1."""
    return trimmed(value, places_to_show(value))


def in_full(value: float | Fraction) -> str:
    """Like `trimmed`, for a number that is to be read back: a mark, a tolerance, a threshold."""
    return trimmed(value, 9)


def true_minus(number: str) -> str:
    """For people to read. LaTeX and the files that programs read keep the hyphen."""
    return number.replace("-", "−")


def interval_ends(between: tuple[float, float]) -> tuple[str, str]:
    """The two values that a threshold lies between, unrounded."""
    low, high = (true_minus(trimmed(end, MOST_PLACES)) for end in between)
    return low, high
