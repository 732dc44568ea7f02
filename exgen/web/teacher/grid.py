"""Typing answers and marks into a grid, which shows how each was read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from flask import Blueprint, render_template, request
from pydantic import BaseModel, Field

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.exam import Exam
from exgen.core.files.limits import LONGEST_CELL
from exgen.core.nodes import one_line
from exgen.core.results import BoxResult, StudentResult, question_of
from exgen.core.text.numbers import in_full, trimmed
from exgen.marking.scheme import points_on
from exgen.marking.submissions import BONUS, TOTAL
from exgen.services.class_results import box_labels
from exgen.services.exam_folder import COLLECTED
from exgen.services.glance import MarkedPaper, Standing
from exgen.services.typed import (
    PAPER,
    STUDENT,
    TYPED,
    Edit,
    TypedRow,
    mark_headings,
    read_typed,
    type_in,
    who_headings,
)
from exgen.web.guards import takes_files
from exgen.web.pages import posted, words
from exgen.web.teacher.components import worded
from exgen.web.teacher.door import desk

blueprint = Blueprint("grid", __name__)

_WIDTHS = {"rows": 130, "words": 130, "choice": 110, "multiple": 110, "text": 260, "tree": 300}
_USUAL_WIDTH = 84


class _Edit(BaseModel):
    key: str
    heading: str
    text: Annotated[str, Field(max_length=LONGEST_CELL // 2)]
    was: str


class _Typed(BaseModel):
    edits: list[_Edit]


@blueprint.get("/")
def page() -> str:
    exam = desk().exam
    return render_template(
        "web/teacher/grid.html.jinja",
        exam=exam,
        is_marks=_is_marks(),
        columns=list(_columns(exam)),
        labels=box_labels(exam),
    )


@blueprint.get("/rows")
def rows() -> dict[str, Any]:
    glance = desk().glance
    return {"rows": _Rows(glance.standing()).of(read_typed(glance.folder, glance.exam))}


@blueprint.post("/rows")
@takes_files
def save() -> dict[str, Any]:
    """The reply has the rows that changed: a column's first mark can make others' boxes wait."""
    glance, edits = desk().glance, [Edit(**vars(edit)) for edit in posted(_Typed).edits]
    before = glance.standing().papers
    stale = type_in(glance.folder, glance.exam, edits)
    glance.inbox.forget(glance.folder / COLLECTED / TYPED)
    view, edited = _Rows(glance.standing()), {edit.key for edit in edits}
    changed = [
        row
        for row in read_typed(glance.folder, glance.exam)
        if row.key in edited
        or ((paper := view.paper_of(row)) and paper is not before.get(paper.handle))
    ]
    return {"rows": view.of(changed), "stale": [vars(edit) for edit in stale]}


def _is_marks() -> bool:
    return "marks" in request.args


def _columns(exam: Exam) -> Iterator[dict[str, Any]]:
    say = words().plain
    for heading in who_headings(exam):
        title = say("student_id" if heading == STUDENT else "paper")
        yield {"heading": heading, "title": title, "width": 110}
    if not _is_marks():
        types = {box.id: box.type for box in exam.papers[0].boxes}
        for box in exam.box_ids:
            width = _WIDTHS.get(types.get(box, ""), _USUAL_WIDTH)
            yield {"heading": box, "title": box, "width": width, "box": box}
        return
    worth = points_on(exam.papers[0]) | {TOTAL: exam.papers[0].points}
    for heading, item in mark_headings(exam).items():
        title = say(f"grid.{item}") if item in (TOTAL, BONUS) else item
        title = say("glance.question", number=item) if item.isdecimal() else title
        title += f" /{trimmed(worth[item])}" if item in worth else ""
        width = _USUAL_WIDTH if item in exam.box_ids else 150
        yield {"heading": heading, "title": title, "width": width, "box": item}


class _Rows:
    def __init__(self, standing: Standing) -> None:
        self._exam, self._say = desk().exam, words().plain
        self._marks = mark_headings(self._exam)
        papers = standing.papers.values()
        self._by_name = {paper.script.who: paper for paper in papers}
        self._by_line = {
            place.line: paper
            for paper in papers
            for place in paper.script.origins
            if isinstance(place, Place) and place.file == TYPED
        }
        self._set_aside = standing.set_aside

    def paper_of(self, row: TypedRow) -> MarkedPaper | None:
        name = row.cells.get(STUDENT) or row.cells.get(PAPER, "")
        return self._by_line.get(row.line) or self._by_name.get(name)

    def of(self, typed: Sequence[TypedRow]) -> list[dict[str, Any]]:
        return [self._row(row) for row in typed if row.key]

    def _row(self, row: TypedRow) -> dict[str, Any]:
        paper = self.paper_of(row)
        student = paper.result if paper else None
        faults = [fault for fault in self._set_aside if row.line in _lines(fault)]
        cells: dict[str, dict[str, Any]] = {h: {"text": text} for h, text in row.cells.items()}
        if paper:
            known = self._of_marks(row, paper) if _is_marks() else self._of_answers(row, paper)
            cells |= dict(known)
        is_named = bool(self._exam.roster)
        return {
            "key": row.key,
            "who": f"{row.key} {student.name if student and is_named else ''}".strip(),
            "handle": paper.handle if paper else None,
            "paper": student.paper if student and is_named else None,
            "score": self._say("state.set_aside") if faults else _score(student),
            "state": "set_aside" if faults else student.state if student else "unmarked",
            "note": " ".join(worded(fault.unplaced()) for fault in faults),
            "cells": cells,
        }

    def _of_answers(self, row: TypedRow, paper: MarkedPaper) -> Iterator[tuple[str, Any]]:
        """A second set of answers would set the student aside, so those from elsewhere are shut."""
        results, script = {box.id: box for box in paper.result.boxes}, paper.script
        typed = {question_of(box) for box in self._exam.box_ids if box in row.cells}
        others = set(map(question_of, script.answers)) - typed
        for box in self._exam.box_ids:
            is_elsewhere = question_of(box) in others if typed else bool(others)
            texts: Mapping[str, str] = script.answers if is_elsewhere else row.cells
            cell: dict[str, Any] = {"text": texts[box]} if texts.get(box) else {}
            if box in results:
                cell |= self._as_read(results[box])
            if is_elsewhere:
                cell["shut"] = True
            if cell:
                yield box, cell

    def _as_read(self, box: BoxResult) -> dict[str, Any]:
        verdict = "voided" if box.voided else "by_hand" if box.by_hand else box.status
        read = one_line(box.tree) if box.tree else None
        read = read if box.value is None else f"{box.value:.6g}"
        points = None if verdict in ("voided", "review") else f"{box.score:g} / {box.max:g}"
        why = " ".join((box.feedback, *(fault.feedback for fault in box.faults))).strip()
        facts = {"verdict": verdict, "read": read, "points": points, "why": why}
        return {name: fact for name, fact in facts.items() if fact}

    def _of_marks(self, row: TypedRow, paper: MarkedPaper) -> Iterator[tuple[str, Any]]:
        script = paper.script
        given = script.marks | ({BONUS: script.bonus} if script.bonus else {})
        for heading, item in self._marks.items():
            if item not in given:
                continue
            points = in_full(given[item])
            if heading not in row.cells and (item in paper.marks or TOTAL not in row.cells):
                yield heading, {"text": points, "shut": True}
            elif heading in row.cells:
                cell = {"verdict": "by_hand", "read": points}
                if item in paper.marks:
                    why = self._say("grid.overruled", points=points)
                    cell = {"verdict": "voided", "why": why}
                yield heading, cell | {"text": row.cells[heading]}


def _lines(fault: object) -> set[int]:
    """The lines of the typed table that it is about."""
    match fault:
        case Place(file=file, line=line) if file == TYPED and line:
            return {line}
        case Diagnostic():
            return _lines((fault.place, *fault.facts.values()))
        case tuple():
            return set().union(*map(_lines, fault))
    return set()


def _score(student: StudentResult | None) -> str:
    if not student or student.state == "unmarked":
        return ""
    if student.score is None:
        return words().plain(f"state.{student.state}")
    return f"{trimmed(student.score)} / {trimmed(student.max)}"
