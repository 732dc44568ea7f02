"""Vetting a bank: many variants of everything in it are drawn, and some are typeset."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import fmean

import typst

from exgen.core.blocks import Paragraph
from exgen.core.boxes import ChoiceBox, MultipleBox
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError, placed_at
from exgen.core.exam import Front, Paper, Question
from exgen.core.text.catalogue import Language
from exgen.documents.plain import plain_blocks
from exgen.documents.printer import Printer, Style
from exgen.documents.templating import Format
from exgen.documents.widths import text_ems
from exgen.questions.bank.contents import (
    Bank,
    Contents,
    PlacedScenario,
    Preset,
    built_in_concepts,
    built_in_tables,
    clashes,
)
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.concepts.reading import Concept
from exgen.questions.exams.avoiding import answers_of
from exgen.questions.exams.samples import concept_samples, preset_source, scenario_samples
from exgen.questions.generate.levels import LEVELS
from exgen.questions.problems.kind import Searched
from exgen.services.bank import on_topic
from exgen.services.workers import Progress

_CONCEPT_VARIANTS = 40
_TABLE_VARIANTS = 5
_PROBLEM_VARIANTS = 30
MOSTLY = 0.9
"""Of the draws should have answers of their own."""
_MUCH_LONGER = 1.3
_NOTICEABLE = text_ems("n" * 10)
_BY_PLACE = re.compile(
    r"(?i:\b(?:all|none|both|neither)(?: of)? the above\b)"
    "|^(?:以上|上述)(?:选项|说法|答案)?[都均皆全]"
)
_BLANK = re.compile("[_＿]{3,}")


@dataclass(frozen=True)
class Findings:
    checked: Contents
    faults: tuple[Diagnostic, ...]
    warnings: tuple[Diagnostic, ...]
    notes: tuple[Diagnostic, ...] = ()
    """How many sets of answers each problem has."""


def check(
    own: Contents | None,
    topic: str | None = None,
    language: Language | None = None,
    progress: Progress | None = None,
) -> Findings:
    """Of a teacher's bank, or else of the built-in one."""
    contents = own or _built_in()
    faults, warnings = list(contents.faults), list[Diagnostic]()
    if topic is not None:
        try:
            contents = Contents(on_topic(contents.concepts, topic))
        except ExgenError as error:
            return Findings(Contents(), (*faults, *error.diagnostics), ())
    notes: dict[str, Diagnostic] = {}
    jobs: list[Callable[[], Iterable[Diagnostic]]] = []
    for each in [language] if language else LANGUAGES:
        bank = Bank(each, own or Contents())
        jobs += (partial(_check_concept, c, each) for c in contents.concepts if each in c.languages)
        jobs += (partial(_check_scenario, scenario, bank) for scenario in contents.scenarios)
        jobs += (partial(_check_preset, preset, bank, notes) for preset in contents.presets)
    for done, job in enumerate(jobs, 1):
        try:
            warnings += job()
        except ExgenError as error:
            faults += error.diagnostics
        if progress:
            progress("stage.checking", done, len(jobs))
    return Findings(
        contents,
        tuple(dict.fromkeys(faults)),
        tuple(dict.fromkeys(warnings)),
        tuple(notes.values()),
    )


def _built_in() -> Contents:
    tables, concepts = built_in_tables(), built_in_concepts()
    twice = [*clashes(tables.scenarios), *clashes([*tables.presets, *concepts.concepts])]
    return replace(tables, concepts=concepts.concepts, faults=concepts.faults + twice)


def _check_concept(concept: Concept, language: Language) -> Iterator[Diagnostic]:
    """Each check raises its faults, and gives its warnings."""
    count = _CONCEPT_VARIANTS if concept.entry.draw else 1
    questions = concept_samples(concept, language, count)
    typeset(questions[:2], language, concept.place)
    yield from concept_warnings(concept, questions, language)


