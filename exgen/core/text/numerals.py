"""Roman and Chinese numerals."""

_CHINESE_DIGITS = "零一二三四五六七八九"
_ROMAN = (
    (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"),
    (1, "I"),
)  # fmt: skip


def numerals_of(place: int) -> tuple[str, str]:
    """A section's, on an English paper and on a Chinese one."""
    return _roman(place), _chinese(place)


def _chinese(number: int) -> str:
    if number == 100:
        return "一百"
    tens, units = divmod(number, 10)
    before = _CHINESE_DIGITS[tens] * (tens > 1) + "十" * (tens > 0)
    return before + _CHINESE_DIGITS[units] * (units > 0)


def _roman(number: int) -> str:
    value, sign = next(pair for pair in _ROMAN if pair[0] <= number)
    return sign + (_roman(number - value) if number > value else "")
