"""Scores of deferred counts. Floats order and round them, and like terms show a tie.

Only what neither settles is worked out in full.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import chain
from math import fsum, log2
from typing import Any

from exgen.core.deferred import Deferred
from exgen.core.exact import ZERO, Exact
from exgen.core.once import once
from exgen.core.table import Count, Counts
from exgen.core.text.numbers import MOST_PLACES
from exgen.trees import measures
from exgen.trees.measures import Parts

_ROUNDING = 1e-14
"""For each count. Of k counts, a share p has a relative error e of about k·2⁻⁵³ at most. A gain
adds three entropies, and each moves by less than e·(log₂ k + 1.5): under this for any k to 10⁸."""
_CLOSE_ENOUGH = 1e-6
"""For a float that is handed out. Only a ratio with a tiny divisor comes near it."""


class Estimate(Exact):
    """Within `doubt` of `near`. What it inherits works on the value in full."""

    def __init__(
        self, near: float, doubt: float, form: Callable[[], Hashable], in_full: Callable[[], Exact]
    ) -> None:
        self.near, self.doubt, self._form, self._in_full = near, doubt, form, in_full

    def __getattr__(self, name: str) -> Any:
        if name in Exact.__slots__:
            return getattr(self.in_full, name)
        raise AttributeError(name)

    @once
    def form(self) -> Hashable:
        """Equal forms have equal values. A whole number is its own."""
        return self._form()

    @once
    def in_full(self) -> Exact:
        return Exact.of(self.form) if isinstance(self.form, int) else self._in_full()

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Exact) and self._order(other) == 0

    def __lt__(self, other: Exact) -> bool:
        return self._order(other) < 0

    def __gt__(self, other: Exact) -> bool:
        return self._order(other) > 0

    def __bool__(self) -> bool:
        return self != ZERO

    def __float__(self) -> float:
        is_close = self.doubt < _CLOSE_ENOUGH
        return abs(round(self.near, MOST_PLACES)) if is_close else float(self.in_full)

    def rounded(self, places: int) -> Fraction:
        ends = (self.near - self.doubt, self.near + self.doubt)
        low, high = (Exact.of(Fraction(end)).rounded(places) for end in ends)
        return low if low == high else self.in_full.rounded(places)

    def _order(self, other: Exact) -> int:
        theirs = other if isinstance(other, Estimate) else None
        near, doubt = (theirs.near, theirs.doubt) if theirs is not None else (float(other), 0)
        if abs(self.near - near) > self.doubt + doubt:
            return -1 if self.near < near else 1
        if theirs is not None and self.form == theirs.form:
            return 0
        mine, other = self.in_full, other if theirs is None else theirs.in_full
        return 0 if mine == other else -1 if mine < other else 1


def any_deferred(*counts: Counts) -> bool:
    return Deferred in map(type, chain(*counts))


def gain(parts: Parts, unknown: Count = 0) -> Estimate:
    """Scaled by the share of the rows that are known."""
    floats = [list(map(float, counts)) for counts in parts]
    size = fsum([*chain(*floats), float(unknown)])
    near = fsum([f / size * log2(n / size) for f, n in measures.terms_of_gain(floats) if n])

    def form() -> Hashable:
        terms = measures.terms_of_gain(parts)
        whole = Exact.logs([(factor, n) for factor, n in terms if type(n) is int])
        times: Counter[Count] = Counter()
        for factor, n in terms:
            if type(n) is not int:
                times[n] += 1 if factor is n else -1
        rest = frozenset(term for term in times.items() if term[1])
        return (whole, rest, terms[0][1] + unknown) if whole or rest else 0

    def in_full() -> Exact:
        known = sum(measures.sizes(parts))
        return measures.gain(parts) * Fraction(known, known + unknown)

    return Estimate(near, _ROUNDING * (sum(map(len, parts)) + 1), form, in_full)


def entropy(counts: Counts) -> Exact:
    return gain(measures.apart(counts)) if any_deferred(counts) else measures.entropy(counts)


def ratio(above: Estimate, sizes: Counts) -> Exact:
    """A gain over the entropy of these sizes, which is never less."""
    below = gain(measures.apart(sizes))

    def form() -> Hashable:
        return above.form and (1 if above.form == below.form else (above.form, below.form))

    def in_full() -> Exact:
        return above.in_full / below.in_full if above else ZERO

    if below.near <= below.doubt:
        return in_full() if above else ZERO
    doubt = 2 * (above.doubt + below.doubt) / below.near
    return Estimate(above.near / below.near, doubt, form, in_full)


def mean(scores: Sequence[Estimate]) -> Estimate:
    def form() -> Hashable:
        forms = tuple(score.form for score in scores)
        return forms[0] if len(set(forms)) == 1 else ("mean", forms)

    def in_full() -> Exact:
        return Exact.total([score.in_full for score in scores]) * Fraction(1, len(scores))

    near = fsum([score.near for score in scores]) / len(scores)
    return Estimate(near, 2 * max(score.doubt for score in scores), form, in_full)
