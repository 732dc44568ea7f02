"""What a student has mastered, as a little JSON for a cookie or a file.

Only the first readable answer in a box counts. A box that is left blank, or whose answer was shown
first, earns nothing; but only wrong answers can take a level back. A question counts once half its
boxes are tried, so it need not be handed in. It is passed with 80% of its points; passing it raises
the topic's level, and a topic is mastered once a hard question is passed.
"""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from exgen.core.boxes import Box, EssayBox
from exgen.core.exam import Question
from exgen.core.text.catalogue import Catalogue, Language, messages
from exgen.questions.books import BookName
from exgen.questions.generate.levels import LEVELS, Difficulty
from exgen.tutor.checking import Check
from exgen.tutor.skills import TAUGHT_IN, skill_in
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topic_name, topics

_LEVELS = tuple(LEVELS)
_PASS = 80
_MASTERED = _LEVELS.index("hard") + 1
_RECURRING = 2
_SLIPS_KEPT = 20
_QUESTIONS_KEPT = 8
_SKILLS_KEPT = 8
_UNTRIED, _SHOWN, _FULL = "-", "x", 9


@dataclass(frozen=True)
class Standing:
    topic: str
    passed: int
    """How many of the levels, from the easiest."""
    last: int | None
    """The percentage earned on the latest question."""

    @property
    def is_mastered(self) -> bool:
        return self.passed >= _MASTERED

    @property
    def is_weak(self) -> bool:
        return self.last is not None and self.last < _PASS

    @property
    def level(self) -> Difficulty:
        """The one to try next."""
        return _LEVELS[min(self.passed, len(_LEVELS) - 1)]


@dataclass(frozen=True)
class Suggestion:
    topic: str
    level: Difficulty
    why: str
    """In words; empty for a newcomer's lesson."""


