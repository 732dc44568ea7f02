"""The list of students."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from exgen.errors import ExgenError, warn
from exgen.files.grid import (
    first_sheet,
    is_summary,
    missing_values,
    overflow,
    read_grids,
    repeats,
    shorten,
    warn_left_out,
)
from exgen.files.headers import Role, may_number_rows, rank_of, role_of, squash
from exgen.files.plain_text import fold, identifier
from exgen.files.rows import Grid, Row

_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+|\d[.,]\d+E\d+", re.IGNORECASE)
_CHINESE = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff·]+")
_NOT_ABOUT_WHO = (None, Role.GROUP, Role.PAPER)


@dataclass(frozen=True)
class RosterEntry:
    id: str
    name: str  # empty where the roster gives none
    email: str | None
    group: str | None


@dataclass(frozen=True)
class _Layout:
    id: int | None  # None: the name serves as the id
    name: int | None
    first_name: int | None
    last_name: int | None
    email: int | None
    group: int | None


def read_roster(path: Path) -> list[RosterEntry]:
    grids = read_grids(path, role_of)
    with_header = [grid for grid in grids if _header(grid)]
    if not with_header:
        first = max(grids[0].rows[:10], key=lambda row: len(row.filled))
        raise ExgenError(
            f"{grids[0].place(first)}: no header with an id, name or e-mail column "
            f'(this line has "{shorten(", ".join(filter(None, first.cells)))}"); '
            'put a line such as "id,name" or "学号,姓名" above the students'
        )
    grid = first_sheet(with_header)
    header = _header(grid)
    assert header
    rows = _student_rows(grid, header)
    if not rows:
        raise ExgenError(f"{grid.place(header)}: no students under the header; add a row for each")
    layout, problems = _layout(grid, header, rows)
    entries = []
    seen: dict[str, Row] = {}
    for row in rows:
        entry = _entry(row, layout)
        earlier = seen.setdefault(fold(entry.id), row)
        if fault := overflow(grid, header, row) or _id_fault(entry, row, earlier, layout):
            problems.append(f"{grid.place(row)}: {fault}")
        problems += missing_values(grid, row, list(vars(layout).values()))
        entries.append(entry)
    if problems:
        raise ExgenError(*problems)
    _warn_of_doubts(grid, header, rows, layout)
    return entries


def _header(grid: Grid) -> Row | None:
    """Of the rows that name a student's column, the first with the most known headings."""
    candidates = [
        row for row in grid.rows[:50] if any(role_of(c) not in _NOT_ABOUT_WHO for c in row.cells)
    ]
    return max(candidates, key=lambda row: len(_roles(row)), default=None)


def _roles(row: Row) -> set[Role]:
    return {role for cell in row.cells if (role := role_of(cell))}


def _student_rows(grid: Grid, header: Row) -> list[Row]:
    rows = [row for row in grid.rows if row.line > header.line and not repeats(header, row)]
    counters = {c for c in header.filled if may_number_rows(header.cells[c])}
    counters -= {c for c in header.filled if role_of(header.cells[c])}
    students = []
    for row in rows:
        if set(row.filled) <= counters:
            continue
        if _is_note(header, row):
            warn_left_out(grid, row)
        else:
            students.append(row)
    return students


def _is_note(header: Row, row: Row) -> bool:
    column = row.filled[0]
    text = fold(row.cells[column])
    # The second line of a Canvas export, or a label such as "Signed:".
    if text == "points possible" or text.endswith(":"):
        return True
    if is_summary(row):
        # Sum and Mean are also people's names.
        return role_of(header.cell(column)) is Role.ID or text not in ("sum", "mean")
    if len(row.filled) > 1 or row.open_quote:
        return False
    sentence_for_id = role_of(header.cell(column)) is Role.ID and re.search("[a-z]{3} [a-z]", text)
    return bool(sentence_for_id or re.match(r"# |\D+:", text))


