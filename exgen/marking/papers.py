"""From one student's script to their result: points, the teacher's own marks, voided boxes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from exgen.core.boxes import Box
from exgen.core.exam import Exam, Paper, Question
from exgen.core.graph.arithmetic import sum_of_fractions
from exgen.core.nodes import Leaf, Split
from exgen.core.results import BoxResult, JointMark, Moved, QuestionResult, Status, StudentResult
from exgen.core.text.numbers import as_written
from exgen.marking.questions import mark_adjusted
from exgen.marking.scheme import Scheme
from exgen.marking.scripts import Script
from exgen.marking.submissions import worded
from exgen.marking.verdict import Attempt, Verdict

_SCORE_STEP = Fraction(1, 100)


def mark_script(script: Script, exam: Exam, scheme: Scheme) -> StudentResult:
    # Without a paper there are only the teacher's totals, and every paper has the same points.
    paper = script.paper or exam.papers[0]
    asked = list(enumerate(paper.questions, 1))
    attempts = {n: script.attempts.get(n) or _attempt(q, script, scheme) for n, q in asked}
    statuses = {v.status for attempt in attempts.values() for v in attempt.verdicts.values()}
    if statuses == {"blank"} and not (script.marks or script.joint or script.attempts):
        # One dash stands for a whole paper that was handed in empty.
        script = replace(script, unentered=frozenset())
    marked = [_result(n, question, attempts[n], script, scheme) for n, question in asked]
    questions = tuple(question for question, _ in marked)
    boxes = tuple(box for _, own in marked for box in own)
    scores = [question.score for question in questions if question.score is not None]
    joint = tuple(_joint(numbers, mark, paper, questions) for numbers, mark in script.joint.items())
    covered = {number for mark in joint for number in mark.numbers}
    is_whole = all(q.score is not None or q.number in covered for q in questions)
    scores += (mark.score for mark in joint)
    came_in = script.came_in and not (script.set_aside or script.absence)
    in_doubt = script.doubtful and not script.marks and any(b.status == "review" for b in boxes)
    has_total = came_in and is_whole and not (in_doubt and not any(scores))
    student, absent = script.student, not came_in and not script.set_aside
    return StudentResult(
        student=student.id if student else None,
        paper=(script.paper.id or None) if script.paper else None,
        name=student.name if student else "",
        email=student.email if student else None,
        group=student.group if student else None,
        login=student.login if student else None,
        score=float(_total(scores) + script.bonus) if has_total else None,
        max=float(_total([question.max for question in questions])),
        absent=absent,
        absence=script.absence if absent else None,
        still_open=script.still_open,
        origins=tuple(worded(origin, scheme.policy.words) for origin in script.origins),
        questions=questions if came_in else (),
        boxes=boxes if came_in else (),
        joint=joint if came_in else (),
        bonus=float(script.bonus) if came_in else 0,
    )


def _joint(
    numbers: tuple[int, ...], mark: Fraction, paper: Paper, questions: Sequence[QuestionResult]
) -> JointMark:
    """Like a question's total, it is scaled to what is left when something under it is voided."""
    printed = _total([paper.outline[number - 1].points for number in numbers])
    most = _total([questions[number - 1].max for number in numbers])
    return JointMark(numbers=numbers, score=float(_part_of(most, mark / printed)), max=float(most))


def _attempt(question: Question, script: Script, scheme: Scheme) -> Attempt:
    boxes = [scheme.adjusted(box) for box in question.boxes]
    attempt = mark_adjusted(question, boxes, script.answers, scheme.policy, script.dates)
    if not script.unconfirmed:
        return attempt
    # The machine may give points. Only a person may take them away.
    waiting = {
        box: Verdict("review", remarks=(attempt.words.plain(f"scan.doubt.{doubt or 'not_full'}"),))
        for box, doubt in script.unconfirmed.items()
        if box in attempt.verdicts
        if doubt or (script.answers[box] and attempt.verdicts[box].credit < 1)
    }
    return replace(attempt, verdicts=attempt.verdicts | waiting)


