"""A process that stays ready to draw a question, and is ended if that takes too long.

A search for a rare table cannot be interrupted, and in a thread it would slow every page.
"""

import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import fenced
from exgen.services.jobs import Child, problems_of, start_child
from exgen.services.workers import become_child

T = TypeVar("T")

_SECONDS_OF_GRACE = 2
"""Work that is out of date may finish, since a new process takes about as long to start."""
_GLANCE = 0.05


class UnfinishedError(ExgenError):
    """The work took too long, or newer work took its place."""


class Bench:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._turn = 0
        self._worker: Child | None = None

    def clear(self) -> None:
        """All that has been asked for so far is out of date."""
        self._turn += 1

    def run(self, seconds: float, function: Callable[..., T], *args: Any) -> T:
        turn = self._turn
        with self._lock:
            if turn != self._turn:
                raise UnfinishedError(Diagnostic("writing.stopped"))
            try:
                pipe = self._ready()
                pipe.send((function, args))
                self._await(pipe, turn, seconds)
                result: T | ExgenError = pipe.recv()
            except (EOFError, OSError):
                self.close()
                raise ExgenError(Diagnostic("build.worker_lost")) from None
        if isinstance(result, ExgenError):
            raise result
        return result

    def close(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            process.kill()
            process.join()
            pipe.close()

    def _await(self, pipe: Connection, turn: int, seconds: float) -> None:
        began = time.monotonic()
        while not pipe.poll(_GLANCE):
            spent = time.monotonic() - began
            if spent > (seconds if turn == self._turn else _SECONDS_OF_GRACE):
                self.close()
                code = "writing.too_slow" if turn == self._turn else "writing.stopped"
                raise UnfinishedError(Diagnostic(code))

    def _ready(self) -> Connection:
        if not (self._worker and self._worker[0].is_alive()):
            self._worker = start_child(_serve, self._root, daemon=True)
            self._worker[1].recv()
        return self._worker[1]


def _serve(pipe: Connection, root: Path) -> None:
    # Ctrl-C reaches every process; the first one answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    become_child()
    # The time that this takes is no question's fault.
    import exgen.services.authoring.trial  # noqa: F401

    pipe.send(None)
    with suppress(EOFError, OSError), fenced(root):
        while True:
            function, args = pipe.recv()
            try:
                result = function(*args)
            except Exception as error:
                result = ExgenError(*problems_of(error))
            pipe.send(result)
