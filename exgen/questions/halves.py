"""Points in halves, as a formal key gives them step by step."""

from dataclasses import replace

from exgen.errors import ExgenError
from exgen.model.blocks import Block, Bullets, Paragraph
from exgen.model.boxes import EssayBox
from exgen.model.exam import Question
from exgen.questions.points import share_in_halves
from exgen.render.plain import plain_text
from exgen.text.catalogue import Catalogue
from exgen.text.numbers import trimmed
from exgen.text.spans import Strong


def in_halves(question: Question, words: Catalogue) -> Question:
    """The boxes themselves change, so the grader gives the very points that the key prints."""
    first = question.boxes[0]
    if isinstance(first, EssayBox):
        require_halves(question.use, question.points, len(first.rubric), "items in its rubric")
        return replace(question, solution=_with_rubric_points(question, first, words))
    require_halves(question.use, question.points, len(question.boxes), "boxes")
    points = share_in_halves(question.points, tuple(box.points for box in question.boxes))
    pairs = zip(question.boxes, points, strict=True)
    return replace(question, boxes=tuple(replace(box, points=share) for box, share in pairs))


def require_halves(use: str, points: float, steps: int, what: str) -> None:
    if points * 2 % 1:
        raise ExgenError(
            f"points: a formal paper is marked in halves, and {trimmed(points, 6)} is not a "
            "multiple of 0.5; round it"
        )
    if points * 2 < steps:
        remedy = ', or ask for less working with "steps"' if what == "boxes" else ""
        raise ExgenError(
            f"points: {use} has {steps} {what}, and a formal paper gives each at least 0.5, so "
            f"{trimmed(points)} is too few; give it {trimmed(steps / 2)} or more{remedy}"
        )


def _with_rubric_points(question: Question, box: EssayBox, words: Catalogue) -> tuple[Block, ...]:
    blocks = question.solution
    at, rubric = next(
        (place, block)
        for place, block in reversed(list(enumerate(blocks)))
        if isinstance(block, Bullets) and tuple(map(plain_text, block.items)) == box.rubric
    )
    shares = share_in_halves(question.points, (1,) * len(box.rubric))
    items = tuple(
        words.text("formal.item", item=item, points=words.plain("points", count=trimmed(share)))
        for item, share in zip(rubric.items, shares, strict=True)
    )
    heading = Paragraph((Strong(words.plain("formal.rubric")),))
    return (*blocks[: at - 1], heading, Bullets(items), *blocks[at + 1 :])
