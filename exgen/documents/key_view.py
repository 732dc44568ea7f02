"""What a key says: the marking guide, and the worked solutions."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import assert_never

from exgen.core.blocks import Block
from exgen.core.boxes import (
    Box,
    ChoiceBox,
    EssayBox,
    MultipleBox,
    NumberBox,
    RowsBox,
    TreeBox,
    WordsBox,
    letters,
)
from exgen.core.exam import Paper, Student
from exgen.core.nodes import one_line
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import PLACES, as_written, fixed, interval_ends, trimmed, true_minus
from exgen.core.text.spans import Text
from exgen.documents.sheet_view import is_lettered

_LONGEST_OPTION = 8
_LONGEST_NAME = 24
_ONLY_ROUNDING = 0.005


@dataclass(frozen=True)
class GuideRow:
    id: str
    label: Text
    answer: str
    accepted: str
    points: str
    wrong: tuple[tuple[str, str], ...]
    """Wrong answers to expect, each with its cause."""
    wide: bool
    """The answer needs the whole width of the row."""
    rubric: tuple[str, ...] = ()
    """Of a written part, among other boxes."""


@dataclass(frozen=True)
class KeyQuestion:
    number: int
    title: str
    points: str
    guide: tuple[GuideRow, ...]
    prompt: tuple[Block, ...]
    solution: tuple[Block, ...]
    use: str
    brief: bool
    section: str


@dataclass(frozen=True)
class KeyView:
    code: str
    student: Student | None
    points: str
    questions: tuple[KeyQuestion, ...]


def key_view(paper: Paper, words: Catalogue) -> KeyView:
    questions = (
        KeyQuestion(
            number,
            question.title,
            trimmed(question.points),
            tuple(_guide_row(box, question.brief, words) for box in question.boxes),
            question.prompt,
            question.solution,
            question.use,
            question.brief,
            question.section or "",
        )
        for number, question in enumerate(paper.questions, 1)
    )
    return KeyView(paper.id, paper.student, trimmed(paper.points), tuple(questions))


def answer_text(box: Box, words: Catalogue) -> str:
    match box:
        case NumberBox():
            return trimmed(box.key, 6) if _is_bare(box) else fixed(box.key, box.places)
        case ChoiceBox() if box.signs:
            return box.signs[box.answer]
        case ChoiceBox():
            lettered = {o: f"{letters(place)}. {o}" for place, o in enumerate(box.options)}
            right = (lettered[o] if is_lettered(box) else o for o in (box.answer, *box.tied))
            return words.listed(right, "or")
        case MultipleBox():
            return "".join(letters(box.options.index(option)) for option in box.answer)
        case WordsBox():
            return words.listed((box.answer, *box.also), "or")
        case EssayBox():
            items = enumerate(rubric_items(box, words), 1)
            rubric = " ".join(f"({number}) {item}" for number, item in items)
            return words.plain("concept.with_rubric", answer=box.answer, rubric=rubric)
        case RowsBox():
            return ", ".join(map(str, box.answer))
        case TreeBox():
            return one_line(box.answer)
        case _:
            assert_never(box)


def rubric_items(box: EssayBox, words: Catalogue) -> tuple[str, ...]:
    """Each with its points, unless they count alike."""
    if not box.rubric_points:
        return box.rubric
    return tuple(
        words.plain("formal.item", item=item, points=words.plain("points", count=trimmed(points)))
        for item, points in zip(box.rubric, box.rubric_points, strict=True)
    )


def short_answer_text(box: Box, words: Catalogue) -> str:
    """For tables that have no room for sentences."""
    match box:
        case ChoiceBox(wordings=tuple()) if len(box.answer) > _LONGEST_OPTION:
            return letters(box.options.index(box.answer))
        case ChoiceBox(tied=()) if len(box.answer) > _LONGEST_NAME and is_lettered(box):
            return letters(box.options.index(box.answer))
        case WordsBox():
            return box.answer
        case EssayBox():
            return words.plain("concept.by_rubric")
        case _:
            return answer_text(box, words)


def accepted_range(box: Box) -> str:
    """The least and the greatest three-decimal answer that is right, or a threshold's interval."""
    if isinstance(box, NumberBox) and box.between:
        return "[{}, {})".format(*interval_ends(box.between))
    if not isinstance(box, NumberBox) or _is_bare(box):
        return ""
    return _range(box.key, box.tolerance)


@lru_cache(maxsize=1 << 12)
def _range(key: Fraction, tolerance: float) -> str:
    scale, within = 10**PLACES, as_written(tolerance)
    low = Fraction(math.ceil((key - within) * scale), scale)
    high = Fraction(math.floor((key + within) * scale), scale)
    return f"{_signed(low)} – {_signed(high)}"


def _is_bare(box: NumberBox) -> bool:
    """Whether the answer needs no decimals or range: it is exact, or an author's whole number."""
    is_whole = box.wrong_values is not None and box.key.denominator == 1
    return not box.tolerance or (is_whole and box.tolerance <= _ONLY_ROUNDING)


def full_label(box: Box, words: Catalogue) -> Text:
    """With the branch and attribute that the box is about, which the sheet hides."""
    label = box.label
    if box.path and box.attribute not in box.path:
        about = [words.path(box.path.items()), *filter(None, [box.attribute])]
        label += words.text("key.about", about=words.plain("list.clauses").join(about))
    return label


def _guide_row(box: Box, brief: bool, words: Catalogue) -> GuideRow:
    wrong: dict[str, list[str]] = {}
    if isinstance(box, NumberBox):
        for slip in box.slips:
            wrong.setdefault(slip.code, []).append(_signed(slip.value))
    elif isinstance(box, ChoiceBox):
        wrong = {slip.code: list(slip.values) for slip in box.slips}
    for value, code in _authored_slips(box):
        wrong.setdefault(code, []).append(value)
    return GuideRow(
        id=box.id,
        label=full_label(box, words),
        answer=short_answer_text(box, words),
        accepted=accepted_range(box),
        points=trimmed(box.points),
        wrong=tuple(
            (", ".join(dict.fromkeys(values)), _cause(code, words))
            for code, values in wrong.items()
        ),
        wide=isinstance(box, TreeBox),
        rubric=rubric_items(box, words) if isinstance(box, EssayBox) and not brief else (),
    )


def _authored_slips(box: Box) -> list[tuple[str, str]]:
    if isinstance(box, NumberBox):
        return [(_signed(w.value), w.slip) for w in box.wrong_values or () if w.slip]
    wordings = box.wordings if isinstance(box, ChoiceBox | MultipleBox) else None
    return [(letters(place), w.slip) for place, w in enumerate(wordings or ()) if w.slip]


def _cause(code: str, words: Catalogue) -> str:
    """A slip that only trees show has a name, but no shorter cause."""
    return words.plain(f"cause.{code}") if f"cause.{code}" in messages() else words.slip_name(code)


def _signed(value: float | Fraction) -> str:
    return true_minus(fixed(value))
