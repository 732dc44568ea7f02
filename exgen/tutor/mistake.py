"""Find my mistake: down the graph from a wrong box to the step that went wrong, and back up.

Nothing is kept between turns. A search is run afresh on all the replies so far, and stops at the
first question that has none. An empty reply is "I don't know".
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from exgen.core.blocks import Block, Paragraph
from exgen.core.boxes import Box, ChoiceBox, NumberBox, RowsBox, TreeBox
from exgen.core.exam import Question
from exgen.core.graph.arithmetic import settled
from exgen.core.graph.values import Call, RowSet, Value
from exgen.core.nodes import Node
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import PLACES, trimmed, true_minus
from exgen.core.text.spans import Span, Strong, Text
from exgen.documents.key_view import answer_text
from exgen.trees.quantities import is_number
from exgen.tutor.checking import Check, check
from exgen.tutor.focus import Focus, focus_on
from exgen.tutor.growing import highest_wrong_node
from exgen.tutor.progress import Progress
from exgen.tutor.spec import Spec
from exgen.tutor.steps import STEP, Quantity, Step, Steps

Tone = Literal["said", "right", "wrong", "found", "told"]

_HALF_A_DIGIT = Fraction(1, 2 * 10**PLACES)


@dataclass(frozen=True)
class Line:
    tone: Tone
    blocks: tuple[Block, ...]
    depth: int
    """How many steps beneath the box."""


@dataclass(frozen=True)
class Finding:
    quantity: Quantity | None
    """None for a node of a tree, a row of a list, or an earlier box."""
    after: int
    """How many replies it took."""


@dataclass
class Search:
    turns: int
    lines: list[Line] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    step: Step | None = None
    """What is asked now. None at the end."""
    asking: tuple[Block, ...] = ()
    """What to show with it."""
    focus: Focus | None = None
    mended: dict[str, str] = field(default_factory=dict)
    """By box, the answers that the student has put right on the way. An option is in full."""
    told: list[str] = field(default_factory=list)
    """The boxes whose answer was given away."""

    def recorded(self, progress: Progress, spec: Spec, question: Question, box: Box) -> Progress:
        """Call it after every turn."""
        for finding in self.findings:
            if finding.after == self.turns and isinstance(finding.quantity, Call):
                progress = progress.after_finding(spec, box, finding.quantity.function)
        return progress.after_showing(spec, question, self.told)


def can_search(question: Question, checked: Check, words: Catalogue) -> bool:
    """Not where a box has no working, as when it asks for a definition or the line of a slip."""
    box = checked.box
    if checked.verdict.status not in ("wrong", "partial") or not box.quantity:
        return False
    steps = Steps(replace(question, boxes=(box,)), {}, words)
    quantity = steps.quantity_of[box.id]
    return bool(isinstance(quantity, str) or quantity.args or steps.beneath(quantity))


def find_mistake(
    question: Question,
    answers: Mapping[str, str],
    box: Box,
    words: Catalogue,
    replies: Sequence[str] = (),
    growing: Node | None = None,
) -> Search:
    """`growing` is an unfinished tree, in place of the box's text."""
    checks = check(question, answers, words)
    steps = Steps(question, checks, words)
    tutor = _Tutor(steps, checks, replies)
    with suppress(_Waiting):
        if growing or can_search(question, checks[box.id], words):
            tutor.begin(box, growing)
    return tutor.search


class _Waiting(Exception):  # noqa: N818
    """The replies have run out."""


@dataclass(frozen=True)
class _Answer:
    step: Step
    text: str
    value: Value | None
    is_right: bool


