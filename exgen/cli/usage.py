"""Help, and faults on the command line, in the user's language. Click only parses.

In help.yaml, `help.build` describes the command, and `help.build.out` its parameter `out`. A
parameter that means the same in several commands is described once, as `help.option.out`.
"""

import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

import click
from click import Context, Option, Parameter
from click.exceptions import Exit

from exgen.cli.console import INTERRUPTED, REFUSED, say
from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.text.catalogue import message_file
from exgen.core.text.language import user_language

PATH = click.Path(path_type=Path)

_WIDEST_TERM = 30
_UNBREAKABLE = re.compile(r" *[“（]*(?:[\u4e00-\u9fff]|[^ \u4e00-\u9fff]+)[，。；：、”）]*")


class _UnfitError(click.BadParameter):
    def __init__(self, fault: Diagnostic) -> None:
        super().__init__(fault.code)
        self.fault = fault


class OneOf(click.ParamType[str]):
    name = "choice"

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def convert(self, value: str, param: Parameter | None, ctx: Context | None) -> str:
        if value.lower() not in self.choices:
            remedy = nearest(value, self.choices)
            raise _UnfitError(Diagnostic("value.not_known", given=value, remedy=remedy))
        return value.lower()


class Whole(click.ParamType[int]):
    name = "whole number"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self.least, self.most = least, most

    def convert(self, value: str, param: Parameter | None, ctx: Context | None) -> int:
        try:
            number = int(value)
        except ValueError:
            raise _UnfitError(Diagnostic("value.not_whole", given=value)) from None
        if self.least is not None and number < self.least:
            raise _UnfitError(Diagnostic("value.at_least", limit=self.least))
        if self.most is not None and number > self.most:
            raise _UnfitError(Diagnostic("value.at_most", limit=self.most))
        return number


class Number(click.ParamType[float]):
    name = "number"

    def convert(self, value: str, param: Parameter | None, ctx: Context | None) -> float:
        try:
            return float(value)
        except ValueError:
            raise _UnfitError(Diagnostic("value.not_number", given=value)) from None


class Command(click.Command):
    allow_extra_args = True

    def get_help(self, ctx: Context) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            _refuse(ctx, _fault(ctx, error))
        if extra:
            _refuse(ctx, Diagnostic("usage.extra", arguments=" ".join(extra)))
        return extra


