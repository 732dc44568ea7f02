"""What a teacher can put on a paper, by topic, each with a picture."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from exgen.core.bundled import bundled
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.text.catalogue import Catalogue, Language, messages
from exgen.core.text.numbers import trimmed
from exgen.documents.plain import plain_blocks
from exgen.questions.bank.contents import Bank, Preset, load_bank, not_in_bank
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.concepts.reading import Concept
from exgen.questions.course import CHAPTERS, OTHERS
from exgen.questions.exams.samples import concept_samples, preset_samples
from exgen.services import preview


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    points: str
    text: str
    """What it asks, as far as the bank says so."""
    names: str
    """Whatever else it may be searched by."""
    level: str | None
    """Of a concept question. A kind has every level."""
    is_own: bool


@dataclass(frozen=True)
class Shelf:
    topic: str
    calculations: tuple[Card, ...]
    concepts: tuple[Card, ...]


def shelves(bank: Bank, words: Catalogue) -> list[Shelf]:
    """Within a topic the teacher's own come first, and problems last."""
    presets = sorted(
        (p for p in bank.presets.values() if bank.language in _languages(p)),
        key=lambda p: (is_built_in(p), bool(p.problem and not p.problem.is_vetted), not p.problem),
    )
    concepts = sorted(
        (c for c in bank.concepts.values() if bank.language in c.languages), key=is_built_in
    )
    return [
        Shelf(
            topic,
            tuple(_card(p, bank.language, words) for p in presets if _topic(p) == topic),
            tuple(_card(c, bank.language, words) for c in concepts if _topic(c) == topic),
        )
        for topic in in_course_order({*map(_topic, presets), *map(_topic, concepts)})
    ]


def in_course_order(topics: Collection[str]) -> list[str]:
    return [*(topic for topic in CHAPTERS if topic in topics), *sorted({*topics} - {*CHAPTERS})]


def picture(bank: Bank, name: str) -> bytes:
    """One variant, as SVG."""
    if not (found := bank.presets.get(name) or bank.concepts.get(name)):
        raise ExgenError(not_in_bank(name, [*bank.presets, *bank.concepts]))
    return _built_in_picture(bank.language, name) if is_built_in(found) else _drawn(bank, name)


def title_of(found: Preset | Concept, words: Catalogue) -> str:
    if isinstance(found, Concept):
        return words.plain(f"concept.title.{found.entry.type}")
    if title := found.title_in(words):
        return title
    key = f"title.{found.kind}"
    return words.plain(key) if key in messages() and is_built_in(found) else found.id


def opening_of(concept: Concept, language: Language) -> str:
    with suppress(ExgenError):
        if language in concept.languages:
            return " ".join(plain_blocks(concept_samples(concept, language, 1)[0].prompt).split())
    return concept.id


def _card(found: Preset | Concept, language: Language, words: Catalogue) -> Card:
    names = [found.id, *(title_of(found, Catalogue(each)) for each in LANGUAGES)]
    if isinstance(found, Concept):
        points, level = trimmed(found.points), found.entry.difficulty
        text = found.entry.text.of(language)
        names += (found.entry.text.of(other) for other in found.languages if other != language)
    else:
        points, level, key = found.defaults["points"], None, f"compose.about.{found.kind}"
        text = words.plain(key) if key in messages() else ""
    title, is_own = title_of(found, words), not is_built_in(found)
    return Card(found.id, title, points, text, " ".join(names), level, is_own)


@cache
def _built_in_picture(language: Language, name: str) -> bytes:
    return _drawn(load_bank(language), name)


def _drawn(bank: Bank, name: str) -> bytes:
    with heard_warnings():
        if preset := bank.presets.get(name):
            if is_built_in(preset):
                # The smallest table makes the clearest picture.
                preset = replace(preset, defaults={"difficulty": "easy"} | preset.defaults)
            [question] = preset_samples(bank, preset, 1)
        else:
            [question] = concept_samples(bank.concepts[name], bank.language, 1)
    return preview.picture(question, Catalogue(bank.language))


def _topic(found: Preset | Concept) -> str:
    return found.entry.topic if isinstance(found, Concept) else found.topic or OTHERS


def _languages(preset: Preset) -> tuple[Language, ...]:
    return preset.problem.problem.languages if preset.problem else LANGUAGES


def is_built_in(found: Preset | Concept) -> bool:
    return Path(found.place.file).is_relative_to(bundled("question_bank"))
