"""How the attributes compare at one node, in floats, for a search to steer by."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from exgen.trees import measures
from exgen.trees.measures import Parts
from exgen.trees.options import groupings
from exgen.trees.rules import Branching, Criterion

Parting = Branching | Literal["cut"]

CLEAR = 0.01
"""Scores this far apart keep their order in three-decimal working."""


@dataclass(frozen=True)
class Showing:
    """What one attribute can do at a node."""

    merit: float
    """By the criterion, of its best split, or of any that is too close to that to call."""
    fall: float
    """By how much its best split lowers the impurity."""
    falls: Mapping[tuple[int, ...], float]
    """The same for each of its splits, named by the values that go with the lowest one."""
    margin: float
    """Of its best split over its second best."""
    mixed: int
    """How many mixed subsets all its splits have."""


@lru_cache(maxsize=1 << 16)
def showing(criterion: Criterion, parting: Parting, parts: Parts) -> Showing:
    """`parts` has the class counts of each value. With no split in two on offer, all is zero."""
    splits = {(): parts} if parting == "multiway" else _in_two(parting, parts)
    falls = {name: _fall(criterion, split) for name, split in splits.items()}
    top, second, *_ = *sorted(falls.values(), reverse=True), -math.inf, -math.inf
    merit = fall = top if falls else 0
    if criterion == "gain_ratio":
        close = (split for name, split in splits.items() if falls[name] > top - CLEAR)
        merit = max((float(measures.gain_ratio(split)) for split in close), default=0)
    mixed = sum(measures.is_mixed(counts) for split in splits.values() for counts in split)
    return Showing(merit, fall, falls, fall - second, mixed)


def mean_fall(showings: Sequence[Showing]) -> float:
    return math.fsum(one.fall for one in showings) / len(showings)


def _in_two(parting: Parting, parts: Parts) -> dict[tuple[int, ...], Parts]:
    seen = [value for value, counts in enumerate(parts) if any(counts)]
    ways: list[tuple[tuple[int, ...], ...]]
    if parting == "cut":
        ways = [(tuple(seen[:place]), tuple(seen[place:])) for place in range(1, len(seen))]
    else:
        named = groupings(list(map(str, seen)), parting)
        ways = [tuple(tuple(map(int, group)) for group in way) for way in named]
    return {
        min(way): tuple(measures.pooled(tuple(parts[v] for v in group)) for group in way)
        for way in ways
    }


@lru_cache(maxsize=1 << 16)
def _fall(criterion: Criterion, parts: Parts) -> float:
    if criterion == "gini_index":
        return float(measures.gini(measures.pooled(parts)) - measures.gini_index(parts))
    return float(measures.gain(parts))
