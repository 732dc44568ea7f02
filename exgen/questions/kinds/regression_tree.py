"""The best cut by squared error and its leaf means, or a whole small regression tree."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from pydantic import Field

from exgen.core.blocks import Block, Formula, Heading, Paragraph, TreePicture
from exgen.core.boxes import NamedSplit
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Figures, Question
from exgen.core.files.yaml_file import Schema
from exgen.core.graph.by_hand import Interval
from exgen.core.graph.definitions import Graph
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Math, Strong, Text
from exgen.questions.drawing import HIDDEN_SLIP, DrawingKind, with_slips_showing
from exgen.questions.families import squared_errors
from exgen.questions.families.squared_errors import (
    SIDES,
    compare_cuts,
    cut_test,
    error_of,
    error_symbol,
    figures,
    mean_steps,
)
from exgen.questions.form import Form
from exgen.questions.formulas import measured, squared_error_terms
from exgen.questions.generate.levels import WORK_MARGIN, Difficulty
from exgen.questions.generate.quantities import Shape, draw_table, is_plausible, makes_sense, units
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.recipes import THE_ROOT, Drawn, Fixed, tie_remark, tie_remarks, time_by_hand
from exgen.questions.request import DEFAULT_TOLERANCE, Recipe, Request
from exgen.questions.stated_rules import growing_rules
from exgen.questions.two_way_boxes import cut_formula, cut_symbol, named_cuts
from exgen.questions.working.arranging import clauses
from exgen.questions.working.node import Working
from exgen.questions.working.tree import explain_tree
from exgen.trees.boosting import all_cuts, side_means
from exgen.trees.growing import Decision, grow
from exgen.trees.quantities import Quantities
from exgen.trees.splits import Candidate

_TREE_WEIGHT = 10
_THREE_DECIMALS = 0.0005


@dataclass(frozen=True)
class Grown:
    table: Table
    rules: Rules
    tree: Decision
    contests: tuple[tuple[Candidate, ...], ...]
    """Every cut at each node that splits, the root first."""

    @property
    def cuts(self) -> tuple[Candidate, ...]:
        return self.contests[0]

    @property
    def best(self) -> int:
        return self.cuts.index(self.tree.winners[0])

    @property
    def figures(self) -> Figures:
        return figures(self.contests)

    @property
    def is_stump(self) -> bool:
        return self.rules.max_depth == 1


def ask(form: Form, grown: Grown) -> None:
    words, tolerance = form.words, form.request.tolerance
    form.given(D=grown.table, rules=grown.rules)
    asks_root = grown.is_stump or form.request.steps != "answer"
    named = (NamedSplit(_ask_root(form, grown)),) if asks_root else ()
    if not grown.is_stump:
        rules = growing_rules(grown.rules, words, grown.table)
        room = 18 if form.request.steps == "answer" else 12
        form.part(words.text("regression.ask.tree", rules=rules), room)
        form.tree(
            "tree(D)",
            _TREE_WEIGHT,
            label=words.text("label.tree"),
            rules=grown.rules,
            named_splits=named,
            tolerance=None if tolerance == DEFAULT_TOLERANCE else max(tolerance, _THREE_DECIMALS),
        )


def definitions(form: Form, grown: Grown) -> Text:
    """What the root's boxes take for granted."""
    words = form.words
    symbols: dict[str, list[str]] = {}
    for place, cut in enumerate(grown.cuts):
        symbols.setdefault(cut.attribute, []).append(cut_symbol(place))
    texts = (
        words.text("regression.cuts_of", names=Math(", ".join(names)), name=Strong(attribute))
        for attribute, names in symbols.items()
    )
    return words.text("regression.cuts", cuts=clauses(words, texts))


