import pytest

from exgen.marking.reading.choices import ReadChoice, read_choice
from exgen.marking.reading.outcome import Respelling, Unreadable

WEATHER = ("Outlook", "Wind", "Humidity", "Temperature")
LETTERS = ("C", "A", "B")
SHARES = ("(1/2, 1/4, 1/4)", "(1/3, 1/3, 1/3)", "(1, 0, 0)")
AWKWARD = ("Bed and breakfast", "Bed", "A pure node", "Yes, often")


@pytest.mark.parametrize(
    "text",
    [
        "B", "b", "(b)", "Ｂ", "B.", "b)", "B. Wind", "(B) wind", "B、Wind", "B - Wind", "B Wind",
        "Wind (B)", "B (Wind)", "选B", "应选择“Wind”",
        "答案：B", "Answer: Wind", "option b", " WIND. ", "'Wind'",
        "B = Wind",
    ],
)  # fmt: skip
def test_an_option_by_letter_or_text(text):
    assert read_choice(text, WEATHER) == ReadChoice(("Wind",), ())


@pytest.mark.parametrize(
    "text",
    [
        "Outlook or Wind", "A, B", "AB", "a b", "A/B", "A或B", "Outlook、Wind", "Outlook and Wind",
        "A. Outlook, B. Wind", "Outlook Wind", "A or B or A",
    ],
)  # fmt: skip
def test_several_options(text):
    assert read_choice(text, WEATHER).options == ("Outlook", "Wind")


@pytest.mark.parametrize(
    ("text", "options", "chosen"),
    [
        ("A", LETTERS, ["A"]),
        ("(c)", LETTERS, ["C"]),
        ("A. C", LETTERS, ["C"]),
        ("A, C", LETTERS, ["A", "C"]),
        ("D", (*LETTERS, "None"), ["None"]),
        ("(1/2,1/4,1/4)", SHARES, SHARES[:1]),
        ("1/3, 1/3, 1/3", SHARES, SHARES[1:2]),
        ("C. (1, 0, 0)", SHARES, SHARES[2:]),
        ("(1/2, 1/4, 1/4) or (1/3, 1/3, 1/3)", SHARES, SHARES[:2]),
        ("bed and breakfast", AWKWARD, AWKWARD[:1]),
        ("a pure node or yes, often", AWKWARD, AWKWARD[2:]),
        ("B风力", ("天气", "风力"), ["风力"]),
        ("AB", [f"Row {n}" for n in range(30)], ["Row 27"]),
    ],
)
def test_awkward_options(text, options, chosen):
    assert read_choice(text, options).options == tuple(chosen)


def test_a_respelling_is_reported():
    expected = ReadChoice(("Humidity",), (Respelling("Humidty", "Humidity"),))
    assert read_choice("C. Humidty", WEATHER) == expected


@pytest.mark.parametrize("text", ["A. Wind", "A Wind", "A、Wind", "Wind (A)", "A. Wind or C"])
def test_a_letter_that_contradicts_its_text(text):
    assert read_choice(text, WEATHER) == Unreadable("reading.choice.contradiction")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        *((text, WEATHER) for text in ("", "E", "2", "bad", "not Wind", "不选B", "Outlook > Wind")),
        ("A", ("B", "C", "D")),
        ("(1/2, 1/4, 1/3)", SHARES),
        ("1/2", ("1", "2")),
    ],
)
def test_no_option_is_guessed(text, options):
    assert read_choice(text, options).hint == "reading.choice"


@pytest.mark.parametrize(
    "text",
    ["root = Wind", "The root is Wind", "根结点：Wind", "Wind (0.048)", "Root: Wind (gain 0,05)"],
)
def test_an_option_with_what_it_is_or_what_it_scores(text):
    assert read_choice(text, WEATHER) == ReadChoice(("Wind",), ())


def test_a_number_in_brackets_is_not_dropped_where_options_have_numbers():
    assert isinstance(read_choice("Size (0.7)", ("Size (0.5)", "Size")), Unreadable)


def test_a_group_of_values_is_not_taken_for_several_groupings():
    groupings = [f"{value} against the rest" for value in ("Sunny", "Overcast", "Rain")]
    assert isinstance(read_choice("Sunny, Rain", groupings), Unreadable)
    assert read_choice("Overcast", groupings).options == ("Overcast against the rest",)


@pytest.mark.parametrize(
    ("text", "is_either"),
    [("B or C", True), ("B/C", True), ("B还是C", True), ("B, C", False), ("B or B", False)],
)
def test_alternatives_are_told_from_a_list(text, is_either):
    assert read_choice(text, WEATHER).is_either == is_either


def test_a_column_that_is_not_on_offer_is_no_letter():
    columns = ("A", "B", "Wind", "Y")
    assert isinstance(read_choice("B", ("A", "Wind"), columns), Unreadable)
    assert read_choice("B", ("B", "A"), columns).options == ("B",)
    assert read_choice("B", ("Pruned", "Kept"), columns).options == ("Kept",)


@pytest.mark.parametrize(("text", "chosen"), [("4.000", "4"), ("0.5", "0.50"), ("-1.0", "-1")])
def test_a_number_may_have_other_decimals_than_its_option(text, chosen):
    assert read_choice(text, ("4", "40", "0.50", "-1")) == ReadChoice((chosen,), ())
