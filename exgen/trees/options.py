"""All the ways in which one attribute can split a node, and the best of them."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import filterfalse, pairwise

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.graph.arithmetic import exact
from exgen.core.graph.definitions import Function, Graph
from exgen.core.graph.formulas import compiled, first
from exgen.core.graph.values import RowSet, UndefinedError
from exgen.core.graph.walk import Library, Walk, defined
from exgen.core.rules import Branching, Criterion, Measure, Rules
from exgen.core.table import Rows, Table, Weights
from exgen.trees.primitives import Cuts, Grouping, Parting
from exgen.trees.quantities import textbook
from exgen.trees.splits import Candidate, best, cut_at, ranked, split_on
from exgen.trees.sweep import Group, Sweep, smaller_groups

MOST_VALUES_IN_SUBSETS = 12
"""Each further value doubles the subsets to be tried."""

_MOST_LISTED = 20
_BEST_FEW = 5
_MOST_STEPS = 50_000


def midpoints(table: Table, rows: Rows, attribute: str) -> list[Fraction]:
    numbers, scale = table.whole_numbers(attribute)
    whole = sorted({numbers[row] for row in rows if row in numbers})
    return [Fraction(low + high, 2 * scale) for low, high in pairwise(whole)]


def groupings(values: Sequence[str], branching: Branching) -> Iterator[tuple[Group, Group]]:
    """Each way of parting the values in two, once, with the smaller group first."""
    return (_and_the_rest(group, values) for group in smaller_groups(values, branching))


def all_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> list[Candidate]:
    """Every split that the rules allow on the attribute: what a student writes out."""
    return _leading(Sweep(table, rules, rows, weights), attribute, sys.maxsize)[0]


def best_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> tuple[Candidate, ...]:
    """The attribute's best splits, exactly tied; none if it cannot split these rows."""
    return best_in(Sweep(table, rules, rows, weights), attribute)


def best_in(sweep: Sweep, attribute: str) -> tuple[Candidate, ...]:
    """As `best_options`. One sweep serves all the attributes at a node."""
    options, _ = _leading(sweep, attribute, 1)
    return best(options, placing(sweep.rules.criterion)) if len(options) > 1 else tuple(options)


def listed_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None
) -> tuple[list[Candidate], int]:
    """`all_options` or, of many, the best few with the best first; and how many there are."""
    sweep = Sweep(table, rules, rows, weights)
    if len(rows) > _MOST_LISTED + 1 and attribute in table.numeric:
        leading, total = _leading(sweep, attribute, _BEST_FEW)
        if total > _MOST_LISTED:
            return _best_few(leading, rules), total
    options = all_options(table, rules, rows, attribute, weights)
    return _best_few(options, rules) if len(options) > _MOST_LISTED else options, len(options)


def _leading(sweep: Sweep, attribute: str, most: int) -> tuple[list[Candidate], int]:
    """At least the `most` best splits and all that tie with them; and how many there are."""
    table, rules, rows, weights = sweep.table, sweep.rules, sweep.rows, sweep.weights
    if attribute in table.numeric:
        thresholds, total = sweep.cuts(attribute, most)
        options = [cut_at(table, rows, attribute, t, weights) for t in thresholds]
    elif rules.branching == "multiway":
        split = split_on(table, rows, attribute, weights)
        options, total = ([split], 1) if split.parts else ([], 0)
    else:
        values = _values_to_part(table, rules, rows, attribute)
        groups, total = sweep.groups(attribute, values, most)
        ways = [_and_the_rest(group, values) for group in groups]
        options = [split_on(table, rows, attribute, weights, way) for way in ways]
    return _allowed(options, table, rules, weights), total


def _values_to_part(table: Table, rules: Rules, rows: Rows, attribute: str) -> list[str]:
    found = set(map(table.cells(attribute).__getitem__, rows))
    values = list(filter(found.__contains__, table.values(attribute)))
    if rules.branching == "any-subset" and len(values) > MOST_VALUES_IN_SUBSETS:
        most = MOST_VALUES_IN_SUBSETS
        raise ExgenError(
            Diagnostic("growing.many_values", attribute=attribute, count=len(values), most=most)
        )
    return values


def _and_the_rest(group: Group, values: Sequence[str]) -> tuple[Group, Group]:
    return group, tuple(filterfalse(group.__contains__, values))


def placing(criterion: Criterion) -> Criterion:
    """C4.5 places a cut by gain, and only then compares attributes by gain ratio."""
    return "gain" if criterion == "gain_ratio" else criterion


def scored(split: Candidate, table: Table, rules: Rules, weights: Weights | None) -> Candidate:
    """With what the rules add to a split's own counts."""
    if not rules.unknown_is_branch:
        split = replace(split, unknown_is_branch=False)
    if not (rules.measure and split.divides):
        return split
    measure, parting = rules.measure, _parting(split)
    rows = sorted([*split.unknown_rows, *(row for subset in split.subsets for row in subset.rows)])
    graph = Graph(tables=dict.fromkeys(measure.tables, table), let=dict(measure.let))
    walk = Walk(_library_of(measure), graph, steps=_MOST_STEPS)
    scope = {"D": RowSet(table, tuple(rows), (), weights), "a": parting}
    try:
        with defined(measure.formula):
            return replace(
                split, own_score=exact(first(compiled(measure.formula).run(walk, scope)))
            )
    except UndefinedError:
        return split


def _parting(split: Candidate) -> Parting:
    if split.threshold is not None:
        return Cuts(split.attribute, (split.threshold,))
    groups = tuple(subset.values for subset in split.subsets)
    return Grouping(split.attribute, groups) if max(map(len, groups)) > 1 else split.attribute


@lru_cache(maxsize=16)
def _library_of(measure: Measure) -> Library:
    return textbook().extended(Function(*each) for each in measure.functions)


def _best_few(options: list[Candidate], rules: Rules) -> list[Candidate]:
    return ranked(options, placing(rules.criterion))[:_BEST_FEW]


def _allowed(
    options: list[Candidate], table: Table, rules: Rules, weights: Weights | None
) -> list[Candidate]:
    if rules.min_leaf:
        options = [c for c in options if all(s.size >= rules.min_leaf for s in c.filled)]
    if rules.unknown_is_branch and not rules.measure:
        return options
    options = [scored(option, table, rules, weights) for option in options]
    return [c for c in options if c.own_score is not None] if rules.measure else options
