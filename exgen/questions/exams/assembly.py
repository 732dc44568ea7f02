"""From an exam file to papers."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, count, groupby
from operator import call
from typing import Any

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, placed_at, warn
from exgen.core.exam import Avoided, Front, Question, Room
from exgen.core.text.numbers import as_written, trimmed
from exgen.questions.bank.entries import FIGURES
from exgen.questions.concepts.picking import Picker, Slot
from exgen.questions.concepts.schema import ShortEntry
from exgen.questions.course import OTHERS
from exgen.questions.exams.avoiding import answers_of, material
from exgen.questions.exams.exam_file import ExamFile
from exgen.questions.exams.giveaways import gives_away
from exgen.questions.exams.halves import (
    in_halves,
    in_halves_if_possible,
    require_halves,
    require_parts_in_halves,
)
from exgen.questions.exams.items import Item, Named, Picked
from exgen.questions.generate.levels import Overrides
from exgen.questions.generate.rng import Rng
from exgen.questions.problems.kind import ProblemKind, Searched, prepare_together
from exgen.questions.request import Recipe, Request

_ATTEMPTS = 300
_ATTEMPTS_APART = 12
"""Small tables have so few entropies that a long paper may not keep them all apart."""
_FRESH_ATTEMPTS = 4
_NOTHING = Avoided()

Prepare = Callable[[Callable[[Any], Any], Any], Any]
"""Calls what prepares a question with its request. A preview recalls the result instead."""


@dataclass(frozen=True)
class Source:
    """Where one question of every paper comes from."""

    place: Place
    recipe: Recipe | Slot
    points: float
    topic: str | None = None
    """A slot's varies from paper to paper."""
    has_points_by_part: bool = False
    section: str | None = None
    room: Room | None = None


@dataclass(frozen=True)
class Assembler:
    sources: tuple[Source, ...]
    front: Front
    avoided: Avoided
    halves: bool

    def draft(self, paper: int) -> tuple[Question, ...]:
        """A paper's questions, made without regard to any other paper."""
        questions: list[Question] = []
        for number in range(len(self.sources)):
            question = self._make(number, paper, 0, {earlier.use for earlier in questions})
            if question.difficulty and not question.brief and gives_away(question, questions):
                others = (self._make(number, paper, n) for n in range(1, _ATTEMPTS_APART))
                question = next((q for q in others if not gives_away(q, questions)), question)
            questions.append(question)
        return tuple(questions)

    def drawn_tables(self, questions: Sequence[Question]) -> Iterator[Question]:
        """Those of a paper's questions whose tables no other paper may have."""
        for number, source in enumerate(self.sources):
            if not isinstance(source.recipe, Slot) and questions[number].table:
                yield questions[number]

    def without_repeats(
        self,
        drafts: Iterable[Sequence[Question]],
        turns: Iterable[int] | None = None,
        issued: Iterable[str] = (),
    ) -> Iterator[tuple[Question, ...]]:
        """The drafts in order, with each table that came before or is avoided drawn again.

        `turns` are the numbers that they were drafted with, and `issued` the material of others.
        """
        used = {*issued, *self.avoided.materials}
        varieties = {
            number: _Variety(source.recipe)
            for number, source in enumerate(self.sources)
            if isinstance(source.recipe, Searched)
        }
        for done, (paper, draft) in enumerate(zip(turns or count(), drafts, strict=False)):
            questions = list(draft)
            for number, question in enumerate(draft):
                attempt = 0
                if variety := varieties.get(number):
                    again = partial(self._make, number, paper)
                    questions[number] = variety.fresh(question, again, self.avoided.materials)
                    continue
                while question.difficulty and not question.brief:
                    if (digest := material(question)) not in used:
                        if question.table:
                            used.add(digest)
                        break
                    attempt += 1
                    if attempt > _ATTEMPTS:
                        raise ExgenError(self._ran_out(number, done))
                    question = questions[number] = self._make(number, paper, attempt)
            yield tuple(questions)
        for number, variety in varieties.items():
            if remark := variety.remark():
                warn(remark.at(self.sources[number].place))

    def _make(self, number: int, paper: int, attempt: int, taken: Collection[str] = ()) -> Question:
        source = self.sources[number]
        with placed_at(source.place):
            if isinstance(source.recipe, Slot):
                question = source.recipe.make(paper, taken)
            else:
                question = replace(source.recipe.make(paper, attempt), topic=source.topic)
            if source.section or source.room:
                question = replace(question, section=source.section, room=source.room)
            if source.has_points_by_part:
                return question
            if self.front.layout == "formal":
                return in_halves(question, self.front.words)
            return in_halves_if_possible(question, self.front.words) if self.halves else question

    def _ran_out(self, number: int, papers: int) -> Diagnostic:
        code = "build.ran_out_avoiding" if self.avoided.materials else "build.ran_out"
        remedy = Diagnostic("build.more_tables")
        return Diagnostic(code, self.sources[number].place, remedy, count=papers)


