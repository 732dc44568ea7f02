"""Changing an exam file from its form, and what the file then comes to."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Exam, Paper
from exgen.core.files import yaml_edits
from exgen.core.files.yaml_file import Location
from exgen.documents.printer import Side
from exgen.questions.exams.as_issued import DifferentExamError
from exgen.questions.exams.exam_file import ExamFile, read_exam_file
from exgen.questions.exams.items import Picked
from exgen.services import preview
from exgen.services.drafts import Draft
from exgen.services.giving_out import variants_of
from exgen.services.ledger import Order, issue
from exgen.services.outline import ONLY_DRAWN, ONLY_OWN, Sort, written

_QUESTIONS = "questions"


def add(draft: Draft, version: str, entry: dict[str, str]) -> str:
    return _edit(draft, version, _of_questions(lambda items: items.append(entry)))


def move(draft: Draft, version: str, index: int, to: int) -> str:
    edit = _of_questions(lambda items: items.insert(to, items.pop(index)))
    return _edit(draft, version, edit, index)


def remove(draft: Draft, version: str, index: int) -> str:
    return _edit(draft, version, _of_questions(lambda items: items.pop(index)), index)


def _of_questions(change: Callable[[list[Any]], object]) -> Callable[[str], str]:
    return lambda text: yaml_edits.with_items(text, _QUESTIONS, change)


def fill(draft: Draft, version: str, keys: Location, sort: Sort, typed: str | list[str]) -> str:
    """What is typed is saved even if it is no valid value. The fault then shows beside it."""
    value = typed if isinstance(typed, list) else _value(sort, typed)
    entry = keys[1] if keys[0] == _QUESTIONS and isinstance(keys[1], int) else None
    if entry is not None and keys[-1] == "pick":
        # Without that key, the entry would be another sort of question.
        value = value or "0"

    def edit(text: str) -> str:
        changes = {keys: value}
        if entry is not None and keys[-1] == "table":
            changes |= {(*keys[:-1], key): "" for key in (ONLY_DRAWN if value else ONLY_OWN)}
        for where, what in changes.items():
            text = yaml_edits.with_value(text, where, what)
        return text

    return _edit(draft, version, edit, entry)


def _value(sort: Sort, typed: str) -> Any:
    typed = typed.strip()
    if sort == "number" or (sort == "text" and typed.isdecimal()):
        return unicodedata.normalize("NFKC", typed).replace("。", ".")
    if sort == "list":
        return list(filter(None, map(str.strip, re.split("[,，、]", typed))))
    if sort == "pairs":
        lines = (re.split("[:：]", line, maxsplit=1) for line in typed.splitlines() if line.strip())
        pairs = [[piece.strip() for piece in line] for line in lines]
        names = {pair[0] for pair in pairs if len(pair) == 2 and all(pair)}
        if len(names) < len(pairs):
            raise ExgenError(Diagnostic("compose.not_pairs"))
        return dict(pairs)
    return typed


def _edit(draft: Draft, version: str, edit: Callable[[str], str], entry: int | None = None) -> str:
    def checked(text: str) -> str:
        data = written(draft.path, text)
        if data is None or not (entry is None or 0 <= entry < len(data.get(_QUESTIONS, ()))):
            raise ExgenError(Diagnostic("draft.only_as_text"))
        return edit(text)

    return draft.revise(version, checked)


@dataclass(frozen=True)
class Share:
    """What one entry comes to on the paper."""

    numbers: range
    paper: Paper


@dataclass(frozen=True)
class Proof:
    faults: tuple[Diagnostic, ...]
    remarks: tuple[Diagnostic, ...] = ()
    paper: Paper | None = None
    """None if the faults leave nothing to draw."""
    shares: tuple[Share, ...] = ()
    pages: Sequence[bytes] = ()


def proof(path: Path, variant: int, side: Side, issued: Exam | None = None) -> Proof:
    faults: list[Diagnostic] = []
    try:
        with heard_warnings() as remarks:
            file = read_exam_file(path)
        try:
            drawn = preview.sample(file, variant, issued)
        except ExgenError as error:
            if not file.total:
                raise
            # While questions come and go, the total is seldom met.
            faults += error.diagnostics
            drawn = preview.sample(replace(file, total=None), variant, issued)
    except ExgenError as error:
        return Proof(error.diagnostics, tuple(remarks))
    pages: Sequence[bytes] = ()
    try:
        pages = preview.pages(file, drawn.paper, side)
    except ExgenError as error:
        faults += error.diagnostics
    shares = tuple(_shares(file, drawn.paper))
    return Proof(tuple(faults), (*remarks, *drawn.remarks), drawn.paper, shares, pages)


def _shares(file: ExamFile, paper: Paper) -> Iterator[Share]:
    questions, first = iter(paper.questions), 1
    for item in file.items:
        count = item.count if isinstance(item, Picked) else 1
        part = replace(paper, questions=tuple(islice(questions, count)))
        yield Share(range(first, first + count), part)
        first += count


def against_issued(path: Path, exam: Exam) -> Diagnostic:
    """Whether the papers that are out would be kept by a build from the file as it is."""
    count = len(exam.pile)
    try:
        with heard_warnings():
            file = read_exam_file(path)
            issue(Order(file=file, students=exam.enrolled, variants=variants_of(exam)), exam)
    except DifferentExamError as error:
        return Diagnostic("compose.issued.differs", why=error.diagnostics[0].facts["why"])
    except ExgenError:
        return Diagnostic("compose.issued", count=count)
    is_same = file.front == exam.front
    return Diagnostic("compose.issued" if is_same else "compose.issued.reprint", count=count)
