"""What the kinds that ask about one nominal table have in common."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from exgen.errors import ExgenError
from exgen.generate.levels import Demands, demands_for
from exgen.generate.rng import Rng
from exgen.generate.scenario import Scenario
from exgen.generate.tables import TableSource
from exgen.generate.vetting import Fault, figures
from exgen.model.blocks import Block, DataTable, Paragraph
from exgen.model.exam import Question
from exgen.questions.form import Form
from exgen.questions.notation import Notation
from exgen.questions.request import Recipe, Request
from exgen.questions.working import Working
from exgen.text.catalogue import Catalogue
from exgen.text.spans import Math, Strong
from exgen.trees.id3 import grow
from exgen.trees.measures import is_mixed
from exgen.trees.splits import Criterion, best, root_candidates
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

    def prepare(self, request: Request) -> Recipe:
        if request.rules.min_gain and not self.whole_tree:
            raise ExgenError(f'"min_gain" has no meaning for {self.id}, which grows no tree')
        if request.table:
            if not is_mixed(request.table.counts(request.table.all_rows)):
                raise ExgenError("every row of the table has the same class; add a row of another")
            return _OwnTable(self, request, request.table)
        overrides = request.overrides
        if not self.whole_tree and (overrides.splits or overrides.trap not in (None, "none")):
            raise ExgenError(f'"splits" and "trap" have no meaning for {self.id}; remove them')
        key = (request.seed, "question", request.number)
        demands = demands_for(
            request.difficulty, overrides, self.criterion, self.whole_tree, Rng(*key)
        )
        source = TableSource(_scenario(request, demands), demands, key).levelled()
        return _DrawnTables(self, request, source)

    def question(self, form: Form, table: Table, story: str, solution: Iterable[Block]) -> Question:
        request, words = form.request, form.words
        parts, boxes = form.finish()
        tree = grow(table, request.rules) if self.whole_tree else None
        return Question(
            use=request.use,
            title=words.plain(f"title.{self.id}"),
            points=request.points,
            table=table,
            prompt=table_prompt(words, form.notation, table, story),
            parts=parts,
            boxes=boxes,
            solution=tuple(solution),
            figures=figures(table, self.criterion, tree) if self.chooses_attribute else None,
        )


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
        return replace(
            kind.question(form, table, self.source.scenario.story, solution()),
            difficulty=request.difficulty,
            trap=None if trap == "none" else trap,
        )


@dataclass(frozen=True)
class _OwnTable:
    kind: TableKind
    request: Request
    table: Table
    scenario: None = None

    @property
    def remarks(self) -> tuple[str, ...]:
        kind, table = self.kind, self.table
        ties = []
        if kind.whole_tree:
            for node in grow(table, self.request.rules).walk():
                at = ", ".join(f"{a} = {value}" for a, value in node.path) or "the root"
                equals = node.majority if node.ending else [c.attribute for c in node.winners]
                ties.append((at, equals))
        elif kind.chooses_attribute:
            winners = best(root_candidates(table), kind.criterion)
            ties.append(("the root", [winner.attribute for winner in winners]))
        return tuple(
            f"the table has a tie at {at}: {', '.join(equals)}; each of them is marked right"
            for at, equals in ties
            if len(equals) > 1
        )

    def make(self, paper: int, attempt: int) -> Question:
        form = Form(self.request)
        rng = Rng(self.request.seed, "question", self.request.number)
        return self.kind.question(form, self.table, "", self.kind.ask(form, self.table, rng)())


def _scenario(request: Request, demands: Demands) -> Scenario:
    for scenario in request.scenarios:
        if demands.classes in scenario.scales and demands.attributes <= len(scenario.attributes):
            return scenario
    most_classes = max(max(scenario.scales) for scenario in request.scenarios)
    most_attributes = max(len(scenario.attributes) for scenario in request.scenarios)
    raise ExgenError(
        f"no scenario has {demands.attributes} attributes and {demands.classes} classes; ask for "
        f"at most {most_attributes} attributes and {most_classes} classes"
    )
