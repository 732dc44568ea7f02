"""An unsaved question, in its exam's settings: its faults, its variants, and its marks."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Question
from exgen.core.files.yaml_edits import dumped
from exgen.core.files.yaml_file import Location, YamlFile
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import as_written
from exgen.marking.verdict import Policy
from exgen.questions.bank.contents import Preset
from exgen.questions.concepts.reading import read_concept
from exgen.questions.exams.assembly import assembler
from exgen.questions.exams.avoiding import answers_of
from exgen.questions.exams.exam_file import ExamFile, read_exam_file
from exgen.questions.exams.items import Named
from exgen.questions.problems.kind import Searched, kinds_in
from exgen.services.authoring.sources import LISTS, Manuscript, Source
from exgen.services.bank_check import MOSTLY, concept_warnings, typeset
from exgen.tutor.checking import Check, checks_by

SHOWN = 3
_COUNTED = 60
_SECONDS_A_TURN = 0.7
_SECONDS_TO_COUNT = 8
_SEED = "trial"


@dataclass(frozen=True)
class Trial:
    exam: Path
    exam_text: str
    """With this question alone, so that no fault of another stands in its way."""
    file: Path
    bank_text: str | None
    """If the question's `file` is a bank's."""
    visit: str = ""
    """What was drawn for an earlier visit may rest on a table's file that has since changed."""

    def read(self) -> ExamFile:
        bank = Manuscript(self.exam).bank()
        if self.bank_text:
            file = YamlFile(self.file, text=self.bank_text)
            concept = read_concept(file, 0) if "concepts" in file.data else None
            kinds = list(kinds_in(file, len(file.data.get("problems", ())), built_in=False))
            file.raise_faults()
            # Of two with one id, the later counts.
            bank.own.concepts += filter(None, [concept])
            bank.own.presets += map(Preset.of, kinds)
        return read_exam_file(self.exam, text=self.exam_text, bank=bank)

    def located(self, fault: Diagnostic) -> tuple[Location, Diagnostic]:
        """Its keys in the question's entry, and what to say beside that field."""
        keys: Location = ()
        while not fault.place or fault.place.file in (str(self.file), str(self.exam)):
            at = fault.place.keys if fault.place else ()
            if at and at[0] not in ("questions", *LISTS.values()):
                return (), Diagnostic("writing.in_settings", key=at[0], fault=fault.unplaced())
            keys, fault = at[2:] or keys, fault.unplaced()
            inner = fault.facts.get("detail" if fault.code == "diagnostic.within" else "fault")
            if fault.code not in ("diagnostic.within", "value.of") or type(inner) is not Diagnostic:
                break
            fault = inner
        return keys, _for_a_form(fault)


def trial_of(exam: Manuscript, source: Source, question: dict[str, Any], visit: str) -> Trial:
    file, bank_text = exam.file_for(source), None
    if file != exam.path:
        name = exam.id_for(source)
        bank_text = dumped({LISTS[source.sort]: [question | {"id": name}]})
        question = source.using(name)
    settings = {key: value for key, value in exam.data.items() if key != "total"}
    return Trial(exam.path, dumped(settings | {"questions": [question]}), file, bank_text, visit)


@dataclass(frozen=True)
class Variants:
    questions: tuple[Question, ...]
    warnings: tuple[Diagnostic, ...]
    words: Catalogue


@dataclass(frozen=True)
class Variety:
    said: Diagnostic
    is_final: bool


class _Drawn:
    def __init__(self, trial: Trial) -> None:
        with heard_warnings() as self.warnings:
            self.file = trial.read()
            self.source = assembler(self.file, _SEED)
        self.questions: dict[int, Question] = {}
        self.counted, self.seconds = 0, 0.0

    def question(self, number: int) -> Question:
        if number not in self.questions:
            self.questions[number] = self.source.draft(number)[0]
        return self.questions[number]

    def remarks(self, questions: tuple[Question, ...]) -> Iterator[Diagnostic]:
        yield from self.warnings
        if isinstance(item := self.file.items[0], Named):
            yield from concept_warnings(item.concept, questions, self.file.front.language)


@lru_cache(maxsize=2)
def _outcome(trial: Trial) -> _Drawn | ExgenError:
    """A search that has failed is not made again, where Save might not wait for its end."""
    try:
        return _Drawn(trial)
    except ExgenError as error:
        return error


def _drawn(trial: Trial) -> _Drawn:
    if isinstance(outcome := _outcome(trial), ExgenError):
        raise outcome
    return outcome


def variants(trial: Trial, first: int) -> Variants:
    drawn = _drawn(trial)
    questions = tuple(map(drawn.question, range(first, first + SHOWN)))
    return Variants(questions, tuple(drawn.remarks(questions)), drawn.file.front.words)


def require_printable(trial: Trial) -> None:
    drawn = _drawn(trial)
    typeset([drawn.question(0)], drawn.file.front.language, Place(str(trial.exam)))


def variety(trial: Trial) -> Variety:
    """Each call draws some more, until it is final."""
    drawn, began = _drawn(trial), time.monotonic()
    item, recipe = drawn.file.items[0], drawn.source.sources[0].recipe
    more = Diagnostic("problem.more.draw")
    if isinstance(item, Named) and not item.concept.entry.draw:
        return Variety(Diagnostic("writing.same_concept"), is_final=True)
    if isinstance(recipe, Searched):
        if not recipe.more_variety:
            return Variety(Diagnostic("writing.same_problem"), is_final=True)
        more = _for_a_form(recipe.more_variety)
    elif not isinstance(item, Named):
        more = Diagnostic("writing.more_by_level")
    while drawn.counted < _COUNTED and time.monotonic() - began < _SECONDS_A_TURN:
        drawn.question(drawn.counted)
        drawn.counted += 1
    drawn.seconds += time.monotonic() - began
    papers = drawn.counted
    sets = len({answers_of(drawn.question(number)) for number in range(papers)})
    is_final = papers == _COUNTED or drawn.seconds > _SECONDS_TO_COUNT
    remedy = more if is_final and sets < MOSTLY * papers else None
    return Variety(Diagnostic("writing.sets", None, remedy, count=sets, papers=papers), is_final)


def marks(trial: Trial, number: int, answers: Mapping[str, str]) -> dict[str, Check]:
    """As `exgen grade` would give them."""
    drawn = _drawn(trial)
    front = drawn.file.front
    policy = Policy(front.words, as_written(front.follow_through), front.expressions)
    checks = checks_by(policy, drawn.question(number), answers)
    waits = front.words.plain("writing.for_a_person")
    return {
        box: replace(check, headline=waits) if check.verdict.status == "review" else check
        for box, check in checks.items()
    }


def _for_a_form(fault: Diagnostic) -> Diagnostic:
    """Some sentences speak of a file's keys, and have a twin that speaks of fields."""
    code = twin if (twin := f"writing.says.{fault.code}") in messages() else fault.code
    return Diagnostic(code, fault.place, fault.remedy and _for_a_form(fault.remedy), **fault.facts)
