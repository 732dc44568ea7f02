"""Holding an exam file to the papers that were issued from it.

What the teacher has changed is refused. What the bank or the generator has changed is set back, so
that a late student's paper has the shape and the points of the others.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, get_args

from exgen.core.boxes import ChoiceBox
from exgen.core.diagnostics import Diagnostic, Fact
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Asked, Avoided, Exam, Question
from exgen.questions.bank.entries import FIGURES
from exgen.questions.exams.assembly import Assembler, assembler
from exgen.questions.exams.exam_file import ExamFile
from exgen.questions.exams.halves import in_halves_if_possible
from exgen.questions.exams.items import AnyItem, Item, Named, Picked
from exgen.questions.generate.levels import WORK_MARGIN
from exgen.questions.request import Steps

_Trial = Callable[[Sequence[AnyItem]], Sequence[Question]]

_NOT_COMPARED = {"objective", "section", "room", "use", "points", "table"}
"""The first three change no answer. The others are checked against the papers themselves."""
_SET_BACK = ("steps", "tolerance", *FIGURES)


class DifferentExamError(ExgenError):
    """What is asked for cannot be added to the papers that have been issued."""


def different(why: str, **facts: Fact) -> DifferentExamError:
    """`why` ends the keys of the reason, and of the way to keep the papers."""
    reason, keep = (
        Diagnostic(f"build.{part}.{why}", None, None, **facts) for part in ("why", "keep")
    )
    return DifferentExamError(Diagnostic("build.different", why=reason, keep=keep))


def asked_in(file: ExamFile, drawn_from: ExamFile | None = None) -> tuple[Asked, ...]:
    """`drawn_from` is the file as it was set back, if it was."""
    set_back = (item for item in (drawn_from or file).items if isinstance(item, Item))

    def asked(item: AnyItem, written: dict[str, Any]) -> Asked:
        if isinstance(item, Item):
            values = next(set_back).entry.model_dump(mode="json")
            if item.preset.problem and "use" not in written:
                values |= item.preset.problem.problem.substance
        else:
            lists = {key: v if isinstance(v, list) else [v] for key, v in written.items()}
            values = {key: sorted(str(v).strip().lower() for v in lists[key]) for key in lists}
        return Asked(
            {key: values[key] for key in sorted(values.keys() - _NOT_COMPARED)},
            tuple(sorted(written.keys() - _NOT_COMPARED)),
        )

    return tuple(map(asked, file.items, file.written))


def as_issued(
    file: ExamFile, exam: Exam, seed: str, avoided: Avoided, turn: int
) -> tuple[ExamFile, Callable[[], Assembler]]:
    """The file from which to draw further papers, and what prepares it.

    `turn` is that of the exam's first paper.
    """

    def prepared(file: ExamFile) -> Assembler:
        # The teacher was warned when they built the exam.
        with heard_warnings():
            return assembler(replace(file, total=None), seed, avoided)

    def trial(items: Sequence[AnyItem]) -> Sequence[Question]:
        return prepared(replace(file, items=tuple(items))).draft(turn)

    _require_same_settings(file, exam)
    issued = list(_issued_entries(file, exam))
    items = [entry.set_back(item) for entry, item in zip(issued, file.items, strict=True)]
    source = prepared(replace(file, items=tuple(items)))
    drawn = source.draft(turn)
    fitted: list[AnyItem] = []
    written: list[dict[str, Any]] = []
    for entry, item, keys in zip(issued, items, file.written, strict=True):
        today = drawn[entry.number - 1 :]
        if isinstance(item, Picked):
            fitted += entry.same_grades(item, today, file)
        elif isinstance(item, Item) and item.preset.problem and not item.preset.problem.is_vetted:
            entry.require_same_boxes(today[0])
            fitted.append(item)
        elif isinstance(item, Item):
            figures = item.preset.maker.figures
            item = entry.same_table(item, today[0], figures, trial)
            fitted.append(entry.same_steps(item, today[0], trial))
        else:
            fitted.append(item)
        # One `pick` may have become several.
        written += [keys] * (len(fitted) - len(written))
    halves = all(
        in_halves_if_possible(question, file.front.words).boxes == question.boxes
        for question in exam.papers[0].questions
        if not question.brief
    )
    file = replace(file, items=tuple(fitted), written=tuple(written), total=None, halves=halves)
    if fitted == items:
        return file, partial(replace, source, halves=halves)
    return file, partial(prepared, file)


def _require_same_settings(file: ExamFile, exam: Exam) -> None:
    for key in ("language", "layout", *(["version"] if exam.is_lettered else [])):
        if getattr(file.front, key) != getattr(exam.front, key):
            raise different("setting", key=key)
    if file.total and file.total[1] != exam.papers[0].points:
        raise different("setting", key="total")
    conventions = asdict(file.book.conventions)
    for key, value in exam.terms.conventions.items() if exam.terms else ():
        if conventions.get(key, value) != value:
            raise different("setting", key="book")


def _issued_entries(file: ExamFile, exam: Exam) -> Iterator["_Issued"]:
    counts = [item.count for item in file.items]
    if sum(counts) != len(questions := exam.papers[0].questions):
        raise different("count", issued=len(questions), asked=sum(counts))
    before = exam.terms.entries if exam.terms else (None,) * len(counts)
    if len(before) != len(counts):
        raise different("setting", key="questions")
    number, rest = 1, iter(questions)
    for count, written, now, then in zip(counts, file.written, asked_in(file), before, strict=True):
        entry = _Issued(number, tuple(islice(rest, count)), written.keys(), then)
        for key in (*now.written, *then.written) if then else ():
            if then and now.values.get(key) != then.values.get(key):
                raise entry.changed(key)
        yield entry
        number += count


@dataclass(frozen=True)
class _Issued:
    """What one entry of the file became on the first paper."""

    number: int
    questions: tuple[Question, ...]
    written: Collection[str]
    """The keys that the entry has today."""
    asked: Asked | None
    """Without it, a key that the teacher has written is checked by what it leads to."""

    def changed(self, key: str) -> DifferentExamError:
        return different("question", number=self.number, key=key)

    def set_back(self, item: AnyItem) -> AnyItem:
        first = self.questions[0]
        points = item.entry.points if isinstance(item, Item) else item.points
        if "points" in self.written and any(q.points != points for q in self.questions):
            raise self.changed("points")
        if isinstance(item, Picked):
            if not all(question.brief for question in self.questions):
                raise self.changed("pick")
            return item
        if first.use != (item.concept.id if isinstance(item, Named) else item.entry.use):
            raise self.changed("use")
        if isinstance(item, Named):
            return replace(item, points=first.points)
        level = first.difficulty or item.entry.difficulty
        if "difficulty" in self.written and level != item.entry.difficulty:
            raise self.changed("difficulty")
        before = self.asked.values if self.asked else {}
        kept = {key: before[key] for key in _SET_BACK if key in before}
        return _with(item, **kept, points=first.points, difficulty=level)

    def require_same_boxes(self, today: Question) -> None:
        then, now = ([(b.asks, b.points) for b in q.boxes] for q in (self.questions[0], today))
        if then != now:
            raise self.changed("parts")
        if not today.difficulty and _cells(today) != _cells(self.questions[0]):
            raise self.changed("tables")

    def same_table(
        self, item: Item, today: Question, figures: Collection[str], trial: _Trial
    ) -> Item:
        first = self.questions[0]
        if not (first.difficulty and today.difficulty):
            if first.difficulty != today.difficulty or _cells(first) != _cells(today):
                raise self.changed("table")
            return item
        wanted = {key: value for key, value in _figures(first).items() if key in figures}
        missed = _missed(wanted, today)
        if not self.asked and (written := [key for key in missed if key in self.written]):
            raise self.changed(written[0])
        if missed:
            # If today's generator cannot meet them, the level is all that can be kept.
            with suppress(ExgenError):
                held = _with(item, **wanted)
                return item if _missed(wanted, trial([held])[0]) else held
        return item

    def same_steps(self, item: Item, today: Question, trial: _Trial) -> Item:
        wanted = _asks(self.questions[0])
        if self.asked or _asks(today) == wanted:
            return item
        for steps in get_args(Steps):
            other = _with(item, steps=steps)
            try:
                is_alike = steps != item.entry.steps and _asks(trial([other])[0]) == wanted
            except ExgenError:
                continue
            if is_alike and "steps" in self.written:
                raise self.changed("steps")
            if is_alike:
                return other
        return item

    def same_grades(self, item: Picked, today: Sequence[Question], file: ExamFile) -> list[Picked]:
        """A bank that has grown or shrunk would share the places out among other levels."""

        def type_of(question: Question) -> str:
            concept = file.bank.concepts.get(question.use)
            return concept.entry.type if concept else _type_by_box(question)

        def grade(question: Question) -> tuple[object, ...]:
            sort = type_of(question)
            sorted_as = sort if file.front.layout == "formal" else sort == "short"
            return sorted_as, question.difficulty, question.points

        for question in () if self.asked else self.questions:
            known = file.bank.concepts.get(question.use)
            if known and known not in item.matching:
                raise self.changed("pick")
        if all(grade(a) == grade(b) for a, b in zip(self.questions, today, strict=False)):
            return [item]
        places = []
        for number, question in enumerate(self.questions, self.number):
            level = [c for c in item.matching if c.entry.difficulty == question.difficulty]
            if not (alike := tuple(c for c in level if c.entry.type == type_of(question))):
                raise different("bank", number=number)
            places.append(replace(item, count=1, matching=alike, points=question.points))
        return places


def _with(item: Item, **keys: object) -> Item:
    return replace(item, entry=item.entry.model_copy(update=keys))


def _cells(question: Question) -> object:
    table = question.table
    return table and (table.columns, table.target, table.rows)


def _asks(question: Question) -> set[str]:
    return {box.asks for box in question.boxes}


def _figures(question: Question) -> dict[str, Any]:
    table, figures = question.table, question.figures
    found = {
        "rows": table and len(table.rows),
        "attributes": table and len(table.attributes),
        "classes": table and len(table.classes),
        "splits": figures and figures.splits,
        "work": figures and figures.work,
        "trap": question.trap,
    }
    return {key: value for key, value in found.items() if value}


def _missed(wanted: dict[str, Any], question: Question) -> list[str]:
    found = _figures(question)
    if "work" in wanted and abs(found.get("work", 0) - wanted["work"]) <= 2 * WORK_MARGIN:
        found["work"] = wanted["work"]
    return [key for key, value in wanted.items() if found.get(key) != value]


def _type_by_box(question: Question) -> str:
    box = question.boxes[0]
    if isinstance(box, ChoiceBox):
        return "true-false" if len(box.options) == 2 else "single"
    return {"text": "short", "multiple": "multiple"}.get(box.type, "fill-in")
