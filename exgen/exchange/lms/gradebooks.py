"""Final marks into an LMS's gradebook, or into any class list, on the scale of their column."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import assert_never

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Student
from exgen.core.files.plain_text import fold
from exgen.core.files.rows import Row, column_letter
from exgen.core.people import is_class_number, is_someone_else
from exgen.core.results import Results, StudentResult
from exgen.core.text.numbers import as_written, trimmed
from exgen.documents.spreadsheets import csv_bytes
from exgen.exchange.lms.matching import Directory, described, known_by_name
from exgen.exchange.tables.cell_edits import ColumnEdit, Number, edited
from exgen.exchange.tables.class_list import ClassList, Platform, class_list, continues_header
from exgen.exchange.tables.grid import TableFile, overflow
from exgen.exchange.tables.headers import role_of, squash

_SCALED_PLACES = 2

_IGNORED_BY_CANVAS = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
_TITLES: dict[Platform, re.Pattern[str]] = {
    "moodle": re.compile(r"(?:[^:]+: ?)?(.+?) ?\((?:Real|分数|Punkte)\)"),
    "canvas": re.compile(r"(.+) \(\d+\)"),
    "blackboard": re.compile(r"(.+?)(?: \[.*\])? ?\|\d+"),
    "brightspace": re.compile(r"(.+) Points Grade(?: <.*>)?"),
}

# These three are tried on folded text.
_NOT_POINTS = re.compile(
    r".*(\((percentage|letter|prozent\w*|百分比)\)|(scheme symbol|text grade)( <.*>)?)"
)
_STATED: dict[Platform | None, re.Pattern[str]] = {
    "blackboard": re.compile(r"\[total pts: ?(?:up to )?([\d.,]+)(?: score)?\]"),
    "brightspace": re.compile(r"maxpoints: ?([\d.,]+)"),
    None: re.compile(
        r"(?:满分为?|out of|\bmax(?:imum)?\.?|(?<!\d)/)[ :=]*(\d[\d.,]*\b|\d[\d.,]*(?=分))(?! ?%)"
        r"|(?:^|[ (\[【共])(\d[\d.,]*) ?(?:分(?![钟组班])|(?:pts?|points|marks)\b)"
        r"|(百分制|[(\[]%[)\]])"
    ),
}
_HINTS_AT_A_SCALE = re.compile(r"[(\[【/占][^\d)]*\d|%|\d ?分|分制|满分|percent|\|\d")
"""As in "Midterm (30%)" or "Midterm (50)", which may be a weight, a maximum or neither."""

_ROW_OF_MAXIMA = re.compile(
    r"(points possible|out of|(full|max\.?|maximum) (marks?|points|score)|满分|分值):?"
)
_NO_MARK = ("", "-", "--", "—", "needs grading", "in progress")
_DECIMAL = re.compile(r"-?\d+([.,])\d+")


@dataclass(frozen=True)
class Mark:
    score: Fraction
    max: Fraction
    earlier: tuple["Mark", ...] = ()
    """Those that regrades have changed."""

    def out_of(self, most: Fraction) -> str:
        if most == self.max:
            return trimmed(self.score)
        return trimmed(self.score / self.max * most, _SCALED_PLACES)

    def accounts_for(self, cell: str, most: Fraction) -> bool:
        """Whether the cell holds this mark, or one that it corrects."""
        shown = [Fraction(mark.out_of(most)) for mark in (self, *self.earlier)]
        if most == self.max:
            # The column follows the exam, whose maximum a voided question has changed.
            shown += (mark.score for mark in self.earlier)
        # An LMS may keep fewer decimals.
        return any(_value(cell) in (n, Fraction(trimmed(n, _SCALED_PLACES))) for n in shown)


Marks = Mapping[Student, Mark | None]
"""None for a student who has no final mark, which is not a zero."""


@dataclass(frozen=True, kw_only=True)
class GradebookFile:
    content: bytes = field(repr=False)
    is_workbook: bool = False
    column: str
    out_of: float
    students: int
    """How many got a mark."""
    left_out: tuple[Diagnostic, ...]
    """One for each student, in the results or in the download, who could not be given a mark."""
    upload: tuple[Diagnostic, ...]
    """The steps."""
    notices: tuple[Diagnostic, ...] = ()


def _final_marks(results: Results) -> Marks:
    before = {m.who: m.before for m in results.moved if m.before is not None}

    def earlier(s: StudentResult) -> tuple[Mark, ...]:
        last = [(before[s.who], s.max)] if s.who in before else []
        marks = (*results.earlier_marks.get(s.who, ()), *last)
        return tuple(Mark(as_written(score), as_written(most)) for score, most in marks if most)

    return {
        Student(s.student, s.name, s.email, s.group, s.login): (
            Mark(as_written(s.final_score), as_written(s.max), earlier(s))
            if s.final_score is not None and s.max
            else None
        )
        for s in results.students
        if s.student is not None
    }


# The column's name and scale


def _title_in(heading: str, platform: Platform | None) -> str:
    """A column's name as the teacher knows it, without what the LMS adds in a download."""
    narrow = unicodedata.normalize("NFKC", heading)
    found = _TITLES[platform].fullmatch(narrow) if platform else None
    return found[1] if found else heading


