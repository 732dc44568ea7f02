"""A table with an ID-like column, on which gain and gain ratio choose differently."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from exgen.core.blocks import Block, Formula, Heading, Paragraph
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.rules import Criterion
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.spans import Strong, latex_text
from exgen.questions.drawing import DrawingKind
from exgen.questions.form import Form
from exgen.questions.formulas import decimal, over, result, shares
from exgen.questions.generate.levels import Difficulty, Overrides, demands_for
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.generate.vetting import Fault, figures, is_ahead
from exgen.questions.own_tables.training import Takes
from exgen.questions.recipes import Fixed, Vetted, tie_remark, time_by_hand
from exgen.questions.request import Recipe, Request, Steps
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import table_prompt, table_source
from exgen.questions.working.node import Working
from exgen.trees import measures
from exgen.trees.growing import average_gain
from exgen.trees.splits import Candidate, best, ranked, root_candidates

T = TypeVar("T")

_PREFIXES = "CFKMPRTW"


@dataclass(frozen=True)
class Repeats:
    """How many codes stand in two rows."""

    alike: int = 0
    """Of one class: these lower the split information, and leave the gain as it is."""
    mixed: int = 0
    """Of two classes: these lower the gain too."""


def column_name(scenario: Scenario, words: Catalogue) -> str:
    key = f"id_trap.column.{scenario.id}"
    return words.plain(key if key in messages() else "id_trap.column")


def with_codes(table: Table, name: str, place: int, repeats: Repeats, rng: Rng) -> Table | None:
    """The table with the codes as column `place`, or None if its rows cannot be paired up."""
    # The codes depend on the rows alone, so that they cannot disguise a table that is drawn twice.
    # Values go by their places, which are the same in every language.
    places = [[table.values(c).index(cell) for cell in table.cells(c)] for c in table.columns]
    classes = places[table.columns.index(table.target)]
    places.sort(key=lambda column: sorted(zip(column, classes, strict=True)))
    contents = list(zip(*places, strict=True))
    rng = rng.fork(*(value for content in sorted(contents) for value in content))
    free = rng.shuffled(sorted(table.all_rows, key=contents.__getitem__))
    labels = table.cells(table.target)
    groups = []
    for alike in [True] * repeats.alike + [False] * repeats.mixed:
        pairs = ((a, b) for a in free for b in free if a != b and (labels[a] == labels[b]) == alike)
        if (pair := next(pairs, None)) is None:
            return None
        groups.append(list(pair))
        free = [row for row in free if row not in pair]
    groups += [[row] for row in free]

    prefix, numbers = rng.choice(_PREFIXES), rng.shuffled(range(101, 1000, 7))
    codes = {
        row: f"{prefix}{n}" for group, n in zip(groups, numbers, strict=False) for row in group
    }

    def inserted(items: tuple[T, ...], item: T) -> tuple[T, ...]:
        return (*items[:place], item, *items[place:])

    return replace(
        table,
        columns=inserted(table.columns, name),
        rows=tuple(inserted(cells, codes[row]) for row, cells in enumerate(table.rows)),
        value_order=inserted(table.value_order, ()),
    )


CRITERIA: tuple[Criterion, ...] = ("gain", "gain_ratio")


def explain(working: Working) -> Iterator[Block]:
    table, words = working.table, working.words
    candidates = root_candidates(table)
    codes, chosen = best(candidates, "gain")[0], best(candidates, "gain_ratio")[0]
    ordinary = [candidate for candidate in candidates if candidate is not codes]
    yield from working.contest("gain_ratio", table.all_rows, working.notation.data, ordinary)
    yield Heading(words.text("id_trap.working.column", attribute=codes.attribute))
    yield from _scores(working, codes)
    yield Heading(words.text("id_trap.working.choices"))
    for criterion in CRITERIA:
        verdict = working.verdict(criterion, candidates)
        assert isinstance(verdict, Paragraph)
        yield Paragraph(words.text(f"id_trap.working.by.{criterion}") + verdict.text)
    yield Paragraph(
        words.text(
            "id_trap.working.why",
            codes=codes.attribute,
            count=len(codes.parts),
            info=decimal(codes.split_info),
            chosen=chosen.attribute,
            chosen_info=decimal(chosen.split_info),
        )
    )


def _scores(working: Working, codes: Candidate) -> Iterator[Block]:
    words, notation, parts = working.words, working.notation, codes.parts
    total = len(working.table.rows)

    def symbol(measure: str) -> str:
        return notation.of(measure, latex_text(codes.attribute))

    shared = [subset for subset in codes.filled if len(subset.rows) > 1]
    text = words.text("id_trap.working.values", attribute=Strong(codes.attribute), count=len(parts))
    for subset in shared:
        rows, tally = working.row_list(subset.rows), working.tally(subset.counts)
        text += words.text("id_trap.working.shared", value=subset.value, rows=rows, tally=tally)
    if len(shared) < len(parts):
        text += words.text("id_trap.working.others" if shared else "id_trap.working.all_differ")
    yield Paragraph(text)

    mixed = " + ".join(
        rf"{over(sum(counts), total)} \times {notation.of('entropy', rows=shares(counts))}"
        for counts in parts
        if measures.is_mixed(counts)
    )
    after = symbol("conditional_entropy")
    terms = [f"= {mixed}"] if mixed else []
    yield Formula((after, *terms, *result(measures.conditional_entropy(parts))))
    difference = f"= {symbol('entropy')} - {after}"
    yield Formula((symbol("gain"), difference, *result(measures.gain(parts))))
    gathered = " ".join(
        rf"- {times} \times {over(size, total)} \log_2 {over(size, total)}"
        for size, times in sorted(Counter(measures.sizes(parts)).items())
    )
    yield Formula((symbol("split_info"), f"= {gathered}", *result(codes.split_info)))
    quotient = f"= {over(symbol('gain'), symbol('split_info'))}"
    yield Formula((symbol("gain_ratio"), quotient, *result(measures.gain_ratio(parts))))


@dataclass(frozen=True)
class _Level:
    attributes: int
    """Besides the codes."""
    lead: float
    repeats: Repeats


_LEVELS: dict[Difficulty, _Level] = {
    "easy": _Level(3, 0.10, Repeats()),
    "medium": _Level(4, 0.06, Repeats()),
    "hard": _Level(4, 0.04, Repeats(alike=3)),
    "extreme": _Level(5, 0.04, Repeats(alike=2, mixed=1)),
}
_HEAD_START = 0.2
"""Only an attribute that stands well clear of the ordinary ones can beat the codes' gain ratio."""


