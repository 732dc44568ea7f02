"""YAML files, checked against a schema, with every fault traced to its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from exgen.core.diagnostics import Diagnostic, Place, nearest
from exgen.core.errors import ExgenError, InvalidValueError
from exgen.core.files.limits import LARGEST_YAML
from exgen.core.files.plain_text import decode, read_bytes, visible
from exgen.core.text.catalogue import QuickLoader

Location = tuple[str | int, ...]

_MOST_NODES = 200_000
_MOST_CHARACTERS = 5_000_000
_DEEPEST = 40
_LONGEST_FOR_SLOW_PARSER = 50_000
"""Characters. It takes a quarter of a second over them."""
_MOST_WITH_SUGGESTIONS = 100
_FLOOD, _TOLD_OF_A_FLOOD = 1000, 50


class Schema(BaseModel):
    # A command uses few of the schemas that it imports.
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        defer_build=True,
    )


_NUMBER_SIGN = re.compile(r" (#\d.*)")
"""As in `title: Quiz #1`."""
_SURROGATE = re.compile("[\ud800-\udfff]")
"""An escape in double quotes can make one, and no file can hold it."""

_CORRECT_IT = Diagnostic("diagnostic.correct")

S = TypeVar("S", bound=Schema)


class YamlFile:
    """Scalars are loaded as text and typed by the schema: `No` is a class here, not a boolean."""

    def __init__(
        self,
        path: Path,
        *,
        trusted: bool = False,
        text: str | None = None,
        literal: str = "",
        most_keys: int = _MOST_NODES,
    ) -> None:
        """Only exgen's own, `trusted` files go unchecked to the quick parser, which can crash.

        `text` is checked in place of what the file holds. Under the key `literal`, "" is a value.
        """
        self.path, self._name, self._literal = path, str(path), literal
        self._faults: list[Diagnostic] = []
        self._lines: dict[Location, int] = {}
        is_quick = trusted
        if trusted:
            text = path.read_text(encoding="utf-8")
        else:
            text = visible(_text_of(path) if text is None else text)
            is_sound = _parses_within_limits(path, text, most_keys)
            is_quick = is_sound and len(text) > _LONGEST_FOR_SLOW_PARSER
        self._text = text
        self._nodes = self._characters = 0
        try:
            root = yaml.compose(text, QuickLoader if is_quick else yaml.BaseLoader)
        except yaml.YAMLError as error:
            raise ExgenError(_syntax_fault(path, text, error)) from None
        except RecursionError:
            raise _too_large(path) from None
        self.data = {} if root is None else self._plain(root, ())

    def place(self, *location: str | int) -> Place:
        return Place(self._name, self._line(location), keys=location)

    def report(self, location: Location, fault: Diagnostic) -> None:
        self._faults.append(fault.at(self.place(*location)))

    def report_unknown(self, location: Location, given: str, known: Iterable[str]) -> None:
        fault = Diagnostic("value.not_known", given=given, remedy=self.nearest(given, known))
        self.report(location, Diagnostic("value.of", key=location[-1], fault=fault))

    def nearest(
        self, wrong: str, known: Iterable[str], otherwise: Diagnostic | None = None
    ) -> Diagnostic:
        """The search for a near name is slow, and nobody reads a flood of faults to its end."""
        if len(self._faults) >= _MOST_WITH_SUGGESTIONS:
            return _CORRECT_IT
        return nearest(wrong, known, otherwise)

    @property
    def fault_count(self) -> int:
        return len(self._faults)

    def check(
        self, schema: type[S], at: Location = (), context: Any = None, part: Any = None
    ) -> S | None:
        """The part at `at`, typed. If it has faults, they are noted and the result is None.

        `part` is checked in its place, where one mapping holds the keys of two schemas.
        """
        if part is None:
            part = self.data
            for key in at:
                part = part[key]
        try:
            return schema.model_validate(part, context=context)
        except ValidationError as error:
            faults = error.errors(include_url=False)
            told = len(faults) if len(faults) < _FLOOD else _TOLD_OF_A_FLOOD
            for fault in faults[:told]:
                self.report((*at, *fault["loc"]), self._explained(fault, schema))
            if untold := len(faults) - told:
                self.report((*at, *faults[told]["loc"]), Diagnostic("console.more", count=untold))
            return None

    def read(self, schema: type[S]) -> S:
        result = self.check(schema)
        self.raise_faults()
        assert result is not None
        return result

    def raise_faults(self) -> None:
        if self._faults:
            once = dict.fromkeys(self._faults)
            raise ExgenError(
                *sorted(once, key=lambda fault: (fault.place and fault.place.line) or 0)
            )

    def _explained(self, fault: ErrorDetails, schema: type[Schema]) -> Diagnostic:
        location = fault["loc"]
        if fault["type"] == "extra_forbidden":
            remedy = self.nearest(str(location[-1]), _keys_at(schema, location[:-1]))
            return Diagnostic("yaml.unknown_key", key=location[-1], remedy=remedy)
        if fault["type"] == "missing" and isinstance(location[-1], str):
            return Diagnostic("yaml.missing", key=location[-1])
        detail = value_fault(fault, self.nearest)
        keys = [part for part in location if isinstance(part, str) and part != "[key]"]
        return Diagnostic("value.of", key=keys[-1], fault=detail) if keys else detail

    def _line(self, location: Location) -> int:
        while location and location not in self._lines:
            location = location[:-1]
        return self._lines.get(location, 1)

    def _plain(self, node: yaml.Node, at: Location) -> Any:
        self._lines.setdefault(at, node.start_mark.line + 1)
        # Aliases can make a short file endless.
        self._admit(node)
        if len(at) > _DEEPEST:
            raise _too_large(self.path)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*at, i)) for i, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            is_unquoted = isinstance(node, yaml.ScalarNode) and not node.style
            if is_unquoted and (cut := _NUMBER_SIGN.match(self._text, node.end_mark.index)):
                self.report(at, Diagnostic("yaml.lost_as_comment", text=cut[1]))
            return node.value
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            self._admit(key_node)
            key = key_node.value if isinstance(key_node, yaml.ScalarNode) else "?"
            self._lines[*at, key] = key_node.start_mark.line + 1
            if key in mapping:
                self.report((*at, key), Diagnostic("yaml.twice", key=key))
            if node.flow_style and _lacks_colon(key_node, value_node):
                self.report((*at, key), Diagnostic("yaml.cut_by_comma", key=key))
            is_literal = at[:1] == (self._literal,) and getattr(value_node, "style", None)
            if is_literal or not _is_blank(value_node):
                mapping[key] = self._plain(value_node, (*at, key))
        return mapping

    def _admit(self, node: yaml.Node) -> None:
        if isinstance(node.value, str) and (half := _SURROGATE.search(node.value)):
            place = Place(str(self.path), node.start_mark.line + 1)
            raise ExgenError(Diagnostic("yaml.not_text", place, code=f"{ord(half[0]):04X}"))
        self._nodes += 1
        self._characters += len(node.value)
        if self._nodes > _MOST_NODES or self._characters > _MOST_CHARACTERS:
            raise _too_large(self.path)


def check_limits(path: Path, most_keys: int) -> None:
    """Ahead of the reading, for a command that is slow to start. A pipe can be read only once."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size > _LONGEST_FOR_SLOW_PARSER:
            _parses_within_limits(path, visible(_text_of(path)), most_keys)


