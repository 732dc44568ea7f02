"""Moodle's responses report: a row an attempt, with the text and the response of each slot."""

import re
from collections.abc import Sequence
from dataclasses import replace

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.plain_text import fold
from exgen.core.files.rows import Grid, Row
from exgen.exchange.lms.responses.tries import Download, Reply, Try
from exgen.exchange.lms.variants import find_code
from exgen.exchange.tables.class_list import class_list, find_header
from exgen.exchange.tables.grid import overflow, warn_of
from exgen.exchange.tables.headers import Role, role_of, squash

_NO_VALUE = "-"
_SLOT = re.compile(
    r"(?:(?:question|response|right answer|frage|(?:richtige )?antwort) |题目|回答|标准答案"
    r"|[^\d/]+?(?=\d)) ?([^/]{1,16})"
)
"""A teacher may number a question 1a, or anything else."""
_GRADE = re.compile(r"\D+/[\d.,]+")
_MARK = re.compile(r"q\. ?\d+ ?/[\d.,]+")
_FIRST_LABEL = re.compile(r"([^\d;:：]+?) ?1 ?[:：]")
_MONTHS = (
    "jan january januar jänner", "feb february februar", "mar march mär märz", "apr april",
    "may mai", "jun june juni", "jul july juli", "aug august", "sep sept september",
    "oct october okt oktober", "nov november", "dec december dez dezember",
)  # fmt: skip


def read_moodle(grid: Grid, top: Sequence[Row]) -> Download | None:
    """None if no row of `top` is such a report's header."""
    header = next((row for row in top if _is_header(row)), None)
    if header is None:
        return None
    place = grid.place(header)
    rows = [row for row in grid.rows if row.line > header.line]
    if not rows:
        raise ExgenError(Diagnostic("responses.no_attempts", place))
    slots, others = _slots(grid, header, rows)
    listed, notes = class_list([_with_email_heading(grid, header, rows)], "moodle")
    warn_of(notes)
    started, completed = _times(header)
    tries = []
    for row in listed.rows:
        # Students who never began are listed too, with or without an attempt made in advance.
        if row.cell(started) == _NO_VALUE:
            continue
        if replies := tuple(reply for column in slots if (reply := _reply(row, column))):
            tries.append(
                Try(
                    grid.place(row),
                    listed.person(row),
                    replies,
                    order=moment(row.cell(started)),
                    finished=row.cell(completed) != _NO_VALUE,
                    fault=overflow(grid, header, row),
                )
            )
    notice = Diagnostic("responses.foreign_slots", grid.place(), numbers=others)
    return Download(tuple(tries), (notice,) if others else ())


def split_parts(response: str, count: int) -> dict[int, str] | None:
    """The gaps of "part 1: 0.971; part 2: a; b". None if there are not `count` of them.

    Nothing in it is escaped, and the word is in the language that the student was using.
    """
    first = _FIRST_LABEL.match(response)
    if not first:
        return None if response else {}
    label = re.compile(rf"(?:^|;)\s*{re.escape(first[1])} ?(\d+) ?[:：]")
    found = [label.match(response)]
    for later in label.finditer(response):
        if int(later[1]) == len(found) + 1:
            found.append(later)
    labels = list(filter(None, found))
    ends = [*(later.start() for later in labels[1:]), len(response)]
    texts = [response[at.end() : end].strip() for at, end in zip(labels, ends, strict=True)]
    return dict(enumerate(texts, 1)) if len(texts) == count else None


def moment(text: str) -> tuple[int, ...] | None:
    """Year, month, day, hour, minute of a time in English, German, Chinese or ISO form."""
    text = fold(text)
    clock = re.search(r"(\d{1,2}):(\d\d)", text)
    if not clock:
        return None
    hour, date = int(clock[1]), text[: clock.start()]
    if half := re.search(r"(?<=\d) ?[ap]m$|[上下]午", text):
        hour = hour % 12 + 12 * (half[0].strip() in ("pm", "下午"))
    numbers = [int(number) for number in re.findall(r"\d+", date)]
    words = set(re.findall(r"[^\W\d]+", date))
    months = [n for n, names in enumerate(_MONTHS, 1) if words.intersection(names.split())]
    if re.search(r"\b\d\d?\.\d\d?\.\d{4}", date):
        numbers.reverse()
    if len(numbers) == 2 and months:
        numbers = [max(numbers), months[0], min(numbers)]
    return (*numbers, hour, int(clock[2])) if len(numbers) == 3 and numbers[0] > 31 else None


def _is_header(row: Row) -> bool:
    headings = [fold(cell) for cell in row.cells]
    slots = any(_SLOT.fullmatch(cell) or _MARK.fullmatch(cell) for cell in headings)
    in_english = {"state", "status"} & set(headings) and any(
        heading.startswith("response ") for heading in headings
    )
    return slots and bool(in_english or any(map(_GRADE.fullmatch, headings[4:])))


def _slots(grid: Grid, header: Row, rows: Sequence[Row]) -> tuple[list[int], tuple[str, ...]]:
    """The columns of exgen's questions, each before its responses; and the other slots' numbers."""
    place = grid.place(header)
    found = ((c, _SLOT.fullmatch(fold(heading))) for c, heading in enumerate(header.cells))
    labels = {column: slot[1] for column, slot in found if slot}
    if not labels:
        raise ExgenError(Diagnostic("responses.moodle_marks", place))
    # By the codes and by position: two questions may even have one label.
    ours: list[int] = []
    for column in range(len(header.cells)):
        is_response = column - 1 in ours and labels.get(column) == labels.get(column - 1)
        if not is_response and any(find_code(row.cell(column)) for row in rows):
            ours.append(column)
    if not ours and any(fold(heading).startswith("question ") for heading in header.cells):
        raise ExgenError(Diagnostic("responses.no_codes", place, example="EX-7KQ2-1-M4XA9D"))
    if not ours or any(
        column + 1 not in labels
        or labels.get(column) != labels[column + 1]
        or fold(header.cell(column + 1)).startswith(("right", "richtige", "标准"))
        for column in ours
    ):
        code = "responses.no_responses" if ours else "responses.no_question_text"
        raise ExgenError(Diagnostic(code, place, Diagnostic("responses.tick_both")))
    taken = {labels[column] for column in ours}
    return ours, tuple(label for label in dict.fromkeys(labels.values()) if label not in taken)


def _with_email_heading(grid: Grid, header: Row, rows: Sequence[Row]) -> Grid:
    """Headings are translated, but e-mail addresses can be known by sight."""
    cells = list(header.cells)
    if find_header(grid) is header and Role.EMAIL in map(role_of, cells):
        return grid
    for column in header.filled:
        if all(re.fullmatch(r"\S+@\S+", row.cell(column)) for row in rows):
            cells[column] = "email"
            break
    return replace(grid, rows=(replace(header, cells=tuple(cells)), *rows))


def _times(header: Row) -> tuple[int | None, int | None]:
    """The columns of the start and the end. They stand before the time taken and the grade."""
    headings = list(map(squash, header.cells))
    if "completed" in headings:
        return headings.index("completed") - 1, headings.index("completed")
    grade = next((c for c, cell in enumerate(header.cells) if _GRADE.fullmatch(cell)), None)
    return (None, None) if grade is None else (grade - 3, grade - 2)


def _reply(row: Row, column: int) -> Reply | None:
    code, text = find_code(row.cell(column)), row.cell(column + 1)
    return Reply(code, "" if text == _NO_VALUE else text) if code else None
