import operator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, pairwise, product
from math import log2

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from exgen.core.exact import ZERO, Exact
from exgen.core.text.numbers import fixed
from exgen.trees import measures

fractions = st.fractions(-50, 50, max_denominator=4000)
logarithms = st.builds(
    Exact.logs,
    st.lists(st.tuples(st.integers(-9, 9), st.integers(1, 60)), max_size=4),
    st.integers(1, 30),
)
splits = st.integers(2, 4).flatmap(
    lambda classes: st.lists(
        st.tuples(*[st.integers(0, 9)] * classes).filter(any), min_size=2, max_size=4
    ).map(tuple)
)


def formulas(parts, number, log):
    """Each measure of a split as the books define it, in the arithmetic given."""
    sizes = [sum(counts) for counts in parts]

    def entropy(counts):
        return -sum(number(n, sum(counts)) * log(number(n, sum(counts))) for n in counts if n)

    def mean(measure):
        return sum(number(sum(counts), sum(sizes)) * measure(counts) for counts in parts)

    gain = entropy([sum(column) for column in zip(*parts, strict=True)]) - mean(entropy)
    return {
        measures.conditional_entropy: mean(entropy),
        measures.gain: gain,
        measures.split_info: entropy(sizes),
        measures.gain_ratio: gain / entropy(sizes),
        measures.gini_index: mean(lambda c: 1 - sum(number(n, sum(c)) ** 2 for n in c)),
    }


def in_floats(parts):
    return formulas(parts, operator.truediv, log2)


@cache
def long_log2(share):
    return sympy.log(share, 2).evalf(60)


def in_long_decimals(parts):
    return formulas(parts, sympy.Rational, long_log2)


@settings(max_examples=30)
@given(splits)
@pytest.mark.slow
def test_to_sympy_is_the_formula_built_in_sympy(parts):
    for measure, formula in formulas(parts, sympy.Rational, lambda x: sympy.log(x, 2)).items():
        ours = measure(parts).to_sympy()
        assert not ours.atoms(sympy.Float)
        assert abs(ours.evalf(60) - formula.evalf(60)) < 1e-50


@settings(max_examples=50)
@given(splits, st.sampled_from([0, 2, 3, 6, 12]))
def test_floats_and_rounding_agree_with_long_decimals(parts, places):
    for measure, value in in_long_decimals(parts).items():
        assert float(measure(parts)) == pytest.approx(float(value), rel=1e-15, abs=1e-50)
        units = int((value + sympy.Rational(1, 10**50)) * 10**places + sympy.S.Half)
        assert measure(parts).rounded(places) == Fraction(units, 10**places)


@pytest.mark.parametrize("measure", [measures.gain, measures.gain_ratio, measures.gini_index])
@pytest.mark.sweep
def test_order_and_ties_of_all_small_splits(measure):
    subsets = [counts for counts in product(range(5), repeat=2) if any(counts)]
    every = [parts for n in (2, 3) for parts in combinations_with_replacement(subsets, n)]
    ranked = sorted((parts for parts in every if sum(map(sum, parts)) <= 9), key=measure)
    scores = [(measure(parts), in_long_decimals(parts)[measure]) for parts in ranked]
    for (low, true_low), (high, true_high) in pairwise(scores):
        assert true_high - true_low > -1e-50
        apart = bool(true_high - true_low > 1e-50)
        assert (low < high, low != high, high < low) == (apart, apart, False)
    assert 50 < len({score for score, _ in scores}) < len(scores) - 50


@pytest.mark.parametrize(
    ("measure", "one", "other"),
    [
        (measures.gain, ((0, 1), (3, 6)), ((0, 1), (1, 2), (2, 4))),
        (measures.gain, ((1, 4), (3, 1)), ((0, 2), (1, 1), (3, 2))),
        (measures.gain, ((0, 3), (3, 4)), ((1, 6), (2, 1))),
        (measures.gain_ratio, ((0, 3), (3, 4)), ((1, 6), (2, 1))),
    ],
)
def test_a_tie_that_floats_break_is_a_tie(measure, one, other):
    assert abs(in_long_decimals(one)[measure] - in_long_decimals(other)[measure]) < 1e-50
    assert in_floats(one)[measure] != in_floats(other)[measure]
    assert len({measure(one), measure(other)}) == 1
    assert measure(one) <= measure(other) <= measure(one)


