"""What the kinds that ask about one table of attributes have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from exgen.core.blocks import Block, DataTable, Paragraph
from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.files.plain_text import fold
from exgen.core.files.yaml_file import Schema
from exgen.core.rules import Criterion, Rules
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Math, Strong
from exgen.questions.form import Form
from exgen.questions.generate.levels import LEVELS, Demands, Difficulty, Level, demands_for
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.generate.tables import TableSource, measurable
from exgen.questions.generate.vetting import Fault, figures
from exgen.questions.notation import Notation
from exgen.questions.own_tables.training import NOMINAL, Takes
from exgen.questions.recipes import (
    THE_ROOT,
    Fixed,
    Vetted,
    first_scenario,
    tie_remark,
    tie_remarks,
    time_by_hand,
)
from exgen.questions.request import Recipe, Request
from exgen.questions.working.node import Solution, Working
from exgen.trees.growing import Decision, grown, root_decision
from exgen.trees.splits import root_candidates

MOST_OPTIONS = 20
"""So many cuts or groupings of one attribute are all that a sheet can ask about."""


def table_prompt(
    words: Catalogue, notation: Notation, table: Table, story: str
) -> tuple[Block, ...]:
    opening = words.text(
        "prompt.table",
        story=story + words.plain("list.sentences") if story else "",
        name=Math(notation.data),
        count=len(table.rows),
        target=Strong(table.target),
    )
    return Paragraph(opening), DataTable(table)


def units_in(scenario: Scenario, table: Table) -> dict[str, str]:
    measured = (a for a in scenario.attributes if a.name in table.numeric)
    return {attribute.name: attribute.measure.unit for attribute in measured if attribute.measure}


def story_with_units(words: Catalogue, scenario: Scenario, table: Table) -> str:
    units = units_in(scenario, table).items()
    stated = (words.plain("prompt.numeric", attribute=name, unit=unit) for name, unit in units)
    return words.plain("list.sentences").join((scenario.story, *stated))


def root_of(table: Table, rules: Rules) -> Decision:
    root = root_decision(table, rules)
    if not root.candidates:
        raise ExgenError(Diagnostic("kind.undivided"))
    return root


def column_named(wanted: str | None, columns: Sequence[str], what: Diagnostic) -> str:
    """The column that the key "attribute" names; by default, the first."""
    for column in columns:
        if wanted is None or fold(column) == fold(wanted):
            return column
    raise ExgenError(
        Diagnostic(
            "kind.not_that_column",
            remedy=nearest(wanted or "", columns),
            name=wanted or "",
            what=what,
        )
    )


def root_solution(form: Form, table: Table, criterion: Criterion) -> Solution:
    def explain() -> Iterator[Block]:
        working, candidates = Working(table, form.words, form.notation), root_candidates(table)
        yield from working.contest(criterion, table.all_rows, form.notation.data, candidates)
        yield working.verdict(criterion, candidates)

    return explain


@dataclass(frozen=True)
class TableKind:
    id: str
    ask: Callable[[Form, Table, Rng], Solution]
    """Fills in the form for a table."""
    criterion: Criterion = "gain"
    whole_tree: bool = False
    chooses_attribute: bool = True
    suits: Callable[[Table], bool] | None = None
    """A further demand on drawn tables."""
    options: type[Schema] = Schema
    takes: Takes = NOMINAL
    rules_for: Callable[[Request], Rules] | None = None
    """By default ID3's for a whole tree, and else splits by value, judged by `criterion`."""
    levels: Mapping[Difficulty, Level] = field(default_factory=lambda: LEVELS)

    @property
    def figures(self) -> tuple[str, ...]:
        of_a_tree = ("splits", "trap") if self.whole_tree else ()
        return ("rows", "attributes", "classes", "lead", "work", *of_a_tree)

    def prepare(self, request: Request) -> Recipe:
        if request.table:
            return self._on_own_table(request, request.table)
        rules, demands = self.rules(request), self.demands(request)
        if rules.min_gain:
            raise ExgenError(Diagnostic("kind.min_gain"))
        if demands.trap == "filter" and rules.gain_filter == "none":
            raise ExgenError(Diagnostic("kind.no_filter"))
        return _DrawnTables(request, table_source(request, demands), self)

    def rules(self, request: Request) -> Rules:
        if self.rules_for:
            return self.rules_for(request)
        return id3_rules(request) if self.whole_tree else Rules(criterion=self.criterion)

    def demands(self, request: Request) -> Demands:
        rules, asked = self.rules(request), (request.difficulty, request.overrides)
        demands = demands_for(*asked, rules.criterion, self.whole_tree, request.rng(), self.levels)
        demands = replace(demands, branching=rules.branching, gain_filter=rules.gain_filter)
        return replace(demands, uneven=not self.chooses_attribute)

    def adapted(self, table: Table, demands: Demands, rng: Rng) -> Table | None:
        """The table to ask about, given a vetted one, or None to turn that down."""
        return None if self.suits and not self.suits(table) else table

    def question(self, form: Form, table: Table, story: str, solution: Iterable[Block]) -> Question:
        rules = self.rules(form.request)
        tree = grown(table, rules) if self.whole_tree else None
        measured = figures(table, rules, tree)
        extra = 0
        if rules.criterion == "gain_ratio":
            contests = [node.candidates for node in tree.splits()] if tree else [table.attributes]
            extra = sum(map(len, contests))
        # It holds the form, and the two would keep each other alive.
        finish, form.finish = form.finish, None
        question = form.question(
            self.id,
            table,
            () if finish else table_prompt(form.words, form.notation, table, story),
            solution,
            minutes=time_by_hand(measured.work + extra if self.chooses_attribute else 5, table),
            figures=measured if self.chooses_attribute else None,
        )
        return finish(question, story) if finish else question

    def _on_own_table(self, request: Request, table: Table) -> Recipe:
        form, rules = Form(request), self.rules(request)
        _limit_groupings(table, rules)
        question = self.question(form, table, "", self.ask(form, table, request.rng())())
        if self.whole_tree:
            return Fixed(question, tie_remarks(grown(table, rules)))
        choices = (
            b for b in question.boxes if b.type == "choice" and b.options == table.attributes
        )
        winners = [winner for box in choices for winner in (box.answer, *box.tied)]
        return Fixed(question, tie_remark(THE_ROOT, winners))


