"""What a sheet says. It holds no answer, so no arrangement and no template can print one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from exgen.core.blocks import Block, DataTable, Paragraph, Plane
from exgen.core.boxes import Box, ChoiceBox, EssayBox, MultipleBox, TreeBox, letters
from exgen.core.exam import BoxGrid, Front, Paper, Part, Question, Room, Student
from exgen.core.sections import section_runs
from exgen.core.text.numbers import PLACES, as_written, fixed, trimmed
from exgen.core.text.spans import Text
from exgen.documents.fitting import line_width
from exgen.documents.widths import text_ems
from exgen.trees.measures import self_information

_LOGS_IN_A_ROW = 10
_MOST_LOGS = 200
_SURELY_ON_A_PAGE = 24
"""Lines."""
_MOST_ROOM = 18
_MOST_SQUARES = 10
_NARROW_LINE = 114
_USUAL_ROWS, _USUAL_RUBRIC = 14, 3

Logs = tuple[tuple[tuple[int, str], ...], ...]
"""Rows of (n, log₂ n)."""


@dataclass(frozen=True)
class BoxView:
    id: str
    type: str
    label: Text
    options: tuple[tuple[str, Text], ...]
    """Letter and text."""
    size: float = 1
    """Of the box for a tree or a text, beside the usual. A tree's goes by its table alone."""
    axes: Plane | None = None
    ticks: tuple[str, ...] = ()
    """What stands over each square of a choice."""

    @property
    def ticks_are_options(self) -> bool:
        return bool(self.ticks) and self.options == tuple(("", (tick,)) for tick in self.ticks)


@dataclass(frozen=True)
class PartView:
    span: str
    """Its boxes, as "1b–1e"."""
    text: Text
    points: str
    room: int
    boxes: tuple[BoxView, ...]
    grids: tuple[BoxGrid, ...]


@dataclass(frozen=True)
class QuestionView:
    number: int
    title: str
    points: str
    prompt: tuple[Block, ...]
    parts: tuple[PartView, ...]
    brief: bool
    section: str
    room: Room
    short: bool
    """It is brief and fits a page for certain, so Typst need not measure it."""


@dataclass(frozen=True)
class SheetView:
    code: str
    student: Student | None
    points: str
    instructions: tuple[Text, ...]
    logs: Logs
    """Empty unless the exam asks for them."""
    questions: tuple[QuestionView, ...]


def sheet_view(paper: Paper, front: Front) -> SheetView:
    own = [(line.strip(),) for line in front.instructions.splitlines() if line.strip()]
    words = front.words
    standing = [where_to_answer(paper, front), words.text("sheet.precision", places=PLACES)]
    if not front.expressions:
        standing.append(words.text("sheet.final_numbers"))
    return SheetView(
        code=paper.id,
        student=paper.student,
        points=trimmed(paper.points),
        instructions=(*own, *standing),
        logs=_logs(paper) if front.log_table else (),
        questions=tuple(
            _question(n, question, front) for n, question in enumerate(paper.questions, 1)
        ),
    )


def where_to_answer(paper: Paper, front: Front) -> Text:
    if front.fixed_boxes:
        return front.words.text("sheet.fixed_boxes")
    has_room = any((q.room or front.room) != "none" for q in paper.questions)
    return front.words.text("sheet.boxes" if has_room else "sheet.boxes.no_room")


def with_each_table_once(paper: Paper, front: Front) -> Paper:
    """A table that an earlier question has printed gives way to a line that says where it is."""
    places = {
        n: front.words.plain("sheet.place", number=n + 1) for n in range(len(paper.questions))
    }
    for run in section_runs(paper, front.words) if front.layout == "formal" else ():
        if not run.within and not run.questions[0].brief:
            places[run.numbers[0] - 1] = front.words.plain("formal.place", numeral=run.numeral)
    printed: dict[object, int] = {}

    def once(block: Block, place: int) -> Block:
        if not isinstance(block, DataTable):
            return block
        first = printed.setdefault((block.table.columns, block.table.rows, block.numbered), place)
        if first == place:
            return block
        key = "sheet.named_table_above" if block.caption else "sheet.table_above"
        return Paragraph(front.words.text(key, name=block.caption, place=places[first]))

    questions = []
    for place, question in enumerate(paper.questions):
        prompt = tuple(once(block, place) for block in question.prompt)
        questions.append(
            question if prompt == question.prompt else replace(question, prompt=prompt)
        )
    return replace(paper, questions=tuple(questions))


