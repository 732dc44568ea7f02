"""Finding rows from which a planted tree grows, by swapping one row at a time.

The search scores with floats for speed. It only proposes: `vetting` has the last word, exactly.
"""

import math
from collections import Counter
from functools import lru_cache
from operator import attrgetter

from exgen.questions.generate.contest import CLEAR, Parting, Showing, mean_fall, tallied_showing
from exgen.questions.generate.levels import WORK_MARGIN, Demands
from exgen.questions.generate.planting import Plant, Tests, unsettled, values_at
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.tally import MOST_ROWS, Row, Tally
from exgen.questions.generate.vetting import LEAST_SCORE, Fault, least_class_size

_MERIT, _MARGIN = attrgetter("merit"), attrgetter("margin")
_PATIENCE = 40
_APART = 0.35
_STEP = 0.02
"""What being one row, or one unit of work, off weighs against a shortfall in bits."""


class Search:
    def __init__(
        self,
        demands: Demands,
        arities: tuple[int, ...],
        plant: Plant,
        rarest: int | None,
        rng: Rng,
        *,
        untied: bool = False,
    ) -> None:
        """`rarest`, if given, is how many rows the smallest class is to have.

        If `untied`, every node is to have one commonest class.
        """
        assert demands.rows <= MOST_ROWS
        self._demands, self._arities, self._plant, self._rng = demands, arities, plant, rng
        self._least, self._exactly = rarest or least_class_size(demands), bool(rarest)
        self._untied = untied
        self._lead = max(demands.lead, 1e-6)
        self._decoy = self._drawn_decoy() if demands.trap == "filter" else None
        self._favoured = [
            (attribute, rng.below(n), 0.2 + 0.6 * rng.uniform())
            for attribute, n in enumerate(arities if demands.uneven else ())
        ]
        self._voting = plant.trap_at if demands.trap == "vote" else None
        self._leaves = [leaf for leaf in plant.leaves if leaf != self._voting]
        nodes = list(plant.splits) if demands.whole_tree else [()]
        self._tally = Tally(arities, demands.classes, nodes, plant.leaves)
        self._contests = {node: self._contestants(node) for node in nodes}
        self._tested = {leaf: tuple(values_at(leaf).items()) for leaf in plant.leaves}
        self.tries = 1

    def run(self) -> list[Row] | Fault:
        """The rows, or the demand that they came furthest from meeting."""
        fixed = self._disagreeing_rows(self._voting) if self._voting else []
        free = self._first_rows(self._demands.rows - len(fixed))
        if free is None:
            return "rows"
        tally_of, uniform, leaves = self._tally.of, self._rng.uniform, self._leaves
        own = {row: tally_of(row, leaf) for row, leaf in free.items()}
        tally = sum(own.values()) + sum([tally_of(row, leaf) for row, leaf in fixed])
        misses = self._misses(tally)
        total, idle = _total(misses), 0
        in_turn, sizes = list(free), Counter(free.values())
        while idle < _PATIENCE and (total or any(misses.values())):
            idle += 1
            self.tries += 1
            old = in_turn[place := int(uniform() * len(free))]
            leaf = left = free[old]
            if sizes[left] > 1:
                leaf = leaves[int(uniform() * len(leaves))]
            if (new := self._row_at(leaf)) in free:
                continue
            trial = tally - own[old] + (added := tally_of(new, leaf))
            trial_misses = self._misses(trial, total)
            change = _total(trial_misses) - total
            if change <= 0:
                del free[old], in_turn[place]
                in_turn.append(new)
                sizes[left] -= 1
                sizes[leaf] += 1
                free[new], own[new] = leaf, added
                tally, misses, total = trial, trial_misses, total + change
            if change < 0:
                idle = 0
        if any(misses.values()):
            return max(misses, key=misses.__getitem__)
        return self._rng.shuffled([*free, *(row for row, _ in fixed)])

    def _contestants(self, node: Tests) -> list[tuple[Parting, slice]]:
        """How each attribute that is left splits, and where its counts are. The winner is last."""
        left = sorted(unsettled(node, self._arities), key=self._plant.splits[node].__eq__)
        places, branching = self._tally.places[node], self._demands.branching
        return [("cut" if a == self._plant.numeric else branching, places[a]) for a in left]

    def _drawn_decoy(self) -> tuple[int, int]:
        """An attribute that is to set apart a few rows of one class, and that class.

        Such a split has little gain but a high ratio, and chance would seldom come upon it.
        """
        others = [a for a in range(len(self._arities)) if a != self._plant.splits[()]]
        fitting = [a for a in others if self._arities[a] == 2 or a == self._plant.numeric]
        return self._rng.choice(fitting or others), self._rng.choice((0, self._demands.classes - 1))

    def _row_at(self, leaf: Tests) -> Row:
        uniform, label = self._rng.uniform, self._plant.leaves[leaf]
        values = [int(uniform() * arity) for arity in self._arities]
        for attribute, value, share in self._favoured:
            values[attribute] = value if uniform() < share else values[attribute]
        if self._decoy:
            decoy, apart = self._decoy
            is_apart = label == apart and uniform() < _APART
            place = 0 if is_apart else 1 + self._rng.below(self._arities[decoy] - 1)
            values[decoy] = self._arities[decoy] - 1 - place if apart else place
        for attribute, allowed in self._tested[leaf]:
            values[attribute] = self._rng.choice(allowed) if len(allowed) > 1 else allowed[0]
        return (*values, label)

    def _disagreeing_rows(self, leaf: Tests) -> list[tuple[Row, Tests]]:
        *values, label = row = self._row_at(leaf)
        neighbours = [c for c in (label - 1, label + 1) if 0 <= c < self._demands.classes]
        return [(row, leaf), (row, leaf), ((*values, self._rng.choice(neighbours)), leaf)]

    def _first_rows(self, wanted: int) -> dict[Row, Tests] | None:
        rows = {self._row_at(leaf): leaf for leaf in self._leaves}
        for _ in range(20 * wanted):
            if len(rows) >= wanted:
                break
            leaf = self._rng.choice(self._leaves)
            rows[self._row_at(leaf)] = leaf
        return rows if len(rows) == wanted else None

    def _misses(self, tally: int, enough: float = math.inf) -> dict[Fault, float]:
        """How far the rows of this tally are from each demand. It may stop at over `enough`."""
        demands, counts = self._demands, self._tally.counts(tally)
        criterion, classes = demands.criterion, demands.classes
        off = _imbalance(counts[self._tally.places[()][0]], classes, self._least, self._exactly)
        for places in self._tally.places.values() if self._untied else ():
            off += _is_tied(counts[places[0]], classes)
        misses: dict[Fault, float] = {"lead": 0, "trap": 0, "balance": _STEP * off}
        work = 1
        overtaken = []
        for node, contestants in self._contests.items():
            if (node or off) and _total(misses) > enough:
                return misses
            showings = []
            for parting, place in contestants:
                showings.append(one := tallied_showing(criterion, parting, classes, counts[place]))
                work += one.mixed
            if not node:
                self._add_root_misses(misses, showings)
            *rivals, winner = showings
            if demands.ratio_matters and rivals:
                overtaken.append(max(0, winner.fall + CLEAR - max(s.fall for s in rivals)))
            self._add_contest_misses(misses, node, winner, rivals)
            if demands.whole_tree and (highest := self._plant.lower_sides.get(node)) is not None:
                side = tuple([value for value in winner.seen if value <= highest])
                others = [fall for name, fall in winner.falls.items() if name != side]
                behind = max(others, default=0) + self._lead - winner.falls.get(side, 0)
                misses["lead"] += max(0, behind)
        if overtaken:
            misses["ratio"] = min(overtaken)
        if demands.work is not None and (gap := abs(work - demands.work) - WORK_MARGIN) > 0:
            misses["work"] = _STEP * gap
        return misses

    def _add_root_misses(self, misses: dict[Fault, float], showings: list[Showing]) -> None:
        absent, weakest = sum(self._arities), LEAST_SCORE
        for one in showings:
            absent -= len(one.seen)
            if one.merit < weakest:
                weakest = one.merit
        if absent:
            misses["values"] = _STEP * absent
        if weakest < LEAST_SCORE:
            misses["zero"] = LEAST_SCORE - weakest
        if self._demands.whole_tree:
            misses["lead"] += max(0, CLEAR - min(map(_MARGIN, showings)))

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
        merits = sorted(map(_MERIT, rivals))
        if demands.trap == "tie" and tests == self._plant.trap_at:
            misses["trap"] = abs(winner.merit - merits.pop()) if merits else 1
        if merits and (behind := merits[-1] + self._lead - winner.merit) > 0:
            misses["lead"] += behind


@lru_cache(maxsize=1 << 15)
def _imbalance(counts: bytes, classes: int, least: int, exactly: bool) -> int:
    """By how many rows the classes are off, given the root's counts of any one attribute.

    The rarest is to have at `least`, or `exactly`, so many, and some other class more.
    """
    sizes = [sum(counts[label::classes]) for label in range(classes)]
    surplus = max(0, min(sizes) - least) if exactly else 0
    return sum(max(0, least - size) for size in sizes) + surplus + (len(set(sizes)) == 1)


@lru_cache(maxsize=1 << 13)
def _is_tied(counts: bytes, classes: int) -> bool:
    """Given a node's counts of any one attribute."""
    sizes = [sum(counts[label::classes]) for label in range(classes)]
    return sizes.count(max(sizes)) > 1


def _total(misses: dict[Fault, float]) -> int:
    # Whole numbers, because the built-in sum of floats differs between Python versions.
    total = 0
    for miss in misses.values():
        if miss:
            total += int(miss * 1e9)
    return total
