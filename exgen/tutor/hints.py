"""A box's hints, each giving away more than the last. They are walks down from its quantity."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from exgen.core.blocks import Block, Bullets, Formula, Grid, Paragraph, TreePicture
from exgen.core.boxes import Box, ChoiceBox, EssayBox, NumberBox, TreeBox
from exgen.core.exam import Question
from exgen.core.graph.arithmetic import exact, settled
from exgen.core.graph.formulas import compiled
from exgen.core.graph.typeset import Term, typeset
from exgen.core.graph.values import Call, Choice, Number, RowSet
from exgen.core.graph.walk import NO_GRAPH
from exgen.core.nodes import Leaf, arms, title
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Strong
from exgen.documents.key_view import answer_text
from exgen.questions.formulas import in_decimals, result
from exgen.questions.working.arranging import grid
from exgen.trees.measures import Parts, pooled
from exgen.trees.quantities import Quantities, textbook
from exgen.tutor.steps import LONGEST_FORMULA, is_worth_showing, left_to_do

Rung = Literal["idea", "counts", "formula", "answer", "solution"]


@dataclass(frozen=True)
class Hint:
    rung: Rung
    title: str
    blocks: tuple[Block, ...]


def ladder(question: Question, box: Box, words: Catalogue) -> tuple[Hint, ...]:
    """The idea first and the worked solution last. A rung with nothing to say is left out."""
    quantities = Quantities(question.graph or NO_GRAPH)
    node = quantities.node(box.quantity) if box.quantity else None
    rungs: dict[Rung, Iterator[Block]] = {
        "idea": _idea(quantities, node, box, words),
        "counts": _counts(quantities, node, box, words),
        "formula": _formula(quantities, node, question, box, words),
        "answer": _answer(box, words),
        "solution": iter(question.solution),
    }
    hints = (Hint(r, words.plain(f"tutor.rung.{r}"), tuple(made)) for r, made in rungs.items())
    return tuple(hint for hint in hints if hint.blocks)


def _idea(
    quantities: Quantities, node: Call | str | None, box: Box, words: Catalogue
) -> Iterator[Block]:
    idea, function = box.hint, quantities.function_of(node or "")
    if f"tutor.idea.{idea}" in messages():
        yield Paragraph(words.text(f"tutor.idea.{idea}"))
    elif idea and idea != box.asks and (" " in idea or not idea.isascii()):
        yield Paragraph((idea,))
    elif function and function.name not in textbook():
        yield Paragraph(words.text("tutor.hint.defined"))
        called = map(textbook().functions.get, sorted(compiled(function.formula).names))
        keys = dict.fromkeys(f"tutor.idea.{f.hint or f.name}" for f in called if f)
        yield from (Paragraph(words.text(key)) for key in keys if key in messages())
    else:
        yield Paragraph(words.text("tutor.idea.other"))
    if box.path and box.attribute not in box.path:
        yield Paragraph(words.text("tutor.hint.branch"))
    if f"tutor.check.{idea}" in messages():
        lead = Strong(words.plain("tutor.hint.check"))
        yield Paragraph((lead, words.plain("list.sentences"), *words.text(f"tutor.check.{idea}")))


def _counts(
    quantities: Quantities, node: Call | str | None, box: Box, words: Catalogue
) -> Iterator[Block]:
    if isinstance(box, NumberBox) and box.counts and isinstance(node, Call):
        rows: RowSet = node.args[0]
        subsets = [words.path((box.path or {}).items()) or words.plain("tutor.hint.all")]
        if len(node.args) > 1:
            parts = quantities.value(Call("subsets", node.args))
            subsets = [words.path(part.tests[-1:]) for part in parts]
        if box.path and box.attribute not in box.path:
            yield Paragraph(words.text("tutor.hint.under", path=words.path(box.path.items())))
        yield _tallies(subsets, rows.classes, box.counts, words)
    elif isinstance(box, TreeBox) and not isinstance(box.answer, Leaf):
        ends = [title(node) for _, node in arms(box.answer) if isinstance(node, Leaf)]
        yield Paragraph(
            words.text(
                "tutor.hint.root",
                attribute=Strong(title(box.answer)),
                branches=words.listed(caption for caption, _ in arms(box.answer)),
                count=len(ends),
            )
        )


def _tallies(
    subsets: Sequence[str], classes: Sequence[str], parts: Parts, words: Catalogue
) -> Grid:
    total = words.plain("tutor.hint.total")
    lines = list(zip(subsets, parts, strict=True))
    if len(parts) > 1:
        lines.append((total, pooled(parts)))
    return grid(
        (words.plain("tutor.hint.rows"), *classes, total),
        ((name, *map(trimmed, (*row, sum(row)))) for name, row in lines),
    )


def _formula(
    quantities: Quantities, node: Call | str | None, question: Question, box: Box, words: Catalogue
) -> Iterator[Block]:
    """The numbers put in, and the last step left to the student."""
    if not isinstance(node, Call):
        return
    boxed = {quantities.node(b.quantity) for b in question.boxes if b.quantity and b is not box}
    if isinstance(box, NumberBox) and not box.between and box.written not in ("count", "tally"):
        yield from _substituted(quantities, node, box, boxed)
    elif isinstance(box, ChoiceBox) and isinstance(choice := quantities.value(node), Choice):
        beneath = quantities.beneath(node)
        if beneath and boxed.issuperset(beneath) and box.written != "decision":
            meanings = quantities.value(box.among) if box.among else box.options
            scores = (
                (f"{option}: {trimmed(settled(choice.scores[meaning]))}",)
                for option, meaning in zip(box.options, meanings, strict=True)
                if meaning in choice.scores
            )
            yield Paragraph(words.text("tutor.hint.compare"))
            yield Bullets(tuple(scores))


def _substituted(
    quantities: Quantities, call: Call, box: NumberBox, boxed: Container[Call | str]
) -> Iterator[Block]:
    def opened(below: Call, value: Number) -> Term | None:
        """A measure, and what has no box of its own, is written out down to the impurities."""
        is_given = below in boxed and not box.counts
        is_last = is_given or all(map(_is_counted, quantities.beneath(below)))
        return in_decimals(below, value) if is_last else None

    def _is_counted(below: Call) -> bool:
        function = quantities.function_of(below)
        return function is not None and function.written in ("count", "tally")

    terms = typeset(quantities.key, call, opened).latex
    if len(terms) > LONGEST_FORMULA:
        terms = typeset(quantities.key, call, in_decimals).latex
    if not is_worth_showing(terms):
        return
    for below in quantities.beneath(call):
        value = quantities.value(below)
        if below not in boxed and len(below.args) == 1 and quantities.on_counts(below) and value:
            steps = typeset(quantities.key, below, in_decimals).latex, result(exact(value))[-1]
            yield Formula(steps)
    yield left_to_do(box.label, terms)


def _answer(box: Box, words: Catalogue) -> Iterator[Block]:
    if isinstance(box, TreeBox):
        yield TreePicture(box.answer)
    elif isinstance(box, EssayBox):
        yield Paragraph((box.answer,))
        yield Bullets(tuple((point,) for point in box.rubric))
    else:
        yield Paragraph((Strong(answer_text(box, words)),))