def facts(front: Front, points: str) -> tuple[str, ...]:
    """Those that stand under the title."""
    words = front.words
    known = {"date": front.date, "duration": front.duration}
    stated = (words.plain(f"sheet.{key}", **{key: value}) for key, value in known.items() if value)
    return (*stated, words.plain("sheet.total", points=points))


def _question(number: int, question: Question, front: Front) -> QuestionView:
    boxes = {box.id: box for box in question.boxes}
    parts = tuple(_part(part, [boxes[box] for box in part.boxes]) for part in question.parts)
    return QuestionView(
        number,
        question.title,
        trimmed(question.points),
        question.prompt,
        parts,
        question.brief,
        question.section or "",
        question.room or front.room,
        short=question.brief and _is_short(question.prompt, parts),
    )


def _is_short(prompt: Sequence[Block], parts: Sequence[PartView]) -> bool:
    paragraphs = [block.text for block in prompt if isinstance(block, Paragraph)]
    options = [text for part in parts for box in part.boxes for _, text in box.options]
    texts = [*paragraphs, *options]
    lines = sum(line_width(text) // _NARROW_LINE + 2 for text in texts)
    return len(paragraphs) == len(prompt) and lines <= _SURELY_ON_A_PAGE


def _part(part: Part, boxes: list[Box]) -> PartView:
    return PartView(
        span="–".join(dict.fromkeys((boxes[0].id, boxes[-1].id))),
        text=part.text,
        points=trimmed(float(sum(as_written(box.points) for box in boxes))),
        room=min(part.room, _MOST_ROOM),
        boxes=tuple(map(_box, boxes)),
        grids=part.grids,
    )


def is_lettered(box: Box) -> bool:
    """Options such as columns called A and B are answered by name: letters would clash."""
    if not isinstance(box, ChoiceBox):
        return True
    return bool(box.wordings) or not any(re.fullmatch("[A-Za-z]", name) for name in box.options)


def shown_options(box: Box) -> tuple[tuple[str, Text], ...]:
    """Each with its letter, which is empty if the box has none."""
    options = lettered_options(box)
    return options if is_lettered(box) else tuple(("", text) for _, text in options)


def lettered_options(box: Box) -> tuple[tuple[str, Text], ...]:
    if not isinstance(box, ChoiceBox | MultipleBox):
        return ()
    texts = [w.text for w in box.wordings] if box.wordings else [(o,) for o in box.options]
    return tuple((letters(place), text) for place, text in enumerate(texts))


def _box(box: Box) -> BoxView:
    has_signs = isinstance(box, ChoiceBox) and box.signs
    view = partial(BoxView, box.id, box.type, box.label, () if has_signs else shown_options(box))
    if isinstance(box, EssayBox):
        return view(size=max(len(box.rubric) / _USUAL_RUBRIC, 1), axes=box.axes)
    if isinstance(box, TreeBox):
        return view(size=min(max(len(box.table.rows) / _USUAL_ROWS, 1), 1.5))
    return view(ticks=squares_of(box))


def squares_of(box: Box) -> tuple[str, ...]:
    """For each option, its label, which is also what would be typed. Empty if they do not fit."""
    if not isinstance(box, ChoiceBox | MultipleBox) or len(box.options) > _MOST_SQUARES:
        return ()
    if isinstance(box, ChoiceBox) and len(box.signs) == len(box.options):
        return tuple(box.signs.values())
    names = [letters(n) for n in range(len(box.options))] if is_lettered(box) else box.options
    return tuple(names) if max(map(text_ems, names)) < 1.7 else ()


def _logs(paper: Paper) -> Logs:
    longest = max((len(q.table.rows) for q in paper.questions if q.table), default=0)
    starts = range(1, min(max(longest, 2 * _LOGS_IN_A_ROW), _MOST_LOGS) + 1, _LOGS_IN_A_ROW)
    return tuple(
        tuple(
            (n, fixed(self_information(1, n).rounded(PLACES)))
            for n in range(start, start + _LOGS_IN_A_ROW)
        )
        for start in starts
    )
