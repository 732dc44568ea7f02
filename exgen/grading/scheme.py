"""marking.yaml: what the teacher decides after the exam. exam.json itself never changes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import Field

from exgen.files.yaml_file import Location, Schema, YamlFile
from exgen.files.yaml_types import Names, Share
from exgen.grading.questions import Policy
from exgen.model.boxes import Box, NumberBox, TreeBox
from exgen.model.exam import Exam
from exgen.model.results import question_of
from exgen.text.catalogue import Catalogue
from exgen.text.numbers import as_written, trimmed


class _File(Schema):
    follow_through: Share | None = None
    expressions: bool | None = None
    tolerance: dict[str, Annotated[float, Field(ge=0)]] = Field(default_factory=dict)
    void: Names = ()
    marks: dict[str, dict[str, Annotated[float, Field(ge=0)]]] = Field(default_factory=dict)
    papers: dict[str, str] = Field(default_factory=dict)
    templates: str | None = None


@dataclass(frozen=True)
class Scheme:
    """An item is a box id, such as "1k", or a question's number, such as "1"."""

    policy: Policy
    tolerances: dict[str, float] = field(default_factory=dict)
    voided: frozenset[str] = frozenset()
    marks: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    """By student, or by paper where there is no student; then by item."""
    papers: dict[str, str] = field(default_factory=dict)
    """The students who sat a paper other than their own."""
    place: str = ""
    templates: Path | None = None
    """The teacher's own, for the feedback pages and the report."""

    def adjusted(self, box: Box) -> Box:
        if not isinstance(box, NumberBox | TreeBox) or not (self.tolerances and _has_numbers(box)):
            return box
        # A question's tolerance leaves its counts exact.
        is_exact = isinstance(box, NumberBox) and not box.tolerance
        for_question = None if is_exact else self.tolerances.get(str(question_of(box.id)))
        tolerance = self.tolerances.get(box.id, for_question)
        return box if tolerance is None else replace(box, tolerance=tolerance)

    def voids(self, box_id: str) -> bool:
        return box_id in self.voided or str(question_of(box_id)) in self.voided


def item_points(exam: Exam) -> dict[str, float]:
    """The most that each box and each question is worth on any paper."""
    points: dict[str, float] = {}
    for paper in exam.papers:
        questions = ((str(n), q.points) for n, q in enumerate(paper.questions, 1))
        for item, worth in (*questions, *((box.id, box.points) for box in paper.boxes)):
            points[item] = max(worth, points.get(item, 0))
    return points


def read_scheme(path: Path, exam: Exam) -> Scheme:
    front, words = exam.front, Catalogue(exam.front.language)
    if not path.exists():
        return Scheme(Policy(words, as_written(front.follow_through), front.expressions))
    file = YamlFile(path)
    given = file.read(_File)
    points = item_points(exam)

    def item(name: str, *at: str | int) -> str:
        known = _item(name)
        if known not in points:
            _unknown(file, at, name, "box or question", points)
        return known

    tolerances = {item(name, "tolerance", name): value for name, value in given.tolerance.items()}
    numbers = {b.id for paper in exam.papers for b in paper.boxes if _has_numbers(b)}
    for name in given.tolerance:
        if (known := _item(name)) in points and not known.isdecimal() and known not in numbers:
            file.report(("tolerance", name), f"box {name} holds no number; remove its tolerance")
    voided = frozenset(item(name, "void", place) for place, name in enumerate(given.void))
    marks: dict[str, dict[str, Fraction]] = {}
    for who, given_marks in given.marks.items():
        for name, mark in given_marks.items():
            known = item(name, "marks", who, name)
            if mark > points.get(known, mark):
                most = trimmed(points[known])
                file.report(("marks", who, name), f"{name} is worth {most}; give at most that")
            marks.setdefault(who, {})[known] = as_written(mark)
    students = dict.fromkeys(student.id for student in exam.roster)
    codes = dict.fromkeys(paper.id for paper in exam.papers)
    for section, names in (("marks", given.marks), ("papers", given.papers)):
        for who in names if students else ():
            if who not in students:
                _unknown(file, (section, who), who, "student", students)
    for who, code in given.papers.items():
        if code.upper() not in codes:
            _unknown(file, ("papers", who), code, "paper", codes)
    templates = path.parent / given.templates if given.templates else None
    if templates and not templates.is_dir():
        problem = f'there is no folder "{templates}"; give its path from the folder of this file'
        file.report(("templates",), f"templates: {problem}")
    file.raise_problems()

    share = front.follow_through if given.follow_through is None else given.follow_through
    expressions = front.expressions if given.expressions is None else given.expressions
    papers = {who: code.upper() for who, code in given.papers.items()}
    policy = Policy(words, as_written(share), expressions)
    return Scheme(policy, tolerances, voided, marks, papers, str(path), templates)


def _has_numbers(box: Box) -> bool:
    return isinstance(box, NumberBox) or (isinstance(box, TreeBox) and box.table.is_regression)


def _item(name: str) -> str:
    return name.lower().removeprefix("q")


def _unknown(file: YamlFile, at: Location, name: str, what: str, known: Iterable[str]) -> None:
    remedy = file.suggest(name, known)
    if len(remedy) > 120:
        remedy = "check it against the answer table"
    file.report(at, f'there is no {what} "{name}" in this exam; {remedy}')
