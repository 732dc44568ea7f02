"""An exam file as a form: its settings and its entries, each with the fields that it can have.

It is made from what is written, sound or not, so that a fault can be mended in its field.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from exgen.core.errors import ExgenError
from exgen.core.files.fence import is_all_inside
from exgen.core.files.limits import MOST_EXAM_KEYS
from exgen.core.files.yaml_file import Location, Schema, YamlFile
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.numbers import trimmed
from exgen.questions.bank.contents import Bank, Preset, read_folders
from exgen.questions.bank.entries import (
    FIGURES,
    FOR_DRAWN_TABLES,
    FOR_OWN_TABLES,
    ConceptUse,
    Entry,
    Pick,
    with_options,
)
from exgen.questions.books import BOOKS, Book
from exgen.questions.concepts.reading import Concept
from exgen.questions.exams.exam_file import FORMAL_KEYS, MOST_ENTRIES, Settings
from exgen.questions.kinds.guessing_game import thing_sets
from exgen.services.gallery import in_course_order, is_built_in, opening_of, title_of

Sort = Literal["text", "number", "lines", "list", "pairs", "choice", "several", "tick", "table"]

ONLY_DRAWN = (*FOR_DRAWN_TABLES, "cuts", "bins")
ONLY_OWN = (*FOR_OWN_TABLES, "validation", "prefer", "alpha", "attribute", "edges")

_HEADING = ("title", "course", "date", "duration", "total", "language", "book", "layout", "room")
_GROUPS = {
    "page": ("instructions", "paper_size", "log_table", "fixed_boxes"),
    "office": (*FORMAL_KEYS, "objectives"),
    "marking": ("follow_through", "expressions"),
}
_MOST_FIELDS = 2000
_TAGS = ("section", "objective")
_SORTS: dict[str, Sort] = {"instructions": "lines", "table": "table", "validation": "table"}
_OF_A_PROBLEM = {"parts", "tables", "text"}


@dataclass(frozen=True)
class Field:
    keys: Location
    sort: Sort
    value: Any
    """Text; a list for `list` and `several`, a mapping for `pairs`, a truth for `tick`."""
    default: str = ""
    choices: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return ".".join(map(str, self.keys[2:] or self.keys))


@dataclass(frozen=True)
class Row:
    """An entry under `questions`."""

    title: str
    fields: tuple[Field, ...] = ()
    rarer: tuple[Field, ...] = ()
    opening: str = ""
    """Of a concept question's text."""
    writing: Literal["edit", "copy"] | None = None
    """What the teacher wrote is edited. Anything else gives way to its copy."""


@dataclass(frozen=True)
class Outline:
    bank: Bank
    heading: tuple[Field, ...]
    groups: dict[str, tuple[Field, ...]]
    rows: tuple[Row, ...]


def written(path: Path, text: str) -> dict[str, Any] | None:
    """None if the text can only be edited as such."""
    try:
        data = YamlFile(path, text=text, most_keys=MOST_EXAM_KEYS).data
    except ExgenError:
        return None
    if not (isinstance(data, dict) and isinstance(entries := data.get("questions", []), list)):
        return None
    keys = len(data) + sum(len(entry) if isinstance(entry, dict) else 0 for entry in entries)
    return data if len(entries) <= 2 * MOST_ENTRIES and keys <= _MOST_FIELDS else None


def bank_of(path: Path, data: Mapping[str, Any]) -> Bank:
    """With all that is sound in the teacher's own."""
    language: Language = "zh" if _word(data.get("language")) == "zh" else "en"
    named = (path.parent / name for name in _listed(data.get("bank")) if isinstance(name, str))
    return Bank(language, read_folders([f for f in named if f.is_dir() and is_all_inside(f)]))


def outline(path: Path, data: Mapping[str, Any], words: Catalogue) -> Outline:
    """`words` are for the questions' titles."""
    bank = bank_of(path, data)
    settings = _fields(Settings, (), data)
    for name in ("questions", "tables"):
        settings.pop(name, None)
    if _word(data.get("layout")) != "formal":
        settings = {k: v for k, v in settings.items() if k in data or k not in FORMAL_KEYS}
    heading = _take(settings, _HEADING)
    groups = {group: _take(settings, names) for group, names in _GROUPS.items()}
    book = next((b for name, b in BOOKS.items() if name == _word(data.get("book"))), Book())
    # Left unset, they follow the book.
    groups["conventions"] = tuple(
        replace(field, default="") for field in _take_under(settings, "conventions")
    )
    groups["notation"] = tuple(
        replace(field, default=getattr(book.notation, str(field.keys[1]), ""))
        for field in _take_under(settings, "notation")
    )
    groups["files"] = tuple(settings.values())
    entries = enumerate(data.get("questions", ()))
    rows = (_row(("questions", index), given, bank, words) for index, given in entries)
    return Outline(bank, heading, groups, tuple(rows))


def _row(at: Location, given: Any, bank: Bank, words: Catalogue) -> Row:
    if not isinstance(given, dict):
        return Row(str(given))
    use = _word(given.get("use"))
    if "use" not in given and given.keys() & _OF_A_PROBLEM:
        return _own_row(at, given, words)
    if "pick" in given:
        fields = _fields(Pick, at, given, {"topic": in_course_order(bank.topics)})
        main = _take(fields, ("pick", "points", "topic", "type"))
        return Row(words.plain("compose.picked"), main, tuple(fields.values()))
    if preset := bank.presets.get(use):
        return _kind_row(at, given, preset, bank, words)
    if concept := bank.concepts.get(use):
        fields = _fields(ConceptUse, at, given, defaults={"points": trimmed(concept.points)})
        _take(fields, ["use"])
        main = _take(fields, ("points", "room"))
        title, opening = title_of(concept, words), opening_of(concept, bank.language)
        return Row(title, main, tuple(fields.values()), opening, _writing(concept))
    # It may be one of the teacher's own bank that has a fault.
    fields = _fields(Schema, at, given)
    return Row(use, tuple(fields.values()), writing="edit" if bank.own.faults else None)


