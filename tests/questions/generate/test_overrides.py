"""A teacher's figures are met, or refused by name."""

import pytest

from exgen import ExgenError
from tests.exams import data, variants
from tests.questions.generate import figures
from tests.questions.generate.figures import NOISE


@pytest.mark.parametrize("kind", ["id3-tree", "gini"])
def test_rows_attributes_and_classes(kind):
    questions = variants({"use": kind, "rows": 16, "attributes": 3, "classes": 3}, 4)
    assert set(map(figures.size, questions)) == {(16, 3, 3)}


@pytest.mark.parametrize("splits", [1, 2, 4])
def test_splits(splits):
    for question in variants({"use": "id3-tree", "splits": splits}, 4):
        [tree] = figures.trees(question)
        assert len(figures.contests(question, tree)) == splits


@pytest.mark.parametrize("kind", ["id3-tree", "information-gain", "gain-ratio", "gini"])
def test_lead(kind):
    for question in variants({"use": kind, "lead": 0.15}, 4):
        tree = figures.trees(question)[0] if kind == "id3-tree" else None
        assert figures.lead(question, tree) >= 0.15 - NOISE


def test_a_lead_of_zero_still_allows_no_tie():
    for question in variants({"use": "id3-tree", "difficulty": "easy", "lead": 0}, 8):
        [tree] = figures.trees(question)
        assert figures.traps(question, tree) == []


@pytest.mark.parametrize("work", [12, 17])
def test_work(work):
    for question in variants({"use": "id3-tree", "work": work}, 4):
        assert abs(figures.work(question, figures.trees(question)[0]) - work) <= 1


@pytest.mark.parametrize(
    ("level", "trap"),
    [("medium", "tie"), ("medium", "empty"), ("easy", "vote"), ("extreme", "none")],
)
@pytest.mark.sweep
def test_trap(level, trap):
    for question in variants({"use": "id3-tree", "difficulty": level, "trap": trap}, 2):
        for tree in figures.trees(question):
            assert figures.traps(question, tree) == ([] if trap == "none" else [trap])


def test_scenario():
    for question in variants({"use": "gini", "scenario": "loans"}, 2):
        assert data(question)[2] == "Decision"


def test_tolerance():
    for question in variants({"use": "information-gain", "tolerance": 0.02}, 4):
        assert {box["tolerance"] for box in question["boxes"] if "tolerance" in box} == {0.02}


@pytest.mark.parametrize(
    ("wish", "constraint"),
    [
        ({"rows": 20, "attributes": 2}, "20 different rows"),
        ({"difficulty": "easy", "splits": 12}, "12 splits"),
        ({"difficulty": "easy", "lead": 1}, "lead of 1"),
        ({"difficulty": "easy", "work": 90}, "work of about 90"),
        ({"difficulty": "easy", "splits": 1, "trap": "empty"}, "empty"),
        ({"classes": 9}, "9 classes"),
        ({"attributes": 10}, "10 attributes"),
        ({"use": "information-gain", "difficulty": "easy", "tolerance": 0.5}, "tolerance"),
        ({"use": "gini", "splits": 2}, "splits"),
        ({"use": "gini", "trap": "tie"}, "trap"),
    ],
)
@pytest.mark.sweep
def test_an_impossible_request_is_refused_naming_the_constraint(wish, constraint):
    with pytest.raises(ExgenError, match=rf"exam\.yaml:\d+: .*{constraint}") as refusal:
        variants({"use": "id3-tree"} | wish, 2)
    assert ";" in str(refusal.value)


def test_more_papers_than_there_are_tables_is_refused(monkeypatch):
    monkeypatch.setattr("exgen.questions.exams.assembly._ATTEMPTS", 2)
    with pytest.raises(ExgenError, match=r"exam\.yaml:\d+: ran out of different tables"):
        variants({"use": "information-gain", "rows": 5, "attributes": 2}, 200)
