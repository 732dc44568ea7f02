from statistics import fmean

import pytest

from tests.exams import KINDS
from tests.simulation.cohort import CODES, GUESSES, WRONG_BOXES
from tests.simulation.figures import (
    UNRELATED,
    costs_one_box,
    honest,
    named,
    named_by_chance,
    named_when_made_once,
    of,
    shares,
    with_working,
)
from tests.simulation.sittings import midterm_papers, one_question_papers


@pytest.mark.slow
def test_a_thousand_papers_are_marked_fairly():
    """One test, so that parallel runs build and mark the papers only once."""
    marked = list(one_question_papers())
    assert len(of(marked, "careful")) >= 1000
    assert set(shares(marked, "careful")) == {1}

    for place in WRONG_BOXES:
        assert set(costs_one_box(of(marked, place))) == {True}, place

    for code in CODES:
        assert fmean(named(marked, code)) >= 0.99, code
    assert fmean(named_when_made_once(marked)) >= 0.75
    for habits in (UNRELATED, ["near-miss"]):
        assert fmean(slip is not None for slip in named_by_chance(marked, *habits)) <= 0.015

    for kind in KINDS:
        of_kind = [m for m in marked if m.question["use"] == kind]
        for habit in GUESSES:
            assert fmean(shares(of_kind, habit)) <= 0.1, (kind, habit)
        assert fmean(shares(of_kind, "copier")) <= 0.3, kind

    assert not any(m.noted for m in honest(marked))
    assert fmean(m.noted for m in of(with_working(marked), "copier")) > 0.6


@pytest.mark.slow
def test_on_a_paper_of_three_questions_copiers_are_noted_and_nobody_else():
    marked = midterm_papers()
    assert not any(m.noted for m in honest(marked))
    assert fmean(m.noted for m in of(marked, "copier")) >= 0.95
