"""What a feedback page's template is given: one student's marks and paper, and nothing else."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from exgen.core.blocks import Block
from exgen.core.boxes import Box, TreeBox
from exgen.core.exam import Paper, Question
from exgen.core.nodes import Node, Path
from exgen.core.results import BoxResult, QuestionResult, StudentResult
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Text
from exgen.documents.key_view import full_label, short_answer_text
from exgen.documents.reports.wording import Sections, beyond_questions, shortened
from exgen.documents.sheet_view import shown_options
from exgen.documents.tree_drawing import draw_tree

_SMALLEST_SCALE = 0.72


@dataclass(frozen=True)
class Picture:
    tree: Node
    tags: dict[Path, str]
    least_width: int
    """In points. Any narrower, and its words are too small to read."""


class BoxView(NamedTuple):
    id: str
    label: Text
    options: tuple[tuple[str, Text], ...]
    given: str
    answer: str
    verdict: str | None
    """A status, `by_hand` or `voided`. None where only the question's total was marked."""
    points: str
    feedback: str
    right_tree: Picture | None
    their_tree: Picture | None
    faults: tuple[tuple[str, tuple[str, ...]], ...]
    """The number of each marked node, with all that is wrong there."""
    has_rubric: bool


class PartView(NamedTuple):
    text: Text
    boxes: tuple[BoxView, ...]


@dataclass(frozen=True)
class QuestionView:
    number: int
    title: str
    points: str
    note: str
    judged: bool
    """Some box has a verdict, so there is more to show than the right answers."""
    prompt: tuple[Block, ...] = ()
    parts: tuple[PartView, ...] = ()
    solution: tuple[Block, ...] = ()
    section: str = ""
    """As a formal paper prints it."""
    is_common: bool = False
    """Its prompt and solution are small, and likely to be on other papers too."""


@dataclass(frozen=True)
class FeedbackView:
    name: str
    student: str | None
    paper: str | None
    score: str
    max: str
    notes: tuple[str, ...]
    questions: tuple[QuestionView, ...]


def feedback_view(
    student: StudentResult,
    paper: Paper | None,
    words: Catalogue,
    sections: Sections,
) -> FeedbackView:
    notes = list(beyond_questions(student, words))
    if student.fits:
        notes.append(words.plain("feedback.misfit"))
    if waiting := [box.id for box in student.to_review]:
        notes.append(
            words.plain("feedback.waiting", count=len(waiting), boxes=words.listed(waiting))
        )
    if gaps := student.unmarked_questions:
        numbers = words.listed(map(sections.beside, gaps), "and")
        notes.append(words.plain("feedback.gaps", count=len(gaps), numbers=numbers))
    if paper is None:
        notes.append(words.plain("feedback.no_paper"))
        questions = [
            QuestionView(mark.number, "", _points(mark, words), "", judged=False)
            for mark in student.questions
        ]
    else:
        boxes = {box.id: box for box in student.boxes}
        questions = [
            _question(paper.questions[mark.number - 1], mark, boxes, words)
            for mark in student.questions
        ]
    joint = {number for mark in student.joint for number in mark.numbers}
    together = words.plain("feedback.marked_together")
    questions = [replace(q, points=together) if q.number in joint else q for q in questions]
    return FeedbackView(
        name=student.name,
        student=student.student,
        paper=student.paper,
        score="?" if student.score is None or student.fits else trimmed(student.score),
        max=trimmed(student.max),
        notes=tuple(notes),
        questions=tuple(
            replace(q, section=name) if (name := sections.name(q.number)) else q for q in questions
        ),
    )


def _points(mark: QuestionResult, words: Catalogue) -> str:
    if not mark.max:
        return words.plain("verdict.voided")
    if mark.score is None:
        return words.plain("state.unmarked_question")
    return _out_of(mark.score, mark.max)


def _question(
    question: Question, mark: QuestionResult, results: dict[str, BoxResult], words: Catalogue
) -> QuestionView:
    if mark.score is None:
        results = {}
    boxes = {box.id: _box(box, results.get(box.id), mark.by_hand, words) for box in question.boxes}
    judged = any(box.verdict for box in boxes.values())
    note = ""
    if not mark.max:
        note = words.plain("feedback.voided")
    elif mark.by_hand:
        remarks = any(box.verdict not in (None, "voided") for box in boxes.values())
        note = words.plain("feedback.total_over_boxes" if remarks else "feedback.total_only")
    elif (mark.counted_try or 1) > 1:
        note = words.plain("homework.counted", number=mark.counted_try or 1)
    return QuestionView(
        number=mark.number,
        title=question.title,
        points=_points(mark, words),
        note=note,
        judged=judged,
        prompt=question.prompt,
        parts=tuple(
            PartView(part.text, tuple(boxes[box] for box in part.boxes)) for part in question.parts
        ),
        solution=question.solution,
        is_common=question.brief
        and all(block.type != "picture" for block in (*question.prompt, *question.solution)),
    )


def _box(box: Box, result: BoxResult | None, totalled: bool, words: Catalogue) -> BoxView:
    verdict = _verdict(result, totalled) if result else None
    judged = result if verdict else None
    faults: dict[Path, list[str]] = {}
    for fault in judged.faults if judged else ():
        faults.setdefault(fault.path, []).append(fault.feedback)
    tags = {path: str(number) for number, path in enumerate(faults, 1)}
    return BoxView(
        id=box.id,
        label=full_label(box, words),
        options=shown_options(box),
        given=shortened(result.given) if result else "",
        answer=short_answer_text(box, words),
        verdict=verdict,
        points=_box_points(result) if result and not totalled else "",
        feedback=judged.feedback if judged else "",
        right_tree=_picture(box.answer, {}) if isinstance(box, TreeBox) else None,
        their_tree=_picture(result.tree, tags) if result and result.tree else None,
        faults=tuple((tags[path], tuple(told)) for path, told in faults.items()),
        has_rubric=box.type == "text",
    )


def _verdict(result: BoxResult, totalled: bool) -> str | None:
    if result.voided:
        return "voided"
    if result.by_hand:
        return "by_hand"
    # The teacher read the paper itself: a box that nobody typed in was not left blank.
    return None if totalled and result.status in ("blank", "review") else result.status


def _box_points(result: BoxResult) -> str:
    if result.voided:
        return ""
    return _out_of(None if result.status == "review" else result.score, result.max)


@lru_cache(maxsize=1 << 10)
def _out_of(score: float | None, most: float) -> str:
    return f"{'?' if score is None else trimmed(score)} / {trimmed(most)}"


def _picture(tree: Node, tags: dict[Path, str]) -> Picture:
    width = max(drawing.width for drawing in draw_tree(tree, tags))
    return Picture(tree, tags, round(_SMALLEST_SCALE * width))
