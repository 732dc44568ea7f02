from exgen.tutor.checking import check
from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON

SPEC = Spec(LESSON)


def checked(answers, **options):
    return check(question_for(SPEC), answers, SPEC.words, **options)


def test_a_slip_is_named_with_the_students_number_and_the_key_is_kept():
    result = checked({"1a": "0,652"})["1a"]
    assert (result.headline, result.slip_name) == ("Not right", "Natural logarithm")
    assert result.read_as == "0.652"
    (remark,) = result.verdict.remarks
    assert remark.startswith("0.652 comes from") and "0.94" not in remark


def test_the_key_is_told_when_asked_for():
    assert "0.940" in checked({"1a": "0.5"}, reveal=True)["1a"].verdict.remarks[0]


def test_an_error_is_followed_through_without_giving_the_key_away():
    gain = checked({"1a": "0.652", "1b": "0.481", "1f": "0.171"})["1f"]
    assert gain.verdict.status == "follow_through"
    assert "0.247" not in "".join(gain.verdict.remarks)


def test_a_wrong_choice_does_not_name_the_right_one():
    choice = checked({"1j": "D"})["1j"]
    assert (choice.verdict.status, choice.read_as) == ("wrong", "Wind")
    assert "Outlook" not in "".join(choice.verdict.remarks)


def test_an_expression_shows_as_its_value_and_nonsense_is_not_judged():
    checks = checked({"1a": "-9/14*log2(9/14) - 5/14*log2(5/14)", "1b": "0.9.7"})
    assert (checks["1a"].verdict.status, checks["1a"].read_as) == ("correct", "0.940286")
    assert checks["1b"].headline == "Could not be read"
    assert [box for box, result in checks.items() if result.is_judged] == ["1a"]
