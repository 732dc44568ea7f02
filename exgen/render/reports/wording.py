"""Small things that several reports show alike."""

from fractions import Fraction

from exgen.model.results import question_of
from exgen.text.numbers import fixed

UNDEFINED = "–"
_LONGEST_ANSWER = 2000


def box_order(box_id: str) -> tuple[int, int, str]:
    """1z comes before 1aa, and 2a before 10a."""
    return question_of(box_id), len(box_id), box_id


def percent(share: Fraction | None) -> str:
    return UNDEFINED if share is None else f"{fixed(100 * share, 0)}%"


def shortened(given: str) -> str:
    """An answer as written. One beyond all reason is cut, so that it cannot bury a page."""
    return given if len(given) <= _LONGEST_ANSWER else given[:_LONGEST_ANSWER] + "…"
