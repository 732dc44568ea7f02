"""One way of splitting a node's rows, and its scores."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from exgen.core.exact import ZERO, Exact
from exgen.core.nodes import Op, side_caption, values_caption
from exgen.core.once import once
from exgen.core.rules import Criterion
from exgen.core.table import Count, Counts, Rows, Table, Weights
from exgen.trees import estimates, measures
from exgen.trees.measures import Parts

SCORES: dict[Criterion, Callable[[Parts], Exact]] = {
    "gain": measures.gain,
    "gain_ratio": measures.gain_ratio,
    "gini_index": measures.gini_index,
    "error_rate": measures.split_error,
}

_LOWEST_WINS = ("gini_index", "error_rate", "squared_error", "own_lowest")
_ALL = Fraction(1)
_Test = tuple[str, tuple[str, ...], Op | None]
"""A branch's caption, values and operator."""


@dataclass(slots=True, unsafe_hash=True)
class Subset:
    """Never changed, though not frozen: a large table makes a million of them."""

    value: str
    """The branch's caption: a value, a set of values, or one side of a cut."""
    rows: Rows
    """Those whose value is known."""
    counts: Counts
    values: tuple[str, ...] = ()
    op: Op | None = None
    whole_targets: tuple[int, ...] = ()
    """In regression, in place of counts: the numerators over `scale`."""
    scale: int = 1
    _error: Fraction | None = field(default=None, init=False, compare=False, repr=False)

    @property
    def targets(self) -> tuple[Fraction, ...]:
        return tuple([Fraction(whole, self.scale) for whole in self.whole_targets])

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.whole_targets), len(self.whole_targets) * self.scale)

    @property
    def squared_error(self) -> Fraction:
        if self._error is None:
            self._error = measures.squared_error_of_whole([self.whole_targets], self.scale)
        return self._error

    @property
    def size(self) -> Count:
        return sum(self.counts) or len(self.rows)


@dataclass(unsafe_hash=True)
class Candidate:
    """Like its subsets, it is never changed."""

    attribute: str
    subsets: tuple[Subset, ...]
    """In a multiway split, one for each value anywhere in the table, so some may be empty."""
    threshold: Fraction | None = None
    unknown_rows: Rows = ()
    unknown: Count = 0
    """The weight of the rows whose value is missing."""
    unknown_is_branch: bool = field(default=True, compare=False)
    own_score: Exact | None = field(default=None, compare=False)
    """By a teacher's own measure, where that has a value."""

    @once
    def filled(self) -> tuple[Subset, ...]:
        return tuple([subset for subset in self.subsets if subset.rows])

    @once
    def parts(self) -> Parts:
        return tuple([subset.counts for subset in self.subsets if subset.rows])

    @property
    def divides(self) -> bool:
        return len(self.parts) > 1

    @property
    def known(self) -> Count:
        return sum(subset.size for subset in self.subsets)

    @once
    def shares(self) -> dict[str, Fraction]:
        """What each branch takes of the known rows, and so of a row whose value is missing."""
        known = self.known
        return {subset.value: _ALL * subset.size / known for subset in self.filled}

    @property
    def known_share(self) -> Fraction:
        return Fraction(self.known, self.known + self.unknown) if self.unknown else _ALL

    @once
    def split_sizes(self) -> Counts:
        """What the split information is the entropy of."""
        extra = (self.unknown,) if self.unknown and self.unknown_is_branch else ()
        return (*measures.sizes(self.parts), *extra)

    @property
    def split_info(self) -> Exact:
        return estimates.entropy(self.split_sizes)

    @property
    def partition(self) -> frozenset[Rows]:
        """The same for two candidates that group the rows alike."""
        return frozenset(subset.rows for subset in self.filled)

    def score(self, criterion: Criterion) -> Exact:
        if criterion == "squared_error":
            return self._squared_error
        if criterion not in SCORES:
            return self.own_score or ZERO
        if criterion not in _LOWEST_WINS and self._estimated_gain is not None:
            return self._estimated_gain if criterion == "gain" else self._estimated_ratio
        if not self.unknown or criterion in _LOWEST_WINS:
            return SCORES[criterion](self.parts)
        gain = measures.gain(self.parts) * self.known_share
        return gain if criterion == "gain" else gain / self.split_info if gain else ZERO

    def improvement(self, criterion: Criterion) -> Exact:
        """By how much the impurity falls."""
        if criterion == "squared_error":
            together = [target for subset in self.subsets for target in subset.whole_targets]
            before = measures.squared_error_of_whole([together], self.subsets[0].scale)
            return Exact.of(before) - self._squared_error
        if criterion == "gini_index":
            return measures.gini(measures.pooled(self.parts)) - self.score(criterion)
        if criterion == "error_rate":
            return measures.error_rate(measures.pooled(self.parts)) - self.score(criterion)
        return self.score(criterion if criterion == "own_highest" else "gain")

    @once
    def _estimated_gain(self) -> estimates.Estimate | None:
        is_deferred = estimates.any_deferred((self.unknown,), *self.parts)
        return estimates.gain(self.parts, self.unknown) if is_deferred else None

    @once
    def _estimated_ratio(self) -> Exact:
        assert self._estimated_gain is not None
        return estimates.ratio(self._estimated_gain, self.split_sizes)

    @once
    def _squared_error(self) -> Exact:
        parts = [subset.whole_targets for subset in self.subsets]
        return Exact.of(measures.squared_error_of_whole(parts, self.subsets[0].scale))


