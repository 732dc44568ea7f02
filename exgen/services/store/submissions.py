"""The sittings, as the grader takes them. What was saved counts, handed in or not."""

from collections import Counter
from collections.abc import Sequence

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import warn
from exgen.core.exam import Exam
from exgen.core.files.plain_text import fold
from exgen.marking.submissions import BLANK, Submission
from exgen.services.store.sittings import Schedule, Sitting


def place_of(sitting: Sitting) -> Diagnostic:
    return Diagnostic("handin.place", who=sitting.who)


def submissions_of(
    exam: Exam, sittings: Sequence[Sitting], schedule: Schedule, now: float
) -> tuple[Submission, ...]:
    papers = {paper.id: paper for paper in exam.papers}
    counted = [s for s in sittings if not s.left_out and (s.written or s.handed_in is not None)]
    claims = Counter(map(fold, (*papers, *(sitting.signature for sitting in counted))))
    submissions = []
    for sitting in counted:
        signed = sitting.signature
        if signed and claims[fold(signed)] > 1:
            warn(Diagnostic("store.signed_twice", paper=sitting.paper, id=signed[:40]))
            signed = ""
        submissions.append(
            Submission(
                place=place_of(sitting),
                student=sitting.student or signed or None,
                paper=sitting.paper,
                # An empty paper that was handed in scores 0.
                answers=sitting.written or {papers[sitting.paper].boxes[0].id: BLANK},
                dates=frozenset(),
                marks={box: a.mark for box, a in sitting.answers.items() if a.mark is not None},
                still_open=not schedule.is_over(sitting, now),
            )
        )
    return tuple(submissions)
