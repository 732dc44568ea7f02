"""Choosing and growing by any measure, on rows with counts too. Figures are from Tan et al."""

from dataclasses import replace
from fractions import Fraction

import pytest

from exgen.core.boxes import TreeBox
from exgen.core.graph.definitions import Function, Graph
from exgen.core.graph.formulas import first
from exgen.core.graph.values import UndefinedError
from exgen.core.nodes import one_line
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from exgen.questions.notation import Notation
from exgen.questions.working.node import Working
from exgen.questions.working.tree import explain_tree
from exgen.trees.growing import grow
from exgen.trees.quantities import Quantities
from tests.needs import reference
from tests.trees.tables import book_table, random_table, read_table, table_of

TEN = table_of("ABC", "TF+ TT+ TT+ TF- TT+ FF- FF- FF- TT- TF-".split())  # noqa: SIM905
COUNTS = {"000": (5, 40), "001": (0, 15), "010": (10, 5), "011": (45, 0)}
COUNTS |= {"100": (10, 5), "101": (25, 0), "110": (5, 20), "111": (0, 15)}
COUNTED = Table(
    ("X", "Y", "Z", "n", "Class"),
    "Class",
    tuple((*xyz, str(n), f"C{c}") for xyz, ns in COUNTS.items() for c, n in enumerate(ns, 1)),
    count_column="n",
    counts_by_class=True,
)
OWN = (
    Function("spread(S)", "scale * (1 - sum((n / count(S)) ** 2 for n in class_counts(S)))"),
    Function("fall(S, a)", "count(known(S, a)) / count(S) * gini_gain(known(S, a), a)"),
)


def value(formula, table):
    return Quantities(Graph(OWN, {"D": table}, let={"scale": "3"})).key.value(formula)


def verdict(text, tree):
    given = {"id": "1a", "asks": "tree", "points": 1, "label": ()}
    box = TreeBox(answer=tree.root, table=tree.table, rules=tree.rules, **given)
    return mark_question([box], {"1a": text}, Policy(Catalogue("en"))).verdicts["1a"]


def test_gain_and_gini_disagree():
    falls = [float(value(f"gini_gain(D, '{a}')", TEN)) for a in "AB"]
    assert falls == pytest.approx([0.1371, 0.1633], abs=5e-5)
    assert float(value("mutual_information(D, 'A')", TEN)) == pytest.approx(0.2813, abs=5e-5)
    for measure, winner in {"gain": "A", "entropy": "A", "gini_gain": "B", "spread": "B"}.items():
        assert first(value(f"best(D, {measure})", TEN)) == winner
        assert value(f"grow(D, {measure})", TEN).root.attribute == winner


def test_the_greedy_tree_by_error_rate_is_not_the_best():
    errors = [value(f"split_error(D, '{a}')", COUNTED) for a in "XYZ"]
    assert errors == [Fraction(1, 2), Fraction(2, 5), Fraction(3, 10)]
    assert value("accuracy(grow(D, error_rate, depth=2), D)", COUNTED) == Fraction(7, 10)
    imposed = "grow(D, error_rate, depth=2, root='X')"
    assert one_line(value(imposed, COUNTED).root) == "X(0: Y(0: C2, 1: C1), 1: Y(0: C1, 1: C2))"
    assert value(f"accuracy({imposed}, D)", COUNTED) == Fraction(9, 10)
    assert COUNTED.as_printed.rows[0] == ("0", "0", "0", "5", "40")


def test_splits_that_lower_no_error_may_be_tied_or_left_out():
    greedy = value("grow(D, error_rate, depth=2)", COUNTED)
    for right in ("Z(0: C2, 1: C1)", "Z(0: Y(0: C2, 1: C2), 1: X(0: C1, 1: C1))"):
        assert verdict(right, greedy).status == "correct"
    assert verdict("Y(0: C2, 1: C1)", greedy).status != "correct"
    imposed = value("grow(D, error_rate, depth=2, root='X')", COUNTED)
    assert verdict(one_line(imposed.root), imposed).status == "correct"
    assert verdict("X(0: C1, 1: C2)", imposed).credit == 0
    assert verdict(one_line(greedy.root), imposed).credit == 0


