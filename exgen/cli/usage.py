"""Help, and faults on the command line, in the user's language. Typer only parses.

In help.yaml, `help.build` describes the command, and `help.build.out` its parameter `out`. A
parameter that means the same in several commands is described once, as `help.option.out`.
"""

import re
import shutil
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from exgen.cli.console import REFUSED, say
from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.text.catalogue import message_file
from exgen.core.text.language import user_language

# Typer keeps the classes of these private.
Context = Any
Parameter = Any
F = TypeVar("F", bound=Callable[..., Any])

_WIDEST_TERM = 30
_UNBREAKABLE = re.compile(r" *[“（]*(?:[\u4e00-\u9fff]|[^ \u4e00-\u9fff]+)[，。；：、”）]*")


class Command(TyperCommand):
    allow_extra_args = True

    def get_help(self, ctx: Context) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except typer.TyperException as error:
            _refuse(ctx, _fault(ctx, error))
        if extra:
            _refuse(ctx, Diagnostic("usage.extra", arguments=" ".join(extra)))
        return extra


class Group(TyperGroup):
    def get_help(self, ctx: Context) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if args in ([], ["--"]):
            typer.echo(_help(ctx), err=True)
            raise typer.Exit(REFUSED)
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            _refuse(ctx, _fault(ctx, error))

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        if (name := args[0]) not in self.commands:
            remedy = nearest(name, self.commands)
            _refuse(ctx, Diagnostic("usage.no_command", name=name, remedy=remedy))
        return super().resolve_command(ctx, args)


class Commands(typer.Typer):
    def __init__(self, name: str) -> None:
        super().__init__(
            name=name,
            cls=Group,
            add_completion=False,
            pretty_exceptions_enable=False,
            rich_markup_mode=None,
            context_settings={"help_option_names": ["-h", "--help"]},
        )

    def command(self, name: str | None = None, **settings: Any) -> Callable[[F], F]:
        return super().command(name, cls=Command, **settings)


def _refuse(ctx: Context, fault: Diagnostic) -> NoReturn:
    say(_usage(ctx), Diagnostic("usage.see_help", command=ctx.command_path), "")
    say(Diagnostic("console.error", problem=fault))
    raise typer.Exit(REFUSED)


def _fault(ctx: Context, error: Exception) -> Diagnostic:
    known = {name: option for option in ctx.command.get_params(ctx) for name in option.opts}
    if name := getattr(error, "option_name", None):
        if name not in known:
            remedy = nearest(name, (other for other in known if other.startswith("--")))
            return Diagnostic("usage.no_option", name=name, remedy=remedy)
        if known[name].is_flag:
            return Diagnostic("usage.takes_no_value", name=name)
        return Diagnostic("usage.needs_value", name=name)
    parameter: Parameter = getattr(error, "param", None)
    if parameter is None:
        raise error
    name = max(parameter.opts, key=len) if _is_option(parameter) else parameter.metavar
    if hasattr(error, "param_type"):
        if choices := _choices(parameter):
            remedy = Diagnostic("diagnostic.one_of", names=choices)
            return Diagnostic("usage.missing", name=name, remedy=remedy)
        return Diagnostic("usage.missing", name=name)
    if not hasattr(error.__cause__, "errors"):
        return Diagnostic("usage.unreadable", name=name)
    from exgen.core.files.yaml_file import value_fault

    [fault, *_] = error.__cause__.errors()  # type: ignore[union-attr]
    if choices := _choices(parameter):
        given = str(fault["input"])
        detail = Diagnostic("value.not_known", given=given, remedy=nearest(given, choices))
    else:
        detail = value_fault(fault)
    return Diagnostic("value.of", key=name, fault=detail)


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
    return [p.metavar for p in ctx.command.params if not _is_option(p)]


def options(ctx: Context) -> list[tuple[str, str]]:
    """Each as it is typed, with what it means."""
    found = filter(_is_option, ctx.command.get_params(ctx))
    return [(_term(option), _description(_key(ctx), option)) for option in found]


def _key(ctx: Context) -> str:
    return f"{_key(ctx.parent)}.{ctx.command.name}" if ctx.parent else "help"


def _words(key: str) -> str:
    """The rest of the catalogue is not read, so that help is quick."""
    return message_file("help")[key][user_language()]


def _usage(ctx: Context) -> str:
    return " ".join([_words("help.usage").format(command=ctx.command_path), *arguments(ctx)])


def _is_option(parameter: Parameter) -> bool:
    return bool(parameter.param_type_name == "option")


def _choices(parameter: Parameter) -> tuple[str, ...]:
    return tuple(parameter.type_descriptor.choices or ())


def _term(option: Parameter) -> str:
    value = "" if option.is_flag else option.metavar or "|".join(_choices(option))
    return f"{', '.join(sorted(option.opts, key=len))} {value}".rstrip()


def _description(command_key: str, option: Parameter) -> str:
    own = f"{command_key}.{option.name}"
    parts = [_words(own if own in message_file("help") else f"help.option.{option.name}")]
    if option.envvar:
        parts.append(_words("help.variable").format(name=option.envvar))
    if option.required:
        parts.append(_words("help.required"))
    elif option.default is not None and not option.is_flag:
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