def _ask_root(form: Form, grown: Grown) -> str:
    """Returns the box of the threshold."""
    words, steps, cuts = form.words, form.request.steps, grown.cuts
    if steps == "full":
        form.part(words.text("regression.ask.means"), room=len(cuts))
        for (place, cut), (side, name) in product(enumerate(cuts), enumerate(SIDES)):
            form.number(
                f"average(parts(D, {cut_formula(cut)})[{side}])",
                0.5,
                asks="side_mean",
                path=None,
                label=(Math(rf"\bar{{y}}_{name}({cut_symbol(place)})"),),
            )
    if steps != "answer":
        form.part(words.text("regression.ask.errors"), room=2 * len(cuts))
        for place, cut in enumerate(cuts):
            label: Text = (Math(error_symbol(place)),)
            form.number(f"cut_error(D, {cut_formula(cut)})", 2, asks="squared_error", label=label)

    tie = words.text("regression.ask.tie") if len(grown.tree.winners) > 1 else ()
    form.part(words.text("regression.ask.best") + tie, 2 * len(cuts) if steps == "answer" else 0)
    form.given(best_cut="best(D, cut_error, cuts(D))")
    label = words.text("regression.label.best")
    form.choice("best_cut", 2, list(named_cuts(cuts)), "cuts(D)", hint="best_cut", label=label)

    form.part(words.text("regression.ask.leaves" if grown.is_stump else "regression.ask.threshold"))
    threshold = form.number(
        "candidate_cut(D, best_cut)",
        1,
        asks="threshold",
        hint="threshold",
        label=words.text("regression.label.threshold"),
        other_cuts=tuple(form.gap_at(cut.attribute, cut.threshold) for cut in cuts),
    )
    for side, name in enumerate(SIDES if grown.is_stump else ()):
        label = words.text(f"regression.label.leaf.{name}")
        form.number(f"leaf_value(D, best_cut, {side})", 1.5, attribute=None, label=label)
    return threshold


def explain(form: Form, grown: Grown) -> Iterator[Block]:
    if grown.is_stump:
        yield from _stump(form.words, grown)
        return
    if form.request.steps != "answer":
        yield _names(form.words, grown)
    yield from explain_tree(
        Working(grown.table, form.words, form.notation), grown.tree, grown.rules
    )


def _stump(words: Catalogue, grown: Grown) -> Iterator[Block]:
    taken = grown.cuts[grown.best]
    yield Paragraph(words.text("regression.working.cuts"))
    yield from compare_cuts(grown.cuts, words)
    left, right = (
        squared_error_terms(side.targets, mean)
        for side, mean in zip(taken.subsets, side_means(taken), strict=True)
    )
    ending = measured(error_of(taken))
    yield Formula((error_symbol(grown.best), f"= {left} + {right}", ending))
    yield Heading(words.text("working.tree"))
    yield Paragraph(words.text("regression.working.leaves"))
    for name, side in zip(SIDES, taken.subsets, strict=True):
        yield Formula((rf"\bar{{y}}_{name}", *mean_steps(side.targets)))
    yield TreePicture(grown.tree.tree())


def _names(words: Catalogue, grown: Grown) -> Block:
    """Ties the sheet's numbered cuts to the thresholds that the working goes by."""
    texts = (
        words.text("regression.working.name", name=Math(cut_symbol(at)), test=cut_test(cut, words))
        for at, cut in enumerate(grown.cuts)
    )
    winner = Math(cut_symbol(grown.best))
    return Paragraph(
        words.text("regression.working.names", cuts=clauses(words, texts), winner=winner)
    )


_LEVELS: dict[Difficulty, tuple[int, int, int]] = {
    "easy": (5, 1, 1),
    "medium": (6, 2, 1),
    "hard": (7, 1, 2),
    "extreme": (7, 2, 2),
}
"""Rows, attributes and depth."""
_VALUES_OF_TWO = 4
_MOST_ROWS = 12
_PILOTS = 9


class Options(Schema):
    depth: int | None = Field(None, ge=1, le=2)


def _depth(request: Request) -> int:
    return request.options.depth or _LEVELS[request.difficulty][-1]


def _on_own_table(request: Request, table: Table) -> Recipe:
    squared_errors.check_own_table(table, KIND.id)
    if request.steps != "answer":
        squared_errors.require_visible_errors(table)
    grown = _grown(request, table, _depth(request))
    remarks = tie_remark(THE_ROOT, squared_errors.winners_named(grown.cuts))
    remarks += tuple(r for child in grown.tree.children for r in tie_remarks(child))
    ask(form := Form(request), grown)
    return Fixed(_question(form, grown, None), remarks)


