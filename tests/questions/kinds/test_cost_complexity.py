import re

import pytest

from exgen.core.errors import ExgenError
from tests import oracle
from tests.exams import LEVELS, boxes, variants
from tests.questions.kinds.by_pruning import Costing
from tests.questions.kinds.by_splits import tops
from tests.questions.kinds.sitting import check_keys, lost, on_table, one_line, sittings, words


def worked(question, places=None, errs_in=None):
    """Each box, from what was written in the earlier ones."""
    sheet, answers, written = Costing(question, places), {}, {}
    for box in question["boxes"]:
        label = words(box["label"])
        name = "t" + "".join(re.findall(r"t_\{(\d+)\}", label))
        node = sheet.node(name) if name in sheet.names else sheet.tree
        match box["asks"]:
            case "risk" | "subtree_risk":
                value = sheet.as_subtree(node)
            case "node_risk":
                value = sheet.as_leaf(node)
            case "cost_complexity" if "T_0" in label:
                value = written["risk", "t"] + sheet.alpha * len(sheet.leaves(node))
            case "cost_complexity":
                value = sheet.best()[0]
            case "link_strength":
                as_leaf = written.get(("node_risk", name), sheet.as_leaf(node))
                as_subtree = written.get(("subtree_risk", name), sheet.as_subtree(node))
                value = (as_leaf - as_subtree) / (len(sheet.leaves(node)) - 1)
            case "weakest_link":
                value = set(tops(box["options"], lambda t: -written["link_strength", t]))
            case _:
                value = one_line(box["answer"])
        if box["type"] == "number":
            value = sheet.rounded(value * (1.7 if box["id"] == errs_in else 1))
        answers[box["id"]] = written[box["asks"], name] = value
    return answers


def check(sitting):
    question = sitting.question
    check_keys(question, worked(question))
    assert oracle.nested(boxes(question, "tree")[0]["answer"]) == Costing(question).best()[2]
    numbers = {box["asks"]: box["id"] for box in question["boxes"] if box["type"] == "number"}
    slipping = [None, *numbers.values()]
    marked = sitting.mark(*(worked(question, 3, box) for box in slipping))
    for box, marks in zip(slipping, marked, strict=True):
        assert lost(marks) in ([], [box])


def check_drawn(papers):
    for sitting in papers:
        check(sitting)
        sheet = Costing(sitting.question)
        best, second, *_ = sorted(sheet.prunings(sheet.tree), key=lambda way: way[0])
        assert 1 < best[1] < len(sheet.leaves(sheet.tree))
        assert second[0] - best[0] >= 0.002
    minutes = [sitting.question["minutes"] for sitting in papers]
    assert 5 <= min(minutes) <= max(minutes) <= min(20, min(minutes) + 1.01)


@pytest.mark.parametrize(("level", "book"), list(zip(LEVELS, ["li", "default"] * 2, strict=True)))
@pytest.mark.slow
def test_drawn_papers(level, book):
    check_drawn(sittings("cost-complexity", 3, difficulty=level, book=book, steps="full"))


@pytest.mark.parametrize(
    ("book", "alpha", "steps"), [("default", 0.04, "root"), ("li", 2, "answer")]
)
def test_an_own_table(book, alpha, steps):
    check(on_table("cost-complexity", "watermelon_2_0", book=book, alpha=alpha, steps=steps))


def test_forgetting_the_one_is_named():
    [sitting] = sittings("cost-complexity", difficulty="easy")
    sheet, box = Costing(sitting.question), boxes(sitting.question, "link_strength")[1]["id"]
    node = sheet.node("t2")
    answer = (sheet.as_leaf(node) - sheet.as_subtree(node)) / len(sheet.leaves(node))
    assert sitting.mark({box: answer})[0][box].slip == "leaves-not-less-one"


def test_an_alpha_needs_an_own_table():
    with pytest.raises(ExgenError, match="applies only to a table of your own"):
        sittings("cost-complexity", alpha=0.1)


def test_the_teachers_tolerance_holds_and_changes_no_table():
    entry = {"use": "cost-complexity", "difficulty": "easy"}
    [usual], [own] = variants(entry, 1), variants(entry | {"tolerance": 0.02}, 1)
    assert own["table"] == usual["table"]
    for question, tolerance in ((usual, 0.001), (own, 0.02)):
        assert {box["tolerance"] for box in boxes(question, "link_strength")} == {tolerance}
