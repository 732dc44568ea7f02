"""The question bank: scenarios for drawn tables, presets of the kinds, and concept questions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic, Place, nearest
from exgen.core.errors import ExgenError
from exgen.core.files.folders import files_under
from exgen.core.files.yaml_file import Schema, YamlFile
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.terms import in_terms_of
from exgen.questions.bank.entries import KindKeys, misplaced_keys, with_options
from exgen.questions.bank.scenarios import ScenarioEntry
from exgen.questions.bank_types import AnyCase, Id, Worded
from exgen.questions.concepts.reading import Concept, read_concept
from exgen.questions.generate.scenario import Scenario
from exgen.questions.kinds import IN_YAML, KINDS
from exgen.questions.problems.kind import ProblemKind, kinds_in
from exgen.questions.request import Kind

_FILE_KEYS = ("table", "validation")


@dataclass(frozen=True)
class Preset:
    id: str
    kind: str
    defaults: dict[str, Any]
    """Keys of an exam file's entry, as written."""
    place: Place
    topic: str | None = None
    """The chapter of the course."""
    title: Worded[str] | None = None
    problem: ProblemKind | None = None
    """Given if it is a kind of its own, written in YAML."""

    @property
    def maker(self) -> Kind:
        return self.problem or KINDS[self.kind]

    def title_in(self, words: Catalogue) -> str:
        """Empty unless the bank gives one."""
        if not self.title:
            return ""
        language = words.language if words.language in self.title.languages else None
        title = self.title.of(language or self.title.languages[0])
        is_built_in = Path(self.place.file).is_relative_to(bundled("question_bank"))
        return in_terms_of(words.book, title) if is_built_in else title

    @staticmethod
    def of(kind: ProblemKind) -> "Preset":
        entry = kind.problem.entry
        place = kind.problem.place()
        return Preset(kind.id, kind.id, kind.defaults, place, entry.topic, entry.title, kind)


@dataclass(frozen=True)
class PlacedScenario:
    id: str
    entry: ScenarioEntry
    place: Place


@dataclass
class Contents:
    """All that is sound in some files, and what is wrong with the rest."""

    concepts: list[Concept] = field(default_factory=list)
    scenarios: list[PlacedScenario] = field(default_factory=list)
    presets: list[Preset] = field(default_factory=list)
    faults: list[Diagnostic] = field(default_factory=list)


class _Lists(Schema):
    concepts: tuple[Any, ...] = ()
    scenarios: tuple[Any, ...] = ()
    presets: tuple[Any, ...] = ()
    problems: tuple[Any, ...] = ()


class _PresetEntry(KindKeys):
    id: Id
    kind: Annotated[str, AnyCase]
    topic: Annotated[str | None, AnyCase] = None
    title: Worded[str] | None = None


def files_in(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if path.suffix.lower() in (".yaml", ".yml")]


def _read_files(paths: Iterable[Path], *, built_in: bool = False) -> Contents:
    contents = Contents()
    for path in paths:
        try:
            _read(YamlFile(path, trusted=built_in), contents, built_in)
        except ExgenError as error:
            contents.faults += error.diagnostics
    return contents


def _read(file: YamlFile, contents: Contents, built_in: bool) -> None:
    if isinstance(file.data, dict) and "questions" in file.data:
        raise ExgenError(Diagnostic("bank.exam_file", file.path))
    lists = file.check(_Lists) or _Lists()
    for index in range(len(lists.concepts)):
        if concept := read_concept(file, index):
            contents.concepts.append(concept)
    for index in range(len(lists.scenarios)):
        if entry := file.check(ScenarioEntry, ("scenarios", index)):
            contents.scenarios.append(
                PlacedScenario(entry.id, entry, file.place("scenarios", index))
            )
    for index in range(len(lists.presets)):
        if preset := _read_preset(file, index):
            contents.presets.append(preset)
    contents.presets += map(Preset.of, kinds_in(file, len(lists.problems), built_in=built_in))
    file.raise_faults()


def _read_preset(file: YamlFile, index: int) -> Preset | None:
    at, given = ("presets", index), file.data["presets"][index]
    kind = str(given.get("kind", "")).strip().lower() if isinstance(given, dict) else ""
    if kind and kind not in KINDS:
        file.report_unknown((*at, "kind"), kind, KINDS)
        return None
    entry = file.check(with_options(_PresetEntry, KINDS[kind].options if kind else Schema), at)
    if not isinstance(entry, _PresetEntry):
        return None
    faults = [
        (key, Diagnostic("bank.names_file", key=key)) for key in _FILE_KEYS if key in given
    ] or list(misplaced_keys(entry, KINDS[kind]))
    for key, fault in faults:
        file.report((*at, key), fault)
    defaults = {
        key: value
        for key, value in given.items()
        if key in KindKeys.model_fields or key not in _PresetEntry.model_fields
    }
    place = file.place(*at)
    return None if faults else Preset(entry.id, kind, defaults, place, entry.topic, entry.title)


Item = TypeVar("Item", Concept, PlacedScenario, Preset)


