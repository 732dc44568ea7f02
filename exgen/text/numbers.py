"""Numbers as they are shown."""

import math
from fractions import Fraction

PLACES = 3
"""The decimals that sheets ask for and keys print."""


def as_written(value: float | Fraction) -> Fraction:
    """The decimal that a float was written as: 0.005 is exactly 1/200."""
    return Fraction(repr(value)) if isinstance(value, float) else Fraction(value)


def fixed(value: float | Fraction, places: int = PLACES) -> str:
    """So many decimals, a half going away from zero, and never "-0.000"."""
    units = math.floor(abs(as_written(value)) * 10**places + Fraction(1, 2))
    whole, decimals = divmod(units, 10**places)
    sign = "-" if value < 0 and units else ""
    return f"{sign}{whole}.{decimals:0{places}}" if places else f"{sign}{whole}"


def trimmed(value: float | Fraction, places: int = PLACES) -> str:
    """Like `fixed`, without the zeros at the end: for points and counts."""
    digits = fixed(value, places)
    return digits.rstrip("0").rstrip(".") if places else digits
