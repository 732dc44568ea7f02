"""Each walk over the graph, against figures from the books and calculations of the tests' own."""

import ast
import math
import random
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

import exgen
from exgen.core.errors import InvalidValueError
from exgen.core.graph import formulas
from exgen.core.graph.definitions import Function, Graph
from exgen.core.graph.typeset import numeral, typeset
from exgen.core.graph.values import UndefinedError
from exgen.core.graph.walk import Walk
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from exgen.trees import measures, quantities
from exgen.trees.quantities import Quantities, textbook
from tests.exams import PLAY_TENNIS, write_exam

HEADER, *ROWS = (tuple(line.split(",")[-5:]) for line in PLAY_TENNIS.read_text().split())
TENNIS = Graph(tables={"D": Table(HEADER, HEADER[-1], tuple(ROWS))})


def slips(formula):
    walks = Quantities(TENNIS)
    return {(slip.code, round(float(slip.value), 3)) for slip in walks.slips(walks.node(formula))}


def test_the_key_is_exact():
    walks = Quantities(TENNIS)
    assert float(walks.value("gain(D, 'Outlook')")) == pytest.approx(0.246750, abs=1e-6)
    assert walks.value("gini(D)") == Fraction(45, 98)
    assert walks.value("gain(D, 'Wind') + conditional_entropy(D, 'Wind') == entropy(D)") is True
    assert walks.value("best(D, gain)").winners == ("Outlook",)


def test_a_tie_is_found_though_floats_would_differ():
    tied = Quantities().value("greatest({'a': log2(6) - log2(2), 'b': log2(3), 'c': 1.58496})")
    assert tied.winners == ("a", "b")


def test_a_slip_in_one_definition_shows_in_all_above_it():
    assert slips("entropy(D)") == {("natural-log", 0.652), ("log10", 0.283), ("sign", -0.94)}
    assert {("unweighted", 0.293), ("conditional-for-gain", 0.694)} < slips("gain(D, 'Outlook')")
    assert ("natural-log", 1.304) in slips("2 * entropy(D)")


def test_a_slip_that_is_never_met_is_not_named():
    assert slips("gini(D) if count(D) else entropy(D)") == slips("gini(D)")


def test_the_interval_holds_every_way_of_rounding():
    rng = random.Random(3)
    for _ in range(40):
        counts = [rng.randint(1, 9) for _ in range(rng.randint(2, 3))]
        low, high, _ = Quantities().interval(f"entropy({counts})")
        assert high - low < 0.015
        for share, log, term in product((float, lambda x: round(x, 3)), repeat=3):
            shares = [share(count / sum(counts)) for count in counts]
            assert low - 1e-9 <= sum(term(p * log(-math.log2(p))) for p in shares) <= high + 1e-9


@pytest.mark.parametrize(
    ("formula", "latex"),
    [
        ("1 - (2 - 3 / 4) * 5", r"1 - \left(2 - \frac{3}{4}\right) \times 5"),
        ("(1 + 2) ** 2 - -3", "(1 + 2)^2 + 3"),
        ("2 * (3 - 5) - (4 * 2 + 1)", r"2 \times (3 - 5) - \left(4 \times 2 + 1\right)"),
        (
            "mean_information([1, 3])",
            r"- \frac{1}{4} \log_2 \frac{1}{4} - \frac{3}{4} \log_2 \frac{3}{4}",
        ),
    ],
)
def test_a_formula_is_written_with_the_brackets_that_it_needs(formula, latex):
    assert typeset(Walk(textbook()), formula, lambda _, value: numeral(value)).latex == latex


def test_the_learners_quick_squared_error_is_the_librarys():
    rng = random.Random(5)
    for _ in range(20):
        values = [Fraction(rng.randint(-99, 99), rng.choice((1, 4, 10))) for _ in range(6)]
        listed = ", ".join(map(str, values))
        assert Quantities().value(f"squared_error({listed})") == measures.squared_error(values)


@pytest.mark.parametrize(
    "formula",
    [
        "a.b", "'a'.join", "(lambda: 1)()", "f'{a}'", "(a := 1)", "max(*a)", "max(**a)", "a[1:]",
        "[1 for a.b in c]", "{1, 2}", "a is b", "b'a'", "...", "(yield)", "a)(b", "1 << 9",
    ],
)  # fmt: skip
def test_nothing_of_python_but_its_arithmetic_is_a_formula(formula):
    with pytest.raises(InvalidValueError):
        formulas.compiled(formula)


def test_no_word_of_a_formula_gets_into_what_it_is_translated_to(monkeypatch):
    sources = []
    monkeypatch.setattr(formulas, "_python", lambda source: sources.append(source) or print)
    formulas.translated("[zz1(zz2, zz3='zz4') for zz5 in zz6 if zz5 < zz7]", ("zz7",))
    assert "zz" not in ast.unparse(ast.parse(sources[0]))


@pytest.mark.parametrize(
    "formula", ["again(1)", "sum(1 for a in range(9999) for b in range(9999))", "grows(2, 40)"]
)
def test_no_formula_runs_long_or_fills_the_memory(formula):
    own = (
        Function("again(n)", "again(n + 1)"),
        Function("grows(x, n)", "x if n == 0 else grows(x * x, n - 1)"),
    )
    with pytest.raises(UndefinedError):
        Walk(textbook().extended(own), steps=100_000).value(formula)


def test_a_record_is_marked_by_its_own_definitions(tmp_path, monkeypatch):
    entry = {"use": "information-gain", "table": str(PLAY_TENNIS)}
    exgen.build(write_exam(tmp_path, entry), tmp_path / "out", format="none")
    [question] = exgen.load(tmp_path / "out").papers[0].questions
    changed = textbook().extended([replace(textbook().functions["gain"], formula="0")])
    monkeypatch.setattr(quantities, "textbook", lambda: changed)
    quantities.library_with.cache_clear()
    answers = {"1a": "0.900", "1b": "0.694", "1f": "0.206"}
    try:
        attempt = mark_question(question.boxes, answers, Policy(Catalogue("en")), question=question)
    finally:
        quantities.library_with.cache_clear()
    assert attempt.verdicts["1f"].status == "follow_through"
