"""Reading a number: a decimal, a fraction, an expression, or working that ends in one."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from exgen.marking.reading.arithmetic import DECIMAL, NUMBER, evaluate, standard
from exgen.marking.reading.dates import refuse_date
from exgen.marking.reading.outcome import LONGEST, ReadingError, Unreadable, check_length

_USUAL = re.compile(r"(?:[0-9]{1,3}|-[0-9])\.([0-9]{1,6})")
"""Most answers, which need none of what follows."""
_LINK = re.compile(r"=>|->|[=≈≃≅≒≐→⇒~]=?|约等于|等于|\b(?:equals|gives|which is)\b")
_CONCLUSION = re.compile(
    r"(?:[,;.] ?|\n|(?<=[\d)]) ?)(?:(?:so|thus|hence|therefore|i\.e\.)(?![a-z]),?|所以|因此|故|即|∴"
    r"|(?:计算|解|算|可)?得[到出]?|(?=(?:the |final )*(?:answer|result)\b|(?:最终)?(?:结果|答))) ?"
)
_NEXT_STEP = re.compile(r"\n|; ?|,(?= ?[^\W\d])|, |\. (?=[^\W\d])")
_STEP_NUMBER = re.compile(r"^(?:step ?\d|第[一二三四五\d]步|步骤\d)[:.)] ?", re.MULTILINE)
_UNFINISHED = re.compile(r"(?:[-+*/^=≈→⇒:为是]|[-=]>)$")
_CONTINUES = re.compile(r"[+*/^=≈→⇒]|->|-(?![\d.]+%?$)")
_LABEL = re.compile(r"^[^\W\d](?:[^\d:]|(?<=[a-z_{])\d)*?(?::| is |为|是)")
_ROUGHLY = re.compile(r"^(?:about|approx(?:imately|\.)?|roughly|around|大约|约)")
_ORDINAL = re.compile(r"^(?:(?:line|row) ?|第 ?)(?=\d+ ?行?$)")
_UNIT = re.compile(
    r"(?<=[\d)\]}. ])\(?(?:bits?(?:/symbol)?|nats?|shannons?|rows?|leaves|比特|位|个|行|左右)\)?$"
)
_ARITHMETIC_WORD = re.compile(r"log|ln|lg|sqrt|bits?|比特|(?<![a-z])x(?= ?[\d.(])")
_NOT_EQUAL = re.compile(r"[<>!≠]|不[是为等到]|[大小]于|\bnot\b")
_SEPARATOR = re.compile(r"[,;或]|\b(?:or|and)\b")
_PLAIN = rf"[-+]? ?(?:{NUMBER} ?%?|\d+ ?/ ?\d+)"
_FINAL_NUMBER = re.compile(rf"{_PLAIN}|[-+]? ?\({_PLAIN}\)")
_MIXED = re.compile(r"(-?)(\d{1,9})(?: | and |又)(\d{1,9})/(\d{1,9})")
_RESULT_LAST = re.compile(
    rf"(?P<working>.*[\d)\]}}%])(?:(?: |(?<=[)\]}}]))(?P<bare>{DECIMAL}%?|\d+/\d+)"
    rf"| [(\[](?P<bracketed>{DECIMAL}%?)[)\]])"
)
_WEIGHT = rf"(?:[(\[](?:\d+ ?/ ?\d+|{DECIMAL})[)\]]|\d+ ?/ ?\d+)"
_ENDS_IN_WEIGHT = re.compile(rf"(?:^|[-+] ?)(?!\(?0\)?$){_WEIGHT}$")
_HAS_WEIGHTED_TERM = re.compile(rf"(?:{_WEIGHT}|{DECIMAL} ?(?=\()) ?\(?{DECIMAL}\)? ?[-+]")
_AWAITS_ARGUMENT = re.compile(r"log ?_? ?\{?\d+\}?$")
_MAYBE_THOUSANDS = re.compile(r"\d\D{1,3}\d{3}")
_REMEMBERED = re.compile(r"[-+\d.,/% ]{1,20}")
"""No logarithm, whose reading depends on whether they are withheld."""
_FAR = math.log(30)
"""About halfway from a number to a thousand times it."""
_WHOLE_FRACTION = re.compile(r"(?<![\d.^])(\d+) ?/ ?(\d+)(?!\.?\d)")


@dataclass(frozen=True)
class ReadNumber:
    value: Fraction
    places: int | None
    """The decimals written, if the answer is a plain decimal or a whole number."""
    fractions: tuple[tuple[int, int], ...]
    """Every a/b of whole numbers (b above 0) in the text, unreduced: evidence for miscounts."""
    rivals: tuple[Fraction, ...] = ()
    """Other numbers that may be the one meant, such as the result of an earlier line."""


def read_number(
    text: str, *, expressions: bool = True, near: Collection[float | Fraction] = ()
) -> ReadNumber | Unreadable:
    """Without `expressions`, the answer must end in a number, a percentage or a simple fraction.

    `near` are numbers of the size expected. They tell whether `1,450` is in thousands.
    """
    attempt = _remembered if _REMEMBERED.fullmatch(text) else _attempt
    read = attempt(text, expressions, thousands=False)
    if not near or (text.startswith("0.") and _USUAL.fullmatch(text)):
        return read
    if not _MAYBE_THOUSANDS.search(text[:LONGEST]):
        return read
    grouped = attempt(text, expressions, thousands=True)
    distance = _distance(read.value, near) if isinstance(read, ReadNumber) else _FAR
    if isinstance(grouped, ReadNumber) and _distance(grouped.value, near) < distance:
        return grouped
    if isinstance(read, ReadNumber) and read.places == 3 and 1 <= abs(read.value) < 1000:
        # Much of Europe writes 40.500 for 40500.
        is_thousands = _distance(1000 * read.value, near) < 1 and distance > _FAR
        return Unreadable("reading.number.thousands") if is_thousands else read
    return read


def _distance(value: Fraction, near: Collection[float | Fraction]) -> float:
    written = abs(float(value)) + 1e-3
    return min(abs(math.log(written / (abs(float(size)) + 1e-3))) for size in near)


def _attempt(text: str, expressions: bool, thousands: bool) -> ReadNumber | Unreadable:
    if usual := _USUAL.fullmatch(text):
        places = len(usual[1])
        return ReadNumber(Fraction(int(text.replace(".", "")), 10**places), places, ())
    try:
        check_length(text, LONGEST)
        refuse_date(text)
        text = standard(text, thousands).strip("'\" ")
        check_length(text, 2 * LONGEST)
        return _read(text, expressions)
    except ReadingError as error:
        return error.unreadable


_remembered = lru_cache(maxsize=1 << 12)(_attempt)
"""A class writes the same few numbers over and over."""


def _read(text: str, expressions: bool) -> ReadNumber:
    *earlier, last = _steps(_STEP_NUMBER.sub("", text))
    answer, rivals = _result(_bare(_last_member(last.text)))
    refuse_date(answer)
    value = _value(answer)
    _refuse_aside(answer)
    if not (expressions or _FINAL_NUMBER.fullmatch(answer) or _MIXED.fullmatch(answer)):
        raise ReadingError("reading.number.final")
    if earlier:
        rivals += _results_before(earlier, last, value)
    is_decimal = re.fullmatch(rf"[-+]? ?{DECIMAL}", answer)
    fractions = ((int(top), int(bottom)) for top, bottom in _WHOLE_FRACTION.findall(text))
    return ReadNumber(
        value,
        places=len(answer.partition(".")[2]) if is_decimal else None,
        fractions=tuple(fraction for fraction in fractions if fraction[1]),
        rivals=rivals,
    )


@dataclass(frozen=True)
class _Step:
    """One line or sentence of working."""

    text: str
    after: str = ""
    """What parts it from the one before: a line break, a comma, or a word such as "so"."""

    @property
    def name(self) -> str:
        """The `gain` of `gain(s, wind) = 0.048`; empty for a bare number or expression."""
        found = re.match(r"[^\W\d]+", self.text)
        is_named = _LINK.search(self.text) or _LABEL.match(self.text)
        return found[0] if found and is_named else ""


def _steps(text: str) -> list[_Step]:
    outside = _outside_brackets(text)
    steps: list[_Step] = []
    start, after = 0, ""
    for mark in re.finditer(f"{_CONCLUSION.pattern}|{_NEXT_STEP.pattern}", outside):
        before, rest = text[start : mark.start()].strip(), text[mark.end() :].lstrip()
        runs_on = _UNFINISHED.search(before) or (mark[0] == "\n" and _CONTINUES.match(rest))
        if before and rest and not runs_on:
            steps.append(_Step(before.replace("\n", " "), after))
            start, after = mark.end(), mark[0]
    return [*steps, _Step(text[start:].strip().replace("\n", " "), after)]


def _results_before(earlier: list[_Step], last: _Step, value: Fraction) -> tuple[Fraction, ...]:
    """Those of the earlier steps, if these lead up to the last and are no answers beside it."""
    members = [_bare(_last_member(step.text)) for step in earlier]
    results = [_value_if_any(member) for member in members]
    previous, is_worked = results[-1], not _FINAL_NUMBER.fullmatch(members[-1])
    is_announced = re.search(r"[^\s,;.]", last.after) or re.search(
        "answer|result|结果|答", last.text
    )
    is_new_line = last.after == "\n"
    if previous is not None and _agree(previous, value):
        leads_up = is_worked or is_new_line or bool(is_announced)
    elif any(m in re.findall(rf"{DECIMAL}(?:/\d+)?", last.text)[:-1] for m in members):
        leads_up = True
    elif last.name:
        is_another = all(step.name not in ("", last.name) for step in earlier)
        leads_up = bool(is_announced) or ((is_new_line or ";" in last.after) and is_another)
    else:
        is_formula = previous is None and re.search("[-+*/]", members[-1])
        leads_up = bool(is_worked and (is_announced or (is_new_line and is_formula)))
    if not leads_up or any(_SEPARATOR.search(_outside_brackets(member)) for member in members):
        raise ReadingError("reading.number.several")
    return tuple(result for result in results if result is not None and not _agree(result, value))


def _result(answer: str) -> tuple[str, tuple[Fraction, ...]]:
    """The result that follows its working with no `=`; or else the text, and what else it may mean.

    The last number is a factor only after a lone weight, as in `(5/14) 0.971`.
    """
    found = _RESULT_LAST.fullmatch(answer)
    if not found or _MIXED.fullmatch(answer) or _AWAITS_ARGUMENT.search(found["working"]):
        return answer, ()
    working, result = found["working"], found["bare"] or found["bracketed"]
    worked = _value_if_any(working)
    if worked is None:
        return answer, ()
    is_weighted = _HAS_WEIGHTED_TERM.search(working)
    ends_in_weight = _ENDS_IN_WEIGHT.search(working) or (
        is_weighted and found["bracketed"] and re.search(r"[-+] ?0?\.\d+$", working)
    )
    if ends_in_weight and is_weighted:
        return answer, ()
    if _agree(worked, evaluate(result)) and not _FINAL_NUMBER.fullmatch(working):
        return result, ()
    if ends_in_weight and not _agree(worked, evaluate(result)):
        return answer, (evaluate(result),)
    raise ReadingError("reading.number.several")


def _value(answer: str) -> Fraction:
    mixed = _MIXED.fullmatch(answer)
    if mixed and int(mixed[3]) < int(mixed[4]):
        return evaluate(mixed.expand(r"\1(\2+\3/\4)"))
    return evaluate(answer)


def _value_if_any(text: str) -> Fraction | None:
    try:
        return _value(text)
    except ReadingError:
        return None


def _agree(worked: Fraction, result: Fraction) -> bool:
    """Whether one is the other, but for rounding on the way."""
    return abs(worked - result) <= max(Fraction(6, 1000), abs(worked) / 200)


def _last_member(chain: str) -> str:
    """What follows the last equals sign, so long as all before it is one line of working."""
    outside = _outside_brackets(chain)
    if _NOT_EQUAL.search(re.sub("[-=]>", "", outside)):
        raise ReadingError("reading.number")
    *working, last = _LINK.split(outside)
    is_range = re.search(rf"(?:^|=) ?{DECIMAL}%? ?~ ?[\d.]", outside)
    starts_afresh = any(map(_starts_afresh, working[1:]))
    if is_range or starts_afresh or any(map(_SEPARATOR.search, working)):
        raise ReadingError("reading.number.several")
    answer = chain[len(chain) - len(last) :].strip()
    label = None if working else _LABEL.match(last)
    return answer[label.end() :] if label else answer


def _starts_afresh(member: str) -> bool:
    """As the middle of `H = 0.94 Gain = 0.247` does: a result, and then another's name."""
    number = re.match(_PLAIN, member.strip())
    rest = _ARITHMETIC_WORD.sub("", member.strip()[number.end() :]) if number else ""
    return any(map(str.isalpha, rest)) and not re.search("[-+*/]", rest)


