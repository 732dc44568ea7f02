from collections import Counter

import pytest
import yaml

from exgen.core.errors import ExgenError
from exgen.core.nodes import classify
from tests.exams import LEVELS, drawn, write
from tests.needs import reference
from tests.questions.kinds import by_squares as hand
from tests.questions.kinds.by_squares import boxes, marked, on_table
from tests.questions.kinds.sitting import sittings

USE = "regression-tree"
SMALL = "x,y 1,2 2,3 4,7 6,20 9,24"


def sample(level):
    return hand.questions(USE, difficulty=level, steps="full")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_the_root_agrees_with_a_separate_calculation(level):
    for question in sample(level):
        xs, ys = hand.numbers(question)
        cuts = hand.cuts(xs)
        errors = [hand.error(ys, sides) for _, sides in cuts]
        assert [box.key for box in boxes(question, "squared_error")] == errors
        means = [hand.mean(ys, side) for _, sides in cuts for side in sides]
        assert [box.key for box in boxes(question, "side_mean")] == means

        least, next_least = sorted(errors)[:2]
        assert next_least - least >= hand.error(ys, [range(len(ys))]) / 25
        [choice], [threshold] = boxes(question, "best_cut"), boxes(question, "threshold")
        assert choice.answer == f"t{errors.index(least) + 1}"
        midpoint, sides = cuts[errors.index(least)]
        assert threshold.key == midpoint
        assert sum(threshold.between) / 2 == pytest.approx(midpoint)
        leaves = [hand.mean(ys, side) for side in sides] if level in ("easy", "medium") else []
        assert [box.key for box in boxes(question, "leaf_value")] == leaves


@pytest.mark.parametrize("level", ["hard", "extreme"])
def test_the_tree_is_scikit_learns(level):
    trees = pytest.importorskip("sklearn.tree")
    for question in sample(level):
        xs, ys = hand.numbers(question)
        theirs = trees.DecisionTreeRegressor(max_depth=2).fit(xs, ys)
        [box] = boxes(question, "tree")
        ours = [classify(box.answer, question.table.record(row)) for row in range(len(ys))]
        assert ours == pytest.approx(theirs.predict(xs))
        assert theirs.get_n_leaves() == 4


@pytest.mark.parametrize("level", LEVELS)
def test_working_with_rounded_means_is_right(level):
    for question in sample(level):
        xs, ys = hand.numbers(question)
        for box, (_, sides) in zip(boxes(question, "squared_error"), hand.cuts(xs), strict=True):
            ways = hand.error(ys, sides, hand.three_decimals), hand.error_by_shortcut(ys, sides)
            for value in ways:
                assert marked(question, {box.id: float(value)})[box.id].status == "correct"


@pytest.mark.parametrize("level", LEVELS)
def test_papers_are_alike_in_work_and_differ_in_answers(level):
    papers = sample(level)
    hand.check_alike_in_work(papers)
    assert max(Counter(boxes(q, "best_cut")[0].answer for q in papers).values()) <= 2


def test_the_lmu_exercise(tmp_path):
    figures = yaml.safe_load(reference("figures.yaml").read_bytes())["hw_lmu_i2ml_regression"]
    values = {figure["what"]: figure["recomputed"] for figure in figures["figures"]}
    entry = {"use": USE, "table": str(reference(figures["table"])), "steps": "full"}
    [question] = hand.build(tmp_path, entry)
    risks = [value for what, value in values.items() if what.startswith("risk")]
    means = [box.answer / len(question.table.rows) for box in boxes(question, "squared_error")]
    assert means == pytest.approx(risks, abs=1e-6)
    assert boxes(question, "side_mean")[1].answer == values["c2(1.5)"]
    assert boxes(question, "threshold")[0].answer == values["best threshold"]


def test_a_wrong_error_carries_to_the_cut_and_its_leaves(tmp_path):
    question = on_table(tmp_path, USE, SMALL)
    # The third error is really 22, and the least.
    own = ["305", "158.5", "222", "206", "t2", "3", "2.5", "17"]
    verdicts = marked(question, {box.id: x for box, x in zip(question.boxes, own, strict=True)})
    statuses = [verdict.status for verdict in verdicts.values()]
    assert statuses == ["correct", "correct", "wrong", "correct", *["follow_through"] * 4]


@pytest.mark.parametrize(
    ("tree", "is_right"),
    [
        ("x(<=5: x(<=3: 2.5, >3: 7), >5: x(<=9.5: 22, >9.5: 31))", True),
        ("x(<=4: x(<=2: 2.5, >2: 7), >4: x(<=9: 22, >9: 31))", True),
        ("x(<=5: x(<=3: 2.5, >3: 7), >5: x(<=9.5: 24, >9.5: 31))", False),
        ("x(<=5: 4, >5: 25)", False),
    ],
)
def test_a_tree_is_marked_by_its_partitions_and_leaves(tmp_path, tree, is_right):
    question = on_table(tmp_path, USE, f"{SMALL} 10,31", depth=2, steps="answer")
    assert marked(question, {"1a": tree})["1a"].status == ("correct" if is_right else "partial")


