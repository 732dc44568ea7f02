"""A teacher's YAML file, changed from a page. It keeps its comments, and a history for Undo."""

import hashlib
import threading
from collections.abc import Callable
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import inside
from exgen.core.files.limits import LARGEST_YAML, check_size
from exgen.core.files.plain_text import decode, read_bytes, visible
from exgen.core.files.staging import update_whole
from exgen.core.files.yaml_edits import with_value

HISTORY = ".exgen.history"

_STEPS_KEPT = 200
_EDITING = threading.RLock()


class StaleError(ExgenError):
    """The file is no longer the one that the page showed."""


class Draft:
    """Each change names the version that it was made from, and returns the new one."""

    def __init__(self, path: Path) -> None:
        self.path = inside(path)
        self._history = path.parent / HISTORY / path.name

    def text(self) -> tuple[str, str]:
        """With its version."""
        content = read_bytes(self.path, LARGEST_YAML)
        return visible(decode(content, str(self.path))), _version(content)

    def set(self, **values: str) -> str:
        """For settings that no page showed, whatever the version. An empty one is taken away."""
        with _EDITING:
            text, version = self.text()
            for key, value in values.items():
                text = with_value(text, (key,), value)
            return self.rewrite(version, text)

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
            check_size(self.path, len(content), LARGEST_YAML)
            if content != before:
                steps = self._steps_to(version)
                number = int(steps[-1].stem) + 1 if steps else 0
                update_whole(self._history / f"{number:08}.{_version(content)}", before)
                update_whole(self.path, content)
                for step in steps[:-_STEPS_KEPT]:
                    step.unlink()
            return _version(content)

    def can_undo(self, version: str) -> bool:
        """Not past an edit made outside, which would be lost."""
        return any(step.suffix == f".{version}" for step in self._steps_to(version)[-1:])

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

    def _steps_to(self, version: str) -> list[Path]:
        """A process that is killed can leave a last step which holds the file as it still is."""
        with _EDITING:
            steps = self._steps()
            is_current = steps and _version(read_bytes(self.path)) == version
            if is_current and _version(read_bytes(inside(steps[-1]))) == version:
                steps.pop().unlink()
            return steps

    def _steps(self) -> list[Path]:
        """Each holds the file before a change, and is named after the version that followed."""
        return sorted(inside(self._history).glob("[0-9]" * 8 + ".*"))


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