def _outside_brackets(text: str) -> str:
    """The text with `#` for each character in brackets, as in `H(D | Wind = Weak) = 0.811`."""
    depth = 0
    characters = []
    for character in text:
        if character in ")]}":
            depth = max(depth - 1, 0)
        characters.append("#" if depth else character)
        depth += character in "([{"
    # Brackets left open in the working need not hide a clear final answer.
    return text if depth else "".join(characters)


def _bare(answer: str) -> str:
    answer = re.sub(r"(?:\.\.\.|[.,;])$", "", _ROUGHLY.sub("", answer.strip()))
    return _UNIT.sub("", _ORDINAL.sub("", answer.strip())).strip()


def _refuse_aside(answer: str) -> None:
    """`9/14 (0.643)` says one number twice, and `(2) 0.94` is numbered: neither is a product."""
    if re.fullmatch(rf"\(\d+\) ?{_PLAIN}", answer):
        raise ReadingError("reading.number.several")
    if pair := re.fullmatch(rf"({_PLAIN}) ?[(\[](.*)[)\]]", answer):
        first, second = pair.groups()
        inside = _outside_brackets(answer[len(first) :].strip())[1:-1]
        if set(inside) != {"#"}:
            return
        is_set_apart = answer[len(first)] == " " or first.endswith(" ")
        is_restated = abs(evaluate(first) - evaluate(second)) < Fraction(1, 100)
        if is_restated or (is_set_apart and "/" not in first):
            raise ReadingError("reading.number.several")
