"""Cuts, splits in two and numeric leaves."""

import random
from itertools import pairwise

import pytest

from exgen.core.nodes import Branch, Cut, Leaf, Side, Split, one_line
from exgen.core.rules import Rules
from exgen.marking.reading.trees import ReadTree, read_tree
from tests.marking.reading.tables import NUMERIC, VOCABULARIES, shape
from tests.marking.reading.test_round_trip import full_width
from tests.tree_forms import FORMS, TWO_WAY_FORMS

TWO_WAY = Rules(branching="any-subset")
ALL_FORMS = FORMS | {"key": lambda node, table: one_line(node)}


def random_tree(rng, table, two_way, left=None, depth=0):
    """`left` holds each attribute's values that can still arrive."""
    left = left or {
        a: sorted(set(map(float, table.values(a)))) if a in table.numeric else table.values(a)
        for a in table.attributes
    }
    open_attributes = [attribute for attribute, values in left.items() if len(values) > 1]
    if not open_attributes or rng.random() < (0.04, 0.3, 0.5, 1)[depth]:
        return Leaf(rng.choice(table.classes or (-2.5, 0.0, 1.0, 2.0, 6.333, 1200.0)))
    attribute = rng.choice(open_attributes)
    values = left[attribute]
    if attribute not in table.numeric:
        values = rng.sample(values, len(values))
    at = rng.randrange(1, len(values))
    is_multiway = not two_way and attribute not in table.numeric
    groups = [[value] for value in values] if is_multiway else [values[:at], values[at:]]
    below = [random_tree(rng, table, two_way, left | {attribute: g}, depth + 1) for g in groups]
    if attribute not in table.numeric:
        return Split(attribute, tuple(map(Branch, map(tuple, groups), below)))
    sides = rng.sample([Side("<=", below[0]), Side(">", below[1])], 2)
    return Cut(attribute, round((values[at - 1] + values[at]) / 2, 4), tuple(sides))


def check_round_trip(form, table, two_way, rng, retype=str):
    tree = random_tree(rng, table, two_way)
    text = (ALL_FORMS | TWO_WAY_FORMS)[form](tree, table)
    text = text if "\\u" in text else retype(text)  # only a program writes escapes
    rules = Rules(
        criterion="squared_error" if table.is_regression else "gain",
        branching="any-subset" if two_way else "multiway",
    )
    read = read_tree(text, table, rules)
    assert isinstance(read, ReadTree), f"{read}\n{text}"
    assert (shape(read.tree), read.respellings) == (shape(tree), ()), text


@pytest.mark.parametrize("vocabulary", NUMERIC)
@pytest.mark.parametrize("form", ALL_FORMS | TWO_WAY_FORMS)
@pytest.mark.sweep
def test_a_printed_tree_reads_back_as_itself(form, vocabulary):
    rng = random.Random(f"{form} {vocabulary}")
    for turn in range(6):
        check_round_trip(form, NUMERIC[vocabulary], form in TWO_WAY_FORMS or turn % 2, rng)
    for retype in (str.upper, full_width):
        check_round_trip(form, NUMERIC[vocabulary], True, rng, retype)


@pytest.mark.parametrize("vocabulary", ["tennis", "loans-zh", "textbooks"])
@pytest.mark.parametrize("form", TWO_WAY_FORMS)
def test_yes_and_no_branches_where_the_table_uses_those_words_too(form, vocabulary):
    rng = random.Random(f"{form} {vocabulary}")
    for _ in range(8):
        check_round_trip(form, VOCABULARIES[vocabulary], True, rng)


def on_x(text):
    """The table's x takes 1, 2, 7, 10 and 20."""
    return read_tree(text, NUMERIC["regression"])


