import random
from fractions import Fraction

import pytest

from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.trees.options import groupings, midpoints
from exgen.trees.splits import cut_at, ranked, split_on
from exgen.trees.sweep import Sweep


def random_node(seed):
    """With few values, so that ties are common."""
    rng = random.Random(seed)
    criterion = ("gain", "gini_index", "error_rate", "squared_error")[seed % 4]
    numbers = ["-2", "0", "0.5", "1.25", "3", "7", "10", "?"]
    targets = rng.choice([["1", "2.5", "4"], ["1000000000.1", "1000000000.2", "1000000000.4"]])
    rows = tuple(
        (rng.choice(numbers), rng.choice("abcde?"), rng.choice(targets))
        for _ in range(rng.randint(1, 14))
    )
    is_regression = criterion == "squared_error"
    table = Table(("x", "v", "y"), "y", rows, numeric=("x", "y") if is_regression else ("x",))
    rules = Rules(criterion=criterion, branching="any-subset", min_leaf=rng.randint(0, 3))
    return table, rules, None if is_regression else rng.choice([None, {0: Fraction(1, 3)}])


def leading(splits, rules, most):
    """By their exact scores, and how many are allowed."""
    allowed = [s for s in splits if min(side.size for side in s.subsets) >= rules.min_leaf]
    scores = [split.score(rules.criterion) for split in ranked(allowed, rules.criterion)[:most]]
    return [split for split in allowed if split.score(rules.criterion) in scores], len(allowed)


@pytest.mark.parametrize("most", [1, 2])
def test_the_sweep_keeps_the_splits_that_exact_scores_put_first(most):
    for table, rules, weights in map(random_node, range(160)):
        rows = table.all_rows
        sweep = Sweep(table, rules, rows, weights)
        cuts = [cut_at(table, rows, "x", t, weights) for t in midpoints(table, rows, "x")]
        kept, count = leading(cuts, rules, most)
        assert sweep.cuts("x", most) == ([cut.threshold for cut in kept], count)
        values = table.values("v")
        ways = [split_on(table, rows, "v", weights, way) for way in groupings(values, "any-subset")]
        kept, count = leading(ways, rules, most)
        assert sweep.groups("v", values, most) == ([way.subsets[0].values for way in kept], count)


def test_values_that_are_one_float_are_still_put_in_order():
    rows = (("1.00000000000000000002", "b"), ("1", "a"), ("1.00000000000000000004", "b"))
    table = Table(("x", "y"), "y", rows, numeric=("x",))
    found = Sweep(table, Rules(), table.all_rows, None).cuts("x", 1)
    assert found == ([Fraction("1.00000000000000000001")], 2)
