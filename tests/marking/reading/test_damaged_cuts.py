"""No damage to a tree with cuts, intervals or numeric leaves makes its reader raise."""

import random
import re

import pytest

from exgen.marking.reading.trees import ReadTree, read_tree
from tests.marking.reading.tables import NUMERIC
from tests.marking.reading.test_any_input import MARKS, check
from tests.marking.reading.test_cuts import ALL_FORMS, TWO_WAY, random_tree
from tests.tree_forms import intervals

BOUNDS = [
    "<=", ">", "≥", " in ", "∈", "(0, 5]", "[1,", "-inf", "∞", "..", "1e999", "1e-999", "nan",
    "9" * 5000, "0." + "0" * 400 + "1", "1/0", "-0", "%", "not ", "不超过", "2^9999", "٣", "1,5",
]  # fmt: skip


@pytest.mark.parametrize("name", NUMERIC)
@pytest.mark.sweep
def test_damaged_cuts(name):
    rng, table = random.Random(name), NUMERIC[name]
    for _ in range(150):
        two_way = rng.random() < 0.5
        form = rng.choice([intervals, rng.choice(list(ALL_FORMS.values()))])
        pieces = re.findall(r"[\d.]+|\w+|\W", form(random_tree(rng, table, two_way), table))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(pieces))
            pieces[place : place + rng.randint(0, 2)] = [rng.choice([*MARKS, *BOUNDS, *pieces])]
        check(read_tree("".join(pieces), table, TWO_WAY if two_way else None), ReadTree)
