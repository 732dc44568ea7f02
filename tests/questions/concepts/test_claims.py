"""The keys on entropy, gain, gain ratio and Gini, against what the oracle finds.

"Always" is tried on seeded random tables; "can" needs one table that shows it.
"""

import math
import random
from itertools import pairwise, product

from tests import oracle
from tests.questions.concepts.bank_files import CONCEPTS, assert_cites, assert_key, wording
from tests.questions.concepts.tables import (
    EPSILON,
    TABLES,
    XOR,
    always,
    classes,
    entropy,
    gain,
    parts,
    same,
    split,
)


def test_entropy_can_pass_one_bit():
    assert_key("entropy-at-most-one", always(lambda rows: entropy(rows) <= 1 + EPSILON))


def test_zero_entropy():
    def suffices(counts):
        return same(entropy(split(counts)), 0)

    found = {"same class": suffices([5]), "equally common": suffices([3, 3])}
    assert_key(
        "entropy-zero", found | {"same attribute": suffices([1, 2]), "half": suffices([9, 1])}
    )


def test_wrong_labels_do_not_show_in_the_entropy():
    true = split([99], [0, 1])
    shifted = [row | {"y": other["y"]} for row, other in zip(true, reversed(true), strict=True)]
    assert shifted != true
    assert_key("entropy-imbalance-is-clean", entropy(shifted) > entropy(true) + EPSILON)


def test_two_class_entropy_falls_with_the_majority():
    falling = [entropy(split([n, 200 - n])) for n in range(100, 201)]
    assert_key("entropy-larger-majority", all(a > b for a, b in pairwise(falling)))


def test_what_leaves_the_entropy_alone():
    changes = {
        "twice": lambda rows: rows * 2,
        "Deleting": lambda rows: [{k: v for k, v in row.items() if k != "a"} for row in rows],
        "Swapping": lambda rows: [{"y": row["y"] ^ (row["y"] < 2)} for row in rows],
        "Merging": lambda rows: [{"y": max(row["y"], 1)} for row in rows],
        "Adding": lambda rows: [*rows, {"y": oracle.majorities(rows, "y")[0]}],
    }
    kept = {k: all(same(entropy(t), entropy(f(t))) for t in TABLES) for k, f in changes.items()}
    assert_key("entropy-unchanged-by", kept)


def test_a_rare_outcome():
    shares = {"first": 0.01, "second": 0.39, "third": 0.6}
    told = {name: -math.log2(p) for name, p in shares.items()}
    terms = {name: p * told[name] for name, p in shares.items()}
    right = f"The {max(told, key=told.get)}; the {max(terms, key=terms.get)}"
    options = map(wording, CONCEPTS["entropy-rare-event"]["options"])
    assert_key("entropy-rare-event", {option: option == right for option in options})
    assert_cites("entropy-rare-event", *told.values(), *terms.values())


def test_natural_logarithms():
    def nats(rows):
        return sum(n / len(rows) * math.log(len(rows) / n) for n in classes(rows).values())

    def factor(rows):
        left = sum(len(part) / len(rows) * nats(part) for part in parts(rows, "b"))
        return round((nats(rows) - left) / gain(rows, "b"), 6)

    [only] = {factor(rows) for rows in TABLES if gain(rows, "b") > 0.01}
    found = {"smaller, and the tree is": 0 < only < 1, "are the same": only == 1}
    assert_key(
        "entropy-change-of-base", found | {"larger": only > 1, "smaller, and the tree m": only <= 0}
    )


def test_the_sign_and_bounds_of_gain():
    assert_key("gain-negative", all(gain(t, a) > -EPSILON for t in TABLES for a in "abc"))
    found = {
        "class entropy": always(lambda rows: gain(rows, "c") < entropy(rows) + EPSILON),
        "two values": always(lambda rows: gain(rows, "a") < 1 + EPSILON),
        "four values": always(lambda rows: gain(rows, "c") < 1 + EPSILON),
        "below the root": gain(parts(XOR, "b")[0]) <= gain(XOR),
    }
    assert_key("gain-bounds", found)


def test_what_the_highest_gain_goes_with():
    scores = {
        "smallest conditional": lambda rows, a: -oracle.conditional_entropy(rows, a, "y"),
        "largest conditional": lambda rows, a: oracle.conditional_entropy(rows, a, "y"),
        "even spread": oracle.split_info,
        "pure": lambda rows, a: sum(len(classes(part)) == 1 for part in parts(rows, a)),
    }

    def agrees(rows, score):
        best = oracle.best_attributes(rows, "abc", "y")[0]
        return same(score(rows, best), max(score(rows, a) for a in "abc"))

    assert_key(
        "gain-same-choice", {k: all(agrees(t, f) for t in TABLES) for k, f in scores.items()}
    )


