"""Changing a YAML text in one place, so that all else stays as it was typed.

A round trip through ruamel would leave the comment above an item with the item before it.
Every result is read again, and refused unless it holds what was meant and has lost no comment.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.yaml_file import Location

_COMMENT = re.compile(r"[ \t]+#.*")
_UP_TO_A_BLANK_LINE = re.compile(r"(?:(?:.*\n)*[ \t]*\n)?")
_TAG = "tag:yaml.org,2002:"


def with_value(text: str, keys: Location, value: Any) -> str:
    """Scalars are text. An empty value takes the key away."""
    text = _ended(text)
    meant = inner = _data(text)
    for key in keys[:-1]:
        if isinstance(key, str) and not isinstance(inner.get(key), dict | list):
            inner[key] = {}
        inner = inner[key]
    inner[keys[-1]] = value
    return _checked(_set(text, _root(text), keys, meant), meant, _comments(text))


def with_item_added(text: str, key: str, item: Any) -> str:
    text = _ended(text)
    meant = _data(text)
    meant[key] = [*(meant.get(key) or ()), item]
    if not (cut := _Items.of(text, key)):
        return with_value(text, (key,), meant[key])
    is_spaced = len(cut.gaps) == 1 or cut.gaps[-1]
    cut.gaps.append("\n" if is_spaced else "")
    cut.items.append("".join(" " * cut.indent + line + "\n" for line in _dumped([item])))
    return _checked(str(cut), meant, _comments(text))


def with_item_moved(text: str, key: str, index: int, to: int) -> str:
    text = _ended(text)
    meant = _data(text)
    meant[key].insert(to, meant[key].pop(index))
    if not (cut := _Items.of(text, key)):
        return with_value(text, (key,), meant[key])
    cut.items.insert(to, cut.items.pop(index))
    return _checked(str(cut), meant, _comments(text))


def without_item(text: str, key: str, index: int) -> str:
    """Its own comments go with it."""
    text = _ended(text)
    meant = _data(text)
    del meant[key][index]
    if not (cut := _Items.of(text, key)):
        return with_value(text, (key,), meant[key])
    cut.items[index] = ""
    for gap in (index, 1) if index == 0 else (index,):
        if gap < len(cut.gaps) and not cut.gaps[gap].strip():
            cut.gaps[gap] = ""
    return _checked(str(cut), meant, Counter())


class _Items:
    """A list, cut up. An item has the comments right above it, and those indented beneath it."""

    def __init__(self, text: str, key: yaml.Node, listed: yaml.Node) -> None:
        self.indent = listed.start_mark.column
        beneath = re.compile(rf"(?: {{{self.indent + 1},}}#.*\n)*")
        at = _line_end(text, key.end_mark.index) + 1
        self._head = text[:at]
        self.gaps: list[str] = []
        self.items: list[str] = []
        for item in listed.value:
            start = _past(_UP_TO_A_BLANK_LINE, text[: item.start_mark.index], at)
            end = _past(beneath, text, _line_end(text, _end(text, item)) + 1)
            self.gaps.append(text[at:start])
            self.items.append(text[start:end])
            at = end
        self._tail = text[at:]

    @staticmethod
    def of(text: str, name: str) -> "_Items | None":
        """None unless the list is written with dashes."""
        root = _root(text)
        pair = _pair(root, name) if _is_block(root) else None
        return _Items(text, *pair) if pair and _is_block(pair[1]) else None

    def __str__(self) -> str:
        return self._head + "".join(map(str.__add__, self.gaps, self.items)) + self._tail


def _set(text: str, node: yaml.Node, keys: Location, meant: Any) -> str:
    """`meant` is what the node is to hold."""
    if not _is_block(node):
        start, end = node.start_mark.index, node.end_mark.index
        is_item = node.start_mark.column > 0
        return text[:start] + "\n".join(_dumped(_filled(meant), inline=is_item)) + text[end:]
    name, *further = keys
    if isinstance(name, int):
        return _set(text, node.value[name], tuple(further), meant[name])
    pair = _pair(node, name)
    if pair and further and _is_block(pair[1]):
        return _set(text, pair[1], tuple(further), meant[name])
    value, indent = _filled(meant[name]), "\n" + " " * node.start_mark.column
    if pair:
        return _replaced(text, *pair, value, indent)
    # Settings stand above a long list, such as the questions.
    values = [inner for _, inner in node.value]
    lists = (n for n, inner in enumerate(values) if n and isinstance(inner, yaml.SequenceNode))
    at = _line_end(
        text, _end(text, values[next((n for n in lists if _is_block(values[n])), 0) - 1])
    )
    return text[:at] + indent + indent.join(_dumped({name: value})) + text[at:] if value else text


def _replaced(text: str, key: yaml.Node, old: yaml.Node, value: Any, indent: str) -> str:
    start, end = key.start_mark.index, _line_end(text, _end(text, old))
    line_start = text.rfind("\n", 0, start) + 1
    is_below = _is_block(old) or getattr(old, "style", None) in ("|", ">")
    comment = _COMMENT.search(
        text,
        *((key.end_mark.index, _line_end(text, start)) if is_below else (_end(text, old), end)),
    )
    if not (value or comment or text[line_start:start].strip()):
        return text[:line_start] + text[end + 1 :]
    if not (value or comment) and re.match(rf"{indent}\w", text[end:]):
        # The next key moves up beside the dash.
        return text[:start] + text[end + len(indent) :]
    first, *others = _dumped({key.value: value or ""})
    if comment:
        said = comment[0].lstrip()
        column = comment.end() - len(said) - text.rfind("\n", 0, comment.end()) - 1
        first = first.ljust(column - key.start_mark.column - 1) + " " + said
    lines = (indent + line if line else "\n" for line in others)
    return text[:start] + first + "".join(lines) + text[end:]


def _dumped(value: Any, *, inline: bool = False) -> list[str]:
    def node(value: Any) -> yaml.Node:
        if isinstance(value, dict):
            pairs = [(node(key), node(item)) for key, item in value.items()]
            return yaml.MappingNode(_TAG + "map", pairs, flow_style=inline)
        if isinstance(value, list):
            is_short = inline or all(isinstance(item, str) for item in value)
            return yaml.SequenceNode(_TAG + "seq", list(map(node, value)), flow_style=is_short)
        reads_as_blank = value.lower() in ("~", "null")
        style = "|" if "\n" in value else "'" if reads_as_blank else None
        return yaml.ScalarNode(_TAG + "str", value, style=style)

    text: str = yaml.serialize(
        node(value), Dumper=yaml.BaseDumper, allow_unicode=True, width=1 << 30
    )
    return text.removesuffix("\n").removesuffix("\n...").split("\n")


def _checked(text: str, meant: Any, comments: Counter[str]) -> str:
    with suppress(yaml.YAMLError):
        if _filled(_data(text)) == _filled(meant) and comments <= _comments(text):
            return text
    raise ExgenError(Diagnostic("compose.only_as_text"))


def _data(text: str) -> Any:
    """What an alias repeats becomes a copy, so that a change to one shows if it reaches both."""

    def plain(node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return {str(key.value): plain(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return list(map(plain, node.value))
        is_null = not getattr(node, "style", None) and node.value in ("~", "null", "Null", "NULL")
        return "" if is_null else node.value

    return plain(_root(text))


def _filled(value: Any) -> Any:
    """Without the keys that have no value."""
    if isinstance(value, dict):
        return {key: kept for key, item in value.items() if (kept := _filled(item))}
    return list(map(_filled, value)) if isinstance(value, list) else value


def _comments(text: str) -> Counter[str]:
    def between_tokens() -> Iterator[str]:
        at = 0
        for token in yaml.scan(text, yaml.BaseLoader):
            yield from re.findall("#.*", text[at : token.start_mark.index])
            at = max(at, token.end_mark.index)

    return Counter(between_tokens())


def _root(text: str) -> yaml.Node:
    end = yaml.Mark("", len(text), 0, 0, None, 0)
    nothing = yaml.MappingNode(_TAG + "map", [], end, end, flow_style=True)
    return yaml.compose(text, yaml.BaseLoader) or nothing


def _pair(mapping: yaml.Node, name: str) -> tuple[yaml.Node, yaml.Node] | None:
    return next((pair for pair in reversed(mapping.value) if pair[0].value == name), None)


def _is_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _end(text: str, node: yaml.Node) -> int:
    """Just after its last character. The parser's mark lies past the comments that follow."""
    while _is_block(node):
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(text[: node.end_mark.index].rstrip(" \t\n"))


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at)


def _ended(text: str) -> str:
    return text.replace("\r\n", "\n").removesuffix("\n") + "\n"
