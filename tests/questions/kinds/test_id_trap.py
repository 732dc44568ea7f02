from collections import Counter

import pytest

import exgen
from exgen.core.errors import ExgenError, ExgenWarning
from tests import oracle
from tests.exams import LEVELS, PLAY_TENNIS, boxes, data, record, variants, write, write_exam

REPEATED = {"easy": 0, "medium": 0, "hard": 3, "extreme": 3}
ORDERS = """Paid,Gift,{heading},Sent
Yes,No,101,Yes
Yes,Yes,102,Yes
Yes,No,103,Yes
Yes,Yes,104,Yes
Yes,No,105,No
No,Yes,106,No
No,No,107,No
No,Yes,108,No
"""


def papers(level):
    return variants({"use": "id-trap", "difficulty": level, "steps": "full"}, 6)


def codes_of(question):
    rows, attributes, _ = data(question)
    return max(attributes, key=lambda attribute: len({row[attribute] for row in rows}))


def build(folder, **keys):
    exgen.build(write_exam(folder, {"use": "id-trap"} | keys), folder / "out", format="none")
    return record(folder / "out")["papers"][0]["questions"][0]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_the_codes_win_on_gain_and_lose_on_gain_ratio(level):
    for question in papers(level):
        rows, attributes, target = data(question)
        for measure, asks in (("gain", "best_by_gain"), ("gain_ratio", "best_attribute")):
            scores = sorted((getattr(oracle, measure)(rows, a, target), a) for a in attributes)
            [box] = boxes(question, asks)
            assert box["answer"] == scores[-1][1]
            assert scores[-1][0] - scores[-2][0] >= 0.04
            assert (box["answer"] == codes_of(question)) == (measure == "gain")
        assert len({row[codes_of(question)] for row in rows}) == len(rows) - REPEATED[level]
        assert 5 <= question["minutes"] <= 20


@pytest.mark.parametrize("level", LEVELS)
def test_the_numbers_agree_with_the_oracle(level):
    for question in papers(level):
        rows, attributes, target = data(question)
        for measure in ("conditional_entropy", "gain", "gain_ratio"):
            expected = [getattr(oracle, measure)(rows, a, target) for a in attributes]
            assert [box["answer"] for box in boxes(question, measure)] == pytest.approx(expected)
        expected = [oracle.split_info(rows, attribute) for attribute in attributes]
        assert [box["answer"] for box in boxes(question, "split_info")] == pytest.approx(expected)


def test_the_codes_stand_in_every_column_in_turn():
    places = Counter(q["table"]["columns"].index(codes_of(q)) for q in papers("medium"))
    assert sorted(places) == [0, 1, 2, 3, 4]


def test_an_own_table(tmp_path):
    write(tmp_path / "orders.csv", ORDERS.format(heading="Order number"))
    question = build(tmp_path, table="orders.csv", nominal="Order number", steps="answer")
    assert [box["answer"] for box in question["boxes"]] == ["Order number", "Paid"]


def test_a_column_headed_like_a_row_number_gets_a_remedy(tmp_path):
    write(tmp_path / "orders.csv", ORDERS.format(heading="ID"))
    with pytest.warns(ExgenWarning), pytest.raises(ExgenError, match='head it "Order number"'):
        build(tmp_path, table="orders.csv")


def test_a_table_on_which_the_criteria_agree_is_refused(tmp_path):
    with pytest.raises(ExgenError, match='both choose "Outlook"'):
        build(tmp_path, table=str(PLAY_TENNIS))


def test_a_table_without_a_column_like_an_id_is_refused(tmp_path):
    # Both columns separate the classes, save for one row that only Colour sets right.
    rows = ["p,m,y", "q,m,y", "r,n,n", "s,n,n"] * 3 + ["r,m,n"]
    write(tmp_path / "plain.csv", "\n".join(["Colour,Size,Sold", *rows]))
    with pytest.raises(ExgenError, match="4 values in 13 rows are nothing like an ID"):
        build(tmp_path, table="plain.csv")