@dataclass
class _Variety:
    """A teacher's conditions may leave few sets of answers, so one may have to come again."""

    recipe: Searched
    seen: Counter[object] = field(default_factory=Counter)
    failures: int = 0

    def fresh(
        self, question: Question, again: Callable[[int], Question], avoided: Collection[str]
    ) -> Question:
        can_vary = self.recipe.is_alone and self.recipe.more_variety
        for attempt in range(1, _FRESH_ATTEMPTS + 1) if can_vary else ():
            is_repeat = answers_of(question) in self.seen and self.failures < _FRESH_ATTEMPTS
            if not (is_repeat or material(question) in avoided):
                break
            question = again(attempt)
        self.failures += answers_of(question) in self.seen
        self.seen[answers_of(question)] += 1
        return question

    def remark(self) -> Diagnostic | None:
        if (more := self.recipe.more_variety) and len(self.seen) < self.seen.total():
            papers = self.seen.total()
            return Diagnostic("problem.variety", None, more, count=len(self.seen), papers=papers)
        return None


def assembler(
    file: ExamFile, seed: str, avoided: Avoided = _NOTHING, prepare: Prepare = call
) -> Assembler:
    """Prepare every question, or report all that cannot be made."""
    # A scenario goes to the back once used, so a question depends only on those before it.
    scenarios = Rng(seed, "scenarios").shuffled(file.bank.unasked_scenarios)
    named = [item.concept.id for item in file.items if isinstance(item, Named)]
    formal = file.front.layout == "formal"
    words = file.front.words
    picker = Picker(seed, words, named, frozenset(avoided.concepts), formal)
    kinds = {item.entry.use for item in file.items if isinstance(item, Item)}
    sources: list[Source] = []
    faults: list[Diagnostic] = []
    number, section = 1, None
    together = _Together(file, seed, scenarios, prepare)
    for index, item in enumerate(file.items):
        start = len(sources)
        try:
            if isinstance(item, Picked):
                known = kinds.union(item.not_with)
                slots = picker.pick(item.matching, item.count, number, item.points, known)
                sources += (_dealt(file, item.place, slot) for slot in slots)
            elif isinstance(item, Named):
                slot = picker.use(item.concept, number, item.points)
                sources.append(_dealt(file, item.place, slot))
            elif item.table and item.table.digest in avoided.materials:
                raise ExgenError(Diagnostic("build.table_avoided"))
            else:
                request = _request(file, item, seed, number, scenarios)
                recipe = together.recipe(index) or prepare(item.preset.maker.prepare, request)
                sources.append(_prepared(file, item, request, recipe, scenarios))
        except ExgenError as error:
            faults += (_placed(fault, item.place) for fault in error.diagnostics)
        written = file.written[index] if file.written else {}
        section, room = written.get("section", section), written.get("room")
        sources[start:] = (
            replace(source, section=section, room=room and room.strip().lower())
            for source in sources[start:]
        )
        number += item.count
    if faults:
        raise ExgenError(*dict.fromkeys(faults))
    if file.total:
        _check_total(*file.total, sources)
    return Assembler(tuple(sources), file.front, avoided, file.halves)


def _placed(fault: Diagnostic, entry: Place) -> Diagnostic:
    """One that names a line of the exam file needs no other."""
    return fault if fault.place and fault.place.file == entry.file else fault.at(entry)


