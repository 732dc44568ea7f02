"""Who is on each row of a table of students: a roster, or a download from an LMS."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.plain_text import fold, identifier
from exgen.core.files.rows import Grid, Row
from exgen.core.once import once
from exgen.exchange.tables.grid import (
    Source,
    both,
    first_sheet,
    hidden_parts,
    is_summary,
    left_out,
    quoted,
    read_grids,
    repeats,
    shorten,
    warn_of,
)
from exgen.exchange.tables.headers import Role, may_number_rows, rank_of, role_of, squash

Platform = Literal["moodle", "canvas", "blackboard", "brightspace"]

_CHINESE = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff·]+")
_NOT_ABOUT_WHO = (None, Role.GROUP, Role.PAPER)
_LOGINS = ("sisloginid", "username", "login", "loginid", "netid", "用户名", "账号")
_TELLTALES: dict[Platform, list[set[str]]] = {
    "canvas": [{"id", "sisuserid"}, {"id", "sisloginid"}, {"id", "sisid"}, {"id", "sectionid"}],
    "brightspace": [{"orgdefinedid"}, {"endoflineindicator"}],
    "blackboard": [{"username", "lastaccess"}, {"username", "availability"}],
    "moodle": [
        {"lastdownloadedfromthiscourse"},
        {"idnumber", "institution", "department"},
        {"idnummer", "institution", "abteilung"},
        {"学号", "机构", "系别"},
        {"firstname", "emailaddress", "groups"},
    ],
}

CANVAS_TEST_STUDENT = ("student, test", "test student")


@dataclass(frozen=True)
class Person:
    """All that a row says of who it is. What it does not say is empty."""

    id: str = ""
    name: str = ""
    email: str = ""
    login: str = ""
    group: str = ""
    canvas_id: str = field(default="", compare=False)


@dataclass(frozen=True)
class Layout:
    id: int | None
    login: int | None
    name: int | None
    first_name: int | None
    last_name: int | None
    email: int | None
    group: int | None


@dataclass(frozen=True)
class ClassList:
    grid: Grid
    header: Row
    rows: tuple[Row, ...]
    """The students' rows."""
    platform: Platform | None
    layout: Layout
    doubts: tuple[Diagnostic, ...]
    """One for each thing that several columns could be."""
    notes: tuple[Diagnostic, ...]
    """What was left out, or read though hidden."""

    @once
    def people(self) -> list[Person]:
        return list(map(self.person, self.rows))

    def person(self, row: Row) -> Person:
        def cell(column: int | None) -> str:
            return re.sub(r"[ \t\n]+", " ", row.cell(column))

        def code(column: int | None) -> str:
            text = identifier(cell(column))
            return text.removeprefix("#") if self.platform == "brightspace" else text

        at = self.layout
        name, first, last = cell(at.name), cell(at.first_name), cell(at.last_name)
        # Beside a lone surname column, "name" is the given name.
        has_surname = f" {fold(last)} " in f" {fold(name).replace(',', ' ')} " or (
            _CHINESE.fullmatch(name) and name.startswith(last)
        )
        if last and at.first_name is None and not has_surname:
            name, first = "", name
        if not name:
            name = last + first if _CHINESE.fullmatch(last + first) else f"{first} {last}".strip()
        headings = enumerate(self.header.cells) if self.platform == "canvas" else ()
        own = code(next((column for column, text in headings if fold(text) == "id"), None))
        return Person(code(at.id), name, cell(at.email), code(at.login), cell(at.group), own)


def read_class_list(source: Source, platform: Platform | None = None) -> ClassList:
    """`platform` is where the file is said to be from, in case it does not show."""
    listed, notes = class_list(read_grids(source, role_of), platform)
    warn_of(notes)
    return listed


def class_list(
    grids: Sequence[Grid], platform: Platform | None
) -> tuple[ClassList, list[Diagnostic]]:
    """The first sheet that lists students, and what there is to tell of the reading."""
    lists = class_lists(grids, platform)
    grid, notes = first_sheet([listed.grid for listed in lists])
    listed = next(listed for listed in lists if listed.grid is grid)
    return listed, [*notes, *listed.notes]


def class_lists(grids: Sequence[Grid], platform: Platform | None) -> list[ClassList]:
    """Every sheet that lists students."""
    headed = [(grid, header) for grid in grids if (header := find_header(grid))]
    if not headed:
        first = max(grids[0].rows[:10], key=lambda row: len(row.filled))
        text = shorten(", ".join(filter(None, first.cells)))
        raise ExgenError(Diagnostic("roster.no_header", grids[0].place(first), text=text))
    lists = []
    for grid, header in headed:
        origin = _platform(grid, header) or platform
        rows, notes = _student_rows(grid, header, origin)
        if rows:
            layout, doubts = _layout(grid, header, rows, origin)
            notes += hidden_parts(grid, rows, vars(layout).values())
            lists.append(ClassList(grid, header, rows, origin, layout, doubts, tuple(notes)))
    if not lists:
        grid, header = headed[0]
        raise ExgenError(Diagnostic("roster.no_students", grid.place(header)))
    return lists