def _default_title(results: Results, platform: Platform | None) -> str:
    title = " ".join(results.title.split()) or "Exam"
    # Canvas would take the 2026 of "Midterm (2026)" for the number of an assignment.
    return re.sub(r"\((\d+)\)$", r"\1", title) if platform == "canvas" else title


def _heading_for(title: str, platform: Platform | None) -> str:
    """The heading under which the LMS will take a column that its download does not have."""
    _refuse_ignored(title, platform)
    if platform == "brightspace" and _title_in(title, platform) == title:
        return f"{title} Points Grade"
    return title


def _refuse_ignored(heading: str, platform: Platform | None) -> None:
    if platform == "canvas" and (words := _IGNORED_BY_CANVAS.search(heading)):
        raise ExgenError(Diagnostic("gradebook.canvas_ignores", words=words[0]))


def _stated_in(heading: str, platform: Platform | None) -> list[str]:
    """In Moodle's and Canvas's headings, "(10 points)" is a name, and may be out of date."""
    found = _STATED[platform].finditer(fold(heading)) if platform in _STATED else ()
    return ["100" if match.lastindex == 3 else match[match.lastindex or 0] for match in found]


def _scale(
    heading: str, stated: Sequence[str], asked: Fraction | None, usual: Fraction | None
) -> Fraction:
    """`usual` serves where nothing is stated or asked. None if the column may have another."""
    values = {_value(text) for text in stated}
    known = values.pop() if len(values) == 1 else None
    if known and asked and known != asked:
        stated_as, asked_for = trimmed(known), trimmed(asked)
        raise ExgenError(
            Diagnostic("gradebook.other_maximum", column=heading, most=stated_as, asked=asked_for)
        )
    if most := known or asked or (None if stated else usual):
        return most
    raise ExgenError(Diagnostic("gradebook.unknown_maximum", column=heading))


def _new_scale(
    results: Results, named: str, platform: Platform | None, asked: Fraction | None
) -> Fraction:
    """Of a column that no download shows. With an LMS's number in its name, it is not new."""
    is_numbered = platform in ("canvas", "blackboard") and _title_in(named, platform) != named
    usual = None if is_numbered else _exams_maximum(results)
    return _scale(named, _stated_in(named, platform), asked, usual)


def _exams_maximum(results: Results) -> Fraction:
    sat = [student.max for student in results.students if not student.absent]
    return as_written(max(sat, default=0))


def _value(text: str) -> Fraction | None:
    """A number with either decimal mark. Blackboard writes 1,000, but 7,125 is a mark."""
    text = fold(text).removesuffix("分").rstrip(" .,")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+|(?<=0))", text):
        return Fraction(text.replace(",", ""))
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+,\d+", text):
        text = text.replace(".", "")
    is_number = re.fullmatch(r"-?\d{1,15}([.,]\d{1,20})?", text)
    return Fraction(text.replace(",", ".")) if is_number else None


# A file made from the marks alone


