"""A YAML text with other contents. Only the lines of what differs are written afresh.

A round trip through a library would fold the teacher's long texts again, and it takes a comment
for the end of the item above, so that moving or removing that item takes the comment along.
"""

import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.yaml_file import Location, YamlFile

_ALIKE = 0.6
_DASH = re.compile(r" *-( |$)")
_REMARK = re.compile(r"\s*(#|$)|(---|\.\.\.)\s*(#|$)|%")
_BLOCKS = yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken, yaml.BlockEntryToken


class _Dumper(yaml.SafeDumper):
    """exgen reads every scalar as text, so only what would read as no value needs quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [("tag:yaml.org,2002:null", re.compile(r"(~|null|Null|NULL|)$"))]
    }

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        are_words = all(isinstance(x, str) and len(x) < 25 and not set("(\n") & {*x} for x in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, are_words)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def dumped(data: Any, *, inline: bool = False) -> str:
    """Of lists, mappings and texts."""
    plain: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 100_000}
    text: str = yaml.dump(data, Dumper=_Dumper, default_flow_style=inline, **plain)
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text


def rewritten(text: str, new: Any) -> str:
    """Refuses if the outcome would read otherwise, as where an alias repeats what is changed."""
    return _turned(text, _read(text), _read(dumped(new)))


def with_value(text: str, keys: Location, value: Any) -> str:
    """Scalars are text. An empty value takes the key away."""
    old = _read(text)
    return _turned(text, old, _with(old, keys, value))


def with_items(text: str, key: str, change: Callable[[list[Any]], object]) -> str:
    """`change` adds to the list, removes or reorders. An item's own comments go with it."""
    old = _read(text)
    change(items := list(old.get(key) or ()))
    return _turned(text, old, old | {key: items})


def _read(text: str) -> Any:
    return YamlFile(Path(), text=text.replace("\r\n", "\n")).data or {}


def _with(data: Any, keys: Location, value: Any) -> Any:
    """A copy that shares all that is unchanged."""
    if not keys:
        return value
    key, further = keys[0], keys[1:]
    if isinstance(key, int):
        return [*data[:key], _with(data[key], further, value), *data[key:][1:]]
    pairs = list(data.items()) if isinstance(data, dict) else []
    inner = _with(dict(pairs).get(key), further, value)
    # A new setting stands above a long list, such as the questions.
    lists = (n for n, (_, v) in enumerate(pairs) if n and v and isinstance(v, list))
    place = next((n for n in lists if isinstance(pairs[n][1][0], dict)), len(pairs))
    placed = dict(pairs if key in dict(pairs) else [*pairs[:place], (key, inner), *pairs[place:]])
    return {name: v for name, v in (placed | {key: inner}).items() if inner or name != key}


def _turned(text: str, old: Any, new: Any) -> str:
    with suppress(yaml.YAMLError, ExgenError):
        lines = text.replace("\r\n", "\n").removesuffix("\n").split("\n")
        outcome = "\n".join(_collection(lines, old, new) or _afresh(lines, new, 0)) + "\n"
        if _read(outcome) == _read(dumped(new)):
            return outcome
    raise ExgenError(Diagnostic("draft.only_as_text"))


class _Item(NamedTuple):
    above: list[str]
    """Comments and blank lines."""
    lines: list[str]


def _collection(lines: list[str], old: Any, new: Any) -> list[str] | None:
    """None unless both are lists, or both mappings, and the old one has an item to a line."""
    opening = next(t for t in _tokens(lines) if not isinstance(t, yaml.DocumentStartToken))
    column = opening.start_mark.column
    if not (new and type(old) is type(new) and isinstance(opening, _BLOCKS)):
        return None
    items, below = _items(lines, column, isinstance(old, list))
    merge = _sequence if isinstance(old, list) else _mapping
    return [*merge(items, old, new, column), *below]


def _items(lines: list[str], column: int, is_list: bool) -> tuple[list[_Item], list[str]]:
    def is_level(line: str) -> bool:
        return not line.strip() or bool(line[: column + 1].strip())

    starts = [
        at
        for at, line in enumerate(lines)
        if is_level(line) and not _REMARK.match(line) and bool(_DASH.match(line)) == is_list
        if line.lstrip()[0] not in "]}"
    ]
    items, done = [], 0
    for start, end in pairwise([*starts, len(lines)]):
        while _REMARK.match(lines[end - 1]) and is_level(lines[end - 1]):
            end -= 1
        items.append(_Item(lines[done:start], lines[start:end]))
        done = end
    return items, lines[done:]


def _mapping(
    items: list[_Item], old: dict[str, Any], new: dict[str, Any], column: int
) -> Iterator[str]:
    by_key = {_key(item): item for item in items}
    order = list(new)
    for place, key in enumerate(by_key):
        # A key without a value is in neither, and one that is removed leaves its comments.
        if key not in new:
            order.insert(place, key)
    for key in order:
        above, lines = by_key.get(key) or _Item([], [])
        yield from above
        if old.get(key) == new.get(key):
            yield from lines
        elif key not in new and not lines[1:] and _comments(lines):
            yield from _commented([f"{key}:"], lines, column)
        elif key not in new:
            yield from (" " * column + comment for comment in _comments(lines))
        elif _opens_block(lines) and (inner := _collection(lines[1:], old.get(key), new[key])):
            yield from (lines[0], *inner)
        else:
            yield from _afresh(lines, {key: new[key]}, column)