def split_on(
    table: Table,
    rows: Rows,
    attribute: str,
    weights: Weights | None = None,
    groups: Iterable[tuple[str, ...]] | None = None,
) -> Candidate:
    """A branch for each value or, if they are given, for each group of values."""
    cells = table.cells(attribute)
    tests, places = _branches(tuple(groups or zip(table.values(attribute))))
    reaching: list[list[int]] = [[] for _ in range(len(tests) + 1)]
    for row in rows:
        reaching[places.get(cells[row], -1)].append(row)
    unknown = reaching.pop()
    subsets = _subsets(table, tests, reaching, weights)
    return Candidate(attribute, subsets, None, tuple(unknown), table.size(unknown, weights))


def cut_at(
    table: Table, rows: Rows, attribute: str, threshold: Fraction, weights: Weights | None = None
) -> Candidate:
    numbers, scale = table.whole_numbers(attribute)
    top, bottom = threshold.as_integer_ratio()
    highest = top * scale // bottom
    known, unknown = rows, list[int]()
    if len(numbers) < len(table.rows):
        known = tuple([row for row in rows if row in numbers])
        unknown = [row for row in rows if row not in numbers]
    below = [row for row in known if numbers[row] <= highest]
    above = [row for row in known if numbers[row] > highest]
    subsets = _subsets(table, _sides(top / bottom), (below, above), weights)
    return Candidate(attribute, subsets, threshold, tuple(unknown), table.size(unknown, weights))


@lru_cache(maxsize=4)
def root_candidates(table: Table) -> tuple[Candidate, ...]:
    """The multiway split of the whole table on each attribute."""
    return tuple(split_on(table, table.all_rows, attribute) for attribute in table.attributes)


def ranked(candidates: Sequence[Candidate], criterion: Criterion) -> list[Candidate]:
    """Best first; equals stay in order."""
    return sorted(
        candidates, key=lambda c: c.score(criterion), reverse=criterion not in _LOWEST_WINS
    )


def best(candidates: Sequence[Candidate], criterion: Criterion) -> tuple[Candidate, ...]:
    """All that are exactly as good as the best. One that really divides the rows comes first."""
    if len(candidates) == 1:
        return tuple(candidates)
    scores = [candidate.score(criterion) for candidate in candidates]
    top = min(scores) if criterion in _LOWEST_WINS else max(scores)
    tied = [c for c, score in zip(candidates, scores, strict=True) if score == top]
    return tuple(sorted(tied, key=lambda candidate: not candidate.divides))


@lru_cache(maxsize=1 << 10)
def _branches(groups: tuple[tuple[str, ...], ...]) -> tuple[list[_Test], dict[str, int]]:
    """And the place of the one that each value takes."""
    places = {value: place for place, group in enumerate(groups) for value in group}
    return [(values_caption(group), group, None) for group in groups], places


@lru_cache(maxsize=1 << 12)
def _sides(threshold: float) -> list[_Test]:
    return [(side_caption("<=", threshold), (), "<="), (side_caption(">", threshold), (), ">")]


def _subsets(
    table: Table, tests: Iterable[_Test], parts: Iterable[list[int]], weights: Weights | None
) -> tuple[Subset, ...]:
    subsets = []
    for (caption, values, op), rows in zip(tests, map(tuple, parts), strict=True):
        if table.is_regression:
            whole, scale = table.whole_numbers(table.target)
            targets = tuple(map(whole.__getitem__, rows))
            subsets.append(Subset(caption, rows, (), values, op, targets, scale))
        else:
            subsets.append(Subset(caption, rows, table.counts(rows, weights), values, op))
    return tuple(subsets)
