from dataclasses import replace

import pytest

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Leaf
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import is_wider, mark_question
from exgen.marking.scheme import Scheme
from exgen.marking.verdict import Policy

POLICY = Policy(Catalogue("en"))
TABLE = Table(("x", "y"), "y", (("1", "2"), ("2", "5")), numeric=("x", "y"))
BOX = TreeBox(id="1a", asks="tree", points=1, label=(), answer=Leaf(3.5), table=TABLE)


@pytest.mark.parametrize(("tolerance", "widens"), [(0.001, False), (0.05, True)])
def test_a_tolerance_for_a_trees_leaves_widens_only_if_it_is_over_two_decimals(tolerance, widens):
    assert is_wider(Scheme(POLICY, {"1a": tolerance}).adjusted(BOX), BOX) is widens


@pytest.mark.parametrize(("tolerances", "status"), [({}, "correct"), ({"1a": 0}, "wrong")])
def test_a_tolerance_of_0_holds_for_a_tree_that_is_marked_by_its_predictions(tolerances, status):
    box = Scheme(POLICY, tolerances).adjusted(replace(BOX, by_prediction=True))
    assert mark_question([box], {"1a": "3.503"}, POLICY).verdicts["1a"].status == status
