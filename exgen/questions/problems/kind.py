"""A problem as a kind of question, which exams, the bank and practice use like any other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from pydantic import Field

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.files.yaml_file import Schema, YamlFile
from exgen.core.graph.values import Tree
from exgen.core.rules import Criterion, Rules
from exgen.core.table import Table
from exgen.questions.form import Form
from exgen.questions.generate.rng import Rng
from exgen.questions.own_tables.training import NOMINAL, Takes
from exgen.questions.problems.asking import Asker
from exgen.questions.problems.reading import NamedTable, Problem, read_problem
from exgen.questions.problems.schema import TableEntry, Vetting
from exgen.questions.problems.search import Search
from exgen.questions.problems.setting import NoValueError, Probe, Setting
from exgen.questions.problems.tables import ANYTHING, plan_of
from exgen.questions.recipes import tie_remark, tie_remarks
from exgen.questions.request import Recipe, Request
from exgen.questions.table_kind import TableKind, id3_rules, root_of
from exgen.questions.working.node import Solution
from exgen.trees.growing import grown

_TRIES = 200
_CRITERIA: dict[str, Criterion] = {"gain_ratio": "gain_ratio", "gini_index": "gini_index"}


class _TreeOptions(Schema):
    min_gain: float = Field(0, ge=0)


@dataclass(frozen=True)
class ProblemKind:
    id: str
    problem: Problem

    @property
    def options(self) -> type[Schema]:
        return _TreeOptions if self._vetting == "id3" else Schema

    @property
    def figures(self) -> tuple[str, ...]:
        if self._vetting:
            return _OnVetted(self.problem, self._vetting).kind(self.id).figures
        first = next(iter(self.problem.tables.values()), None)
        return ("rows", "attributes", "classes", "lead") if first and not first.plan else ("lead",)

    @property
    def takes(self) -> Takes | None:
        return NOMINAL if self._vetting else ANYTHING if self.problem.tables else None

    @property
    def defaults(self) -> dict[str, Any]:
        """As the keys of an entry in an exam file."""
        first = next(iter(self.problem.tables.values()), None)
        level = {"difficulty": first.entry.difficulty} if first and first.entry.difficulty else {}
        return {"points": f"{self.problem.points:g}"} | level

    @property
    def shared(self) -> set[str]:
        """The exam's tables that it stands on."""
        return {table.shared_as for table in self.problem.tables.values() if table.shared_as}

    def on_shared(self, table: NamedTable) -> "ProblemKind":
        return replace(self, problem=self.problem.with_first_table(table))

    def prepare(self, request: Request) -> Recipe:
        if not self._vetting:
            return prepare_together([(self, request)])[0]
        entry = next(iter(self.problem.tables.values())).entry
        request = replace(request, scenarios=request.scenarios_for(entry.scenario))
        problem = replace(self.problem, has_other_table=bool(request.table))
        return _OnVetted(problem, self._vetting).kind(self.id, request).prepare(request)

    def setting(self, request: Request) -> Setting:
        problem = self.problem
        if request.table:
            given = NamedTable(
                TableEntry.model_construct(), plan_of(request.table), problem.place()
            )
            problem = problem.with_first_table(given)
        return Setting(problem, request, request.book.rules("id3"))

    @property
    def is_safe_to_show(self) -> bool:
        """Whether another seed is all but sure to give other answers."""
        entry, tables = self.problem.entry, self.problem.tables.values()
        drawn = [t for t in tables if t.varies and not (t.plan and t.plan.given)]
        return self.is_vetted or bool(drawn and len(drawn) == len(tables) and not entry.where)

    @property
    def is_vetted(self) -> bool:
        return bool(self._vetting)

    @property
    def _vetting(self) -> Vetting | None:
        return next((table.entry.vetted for table in self.problem.tables.values()), None)


def kinds_in(file: YamlFile, count: int, *, built_in: bool) -> Iterator[ProblemKind]:
    """The sound ones among a bank file's `problems`."""
    for index in range(count):
        at, given = ("problems", index), file.data["problems"][index]
        if isinstance(given, dict) and "id" not in given:
            file.report(at, Diagnostic("yaml.missing", key="id"))
        if (problem := read_problem(file, at, given)) and problem.entry.id:
            yield ProblemKind(problem.entry.id, replace(problem, is_built_in=built_in))


def prepare_together(kinds: Sequence[tuple[ProblemKind, Request]]) -> list["Searched"]:
    """For questions that share a table, whose conditions must hold at once."""
    search = Search(tuple(kind.setting(request) for kind, request in kinds)).prepared()
    return [Searched(search, place) for place in range(len(kinds))]


