"""Randomness that is the same on every machine and Python version."""

import hashlib
import json
import random
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from exgen.core.once import once

T = TypeVar("T")


class Rng:
    """A stream named by its key, so that drawing from one never disturbs another.

    Python promises the same sequence only for `random()`; everything here is built on that.
    """

    def __init__(self, *key: str | int) -> None:
        self._key = key

    @once
    def uniform(self) -> Callable[[], float]:
        digest = hashlib.sha256(json.dumps(self._key).encode()).digest()
        return random.Random(int.from_bytes(digest)).random

    def fork(self, *key: str | int) -> "Rng":
        return Rng(*self._key, *key)

    def below(self, limit: int) -> int:
        return int(self.uniform() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.uniform() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        uniform = self.uniform
        return sorted(items, key=lambda _: uniform())

    def dealt(self, items: Sequence[T], turn: int) -> T:
        """The item for this turn, when the items are shuffled and dealt out round after round."""
        deal, place = divmod(turn, len(items))
        return items[_deal((*self._key, "deal", deal), len(items))[place]]


@lru_cache(maxsize=1 << 8)
def _deal(key: tuple[str | int, ...], count: int) -> list[int]:
    return Rng(*key).shuffled(range(count))
