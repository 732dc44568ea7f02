"""What earlier exams have asked, which a resit must not ask again."""

import hashlib
import json
from collections.abc import Sequence

from exgen.core.exam import Avoided, Exam, Question
from exgen.core.text.numbers import PLACES


def avoided(exams: Sequence[Exam]) -> Avoided:
    concepts, materials = set(), set()
    for question in (q for exam in exams for p in (*exam.papers, *exam.tries) for q in p.questions):
        if question.brief:
            concepts.add(question.use)
        else:
            materials.add(material(question))
    return Avoided(tuple(sorted(concepts)), tuple(sorted(materials)))


def material(question: Question) -> str:
    """A digest of what a calculation works on: its table, or else all that it prints."""
    if question.table:
        return question.table.digest
    return hashlib.sha256(repr((question.prompt, question.parts)).encode()).hexdigest()[:16]


def answers_of(question: Question) -> tuple[object, ...]:
    """The same for two papers if one's answers are right on the other."""
    boxes = (box for box in question.boxes if box.type != "text")
    return tuple(round(b.answer, PLACES + 1) if b.type == "number" else b.answer for b in boxes)


def is_worked_out(question: Question) -> bool:
    """Choices alone may agree by chance."""
    return any(box.type in ("number", "tree") for box in question.boxes)


def is_stale(question: Question, earlier: Sequence[Question]) -> bool:
    """Whether whoever knows their keys has this one's."""
    return any(
        material(other) == material(question)
        or (is_worked_out(question) and answers_of(other) == answers_of(question))
        for other in earlier
    )


def salt_against(exams: Sequence[Exam]) -> str:
    """Goes after the seed: with the old seed, new questions would have the old answers' letters."""
    # Of first papers only, so that a late student of an old exam does not reshuffle the new one.
    firsts = {
        json.dumps(
            [exam.seed, [(q.use, q.table and q.table.rows) for q in exam.papers[0].questions]]
        )
        for exam in exams
    }
    return "/" + hashlib.sha256("".join(sorted(firsts)).encode()).hexdigest() if exams else ""