@pytest.mark.parametrize(
    "text",
    [
        "x(< 7: 1, >= 7: 6.5)",
        "x(≥7: 6,5, ＜7: 1)",
        "x(<= 4,5: 1, > 4,5: 13/2)",
        "x(<= 9/2: 1, else: (6 + 7)/2)",
        "x(<= 4.5: y = 1, > 4.5: y ≈ 6.50)",
        "x(<= 4.5: mean = 2/2 = 1, > 4.5: 6.5 (3))",
        "x(<= 4.5: 1, >= 7: 6.5)",
        "x((-∞, 4.5]: 1, (4.5, +∞): 6.5)",
        "x >= 7 ?(yes: 6.5, no: 1)",
        "x < 4.5?\nyes: 1\nno: 6.5",
        "if x is less than 7 then 1\notherwise 6.5",
        "IF 4.5 >= x THEN y = 1; IF 4.5 < x THEN y = 6.5",
        "如果x不大于4.5则预测值=1；否则6.5",
        "|--- x <= 4.50\n|   |--- value: [1.00]\n|--- x >  4.50\n|   |--- value: [6.50]\n",
        "|--- feature_2 <= 4.5\n|   |--- value: [1]\n|--- feature_2 >  4.5\n|   |--- value: [6.5]",
        "{'feature': 'x', 'threshold': 4.5, 'left': 1, 'right': {'value': 6.5}}",
    ],
)
def test_one_cut_as_students_write_it(text):
    assert shape(on_x(text).tree) == {"x": {"<= 4.5": 1, "> 4.5": 6.5}}


@pytest.mark.parametrize(
    "text",
    [
        "IF x <= 2 THEN 1\nIF 2 < x <= 7 THEN 2\nIF x > 7 THEN 3",
        "IF x <= 2 THEN 1\nIF x > 2 AND x <= 7 THEN 2\nELSE 3",
        "x <= 2 -> 1; x > 2, x <= 7 -> 2; x > 7 -> 3",
        "x(<= 2: 1, 2 < x <= 7: 2, > 7: 3)",
        "x(<= 2: 1, > 2 and <= 7: 2, > 7: 3)",
        "x <= 2: 1\nx ∈ (2, 7]: 2\nx > 7: 3",
        "if x <= 2: 1\nelif x <= 7: 2\nelse: 3",
        "if x > 7: 3\nelif 2 < x <= 7: 2\nelif x <= 2: 1",
    ],
)
def test_intervals_fit_either_order_of_cuts(text):
    read = on_x(text)
    readings = [shape(tree) for tree in (read.tree, *read.others)]
    assert {"x": {"<= 2.0": 1, "> 2.0": {"x": {"<= 7.0": 2, "> 7.0": 3}}}} in readings
    assert {"x": {"<= 7.0": {"x": {"<= 2.0": 1, "> 2.0": 2}}, "> 7.0": 3}} in readings


def test_nested_cuts_say_their_order():
    assert on_x("x(<= 2: 1, > 2: x(<= 7: 2, > 7: 3))").others == ()
    assert on_x("if x <= 2: 1\nelse:\n  if x <= 7: 2\n  else: 3").others == ()


@pytest.mark.parametrize(
    "text",
    [
        "Area(North: 1, not North: 2)",
        "Area(North: 1, 非North: 2)",
        "Area(North: 1, 否: 2)",
        "Area(= North: 1, ≠ North: 2)",
        "Area(North: 1, else: 2)",
        "Area != North?(yes: 2, no: 1)",
    ],
)
def test_one_value_against_the_rest(text):
    read = read_tree(text, NUMERIC["regression"], TWO_WAY)
    assert shape(read.tree) == {"Area": {"North": 1, "East|South": 2}}


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("x(<= 7: 1, >= 7: 2)", "reading.tree.overlap"),
        ("x(<= 10: 1, > 2: 2)", "reading.tree.overlap"),
        ("x(1: 1, 2: 2)", "reading.tree.threshold"),
        ("x(<= 1/0: 1, > 2: 2)", "reading.tree.threshold"),
        ("x(<= 1e999: 1, > 2: 2)", "reading.tree.threshold"),
        ("x(<= 2 or > 7: 1, else: 2)", "reading.tree.condition"),
        ("x(<= 2: small, > 2: 2)", "reading.tree.number"),
        ("Area(<= 2: 1, > 2: 2)", "reading.tree.value"),
    ],
)
def test_what_is_unclear_gets_a_hint(text, hint):
    assert on_x(text).hint == hint


def test_very_many_intervals_are_read_or_refused():
    rules = (f"IF {low} < x <= {high} THEN {low}" for low, high in pairwise(range(600)))
    assert on_x("\n".join(rules)).hint == "reading.too-deep"
