"""Writes the manual's reference from the code: python -m docs.reference

A page marks each such place with `<!-- generated: NAME [ARGUMENT] -->` and `<!-- end -->`.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from exgen.cli import usage
from exgen.cli.app import app
from exgen.core.text.catalogue import Catalogue, messages
from exgen.questions.bank.contents import load_bank
from exgen.questions.bank.entries import Entry
from exgen.questions.books import BOOKS
from exgen.questions.exams.exam_file import OwnConventions, Settings
from exgen.questions.generate.levels import LEVELS
from exgen.questions.kinds import KINDS
from exgen.questions.problems.expressions import meanings

DOCS = Path(__file__).parent
WORDS = Catalogue("en")
_PLACE = re.compile(r"(?s)(<!-- generated: (.+?) -->\n).*?(<!-- end -->)")


def _table(head: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    head = list(head)
    first, *rest = ("| " + " | ".join(map(str, row)) + " |" for row in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *rest])


def _names(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _typed(value: object) -> str:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def commands() -> str:
    return "\n\n".join(_commands(app.context_class(app, info_name="exgen")))


def _commands(parent: Any) -> Iterator[str]:
    for name, command in parent.command.commands.items():
        context = command.context_class(command, parent, name)
        if hasattr(command, "commands"):
            yield from _commands(context)
            continue
        yield f"## {context.command_path.removeprefix('exgen ')}"
        yield f"`{' '.join([context.command_path, *usage.arguments(context)])}`"
        # What follows the first two paragraphs is an example, which a guide has.
        yield " ".join(usage.purpose(context).split("\n\n")[:2])
        options = (row for row in usage.options(context) if "--help" not in row[0])
        if listed := "\n".join(f"- `{term}` {meaning}" for term, meaning in options):
            yield listed


def functions() -> str:
    return "\n".join(f"- `{name}`: {gives}" for name, gives in meanings(WORDS).items())


def slips() -> str:
    named = {k.removeprefix("slip.name."): v for k, v in messages().items() if "slip.name." in k}
    return "; ".join(f"`{code}` {named[code]['en']}" for code in sorted(named)) + "."


def _choices(annotation: Any) -> tuple[object, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return tuple(choice for inner in get_args(annotation) for choice in _choices(inner))


def _values(field: FieldInfo) -> str:
    default = field.default if isinstance(field.default, str | int | float) else ""
    choices = (True, False) if field.annotation is bool else _choices(field.annotation)
    shown = map(_typed, choices or ([] if default == "" else [default]))
    return ", ".join(f"**`{s}`**" if s == _typed(default) else f"`{s}`" for s in shown)


def _keys(fields: Mapping[str, FieldInfo], under: str = "") -> Iterator[str]:
    """Those that the app's form has, under their labels there. The pages explain the others."""
    for name, field in fields.items():
        if f"compose.key.{under}{name}" in messages():
            label, values = WORDS.plain(f"compose.key.{under}{name}"), _values(field)
            yield f"- `{under}{name}`: {label.rstrip('.')}" + (f" ({values})" if values else "")
        elif name == "word" and isinstance(field.default, BaseModel):
            yield from _keys(type(field.default).model_fields, f"{name}.")


def keys(of: str) -> str:
    return "\n".join(_keys({"exam": Settings, "use": Entry}[of].model_fields))


def levels() -> str:
    def either(values: Iterable[object]) -> str:
        return ", ".join(map(str, values))

    rows = (
        (name, either(x.rows), x.attributes, *map(either, (x.classes, x.splits, [x.lead], x.traps)))
        for name, x in LEVELS.items()
    )
    return _table(("Level", "Rows", "Attributes", "Classes", "Splits", "Lead", "Trap"), rows)


def conventions() -> str:
    def row(name: str, field: FieldInfo) -> tuple[str, ...]:
        values = {book: getattr(BOOKS[book].conventions, name) for book in BOOKS}
        others = (f"{book} `{_typed(v)}`" for book, v in values.items() if v != field.default)
        label = WORDS.plain(f"compose.key.conventions.{name}")
        return f"`{name}`", label, f"`{_typed(field.default)}`", ", ".join(others)

    rows = (row(*field) for field in OwnConventions.model_fields.items())
    return _table(("Key", "Meaning", "Default", "Books that differ"), rows)


def kind(name: str) -> str:
    found, preset = KINDS[name], load_bank("en").presets[name]
    table = "No table of your own."
    if takes := found.takes:
        sorts = (
            "numeric" if takes.regression else "nominal or numeric" if takes.numeric else "nominal"
        )
        table = f"Your table: {sorts}{', missing values allowed' if takes.missing else ''}."
    own = [*found.figures, *found.options.model_fields]
    return "\n".join(
        [
            f"![{name}](images/{name}.png)\n",
            f"{preset.defaults['points']} points. {table}"
            + (f" Keys: {_names(own)}." if own else ""),
        ]
    )


WRITERS = {f.__name__: f for f in (commands, functions, slips, keys, levels, conventions, kind)}


def brought_up_to_date(page: str) -> str:
    def written(place: re.Match[str]) -> str:
        name, *arguments = place[2].split()
        return f"{place[1]}{WRITERS[name](*arguments)}\n{place[3]}"

    return _PLACE.sub(written, page)


if __name__ == "__main__":
    os.environ["EXGEN_LANGUAGE"] = "en"
    for path in DOCS.glob("*.md"):
        path.write_text(brought_up_to_date(path.read_text("utf-8")), "utf-8")