@dataclass(frozen=True)
class Bank:
    """The built-in bank, with what a teacher has added."""

    language: Language
    own: Contents

    @cached_property
    def presets(self) -> dict[str, Preset]:
        built_in = _by_id(built_in_tables().presets)
        own = (
            p
            if p.problem
            else replace(
                p,
                defaults={"points": built_in[p.kind].defaults["points"]} | p.defaults,
                topic=p.topic or built_in[p.kind].topic,
                problem=built_in[p.kind].problem,
            )
            for p in self.own.presets
        )
        return _by_id(own) | built_in

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        placed = _by_id([*self.own.scenarios, *built_in_tables().scenarios])
        return {name: scenario.entry.of(self.language) for name, scenario in placed.items()}

    @property
    def unasked_scenarios(self) -> list[str]:
        """Those that an entry may get without naming one. Adding a bank changes no table."""
        return list(_by_id(built_in_tables().scenarios))

    @cached_property
    def concepts(self) -> dict[str, Concept]:
        """Read only when asked for: most exams need none."""
        concepts = _by_id([*self.own.concepts, *_sound(built_in_concepts()).concepts])
        rivals = {name: set(concept.entry.not_with) for name, concept in concepts.items()}
        for name, concept in concepts.items():
            listed = concept.entry.not_with
            rivals[name].update(p.id for p in self.presets.values() if p.kind in listed)
            for other in concepts.keys() & listed:
                rivals[other].add(name)
        return {name: replace(c, rivals=frozenset(rivals[name])) for name, c in concepts.items()}

    @property
    def topics(self) -> list[str]:
        return sorted({concept.entry.topic for concept in self.concepts.values()})


def load_bank(language: Language, folders: Sequence[Path] = ()) -> Bank:
    return Bank(language, _sound(read_folders(folders)))


def read_folders(folders: Sequence[Path]) -> Contents:
    """A teacher's files, with their faults."""
    if not folders:
        return Contents()
    files = {folder: files_in(folder) for folder in folders}
    paths = {path.resolve(): path for found in files.values() for path in found}
    # A shared folder must not bring in other files of this computer.
    homes = [folder.resolve() for folder in folders]
    outside = [paths.pop(real) for real in list(paths) if not any(map(real.is_relative_to, homes))]
    own = _read_files(paths.values())
    own.faults += (Diagnostic("bank.link", path) for path in outside)
    own.faults += (
        Diagnostic("bank.no_files" if folder.is_dir() else "bank.no_folder", folder)
        for folder, found in files.items()
        if not found
    )
    tables = built_in_tables()
    own.faults += clashes([*tables.scenarios, *own.scenarios])
    usable: list[Preset | Concept] = [*tables.presets, *built_in_concepts().concepts]
    usable += (*own.presets, *own.concepts)
    own.faults += clashes(usable)
    # A question that has faults of its own would seem to be missing.
    if not own.faults:
        own.faults += _unknown_rivals(own.concepts, [item.id for item in usable])
    known = [scenario.id for scenario in (*tables.scenarios, *own.scenarios)]
    for preset in list(own.presets):
        if (name := preset.defaults.get("scenario")) and name not in known:
            own.presets.remove(preset)
            own.faults.append(
                Diagnostic("value.of", preset.place, key="scenario", fault=not_in_bank(name, known))
            )
    return own


def clashes(items: Iterable[Concept | PlacedScenario | Preset]) -> Iterator[Diagnostic]:
    places: dict[str, Place] = {}
    for item in items:
        if (first := places.get(item.id)) is None:
            places[item.id] = item.place
        elif Path(first.file).is_relative_to(bundled("question_bank")):
            yield Diagnostic("bank.built_in_id", item.place, id=item.id)
        else:
            yield Diagnostic("bank.same_id", item.place, id=item.id, first=first)


def _unknown_rivals(concepts: Iterable[Concept], known: Sequence[str]) -> Iterator[Diagnostic]:
    for concept in concepts:
        for name in concept.entry.not_with:
            if name not in known:
                fault = not_in_bank(name, known)
                yield Diagnostic("value.of", concept.place, key="not_with", fault=fault)


def not_in_bank(name: str, known: Sequence[str]) -> Diagnostic:
    remedy = nearest(name, known, Diagnostic("bank.see_list"))
    return Diagnostic("bank.lacks", name=name, remedy=remedy)


@cache
def built_in_tables() -> Contents:
    folder = bundled("question_bank")
    paths = [
        folder / "kinds.yaml",
        *files_in(folder / "problems"),
        *files_in(folder / "scenarios"),
    ]
    found = _sound(_read_files(paths, built_in=True))
    return replace(found, presets=[*map(Preset.of, IN_YAML), *found.presets])


@cache
def built_in_concepts() -> Contents:
    found = _read_files(files_in(bundled("question_bank") / "concepts"), built_in=True)
    return replace(found, concepts=[replace(c, is_built_in=True) for c in found.concepts])


def _sound(contents: Contents) -> Contents:
    if contents.faults:
        raise ExgenError(*contents.faults)
    return contents


def _by_id(items: Iterable[Item]) -> dict[str, Item]:
    return {item.id: item for item in sorted(items, key=lambda item: item.id)}
