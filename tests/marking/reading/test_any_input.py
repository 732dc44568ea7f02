"""No text makes a reader raise, and every hint can be printed in both languages."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.text.catalogue import Catalogue, messages
from exgen.marking.reading.choices import ReadChoice, read_choice
from exgen.marking.reading.numbers import ReadNumber, read_number
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.rows import read_rows
from exgen.marking.reading.trees import ReadTree, read_tree
from tests.marking.reading.tables import VOCABULARIES
from tests.marking.reading.test_shapes import KNOWN, PIECEWISE, STEPS
from tests.tree_forms import FORMS

ROUNDS = 2000
OPTIONS = ("Wind", "B", "(1/2, 1/2)", "Wind and rain", "", "天气")
ARITHMETIC = [
    *"0129.,/*^-+()[]{}=%e x²½₂·√:~٣", "14", "0.5", "99", "log", "log2", "log_", "ln", "1e99",
    "bits", "\n", ",500", " 1/2", "so ", "**", r"\frac{", r"\boxed{", "math.log(", "得",
]  # fmt: skip
LISTS = [*"ABab().,/ -1409或选{}", " or ", "Wind", "D1", "天气", "(1/2, 1/2)"]
MARKS = [
    *"(){}[]:,;='\"|-?\n\t \\", "->", "\n  ", " if ", " else ", " elif ", " and ", " or ", " then ",
    "return ", "!=", "null", "否则", "label", "children", "attr", "tree", "other",
]  # fmt: skip


def check(result, kind):
    if isinstance(result, Unreadable):
        for language in ("en", "zh"):
            assert Catalogue(language).plain(result.hint, **result.fields)
    else:
        assert isinstance(result, kind)


def check_all(text):
    check(read_number(text, near=[1500]), ReadNumber)
    check(read_choice(text, OPTIONS), ReadChoice)
    check(read_rows(text, 14), frozenset)
    check(read_tree(text, VOCABULARIES["tennis"]), ReadTree)


@given(st.text())
def test_any_characters(text):
    check_all(text)


@pytest.mark.parametrize("pieces", [ARITHMETIC, LISTS, [*MARKS, "Wind", "Weak", "Yes"]])
@pytest.mark.slow
def test_jumbles_of_meaningful_pieces(pieces):
    rng = random.Random(1)
    for _ in range(ROUNDS):
        check_all("".join(rng.choices(pieces, k=rng.randint(1, 10))))


def test_one_piece_over_and_over():
    for piece in ARITHMETIC + LISTS + MARKS + ["tree:", "else:", "log(", "2^", "A, ", "ﷺ"]:
        check_all(piece * (990 // len(piece)) + "1")


@pytest.mark.slow
def test_damaged_trees():
    rng = random.Random(2)
    for _ in range(ROUNDS):
        table = rng.choice(list(VOCABULARIES.values()))
        tree = Leaf(rng.choice(table.classes))
        for attribute in rng.sample(table.attributes, 2):
            first, second, *_ = table.values(attribute)
            leaf = Leaf(rng.choice(table.classes))
            tree = Split(attribute, (Branch((first,), tree), Branch((second,), leaf)))
        pieces = re.findall(r"\w+|\W", rng.choice(list(FORMS.values()))(tree, table))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(pieces))
            pieces[place : place + rng.randint(0, 2)] = [rng.choice(["", *MARKS, *pieces])]
        check(read_tree("".join(pieces), table), ReadTree)


def damaged(rng):
    text, table, *_ = rng.choice([*KNOWN, *((text, STEPS) for text in PIECEWISE)])
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(pieces) + 1)
        pieces[place : place + rng.randint(0, 3)] = [rng.choice(["", *MARKS, *pieces])]
    return "".join(pieces), table


def test_damaged_printouts_diagrams_and_programs():
    rng = random.Random(3)
    for _ in range(ROUNDS // 4):
        check(read_tree(*damaged(rng)), ReadTree)


def test_hints_hold_no_mathematics():
    hints = [wordings for key, wordings in messages().items() if key.startswith("reading.")]
    assert hints
    assert not [text for wordings in hints for text in wordings.values() if "$" in text]
