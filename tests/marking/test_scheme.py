import pytest

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Leaf
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.marking.scheme import Scheme
from exgen.marking.verdict import Policy


@pytest.mark.parametrize(("tolerance", "widens"), [(0.001, False), (0.05, True)])
def test_a_tolerance_for_a_trees_leaves_widens_only_if_it_is_over_two_decimals(tolerance, widens):
    table = Table(("x", "y"), "y", (("1", "2"), ("2", "5")), numeric=("x", "y"))
    box = TreeBox(id="1a", asks="tree", points=1, label=(), answer=Leaf(3.5), table=table)
    assert Scheme(Policy(Catalogue("en")), {"1a": tolerance}).widens(box) is widens
