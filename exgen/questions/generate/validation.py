"""Drawing a validation table on which each step of pruning comes out as planned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import add, sub

from exgen.core.nodes import Node, classify
from exgen.core.table import Table
from exgen.questions.generate.rng import Rng

_POOL = 60
_SWAPS = 400
_WIDEST_LEAD = 3
_PLAIN = 0.25
"""A row whose values lie, on average, this near to one end of their scales is a plain case."""


@dataclass(frozen=True)
class Duel:
    before: Node
    after: Node
    outcome: int
    """1 if `after` is to be the more accurate, -1 if the less, and 0 if they are to be equal."""


@dataclass(frozen=True)
class _Example:
    values: tuple[str, ...]
    label: str
    effects: tuple[int, ...]
    """What it adds to the lead of `after` in each duel; last, 1 if the final tree misses it."""


def draw_validation(
    training: Table, duels: Sequence[Duel], final: Node, count: int, rng: Rng
) -> Table | None:
    """New rows that follow the final tree, but for a few. None if this try finds none.

    The class must be the training table's last column.
    """
    pool = _pool(training, duels, final, rng)
    if not all(_can_go_as_planned(duel, n, pool) for n, duel in enumerate(duels)):
        return None
    chosen = list({example.values: example for example in rng.shuffled(pool)}.values())[:count]
    if len(chosen) < count:
        return None
    # Wishes, which spread the accuracies across the papers.
    most_misses = count // 2
    leads = [duel.outcome * (1 + rng.below(_WIDEST_LEAD)) for duel in duels]
    misses = rng.below(most_misses + 1)

    @cache
    def distance(totals: tuple[int, ...]) -> tuple[int, int]:
        pairs = zip(duels, totals, strict=False)
        off = [max(0, 1 - d.outcome * lead) if d.outcome else abs(lead) for d, lead in pairs]
        unwished = sum(map(abs, map(sub, totals, leads))) + 2 * abs(totals[-1] - misses)
        return sum(off) + max(0, totals[-1] - most_misses), unwished

    totals: tuple[int, ...] = tuple(
        map(sum, zip(*(example.effects for example in chosen), strict=True))
    )
    least, taken = distance(totals), {example.values for example in chosen}
    for _ in range(_SWAPS):
        if not any(least):
            break
        place, new = rng.below(count), rng.choice(pool)
        old = chosen[place]
        if new.values in taken and new.values != old.values:
            continue
        trial = tuple(map(add, map(sub, totals, old.effects), new.effects))
        if (trial_distance := distance(trial)) <= least:
            chosen = [*chosen[:place], *chosen[place + 1 :], new]
            totals, least, taken = trial, trial_distance, taken - {old.values} | {new.values}
    rows = tuple((*example.values, example.label) for example in rng.shuffled(chosen))
    return None if least[0] else replace(training, rows=rows)


def _can_go_as_planned(duel: Duel, place: int, pool: Sequence[_Example]) -> bool:
    return not duel.outcome or any(example.effects[place] == duel.outcome for example in pool)


def _absurd_class(training: Table, values: Sequence[str]) -> str | None:
    """The class at one end, if nearly all the values speak for the other. Both are in order."""
    *scales, classes = training.value_order
    pairs = zip(scales, values, strict=True)
    height = sum(scale.index(value) / (len(scale) - 1) for scale, value in pairs) / len(values)
    return classes[-1] if height < _PLAIN else classes[0] if height > 1 - _PLAIN else None


def _pool(training: Table, duels: Sequence[Duel], final: Node, rng: Rng) -> list[_Example]:
    """Unseen rows, each with the final tree's class and with the classes next to that."""
    taken = {row[:-1] for row in training.rows}
    choices = list(map(training.values, training.attributes))
    drawn = [tuple(map(rng.choice, choices)) for _ in range(_POOL)]
    pool = []
    for values in dict.fromkeys(values for values in drawn if values not in taken):
        record = dict(zip(training.attributes, values, strict=True))
        said = [(classify(duel.before, record), classify(duel.after, record)) for duel in duels]
        believed = str(classify(final, record))
        place, absurd = training.classes.index(believed), _absurd_class(training, values)
        for label in training.classes[max(0, place - 1) : place + 2]:
            if label == absurd:
                continue
            effects = ((after == label) - (before == label) for before, after in said)
            pool.append(_Example(values, label, (*effects, int(label != believed))))
    return pool