def _kind_row(
    at: Location, given: dict[str, Any], preset: Preset, bank: Bank, words: Catalogue
) -> Row:
    kind = preset.maker
    choices = {"scenario": list(bank.scenarios), "things": list(thing_sets())}
    fields = _fields(with_options(Entry, kind.options), at, given, choices, preset.defaults)
    idle = {*(ONLY_DRAWN if "table" in given else ONLY_OWN), *set(FIGURES) - set(kind.figures)}
    if not kind.takes:
        idle |= {"table", "scenario"}
    if preset.problem:
        entry = preset.problem.problem.entry
        idle |= _idle_in_problem({k: dict(t) for k, t in entry.tables.items()}, entry.parts)
    if "table" in given and (preset.problem or not kind.options.model_fields):
        idle.add("difficulty")
    _take(fields, ["use", *(idle - given.keys())])
    main = _take(fields, ("difficulty", "points", "steps", "room"))
    own = (*_take(fields, ("table", "validation")), *_take(fields, kind.options.model_fields))
    rarer = (*own, *_take(fields, ("scenario", *FOR_OWN_TABLES, *_TAGS)), *fields.values())
    return Row(title_of(preset, words), main, rarer, writing=_writing(preset))


def _writing(found: Preset | Concept) -> Literal["edit", "copy"]:
    is_preset = isinstance(found, Preset) and found.id != found.kind
    return "copy" if is_preset or is_built_in(found) else "edit"


def _own_row(at: Location, given: dict[str, Any], words: Catalogue) -> Row:
    """Its wording, tables and parts have a page of their own."""
    idle = _idle_in_problem(given.get("tables"), given.get("parts")) - given.keys()
    fields = _fields(Entry, at, given)
    main = _take(fields, (k for k in ("difficulty", "points", "steps", "room") if k not in idle))
    title = given.get("title")
    if isinstance(title, dict):
        title = title.get(words.language) or next(iter(title.values()), None)
    title = str(title or words.plain("compose.own"))
    return Row(title, main, _take(fields, (*_TAGS, "tolerance")), writing="edit")


def _idle_in_problem(tables: Any, parts: object) -> set[str]:
    """A level and a scenario are for tables that exgen makes up; `steps` for formulas to read."""
    has_steps = re.search(r"\bsteps\b", repr(parts))
    listed = tables.values() if isinstance(tables, dict) else ()
    is_drawn = any(isinstance(t, dict) and (t.get("scenario") or t.get("vetted")) for t in listed)
    return {*(() if is_drawn else ("difficulty", "scenario")), *(() if has_steps else ["steps"])}


def _fields(
    schema: type[Schema],
    at: Location,
    given: Any,
    choices: Mapping[str, list[str]] = {},
    defaults: Mapping[str, Any] = {},
) -> dict[str, Field]:
    """By name. A key that the schema does not know has one too, in which it can be cleared."""
    given = given if isinstance(given, dict) else {}
    fields: list[Field] = []
    for name, info in schema.model_fields.items():
        if isinstance(info.default, Schema):
            fields += _fields(type(info.default), (*at, name), given.get(name)).values()
        else:
            default = defaults.get(name, info.default)
            fields.append(_field((*at, name), info, given.get(name), default, choices.get(name)))
    for name, value in given.items():
        if name not in schema.model_fields:
            fields.append(Field((*at, name), "text", str(value)))
    return {field.name: field for field in fields}


def _field(
    keys: Location, info: FieldInfo, value: Any, default: Any, choices: list[str] | None
) -> Field:
    types = set(_types(info.annotation))
    known = tuple(choices or _literals(info.annotation))
    shown = str(default) if isinstance(default, str | int | float) else ""
    if dict in types:
        return Field(keys, "pairs", value if isinstance(value, dict) else {})
    if tuple in types and known:
        ticked = [_word(each) for each in _listed(value)]
        return Field(keys, "several", ticked, choices=tuple(dict.fromkeys((*known, *ticked))))
    if tuple in types:
        return Field(keys, "list", _listed(value))
    if bool in types:
        return Field(keys, "tick", _truth(value, default))
    if known:
        chosen = _word(value)
        offered = tuple(filter(None, dict.fromkeys((*known, chosen))))
        return Field(keys, "choice", chosen, shown, offered)
    sort = _SORTS.get(str(keys[-1]), "number" if types & {int, float, Decimal} else "text")
    return Field(keys, sort, "" if value is None else str(value), shown)


def _types(annotation: Any) -> Iterator[Any]:
    yield get_origin(annotation) or annotation
    if get_origin(annotation) is not Literal:
        for argument in get_args(annotation):
            if isinstance(argument, type) or get_origin(argument):
                yield from _types(argument)


def _literals(annotation: Any) -> Iterator[str]:
    for argument in get_args(annotation):
        yield from [argument] if get_origin(annotation) is Literal else _literals(argument)


def _truth(value: Any, default: bool) -> bool:
    with suppress(ValidationError):
        return TypeAdapter(bool).validate_python(value)
    return default


def _take(fields: dict[str, Field], names: Iterable[str]) -> tuple[Field, ...]:
    return tuple(fields.pop(name) for name in names if name in fields)


def _take_under(fields: dict[str, Field], key: str) -> tuple[Field, ...]:
    return _take(fields, [name for name in fields if name.startswith(f"{key}.")])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _word(value: Any) -> str:
    return "" if value is None else str(value).strip().lower()
