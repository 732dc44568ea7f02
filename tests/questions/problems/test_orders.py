"""Ties, and boxes that may not be named: what a sheet says of them, and how they are marked."""

import random
from fractions import Fraction

import pytest

from exgen.core.text.catalogue import Catalogue
from exgen.documents.plain import plain_blocks, plain_text
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests import oracle
from tests.exams import PLAY_TENNIS
from tests.questions.problems.writing import exam, marked

TENNIS = f"{{file: {PLAY_TENNIS}}}"
TIED = "{columns: [A, B, C, Y], rows: [TuxP, TuyP, TvxP, TuyN, FuxP, FvxN, FvyN, FvyN]}"
"""Each attribute parts the classes 3:1 and 1:3. Row 1 goes with 2, 3, 4 by A, and 2, 4, 5 by B."""
ROOT = "let: {r: 'best(D, gain)', S: 'branch(D, r, 1)'}"
LEFTMOST = "take the one furthest left"


@pytest.fixture
def ask(build):
    return lambda ask, table=TENNIS: build(exam(ask, table, ROOT))[0]


def test_what_follows_from_a_tied_choice_is_right_without_any_follow_through(ask):
    question = ask("[r, S, 'best(S, gain)']", TIED)
    under_b = oracle.reaching(
        oracle.records(question.table.columns, question.table.rows), [("B", "u")]
    )
    assert oracle.best_attributes(under_b, "AC", "Y") == ["C"]

    def credits(rows):
        given, policy = {"1a": "B", "1b": rows, "1c": "C"}, Policy(Catalogue("en"), Fraction(0))
        attempt = mark_question(question.boxes, given, policy, question=question)
        return [verdict.credit for verdict in attempt.verdicts.values()]

    assert credits("1, 2, 4, 5") == [1, 1, 1]
    assert credits("1, 2, 5")[1] == Fraction(3, 4)


@pytest.mark.parametrize(
    ("boxes", "table", "is_stated"),
    [
        ("[r, S]", TIED, True),
        ("[S]", TIED, True),
        ("[r, 'gain(D, r)']", TIED, False),
        ("[r, 'grow(D, gain)']", TIED, False),
        ("[r, S]", TENNIS, False),
    ],
)
def test_a_sheet_says_how_to_break_a_tie_that_matters(ask, boxes, table, is_stated):
    assert (LEFTMOST in plain_blocks(ask(boxes, table).prompt)) == is_stated


@pytest.mark.parametrize("seed", range(8))
def test_the_stated_way_to_break_a_trees_ties_is_the_keys(ask, seed):
    rng = random.Random(seed)
    lines = ["TuP", "FvN", "TvN", "TvP"] + [rng.choice("TF") + rng.choice("uv") + c for c in "PN"]
    rows, stump = oracle.records("ABY", lines), "grow(D, gain, depth=1)"
    boxes = f"['{stump}', 'prediction_for({stump}, {{A: T, B: v}})']"
    question = ask(boxes, f"{{columns: [A, B, Y], rows: [{', '.join(lines)}]}}")
    roots = oracle.best_attributes(rows, "AB", "Y")
    labels = [
        sorted(oracle.majorities(oracle.reaching(rows, [(a, {"A": "T", "B": "v"}[a])]), "Y"))
        for a in roots
    ]
    assert question.boxes[1].answer == labels[0][0]
    is_open = len({label for each in labels for label in each}) > 1
    assert ("take the first: N, P" in plain_blocks(question.prompt)) == is_open


def test_the_attribute_that_a_loop_leaves_out_is_not_given_away(ask):
    question = ask("[r, 'gain(S, a) for a in attributes(D) if a != r']")
    labels = [plain_text(box.label) for box in question.boxes[1:]]
    assert len(set(labels)) == 3
    assert not any(name in label for name in question.table.attributes for label in labels)
    assert "In 1b, 1c, 1d, take the attributes from left to right" in plain_text(
        question.parts[0].text
    )

    rows = oracle.records(question.table.columns, question.table.rows)
    weak = oracle.reaching(rows, [("Wind", "Weak")])
    own = [
        f"{oracle.gain(weak, a, question.table.target):.3f}" for a in question.table.attributes[:3]
    ]
    assert [verdict.credit for verdict in marked(question, "Wind", *own)] == [0, 1, 1, 1]


@pytest.mark.parametrize(
    "loop", ["entropy(subset(D, r, v)) for v in values(D, r)", "entropy(E) for E in subsets(D, r)"]
)
def test_the_branches_of_a_chosen_attribute_are_numbered_in_a_stated_order(ask, loop):
    question = ask(f"[r, '{loop}']")
    assert len({box.label for box in question.boxes}) == 4
    said = plain_text(question.parts[0].text)
    assert "Outlook: Sunny, Overcast, Rain" in said
    assert "Wind: Weak, Strong" in said
    assert [box.answer for box in question.boxes[1:]] == pytest.approx([0.971, 0, 0.971], abs=1e-3)


def test_a_box_that_the_students_own_root_leaves_over_costs_nothing(ask, build):
    question = ask("[r, 'entropy(E) for E in subsets(D, r)']")
    assert "hints at an earlier answer: 1b, 1c, 1d" in build.said
    # Wind has two branches, of 6 to 2 and of 3 to 3.
    assert [v.credit for v in marked(question, "Wind", "0.811", "1", "")] == [0, 1, 1, 1]
    assert not any(v.credit for v in marked(question, "Wind", "", "", ""))
    assert [v.credit for v in marked(question, "Outlook", "0.971", "0", "")] == [1, 1, 1, 0]


STEPS = "{columns: [x, y], numeric: [x, y], rows: [1 1, 2 1, 3 4, 4 4, 5 20, 6 21, 7 22]}"


def test_a_second_threshold_is_written_and_may_be_the_students_own(build):
    more = "let: {t: 'best_cut(D, x)', L: 'below(D, x, t)'}"
    [question] = build(exam("[t, 'average(L)', 'best_cut(L, x)']", STEPS, more))
    assert [(box.type, float(box.answer)) for box in question.boxes] == [
        ("choice", 4.5),
        ("number", 2.5),
        ("number", 2.5),
    ]
    assert [v.credit for v in marked(question, "4.5", "2.5", "x <= 2")] == [1, 1, 1]
    assert [v.credit for v in marked(question, "5.5", "6", "4.5")] == [0, 1, 1]


def test_the_two_sides_of_a_chosen_threshold_are_told_apart(build):
    sides = "[t, 'average(below(D, x, t))', 'average(above(D, x, t))']"
    [question] = build(exam(sides, STEPS, "let: {t: 'best_cut(D, x)'}"))
    _, low, high = (plain_text(box.label) for box in question.boxes)
    assert ("≤" in low, ">" in high, "4.5" in low + high) == (True, True, False)
    assert not build.said


def test_boxes_with_one_label_are_warned_of(build):
    build(exam("['count(D) + 1', 'count(D) + 2']"))
    assert "these boxes have the same label: 1a, 1b" in build.said
