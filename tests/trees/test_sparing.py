"""Rules for a large table against the plain ones, which work everything out in full."""

import random
from dataclasses import asdict
from fractions import Fraction

import pytest

from exgen.core.deferred import product
from exgen.core.rules import Rules, SparingRules
from exgen.core.table import Table
from exgen.trees import estimates, measures
from exgen.trees.growing import grow
from exgen.trees.prediction import predict
from exgen.trees.pruning import cut_back, post_prune

C45 = {"criterion": "gain_ratio", "whole_minority": True}
RULES = [
    Rules(**C45, gain_filter="at-least-average"),
    Rules(**C45, gain_filter="above-average", min_leaf=1),
    Rules(**C45, zero_gain="stop", unknown_is_branch=False),
    Rules(max_depth=4, min_gain=0.05),
]


def table_of(rng, count, gaps):
    """With few values and a column twice, so that ties are common."""
    rows = []
    for _ in range(count):
        cells = (rng.choice(values) for values in ("1234", "pq", "pqr"))
        x, a, b = ("?" if rng.random() < gaps else cell for cell in cells)
        rows.append((x, a, b, a, rng.choice("yynnm")))
    return Table(("x", "a", "b", "again", "class"), "class", tuple(rows), numeric=("x",))


def seen(node, criterion):
    winners = [(split.attribute, split.threshold) for split in node.winners]
    scores = [split.score(criterion).rounded(3) for split in node.candidates]
    return node.path, node.ending, node.majority, node.counts, winners, scores


@pytest.mark.parametrize("rules", RULES)
def test_deferred_weights_give_the_same_choices_ties_and_scores(rules):
    for rng in map(random.Random, range(10)):
        table = table_of(rng, rng.randint(6, 20), 0.2)
        plain, sparing = (
            [seen(node, rules.criterion) for node in grow(table, each).walk()]
            for each in (rules, SparingRules(**asdict(rules)))
        )
        assert sparing == plain


def test_each_step_of_pruning_scores_as_the_whole_tree_predicts():
    for rng in map(random.Random, range(4)):
        table, held_out = table_of(rng, 20, 0.2), table_of(rng, 10, 0.3)
        tree, plain, cut = grow(table, SparingRules(**C45)), grow(table, Rules(**C45)), []
        for step in post_prune(table, tree, held_out, "keep").steps:
            tried = cut_back(plain, [*cut, step.node.path])
            labels = [predict(tried, held_out.record(row)).label for row in held_out.all_rows]
            assert list(step.after.predicted) == labels
            cut += [step.node.path] * step.pruned


def test_gains_that_floats_cannot_tell_apart_are_put_in_order():
    def gain(weight):
        return estimates.gain(((3, product(weight, 1)), (1, 2)))

    third = Fraction(1, 3)
    assert gain(third + Fraction(1, 10**30)) < gain(third) == gain(third)


def test_a_gain_stays_exact_with_long_weights():
    weight = Fraction(1, 3**2000)
    assert measures.gain(((1, 0), (weight, 1))) != measures.gain(((1, 0), (2 * weight, 1)))
    assert measures.entropy((weight, weight, 2 * weight)).fraction == Fraction(3, 2)


def test_by_error_rate_the_same_tree_grows_from_the_first_few_ties():
    rules = Rules(criterion="error_rate", branching="any-subset")
    rng = random.Random(0)
    rows = tuple((str(n), rng.choice("pqrs"), rng.choice("yyyn")) for n in range(30))
    table = Table(("x", "a", "class"), "class", rows, numeric=("x",))
    plain, sparing = grow(table, rules), grow(table, SparingRules(**asdict(rules)))
    assert sparing.tree() == plain.tree()
    counts = [
        (len(a.winners), len(b.winners)) for a, b in zip(plain.walk(), sparing.walk(), strict=True)
    ]
    assert all(min(every, 3) <= kept <= 6 for every, kept in counts)
    assert max(counts)[0] > 6
