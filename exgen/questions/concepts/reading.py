"""Reading one concept from a bank file, with the faults that no single key shows."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from exgen.core.blocks import Picture
from exgen.core.diagnostics import Diagnostic, Place, nearest
from exgen.core.errors import InvalidValueError
from exgen.core.files.yaml_file import Location, Schema, YamlFile
from exgen.core.text.catalogue import Language
from exgen.documents.picture_files import read_picture
from exgen.questions.bank_types import LANGUAGES, Worded
from exgen.questions.concepts import markdown
from exgen.questions.concepts.expressions import names_in
from exgen.questions.concepts.schema import (
    PLACEHOLDER,
    SCHEMAS,
    ChoiceEntry,
    ConceptEntry,
    FillInEntry,
)

Fault = tuple[Location, Diagnostic]

_ANY_PLACEHOLDER = re.compile("<<.*?>>")
_POINTS, _POINTS_FOR_SHORT = 2, 6


@dataclass(frozen=True)
class Concept:
    entry: ConceptEntry
    place: Place
    """File and line, for messages."""
    languages: tuple[Language, ...]
    rivals: frozenset[str] = frozenset()
    """The concepts and presets that give it away, or that it gives away. The bank fills this in."""
    is_built_in: bool = False
    """Only then may a book change its terms."""
    pictures: Mapping[str, Picture] = field(default_factory=dict, compare=False)

    @property
    def id(self) -> str:
        return self.entry.id

    def suits(self, book: str) -> bool:
        """Whether a course on this book can be asked it unless the teacher names it."""
        return not self.entry.on_request and book not in self.entry.not_for

    @property
    def points(self) -> float:
        return self.entry.points or (_POINTS_FOR_SHORT if self.entry.type == "short" else _POINTS)


def read_concept(file: YamlFile, index: int) -> Concept | None:
    """None if it has faults, which are noted in the file."""
    at, given = ("concepts", index), file.data["concepts"][index]
    named = given.get("type") if isinstance(given, dict) else None
    schema = SCHEMAS.get(str(named).strip().lower())
    if schema is None and isinstance(given, dict):
        # The other keys mean nothing without a type.
        if named:
            file.report_unknown((*at, "type"), str(named), SCHEMAS)
        else:
            remedy = Diagnostic("diagnostic.one_of", names=tuple(SCHEMAS))
            file.report(at, Diagnostic("yaml.missing", key="type", remedy=remedy))
        return None
    entry = file.check(schema or ConceptEntry, at)
    if entry is None:
        return None
    texts = dict(texts_in(entry, ()))
    faults = [*_answer_faults(entry), *_name_faults(entry, texts), *language_faults(texts)]
    before = file.fault_count
    for location, fault in faults:
        file.report((*at, *location), fault)
    pictures = read_pictures(file, at, texts)
    if file.fault_count > before:
        return None
    return Concept(entry, file.place(*at), languages_of(texts), pictures=pictures)


def read_pictures(
    file: YamlFile, at: Location, texts: Mapping[Location, Worded[object]]
) -> dict[str, Picture]:
    """From the file's own folder, or below it."""
    pictures = {}
    for location, text in texts.items():
        for wording in dict.fromkeys(str(text.of(language)) for language in text.languages):
            try:
                for name in markdown.pictures_in(_ANY_PLACEHOLDER.sub("1", wording)):
                    pictures[name] = read_picture(name, file.path.parent)
            except InvalidValueError as error:
                file.report((*at, *location), error.diagnostics[0])
    return pictures


def texts_in(part: object, at: Location) -> Iterator[tuple[Location, Worded[object]]]:
    if isinstance(part, Worded):
        yield at, part
    elif isinstance(part, Schema | list | tuple | dict):
        pairs = enumerate(part) if isinstance(part, list | tuple) else dict(part).items()
        for key, inner in pairs:
            yield from texts_in(inner, (*at, key))


def languages_of(texts: dict[Location, Worded[object]]) -> tuple[Language, ...]:
    return tuple(x for x in LANGUAGES if all(x in text.languages for text in texts.values()))


def language_faults(texts: dict[Location, Worded[object]]) -> Iterator[Fault]:
    translated = {x for text in texts.values() if not text.is_plain for x in text.languages}
    for at, text in texts.items():
        for language in sorted(translated - set(text.languages)):
            yield at, Diagnostic("concept_file.untranslated", language=language)


def _answer_faults(entry: ConceptEntry) -> Iterator[Fault]:
    if isinstance(entry, FillInEntry):
        if (entry.accept is None) == (entry.value is None):
            yield (), Diagnostic("concept_file.accept_or_value")
        elif entry.accept and entry.slips:
            yield ("slips",), Diagnostic("concept_file.slips_of_words")
    if not isinstance(entry, ChoiceEntry):
        return
    right = sum(option.right for option in entry.options)
    if entry.type == "single" and right != 1:
        yield ("options",), Diagnostic("concept_file.one_right", count=right)
    elif right in (0, len(entry.options)):
        yield ("options",), Diagnostic("concept_file.some_right")
    for place, option in enumerate(entry.options):
        if (option.text is None) == (option.value is None):
            yield ("options", place), Diagnostic("concept_file.text_or_value")
        if not option.right and option.why is None:
            yield ("options", place), Diagnostic("concept_file.no_why")
        if option.right and option.slip:
            yield ("options", place, "slip"), Diagnostic("concept_file.right_slip")


def _name_faults(entry: ConceptEntry, texts: dict[Location, Worded[object]]) -> Iterator[Fault]:
    known = list(entry.draw)

    def unknown(at: Location, names: list[str]) -> Iterator[Fault]:
        for name in names:
            if name not in known:
                remedy = nearest(name, known) if known else None
                yield at, Diagnostic("concept_file.undefined", name=name, remedy=remedy)

    for name, formula in entry.let.items():
        yield from unknown(("let", name), names_in(formula))
        if name in known:
            yield ("let", name), Diagnostic("concept_file.drawn_already", name=name)
        known.append(name)
    for place, condition in enumerate(entry.where):
        yield from unknown(("where", place), names_in(condition))
    for at, formula in answer_formulas(entry).items():
        yield from unknown(at, names_in(formula))
    for at, text in texts.items():
        for language in text.languages:
            wording = str(text.of(language))
            yield from unknown((*at, language), PLACEHOLDER.findall(wording))
            rest = PLACEHOLDER.sub("", wording)
            if known and "<<" in rest and ">>" in rest:
                yield (*at, language), Diagnostic("concept_file.only_a_name")


def answer_formulas(entry: ConceptEntry) -> dict[Location, str]:
    """Those of the answer and of the wrong values beside it."""
    formulas: dict[Location, str | None] = {}
    if isinstance(entry, ChoiceEntry):
        formulas = {("options", n, "value"): o.value for n, o in enumerate(entry.options)}
    elif isinstance(entry, FillInEntry):
        formulas = {("slips", n, "value"): slip.value for n, slip in enumerate(entry.slips)}
        formulas["value",] = entry.value
    return {at: formula for at, formula in formulas.items() if formula}