def test_an_identifier():
    numbered = [[row | {"a": n} for n, row in enumerate(rows)] for rows in TABLES]
    values = {"entropy": entropy, "Zero": lambda _: 0, "One bit": lambda _: 1}
    values["logarithm"] = lambda rows: math.log2(len(rows))
    found = {k: all(same(gain(t), f(t)) for t in numbered) for k, f in values.items()}
    assert_key("gain-identifier", found)


def test_zero_gain():
    def has_shares(part, rows):
        return all(classes(part)[y] * len(rows) == n * len(part) for y, n in classes(rows).items())

    conditions = {
        "class shares": has_shares,
        "majority": lambda part, rows: oracle.majorities(part, "y") == oracle.majorities(rows, "y"),
        "number of rows": lambda part, rows: len(part) == len(parts(rows, "a")[0]),
        "more than one": lambda part, _: len(classes(part)) > 1,
    }
    found = {
        words: all(same(gain(t), 0) == all(holds(p, t) for p in parts(t, "a")) for t in TABLES)
        for words, holds in conditions.items()
    }
    assert_key("gain-zero-when", found)


def test_a_subset_can_be_less_pure():
    rows = split([6, 0], [1, 1])
    assert gain(rows) > 0
    assert_key("gain-child-can-be-worse", entropy(parts(rows, "a")[1]) > entropy(rows))
    assert_cites("gain-child-can-be-worse", entropy(rows))


def test_dividing_a_value():
    rng = random.Random(1)
    finer = [[r | {"a": r["a"] * rng.choice((1, 2))} for r in rows] for rows in TABLES]
    changes = [gain(new) - gain(old) for old, new in zip(TABLES, finer, strict=True)]
    can = max(changes) > EPSILON, min(changes) < -EPSILON
    cases = {"cannot fall": (1, 0), "cannot rise": (0, 1), "neither": (0, 0), "Both": (1, 1)}
    assert_key("gain-refine", {words: can == case for words, case in cases.items()})


def test_the_two_biases():
    def mean_gain(attribute):
        return sum(gain(rows, attribute) for rows in TABLES) / len(TABLES)

    # All three attributes are noise, with 2, 3 and 4 values.
    assert mean_gain("a") < mean_gain("b") < mean_gain("c")
    uneven, even = split([1, 0], [9, 10]), split(*[[4, 1], [1, 4]] * 2)
    assert gain(uneven) < gain(even) / 5
    ratios = [oracle.gain_ratio(rows, "a", "y") for rows in (uneven, even, split([1], [0, 1], [1]))]
    found = {"very uneven": ratios[0] > ratios[1], "equally large": ratios[1] > ratios[0]}
    assert_key("c45-filter", found | {"negative": min(ratios) < 0, "identifier": ratios[2] == 0})


def test_the_range_of_the_gain_ratio():
    ratios = [oracle.gain_ratio(rows, a, "y") for rows in TABLES for a in "abc"]
    ends = round(min(ratios), 9), round(max(ratios), 9)
    found = {"From 0 to 1": ends == (0, 1), "no limit": ends[1] > 1, "classes": ends[1] > 1}
    assert_key("c45-ratio-range", found | {"−1": ends[0] < 0})


def test_gini_and_gain_can_disagree():
    one, other = split([3, 0], [5, 8]), split([6, 2], [2, 6])
    indexes = [float(oracle.gini_index(rows, "a", "y")) for rows in (one, other)]
    assert_key("cart-agree", (gain(one) > gain(other)) == (indexes[0] < indexes[1]))
    assert_cites("cart-agree", gain(one), gain(other), *indexes)


def test_the_gini_value_as_a_probability():
    def differing(rows):
        return sum(a["y"] != b["y"] for a, b in product(rows, repeat=2)) / len(rows) ** 2

    def is_gini(chance):
        return always(lambda rows: same(chance(rows), oracle.gini(rows, "y")))

    found = {
        "differ": is_gini(differing),
        "agree": is_gini(lambda rows: 1 - differing(rows)),
        "outside the majority": is_gini(lambda rows: 1 - max(classes(rows).values()) / len(rows)),
        "wrong branch": is_gini(lambda _: 0),
    }
    assert_key("cart-meaning", found)


def test_facts_about_the_gini_value():
    def gini(rows):
        return oracle.gini(rows, "y")

    found = {
        "share a class": gini(split([4])) == 0 and always(gini),
        "even mix": always(lambda rows: gini(rows) <= gini(split([1] * len(classes(rows))))),
        "at most 0.5": always(lambda rows: gini(rows) <= 0.5),
        "error rate": gini(split([3, 1])) == 0.25,
    }
    assert_key("cart-gini-facts", found)
