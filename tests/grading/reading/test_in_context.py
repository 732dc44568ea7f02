from fractions import Fraction

import pytest

from exgen.grading.reading.in_context import read_choice_box, read_number_box
from exgen.grading.reading.outcome import Unreadable
from exgen.model.boxes import ChoiceBox, NumberBox
from tests.grading.reading.tables import table_of


def box(asks, answer, **more):
    return NumberBox(id="1a", asks=asks, points=1, label=(), answer=answer, tolerance=0, **more)


CUT = box("threshold", 63, attribute="Attendance", between=(52, 74))
SMALL_CUT = box("threshold", 0.38, attribute="Density", between=(0.36, 0.4))
ACCURACY = box("accuracy", 0.625)


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [
        *((text, CUT, "63") for text in ("63%", "<=63", "attendance ≤ 63 ％", "Attendance > 63")),
        ("38%", SMALL_CUT, "0.38"),
        *((text, ACCURACY, "0.625") for text in ("62.5", "62.5%", "5/8", "0.625")),
        ("100", ACCURACY, "1"),
        ("1", ACCURACY, "1"),
        ("5", ACCURACY, "5"),
        ("62.5", box("entropy", 0.625), "62.5"),
    ],
)
def test_the_box_says_what_is_meant(text, asked, value):
    assert read_number_box(text, asked, True).value == Fraction(value)


@pytest.mark.parametrize("text", ["< 74", ">= 74", "Age <= 63", "52 <= t <= 74"])
def test_another_test_is_left_to_the_teacher(text):
    assert read_number_box(text, CUT, True).hint.startswith("reading.number")


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [
        *(
            (text, ACCURACY, "5/8")
            for text in ("5 out of 8", "５ Out of ８ rows.", "Accuracy = 5 rows out of 8 correct")
        ),
        ("8 out of 8", box("accuracy", 1), "1"),
        ("14 out of 14", box("known_share", 1), "1"),
        ("5 out of 13", box("weight", 0.385), "5/13"),
    ],
)
def test_so_many_out_of_so_many_is_a_fraction(text, asked, value):
    assert read_number_box(text, asked, False).value == Fraction(value)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        *((f"{count} out of 8", box("count", count)) for count in (0, 1, 5)),
        ("5 out of 8", box("wrong_line", 5)),
        ("2 out of 5", SMALL_CUT),
        *(
            (text, ACCURACY)
            for text in ("3 out of 8 wrong", "2 + 3 out of 8", "8 out of 5", "4 or 5 out of 8")
        ),
        ("not right: 3 out of 8", ACCURACY),
        ("errors: 3 out of 8 rows wrong", ACCURACY),
    ],
)
def test_out_of_is_left_to_the_teacher_where_it_may_mean_something_else(text, asked):
    assert isinstance(read_number_box(text, asked, True), Unreadable)


def chosen(text, asks, options, table=None, **more):
    """The options, or None if it goes to review."""
    asked = ChoiceBox(
        id="1a", asks=asks, points=1, label=(), answer=options[0], options=options, **more
    )
    read = read_choice_box(text, asked, table)
    return None if isinstance(read, Unreadable) else read.options


DECISIONS = {
    0: [
        "prune", "Prune it.", "Pruned", "A. prune", "not kept",
        "剪枝", "剪掉", "剪", "应剪枝", "不保留",
    ],
    1: [
        "keep", "KEEP", "Kept", "don’t prune", "B (keep)",
        "保留", "不剪", "不剪枝", "不需要剪枝", "答：保留",
    ],
    None: [
        "yes", "no", "keep or prune", "A. keep", "never prune", "not not keep", "keep t2, prune t3",
        "keeper", "是", "不", "剪掉或保留", "没剪", "不得不剪", "剪不剪", "不一定保留",
    ],
}  # fmt: skip


@pytest.mark.parametrize("options", [("Pruned", "Kept"), ("剪枝", "保留")])
@pytest.mark.parametrize(
    ("text", "place"), [(text, place) for place, texts in DECISIONS.items() for text in texts]
)
def test_to_prune_or_keep_in_either_language(text, place, options):
    assert chosen(text, "prune_or_keep", options) == (None if place is None else (options[place],))


def test_keep_is_no_spelling_of_a_class():
    assert chosen("keep", "class", ("Pruned", "Kept")) is None


# The cuts of x are t1 to t4, at 2, 4, 5.5 and 8; those of B are t5 to t7, at -1, 0.3815 and 5.5.
NUMBERS = table_of(
    {"x": ["5", "1", "3", "6", "10"], "B": ["-2", "0", "0.763", "10.237"], "y": ["1", "2"]},
    ("x", "B", "y"),
)
CUTS = tuple(f"t{n}" for n in range(1, 8))


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        *(
            (text, "t4")
            for text in ("8", "8.0", "８", "t = 8", "x <= 8", "X>8", "t4 = 8", "t4 (8)")
        ),
        *((text, "t4") for text in ("D. 8", "x ≤ 8%", "x 8", "8.")),
        *((text, "t6") for text in ("0.3815", "0.382", "0,381", ".3815")),
        *((text, "t5") for text in ("-1", "−1", "B <= -1")),
        ("x <= 5.5", "t3"),
        ("B ≤ 5.5", "t7"),
        ("x = 2", "t1"),
        ("<= 4", "t2"),
    ],
)
def test_a_cut_by_its_threshold(text, cut):
    assert chosen(text, "best_cut", CUTS, NUMBERS) == (cut,)


@pytest.mark.parametrize(
    "text",
    [
        "5.5", "2", "t = 4", "3", "7.9", "0.38", "t3 = 8", "A. 8", "B <= 8", "y <= 8", "t8",
        "not 8", "4 or 8", "4, 8", "x != 8", "2 < x <= 8", "t3 or t4 = 8",
    ],
)  # fmt: skip
def test_a_number_that_is_not_plainly_one_cuts_threshold_is_left_to_the_teacher(text):
    assert chosen(text, "best_cut", CUTS, NUMBERS) is None


def test_a_choice_among_one_attributes_cuts_knows_no_others():
    cuts = [chosen(text, "best_cut", CUTS[:3], NUMBERS, attribute="B") for text in ("5.5", "8")]
    assert cuts == [("t3",), None]
