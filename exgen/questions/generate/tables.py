"""Drawing each paper's table for one question."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import prod
from operator import getitem
from typing import Any, TypeVar, cast

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.table import Table
from exgen.questions.generate.levels import WORK_MARGIN, Demands
from exgen.questions.generate.numeric import as_numbers, with_numbers
from exgen.questions.generate.planting import plant
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Attribute, Scenario
from exgen.questions.generate.search import Search
from exgen.questions.generate.tally import Row
from exgen.questions.generate.vetting import Fault, faults, figures, least_class_size
from exgen.trees.growing import grown

T = TypeVar("T")

_PILOTS = 7
# Effort is counted, not timed, so that every machine gives up at the same place.
_PILOT_TRIES = 40_000
_PAPER_TRIES = 1_000_000
"""The pilots have shown that such tables exist, so no paper is left to fail by bad luck."""
_PLANTING_TRIES = 5
_TRIES_FOR_WISHES = 1_500
_TURNED_DOWN_AT_MOST = 250
_NUMERIC = 0
"""Stands among the arities for the attribute that is given as a number."""


@dataclass(frozen=True)
class _Aim:
    column: int
    arity: int
    """The winner's column, and how many values it has."""
    rarest: int | None
    """The size of the smallest class: a wish, dropped if it proves hard."""
    untied: bool = False
    """Another wish: that no node has two commonest classes."""


