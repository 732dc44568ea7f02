"""How diagnostics travel to whoever called: raised, or issued as warnings."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from exgen.core.diagnostics import Diagnostic, Place, system_cause
from exgen.core.text.language import user_language


class _Diagnosed(Exception):  # noqa: N818
    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(diagnostic.worded(user_language()) for diagnostic in self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class ExgenError(_Diagnosed):
    """A fault that the user can mend. `problems` has one line for each, with place and remedy."""


class ExgenWarning(_Diagnosed, UserWarning):
    """Something that the user should know, though the work went on."""


class InvalidValueError(_Diagnosed, ValueError):
    """What a schema's validator raises. Whoever checks the file adds the place and the key."""


_heard: ContextVar[list[Diagnostic] | None] = ContextVar("heard", default=None)


def warn(diagnostic: Diagnostic) -> None:
    if (heard := _heard.get()) is not None:
        heard.append(diagnostic)
    else:
        warnings.warn(ExgenWarning(diagnostic), stacklevel=2)


@contextmanager
def heard_warnings() -> Iterator[list[Diagnostic]]:
    """Those of the block, as values. Unlike `catch_warnings`, it hears no other thread."""
    heard: list[Diagnostic] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)


@contextmanager
def placed_at(place: Place) -> Iterator[None]:
    """Faults that are raised in the block are put down to this place."""
    try:
        yield
    except ExgenError as error:
        raise ExgenError(*(fault.at(place) for fault in error.diagnostics)) from None


def mendable(error: BaseException) -> tuple[Diagnostic, ...]:
    """What to tell the user of it. Nothing, if the fault is ours."""
    if isinstance(error, ExgenError):
        return error.diagnostics
    if isinstance(error, MemoryError):
        return (Diagnostic("console.no_memory"),)
    if isinstance(error, OSError) and error.filename is not None:
        return (Diagnostic("console.system", Place(str(error.filename)), why=system_cause(error)),)
    return ()
