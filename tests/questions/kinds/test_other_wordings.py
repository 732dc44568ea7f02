"""Answers in the student's own words, from the built exam to the marks."""

from fractions import Fraction
from itertools import pairwise

import pytest

from tests.questions.kinds.sitting import sittings


@pytest.mark.parametrize(
    ("use", "difficulty"),
    [
        ("threshold", "medium"),
        ("cart-tree", "hard"),
        ("regression-tree", "medium"),
        ("boosting", "extreme"),
    ],
)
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
def test_keep_and_prune_are_marked_as_the_options_are(language):
    [sitting] = sittings("post-pruning", language=language)
    boxes = [box for box in sitting.question["boxes"] if box["asks"] == "prune_or_keep"]
    words = {"keep": ("Kept", "保留"), "剪掉": ("Pruned", "剪枝")}
    for word, options in words.items():
        [marked] = sitting.mark({box["id"]: word for box in boxes})
        expected = ["correct" if box["answer"] in options else "wrong" for box in boxes]
        assert [marked[box["id"]].status for box in boxes] == expected
