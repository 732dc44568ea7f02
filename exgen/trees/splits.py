"""The splits that a node could make, and which of them are best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from exgen.trees import measures
from exgen.trees.exact import Exact
from exgen.trees.measures import Counts, Parts
from exgen.trees.table import Rows, Table

Criterion = Literal["gain", "gain_ratio", "gini_index"]

SCORES: dict[Criterion, Callable[[Parts], Exact]] = {
    "gain": measures.gain,
    "gain_ratio": measures.gain_ratio,
    "gini_index": measures.gini_index,
}


@dataclass(frozen=True)
class Subset:
    value: str
    rows: Rows
    counts: Counts


@dataclass(frozen=True)
class Candidate:
    attribute: str
    subsets: tuple[Subset, ...]
    """One for each value that the attribute has anywhere in the table, so some may be empty."""

    @property
    def filled(self) -> tuple[Subset, ...]:
        return tuple(subset for subset in self.subsets if subset.rows)

    @cached_property
    def parts(self) -> Parts:
        return tuple(subset.counts for subset in self.filled)

    @property
    def divides(self) -> bool:
        return len(self.parts) > 1

    def score(self, criterion: Criterion) -> Exact:
        return SCORES[criterion](self.parts)


def split_on(table: Table, rows: Rows, attribute: str) -> Candidate:
    cells = table.cells(attribute)
    groups: dict[str, list[int]] = {value: [] for value in table.values(attribute)}
    for row in rows:
        groups[cells[row]].append(row)
    subsets = (Subset(value, tuple(group), table.counts(group)) for value, group in groups.items())
    return Candidate(attribute, tuple(subsets))


def root_candidates(table: Table) -> tuple[Candidate, ...]:
    return tuple(split_on(table, table.all_rows, attribute) for attribute in table.attributes)


def ranked(candidates: Sequence[Candidate], criterion: Criterion) -> list[Candidate]:
    """Best first; equals stay in column order."""
    return sorted(candidates, key=lambda c: c.score(criterion), reverse=criterion != "gini_index")


def best(candidates: Sequence[Candidate], criterion: Criterion) -> tuple[Candidate, ...]:
    """All that are exactly as good as the best. One that really divides the rows comes first."""
    top = ranked(candidates, criterion)[0].score(criterion)
    tied = [candidate for candidate in candidates if candidate.score(criterion) == top]
    return tuple(sorted(tied, key=lambda candidate: not candidate.divides))
