"""A paper's key, arranged plainly or formally."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from exgen.core.blocks import Block, Bullets, Formula, Paragraph
from exgen.core.exam import Front
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Math, Strong, Text
from exgen.documents.fitting import flowed, line_width
from exgen.documents.formal_view import FormalKey, KeySection, KeyStep, Solution, worth
from exgen.documents.key_view import GuideRow, KeyQuestion, KeyView
from exgen.documents.layout import (
    Booklet,
    Caption,
    Cell,
    Column,
    Element,
    Instructions,
    Item,
    Line,
    LineBreak,
    Note,
    Prose,
    Row,
    RuledHeading,
    SectionHeading,
    Styled,
    Table,
    batched,
    labelled_rows,
    opening_words,
    unbroken,
    whose,
)
from exgen.documents.tree_drawing import draw_tree

_GUIDE = {
    "key.box": Column(),
    "key.asks": Column(),
    "key.answer": Column(),
    "key.accepted": Column(),
    "key.points": Column("center"),
    "key.wrong": Column(share=1),
}
_STEPS = {
    "formal.step": Column("center"),
    "formal.box": Column("center", 14),
    "key.asks": Column("left", 64),
    "key.answer": Column("center", 29),
    "key.accepted": Column("center", 32),
    "key.points": Column("center", 13),
}
_MOST_STEPS_KEPT = 6

_TYPE = 10
_WIDEST_LABEL = 66
"""In the usual type. A formula cannot be broken, so a wider one has a row to itself."""
_SHORT_GUIDE = 40
"""Rows. A longer one is set in the smaller type."""


def plain_key(view: KeyView, front: Front, width: float) -> tuple[Booklet, ...]:
    words = front.words
    guide = (_header(_GUIDE, words), *_guide(view, words))
    size = 9 if len(guide) <= _SHORT_GUIDE else 8.5
    points = words.plain("points", count=view.points)
    body: list[Element] = [
        RuledHeading(words.plain("key.guide"), whose(view.student), points),
        Table("lined", tuple(_GUIDE.values()), guide, headed=True, size=size, whole=False),
        Note(words.text("key.rounding"), faint=True),
    ]
    section, among_brief = "", False
    for question in view.questions:
        if question.section != section:
            body.append(SectionHeading(section := question.section))
        elif question.brief and not among_brief:
            body.append(RuledHeading(words.plain("concept.title.mixed"), "", ""))
        if not (among_brief := question.brief):
            number = words.plain("question", number=question.number)
            points = words.plain("points", count=question.points)
            body.append(RuledHeading(number, question.title, points))
        body += _solution(question, width, (" ", Styled("aside", (question.use,))))
    running = " · ".join(filter(None, (front.title, words.plain("key.title"), whose(view.student))))
    return (Booklet(running=running, code=view.code, body=tuple(body), size=_TYPE),)


def _solution(question: KeyQuestion, width: float, aside: Line = ()) -> Iterable[Element]:
    """`aside` follows the words of a brief question."""
    if not question.brief:
        return flowed((*question.prompt, *_paired(question.solution, width)), (), width, tight=True)
    text, rest = opening_words((*question.prompt, *_run_on(question.solution)))
    return [Item(f"{question.number}.", (*text, *aside), body=rest, bold=True, runs_on=True)]


def _paired(blocks: Iterable[Block], width: float) -> Iterator[Block]:
    """Two short formulas share a line, and so do two short items of a list."""

    def is_short(text: Line) -> bool:
        return line_width(text) < 0.53 * width

    def sort(block: Block) -> bool:
        return isinstance(block, Formula) and is_short(tuple(map(Math, block.steps)))

    for are_short, run in groupby(blocks, sort):
        if are_short:
            for one, *other in batched([b.steps for b in run if isinstance(b, Formula)], 2):
                yield Formula((*one[:-1], one[-1] + r",\qquad", *other[0]) if other else one)
            continue
        for block in run:
            if isinstance(block, Bullets):
                items: list[Text] = []
                for short, alike in groupby(block.items, is_short):
                    for first, *rest in batched(list(alike), 1 + short):
                        items.append((*first, "\u2003•\u2002", *rest[0]) if rest else first)
                block = Bullets(tuple(items))
            yield block


def _run_on(blocks: Iterable[Block]) -> Iterator[Block]:
    """The answer, the options with their reasons and the explanation, as one paragraph."""
    for is_text, run in groupby(blocks, lambda block: isinstance(block, Paragraph)):
        if is_text:
            texts = (block.text for block in run if isinstance(block, Paragraph))
            yield Paragraph(tuple(span for text in texts for span in (*text, "\u2002 "))[:-1])
        else:
            yield from run


def _guide(view: KeyView, words: Catalogue) -> Iterator[Row]:
    for place, question in enumerate(view.questions):
        if not question.brief:
            number = words.plain("question", number=question.number)
            points = words.plain("points", count=question.points)
            yield _band(f"{number}\u2003{question.title}", points)
        elif place == 0 or not view.questions[place - 1].brief:
            yield _band(words.plain("concept.title.mixed"), "")
        for row in question.guide:
            box, worth = Cell((row.id,)), Cell((row.points,))
            if row.wide:
                yield Row((box, Cell(row.label, across=3), worth, Cell()), leads=True)
                yield Row((Cell(), Cell((Strong(row.answer),), across=len(_GUIDE) - 1)))
            elif row.rubric:
                yield Row((box, Cell(row.label, across=3), worth, Cell(_rubric(row))))
            else:
                label = Cell((question.title,) if question.brief else row.label)
                if line_width(label.text) > _WIDEST_LABEL:
                    named = Cell((f"{row.id}\u2002", *label.text), across=len(_GUIDE) - 1)
                    yield Row((Cell(), named), leads=True)
                    label = Cell()
                yield Row((box, label, *_answer(row), worth, Cell(_wrong(row))))


def _rubric(row: GuideRow) -> Line:
    return tuple(span for item in row.rubric for span in (LineBreak(), f"•\u00a0{item}"))[1:]


def _band(title: str, points: str) -> Row:
    cells = Cell((Strong(title),), across=len(_GUIDE) - 1), Cell((Strong(points),), align="right")
    return Row(cells, shaded=True, leads=True)


def _wrong(row: GuideRow) -> Line:
    line: Line = ()
    for values, cause in row.wrong:
        line += (Styled("whole", (f"{values}\u00a0", Styled("faint", (cause,)))), "\u2002 ")
    return line[:-1]


def formal_key(view: FormalKey, front: Front, width: float) -> tuple[Booklet, ...]:
    words, student = front.words, view.student
    body: list[Element] = [Instructions(view.rules, numbered=True)] if view.rules else []
    for section in view.sections:
        body += (*_headings(section), *_section(section, words))
    body.append(RuledHeading(words.plain("formal.appendix"), "", ""))
    body.append(Note(words.text("key.rounding")))
    for solution in view.solutions:
        body += _headings(solution)
        body += (x for question in solution.questions for x in _solution(question, width))
    heading = replace(view.heading, facts=(*view.heading.facts, *filter(None, [whose(student)])))
    booklet = Booklet(
        running=" · ".join(filter(None, (heading.running, whose(student)))),
        code=view.code,
        heading=(heading,),
        body=tuple(body),
        size=_TYPE,
    )
    return (booklet,)


def _headings(section: KeySection | Solution) -> Iterator[Element]:
    if section.heading:
        yield SectionHeading(section.heading)
    if section.subheading:
        yield Caption(section.subheading)


def _section(section: KeySection, words: Catalogue) -> Iterator[Element]:
    if section.rule:
        yield Note(section.rule)
    yield from map(labelled_rows, section.grids)
    for written in section.written:
        text, rest = opening_words(written.answer)
        yield Item(f"{written.number}.", text, (worth(written.points, words),), rest)
    if section.steps:
        yield from _steps(section.steps, words)


def _steps(steps: Sequence[KeyStep], words: Catalogue) -> Iterator[Element]:
    """A tree is drawn in its row or, if it comes in pieces for several pages, under the table."""
    rows, below = [_header(_STEPS, words, centred=True)], []
    for step in steps:
        pictures = iter(step.pictures)
        label = (step.label, unbroken(" " + words.plain("points", count=step.points)))
        first: tuple[Cell, ...] = (Cell(label, down=len(step.rows)),)
        for row in step.rows:
            asked: tuple[Cell, ...] = (Cell(row.label), *_answer(row))
            if row.rubric:
                asked = (Cell(_rubric(row), across=3),)
            if row.wide:
                picture = next(pictures)
                fits = len(draw_tree(picture.tree)) == 1
                asked = (Cell(row.label, across=3, body=(Prose((picture,), tight=True),) * fits),)
                below += [picture] * (not fits)
            rows.append(Row((*first, Cell((row.id,)), *asked, Cell((row.points,)))))
            first = ()
    whole = len(rows) - 1 <= _MOST_STEPS_KEPT
    yield Table("boxed", tuple(_STEPS.values()), tuple(rows), headed=True, size=9, whole=whole)
    if below:
        yield Prose(tuple(below))


def _header(keys: Iterable[str], words: Catalogue, *, centred: bool = False) -> Row:
    names = ((Strong(words.plain(key)),) for key in keys)
    return Row(tuple(Cell(name, align="center" if centred else None) for name in names))


def _answer(row: GuideRow) -> tuple[Cell, ...]:
    """Two columns: the answer, and the range that is accepted."""
    if not row.accepted:
        return (Cell((Strong(row.answer),), across=2),)
    return Cell((Strong(row.answer),)), Cell((unbroken(row.accepted),))
