"""Word files are there to be edited, so building again must not lose the edits."""

import zipfile
from itertools import count
from pathlib import Path

from exgen.errors import warn


def keep_if_edited(path: Path) -> None:
    """Rename a .docx of ours that a person has saved since."""
    if path.suffix == ".docx" and path.is_file() and _was_saved_again(path):
        keep_edited_version(path)


def keep_edited_version(path: Path) -> None:
    names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
    kept = path.rename(next(name for name in names if not name.exists()))
    warn(f"{path.name} has been edited, so your version is kept as {kept}")


def _was_saved_again(path: Path) -> bool:
    """A word processor signs what it saves, and exgen does not."""
    try:
        with zipfile.ZipFile(path) as document:
            return "docProps/app.xml" in document.namelist()
    except zipfile.BadZipFile:
        return True