@dataclass(frozen=True)
class Searched:
    search: Search
    place: int

    @property
    def scenario(self) -> str | None:
        return next((source.scenario.id for source in self.search.sources.values()), None)

    @property
    def is_alone(self) -> bool:
        """Whether it can be drawn again without the others."""
        return len(self.search.settings) == 1

    @property
    def remarks(self) -> tuple[Diagnostic, ...]:
        return tuple(dict.fromkeys(self._remarks()))

    @property
    def more_variety(self) -> Diagnostic | None:
        """What would give more sets of answers; None if it is meant to have only one."""
        problem = self.search.settings[self.place].problem
        if not self.search.varies:
            return None
        for name, table in problem.tables.items():
            if table.plan and table.plan.varies and not table.plan.given:
                least = table.plan.sizes[-1]
                rows = f"{least + 4}..{2 * least + 4}"
                code = "problem.more.rows_where" if problem.entry.where else "problem.more.rows"
                return Diagnostic(code, name=name, rows=rows)
        return Diagnostic("problem.more.draw")

    def make(self, paper: int, attempt: int) -> Question:
        question = self.search.paper(paper, attempt)[self.place].question()
        return question if self.search.varies else replace(question, difficulty=None)

    def _remarks(self) -> Iterator[Diagnostic]:
        together = self.search.paper(0, 0)
        asker = together[self.place]
        asker.prompt()
        for other in together:
            for asked in other.asked:
                if asked.node in asker.printed:
                    at = asker.setting.problem.place(*asker.printed[asked.node])
                    yield Diagnostic("problem.leak", at, formula=asked.formula, box=asked.box)
        here = asker.setting.problem.place()
        yield from (caution.at(here) for caution in asker.cautions)
        for boxes in _labelled_alike(question := asker.question()):
            yield Diagnostic("problem.same_label", here, boxes=boxes)
        if (tied := self.search.tied) and self.place == 0:
            yield Diagnostic("problem.follows_tie", tied.place, formula=tied.facts["formula"])
        if self.search.varies:
            if self.search.ties == "near":
                yield Diagnostic("problem.close_call")
            return
        for asked in asker.asked:
            if type(tree := asked.value) is Tree and tree.rules:
                yield from tie_remarks(grown(tree.table, tree.rules))
        for box in question.boxes:
            if box.type == "choice":
                where = Diagnostic("diagnostic.within", detail=box.id)
                yield from tie_remark(where, (box.answer, *box.tied))


def _labelled_alike(question: Question) -> Iterator[tuple[str, ...]]:
    """Within one part. In a grid, the headings tell boxes apart."""
    labels = {box.id: box.label for box in question.boxes}
    for part in (part for part in question.parts if not part.grids):
        for label in dict.fromkeys(map(labels.get, part.boxes)):
            if len(alike := tuple(box for box in part.boxes if labels[box] == label)) > 1:
                yield alike


@dataclass(frozen=True, eq=False)
class _OnVetted:
    """Asks about a table that the search for a level of difficulty has vetted."""

    problem: Problem
    vetting: Vetting

    def kind(self, name: str, request: Request | None = None) -> TableKind:
        is_choosy = self.problem.entry.where or not self.problem.is_built_in
        return TableKind(
            name,
            self._ask,
            _CRITERIA.get(self.vetting, "gain"),
            whole_tree=self.vetting == "id3",
            chooses_attribute=self.vetting != "entropy",
            suits=partial(self._suits, request) if request and is_choosy else None,
            rules_for=self._rules,
        )

    def _rules(self, request: Request) -> Rules:
        if self.vetting == "id3":
            return id3_rules(request)
        if self.vetting == "gini_index":
            return Rules(criterion="gini_index", branching=request.book.conventions.gini_split)
        return Rules(criterion=_CRITERIA.get(self.vetting, "gain"))

    def _setting(self, request: Request) -> Setting:
        key = request.steps
        if key not in self._settings:
            self._settings[key] = Setting(self.problem, request, self._rules(request))
        return self._settings[key]

    @cached_property
    def _settings(self) -> dict[str, Setting]:
        return {}

    def _suits(self, request: Request, table: Table) -> bool:
        setting = self._setting(request)
        if not isinstance(probe := self._probe(setting, table, request.rng("sure")), Probe):
            return False
        try:
            setting.require_one_key(probe, follows_trees=bool(request.table))
        except NoValueError:
            return False
        return True

    def _ask(self, form: Form, table: Table, rng: Rng) -> Solution:
        setting = self._setting(form.request)
        if setting.rules.branching != "multiway":
            root_of(table, setting.rules)
        for luck in (rng, form.request.rng("sure")):
            if isinstance(probe := self._probe(setting, table, luck), Probe):
                form.finish = Asker(setting, form, probe).ask().finished
                return tuple
        assert isinstance(probe, Diagnostic)
        raise ExgenError(probe)

    def _probe(self, setting: Setting, table: Table, rng: Rng) -> Probe | Diagnostic:
        """With draws that meet the conditions; or else what stands in their way."""
        for _ in range(_TRIES if self.problem.entry.draw else 1):
            try:
                probe = setting.probe(dict.fromkeys(self.problem.tables, table), setting.luck(rng))
                setting.require_conditions(probe)
                return probe
            except NoValueError as error:
                fault = error.diagnostics[0]
        return fault
