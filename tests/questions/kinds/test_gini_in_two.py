import pytest

from tests.exams import LEVELS
from tests.questions.kinds.sitting import keys, on_table, sittings
from tests.questions.kinds.split_student import check_drawn, check_question


@pytest.mark.parametrize(("level", "book"), list(zip(LEVELS, ["li", "han"] * 2, strict=True)))
def test_drawn_papers(level, book):
    check_drawn(sittings("gini", 2, difficulty=level, book=book))


@pytest.mark.parametrize(("book", "steps"), [("li", "answer"), ("han", "answer"), ("li", "full")])
def test_an_own_table(book, steps):
    check_question(on_table("gini", "watermelon_2_0", book=book, steps=steps))


@pytest.mark.parametrize(
    ("book", "table", "printed", "best"),
    [
        ("li", "lihang_loan", [0.44, 0.48, 0.44, 0.32, 0.267, 0.364, 0.474, 0.32], "有自己的房子"),
        ("han", "allelectronics", [0.443, 0.458, 0.450, 0.367, 0.429, 0.357], "age"),
    ],
)
def test_the_figures_of_the_books(book, table, printed, best):
    question = on_table("gini", table, book=book).question
    assert set(printed) <= {round(index, 3) for index in keys(question, "gini_index")}
    assert keys(question, "best_attribute") == [best]
