import math
import re

import pytest

from exgen.core.blocks import Formula
from exgen.documents.plain import plain_blocks
from exgen.tutor.drawing import question_for
from exgen.tutor.hints import ladder
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topics

RUNGS = ["idea", "counts", "formula", "answer", "solution"]


def lesson_hints(box):
    spec = Spec(LESSON)
    question = question_for(spec)
    hints = ladder(question, next(b for b in question.boxes if b.id == box), spec.words)
    return {hint.rung: plain_blocks(hint.blocks) for hint in hints}


def test_the_hints_for_a_gain_give_away_a_little_at_a_time():
    hints = lesson_hints("1f")
    assert list(hints) == RUNGS
    assert "never negative" in hints["idea"] and "add up" in hints["idea"]
    assert "(Outlook = Sunny | 3 | 2 | 5) (Outlook = Overcast | 0 | 4 | 4)" in hints["counts"]
    assert "0.940 − (5/14 × 0.971 + 4/14 × 0 + 5/14 × 0.971)" in hints["formula"]
    assert ["0.247" in hints[rung] for rung in RUNGS] == [False, False, False, True, True]


def value_of(latex):
    """Python's own arithmetic on the formula, or None if it has symbols in it."""
    python = re.sub(r"\\left|\\right|^=", "", latex).replace(r"\times", "*").replace("^", "**")
    python = re.sub(r"(?<=\}) \\log_2", r" * \\log_2", python)
    python = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", python)
    python = re.sub(r"\\log_2 \(", "log2(", python)
    return None if re.search(r"[\\{]", python) else eval(python.strip(), {"log2": math.log2})


@pytest.mark.parametrize("topic", list(topics()))
@pytest.mark.sweep
def test_every_box_has_a_ladder_whose_formula_comes_to_the_key(topic):
    spec = Spec(topic, language="zh" if len(topic) % 2 else "en")
    question = question_for(spec)
    vague = spec.words.plain("tutor.idea.other")
    for box in question.boxes:
        hints = {hint.rung: hint.blocks for hint in ladder(question, box, spec.words)}
        assert list(hints) == [rung for rung in RUNGS if rung in hints]
        assert {"idea", "answer"} <= hints.keys()
        assert vague not in plain_blocks(hints["idea"]), box.asks
        last = hints.get("formula", [None])[-1]
        if isinstance(last, Formula) and (value := value_of(last.steps[-2])) is not None:
            assert value == pytest.approx(box.answer, abs=0.005, rel=0.002), last