class Group(click.Group):
    command_class = Command

    def invoke(self, ctx: Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise Exit(INTERRUPTED) from None

    def get_help(self, ctx: Context) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if args in ([], ["--"]):
            click.echo(_help(ctx), err=True)
            raise Exit(REFUSED)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            _refuse(ctx, _fault(ctx, error))

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        if (name := args[0]) not in self.commands:
            remedy = nearest(name, self.commands)
            _refuse(ctx, Diagnostic("usage.no_command", name=name, remedy=remedy))
        return super().resolve_command(ctx, args)


def _refuse(ctx: Context, fault: Diagnostic) -> NoReturn:
    say(_usage(ctx), Diagnostic("usage.see_help", command=ctx.command_path), "")
    say(Diagnostic("console.error", problem=fault))
    raise Exit(REFUSED)


def _fault(ctx: Context, error: click.UsageError) -> Diagnostic:
    if isinstance(error, click.NoSuchOption | click.BadOptionUsage):
        name, known = error.option_name, {opt: o for o in _options(ctx) for opt in o.opts}
        if name not in known:
            remedy = nearest(name, (other for other in known if other.startswith("--")))
            return Diagnostic("usage.no_option", name=name, remedy=remedy)
        if known[name].is_flag:
            return Diagnostic("usage.takes_no_value", name=name)
        return Diagnostic("usage.needs_value", name=name)
    if not (isinstance(error, click.BadParameter) and (parameter := error.param)):
        raise error
    name = max(parameter.opts, key=len) if isinstance(parameter, Option) else str(parameter.metavar)
    if isinstance(error, _UnfitError):
        return Diagnostic("value.of", key=name, fault=error.fault)
    if not isinstance(error, click.MissingParameter):
        return Diagnostic("usage.unreadable", name=name)
    if choices := _choices(parameter):
        remedy = Diagnostic("diagnostic.one_of", names=choices)
        return Diagnostic("usage.missing", name=name, remedy=remedy)
    return Diagnostic("usage.missing", name=name)


def _help(ctx: Context) -> str:
    key = _key(ctx)
    width = min(shutil.get_terminal_size().columns, 80) - 2
    lines = [_usage(ctx), ""]
    for line in purpose(ctx).splitlines():
        # An indented line is an example, to be copied as it stands.
        parts = [line] if line.startswith(" ") else _wrapped(line, width - 2)
        lines += (f"  {part}".rstrip() for part in parts)
    lines += ["", _words("help.options"), *_two_columns(options(ctx), width)]
    if commands := getattr(ctx.command, "commands", None):
        rows = [(name, _words(f"{key}.{name}").splitlines()[0]) for name in commands]
        lines += ["", _words("help.commands"), *_two_columns(rows, width)]
    return "\n".join(lines)


def purpose(ctx: Context) -> str:
    return _words(_key(ctx))


def arguments(ctx: Context) -> list[str]:
    if isinstance(ctx.command, Group):
        return [_words("help.command")]
    return [str(p.metavar) for p in ctx.command.params if not isinstance(p, Option)]


def options(ctx: Context) -> list[tuple[str, str]]:
    """Each as it is typed, with what it means."""
    return [(_term(option), _description(_key(ctx), option)) for option in _options(ctx)]


def _key(ctx: Context) -> str:
    return f"{_key(ctx.parent)}.{ctx.command.name}" if ctx.parent else "help"


def _words(key: str) -> str:
    """The rest of the catalogue is not read, so that help is quick."""
    return message_file("help")[key][user_language()]


def _usage(ctx: Context) -> str:
    return " ".join([_words("help.usage").format(command=ctx.command_path), *arguments(ctx)])


def _options(ctx: Context) -> list[Option]:
    return [p for p in ctx.command.get_params(ctx) if isinstance(p, Option)]


def _choices(parameter: Parameter) -> tuple[str, ...]:
    return parameter.type.choices if isinstance(parameter.type, OneOf) else ()


def _term(option: Option) -> str:
    value = "" if option.is_flag else option.metavar or "|".join(_choices(option))
    return f"{', '.join(sorted(option.opts, key=len))} {value}".rstrip()


def _description(command_key: str, option: Option) -> str:
    name = "help" if "--help" in option.opts else option.name
    own = f"{command_key}.{name}"
    parts = [_words(own if own in message_file("help") else f"help.option.{name}")]
    if option.envvar:
        parts.append(_words("help.variable").format(name=option.envvar))
    if option.required:
        parts.append(_words("help.required"))
    elif isinstance(option.default, str | int) and not option.is_flag:
        parts.append(_words("help.default").format(value=option.default))
    return " ".join(parts)


def _two_columns(rows: Sequence[tuple[str, str]], width: int) -> Iterator[str]:
    left = max(len(term) for term, _ in rows if len(term) <= _WIDEST_TERM)
    for term, description in rows:
        if len(term) > left:
            yield f"  {term}"
            term = ""
        for line in _wrapped(description, max(width - left - 4, 20)):
            yield f"  {term:{left}}  {line}"
            term = ""


def _wrapped(text: str, width: int) -> list[str]:
    """Unlike `textwrap`, this knows that Chinese is twice as wide and has no spaces."""
    lines = [""]
    for piece in _UNBREAKABLE.findall(text):
        longer = lines[-1] + piece
        if sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in longer) > width:
            lines.append(piece.lstrip())
        else:
            lines[-1] = longer
    return lines
