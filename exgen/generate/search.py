"""Finding rows from which ID3 grows a planted tree, by swapping one row at a time.

The search scores with floats for speed. It only proposes: `vetting` has the last word, exactly.
"""

from collections.abc import Sequence
from functools import lru_cache

from exgen.generate.levels import WORK_MARGIN, Demands
from exgen.generate.planting import Plant, Tests
from exgen.generate.rng import Rng
from exgen.generate.vetting import LEAST_SCORE, Fault, least_class_size
from exgen.trees import measures
from exgen.trees.measures import Parts
from exgen.trees.rules import Criterion
from exgen.trees.splits import SCORES

Row = tuple[int, ...]
"""The value of each attribute, then the class."""

_PATIENCE = 40
_STEP = 0.02
"""What being one row, or one unit of work, off weighs against a shortfall in bits."""


class Search:
    def __init__(
        self, demands: Demands, arities: Sequence[int], plant: Plant, rarest: int | None, rng: Rng
    ) -> None:
        """`rarest`, if given, is how many rows the smallest class is to have."""
        self._rarest = rarest
        self._demands, self._arities, self._plant, self._rng = demands, arities, plant, rng
        voting = plant.trap_at if demands.trap == "vote" else None
        self._fixed = self._disagreeing_rows(voting) if voting else []
        self._leaves = [leaf for leaf in plant.leaves if leaf != voting]
        self.tries = 1

    def run(self) -> list[Row] | Fault:
        """The rows, or the demand that they came furthest from meeting."""
        free = self._first_rows()
        if free is None:
            return "rows"
        misses = self._misses([*free, *self._fixed])
        idle = 0
        while (shortfall := max(misses.values())) and idle < _PATIENCE:
            idle += 1
            self.tries += 1
            trial = self._swapped(free)
            if trial is None:
                continue
            trial_misses = self._misses([*trial, *self._fixed])
            change = _total(trial_misses) - _total(misses)
            if change <= 0:
                free, misses = trial, trial_misses
            if change < 0:
                idle = 0
        if shortfall:
            return max(misses, key=misses.__getitem__)
        return self._rng.shuffled([*free, *self._fixed])

    def _row_at(self, leaf: Tests) -> Row:
        values = [self._rng.below(arity) for arity in self._arities]
        for attribute, value in leaf:
            values[attribute] = value
        return (*values, self._plant.leaves[leaf])

    def _disagreeing_rows(self, leaf: Tests) -> list[Row]:
        *values, label = row = self._row_at(leaf)
        neighbours = [c for c in (label - 1, label + 1) if 0 <= c < self._demands.classes]
        return [row, row, (*values, self._rng.choice(neighbours))]

    def _first_rows(self) -> dict[Row, Tests] | None:
        wanted = self._demands.rows - len(self._fixed)
        rows = {self._row_at(leaf): leaf for leaf in self._leaves}
        for _ in range(20 * wanted):
            if len(rows) >= wanted:
                break
            leaf = self._rng.choice(self._leaves)
            rows[self._row_at(leaf)] = leaf
        return rows if len(rows) == wanted else None

    def _swapped(self, rows: dict[Row, Tests]) -> dict[Row, Tests] | None:
        trial = dict(rows)
        left = trial.pop(self._rng.choice(list(rows)))
        leaf = self._rng.choice(self._leaves) if left in trial.values() else left
        row = self._row_at(leaf)
        return None if row in rows else trial | {row: leaf}

    def _misses(self, rows: list[Row]) -> dict[Fault, float]:
        """How far the rows are from each demand."""
        demands = self._demands
        masks = [[0] * size for size in (*self._arities, demands.classes)]
        for place, row in enumerate(rows):
            for column, value in zip(masks, row, strict=True):
                column[value] |= 1 << place
        *attributes, classes = masks

        least = self._rarest or least_class_size(demands)
        class_sizes = [mask.bit_count() for mask in classes]
        rows_off = sum(max(0, least - size) for size in class_sizes)
        if self._rarest:
            rows_off += max(0, min(class_sizes) - least)
        misses: dict[Fault, float] = {
            "lead": 0,
            "trap": 0,
            "balance": _STEP * (rows_off + (len(set(class_sizes)) == 1)),
            "values": _STEP * sum(column.count(0) for column in attributes),
        }
        work = 1
        for tests, chosen in self._plant.splits.items():
            here = classes
            for attribute, value in tests:
                here = [mask & attributes[attribute][value] for mask in here]
            used = dict(tests)
            merits = {}
            for attribute, column in enumerate(attributes):
                if attribute not in used:
                    parts = tuple([tuple([(v & c).bit_count() for c in here]) for v in column])
                    merits[attribute], mixed = _judged(demands.criterion, parts)
                    work += mixed
            if not tests:
                misses["zero"] = max(0, LEAST_SCORE - min(merits.values()))
            merit = merits.pop(chosen)
            rivals = sorted(merits.values())
            if demands.trap == "tie" and tests == self._plant.trap_at:
                misses["trap"] = abs(merit - rivals.pop()) if rivals else 1
            if rivals:
                misses["lead"] += max(0, rivals[-1] + max(demands.lead, 1e-6) - merit)
            if not demands.whole_tree:
                break
        if demands.work is not None:
            misses["work"] = _STEP * max(0, abs(work - demands.work) - WORK_MARGIN)
        return misses


def _total(misses: dict[Fault, float]) -> int:
    # Whole numbers, because the built-in sum of floats differs between Python versions.
    return sum(int(miss * 1e9) for miss in misses.values())


@lru_cache(maxsize=1 << 16)
def _judged(criterion: Criterion, parts: Parts) -> tuple[float, int]:
    """How much a split improves on its node, and how many of its subsets are mixed."""
    score = SCORES[criterion](parts)
    if criterion == "gini_index":
        score = measures.gini(measures.pooled(parts)) - score
    return float(score), sum(map(measures.is_mixed, parts))
