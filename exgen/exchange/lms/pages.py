"""What a student reads, as blocks: a whole question, or an item that stands alone."""

from collections.abc import Iterator, Sequence

from exgen.core.blocks import Block, Bullets, Heading, Paragraph
from exgen.core.exam import Question
from exgen.core.nodes import Node, arms, title
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import PLACES, as_written, trimmed, true_minus
from exgen.core.text.spans import Strong, Text
from exgen.documents.reports.wording import shared_title
from exgen.exchange.lms.items import Item
from exgen.exchange.lms.parts import Choice, Number, Part
from exgen.exchange.lms.variants import Pool, Variant, of_each_sort


def whole_question(variant: Variant) -> Iterator[Block | Part]:
    """Each part stands where it is to be answered."""
    question, words = variant.question, variant.words
    yield from _opening(variant, variant.code, variant.parts, typed=True)
    for step in question.parts:
        parts = [part for part in variant.parts if part.box in step.boxes]
        if not question.brief:
            worth = words.plain("points", count=trimmed(sum(part.points for part in parts)))
            yield Paragraph((*_on_screen(step.text, question), " ", Strong(f"[{worth}]")))
        for place, part in enumerate(parts):
            if not place or parts[place - 1].box != part.box:
                yield from _help(variant, part, "lms.several")
            yield part


def lone_item(item: Item, *, typed: bool = True) -> Iterator[Block]:
    """All up to the place of the answer. Without `typed`, numbers are chosen and not typed."""
    variant, first = item.variant, item.parts[0]
    question, words = variant.question, variant.words
    yield from _opening(variant, item.code, item.parts, typed=typed)
    if not question.brief:
        at = next(n for n, step in enumerate(question.parts) if item.box in step.boxes)
        steps = [_on_screen(step.text, question) for step in question.parts[: at + 1]]
        # A step may speak of "that attribute". Steps give away no answer.
        if at:
            yield Paragraph(words.text("lms.earlier"))
            yield Bullets(tuple(steps[:-1]))
        yield Paragraph(steps[-1])
    yield from _help(variant, first, "lms.several" if typed else "lms.several.plain")
    if not question.brief and len(item.parts) == 1:
        yield Paragraph(words.text("lms.asked", label=first.label))


def caption(variant: Variant, part: Part) -> Text:
    """What stands before a part of a whole question. Feedback names boxes by their ids."""
    if variant.question.brief or part.box in variant.trees:
        return part.label
    return (Strong(part.box), "\u2002", *part.label)


def mistakes(part: Part, words: Catalogue) -> Iterator[Block]:
    """For where a wrong number can have no feedback of its own."""
    if isinstance(part, Number) and part.slips:
        yield Heading(words.text("lms.mistakes"))
        told = ((true_minus(trimmed(s.band.centre)), s.feedback) for s in part.slips)
        yield Bullets(
            tuple(
                (why,) if why.startswith(value) else words.text("lms.mistake", value=value, why=why)
                for value, why in told
            )
        )


def pool_title(pool: Pool) -> str:
    """It begins with the number, padded so that a list of them sorts."""
    first, words = pool[0], pool[0].words
    return words.plain(
        "lms.pool",
        number=f"{first.number:02}",
        title=shared_title([variant.outline.heading for variant in of_each_sort(pool)], words),
        points=words.plain("points", count=trimmed(as_written(first.outline.points))),
    )


def _opening(variant: Variant, code: str, parts: Sequence[Part], typed: bool) -> Iterator[Block]:
    question, words = variant.question, variant.words
    yield Paragraph(words.text("lms.code", code=code))
    for block in question.prompt:
        yield Paragraph(_on_screen(block.text, question)) if isinstance(block, Paragraph) else block
    numbers = any(isinstance(part, Number) for part in parts)
    if numbers:
        yield Paragraph(words.text("lms.places", places=PLACES))
    if numbers and variant.takes_logarithms:
        yield Paragraph(words.text("lms.bits"))
    if numbers and typed:
        yield Paragraph(words.text("lms.numbers"))


def _help(variant: Variant, part: Part, several: str) -> Iterator[Block]:
    if part.box in variant.trees:
        yield Paragraph(variant.words.text("lms.tree.intro"))
        yield variant.trees[part.box].grid
    elif isinstance(part, Choice) and part.several:
        yield Paragraph(variant.words.text(several))


def _on_screen(text: Text, question: Question) -> Text:
    for sentence in question.only_on_paper or ():
        text = tuple(s.replace(sentence, "") if isinstance(s, str) else s for s in text)
    return text


def outline(node: Node, caption: str = "", depth: int = 0) -> Iterator[str]:
    """Indented with marks, since a page drops leading spaces."""
    yield "│ " * (depth - 1) + (f"├ {caption} → " if depth else "") + title(node)
    for branch, below in arms(node):
        yield from outline(below, branch, depth + 1)
