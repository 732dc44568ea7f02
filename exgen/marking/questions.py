"""Marking one question: read every box, then judge them in order."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from exgen.core.boxes import (
    Box,
    ChoiceBox,
    EssayBox,
    MultipleBox,
    NumberBox,
    RowsBox,
    TreeBox,
    WordsBox,
)
from exgen.core.exam import Question
from exgen.core.files.plain_text import fold
from exgen.core.table import Table
from exgen.marking.carrying import surplus
from exgen.marking.choice_boxes import imply_choice, mark_choice, mark_rows
from exgen.marking.concept_boxes import (
    Accepted,
    mark_explained_number,
    mark_options,
    read_options,
    read_words,
)
from exgen.marking.evidence import in_proportion
from exgen.marking.numbers import mark_number
from exgen.marking.reading.choices import ReadChoice
from exgen.marking.reading.in_context import read_choice_box, read_number_box
from exgen.marking.reading.numbers import ReadNumber
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.rows import read_rows
from exgen.marking.reading.trees import ReadTree
from exgen.marking.reading.units import Units, read_tree_in_units, stated_units
from exgen.marking.trees.boxes import mark_tree, read_tree_box
from exgen.marking.trees.places import leaf_tolerance
from exgen.marking.verdict import CORRECT, Attempt, Policy, Value, Verdict

Reading = ReadNumber | ReadChoice | frozenset[int] | ReadTree | Accepted

_LEFT_BLANK = frozenset({"-", "--", "–", "—", "——", "/", "blank", "(blank)", "未答", "未作答"})
"""What a teacher types for an empty box, to tell an empty paper from an absent student."""


def mark_question(
    boxes: Sequence[Box],
    answers: Mapping[str, str],
    policy: Policy,
    dates: Container[str] = (),
    question: Question | None = None,
) -> Attempt:
    """`dates` are the boxes whose cell a spreadsheet has turned into a date.

    The `question` brings the graph that answers are followed through, the table and its units.
    """
    words = policy.words
    table = question.table if question else None
    units = stated_units(table, question.units or {}) if question and table else {}
    readings = {
        box.id: Unreadable("feedback.date")
        if box.id in dates
        else _read(box, text, policy, table, units)
        for box in boxes
        if (text := answers.get(box.id, "")).strip() and not _left_blank(box, text)
    }
    values = {key: _value(r) for key, r in readings.items() if not isinstance(r, Unreadable)}
    by_id = {box.id: box for box in boxes}
    attempt = Attempt(by_id, values, words, policy.follow_through, question=question)
    for box in boxes:
        reading = readings.get(box.id)
        if reading is None:
            verdict = Verdict("blank")
            if isinstance(box, ChoiceBox):
                imply_choice(box, attempt)
            elif isinstance(box, NumberBox) and values:
                verdict = surplus(box, attempt) or verdict
        elif isinstance(reading, Unreadable):
            verdict = Verdict("review", remarks=(words.plain(reading.hint, **reading.fields),))
        else:
            verdict = _judge(box, reading, attempt)
            if doubt := _doubt(box, reading, verdict, attempt):
                verdict = Verdict("review", remarks=(words.plain(doubt),))
                del values[box.id]
            elif isinstance(reading, ReadChoice | ReadTree) and reading.respellings:
                notes = (words.plain("feedback.respelt", **vars(r)) for r in reading.respellings)
                verdict = replace(verdict, remarks=(*notes, *verdict.remarks))
        attempt.verdicts[box.id] = verdict
    if not (question and question.on_trust):
        attempt.verdicts |= in_proportion(attempt)
    return attempt


def mark_adjusted(
    question: Question,
    boxes: Sequence[Box],
    answers: Mapping[str, str],
    policy: Policy,
    dates: Container[str] = (),
) -> Attempt:
    """`boxes` are the question's, with any tolerances that the teacher has set since.

    What followed from a slip keeps its credit when a wider tolerance lets that slip pass.
    """
    attempt = mark_question(boxes, answers, policy, dates, question)
    if any(map(is_wider, boxes, question.boxes)):
        pairs = zip(boxes, question.boxes, strict=True)
        narrower = [own if is_wider(box, own) else box for box, own in pairs]
        before = mark_question(narrower, answers, policy, dates, question).verdicts
        attempt.verdicts |= {
            box: kept for box, kept in before.items() if kept.credit > attempt.verdicts[box].credit
        }
    return attempt


def is_wider(box: Box, own: Box) -> bool:
    if box is own:
        return False
    if isinstance(box, TreeBox) and isinstance(own, TreeBox):
        return leaf_tolerance(box) > leaf_tolerance(own)
    return (
        isinstance(box, NumberBox) and isinstance(own, NumberBox) and box.tolerance > own.tolerance
    )


def could_answer(box: Box, word: str, question: Question, policy: Policy) -> bool:
    """Whether one word is an option of the box, an accepted word, or a tree's only leaf."""
    if isinstance(box, TreeBox):
        return fold(word) in map(fold, box.table.classes)
    return not isinstance(_read(box, word, policy, question.table, {}), Unreadable)


