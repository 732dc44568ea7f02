import pytest

from exgen.core.errors import ExgenError
from tests import oracle
from tests.exams import boxes, data
from tests.questions.kinds.by_pruning import Validating, pictured, validation_rows, with_node
from tests.questions.kinds.sitting import (
    book_table,
    keys,
    lost,
    on_table,
    one_line,
    sittings,
    words,
)

DRAWN = {
    "easy": {"book": "zhou", "steps": "root"},
    "medium": {"book": "li", "steps": "answer"},
    "hard": {"book": "han", "steps": "root"},
    "extreme": {"book": "default", "steps": "full"},
}


def watermelon(**entry):
    validation, prefer = book_table("watermelon_2_0_valid"), ["脐部", "色泽", "根蒂", "纹理", "是"]
    entry = {"validation": validation, "prefer": prefer, "book": "zhou"} | entry
    given = {key: value for key, value in entry.items() if value}
    return on_table("post-pruning", "watermelon_2_0_train", **given)


def check(sitting):
    question = sitting.question
    tree, steps = Validating(question).post_prune()
    accuracies = [accuracy for before, after, _ in steps for accuracy in (before, after)]
    asked = boxes(question, "accuracy")
    accuracies = accuracies if len(asked) > 1 else [max(steps[-1][:2])]
    assert keys(question, "accuracy") == pytest.approx(accuracies)
    decisions = ["Pruned" if pruned else "Kept" for *_, pruned in steps[:-1]]
    assert keys(question, "prune_or_keep") in ([], decisions)
    [drawing] = boxes(question, "tree")
    assert oracle.nested(drawing["answer"]) == tree
    answers = {b["id"]: f"{float(100 * a):.1f}%" for b, a in zip(asked, accuracies, strict=True)}
    assert not lost(sitting.mark(answers | {drawing["id"]: one_line(drawing["answer"])})[0])
    return steps


def check_drawn(sitting, level):
    question, steps = sitting.question, check(sitting)
    rows, attributes, target = data(question)
    assert oracle.id3_trees(rows, target) == [pictured(question)[0]]
    assert {pruned for *_, pruned in steps} == {True, False}
    assert sum(before == after for before, after, _ in steps) == (level == "extreme")
    seen = [[row[a] for a in attributes] for row in rows + validation_rows(question)]
    assert all(seen.count(values) == 1 for values in seen)
    assert 5 <= question["minutes"] <= 20


@pytest.mark.parametrize("level", DRAWN)
@pytest.mark.sweep
def test_drawn_papers(level):
    for sitting in sittings("post-pruning", 2, difficulty=level, **DRAWN[level]):
        check_drawn(sitting, level)


@pytest.mark.parametrize(
    ("book", "steps"), [("default", "answer"), ("zhou", "root"), ("li", "full")]
)
def test_an_own_table(book, steps):
    check(watermelon(book=book, steps=steps))


def test_the_watermelon_figures():
    sevenths = [round(7 * accuracy) for accuracy in keys(watermelon().question, "accuracy")]
    assert sevenths == [3, 4, 4, 4, 4, 5, 5, 5, 5, 3]


def test_a_row_misread_throughout_costs_one_box():
    sitting = watermelon(steps="full")
    answers = {box["id"]: box["answer"] for box in boxes(sitting.question, "prune_or_keep")}
    answers |= {box["id"]: box["answer"] - 1 / 7 for box in boxes(sitting.question, "accuracy")}
    assert lost(sitting.mark(answers)[0]) == ["1a"]


@pytest.mark.parametrize("fall", [0, 1 / 7])
def test_the_tree_follows_from_a_decision_that_a_slip_has_turned(fall):
    sitting = watermelon()
    answers = {box["id"]: box["answer"] for box in sitting.question["boxes"]}
    before, after = boxes(sitting.question, "accuracy")[4:6]
    decision = boxes(sitting.question, "prune_or_keep")[2]
    assert (words(decision["label"]), decision["answer"]) == ("t2", "Pruned")
    for later in boxes(sitting.question, "accuracy")[6:]:
        del answers[later["id"]]
    [drawing] = boxes(sitting.question, "tree")
    unpruned = pictured(sitting.question)[0]["脐部"]["凹陷"]
    tree = with_node(oracle.nested(drawing["answer"]), [("脐部", "凹陷")], unpruned)
    answers |= {
        after["id"]: before["answer"] - fall,
        decision["id"]: "Kept",
        drawing["id"]: str(tree),
    }
    assert lost(sitting.mark(answers)[0]) == [after["id"]]


def test_copying_the_given_tree_earns_nothing():
    sitting = watermelon()
    box = boxes(sitting.question, "tree")[0]["id"]
    assert sitting.mark({box: str(pictured(sitting.question)[0])})[0][box].score == 0


def test_the_training_accuracy_is_named():
    assert watermelon().mark({"1a": "100%"})[0]["1a"].slip == "training-accuracy"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"validation": None}, 'add "validation: FILE"'),
        ({"prefer": "甜度"}, "neither an attribute nor a class"),
    ],
)
def test_refusals(entry, message):
    with pytest.raises(ExgenError, match=message):
        watermelon(**entry)