def _text_of(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_YAML), str(path))


def _parses_within_limits(path: Path, text: str, most_keys: int) -> bool:
    """With the quick parser, which is safe as long as it builds nothing."""
    nodes = keys_and_values = 0
    in_mapping = [False]
    # The slow parser words a syntax error better.
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, QuickLoader):
            if isinstance(event, yaml.NodeEvent):
                nodes += 1
                keys_and_values += in_mapping[-1]
                if isinstance(event, yaml.CollectionStartEvent):
                    in_mapping.append(type(event) is yaml.MappingStartEvent)
            elif isinstance(event, yaml.CollectionEndEvent):
                in_mapping.pop()
            if keys_and_values > 2 * most_keys:
                raise ExgenError(Diagnostic("yaml.many_keys", path, most=f"{most_keys:,}"))
            if nodes > _MOST_NODES or len(in_mapping) > _DEEPEST + 2:
                raise _too_large(path)
        return True
    return False


def _too_large(path: Path) -> ExgenError:
    values, characters = f"{_MOST_NODES:,}", f"{_MOST_CHARACTERS:,}"
    return ExgenError(
        Diagnostic("yaml.too_large", path, values=values, characters=characters, levels=_DEEPEST)
    )


def _lacks_colon(key: yaml.Node, value: yaml.Node) -> bool:
    return value.value == "" and value.start_mark.index == key.end_mark.index


def _is_blank(node: yaml.Node) -> bool:
    """Whether a key was given no value. Taken as text, `seed: null` would be a guessable seed."""
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value or (not node.style and node.value in ("~", "null", "Null", "NULL"))


