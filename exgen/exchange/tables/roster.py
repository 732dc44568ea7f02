"""The list of students."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.exam import Student
from exgen.core.files.plain_text import fold, identifier
from exgen.core.files.rows import Row
from exgen.exchange.tables.class_list import ClassList, Person, class_lists
from exgen.exchange.tables.grid import (
    Source,
    a_few,
    missing_values,
    overflow,
    quoted,
    read_grids,
    refuse_swallowed_rows,
    warn_of,
)
from exgen.exchange.tables.headers import role_of

_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+|\d[.,]\d+E\d+", re.IGNORECASE)


def read_roster(source: Source) -> list[Student]:
    """The students of every sheet: a workbook may have one for each class."""
    lists = class_lists(read_grids(source, role_of), None)
    visible = [listed for listed in lists if not listed.grid.hidden] or lists
    best = min(map(_known_by, visible))
    sheets = [listed for listed in visible if _known_by(listed) == best]
    read = [(listed, [_student(listed, who) for who in listed.people]) for listed in sheets]
    if faults := [fault for sheet in read for fault in _faults(*sheet)]:
        raise ExgenError(*faults)
    students = _joined(read)
    notes = [note for s in sheets for note in (*s.notes, *_notes_on_ids(s), *_notes_on_names(s))]
    if len(sheets) > 1:
        names = tuple(listed.grid.sheet or "" for listed in sheets)
        notes.append(Diagnostic("roster.sheets", Place(sheets[0].grid.file), sheets=names))
    notes += [_adds_nobody(listed, students) for listed in lists if listed not in sheets]
    warn_of(notes)
    return students


def _known_by(listed: ClassList) -> int:
    """0 for ids, 1 for e-mail addresses, 2 for names alone."""
    return [listed.layout.id is not None, listed.layout.email is not None, True].index(True)


def _student(listed: ClassList, who: Person) -> Student:
    optional = (who.email, who.group, who.login, who.canvas_id)
    return Student(_id(listed, who), who.name, *(text or None for text in optional))


def _faults(listed: ClassList, found: Sequence[Student]) -> Iterator[Diagnostic]:
    grid = listed.grid
    refuse_swallowed_rows(grid, listed.header, listed.rows)
    yield from listed.doubts
    seen: dict[str, Row] = {}
    for row, student in zip(listed.rows, found, strict=True):
        earlier = seen.setdefault(fold(student.id), row)
        if fault := overflow(grid, listed.header, row) or _id_fault(student, row, earlier, listed):
            yield fault
        yield from missing_values(grid, row, list(vars(listed.layout).values()))


def _joined(sheets: Sequence[tuple[ClassList, Sequence[Student]]]) -> list[Student]:
    """A student who is on two sheets, such as "All" and "Class 1", is one student."""
    students: dict[str, Student] = {}
    places: dict[str, Place] = {}
    faults = []
    for listed, found in sheets:
        for row, student in zip(listed.rows, found, strict=True):
            place = listed.grid.place(row)
            earlier = students.setdefault(key := fold(student.id), student)
            if places.setdefault(key, place) is place:
                continue
            if _known_by(listed) == 2:
                faults.append(
                    Diagnostic(
                        "roster.name_on_two_sheets", place, name=student.name, other=places[key]
                    )
                )
            elif len({fold(name) for name in (earlier.name, student.name) if name}) > 1:
                faults.append(
                    Diagnostic("roster.id_on_two_sheets", place, id=student.id, other=places[key])
                )
            given = {key: value for key, value in vars(earlier).items() if value}
            students[key] = replace(student, **given)
    if faults:
        raise ExgenError(*faults)
    return list(students.values())


def _adds_nobody(listed: ClassList, students: Sequence[Student]) -> Diagnostic:
    """A sheet that is hidden, or lacks the ids, may be last year's list or a class of its own."""
    known = {fold(text) for s in students for text in (s.id, s.name, s.email) if text}
    found = (_student(listed, who) for who in listed.people)
    others = [
        e.name or e.id
        for e in found
        if e.id and fold(e.id) not in known and not (_known_by(listed) and fold(e.name) in known)
    ]
    if others:
        code = "roster.hidden_students" if listed.grid.hidden else "roster.sheet_without_ids"
        raise ExgenError(Diagnostic(code, listed.grid.place(), students=a_few(others)))
    code = "roster.hidden_repeat" if listed.grid.hidden else "roster.repeat"
    return Diagnostic(code, listed.grid.place())


def _id(listed: ClassList, who: Person) -> str:
    if listed.layout.id is None:
        return identifier(who.name if listed.layout.email is None else who.email)
    # In an LMS the student number is optional, and the download is not the teacher's to mend.
    return who.id or (identifier(who.login or who.email) if listed.platform else "")


def _id_fault(student: Student, row: Row, earlier: Row, listed: ClassList) -> Diagnostic | None:
    layout, place = listed.layout, listed.grid.place(row)
    if not student.id:
        who = quoted(student.name) if student.name else Diagnostic("roster.this_row")
        return Diagnostic("roster.no_id", place, who=who)
    if _ROUNDED_NUMBER.fullmatch(student.id) or layout.id in row.dates:
        return Diagnostic("roster.rounded_id", place, id=student.id)
    if earlier is row:
        return None
    if layout.id is None and layout.email is None:
        return Diagnostic("roster.name_twice", place, name=student.name, line=earlier.line)
    return Diagnostic("roster.id_twice", place, id=student.id, line=earlier.line)


def _notes_on_ids(listed: ClassList) -> Iterator[Diagnostic]:
    layout, place = listed.layout, listed.grid.place(listed.header)
    if layout.id is not None:
        pairs = zip(listed.rows, listed.people, strict=True)
        if lines := tuple(row.line for row, who in pairs if not who.id):
            yield Diagnostic("roster.blank_ids", listed.grid.place(), lines=lines)
    elif listed.platform == "canvas":
        yield Diagnostic("roster.canvas_ids", place)
    elif (unknown := _unknown_columns(listed)) and not listed.platform:
        code = "roster.names_as_ids" if layout.email is None else "roster.emails_as_ids"
        yield Diagnostic(code, place, columns=unknown)


def _notes_on_names(listed: ClassList) -> Iterator[Diagnostic]:
    grid, rows, group = listed.grid, listed.rows, listed.layout.group
    nameless = tuple(row.line for row, who in zip(rows, listed.people, strict=True) if not who.name)
    if len(nameless) == len(rows):
        if (unknown := _unknown_columns(listed)) and not listed.platform:
            yield Diagnostic("roster.no_names", grid.place(listed.header), columns=unknown)
    elif nameless:
        yield Diagnostic("roster.blank_names", grid.place(), lines=nameless)
    if dated := [row for row in rows if group in row.dates]:
        yield Diagnostic("roster.dated_class", grid.place(dated[0]), date=dated[0].cell(group))


def _unknown_columns(listed: ClassList) -> tuple[Diagnostic, ...]:
    return tuple(
        quoted(heading)
        for column in listed.header.filled
        if not role_of(heading := listed.header.cells[column])
        and not all(re.fullmatch(r"\d{0,3}", row.cell(column)) for row in listed.rows)
    )
