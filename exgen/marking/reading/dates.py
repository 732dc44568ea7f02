"""Recognising what a spreadsheet makes of `9/14` or `1-3`."""

import re

from exgen.marking.reading.outcome import ReadingError

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_GAP = r"[-/., ]{0,2}"
_DAYS = (
    rf"\d\d?{_GAP}{_MONTH}(?:{_GAP}\d{{2,4}})?",
    rf"{_MONTH}{_GAP}\d{{1,4}}(?:{_GAP}\d{{2,4}})?",
    r"(?:\d{2,4} ?年 ?)?\d\d? ?月(?: ?\d\d? ?[日号]?)?",
    r"\d\d?-\d\d?月|[一二三四五六七八九十]{1,2}月-\d\d|\d\d?月-\d\d",
    r"\d{4}(?P<a>[-/.])\d\d?(?P=a)\d\d?",
    r"\d\d?(?P<b>[-/.])\d\d?(?P=b)(?:\d\d|\d{4})",
    r"0\d[-/]\d\d?|\d\d?[-/]0\d|(?:19|20)\d\d-\d\d",
)
_TIME = r"[ T]\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_DATE = re.compile(rf"(?:{'|'.join(_DAYS)})(?:{_TIME})?", re.IGNORECASE)
_FIVE_DIGITS = re.compile(r"(\d{5})(?:[.,]0+)?")
_DAY_NUMBERS = range(36526, 55154)
"""The years 2000 to 2050, as a spreadsheet counts days."""
_FAR_FROM_A_DAY_NUMBER = 1000


def is_day_number(text: str, answer: float) -> bool:
    """Whether it is what a date becomes when its cell is then formatted as text or as a number."""
    whole = _FIVE_DIGITS.fullmatch(text.strip())
    return bool(whole and int(whole[1]) in _DAY_NUMBERS) and abs(answer) < _FAR_FROM_A_DAY_NUMBER


def refuse_date(text: str) -> None:
    if _DATE.fullmatch(text.strip()):
        raise ReadingError("reading.date", text=text)
