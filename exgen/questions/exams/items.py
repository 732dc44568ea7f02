"""Reading one entry of an exam file, and finding in the bank what it asks for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.files.yaml_file import Location, YamlFile
from exgen.core.table import Table
from exgen.core.text.catalogue import messages
from exgen.exchange.tables.grid import TableFile
from exgen.questions.bank.contents import Bank, Preset
from exgen.questions.bank.entries import (
    FOR_DRAWN_TABLES,
    ConceptUse,
    Entry,
    Pick,
    misplaced_keys,
    with_options,
)
from exgen.questions.concepts.reading import Concept
from exgen.questions.own_tables.training import read_for_a_paper, warn_of_codes
from exgen.questions.problems.kind import ProblemKind
from exgen.questions.problems.reading import NamedTable, read_problem
from exgen.questions.problems.schema import ProblemEntry

_OWN = "own"
"""The `use` of a question that is written out in the exam file, and has no id."""
_OF_A_PROBLEM = {"parts", "tables", "text"}


@dataclass(frozen=True)
class Item:
    """A question of one of the kinds."""

    entry: Entry
    place: Place
    """File and line, for messages."""
    table: Table | None
    preset: Preset
    sets_tolerance: bool = False
    count = 1

    @property
    def objectives(self) -> tuple[str, ...]:
        return self.entry.objective


@dataclass(frozen=True)
class Picked:
    count: int
    matching: tuple[Concept, ...]
    not_with: tuple[str, ...]
    """Kinds further down the paper, whose sheets may give a concept away."""
    points: float | None
    place: Place
    objectives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Named:
    concept: Concept
    points: float | None
    place: Place
    objectives: tuple[str, ...] = ()
    count = 1


AnyItem = Item | Picked | Named
"""Its `count` is how many questions it puts on a paper."""


def read_item(
    file: YamlFile,
    index: int,
    bank: Bank,
    shared: Mapping[str, NamedTable] = {},
    encoding: str | None = None,
) -> AnyItem | None:
    """None if it has faults, which are noted in the file."""
    at, given = ("questions", index), file.data["questions"][index]
    if isinstance(given, dict) and "use" not in given and given.keys() & _OF_A_PROBLEM:
        return _read_own(file, at, given, bank, shared, encoding)
    if isinstance(given, dict) and "pick" in given:
        if "use" not in given:
            return _read_pick(file, at, bank)
        file.report(at, Diagnostic("exam_file.use_and_pick"))
        return None
    if not isinstance(given, dict) or not isinstance(given.get("use"), str):
        file.check(Entry, at)
        return None
    use = given["use"].strip().lower()
    if use in bank.presets:
        return _read_kind(file, at, given, bank.presets[use], bank, shared, encoding)
    if use in bank.concepts:
        return _read_named(file, at, bank.concepts[use], bank)
    begun = [name for name in bank.presets if name.startswith(use) or use in _titles(bank, name)]
    meant = begun[0] if len(begun) == 1 else use
    kinds = Diagnostic("exam_file.kinds", names=tuple(bank.presets))
    remedy = file.nearest(meant, [*bank.presets, *bank.concepts], kinds)
    _report_lack(file, (*at, "use"), use, remedy)
    file.check(Entry, at)
    return None


def _read_own(
    file: YamlFile,
    at: Location,
    given: dict[str, Any],
    bank: Bank,
    shared: Mapping[str, NamedTable],
    encoding: str | None,
) -> Item | None:
    """Beside the problem's keys stand those that any entry may have."""
    usual = {*Entry.model_fields, "min_gain"} - ProblemEntry.model_fields.keys()
    problem = read_problem(
        file, at, {k: v for k, v in given.items() if k not in usual}, shared, encoding
    )
    if problem is None:
        return None
    kind = ProblemKind(problem.entry.id or _OWN, problem)
    keys = {key: value for key, value in given.items() if key in usual}
    return _read_kind(file, at, keys | {"use": kind.id}, Preset.of(kind), bank, shared, encoding)


