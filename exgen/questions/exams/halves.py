"""Points in halves, as a key gives them step by step. Only a formal paper insists on them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from exgen.core.blocks import Block, Bullets, Paragraph
from exgen.core.boxes import Box, EssayBox
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Question
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Strong
from exgen.documents.plain import plain_text
from exgen.questions.points import share_in_halves


def in_halves_if_possible(question: Question, words: Catalogue) -> Question:
    """A question with fewer halves than steps keeps its finer shares."""
    if any(isinstance(box, EssayBox) and box.rubric_points for box in question.boxes):
        return question
    short = _short_answer(question)
    steps = len(short.rubric if short else question.boxes)
    halves = question.points * 2
    is_even = short and not halves % steps
    return question if halves % 1 or halves < steps or is_even else in_halves(question, words)


def in_halves(question: Question, words: Catalogue) -> Question:
    """The boxes themselves change, so the grader gives the very points that the key prints."""
    if short := _short_answer(question):
        require_halves(question.use, question.points, len(short.rubric), "rubric")
        return replace(question, solution=_with_rubric_points(question, short, words))
    require_halves(question.use, question.points, len(question.boxes), "boxes")
    if not any(box.points * 2 % 1 for box in question.boxes):
        return question
    groups = _alike(question.boxes)
    weights = tuple((len(group), math.fsum(box.points for box in group)) for group in groups)
    ids = (box.id for group in groups for box in group)
    points = dict(zip(ids, share_in_halves(question.points, weights), strict=True))
    return replace(question, boxes=tuple(replace(b, points=points[b.id]) for b in question.boxes))


def require_parts_in_halves(question: Question) -> None:
    """For a question whose author has given each part its points."""
    for box in question.boxes:
        shares = box.rubric_points if isinstance(box, EssayBox) else None
        if any(share * 2 % 1 for share in shares or (box.points,)):
            points = trimmed(box.points)
            raise ExgenError(Diagnostic("problem.not_halves", box=box.id, points=points))


def _short_answer(question: Question) -> EssayBox | None:
    """A concept's only box, whose rubric stands in its solution."""
    first = question.boxes[0]
    return first if question.brief and isinstance(first, EssayBox) else None


def _alike(boxes: Sequence[Box]) -> list[list[Box]]:
    keys = [(box.asks, box.points) for box in boxes]
    # The last box was given what was left over, so its points say nothing of its likeness.
    if len(boxes) > 1 and boxes[-1].asks == boxes[-2].asks:
        keys[-1] = keys[-2]
    pairs = list(zip(keys, boxes, strict=True))
    return [[box for key, box in pairs if key == shared] for shared in dict.fromkeys(keys)]


def require_halves(use: str, points: float, steps: int, what: Literal["boxes", "rubric"]) -> None:
    if points * 2 % 1:
        raise ExgenError(Diagnostic("build.not_halves", points=trimmed(points, 6)))
    if points * 2 < steps:
        given, least = trimmed(points), trimmed(steps / 2)
        raise ExgenError(
            Diagnostic(f"build.few_for_{what}", use=use, steps=steps, points=given, least=least)
        )


def _with_rubric_points(question: Question, box: EssayBox, words: Catalogue) -> tuple[Block, ...]:
    blocks = question.solution
    at, rubric = next(
        (place, block)
        for place, block in reversed(list(enumerate(blocks)))
        if isinstance(block, Bullets) and tuple(map(plain_text, block.items)) == box.rubric
    )
    shares = share_in_halves(question.points, ((len(box.rubric), 1),))
    items = tuple(
        words.text("formal.item", item=item, points=words.plain("points", count=trimmed(share)))
        for item, share in zip(rubric.items, shares, strict=True)
    )
    heading = Paragraph((Strong(words.plain("formal.rubric")),))
    return (*blocks[: at - 1], heading, Bullets(items), *blocks[at + 1 :])
