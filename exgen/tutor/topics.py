"""What can be practised: every kind of question, and the concept bank topic by topic."""

from collections.abc import Iterator
from functools import cache

from exgen.questions.bank.contents import built_in_tables
from exgen.questions.course import COURSE
from exgen.text.catalogue import Catalogue

LESSON = "play-tennis"
MOCK = "mock"
CONCEPTS = "concepts-"
"""With a topic of the concept bank after it."""


@cache
def chapters() -> dict[str, tuple[str, ...]]:
    """Each chapter's topics. A kind that the course does not place comes in a last chapter."""
    placed = {kind for kinds in COURSE.values() for kind in kinds}
    others = tuple(p.id for p in built_in_tables().presets if p.id not in placed)
    course = {chapter: (*kinds, CONCEPTS + chapter) for chapter, kinds in COURSE.items()}
    return course | ({"others": others} if others else {})


def topics() -> Iterator[str]:
    for chapter in chapters().values():
        yield from chapter


def topic_name(topic: str, words: Catalogue) -> str:
    if topic in (LESSON, MOCK):
        return words.plain(f"tutor.topic.{topic}")
    if topic.startswith(CONCEPTS):
        chapter = words.plain(f"tutor.chapter.{topic.removeprefix(CONCEPTS)}")
        return words.plain("tutor.topic.concepts", chapter=chapter)
    return words.plain(f"title.{topic}")
