"""The analysis, 试卷分析: a form for everyone and for each class, comparisons, and each student."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path
from statistics import mean

from exgen.core.exam import Exam
from exgen.core.results import Results, State, StudentResult
from exgen.core.text.numbers import as_written
from exgen.documents.archive_forms import (
    figure,
    form_heading,
    objective_name,
    objective_share,
    percent,
    shared_sections,
    signatures,
    spans,
    write_archive,
)
from exgen.documents.printed_forms import Bars, Cell, PrintedForm, Row
from exgen.documents.reports.statistics import summary
from exgen.documents.reports.wording import box_order

PASS = Fraction(60, 100)
BANDS = {
    "excellent": Fraction(90, 100),
    "good": Fraction(80, 100),
    "fair": Fraction(70, 100),
    "pass": PASS,
    "fail": Fraction(0),
}
"""The least share of full marks in each."""
END_GROUP = Fraction(27, 100)
"""The share of the students that makes the upper group, and the lower."""

Weight = Callable[[int], Fraction | int]
"""How much of the question with this number counts."""


@dataclass(frozen=True)
class Attainment:
    """On some questions, less what was voided."""

    points: Fraction | None = None
    mean: Fraction | None = None
    rate: Fraction | None = None
    reached: Fraction | None = None
    """The share of the students who have at least the pass mark here."""


@dataclass(frozen=True)
class Cohort:
    name: str
    students: Sequence[StudentResult]

    @cached_property
    def marked(self) -> list[StudentResult]:
        return [student for student in self.students if student.state == "marked"]

    @property
    def absent(self) -> int:
        return sum(student.absent for student in self.students)

    def count(self, state: State) -> int:
        return sum(student.state == state for student in self.students)

    @cached_property
    def bands(self) -> dict[str, int]:
        shares = [as_written(s.score or 0) / as_written(s.max) for s in self.marked if s.max]
        found = [next(band for band, least in BANDS.items() if share >= least) for share in shares]
        return {band: found.count(band) for band in BANDS}

    def share_in(self, *bands: str) -> Fraction | None:
        counted = sum(self.bands.values())
        return Fraction(sum(self.bands[band] for band in bands), counted) if counted else None

    @property
    def pass_rate(self) -> Fraction | None:
        return self.share_in(*(band for band, least in BANDS.items() if least >= PASS))

    def attainment(self, weight: Weight) -> Attainment:
        earned = (_earned(student, weight) for student in self.marked)
        counted = [(score, most) for score, most in earned if most]
        if not counted:
            return Attainment()
        scores, maxima = (sum(column, Fraction()) for column in zip(*counted, strict=True))
        reached = sum(score >= PASS * most for score, most in counted)
        count = len(counted)
        return Attainment(maxima / count, scores / count, scores / maxima, Fraction(reached, count))

    def discrimination(self, weight: Weight) -> Fraction | None:
        """The upper group's rate less the lower group's, with the students ranked by total."""
        rates: dict[Fraction, list[Fraction]] = {}
        for student in self.marked:
            score, most = _earned(student, weight)
            if most:
                total = as_written(student.score or 0) / as_written(student.max)
                rates.setdefault(total, []).append(score / most)
        # Equal totals count with their mean, so the order of the roster decides nothing.
        ranked = [mean(rates[total]) for total in sorted(rates) for _ in rates[total]]
        size = int(len(ranked) * END_GROUP + Fraction(1, 2))
        return mean(ranked[-size:]) - mean(ranked[:size]) if size else None


def _earned(student: StudentResult, weight: Weight) -> tuple[Fraction, Fraction]:
    """The score, and the most that was on offer."""
    # A question's own score is used, never its boxes': a teacher's total may stand over them.
    score = sum(
        (as_written(q.score or 0) * weight(q.number) for q in student.questions), Fraction()
    )
    for mark in student.joint:
        if len(set(map(weight, mark.numbers))) > 1:
            # It cannot be taken apart, so this student says nothing of these questions.
            return Fraction(), Fraction()
        score += as_written(mark.score) * weight(mark.numbers[0])
    return score, sum((as_written(q.max) * weight(q.number) for q in student.questions), Fraction())


ANALYSIS = "analysis.xlsx"

_WIDTH = 7
_MEASURES = ("mean", "deviation", "median", "highest", "lowest")
_LINES_TO_WRITE = 5


def write_analysis(exam: Exam, results: Results, path: Path) -> None:
    words, book = exam.front.words, _Analysis(exam)
    # An unnamed paper that nobody wrote on is a spare copy, not an absent student.
    students = [s for s in results.students if s.student or not s.absent]
    groups = list(dict.fromkeys(student.group for student in students))
    classes = [
        Cohort(group or words.plain("analysis.no_class"), [s for s in students if s.group == group])
        for group in groups
    ]
    everyone = Cohort(words.plain("analysis.everyone"), students)
    forms = [book.form(words.plain("analysis.sheet"), everyone, words.listed(filter(None, groups)))]
    if len(classes) > 1:
        forms.append(book.comparison("analysis.classes", [*classes, everyone], enrolled=True))
    if exam.is_lettered and len(exam.papers) > 1:
        papers = [
            Cohort(words.plain("archive.paper", letter=p.id), _sat(p.id, students))
            for p in exam.papers
        ]
        forms.append(book.comparison("analysis.papers", [*papers, everyone], enrolled=False))
    forms.append(book.students(everyone))
    if len(classes) > 1:
        forms += (book.form(cohort.name, cohort, cohort.name) for cohort in classes)
    write_archive(path, forms, exam.front)


def _sat(paper: str, students: Sequence[StudentResult]) -> list[StudentResult]:
    return [student for student in students if student.paper == paper]


class _Analysis:
    def __init__(self, exam: Exam) -> None:
        self._front, self._words = exam.front, exam.front.words
        self._sections = shared_sections([p.headings for p in exam.papers], exam.front)
        self._objectives: dict[str, Weight] = {
            objective_name(o, self._words): partial(objective_share, o, front=exam.front)
            for o in exam.front.objectives
        }

    def form(self, name: str, cohort: Cohort, about: str) -> PrintedForm:
        rows = [*form_heading(self._front, self._say("title"), about, _WIDTH)]
        rows += ([Cell(line, "note", _WIDTH)] for line in self._cautions(cohort))
        rows.append(self._section("overview"))
        for figures in (self._attendance(cohort), self._figures(cohort)):
            rows += ([Cell(label, "head") for label in figures], list(figures.values()))
        rows += (*self._bands(cohort), *self._by_section(cohort), *self._by_objective(cohort))
        rows += ([Cell(self._say(key), "note", _WIDTH)] for key in ("method", "extreme_groups"))
        for key in ("comments", "measures"):
            rows += (self._section(key), [Cell(None, "words", _WIDTH, "@", _LINES_TO_WRITE)])
        rows += signatures(self._words, "analysis.signatures", _WIDTH)
        return PrintedForm(name, [14] * _WIDTH, rows)

    def comparison(self, key: str, cohorts: Sequence[Cohort], enrolled: bool) -> PrintedForm:
        """Who was to sit which paper is not known, so papers have no `enrolled`."""
        title, width = self._words.plain(key), 1 + len(cohorts)
        columns = [self._column(cohort, enrolled) for cohort in cohorts]
        rows = [*form_heading(self._front, title, "", width)]
        rows += ([Cell(line, "note", width)] for line in self._cautions(cohorts[-1]))
        rows.append([Cell(None, "head"), *(Cell(cohort.name, "head") for cohort in cohorts)])
        rows += ([Cell(label, "words"), *(c[label] for c in columns)] for label in columns[0])
        return PrintedForm(title, [44, *[16] * len(cohorts)], rows)

    def students(self, cohort: Cohort) -> PrintedForm:
        who = map(self._words.plain, ("student_id", "name", "formal.class", "paper", "total"))
        heads = [*who, *(self._say("attained", name=name) for name in self._objectives)]
        title = self._say("students")
        rows = [*form_heading(self._front, title, "", len(heads))]
        rows += ([Cell(line, "note", len(heads))] for line in self._cautions(cohort))
        rows.append([Cell(head, "head") for head in heads])
        repeated = len(rows)
        for s in cohort.students:
            unmarked = self._words.plain(f"state.{s.state}")
            total = unmarked if s.final_score is None else s.final_score
            rates = (Cohort("", [s]).attainment(w).rate for w in self._objectives.values())
            cells = (s.student, s.name, s.group, s.paper, total)
            rows.append([*map(Cell, cells), *(figure(rate, "0.000") for rate in rates)])
        widths = [15, 18, 16, 10, 10, *[12] * len(self._objectives)]
        return PrintedForm(title, widths, rows, repeated)

    def _attendance(self, cohort: Cohort) -> dict[str, Cell]:
        whole = cohort.attainment(lambda _: 1)
        return {
            self._say("enrolled"): figure(len(cohort.students)),
            self._say("sat"): figure(len(cohort.students) - cohort.absent),
            self._say("absent"): figure(cohort.absent),
            self._say("marked"): figure(len(cohort.marked)),
            self._say("full"): figure(whole.points),
            self._say("passed"): figure(sum(cohort.bands.values()) - cohort.bands["fail"]),
            self._say("rate"): percent(whole.rate),
        }

    def _figures(self, cohort: Cohort) -> dict[str, Cell]:
        found = summary(cohort.marked)
        return {
            **{self._say(m): figure(getattr(found, m, None), "0.00") for m in _MEASURES},
            self._say("pass_rate"): percent(cohort.pass_rate),
            self._say("excellent_rate"): percent(cohort.share_in("excellent")),
        }

    def _column(self, cohort: Cohort, enrolled: bool) -> dict[str, Cell]:
        column = self._attendance(cohort) | self._figures(cohort)
        for key in () if enrolled else ("enrolled", "absent"):
            del column[self._say(key)]
        column[self._say("discrimination")] = figure(cohort.discrimination(lambda _: 1), "0.00")
        for band, count in cohort.bands.items():
            column[self._say("in_band", band=self._say(f"band.{band}"))] = figure(count)
        for name, weight in self._objectives.items():
            rate = cohort.attainment(weight).rate
            column[self._say("attained", name=name)] = figure(rate, "0.000")
        for name, numbers in self._sections:
            label = self._say("rate_of", name=name, numbers=spans(numbers, self._words))
            column[label] = percent(cohort.attainment(numbers.__contains__).rate)
        return column

    def _bands(self, cohort: Cohort) -> Iterator[Row]:
        yield self._section("bands")
        names = (self._say(f"band.{band}").replace(" (", "\n(") for band in BANDS)
        yield [Cell(self._say("band"), "head", 2), *(Cell(name, "head") for name in names)]
        yield [Cell(self._say("count"), "head", 2), *map(figure, cohort.bands.values())]
        shares = (percent(cohort.share_in(band)) for band in BANDS)
        yield [Cell(self._words.plain("archive.share"), "head", 2), *shares]
        yield []
        yield Bars(above=3, first=3, last=_WIDTH, most=max(cohort.bands.values()))

    def _by_section(self, cohort: Cohort) -> Iterator[Row]:
        yield self._section("sections")
        last = Cell(self._say("discrimination"), "head")
        yield [Cell(self._say("section"), "head", 2), *self._heads("rate"), last]
        everything = tuple(sorted(number for _, numbers in self._sections for number in numbers))
        for name, numbers in (*self._sections, (self._say("whole_paper"), everything)):
            found = cohort.attainment(numbers.__contains__)
            yield [
                Cell(name, "words", 2),
                Cell(spans(numbers, self._words)),
                figure(found.points),
                figure(found.mean, "0.00"),
                percent(found.rate),
                figure(cohort.discrimination(numbers.__contains__), "0.00"),
            ]

    def _by_objective(self, cohort: Cohort) -> Iterator[Row]:
        if self._objectives:
            yield self._section("objectives")
            name = Cell(self._words.plain("archive.objective"), "head", 2)
            yield [name, *self._heads("attainment"), Cell(self._say("reached"), "head")]
        for objective in self._front.objectives:
            label = objective_name(objective, self._words)
            found = cohort.attainment(self._objectives[label])
            worded = self._words.plain("formal.fact", name=label, value=objective.text)
            yield [
                Cell(worded if objective.text else label, "words", 2),
                Cell(spans(objective.questions, self._words)),
                figure(found.points, "0.00"),
                figure(found.mean, "0.00"),
                figure(found.rate, "0.000"),
                percent(found.reached),
            ]

    def _cautions(self, cohort: Cohort) -> Iterator[str]:
        for state in ("waiting", "set_aside"):
            if count := cohort.count(state):
                yield self._say(state, count=count)
        if voided := {box.id for s in cohort.marked for box in s.boxes if box.voided}:
            yield self._say("voided", boxes=self._words.listed(sorted(voided, key=box_order)))

    def _heads(self, last: str) -> list[Cell]:
        keys = ("sheet.question", "sheet.points", "analysis.mean", f"analysis.{last}")
        return [Cell(self._words.plain(key), "head") for key in keys]

    def _section(self, key: str) -> Row:
        return [Cell(self._say(key), "section", _WIDTH)]

    def _say(self, key: str, **fields: str | int) -> str:
        return self._words.plain(f"analysis.{key}", **fields)
