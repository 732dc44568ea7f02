"""A problem for one exam, and its graph for one draw of tables and numbers."""

import ast
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from exgen.core.blocks import Block
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, InvalidValueError
from exgen.core.files.yaml_file import Location
from exgen.core.graph.arithmetic import ROUGHLY
from exgen.core.graph.definitions import Function, Graph
from exgen.core.graph.formulas import compiled, first, is_true
from exgen.core.graph.values import (
    LISTS,
    NUMBERS,
    Call,
    Choice,
    RowSet,
    Tally,
    Tree,
    UndefinedError,
    Value,
)
from exgen.core.graph.walk import Library, Walk, defined
from exgen.core.rules import Rules
from exgen.core.table import MISSING, Table
from exgen.core.text.spans import Text
from exgen.questions.generate.levels import LEVELS
from exgen.questions.generate.rng import Rng
from exgen.questions.problems.expressions import (
    Vocabulary,
    as_value,
    literal,
    own_name,
    signature,
)
from exgen.questions.problems.reading import Problem
from exgen.questions.problems.schema import AskEntry, PartEntry, numbers_in
from exgen.questions.problems.tables import Column, Lines, TablePlan
from exgen.questions.problems.ties import gives, other_walks
from exgen.questions.request import Request
from exgen.trees.growing import grown
from exgen.trees.measures import is_mixed
from exgen.trees.quantities import library_with

_MOST_STEPS = 1_000_000
"""For all the formulas of one draw, so that no bank can keep a build busy."""
_MOST_OWN_CALLS = 50_000
"""Of the author's functions, which are the slowest steps, and the ones that run away."""
_STEPS_A_CELL = 12
_MOST_REMEMBERED = 100_000
_USUAL_LEAD = 0.01
TIED = "problem.tied_tree"

Luck = Mapping[str, tuple[float, ...]]
"""For each name under `draw`, where in its list each pick falls, from 0 to 1."""


class DrawnTable(NamedTuple):
    plan: TablePlan
    lines: Lines


