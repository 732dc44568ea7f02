"""Planting the tree that a table will be drawn from.

Attributes, values and classes are numbers here. A planted tree is monotone: a higher value never
leads to a lower class. Scenarios list their values in that order, so the tree makes sense.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from exgen.questions.generate.levels import Demands
from exgen.questions.generate.rng import Rng

Test = tuple[int, ...]
"""An attribute, then the values of it that one branch takes, in rising order."""

Tests = tuple[Test, ...]
"""The branches that lead to a node."""

_LABELLINGS = 40


@dataclass(frozen=True)
class Plant:
    splits: dict[Tests, int]
    """The attribute tested at each inner node, the root first."""
    leaves: dict[Tests, int]
    """The class of each leaf that gets rows."""
    trap_at: Tests | None
    lower_sides: dict[Tests, int]
    """For each split in two, the highest value of its lower side."""
    numeric: int | None
    """The attribute that is given as a number."""


def plant(
    demands: Demands, arities: Sequence[int], root: int, rng: Rng, numeric: int | None = None
) -> Plant | None:
    """A random tree with the splits and classes demanded, or None if this try finds none."""
    arities = tuple(arities)
    splits: dict[Tests, int] = {}
    lower_sides: dict[Tests, int] = {}

    def split(at: Tests, attribute: int) -> list[Tests]:
        splits[at] = attribute
        values = values_at(at).get(attribute, range(arities[attribute]))
        groups: list[Sequence[int]] = [(value,) for value in values]
        if attribute == numeric or demands.branching != "multiway":
            place = 1 + rng.below(len(values) - 1)
            groups, lower_sides[at] = [values[:place], values[place:]], values[place - 1]
        return [(*at, (attribute, *group)) for group in groups]

    tips = split((), root)
    while len(splits) < demands.splits:
        growing = [tip for tip in tips if unsettled(tip, arities)]
        if not growing:
            return None
        tip = rng.choice(growing)
        tips.remove(tip)
        tips += split(tip, rng.choice(unsettled(tip, arities)))
    if numeric is not None and numeric not in splits.values():
        return None
    tips.sort()

    places = _trap_places(demands, arities, splits, tips)
    if not places or len(tips) > demands.rows:
        return None
    trap_at = rng.choice(places)
    if demands.trap == "empty":
        tips = [tip for tip in tips if tip != trap_at]

    labels = _labels(tips, splits, demands.classes, rng)
    if labels is None:
        return None
    if demands.trap == "tie" and trap_at is not None:
        twin = rng.choice(_twins(arities, splits, trap_at))
        tips = [(*tip, (twin, *tip[-1][1:])) if tip[:-1] == trap_at else tip for tip in tips]
    return Plant(splits, dict(zip(tips, labels, strict=True)), trap_at, lower_sides, numeric)


def _labels(tips: list[Tests], splits: Iterable[Tests], classes: int, rng: Rng) -> list[int] | None:
    """A class for each tip, such that all classes occur and every split matters."""
    lower, under = _relations(tuple(tips), tuple(splits))
    uniform = rng.uniform
    for _ in range(_LABELLINGS):
        labels: list[int] = []
        for below in lower:
            label = 0
            for i in below:
                if labels[i] > label:
                    label = labels[i]
            labels.append(label + (uniform() < 0.4 and label < classes - 1))
        for group in under:
            if len(set(map(labels.__getitem__, group))) < 2:
                break
        else:
            if len(set(labels)) == classes:
                return labels
    return None


@lru_cache(maxsize=1 << 10)
def _relations(
    tips: tuple[Tests, ...], splits: tuple[Tests, ...]
) -> tuple[list[list[int]], list[list[int]]]:
    """For each tip, those that can lie below it; and for each split, the last first, its tips."""
    lower = [[i for i in range(j) if _can_lie_below(tips[i], tip)] for j, tip in enumerate(tips)]
    under = [[i for i, tip in enumerate(tips) if tip[: len(at)] == at] for at in reversed(splits)]
    return lower, under


@lru_cache(maxsize=1 << 12)
def values_at(tests: Tests) -> Mapping[int, Sequence[int]]:
    """The values that each tested attribute can still have."""
    return {test[0]: test[1:] for test in tests}


def is_monotone(leaves: Iterable[tuple[Tests, int]]) -> bool:
    ordered = list(leaves)
    return not any(
        label > other_label and _can_lie_below(tests, other)
        for tests, label in ordered
        for other, other_label in ordered
    )


@lru_cache(maxsize=1 << 14)
def _can_lie_below(tests: Tests, other: Tests) -> bool:
    """Whether some row of the one leaf is nowhere higher than some row of the other."""
    theirs = values_at(other)
    return all(values[0] <= theirs.get(a, values)[-1] for a, values in values_at(tests).items())


@lru_cache(maxsize=1 << 12)
def unsettled(tests: Tests, arities: tuple[int, ...]) -> Sequence[int]:
    """The attributes on which the rows of a node can still differ."""
    left = values_at(tests)
    return [a for a, arity in enumerate(arities) if len(left.get(a, range(arity))) > 1]


def _twins(arities: Sequence[int], splits: dict[Tests, int], at: Tests) -> list[int]:
    """The attributes that could copy the one tested at a node, and so tie with it."""
    taken = {splits[at], *values_at(at)}
    return [a for a, arity in enumerate(arities) if a not in taken and arity == arities[splits[at]]]


def _trap_places(
    demands: Demands, arities: Sequence[int], splits: dict[Tests, int], tips: list[Tests]
) -> Sequence[Tests | None]:
    match demands.trap:
        case "none" | "filter":
            return [None]
        case "tie":
            # At a last split, either of the tied attributes finishes the tree with the same work.
            parents = {at[:-1] for at in splits if at}
            return [at for at in splits if at not in parents and _twins(arities, splits, at)]
        case "empty":
            siblings = Counter(node[:-1] for node in (*splits, *tips) if node)
            return [tip for tip in tips if len(tip) > 1 and siblings[tip[:-1]] > 2]
        case "vote":
            return tips
