"""Marking trees of every criterion, against the books, scikit-learn and worked examples."""

import json
import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor, export_text

from exgen.core.boxes import ChoiceBox, NamedSplit, NumberBox, TreeBox
from exgen.core.exam import Question
from exgen.core.graph.definitions import Graph
from exgen.core.nodes import Leaf, arms, one_line
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.documents.key_view import accepted_range
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from exgen.trees.growing import grow
from tests.marking.reading.tables import NUMERIC
from tests.marking.reading.test_cuts import random_tree
from tests.tree_forms import FORMS, TWO_WAY_FORMS, intervals
from tests.trees.tables import book_table, books

C45 = Rules(criterion="gain_ratio", gain_filter="at-least-average")
CART = Rules(criterion="gini_index", branching="any-subset")
ONE_VALUE = replace(CART, branching="one-against-rest")
REGRESSION = Rules(criterion="squared_error", branching="any-subset")


def tree_box(table, rules, answer=None, **fields):
    answer = answer or Leaf("")
    return TreeBox(
        id="1z", asks="tree", points=1, label=(), answer=answer, table=table, rules=rules, **fields
    )


def marks(boxes, answers, language="en", **let):
    given = {"use": "", "title": "", "points": 1, "prompt": (), "parts": (), "solution": ()}
    question = Question(boxes=tuple(boxes), graph=Graph(tables={"D": STEPS}, let=let), **given)
    return mark_question(boxes, answers, Policy(Catalogue(language)), question=question).verdicts


def verdict_on(text, table, rules, language="en"):
    return marks([tree_box(table, rules)], {"1z": text}, language)["1z"]


def told(verdict):
    return [fault.feedback for fault in verdict.faults]


def table_of(columns, rows, numeric=""):
    cells = tuple(tuple(row.split()) for row in rows.split(","))
    return Table(tuple(columns.split()), columns.split()[-1], cells, (), tuple(numeric.split()))


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("play_tennis", Rules()),
        ("golf_quinlan", C45),
        ("golf_quinlan_missing", replace(C45, whole_minority=True)),
        ("watermelon_2_0", Rules()),
        ("watermelon_2_0_train", Rules()),
        ("watermelon_3_0", Rules()),
        ("watermelon_3_0_alpha", Rules()),
        ("watermelon_2_0_alpha", Rules()),
        ("lihang_loan", Rules()),
        ("lihang_loan", ONE_VALUE),
        ("allelectronics", Rules()),
    ],
)
def test_a_books_tree_has_no_fault_but_its_misprinted_leaves(name, rules):
    printed = books()[name]["trees"][0]
    verdict = verdict_on(json.dumps(printed["tree"], ensure_ascii=False), book_table(name), rules)
    misprints = re.findall("WRONG LEAF (.*?):", " ".join(printed["audit"]))
    assert [" & ".join(map("=".join, fault.path)) for fault in verdict.faults] == misprints
    assert verdict.status == ("partial" if misprints else "correct")


def numeric_table(rng, regression):
    """Whole numbers, so that two decimals print each midpoint exactly."""
    width = rng.randint(1, 3)
    columns = (*(f"x{n}" for n in range(width)), "y")
    rows = (
        (
            *(str(rng.randint(-4, 9)) for _ in range(width)),
            str(rng.randint(0, 30 if regression else 2)),
        )
        for _ in range(rng.randint(4, 14))
    )
    return Table(columns, "y", tuple(rows), numeric=columns if regression else columns[:-1])


@pytest.mark.parametrize("criterion", ["gini", "entropy", "squared_error"])
def test_scikit_learns_trees_get_full_marks_and_altered_ones_do_not(criterion, tables=30):
    rng, regression, altered = random.Random(criterion), criterion == "squared_error", 0
    base = {"gini": CART, "entropy": Rules(), "squared_error": REGRESSION}[criterion]
    for seed in range(tables):
        table = numeric_table(rng, regression)
        depth, least = rng.choice([None, 2, 3]), rng.choice([1, 1, 2])
        rules = replace(base, max_depth=depth, min_leaf=least)
        model = (DecisionTreeRegressor if regression else DecisionTreeClassifier)(
            criterion=criterion, max_depth=depth, min_samples_leaf=least, random_state=seed
        )
        x = [list(map(int, row[:-1])) for row in table.rows]
        model.fit(x, list(map(int, table.cells("y"))))
        if model.tree_.node_count == 1:
            continue

        def verdict(model=model, table=table, rules=rules, weights=seed % 2):
            names = table.attributes
            text = export_text(model, feature_names=names, max_depth=20, show_weights=bool(weights))
            return verdict_on(text, table, rules)

        assert verdict().status == "correct", (table, rules, told(verdict()))
        # Moved past a row, the root's cut is worse unless scikit-learn's impurities say it ties.
        column, threshold = model.tree_.feature[0], model.tree_.threshold[0]
        model.tree_.threshold[0] = min(row[column] for row in x if row[column] > threshold)
        if impurity_after(model, x, table, criterion) > best_impurity(model) + 1e-9:
            altered += 1
            assert () in [fault.path for fault in verdict().faults]
            assert verdict().credit < 1
    assert altered > tables * 0.8