def concept_warnings(
    concept: Concept, questions: Sequence[Question], language: Language
) -> Iterator[Diagnostic]:
    if all(map(_length_tells, questions)):
        yield Diagnostic("bank.length_tells", concept.place, id=concept.id, language=language)
    if fault := _wording_fault(concept, questions[0]):
        yield Diagnostic("value.of", concept.place, key=concept.id, fault=fault)


def _wording_fault(concept: Concept, question: Question) -> Diagnostic | None:
    box = question.boxes[0]
    if isinstance(box, ChoiceBox | MultipleBox):
        for option in filter(_BY_PLACE.search, box.options):
            return Diagnostic("bank.by_place", option=option)
    prose = plain_blocks(block for block in question.prompt if isinstance(block, Paragraph))
    if concept.entry.type == "fill-in" and (blanks := len(_BLANK.findall(prose))) > 1:
        return Diagnostic("bank.many_blanks", count=blanks)
    return None


def _check_preset(preset: Preset, bank: Bank, notes: dict[str, Diagnostic]) -> Iterable[Diagnostic]:
    kind = preset.problem
    if kind and bank.language not in kind.problem.languages:
        return ()
    is_counted = kind and not kind.is_vetted and preset.id not in notes
    count = _PROBLEM_VARIANTS if is_counted else _TABLE_VARIANTS
    source = preset_source(bank, bank.presets[preset.id])
    questions = [source.draft(paper)[0] for paper in range(count)]
    if (
        is_counted
        and isinstance(recipe := source.sources[0].recipe, Searched)
        and (more := recipe.more_variety)
    ):
        sets = len(set(map(answers_of, questions)))
        remedy = more if sets < MOSTLY * count else None
        notes[preset.id] = Diagnostic(
            "problem.sets", None, remedy, id=preset.id, count=sets, papers=count
        )
    typeset(questions[:1], bank.language, preset.place)
    return ()


def _check_scenario(scenario: PlacedScenario, bank: Bank) -> Iterator[Diagnostic]:
    """It must serve at some level. The others get a warning."""
    failures = dict(_failures(scenario, bank))
    if len(failures) == len(LEVELS):
        raise failures["easy"]
    # Which tables can be drawn does not depend on their words.
    if failures and bank.language == LANGUAGES[0]:
        reason = next(iter(failures.values())).diagnostics[0].unplaced()
        levels = tuple(failures)
        yield Diagnostic(
            "bank.no_tree", scenario.place, id=scenario.id, levels=levels, reason=reason
        )


def _failures(scenario: PlacedScenario, bank: Bank) -> Iterator[tuple[str, ExgenError]]:
    shown: list[Question] = []
    for level in LEVELS:
        if shown and bank.language != LANGUAGES[0]:
            break
        try:
            shown += scenario_samples(bank, scenario.id, scenario.place, level, _TABLE_VARIANTS)
        except ExgenError as error:
            yield level, error
    if shown:
        typeset(shown[-1:], bank.language, scenario.place)


def _length_tells(question: Question) -> bool:
    box = question.boxes[0]
    if not isinstance(box, ChoiceBox | MultipleBox):
        return False
    answers = box.answer if isinstance(box, MultipleBox) else (box.answer,)
    right = [text_ems(option) for option in answers]
    wrong = max(text_ems(option) for option in box.options if option not in answers)
    return min(right) > wrong and fmean(right) > max(_MUCH_LONGER * wrong, wrong + _NOTICEABLE)


def typeset(questions: Sequence[Question], language: Language, place: Place) -> None:
    paper = Paper(id="A", questions=tuple(questions))
    with placed_at(place):
        try:
            for output in ("html", "pdf"):
                _printer(output, language).paper("key", paper)
        except typst.TypstError as error:
            raise ExgenError(Diagnostic("bank.cannot_set", reason=str(error))) from None


@cache
def _printer(output: Format, language: Language) -> Printer:
    return Printer(Style(output, Front(title="", language=language)))
