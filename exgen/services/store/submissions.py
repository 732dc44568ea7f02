"""The sittings, as the grader takes them. What was saved counts, handed in or not."""

from collections import Counter
from collections.abc import Sequence

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import warn
from exgen.core.exam import Exam
from exgen.core.files.plain_text import fold
from exgen.marking.submissions import BLANK, Submission, Tried
from exgen.services.store.sittings import Schedule, Sitting


def place_of(sitting: Sitting) -> Diagnostic:
    return Diagnostic("handin.place", who=sitting.who)


def submissions_of(
    exam: Exam, sittings: Sequence[Sitting], schedule: Schedule, now: float
) -> tuple[Submission, ...]:
    papers = {paper.id: paper for paper in exam.papers}
    counted = [s for s in sittings if not s.left_out and (s.written or s.tries or s.handed_in)]
    claims = Counter(map(fold, (*papers, *(sitting.signature for sitting in counted))))
    submissions = []
    for sitting in counted:
        signed = sitting.signature
        if signed and claims[fold(signed)] > 1:
            warn(Diagnostic("store.signed_twice", paper=sitting.paper, id=signed[:40]))
            signed = ""
        paper, answers = papers[sitting.paper], sitting.written
        numbers = range(1, len(paper.questions) + 1) if schedule.tries else ()
        tries = {n: own for n in numbers if (own := _contenders(exam, sitting, schedule, n))}
        if tries:
            answers = {box: text for own in tries.values() for box, text in own[-1].answers.items()}
        submissions.append(
            Submission(
                place=place_of(sitting),
                student=sitting.student or signed or None,
                paper=sitting.paper,
                # An empty paper that was handed in scores 0.
                answers=answers or {paper.boxes[0].id: BLANK},
                dates=frozenset(),
                marks={box: a.mark for box, a in sitting.answers.items() if a.mark is not None},
                is_online=True,
                still_open=not schedule.is_over(sitting, now),
                tries=tries,
            )
        )
    return tuple(submissions)


def tried_in(exam: Exam, sitting: Sitting, question: int) -> list[Tried]:
    """Every try that has begun."""
    codes = {one.number: one.paper for one in sitting.tries if one.question == question}
    tries = []
    for number, code in ({1: sitting.paper} | codes).items():
        paper = exam.sat_by(None, code)
        assert paper, "a hand-in is refused unless the record has its papers"
        empty = {paper.outline[question - 1].boxes[0].id: BLANK}
        tries.append(Tried(question, number, paper, sitting.written_in(question, number) or empty))
    return tries


def _contenders(
    exam: Exam, sitting: Sitting, schedule: Schedule, question: int
) -> tuple[Tried, ...]:
    """A try that was begun and left empty takes nothing away."""
    tries = tried_in(exam, sitting, question)
    if sitting.is_trying(question) and not sitting.written_in(question, tries[-1].number):
        tries.pop()
    return tuple(tries if schedule.counts == "best" else tries[-1:])
