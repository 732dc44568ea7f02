import pytest

from exgen.core.errors import ExgenError
from tests.exams import LEVELS, boxes, data
from tests.questions.kinds.sitting import keys, on_table, sittings
from tests.questions.kinds.split_student import check_drawn, check_question


def papers(level):
    return sittings("missing-values", 2, difficulty=level, steps="full")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_drawn_papers(level):
    check_drawn(papers(level))
    for sitting in papers(level):
        assert max(keys(sitting.question, "known_share")) < 1
        assert len(set(keys(sitting.question, "weight"))) > 1


def test_at_extreme_the_scaling_changes_the_winner():
    for sitting in papers("extreme"):
        unscaled, scaled = (keys(sitting.question, asks) for asks in ("known_gain", "gain"))
        assert unscaled.index(max(unscaled)) != scaled.index(max(scaled))


@pytest.mark.parametrize(
    ("table", "steps"),
    [
        ("watermelon_2_0_alpha", "root"),
        ("watermelon_2_0_alpha", "answer"),
        ("golf_quinlan_missing", "full"),
    ],
)
def test_own_tables(table, steps):
    check_question(on_table("missing-values", table, steps=steps))


def test_the_watermelon_figures():
    sitting = on_table("missing-values", "watermelon_2_0_alpha", attribute="纹理", book="zhou")
    question = sitting.question
    assert data(question)[1][0] == "色泽"
    assert keys(question, "known_gain")[0] == pytest.approx(0.305958, abs=1e-6)
    assert keys(question, "gain")[0] == pytest.approx(0.251966, abs=1e-6)
    assert keys(question, "best_attribute") == ["纹理"]
    assert keys(question, "weight") == pytest.approx([7 / 15, 5 / 15, 3 / 15])


@pytest.mark.parametrize(
    ("asks", "answer", "slip"),
    [
        ("gain", "0.306", "unscaled"),
        ("weight", "7/17", "unknown-counted"),
        ("weight", "1/3", "equal-weights"),
    ],
)
def test_slips_are_named(asks, answer, slip):
    sitting = on_table("missing-values", "watermelon_2_0_alpha", attribute="纹理", book="zhou")
    box = boxes(sitting.question, asks)[0]["id"]
    assert sitting.mark({box: answer})[0][box].slip == slip


def test_a_complete_table_is_refused():
    with pytest.raises(ExgenError, match=r"write \? in some cells"):
        on_table("missing-values", "watermelon_2_0")
