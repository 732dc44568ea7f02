"""marks.csv, review.csv and marks.xlsx. A student without a score has empty cells, never 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from exgen.core.exam import Exam, Paper
from exgen.core.results import BoxResult, Moved, Results, StudentResult
from exgen.core.text.catalogue import Catalogue
from exgen.documents.key_view import answer_text
from exgen.documents.reports.statistics import settled_boxes
from exgen.documents.reports.wording import beyond_questions, box_order
from exgen.documents.spreadsheets import Sheet, Value, write_csv, write_workbook

Row = tuple[Value, ...]

_WHO = ("student", "name", "paper")
_STANDING = ("absent", "to_review", "state")
_REVIEW = ("box", "given", "hint", "answer", "max")


@dataclass(frozen=True)
class Waiting:
    student: StudentResult
    box: BoxResult
    answer: str


def waiting_answers(student: StudentResult, paper: Paper | None, words: Catalogue) -> list[str]:
    asked = {box.id: box for box in paper.boxes} if paper and student.to_review else {}
    return [answer_text(asked[b.id], words) if b.id in asked else "" for b in student.to_review]


def write_mark_tables(
    exam: Exam, results: Results, waiting: Sequence[Waiting], pages: Sequence[str], folder: Path
) -> None:
    """`pages` are the places of the students' feedback pages."""
    numbers = range(1, len(exam.papers[0].questions) + 1)
    review = list(map(_review_row, waiting))
    header = (*_WHO, *(f"q{number}" for number in numbers), "total", "max", *_STANDING)
    marks = (
        (*_totals(s, numbers), "yes" if s.absent else "no", _waiting(s), s.state)
        for s in results.students
    )
    write_csv(folder / "marks.csv", [header, *marks])
    write_csv(folder / "review.csv", [(*_WHO, *_REVIEW), *review])

    book = _Workbook(exam.front.words)
    sheets = [
        book.totals(results.students, numbers, pages),
        book.boxes(results.students, sorted(exam.box_ids, key=box_order)),
        book.review(review),
    ]
    if results.set_aside:
        sheets.append(book.set_aside(results.set_aside))
    if results.moved:
        sheets.append(book.moved(results.moved))
    write_workbook(folder / "marks.xlsx", sheets)


class _Workbook:
    def __init__(self, words: Catalogue) -> None:
        self._words = words
        self._who = tuple(map(words.plain, ("student_id", "name", "paper")))

    def totals(
        self, students: Sequence[StudentResult], numbers: range, pages: Sequence[str]
    ) -> Sheet:
        questions = (self._words.plain("question", number=number) for number in numbers)
        ending = self._columns("max", "waiting", "note", "page")
        header = (*self._who, *questions, self._words.plain("total"), *ending)
        rows = (
            (*_totals(s, numbers), _waiting(s), self._note(s), page if s.questions else None)
            for s, page in zip(students, pages, strict=True)
        )
        return self._sheet("totals", [header, *rows], frozen=len(_WHO))

    def boxes(self, students: Sequence[StudentResult], ids: Sequence[str]) -> Sheet:
        rows = ((*_who(s), *_box_scores(s, ids), self._note(s)) for s in students)
        header = (*self._who, *ids, *self._columns("note"))
        return self._sheet("boxes", [header, *rows], frozen=len(_WHO))

    def review(self, rows: Sequence[Row]) -> Sheet:
        return self._sheet("review", [(*self._who, *self._columns(*_REVIEW)), *rows])

    def set_aside(self, lines: Sequence[str]) -> Sheet:
        rows = [self._columns("set_aside"), *((line,) for line in lines)]
        return Sheet(self._words.plain("marks.sheet.set_aside"), rows, widths={0: 130})

    def moved(self, moves: Sequence[Moved]) -> Sheet:
        rows = (
            (m.who, _number(m.before), _number(m.after), self._words.listed(map(str, m.questions)))
            for m in moves
        )
        return self._sheet("moved", [self._columns("who", "before", "after", "questions"), *rows])

    def _note(self, student: StudentResult) -> str:
        if not student.questions:
            return self._words.plain(f"state.{student.state}")
        by_hand = [str(question.number) for question in student.questions if question.by_hand]
        by_hand += [box.id for box in student.boxes if box.by_hand]
        notes = {"by_hand": by_hand, "gaps": list(map(str, student.unmarked_questions))}
        told = [
            self._words.plain(f"marks.{key}", what=self._words.listed(items))
            for key, items in notes.items()
            if items
        ]
        told += beyond_questions(student, self._words)
        if student.fits:
            told.append(self._words.plain("marks.fits", paper=student.fits))
        return self._words.plain("list.clauses").join(told)

    def _columns(self, *keys: str) -> Row:
        return tuple(self._words.plain(f"column.{key}") for key in keys)

    def _sheet(self, key: str, rows: Sequence[Row], frozen: int = 0) -> Sheet:
        return Sheet(self._words.plain(f"marks.sheet.{key}"), rows, frozen_columns=frozen)


def _who(student: StudentResult) -> Row:
    return student.student, student.name, student.paper


def _totals(student: StudentResult, numbers: range) -> Row:
    scores = {question.number: question.score for question in student.questions if question.max}
    points = (*map(scores.get, numbers), student.score, student.max)
    return (*_who(student), *map(_number, points))


def _box_scores(student: StudentResult, ids: Sequence[str]) -> Row:
    scores = {box.id: box.score for box in settled_boxes(student)}
    return tuple(_number(scores.get(box_id)) for box_id in ids)


def _waiting(student: StudentResult) -> int | None:
    return len(student.to_review) if student.questions else None


def _review_row(waiting: Waiting) -> Row:
    box = waiting.box
    return (
        *_who(waiting.student),
        box.id,
        box.given,
        box.feedback,
        waiting.answer,
        _number(box.max),
    )


def _number(points: float | None) -> float | None:
    return int(points) if points is not None and points == int(points) else points
