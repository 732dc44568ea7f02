"""The keys on cuts, pruning and ensembles, against what scikit-learn does."""

from itertools import pairwise, product

import numpy as np
from sklearn.ensemble import (
    BaggingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.tree import DecisionTreeClassifier

from tests.questions.concepts.bank_files import assert_key


def noisy(seed, size=200):
    """Two attributes that matter, a two-valued and a many-valued one that do not."""
    rng = np.random.default_rng(seed)
    x = rng.uniform(1, 9, (size, 4))
    x[:, 2] = x[:, 2] > 5
    return x, (x[:, 0] + x[:, 1] > 10) ^ (rng.random(size) < 0.2)


X, Y = noisy(0)
NEW_X, NEW_Y = noisy(1000, 2000)


def tree(x=X, y=Y, **settings):
    return DecisionTreeClassifier(random_state=0, **settings).fit(x, y)


def test_missing_values_go_together_to_the_better_side():
    def outcome(label):
        """The missing rows have one class."""
        x = [[1], [2], [3], [4], [5], [6], [np.nan], [np.nan]]
        fitted = tree(x, [0, 0, 0, 0, 1, 1, label, label]).tree_
        return fitted.threshold[0], *fitted.weighted_n_node_samples[1:]

    left, right = outcome(0), outcome(1)
    # The three other methods take no notice of the rows' class.
    blind = left == right
    found = dict.fromkeys(("by weight", "surrogate", "mean"), blind)
    assert_key(
        "cart-sklearn-missing", found | {"better": (left, right) == ((4.5, 6, 2), (4.5, 4, 4))}
    )


def test_a_numeric_attribute_is_cut_twice():
    fitted = tree([[1], [2], [3]], [0, 1, 0], criterion="entropy")
    assert_key("c45-reuse-numeric", fitted.get_depth() == 2)


def test_logarithms_change_no_partition():
    def groups(x, y):
        return list(tree(x, y, criterion="entropy", max_depth=1).apply(x))

    samples = [noisy(seed, 20) for seed in range(40)]
    assert_key(
        "c45-monotone", all(groups(x[:, :1], y) == groups(np.log(x[:, :1]), y) for x, y in samples)
    )


def test_the_lowest_gini_index_is_chosen():
    def index(left):
        return sum(2 * side.sum() * Y[side].mean() * (1 - Y[side].mean()) for side in (left, ~left))

    cuts = [index(column <= value) for column in X.T for value in np.unique(column)[:-1]]
    assert_key("cart-lowest", np.isclose(index(tree(max_depth=1).apply(X) == 1), min(cuts)))


def test_one_split_on_one_hot_columns():
    x = np.eye(6)
    labellings = [y for y in product((0, 1), repeat=6) if 0 < sum(y) < 6]
    leaves = [tree(x, y, max_depth=1).apply(x) for y in labellings]
    sizes = {tuple(sorted(np.unique(each, return_counts=True)[1])) for each in leaves}
    found = {"any one": sizes == {(1, 5)}, "any group": (2, 4) in sizes}
    assert_key("cart-one-hot", found | {"own branch": (1,) * 6 in sizes, "lower": (3, 3) in sizes})


def test_pruning_by_a_growing_alpha():
    trees = [tree(ccp_alpha=alpha) for alpha in np.linspace(0, 0.2, 60)]

    def never_rises(values):
        return all(a >= b for a, b in pairwise(values))

    sizes, fit = [t.get_n_leaves() for t in trees], [t.score(X, Y) for t in trees]
    found = {
        "training error does not fall": never_rises(sizes) and never_rises(fit),
        "It grows": sizes[-1] > sizes[0],
        "validation": never_rises([-t.score(NEW_X, NEW_Y) for t in trees]),
        "keeps its size": len(set(sizes)) == 1,
    }
    assert_key("pruning-alpha", found)
    assert_key("pruning-training-accuracy", not never_rises(fit))


def test_stopping_early_can_lose():
    x = np.array(list(product((0, 1), repeat=2)) * 5)
    y = x[:, 0] ^ x[:, 1]
    before, after = tree(x, y, min_impurity_decrease=0.01), tree(x, y, ccp_alpha=0.01)
    assert_key("pruning-pre-always-wins", before.score(x, y) >= after.score(x, y))


def test_pruning_trades_variance_for_bias():
    truth = np.where(NEW_X[:, 0] + NEW_X[:, 1] > 10, 0.8, 0.2)

    def measured(alpha):
        trees = [(tree(*noisy(seed), ccp_alpha=alpha), noisy(seed)) for seed in range(60)]
        guesses = np.array([t.predict_proba(NEW_X)[:, 1] for t, _ in trees])
        bias = np.mean((guesses.mean(axis=0) - truth) ** 2)
        roots = [t.tree_.feature[0] for t, _ in trees]
        return guesses.var(axis=0).mean(), bias, sum(t.score(*own) for t, own in trees), roots

    full, pruned = measured(0), measured(0.02)
    found = {"varies less": pruned[0] < full[0], "more bias": pruned[1] > full[1]}
    found |= {"more closely": pruned[2] > full[2], "root": pruned[3] != full[3]}
    assert_key("pruning-bias-variance", found)


def test_the_validation_accuracy_of_the_chosen_tree():
    trees = [tree(ccp_alpha=alpha) for alpha in np.linspace(0, 0.05, 12)]
    hits = np.array([t.predict(NEW_X) == NEW_Y for t in trees])
    scores = hits.reshape(len(trees), 100, 20).mean(axis=2)
    excess = scores.max(axis=0) - hits.mean(axis=1)[scores.argmax(axis=0)]
    assert_key("pruning-optimistic", abs(excess.mean()) < 3 * excess.std() / 10)


def test_the_highest_gain_need_not_predict_best():
    x, y = noisy(3, 30)
    coded = np.arange(30).reshape(-1, 1)
    by_code, by_cause = tree(coded, y), tree(x[:, :1], y, max_depth=1)
    assert by_code.score(coded, y) == 1 > by_cause.score(x[:, :1], y)
    new_codes = np.arange(30, 2030).reshape(-1, 1)
    assert_key(
        "gain-predicts-best", by_code.score(new_codes, NEW_Y) >= by_cause.score(NEW_X[:, :1], NEW_Y)
    )


def test_bagging_draws_as_many_rows_with_replacement():
    samples = BaggingClassifier(n_estimators=5, random_state=0).fit(X, Y).estimators_samples_
    whole, repeats = {len(s) for s in samples} == {200}, all(len(set(s)) < len(s) for s in samples)
    found = {"with replacement": whole and repeats, "without": not repeats}
    assert_key("ensembles-bootstrap", found | {"equal share": not whole, "got wrong": not whole})


def test_a_boosted_tree_depends_on_the_one_before():
    def second(model):
        return np.ravel(model.fit(X, Y).estimators_)[1].predict(X)

    slow, fast = (
        GradientBoostingRegressor(n_estimators=2, learning_rate=r, random_state=0) for r in (0.1, 1)
    )
    assert_key("ensembles-parallel", not np.allclose(second(slow), second(fast)))


def test_feature_subsets_make_errors_less_alike():
    def measured(features):
        forest = RandomForestClassifier(40, max_features=features, random_state=0).fit(X, Y)
        errors = np.array([t.predict(NEW_X) != NEW_Y for t in forest.estimators_])
        depth = np.mean([t.get_depth() for t in forest.estimators_])
        return np.corrcoef(errors).mean(), errors.mean(), depth, forest.feature_importances_

    some, every = measured(1), measured(4)
    found = {"less alike": some[0] < every[0], "more accurate": some[1] < every[1]}
    found |= {"useless": min(some[3]) == 0, "deep": some[2] < every[2]}
    assert_key("ensembles-feature-subsets", found)


def test_more_trees_do_not_overfit():
    forest = RandomForestRegressor(100, random_state=0).fit(X, Y)
    guesses = np.array([t.predict(NEW_X) for t in forest.estimators_])
    errors = [np.mean((guesses[:n].mean(axis=0) - NEW_Y) ** 2) for n in (1, 10, 100)]
    assert_key("ensembles-more-trees", errors[2] > min(errors[:2]))


def test_importance_by_impurity():
    def importance(*more):
        x = np.column_stack([X, *more])
        return RandomForestClassifier(40, random_state=0).fit(x, Y).feature_importances_

    alone, copied = importance(), importance(X[:, 0])
    effect = Y + np.random.default_rng(1).normal(0, 0.1, len(Y))
    found = {
        "many different": alone[3] > 2 * alone[2],
        "copies": max(copied[0], copied[4]) < 0.75 * alone[0],
        "causes": importance(effect).argmax() != 4,
        "noise": alone[3] == 0,
    }
    assert_key("ensembles-importance", found)
