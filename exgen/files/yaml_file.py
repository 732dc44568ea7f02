"""YAML files, checked against a schema, with every fault traced to its line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from exgen.errors import ExgenError, suggest
from exgen.files.limits import LARGEST_YAML
from exgen.files.plain_text import decode, read_bytes, visible

Location = tuple[str | int, ...]

_MOST_NODES = 200_000
_MOST_CHARACTERS = 5_000_000
_DEEPEST = 40


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False
    )


_NUMBER_SIGN = re.compile(r" (#\d.*)")
"""As in `title: Quiz #1`."""

S = TypeVar("S", bound=Schema)


class YamlFile:
    """Scalars are loaded as text and typed by the schema: `No` is a class here, not a boolean."""

    def __init__(self, path: Path, *, trusted: bool = False) -> None:
        """Only a `trusted` file gets the quick parser, which deep nesting can crash."""
        self.path = path
        self._problems: list[tuple[int, str]] = []
        self._lines: dict[Location, int] = {}
        text = visible(decode(read_bytes(path, LARGEST_YAML), str(path)))
        self._text = text
        self._nodes = self._characters = 0
        if not trusted:
            _check_size(path, text)
        try:
            root = yaml.compose(text, yaml.CBaseLoader if trusted else yaml.BaseLoader)
        except yaml.YAMLError as error:
            raise ExgenError(_syntax_problem(path, text, error)) from None
        except RecursionError:
            raise _too_large(path) from None
        self.data = {} if root is None else self._plain(root, ())

    def place(self, *location: str | int) -> str:
        return f"{self.path}:{self._line(location)}"

    def report(self, location: Location, problem: str) -> None:
        line = self._line(location)
        self._problems.append((line, f"{self.path}:{line}: {problem}"))

    def check(self, schema: type[S], at: Location = (), context: Any = None) -> S | None:
        """The part at `at`, typed. If it has faults, they are noted and the result is None."""
        part = self.data
        for key in at:
            part = part[key]
        try:
            return schema.model_validate(part, context=context)
        except ValidationError as error:
            for fault in error.errors():
                self.report((*at, *fault["loc"]), _explained(fault, schema))
            return None

    def read(self, schema: type[S]) -> S:
        result = self.check(schema)
        self.raise_problems()
        assert result is not None
        return result

    def raise_problems(self) -> None:
        if self._problems:
            in_order = sorted(self._problems, key=lambda problem: problem[0])
            raise ExgenError(*dict.fromkeys(text for _, text in in_order))

    def _line(self, location: Location) -> int:
        while location and location not in self._lines:
            location = location[:-1]
        return self._lines.get(location, 1)

    def _plain(self, node: yaml.Node, at: Location) -> Any:
        self._lines.setdefault(at, node.start_mark.line + 1)
        # Aliases can make a short file endless.
        self._count(node)
        if len(at) > _DEEPEST:
            raise _too_large(self.path)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*at, i)) for i, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            is_unquoted = isinstance(node, yaml.ScalarNode) and not node.style
            if is_unquoted and (cut := _NUMBER_SIGN.match(self._text, node.end_mark.index)):
                self.report(at, f'"{cut[1]}" would be lost as a comment; put the text in quotes')
            return node.value
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            self._count(key_node)
            key = key_node.value if isinstance(key_node, yaml.ScalarNode) else "?"
            self._lines[*at, key] = key_node.start_mark.line + 1
            if key in mapping:
                self.report((*at, key), f'"{key}" is given twice; remove one')
            if node.flow_style and _lacks_colon(key_node, value_node):
                self.report((*at, key), f'a comma cuts the text before "{key}"; put it in quotes')
            if not _is_blank(value_node):
                mapping[key] = self._plain(value_node, (*at, key))
        return mapping

    def _count(self, node: yaml.Node) -> None:
        self._nodes += 1
        self._characters += len(node.value)
        if self._nodes > _MOST_NODES or self._characters > _MOST_CHARACTERS:
            raise _too_large(self.path)


def _check_size(path: Path, text: str) -> None:
    """With the quick parser, which is safe as long as it builds nothing."""
    nodes = depth = 0
    # The slow parser words a syntax error better.
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.CBaseLoader):
            nodes += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if nodes > _MOST_NODES or depth > _DEEPEST + 1:
                raise _too_large(path)


def _too_large(path: Path) -> ExgenError:
    return ExgenError(
        f"{path}: more than {_MOST_NODES:,} values, {_MOST_CHARACTERS:,} characters or "
        f"{_DEEPEST} levels deep, once its aliases are written out; make it smaller"
    )


def _lacks_colon(key: yaml.Node, value: yaml.Node) -> bool:
    return value.value == "" and value.start_mark.index == key.end_mark.index


def _is_blank(node: yaml.Node) -> bool:
    """Whether a key was given no value. Taken as text, `seed: null` would be a guessable seed."""
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value or (not node.style and node.value in ("~", "null", "Null", "NULL"))


def _syntax_problem(path: Path, text: str, error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{path}: not a YAML text file ({str(error).splitlines()[0]})"
    number = (error.context_mark or error.problem_mark).line
    if error.context and error.context.startswith("while parsing a block"):
        number = error.problem_mark.line
    lines = text.splitlines()
    nearby = "\n".join(lines[max(0, number - 1) : number + 1])
    if "```" in nearby:
        remedy = "remove the lines that start with ```"
    elif "\t" in nearby or "\u3000" in nearby:
        remedy = "indent with plain spaces, not tabs or wide spaces"
    elif "：" in nearby:
        remedy = 'after a key, type ":" and a space, not the full-width "："'
    else:
        remedy = 'check the indentation and the space after ":", and quote text that has ": " in it'
    return f"{path}:{number + 1}: {error.problem}; {remedy}"


def _explained(fault: ErrorDetails, schema: type[Schema]) -> str:
    key = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    given, context = fault["input"], fault.get("ctx", {})
    subject = f"{key}: " if key else ""
    match fault["type"]:
        case "extra_forbidden":
            return f'unknown key "{key}"; {suggest(str(key), _keys_at(schema, fault["loc"][:-1]))}'
        case "missing":
            return f'"{key}" is missing; add a line "{key}: ..."'
        case "literal_error":
            known = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return f'{subject}"{given}" is not known; {suggest(str(given), known)}'
        case "value_error":
            return f"{subject}{context['error']}"
        case "model_type" | "dict_type":
            return f'{subject}expected lines of "key: value", with a plain ":" and a space after it'
        case "list_type" | "tuple_type":
            return f'{subject}expected a list, each item on a line that starts with "- "'
        case "string_type":
            return f"{subject}expected text; put it in quotes"
        case "int_parsing" | "int_type":
            return f'{subject}"{given}" is not a whole number; write one such as 14'
        case "float_parsing" | "float_type":
            return f'{subject}"{given}" is not a number; write one such as 2 or 0.5'
        case "bool_parsing" | "bool_type":
            return f'{subject}"{given}" is not known; write yes or no'
        case _:
            return subject + fault["msg"].replace("Input should", "it should")


def _keys_at(schema: type[Schema], location: Location) -> list[str]:
    for key in location:
        if isinstance(key, str) and key in schema.model_fields:
            schema = next(_schemas_in(schema.model_fields[key].annotation), schema)
    return list(schema.model_fields)


def _schemas_in(annotation: Any) -> Iterator[type[Schema]]:
    if isinstance(annotation, type) and issubclass(annotation, Schema):
        yield annotation
    for argument in get_args(annotation):
        yield from _schemas_in(argument)