def test_gain_ratios_tie_though_their_gains_differ():
    # The second has half as much gain again, and 1.5 bits of split information for 1.
    two_ways, three_ways = ((0, 6), (4, 2)), ((0, 6), (1, 2), (3, 0))
    assert measures.gain(three_ways) == measures.gain(two_ways) * Fraction(3, 2)
    assert measures.gain_ratio(three_ways) == measures.gain_ratio(two_ways)


def test_a_ratio_whose_logarithms_cancel_is_a_fraction():
    assert measures.gain_ratio(((3, 0), (0, 7))).fraction == 1
    assert measures.gain_ratio(((1, 0, 0),) * 3 + ((0, 1, 0), (0, 0, 1)) * 3).fraction == 0.5
    assert measures.gain_ratio(((1, 2), (3, 1))).fraction is None


@pytest.mark.parametrize(
    "value", [measures.entropy((9, 5)), measures.gain_ratio(((1, 2), (3, 1))), Exact.of(1)]
)
def test_values_closer_than_floats_can_tell_are_ordered(value):
    larger = value * (1 + Fraction(1, 10**30))
    assert float(value) == float(larger)
    assert value < larger
    assert not larger <= value


@given(fractions, fractions)
def test_fractions_behave_as_fractions(a, b):
    x, y = Exact.of(a), Exact.of(b)
    assert [(x + y).fraction, (x - y).fraction, (x * b).fraction] == [a + b, a - b, a * b]
    assert [x < y, x == y, x >= y, bool(x)] == [a < b, a == b, a >= b, bool(a)]
    if b:
        assert (x / y).fraction == a / b


@given(logarithms, logarithms, fractions.filter(bool))
def test_one_value_has_one_form(x, y, factor):
    assert x + y - y == x
    assert x - x == ZERO
    assert (x + y) * factor == y * factor + x * factor
    if y:
        assert (x * factor) / (y * factor) == x / y
        assert (y * factor) / y == Exact.of(factor)
        assert float(x / y) == pytest.approx(float(x) / float(y))


def test_impossible_arithmetic_is_refused():
    with pytest.raises(ZeroDivisionError):
        Exact.of(1) / ZERO
    with pytest.raises(ValueError, match="quotient"):
        measures.gain_ratio(((1, 2), (3, 1))) + Exact.of(1)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("1/16", "0.063"),
        ("1/2000", "0.001"),
        ("5/2000", "0.003"),
        ("2001/2000", "1.001"),
        ("1999/2000", "1.000"),
        ("-1/16", "-0.063"),
        ("-1/2000", "-0.001"),
        ("-1/2001", "0.000"),
        ("0", "0.000"),
    ],
)
def test_a_half_rounds_away_from_zero_and_zero_has_no_sign(value, shown):
    assert fixed(Exact.of(Fraction(value)).rounded(3)) == shown


def test_every_half_rounds_up_and_a_hair_less_rounds_down():
    hair = Fraction(1, 10**30)
    for units in range(2000):
        half = Fraction(2 * units + 1, 2000)
        assert Exact.of(half).rounded(3) == Fraction(units + 1, 1000)
        if units % 20 == 0:
            assert Exact.of(half - hair).rounded(3) == Fraction(units, 1000)


def test_measures_that_land_on_a_half():
    assert measures.conditional_entropy(((1, 1), (30, 0))).rounded(3) == Fraction("0.063")
    assert measures.gini_index(((1, 1), (1998, 0))).rounded(3) == Fraction("0.001")


def test_a_zero_gain_that_floats_make_negative():
    shares = product(range(1, 8), repeat=3)
    useless = [((a, b), (a * times, b * times)) for a, b, times in shares]
    assert any(in_floats(parts)[measures.gain] < 0 for parts in useless)
    assert {measures.gain(parts) for parts in useless} == {ZERO}
