"""Planting the tree that a table will be drawn from.

Attributes, values and classes are numbers here. A planted tree is monotone: a higher value never
leads to a lower class. Scenarios list their values in that order, so the tree makes sense.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from exgen.generate.levels import Demands
from exgen.generate.rng import Rng

Tests = tuple[tuple[int, int], ...]
"""The (attribute, value) pairs that lead to a node."""

_LABELLINGS = 40


@dataclass(frozen=True)
class Plant:
    splits: dict[Tests, int]
    """The attribute tested at each inner node, the root first."""
    leaves: dict[Tests, int]
    """The class of each leaf that gets rows."""
    trap_at: Tests | None


def plant(demands: Demands, arities: Sequence[int], root: int, rng: Rng) -> Plant | None:
    """A random tree with the splits and classes demanded, or None if this try finds none."""
    splits: dict[Tests, int] = {(): root}
    tips: list[Tests] = [((root, value),) for value in range(arities[root])]
    while len(splits) < demands.splits:
        growing = [tip for tip in tips if len(tip) < len(arities)]
        if not growing:
            return None
        tip = rng.choice(growing)
        attribute = rng.choice([a for a in range(len(arities)) if a not in dict(tip)])
        splits[tip] = attribute
        tips.remove(tip)
        tips += [(*tip, (attribute, value)) for value in range(arities[attribute])]
    tips.sort()

    places = _trap_places(demands, arities, splits, tips)
    if not places or len(tips) > demands.rows:
        return None
    trap_at = rng.choice(places)
    if demands.trap == "empty":
        tips = [tip for tip in tips if tip != trap_at]

    lower = [[i for i in range(j) if _can_lie_below(tips[i], tip)] for j, tip in enumerate(tips)]
    under = [[i for i, tip in enumerate(tips) if tip[: len(at)] == at] for at in splits]
    for _ in range(_LABELLINGS):
        labels: list[int] = []
        for below in lower:
            least = max((labels[i] for i in below), default=0)
            labels.append(min(least + (rng.uniform() < 0.4), demands.classes - 1))
        every_split_matters = all(len({labels[i] for i in group}) > 1 for group in under)
        if every_split_matters and len(set(labels)) == demands.classes:
            if demands.trap == "tie" and trap_at is not None:
                twin = rng.choice(_twins(arities, splits, trap_at))
                tips = [(*tip, (twin, tip[-1][1])) if tip[:-1] == trap_at else tip for tip in tips]
            return Plant(splits, dict(zip(tips, labels, strict=True)), trap_at)
    return None


def is_monotone(leaves: Iterable[tuple[Tests, int]]) -> bool:
    ordered = list(leaves)
    return not any(
        label > other_label and _can_lie_below(tests, other)
        for tests, label in ordered
        for other, other_label in ordered
    )


def _can_lie_below(tests: Tests, other: Tests) -> bool:
    """Whether some row of the one leaf is nowhere higher than some row of the other."""
    theirs = dict(other)
    return all(value <= theirs.get(attribute, value) for attribute, value in tests)


def _twins(arities: Sequence[int], splits: dict[Tests, int], at: Tests) -> list[int]:
    """The attributes that could copy the one tested at a node, and so tie with it."""
    taken = {splits[at], *dict(at)}
    return [a for a, arity in enumerate(arities) if a not in taken and arity == arities[splits[at]]]


def _trap_places(
    demands: Demands, arities: Sequence[int], splits: dict[Tests, int], tips: list[Tests]
) -> Sequence[Tests | None]:
    match demands.trap:
        case "none":
            return [None]
        case "tie":
            # At a last split, either of the tied attributes finishes the tree with the same work.
            parents = {at[:-1] for at in splits if at}
            return [at for at in splits if at not in parents and _twins(arities, splits, at)]
        case "empty":
            return [tip for tip in tips if len(tip) > 1 and arities[tip[-1][0]] > 2]
        case "vote":
            return tips
