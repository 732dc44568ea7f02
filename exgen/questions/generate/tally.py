"""All the counts that a search steers by, as one whole number with a byte for each.

The tally of some rows is the sum of their own, so swapping a row needs no recount.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import getitem

from exgen.questions.generate.planting import Tests

Row = tuple[int, ...]
"""The value of each attribute, then the class."""

MOST_ROWS = 255


class Tally:
    """The layout: for each node, a count for each attribute, value and class, in that order."""

    def __init__(
        self, arities: Sequence[int], classes: int, nodes: Sequence[Tests], leaves: Iterable[Tests]
    ) -> None:
        width, self._ones, places = _layout(tuple(arities), classes, len(nodes))
        self._length = width * len(nodes)
        self._reached = {
            leaf: sum([1 << 8 * n * width for n, at in enumerate(nodes) if leaf[: len(at)] == at])
            for leaf in leaves
        }
        self.places = dict(zip(nodes, places, strict=True))
        """Where in `counts` each node has each attribute."""

    def of(self, row: Row, leaf: Tests) -> int:
        at_one_node: int = sum(map(getitem, self._ones, row)) << 8 * row[-1]
        return at_one_node * self._reached[leaf]

    def counts(self, tally: int) -> bytes:
        return tally.to_bytes(self._length, "little")


@lru_cache(maxsize=1 << 9)
def _layout(
    arities: tuple[int, ...], classes: int, nodes: int
) -> tuple[int, list[list[int]], list[list[slice]]]:
    """The bytes of a node, a 1 for each attribute's values, and each node's places."""
    starts = [0, *accumulate(arity * classes for arity in arities)]
    width, spans = starts[-1], list(pairwise(starts))
    ones = [[256**place for place in range(start, end, classes)] for start, end in spans]
    places = [[slice(n * width + a, n * width + b) for a, b in spans] for n in range(nodes)]
    return width, ones, places
