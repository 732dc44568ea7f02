"""Every line of a worked solution is true: numbers put in, closed form and decimal agree."""

import math
import re

import pytest

from tests.exams import KINDS, LEVELS, PLAY_TENNIS, sample, variants

LATEX_TO_PYTHON = (
    (r"\\left|\\right", ""),
    (r"\\frac\{(\d+)\}\{(\d+)\}", r"(\1/\2)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\log_2 (\d+(?:\.\d+)?|\(\d+/\d+\))", r"log2(\1)"),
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
@pytest.mark.sweep
def test_the_steps_of_each_formula_are_equal(kind, level):
    for question in sample(kind, level, "root"):
        formulas = [block["steps"] for block in question["solution"] if block["type"] == "formula"]
        results = []
        for steps in formulas:
            (_, exact), *later = ((s, v) for s in steps if (v := value(s)) is not None)
            for step, number in later:
                if step.startswith(r"\approx"):
                    shown = later[-1][1]
                    assert max(abs(number - shown), abs(exact - shown)) <= 5e-4 + 1e-9, steps
                else:
                    assert number == pytest.approx(exact, abs=1e-9), steps
            results.append(exact)
        for box in question["boxes"]:
            if box["type"] == "number":
                assert pytest.approx(box["answer"], abs=1e-9) in results, box["asks"]


def test_the_key_shows_the_decimals_that_a_student_works_with():
    [question] = variants({"use": "gain-ratio", "table": str(PLAY_TENNIS)}, 1)
    steps = [step for block in question["solution"] for step in block.get("steps", ())]
    assert r"\approx \frac{5}{14} \times 0.971 + \frac{5}{14} \times 0.971" in steps
    assert r"\approx 0.940 - 0.892" in steps
    # Three decimals would give 0.246, and the gain is 0.247.
    assert r"\approx 0.9403 - 0.6935" in steps