def import_file(
    results: Results, platform: Platform, named: str, asked: Fraction | None
) -> GradebookFile:
    """A student with no mark gets no row: an LMS may take an empty cell as an order to erase."""
    heading = _heading_for(named or _default_title(results, platform), platform)
    most = _new_scale(results, named, platform, asked)
    points = {s: mark.out_of(most) for s, mark in _final_marks(results).items() if mark}
    columns: dict[str, dict[Student, str]] = {}
    key, above, end = "", [], {}
    match platform:
        case "moodle":
            columns["ID number"] = {s: _number(s) for s in points}
            columns["Email address"] = {s: _email(s) for s in points}
            columns["Username"] = {s: s.login or "" for s in points}
            # Moodle matches on one column, and gives up at the first row that it cannot place.
            # Every site knows its students' e-mail addresses, so they win a draw.
            key = max(columns, key=lambda c: (sum(map(bool, columns[c].values())), "mail" in c))
        case "canvas":
            columns["Student"] = {s: s.name or s.id for s in points}
            # This is Canvas's own number, and would be matched before all else.
            columns["ID"] = dict.fromkeys(points, "")
            columns["SIS User ID"] = {s: _number(s) for s in points}
            columns["SIS Login ID"] = {s: s.login or _email(s) for s in points}
            columns["Section"] = {s: s.group or "" for s in points}
            above = [["Points Possible", "", "", "", "", trimmed(most)]]
        case "blackboard":
            columns["Username"] = {s: s.login or _number(s) for s in points}
        case "brightspace":
            columns["OrgDefinedId"] = {s: _number(s) for s in points}
            columns["Username"] = {s: s.login or "" for s in points}
            end = {"End-of-Line Indicator": "#"}
        case _:
            assert_never(platform)
    keys = (key,) if key else tuple(columns)
    rows = {s: mark for s, mark in points.items() if any(columns[name][s] for name in keys)}
    if platform != "canvas":
        columns = {name: cells for name, cells in columns.items() if any(cells.values())}
    table = [[*columns, heading, *end], *above]
    table += [[*(c[s] for c in columns.values()), mark, *end.values()] for s, mark in rows.items()]
    lacking = (s for s in points if s not in rows)
    return GradebookFile(
        content=csv_bytes(table, quote_all=platform == "blackboard"),
        column=heading,
        out_of=float(most),
        students=len(rows),
        left_out=tuple(Diagnostic("gradebook.lacks", who=described(s), keys=keys) for s in lacking),
        upload=_upload_steps(platform, heading, most, key, is_new=True),
    )


def _number(student: Student) -> str:
    """The id, unless something else stood in for one on the roster."""
    return "" if "@" in student.id or known_by_name(student) else student.id


def _email(student: Student) -> str:
    return student.email or (student.id if "@" in student.id else "")


# One column of the teacher's own download


def filled_download(
    results: Results,
    download: TableFile,
    to: Platform | None,
    named: str,
    asked: Fraction | None,
    replacing: bool,
) -> GradebookFile:
    """Only a `named` column is filled; any other is added."""
    listed, notices = _read(download, to)
    platform, marks = listed.platform, _final_marks(results)
    matched, left_out = _match(listed, marks)
    marked = [(row, student, mark) for row, student in matched if (mark := marks[student])]
    title = named or _default_title(results, platform)
    if named and (existing := _columns_called(listed, named)):
        column, heading = _one_to_fill(listed, existing, named)
        most = _columns_scale(listed, column, heading, _exams_maximum(results), asked)
    else:
        notices += _doubts_about_adding(listed, title)
        while _columns_called(listed, title):
            title += " (new)"
        column, heading = None, _heading_for(title, platform)
        most = _new_scale(results, named, platform, asked)

    cells, students, replaced = {}, set(), []
    for row, student, mark in marked:
        old, new = row.cell(column), mark.out_of(most)
        if column is not None and column in row.no_value:
            cell = f"{column_letter(column)}{row.line}"
            raise ExgenError(Diagnostic("gradebook.formula", listed.grid.place(), cell=cell))
        if fold(old) not in _NO_MARK and not mark.accounts_for(old, most):
            is_mark = _value(old) is not None
            if not (is_mark and replacing):
                code = "gradebook.other_mark" if is_mark else "gradebook.holds_word"
                place, who = listed.grid.place(row), described(student)
                left_out.append(Diagnostic(code, place, who=who, old=old, new=new))
                continue
            replaced.append(Diagnostic("gradebook.had", who=student.id, old=old))
        cells[row.line] = Number(new)
        students.add(student)
    for row, student in matched:
        if not marks[student] and _value(old := row.cell(column)) is not None:
            place, who = listed.grid.place(row), described(student)
            left_out.append(Diagnostic("gradebook.still_holds", place, who=who, old=old))
    if replaced:
        notices.append(Diagnostic("gradebook.replaced", column=heading, marks=tuple(replaced)))

    if column is None:
        edit = _new_column(listed, heading, cells, most)
    else:
        edit = ColumnEdit(column, cells, decimal_mark=_decimal_mark(listed))
    layout = listed.layout
    key = listed.header.cell(layout.id if layout.email is None else layout.email)
    steps = _upload_steps(platform, heading, most, key, is_new=column is None)
    if steps and listed.grid.delimiter is None:
        steps = (Diagnostic("gradebook.step.save_as_csv"), *steps)
    return GradebookFile(
        content=edited(download.content, listed.grid, edit) if edit.cells else download.content,
        is_workbook=listed.grid.delimiter is None,
        column=heading,
        out_of=float(most),
        students=len(students),
        left_out=tuple(left_out),
        upload=steps,
        notices=tuple(notices),
    )


