import re

import pytest

from exgen.core.errors import ExgenError
from tests import oracle
from tests.exams import LEVELS, boxes, data
from tests.questions.kinds.sitting import keys, lost, on_table, sittings, wording, words
from tests.questions.kinds.split_student import check_drawn, check_question

LEADS = {"easy": 0.10, "medium": 0.04, "hard": 0.02, "extreme": 0.02}


@pytest.mark.parametrize(
    ("level", "steps"),
    [*((level, "root") for level in LEVELS), ("easy", "answer"), ("hard", "full")],
)
@pytest.mark.sweep
def test_drawn_papers(level, steps):
    check_drawn(sittings("threshold", 2, difficulty=level, steps=steps))


@pytest.mark.parametrize("level", LEVELS)
def test_one_cut_is_clearly_the_best(level):
    for sitting in sittings("threshold", 2, difficulty=level, steps="root"):
        *_, second, first = sorted(keys(sitting.question, "gain"))
        assert first - second >= LEADS[level]


def test_each_cut_is_the_best_in_turn():
    papers = sittings("threshold", 4, difficulty="easy")
    assert sorted(keys(s.question, "best_cut")[0] for s in papers) == ["t1", "t2", "t3", "t4"]


def test_no_label_shows_a_cut_or_reads_as_one_side_of_it():
    question = on_table("threshold", "watermelon_3_0", steps="full").question
    labels = " ".join(words(box["label"]) for box in question["boxes"])
    assert not re.search(r"\d\.\d|\\le|≤", labels)


@pytest.mark.parametrize(
    ("attribute", "gain", "printed_cut"),
    [("密度", 0.262439, "0.381"), ("含糖率", 0.349294, "0.126")],
)
@pytest.mark.sweep
def test_the_watermelon_cuts(attribute, gain, printed_cut):
    sitting = on_table("threshold", "watermelon_3_0", attribute=attribute, book="zhou")
    check_question(sitting)
    assert max(keys(sitting.question, "gain")) == pytest.approx(gain, abs=1e-6)
    [box] = boxes(sitting.question, "threshold")
    right, wrong = sitting.mark({box["id"]: printed_cut}, {box["id"]: "0.7"})
    assert (lost(right), lost(wrong)) == ([], [box["id"]])


@pytest.mark.parametrize("level", LEVELS)
def test_bins(level):
    for sitting in sittings("threshold", 2, difficulty=level, bins=3):
        rows, [attribute], target = data(sitting.question)
        edges = [float(e) for e in re.findall(r"≤ (\d+(?:\.\d+)?)", wording(sitting.question))]
        binned = [row | {"bin": sum(float(row[attribute]) > e for e in edges)} for row in rows]
        expected = [
            oracle.entropy(rows, target),
            *(oracle.entropy(oracle.reaching(binned, {"bin": n}), target) for n in range(3)),
            oracle.conditional_entropy(binned, "bin", target),
            oracle.gain(binned, "bin", target),
        ]
        assert [box["answer"] for box in sitting.question["boxes"]] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("table", "entry", "message"),
    [
        ("watermelon_2_0", {}, "no column of three or more different numbers"),
        ("watermelon_3_0", {"attribute": "色泽"}, "is not a column of three or more numbers"),
        ("watermelon_3_0", {"edges": [0.9]}, "no row has 密度 > 0.9"),
        ("watermelon_3_0", {"bins": 3}, "applies only to a drawn table"),
    ],
)
def test_refusals(table, entry, message):
    with pytest.raises(ExgenError, match=message):
        on_table("threshold", table, **entry)
