from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from exgen.questions.generate.levels import Overrides, demands_for
from exgen.questions.generate.planting import plant
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.search import Search


def class_sizes_on_offer(planted, arities, classes):
    """From every row that there is, for tables with a row at each leaf and none twice."""
    rows = Counter(
        label
        for row in product(*map(range, arities))
        for tests, label in planted.leaves.items()
        if all(row[attribute] in values for attribute, *values in tests)
    )
    leaves = Counter(planted.leaves.values())
    return product(*(range(leaves[label], rows[label] + 1) for label in range(classes)))


@pytest.mark.parametrize("branching", ["multiway", "any-subset"])
@pytest.mark.parametrize(("classes", "rarest"), [(2, 3), (2, 6), (3, 3), (3, 4)])
def test_a_tree_is_given_up_untried_only_if_its_classes_cannot_be_filled(
    branching, classes, rarest
):
    arities, rng, given_up = (3, 2, 3, 2), Rng(branching, classes, rarest), 0
    demands = demands_for("medium", Overrides(classes=classes), "gini_index", False, rng)
    demands = replace(demands, branching=branching)
    for planted in filter(None, (plant(demands, arities, n % 4, rng) for n in range(80))):
        search = Search(demands, arities, planted, rarest, rng)
        if search.run() == "balance" and search.tries == 1:
            given_up += 1
            on_offer = class_sizes_on_offer(planted, arities, classes)
            assert not any(sum(sizes) == 14 and min(sizes) == rarest for sizes in on_offer)
    assert given_up