def best_impurity(model):
    tree = model.tree_
    sides = (tree.children_left[0], tree.children_right[0])
    return sum(tree.impurity[side] * tree.n_node_samples[side] for side in sides)


def impurity_after(model, x, table, criterion):
    column, threshold, total = model.tree_.feature[0], model.tree_.threshold[0], 0
    for side in (True, False):
        rows = zip(x, table.cells("y"), strict=True)
        if y := [int(y) for row, y in rows if (row[column] <= threshold) == side]:
            total += (
                len(y) * type(model)(criterion=criterion).fit([[0]] * len(y), y).tree_.impurity[0]
            )
    return total


def mixed_table(rng, regression, gaps=False):
    def row():
        cells = [rng.choice("abcd"), rng.choice("uv"), str(rng.randint(1, 6))]
        cells = ["?" if gaps and rng.random() < 0.1 else cell for cell in cells]
        return (*cells, str(rng.randint(0, 9)) if regression else rng.choice(["Yes", "No", "Odd"]))

    rows = tuple(row() for _ in range(rng.randint(4, 11)))
    return Table(("P", "Q", "x", "T"), "T", rows, numeric=("x", "T") if regression else ("x",))


SETTINGS = {
    "gain": Rules(zero_gain="stop", empty_branch="left-out"),
    "c45": C45,
    "c45-zhou": replace(C45, gain_filter="above-average", unknown_is_branch=False, min_gain=0.1),
    "cart": replace(CART, min_leaf=2),
    "cart-li": ONE_VALUE,
    "regression": replace(REGRESSION, max_depth=3),
}


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.sweep
def test_a_grown_tree_gets_full_marks_whichever_way_its_ties_fall(setting, tables=15):
    rng, rules = random.Random(setting), SETTINGS[setting]
    forms = FORMS | (TWO_WAY_FORMS if rules.branching != "multiway" else {})
    for turn in range(tables):
        table = mixed_table(rng, setting == "regression", "c45" in setting and turn % 2)
        names = [*table.attributes, *table.classes]
        tree = grow(table, replace(rules, prefer=tuple(rng.sample(names, len(names))))).tree()
        texts = [forms[form](tree, table) for form in rng.sample(list(forms), 3)]
        for text in (one_line(tree), intervals(tree, table), *texts):
            verdict = verdict_on(text, table, rules)
            assert verdict.status == "correct", (table, text, verdict)


def is_node(tree, path):
    return not path or any(
        (tree.attribute, caption) == path[0] and is_node(below, path[1:])
        for caption, below in arms(tree)
    )


@pytest.mark.parametrize("setting", [*SETTINGS, "pruned"])
@pytest.mark.sweep
def test_any_tree_gets_a_mark_and_each_fault_a_node(setting, tables=30):
    rng, rules = random.Random(setting), SETTINGS.get(setting)
    for _ in range(tables):
        table = mixed_table(rng, setting == "regression", "c45" in setting)
        answer = grow(table, Rules(max_depth=1)).tree() if rules is None else None
        given = grow(table, Rules()).tree() if rules is None and rng.random() < 0.5 else None
        text = one_line(random_tree(rng, table, rng.random() < 0.5))
        text = re.sub(r", [^(),{}]*\)", ")", text, count=rng.randint(0, 1) or -1)  # lose a branch
        box = tree_box(table, rules, answer, unpruned=given)
        attempt = mark_question([box], {"1z": text}, Policy(Catalogue(rng.choice(["en", "zh"]))))
        verdict = attempt.verdicts["1z"]
        assert verdict.status != "review", (text, verdict)
        assert 0 <= verdict.credit <= 1
        assert (verdict.credit == 1) == (not verdict.faults), (table, text)
        assert all(is_node(attempt.values["1z"], fault.path) for fault in verdict.faults), text


def test_no_text_makes_the_marker_fail(turns=250):
    rng = random.Random(3)
    pieces = [*"()[]{}:,?<>=-/.\n ", "<=", " and ", "else", "yes", "0", "1e9", "x2", "密度", "x"]
    statuses = set()
    for _ in range(turns):
        table = rng.choice(list(NUMERIC.values()))
        rules = REGRESSION if table.is_regression else rng.choice([C45, CART])
        print_as = rng.choice([*FORMS.values(), *TWO_WAY_FORMS.values(), intervals])
        text = print_as(random_tree(rng, table, two_way=True), table)
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(pieces) + text[at + rng.randint(0, 2) :]
        statuses.add(verdict_on(text, table, rules).status)
    assert statuses >= {"review", "partial", "wrong"}