def find_header(grid: Grid) -> Row | None:
    """Of the rows that name a student's column, the first with the most known headings."""
    candidates = [
        row for row in grid.rows[:50] if any(role_of(c) not in _NOT_ABOUT_WHO for c in row.cells)
    ]
    return max(candidates, key=lambda row: len(_roles(row)), default=None)


def points_possible(grid: Grid) -> Row | None:
    """The row of a Canvas gradebook that holds each assignment's maximum."""
    return next((row for row in grid.rows if fold(row.cell(0)) == "points possible"), None)


def continues_header(header: Row, row: Row) -> bool:
    """Whether the students' headings are merged down into this row, beside subheadings."""
    about_who = [column for column in header.filled if role_of(header.cells[column])]
    return all(row.cell(column) == header.cells[column] for column in about_who)


def _roles(row: Row) -> set[Role]:
    return {role for cell in row.cells if (role := role_of(cell))}


def _platform(grid: Grid, header: Row) -> Platform | None:
    headings = set(map(squash, header.cells))
    if "id" in headings and points_possible(grid):
        return "canvas"
    return next((p for p, sets in _TELLTALES.items() if any(s <= headings for s in sets)), None)


def _student_rows(
    grid: Grid, header: Row, platform: Platform | None
) -> tuple[tuple[Row, ...], list[Diagnostic]]:
    counters = {c for c in header.filled if may_number_rows(header.cells[c])}
    counters -= {c for c in header.filled if role_of(header.cells[c])}
    students, notes = [], []
    for row in grid.rows:
        if row.line <= header.line or repeats(header, row) or continues_header(header, row):
            continue
        if set(row.filled) <= counters or _belongs_to_the_lms(row, platform):
            continue
        if _is_note(header, row):
            notes.append(left_out(grid, row))
        else:
            students.append(row)
    return tuple(students), notes


def _belongs_to_the_lms(row: Row, platform: Platform | None) -> bool:
    """Rows of settings, and the accounts with which teachers preview their course."""
    cells = [fold(row.cells[column]) for column in row.filled]
    if platform == "blackboard":
        return any(cell.endswith("_previewuser") for cell in cells)
    if platform == "canvas":
        settings = all(cell.startswith(("manual posting", "muted")) for cell in cells)
        named = cells[0] in CANVAS_TEST_STUDENT or cells[:2] == ["student", "test"]
        # In any language, the test student's login is a hash.
        if settings or named or any(re.fullmatch("[0-9a-f]{40}", cell) for cell in cells[:5]):
            return True
    return cells[0] in ("points possible", "overall average")


def _is_note(header: Row, row: Row) -> bool:
    column = row.filled[0]
    text = fold(row.cells[column])
    # A label such as "Signed:".
    if text.endswith(":"):
        return True
    if is_summary(row):
        # Sum and Mean are also people's names.
        return role_of(header.cell(column)) is Role.ID or text not in ("sum", "mean")
    if len(row.filled) > 1 or row.open_quote:
        return False
    sentence_for_id = role_of(header.cell(column)) is Role.ID and re.search("[a-z]{3} [a-z]", text)
    return bool(sentence_for_id or re.match(r"# |\D+:", text))


def _layout(
    grid: Grid, header: Row, rows: Sequence[Row], platform: Platform | None
) -> tuple[Layout, tuple[Diagnostic, ...]]:
    columns: dict[Role | None, list[int]] = defaultdict(list)
    for column in sorted(header.filled, key=lambda column: rank_of(header.cells[column])):
        heading = header.cells[column]
        # Canvas's ID is a number of its own, which may be another student's id. After the name
        # of an assignment, such as "Group (4711)", it puts that one's.
        internal = platform == "canvas" and re.fullmatch(r"id|.*\(\d+\)", fold(heading))
        if any(row.cell(column) for row in rows) and not internal:
            columns[role_of(heading)].append(column)
    named = columns[Role.NAME] or columns[Role.FIRST_NAME] or columns[Role.LAST_NAME]
    for column in columns[Role.STUDENT]:
        has_digits = platform != "canvas" and any(re.search(r"\d", r.cell(column)) for r in rows)
        holds_ids = not columns[Role.ID] and (named or has_digits)
        columns[Role.ID if holds_ids or (named and has_digits) else Role.NAME].append(column)
    ids = columns[Role.ID] or columns[Role.ACCOUNT][:1]
    logins = [c for c in columns[Role.ACCOUNT] if squash(header.cells[c]) in _LOGINS]

    doubts = []
    names = columns[Role.NAME]
    same_heading = [c for c in names if squash(header.cells[c]) == squash(header.cells[names[0]])]
    for code, found in (("roster.two_ids", ids), ("roster.two_names", same_heading)):
        if any(len({row.cell(column) for column in found}) > 1 for row in rows):
            headings = both([quoted(header.cells[column]) for column in sorted(found)])
            doubts.append(Diagnostic(code, grid.place(header), columns=headings))
    roles = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.EMAIL, Role.GROUP)
    choices = [ids, logins, *(columns[role] for role in roles)]
    return Layout(*(found[0] if found else None for found in choices)), tuple(doubts)
