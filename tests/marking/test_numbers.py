import pytest

from tests.marking.tennis import RIGHT, mark, not_correct


def test_the_books_figures_get_full_marks():
    boxes = mark(RIGHT | {"1d": "0.789", "1f": "0.246", "1h": "0.151"})
    assert {box.status for box in boxes.values()} == {"correct"}
    assert sum(box.score for box in boxes.values()) == 28


@pytest.mark.parametrize(
    "text",
    [".246", "0,247", "０．２４７", "0。247", "0.247 bits", "≈0.25", "0.940 − 0.694 ≈ 0.246",
     "0.940 - (5/14)(0.971) - (5/14)(0.971)", "24.7%"],
)  # fmt: skip
def test_a_number_as_students_write_it(text):
    assert mark({"1f": text})["1f"].status == "correct"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        # Gini(Wind) is 3/7, and the tolerance 1/200.
        ("3/7 + 0.005", "correct"),
        ("3/7 - 0.005", "correct"),
        ("3/7 + 0.005000000000001", "wrong"),
        ("3/7 - 0.005000000000001", "wrong"),
    ],
)
def test_the_tolerance_is_inclusive_and_exact(text, status):
    assert mark({"1e": text}, use="gini")["1e"].status == status


@pytest.mark.parametrize(
    ("text", "status"),
    [("0.38", "correct"), ("0.37", "correct"), ("0.3801", "wrong"), ("0.3699", "wrong")],
)
def test_an_edge_that_floats_would_miss(text, status):
    # Gini(Wind = Weak) is 0.375, and as floats 0.38 - 0.375 > 0.005.
    assert mark({"1l": text}, use="gini", steps="full")["1l"].status == status


def test_right_inputs_give_no_second_tolerance():
    # 0.940 - 0.694 is within 0.005 of 0.2415, but the gain, 0.24675, is not.
    box = mark(RIGHT | {"1f": "0.2415"})["1f"]
    assert (box.status, box.feedback) == ("wrong", "You gave 0.2415; the answer is 0.2467.")


def test_a_count_is_exact():
    assert mark({"1a": "5.001", "1b": "9"}, steps="full")["1a"].status == "wrong"


def test_feedback_shows_enough_decimals_to_tell_the_numbers_apart():
    with pytest.warns(UserWarning, match="narrower than the printed"):
        box = mark({"1a": "0.940"}, "tolerance: {1a: 0.0001}")["1a"]
    assert box.feedback == "You gave 0.9400; the answer is 0.9403."


@pytest.mark.parametrize(
    "text",
    ["0.9.7", "about one", "0.9 or 0.8", "1/0", "9^9^9^9", "__import__('os')", "1" * 5000, "9-Sep"],
    ids=lambda text: text[:12],
)
def test_what_cannot_be_read_waits_for_a_person_and_spoils_nothing(text):
    boxes = mark(RIGHT | {"1a": text})
    assert not_correct(boxes) == {"1a": "review"}
    assert boxes["1a"].slip is None
    assert boxes["1a"].feedback
    assert boxes["1a"].given == text


@pytest.mark.parametrize(
    ("box", "text"), [("1j", "Z"), ("1j", "the first"), ("1k", "/ \\\n/   \\")]
)
def test_an_unreadable_choice_or_tree_is_not_wrong(box, text):
    assert not_correct(mark(RIGHT | {box: text})) == {box: "review"}


@pytest.mark.parametrize("text", ["1e300", "-1e300", "1e-300", "-5", "0", "10^99", "1e400"])
@pytest.mark.parametrize("use", ["id3-tree", "gain-ratio", "gini", "entropy"])
@pytest.mark.sweep
def test_an_absurd_number_is_marked_like_any_other(use, text):
    for others in (text, "1"):
        answers = dict.fromkeys(["1b", "1c", "1d"], others) | {"1a": text}
        assert mark(answers, use=use, steps="full")["1a"].status in ("wrong", "review")


def test_an_exam_can_require_a_final_number():
    answers = {"1a": "-(9/14)log2(9/14) - (5/14)log2(5/14)", "1f": "0.940 - 0.694 = 0.246"}
    assert not_correct(mark(answers)) == {}
    assert not_correct(mark(answers, expressions=False)) == {"1a": "review"}
    assert not_correct(mark(answers, "expressions: no")) == {"1a": "review"}
    assert not_correct(mark(answers, "expressions: yes", expressions=False)) == {}


def test_a_dash_is_a_box_left_blank():
    box = mark({"1a": "-"})["1a"]
    assert (box.status, box.score) == ("blank", 0)


@pytest.mark.parametrize(
    ("text", "status"),
    [("A", "correct"), ("outlook", "correct"), ("C", "wrong"), ("A or C", "review")],
)
def test_a_choice_by_letter_or_text(text, status):
    assert mark({"1j": text})["1j"].status == status


def test_a_nearly_right_name_is_taken_and_the_feedback_says_so():
    boxes = mark({"1j": "Outlok", "1k": RIGHT["1k"].replace("Humidity", "Humidty")})
    assert not_correct(boxes) == {}
    assert boxes["1j"].feedback == "“Outlok” was read as “Outlook”."
    assert boxes["1k"].feedback == "“Humidty” was read as “Humidity”."


def test_a_date_that_became_its_day_number_waits_for_review():
    # A spreadsheet counts 14 September 2026, which it makes of 9/14, as day 46279.
    box = mark({"1a": "46279"})["1a"]
    assert box.status == "review"
    assert "date" in box.feedback
    assert mark({"1a": "94028"})["1a"].status == "wrong"
