"""What the teacher is told of an export: how to import it, and what it loses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Exam
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.numbers import trimmed
from exgen.exchange.lms.chaoxing import folder_points
from exgen.exchange.lms.items import MOST_GROUPS, groups, items
from exgen.exchange.lms.moodle import category_name
from exgen.exchange.lms.pages import pool_title
from exgen.exchange.lms.parts import Choice, Essay, Number, Words
from exgen.exchange.lms.tree_choices import EXAMPLES
from exgen.exchange.lms.variants import Pool, of_each_sort

Target = Literal["moodle", "canvas", "qti21", "chaoxing"]


@dataclass(frozen=True)
class Notes:
    files: tuple[Path, ...]
    steps: tuple[Diagnostic, ...]
    losses: tuple[Diagnostic, ...]
    remarks: tuple[Diagnostic, ...]

    def worded(self, language: Language) -> str:
        words = Catalogue(language)
        lines = [
            words.plain("export.steps"),
            *(f"  {number}. {step.worded(language)}" for number, step in enumerate(self.steps, 1)),
            words.plain("export.losses"),
            *(f"  - {loss.worded(language)}" for loss in self.losses),
            *(remark.worded(language) for remark in self.remarks),
        ]
        return "\n".join(lines)


def notes(
    exam: Exam, pools: Sequence[Pool], target: Target, whole_papers: bool, files: Sequence[Path]
) -> Notes:
    remarks = []
    if voided := len(exam.papers[0].questions) - len(pools):
        remarks.append(Diagnostic("export.voided", count=voided))
    if target == "chaoxing":
        remarks += (Diagnostic("export.unverified"), Diagnostic("export.chaoxing.hand_in"))
    if len(exam.papers) == 1 and not whole_papers:
        remarks.append(Diagnostic("export.one_paper"))
    losses = _losses(exam, pools, target, whole_papers)
    return Notes(
        files=tuple(files),
        steps=tuple(_steps(exam, pools, target, whole_papers, files)),
        losses=tuple(
            Diagnostic(f"export.loss.{loss}", most=MOST_GROUPS, examples=EXAMPLES)
            for loss in losses
        ),
        remarks=tuple(remarks),
    )


def _steps(
    exam: Exam, pools: Sequence[Pool], target: Target, whole_papers: bool, files: Sequence[Path]
) -> Iterator[Diagnostic]:
    yield Diagnostic(f"export.{target}.import")
    if len(files) > 1:
        sort = "papers" if whole_papers else "quizzes" if target in ("canvas", "qti21") else "bank"
        yield Diagnostic(f"export.parts.{sort}", files=tuple(path.name for path in files))
    if target == "moodle":
        slots = [(pool_title(pool), pool[0].question.points) for pool in pools]
        total = trimmed(sum(points for _, points in slots))
        yield Diagnostic("export.moodle.slots", category=category_name(exam))
        yield Diagnostic("export.moodle.points", total=total, table=_table(slots))
        yield Diagnostic("export.moodle.feedback")
    elif target == "canvas":
        yield Diagnostic("export.canvas.assign" if whole_papers else "export.canvas.publish")
        yield Diagnostic("export.canvas.feedback")
    elif target == "qti21":
        yield Diagnostic("export.qti21.try")
    else:
        folders = (folder for pool in pools for folder in folder_points(pool).items())
        yield Diagnostic("export.chaoxing.draw", table=_table(folders))


def _table(points: Iterable[tuple[str, float | Fraction]]) -> str:
    return "".join(f"\n       {trimmed(worth):>5}  {name}" for name, worth in points)


def _losses(exam: Exam, pools: Sequence[Pool], target: Target, whole_papers: bool) -> Iterator[str]:
    variants = [variant for pool in pools for variant in of_each_sort(pool)]
    parts = [part for variant in variants for part in variant.parts]
    numbers = [part for part in parts if isinstance(part, Number)]
    yield "follow_through_until_graded" if target in ("moodle", "canvas") else "follow_through"
    if whole_papers:
        yield "draw"
    elif target in ("canvas", "chaoxing"):
        yield f"working.{target}"
    if any(variant.trees for variant in variants):
        yield "trees.chaoxing" if target == "chaoxing" else "trees"
    if target == "chaoxing":
        yield from ("typed_numbers", "layout")
    elif numbers:
        yield "fractions"
    if target == "canvas":
        yield "long_solutions"
        if numbers:
            yield "slips"
        asked_of = (
            (item for pool in pools for variant in pool for item in items(variant.afresh()))
            if whole_papers
            else (item for pool in pools for group in groups(pool) for item in group.items)
        )
        keys = (p.right[0] for item in asked_of for p in item.parts if isinstance(p, Number))
        if any(abs(key.centre) <= key.margin for key in keys):
            yield "zero"
        if any(isinstance(part, Choice) and part.several for part in parts):
            yield "ticks"
    if any(isinstance(part, Words) for part in parts):
        yield "words"
    if any(isinstance(part, Essay) for part in parts):
        yield "essays"
    if exam.front.instructions or exam.front.log_table:
        yield "instructions"
