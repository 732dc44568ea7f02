"""exgen's own YAML, parsed when the site is built. In a browser PyYAML would take seconds.

The worker imports a copy of this file before exgen, so it imports nothing of exgen.
"""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

FOLDER = "parsed-yaml"


def preparsed(contents: Iterable[bytes]) -> dict[str, bytes]:
    """Files for `loader_from`, by name."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    roots = {text: yaml.compose(text, loader) for text in map(_text, contents)}
    return {
        f"{FOLDER}/{_name(text)}": json.dumps(_flat(root), ensure_ascii=False).encode()
        for text, root in roots.items()
        if root
    }


def install(home: str) -> None:
    """In the place of libyaml's loader, which exgen takes for its own files where there is one."""
    vars(yaml)["CBaseLoader"] = loader_from(Path(home))


def loader_from(home: Path) -> type[yaml.BaseLoader]:
    """It parses only a text that it does not know."""

    class Loader(yaml.BaseLoader):
        def __init__(self, stream: str | bytes) -> None:
            super().__init__(stream)
            self._known = home / FOLDER / _name(_text(stream))

        def get_single_node(self) -> yaml.Node | None:
            if self._known.is_file():
                return _node(*json.loads(self._known.read_bytes()))
            return super().get_single_node()

    return Loader


def _text(content: str | bytes) -> str:
    """The same, whether a file of a Windows checkout is read as bytes or as text."""
    return (content.decode() if isinstance(content, bytes) else content).replace("\r\n", "\n")


def _name(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _flat(node: Any) -> list[Any]:
    where = [node.start_mark.line, node.start_mark.index, node.end_mark.index]
    if node.id == "scalar":
        return [node.id, node.value, node.style or None, *where]
    items = node.value if node.id == "sequence" else [n for pair in node.value for n in pair]
    return [node.id, list(map(_flat, items)), node.flow_style, *where]


def _node(kind: str, value: Any, style: Any, line: int, start: int, end: int) -> yaml.Node:
    marks = yaml.Mark("", start, line, 0, None, 0), yaml.Mark("", end, line, 0, None, 0)
    if kind == "scalar":
        return yaml.ScalarNode("", value, *marks, style)
    items = [_node(*item) for item in value]
    if kind == "sequence":
        return yaml.SequenceNode("", items, *marks, style)
    return yaml.MappingNode("", list(zip(items[::2], items[1::2], strict=True)), *marks, style)