@dataclass(frozen=True)
class TableSource:
    scenario: Scenario
    demands: Demands
    key: tuple[str | int, ...]
    """Names this question's random streams."""

    def draw(self, paper: int, attempt: int, use: Callable[[Table, Rng], T | Fault]) -> T:
        """What `use` makes of the first vetted table that it does not turn down."""
        rng, demands = Rng(*self.key), self.demands
        least = least_class_size(demands)
        class_sizes = range(least, max(least, (demands.rows - 1) // demands.classes) + 1)
        # Dealt out rather than drawn, so that each column and each number of values wins as often
        # as the others, and neighbours seldom share an entropy.
        aim = _Aim(
            column=rng.fork("column").dealt(range(demands.attributes), paper),
            arity=rng.fork("arity").dealt(self._arities, paper),
            rarest=rng.fork("rarest").dealt(class_sizes, paper + attempt),
        )
        return self._draw(aim, _PAPER_TRIES, rng.fork("table", paper, attempt), use)

    def likely_untied(self, rng: Rng) -> Table:
        """A vetted table. Unless that proves hard, each node of its tree has a clear majority."""
        aim = _Aim(rng.below(self.demands.attributes), rng.choice(self._arities), None, untied=True)
        return self._draw(aim, _PAPER_TRIES, rng, lambda table, _: table)

    @lru_cache(maxsize=64)  # noqa: B019
    def levelled(self) -> "TableSource":
        """This source, proven able to deliver and held to the work typical of its demands.

        Pilot tables set the figure, not the papers, so adding a paper changes no other.
        """
        if self.demands.rows >= prod(n or self.demands.numbers for n in self._arities):
            raise _unmet("rows", self.demands)

        def work_of(table: Table, _: Rng) -> int:
            tree = grown(table, self.demands.rules) if self.demands.whole_tree else None
            return figures(table, self.demands.rules, tree).work

        def pilot(arity: int, turn: int) -> int:
            rng = Rng(*self.key, "pilot", arity, turn)
            return self._draw(_Aim(0, arity, None), _PILOT_TRIES, rng, work_of)

        samples = [[pilot(n, turn) for turn in range(_PILOTS)] for n in sorted(set(self._arities))]
        if self.demands.work is not None:
            return self
        everything = sorted(work for sample in samples for work in sample)

        def reach(work: int) -> list[int]:
            return sorted(sum(abs(w - work) <= WORK_MARGIN for w in sample) for sample in samples)

        median = everything[len(everything) // 2]
        work = max(range(median - 2, median + 3), key=lambda w: (reach(w), -abs(w - median)))
        return replace(self, demands=replace(self.demands, work=work))

    @cached_property
    def _arities(self) -> tuple[int, ...]:
        numeric = (_NUMERIC,) if self.demands.numbers else ()
        return (*self.scenario.arities(self.demands.attributes - len(numeric)), *numeric)

    def _draw(self, aim: _Aim, limit: int, rng: Rng, use: Callable[[Table, Rng], T | Fault]) -> T:
        demands = self.demands
        stalled: Counter[Fault] = Counter()
        turned_down: Counter[Fault] = Counter()
        tries = 0
        while tries < limit and turned_down.total() < _TURNED_DOWN_AT_MOST:
            attributes, numeric = self._columns(aim.column, aim.arity, rng)
            arities = tuple(len(attribute.values) for attribute in attributes)
            planted = plant(demands, arities, aim.column, rng, numeric)
            tries += _PLANTING_TRIES
            if planted is None:
                continue
            if tries >= _TRIES_FOR_WISHES:
                aim = _Aim(aim.column, aim.arity, None)
            search = Search(demands, arities, planted, aim.rarest, rng, untied=aim.untied)
            rows = search.run()
            tries += search.tries
            if isinstance(rows, str):
                stalled[rows] += 1
                continue
            table = self._table(attributes, rows, numeric)
            root = attributes[aim.column].name
            made = next(faults(table, demands, root), None) or use(table, rng)
            if not isinstance(made, str):
                return made
            turned_down[cast(Fault, made)] += 1
        # A finished table says more about the obstacle than a search that stalled.
        obstacles = turned_down or stalled
        raise _unmet(obstacles.most_common(1)[0][0] if obstacles else "splits", demands)

    def _columns(
        self, root_column: int, root_arity: int, rng: Rng
    ) -> tuple[list[Attribute], int | None]:
        """The attributes, and the place of the numeric one."""
        arities = list(self._arities)
        arities.remove(root_arity)
        arities = rng.shuffled(arities)
        arities.insert(root_column, root_arity)
        pool = rng.shuffled(self.scenario.attributes)
        numeric = arities.index(_NUMERIC) if _NUMERIC in arities else None
        measured = None
        if numeric is not None:
            measured = rng.choice(measurable(self.scenario, self.demands))
            pool.remove(measured)
        columns = [
            pool.pop(next(i for i, a in enumerate(pool) if len(a.values) == arity))
            for arity in arities
            if arity != _NUMERIC
        ]
        if measured and numeric is not None:
            columns.insert(numeric, as_numbers(measured, self.demands.numbers, rng))
        return columns, numeric

    def _table(self, attributes: list[Attribute], rows: list[Row], numeric: int | None) -> Table:
        scenario = self.scenario
        order = (*(a.values for a in attributes), scenario.scales[self.demands.classes])
        return Table(
            columns=(*(attribute.name for attribute in attributes), scenario.target),
            target=scenario.target,
            rows=tuple([tuple(map(getitem, order, row)) for row in rows]),
            value_order=order,
            numeric=() if numeric is None else (attributes[numeric].name,),
        )


def measurable(scenario: Scenario, demands: Demands) -> list[Attribute]:
    """The attributes that can be the numeric one, and leave enough others to be nominal."""
    spare = Counter(len(attribute.values) for attribute in scenario.attributes)
    spare.subtract(scenario.arities(demands.attributes - 1))
    return [a for a in with_numbers(scenario, demands.numbers) if spare[len(a.values)] > 0]


def _unmet(fault: Fault, demands: Demands) -> ExgenError:
    figures = ("rows", "attributes", "classes", "splits", "lead", "trap", "work")
    facts: dict[str, Any] = {name: str(getattr(demands, name)) for name in figures}
    return ExgenError(Diagnostic(f"no_table.{fault}", **facts))
