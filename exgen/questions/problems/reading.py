"""Reading one problem from a file, with every fault that shows before a table is drawn."""

import ast
import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from exgen.core.blocks import Picture
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, InvalidValueError
from exgen.core.files.yaml_file import Location, Schema, YamlFile
from exgen.core.graph.definitions import Function, Variant
from exgen.core.graph.formulas import compiled, signature_of
from exgen.core.text.catalogue import Language
from exgen.exchange.tables.grid import TableFile
from exgen.questions.bank_types import LANGUAGES, Worded
from exgen.questions.concepts.reading import language_faults, languages_of, read_pictures, texts_in
from exgen.questions.problems.expressions import Vocabulary, loop_names, own_name
from exgen.questions.problems.schema import (
    PLACEHOLDER,
    PartEntry,
    ProblemEntry,
    SlipEntry,
    TableEntry,
    numbers_in,
)
from exgen.questions.problems.tables import TableError, TablePlan, read_plan

SETTINGS = ("steps", "lead", "story")
"""What every problem may name, besides its own."""

_POINTS_A_LINE = 2


@dataclass(frozen=True)
class NamedTable:
    entry: TableEntry
    plan: TablePlan | None
    """None if it is drawn from a scenario."""
    place: Place
    shared_as: str | None = None
    """Its name among the exam's own tables."""

    @property
    def varies(self) -> bool:
        return self.plan is None or self.plan.varies


@dataclass(frozen=True, eq=False)
class Problem:
    entry: ProblemEntry
    tables: Mapping[str, NamedTable]
    places: Mapping[Location, Place]
    languages: tuple[Language, ...] = LANGUAGES
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    is_built_in: bool = False
    """Only then may a book change its terms."""
    has_other_table: bool = False
    """An exam has put a table in place of the first, which the conditions were written for."""

    def place(self, *at: str | int) -> Place:
        return self.places.get(at) or self.place(*at[:-1])

    @property
    def points(self) -> float:
        return self.entry.points or sum(map(usual_points, self.entry.parts))

    @property
    def varies(self) -> bool:
        return bool(self.entry.draw) or any(table.varies for table in self.tables.values())

    @property
    def has_points_by_part(self) -> bool:
        """Otherwise the question's points go to its boxes by their weights."""
        return not self.entry.points or any(part.points or part.rubric for part in self.entry.parts)

    @property
    def substance(self) -> dict[str, str]:
        """By key, a digest of all that decides its answers. Its wording is no part of that."""
        entry = self.entry
        asks = [[(a.formula, a.tolerance, a.when) for a in part.ask] for part in entry.parts]
        tables = [(name, table.entry) for name, table in self.tables.items()]
        given: dict[str, object] = {
            "tables": [(name, _written(table)) for name, table in tables],
            "draw": [(name, draw.among, draw.count) for name, draw in entry.draw.items()],
            "let": entry.let,
            "functions": [(name, f.formula) for name, f in entry.functions.items()],
            "where": entry.where,
            "parts": asks,
        }
        return {k: hashlib.sha256(repr(v).encode()).hexdigest()[:12] for k, v in given.items()}

    @cached_property
    def names(self) -> frozenset[str]:
        """All that its expressions use."""
        names: set[str] = set()
        for expression in _expressions(self):
            with suppress(InvalidValueError):
                names |= compiled(expression.text).names
        return frozenset(names)

    def vocabulary(self, language: Language) -> Vocabulary:
        entry, columns = self.entry, dict[str, tuple[str, ...]]()
        for plan in (table.plan for table in self.tables.values() if table.plan):
            for column in plan.columns:
                listed = () if column.is_numeric or column.formula else column.values
                columns[column.name] = (*columns.get(column.name, ()), *listed)
            if len(plan.entry.counts) > 1:
                columns[plan.target] = plan.entry.counts
        plans = [table.plan for table in self.tables.values() if table.plan]
        targets = {plan.target for plan in plans}
        others = {c.name for plan in plans for c in plan.columns if c.name != plan.target}
        is_known = all(table.plan for table in self.tables.values())
        return Vocabulary(
            frozenset((*self.tables, *entry.draw, *entry.let, *SETTINGS)),
            {signature.partition("(")[0].strip(): signature for signature in entry.functions},
            columns if is_known else None,
            entry.translate.get(language, {}),
            frozenset(targets - others),
        )

    def functions(self, vocabulary: Vocabulary, language: Language) -> tuple[Function, ...]:
        functions = []
        for signature, given in self.entry.functions.items():
            bound, call = signature_of(signature).parameters, compiled(signature).tree
            assert isinstance(call, ast.Call)
            written = [
                *map(own_name, bound[: len(call.args)]),
                *(f"{own_name(str(k.arg))}={ast.unparse(k.value)}" for k in call.keywords),
            ]
            slips = slip_formulas(given.slips, language)
            functions.append(
                Function(
                    f"{own_name(ast.unparse(call.func))}({', '.join(written)})",
                    vocabulary.formula(given.formula, bound),
                    ways=tuple(
                        Variant(name, vocabulary.formula(way, bound))
                        for name, way in given.ways.items()
                    ),
                    slips=tuple(Variant(c, vocabulary.formula(f, bound)) for c, f in slips),
                    effort=given.effort,
                    least_is_best=given.least_is_best,
                    written=given.written,
                    hint=given.hint,
                )
            )
        return tuple(functions)

    def with_first_table(self, table: NamedTable) -> "Problem":
        first = next(iter(self.tables))
        return replace(self, tables={**self.tables, first: table}, has_other_table=True)


