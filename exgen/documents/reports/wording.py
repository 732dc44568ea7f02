"""Small things that several reports show alike."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Front, Paper, Question
from exgen.core.results import StudentResult, question_of
from exgen.core.sections import printed_numerals
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import fixed, trimmed
from exgen.documents.archive_forms import spans

UNDEFINED = "–"
_LONGEST_ANSWER = 2000


def box_order(box_id: str) -> tuple[int, int, str]:
    """1z comes before 1aa, and 2a before 10a."""
    return question_of(box_id), len(box_id), box_id


def shared_title(versions: Sequence[Question], words: Catalogue) -> str:
    """One title for what several papers have in the same place."""
    titles = dict.fromkeys(question.title for question in versions)
    if len(titles) > 1 and all(question.brief for question in versions):
        return words.plain("concept.title.mixed")
    return words.listed(titles)


class Sections:
    """Questions' numbers with the section that a formal paper prints. Others have none."""

    def __init__(self, papers: Iterable[Paper], front: Front) -> None:
        # Most papers are laid out alike.
        unlike = {tuple(q._replace(use="", boxes=()) for q in p.outline): p for p in papers}
        self._words = front.words
        self._numerals = printed_numerals((paper.headings for paper in unlike.values()), front)

    def name(self, number: int) -> str:
        """Such as "section VI"."""
        numeral = self._numeral(number)
        return numeral and self._words.plain("report.section", numeral=numeral)

    def beside(self, number: int) -> str:
        """Such as "16 (VI)"."""
        numeral = self._numeral(number)
        return str(number) + (numeral and self._words.plain("key.about", about=numeral))

    def _numeral(self, number: int) -> str:
        return "/".join(self._numerals.get(number, ()))


def misfit(student: StudentResult) -> Diagnostic:
    who, own, other = student.who, student.paper or "", student.fits or ""
    moved, kept = (f'papers: {{"{who}": {code}}}' for code in (other, own))
    return Diagnostic("grade.misfit", who=who, own=own, other=other, moved=moved, kept=kept)


def beyond_questions(student: StudentResult, words: Catalogue) -> Iterator[str]:
    """What a score holds that the marks of its questions do not show."""
    for mark in student.joint:
        points = f"{trimmed(mark.score)} / {trimmed(mark.max)}"
        yield words.plain("marks.joint", numbers=spans(mark.numbers, words), points=points)
    if student.bonus:
        yield words.plain("marks.bonus", points=trimmed(student.bonus))


def percent(share: Fraction | None) -> str:
    return UNDEFINED if share is None else f"{fixed(100 * share, 0)}%"


def shortened(given: str) -> str:
    """An answer as written. One beyond all reason is cut, so that it cannot bury a page."""
    return given if len(given) <= _LONGEST_ANSWER else given[:_LONGEST_ANSWER] + "…"
