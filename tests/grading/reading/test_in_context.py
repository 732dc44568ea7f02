from fractions import Fraction

import pytest

from exgen.grading.reading.in_context import read_number_box
from exgen.model.boxes import NumberBox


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
