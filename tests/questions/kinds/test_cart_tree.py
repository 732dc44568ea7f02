import pytest

from exgen.core.errors import ExgenError
from tests.exams import boxes
from tests.questions.kinds.sitting import keys, lost, on_table, sittings
from tests.questions.kinds.split_student import Student, check_drawn, check_question


@pytest.mark.parametrize(
    ("level", "book", "steps"),
    [
        ("easy", "zhou", "full"),
        ("medium", "default", "root"),
        ("hard", "han", "full"),
        ("extreme", "li", "root"),
    ],
)
@pytest.mark.sweep
def test_drawn_papers(level, book, steps):
    check_drawn(sittings("cart-tree", 2, difficulty=level, book=book, steps=steps))


@pytest.mark.parametrize(
    ("book", "steps"), [("default", "answer"), ("zhou", "root"), ("li", "full")]
)
def test_an_own_table_with_numbers(book, steps):
    check_question(on_table("cart-tree", "golf_quinlan", book=book, steps=steps))


def test_the_loan_tree():
    sitting = on_table("cart-tree", "lihang_loan", book="li")
    check_question(sitting)
    assert keys(sitting.question, "gini_index") == pytest.approx([0.44, 0.32, 4 / 15, 0.32])
    assert keys(sitting.question, "best_attribute") == ["有自己的房子"]


@pytest.mark.parametrize("asks", ["best_grouping", "threshold"])
def test_a_wrong_split_costs_its_own_box_alone(asks):
    sitting = on_table("cart-tree", "golf_quinlan", steps="root")
    box = boxes(sitting.question, asks)[-1]["id"]
    [marks] = sitting.mark(Student(sitting.question, 3, box).answers)
    assert lost(marks) == [box]
    assert "follow_through" in [mark.status for mark in marks.values()]


def test_missing_values_are_refused():
    with pytest.raises(ExgenError, match="use: c45-tree or missing-values"):
        on_table("cart-tree", "watermelon_2_0_alpha")
