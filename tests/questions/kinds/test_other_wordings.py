"""Answers in the student's own words, from the built exam to the marks."""

import random
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.exams import write
from tests.questions.kinds.sitting import sittings, wording

ROUNDS = 60


@pytest.mark.parametrize(
    ("use", "difficulty"),
    [
        ("threshold", "medium"),
        ("cart-tree", "hard"),
        ("regression-tree", "medium"),
        ("boosting", "extreme"),
    ],
)
@pytest.mark.sweep
def test_each_cuts_threshold_is_marked_as_its_name_is(use, difficulty):
    [sitting] = sittings(use, difficulty=difficulty, steps="full")
    table = sitting.question["table"]
    box = next(box for box in sitting.question["boxes"] if box["asks"] == "best_cut")
    tests = [
        f"{name} <= {float((low + high) / 2)}"
        for name, cells in zip(table["columns"], zip(*table["rows"], strict=True), strict=True)
        if name != table["target"] and box.get("attribute") in (None, name)
        for low, high in pairwise(sorted(set(map(Fraction, cells))))
    ]
    marked = sitting.mark(*({box["id"]: test} for test in tests))
    expected = ["correct" if name == box["answer"] else "wrong" for name in box["options"]]
    assert [boxes[box["id"]].status for boxes in marked] == expected


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.sweep
def test_keep_and_prune_are_marked_as_the_options_are(language):
    [sitting] = sittings("post-pruning", language=language)
    boxes = [box for box in sitting.question["boxes"] if box["asks"] == "prune_or_keep"]
    words = {"keep": ("Kept", "保留"), "剪掉": ("Pruned", "剪枝")}
    for word, options in words.items():
        [marked] = sitting.mark({box["id"]: word for box in boxes})
        expected = ["correct" if box["answer"] in options else "wrong" for box in boxes]
        assert [marked[box["id"]].status for box in boxes] == expected


def statuses(sitting, box, *answers):
    marked = sitting.mark(*({box["id"]: answer} for answer in answers))
    return [boxes[box["id"]].status for boxes in marked]


def box_of(sitting, asks):
    return next(box for box in sitting.question["boxes"] if box["asks"] == asks)


@pytest.mark.parametrize(
    ("language", "unit", "other"), [("en", " knots", " km"), ("zh", "节", "万")]
)
def test_a_cut_may_bear_the_unit_that_the_sheet_states(language, unit, other):
    drawn = sittings("threshold", papers=6, language=language, scenario="flights")
    sitting = next(each for each in drawn if unit.strip() in wording(each.question))
    cut = box_of(sitting, "threshold")
    answers = [f"{cut['answer']}{unit}", f"{cut['answer']}{other}"]
    assert statuses(sitting, cut, *answers) == ["correct", "review"]
    assert statuses(sitting, box_of(sitting, "best_cut"), *answers) == ["correct", "review"]
    gain = box_of(sitting, "gain")
    assert statuses(sitting, gain, f"{gain['answer']}{unit}") == ["review"]


@pytest.mark.parametrize(
    ("use", "asks"), [("regression-tree", "leaf_value"), ("boosting", "start")]
)
def test_a_mean_may_bear_the_targets_unit(use, asks):
    [sitting] = sittings(use, language="zh", scenario="loans", difficulty="easy")
    box = box_of(sitting, asks)
    answers = (f"{box['answer']:.3f}{unit}" for unit in ("万元", "元"))
    assert statuses(sitting, box, *answers) == ["correct", "review"]


def test_a_tree_may_bear_the_units_in_its_tables_headings(tmp_path):
    rows = "Way (km),Wait (min),Go\n2,7,Yes\n4,9,Yes\n20,9,No\n30,7,No\n"
    [sitting] = sittings("cart-tree", table=str(write(tmp_path / "own.csv", rows)))
    trees = (f"Way (km) <= 12 {u}: Yes\nWay (km) > 12 {u}: No" for u in ("km", "min"))
    assert statuses(sitting, box_of(sitting, "tree"), *trees) == ["correct", "review"]


def test_each_group_is_marked_as_its_option_is():
    [sitting] = sittings("cart-tree", book="li", language="zh")
    box = box_of(sitting, "best_grouping")
    values = [option.removesuffix("与其余取值") for option in box["options"]]
    assert statuses(sitting, box, *values) == statuses(sitting, box, *box["options"])
    assert "correct" in statuses(sitting, box, *values)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("use", ["threshold", "cart-tree", "post-pruning", "regression-tree"])
@pytest.mark.sweep
def test_no_jumble_of_a_sheets_words_stops_the_marking(use, language):
    [sitting] = sittings(use, language=language, difficulty="hard", steps="full")
    table, boxes = sitting.question["table"], sitting.question["boxes"]
    pieces = [
        *"(){}（），,%=<>.-/ 0", "<=", " out of ", " because ", "因为", " vs ", "和", "not ",
        "keep", "剪", "t1", "km", "万元", "1e99", *table["columns"], *table["rows"][0],
    ]  # fmt: skip
    rng = random.Random(3)
    scripts = [
        {box["id"]: "".join(rng.choices(pieces, k=rng.randint(1, 6))) for box in boxes}
        for _ in range(ROUNDS)
    ]
    for marked in sitting.mark(*scripts):
        assert all(0 <= box.score <= box.max for box in marked.values())
        assert all(box.score == 0 for box in marked.values() if box.status == "review")
