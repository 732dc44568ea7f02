"""A timed mock exam: a tree to grow, two other calculations, and concept questions."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.exam import Question
from exgen.questions.course import CHAPTERS
from exgen.questions.generate.rng import Rng
from exgen.tutor.checking import Check, check
from exgen.tutor.drawing import question_for
from exgen.tutor.progress import Progress
from exgen.tutor.spec import Spec
from exgen.tutor.topics import CONCEPTS

_CALCULATIONS = (
    ("id3-tree",),
    ("gain-ratio", "gini", "threshold", "missing-values"),
    ("read-tree", "post-pruning", "pre-pruning", "cost-complexity"),
)
_CONCEPT_QUESTIONS = 4
_TIME_TO_SPARE = 1.25
_ROUND_MINUTES = 5


@dataclass(frozen=True)
class Mock:
    spec: Spec
    questions: tuple[tuple[Spec, Question], ...]

    @property
    def minutes(self) -> int:
        needed = _TIME_TO_SPARE * sum(question.minutes for _, question in self.questions)
        return _ROUND_MINUTES * math.ceil(needed / _ROUND_MINUTES)

    @property
    def points(self) -> float:
        return sum(question.points for _, question in self.questions)

    def mark(self, answers: Mapping[str, str]) -> dict[str, Check]:
        """Every box, by id. The remarks give the right answers."""
        checks: dict[str, Check] = {}
        for _, question in self.questions:
            checks |= check(question, answers, self.spec.words, reveal=True)
        return checks

    def recorded(self, progress: Progress, checks: Mapping[str, Check]) -> Progress:
        for spec, question in self.questions:
            boxes = [box.id for box in question.boxes]
            progress = progress.after_checks(spec, question, (checks[box] for box in boxes))
            progress = progress.after_showing(spec, question, boxes)
        return progress


def mock_exam(spec: Spec) -> Mock:
    rng = Rng(spec.number, "mock")
    concepts = rng.shuffled(CONCEPTS + chapter for chapter in CHAPTERS)
    chosen = [*map(rng.choice, _CALCULATIONS), *concepts[:_CONCEPT_QUESTIONS]]
    specs = [replace(spec, topic=topic, position=n) for n, topic in enumerate(chosen, 1)]
    return Mock(spec, tuple((one, question_for(one)) for one in specs))


def total(checks: Iterable[Check]) -> Fraction:
    return sum((check.score for check in checks), Fraction())
