"""How a paper's questions fall into numbered sections."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from exgen.core.exam import Front, Paper, Question
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import as_written, trimmed
from exgen.core.text.numerals import numerals_of

Numbered = Sequence[tuple[int, Question]]


@dataclass(frozen=True)
class Run:
    """The questions of one section."""

    numeral: str
    title: str
    name: str
    """Numeral and title."""
    numbers: tuple[int, ...]
    questions: tuple[Question, ...]
    points: str
    heading: str
    """Such as "一、单项选择题（每小题 2 分，共 12 分）"."""
    same_points: bool
    """The heading gives each question's points, so the questions need not."""
    within: tuple["Run", ...] = ()
    """In a section of the teacher's: each question that is not brief, and each run of one type."""


def section_runs(paper: Paper, words: Catalogue) -> list[Run]:
    runs: list[Run] = []
    for name, stretch in groupby(enumerate(paper.questions, 1), lambda pair: pair[1].section):
        numbered = list(stretch)
        if name:
            within = tuple(_run(len(runs) + 1, group, words) for group in _groups(numbered))
            runs.append(replace(_run(len(runs) + 1, numbered, words, name), within=within))
        else:
            runs += [
                _run(n, group, words) for n, group in enumerate(_groups(numbered), len(runs) + 1)
            ]
    return runs


def _groups(numbered: Numbered) -> Iterator[Numbered]:
    for brief, stretch in groupby(numbered, lambda pair: pair[1].brief):
        pairs = list(stretch)
        yield from _by_type(pairs) if brief else ([pair] for pair in pairs)


def printed_numerals(papers: Iterable[Paper], front: Front) -> dict[int, list[str]]:
    """By question, the numerals that these papers print over it. Plain papers have none."""
    numerals: dict[int, dict[str, None]] = {}
    for paper in papers if front.layout == "formal" else ():
        for run in section_runs(paper, front.words):
            for number in run.numbers:
                numerals.setdefault(number, {})[run.numeral] = None
    return {number: list(found) for number, found in numerals.items()}


def _by_type(concepts: Numbered) -> Iterator[Numbered]:
    """A section ends only where none of its types comes again, so that no title is repeated."""
    last = {question.title: place for place, (_, question) in enumerate(concepts)}
    start = end = 0
    for place, (_, question) in enumerate(concepts):
        end = max(end, last[question.title])
        if place == end:
            yield concepts[start : end + 1]
            start = end + 1


def _run(place: int, numbered: Numbered, words: Catalogue, given: str = "") -> Run:
    numbers, questions = zip(*numbered, strict=True)
    points = trimmed(sum(as_written(question.points) for question in questions))
    same = len({question.points for question in questions}) == 1
    worth = words.plain("points", count=points)
    if len(questions) > 1:
        each = words.plain("points", count=trimmed(questions[0].points))
        worth = words.plain("formal.each" if same else "formal.in_all", each=each, all=worth)
    numeral = numerals_of(place)[words.language == "zh"]
    title, *others = dict.fromkeys(question.title for question in questions)
    title = given or (words.plain("concept.title.mixed") if others else title)
    name = words.plain("formal.section", numeral=numeral, title=title)
    heading = words.plain("formal.item", item=name, points=worth)
    return Run(numeral, title, name, numbers, questions, points, heading, same)