def _left_blank(box: Box, text: str) -> bool:
    word = text.strip()
    names = box.options if isinstance(box, ChoiceBox) else ()
    if isinstance(box, WordsBox):
        names = (box.answer, *box.also)
    classes = box.table.classes if isinstance(box, TreeBox) else ()
    return word.lower() in _LEFT_BLANK and word not in (*names, *classes)


def _read(
    box: Box, text: str, policy: Policy, table: Table | None, units: Units
) -> Reading | Unreadable:
    match box:
        case NumberBox():
            return read_number_box(text, box, policy.expressions, units.get(box.column or "", ""))
        case ChoiceBox(wordings=tuple()) | MultipleBox():
            return read_options(text, box)
        case WordsBox():
            return read_words(text, box)
        case EssayBox():
            return Unreadable("concept.review.essay")
        case ChoiceBox():
            return read_choice_box(text, box, table, units)
        case RowsBox():
            return read_rows(text, box.row_count)
        case TreeBox():
            read = partial(read_tree_box, box=box, words=policy.words)
            return read_tree_in_units(text, box.table, units, read)
        case _:
            assert_never(box)


def _value(reading: Reading) -> Value:
    match reading:
        case ReadNumber():
            return reading.value
        case ReadChoice():
            return reading.options
        case ReadTree():
            return reading.tree
        case Accepted():
            return ()
        case _:
            return reading


def _doubt(box: Box, reading: Reading, verdict: Verdict, attempt: Attempt) -> str | None:
    """The hint, if the answer loses marks but may have been meant otherwise."""
    if verdict.status not in ("wrong", "partial"):
        return None
    match reading:
        case ReadChoice(is_either=True):
            return "reading.choice.either"
        case ReadTree(is_assumed=True):
            return "reading.tree.assumed"
        case ReadNumber():
            rivals = (replace(reading, value=rival, places=None) for rival in reading.rivals)
            if any(_judge(box, rival, attempt).credit for rival in rivals):
                return "reading.number.several"
    return None


def _judge(box: Box, reading: Reading, attempt: Attempt) -> Verdict:
    match box, reading:
        case NumberBox(wrong_values=tuple()) as number, ReadNumber():
            return mark_explained_number(number, reading, attempt)
        case ChoiceBox(wordings=tuple()) | MultipleBox() as choice, ReadChoice():
            return mark_options(choice, reading.options, attempt)
        case WordsBox(), Accepted():
            return CORRECT
        case NumberBox(), ReadNumber():
            return mark_number(box, reading, attempt)
        case ChoiceBox(), ReadChoice():
            return mark_choice(box, reading.options, attempt)
        case RowsBox(), frozenset():
            return mark_rows(box, reading, attempt)
        case TreeBox(), ReadTree():
            return mark_tree(box, reading.tree, attempt)
    raise TypeError(f"a {box.type} box was read as {type(reading).__name__}")
