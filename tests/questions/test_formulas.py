"""Every line of a worked solution is true: numbers put in, closed form and decimal agree."""

import math
import re

import pytest

from tests.exams import KINDS, LEVELS, sample

LATEX_TO_PYTHON = (
    (r"\\left|\\right", ""),
    (r"\\frac\{(\d+)\}\{(\d+)\}", r"(\1/\2)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\log_2 (\d+|\(\d+/\d+\))", r"log2(\1)"),
    (r"(?<=[\d)]) log2", " * log2"),
    (r"\\times", "*"),
    (r"\^", "**"),
)
FUNCTIONS = {"log2": math.log2, "H": lambda *shares: -sum(p * math.log2(p) for p in shares)}


def value(step):
    """The number that a step comes to, or None if it names a measure of the table."""
    if re.search(r"\\text|\\mathrm|D", step):
        return None
    source = step.removeprefix("=").removeprefix(r"\approx")
    for pattern, replacement in LATEX_TO_PYTHON:
        source = re.sub(pattern, replacement, source)
    return eval(source.strip(), dict(FUNCTIONS))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_steps_of_each_formula_are_equal(kind, level):
    for question in sample(kind, level, "root"):
        formulas = [block["steps"] for block in question["solution"] if block["type"] == "formula"]
        results = []
        for steps in formulas:
            (_, exact), *later = ((s, v) for s in steps if (v := value(s)) is not None)
            for step, number in later:
                rounded = step.startswith(r"\approx")
                assert number == pytest.approx(exact, abs=5e-4 + 1e-9 if rounded else 1e-9), steps
            results.append(exact)
        for box in question["boxes"]:
            if box["type"] == "number":
                assert pytest.approx(box["answer"], abs=1e-9) in results, box["asks"]