class Probe(Walk):
    """A quick walk in floats, which pays for all that it does and notes each choice."""

    def __init__(self, library: Library, graph: Graph, own: tuple[Function, ...]) -> None:
        super().__init__(library, graph, ROUGHLY, steps=_MOST_STEPS)
        self.choices: list[tuple[Choice, int]] = []
        self._of_counts = _of_counts(library)
        self._variants = {f.name: (*f.slips, *f.ways) for f in own}
        self._is_in_variant, self._own_calls = False, 0
        self.faulty: str | None = None
        """The innermost of the author's functions in which something has gone wrong."""

    @property
    def spent(self) -> int:
        return int(_MOST_STEPS - self.steps)

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        for arg in args:
            if type(arg) in LISTS:
                self._weigh(arg)
        if name in self.library.of_counts and (counted := self._counted(args)):
            if len(self._of_counts.known) > _MOST_REMEMBERED:
                self._of_counts.known.clear()
            return self._of_counts.call(name, counted)
        return super().call(name, args)

    def unfold(self, call: Call, formula: str | None = None) -> Value:
        self._own_calls += call.function in self._variants
        if self._own_calls > _MOST_OWN_CALLS:
            self.steps = 0
        # Other walks will follow the author's slips, and they do not count their steps.
        if not self._is_in_variant:
            for variant in self._variants.get(call.function, ()):
                self._try(call, variant.formula)
        try:
            value = super().unfold(call, formula)
        except Exception:
            self._note_fault(call)
            raise
        if type(value) in LISTS:
            self._weigh(value)
        return value

    def primitive(self, name: str, args: tuple[Value, ...]) -> Value:
        rows = args[0] if args else None
        self.spend(1 + len(rows.rows) // 4 if type(rows) is RowSet else 1)
        value = super().primitive(name, args)
        if type(value) is Tree:
            self.spend(_STEPS_A_CELL * len(value.table.rows) * len(value.table.columns))
        elif type(value) is tuple:
            self.spend(len(value))
        return value

    def choose(self, scores: tuple[tuple[Value, Value], ...], sign: int) -> Choice:
        self.choices.append((choice := super().choose(scores, sign), sign))
        return choice

    def _try(self, call: Call, formula: str) -> None:
        known, choices = self.known, len(self.choices)
        self._is_in_variant, self.known = True, dict(known)
        try:
            with defined(formula):
                super().unfold(call, formula)
        except UndefinedError:
            self.faulty = None
            self.spend(len(known))
        except Exception:
            self._note_fault(call)
            raise
        finally:
            self._is_in_variant, self.known = False, known
            del self.choices[choices:]

    def _note_fault(self, call: Call) -> None:
        if call.function in self._variants:
            self.faulty = self.faulty or call.function

    def _weigh(self, items: tuple[Value, ...]) -> None:
        """A list can hold the same list many times over, and so grow without any work."""
        self.spend(len(items))
        for item in items:
            if type(item) in LISTS:
                self._weigh(item)

    def _counted(self, args: tuple[Value, ...]) -> tuple[Value, ...] | None:
        if any(type(arg) is str for arg in args[:1]):
            raise TypeError(args[0])
        if not args or type(rows := args[0]) is not RowSet or rows.table.is_regression:
            return None
        self.spend(5 + len(rows.rows) // 4)
        if not any(rows.counts):
            return None
        if len(args) == 1:
            return (Tally(rows.counts),)
        table, is_by_value = rows.table, self.graph.rules["rules"].branching == "multiway"
        if len(args) > 2 or not is_by_value or args[1] not in table.columns:
            return None
        cells, parts = table.cells(args[1]), defaultdict(list)
        for row in rows.rows:
            parts[cells[row]].append(row)
        if MISSING in parts or args[1] in table.numeric:
            return None
        counts = sorted([table.counts(part, rows.weights) for part in parts.values()])
        return Tally(rows.counts), tuple(map(Tally, counts))


@lru_cache(maxsize=8)
def _of_counts(library: Library) -> Walk:
    return Walk(library, numbers=ROUGHLY)


class NoValueError(ExgenError):
    """An expression has no value on this draw, though it may have one on another."""


@dataclass(frozen=True, eq=False)
class Setting:
    problem: Problem
    request: Request
    rules: Rules

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.problem.vocabulary(self.request.words.language)

    @cached_property
    def functions(self) -> tuple[Function, ...]:
        return self.problem.functions(self.vocabulary, self.request.words.language)

    @cached_property
    def library(self) -> Library:
        return library_with(self.functions)

    @cached_property
    def labels(self) -> dict[tuple[str, type], Text]:
        """Those that are the same on every paper, by a box's formula and its sort of value."""
        return {}

    @cached_property
    def fixed_texts(self) -> dict[tuple[str, tuple[str, ...]], tuple[Block, ...]]:
        """Those that are the same on every paper, by their source and the names of its loops."""
        return {}

    @property
    def lead(self) -> float:
        """By how much a winner must be ahead."""
        request, first_table = self.request, next(iter(self.problem.tables.values()), None)
        is_vetted = first_table is not None and first_table.entry.vetted
        usual = LEVELS[request.difficulty].lead if is_vetted else _USUAL_LEAD
        return next(
            x for x in (request.overrides.lead, self.problem.entry.lead, usual) if x is not None
        )

    @cached_property
    def conditions(self) -> tuple[tuple[Location, str], ...]:
        """With another table than its own, only those that a draw can help to meet."""
        entry = self.problem.entry
        drawn = {own_name(name) for name in entry.draw}
        is_fixed = self.problem.has_other_table and not any(
            table.varies for table in self.problem.tables.values()
        )
        formulas = enumerate(map(self.vocabulary.formula, entry.where))
        return tuple(
            (("where", n), f) for n, f in formulas if not is_fixed or drawn & self.names_in(f)
        )

    @cached_property
    def lets(self) -> dict[str, str]:
        settings = {"steps": repr(self.request.steps), "lead": repr(self.lead)}
        lets = {own_name(n): given for n, given in settings.items() if n in self.problem.names}
        formulas = self.problem.entry.let.items()
        return lets | {own_name(name): self.vocabulary.formula(f) for name, f in formulas}

    @lru_cache(maxsize=1 << 10)  # noqa: B019
    def names_in(self, formula: str) -> frozenset[str]:
        """Through the names under `let` too."""
        names, seen = set(compiled(formula).names), set[str]()
        while fresh := (names & self.lets.keys()) - seen:
            seen |= fresh
            names.update(*(compiled(self.lets[name]).names for name in fresh))
        return frozenset(names)

    def luck(self, rng: Rng) -> Luck:
        draws = self.problem.entry.draw.items()
        return {name: tuple(rng.uniform() for _ in range(d.count or 1)) for name, d in draws}

    def probe(self, tables: Mapping[str, DrawnTable | Table], luck: Luck) -> Probe:
        """Raises NoValueError, or ExgenError for an expression that can never be worked out."""
        graph = Graph(let=dict(self.lets), rules={"rules": self.rules})
        probe = Probe(self.library, graph, self.functions)
        for name, listed in self._listed.items():
            graph.let[own_name(name)] = self._picked(name, listed, luck[name], "")
        for name, table in tables.items():
            if isinstance(table, DrawnTable):
                work_out = partial(self._cell, probe, name)
                is_shared = self.problem.tables[name].shared_as
                is_translated = self.vocabulary.translations and not is_shared
                word = self.vocabulary.word if is_translated else str
                table = table.plan.table(table.lines, work_out, word)
            graph.tables[own_name(name)] = table
        for name, draw in self.problem.entry.draw.items():
            if name not in self._listed:
                formula = self.vocabulary.formula(str(draw.among))
                with self.blaming(("draw", name), formula, probe):
                    among = first(probe.value(formula))
                    if type(among) is not tuple:
                        raise ExgenError(Diagnostic("problem.not_a_list", formula=formula))
                    graph.let[own_name(name)] = self._picked(name, among, luck[name], formula)
        return probe

    def asked(
        self, walk: Walk
    ) -> Iterator[tuple[Location, PartEntry, list[tuple[Location, AskEntry]]]]:
        """The parts that this paper has, each with what it asks."""
        for place, part in enumerate(self.problem.entry.parts):
            at = ("parts", place)
            if self._holds(walk, at, part.when):
                asks = (((*at, "ask", n), ask) for n, ask in enumerate(part.ask))
                yield at, part, [(here, a) for here, a in asks if self._holds(walk, here, a.when)]

    def require_conditions(self, walk: Walk) -> None:
        for at, formula in self.conditions:
            with self.blaming(at, formula, walk):
                if not is_true(walk, first(walk.value(formula))):
                    written = self.problem.entry.where[int(at[1])]
                    raise NoValueError(
                        Diagnostic("problem.unmet", self._place(at), condition=written)
                    )

    def answers(self, walk: Walk, *, only_grown: bool = False) -> list[Value]:
        """With `only_grown`, those into which a grown tree can go."""
        return [
            self.value(walk, (*at, "is"), ask.formula)
            for at, ask in (self._growing_asks(walk) if only_grown else self._asks(walk))
        ]

    def _asks(self, walk: Walk) -> Iterator[tuple[Location, AskEntry]]:
        return (pair for _, _, asks in self.asked(walk) for pair in asks)

    def _growing_asks(self, walk: Walk) -> Iterator[tuple[Location, AskEntry]]:
        for at, ask in self._asks(walk) if self._may_grow else ():
            if self._grows(self.vocabulary.formula(ask.formula)):
                yield at, ask

    @cached_property
    def _may_grow(self) -> bool:
        asks = (ask for part in self.problem.entry.parts for ask in part.ask)
        return any(self._grows(self.vocabulary.formula(ask.formula)) for ask in asks)

    def require_one_key(self, probe: Probe, *, follows_trees: bool = False) -> None:
        """Raises NoValueError if an answer, or a condition, goes by a tie in a tree.

        With `follows_trees`, what comes after a tree's box may go by the student's own tree.
        """
        asks = [
            (at, ask.formula, formula, self.value(probe, (*at, "is"), ask.formula))
            for at, ask in self._asks(probe)
            if self._grows(formula := self.vocabulary.formula(ask.formula))
        ]
        is_free = not follows_trees and self.problem.varies
        conditions = [(at, f) for at, f in self.conditions if is_free and self._grows(f)]
        if not conditions and all(type(value) is Tree and value.rules for *_, value in asks):
            return
        for other in other_walks(probe):
            followed: dict[tuple[str, tuple[Value, ...]], Value] = {}
            for at, written, formula, value in asks:
                if not gives(other, formula, value):
                    raise NoValueError(Diagnostic(TIED, self._place(at), formula=written))
                if follows_trees and type(value) is Tree:
                    followed |= {call: v for call, v in probe.known.items() if v is value}
                    other.known = dict(followed)
            for at, formula in conditions:
                if not gives(other, f"not ({formula})", False):
                    written = self.problem.entry.where[int(at[1])]
                    raise NoValueError(Diagnostic(TIED, self._place(at), formula=written))

    @lru_cache(maxsize=256)  # noqa: B019
    def _grows(self, formula: str) -> bool:
        """Whether a grown tree can go into it."""
        names, seen = set(self.names_in(formula)), set[str]()
        while fresh := (names & self.library.functions.keys()) - seen:
            seen |= fresh
            names.update(*(self.names_in(self.library.functions[n].formula) for n in fresh))
        return not names.isdisjoint(("grown", "grown_while_better"))

    def try_all(self, probe: Probe) -> None:
        """Raises for an expression that can never be worked out."""
        entry = self.problem.entry
        written: list[tuple[Location, str]] = [(("let", n), f) for n, f in entry.let.items()]
        written += ((("where", n), formula) for n, formula in enumerate(entry.where))
        written += (((*at, "is"), a.formula) for at, a in self._asks(probe))
        for at, expression in written:
            with suppress(NoValueError):
                self.value(probe, at, expression)

    def work(self, graph: Graph) -> int:
        """How many quantities on the way to the answers need a calculator."""
        walk = Walk(self.library, graph, ROUGHLY)
        self.answers(walk)
        work = 0
        for (name, args), value in walk.known.items():
            function = self.library.functions.get(name)
            if function and not function.is_a_step and Call(name, args).is_about_rows:
                work += isinstance(value, NUMBERS) and abs(math.remainder(value, 1)) > 1e-9
        for tree in {value for value in walk.known.values() if type(value) is Tree}:
            if tree.rules:
                options = (c for n in grown(tree.table, tree.rules).splits() for c in n.candidates)
                work += sum(
                    is_mixed(s.counts) or bool(s.whole_targets) for c in options for s in c.filled
                )
        return work

    def value(self, walk: Walk, at: Location, expression: str) -> Value:
        formula = self.vocabulary.formula(expression)
        with self.blaming(at, formula, walk):
            return walk.value(formula)

    def blaming(self, at: Location, formula: str, walk: Walk | None = None) -> "_Blaming":
        """Formulas are typed only when they run: what goes wrong in one is its author's."""
        if isinstance(walk, Probe):
            walk.faulty = None
        return _Blaming(self._blame, at, formula, walk)

    def _blame(self, fault: BaseException, at: Location, formula: str, walk: Walk | None) -> None:
        try:
            raise fault
        except (NoValueError, _PlacedError):
            raise
        except UndefinedError as error:
            is_final = error.diagnostics[0].code == "formula.endless"
            sort = _PlacedError if is_final else NoValueError
            raise sort(error.diagnostics[0].at(self._place(self._faulty(walk) or at))) from None
        except (ExgenError, InvalidValueError) as error:
            raise _PlacedError(error.diagnostics[0].at(self._place(at))) from None
        except (TypeError, AttributeError, KeyError, AssertionError, StopIteration):
            if inside := self._faulty(walk):
                name = str(inside[1])
                within = Diagnostic("problem.in_function", function=name, formula=formula)
                raise _PlacedError(within.at(self._place(inside))) from None
            raise _PlacedError(self._wrong_sort(formula, walk).at(self._place(at))) from None

    def _faulty(self, walk: Walk | None) -> Location | None:
        name = walk.faulty if isinstance(walk, Probe) else None
        own = zip(self.problem.entry.functions, self.functions, strict=True)
        return next((("functions", written, "is") for written, f in own if f.name == name), None)

    def _place(self, at: Location) -> Place:
        return self.problem.place(*at)

    def _wrong_sort(self, formula: str, walk: Walk | None) -> Diagnostic:
        """Names the innermost call that fails by itself."""
        calls = [n for n in ast.walk(compiled(formula).tree) if isinstance(n, ast.Call)]
        for call in reversed(calls) if walk else ():
            assert walk
            name, text = ast.unparse(call.func), ast.unparse(call)
            given = {*walk.graph.let, *walk.graph.tables}
            if not all(n in given or n in walk.library for n in compiled(text).names):
                continue
            try:
                walk.value(text)
            except (TypeError, AttributeError, KeyError, AssertionError):
                written = signature(name) or walk.library.functions[name].signature
                return Diagnostic("problem.wrong_argument", call=text, signature=written)
            except ExgenError:
                continue
        return Diagnostic("problem.wrong_sort", formula=formula)

    def _holds(self, walk: Walk, at: Location, condition: str | None) -> bool:
        if not condition:
            return True
        if (holds := self._settled.get(condition)) is None:
            holds = is_true(walk, first(self.value(walk, (*at, "when"), condition)))
            names = self.names_in(self.vocabulary.formula(condition))
            if names == {"steps"} and "steps" not in self.problem.entry.draw:
                self._settled[condition] = holds
        return holds

    @cached_property
    def _settled(self) -> dict[str, bool]:
        """The conditions that no draw can change."""
        return {}

    @cached_property
    def _listed(self) -> dict[str, tuple[Value, ...]]:
        """The draws that need no table."""
        listed = {}
        for name, draw in self.problem.entry.draw.items():
            among = draw.among if isinstance(draw.among, tuple) else numbers_in(draw.among)
            if among:
                listed[name] = tuple(as_value(self.vocabulary.word(value)) for value in among)
        return listed

    def _picked(
        self, name: str, among: tuple[Value, ...], luck: tuple[float, ...], formula: str
    ) -> str:
        if len(among) < len(luck):
            fault = Diagnostic("problem.few_to_draw", name=name)
            raise NoValueError(fault.at(self._place(("draw", name))))
        left = list(range(len(among)))
        places = [left.pop(int(share * len(left))) for share in luck]
        picks = ", ".join(literal(among[place]) or f"({formula})[{place}]" for place in places)
        return f"[{picks}]" if self.problem.entry.draw[name].count else picks

    def _cell(self, probe: Probe, table: str, column: Column, row: Mapping[str, Value]) -> Value:
        formula = self.vocabulary.formula(str(column.formula), tuple(row))
        with self.blaming(("tables", table, *column.at), formula, probe), defined(formula):
            value = first(compiled(formula).run(probe, {own_name(k): v for k, v in row.items()}))
            if not isinstance(value, (str, *NUMBERS)):
                raise TypeError(value)
            return value


class _Blaming:
    """A draw enters dozens of these, and one made of a generator takes three times as long."""

    def __init__(self, blame: Callable[..., None], *particulars: object) -> None:
        self._blame, self._particulars = blame, particulars

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, fault: BaseException | None, __: object) -> None:
        if fault is not None:
            self._blame(fault, *self._particulars)


class _PlacedError(ExgenError):
    """It already names its line."""
