"""Two rounds of stumps on residuals."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from pydantic import Field

from exgen.core.blocks import Block, Formula, Grid, Heading, Paragraph
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.files.yaml_file import Schema
from exgen.core.graph.by_hand import Interval
from exgen.core.graph.definitions import Graph
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import PLACES, as_written, trimmed
from exgen.core.text.spans import Math
from exgen.questions.drawing import HIDDEN_SLIP, DrawingKind, with_slips_showing
from exgen.questions.families import squared_errors
from exgen.questions.families.squared_errors import (
    SIDES,
    compare_cuts,
    cut_test,
    error_symbol,
    mean_steps,
    signed,
    targets_of,
    term,
)
from exgen.questions.form import Form
from exgen.questions.formulas import measured
from exgen.questions.generate.levels import Difficulty
from exgen.questions.generate.quantities import Shape, draw_table, is_plausible, makes_sense, units
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.recipes import Drawn, Fixed, tie_remark, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.two_way_boxes import cut_formula, cut_symbol, named_cuts
from exgen.questions.working.arranging import Cell, grid, headings
from exgen.trees import measures
from exgen.trees.boosting import Boosted, Round, all_cuts, boost, side_means, side_of
from exgen.trees.quantities import Quantities

ROUNDS = 2


def leaf_symbol(number: int, side: int) -> str:
    return f"c_{{{number}{SIDES[side]}}}"


def loss_symbol(number: int) -> str:
    return f"E_{{{number}}}"


def prediction_symbol(row: int) -> str:
    return f"F_{{{ROUNDS}}}(x_{{{row + 1}}})"


def ask(form: Form, table: Table, model: Boosted, row: int) -> None:
    words, last = form.words, form.words.text("boosting.ask.last", row=row + 1)
    form.given(D=table, rate=str(model.rate))
    slack = _slack(table)
    if form.request.steps == "answer":
        tied = any(len(done.winners) > 1 for done in model.rounds)
        form.part(last + (words.text("regression.ask.tie") if tied else ()), room=18)
    else:
        form.part(words.text("boosting.ask.start"), room=1)
        form.number("start(D)", 1, label=(Math("F_0"),))
        for m, done in enumerate(model.rounds, 1):
            if m > 1:
                form.part(words.text("boosting.ask.residuals"), room=2)
            for n in range(1, len(table.rows) + 1):
                label = (Math(f"r_{{{m},{n}}}"),)
                form.number(f"residual(D, {m}, {n})", 0.5, asks=f"residual_{m}", label=label)
            if m > 1:
                form.number(f"loss(D, {m - 1})", 1.5, (), slack, label=(Math(loss_symbol(m - 1)),))
            _ask_stump(form, m, done, model.rate, slack)
        form.part(last, room=3)
    form.number(f"prediction(D, {ROUNDS}, {row + 1})", 1.5, label=(Math(prediction_symbol(row)),))
    form.number(f"loss(D, {ROUNDS})", 1.5, (), slack, label=(Math(loss_symbol(ROUNDS)),))


def _ask_stump(form: Form, m: int, done: Round, rate: Fraction, slack: float) -> None:
    words, room = form.words, 2 * len(done.cuts)
    if form.request.steps == "full":
        form.part(words.text("boosting.ask.errors", round=m), room)
        room = 0
        for place, cut in enumerate(done.cuts):
            form.number(
                f"stump_error(D, {m}, {cut_formula(cut)})",
                1,
                least_tolerance=slack,
                asks=f"squared_error_{m}",
                attribute=cut.attribute,
                label=(Math(error_symbol(place)),),
            )
    tie = words.text("regression.ask.tie") if len(done.winners) > 1 else ()
    form.part(words.text("boosting.ask.cut", round=m) + tie, room)
    options, label = list(named_cuts(done.cuts)), words.text("regression.label.best")
    form.choice(f"best_stump(D, {m})", 2, options, "cuts(D)", asks="best_cut", label=label)

    form.part(words.text("boosting.ask.leaves" if rate == 1 else "boosting.ask.leaves.rate"))
    for side in range(len(SIDES)):
        label = (Math(leaf_symbol(m, side)),)
        form.number(f"stump_leaf(D, {m}, {side})", 1, asks=f"leaf_value_{m}", label=label)


def _slack(table: Table) -> float:
    """The key's residuals may be whole where those after a wrong cut must be rounded.

    A tolerance serves follow-through too, so it allows each residual a last digit. That moves Σr²
    by 2·Σ|r| digits, and no stump takes Σ|r| above √(n·Σr²) of the first round.
    """
    digits = 2 * math.sqrt(len(table.rows) * measures.squared_error(targets_of(table)))
    return math.ceil(digits) / int(10**PLACES)


def method(words: Catalogue, model: Boosted) -> Iterator[Block]:
    rate = Math(rf"\eta = {trimmed(model.rate, 6)}")
    key = "boosting.update.plain" if model.rate == 1 else "boosting.update.rate"
    yield Paragraph(words.text("boosting.method", update=words.text(key, rate=rate)))
    yield Paragraph(words.text("boosting.cuts"))
    rows = (
        (Math(cut_symbol(place)), cut_test(cut, words, 0), cut_test(cut, words, 1))
        for place, cut in enumerate(model.rounds[0].cuts)
    )
    yield grid(headings(words, "regression", "cut", "left", "right"), rows)


def explain(words: Catalogue, table: Table, model: Boosted, row: int) -> Iterator[Block]:
    targets = targets_of(table)
    yield Paragraph(words.text("boosting.working.start"))
    yield Formula(("F_0", *mean_steps(targets)))
    yield _by_row(words, {"y_i": targets, "r_{1,i} = y_i - F_0": model.rounds[0].residuals})
    for number, done in enumerate(model.rounds, 1):
        yield Heading(words.text("boosting.working.round", round=number))
        yield Paragraph(words.text("boosting.working.cuts"))
        yield from compare_cuts(done.cuts, words)
        for side, subset in enumerate(done.stump.subsets):
            yield Formula((leaf_symbol(number, side), *mean_steps(subset.targets)))
        moves = [model.rate * done.leaves[side_of(done.stump, r)] for r in table.all_rows]
        shrunk = "" if model.rate == 1 else r"\eta\,"
        lines = {
            f"{shrunk}h_{number}(x_i)": moves,
            f"F_{number}(x_i)": done.predictions,
            f"r_{{{number + 1},i}} = y_i - F_{number}(x_i)": done.remaining,
        }
        yield _by_row(words, lines)
        squares = " + ".join(f"{term(residual)}^2" for residual in done.remaining)
        yield Formula((loss_symbol(number), f"= {squares}", measured(done.error)))

    yield Heading(words.text("boosting.working.prediction", row=row + 1))
    factor = "" if model.rate == 1 else rf"{trimmed(model.rate, 6)} \times "
    terms = (factor + term(done.leaves[side_of(done.stump, row)]) for done in model.rounds)
    total = " + ".join((trimmed(model.start), *terms))
    ending = measured(model.rounds[-1].predictions[row])
    yield Formula((prediction_symbol(row), f"= {total}", ending))


def _by_row(words: Catalogue, columns: dict[str, Sequence[Fraction]]) -> Grid:
    rows = enumerate(zip(*columns.values(), strict=True), 1)
    header: list[Cell] = [words.text("boosting.column.row"), *map(Math, columns)]
    return grid(header, ((str(row), *map(signed, values)) for row, values in rows))


_LEVELS: dict[Difficulty, tuple[int, int, float]] = {
    "easy": (4, 1, 1),
    "medium": (5, 1, 1),
    "hard": (5, 1, 0.5),
    "extreme": (6, 2, 0.6),
}
"""Rows, attributes and learning rate."""
_VALUES_OF_TWO = 3
_MOST_ROWS = 8
_RATE_THAT_MOVES_THE_CUT = Fraction(1, 2)
"""At a lower rate the first round takes so little away that its cut mostly wins again."""
_VISIBLE = Fraction(1, 10)
_MINUTES_A_ROW = 0.6
"""For three residuals and two squares."""


class Options(Schema):
    rate: float | None = Field(None, ge=0.01, le=1)


def _rate(request: Request) -> Fraction:
    return as_written(request.options.rate or _LEVELS[request.difficulty][-1])


def _on_drawn_tables(request: Request) -> Recipe:
    rows, attributes, _ = _LEVELS[request.difficulty]
    rows = request.overrides.rows or rows
    if not 3 + attributes <= rows <= _MOST_ROWS:
        raise ExgenError(Diagnostic("kind.boosting_rows", least=3 + attributes, most=_MOST_ROWS))
    shape = Shape(rows, attributes, rows if attributes == 1 else _VALUES_OF_TWO)
    scenario = squared_errors.scenario_for(request, shape)
    return Drawn(request, scenario.id, _Drawer(request, scenario, shape, _rate(request)))


@dataclass(frozen=True)
class _Drawer:
    request: Request
    scenario: Scenario
    shape: Shape
    rate: Fraction

    def __call__(self, rng: Rng, paper: int) -> Question | Diagnostic:
        aim = self.request.rng("cut").dealt(range(self.shape.cuts), paper)
        # A whole mean keeps the first residuals short. It is cheap to try for.
        for _ in range(self.shape.rows):
            table = draw_table(self.scenario, self.shape, aim, rng)
            targets = squared_errors.targets_of(table)
            if len(set(targets)) == len(targets) and measures.mean(targets).denominator == 1:
                break
        else:
            return Diagnostic("no_table.whole_mean")
        # Thirds in the second round's residuals would be far more work than a neighbour's halves.
        if any(2 * mean % 1 for mean in side_means(all_cuts(table, table.all_rows)[aim])):
            return squared_errors.UNEVEN_WORK
        model, row = boost(table, ROUNDS, self.rate), rng.choice(table.all_rows)
        if fault := next(self._faults(table, model, row, aim), None):
            return fault
        asked = with_slips_showing(self.request, lambda form: ask(form, table, model, row))
        return _question(asked[0], table, model, row, self.scenario) if asked else HIDDEN_SLIP

    def _faults(self, table: Table, model: Boosted, row: int, aim: int) -> Iterator[Diagnostic]:
        first, second = model.rounds
        if first.cuts.index(first.stump) != aim:
            yield Diagnostic("no_table.each_cut")
        if self.shape.attributes > 1 and squared_errors.mixed_sides(first.cuts) < 2 * len(
            first.cuts
        ):
            yield squared_errors.UNEVEN_WORK
        if self.rate >= _RATE_THAT_MOVES_THE_CUT and second.cuts.index(second.stump) == aim:
            yield Diagnostic("no_table.second_cut")
        if not (makes_sense(self.scenario, first.stump) and is_plausible(self.scenario, table)):
            yield squared_errors.NO_SENSE
        if second.error < 1 or min(map(abs, (second.remaining[row], *second.leaves))) < _VISIBLE:
            yield Diagnostic("no_table.error_left")
        interval = Quantities(Graph(tables={"D": table}, let={"rate": str(self.rate)})).interval

        def error_in(m: int, cut: str) -> Interval:
            return interval(f"stump_error(D, {m}, {cut})")

        rounds = enumerate(model.rounds, 1)
        if not all(
            squared_errors.has_clear_winner(r.cuts, partial(error_in, m)) for m, r in rounds
        ):
            yield squared_errors.NO_LEAD
        if any(len(set(done.residuals)) < len(table.rows) for done in model.rounds):
            yield Diagnostic("no_table.residuals")


def _on_own_table(request: Request, table: Table) -> Recipe:
    squared_errors.check_own_table(table, KIND.id)
    squared_errors.require_visible_errors(table)
    model = boost(table, ROUNDS, _rate(request))
    if not model.rounds[0].error:
        raise ExgenError(Diagnostic("kind.exact_fit"))
    # Where the prediction is the row's own target, copying would earn the points.
    missed = [row for row, left in enumerate(model.rounds[-1].remaining) if abs(left) >= _VISIBLE]
    row = request.rng().choice(missed or table.all_rows)
    remarks = tuple(
        Diagnostic("kind.tie_first", tie=remark)
        for number, done in enumerate(model.rounds, 1)
        for remark in tie_remark(
            Diagnostic("kind.place.round", number=number), squared_errors.winners_named(done.cuts)
        )
    )
    ask(form := Form(request), table, model, row)
    return Fixed(_question(form, table, model, row, None), remarks)


def _question(
    form: Form, table: Table, model: Boosted, row: int, scenario: Scenario | None
) -> Question:
    rounds = [done.cuts for done in model.rounds]
    residuals = _MINUTES_A_ROW * len(table.rows) * (1 if model.rate == 1 else 1.5)
    return form.question(
        KIND.id,
        table,
        [*squared_errors.prompt(form, table, scenario), *method(form.words, model)],
        explain(form.words, table, model, row),
        minutes=time_by_hand(1, table) + squared_errors.minutes_for(rounds) + residuals,
        figures=squared_errors.figures(rounds),
        units=units(scenario, table) if scenario else None,
    )


KIND = DrawingKind(
    "boosting",
    _on_drawn_tables,
    _on_own_table,
    Options,
    figures=("rows",),
    takes=squared_errors.NUMBERS,
)
