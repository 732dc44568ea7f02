"""The teacher's report on how alike in difficulty the papers are."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from exgen.core.blocks import Block, Bullets, Grid, Heading, Paragraph
from exgen.core.boxes import Box, ChoiceBox, MultipleBox, NumberBox, RowsBox, TreeBox, WordsBox
from exgen.core.exam import Outline, Paper, Question
from exgen.core.nodes import leaves
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import fixed, trimmed
from exgen.core.text.spans import Text
from exgen.documents.reports.wording import shared_title

_MEASURES = ("rows", "splits", "work", "lead")


class Version(NamedTuple):
    """What is tallied of one paper's question."""

    use: str
    title: str
    brief: bool
    difficulty: str | None
    trap: str | None
    points: float
    minutes: float
    table: str | None
    measures: dict[str, float]
    by_chance: float
    boxes: dict[str, str]
    """Each one's type, by its id."""
    keys: list[tuple[str, str, float]]
    """Each box's id, key and points."""
    winner: dict[str, int]


def versions_on(paper: Paper, *, with_keys: bool = True) -> list[Version]:
    """Without keys, no box is read, and they serve only for `fairness_table`."""
    return [_version(question, question.boxes if with_keys else ()) for question in paper.questions]


def _version(question: Question, boxes: Sequence[Box]) -> Version:
    table, figures = question.table, vars(question.figures) if question.figures else {}
    measures = {"rows": table and len(table.rows), **figures}
    choices = [box for box in boxes if isinstance(box, ChoiceBox)]
    winner = {}
    if table and question.difficulty:
        for root in [box for box in choices if box.options == table.attributes and not box.path]:
            column = table.columns.index(root.answer) + 1
            winner = {"column": column, "values": len(table.values(root.answer))}
    return Version(
        *(question.use, question.title, question.brief, question.difficulty, question.trap),
        points=question.points,
        minutes=question.minutes,
        table=table.digest if table else None,
        measures={name: value for name, value in measures.items() if value is not None},
        by_chance=sum(box.points * (1 + len(box.tied)) / len(box.options) for box in choices),
        boxes={box.id: box.type for box in boxes},
        keys=[(box.id, str(key), box.points) for box in boxes if (key := _key(box)) is not None],
        winner=winner,
    )


@dataclass
class _Versions:
    """What the papers have in one place."""

    number: int
    difficulty: str | None
    trap: str | None
    """Both as on the first paper."""
    uses: Counter[str] = field(default_factory=Counter)
    titles: dict[str, bool] = field(default_factory=dict)
    """Each with whether its questions are brief."""
    tables: dict[str, None] = field(default_factory=dict)
    ranges: dict[str, tuple[int | float, int | float]] = field(default_factory=dict)
    points: float = 0
    by_chance: float = 0
    boxes: dict[str, str] = field(default_factory=dict)
    keys: dict[str, dict[str, tuple[int, float]]] = field(default_factory=dict)
    """By box and key: on how many papers, and for how many points in all."""
    winners: dict[str, dict[int, int]] = field(default_factory=dict)

    def add(self, version: Version) -> None:
        self.uses[version.use] += 1
        self.titles[version.title] = version.brief and self.titles.get(version.title, True)
        if version.table:
            self.tables[version.table] = None
        for name, value in version.measures.items():
            least, most = self.ranges.get(name, (value, value))
            self.ranges[name] = min(least, value), max(most, value)
        self.points += version.points
        self.by_chance += version.by_chance
        self.boxes |= version.boxes
        for box, key, points in version.keys:
            papers, total = self.keys.setdefault(box, {}).get(key, (0, 0.0))
            self.keys[box][key] = papers + 1, total + points
        for name, figure in version.winner.items():
            papers = self.winners.setdefault(name, {}).get(figure, 0)
            self.winners[name][figure] = papers + 1

    def title(self, words: Catalogue) -> str:
        headings = [Outline("", t, 0, brief, None, ()).heading for t, brief in self.titles.items()]
        return f"{self.number}. {shared_title(headings, words)}"


@dataclass
class Tally:
    """Of an exam's first so many papers. It holds none of them, and later ones can be added."""

    papers: int = 0
    minutes: float = 0
    places: list[_Versions] = field(default_factory=list)

    def add(self, paper: Sequence[Version]) -> None:
        if not self.papers:
            self.places = [_Versions(n, v.difficulty, v.trap) for n, v in enumerate(paper, 1)]
        self.papers += 1
        for versions, version in zip(self.places, paper, strict=True):
            versions.add(version)
            self.minutes += version.minutes

    def complete(self, papers: Sequence[Paper], *, with_keys: bool = True) -> "Tally":
        for paper in papers[self.papers :]:
            self.add(versions_on(paper, with_keys=with_keys))
        return self

    @property
    def boxes(self) -> dict[str, str]:
        """The type of each box that any paper has, by its id."""
        return {box: sort for versions in self.places for box, sort in versions.boxes.items()}

    @property
    def tables(self) -> set[str]:
        """Their digests."""
        return {table for versions in self.places for table in versions.tables}


def fairness_table(tally: Tally, words: Catalogue) -> Grid:
    """For each question, the range of each figure across the papers."""
    header = tuple(words.text(f"fairness.{k}") for k in ("question", "level", "tables", *_MEASURES))
    rows = []
    for versions in tally.places:
        cells = (
            versions.title(words),
            words.plain(f"level.{versions.difficulty or 'unrated'}"),
            str(len(versions.tables) or "–"),
            *(_span(versions.ranges.get(measure, ())) for measure in _MEASURES),
        )
        rows.append(tuple((cell,) for cell in cells))
    return Grid(header, tuple(rows))


def fairness_report(tally: Tally, words: Catalogue) -> Iterator[Block]:
    places = tally.places
    yield Paragraph(words.text("fairness.opening", count=tally.papers))
    yield fairness_table(tally, words)
    yield Bullets(tuple(words.text(f"fairness.meaning.{key}") for key in _MEASURES[1:]))
    yield Heading(words.text("fairness.guessing"))
    yield Paragraph(words.text("fairness.guessing.opening"))
    yield _guessing_table(places, words)
    for versions in places:
        if lines := tuple(_spread(versions, words)):
            yield Heading((f"{versions.number}. {next(iter(versions.titles))}",))
            yield Bullets(lines)
    if rows := tuple(_concepts_drawn(v, words) for v in places if all(v.titles.values())):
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
    for keys in versions.keys.values():
        (most, points), *others = sorted(keys.values(), key=itemgetter(0), reverse=True)
        # A paper's own key is no evidence, so without it the commonest may be tied, or another.
        if most > (others[0][0] if others else 1):
            rivals = sum(n == most - 1 for n, _ in others)
            by_commonest += points / (1 + rivals)
    papers = sum(versions.uses.values())
    return versions.points / papers, versions.by_chance / papers, by_commonest / papers


def _key(box: Box) -> object:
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


def _span(ends: Collection[float]) -> str:
    shown = (fixed(end) if isinstance(end, float) else str(end) for end in ends)
    return " – ".join(dict.fromkeys(shown)) or "–"


def _spread(versions: _Versions, words: Catalogue) -> Iterator[Text]:
    if trap := versions.trap:
        yield words.text(f"fairness.trap.{trap}")
    for key, papers in versions.winners.items():
        counts = (
            words.plain(f"fairness.{key}.item", figure=figure, count=count)
            for figure, count in sorted(papers.items())
        )
        yield words.text(f"fairness.{key}", counts=words.listed(counts))