@pytest.mark.parametrize("seed", range(6))
def test_a_count_column_is_as_good_as_repeated_rows(seed):
    table = random_table(seed, 12, 3)
    times = [n * seed % 4 + (n == 0) for n in range(len(table.rows))]
    rows = tuple((*row, str(n)) for row, n in zip(table.rows, times, strict=True))
    counted = replace(table, columns=(*table.columns, "n"), rows=rows, count_column="n")
    repeated = table.taking(row for row, n in enumerate(times) for _ in range(n))
    for measure in ("gain", "gain_ratio", "gini_gain", "error_gain"):
        for formula in (f"{measure}(D, 'a0')", f"accuracy(grow(D, {measure}, depth=1), D)"):
            assert value(formula, counted) == value(formula, repeated)


@pytest.mark.parametrize("name", ["play_tennis", "golf_quinlan"])
def test_a_teachers_own_impurity_grows_and_marks_as_gini_does(name):
    own, usual = (value(f"grow(D, {m})", book_table(name)) for m in ("spread", "gini"))
    assert own.root == usual.root
    assert verdict(one_line(usual.root), own).status == "correct"
    (fault, *_) = verdict(
        "temperature(<= 70: Play, > 70: Play)" if "golf" in name else "Wind(Weak: Yes, Strong: No)",
        own,
    ).faults
    assert "scores" in fault.feedback


def test_a_teachers_own_measure_sees_missing_values():
    table = book_table("watermelon_2_0_alpha")
    assert float(value("fall(D, '纹理')", table)) == pytest.approx(0.2443, abs=5e-5)
    assert value("grow(D, fall, depth=2)", table).root.attribute == "纹理"


@pytest.mark.parametrize("measure", ["error_rate", "spread", "fall"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_working_names_each_nodes_winner(measure, language):
    table = book_table("golf_quinlan")
    rules = value(f"grow(D, {measure}, depth=2, root='outlook')", table).rules
    working = Working(table, Catalogue(language), Notation())
    assert "humidity ≤ 77.5" in str(list(explain_tree(working, grow(table, rules), rules)))


def test_naive_bayes_weighs_rows_by_their_counts():
    table = replace(read_table(reference("tables/han_employees.csv")), count_column="count")
    x = "{'department': 'systems', 'age': '26-30', 'salary': '46K-50K'}"
    junior = Fraction(113, 165) * Fraction(23, 113) * Fraction(49, 113) * Fraction(23, 113)
    assert value(f"bayes_score(D, {x}, 'junior')", table) == junior
    assert value(f"bayes_class(D, {x})", table).winners == ("junior",)
    assert value("likelihood(D, 'age', '26-30', 'senior', smoothing=1)", table) == Fraction(1, 58)


def test_a_misspelt_value_is_not_a_value_that_no_row_has():
    with pytest.raises(UndefinedError):
        value("count(subset(D, 'A', 'true'))", TEN)


def test_nodes_are_lettered_level_by_level():
    table, tree = book_table("play_tennis"), "grow(D, gain)"
    x = "{'Outlook': 'Rain', 'Humidity': 'High', 'Wind': 'Strong'}"
    assert value(f"[attribute_at({tree}, at) for at in ['A', 'B', ['Rain']]]", table) == (
        ("Outlook", "Humidity", "Wind")
    )
    assert value(f"[leaf_reached({tree}, {x}), prediction_for({tree}, {x})]", table) == ("H", "No")
    assert value(f"[depth({tree}), count(rows_at({tree}, 'C')), has_ties({tree})]", table) == (
        (2, 4, False)
    )
