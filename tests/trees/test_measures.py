from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exgen.core.exact import ZERO, Exact
from exgen.core.graph.arithmetic import exact
from exgen.trees import measures
from exgen.trees.quantities import of_counts
from exgen.trees.splits import best, ranked, split_on
from tests import oracle
from tests.trees.tables import random_table, records

splits = st.integers(1, 5).flatmap(
    lambda classes: (
        st.lists(st.tuples(*[st.integers(0, 30)] * classes), min_size=1, max_size=5)
        .map(tuple)
        .filter(lambda parts: any(map(any, parts)))
    )
)
OF_SPLITS = (
    measures.conditional_entropy,
    measures.gain,
    measures.split_info,
    measures.gain_ratio,
    measures.gini_index,
)


@pytest.mark.slow
def test_every_measure_agrees_with_the_oracle():
    for table in map(random_table, range(300)):
        rows, target, counts = records(table), table.target, table.counts(table.all_rows)
        assert float(measures.entropy(counts)) == pytest.approx(oracle.entropy(rows, target))
        assert measures.gini(counts).fraction == oracle.gini(rows, target)
        for attribute in table.attributes:
            parts = split_on(table, table.all_rows, attribute).parts
            expected = [
                oracle.conditional_entropy(rows, attribute, target),
                oracle.gain(rows, attribute, target),
                oracle.split_info(rows, attribute),
                oracle.gain_ratio(rows, attribute, target),
                oracle.gini_index(rows, attribute, target),
            ]
            assert [float(f(parts)) for f in OF_SPLITS] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("criterion", "sign"), [("gain", -1), ("gain_ratio", -1), ("gini_index", 1)]
)
def test_the_best_has_the_highest_gain_or_the_lowest_gini(criterion, sign):
    for table in map(random_table, range(200)):
        rows, score = records(table), getattr(oracle, criterion)
        costs = {a: round(sign * float(score(rows, a, table.target)), 10) for a in table.attributes}
        candidates = [split_on(table, table.all_rows, a) for a in table.attributes]
        assert [c.attribute for c in ranked(candidates, criterion)] == sorted(costs, key=costs.get)
        assert {c.attribute for c in best(candidates, criterion)} == {
            attribute for attribute, cost in costs.items() if cost == min(costs.values())
        }


@given(splits)
def test_the_learners_gains_are_exactly_the_librarys(parts):
    for name in ("gain", "gain_ratio"):
        call = measures.call_on(name, parts)
        assert getattr(measures, name)(parts) == exact(of_counts().key.value_of(call))


@given(splits)
def test_bounds(parts):
    counts = measures.pooled(parts)
    assert ZERO <= measures.gain(parts) <= measures.entropy(counts)
    assert measures.entropy(counts) <= Exact.logs([(1, len(counts))])
    assert ZERO <= measures.gain_ratio(parts) <= Exact.of(1)
    assert ZERO <= measures.gini_index(parts) <= measures.gini(counts)
    assert measures.gini(counts) <= Exact.of(1 - Fraction(1, len(counts)))


@given(splits, st.randoms(use_true_random=False), st.integers(1, 7))
def test_order_scale_and_empty_groups_change_nothing(parts, rng, times):
    order = rng.sample(range(len(parts[0])), len(parts[0]))
    changed = [(*(counts[n] * times for n in order), 0) for counts in parts]
    changed.append((0,) * len(changed[0]))
    rng.shuffle(changed)
    assert [f(tuple(changed)) for f in OF_SPLITS] == [f(parts) for f in OF_SPLITS]


def test_values_known_at_sight():
    assert measures.entropy((5, 0)) == measures.entropy((0, 0)) == measures.gini((0, 0)) == ZERO
    assert measures.entropy((3,) * 8) == Exact.of(3)
    assert measures.entropy((2, 1, 1)) == Exact.of(Fraction(3, 2))
    assert measures.self_information(3, 24) == Exact.of(3)
    assert measures.gain_ratio(((9, 5),)) == ZERO
