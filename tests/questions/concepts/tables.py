"""Small tables on which to try a claim. The class column is y."""

import random
from collections import Counter
from itertools import product

from tests import oracle

EPSILON = 1e-9
XOR = [{"a": a, "b": b, "y": a ^ b} for a, b in product((0, 1), repeat=2)]
MISLEADING = [row | {"c": int(n > 0)} for n, row in enumerate(XOR * 2)]
"""XOR, with a needless attribute that has the highest gain."""


def drawn(seed):
    rng = random.Random(seed)
    sizes = {"a": 2, "b": 3, "c": 4, "y": rng.choice((2, 2, 4))}
    return [{k: rng.randrange(n) for k, n in sizes.items()} for _ in range(rng.randint(4, 12))]


TABLES = [rows for rows in map(drawn, range(300)) if len({row["y"] for row in rows}) > 1]


def split(*subsets):
    """Rows whose attribute a makes subsets of these class counts."""
    cells = ((a, y, n) for a, counts in enumerate(subsets) for y, n in enumerate(counts))
    return [{"a": a, "y": y} for a, y, n in cells for _ in range(n)]


def entropy(rows):
    return oracle.entropy(rows, "y")


def gain(rows, attribute="a"):
    return oracle.gain(rows, attribute, "y")


def parts(rows, attribute):
    return [oracle.reaching(rows, {attribute: v}) for v in sorted({r[attribute] for r in rows})]


def classes(rows):
    return Counter(row["y"] for row in rows)


def always(holds):
    return all(map(holds, TABLES))


def same(a, b):
    return abs(a - b) < EPSILON
