import math
import random
from dataclasses import replace

import pytest

from exgen.core.exact import ZERO
from exgen.core.nodes import leaves, one_line
from exgen.core.rules import Rules
from exgen.trees.growing import grow
from tests import oracle
from tests.trees.tables import nested, random_table, records, table_of


def table(text):
    """A word for each row, and a letter for each cell; the first word is the header."""
    columns, *rows = text.split()
    return table_of(columns, rows)


def endings(root):
    return {"".join(v for _, v in node.path): node.ending for node in root.walk() if node.ending}


def every_tree(table):
    """The trees that `prefer` can reach."""

    def complete(prefer):
        root = grow(table, Rules(), prefer)
        ties = [node for node in root.splits() if node.winners[1:] and node.path not in prefer]
        if not ties:
            return [nested(root)]
        choices = ({**prefer, ties[0].path: winner.attribute} for winner in ties[0].winners)
        return [tree for choice in choices for tree in complete(choice)]

    return complete({})


def working(root, name=str):
    """All that is said of each node, whatever the order of rows, columns and branches."""
    return {
        tuple((name(attribute), name(value)) for attribute, value in node.path): (
            node.ending,
            sorted(node.counts),
            set(map(name, node.majority)),
            {name(c.attribute): c.score("gain") for c in node.candidates},
            {name(winner.attribute) for winner in node.winners},
        )
        for node in root.walk()
    }


XOR = table("ABC 00n 01y 10y 11n")


def test_a_pure_table_is_one_leaf():
    root = grow(table("AC 0y 1y"), Rules())
    assert (root.ending, nested(root)) == ("pure", "y")


def test_with_no_attribute_left_the_majority_decides():
    root = grow(table("AC 0n 0y 0y 1n"), Rules())
    assert endings(root) == {"0": "no_attributes", "1": "pure"}
    assert nested(root) == {"A": {"0": "y", "1": "n"}}


def test_rows_that_agree_on_all_attributes_left_are_not_split():
    root = grow(table("ABC 00n 00y 00y 10n 10n 11n"), Rules())
    assert endings(root) == {"0": "rows_agree", "1": "pure"}
    assert nested(root) == {"A": {"0": "y", "1": "n"}}


def test_tied_classes_are_all_reported():
    assert grow(table("AC 0y 0n 0m 0y 0n"), Rules()).majority == ("n", "y")


def test_an_empty_branch_takes_its_parents_majority_not_the_tables():
    root = grow(table("ABC 00y 00y 01n 10n 10n 10n 10n 12n"), Rules())
    assert endings(root) == {"00": "pure", "01": "pure", "02": "empty", "1": "pure"}
    assert nested(root) == {"A": {"0": {"B": {"0": "y", "1": "n", "2": "y"}}, "1": "n"}}


def test_xor_goes_on_at_zero_gain():
    root = grow(XOR, Rules())
    assert [(w.attribute, w.score("gain")) for w in root.winners] == [("A", ZERO), ("B", ZERO)]
    assert one_line(root.tree()) == "A(0: B(0: n, 1: y), 1: B(0: y, 1: n))"


def test_any_least_gain_stops_xor():
    assert grow(XOR, Rules(min_gain=1e-300)).ending == "low_gain"


def test_at_zero_gain_a_constant_column_is_not_the_one_taken():
    assert nested(grow(table("KABC k00n k01y k10y k11n"), Rules())) == nested(grow(XOR, Rules()))


@pytest.mark.parametrize(
    ("rows", "gain"),
    [
        ("0y 1n", 1),
        ("0y 1n 2y 2n", 0.5),
        # As floats, 0.2 and 0.1 are a little more than 1/5 and 1/10, and 0.6 less than 3/5.
        ("0y 1n" + " 2y 2n" * 4, 0.2),
        ("0y 1n" + " 2y 2n" * 9, 0.1),
        ("0y 1n " * 3 + "2y 2n " * 2, 0.6),
    ],
)
def test_a_gain_exactly_equal_to_the_least_gain_splits(rows, gain):
    data = table(f"AC {rows}")
    for least, ending in [(gain, None), (math.nextafter(gain, 2), "low_gain")]:
        assert grow(data, Rules(min_gain=least)).ending == ending


