from dataclasses import replace
from fractions import Fraction

import pytest

from exgen.core.boxes import ChoiceBox, MultipleBox, NumberBox, Wording, WrongValue
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests.banks import MANUAL, built, write_manual_bank

FIELDS = {"id": "1a", "asks": "concept", "points": 2, "label": ()}
OPTIONS = ("gain ratio", "depth", "Gini index", "rows")
CHOICES = {
    "options": OPTIONS,
    "wordings": tuple(
        Wording((o,), f"About {o}.", "sign" * (o == "rows") or None) for o in OPTIONS
    ),
}
SINGLE = ChoiceBox(answer="gain ratio", **CHOICES, **FIELDS)
MULTIPLE = MultipleBox(answer=("gain ratio", "Gini index"), **CHOICES, **FIELDS)


def verdict(box, text):
    return mark_question([box], {box.id: text}, Policy(Catalogue("en"))).verdicts[box.id]


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    write_manual_bank(folder)
    exam = built(folder, *({"use": name} for name in MANUAL))
    return dict(zip(MANUAL, exam.papers[0].boxes, strict=True))


@pytest.mark.parametrize(
    "text", ["AC", "ca", "A, C", "C and A", "Ａ、Ｃ", "(a)(c)", "A C.", "gain ratio; Gini index"]
)
def test_ways_to_write_several_options(text):
    assert verdict(MULTIPLE, text).status == "correct"


@pytest.mark.parametrize(
    ("text", "status", "credit"),
    [
        ("A", "partial", "1/2"), ("ABC", "partial", "1/2"), ("AB", "wrong", 0), ("BD", "wrong", 0),
        ("ABCD", "wrong", 0), ("", "blank", 0), ("AE", "review", 0),
    ],
)  # fmt: skip
def test_wrong_letters_cancel_right_ones(text, status, credit):
    marked = verdict(MULTIPLE, text)
    assert (marked.status, marked.credit) == (status, Fraction(credit))


@pytest.mark.parametrize("right", [1, 2, 3])
def test_everything_earns_nothing_however_many_are_right(right):
    assert verdict(replace(MULTIPLE, answer=OPTIONS[:right]), "ABCD").credit == 0


def test_feedback_explains_what_was_chosen_or_missed():
    wrong = verdict(SINGLE, "d")
    assert (wrong.status, wrong.slip, wrong.remarks[1:]) == ("wrong", "sign", ("About rows.",))
    assert verdict(MULTIPLE, "AB").remarks[1:] == ("B: About depth.", "C: About Gini index.")


def test_a_single_choice_is_neither_hedged_nor_guessed():
    texts = ("A", "Gain Ratio", "A. gain ratio", "AB", "gain")
    assert [verdict(SINGLE, t).status for t in texts] == [*["correct"] * 3, "wrong", "review"]


def test_true_and_false_as_people_write_them(manual):
    box = manual["my-gain-negative"]
    assert {verdict(box, t).status for t in ("B", "FALSE", "f", "×", "错", "no")} == {"correct"}
    assert {verdict(box, t).status for t in ("A", "true", "T", "√", "对")} == {"wrong"}
    assert "concave" in verdict(box, "A").remarks[-1]


def test_words_are_accepted_or_reviewed(manual):
    box = manual["my-c45-criterion"]
    assert {verdict(box, t).status for t in ("Gain  Ratio", "ｇａｉｎratio", "增益率。")} == {
        "correct"
    }
    assert {verdict(box, t).status for t in ("gain", "gain ration", "not gain ratio")} == {"review"}


def test_even_the_model_answer_is_reviewed(manual):
    box = manual["my-explain-gain"]
    assert (verdict(box, box.answer).status, verdict(box, " ").status) == ("review", "blank")


def test_a_foreseen_wrong_number_is_explained():
    wrong = (WrongValue(0.625, "Take it from 1.", "gini-complement"),)
    box = NumberBox(answer=0.375, tolerance=0.005, wrong_values=wrong, **FIELDS)
    assert verdict(box, "3/8").status == "correct"
    assert verdict(box, "0.5").slip is None
    slipped = verdict(box, "5/8")
    assert (slipped.slip, slipped.remarks[-1]) == ("gini-complement", "Take it from 1.")


@pytest.mark.parametrize("box", [SINGLE, MULTIPLE])
@pytest.mark.parametrize("text", ["A or C", "B or C", "A或B"])
def test_alternatives_go_to_review(box, text):
    assert verdict(box, text).status == "review"


def test_options_that_are_letters_are_not_lettered_again():
    options = ("C", "A", "B")
    wordings = tuple(Wording((option,)) for option in options)
    box = replace(MULTIPLE, options=options, wordings=wordings, answer=("C", "A"))
    assert [verdict(box, text).status for text in ("A, C", "CA", "B")] == [
        *["correct"] * 2,
        "wrong",
    ]
