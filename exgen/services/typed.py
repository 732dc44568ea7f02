"""What is typed into the app's grid: an answer table among the exam's collected files."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Exam
from exgen.core.files.plain_text import tidy
from exgen.core.files.staging import one_writer, update_whole
from exgen.documents.spreadsheets import csv_bytes
from exgen.exchange.answers import read_answers
from exgen.exchange.tables.grid import TableFile
from exgen.marking.submissions import BONUS, TOTAL
from exgen.services.exam_folder import COLLECTED

TYPED = "typed.csv"
STUDENT, PAPER = "student", "paper"

_ROW = "row"
"""Without a roster, this column tells the rows apart."""
_SPARE_ROWS = 200
_TYPING = threading.Lock()


@dataclass
class TypedRow:
    key: str
    cells: dict[str, str] = field(default_factory=dict)
    """By heading, those that are not empty."""
    line: int | None = None
    """In the file, once it is there."""


@dataclass(frozen=True)
class Edit:
    key: str
    heading: str
    text: str
    was: str
    """What its writer saw there."""


def mark_headings(exam: Exam) -> dict[str, str]:
    """Each with the item that it gives a mark to."""
    numbers = range(1, len(exam.papers[0].outline) + 1)
    totals = {f"{number} total": str(number) for number in numbers}
    return totals | {TOTAL: TOTAL, BONUS: BONUS} | {f"{box} mark": box for box in exam.box_ids}


def who_headings(exam: Exam) -> list[str]:
    """What the teacher has to say of a row."""
    return [PAPER] if exam.has_masters else [] if exam.roster else [STUDENT, PAPER]


def read_typed(folder: Path, exam: Exam) -> list[TypedRow]:
    """The file's rows, and then an empty one for whoever has none."""
    rows, key = [], STUDENT if exam.roster else _ROW
    if (path := folder / COLLECTED / TYPED).exists():
        header, *lines = TableFile(path).grids({STUDENT, PAPER, _ROW}.__contains__)[0].rows
        if key not in header.cells:
            raise ExgenError(Diagnostic("typed.no_column", path, name=key))
        for line in lines:
            cells = {
                name: text for name, text in zip(header.cells, line.cells, strict=False) if text
            }
            rows.append(TypedRow(cells.get(key, ""), cells, line.line))
    there = {row.key for row in rows}
    return [*rows, *(row for row in _empty_rows(exam, rows) if row.key not in there)]


def _empty_rows(exam: Exam, rows: Sequence[TypedRow]) -> Iterator[TypedRow]:
    if exam.roster:
        yield from (TypedRow(s.id, {STUDENT: s.id, "name": s.name}) for s in exam.enrolled)
        return
    for paper in () if exam.is_lettered else exam.papers:
        yield TypedRow(paper.id, {_ROW: paper.id, PAPER: paper.id})
    used = sum(row.key.isdecimal() and len(row.cells) > 1 for row in rows)
    yield from (TypedRow(str(n), {_ROW: str(n)}) for n in range(1, used + _SPARE_ROWS + 1))


def type_in(folder: Path, exam: Exam, edits: Sequence[Edit]) -> list[Edit]:
    """Returns those that were not saved, since the cell had changed meanwhile."""
    path = folder / COLLECTED / TYPED
    typable = dict.fromkeys((*who_headings(exam), *exam.box_ids, *mark_headings(exam)))
    with _TYPING, one_writer(path.parent):
        rows, stale = read_typed(folder, exam), []
        by_key = {row.key: row for row in reversed(rows)}
        for edit in edits:
            row, text = by_key.get(edit.key), tidy(edit.text)
            if not (row and edit.heading in typable) or (
                row.cells.get(edit.heading, "") not in (tidy(edit.was), text)
            ):
                stale.append(edit)
            else:
                row.cells[edit.heading] = text
        first = (STUDENT, "name") if exam.roster else (_ROW,)
        headings = list(dict.fromkeys((*first, *typable, *(h for row in rows for h in row.cells))))
        lines = ([row.cells.get(heading, "") for heading in headings] for row in rows)
        content = csv_bytes([headings, *lines])
        # A table that cannot be read back would hold up the whole class's marks.
        with heard_warnings():
            read_answers(TableFile(path, content=content), exam)
        update_whole(path, content)
    return stale