def test_prefer_chooses_among_ties_only():
    assert grow(XOR, Rules(), {(): "B"}).tree().attribute == "B"
    assert grow(table("ABC 00n 01n 10y 11y"), Rules(), {(): "B"}).tree().attribute == "A"


def test_value_order_orders_branches_and_adds_none():
    ordered = replace(table("AC 0n 1y"), value_order=(("2", "1", "0"), ("y", "n")))
    root = grow(ordered, Rules())
    assert one_line(root.tree()) == "A(1: y, 0: n)"
    assert [child.counts for child in root.children] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("min_gain", [0, 0.25, 0.5])
@pytest.mark.sweep
def test_the_tree_and_its_working_agree_with_the_oracle(min_gain):
    for data in map(random_table, range(200)):
        rows, root = records(data), grow(data, Rules(min_gain=min_gain))
        assert oracle.is_id3_tree(nested(root), rows, data.target, min_gain), data
        for node in root.walk():
            here = oracle.reaching(rows, node.path)
            assert [rows[n] for n in node.rows] == here
            assert node.counts == tuple(
                sum(r[data.target] == c for r in here) for c in data.classes
            )
            if node.winners:
                unused = [a for a in data.attributes if a not in dict(node.path)]
                tied = oracle.best_attributes(here, unused, data.target)
                assert sorted(winner.attribute for winner in node.winners) == tied


def test_ties_lead_to_just_the_trees_that_the_oracle_lists():
    def shape(tree):
        if isinstance(tree, str):
            return None
        return frozenset((a, v, shape(child)) for a in tree for v, child in tree[a].items())

    with_ties = 0
    for seed in range(200):
        data = random_table(seed, most_rows=10, most_attributes=3)
        ours, theirs = every_tree(data), oracle.id3_trees(records(data), data.target)
        assert all(tree in theirs for tree in ours), data
        assert set(map(shape, ours)) == set(map(shape, theirs)), data
        with_ties += len(ours) > 1
    assert with_ties >= 20


def test_the_oracle_refuses_wrong_trees():
    rows = records(table("ABC 00n 01n 10y 11y"))
    assert oracle.is_id3_tree({"A": {"1": "y", "0": "n"}}, rows, "C")
    for wrong in (
        "y",
        {"A": {"0": "n"}},
        {"A": {"0": "y", "1": "n"}},
        {"A": {"0": "n", "1": {"B": {"0": "y", "1": "y"}}}},
        {"B": {value: {"A": {"0": "n", "1": "y"}} for value in "01"}},
    ):
        assert not oracle.is_id3_tree(wrong, rows, "C")


def test_each_row_meets_one_rule_which_gives_the_majority_of_its_like():
    for data in map(random_table, range(100)):
        rows, rules = records(data), list(leaves(grow(data, Rules()).tree()))
        for row in rows:
            [label] = [label for path, label in rules if oracle.reaching([row], path)]
            alike = oracle.reaching(rows, {a: row[a] for a in data.attributes})
            assert label in oracle.majorities(alike, data.target)


def test_row_order_changes_nothing():
    for seed in range(150):
        data = random_table(seed)
        shuffled = replace(data, rows=tuple(random.Random(seed).sample(data.rows, len(data.rows))))
        before, after = grow(data, Rules()), grow(shuffled, Rules())
        assert nested(after) == nested(before)
        assert working(after) == working(before)


def test_column_order_changes_only_which_tie_is_taken():
    for seed in range(150):
        data = random_table(seed)
        order = tuple(random.Random(seed).sample(data.columns, len(data.columns)))
        rows = tuple(tuple(row[column] for column in order) for row in records(data))
        before = grow(data, Rules())
        prefer = {node.path: node.winners[0].attribute for node in before.splits()}
        after = grow(replace(data, columns=order, rows=rows), Rules(), prefer)
        assert working(after) == working(before)


def test_renaming_changes_nothing():
    for seed in range(150):
        data = random_table(seed)
        words = sorted({*data.columns, *(cell for row in data.rows for cell in row)})
        numbers = random.Random(seed).sample(range(100), len(words))
        name = {word: f"名 {n}" for word, n in zip(words, numbers, strict=True)}.get
        renamed = table_of([*map(name, data.columns)], [map(name, row) for row in data.rows])
        assert working(grow(renamed, Rules())) == working(grow(data, Rules()), name)
