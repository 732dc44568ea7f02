"""What can be practised: every kind of question, and the concept bank topic by topic."""

from collections.abc import Iterable, Iterator
from functools import cache

from exgen.core.diagnostics import near_name
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.terms import TERMS
from exgen.marking.reading.names import fold
from exgen.questions.bank.contents import built_in_tables
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.course import CHAPTERS, OTHERS
from exgen.tutor.own_bank import OWN, offered

LESSON = "play-tennis"
MOCK = "mock"
CONCEPTS = "concepts-"
"""With a topic of the concept bank after it."""
_SHORTEST_PART = 3
"""In bytes: three letters, or one Chinese character."""


def chapters() -> dict[str, tuple[str, ...]]:
    """Each chapter's topics. The teacher's own come last."""
    own = [preset.id for preset in offered().presets] + [CONCEPTS + OWN] * bool(offered().concepts)
    return _course() | ({OWN: tuple(own)} if own else {})


@cache
def _course() -> dict[str, tuple[str, ...]]:
    """A kind that names no chapter of the course comes in a last one."""
    kinds: dict[str, list[str]] = {chapter: [] for chapter in (*CHAPTERS, OTHERS)}
    for preset in built_in_tables().presets:
        kinds.get(preset.topic or OTHERS, kinds[OTHERS]).append(preset.id)
    course = {chapter: (*kinds[chapter], CONCEPTS + chapter) for chapter in CHAPTERS}
    return course | ({OTHERS: tuple(kinds[OTHERS])} if kinds[OTHERS] else {})


def topics() -> Iterator[str]:
    for chapter in chapters().values():
        yield from chapter


def topic_name(topic: str, words: Catalogue) -> str:
    if topic in (LESSON, MOCK):
        return words.plain(f"tutor.topic.{topic}")
    for own in (preset for preset in offered().presets if preset.id == topic):
        return own.title_in(words) or topic
    if topic.startswith(CONCEPTS):
        chapter = words.plain(f"tutor.chapter.{topic.removeprefix(CONCEPTS)}")
        return words.plain("tutor.topic.concepts", chapter=chapter)
    preset = next(preset for preset in built_in_tables().presets if preset.id == topic)
    key = f"title.{preset.kind}"
    return preset.title_in(words) or (words.plain(key) if key in messages() else topic)


def topics_called(name: str, among: Iterable[str]) -> tuple[str, ...]:
    """The topic with this id or title, in either language; or else all whose titles hold it.

    The bank's problems are among those only if nothing else is.
    """
    wanted, names = fold(name), {topic: _names(topic) for topic in among}
    whole = tuple(topic for topic in names if wanted in names[topic])
    if whole or len(wanted.encode()) < _SHORTEST_PART:
        return whole
    found = tuple(topic for topic in names if any(wanted in title for title in names[topic][1:]))
    problems = {p.id for p in built_in_tables().presets if p.problem and not p.problem.is_vetted}
    return tuple(topic for topic in found if topic not in problems) or found


def nearest_topic(name: str, among: Iterable[str]) -> str | None:
    by_name = {each: topic for topic in among for each in _names(topic)}
    return by_name.get(near_name(fold(name), by_name) or "")


def _names(topic: str) -> list[str]:
    """Its id, and then its titles."""
    voices = (*map(Catalogue, LANGUAGES), *(Catalogue("zh", book) for book in TERMS))
    return [fold(topic), *(fold(topic_name(topic, words)) for words in voices)]
