"""A student's progress and choices, kept between sittings in a small JSON file."""

from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError, warn
from exgen.core.files.staging import update_whole
from exgen.core.text.catalogue import Language
from exgen.questions.books import BookName
from exgen.tutor.progress import Progress

_LARGEST = 256 * 1024
"""As much as a page takes. A whole course's progress has under 4 KB."""


class UnfinishedMock(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    code: str
    answers: dict[str, str]
    seconds_left: int = Field(ge=0, le=24 * 3600)


class Kept(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1]
    language: Language | None = None
    book: BookName = "default"
    progress: Progress
    mock: UnfinishedMock | None = None
    """The terminal's; a browser keeps its own."""


def default_path() -> Path:
    return platformdirs.user_data_path("exgen", appauthor=False) / "progress.json"


class ProgressFile:
    """It is read afresh each time, so that two terminals do not undo each other's work."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: Kept | None = None

    def read(self) -> Kept:
        if self._unsaved:
            return self._unsaved
        try:
            with self.path.open("rb") as file:
                content = file.read(_LARGEST + 1)
            if len(content) > _LARGEST:
                raise self._unreadable(Diagnostic("terminal.progress.damaged"))
            if content := content.strip():
                return Kept.model_validate_json(content.decode("utf-8-sig", "replace"))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise self._unreadable(system_cause(error)) from None
        except ValidationError:
            raise self._unreadable(Diagnostic("terminal.progress.damaged")) from None
        return Kept(format=1, progress=Progress())

    def update(self, **changes: Any) -> None:
        """Where the file cannot be written, practice goes on after one warning."""
        before = self.read()
        kept = before.model_copy(update=changes)
        if kept == before:
            return
        try:
            update_whole(self.path, kept.model_dump_json().encode())
        except ExgenError:
            if self._unsaved is None:
                warn(Diagnostic("terminal.progress.unsaved", self.path))
            self._unsaved = kept
        else:
            self._unsaved = None

    def _unreadable(self, why: Diagnostic) -> ExgenError:
        return ExgenError(Diagnostic("terminal.progress.unreadable", self.path, why=why))