def _titles(bank: Bank, use: str) -> list[str]:
    if title := bank.presets[use].title:
        return [title.of(language).lower() for language in title.languages]
    return [title.lower() for title in messages().get(f"title.{use}", {}).values()]


def _read_pick(file: YamlFile, at: Location, bank: Bank) -> Picked | None:
    pick = file.check(Pick, at)
    if pick is None:
        return None
    for topic in pick.topic:
        _require_in_bank(file, (*at, "topic"), topic, bank.topics)
    for kind in pick.not_with:
        if kind not in bank.presets:
            remedy = file.nearest(kind, bank.presets)
            file.report(
                (*at, "not_with"), Diagnostic("exam_file.not_kind", name=kind, remedy=remedy)
            )
    matching = tuple(
        concept
        for concept in bank.concepts.values()
        if bank.language in concept.languages
        if not pick.topic or concept.entry.topic in pick.topic
        if not pick.difficulty or concept.entry.difficulty in pick.difficulty
        if (concept.entry.type in pick.type if pick.type else concept.entry.type != "short")
    )
    return Picked(pick.pick, matching, pick.not_with, pick.points, file.place(*at), pick.objective)


def _read_named(file: YamlFile, at: Location, concept: Concept, bank: Bank) -> Named | None:
    if bank.language not in concept.languages:
        file.report(
            (*at, "use"),
            Diagnostic(
                "exam_file.no_text", id=concept.id, language=bank.language, place=concept.place
            ),
        )
    use = file.check(ConceptUse, at)
    return Named(concept, use.points, file.place(*at), use.objective) if use else None


def _read_kind(
    file: YamlFile,
    at: Location,
    given: dict[str, Any],
    preset: Preset,
    bank: Bank,
    shared: Mapping[str, NamedTable],
    encoding: str | None,
) -> Item | None:
    if isinstance(kind := preset.maker, ProblemKind):
        if bank.language not in kind.problem.languages:
            facts: dict[str, Any] = {"language": bank.language, "place": preset.place}
            file.report(at, Diagnostic("exam_file.no_text", id=preset.id, **facts))
        if kind.takes and (table := shared.get(str(given.get("table")))):
            given = {key: value for key, value in given.items() if key != "table"}
            preset = replace(preset, problem=(kind := kind.on_shared(table)))
    for key, default in preset.defaults.items():
        if not ("table" in given and key in FOR_DRAWN_TABLES):
            given.setdefault(key, default)
    if isinstance(name := given.get("scenario"), str):
        _require_in_bank(file, (*at, "scenario"), name.strip(), bank.scenarios)
    entry = file.check(with_options(Entry, kind.options), at, part=given)
    if not isinstance(entry, Entry):
        return None
    for key, fault in misplaced_keys(entry, kind):
        file.report((*at, key), fault)
    own = None
    if entry.table and kind.takes:
        path = file.path.parent / entry.table
        try:
            own = read_for_a_paper(
                TableFile(path, encoding), kind.takes, entry.target, entry.ignore, entry.nominal
            )
            if not kind.takes.codes:
                warn_of_codes(own, path, getattr(entry, "attribute", None))
        except ExgenError as error:
            for fault in error.diagnostics:
                file.report((*at, "table"), fault)
    return Item(entry, file.place(*at), own, preset, "tolerance" in given)


def _require_in_bank(file: YamlFile, at: Location, name: str, known: Collection[str]) -> None:
    if name not in known:
        _report_lack(file, at, name, file.nearest(name, known))


def _report_lack(file: YamlFile, at: Location, name: str, remedy: Diagnostic) -> None:
    fault = Diagnostic("bank.lacks", name=name, remedy=remedy)
    file.report(at, Diagnostic("value.of", key=at[-1], fault=fault))
