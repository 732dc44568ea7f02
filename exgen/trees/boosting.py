"""Gradient boosting of stumps under squared error, exactly, with the working of each round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.rules import Rules
from exgen.core.table import Rows, Table
from exgen.trees import measures
from exgen.trees.options import all_options
from exgen.trees.splits import Candidate, best

_RULES = Rules(criterion="squared_error")


@dataclass(frozen=True)
class Round:
    residuals: tuple[Fraction, ...]
    """What the stump is fitted to, by row."""
    cuts: tuple[Candidate, ...]
    """Every cut, scored on the residuals."""
    winners: tuple[Candidate, ...]
    """All that are exactly as good as the best. The first is the one taken."""
    predictions: tuple[Fraction, ...]
    remaining: tuple[Fraction, ...]
    """The residuals that the round leaves."""

    @property
    def stump(self) -> Candidate:
        return self.winners[0]

    @property
    def leaves(self) -> tuple[Fraction, ...]:
        """Before the learning rate is applied."""
        return side_means(self.stump)

    @property
    def error(self) -> Fraction:
        return sum((residual**2 for residual in self.remaining), Fraction())


@dataclass(frozen=True)
class Boosted:
    start: Fraction
    rate: Fraction
    rounds: tuple[Round, ...]


def boost(table: Table, rounds: int, rate: Fraction = Fraction(1)) -> Boosted:
    """Start from the mean. The attributes are numeric, and one at least has two values."""
    targets = tuple(table.numbers(table.target).values())
    start = measures.mean(targets)
    residuals = tuple(target - start for target in targets)
    done = []
    for _ in range(rounds):
        cuts = all_cuts(_with_targets(table, residuals), table.all_rows)
        winners = best(cuts, "squared_error")
        leaves = side_means(winners[0])
        remaining = tuple(
            residual - rate * leaves[side_of(winners[0], row)]
            for row, residual in enumerate(residuals)
        )
        predictions = tuple(y - r for y, r in zip(targets, remaining, strict=True))
        done.append(Round(residuals, cuts, winners, predictions, remaining))
        residuals = remaining
    return Boosted(start, rate, tuple(done))


def all_cuts(table: Table, rows: Rows) -> tuple[Candidate, ...]:
    """Column by column, each in increasing order."""
    return tuple(cut for a in table.attributes for cut in all_options(table, _RULES, rows, a))


def side_means(cut: Candidate) -> tuple[Fraction, ...]:
    return tuple(side.mean for side in cut.subsets)


def side_of(cut: Candidate, row: int) -> int:
    """0 for a row at or below the threshold, 1 for one above it."""
    return int(row in cut.subsets[1].rows)


def _with_targets(table: Table, targets: Sequence[Fraction]) -> Table:
    at = table.columns.index(table.target)
    pairs = zip(table.rows, targets, strict=True)
    return replace(table, rows=tuple((*row[:at], str(y), *row[at + 1 :]) for row, y in pairs))