def _sequence(items: list[_Item], old: list[Any], new: list[Any], column: int) -> Iterator[str]:
    if len(items) != len(old):
        raise yaml.YAMLError
    origins = _origins(old, new)
    gaps, items = map(list, zip(*map(_parted, items), strict=True))
    spacing = [""] if gaps[-1] else []
    gaps = _staying(gaps, origins)
    for place, (value, was) in enumerate(zip(new, origins, strict=True)):
        above, lines = _Item([], []) if was is None else items[was]
        yield from (gaps.pop(0) if was is not None else spacing if place else ())
        yield from above
        if was is None:
            yield from _afresh([], [value], column)
        elif old[was] == value:
            yield from lines
        elif inner := _collection([lines[0].replace("-", " ", 1), *lines[1:]], old[was], value):
            first = next(at for at, line in enumerate(inner) if not _REMARK.match(line))
            inner[first] = f"{' ' * column}-{inner[first][column + 1 :]}"
            yield from inner
        else:
            yield from _afresh(lines, [value], column)
    yield from gaps[0]


def _parted(item: _Item) -> tuple[list[str], _Item]:
    """What stands above a blank line is not the item's own."""
    own = list(takewhile(str.strip, reversed(item.above)))[::-1]
    return item.above[: len(item.above) - len(own)], _Item(own, item.lines)


def _staying(gaps: list[list[str]], origins: list[int | None]) -> list[list[str]]:
    """One above each item that stays, and one below. A gap with a comment outlives its item."""
    staying: list[list[str]] = [[]]
    for was, gap in enumerate(gaps):
        if "".join(gap).strip() or not was or (was in origins and staying[1:]):
            staying[-1] += gap
        if was in origins:
            staying.append([])
    return staying


def _origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """Which old item each new one is: itself, an equal or like one, or the one in its place."""
    free, found = dict(enumerate(old)), dict[int, int]()

    def likeness(place: int, was: int) -> float:
        return SequenceMatcher(None, repr(old[was]).split(), repr(new[place]).split()).ratio()

    for fits in (
        lambda place, was: isinstance(old[was], dict) and old[was] is new[place],
        lambda place, was: place == was and old[was] == new[place],
        lambda place, was: old[was] == new[place],
        lambda place, was: likeness(place, was) > _ALIKE,
        lambda place, was: place == was,
    ):
        for place in (place for place in range(len(new)) if place not in found):
            if fitting := [was for was in free if fits(place, was)]:
                found[place] = max(fitting, key=lambda was: likeness(place, was))
                del free[found[place]]
    return [found.get(place) for place in range(len(new))]


def _afresh(lines: list[str], value: Any, column: int) -> list[str]:
    if not (value and isinstance(value, list)):
        return _commented(dumped(value).removesuffix("\n").split("\n"), lines, column)
    # In a list of one, even a word is to have a line of its own.
    is_inline = bool(lines) and lines[0].lstrip(" -").startswith("{")
    first, *rest = dumped(value[0], inline=is_inline).removesuffix("\n").split("\n")
    return _commented([f"- {first}", *(line and f"  {line}" for line in rest)], lines, column)


def _commented(fresh: list[str], lines: list[str], column: int) -> list[str]:
    """With the comments that stood in the old lines."""
    (first, *rest), comments = fresh, _comments(lines)
    if comments and lines[0].endswith(comments[0]) and lines[0].strip() != comments[0]:
        before = lines[0].removesuffix(comments[0])[column:]
        gap = before[len(before.rstrip()) :]
        first = first.ljust(len(before)) if len(first) < len(before) else first + gap
        first += comments.pop(0)
    return textwrap.indent("\n".join([*comments, first, *rest]), " " * column).split("\n")


def _comments(lines: list[str]) -> list[str]:
    text, found, done = "\n".join(lines), [], 0
    for token in _tokens(lines):
        start, end = token.start_mark.index, token.end_mark.index
        found += re.findall("#.*", text[done:start])
        if isinstance(token, yaml.ScalarToken) and token.style in ("|", ">"):
            found += re.findall("#.*", text[start:].partition("\n")[0])
        done = max(done, end)
    return found


def _key(item: _Item) -> str:
    return next((t.value for t in _tokens(item.lines) if isinstance(t, yaml.ScalarToken)), "")


def _opens_block(lines: list[str]) -> bool:
    pairs = pairwise(t for t in _tokens(lines) if not isinstance(t, yaml.AnchorToken))
    return isinstance(next((b for a, b in pairs if isinstance(a, yaml.ValueToken)), None), _BLOCKS)


def _tokens(lines: list[str]) -> Iterator[Any]:
    tokens = yaml.scan("\n".join(lines), yaml.BaseLoader)
    return (token for token in tokens if not isinstance(token, yaml.StreamStartToken))
