import pickle

from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.table import Table


def test_a_remembered_hash_is_not_sent_to_another_process():
    """There a text has another hash, so equal values would miss each other as keys."""
    table = Table(("a", "b"), "b", (("x", "p"), ("y", "q")))
    tree = Split("a", (Branch(("x",), Leaf("p")), Branch(("y",), Leaf("q"))))
    for value in (table, tree):
        fresh = pickle.dumps(value)
        assert {value: 1}[pickle.loads(fresh)] == 1
        assert pickle.dumps(value) == fresh
