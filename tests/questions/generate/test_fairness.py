"""Across a class, each student has another table, and nobody an easier one."""

from collections import Counter

import pytest

from tests import oracle
from tests.exams import boxes, data, drawn, variants
from tests.questions.generate import figures

PAPERS = 60
CHOOSING = ("id3-tree", "information-gain", "gain-ratio", "gini")
TINY = {"use": "information-gain", "rows": 5, "attributes": 2, "scenario": "loans"}


def whole_class(kind):
    return variants({"use": kind}, PAPERS)


@pytest.mark.parametrize("kind", CHOOSING)
@pytest.mark.slow
def test_no_table_comes_twice_and_work_is_within_two(kind):
    questions = whole_class(kind)
    assert len(set(map(figures.content, questions))) == PAPERS
    grown = [(q, figures.trees(q)[0] if kind == "id3-tree" else None) for q in questions]
    work = [figures.work(*pair) for pair in grown]
    assert max(work) - min(work) <= 2
    assert len({len(figures.contests(*pair)) for pair in grown}) == 1


def test_no_table_comes_twice_even_where_few_are_possible():
    papers = drawn(TINY, TINY, papers=20)
    assert len({figures.content(q) for paper in papers for q in paper["questions"]}) == 40


@pytest.mark.parametrize("kind", CHOOSING)
def test_guessing_by_column_or_number_of_values_is_no_better_than_chance(kind):
    columns, sizes, offered = Counter(), Counter(), Counter()
    for question in whole_class(kind):
        rows, attributes, _ = data(question)
        values = {attribute: len({row[attribute] for row in rows}) for attribute in attributes}
        winner = figures.winner(question)
        columns[attributes.index(winner)] += 1
        sizes[values[winner]] += 1
        offered.update(values.values())
    assert columns == dict.fromkeys(range(4), PAPERS / 4)
    assert len(offered) > 1
    assert sizes == {size: count / 4 for size, count in offered.items()}


@pytest.mark.parametrize("kind", CHOOSING)
def test_copying_a_neighbour_seldom_pays(kind):
    questions = whole_class(kind)
    assert max(Counter(map(figures.winner, questions)).values()) <= PAPERS / 3
    entropies = Counter(round(oracle.entropy(*data(q)[::2]), 3) for q in questions)
    assert max(entropies.values()) <= PAPERS / 2


@pytest.mark.slow
def test_the_most_uncertain_distribution_takes_every_letter():
    choices = [boxes(q, "most_uncertain")[0] for q in variants({"use": "entropy"}, 40)]
    letters = Counter(box["options"].index(box["answer"]) for box in choices)
    assert set(letters) == {0, 1, 2, 3}
    assert max(letters.values()) <= 20


@pytest.mark.parametrize("kind", CHOOSING)
def test_writing_zero_or_one_everywhere_earns_no_gain_and_no_entropy(kind):
    for question in whole_class(kind):
        for box in boxes(question, "gain"):
            assert box["answer"] > box["tolerance"]
        for box in boxes(question, "entropy"):
            assert 1 - box["answer"] > box["tolerance"]


def test_papers_have_the_same_boxes_and_points():
    shapes = {
        tuple((box["id"], box["asks"], box["points"]) for box in question["boxes"])
        for question in variants({"use": "id3-tree", "steps": "full"}, 12)
    }
    assert len(shapes) == 1
