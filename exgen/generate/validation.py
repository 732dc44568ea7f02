"""Drawing a validation table on which each step of pruning comes out as planned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from exgen.generate.rng import Rng
from exgen.trees.nodes import Node, classify
from exgen.trees.table import Table

_POOL = 60
_SWAPS = 400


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
    chosen = list({example.values: example for example in rng.shuffled(pool)}.values())[:count]
    if len(chosen) < count:
        return None
    misses = rng.below(count // 3 + 1)

    def distance(examples: Sequence[_Example]) -> int:
        *leads, missed = map(sum, zip(*(example.effects for example in examples), strict=True))
        pairs = zip(duels, leads, strict=True)
        off = (max(0, 1 - d.outcome * lead) if d.outcome else abs(lead) for d, lead in pairs)
        return sum(off) + abs(missed - misses)

    least = distance(chosen)
    for _ in range(_SWAPS):
        if not least:
            rows = tuple((*example.values, example.label) for example in rng.shuffled(chosen))
            return replace(training, rows=rows)
        place, newcomer = rng.below(count), rng.choice(pool)
        others = chosen[:place] + chosen[place + 1 :]
        is_new = all(other.values != newcomer.values for other in others)
        if is_new and (trial := distance([*others, newcomer])) <= least:
            chosen, least = [*others, newcomer], trial
    return None


def _pool(training: Table, duels: Sequence[Duel], final: Node, rng: Rng) -> list[_Example]:
    """Unseen rows, each with the final tree's class and with the classes next to that."""
    taken = {row[:-1] for row in training.rows}
    drawn = (
        tuple(rng.choice(training.values(attribute)) for attribute in training.attributes)
        for _ in range(_POOL)
    )
    pool = []
    for values in dict.fromkeys(values for values in drawn if values not in taken):
        record = dict(zip(training.attributes, values, strict=True))
        said = [(classify(duel.before, record), classify(duel.after, record)) for duel in duels]
        believed = str(classify(final, record))
        place = training.classes.index(believed)
        for label in training.classes[max(0, place - 1) : place + 2]:
            effects = ((after == label) - (before == label) for before, after in said)
            pool.append(_Example(values, label, (*effects, int(label != believed))))
    return pool
