from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.trees.options import all_options
from exgen.trees.splits import ranked
from exgen.trees.sweep import promising_cuts

VALUES = st.sampled_from(["-2", "0", "0.5", "1.25", "3", "7", "10", "?"])
ROWS = st.lists(st.tuples(VALUES, st.sampled_from(["1", "2.5", "4"])), min_size=1, max_size=14)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(ROWS, st.sampled_from(["gain", "gini_index", "squared_error"]), st.integers(0, 3))
@pytest.mark.slow
def test_the_sweep_keeps_the_cuts_that_exact_scores_put_first(rows, criterion, min_leaf):
    is_regression = criterion == "squared_error"
    table = Table(("x", "y"), "y", tuple(rows), numeric=("x", "y") if is_regression else ("x",))
    weights = {} if is_regression else {0: Fraction(1, 3)}
    rules = Rules(criterion=criterion, min_leaf=min_leaf)
    exact = ranked(all_options(table, rules, table.all_rows, "x", weights), criterion)
    leading = [cut.score(criterion) for cut in exact[:2]]
    expected = sorted(cut.threshold for cut in exact if cut.score(criterion) in leading)
    assert promising_cuts(table, rules, table.all_rows, "x", weights, 2) == (expected, len(exact))


def test_values_that_are_one_float_are_still_put_in_order():
    rows = (("1.00000000000000000002", "b"), ("1", "a"), ("1.00000000000000000004", "b"))
    table = Table(("x", "y"), "y", rows, numeric=("x",))
    found = promising_cuts(table, Rules(), table.all_rows, "x", None, 1)
    assert found == ([Fraction("1.00000000000000000001")], 2)
