"""The teacher's report on how alike in difficulty the papers are."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import starmap

from exgen.core.blocks import Block, Bullets, Grid, Heading, Paragraph
from exgen.core.boxes import Box, ChoiceBox, MultipleBox, NumberBox, RowsBox, TreeBox, WordsBox
from exgen.core.exam import Exam, Question
from exgen.core.nodes import leaves
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import fixed, trimmed
from exgen.core.text.spans import Text
from exgen.documents.reports.wording import shared_title

_MEASURES = ("rows", "splits", "work", "lead")


class _Versions:
    """What the papers have in one place, tallied as they go by, so that none need be held."""

    def __init__(self, number: int, first: Question) -> None:
        self.number, self.first = number, first
        self.uses: Counter[str] = Counter()
        self.titled: dict[tuple[str, bool], Question] = {}
        self.tables: set[int] = set()
        self.measures: dict[str, set[float]] = {measure: set() for measure in _MEASURES}
        self.points: list[float] = []
        self.by_chance = 0.0
        self.keys: defaultdict[str, Counter[Hashable]] = defaultdict(Counter)
        self.points_by_key: defaultdict[tuple[str, Hashable], float] = defaultdict(float)
        self.winners: dict[str, Counter[int]] = {"column": Counter(), "values": Counter()}

    def add_figures(self, version: Question) -> None:
        self.uses[version.use] += 1
        self.titled.setdefault((version.title, version.brief), version)
        if table := version.table:
            self.tables.add(hash(table.fingerprint))
            self.measures["rows"].add(len(table.rows))
        for measure in _MEASURES[1:] if version.figures else ():
            if (value := getattr(version.figures, measure)) is not None:
                self.measures[measure].add(value)

    def add_keys(self, version: Question) -> None:
        self.points.append(version.points)
        for box in version.boxes:
            if isinstance(box, ChoiceBox):
                self.by_chance += box.points * (1 + len(box.tied)) / len(box.options)
            if (key := _key(box)) is not None:
                self.keys[box.id][key] += 1
                self.points_by_key[box.id, key] += box.points
        if (table := version.table) and version.difficulty:
            for root in _root_choices(version)[-1:]:
                self.winners["column"][table.columns.index(root.answer) + 1] += 1
                self.winners["values"][len(table.values(root.answer))] += 1

    def title(self, words: Catalogue) -> str:
        return f"{self.number}. {shared_title(list(self.titled.values()), words)}"


def _tallied(exam: Exam, *, with_keys: bool) -> list[_Versions]:
    places = list(starmap(_Versions, enumerate(exam.papers[0].questions, 1)))
    for paper in exam.papers:
        for versions, question in zip(places, paper.questions, strict=True):
            versions.add_figures(question)
            if with_keys:
                versions.add_keys(question)
    return places


def fairness_table(exam: Exam) -> Grid:
    """For each question, the range of each figure across the papers."""
    return _ranges(_tallied(exam, with_keys=False), exam.front.words)


def _ranges(places: Sequence[_Versions], words: Catalogue) -> Grid:
    header = tuple(words.text(f"fairness.{k}") for k in ("question", "level", "tables", *_MEASURES))
    rows = []
    for versions in places:
        cells = (
            versions.title(words),
            words.plain(f"level.{versions.first.difficulty or 'unrated'}"),
            str(len(versions.tables) or "–"),
            *map(_span, versions.measures.values()),
        )
        rows.append(tuple((cell,) for cell in cells))
    return Grid(header, tuple(rows))


def fairness_report(exam: Exam) -> Iterator[Block]:
    words, places = exam.front.words, _tallied(exam, with_keys=True)
    yield Paragraph(words.text("fairness.opening", count=len(exam.papers)))
    yield _ranges(places, words)
    yield Bullets(tuple(words.text(f"fairness.meaning.{key}") for key in _MEASURES[1:]))
    yield Heading(words.text("fairness.guessing"))
    yield Paragraph(words.text("fairness.guessing.opening"))
    yield _guessing_table(places, words)
    for versions in places:
        if lines := tuple(_spread(versions, words)):
            yield Heading((f"{versions.number}. {versions.first.title}",))
            yield Bullets(lines)
    if rows := tuple(
        _concepts_drawn(versions, words) for versions in places if versions.first.brief
    ):
        yield Heading(words.text("concept.fairness.heading"))
        yield Paragraph(words.text("concept.fairness.opening"))
        yield Bullets(rows)


def _guessing_table(places: Sequence[_Versions], words: Catalogue) -> Grid:
    """The points that each question, and a whole paper, yields to one who works nothing out."""
    rows: dict[str, tuple[float, ...]] = {
        versions.title(words): _guessed(versions) for versions in places
    }
    total = tuple(map(math.fsum, zip(*rows.values(), strict=True)))
    rows[words.plain("fairness.guessing.total")] = total
    keys = ("question", "guessing.points", "guessing.chance", "guessing.commonest")
    cells = ((name, *(trimmed(x, 1) for x in points)) for name, points in rows.items())
    return Grid(
        tuple(words.text(f"fairness.{key}") for key in keys),
        tuple(tuple((cell,) for cell in row) for row in cells),
    )


def _guessed(versions: _Versions) -> tuple[float, float, float]:
    """The mean points on offer, by chance, and by each box's commonest key on the other papers."""
    by_commonest = 0.0
    for box_id, tally in versions.keys.items():
        (key, most), *others = tally.most_common()
        # A paper's own key is no evidence, so without it the commonest may be tied, or another.
        if most > (others[0][1] if others else 1):
            rivals = sum(n == most - 1 for _, n in others)
            by_commonest += versions.points_by_key[box_id, key] / (1 + rivals)
    papers = len(versions.points)
    return math.fsum(versions.points) / papers, versions.by_chance / papers, by_commonest / papers


def _key(box: Box) -> Hashable:
    """As it can be passed on to one who has another table."""
    match box:
        case ChoiceBox():
            return box.options.index(box.answer)
        case MultipleBox():
            return tuple(map(box.options.index, box.answer))
        case NumberBox():
            return fixed(box.answer)
        case TreeBox():
            paths = (path for path, _ in leaves(box.answer))
            return tuple(tuple(box.table.columns.index(a) for a, _ in path) for path in paths)
        case RowsBox() | WordsBox():
            return box.answer
    return None


def _concepts_drawn(versions: _Versions, words: Catalogue) -> Text:
    drawn = words.listed(f"{name} × {count}" for name, count in sorted(versions.uses.items()))
    return words.text("concept.fairness.drawn", number=versions.number, drawn=drawn)


def _span(values: Collection[float]) -> str:
    if not values:
        return "–"
    ends = (min(values), max(values))
    return " – ".join(dict.fromkeys(fixed(v) if isinstance(v, float) else str(v) for v in ends))


def _root_choices(variant: Question) -> list[ChoiceBox]:
    attributes = variant.table and variant.table.attributes
    choices = (box for box in variant.boxes if isinstance(box, ChoiceBox))
    return [box for box in choices if box.options == attributes and not box.path]


def _spread(versions: _Versions, words: Catalogue) -> Iterator[Text]:
    if trap := versions.first.trap:
        yield words.text(f"fairness.trap.{trap}")
    for key, tally in versions.winners.items():
        counts = (
            words.plain(f"fairness.{key}.item", figure=figure, count=count)
            for figure, count in sorted(tally.items())
        )
        if tally:
            yield words.text(f"fairness.{key}", counts=words.listed(counts))