def _result(
    number: int, question: Question, attempt: Attempt, script: Script, scheme: Scheme
) -> tuple[QuestionResult, list[BoxResult]]:
    boxes = [_box_result(box, attempt, script, scheme) for box in question.boxes]
    most = _total([box.max for box in boxes])
    by_hand = script.marks.get(str(number))
    score: Fraction | None
    if script.paper and question.concept in scheme.full_credit:
        boxes, by_hand, score = [_credited(box, scheme) for box in boxes], None, most
    elif by_hand is not None:
        # A total cannot be taken apart, so under a voided box it is scaled to what is left.
        score = _part_of(most, by_hand / as_written(question.points))
    elif (most and any(number in numbers for numbers in script.joint)) or (
        most and all(box.voided or box.id in script.unentered for box in boxes)
    ):
        score = None
    else:
        boxes = [_held_back(box, script, scheme) for box in boxes]
        score = _total([box.score for box in boxes])
    result = QuestionResult(
        number=number,
        score=None if score is None else float(score),
        max=float(most),
        by_hand=by_hand is not None,
        counted_try=script.tries.get(number),
    )
    return result, boxes


def _held_back(box: BoxResult, script: Script, scheme: Scheme) -> BoxResult:
    """A box that may not be the student's doing loses no points: it waits for a person."""
    if box.id in script.unentered:
        why = "feedback.unentered"
    elif script.doubtful and box.status in ("wrong", "partial") and not box.by_hand:
        why = "feedback.remark"
    else:
        return box
    hint = scheme.policy.words.plain(why)
    return replace(box, score=0, status="review", slip=None, feedback=hint, tree=None, faults=())


def _box_result(box: Box, attempt: Attempt, script: Script, scheme: Scheme) -> BoxResult:
    verdict, value = attempt.verdicts[box.id], attempt.values.get(box.id)
    most = as_written(box.points)
    by_hand = script.marks.get(box.id)
    score = _part_of(most, verdict.credit) if by_hand is None else min(by_hand, most)
    status: Status = verdict.status
    if by_hand is not None:
        status = "correct" if score == most else "partial" if score else "wrong"
    # The computed reasons would contradict a teacher who gave full marks, or read the unreadable.
    explained = by_hand is None or (status != "correct" and verdict.status in ("wrong", "partial"))
    remarks = verdict.remarks if explained else ()
    voided = scheme.voids(box.id)
    return BoxResult(
        id=box.id,
        given=script.answers.get(box.id, ""),
        score=0 if voided else float(score),
        max=0 if voided else box.points,
        status=status,
        slip=verdict.slip if explained else None,
        feedback=attempt.words.plain("list.sentences").join(remarks) if remarks else "",
        value=float(value) if isinstance(value, Fraction) else None,
        tree=value if isinstance(value, Leaf | Split) else None,
        faults=verdict.faults if explained else (),
        by_hand=by_hand is not None,
        voided=voided,
    )


def _credited(result: BoxResult, scheme: Scheme) -> BoxResult:
    if result.voided:
        return result
    why = scheme.policy.words.plain("feedback.full_credit")
    return replace(
        result, score=result.max, status="correct", slip=None, feedback=why, by_hand=True
    )


def _part_of(points: Fraction, credit: Fraction) -> Fraction:
    """Rounded to a hundredth, but never so that a fault, or some credit, disappears."""
    if credit >= 1:
        return points
    if not credit:
        return credit
    exact = points * credit
    if (exact / _SCORE_STEP * 10).denominator == 1:
        return exact
    rounded = math.floor(exact / _SCORE_STEP + Fraction(1, 2)) * _SCORE_STEP
    return max(min(rounded, points - _SCORE_STEP), min(_SCORE_STEP, points / 2))


def _total(scores: list[float]) -> Fraction:
    return sum_of_fractions([as_written(score) for score in scores])


def moved_marks(before: Sequence[StudentResult], after: Sequence[StudentResult]) -> Iterator[Moved]:
    earlier = {student.who: student for student in before}
    for now in after:
        then = earlier.pop(now.who, None)
        # A first mark is not a mark that moved.
        if then is None or not then.questions:
            continue
        scores = {q.number: q.score for q in then.questions if q.score is not None}
        changed = tuple(q.number for q in now.questions if q.score != scores.get(q.number, q.score))
        if changed or not now.questions or then.score not in (None, now.score):
            yield Moved(now.who, then.score, now.score, changed)
    yield from (Moved(who, s.score, None, ()) for who, s in earlier.items() if s.questions)