def _on_drawn_tables(request: Request) -> Recipe:
    (rows, attributes, _), depth = _LEVELS[request.difficulty], _depth(request)
    rows = request.overrides.rows or rows
    if not 4 + depth <= rows <= _MOST_ROWS:
        raise ExgenError(
            Diagnostic("kind.regression_rows", depth=depth, least=4 + depth, most=_MOST_ROWS)
        )
    shape = Shape(rows, attributes, rows if attributes == 1 else _VALUES_OF_TWO)
    return _Drawer(request, squared_errors.scenario_for(request, shape), shape, depth).levelled()


@dataclass(frozen=True)
class _Drawer:
    request: Request
    scenario: Scenario
    shape: Shape
    depth: int
    work: int | None = None

    def levelled(self) -> Drawn:
        """Held to the work typical of pilot tables, so that adding a paper changes no other."""
        pilots = Drawn(self.request, self.scenario.id, self)
        figures = (pilots.make(-turn, 0).figures for turn in range(_PILOTS))
        works = sorted(measured.work for measured in figures if measured)
        return replace(pilots, draw=replace(self, work=works[_PILOTS // 2]))

    def __call__(self, rng: Rng, paper: int) -> Question | Diagnostic:
        places = range(self.shape.cuts)
        if self.depth > 1 and self.shape.attributes == 1:
            # A cut at either end would leave one side nothing to split.
            places = places[1:-1]
        aim = self.request.rng("cut").dealt(places, paper)
        table = draw_table(self.scenario, self.shape, aim, rng)
        grown = _grown(self.request, table, self.depth)
        if fault := next(self._faults(grown, aim), None):
            return fault
        asked = with_slips_showing(self.request, lambda form: ask(form, grown))
        return _question(asked[0], grown, self.scenario) if asked else HIDDEN_SLIP

    def _faults(self, grown: Grown, aim: int) -> Iterator[Diagnostic]:
        splits = grown.tree.splits()
        if len(splits) != 2**self.depth - 1 or grown.best != aim:
            yield Diagnostic("no_table.full_tree")
        if not all(makes_sense(self.scenario, node.winners[0]) for node in splits):
            yield squared_errors.NO_SENSE
        if not is_plausible(self.scenario, grown.table):
            yield squared_errors.NO_SENSE
        if self.work is not None and abs(grown.figures.work - self.work) > WORK_MARGIN:
            yield squared_errors.UNEVEN_WORK
        interval = Quantities(Graph(tables={"D": grown.table})).interval

        def error_at(node: Decision, cut: str) -> Interval:
            return interval(f"cut_error(taking(D, {[row + 1 for row in node.rows]}), {cut})")

        pairs = zip(splits, grown.contests, strict=True)
        if not all(
            squared_errors.has_clear_winner(cuts, partial(error_at, at)) for at, cuts in pairs
        ):
            yield squared_errors.NO_LEAD


def _grown(request: Request, table: Table, depth: int) -> Grown:
    rules = replace(request.book.rules("regression"), max_depth=depth)
    tree = grow(table, rules)
    if tree.ending:
        raise ExgenError(Diagnostic("kind.no_cut"))
    return Grown(table, rules, tree, tuple(all_cuts(table, node.rows) for node in tree.splits()))


def _question(form: Form, grown: Grown, scenario: Scenario | None) -> Question:
    table = grown.table
    prompt = squared_errors.prompt(form, table, scenario)
    if grown.is_stump or form.request.steps != "answer":
        prompt.append(Paragraph(definitions(form, grown)))
    return form.question(
        KIND.id,
        table,
        prompt,
        explain(form, grown),
        minutes=time_by_hand(len(grown.contests), table)
        + squared_errors.minutes_for(grown.contests),
        figures=grown.figures,
        units=units(scenario, table) if scenario else None,
    )


KIND = DrawingKind(
    "regression-tree",
    _on_drawn_tables,
    _on_own_table,
    Options,
    figures=("rows",),
    takes=squared_errors.NUMBERS,
)