def _written(given: object) -> object:
    """Without the keys that were left to their defaults, of which there may come to be more."""
    if isinstance(given, Schema):
        given = {key: getattr(given, key) for key in sorted(given.model_fields_set)}
    return {k: _written(v) for k, v in given.items()} if isinstance(given, dict) else given


def usual_points(part: PartEntry) -> float:
    of_rubric = sum(item.points or 1 for item in part.rubric)
    return part.points or of_rubric + _POINTS_A_LINE * len(part.ask) or _POINTS_A_LINE


def slip_formulas(slips: Mapping[str, SlipEntry], language: Language) -> Iterator[tuple[str, str]]:
    """An author's own slip goes by its words, where a built-in one goes by its code."""
    for name, slip in slips.items():
        yield from ((slip.why.of(language) if slip.why else name, f) for f in slip.formula)


def read_shared_tables(
    file: YamlFile, tables: Mapping[str, TableEntry], encoding: str | None
) -> dict[str, NamedTable]:
    read = _read_tables(file, (), tables, encoding, confined=False)
    for name, table in read.items():
        alone = Problem(ProblemEntry.model_construct(parts=()), {name: table}, {})
        _check_expressions(file, (), alone)
    return {name: replace(table, shared_as=name) for name, table in read.items()}


def read_problem(
    file: YamlFile,
    at: Location,
    given: Mapping[str, Any],
    shared: Mapping[str, NamedTable] | None = None,
    encoding: str | None = None,
) -> Problem | None:
    """None if it has faults, which are noted in the file. A bank has no `shared` tables."""
    before = file.fault_count
    entry = file.check(ProblemEntry, at, part=given)
    if entry is None:
        return None
    tables = _read_tables(file, at, entry.tables, encoding, confined=shared is None)
    texts = dict(texts_in(entry, ()))
    for location, fault in (*language_faults(texts), *_faults(entry)):
        file.report((*at, *location), fault)
    pictures = read_pictures(file, at, texts)
    if file.fault_count > before:
        return None
    places = {location: file.place(*at, *location) for location in _locations(given, ())}
    problem = Problem(entry, tables, places, languages_of(texts), pictures)
    own = {*tables, *entry.draw, *entry.let}
    if used := {n: t for n, t in (shared or {}).items() if n in problem.names - own}:
        problem = replace(problem, tables=tables | used)
    _check_expressions(file, at, problem)
    return None if file.fault_count > before else problem


def _read_tables(
    file: YamlFile,
    at: Location,
    entries: Mapping[str, TableEntry],
    encoding: str | None,
    confined: bool,
) -> dict[str, NamedTable]:
    def find(name: str) -> TableFile:
        folder = file.path.parent
        if confined and not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise TableError(("file",), Diagnostic("problem.outside", name=name))
        return TableFile(folder / name, encoding)

    tables = {}
    for name, entry in entries.items():
        here = (*at, "tables", name)
        if entry.vetted and (len(entries) > 1 or not at):
            file.report((*here, "vetted"), Diagnostic("problem.vetted_alone"))
        try:
            tables[name] = NamedTable(entry, read_plan(entry, find), file.place(*here))
        except TableError as error:
            file.report((*here, *error.at), error.diagnostics[0])
        except ExgenError as error:
            for fault in error.diagnostics:
                file.report((*here, "file"), fault)
    return tables


def _locations(given: object, at: Location) -> Iterator[Location]:
    yield at
    if isinstance(given, dict | list):
        for key, inner in given.items() if isinstance(given, dict) else enumerate(given):
            yield from _locations(inner, (*at, key))