def _limit_groupings(table: Table, rules: Rules) -> None:
    for attribute in table.attributes:
        if rules.branching == "multiway" or attribute in table.numeric:
            continue
        values = len(table.values(attribute))
        if (2 ** (values - 1) - 1 if rules.branching == "any-subset" else values) > MOST_OPTIONS:
            raise ExgenError(Diagnostic("kind.many_groupings", count=values, attribute=attribute))


@dataclass(frozen=True)
class _DrawnTables(Vetted):
    kind: TableKind

    def question(self, paper: int, drawn: Table, rng: Rng) -> Question | Fault:
        kind, request = self.kind, self.request
        table = kind.adapted(drawn, self.source.demands, rng)
        if table is None:
            return "question"
        form = vetted = Form(request)
        solution = kind.ask(form, table, rng)
        if request.steps == "answer":
            # The slips must show in the working even where only the answer gets a box.
            vetted = Form(replace(request, steps="root"))
            kind.ask(vetted, table, rng)
        if vetted.hides_a_slip:
            return "slips"
        trap = self.source.demands.trap
        story = story_with_units(request.words, self.source.scenario, table)
        question = kind.question(form, table, story, solution())
        if units := units_in(self.source.scenario, table):
            question = replace(question, units=units)
        return question if trap == "none" else replace(question, trap=trap)


def table_source(request: Request, demands: Demands) -> TableSource:
    """Vetted tables that meet the demands, from the first scenario that can."""

    def fits(scenario: Scenario) -> bool:
        if demands.numbers and not measurable(scenario, demands):
            return False
        return demands.classes in scenario.scales and demands.attributes <= len(scenario.attributes)

    code = "kind.needs.measure" if demands.numbers else "kind.needs.attributes"
    needs = Diagnostic(code, attributes=demands.attributes, classes=demands.classes)
    key = (request.seed, "question", request.number)
    source = TableSource(first_scenario(request, fits, needs), demands, key).levelled()
    # Where no attribute is chosen, the work of choosing one need not be alike.
    return replace(source, demands=demands) if demands.uneven else source


def id3_rules(request: Request) -> Rules:
    return replace(request.book.rules("id3"), min_gain=request.options.min_gain)
