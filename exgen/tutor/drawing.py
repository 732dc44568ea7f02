"""The question that a spec names.

Practice has random streams of its own. A stream is named by a JSON list that starts with the
seed. An exam's seed is always text and a practice seed always a number, so the two lists differ
whatever is typed: `["2026", ...]` is not `[2026, ...]`.
"""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue, Language
from exgen.questions.bank.contents import Bank, Contents
from exgen.questions.bank.entries import FIGURES, Entry, with_options
from exgen.questions.books import BOOKS
from exgen.questions.concepts.variant import variant
from exgen.questions.exams.halves import in_halves_if_possible
from exgen.questions.generate.levels import LEVELS, Overrides
from exgen.questions.generate.rng import Rng
from exgen.questions.request import Request
from exgen.tutor import lesson
from exgen.tutor.own_bank import OWN, offer, offered
from exgen.tutor.pasted import read_pasted
from exgen.tutor.spec import Spec
from exgen.tutor.topics import CONCEPTS, LESSON

_TRIES = 4
"""Now and then a seed's scenario or trap yields no table, and a student cannot mend that."""
_SMALLEST_DECK = 4

_one_at_a_time = threading.Lock()
"""A class that opens one link then waits for one drawing, and other requests get their turn."""

_TOGETHER, _TOGETHER_WHEN_BUSY = 1.5, 10
"""In seconds."""
_last_dealt: dict[Spec, tuple[Spec, float]] = {}


def shared_with_class(fresh: Spec) -> Spec:
    """Students who choose a topic together get one question, and so wait for one drawing."""
    choice, now = replace(fresh, number=0), time.monotonic()
    spec, since = _last_dealt.setdefault(choice, (fresh, now))
    if now - since < (_TOGETHER_WHEN_BUSY if _one_at_a_time.locked() else _TOGETHER):
        return spec
    _last_dealt[choice] = fresh, now
    return fresh


@lru_cache(maxsize=256)
def question_for(spec: Spec) -> Question:
    """Raises ExgenError if a pasted table does not suit."""
    with _one_at_a_time:
        return in_halves_if_possible(_drawn(spec), spec.words)


@contextmanager
def offering(own: Contents) -> Iterator[None]:
    """Within the block, a teacher's own questions can be practised too."""

    def change_to(contents: Contents) -> None:
        offer(contents)
        _last_dealt.clear()
        for remembering in (question_for, _drawn, _bank):
            remembering.cache_clear()

    before = offered()
    change_to(own)
    try:
        yield
    finally:
        change_to(before)


@lru_cache(maxsize=16)
def _drawn(spec: Spec) -> Question:
    """Remembered again, for those who waited at the lock for this same question."""
    if spec.topic.startswith(CONCEPTS) and spec.topic not in _bank(spec.language).presets:
        return _concept(spec)
    if spec.topic == LESSON:
        return _of_kind(spec, lesson.KIND, 0, lesson.play_tennis(spec.language))
    if spec.table:
        table = read_pasted(spec.table, spec.topic, spec.words).table
        return _of_kind(spec, spec.topic, 0, table)
    for attempt in range(_TRIES):
        try:
            return _of_kind(spec, spec.topic, spec.number * _TRIES + attempt, None)
        except ExgenError:
            continue
    raise ExgenError(Diagnostic("tutor.no_question"))


@cache
def _bank(language: Language) -> Bank:
    return Bank(language, offered())


def _in_one_of(languages: Sequence[Language], spec: Spec) -> Catalogue:
    """A teacher may have written a question in one language only."""
    return spec.words if spec.language in languages else Catalogue(languages[0], spec.book)


def _of_kind(spec: Spec, use: str, seed: int, table: Table | None) -> Question:
    preset = _bank(spec.language).presets[use]
    words = _in_one_of(preset.problem.problem.languages, spec) if preset.problem else spec.words
    bank, kind = _bank(words.language), preset.maker
    scenarios = Rng(seed, "scenarios").shuffled(bank.unasked_scenarios)
    request = Request(
        seed=seed,
        number=spec.position,
        use=use,
        words=words,
        points=float(preset.defaults["points"]),
        difficulty=spec.level,
        book=BOOKS[spec.book],
        options=kind.options(),
        scenarios=tuple(bank.scenarios[name] for name in scenarios),
        table=table,
        title=preset.title_in(spec.words),
        bank_scenarios=bank.scenarios,
    )
    if any(own.id == use for own in offered().presets):
        entry = with_options(Entry, kind.options).model_validate(preset.defaults | {"use": use})
        assert isinstance(entry, Entry)
        request = _as_the_teacher_set(request, entry)
    return kind.prepare(request).make(0, 0)


def _as_the_teacher_set(request: Request, entry: Entry) -> Request:
    """Sizes that were chosen for one level may give no table at another, so that level stays."""
    given, options = entry.model_fields_set, type(request.options)
    own = {key: getattr(entry, key) for key in options.model_fields}
    return replace(
        request,
        difficulty=entry.difficulty if given & {"difficulty", *FIGURES} else request.difficulty,
        overrides=Overrides(**{figure: getattr(entry, figure) for figure in FIGURES}),
        steps=entry.steps,
        tolerance=entry.tolerance,
        sets_tolerance="tolerance" in given,
        options=options.model_construct(given & own.keys(), **own),
        scenarios=request.scenarios_for(entry.scenario),
    )


def _concept(spec: Spec) -> Question:
    topic, levels = spec.topic.removeprefix(CONCEPTS), list(LEVELS)
    if topic == OWN:
        own = Rng(0, "deck", topic).dealt(offered().concepts, spec.number)
        words = _in_one_of(own.languages, spec)
        return variant(own, words, Rng(spec.number, "concept"), 0, spec.position, None)
    concepts = [c for c in _bank(spec.language).concepts.values() if c.entry.topic == topic]
    concepts = [concept for concept in concepts if concept.is_built_in and concept.suits(spec.book)]
    if spec.position > 1:
        # Nobody is there to mark a mock exam's short answers.
        concepts = [concept for concept in concepts if concept.entry.type != "short"]
    # The hardest levels have few questions, so they borrow from the level below.
    deck = []
    for level in reversed(levels[: levels.index(spec.level) + 1]):
        deck += [concept for concept in concepts if concept.entry.difficulty == level]
        if len(deck) >= _SMALLEST_DECK:
            break
    concept = Rng(0, "deck", topic).dealt(deck, spec.number)
    return variant(concept, spec.words, Rng(spec.number, "concept"), 0, spec.position, None)
