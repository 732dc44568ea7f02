"""The library's measures on bare class counts, remembered for the learners."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from operator import mul
from typing import Any

from exgen.core.deferred import written_out
from exgen.core.exact import ZERO, Exact
from exgen.core.graph.arithmetic import exact
from exgen.core.graph.values import Call, Tally
from exgen.core.table import Count, Counts, scaled_up
from exgen.trees import quantities

Parts = tuple[Counts, ...]
"""The class counts of each subset of a split."""

_remembered = lru_cache(maxsize=1 << 15)
_OF_ROWS = ("entropy", "gini", "error_rate")
_LONG = 1 << 200
"""A denominator. The library's arithmetic goes over to floats where its fractions grow too long."""


def pooled(parts: Parts) -> Counts:
    return tuple(map(sum, zip(*parts, strict=True)))


def sizes(parts: Parts) -> Counts:
    return tuple(map(sum, parts))


def is_mixed(counts: Counts) -> bool:
    return len(counts) - counts.count(0) > 1


def call_on(measure: str, parts: Parts) -> Call:
    """A measure of a split or, if it takes no split, of the first part alone."""
    parts = tuple([tuple(map(written_out, counts)) for counts in parts])
    if measure in _OF_ROWS:
        return Call(measure, (Tally(parts[0]),))
    return Call(measure, (Tally(pooled(parts)), tuple(map(Tally, parts))))


def _exactly(measure: str, parts: Parts) -> Exact:
    if not any(map(any, parts)):
        return ZERO
    return exact(quantities.of_counts().key.call(*quantities.unordered(call_on(measure, parts))))


def self_information(count: Count, total: Count) -> Exact:
    return exact(quantities.of_counts().key.call("information", (count, total)))


@_remembered
def entropy(counts: Counts) -> Exact:
    return gain(apart(counts)) if _is_long(counts) else _exactly("entropy", (counts,))


@_remembered
def conditional_entropy(parts: Parts) -> Exact:
    return _exactly("conditional_entropy", parts)


@_remembered
def gain(parts: Parts) -> Exact:
    """The library's with its terms gathered: a large table has 100,000 splits."""
    terms = terms_of_gain(parts)
    if type(total := terms[0][0]) is int:
        return Exact.logs(terms, total) if total else ZERO
    if not _is_long(chain(*parts)):
        return _exactly("gain", parts)
    factors, _ = scaled_up(factor for factor, _ in terms)
    pairs = [(factor, n) for factor, (_, n) in zip(factors, terms, strict=True)]
    logs = [(f, n.numerator) for f, n in pairs] + [(-f, n.denominator) for f, n in pairs]
    return Exact.logs(logs, factors[0])


def terms_of_gain(parts: Any) -> list[tuple[Any, Any]]:
    """The gain is Σ factor·log₂ n over these, divided by the total, which comes first."""
    each = sizes(parts)
    added, taken = (sum(each), *chain(*parts)), (*each, *pooled(parts))
    return [*zip(added, added, strict=True), *[(-n, n) for n in taken]]


def apart(counts: Counts) -> Parts:
    """A subset for each class. Its gain is the whole entropy."""
    return tuple([(0,) * at + (n,) + (0,) * (len(counts) - at - 1) for at, n in enumerate(counts)])


def _is_long(counts: Iterable[Count]) -> bool:
    return any(count.denominator > _LONG for count in counts)


def split_info(parts: Parts) -> Exact:
    return entropy(sizes(parts))


@_remembered
def gain_ratio(parts: Parts) -> Exact:
    return gain(parts) / split_info(parts) if gain(parts) else ZERO


@_remembered
def gini(counts: Counts) -> Exact:
    return _exactly("gini", (counts,))


@_remembered
def gini_index(parts: Parts) -> Exact:
    return _exactly("gini_index", parts)


@_remembered
def error_rate(counts: Counts) -> Exact:
    return _exactly("error_rate", (counts,))


@_remembered
def split_error(parts: Parts) -> Exact:
    return _exactly("split_error", parts)


def mean(targets: Sequence[Fraction]) -> Fraction:
    """This and `squared_error` are the library's in whole numbers, for thousands of rows."""
    whole, scale = scaled_up(targets)
    return Fraction(sum(whole), len(whole) * scale)


def squared_error(targets: Sequence[Fraction]) -> Fraction:
    """The sum of the squared distances from the mean."""
    whole, scale = scaled_up(targets)
    return squared_error_of_whole([whole], scale)


def squared_error_of_whole(parts: Iterable[Sequence[int]], scale: int) -> Fraction:
    """Added over the parts, each about its own mean. They hold numerators over `scale`."""
    top, bottom = 0, 1
    for whole in parts:
        if (count := len(whole)) > 1:
            own = count * sum(map(mul, whole, whole)) - sum(whole) ** 2
            top, bottom = top * count + own * bottom, bottom * count
    return Fraction(top, bottom * scale**2)
