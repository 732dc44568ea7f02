"""Checking a student's boxes with the exam's own grader."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.boxes import Box, EssayBox, WordsBox
from exgen.core.exam import Question
from exgen.core.nodes import Node, one_line
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import as_written, trimmed, true_minus
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy, Value, Verdict

_PLACES_READ = 6


@dataclass(frozen=True)
class Check:
    box: Box
    verdict: Verdict
    """Its status is "review" where the answer could not be read, and for a short answer."""
    headline: str
    """The verdict in a word or two."""
    slip_name: str
    read_as: str
    """How the answer was understood; empty if it was not."""
    value: Value | None

    @property
    def tree(self) -> Node | None:
        return self.value if isinstance(self.value, Node) else None

    @property
    def score(self) -> Fraction:
        return self.verdict.credit * as_written(self.box.points)

    @property
    def is_right(self) -> bool:
        return self.verdict.status == "correct"

    @property
    def is_judged(self) -> bool:
        return self.verdict.status not in ("blank", "review")


@dataclass(frozen=True)
class _TutorsWords(Catalogue):
    """The grader's words, but for those that speak of a teacher or would give the key away."""

    keeps_key: bool = True

    def plain(self, key: str, /, **fields: str | int) -> str:
        if self.keeps_key and "{key}" in messages()[key][self.language]:
            twin = f"tutor.withholds.{key}"
            return super().plain(twin, **fields) if twin in messages() else ""
        twin = f"tutor.says.{key}"
        return super().plain(twin if twin in messages() else key, **fields)


def check(
    question: Question, answers: Mapping[str, str], words: Catalogue, *, reveal: bool = False
) -> dict[str, Check]:
    """Every box, by id. Pass all that is written so far, so that errors can be followed through.

    Without `reveal` the remarks leave the right answer out, and the student can try again.
    """
    policy = Policy(_TutorsWords(words.language, words.book, keeps_key=not reveal))
    checks = checks_by(policy, question, answers)
    for name, one in checks.items():
        if isinstance(one.box, WordsBox) and one.verdict.status == "review":
            verdict = replace(one.verdict, status="wrong")
            checks[name] = replace(
                one, verdict=verdict, headline=words.plain("tutor.verdict.wrong")
            )
    return checks


def checks_by(policy: Policy, question: Question, answers: Mapping[str, str]) -> dict[str, Check]:
    """With the verdicts just as the grader gives them."""
    attempt = mark_question(question.boxes, answers, policy, question=question)
    checks, words = {}, Catalogue(policy.words.language, policy.words.book)
    for box in question.boxes:
        verdict, value = attempt.verdicts[box.id], attempt.values.get(box.id)
        is_essay = isinstance(box, EssayBox) and verdict.status == "review"
        checks[box.id] = Check(
            box,
            replace(verdict, remarks=tuple(filter(None, verdict.remarks))),
            words.plain(f"tutor.verdict.{'essay' if is_essay else verdict.status}"),
            words.slip_name(verdict.slip) if verdict.slip else "",
            _read_as(value, words),
            value,
        )
    return checks


def _read_as(value: Value | None, words: Catalogue) -> str:
    match value:
        case None:
            return ""
        case Fraction():
            return true_minus(trimmed(value, _PLACES_READ))
        case tuple():
            return words.listed(value)
        case frozenset():
            return words.listed(map(str, sorted(value))) or "∅"
        case _:
            return one_line(value)
