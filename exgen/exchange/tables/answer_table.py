"""Answers typed into a table: a row a student, a column a box."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, warn
from exgen.core.files.plain_text import identifier
from exgen.core.files.rows import Grid, Row, column_letter
from exgen.exchange.tables.grid import (
    Source,
    TableFile,
    a_few,
    both,
    hidden_parts,
    is_summary,
    left_out,
    missing_values,
    overflow,
    quoted,
    refuse_swallowed_rows,
    shorten,
    table_file,
    too_many_cells,
    warn_of,
)
from exgen.exchange.tables.headers import (
    Role,
    answer_heading,
    joint_heading,
    mark_heading,
    may_hold_remarks,
    may_number_rows,
    names_a_question,
    role_of,
)
from exgen.marking.submissions import (
    BONUS,
    SECTION,
    TOTAL,
    AnswerSource,
    Submission,
    is_empty,
    join_sheets,
)


@dataclass(frozen=True)
class _Layout:
    header: Row
    student: int | None
    name: int | None
    paper: int | None
    answers: dict[str, int]
    marks: dict[str, int]
    lacking: frozenset[str]
    maxima: dict[str, str]
    """Those that the headings of joint marks state."""

    @property
    def columns(self) -> list[int | None]:
        return [self.student, self.paper, *self.answers.values(), *self.marks.values()]


def read_answer_table(source: Source, box_ids: Sequence[str]) -> AnswerSource:
    table = table_file(source)
    file, grids = Place(table.path.name), table.grids(_is_heading)
    parts = [(grid, _parts(grid, box_ids)) for grid in grids]
    layouts = [layout for _, found in parts for layout, _ in found]
    if not layouts:
        raise ExgenError(_no_header(grids, box_ids))
    covered = {key for layout in layouts for key in (*layout.answers, *layout.marks)}
    lacking = tuple(box for box in box_ids if not covered & {box, _question(box)})
    if not any(layout.answers for layout in layouts) and any(map(_is_joint, covered)):
        lacking = ()
    sheets, set_aside = [], []
    unknown: list[Diagnostic] = []
    for grid, found in parts:
        submissions = []
        for layout, rows in found:
            refuse_swallowed_rows(grid, layout.header, rows)
            sound = []
            all_as_long = len(rows) > 1 and len({len(row.cells) for row in rows}) == 1
            for row in rows:
                submission = _submission(grid, layout, row)
                if fault := _fault(grid, layout, row, submission, all_as_long):
                    set_aside.append(fault)
                elif submission.student or submission.paper:
                    submissions.append(submission)
                    sound.append(row)
            unread = _unread_columns(layout, sound)
            if mistyped := list(_mistyped_headings(grid, layout, unread, box_ids, lacking)):
                raise ExgenError(*mistyped)
            unknown += (_called(layout.header, column) for column in unread)
            warn_of(hidden_parts(grid, sound, layout.columns))
            _warn_of_missing_values(grid, layout, sound)
        if not found and any(_names_boxes(row, box_ids) for row in grid.rows[:10]):
            set_aside.append(Diagnostic("answers.sheet_without_students", grid.place()))
        sheets.append(submissions)
    if not (any(sheets) or set_aside):
        warn(Diagnostic("answers.no_students", file))
    if unknown:
        warn(Diagnostic("answers.unknown_columns", file, columns=tuple(dict.fromkeys(unknown))))
    if lacking:
        warn(Diagnostic("answers.lacking", file, boxes=lacking))
    return AnswerSource(join_sheets(sheets), tuple(set_aside))


def answer_header_line(table: TableFile) -> int | None:
    """Where an answer table begins, if that is at the top of the file."""
    top = table.grids(_is_heading)[0].rows[:10]
    return next((row.line for row in top if _is_header(row)), None)


def has_answer_header(table: TableFile) -> bool:
    try:
        grids = table.grids(_is_heading)
    except ExgenError:
        return False
    # A student's own file may well begin "student: 7  1a: 0.94".
    return any(_is_header(row) for grid in grids if grid.format != "aligned" for row in grid.rows)


def _question(box: str) -> str:
    return re.sub(r"\D", "", box)


def _is_joint(item: str) -> bool:
    return item in (TOTAL, BONUS) or item.startswith(SECTION)


def _is_heading(cell: str) -> bool:
    return bool(role_of(cell) or answer_heading(cell) or mark_heading(cell) or joint_heading(cell))


def _joint_columns(header: Row) -> dict[int, tuple[str, str]]:
    """Beside "q1" and "q2", as in marks.csv, a total only adds up columns that are not read."""
    found = {c: item for c, cell in enumerate(header.cells) if (item := joint_heading(cell))}
    return {} if found and any(map(names_a_question, header.cells)) else found


def _is_header(row: Row) -> bool:
    who = (Role.ID, Role.STUDENT, Role.ACCOUNT, Role.EMAIL, Role.PAPER)
    if not any(role_of(cell) in who for cell in row.cells):
        return False
    is_marked = any(answer_heading(cell) or mark_heading(cell) for cell in row.cells)
    return is_marked or bool(_joint_columns(row))


def _names_boxes(row: Row, box_ids: Sequence[str]) -> bool:
    # A help sheet may list the boxes down its first column.
    return any(answer_heading(cell) in box_ids or mark_heading(cell) for cell in row.cells[1:])


def _no_header(grids: Sequence[Grid], box_ids: Sequence[str]) -> Diagnostic:
    grid, row = max(
        ((grid, row) for grid in grids for row in grid.rows),
        key=lambda found: sum(map(_is_heading, found[1].cells)),
    )
    return Diagnostic(
        "answers.no_header",
        grid.place(row),
        text=shorten(", ".join(filter(None, row.cells))),
        example=",".join(["student", *box_ids[:3]]),
    )


def _parts(grid: Grid, box_ids: Sequence[str]) -> list[tuple[_Layout, list[Row]]]:
    """Each header with the rows under it: tables pasted one below another have several."""
    parts: list[tuple[_Layout, list[Row]]] = []
    for row in grid.rows:
        if _is_header(row) and not (parts and _is_a_student(row, parts[-1][0], box_ids)):
            parts.append((_layout(grid, row, box_ids), []))
        elif parts and is_summary(row):
            warn(left_out(grid, row))
        elif parts:
            parts[-1][1].append(row)
    return parts if any(layout.answers or layout.marks for layout, _ in parts) else []


def _is_a_student(row: Row, above: _Layout, box_ids: Sequence[str]) -> bool:
    """Answers such as "Student" and "12 km" make a row look like a header."""
    who = filter(None, (row.cell(above.student), row.cell(above.paper)))
    return not all(map(_is_heading, who)) and not _names_boxes(row, box_ids)


def _layout(grid: Grid, header: Row, box_ids: Sequence[str]) -> _Layout:
    markable = {*box_ids, *map(_question, box_ids)}
    roles: dict[Role | None, list[int]] = defaultdict(list)
    answers: dict[str, list[int]] = defaultdict(list)
    marks: dict[str, list[int]] = defaultdict(list)
    joint = _joint_columns(header)
    for column, cell in enumerate(header.cells):
        if (box := answer_heading(cell)) and box in box_ids:
            answers[box].append(column)
        elif (marked := mark_heading(cell)) and marked in markable:
            marks[marked].append(column)
        elif column in joint:
            marks[joint[column][0]].append(column)
        else:
            roles[role_of(cell)].append(column)
    students = roles[Role.STUDENT] + roles[Role.ID] or roles[Role.ACCOUNT] or roles[Role.EMAIL]
    purposes = [
        (Diagnostic("answers.the_student"), students),
        (Diagnostic("answers.the_paper"), roles[Role.PAPER]),
        *((Diagnostic("answers.the_answer", box=box), at) for box, at in answers.items()),
        *((Diagnostic("answers.the_mark", item=key), at) for key, at in marks.items()),
    ]
    faults = [
        Diagnostic(
            "answers.two_columns",
            grid.place(header),
            columns=both([_lettered(header, column) for column in sorted(columns)]),
            purpose=purpose,
        )
        for purpose, columns in purposes
        if len(columns) > 1
    ]
    if faults:
        raise ExgenError(*faults)
    return _Layout(
        header,
        student=min(students, default=None),
        name=min(roles[Role.NAME], default=None),
        paper=min(roles[Role.PAPER], default=None),
        answers={box: columns[0] for box, columns in answers.items()},
        marks={key: columns[0] for key, columns in marks.items()},
        lacking=frozenset(box_ids).difference(answers),
        maxima={item: most for item, most in joint.values() if most},
    )


def _submission(grid: Grid, layout: _Layout, row: Row) -> Submission:
    return Submission(
        place=grid.place(row),
        student=identifier(row.cell(layout.student)) or None,
        paper=identifier(row.cell(layout.paper)) or None,
        answers={
            box: row.cell(column) for box, column in layout.answers.items() if row.cell(column)
        },
        dates=frozenset(box for box, column in layout.answers.items() if column in row.dates),
        marks={
            key: _out_of(row.cell(column), layout.maxima.get(key))
            for key, column in layout.marks.items()
            if row.cell(column)
        },
        name=row.cell(layout.name),
        in_table=True,
        lacking=layout.lacking,
    )


def _out_of(mark: str, most: str | None) -> str:
    """So that a total on another scale is not taken for points."""
    return f"{mark}/{most}" if most and "/" not in mark and mark[0].isdigit() else mark


def _fault(
    grid: Grid, layout: _Layout, row: Row, submission: Submission, all_as_long: bool
) -> Diagnostic | None:
    if fault := overflow(grid, layout.header, row):
        return fault
    if is_empty(submission):
        return None
    if not (submission.student or submission.paper):
        return Diagnostic("answers.nobody", grid.place(row))
    if grid.delimiter is None:
        return None
    # Any extra cells are blank, but a split value may have pushed them there.
    if len(row.cells) > len(layout.header.cells) and (
        not all_as_long or (grid.delimiter == "," and _may_split_a_number(layout, row))
    ):
        return too_many_cells(grid, layout.header, row)
    if start := _split_tree(row):
        return Diagnostic("answers.runs_on", grid.place(row), text=shorten(start))
    return None


def _may_split_a_number(layout: _Layout, row: Row) -> bool:
    typed = row.cells[min([*layout.answers.values(), *layout.marks.values()]) :]
    return any(re.search(r"(?<![\d.])\d+,\d+(?![\d.])", f"{a},{b}") for a, b in pairwise(typed))


def _split_tree(row: Row) -> str | None:
    """A cell that opens a bracket which a later cell closes."""
    opened = None
    for cell in row.cells:
        depth = sum(map(cell.count, "({[")) - sum(map(cell.count, ")}]"))
        if depth > 0 and ":" in cell:
            opened = opened or cell
        elif not cell:
            opened = None
        elif depth < 0 and opened:
            return opened
    return None


def _unread_columns(layout: _Layout, rows: Sequence[Row]) -> list[int]:
    filled = {column for row in rows for column in row.filled}.difference(layout.columns)
    return [
        column
        for column in sorted(filled)
        if not role_of(heading := layout.header.cell(column))
        and not (column == 0 and may_number_rows(heading))
    ]


def _mistyped_headings(
    grid: Grid,
    layout: _Layout,
    unread: Sequence[int],
    box_ids: Sequence[str],
    lacking: Sequence[str],
) -> Iterator[Diagnostic]:
    """Unread columns that may hold the answers to a box without a column."""
    following = dict(pairwise(box_ids))
    due = {column + 1: following.get(box) for box, column in layout.answers.items()}
    for column in unread if lacking else ():
        heading = layout.header.cell(column)
        in_its_place = due.get(column) in lacking and (
            not heading or (column < max(layout.answers.values()) and not may_hold_remarks(heading))
        )
        if in_its_place or answer_heading(heading) or mark_heading(heading):
            yield Diagnostic(
                "answers.mistyped_heading",
                grid.place(layout.header, column),
                column=_called(layout.header, column),
                boxes=a_few(lacking),
            )


def _called(header: Row, column: int) -> Diagnostic:
    if heading := header.cell(column):
        return quoted(heading)
    return Diagnostic("answers.unheaded", column=column_letter(column))


def _lettered(header: Row, column: int) -> Diagnostic:
    return Diagnostic("answers.lettered", column=column_letter(column), text=header.cells[column])


def _warn_of_missing_values(grid: Grid, layout: _Layout, rows: Sequence[Row]) -> None:
    """The formula or the error stands as the answer, so it is worked out or reviewed."""
    faults = [fault for row in rows for fault in missing_values(grid, row, layout.columns)]
    if len(faults) > 1:
        warn(Diagnostic("answers.without_values", first=faults[0], count=len(faults)))
    elif faults:
        warn(faults[0])
