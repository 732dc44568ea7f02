"""Which boxes a question has, and what belongs in each."""

from fractions import Fraction
from math import log2

import pytest

from tests import oracle
from tests.exams import KINDS, LEVELS, STEPS, boxes, data, sample, variants, with_trap
from tests.questions.answers import check_answers, printed

CLASSES, ATTRIBUTES, SUBSETS = 2, 4, 10
GAINS = ["entropy", *["conditional_entropy"] * ATTRIBUTES, *["gain"] * ATTRIBUTES]
COUNTS = ["count"] * CLASSES
GAINS_IN_FULL = [*COUNTS, GAINS[0], *["subset_entropy"] * SUBSETS, *GAINS[1:]]
RATIOS = ["split_info"] * ATTRIBUTES + ["gain_ratio"] * ATTRIBUTES
INDICES = ["gini_index"] * ATTRIBUTES
BRANCH = ["rows", "entropy", *["gain"] * (ATTRIBUTES - 1), "best_attribute"]
ENTROPY = ["entropy", "self_information", "attribute_entropy", "max_entropy", "most_uncertain"]
BEST = "best_attribute"
ASKED_AT_MEDIUM = {
    ("entropy", "answer"): ["entropy"],
    ("entropy", "root"): ENTROPY,
    ("entropy", "full"): [*COUNTS, *ENTROPY],
    ("information-gain", "answer"): [BEST],
    ("information-gain", "root"): [*GAINS, BEST],
    ("information-gain", "full"): [*GAINS_IN_FULL, BEST],
    ("id3-tree", "answer"): ["tree"],
    ("id3-tree", "root"): [*GAINS, BEST, "tree"],
    ("id3-tree", "full"): [*GAINS_IN_FULL, BEST, *BRANCH, "tree"],
    ("gain-ratio", "answer"): [BEST],
    ("gain-ratio", "root"): ["entropy", *["gain"] * ATTRIBUTES, *RATIOS, BEST],
    ("gain-ratio", "full"): [*GAINS_IN_FULL, *RATIOS, BEST],
    ("gini", "answer"): [BEST],
    ("gini", "root"): ["gini", *INDICES, BEST],
    ("gini", "full"): [*COUNTS, "gini", *["subset_gini"] * SUBSETS, *INDICES, BEST],
}


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_every_box_has_the_right_answer(kind, level, steps):
    for question in sample(kind, level, steps):
        check_answers(question)


@pytest.mark.parametrize("trap", ["tie", "empty", "vote"])
@pytest.mark.slow
def test_every_box_has_the_right_answer_around_a_trap(trap):
    for question in with_trap(trap):
        check_answers(question)


@pytest.mark.parametrize(("kind", "steps"), ASKED_AT_MEDIUM)
def test_steps_decide_which_boxes_there_are(kind, steps):
    for question in sample(kind, "medium", steps):
        assert [box["asks"] for box in question["boxes"]] == ASKED_AT_MEDIUM[kind, steps]
        on_the_sheet = [box for part in question["parts"] for box in part["boxes"]]
        assert on_the_sheet == [box["id"] for box in question["boxes"]]
        assert len(set(on_the_sheet)) == len(on_the_sheet)


def test_the_defaults_give_the_documented_boxes():
    [question] = variants({"use": "id3-tree"}, 1)
    rows, attributes, _ = data(question)
    assert len(rows) == 14
    assert [(b["id"], b["type"], b["asks"], b.get("attribute")) for b in question["boxes"]] == [
        ("1a", "number", "entropy", None),
        *(("1" + "bcde"[i], "number", "conditional_entropy", a) for i, a in enumerate(attributes)),
        *(("1" + "fghi"[i], "number", "gain", a) for i, a in enumerate(attributes)),
        ("1j", "choice", "best_attribute", None),
        ("1k", "tree", "tree", None),
    ]
    assert not any("path" in box for box in question["boxes"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_branch_in_full_is_the_one_that_the_sheet_names(level):
    for question in sample("id3-tree", level, "full"):
        rows, attributes, target = data(question)
        [root] = oracle.best_attributes(rows, attributes, target)
        [box] = boxes(question, "rows")
        [named] = map(int, printed(question, box, r"row (\d+)"))
        path = {root: rows[named - 1][root]}
        below = [b for b in question["boxes"] if "path" in b and b["asks"] != "subset_entropy"]
        assert all(b["path"] == path for b in below)
        assert oracle.entropy(oracle.reaching(rows, path), target) > 0
        gains = [b["attribute"] for b in below if b["asks"] == "gain"]
        assert gains == [attribute for attribute in attributes if attribute != root]


@pytest.mark.parametrize("level", LEVELS)
def test_the_most_uncertain_distribution_is_clearly_so(level):
    for question in sample("entropy", level, "root"):
        [box] = boxes(question, "most_uncertain")
        shares = [list(map(Fraction, option.strip("()").split(","))) for option in box["options"]]
        assert {sum(distribution) for distribution in shares} == {1}
        *_, second, first = sorted(-sum(p * log2(p) for p in each) for each in shares)
        assert first - second >= 0.02


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_points_of_the_boxes_add_up(kind, steps):
    for level in LEVELS:
        question = sample(kind, level, steps)[0]
        points = [Fraction(str(box["points"])) for box in question["boxes"]]
        assert min(points) > 0
        assert sum(points) == question["points"]


@pytest.mark.parametrize("points", ["0.1", "1", "7.25", "33.3", "1000"])
def test_any_total_is_shared_out_exactly(points):
    entry = {"use": "id3-tree", "difficulty": "easy", "steps": "full", "points": points}
    [question] = variants(entry, 1)
    shares = [Fraction(str(box["points"])) for box in question["boxes"]]
    assert min(shares) > 0
    assert sum(shares) == Fraction(points)
