"""Arithmetic: its many spellings rewritten as one, and a bounded parser of that one.

Values are exact, except where a logarithm or a root is irrational.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from exgen.marking.reading.characters import plain
from exgen.marking.reading.outcome import ReadingError

_SIGNS = str.maketrans({"。": ".", "—": "-", "÷": "/", "$": "", **dict.fromkeys("×·⋅∙•∗✕", "*")})
_LATEX = {
    "times": "*", "cdot": "*", "div": "/", "approx": "≈", "simeq": "≈", "to": "→", "\\": "\n",
    "rightarrow": "→", "implies": "→", "therefore": "∴", "quad": " ", "qquad": " ", "mid": "|",
    **dict.fromkeys(("left", "right", "big", "bigl", "bigr", "displaystyle", *"()[]!"), ""),
    **dict.fromkeys(",;: ", " "),
}  # fmt: skip
_STYLED = re.compile(
    r"\\(?:math(?:bf|rm|it)|text(?:bf|rm|it)?|boxed|fbox|underline|bm|boldsymbol|operatorname)"
    r" ?\{([^{}]*)\}|\\(?:begin|end)\{[a-z*]+\}"
)
_EMPHASIS = re.compile(
    r"(?<![\w).*])(?<![\d)] )(\*\*?|__)(?=[^\s*])([^*\n]{1,80})(?<! )\1(?![\d*])"
)
_PROGRAM = (
    (r"```[a-z]*|`|(?m:^ *(?:>>>|out ?\[\d+\]:|\[1\] ))|\bprint(?=\()", ""),
    (r"\b(?:math|np|numpy)\.log\(([^(),]+)\)", r"ln(\1)"),
    (r"\b(?:math|np|numpy)\.log\((?=[^,]*$)", "ln("),
    (r"\b(?:np\.)?float(?:32|64)?\(([-+\d.e]+)\)", r"\1"),
    (r"\b(?:math|np|numpy)\.", ""),
    (r"\bpow\(([^(),]+), ?(\d+)\)", r"((\1)^\2)"),
    (r"\bfraction\((\d+), ?(\d+)\)", r"(\1/\2)"),
    (r"(?<![a-z])l[bd](?= ?[\d(\[{])", "log_{2}"),
)
GROUPED = r"[1-9]\d{0,2}(?:(?:,\d\d){0,3}(?:,\d{3}){1,9}|(?:['_ ]\d{3}){1,9})(?!\d)"
"""A whole number in thousands: `40,500`, `40 500`, `40'500` or `6,65,00,000`."""
_GROUPED = re.compile(rf"(?<![\d.])(?<!\d,){GROUPED}")
_SURELY_GROUPED = re.compile(
    r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}(?:(?:,\d\d)*,\d{2,3},\d{3}(?!\d)|,\d{3}\.\d)"
)
_GROUPED_BY_POINTS = re.compile(
    r"(?<![\d.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2,}(?!\.?\d)|\.\d{3}(?=,\d+(?![\d.])))"
)
_VULGAR_FRACTION = "[¼-¾⅐-⅞]"
_RAISED_DECIMAL_POINT = re.compile(r"^\s*[-−]?\d+·\d+\s*$|(?<![\d.,/])0·\d\d")
_ONE_ARGUMENT = re.compile(r"(?:log[ _{]*(?:\d+|e)\}?|ln|lg|sqrt|(?<![a-z])x)$")


def standard(text: str, thousands: bool = False) -> str:
    """Lower case, with `^` for powers, `_{2}` for a base, and a point in every decimal.

    `thousands` says how to take `1,450`, where nothing else in the text does.
    """
    if _RAISED_DECIMAL_POINT.search(text):
        raise ReadingError("reading.number.several")
    # These go first, because `plain` would make ordinary digits of them.
    text = re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]+", lambda raised: f"^({plain(raised[0])})", text)
    text = re.sub("[₀-₉]+", lambda lowered: f"_{{{plain(lowered[0])}}}", text)
    text = re.sub(rf"(?<=\d) ?({_VULGAR_FRACTION})", lambda part: f" {plain(part[1])}", text)
    text = re.sub(_VULGAR_FRACTION, lambda fraction: f"({plain(fraction[0])})", text)
    if any(unicodedata.category(character) == "No" for character in text):
        raise ReadingError("reading.number")
    text = _EMPHASIS.sub(r"\2", plain(text.replace("、", ";")))
    text = _without_latex(text.translate(_SIGNS).lower().replace("**", "^"))
    for pattern, replacement in _PROGRAM:
        text = re.sub(pattern, replacement, text)
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    text = _GROUPED_BY_POINTS.sub(lambda number: number[0].replace(".", ""), text)
    if thousands or _SURELY_GROUPED.search(text):
        text = _GROUPED.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    return _decimal_points(text)


def _without_latex(text: str) -> str:
    if "\\" not in text and "{,}" not in text:
        return text
    text = text.replace("{,}", ",").replace("&", "")
    for _ in range(3):  # one within another
        text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"(\1/\2)", text)
        text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
        text = _STYLED.sub(lambda styled: styled[1] or "", text)
    return re.sub(r"\\([a-z]+|.)", lambda command: _LATEX.get(command[1], command[1]), text)


def _decimal_points(text: str) -> str:
    """`0,247` has a decimal comma. `log(8,2)` and `H(9,5)` have two arguments."""
    characters = list(text)
    takes_arguments = [False]
    for place, character in enumerate(text):
        if character in "([{":
            before = text[:place].rstrip()[-12:]
            takes_arguments.append(before[-1:].isalpha() and not _ONE_ARGUMENT.search(before))
        elif character in ")]}" and len(takes_arguments) > 1:
            takes_arguments.pop()
        elif character == "," and _is_decimal_comma(text, place, takes_arguments[-1]):
            characters[place] = "."
    return "".join(characters)


def _is_decimal_comma(text: str, place: int, among_arguments: bool) -> bool:
    before, after = text[:place][-12:], text[place + 1 :][:12]
    if not (before[-1:].isdecimal() and after[:1].isdecimal()):
        return False
    if among_arguments:
        return bool(re.search(r"(?<![\d.,])0$", before)) and not re.match(r"(2|10)\)", after)
    between_fractions = re.search(r"/\d+$", before) and re.match(r"\d+/", after)
    return not between_fractions


DECIMAL = r"(?:\d+(?:\.\d+)?|\.\d+)"
NUMBER = rf"{DECIMAL}(?:e[-+]?\d+)?"

_DEEPEST = 40
_LARGEST_EXPONENT = 100
_LARGEST = 10**100
_MOST_BITS = 8192

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_E = Fraction(math.e)
_WITHHELD = ContextVar("logarithms are withheld", default=False)
_BASES = {"log": Fraction(2), "ln": _E, "lg": Fraction(10)}
_TOKEN = re.compile(
    rf"""
      log \ ?_\ ? (?: \{{(?:\d+|e)\}} | \d+ | e )
    | log (?:\d+|e) (?= \ ?[(\[{{] | \ [\d.] )
    | log | ln | lg | sqrt | {NUMBER} | \S
    """,
    re.VERBOSE,
)
# Is `log23` the logarithm of 3 or of 23? Is `log2 3 / 2` that of 3 or of 3/2?
_UNCLEAR_LOGARITHM = re.compile(
    r"log(?:2|10)[\d.]|(?<!/)log(?:2|10)(?! ?[(\[{/]| [\d.])"
    r"|(?:log(?:\d+ |_\{\d+\}|_\d+ )?|ln|lg) ?[\d.]+(?: / ?|/ )[\d.]"
)

_Value = Fraction | None
"""None is the logarithm of zero, which is of use only when multiplied by zero."""


def evaluate(text: str) -> Fraction:
    """The value of an expression in the notation of `standard`."""
    if _UNCLEAR_LOGARITHM.search(text):
        raise ReadingError("reading.number.brackets")
    return _Parser(_TOKEN.findall(text)).whole()


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._place = 0
        self._depth = 0

    def whole(self) -> Fraction:
        value = self._sum()
        if self._peek():
            raise self._unexpected()
        return _defined(value)

    def _sum(self) -> _Value:
        value = self._product()
        while sign := self._take("+", "-"):
            term = _defined(self._product())
            value = _bounded(_defined(value) + (term if sign == "+" else -term))
        return value

    def _product(self) -> _Value:
        value = self._signed()
        while True:
            if self._take("*", "x"):
                value = _times(value, self._signed())
            elif self._take("/"):
                value = _times(value, _power(_defined(self._signed()), Fraction(-1)))
                # `5/14(0.971)` is a weight times a value; `1/0.5(2)` could be either.
                if self._factor_follows() and not self._is_whole_fraction(-3):
                    raise ReadingError("reading.number.brackets")
            elif self._factor_follows():
                value = _times(value, self._signed())
            else:
                return value

    def _signed(self) -> _Value:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise ReadingError("reading.too-deep")
        if sign := self._take("+", "-"):
            value = _times(Fraction(1 if sign == "+" else -1), self._signed())
        else:
            value = self._atom()
            if self._take("^"):
                value = _power(_defined(value), _defined(self._signed()))
        self._depth -= 1
        return value

    def _atom(self) -> _Value:
        if opener := self._take(*_CLOSERS):
            return self._closed(opener, self._sum())
        if self._take("sqrt", "√"):
            return _power(_defined(self._signed_or_bracketed()), Fraction(1, 2))
        if _is_logarithm(self._peek()):
            return self._logarithm()
        if not _is_number(self._peek()):
            raise self._unexpected()
        value = _literal(self._next())
        return value / 100 if self._take("%") else value

    def _signed_or_bracketed(self) -> _Value:
        if opener := self._take(*_CLOSERS):
            return self._closed(opener, self._sum())
        return self._signed()

    def _logarithm(self) -> _Value:
        name = self._next()
        written_base = name[3:].strip(" _{}")
        base = _BASES.get(name) or (_E if written_base == "e" else _literal(written_base))
        if opener := self._take(*_CLOSERS):
            argument = _defined(self._sum())
            if name == "log" and self._take(",", ";"):
                base = self._base_after(argument)
            return self._closed(opener, _logarithm(argument, base))
        if not _is_number(self._peek()):
            raise self._unexpected()
        is_fraction = self._is_whole_fraction(0)
        argument = _defined(self._signed())
        if is_fraction and self._take("/"):
            argument *= _power(_defined(self._signed()), Fraction(-1))
        if self._peek() in _CLOSERS or (self._peek() == "/" and _is_number(self._peek(1))):
            raise ReadingError("reading.number.brackets")
        return _logarithm(argument, base)

    def _base_after(self, argument: Fraction) -> Fraction:
        base = _E if self._take("e") else _defined(self._sum())
        # `log(2, 8)` may have its base first, and `log(1,5)` a decimal comma.
        if base not in _BASES.values() and (base.denominator != 1 or argument in (1, 2)):
            raise ReadingError("reading.number.brackets")
        return base

    def _closed(self, opener: str, value: _Value) -> _Value:
        if not self._take(_CLOSERS[opener]):
            raise self._unexpected() if self._peek() else ReadingError("reading.brackets")
        return value

    def _factor_follows(self) -> bool:
        token = self._peek()
        if _is_number(token):
            return self._peek(-1) in _CLOSERS.values()
        return token in _CLOSERS or token in ("sqrt", "√") or _is_logarithm(token)

    def _is_whole_fraction(self, offset: int) -> bool:
        top, bar, bottom = (self._peek(offset + step) for step in range(3))
        return top.isdecimal() and bar == "/" and bottom.isdecimal()

    def _peek(self, offset: int = 0) -> str:
        place = self._place + offset
        return self._tokens[place] if 0 <= place < len(self._tokens) else ""

    def _next(self) -> str:
        self._place += 1
        return self._peek(-1)

    def _take(self, *wanted: str) -> str:
        return self._next() if self._peek() in wanted else ""

    def _unexpected(self) -> ReadingError:
        if self._peek() in _CLOSERS.values():
            return ReadingError("reading.brackets")
        if _is_number(self._peek(-1)) and any(map(_is_number, self._tokens[self._place :])):
            return ReadingError("reading.number.several")
        return ReadingError("reading.number")


def _is_number(token: str) -> bool:
    return re.fullmatch(NUMBER, token) is not None


def _is_logarithm(token: str) -> bool:
    return token.startswith(tuple(_BASES))


def _literal(token: str) -> Fraction:
    if re.match(r"0\d", token):  # `0247` has lost its point
        raise ReadingError("reading.number")
    digits, _, exponent = token.partition("e")
    if len(digits) > 200:
        raise ReadingError("reading.number.too-large")
    if not exponent:
        return _bounded(Fraction(digits))
    return _bounded(Fraction(digits) * _power(Fraction(10), Fraction(exponent)))


def _defined(value: _Value) -> Fraction:
    if value is None:
        raise ReadingError("reading.number.undefined")
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > _MOST_BITS or (value and not Fraction(1, _LARGEST) <= abs(value) <= _LARGEST):
        raise ReadingError("reading.number.too-large")
    return value


def _times(left: _Value, right: _Value) -> _Value:
    if left == 0 or right == 0:
        return Fraction(0)
    return None if left is None or right is None else _bounded(left * right)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if abs(exponent) > _LARGEST_EXPONENT or _bits(base) * abs(exponent) > _MOST_BITS:
        raise ReadingError("reading.number.too-large")
    if (base == 0 and exponent <= 0) or (base < 0 and exponent.denominator != 1):
        raise ReadingError("reading.number.undefined")
    if exponent.denominator == 1:
        return _bounded(base**exponent.numerator)
    if base and abs(math.log10(base) * exponent) > _LARGEST_EXPONENT:
        raise ReadingError("reading.number.too-large")
    return Fraction(math.pow(base, exponent))


@contextmanager
def without_logarithms() -> Iterator[None]:
    """For showing an exam's sitter how their text was read, which must work out none for them."""
    earlier = _WITHHELD.set(True)
    try:
        yield
    finally:
        _WITHHELD.reset(earlier)


def _logarithm(argument: Fraction, base: Fraction) -> _Value:
    if _WITHHELD.get():
        raise ReadingError("reading.number.no_logarithms")
    if argument < 0 or base < 2:
        raise ReadingError("reading.number.undefined")
    if argument == 0:
        return None
    value = math.log2(argument) / math.log2(base)
    return Fraction(round(value) if base ** round(value) == argument else value)