def _faults(entry: ProblemEntry) -> Iterator[tuple[Location, Diagnostic]]:
    seen: set[str] = set()
    for key in ("tables", "draw", "let", "functions"):
        for written in getattr(entry, key):
            if (name := written.partition("(")[0].strip()) in seen:
                yield (key, written), Diagnostic("problem.named_twice", name=name)
            seen.add(name)
    for signature in entry.functions:
        try:
            if signature_of(signature).gathers:
                yield ("functions", signature), Diagnostic("formula.signature", formula=signature)
        except InvalidValueError as error:
            yield ("functions", signature), error.diagnostics[0]
    for place, part in enumerate(entry.parts):
        if not (part.ask or part.rubric):
            yield ("parts", place), Diagnostic("problem.ask_or_rubric")
        elif part.answer and not part.rubric:
            yield ("parts", place, "answer"), Diagnostic("problem.answer_alone")
        given = [item.points for item in part.rubric if item.points]
        if part.points and given:
            is_all = len(given) == len(part.rubric) and not part.ask
            gap = round(part.points - sum(given), 6)
            if gap if is_all else gap <= 0:
                fault = Diagnostic("problem.rubric_points", sum=f"{sum(given):g}")
                yield ("parts", place, "points"), fault


class _Expression(NamedTuple):
    at: Location
    text: str
    bound: tuple[str, ...] = ()


def _expressions(problem: Problem) -> Iterator[_Expression]:
    entry = problem.entry

    def of_slips(at: Location, slips: Mapping[str, SlipEntry], bound: tuple[str, ...]) -> Any:
        named = ((name, f) for name, slip in slips.items() for f in slip.formula)
        return (_Expression((*at, "slips", name), f, bound) for name, f in named)

    for name, table in problem.tables.items():
        if table.plan and not table.shared_as:
            for column in table.plan.columns:
                if column.formula:
                    at: Location = ("tables", name, *column.at)
                    yield _Expression(at, column.formula, table.plan.seen_by(column))
    for name, draw in entry.draw.items():
        if isinstance(draw.among, str) and not numbers_in(draw.among):
            yield _Expression(("draw", name), draw.among)
    yield from (_Expression(("let", name), formula) for name, formula in entry.let.items())
    yield from (_Expression(("where", n), formula) for n, formula in enumerate(entry.where))
    for signature, function in entry.functions.items():
        at, bound = ("functions", signature), signature_of(signature).parameters
        yield _Expression((*at, "is"), function.formula, bound)
        yield from (_Expression((*at, "ways", n), way, bound) for n, way in function.ways.items())
        yield from of_slips(at, function.slips, bound)
    loops: dict[Location, tuple[str, ...]] = {}
    for place, part in enumerate(entry.parts):
        for key in ("when", "lines"):
            if formula := getattr(part, key):
                yield _Expression(("parts", place, key), formula)
        for n, ask in enumerate(part.ask):
            at, bound = ("parts", place, "ask", n), ()
            with suppress(InvalidValueError):
                bound = loops[at] = loop_names(ask.formula)
            yield _Expression((*at, "is"), ask.formula)
            if ask.when:
                yield _Expression((*at, "when"), ask.when)
            if isinstance(ask.options, str) and not numbers_in(ask.options):
                yield _Expression((*at, "options"), ask.options, bound)
            yield from of_slips(at, ask.slips, bound)
    for at, text in texts_in(entry, ()):
        for formula in _placeholders(text):
            yield _Expression(at, symbol_of(formula) or formula, loops.get(at[:4], ()))


def _placeholders(text: Worded[object]) -> list[str]:
    wordings = dict.fromkeys(str(text.of(language)) for language in text.languages)
    found = (formula for wording in wordings for formula in PLACEHOLDER.findall(wording))
    return [formula for formula in found if symbol_of(formula) != "attribute"]


def symbol_of(placeholder: str) -> str | None:
    """What `symbol(...)` holds. Only a text can ask for one."""
    is_one = placeholder.startswith("symbol(") and placeholder.endswith(")")
    return placeholder.removeprefix("symbol(")[:-1].strip() if is_one else None


def _check_expressions(file: YamlFile, at: Location, problem: Problem) -> None:
    vocabulary, lets = problem.vocabulary(problem.languages[0]), list(problem.entry.let)
    for expression in _expressions(problem):
        with _reported(file, (*at, *expression.at)):
            vocabulary.formula(expression.text, expression.bound)
            if expression.at[0] == "let":
                later = lets[lets.index(str(expression.at[1])) :]
                for name in sorted(compiled(expression.text).names.intersection(later)):
                    if own_name(name) in _values_in(vocabulary.formula(expression.text)):
                        raise InvalidValueError(Diagnostic("problem.let_later", name=name))


def _values_in(formula: str) -> set[str]:
    nodes = list(ast.walk(compiled(formula).tree))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}


@contextmanager
def _reported(file: YamlFile, at: Location) -> Iterator[None]:
    try:
        yield
    except InvalidValueError as error:
        file.report(at, error.diagnostics[0])
