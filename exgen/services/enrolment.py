"""An exam's class: how a list was read, and what it would change, before any paper is issued."""

from dataclasses import dataclass, replace
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Student
from exgen.core.files.fence import is_inside
from exgen.core.files.staging import free_name, staged, write_whole
from exgen.exchange.tables.grid import TableFile
from exgen.services.exam_folder import origin, write_origin
from exgen.services.ledger import students_in, with_class
from exgen.services.office import Desk

CLASS_LISTS = "class-lists"


@dataclass(frozen=True)
class Enrolment:
    students: tuple[Student, ...] = ()
    notes: tuple[Diagnostic, ...] = ()
    problems: tuple[Diagnostic, ...] = ()
    """With any, the list cannot be used."""
    joined: tuple[Student, ...] = ()
    left: tuple[Student, ...] = ()
    renamed: tuple[tuple[Student, Student], ...] = ()

    @property
    def has_changes(self) -> bool:
        return bool(self.joined or self.left or self.renamed)


def roster_of(desk: Desk) -> Path | None:
    """The list that papers are made for, if the app can read it."""
    path = origin(desk.folder).roster
    return path if path and is_inside(path) and path.is_file() else None


def enrolment(desk: Desk, roster: Path | None = None) -> Enrolment:
    """Beside those who have papers. Before there are any, a new `roster` is held to the old one."""
    current = roster_of(desk)
    before = desk.exam.enrolled if desk.is_issued else ()
    if roster and not desk.is_issued:
        before = enrolment(desk).students
    if not (path := roster or current):
        return Enrolment(before)
    try:
        with heard_warnings() as notes:
            students = students_in(TableFile(path))
    except ExgenError as error:
        return Enrolment(problems=error.diagnostics)
    read = Enrolment(students, tuple(notes))
    if desk.is_issued and before:
        try:
            students = with_class(desk.exam, students).enrolled
        except ExgenError as error:
            read = replace(read, problems=error.diagnostics)
    if not before:
        return read
    then, now = ({student.id: student for student in listed} for listed in (before, students))
    return replace(
        read,
        joined=tuple(student for student in students if student.id not in then),
        left=tuple(student for student in before if student.id not in now),
        renamed=tuple((then[s.id], s) for s in students if then.get(s.id, s).name != s.name),
    )


def keep_list(folder: Path, name: Path, text: str) -> Path:
    """In an encoding that leaves no doubt, and never over another."""
    path = free_name(folder, name.stem, name.suffix)
    write_whole(path, text.encode("utf-8-sig", "replace"))
    return path


def adopt(desk: Desk, roster: Path) -> None:
    if problems := enrolment(desk, roster).problems:
        raise ExgenError(*problems)
    built_from = replace(origin(desk.folder), roster=roster)
    with staged(desk.folder) as scratch:
        write_origin(replace(built_from, exam_file=desk.file), desk.folder, scratch)