def test_a_wrong_error_carries_to_the_tree(tmp_path):
    question = on_table(tmp_path, USE, f"{SMALL} 10,31", depth=2)
    own = {box.id: box.answer for box in boxes(question, "squared_error")}
    # The third error is really 76. With 760, the fourth, 230.5, is the least.
    own |= {"1c": 760, "1f": "t4", "1g": 7.5}
    own["1h"] = "x(<=7.5: x(<=5: 4, >5: 20), >7.5: x(<=9.5: 24, >9.5: 31))"
    assert hand.lost(question, own) == ["1c"]


def test_a_miscalculated_mean_costs_only_its_own_box(tmp_path):
    question = on_table(tmp_path, USE, SMALL, steps="full")
    own = {box.id: box.answer for box in question.boxes}
    # The left mean of the third cut is 4. With 5, the squares there add up to 17, not 14.
    mean, error = boxes(question, "side_mean")[4], boxes(question, "squared_error")[2]
    own |= {mean.id: 5, error.id: 17 + 8, boxes(question, "leaf_value")[0].id: 5}
    assert hand.lost(question, own) == [mean.id]


@pytest.mark.parametrize(
    ("box", "given", "slip"),
    [
        ("1c", "22/5", "mean-for-sum"),
        ("1c", "14/3 + 8/2", "mean-for-sum"),
        ("1c", "10", "not-squared"),
        ("1g", "3", "middle-for-mean"),
        ("1g", "4.5", "middle-for-mean"),
    ],
)
def test_slips_are_named(tmp_path, box, given, slip):
    assert marked(on_table(tmp_path, USE, SMALL), {box: given})[box].slip == slip


def test_any_threshold_that_parts_the_rows_alike_is_right(tmp_path):
    question = on_table(tmp_path, USE, SMALL)
    statuses = [marked(question, {"1f": given})["1f"].status for given in (3.9, 4, 5, 5.9, 6)]
    assert statuses == ["wrong", "correct", "correct", "correct", "wrong"]


def test_a_tie_is_warned_of_and_accepted(tmp_path):
    with pytest.warns(match="tie at the root: t1, t2"):
        question = on_table(tmp_path, USE, "x,y 1,1 2,2 3,3")
    assert boxes(question, "best_cut")[0].tied == ("t2",)


def test_depth_and_steps_set_the_boxes():
    [tree] = hand.questions(USE, 1, difficulty="easy", rows=6, depth=2, steps="answer")
    assert [box.asks for box in tree.boxes] == ["tree"]
    [stump] = hand.questions(USE, 1, difficulty="hard", depth=1, steps="answer")
    assert [box.asks for box in stump.boxes] == ["best_cut", "threshold", *["leaf_value"] * 2]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("x,c,y 1,a,1 2,b,2 3,a,5", '"c" is not a column of numbers'),
        ("x,y 1,1 1,2 2,5", "the table has 1; add rows"),
        (" ".join(["x,y", *(f"{n},{n}" for n in range(21))]), "21 rows, too many"),
    ],
)
def test_a_table_that_cannot_make_the_question_is_refused(tmp_path, lines, message):
    with pytest.raises(ExgenError, match=message):
        on_table(tmp_path, USE, lines)


def test_too_few_rows_for_the_depth_are_refused():
    with pytest.raises(ExgenError, match="depth 2 takes 6 to 12 rows"):
        hand.questions(USE, difficulty="hard", rows=4)


@pytest.mark.parametrize(
    ("entry", "marking", "status"),
    [
        ({}, "", "partial"),
        ({"tolerance": 0.05}, "", "correct"),
        ({}, "tolerance: {1: 0.05}", "correct"),
        ({"tolerance": 0.05}, "tolerance: {1a: 0.01}", "partial"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*narrower than the printed")
def test_leaves_heed_the_teachers_tolerance(tmp_path, entry, marking, status):
    table = str(write(tmp_path / "own.csv", SMALL.replace(" ", "\n")))
    [sitting] = sittings(USE, table=table, depth=2, steps="answer", **entry)
    if marking:
        write(sitting.folder / "marking.yaml", marking)
    tree = "x(<= 5: x(<= 3: 2.53, > 3: 7), > 5: x(<= 7.5: 20, > 7.5: 24))"
    assert sitting.mark({"1a": tree})[0]["1a"].status == status


@pytest.mark.parametrize("kind", ["regression-tree", "boosting"])
def test_targets_whose_errors_vanish_at_three_decimals_are_refused(tmp_path, kind):
    table = write(tmp_path / "t.csv", "X,Y\n1,0.011\n2,0.014\n3,0.021\n4,0.027\n5,0.030\n")
    with pytest.raises(ExgenError, match=r'"Y" lie so close together.*smaller unit'):
        drawn({"use": kind, "table": str(table)})
