"""What ink in and around a box is taken for, on a page of frames alone."""

import random
from dataclasses import asdict

import cv2
import numpy as np
import pytest

from exgen.documents.sheet_layout import Rect, Spot
from exgen.exchange.scans.boxes import StraightPage
from tests.scans import PER_MM, printed_in, stroke

SIDE = 3.6
SQUARES = {
    x: Rect(x=173.7 + 4.7 * n, y=24.2, width=SIDE, height=SIDE) for n, x in enumerate("ABCD")
}
CHOICE = Spot(x=168, y=20, width=25, height=9, page=1, type="choice", options=SQUARES)
NUMBER = Spot(x=168, y=50, width=25, height=9, page=1, type="number")
NEIGHBOUR = Spot(x=100, y=50, width=25, height=9, page=1, type="number")

# Strokes, in sides of a square from its top left corner.
TICK = [[(0.1, 0.5), (0.4, 0.85), (1.1, -0.1)]]
LONG_TICK = [[(0.1, 0.45), (0.3, 0.75), (0.42, 0.8), (0.65, 0.35), (0.95, -0.05), (1.3, -0.4)]]
CROSS = [[(0.1, 0.1), (0.9, 0.9)], [(0.9, 0.1), (0.1, 0.9)]]
LARGE_CROSS = [[(-0.3, -0.3), (1.3, 1.3)], [(1.3, -0.3), (-0.3, 1.3)]]
FILLING = [[(0.12 + 0.76 * (n % 2), 0.12 + n * 0.055) for n in range(15)]]
HATCHING = [[(0.05 + 0.9 * (n % 2), 0.05 + n * 0.11) for n in range(9)]]
LINE = [[(-0.35, 0.5), (1.35, 0.45)]]
THREE_LINES = [[(-0.35, 0.5), (1.35, 0.35), (-0.35, 0.65), (1.35, 0.7)]]
PLAIN = {
    "tick": TICK,
    "long tick": LONG_TICK,
    "cross": CROSS,
    "large cross": LARGE_CROSS,
    "filling": FILLING,
    "hatching": HATCHING,
}
CANCELLED = {
    "filling and cross": FILLING + LARGE_CROSS,
    "tick and line": TICK + LINE,
    "tick and three lines": TICK + THREE_LINES,
    "tick and cross": TICK + LARGE_CROSS,
    "cross and line": CROSS + LINE,
    "cross and three lines": CROSS + THREE_LINES,
}


def blank_page():
    page = np.full((80 * PER_MM, 210 * PER_MM), 255, np.uint8)
    for frame in (CHOICE, NUMBER, NEIGHBOUR, *SQUARES.values()):
        left, top, right, bottom = frame.pixels(PER_MM)
        page[top - 1 : bottom + 1, left - 1 : right + 1] = 0
        page[top + 1 : bottom - 1, left + 1 : right - 1] = 255
    return page


def read(page, spot):
    scan = cv2.GaussianBlur(page, (0, 0), 0.7)
    seen = StraightPage(scan, blank_page(), [CHOICE, NUMBER, NEIGHBOUR], True).box(spot)
    return seen.text, seen.doubt


def marked(strokes, letters, seed):
    page, rng = blank_page(), random.Random(seed)
    ink = rng.randint(40, 130)
    for square in map(SQUARES.get, letters):
        x, y = square.x + rng.uniform(-0.2, 0.2), square.y + rng.uniform(-0.2, 0.2)
        for points in strokes:
            stroke(page, [(x + a * SIDE, y + b * SIDE) for a, b in points], ink)
    return page


def written(page, x, y):
    printed_in(page, asdict(NUMBER) | {"x": x, "y": y}, "0.75")
    return page


@pytest.mark.parametrize("mark", PLAIN)
def test_a_plain_mark_needs_no_glance(mark):
    assert [read(marked(PLAIN[mark], "B", n), CHOICE) for n in range(8)] == [("B", None)] * 8


@pytest.mark.parametrize("mark", ["tick", "cross", "filling"])
def test_plain_marks_side_by_side_need_no_glance(mark):
    assert [read(marked(PLAIN[mark], "BC", n), CHOICE) for n in range(8)] == [("B, C", None)] * 8


@pytest.mark.parametrize("mark", CANCELLED)
def test_a_cancelled_choice_waits_though_no_other_is_chosen(mark):
    doubts = [read(marked(CANCELLED[mark], "B", n), CHOICE)[1] for n in range(8)]
    assert set(doubts) <= {"crossed_out", "unclear"}


@pytest.mark.parametrize("x", [15, 70, 130])
def test_an_empty_box_waits_for_ink_anywhere_on_its_row(x):
    assert read(written(blank_page(), x, NUMBER.y), NUMBER) == ("", "ink_nearby")


@pytest.mark.parametrize("at", [(NEIGHBOUR.x, NEIGHBOUR.y), (70, NUMBER.y + 10)])
def test_ink_in_another_box_or_on_another_row_leaves_a_box_blank(at):
    assert read(written(blank_page(), *at), NUMBER) == ("", None)


@pytest.mark.parametrize(("down", "doubt"), [(8, "ink_nearby"), (-8, "ink_nearby"), (14, None)])
def test_a_second_answer_just_above_or_below_waits(down, doubt):
    page = written(written(blank_page(), NUMBER.x, NUMBER.y), NUMBER.x, NUMBER.y + down)
    assert read(page, NUMBER) == ("0.75", doubt)


@pytest.mark.parametrize("gap", [4.9, 5, 5.1, 5.2])
def test_print_just_out_of_reach_of_a_box_is_not_ink(gap):
    """As the QR code is, under a page's last box."""
    blank = blank_page()
    code = Rect(x=182, y=NUMBER.y + NUMBER.height + gap, width=10, height=10)
    left, top, right, bottom = code.pixels(PER_MM)
    blank[top:bottom, left:right] = 0
    scan = cv2.GaussianBlur(written(blank.copy(), NUMBER.x, NUMBER.y), (0, 0), 1.2)
    seen = StraightPage(scan, blank, [NUMBER], True).box(NUMBER)
    assert (seen.text, seen.doubt) == ("0.75", None)
