"""Everything is worked out again from what the sheet shows."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from pydantic import TypeAdapter

from exgen.grading.questions import Policy, mark_question
from exgen.model.boxes import Box
from exgen.text.catalogue import Catalogue
from tests import oracle
from tests.exams import LEVELS, boxes, data, nodes, variants


def papers(level):
    return variants({"use": "read-tree", "difficulty": level}, 12)


def tree_of(question):
    return oracle.nested(question["prompt"][1]["tree"])


def leaves(tree):
    """Each leaf's path, class and training rows."""
    for path, node in nodes(tree):
        if isinstance(node, str):
            label, count = re.fullmatch(r"(.+) \((\d+)\)", node).groups()
            yield path, label, int(count)


def classify(tree, row):
    """The class, and whether a branch was missing."""
    while isinstance(tree, dict):
        [(attribute, branches)] = tree.items()
        if row[attribute] not in branches:
            votes = Counter(label for _, label, count in leaves(tree) for _ in range(count))
            (winner, most), (_, fewer), *_ = votes.most_common()
            assert most > fewer
            return winner, True
        tree = branches[row[attribute]]
    return next(leaves(tree))[1], False


def parsed(option):
    conditions, label = re.fullmatch(r"If (.+), then .+ = (.+)\.", option).groups()
    return tuple(tuple(test.split(" = ")) for test in conditions.split(" and ")), label


@pytest.mark.parametrize("level", LEVELS)
def test_classes_and_accuracy(level):
    for question in papers(level):
        rows, _, target = data(question)
        labels, unseen = zip(*(classify(tree_of(question), row) for row in rows), strict=True)
        assert tuple(box["answer"] for box in boxes(question, "class")) == labels
        assert sum(unseen) == 1
        hits = sum(label == row[target] for label, row in zip(labels, rows, strict=True))
        assert boxes(question, "accuracy")[0]["answer"] == pytest.approx(hits / len(rows))
        assert 5 <= question["minutes"] <= 20


@pytest.mark.parametrize("level", LEVELS)
def test_one_option_is_a_rule_and_the_others_are_false(level):
    for question in papers(level):
        tree, table = tree_of(question), question["table"]
        rules = [(path, label) for path, label, _ in leaves(tree)]
        assert boxes(question, "number_of_rules")[0]["answer"] == len(rules)
        conditions = sum(len(path) for path, _ in rules)
        assert boxes(question, "number_of_conditions")[0]["answer"] == conditions

        [box] = boxes(question, "rule")
        assert [option for option in box["options"] if parsed(option) in rules] == [box["answer"]]
        assert len({len(parsed(option)[0]) for option in box["options"]}) == 1
        every_row = oracle.records(table["columns"][:-1], product(*table["value_order"][:-1]))
        for option in box["options"]:
            path, label = parsed(option)
            given = {classify(tree, row)[0] for row in oracle.reaching(every_row, path)}
            assert (given == {label}) == (option == box["answer"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_answers_are_spread(level):
    places = Counter(
        b["options"].index(b["answer"]) for q in papers(level) for b in boxes(q, "rule")
    )
    assert places == dict.fromkeys(range(6), 2)
    for asks in ("number_of_rules", "number_of_conditions", "accuracy"):
        assert len({boxes(question, asks)[0]["answer"] for question in papers(level)}) > 1


def accuracy_status(question, labels, accuracy):
    answers = {box["id"]: x for box, x in zip(boxes(question, "class"), labels, strict=True)}
    last = question["boxes"][-1]["id"]
    typed = TypeAdapter(list[Box]).validate_python(question["boxes"])
    attempt = mark_question(typed, answers | {last: str(accuracy)}, Policy(Catalogue("en")))
    return attempt.verdicts[last].status


def test_accuracy_follows_from_the_students_own_classes():
    for question in papers("medium"):
        rows, _, target = data(question)
        truths = [row[target] for row in rows]
        labels = [box["answer"] for box in boxes(question, "class")]
        hits = [n for n, label in enumerate(labels) if label == truths[n]]
        labels[hits[0]] = next(c for c in question["boxes"][3]["options"] if c != truths[hits[0]])
        assert accuracy_status(question, labels, Fraction(len(hits) - 1, 8)) == "follow_through"
        assert accuracy_status(question, labels, Fraction(len(hits) - 2, 8)) == "wrong"
        assert accuracy_status(question, truths, "100%") == "wrong"
