"""Which concept each paper gets at each place."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.text.catalogue import Catalogue
from exgen.questions.concepts.numbers import FIRST_TRIES, draw_numbers
from exgen.questions.concepts.reading import Concept
from exgen.questions.concepts.schema import ConceptType
from exgen.questions.concepts.variant import variant
from exgen.questions.generate.levels import LEVELS
from exgen.questions.generate.rng import Rng

Grade = tuple[int, int, float]
"""What concepts that may stand in for each other share: type, level, points.

Unless a paper has a section for each type, only short answers are told from the other types."""


@dataclass(frozen=True)
class Slot:
    """One place on every paper."""

    seed: str
    number: int
    words: Catalogue
    points: float | None
    pool: tuple[Concept, ...]
    named: frozenset[str] = frozenset()
    """Concepts and kinds that are known to be on the paper."""
    seat: int = 0
    seats: int = 1
    """This is one of so many places in a row that are dealt from one deck."""
    later: tuple[tuple[tuple[Concept, ...], int], ...] = ()
    """The pools from which the same entry has yet to deal, each with its number of places."""

    def make(self, paper: int, taken: Collection[str]) -> Question:
        # A card that every paper must pass over would give two papers the card after it.
        cards = _clear(self.pool, self.named) or self.pool
        deal, top = divmod(paper * self.seats + self.seat, len(cards))
        deck = Rng(self.seed, "deck", self.number - self.seat, deal).shuffled(cards)
        # A and B are a pair, as are C and D: each takes the other's cards last.
        theirs = {deck[((paper ^ 1) * self.seats + n) % len(deck)].id for n in range(self.seats)}
        others = sorted(deck[top + 1 :] + deck[:top], key=lambda concept: concept.id in theirs)
        dealt = {concept.id for concept in cards}
        spare = [concept for concept in self.pool if concept.id not in dealt]
        on_paper = self.named.union(taken)
        free = [c for c in (deck[top], *others, *spare) if c.id not in on_paper]
        clear = _clear(free, on_paper) or free
        concept = next((c for c in clear if self._leaves_room(on_paper | {c.id})), clear[0])
        rng = Rng(self.seed, "question", self.number)
        question = variant(concept, self.words, rng, paper, self.number, self.points)
        return replace(question, topic=concept.entry.topic)

    def _leaves_room(self, on_paper: frozenset[str]) -> bool:
        return all(len(_clear(pool, on_paper)) >= places for pool, places in self.later)


class Picker:
    """Lays out an exam's places in order, each sure to find a concept that its paper lacks."""

    def __init__(
        self,
        seed: str,
        words: Catalogue,
        named: Iterable[str],
        avoided: frozenset[str],
        by_type: bool,
    ) -> None:
        self._seed, self._words, self._named = seed, words, frozenset(named)
        self._avoided, self._by_type = avoided, by_type
        self._pools: list[set[str]] = []

    def use(self, concept: Concept, number: int, points: float | None) -> Slot:
        if concept.id in self._avoided:
            raise ExgenError(Diagnostic("pick.avoided", id=concept.id))
        self._vet([concept])
        return Slot(self._seed, number, self._words, points, (concept,))

    def pick(
        self,
        matching: Sequence[Concept],
        count: int,
        number: int,
        points: float | None,
        kinds: Iterable[str],
    ) -> list[Slot]:
        """What one of `kinds` gives away, or does not suit the book, is passed over."""
        named = self._named.union(kinds)
        for among in ([c for c in matching if c.suits(self._words.book)], matching):
            pools: dict[Grade, list[Concept]] = {}
            for concept in sorted(among, key=self._grade):
                pools.setdefault(self._grade(concept), []).append(concept)
            free = {grade: {c.id for c in pool} - self._named for grade, pool in pools.items()}
            room = {grade: self._sure_to_be_left(ids) for grade, ids in free.items()}
            if count <= sum(room.values()):
                break
        else:
            raise ExgenError(_too_few(count, len(matching), sum(room.values())))

        # Places go to the grades in proportion to their sizes, as seats go to parties.
        seats: Counter[Grade] = Counter()
        sizes = {grade: len(_clear(pool, named)) for grade, pool in pools.items()}
        for _ in range(count):
            with_room = [grade for grade in pools if seats[grade] < room[grade]]
            best = [grade for grade in with_room if seats[grade] < sizes[grade]] or with_room
            seats[max(best, key=lambda grade: sizes[grade] / (2 * seats[grade] + 1))] += 1
        # Only now, so that a resit has the mix of levels that the first sitting had.
        for grade, size in seats.items():
            fresh = [concept for concept in pools[grade] if concept.id not in self._avoided]
            left = self._sure_to_be_left(free[grade] - self._avoided)
            if sizes[grade] >= size:
                left = min(left, len(_clear(fresh, named)))
            if left < size:
                raise ExgenError(_used_up(pools[grade], size, left, self._avoided))
            pools[grade] = fresh
        self._vet(concept for grade in seats for concept in pools[grade])
        slots: list[Slot] = []
        for grade, size in sorted(seats.items()):
            pool, first = tuple(pools[grade]), number + len(slots)
            self._pools += [free[grade]] * size
            shared = Slot(self._seed, first, self._words, points, pool, named, seats=size)
            for seat in range(size):
                seats[grade] -= 1
                later = tuple((tuple(pools[g]), left) for g, left in seats.items() if left)
                slots.append(replace(shared, number=first + seat, seat=seat, later=later))
        return slots

    def _grade(self, concept: Concept) -> Grade:
        entry = concept.entry
        sort = get_args(ConceptType).index(entry.type) if self._by_type else entry.type == "short"
        return sort, list(LEVELS).index(entry.difficulty), concept.points

    def _sure_to_be_left(self, ids: set[str]) -> int:
        shared = [pool & ids for pool in self._pools if pool & ids]
        return len(ids) - min(len(shared), len(set().union(*shared)))

    def _vet(self, concepts: Iterable[Concept]) -> None:
        faults: list[Diagnostic] = []
        for concept in concepts:
            try:
                draw_numbers(concept, self._words.language, Rng(concept.id), FIRST_TRIES)
            except ExgenError as error:
                faults += error.diagnostics
        if faults:
            raise ExgenError(*faults)


def _clear(concepts: Iterable[Concept], on_paper: frozenset[str]) -> list[Concept]:
    """Those that are not on the paper, and have no rival there."""
    return [c for c in concepts if c.id not in on_paper and on_paper.isdisjoint(c.rivals)]


def _too_few(count: int, matching: int, left: int) -> Diagnostic:
    found = Diagnostic("pick.matching", count=matching)
    if left < matching:
        found = Diagnostic("pick.taken", found=found, left=left)
    return Diagnostic("pick.too_few", wanted=count, found=found)


def _used_up(
    pool: Sequence[Concept], wanted: int, left: int, avoided: frozenset[str]
) -> Diagnostic:
    used = sum(concept.id in avoided for concept in pool)
    return Diagnostic(
        "pick.used_up",
        difficulty=pool[0].entry.difficulty,
        wanted=wanted,
        used=used,
        matching=len(pool),
        left=left,
    )
