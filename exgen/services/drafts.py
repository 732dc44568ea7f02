"""A teacher's YAML file, changed from a page. It keeps its comments, and a history for Undo."""

import hashlib
import io
import re
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import inside
from exgen.core.files.limits import LARGEST_YAML, MB
from exgen.core.files.plain_text import decode, read_bytes, visible
from exgen.core.files.staging import update_whole
from exgen.core.files.yaml_file import YamlFile

HISTORY = ".exgen.history"

_STEPS_KEPT = 200
_EDITING = threading.RLock()


class StaleError(ExgenError):
    """The file is no longer the one that the page showed."""


class _AllText(VersionedResolver):
    """As exgen reads a file: 00123 is no number. Only a missing value has a type."""

    @property
    def versioned_resolver(self) -> Any:
        known = super().versioned_resolver
        return {first: known[first] for first in ("", "~")}


def round_trip() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 100_000
    return yaml


def as_yaml(value: Any) -> Any:
    """A value of Python's, to put into a document, where every scalar is text."""
    match value:
        case CommentedMap() | CommentedSeq() | None:
            return value
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.12g}"
        case Mapping():
            return CommentedMap((str(key), as_yaml(item)) for key, item in value.items())
        case list() | tuple():
            return CommentedSeq(map(as_yaml, value))
        case str() if "\n" in value:
            return LiteralScalarString(value.replace("\r\n", "\n"))
    return str(value)


class Draft:
    """Each change names the version that it was made from, and returns the new one."""

    def __init__(self, path: Path) -> None:
        self.path = inside(path)
        self._history = path.parent / HISTORY / path.name

    def text(self) -> tuple[str, str]:
        """With its version."""
        content = read_bytes(self.path, LARGEST_YAML)
        return visible(decode(content, str(self.path))), _version(content)

    def read(self) -> tuple[CommentedMap, str]:
        """The document, with its version. A file that is not YAML is refused, as by `build`."""
        text, version = self.text()
        YamlFile(self.path, text=text).raise_problems()
        try:
            document = round_trip().load(text)
        except YAMLError:
            document = None
        if not isinstance(document, CommentedMap):
            raise ExgenError(Diagnostic("draft.only_as_text", self.path))
        return document, version

    def change(self, version: str, edit: Callable[[CommentedMap], object]) -> str:
        with _EDITING:
            self._require(version)
            (document, _), (text, _) = self.read(), self.text()
            edit(document)
            yaml = round_trip()
            dash = re.search(r"(?m)^\S.*:.*\n(?: *(?:#.*)?\n)*( *)- ", text)
            offset = len(dash[1]) if dash else 2
            yaml.indent(mapping=2, sequence=offset + 2, offset=offset)
            yaml.dump(document, written := io.StringIO())
            return self.rewrite(version, written.getvalue())

    def revise(self, version: str, edit: Callable[[str], str]) -> str:
        """`edit` is given the text, as for the functions of `core.files.yaml_edits`."""
        with _EDITING:
            self._require(version)
            return self.rewrite(version, edit(self.text()[0]))

    def rewrite(self, version: str, text: str) -> str:
        with _EDITING:
            before = self._require(version)
            line_end = "\r\n" if b"\r\n" in before else "\n"
            content = text.replace("\r\n", "\n").replace("\n", line_end).encode()
            if len(content) > LARGEST_YAML:
                most = LARGEST_YAML // MB
                raise ExgenError(Diagnostic("file.too_large", self.path, megabytes=most))
            if content != before:
                steps = self._steps()
                number = int(steps[-1].stem) + 1 if steps else 0
                update_whole(self._history / f"{number:08}.{_version(content)}", before)
                update_whole(self.path, content)
                for step in steps[:-_STEPS_KEPT]:
                    step.unlink()
            return _version(content)

    def can_undo(self, version: str) -> bool:
        """Not past an edit made outside, which would be lost."""
        return any(step.suffix == f".{version}" for step in self._steps()[-1:])

    def undo(self, version: str) -> str:
        with _EDITING:
            self._require(version)
            if not self.can_undo(version):
                raise ExgenError(Diagnostic("draft.nothing_to_undo"))
            step = self._steps()[-1]
            update_whole(self.path, content := read_bytes(inside(step)))
            step.unlink()
            return _version(content)

    def forget_history(self) -> None:
        for step in self._steps():
            step.unlink()

    def _require(self, version: str) -> bytes:
        content = read_bytes(self.path, LARGEST_YAML)
        if _version(content) != version:
            raise StaleError(Diagnostic("draft.stale", name=self.path.name))
        return content

    def _steps(self) -> list[Path]:
        """Each holds the file before a change, and is named after the version that followed."""
        return sorted(inside(self._history).glob("[0-9]" * 8 + ".*"))


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
