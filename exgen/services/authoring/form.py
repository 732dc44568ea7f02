"""An entry as the values of a form, and back. What the teacher leaves alone stays as written.

Each group has `more`: the YAML of the keys that have no field, or whose value no field can hold.
Each item of a list has `was`, its place in the entry that the form was filled from.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.yaml_edits import dumped
from exgen.core.files.yaml_file import Location, YamlFile
from exgen.core.record import adapter
from exgen.core.table import MISSING
from exgen.core.text.catalogue import Language
from exgen.exchange.tables.data_table import read_data_table
from exgen.exchange.tables.grid import TableFile
from exgen.questions.bank_types import LANGUAGES, Truth
from exgen.questions.own_tables.training import (
    counts_the_rows,
    own_table,
    refuse_unread_if_huge,
    require_fit_for_a_paper,
)
from exgen.questions.problems.schema import TableEntry
from exgen.questions.problems.tables import ANYTHING

Sort = Literal["problem", "concept"]
Form = dict[str, Any]
Leaf = Literal["line", "values", "words", "accepted", "truth", "rows"]


@dataclass(frozen=True)
class Group:
    fields: Mapping[str, "Leaf | Many"]
    short: str | None = None
    """The key whose value may stand for the whole."""

    def spelt_out(self, value: Any) -> dict[str, Any]:
        is_long = isinstance(value, dict) and (self.short != "text" or "text" in value)
        return value if is_long else {} if value is None else {self.short or "": value}


@dataclass(frozen=True)
class Many:
    item: Group
    is_named: bool = False


_COLUMN = Group(
    {"values": "values", "is": "line", "missing": "line", "distinct": "truth", "sorted": "truth"},
    "values",
)
_TABLE = Group(
    {
        "scenario": "line",
        "difficulty": "line",
        "file": "line",
        "columns": Many(_COLUMN, is_named=True),
        "rows": "rows",
        "sample": "line",
        "target": "line",
        "counts": "values",
        "aside": "values",
        "numeric": "values",
        "nominal": "values",
        "hidden": "truth",
    }
)
_ASK = Group({"is": "line", "label": "words", "tolerance": "line", "weight": "line"}, "is")
_PART = Group(
    {
        "text": "words",
        "points": "line",
        "ask": Many(_ASK),
        "answer": "words",
        "rubric": Many(Group({"text": "words", "points": "line"}, "text")),
        "explanation": "words",
        "when": "line",
        "lines": "line",
    }
)
_DRAWN: dict[str, Leaf | Many] = {
    "draw": Many(Group({"from": "values"}, "from"), is_named=True),
    "let": Many(Group({"is": "line"}, "is"), is_named=True),
    "where": Many(Group({"is": "line"}, "is")),
}
_PROBLEM = Group(
    {
        "id": "line",
        "topic": "line",
        "title": "words",
        "points": "line",
        "minutes": "line",
        "tolerance": "line",
        "tables": Many(_TABLE, is_named=True),
        **_DRAWN,
        "text": "words",
        "parts": Many(_PART),
        "explanation": "words",
    }
)
_OPTIONS = Many(Group({"text": "words", "value": "line", "right": "truth", "why": "words"}))
_ANSWERS: dict[str, dict[str, Leaf | Many]] = {
    "single": {"options": _OPTIONS},
    "multiple": {"options": _OPTIONS},
    "true-false": {"answer": "truth"},
    "fill-in": {"accept": "accepted", "value": "line"},
    "short": {"answer": "words", "rubric": Many(Group({"text": "words"}, "text"))},
}
_HELD: dict[Leaf, Any] = {
    "line": str,
    "values": str,
    "words": dict[Language, str],
    "accepted": dict[Language, str],
    "truth": bool | None,
    "rows": str | list[list[str]],
}


def shape_of(sort: Sort, values: Mapping[str, Any]) -> Group:
    if sort == "problem":
        return _PROBLEM
    opening: dict[str, Leaf] = dict.fromkeys(("id", "topic", "difficulty", "type"), "line")
    answer = _ANSWERS.get(str(values.get("type")).strip().lower(), {})
    return Group(
        {**opening, "points": "line", **_DRAWN, "text": "words", **answer, "explanation": "words"}
    )


class _UnfitError(Exception):
    """No field can hold this value."""


@dataclass
class Clerk:
    """Fills forms in, and reads them. A text that serves in every language counts as `language`."""

    language: Language
    faults: list[tuple[Location, Diagnostic]] = field(default_factory=list)
    """Of the forms that were read, by their place in the form."""

    def filled(self, group: Group, entry: Any) -> Form:
        form, more = {}, dict(group.spelt_out(entry))
        for key, shape in group.fields.items():
            try:
                form[key] = self._shown(shape, more.get(key))
                more.pop(key, None)
            except _UnfitError:
                form[key] = self._shown(shape, None)
        return form | {"more": dumped(more) if more else ""}

    def read(self, group: Group, form: Form, old: Any, at: Location = ()) -> Any:
        """Raises ValidationError for what no form of ours would send."""
        before, written = self.filled(group, old), group.spelt_out(old)
        if old is not None and all(form.get(key) == value for key, value in before.items()):
            return old
        kept, more = self._more(before["more"], at), self._more(form.get("more", ""), at)
        values = {}
        for key, shape in group.fields.items():
            was = None if key in kept else written.get(key)
            if key in form and form[key] != before[key]:
                was = self._read(shape, form[key], was, (*at, key))
            if key in form and was is not None:
                values[key] = was
        for key in values.keys() & more.keys():
            self.faults.append(((*at, "more"), Diagnostic("writing.also_a_field", key=key)))
        values |= more
        if list(values) == [group.short] and not (written is old and old):
            return values[str(group.short)]
        return {key: values[key] for key in _ordered(list(values), list(written))}

    def _more(self, text: Any, at: Location) -> dict[str, Any]:
        if not adapter(str).validate_python(text).strip():
            return {}
        try:
            (file := YamlFile(Path(), text=text + "\n")).raise_faults()
            if isinstance(file.data, dict):
                return file.data
            raise ExgenError(Diagnostic("value.not_mapping"))
        except ExgenError as error:
            self.faults += (((*at, "more"), fault.unplaced()) for fault in error.diagnostics)
            return {}

    def _shown(self, shape: Leaf | Many, value: Any) -> Any:
        match shape, value:
            case Many(item, is_named), _:
                pairs = _pairs(shape, value)
                if not (item.short or all(isinstance(inner, dict) for _, inner in pairs)):
                    raise _UnfitError
                return [
                    self.filled(item, inner) | {"was": was} | ({"name": name} if is_named else {})
                    for was, (name, inner) in enumerate(pairs)
                ]
            case "words" | "accepted", _:
                by_language = value if isinstance(value, dict) else {self.language: value}
                if not by_language.keys() <= set(LANGUAGES):
                    raise _UnfitError
                if shape == "accepted":
                    return {x: _lines(by_language.get(x, [])) for x in LANGUAGES}
                return {x: _text(by_language.get(x, "") or "").rstrip("\n") for x in LANGUAGES}
            case "truth", _:
                try:
                    return value and adapter(Truth).validate_python(value)
                except ValidationError:
                    raise _UnfitError from None
            case "values", list():
                if _split(text := ", ".join(map(_text, value))) != value:
                    raise _UnfitError
                return text
            case "rows", _ if isinstance(value, list) or "\n" in str(value).strip():
                try:
                    rows: Any = TableEntry.model_validate({"rows": value}).rows
                except ValidationError:
                    raise _UnfitError from None
                # TF+ is three values.
                return [list(row[0] if len(row) == 1 else row) for row in rows]
        return " ".join(_text(value or "").split("\n")).strip()

    def _read(self, shape: Leaf | Many, given: Any, old: Any, at: Location) -> Any:
        """None for a field that is left empty."""
        if isinstance(shape, Many):
            return self._many(shape, adapter(list[Form]).validate_python(given), old, at)
        given = adapter(_HELD[shape]).validate_python(given)
        match shape:
            case "words" | "accepted":
                texts = {
                    x: _tidy(text) if shape == "words" else _tidy(text).split("\n")
                    for x, text in given.items()
                    if text.strip()
                }
                was_by_language = isinstance(old, dict) and old.keys() == texts.keys()
                is_plain = list(texts) == [self.language] and not was_by_language
                return texts[self.language] if is_plain else texts or None
            case "truth":
                return None if given is None else "yes" if given else "no"
            case "values":
                values = _split(given)
                return values if len(values) > 1 else "".join(values) or None
            case "rows" if isinstance(given, list):
                rows = (row for row in given if "".join(row).strip())
                return [[cell.strip() or MISSING for cell in row] for row in rows] or None
        return given.strip() or None

    def _many(self, shape: Many, forms: list[Form], old: Any, at: Location) -> Any:
        olds, named = dict(enumerate(inner for _, inner in _pairs(shape, old))), {}
        for place, form in _filled_in(forms):
            name = str(form.get("name", "")).strip() if shape.is_named else place
            if name == "":
                self.faults.append(((*at, place, "name"), Diagnostic("writing.says.yaml.missing")))
            elif name in named:
                fault = Diagnostic("problem.named_twice", name=name)
                self.faults.append(((*at, place, "name"), fault))
            was = adapter(int | None).validate_python(form.get("was"))
            before = None if was is None else olds.get(was)
            named[name] = self.read(shape.item, form, before, (*at, place))
        if shape.item is _COLUMN and not any(named.values()):
            return list(named) or None
        return (named if shape.is_named else list(named.values())) or None


def field_at(group: Group, form: Form, keys: Sequence[str | int]) -> Location:
    """The place in a form of what its entry has at these keys, or as near to it as there is."""
    if not keys or not isinstance(key := keys[0], str):
        return ()
    shape, rest = group.fields.get(key), keys[1:]
    if re.search(rf"(?m)^{re.escape(key)} *:", form.get("more", "")):
        return ("more",)
    if shape is None:
        return ()
    if isinstance(shape, Many):
        items = list(_filled_in(form.get(key) or []))
        for count, (place, item) in enumerate(items):
            name = str(item.get("name", "")).strip() if shape.is_named else count
            if rest and rest[0] == name:
                return key, place, *field_at(shape.item, item, rest[1:])
    return (key,)


def given_table(source: TableFile) -> tuple[Form, tuple[Diagnostic, ...]]:
    """The fields of a table that is pasted or uploaded, and what was left out on the way."""
    refuse_unread_if_huge(source)
    raw = read_data_table(source)
    table = own_table(raw, ANYTHING)
    require_fit_for_a_paper(table, source.path)
    fields = {
        "columns": [{"name": name} for name in table.columns],
        "rows": [list(row) for row in table.rows],
        "target": "" if table.target == table.columns[-1] else table.target,
    }
    numbering = (name for name in table.attributes if counts_the_rows(table.cells(name)))
    return fields, (*raw.notes, *(Diagnostic("writing.numbering", name=n) for n in numbering))


def _pairs(shape: Many, value: Any) -> list[tuple[str, Any]]:
    if not shape.is_named:
        return [("", x) for x in (value if isinstance(value, list) else [value] if value else [])]
    if isinstance(value, list) and shape.item is _COLUMN:
        return [(_text(name), {}) for name in value]
    if value is None or isinstance(value, dict):
        return list((value or {}).items())
    raise _UnfitError


def _filled_in(forms: Sequence[Form]) -> Iterator[tuple[int, Form]]:
    """An item that was added and left empty is not there."""

    def holds_something(value: Any) -> bool:
        if isinstance(value, dict):
            return any(holds_something(inner) for key, inner in value.items() if key != "was")
        if isinstance(value, list):
            return any(map(holds_something, value))
        return bool(value.strip() if isinstance(value, str) else value)

    return ((place, form) for place, form in enumerate(forms) if holds_something(form))


def _ordered(keys: list[str], old: list[str]) -> list[str]:
    """The old keys stay in their order, and a new one comes after the field above its own."""
    order = [key for key in old if key in keys]
    for place, key in enumerate(keys):
        if key not in order:
            order.insert(order.index(keys[place - 1]) + 1 if place else 0, key)
    return order


def _split(text: str) -> list[str]:
    """At commas, but not inside brackets: a formula and an interval have their own."""
    values, depth = [""], 0
    for sign in text:
        depth += (sign in "([{（") - (sign in ")]}）")
        if sign in ",，、" and depth <= 0:
            values.append("")
        else:
            values[-1] += sign
    return [value.strip() for value in values if value.strip()]


def _tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.strip().splitlines())


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise _UnfitError
    return value


def _lines(value: Any) -> str:
    return "\n".join(map(_text, value)) if isinstance(value, list) else _text(value or "")
