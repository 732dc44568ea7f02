"""What the kinds that ask about one nominal table have in common."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from exgen.errors import ExgenError
from exgen.files.yaml_file import Schema
from exgen.generate.levels import Demands, demands_for
from exgen.generate.rng import Rng
from exgen.generate.scenario import Scenario
from exgen.generate.tables import TableSource
from exgen.generate.vetting import Fault, figures
from exgen.model.blocks import Block, DataTable, Paragraph
from exgen.model.exam import Question
from exgen.questions.form import Form
from exgen.questions.notation import Notation
from exgen.questions.own_table import NOMINAL, Takes
from exgen.questions.recipes import Fixed, first_scenario, tie_remark, tie_remarks, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.working import Working
from exgen.text.catalogue import Catalogue
from exgen.text.spans import Math, Strong
from exgen.trees.id3 import grow
from exgen.trees.rules import Criterion, Rules
from exgen.trees.splits import best, root_candidates
from exgen.trees.table import Table

Solution = Callable[[], Iterable[Block]]
"""Writes the worked solution when called: only a table that is kept needs one."""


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

    @property
    def figures(self) -> tuple[str, ...]:
        of_a_tree = ("splits", "trap") if self.whole_tree else ()
        return ("rows", "attributes", "classes", "lead", "work", *of_a_tree)

    def prepare(self, request: Request) -> Recipe:
        if request.table:
            return self._on_own_table(request, request.table)
        if self.whole_tree and request.options.min_gain:
            raise ExgenError('"min_gain" applies only to a table of your own; remove it')
        demands = demands_for(
            request.difficulty, request.overrides, self.criterion, self.whole_tree, request.rng()
        )
        return _DrawnTables(self, request, table_source(request, demands))

    def question(self, form: Form, table: Table, story: str, solution: Iterable[Block]) -> Question:
        tree = grow(table, id3_rules(form.request)) if self.whole_tree else None
        measured = figures(table, self.criterion, tree)
        extra = len(table.attributes) if self.criterion == "gain_ratio" else 0
        return form.question(
            self.id,
            table,
            table_prompt(form.words, form.notation, table, story),
            solution,
            minutes=time_by_hand(measured.work + extra if self.chooses_attribute else 5, table),
            figures=measured if self.chooses_attribute else None,
        )

    def _on_own_table(self, request: Request, table: Table) -> Recipe:
        form = Form(request)
        question = self.question(form, table, "", self.ask(form, table, request.rng())())
        if self.whole_tree:
            return Fixed(question, tie_remarks(grow(table, id3_rules(request))))
        winners = best(root_candidates(table), self.criterion) if self.chooses_attribute else ()
        return Fixed(question, tie_remark("the root", [winner.attribute for winner in winners]))


@dataclass(frozen=True)
class _DrawnTables:
    kind: TableKind
    request: Request
    source: TableSource
    remarks: tuple[str, ...] = ()

    @property
    def scenario(self) -> str:
        return self.source.scenario.id

    def make(self, paper: int, attempt: int) -> Question:
        return self.source.draw(paper, attempt, self._question)

    def _question(self, table: Table, rng: Rng) -> Question | Fault:
        kind, request = self.kind, self.request
        if kind.suits and not kind.suits(table):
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
        question = kind.question(form, table, self.source.scenario.story, solution())
        return replace(question, trap=None if trap == "none" else trap)


def table_source(request: Request, demands: Demands) -> TableSource:
    """Vetted nominal tables that meet the demands, from the first scenario that can."""

    def fits(scenario: Scenario) -> bool:
        return demands.classes in scenario.scales and demands.attributes <= len(scenario.attributes)

    needs = f"{demands.attributes} attributes and {demands.classes} classes"
    key = (request.seed, "question", request.number)
    return TableSource(first_scenario(request, fits, needs), demands, key).levelled()


def id3_rules(request: Request) -> Rules:
    return replace(request.book.rules("id3"), min_gain=request.options.min_gain)