def _read(download: TableFile, to: Platform | None) -> tuple[ClassList, list[Diagnostic]]:
    listed, notices = class_list(download.grids(role_of), to)
    grid = listed.grid
    if to and (found := listed.platform) != to:
        names = {"found": str(found).title(), "option": str(found), "wanted": to.title()}
        raise ExgenError(Diagnostic("gradebook.other_lms", grid.place(), None, **names))
    _refuse_doubts(listed)
    if listed.platform == "canvas" and listed.layout.id is None:
        notices.append(Diagnostic("gradebook.canvas_id", grid.place()))
    return listed, notices


def _refuse_doubts(listed: ClassList) -> None:
    """The cells of a row that is too long may be out of step with the headings."""
    grid, header = listed.grid, listed.header
    long = [row for row in listed.rows if grid.delimiter and row.filled[-1] >= len(header.cells)]
    faults = [
        fault
        for row in grid.rows
        if (row.open_quote or row in long) and (fault := overflow(grid, header, row))
    ]
    if listed.doubts or faults:
        raise ExgenError(*listed.doubts, *faults)


def _match(listed: ClassList, marks: Marks) -> tuple[list[tuple[Row, Student]], list[Diagnostic]]:
    grid, directory, maxima = listed.grid, Directory(marks), _row_of_maxima(listed)
    rows: dict[Student, list[Row]] = defaultdict(list)
    left_out: list[Diagnostic] = []
    for row in (row for row in listed.rows if row is not maxima):
        person = listed.person(row)
        try:
            student = directory.find(person)
        except ExgenError as error:
            left_out += (fault.at(grid.place(row)) for fault in error.diagnostics)
            continue
        if student and is_class_number(student.id) and is_someone_else(student, person):
            names = {"who": described(person), "other": student.name}
            left_out.append(Diagnostic("gradebook.other_name", grid.place(row), None, **names))
        elif student:
            rows[student].append(row)
        elif who := described(person):
            meant = directory.but_for_zeros(person)
            code = "gradebook.stranger_but_for_zeros" if meant else "gradebook.stranger"
            left_out.append(Diagnostic(code, grid.place(row), who=who, ids=meant))
    matched = []
    for student in marks:
        # A student in two sections has two rows; so may two students with one id, or one name.
        people = {replace(listed.person(row), group="") for row in rows[student]}
        keyed = any(person.id or person.email or person.login for person in people)
        who = described(student)
        if not people:
            left_out.append(Diagnostic("gradebook.not_listed", who=who, file=grid.place()))
        elif len(people) > 1 or (len(rows[student]) > 1 and not keyed):
            lines = tuple(row.line for row in rows[student])
            left_out.append(Diagnostic("gradebook.two_rows", grid.place(), who=who, lines=lines))
        else:
            matched += [(row, student) for row in rows[student]]
    return matched, left_out


def _header_rows(listed: ClassList) -> list[Row]:
    first = listed.rows[0].line
    return [r for r in listed.grid.rows if r.line < first and continues_header(listed.header, r)]


def _row_of_maxima(listed: ClassList) -> Row | None:
    below = (row for row in listed.grid.rows if row.line > listed.header.line)
    columns = {0, *vars(listed.layout).values()}
    labelled = (r for r in below for c in columns if _ROW_OF_MAXIMA.fullmatch(fold(r.cell(c))))
    return next(labelled, None)