STEPS = table_of("x y", "1 1, 2 1, 3 2, 4 8, 5 9, 6 20", "x y")
STUMP = replace(REGRESSION, max_depth=1)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("x(<= 5.5: 4.2, > 5.5: 20)", "correct"),
        ("x(>= 6: 20, < 6: 21/5)", "correct"),
        ("x(<= 5: 4.20, >= 6: 20)", "correct"),
        ("x(< 5: 3, >= 5: 14.5)", "partial"),
        ("x(<= 5.5: 4.21, > 5.5: 20)", "partial"),
        ("x(<= 6: 6.83, > 6: 20)", "wrong"),
    ],
)
def test_a_threshold_is_marked_by_its_partition(text, status):
    assert verdict_on(text, STEPS, STUMP).status == status


def test_below_a_wrong_cut_the_means_are_those_of_the_rows_that_arrive():
    # 1, 1, 2 have squared error 2/3 and 8, 9, 20 have 266/3; the first five have 151 − 441/5.
    verdict = verdict_on("x(<= 3.5: 1.33, > 3.5: 12)", STEPS, STUMP)
    assert told(verdict) == [
        "At the root, x ≤ 3.5 leaves a squared error of 89.333 but x ≤ 5.5 only 62.800.",
        "Under x > 3.5, the targets are 8, 9, 20, so the leaf is their mean, 12.333, not 12.",
    ]


def test_a_split_beyond_the_limit_costs_as_much_as_a_split():
    verdict = verdict_on("x(<= 5.5: x(<= 3.5: 1.33, > 3.5: 8.5), > 5.5: 20)", STEPS, STUMP)
    assert verdict.credit == Fraction(4, 7)
    assert "as deep as it may be" in told(verdict)[0]
    small = verdict_on("x(<= 5.5: 4.2, > 5.5: 20)", STEPS, replace(STUMP, min_leaf=2))
    assert "fewer than 2 rows" in told(small)[0]


@pytest.mark.parametrize(
    ("root", "rules", "slip", "feedback"),
    [
        (
            "student(yes: yes, no: no)",
            CART,
            None,
            "has Gini index 0.367 but age = middle_aged has 0.357.",
        ),
        ("income = high?(yes: no, no: yes)", CART, "worst-chosen", "You took the largest Gini"),
        ("age(youth: no, middle_aged: yes, senior: yes)", CART, None, "more than two branches"),
        ("age(middle_aged: yes, youth: no)", CART, "missing-branch", "age = senior is missing"),
        ("student(yes: yes, no: no)", C45, None, "student has gain ratio 0.152 but age 0.156."),
    ],
)
def test_a_wrong_split_is_told_in_its_own_measure(root, rules, slip, feedback):
    table, stump = book_table("allelectronics"), replace(rules, max_depth=1)
    verdict = verdict_on(root, table, stump)
    assert (verdict.status, verdict.slip, len(verdict.faults)) == ("partial", slip, 1)
    assert feedback in told(verdict)[0]
    assert told(verdict_on(root, table, stump, "zh"))[0].startswith("在根结点处")


def test_a_split_in_two_where_each_value_needs_a_branch():
    text = (
        "age = middle_aged?(yes: yes, no: student(yes: credit_rating(fair: yes, excellent: "
        "age(youth: yes, senior: no)), no: age(youth: no, senior: "
        "credit_rating(fair: yes, excellent: no))))"
    )
    table = book_table("allelectronics")
    assert verdict_on(text, table, CART).status == "correct"
    [feedback] = told(verdict_on(text, table, Rules()))
    assert feedback.startswith("At the root, values of age share a branch")


def test_two_values_against_two_where_one_is_asked():
    table = table_of("P T", "a Yes, b Yes, c No, d No")
    assert verdict_on("P({a, b}: Yes, {c, d}: No)", table, CART).status == "correct"
    assert (
        "one value against" in told(verdict_on("P({a, b}: Yes, {c, d}: No)", table, ONE_VALUE))[0]
    )
    chain = "if P = a: Yes\nelif P = b: Yes\nelse: No"
    assert verdict_on(chain, table, ONE_VALUE).status == "correct"