class _Tutor:
    def __init__(self, steps: Steps, checks: Mapping[str, Check], replies: Sequence[str]) -> None:
        self.search = Search(len(replies))
        self._steps, self._checks, self._words = steps, checks, steps.words
        self._replies, self._used = replies, 0
        self._right: dict[Quantity, _Answer] = {}

    def begin(self, box: Box, growing: Node | None) -> None:
        steps, checked = self._steps, self._checks[box.id]
        for earlier in steps.inputs(box):
            is_wrong = self._checks[earlier.id].is_judged and not self._checks[earlier.id].is_right
            if is_wrong:
                self._say("found", 0, "mistake.earlier", box=earlier.id, name=earlier.label)
                self.search.findings.append(Finding(None, 0))
                return
        if isinstance(box, TreeBox) and (tree := growing or checked.tree):
            self._in_a_tree(box, tree)
        elif isinstance(box, RowsBox) and isinstance(checked.value, frozenset):
            self._in_a_list(box, checked.value)
        elif isinstance(box, NumberBox | ChoiceBox):
            step = steps.step(steps.quantity_of[box.id], box)
            inputs = [steps.quantity_of[earlier.id] for earlier in steps.inputs(box)]
            before = [q for q in inputs if isinstance(steps.boxes[q], NumberBox | ChoiceBox)]
            if before or steps.beneath(step.quantity):
                self._say("said", 0, "mistake.opening")
            wrong = _Answer(step, checked.read_as, step.meant(checked), is_right=False)
            self._mend(wrong, 0, before)

    def _mend(self, wrong: _Answer, depth: int, before: Sequence[Quantity] = ()) -> None:
        """Until this step is right, or the student has had to be told."""
        steps, step, is_found = self._steps, wrong.step, False
        while not is_found:
            beneath = [*before, *steps.beneath(step.quantity, wrong.value)]
            if below := self._first_wrong(beneath, depth + 1) or self._nearly(wrong, beneath):
                self._mend(below, depth + 1)
                lead = self._words.text("mistake.back_up")
                asking = [Paragraph(lead), *steps.formula(step)]
            else:
                is_found = True
                self._found(wrong, beneath, depth)
                asking = [Paragraph(self._words.text("mistake.again")), *steps.formula(step)]
            wrong = self._ask(step, asking, exactly=is_found)
            if wrong.is_right:
                self._note(wrong, depth, "mistake.mended")
                if step.on_sheet:
                    is_a_choice = isinstance(step.box, ChoiceBox)
                    self.search.mended[step.on_sheet.id] = (
                        _shown(wrong) if is_a_choice else wrong.text
                    )
                return
            if wrong.value is None:
                break
            self._note(wrong, depth, "mistake.still")
        key = answer_text(step.box, self._words)
        self._say("told", depth, "mistake.told", name=step.title, value=Strong(key))
        self._right[step.quantity] = _Answer(step, key, None, is_right=True)
        self.search.told += [step.on_sheet.id] if step.on_sheet else []

    def _first_wrong(self, quantities: Iterable[Quantity], depth: int) -> _Answer | None:
        """What the student has in a box, or has got right already, is not asked."""
        for quantity in quantities:
            if quantity in self._right:
                continue
            step = self._steps.step(quantity)
            checked = step.on_sheet and self._checks[step.on_sheet.id]
            if checked and checked.is_judged:
                answer = _Answer(step, checked.read_as, step.meant(checked), checked.is_right)
                self._note(answer, depth, "mistake.in_box", box=checked.box.id)
            else:
                answer = self._ask(step, [Paragraph(self._words.text("mistake.ask"))])
                self._note(answer, depth, "mistake.reply" if answer.text else "mistake.unknown")
            if not answer.is_right:
                return answer
        return None

    def _nearly(self, wrong: _Answer, beneath: Sequence[Quantity]) -> _Answer | None:
        """A step that passed as rounding, if it is what throws this one out."""
        if not self._follows(wrong, beneath):
            return None
        answers = (self._right[quantity] for quantity in beneath)
        furthest = max(answers, key=_beyond_rounding)
        if _beyond_rounding(furthest) <= 0:
            return None
        del self._right[furthest.step.quantity]
        self._say("said", 0, "mistake.nearly", name=furthest.step.title)
        return furthest

    def _follows(self, wrong: _Answer, beneath: Sequence[Quantity]) -> bool:
        """Whether the student's own numbers, each near enough to pass, give their answer."""
        own = {
            call: value
            for call in beneath
            if isinstance(call, Call) and (value := self._right[call].value) is not None
        }
        if not own or wrong.value is None:
            return False
        box, value = wrong.step.box, self._steps.value_from(wrong.step.quantity, own)
        if not (isinstance(box, NumberBox) and value is not None and is_number(value)):
            return bool(value == wrong.value)
        distance = abs(settled(value) - wrong.value)
        return bool(distance <= box.tolerance and 2 * distance < abs(box.key - wrong.value))

    def _found(self, wrong: _Answer, beneath: Sequence[Quantity], depth: int) -> None:
        step, words = wrong.step, self._words
        cause = "counting" if step.is_a_count else "alone"
        if beneath:
            cause = "choosing" if isinstance(step.box, ChoiceBox) else "combining"
        if wrong.value is None:
            cause = "uncounted" if cause == "counting" else "unknown"
        elif self._follows(wrong, beneath):
            cause = "rounding"
        heading = "mistake.start" if wrong.value is None else "mistake.found"
        blocks = [
            Paragraph((Strong(words.plain(heading)),)),
            Paragraph(step.title),
            Paragraph(words.text(f"mistake.cause.{cause}")),
        ]
        if isinstance(step.box, NumberBox) and cause != "rounding":
            slips = self._steps.slips(step)
            verdict = self._marked(replace(step.box, slips=slips), wrong.text).verdict
            if verdict.slip in [slip.code for slip in slips]:
                blocks += (Paragraph((remark,)) for remark in verdict.remarks)
        if (idea := f"tutor.idea.{step.box.hint}") in messages() and cause != "rounding":
            blocks.append(Paragraph(words.text(idea)))
        self.search.lines.append(Line("found", tuple(blocks), depth))
        self.search.findings.append(Finding(step.quantity, self._used))

    def _in_a_tree(self, box: TreeBox, tree: Node) -> None:
        steps, words = self._steps, self._words
        if (wrong := highest_wrong_node(steps, box, tree)) is None:
            return
        node = steps.names.node(wrong.fault.path)
        self._say("said", 0, "mistake.tree.opening", node=Strong(node))
        is_beneath = False
        while below := self._first_wrong(wrong.beneath, 1):
            is_beneath = True
            self._mend(below, 1)
        if not is_beneath:
            said = [words.plain("mistake.tree.itself")] if wrong.beneath else []
            heading = Paragraph((Strong(words.plain("mistake.found")),))
            blocks = heading, *(Paragraph((text,)) for text in (*said, wrong.fault.feedback))
            self.search.lines.append(Line("found", blocks, 0))
            self.search.findings.append(Finding(None, self._used))
        self._say("said", 0, "mistake.tree.mend", node=Strong(node))
        self.search.focus = focus_on(steps.question, wrong.rows, None, words)

    def _in_a_list(self, box: RowsBox, listed: frozenset[int]) -> None:
        steps = self._steps
        right: RowSet = steps.value(steps.quantity_of[box.id])
        if differing := listed ^ {row + 1 for row in right.rows}:
            row = min(differing)
            self._say("found", 0, f"mistake.row.{'extra' if row in listed else 'missed'}", row=row)
            self.search.findings.append(Finding(None, 0))
            rows = RowSet(right.table, (row - 1,))
            self.search.focus = focus_on(steps.question, rows, None, self._words)

    def _ask(self, step: Step, asking: Sequence[Block], *, exactly: bool = False) -> _Answer:
        unread: list[Block] = []
        for text in self._replies[self._used :]:
            self._used += 1
            checked = self._marked(step.box, text)
            if checked.verdict.status == "blank":
                return _Answer(step, "", None, is_right=False)
            remarks = checked.verdict.remarks
            if _is_no_count(step, checked):
                remarks = (self._words.plain("mistake.whole"),)
            elif checked.is_judged:
                return _Answer(step, text.strip(), step.meant(checked), checked.is_right)
            unread = [Paragraph((Strong(remark),)) for remark in remarks]
        search, quantity = self.search, step.quantity
        search.step, search.focus = step, self._steps.focus(quantity, exactly=exactly)
        search.asking = (*asking, *self._steps.pictures(quantity), *unread)
        raise _Waiting

    def _marked(self, box: Box, text: str) -> Check:
        return check(replace(self._steps.question, boxes=(box,)), {STEP: text}, self._words)[STEP]

    def _note(self, answer: _Answer, depth: int, key: str, **fields: str) -> None:
        step, value = answer.step, Strong(_shown(answer))
        if answer.is_right:
            self._right[step.quantity] = answer
        tone: Tone = "right" if answer.is_right else "wrong"
        self._say(tone, depth, key, name=step.symbol or step.name, value=value, **fields)

    def _say(self, tone: Tone, depth: int, key: str, **fields: Span | Text | int) -> None:
        self.search.lines.append(Line(tone, (Paragraph(self._words.text(key, **fields)),), depth))


def _is_no_count(step: Step, checked: Check) -> bool:
    """A share or an entropy in place of a count answers another question, and is no miscount."""
    box, value = step.box, checked.value
    if not (step.is_a_count and isinstance(box, NumberBox) and isinstance(value, Fraction)):
        return False
    return not checked.is_right and box.key % 1 == 0 and value % 1 != 0


def _shown(answer: _Answer) -> str:
    step, value = answer.step, answer.value
    if value is None:
        return ""
    if isinstance(step.box, ChoiceBox):
        return step.box.options[step.meanings.index(value)]
    return true_minus(trimmed(value, PLACES + 1))


def _beyond_rounding(answer: _Answer) -> Fraction:
    """By how much more than half its last digit a number is out."""
    if not (isinstance(answer.step.box, NumberBox) and isinstance(answer.value, Fraction)):
        return Fraction(0)
    if answer.step.box.between:
        return Fraction(0)
    return abs(answer.value - answer.step.box.key) - _HALF_A_DIGIT