class Progress(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    topics: dict[str, tuple[Annotated[int, Field(ge=0, le=len(_LEVELS))], int]] = {}
    """Levels passed, and the latest percentage; the topic practised last comes last."""
    slips: tuple[str, ...] = ()
    """The latest, so that a slip that is cured drops out."""
    recent: dict[str, Annotated[str, Field(pattern=r"^[-x0-9]*$")]] = {}
    """For the latest questions, the first try at each box, in ninths."""
    skills: tuple[tuple[str, str], ...] = ()
    """The latest steps that went wrong: the skill, and the topic in which it was needed."""

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """What cannot be read is a fresh start."""
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            return cls()

    def to_json(self) -> str:
        return self.model_dump_json()

    def standing(self, topic: str) -> Standing:
        return Standing(topic, *self.topics.get(topic, (0, None)))

    @property
    def recurring_slips(self) -> list[tuple[str, int]]:
        """Codes, each with the number of times; the commonest first."""
        known = Counter(slip for slip in self.slips if f"slip.name.{slip}" in messages())
        return [(slip, times) for slip, times in known.most_common() if times >= _RECURRING]

    @property
    def weak_skills(self) -> list[str]:
        """The commonest first, and of those the latest."""
        known = (skill for skill, _ in reversed(self.skills) if skill in TAUGHT_IN)
        return [skill for skill, _ in Counter(known).most_common()]

    def suggestion(self, words: Catalogue) -> Suggestion:
        """The lesson for a newcomer; then a step that went wrong; then the weakest topic."""
        if not self.topics:
            return Suggestion(LESSON, _LEVELS[0], "")
        for skill in self.weak_skills[:1]:
            chosen = self.standing(TAUGHT_IN[skill])
            places = [topic for each, topic in self.skills if each == skill]
            key = "next.skill" if places[-1] in (LESSON, *topics()) else "next.skill.unplaced"
            where = topic_name(places[-1], words) if key == "next.skill" else ""
            why = words.plain(key, skill=words.plain(f"skill.{skill}"), topic=where)
            # One step is best mended on a small table.
            return Suggestion(chosen.topic, _LEVELS[min(chosen.passed, 1)], why)
        standings = [self.standing(topic) for topic in topics()]
        weak = [standing for standing in standings if standing.is_weak]
        begun = [s for s in standings if s.last is not None and not s.is_mastered]
        latest = next(reversed(self.topics))
        if weak:
            chosen = min(weak, key=lambda s: (s.topic == latest, s.last))
            why = words.plain("next.weak", percent=chosen.last or 0)
        else:
            # Two topics take turns, so that one climbs a level without being drilled.
            waiting = [standing for standing in begun if standing.topic != latest]
            chosen = min(waiting or standings, key=lambda s: s.passed)
            why = words.plain("next.higher" if chosen.passed else "next.new")
        return Suggestion(chosen.topic, chosen.level, why)

    def next(self, book: BookName, language: Language, number: int) -> Spec:
        chosen = self.suggestion(Catalogue(language, book))
        number = 1 if chosen.topic == LESSON else number
        return Spec(chosen.topic, chosen.level, book, language, number)

    def why(self, spec: Spec) -> str:
        """Empty unless this is the question that it suggests."""
        chosen = self.suggestion(spec.words)
        is_it = (chosen.topic, chosen.level) == (spec.topic, spec.level) and not spec.table
        return chosen.why if is_it else ""

    def is_a_beginner(self, spec: Spec) -> bool:
        return spec.topic == LESSON or bool(spec.table) or not self.standing(spec.topic).passed

    def first_try(self, spec: Spec, question: Question) -> int | None:
        """The percentage that the first tries earned, once they count or none is left to make."""
        tries = self._tries(spec, question)
        is_over = _counts(tries) or _UNTRIED not in tries.values()
        return _percentage(question, tries) if tries and is_over else None

    def after_checks(self, spec: Spec, question: Question, checks: Iterable[Check]) -> Self:
        """Pass the checks that the student asked for, and was shown."""
        before = self._tries(spec, question)
        first = [c for c in checks if c.is_judged and before.get(c.box.id) == _UNTRIED]
        slips = (*self.slips, *(c.verdict.slip for c in first if c.verdict.slip))
        skills = (skill_in(c.box.hint) for c in first if c.verdict.status == "wrong")
        noted = self._with_skills(spec, filter(None, skills))
        noted = noted.model_copy(update={"slips": slips[-_SLIPS_KEPT:]})
        return noted._after(spec, question, {c.box.id: _ninths(c.verdict.credit) for c in first})

    def after_trying(self, spec: Spec, question: Question, box: Box, credit: Fraction) -> Self:
        """For a try that no check has marked."""
        return self._after(spec, question, {box.id: _ninths(credit)})

    def after_showing(self, spec: Spec, question: Question, boxes: Iterable[str]) -> Self:
        """The answers to these boxes were shown, or their time ran out."""
        return self._after(spec, question, dict.fromkeys(boxes, _SHOWN))

    def after_finding(self, spec: Spec, box: Box, function: str) -> Self:
        """The step at which a box went wrong takes the place of the box's own."""
        if not (skill := skill_in(function)):
            return self
        kept = list(self.skills)
        if (own := (skill_in(box.hint) or "", spec.topic)) in kept:
            kept.remove(own)
        return self.model_copy(update={"skills": tuple(kept)})._with_skills(spec, [skill])

    def _with_skills(self, spec: Spec, skills: Iterable[str]) -> Self:
        every = (*self.skills, *((skill, spec.topic) for skill in skills))
        return self.model_copy(update={"skills": every[-_SKILLS_KEPT:]})

    def _tries(self, spec: Spec, question: Question) -> dict[str, str]:
        """By box. Nobody marks a short answer here, so it has none."""
        kept = self.recent.get(_key(spec, question), "").ljust(len(question.boxes), _UNTRIED)
        pairs = zip(question.boxes, kept, strict=False)
        return {box.id: tried for box, tried in pairs if not isinstance(box, EssayBox)}

    def _after(self, spec: Spec, question: Question, new: Mapping[str, str]) -> Self:
        key, before = _key(spec, question), self._tries(spec, question)
        tries = {
            b: new.get(b, tried) if tried == _UNTRIED else tried for b, tried in before.items()
        }
        if tries == before:
            return self
        others = [item for item in self.recent.items() if item[0] != key]
        written = "".join(tries.get(box.id, _UNTRIED) for box in question.boxes)
        recent = dict([*others, (key, written)][-_QUESTIONS_KEPT:])
        standings, skills = dict(self.topics), self.skills
        is_tried = _counts(tries) and any(
            tries[b].isdigit() for b in tries if tries[b] != before[b]
        )
        is_given_up = _UNTRIED not in tries.values() and spec.topic not in standings
        if (is_tried or is_given_up) and not spec.table:
            passed, _ = standings.pop(spec.topic, (0, 0))
            earned, level = _percentage(question, tries), _LEVELS.index(spec.level)
            if earned >= _PASS:
                passed = max(passed, level + 1)
                skills = tuple(each for each in skills if TAUGHT_IN.get(each[0]) != spec.topic)
            elif _percentage(question, tries, untried=_FULL) < _PASS:
                passed = min(passed, level)
            standings[spec.topic] = passed, earned
        return self.model_copy(update={"topics": standings, "recent": recent, "skills": skills})


def _key(spec: Spec, question: Question) -> str:
    """The same in both languages, since the question is."""
    parts = spec.topic, spec.level, spec.book, spec.number, spec.table, question.boxes[0].id
    return f"{zlib.crc32(repr(parts).encode()):x}"


def _ninths(credit: Fraction) -> str:
    return str(int(credit * _FULL))


def _counts(tries: Mapping[str, str]) -> bool:
    return 2 * sum(map(str.isdigit, tries.values())) >= len(tries)


def _percentage(question: Question, tries: Mapping[str, str], untried: int = 0) -> int:
    """`untried` is what a box earns that was left blank, or shown."""
    points = {box.id: box.points for box in question.boxes if box.id in tries}
    earned = sum(points[b] * (int(t) if t.isdigit() else untried) for b, t in tries.items())
    return round(100 * earned / _FULL / sum(points.values()))