def _layout(grid: Grid, header: Row, rows: Sequence[Row]) -> tuple[_Layout, list[str]]:
    columns: dict[Role | None, list[int]] = defaultdict(list)
    for column in sorted(header.filled, key=lambda column: rank_of(header.cells[column])):
        if any(row.cell(column) for row in rows):
            columns[role_of(header.cells[column])].append(column)
    if "sisuserid" in (squash(header.cells[column]) for column in columns[Role.ID]):
        # Beside the school's id, Canvas exports one of its own.
        columns[Role.ID] = [c for c in columns[Role.ID] if squash(header.cells[c]) != "id"]
    named = columns[Role.NAME] or columns[Role.FIRST_NAME] or columns[Role.LAST_NAME]
    for column in columns[Role.STUDENT]:
        has_digits = any(re.search(r"\d", row.cell(column)) for row in rows)
        holds_ids = not columns[Role.ID] and (named or has_digits)
        columns[Role.ID if holds_ids or (named and has_digits) else Role.NAME].append(column)
    ids = columns[Role.ID] or columns[Role.ACCOUNT][:1] or columns[Role.EMAIL][:1]

    problems = []
    rivals = [("id", ids, _differ(ids, rows))]
    names = columns[Role.NAME]
    same_heading = [c for c in names if squash(header.cells[c]) == squash(header.cells[names[0]])]
    rivals.append(("name", same_heading, _differ(same_heading, rows)))
    for what, found, differ in rivals:
        if differ:
            listed = " and ".join(f'"{header.cells[column]}"' for column in sorted(found))
            problems.append(
                f"{grid.place(header)}: the columns {listed} could each be the {what}; "
                "keep one, and delete or rename the rest"
            )
    roles = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.EMAIL, Role.GROUP)
    choices = [ids, *(columns[role] for role in roles)]
    return _Layout(*(found[0] if found else None for found in choices)), problems


def _differ(columns: Sequence[int], rows: Sequence[Row]) -> bool:
    return any(len({row.cell(column) for column in columns}) > 1 for row in rows)


def _entry(row: Row, layout: _Layout) -> RosterEntry:
    def cell(column: int | None) -> str:
        return re.sub(r"[ \t\n]+", " ", row.cell(column))

    name, first, last = cell(layout.name), cell(layout.first_name), cell(layout.last_name)
    # Beside a lone surname column, "name" is the given name.
    has_surname = f" {fold(last)} " in f" {fold(name).replace(',', ' ')} " or (
        _CHINESE.fullmatch(name) and name.startswith(last)
    )
    if last and layout.first_name is None and not has_surname:
        name, first = "", name
    if not name:
        name = last + first if _CHINESE.fullmatch(last + first) else f"{first} {last}".strip()
    return RosterEntry(
        id=identifier(name if layout.id is None else cell(layout.id)),
        name=name,
        email=cell(layout.email) or None,
        group=cell(layout.group) or None,
    )


def _id_fault(entry: RosterEntry, row: Row, earlier: Row, layout: _Layout) -> str | None:
    if not entry.id:
        who = f'"{entry.name}"' if entry.name else "this row"
        return f"{who} has no id; fill it in, or delete the row"
    if _ROUNDED_NUMBER.fullmatch(entry.id) or layout.id in row.dates:
        return (
            f'a spreadsheet has turned the id into "{entry.id}"; '
            "format the column as text, and enter the ids again"
        )
    if earlier is row:
        return None
    if layout.id is None:
        return (
            f'"{entry.name}" is also on line {earlier.line}; '
            'add an "id" column to tell them apart, or delete one row'
        )
    return f'the id "{entry.id}" is also on line {earlier.line}; correct it, or delete one row'


def _warn_of_doubts(grid: Grid, header: Row, rows: Sequence[Row], layout: _Layout) -> None:
    unknown = [
        header.cells[column]
        for column in header.filled
        if not role_of(header.cells[column])
        and not all(re.fullmatch(r"\d{0,3}", row.cell(column)) for row in rows)
    ]
    listed = ", ".join(f'"{cell}"' for cell in unknown)
    if unknown and layout.id in (None, layout.email):
        used = "names" if layout.id is None else "e-mail addresses"
        warn(f'{grid.place(header)}: {used} serve as ids; if the ids are in {listed}, call it "id"')
    nameless = [str(row.line) for row in rows if not _entry(row, layout).name]
    if len(nameless) == len(rows):
        if unknown:
            warn(f'{grid.place(header)}: no names found; if they are in {listed}, call it "name"')
    elif nameless:
        warn(f"{grid.name}: the name is blank on line {', '.join(nameless)}")
    if dated := [row for row in rows if layout.group in row.dates]:
        warn(
            f"{grid.place(dated[0])}: a spreadsheet has turned the class into the date "
            f"{dated[0].cell(layout.group)}; format the column as text, and enter it again"
        )