@dataclass
class _Together:
    """Questions that share a table are prepared at once, when the first of them is reached."""

    file: ExamFile
    seed: str
    scenarios: list[str]
    prepare: Prepare
    _prepared: dict[int, Searched | ExgenError] = field(default_factory=dict)

    def recipe(self, index: int) -> Searched | None:
        items = self.file.items
        kinds = {
            n: (item, kind)
            for n, item in enumerate(items)
            if isinstance(item, Item) and (kind := item.preset.problem) and kind.shared
        }
        if index in kinds and index not in self._prepared:
            tables = set(kinds[index][1].shared)
            for _, kind in [*kinds.values()] * len(kinds):
                tables |= kind.shared if kind.shared & tables else set()
            group = {n: pair for n, pair in kinds.items() if pair[1].shared & tables}
            numbers = list(accumulate((item.count for item in items), initial=1))
            requests = [
                (kind, _request(self.file, item, self.seed, numbers[n], self.scenarios))
                for n, (item, kind) in group.items()
            ]
            try:
                recipes = self.prepare(prepare_together, requests)
                self._prepared.update(zip(group, recipes, strict=True))
            except ExgenError as error:
                self._prepared.update(dict.fromkeys(group, error))
        if isinstance(prepared := self._prepared.get(index), ExgenError):
            raise prepared
        return prepared


def _check_total(place: Place, total: float, sources: Sequence[Source]) -> None:
    entries = [
        sum(as_written(source.points) for source in entry)
        for _, entry in groupby(sources, lambda source: source.place)
    ]
    if gap := sum(entries) - as_written(total):
        remedy = Diagnostic(
            "build.total.over" if gap > 0 else "build.total.under", gap=trimmed(abs(gap), 6)
        )
        terms = " + ".join(trimmed(points, 6) for points in entries)
        added, wanted = trimmed(sum(entries), 6), trimmed(total, 6)
        raise ExgenError(
            Diagnostic("build.total", place, remedy, sum=added, terms=terms, total=wanted)
        )


def _dealt(file: ExamFile, place: Place, slot: Slot) -> Source:
    points = slot.points or slot.pool[0].points
    if file.front.layout == "formal":
        # Whichever a later paper is dealt, it must not be refused.
        steps = {c.id: len(c.entry.rubric) for c in slot.pool if isinstance(c.entry, ShortEntry)}
        use = max(steps, key=steps.__getitem__, default="")
        require_halves(use, points, steps.get(use, 1), "rubric")
    return Source(place, slot, points)


def _prepared(
    file: ExamFile, item: Item, request: Request, recipe: Recipe, scenarios: list[str]
) -> Source:
    first, kind = recipe.make(0, 0), item.preset.maker
    by_part = isinstance(kind, ProblemKind) and kind.problem.has_points_by_part
    if file.front.layout == "formal" and by_part:
        require_parts_in_halves(first)
    elif file.front.layout == "formal":
        in_halves(first, request.words)
    if recipe.scenario:
        scenarios.sort(key=recipe.scenario.__eq__)
    for remark in recipe.remarks:
        warn(_placed(remark, item.place))
    return Source(item.place, recipe, request.points, item.preset.topic or OTHERS, by_part)


def _request(file: ExamFile, item: Item, seed: str, number: int, scenarios: list[str]) -> Request:
    entry = item.entry
    assert entry.points, "every preset has points"
    wanted = [entry.scenario] if entry.scenario else scenarios
    # The entry's own class is made at run time, so it cannot be sent to a worker process.
    schema = item.preset.maker.options
    own = {key: getattr(entry, key) for key in schema.model_fields}
    return Request(
        seed=seed,
        number=number,
        use=entry.use,
        words=file.front.words,
        points=entry.points,
        difficulty=entry.difficulty,
        overrides=Overrides(**{figure: getattr(entry, figure) for figure in FIGURES}),
        steps=entry.steps,
        tolerance=entry.tolerance,
        sets_tolerance=item.sets_tolerance,
        title=item.preset.title_in(file.front.words),
        book=file.book,
        options=schema.model_construct(entry.model_fields_set & own.keys(), **own),
        folder=file.folder,
        encoding=file.encoding,
        scenarios=tuple(file.bank.scenarios[name] for name in wanted),
        table=item.table,
        bank_scenarios=file.bank.scenarios,
    )
