"""All the ways in which one attribute can split a node, and the best of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise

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
from exgen.trees.sweep import promising_cuts

MOST_VALUES_IN_SUBSETS = 12
"""Each further value doubles the subsets to be tried."""

_MOST_LISTED = 20
_BEST_FEW = 5
_MOST_STEPS = 50_000


def midpoints(table: Table, rows: Rows, attribute: str) -> list[Fraction]:
    numbers, scale = table.whole_numbers(attribute)
    whole = sorted({numbers[row] for row in rows if row in numbers})
    return [Fraction(low + high, 2 * scale) for low, high in pairwise(whole)]


def groupings(values: Sequence[str], branching: Branching) -> Iterator[tuple[tuple[str, ...], ...]]:
    """Each way of parting the values in two, once, with the smaller group first."""
    largest = 1 if branching == "one-against-rest" else len(values) // 2
    for size in range(1, min(largest, len(values) // 2) + 1):
        for group in combinations(values, size):
            if 2 * size < len(values) or values[0] in group:
                yield group, tuple(value for value in values if value not in group)


def all_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> list[Candidate]:
    """Every split that the rules allow on the attribute: what a student writes out."""
    if attribute in table.numeric:
        thresholds = midpoints(table, rows, attribute)
        return _allowed(
            [cut_at(table, rows, attribute, t, weights) for t in thresholds], table, rules, weights
        )
    multiway = split_on(table, rows, attribute, weights)
    if rules.branching == "multiway":
        return _allowed([multiway] if multiway.filled else [], table, rules, weights)
    if rules.branching == "any-subset" and len(multiway.filled) > MOST_VALUES_IN_SUBSETS:
        raise ExgenError(
            Diagnostic(
                "growing.many_values",
                attribute=attribute,
                count=len(multiway.filled),
                most=MOST_VALUES_IN_SUBSETS,
            )
        )
    ways = groupings([subset.value for subset in multiway.filled], rules.branching)
    return _allowed(
        [split_on(table, rows, attribute, weights, way) for way in ways], table, rules, weights
    )


def best_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None = None
) -> tuple[Candidate, ...]:
    """The attribute's best splits, exactly tied; none if it cannot split these rows."""
    if attribute in table.numeric:
        thresholds, _ = promising_cuts(table, rules, rows, attribute, weights, 1)
        options = _allowed(
            [cut_at(table, rows, attribute, t, weights) for t in thresholds], table, rules, weights
        )
    else:
        options = all_options(table, rules, rows, attribute, weights)
    if len(options) < 2:
        return tuple(options)
    return best(options, placing(rules.criterion))


def listed_options(
    table: Table, rules: Rules, rows: Rows, attribute: str, weights: Weights | None
) -> tuple[list[Candidate], int]:
    """`all_options` or, of many, the best few with the best first; and how many there are."""
    if attribute in table.numeric and len(rows) > _MOST_LISTED + 1:
        thresholds, total = promising_cuts(table, rules, rows, attribute, weights, _BEST_FEW)
        if total > _MOST_LISTED:
            cuts = _allowed(
                [cut_at(table, rows, attribute, t, weights) for t in thresholds],
                table,
                rules,
                weights,
            )
            return _best_few(cuts, rules), total
    options = all_options(table, rules, rows, attribute, weights)
    return _best_few(options, rules) if len(options) > _MOST_LISTED else options, len(options)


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