@pytest.mark.parametrize("sides", ["a: Yes, b: No", "{a, c}: Yes, b: No", "a: Yes, else: No"])
def test_a_value_that_no_row_has_may_go_anywhere_or_nowhere(sides):
    table = table_of("Q P T", "u a Yes, u b No, v a Odd, v b Odd, v c Odd")
    assert verdict_on(f"Q(u: P({sides}), v: Odd)", table, CART).status == "correct"


def test_a_gain_below_average():
    # P gains 0.5 in 2 bits; Q gains 1 − (3/4)·H(1/3) = 0.311 in 0.811 bits, the higher ratio.
    table = table_of("P Q T", "a u Yes, a u Yes, b v No, b v No, c v Yes, c v No, d v Yes, d v No")
    verdict = verdict_on("Q(u: Yes, v: No)", table, replace(C45, max_depth=1))
    assert verdict.slip == "filter-ignored"
    assert "Q gains 0.311, which is below the average of 0.406" in told(verdict)[0]


BASE = {"points": 1, "label": ()}
INDICES = {"a": "0.357", "b": "0.367"}


def test_a_root_that_follows_from_the_students_own_numbers_is_carried():
    table, rules = book_table("allelectronics"), replace(CART, max_depth=1)
    boxes = [
        NumberBox(id="1a", quantity="a", asks="gini_index", answer=0.357, tolerance=0.005, **BASE),
        NumberBox(id="1b", quantity="b", asks="gini_index", answer=0.367, tolerance=0.005, **BASE),
        ChoiceBox(
            id="1c",
            asks="best_attribute",
            answer="age",
            options=("age", "student"),
            quantity="least({'age': a, 'student': b})",
            **BASE,
        ),
        tree_box(table, rules, named_splits=(NamedSplit("1c"),)),
    ]
    answers = {"1a": "0.375", "1b": "0.367", "1c": "student", "1z": "student(yes: yes, no: no)"}
    verdict = marks(boxes, answers, **INDICES)["1z"]
    assert (verdict.status, verdict.credit) == ("follow_through", 1)
    assert "your own choice in 1c" in told(verdict)[0]
    assert marks(boxes, answers | {"1a": "0.357"}, **INDICES)["1z"].status == "follow_through"
    assert marks(boxes, answers | {"1a": "", "1b": ""}, **INDICES)["1z"].status == "wrong"


THRESHOLD = NumberBox(
    id="1d", asks="threshold", answer=5.5, tolerance=0.005, between=(5, 6), **BASE
)


@pytest.mark.parametrize(
    ("between", "given", "status"),
    [
        ((5, 6), "5", "correct"),
        ((5, 6), "5.99", "correct"),
        ((5, 6), "6", "wrong"),
        ((5, 6), "4.999", "wrong"),
        ((5.499, 5.501), "5.504", "wrong"),
        ((5.5, 5.501), "5.501", "correct"),
    ],
)
def test_a_threshold_in_a_number_box(between, given, status):
    box = replace(THRESHOLD, between=between, answer=round(sum(between) / 2, 6))
    assert marks([box], {"1d": given})["1d"].status == status


def test_the_key_gives_a_thresholds_interval():
    assert accepted_range(THRESHOLD) == "[5, 6)"


def test_a_threshold_follows_from_the_students_own_cut_and_the_tree_from_that():
    let = {"a": "89.333", "b": "62.8", "best_cut": "least({'t1': a, 't2': b})"}
    midpoint = "candidate_cut(D, cut('x', {'t1': 3.5, 't2': 5.5}[best_cut]))"
    boxes = [
        NumberBox(
            id="1a", quantity="a", asks="squared_error", answer=89.333, tolerance=0.005, **BASE
        ),
        NumberBox(
            id="1b", quantity="b", asks="squared_error", answer=62.8, tolerance=0.005, **BASE
        ),
        ChoiceBox(
            id="1c",
            asks="best_cut",
            answer="t2",
            options=("t1", "t2"),
            quantity="best_cut",
            **BASE,
        ),
        replace(THRESHOLD, quantity=midpoint, other_cuts=((3, 4), (5, 6))),
        tree_box(STEPS, STUMP, named_splits=(NamedSplit("1d"),)),
    ]
    answers = {"1a": "59.3", "1b": "62.8", "1c": "t1", "1d": "3", "1z": "x(< 4: 4/3, else: 37/3)"}
    statuses = [verdict.status for verdict in marks(boxes, answers, **let).values()]
    assert statuses == ["wrong", "correct", *["follow_through"] * 3]


def test_the_other_of_two_attributes_is_not_called_the_worst():
    table = table_of("A B Y", "a p yes, a q yes, b p no, b q no, a p yes")
    verdict = verdict_on("B(p: yes, q: no)", table, Rules(max_depth=1))
    assert verdict.credit < 1
    assert [fault.slip for fault in verdict.faults if not fault.path] == [None]
