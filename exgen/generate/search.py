"""Finding rows from which a planted tree grows, by swapping one row at a time.

The search scores with floats for speed. It only proposes: `vetting` has the last word, exactly.
"""

from collections.abc import Sequence

from exgen.generate.contest import CLEAR, Parting, Showing, mean_fall, showing
from exgen.generate.levels import WORK_MARGIN, Demands
from exgen.generate.planting import Plant, Tests, values_at
from exgen.generate.rng import Rng
from exgen.generate.vetting import LEAST_SCORE, Fault, least_class_size

Row = tuple[int, ...]
"""The value of each attribute, then the class."""

_PATIENCE = 40
_APART = 0.35
_STEP = 0.02
"""What being one row, or one unit of work, off weighs against a shortfall in bits."""


class Search:
    def __init__(
        self, demands: Demands, arities: Sequence[int], plant: Plant, rarest: int | None, rng: Rng
    ) -> None:
        """`rarest`, if given, is how many rows the smallest class is to have."""
        self._rarest = rarest
        self._demands, self._arities, self._plant, self._rng = demands, arities, plant, rng
        self._decoy = self._drawn_decoy() if demands.trap == "filter" else None
        voting = plant.trap_at if demands.trap == "vote" else None
        self._fixed = self._disagreeing_rows(voting) if voting else []
        self._leaves = [leaf for leaf in plant.leaves if leaf != voting]
        self._partings: list[Parting] = [
            "cut" if attribute == plant.numeric else demands.branching
            for attribute in range(len(arities))
        ]
        self._lead = max(demands.lead, 1e-6)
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

    def _drawn_decoy(self) -> tuple[int, int]:
        """An attribute that is to set apart a few rows of one class, and that class.

        Such a split has little gain but a high ratio, and chance would seldom come upon it.
        """
        others = [a for a in range(len(self._arities)) if a != self._plant.splits[()]]
        fitting = [a for a in others if self._arities[a] == 2 or a == self._plant.numeric]
        return self._rng.choice(fitting or others), self._rng.choice((0, self._demands.classes - 1))

    def _row_at(self, leaf: Tests) -> Row:
        values = [self._rng.below(arity) for arity in self._arities]
        if self._decoy:
            decoy, label = self._decoy
            is_apart = self._plant.leaves[leaf] == label and self._rng.uniform() < _APART
            place = 0 if is_apart else 1 + self._rng.below(self._arities[decoy] - 1)
            values[decoy] = self._arities[decoy] - 1 - place if label else place
        for attribute, allowed in values_at(leaf).items():
            values[attribute] = self._rng.choice(allowed) if len(allowed) > 1 else allowed[0]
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
        overtaken = []
        for tests, chosen in self._plant.splits.items():
            here, used = classes, values_at(tests)
            for attribute, values in used.items():
                allowed = sum([attributes[attribute][value] for value in values])
                here = [mask & allowed for mask in here]
            showings = {}
            for attribute, column in enumerate(attributes):
                if attribute not in used or len(used[attribute]) > 1:
                    parts = tuple([tuple([(v & c).bit_count() for c in here]) for v in column])
                    found = showing(demands.criterion, self._partings[attribute], parts)
                    showings[attribute] = found
                    work += found.mixed
            if not tests:
                misses["zero"] = max(0, LEAST_SCORE - min(s.merit for s in showings.values()))
                if demands.whole_tree:
                    misses["lead"] += max(0, CLEAR - min(s.margin for s in showings.values()))
            winner = showings.pop(chosen)
            rivals = list(showings.values())
            if demands.ratio_matters and rivals:
                overtaken.append(max(0, winner.fall + CLEAR - max(s.fall for s in rivals)))
            self._add_contest_misses(misses, tests, winner, rivals)
            if not demands.whole_tree:
                break
            if (highest := self._plant.lower_sides.get(tests)) is not None:
                reaching = sum(here)
                side = tuple(v for v in range(highest + 1) if attributes[chosen][v] & reaching)
                others = (fall for name, fall in winner.falls.items() if name != side)
                behind = max(others, default=0) + self._lead - winner.falls.get(side, 0)
                misses["lead"] += max(0, behind)
        misses["ratio"] = min(overtaken, default=0)
        if demands.work is not None:
            misses["work"] = _STEP * max(0, abs(work - demands.work) - WORK_MARGIN)
        return misses

    def _add_contest_misses(
        self, misses: dict[Fault, float], tests: Tests, winner: Showing, rivals: list[Showing]
    ) -> None:
        demands = self._demands
        if demands.gain_filter != "none" and (useful := [s for s in rivals if s.fall]):
            average = mean_fall([winner, *useful])
            misses["lead"] += max(0, average + CLEAR - winner.fall)
            if demands.trap == "filter" and not tests:
                misses["trap"] = min(
                    max(0, s.fall + CLEAR - average) + max(0, winner.merit + self._lead - s.merit)
                    for s in rivals
                )
                rivals = [s for s in rivals if s.fall + CLEAR > average]
        merits = sorted(s.merit for s in rivals)
        if demands.trap == "tie" and tests == self._plant.trap_at:
            misses["trap"] = abs(winner.merit - merits.pop()) if merits else 1
        if merits:
            misses["lead"] += max(0, merits[-1] + self._lead - winner.merit)


def _total(misses: dict[Fault, float]) -> int:
    # Whole numbers, because the built-in sum of floats differs between Python versions.
    return sum(int(miss * 1e9) for miss in misses.values())
