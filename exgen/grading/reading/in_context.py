"""Reading a number in the light of what its box asks for."""

import re
from dataclasses import replace
from functools import lru_cache

from exgen.grading.reading.characters import plain
from exgen.grading.reading.dates import is_day_number
from exgen.grading.reading.names import fold
from exgen.grading.reading.numbers import ReadNumber, read_number
from exgen.grading.reading.outcome import Unreadable
from exgen.model.boxes import NumberBox

_CUT = re.compile(r"([^<>≤=]*)(?:<=|≤|>(?!=))(.+)")
_MOST_ROWS_RIGHT = 20
"""A whole number up to this may be a count of rows, and no percentage."""

_read_number = lru_cache(maxsize=4096)(read_number)
"""Small tables have few values, so a class writes the same ones again and again."""


def read_number_box(text: str, box: NumberBox, expressions: bool) -> ReadNumber | Unreadable:
    if is_day_number(text, box.answer):
        return Unreadable("reading.date", {"text": text.strip()})
    if box.between:
        text = _bare_threshold(text, box)
    read = _read_number(text, expressions=expressions)
    if isinstance(read, ReadNumber) and read.places is not None and "accuracy" in box.asks:
        least = _MOST_ROWS_RIGHT if read.value.denominator == 1 else 1
        if least < read.value <= 100:
            return replace(read, value=read.value / 100, places=read.places + 2)
    return read


def _bare_threshold(text: str, box: NumberBox) -> str:
    """The 63 of `Attendance ≤ 63%`. On a scale that goes beyond 1, the % is the column's unit."""
    bare = plain(text).strip()
    cut = _CUT.fullmatch(bare)
    if cut and fold(cut[1]) in ("", fold(box.attribute or "")):
        text = bare = cut[2]
    return bare.removesuffix("%") if abs(box.answer) > 1 and bare.endswith("%") else text
