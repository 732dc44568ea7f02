"""Trees that are judged by what they predict. Figures are from Mitchell, and from James et al."""

import re
from fractions import Fraction
from itertools import product

import pytest

from exgen.core.boxes import TreeBox
from exgen.core.graph.walk import Walk
from exgen.core.nodes import Cut, Leaf, Side, leaves
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from exgen.trees.boolean import Term, read_formula, smallest_tree, truth_table
from exgen.trees.quantities import textbook
from exgen.trees.regions import grid


def cut(attribute, threshold, low, high):
    low, high = (n if isinstance(n, Cut) else Leaf(float(n)) for n in (low, high))
    return Cut(attribute, threshold, (Side("<=", low), Side(">", high)))


REGIONS = cut("X1", 1, cut("X2", 1, cut("X1", 0, 3, cut("X2", 0, 10, 0)), 15), 5)
PLANE = grid({axis: list(map(Fraction, range(-1, 3))) for axis in ("X1", "X2")}, REGIONS, "Y")


def verdict(text, tree, table):
    given = {"id": "1a", "asks": "tree", "points": 1, "label": ()}
    box = TreeBox(answer=tree, table=table, by_prediction=True, **given)
    return mark_question([box], {"1a": text}, Policy(Catalogue("en"))).verdicts["1a"]


def of_formula(text, formula):
    table = truth_table(read_formula(formula))
    return verdict(text, smallest_tree(table, table.all_rows), table)


@pytest.mark.parametrize(
    ("formula", "function", "fewest"),
    [
        ("A ∧ ¬B", lambda a, b: a and not b, 3),
        ("A or (B and C)", lambda a, b, c: a or (b and c), 4),
        ("A xor B", lambda a, b: a != b, 4),
        ("A and B or C and D", lambda a, b, c, d: (a and b) or (c and d), 7),
        ("not (A or B) -> C", lambda a, b, c: a or b or c, 4),
        ("A <-> not B", lambda a, b: a != b, 4),
    ],
)
def test_a_formula_has_its_truth_table_and_smallest_tree(formula, function, fewest):
    term = read_formula(formula)
    table = truth_table(term)
    inputs = product((True, False), repeat=len(term.variables))
    assert [cell == "T" for cell in table.cells(table.target)] == [function(*i) for i in inputs]
    assert len(list(leaves(smallest_tree(table, table.all_rows)))) == fewest
    assert truth_table(read_formula(term.written())) == table


def test_a_formula_is_written_without_relying_on_precedence():
    literals = {"A": Term("Q", negated=True), "B": Term("P", negated=True), "C": Term("R")}
    assert read_formula("A or not B and C").renamed(literals).written() == "¬Q ∨ (P ∧ R)"


@pytest.mark.parametrize("text", ["", "A and", "A + B", "A B", "f(A)", "A and T", "1 or A"])
def test_what_is_no_formula_is_refused(text):
    with pytest.raises(ValueError):
        read_formula(text)


def test_any_tree_that_agrees_on_every_input_is_right():
    for text in ("A(T: B(T: F, F: T), F: F)", "B(T: A(T: F, F: F), F: A(T: T, F: F))"):
        assert of_formula(text, "A and not B").status == "correct"
    for worthless in ("F", "T", "A(T: B(T: T, F: F), F: F)"):
        assert of_formula(worthless, "A and not B").credit == 0
    forgotten = of_formula("A(T: B(T: F, F: T))", "A and not B")
    assert forgotten.status == "partial"
    assert "no branch for A = F" in forgotten.remarks[0]


def test_cuts_may_come_in_any_order_that_leaves_the_same_regions():
    inner = "X1(< 0: 3, >= 0: X2(< 0: 10, >= 0: 0))"
    for text in (
        f"X1(< 1: X2(< 1: {inner}, >= 1: 15), >= 1: 5)",
        f"X2(< 1: X1(< 1: {inner}, >= 1: 5), >= 1: X1(< 1: 15, >= 1: 5))",
    ):
        assert verdict(text, REGIONS, PLANE).status == "correct"
    moved = verdict(f"X1(< 1: X2(< 1.25: {inner}, >= 1.25: 15), >= 1: 5)", REGIONS, PLANE)
    assert moved.status == "partial"
    assert "the answer is 15" in moved.remarks[0]
    assert verdict("5", REGIONS, PLANE).credit == 0


def value(formula):
    return Walk(textbook()).value(formula)


def test_a_tree_is_written_as_nested_dicts():
    inner = "{cut('X2', 1): [{cut('X1', 0): [3, {cut('X2', 0): [10, 0]}]}, 15]}"
    tree = value(f"given_tree({{'X1': [-1, 2], 'X2': [-1, 2]}}, {{cut('X1', 1): [{inner}, 5]}})")
    assert (tree.root, tree.table) == (REGIONS, PLANE)


@pytest.mark.parametrize("variant", range(12))
def test_a_random_tree_cuts_both_axes_and_leaves_no_region_empty(variant):
    formula = f"random_tree({{'U': [0, 4], 'V': [0, 50, 10]}}, [1, 2, 3, 4, 5], {variant})"
    assert sorted(value(formula).table.values("Y")) == list("12345")
    assert set(value(f"tested({formula})")) == {"U", "V"}
    assert value(f"regions({formula})").y.ticks == (0, 10, 20, 30, 40, 50)


def test_a_variant_keeps_a_formulas_shape():
    written = {value(f"formula_of(truth_table('A or B and C', {n}, 'PQRS'))") for n in range(30)}
    assert len(written) > 20
    for text in written:
        assert len(set(re.fullmatch(r"¬?([P-S]) ∨ \(¬?([P-S]) ∧ ¬?([P-S])\)", text).groups())) == 3