def _on_drawn_tables(request: Request) -> Recipe:
    level, given = _LEVELS[request.difficulty], request.overrides
    attributes = given.attributes or level.attributes
    wanted = Overrides(given.rows, attributes, given.classes, lead=_HEAD_START)
    demands = demands_for(request.difficulty, wanted, "gain_ratio", False, request.rng())
    source = table_source(request, demands)
    return _DrawnTables(request, source, level)


@dataclass(frozen=True)
class _DrawnTables(Vetted):
    level: _Level

    def question(self, paper: int, plain: Table, rng: Rng) -> Question | Fault:
        request, scenario = self.request, self.source.scenario
        place = request.rng("place").dealt(range(self.source.demands.attributes + 1), paper)
        name = column_name(scenario, request.words)
        table = with_codes(plain, name, place, self.level.repeats, request.rng("codes"))
        if table is None or not _disagree_clearly(table, name, self.level.lead):
            return "question"
        if (form := _form(request, table, "root")).hides_a_slip:
            return "slips"
        if request.steps != "root":
            form = _form(request, table, request.steps)
        return _question(form, table, scenario.story)


def _disagree_clearly(table: Table, codes: str, lead: float) -> bool:
    for criterion in CRITERIA:
        first, second, *_ = ranked(root_candidates(table), criterion)
        if (first.attribute == codes) != (criterion == "gain"):
            return False
        if not is_ahead(first.score(criterion), second.score(criterion), lead):
            return False
    return winner_has_above_average_gain(table)


def _on_own_table(request: Request, table: Table) -> Recipe:
    by_gain, by_ratio = _winners(table, "gain"), _winners(table, "gain_ratio")
    if both := [attribute for attribute in by_gain if attribute in by_ratio]:
        raise ExgenError(Diagnostic("kind.same_choice", attribute=both[0]))
    if 2 * len(table.values(by_gain[0])) < len(table.rows):
        raise ExgenError(
            Diagnostic(
                "kind.no_codes",
                attribute=by_gain[0],
                values=len(table.values(by_gain[0])),
                rows=len(table.rows),
            )
        )
    ties = tie_remark(Diagnostic("kind.place.gain"), by_gain) + tie_remark(
        Diagnostic("kind.place.ratio"), by_ratio
    )
    return Fixed(_question(_form(request, table, request.steps), table, ""), ties)


def _winners(table: Table, criterion: Criterion) -> tuple[str, ...]:
    return tuple(winner.attribute for winner in best(root_candidates(table), criterion))


def _ask(form: Form, table: Table, steps: Steps) -> None:
    root = RootBoxes(form, table)
    if has_steps := steps != "answer":
        root.up_to_ratios(steps)
    words, room = form.words, 0 if has_steps else 2 * len(table.attributes)
    # That the codes win on gain can be seen at a glance, so it is worth less.
    form.part(words.text("ask.best.gain"), room)
    root.choose(root.best("gain"), (), "id_trap.label.gain", 1, asks="best_by_gain")
    form.part(words.text("ask.best.gain_ratio") + root.zero_ratio_rule(), room)
    misled = [("gain-for-ratio", root.best("gain"))]
    root.choose(root.best("gain_ratio"), misled, "id_trap.label.gain_ratio", 7)


def _form(request: Request, table: Table, steps: Steps) -> Form:
    # Even in full the subsets get no boxes: there would be one for every code, nearly all 0.
    form = Form(replace(request, steps="root"))
    _ask(form, table, steps)
    return form


def _question(form: Form, table: Table, story: str) -> Question:
    opening, data = table_prompt(form.words, form.notation, table, story)
    measured = figures(table, "gain_ratio", None)
    return form.question(
        "id-trap",
        table,
        (opening, Paragraph(form.words.text("id_trap.prompt")), data),
        explain(Working(table, form.words, form.notation)),
        time_by_hand(measured.work + len(table.attributes), table),
        measured,
    )


def winner_has_above_average_gain(table: Table) -> bool:
    """Then a student who applies C4.5's filter on gains arrives at the same attribute."""
    candidates = root_candidates(table)
    return best(candidates, "gain_ratio")[0].score("gain") > average_gain(candidates)


KIND = DrawingKind(
    "id-trap",
    _on_drawn_tables,
    _on_own_table,
    figures=("rows", "attributes", "classes"),
    takes=Takes(codes=True),
)
