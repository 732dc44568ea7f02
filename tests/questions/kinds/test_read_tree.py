"""Everything is worked out again from what the sheet shows."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from pydantic import TypeAdapter

from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests import oracle
from tests.exams import LEVELS, PLAY_TENNIS, boxes, data, nodes, variants
from tests.needs import reference
from tests.questions.kinds.by_squares import on_table


def papers(level):
    return variants({"use": "read-tree", "difficulty": level}, 12)


def tree_of(question):
    return oracle.nested(question["prompt"][-3]["tree"])


def new_rows(question):
    return data(question["prompt"][-1])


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


def check_classes(question, unseen_values):
    rows, _, target = new_rows(question)
    labels, unseen = zip(*(classify(tree_of(question), row) for row in rows), strict=True)
    assert tuple(box["answer"] for box in boxes(question, "class")) == labels
    assert sum(unseen) == unseen_values
    hits = sum(label == row[target] for label, row in zip(labels, rows, strict=True))
    assert boxes(question, "accuracy")[0]["answer"] == pytest.approx(hits / len(rows))
    assert 5 <= question["minutes"] <= 20


def check_rules(question):
    tree, table = tree_of(question), question["prompt"][-1]["table"]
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
@pytest.mark.slow
def test_classes_and_accuracy(level):
    for question in papers(level):
        check_classes(question, unseen_values=1)


@pytest.mark.parametrize("level", LEVELS)
def test_one_option_is_a_rule_and_the_others_are_false(level):
    for question in papers(level):
        check_rules(question)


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
    typed, answers[last] = TypeAdapter(Question).validate_python(question), str(accuracy)
    attempt = mark_question(typed.boxes, answers, Policy(Catalogue("en")), question=typed)
    return attempt.verdicts[last].status


@pytest.mark.slow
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


def own_papers(table, **keys):
    return variants({"use": "read-tree", "table": str(table)} | keys, 6)


def test_an_own_table_gives_its_id3_tree_and_other_rows_on_each_paper():
    questions = own_papers(PLAY_TENNIS)
    for question in questions:
        rows, attributes, target = data(question)
        assert len(rows) == 14
        assert sorted(count for *_, count in leaves(tree_of(question))) == [2, 2, 3, 3, 4]
        assert all(classify(tree_of(question), row) == (row[target], False) for row in rows)
        assert [box["answer"] for box in question["boxes"][:2]] == [5, 9]
        assert new_rows(question)[1] == attributes
        check_classes(question, unseen_values=0)
        check_rules(question)
    assert len({str(new_rows(question)) for question in questions}) == len(questions)


def test_a_branch_that_an_own_table_lacks_gets_a_new_row():
    for question in own_papers(reference("tables/watermelon_2_0.csv"), difficulty="hard"):
        check_classes(question, unseen_values=1)
        check_rules(question)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("a,b,c p,p,x p,q,x q,p,y q,q,y", "too small to give 5 plausible false rules"),
        ("a,b,c p,p,x q,p,y p,p,y q,q,x", "rows 1, 3 agree on every attribute"),
        (" ".join(["a,c", *(f"v{n % 21},{'xy'[n % 21 % 2]}" for n in range(42))]), "21 leaves"),
    ],
)
def test_a_table_that_cannot_make_the_question_is_refused(tmp_path, lines, message):
    with pytest.raises(ExgenError, match=message):
        on_table(tmp_path, "read-tree", lines)
