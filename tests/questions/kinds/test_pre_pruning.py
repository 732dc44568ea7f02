import pytest

from exgen.core.errors import ExgenError
from tests import oracle
from tests.exams import STEPS, boxes, data
from tests.questions.kinds.by_pruning import Validating, shown
from tests.questions.kinds.by_splits import Sheet
from tests.questions.kinds.sitting import (
    book_table,
    check_keys,
    keys,
    lost,
    on_table,
    one_line,
    sittings,
    wording,
)
from tests.questions.kinds.split_student import Student, check_marks

DRAWN = {
    "easy": ({"book": "li", "steps": "full"}, "2 splits below the root"),
    "medium": ({"book": "zhou", "steps": "root"}, "higher validation accuracy"),
    "hard": ({"book": "han", "steps": "answer"}, "gains less than"),
    "extreme": ({"book": "default", "steps": "root"}, "gets at least 3"),
}


def watermelon(**entry):
    entry |= {"validation": book_table("watermelon_2_0_valid"), "prefer": ["脐部", "是"]}
    return on_table("pre-pruning", "watermelon_2_0_train", book="zhou", **entry)


def check(sitting):
    """Returns the number of ties in a tree that a limit has stopped."""
    question, ties = sitting.question, 0
    sheet, [drawing], asked = (
        Validating(question),
        boxes(question, "tree"),
        boxes(question, "accuracy"),
    )
    tree = oracle.nested(drawing["answer"])
    if len(shown(question, "data")) == 2:
        grown, trials = sheet.pre_prune()
        assert tree == grown
        accuracies = [*trials[0], sheet.accuracy(grown)][-len(asked) :]
    else:
        limited = Sheet(question)
        ties = limited.check_tree(drawing["answer"], limited.rows)
        accuracies = [sheet.accuracy(tree, sheet.rows)]
    worked = {box["id"]: accuracy for box, accuracy in zip(asked, accuracies, strict=True)}
    check_keys(question, Student(question).answers | worked)
    check_marks(sitting, worked | {drawing["id"]: one_line(drawing["answer"])})
    return ties


def check_drawn(papers):
    for sitting in papers:
        assert check(sitting) == 0
        rows, _, target = data(sitting.question)
        tree = oracle.nested(keys(sitting.question, "tree")[0])
        assert isinstance(tree, dict)
        assert not oracle.is_id3_tree(tree, rows, target)
        assert 5 <= sitting.question["minutes"] <= 20
    works = [sitting.question["figures"]["work"] for sitting in papers]
    assert max(works) - min(works) <= 2


@pytest.mark.parametrize("level", DRAWN)
@pytest.mark.sweep
def test_drawn_papers(level):
    entry, rule = DRAWN[level]
    papers = sittings("pre-pruning", 2, difficulty=level, **entry)
    check_drawn(papers)
    assert rule in wording(papers[0].question)


@pytest.mark.parametrize("steps", STEPS)
def test_the_watermelon_figures(steps):
    sitting = watermelon(steps=steps)
    check(sitting)
    assert keys(sitting.question, "accuracy") in (
        pytest.approx([3 / 7, 5 / 7, 5 / 7]),
        pytest.approx([5 / 7]),
    )
    assert keys(sitting.question, "best_attribute") in (["脐部"], [])


def test_the_accuracy_of_the_split_follows_from_the_attribute_chosen():
    sitting = watermelon(steps="root")
    [root], split = (
        boxes(sitting.question, "best_attribute"),
        boxes(sitting.question, "accuracy")[1],
    )
    sheet = Validating(sitting.question)
    for attribute, cost in (("色泽", []), ("触感", [root["id"]])):
        answers = {root["id"]: attribute, split["id"]: sheet.accuracy(sheet.stump((), attribute))}
        assert lost(sitting.mark(answers)[0]) == cost


@pytest.mark.parametrize(
    "entry",
    [
        {},
        {"max_depth": 1},
        {"min_leaf": 2},
        {"min_leaf": 4},
        {"stop": "leaf-size"},
        {"min_gain": 0.3},
    ],
)
def test_limits_on_an_own_table(entry):
    check(on_table("pre-pruning", "watermelon_2_0", **entry))


def test_two_stopping_rules_are_refused():
    with pytest.raises(ExgenError, match="different stopping rules; keep one"):
        sittings("pre-pruning", max_depth=2, min_leaf=2)
