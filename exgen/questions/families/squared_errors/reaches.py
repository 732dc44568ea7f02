"""Where honest three-decimal working can end, for means and squared errors."""

from collections.abc import Iterable, Sequence

from exgen.trees.by_hand import Reach, added, widest, written
from exgen.trees.splits import Candidate


def mean_reach(values: Sequence[Reach]) -> Reach:
    low, high = added(values)
    return Reach(low / len(values), high / len(values)).rounded_or_not()


def squares_reach(values: Iterable[Reach]) -> Reach:
    return added(value.times(value) for value in values)


def error_reach(cut: Candidate, values: Sequence[Reach]) -> Reach:
    """By Σ(y − ȳ)², or by Σy² − nȳ², which a rounded mean throws much further out."""
    sides = []
    for side in cut.subsets:
        own = [values[row] for row in side.rows]
        mean = mean_reach(own)
        direct = squares_reach(value.minus(mean) for value in own)
        short = squares_reach(own).minus(mean.times(mean).times(written(len(own))))
        sides.append(widest((direct, short)))
    return added(sides)
