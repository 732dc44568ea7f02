"""The keys on what a change to the table, the depth or the round does, against the oracle and
scikit-learn."""

import random
from itertools import pairwise

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from tests import oracle
from tests.questions.concepts.bank_files import assert_key
from tests.questions.concepts.tables import EPSILON, TABLES, always, entropy, same, split


def numeric(seed, size=30):
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 1, (size, 2))
    return x, x.sum(axis=1) + rng.normal(0, 0.3, size)


SAMPLES = [numeric(seed) for seed in range(20)]


def test_facts_about_split_information():
    def information(rows):
        return oracle.split_info(rows, "a")

    def relabelled(rows):
        return [row | {"y": 0} for row in rows]

    uneven = information(split([1], [9]))
    found = {
        "classes": always(lambda rows: same(information(rows), information(relabelled(rows)))),
        "2 bits": same(information(split(*[[1, 2]] * 4)), 2),
        "class entropy": always(lambda rows: information(rows) <= entropy(rows) + EPSILON),
        "uneven": uneven > information(split([5], [5])),
    }
    assert_key("c45-split-info-facts", found)
    assert round(uneven, 3) == 0.469


def test_what_gives_the_same_id3_tree():
    def trees(rows):
        return list(oracle.id3_trees(rows, "y"))

    def without_unused(rows):
        unused = [name for name in "abc" if f"'{name}'" not in str(trees(rows))][:1]
        return [{k: v for k, v in row.items() if k not in unused} for row in rows]

    untied = [rows for rows in TABLES if len(trees(rows)) == 1]
    assert sum(without_unused(rows) != rows for rows in untied) > 10

    def keeps(change, tables=untied):
        return all(trees(change(rows)) == trees(rows) for rows in tables)

    lone = split([2], [0, 1])
    found = {
        "rows in another": keeps(lambda rows: random.Random(0).sample(rows, len(rows))),
        "attributes in another": keeps(lambda rows: [dict(reversed(r.items())) for r in rows]),
        "does not test": keeps(without_unused),
        "twice": keeps(lambda rows: rows + [row for row in rows if row["y"] == 0]),
        "one row": keeps(lambda rows: rows[:-1], [lone]),
    }
    assert_key("id3-same-tree", found)


def test_facts_about_regression_trees():
    def grown(x, y, leaves=2):
        return DecisionTreeRegressor(max_leaf_nodes=leaves, random_state=0).fit(x, y)

    def cut(x, y):
        tree = grown(x, y).tree_
        return tree.feature[0], tree.threshold[0]

    def never_worse(x, y):
        """Every cut of the first attribute, not only the best."""
        y = y[x[:, 0].argsort()]
        errors = (k * y[:k].var() + (len(y) - k) * y[k:].var() for k in range(1, len(y)))
        return max(errors) <= len(y) * y.var() + EPSILON

    line = [[1], [2], [3], [4]]
    found = {
        "Adding 10": all(cut(x, y) == cut(x, y + 10) for x, y in SAMPLES),
        "No split": all(never_worse(x, y) for x, y in SAMPLES),
        "five": all(len(set(grown(x, y, 5).predict(numeric(99)[0]))) <= 5 for x, y in SAMPLES),
        "equal in size": cut(line, [1, 1, 1, 9]) == (0, 2.5),
        "one row's": cut(line, [1, 1, 2, 2]) == cut(line, [1, 1, 2, 9]),
    }
    assert_key("cart-regression-facts", found)


def test_a_deeper_limit():
    new_x, new_y = numeric(99, 500)

    def compared(x, y):
        old, new = (
            DecisionTreeClassifier(max_depth=depth, random_state=0).fit(x, y) for depth in (3, 4)
        )
        return {
            "root": old.tree_.threshold[0] == new.tree_.threshold[0],
            "training": new.score(x, y) >= old.score(x, y),
            "new rows": new.score(new_x, new_y > 1) >= old.score(new_x, new_y > 1),
            "twice": new.get_n_leaves() == 2 * old.get_n_leaves(),
        }

    trials = [compared(x, y > 1) for x, y in SAMPLES]
    assert_key("pruning-deeper-limit", {k: all(trial[k] for trial in trials) for k in trials[0]})


def test_facts_about_boosting():
    def boosted(x, y):
        model = GradientBoostingRegressor(n_estimators=30, learning_rate=0.5, max_depth=1)
        return model.set_params(random_state=0).fit(x, y)

    rounds = [
        [y - y.mean(), *(y - fit for fit in boosted(x, y).staged_predict(x))]
        for x, y in SAMPLES[:5]
    ]
    both = boosted([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1])
    cuts = [(stump.tree_.feature[0], stump.tree_.threshold[0]) for [stump] in both.estimators_]
    [corner] = both.predict([[0, 0]])
    found = {
        "raises": all(b @ b <= a @ a + EPSILON for left in rounds for a, b in pairwise(left)),
        "add up": all(same(residuals.sum(), 0) for left in rounds for residuals in left),
        "same cut": len(set(cuts)) == len(cuts),
        "below": corner >= 0,
    }
    assert_key("ensembles-boosting-facts", found)
    assert round(corner, 2) == -0.25
