"""Keeping work inside one folder, whatever paths a file in it names."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError

_root: ContextVar[Path | None] = ContextVar("root", default=None)


@contextmanager
def fenced(root: Path) -> Iterator[None]:
    token = _root.set(root.resolve())
    try:
        yield
    finally:
        _root.reset(token)


def is_inside(path: Path) -> bool:
    """Always, where no fence stands. exgen's own bank is inside every fence."""
    if not (root := _root.get()):
        return True
    return any(map(path.resolve().is_relative_to, (root, bundled("question_bank").resolve())))


def is_all_inside(folder: Path) -> bool:
    """Whether no link in it leads out either."""
    return not _root.get() or (is_inside(folder) and all(map(is_inside, folder.rglob("*"))))


def inside(path: Path) -> Path:
    if not is_inside(path):
        raise ExgenError(Diagnostic("app.leads_outside", path))
    return path
