"""Where an exam stands, and so what to do next."""

from dataclasses import dataclass

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.questions.exams.exam_file import read_exam_file
from exgen.services.enrolment import enrolment
from exgen.services.office import Desk


@dataclass(frozen=True)
class Overview:
    facts: tuple[Diagnostic, ...]
    next_step: str
    """compose, roster, giving, online, marking or results."""


def overview(desk: Desk) -> Overview:
    if desk.jobs.running.keys() & {"papers", "quiz"}:
        return Overview((Diagnostic("standing.working"),), "giving")
    if not desk.is_issued:
        return _before_papers(desk)
    issued = Diagnostic("standing.issued", count=len(desk.exam.pile))
    if enrolment(desk).has_changes:
        return Overview((issued, Diagnostic("standing.class_changed")), "giving")
    marking = marking_overview(desk)
    return Overview((issued, *marking.facts), marking.next_step)


def _before_papers(desk: Desk) -> Overview:
    draft = Diagnostic("standing.draft")
    try:
        with heard_warnings():
            read_exam_file(desk.file or desk.folder)
    except ExgenError:
        return Overview((draft, Diagnostic("standing.faulty")), "compose")
    if students := enrolment(desk).students:
        return Overview((draft, Diagnostic("standing.class", count=len(students))), "giving")
    return Overview((draft,), "compose")


def marking_overview(desk: Desk) -> Overview:
    standing = desk.glance.standing()
    if not standing.pile.pages:
        return Overview((), "marking")
    boxes = Diagnostic("app.boxes_wait", count=standing.waiting.total())
    return Overview((boxes, Diagnostic("app.pages_wait", count=standing.pages_waiting)), "marking")