def _columns_called(listed: ClassList, title: str) -> dict[int, str]:
    """Those with this very heading, or else with this name before what was added to it."""

    def without_additions(heading: str) -> str:
        if listed.platform:
            return _title_in(heading, listed.platform)
        return re.sub(r"([(\[【/]|满分|out of).*", "", fold(heading))

    for name_in in (str, without_additions):
        if found := {
            column: heading
            for row in _header_rows(listed)
            for column, heading in enumerate(row.cells)
            if fold(name_in(heading)) == fold(title)
        }:
            return found
    return {}


def _one_to_fill(listed: ClassList, found: dict[int, str], title: str) -> tuple[int, str]:
    place = listed.grid.place(listed.header)
    if len(found) > 1:
        both = tuple(f'{column_letter(column)} ("{heading}")' for column, heading in found.items())
        raise ExgenError(Diagnostic("gradebook.two_columns", place, columns=both, title=title))
    [(column, heading)] = found.items()
    if column in vars(listed.layout).values() or squash(heading) in ("id", "endoflineindicator"):
        raise ExgenError(Diagnostic("gradebook.not_marks", place, column=heading))
    if listed.platform and _NOT_POINTS.fullmatch(fold(heading)):
        raise ExgenError(Diagnostic("gradebook.not_points", place, column=heading))
    _refuse_ignored(heading, listed.platform)
    return column, heading


def _columns_scale(
    listed: ClassList, column: int, heading: str, exams: Fraction, asked: Fraction | None
) -> Fraction:
    """An LMS's column has a maximum, whether or not it is stated. A class list's may have none."""
    stated = _stated_in(heading, listed.platform)
    if (maxima := _row_of_maxima(listed)) and maxima.cell(column):
        stated.append(maxima.cell(column))
    # A heading above this one may give the maximum of several columns together.
    hinted = any(_HINTS_AT_A_SCALE.search(fold(row.cell(column))) for row in _header_rows(listed))
    exceeded = any((_value(row.cell(column)) or 0) > exams for row in listed.rows)
    return _scale(heading, stated, asked, None if listed.platform or hinted or exceeded else exams)


def _doubts_about_adding(listed: ClassList, title: str) -> list[Diagnostic]:
    file = listed.grid.place()
    if _columns_called(listed, title):
        return [Diagnostic("gradebook.has_column", file=file, title=title)]
    titles = [_title_in(c, listed.platform) for row in _header_rows(listed) for c in row.cells]
    near = get_close_matches(title, titles, n=1, cutoff=0.8)
    return [Diagnostic("gradebook.near_column", file=file, title=title, near=n) for n in near]


def _new_column(
    listed: ClassList, heading: str, points: Mapping[int, Number], most: Fraction
) -> ColumnEdit:
    header, grid = listed.header, listed.grid
    table = [row for row in grid.rows if row.line >= header.line]
    column = max(row.filled[-1] + 1 for row in table)
    # Brightspace wants its end-of-line column to stay the last.
    inserted = bool(grid.delimiter) and squash(header.cell(column - 1)) == "endoflineindicator"
    # Every full row gets a cell, since importers want rows of one length.
    cells: dict[int, str | Number] = {r.line: "" for r in table if len(r.cells) >= column}
    cells |= points
    cells[header.line] = heading
    if row := _row_of_maxima(listed):
        cells[row.line] = Number(trimmed(most))
    return ColumnEdit(column - inserted, cells, inserted, _decimal_mark(listed))


def _decimal_mark(listed: ClassList) -> str:
    """That of the file's own numbers. Moodle takes a point in every language."""
    if listed.platform == "moodle":
        return "."
    numbers = (_DECIMAL.fullmatch(cell) for row in listed.grid.rows for cell in row.cells)
    if used := {number[1] for number in numbers if number}:
        return "." if "." in used else ","
    return "," if listed.grid.delimiter == ";" else "."


# What the teacher does with the file


def _upload_steps(
    platform: Platform | None, heading: str, most: Fraction, key: str, *, is_new: bool
) -> tuple[Diagnostic, ...]:
    """`is_new` is false only for a column that came from the LMS."""
    match platform:
        case "moodle":
            names = ["add_item" if is_new else "check_item", "upload", "map"]
        case "blackboard" | "brightspace":
            names = ["upload", "new_column"] if is_new else ["upload"]
        case _:
            names = ["upload"] if platform else []
    field = "Email address" if "mail" in key.lower() or "邮" in key else key
    facts = {"column": heading, "most": trimmed(most), "key": key, "field": field}
    return tuple(Diagnostic(f"gradebook.{platform}.{name}", None, None, **facts) for name in names)
