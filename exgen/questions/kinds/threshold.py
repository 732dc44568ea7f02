"""One numeric attribute: its candidate cuts, their gains and the best, or its gain in bins."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from exgen.core.blocks import Block, Paragraph
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Figures, Question
from exgen.core.files.yaml_file import Schema
from exgen.core.files.yaml_types import OneOrMore
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Math, Strong
from exgen.questions.drawing import (
    HIDDEN_SLIP,
    DrawingKind,
    filled_in,
    refuse_keys_for_own_tables,
    with_slips_showing,
)
from exgen.questions.form import Form
from exgen.questions.generate.levels import Difficulty
from exgen.questions.generate.numeric import as_any_numbers, with_numbers
from exgen.questions.generate.one_number import Shape, as_table, bins_fault, cut_fault, draw_counts
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.generate.vetting import lead_of
from exgen.questions.own_tables.training import Takes
from exgen.questions.recipes import Drawn, Fixed, first_scenario, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import (
    MOST_OPTIONS,
    column_named,
    story_with_units,
    table_prompt,
    units_in,
)
from exgen.questions.two_way_boxes import (
    ask_best_cuts,
    cut_formula,
    cut_symbol,
    named_cuts,
    root_options,
    split_label,
)
from exgen.questions.working.arranging import clauses
from exgen.questions.working.node import Solution, Working
from exgen.trees import measures
from exgen.trees.options import all_options, best_options
from exgen.trees.splits import Candidate, Subset, best

Asked = tuple[Solution, Figures]

_ALL_PLACES = 20


def _ask_cuts(form: Form, table: Table, attribute: str) -> Asked:
    form.given(D=table)
    if form.request.steps == "answer":
        cuts: Sequence[Candidate] = all_options(table, Rules(), table.all_rows, attribute)
        ask_best_cuts(form, table, Rules(), best(cuts, "gain")[:1])
    else:
        cuts = root_options(table, Rules(), [attribute])[attribute]
        _ask_steps(form, table, cuts)
    work = 1 + sum(measures.is_mixed(side) for cut in cuts for side in cut.parts)
    working = Working(table, form.words, form.notation)
    return lambda: _explain(working, cuts), Figures(work, lead_of(cuts, "gain"))


def tie_remarks(table: Table, attribute: str) -> tuple[Diagnostic, ...]:
    tied = best_options(table, Rules(), table.all_rows, attribute)
    if len(tied) < 2:
        return ()
    return (Diagnostic("kind.tied_cuts", attribute=attribute, cuts=tuple(map(_threshold, tied))),)


def _ask_steps(form: Form, table: Table, cuts: Sequence[Candidate]) -> None:
    words, attribute = form.words, cuts[0].attribute
    RootBoxes(form, table, cuts).impurity("entropy", 0.5)

    form.part(words.text("threshold.ask.cuts", attribute=Strong(attribute)), room=2)
    for place, cut in enumerate(cuts):
        form.number(f"candidate_cut(D, {cut_formula(cut)})", 0.5, label=(Math(cut_symbol(place)),))

    def each(measure: str, weight: float) -> None:
        for place, cut in enumerate(cuts):
            label = split_label(form, measure, cut, place)
            listed = f"cut({attribute!r}, candidate_cut(D, {cut_formula(cut)}))"
            form.number(f"{measure}(D, {listed})", weight, label=label)

    if full := form.request.steps == "full":
        form.part(words.text("threshold.ask.conditional", attribute=attribute), len(cuts) + 4)
        each("conditional_entropy", 2)
    form.part(words.text("threshold.ask.gains", attribute=attribute), 1 if full else len(cuts) + 4)
    each("gain", 1 if full else 2)

    form.part(words.text("threshold.ask.best"))
    among, label = f"cuts(D, {attribute!r})", words.text("threshold.label.best")
    form.given(best_cut=f"best(D, gain, {among})")
    options = list(named_cuts(cuts))
    form.choice("best_cut", 3.5, options, among, hint="best_cut", attribute=attribute, label=label)
    if len(best(cuts, "gain")) == 1:
        form.part(words.text("threshold.ask.test", attribute=attribute))
        form.number("chosen_cut(D, best_cut)", 0.5, asks="threshold", label=(Math("t"),))


def _threshold(cut: Candidate) -> str:
    assert cut.threshold is not None
    return trimmed(cut.threshold, _ALL_PLACES)


def _explain(working: Working, cuts: Sequence[Candidate]) -> Iterator[Block]:
    table, words, name = working.table, working.words, working.notation.data
    attribute, winners = cuts[0].attribute, best(cuts, "gain")
    yield from working.impurity("entropy", table.all_rows, name)
    if len(cuts) <= MOST_OPTIONS:
        numbers = sorted(set(table.numbers(attribute).values()))
        yield Paragraph(
            words.text(
                "threshold.working.cuts",
                attribute=attribute,
                values=words.listed(trimmed(number, _ALL_PLACES) for number in numbers),
                cuts=words.listed(
                    f"{t} = {_threshold(cut)}" for t, cut in named_cuts(cuts).items()
                ),
            )
        )
    yield from working.options(Rules(), table.all_rows, name, attribute)
    yield Paragraph(words.text("threshold.working.best"))
    yield working.subsets("entropy", winners[:1])
    yield from working.scores("gain", name, winners[0])
    yield working.verdict("gain", cuts)


def _ask_bins(form: Form, table: Table, attribute: str, edges: Sequence[Decimal]) -> Asked:
    words, notation = form.words, form.notation
    split = _binned(table, attribute, edges)
    names = [notation.subset(str(place + 1)) for place in range(len(split.subsets))]
    pairs = zip(map(Math, names), split.subsets, strict=True)
    listed = clauses(words, (words.text("threshold.bin", name=n, test=s.value) for n, s in pairs))
    opening = words.text("threshold.ask.bins", attribute=Strong(attribute), bins=listed)

    form.given(D=table, bins=f"cut({attribute!r}, {', '.join(str(Fraction(e)) for e in edges)})")
    if has_steps := form.request.steps != "answer":
        RootBoxes(form, table, [split]).impurity("entropy")
        form.part(opening + words.text("threshold.ask.bin_entropies"), room=len(names) + 2)
        opening = ()
        for place, name in enumerate(names):
            form.number(
                f"entropy(parts(D, bins)[{place}])",
                1,
                asks="subset_entropy",
                attribute=attribute,
                path=None,
                label=notation.label("entropy", rows=name),
            )
        form.part(words.text("threshold.ask.bins_conditional"), room=2)
        label = notation.label("conditional_entropy", attribute)
        form.number("conditional_entropy(D, bins)", 2, label=label)
    form.part(opening + words.text("threshold.ask.bins_gain"), room=1 if has_steps else 10)
    form.number("gain(D, bins)", 1 if has_steps else 2, label=notation.label("gain", attribute))

    def explain() -> Iterator[Block]:
        working = Working(table, words, notation)
        yield from working.impurity("entropy", table.all_rows, notation.data)
        yield Paragraph(words.text("threshold.working.bins"))
        yield working.subsets("entropy", [split])
        yield from working.scores("gain", notation.data, split)

    return explain, Figures(1 + sum(map(measures.is_mixed, split.parts)))


def _binned(table: Table, attribute: str, edges: Sequence[Decimal]) -> Candidate:
    tests = [
        f"{attribute} ≤ {edges[0]:f}",
        *(f"{low:f} < {attribute} ≤ {high:f}" for low, high in pairwise(edges)),
        f"{attribute} > {edges[-1]:f}",
    ]
    bounds, numbers = [Fraction(edge) for edge in edges], table.numbers(attribute)
    subsets = []
    for place, test in enumerate(tests):
        rows = tuple(row for row in table.all_rows if bisect_left(bounds, numbers[row]) == place)
        if not rows:
            raise ExgenError(Diagnostic("kind.empty_bin", test=test))
        subsets.append(Subset(test, rows, table.counts(rows)))
    return Candidate(attribute, tuple(subsets))


SHAPES: dict[Difficulty, Shape] = {
    "easy": Shape(rows=9, values=5, classes=2, lead=0.10),
    "medium": Shape(rows=13, values=7, classes=2, lead=0.04),
    "hard": Shape(rows=14, values=8, classes=3, lead=0.02),
    "extreme": Shape(rows=18, values=11, classes=3, lead=0.02),
}

_MINUTES_TO_SORT_A_ROW = 0.2


class Options(Schema):
    cuts: int | None = Field(None, ge=2, le=15)
    bins: int | None = Field(None, ge=2, le=6)
    attribute: str | None = None
    edges: Annotated[tuple[Annotated[Decimal, Field(max_digits=15)], ...], OneOrMore] = ()


def _on_drawn_tables(request: Request) -> Recipe:
    refuse_keys_for_own_tables(request, "attribute", "edges")
    shape = _shape(request)

    def fits(scenario: Scenario) -> bool:
        return shape.classes in scenario.scales and bool(with_numbers(scenario, shape.values))

    needs = Diagnostic("kind.needs.numbers", classes=shape.classes, values=shape.values)
    scenario = first_scenario(request, fits, needs)
    return Drawn(request, scenario.id, _Drawing(request, scenario, shape))


def _shape(request: Request) -> Shape:
    level, given, options = SHAPES[request.difficulty], request.overrides, request.options
    if options.bins and (options.cuts or given.lead is not None):
        raise ExgenError(Diagnostic("kind.cuts_with_bins"))
    rows = given.rows or max(level.rows, 3 * (options.bins or 0), (options.cuts or 0) + 3)
    values = max(level.values, 2 * (options.bins or 0))
    if options.cuts and options.cuts >= rows:
        raise ExgenError(Diagnostic("kind.few_rows_for_cuts", rows=rows, cuts=options.cuts))
    if options.bins and 2 * options.bins > rows:
        raise ExgenError(Diagnostic("kind.few_rows_for_bins", rows=rows, bins=options.bins))
    return Shape(
        rows=rows,
        values=options.cuts + 1 if options.cuts else min(values, rows - 1),
        classes=given.classes or level.classes,
        lead=level.lead if given.lead is None else given.lead,
    )


@dataclass(frozen=True)
class _Drawing:
    request: Request
    scenario: Scenario
    shape: Shape

    def __call__(self, rng: Rng, paper: int) -> Question | Diagnostic:
        request, shape = self.request, self.shape
        measured = rng.choice(with_numbers(self.scenario, shape.values))
        assert measured.measure
        falling = Fraction(measured.measure.values[0]) > Fraction(measured.measure.values[-1])
        if request.options.bins:
            places = rng.shuffled(range(1, shape.values))
            starts = sorted(places[: request.options.bins - 1])
            parts = draw_counts(shape, rng.choice(starts), rng)
            fault = bins_fault(parts, starts)
        else:
            # Dealt out, so that each cut, counted from the lowest, is the best as often as any.
            place = request.rng("best").dealt(range(1, shape.values), paper)
            starts, step = [], shape.values - place if falling else place
            parts = draw_counts(shape, step, rng)
            fault = cut_fault(parts, shape, step)
        if fault:
            return fault

        attribute = as_any_numbers(measured, shape.values, rng)
        table = as_table(self.scenario, attribute, parts)
        if request.difficulty != "easy":
            table = table.taking(rng.shuffled(table.all_rows))
        # An edge is a value in the table, so it matters on which side a bin is closed.
        edges = sorted(Decimal(attribute.values[s if falling else s - 1]) for s in starts)
        asked = with_slips_showing(request, lambda form: _ask(form, table, attribute.name, edges))
        if not asked:
            return HIDDEN_SLIP
        story = story_with_units(request.words, self.scenario, table)
        question = _question(*asked, table, edges, story)
        return replace(question, units=units_in(self.scenario, table))


def _on_own_table(request: Request, table: Table) -> Recipe:
    options = request.options
    if options.cuts or options.bins:
        raise ExgenError(
            Diagnostic("kind.only_drawn_table", key="cuts" if options.cuts else "bins")
        )
    columns = [a for a in table.numeric if len(set(table.numbers(a).values())) > 2]
    if not columns:
        raise ExgenError(Diagnostic("kind.no_numbers"))
    attribute = column_named(options.attribute, columns, Diagnostic("kind.column.numbers"))
    edges = sorted(set(options.edges))
    remarks = () if edges else tie_remarks(table, attribute)
    asked = filled_in(request, lambda form: _ask(form, table, attribute, edges))
    return Fixed(_question(*asked, table, edges, ""), remarks)


def _ask(form: Form, table: Table, attribute: str, edges: list[Decimal]) -> Asked:
    return _ask_bins(form, table, attribute, edges) if edges else _ask_cuts(form, table, attribute)


def _question(
    form: Form, asked: tuple[Solution, Figures], table: Table, edges: list[Decimal], story: str
) -> Question:
    solution, figures = asked
    prompt = table_prompt(form.words, form.notation, table, story)
    minutes = time_by_hand(figures.work, table) + _MINUTES_TO_SORT_A_ROW * len(table.rows)
    title = "threshold.bins" if edges else "threshold"
    return form.question(title, table, prompt, solution(), minutes, figures)


KIND = DrawingKind(
    "threshold",
    _on_drawn_tables,
    _on_own_table,
    Options,
    figures=("rows", "classes", "lead"),
    takes=Takes(numeric=True),
)
