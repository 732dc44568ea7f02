"""Honest three-decimal working always lands within a box's tolerance."""

import math
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import pytest

from tests import oracle
from tests.exams import KINDS, LEVELS, boxes, data, drawn, sample, write
from tests.questions.answers import printed, rows_of_class

WAYS = ("log2 key", "log table", "ln", "log10", "ln at the end", "log10 at the end")
STAGES = ("shares", "logs", "terms", "results")


def three_places(value):
    return float(Decimal(f"{value:.12f}").quantize(Decimal("0.001"), ROUND_HALF_UP))


class Pencil:
    """A student who gets at log₂ in one way, and writes down three decimals at some stages."""

    def __init__(self, way, stages):
        self.way, self.stages = way, stages

    def noted(self, stage, value):
        return three_places(value) if stage in self.stages else value

    def log(self, count, total):
        """−log of the share, in bits unless the base is changed at the end."""
        share = self.noted("shares", count / total)
        if self.way == "log2 key":
            return self.noted("logs", -math.log2(share))
        if self.way == "log table":
            return three_places(math.log2(total)) - three_places(math.log2(count))
        log = self.noted("logs", -self.other_log(share))
        return log if "end" in self.way else self.noted("logs", log / self.log_of_two())

    def other_log(self, value):
        return math.log(value) if "ln" in self.way else math.log10(value)

    def log_of_two(self):
        return three_places(self.other_log(2))

    def in_bits(self, value):
        return self.noted("results", value / self.log_of_two() if "end" in self.way else value)

    def weighted(self, terms):
        """The sum of (count, value) pairs, each weighted by its share."""
        total = sum(count for count, _ in terms)
        return sum(self.noted("terms", self.noted("shares", n / total) * v) for n, v in terms)

    def entropy(self, rows, column):
        counts = Counter(row[column] for row in rows).values()
        return self.in_bits(self.weighted([(n, self.log(n, len(rows))) for n in counts]))

    def gini(self, rows, column):
        counts = Counter(row[column] for row in rows).values()
        squares = self.weighted([(n, self.noted("shares", n / len(rows))) for n in counts])
        return self.noted("results", 1 - squares)

    def after(self, impurity, rows, attribute, target):
        values = dict.fromkeys(row[attribute] for row in rows)
        parts = [oracle.reaching(rows, {attribute: value}) for value in values]
        return self.noted("results", self.weighted([(len(p), impurity(p, target)) for p in parts]))

    def gain(self, rows, attribute, target):
        return self.entropy(rows, target) - self.after(self.entropy, rows, attribute, target)

    def answer(self, question, box):
        everything, _, target = data(question)
        rows, attribute = oracle.reaching(everything, box.get("path", {})), box.get("attribute")
        match box["asks"]:
            case "self_information":
                return self.in_bits(self.log(rows_of_class(question, box), len(rows)))
            case "max_entropy":
                return self.in_bits(self.log(1, int(printed(question, box, r"\d+")[0])))
            case "entropy" | "subset_entropy":
                return self.entropy(rows, target)
            case "gini" | "subset_gini":
                return self.gini(rows, target)
            case "split_info" | "attribute_entropy":
                return self.entropy(rows, attribute)
            case "conditional_entropy":
                return self.after(self.entropy, rows, attribute, target)
            case "gini_index":
                return self.after(self.gini, rows, attribute, target)
            case "gain":
                return self.gain(rows, attribute, target)
            case "gain_ratio":
                return self.gain(rows, attribute, target) / self.entropy(rows, attribute)


PENCILS = [Pencil(way, stages) for way, stages in product(WAYS, [STAGES, STAGES[1:], *zip(STAGES)])]


def check_tolerances(question):
    for box in question["boxes"]:
        if box["type"] == "number" and box["asks"] != "count":
            for pencil in PENCILS:
                miss = abs(three_places(pencil.answer(question, box)) - box["answer"])
                assert miss <= box["tolerance"] + 1e-12, (box["asks"], vars(pencil))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_three_decimal_working_is_accepted(kind, level):
    for question in sample(kind, level, "full")[:2]:
        check_tolerances(question)


@pytest.mark.parametrize("kind", ["entropy", "gain-ratio", "gini"])
def test_it_is_accepted_even_where_the_teacher_allows_no_tolerance(kind):
    for paper in drawn({"use": kind, "tolerance": 0}, papers=4):
        check_tolerances(paper["questions"][0])


def test_a_gain_ratio_with_a_small_divisor_gets_a_wider_tolerance(tmp_path):
    rows = ["rare,x,Yes", *["usual,x,Yes"] * 8, *["usual,y,No"] * 19, *["usual,x,No"] * 3]
    table = write(tmp_path / "skewed.csv", "\n".join(["A,B,Class", *rows]))
    [question] = drawn({"use": "gain-ratio", "table": str(table)})[0]["questions"]
    check_tolerances(question)
    assert boxes(question, "gain_ratio")[0]["tolerance"] > 0.005


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_tolerances_are_no_wider_than_needed(kind, level):
    for question in sample(kind, level, "full"):
        for box in question["boxes"]:
            if box["asks"] == "count":
                assert box["tolerance"] == 0
            elif box["type"] == "number":
                least = 0.001 if 0 < box["answer"] < 0.025 else 0.005
                assert least <= box["tolerance"] <= (0.03 if box["asks"] == "gain_ratio" else 0.015)
                # Honest rounding can need 0.011, which takes in a small gain worked with ln.
                smallest = 0.015 if box["tolerance"] <= 0.005 else 0.04
                if box["asks"] == "gain" and box["answer"] >= smallest:
                    assert box["answer"] * (1 - math.log(2)) > box["tolerance"]
