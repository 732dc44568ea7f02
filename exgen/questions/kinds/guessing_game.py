"""The best yes/no question about a handful of things."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

from pydantic import field_validator

from exgen.core.blocks import DataTable, Paragraph
from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError, InvalidValueError
from exgen.core.exam import Question
from exgen.core.files.yaml_file import Schema, YamlFile
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.spans import Math, Strong
from exgen.questions.drawing import HIDDEN_SLIP, DrawingKind, with_slips_showing
from exgen.questions.form import Form
from exgen.questions.formulas import decimal
from exgen.questions.generate.levels import Difficulty
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.vetting import LEAST_SCORE, figures, is_ahead
from exgen.questions.recipes import Drawn, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import root_solution
from exgen.trees import measures
from exgen.trees.splits import best, ranked, root_candidates

Worded = dict[Language, str]


class Thing(Schema):
    en: str
    zh: str
    yes: tuple[str, ...] = ()
    """The questions to which the answer is yes. To all others it is no."""

    def name(self, language: Language) -> str:
        return self.en if language == "en" else self.zh


class Group(Schema):
    name: Worded
    things: tuple[Thing, ...]


class ThingSet(Schema):
    singular: Worded
    """The heading of the names."""
    plural: Worded
    target: Worded
    questions: dict[str, Worded]
    groups: tuple[Group, ...]


@cache
def thing_sets() -> dict[str, ThingSet]:
    paths = sorted((bundled("question_bank") / "guessing").glob("*.yml"))
    return {path.stem: YamlFile(path, trusted=True).read(ThingSet) for path in paths}


_MOST_IN_A_GROUP = 5
_MOST_PURE_SUBSETS = 2
"""So that the work differs by no more than this between papers."""

Hand = Sequence[tuple[Thing, Group]]


@dataclass(frozen=True)
class _Level:
    things: int
    groups: int
    questions: int
    lead: float
    halving_fails: bool = False
    """Whether the question that parts the things most evenly must not be the best."""


_LEVELS: dict[Difficulty, _Level] = {
    "easy": _Level(7, 3, 3, 0.10),
    "medium": _Level(9, 3, 4, 0.04),
    "hard": _Level(10, 4, 4, 0.04, halving_fails=True),
    "extreme": _Level(13, 4, 5, 0.02, halving_fails=True),
}


class Options(Schema):
    things: str | None = None

    @field_validator("things")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in thing_sets():
            raise InvalidValueError(
                Diagnostic("kind.no_things", remedy=nearest(name, thing_sets()), name=name)
            )
        return name


def _on_drawn_tables(request: Request) -> Recipe:
    level, given = _LEVELS[request.difficulty], request.overrides
    level = replace(
        level,
        things=given.rows or level.things,
        groups=given.classes or level.groups,
        questions=given.attributes or level.questions,
        lead=level.lead if given.lead is None else given.lead,
    )
    name = request.options.things or request.rng("things").choice(list(thing_sets()))
    things = thing_sets()[name]
    if level.groups > len(things.groups) or level.questions > len(things.questions):
        raise ExgenError(
            Diagnostic(
                "kind.small_set",
                name=name,
                classes=len(things.groups),
                questions=len(things.questions),
            )
        )
    if not _group_sizes(level.things, level.groups):
        raise ExgenError(
            Diagnostic(
                "kind.unfilled", things=level.things, classes=level.groups, most=_MOST_IN_A_GROUP
            )
        )
    return Drawn(request, None, partial(_draw, request, level, things))


@cache
def _group_sizes(things: int, groups: int) -> list[tuple[int, ...]]:
    sizes = product(range(1, _MOST_IN_A_GROUP + 1), repeat=groups)
    return sorted({tuple(sorted(s)) for s in sizes if sum(s) == things and len(set(s)) > 1})


def _draw(
    request: Request, level: _Level, things: ThingSet, rng: Rng, paper: int
) -> Question | Diagnostic:
    # Dealt out, so that neighbours seldom share an entropy and every column wins as often.
    sizes = request.rng("sizes").dealt(_group_sizes(level.things, level.groups), paper)
    column = request.rng("column").dealt(range(level.questions), paper)
    hand = rng.shuffled(
        (thing, group)
        for group, size in zip(rng.shuffled(things.groups), sizes, strict=False)
        for thing in rng.shuffled(group.things)[:size]
    )
    asked = _questions_worth_asking(things, hand, request.words, rng)[: level.questions]
    if len(asked) < level.questions:
        return Diagnostic("no_table.questions", questions=level.questions)
    table = _table(things, hand, asked, request.words)
    if missed := _missed(table, level):
        return missed
    winner = asked.pop(table.columns.index(best(root_candidates(table), "gain")[0].attribute))
    asked.insert(column, winner)
    table = _table(things, hand, asked, request.words)
    shown = with_slips_showing(request, lambda form: _ask(form, table))
    return _question(shown[0], things, hand, table) if shown else HIDDEN_SLIP


def _table(things: ThingSet, hand: Hand, asked: Sequence[str], words: Catalogue) -> Table:
    language = words.language
    yes, no = words.plain("guessing.yes"), words.plain("guessing.no")
    return Table(
        columns=(*(things.questions[key][language] for key in asked), things.target[language]),
        target=things.target[language],
        rows=tuple(
            (*(yes if key in thing.yes else no for key in asked), group.name[language])
            for thing, group in hand
        ),
        value_order=(*[(yes, no)] * len(asked), tuple(g.name[language] for g in things.groups)),
    )


def _questions_worth_asking(things: ThingSet, hand: Hand, words: Catalogue, rng: Rng) -> list[str]:
    """Those of some gain, in random order, and no two that part the things alike."""
    keys = rng.shuffled(things.questions)
    pairs = zip(keys, root_candidates(_table(things, hand, keys, words)), strict=True)
    useful = {c.partition: key for key, c in pairs if float(c.score("gain")) >= LEAST_SCORE}
    return list(useful.values())


def _missed(table: Table, level: _Level) -> Diagnostic | None:
    first, second, *_ = candidates = ranked(root_candidates(table), "gain")
    if not is_ahead(first.score("gain"), second.score("gain"), level.lead):
        return Diagnostic("no_table.question_lead", lead=str(level.lead))
    pure = sum(not measures.is_mixed(counts) for each in candidates for counts in each.parts)
    if pure > _MOST_PURE_SUBSETS:
        return Diagnostic("no_table.mixed")
    if level.halving_fails and first.split_info == max(c.split_info for c in candidates):
        return Diagnostic("no_table.uneven")
    return None


def _ask(form: Form, table: Table) -> None:
    root, words, request = RootBoxes(form, table), form.words, form.request
    if has_steps := request.steps != "answer":
        root.impurity("entropy")
        root.gains(after_conditionals=request.steps == "full")
    form.part(words.text("guessing.ask.best"), 0 if has_steps else 3 * len(table.attributes) + 2)
    root.choose(root.best("gain"), label="guessing.label.best")


def _question(form: Form, things: ThingSet, hand: Hand, table: Table) -> Question:
    words, language = form.words, form.words.language
    # The names are shown, but are no attribute of the question's table.
    named = Table(
        (things.singular[language], *table.columns),
        table.target,
        tuple((t.name(language), *row) for (t, _), row in zip(hand, table.rows, strict=True)),
    )
    opening = words.text(
        "guessing.prompt",
        count=len(hand),
        things=things.plural[language],
        target=Strong(table.target),
        name=Math(form.notation.data),
    )
    winner = best(root_candidates(table), "gain")[0]
    closing = words.text(
        "guessing.working.best",
        question=Strong(winner.attribute),
        before=decimal(measures.entropy(table.counts(table.all_rows))),
        after=decimal(measures.conditional_entropy(winner.parts)),
    )
    measured = figures(table, "gain", None)
    return form.question(
        "guessing-game",
        table,
        (Paragraph(opening), DataTable(named)),
        (*root_solution(form, table, "gain")(), Paragraph(closing)),
        time_by_hand(measured.work + len(table.attributes) / 2, named),
        measured,
    )


KIND = DrawingKind(
    "guessing-game",
    _on_drawn_tables,
    options=Options,
    figures=("rows", "attributes", "classes", "lead"),
    takes=None,
)
