"""Every figure of a level holds on the finished table."""

import pytest

from tests import oracle
from tests.exams import KINDS, LEVELS, STEPS, data, sample, variants, with_trap
from tests.questions.generate import figures
from tests.questions.generate.figures import NOISE

ROWS = {"easy": (8, 9, 10), "medium": (14,), "hard": (18,), "extreme": (18, 19, 20)}
ATTRIBUTES = {"easy": 3, "medium": 4, "hard": 5, "extreme": 5}
CLASSES = {"easy": (2,), "medium": (2,), "hard": (3,), "extreme": (2, 3)}
SPLITS = {"easy": (2,), "medium": (3,), "hard": (4,), "extreme": (4, 5)}
LEAD = {"easy": 0.10, "medium": 0.04, "hard": 0.02, "extreme": 0.02}


def check_trees(questions, level):
    """Hold every tree that ID3 could grow to the level, and return the traps that they share."""
    grown = [(question, tree) for question in questions for tree in figures.trees(question)]
    [splits] = {len(figures.contests(*pair)) for pair in grown}
    assert splits in SPLITS[level]
    assert min(figures.lead(*pair) for pair in grown) >= LEAD[level] - NOISE
    work = [figures.work(*pair) for pair in grown]
    assert max(work) - min(work) <= 2
    [traps] = {tuple(figures.traps(*pair)) for pair in grown}
    return traps


@pytest.mark.parametrize("steps", STEPS)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_tables_have_the_figures_of_their_level(kind, level, steps):
    questions = sample(kind, level, steps)
    [(rows, attributes, classes)] = set(map(figures.size, questions))
    assert rows in ROWS[level]
    assert attributes == ATTRIBUTES[level]
    assert classes in CLASSES[level]
    traps = ()
    if kind == "id3-tree":
        traps = check_trees(questions, level)
        assert len(traps) == (level == "extreme")
    elif kind != "entropy":
        assert min(map(figures.lead, questions)) >= LEAD[level] - NOISE
        work = list(map(figures.work, questions))
        assert max(work) - min(work) <= 2
    if traps != ("vote",):
        for question in questions:
            assert len({tuple(row[:-1]) for row in question["table"]["rows"]}) == rows


@pytest.mark.parametrize(("trap", "right_trees"), [("tie", 2), ("empty", 1), ("vote", 1)])
@pytest.mark.slow
def test_every_paper_has_the_trap_once_and_no_other(trap, right_trees):
    questions = with_trap(trap)
    assert check_trees(questions, "extreme") == (trap,)
    assert {len(figures.trees(question)) for question in questions} == {right_trees}
    assert {question["trap"] for question in questions} == {trap}


@pytest.mark.slow
def test_the_seed_chooses_among_all_three_traps():
    small = {"use": "id3-tree", "difficulty": "extreme", "rows": 12, "splits": 2, "classes": 2}
    found = set()
    for seed in range(10):
        [question] = variants(small, 1, seed=seed)
        found.update(figures.traps(question, figures.trees(question)[0]))
    assert found == {"tie", "empty", "vote"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS[1:])
def test_the_recorded_figures_are_those_of_the_table(kind, level):
    for question in sample(kind, level, "root"):
        tree = figures.trees(question)[0] if kind == "id3-tree" else None
        recorded = question["figures"]
        assert recorded["work"] == figures.work(question, tree)
        assert recorded["lead"] == pytest.approx(figures.lead(question, tree), abs=1e-6)
        assert recorded.get("splits") == (tree and len(figures.contests(question, tree)))


@pytest.mark.parametrize("level", LEVELS)
def test_the_best_gain_ratio_survives_the_average_gain_filter(level):
    for question in sample("gain-ratio", level, "root"):
        rows, attributes, target = data(question)
        gains = {attribute: oracle.gain(rows, attribute, target) for attribute in attributes}
        assert gains[figures.winner(question)] > sum(gains.values()) / len(gains)
