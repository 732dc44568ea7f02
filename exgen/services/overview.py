"""Where an exam stands, and so what to do next."""

from dataclasses import dataclass

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.questions.exams.exam_file import read_exam_file
from exgen.services.class_results import untouched_since, up_to_date
from exgen.services.enrolment import enrolment
from exgen.services.office import Desk
from exgen.services.store.reach import read_reach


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
    if (reach := read_reach(desk.folder)) and reach.resumes:
        facts = issued, Diagnostic("online.standing", address=reach.address), *marking.facts
        scripts = [paper.script for paper in desk.glance.standing().papers.values()]
        is_over = any(s.came_in for s in scripts) and not any(s.still_open for s in scripts)
        return Overview(facts, marking.next_step if is_over else "online")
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
    """The class is marked only if something has changed since the results were written."""
    glance = desk.glance
    standing = glance.standing()
    answered = sum(paper.script.came_in for paper in standing.papers.values())
    if not (answered or standing.pages_waiting or standing.set_aside):
        return Overview((Diagnostic("standing.no_answers"),), "marking")
    written = untouched_since(glance, desk.results) or up_to_date(glance, desk.results)
    students = written.students if written else standing.students
    open_work = []
    if waiting := sum(student.state == "waiting" for student in students):
        open_work.append(Diagnostic("standing.waiting", count=waiting))
    if standing.pages_waiting:
        open_work.append(Diagnostic("app.pages_wait", count=standing.pages_waiting))
    if standing.set_aside:
        open_work.append(Diagnostic("standing.set_aside"))
    facts = [Diagnostic("standing.answered", count=answered), *open_work]
    if glance.inbox.written():
        facts.append(Diagnostic("standing.written" if written else "standing.stale"))
    return Overview(tuple(facts), "marking" if open_work else "results")