def _syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> Diagnostic:
    if isinstance(error, yaml.reader.ReaderError):
        place = Place(str(path), text.count("\n", 0, error.position) + 1)
        return Diagnostic("yaml.not_text", place, code=f"{error.character:04X}")
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
    # PyYAML has no codes: only its context tells what it was reading.
    context, stop = error.context or "", error.problem_mark
    is_at_stop = context.startswith(("while parsing a block", "expected a single"))
    number = (stop if is_at_stop else error.context_mark or stop).line
    place = Place(str(path), number + 1)
    nearby = "\n".join(text.splitlines()[max(0, number - 1) : number + 1])
    if context.endswith("a quoted scalar"):
        return Diagnostic("yaml.open_quote", place)
    if context.endswith("double-quoted scalar"):
        remedy = Diagnostic("yaml.fix.backslash")
    elif "```" in nearby:
        remedy = Diagnostic("yaml.fix.fence")
    elif "\t" in nearby or "\u3000" in nearby:
        remedy = Diagnostic("yaml.fix.spaces")
    elif context.startswith("expected a single"):
        remedy = Diagnostic("yaml.fix.documents")
    elif (sign := text[stop.index : stop.index + 1]) in set("*%@`"):
        remedy = Diagnostic("yaml.fix.sign", sign=sign)
    elif "：" in nearby:
        remedy = Diagnostic("yaml.fix.colon")
    elif "flow" in context:
        remedy = Diagnostic("yaml.fix.comma" if "，" in nearby else "yaml.fix.brackets")
    else:
        remedy = Diagnostic("yaml.fix.indentation")
    return Diagnostic("yaml.unreadable", place, remedy=remedy)


def value_fault(
    fault: ErrorDetails, remedy: Callable[[str, Iterable[str]], Diagnostic] = nearest
) -> Diagnostic:
    """Why pydantic refused a value, in a teacher's words."""
    given, context = str(fault["input"]), fault.get("ctx", {})
    match fault["type"]:
        case "value_error" if isinstance(error := context["error"], InvalidValueError):
            return error.diagnostics[0]
        case "model_type" | "dict_type" | "model_attributes_type" | "dataclass_type":
            return Diagnostic("value.not_mapping")
        case "list_type" | "tuple_type" | "set_type" | "frozen_set_type":
            return Diagnostic("value.not_list")
        case "string_type":
            return Diagnostic("value.not_text")
        case "missing":
            return Diagnostic("value.item_missing")
        case "too_short":
            return Diagnostic("value.few_items", count=context["min_length"])
        case "too_long":
            return Diagnostic("value.many_items", count=context["max_length"])
        case _ if isinstance(fault["input"], list | dict):
            return Diagnostic("value.not_single")
        case "literal_error" | "enum":
            known = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return Diagnostic("value.not_known", given=given, remedy=remedy(given, known))
        case "int_parsing" | "int_type" | "int_from_float":
            return Diagnostic("value.not_whole", given=given)
        case "float_parsing" | "float_type" | "decimal_parsing" | "decimal_type":
            return Diagnostic("value.not_number", given=given)
        case "int_parsing_size" | "decimal_max_digits":
            return Diagnostic("value.many_digits")
        case "finite_number":
            return Diagnostic("value.not_finite")
        case "bool_parsing" | "bool_type":
            return Diagnostic("value.not_yes_or_no", given=given)
        case "greater_than":
            return Diagnostic("value.above", limit=_limit(context["gt"]))
        case "greater_than_equal":
            return Diagnostic("value.at_least", limit=_limit(context["ge"]))
        case "less_than":
            return Diagnostic("value.below", limit=_limit(context["lt"]))
        case "less_than_equal":
            return Diagnostic("value.at_most", limit=_limit(context["le"]))
        case "string_too_short":
            return Diagnostic("value.short_text", count=context["min_length"])
        case "string_too_long":
            return Diagnostic("value.long_text", count=context["max_length"])
    return Diagnostic("value.unfit", given=given)


def _limit(number: float) -> str:
    return str(number).removesuffix(".0")


@lru_cache(maxsize=1 << 8)
def _keys_at(schema: type[BaseModel], location: Location) -> list[str]:
    for key in location:
        if isinstance(key, str) and key in schema.model_fields:
            schema = next(_schemas_in(schema.model_fields[key].annotation), schema)
    return [field.alias or name for name, field in schema.model_fields.items()]


def _schemas_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _schemas_in(argument)
