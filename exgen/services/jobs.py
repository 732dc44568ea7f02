"""Long work for a page: it runs in a process of its own, tells its progress, and can be stopped."""

import threading
import time
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Literal

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, ExgenWarning, mendable
from exgen.core.files.fence import fenced
from exgen.services.workers import become_child

State = Literal["running", "done", "refused", "stopped"]
Child = tuple[BaseProcess, Connection]

_SECONDS_TO_STOP = 4
_SECONDS_BETWEEN_REPORTS = 0.1


class Job:
    """Whatever ends it, the staging of files leaves the folder whole."""

    def __init__(self, function: Callable[..., Any], args: tuple[Any, ...], root: Path) -> None:
        self.state: State = "running"
        self.progress: tuple[str, int, int] | None = None
        self.warnings: tuple[Diagnostic, ...] = ()
        self.problems: tuple[Diagnostic, ...] = ()
        self.result: Any = None
        self.args = args
        self._is_unwanted = False
        self._process, self._pipe = start_child(_work, function, args, root)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def told(self) -> tuple[Diagnostic, ...]:
        """The result, if it is something to say."""
        is_told = isinstance(self.result, tuple)
        return tuple(d for d in self.result if isinstance(d, Diagnostic)) if is_told else ()

    def wait(self, seconds: float | None = None) -> "Job":
        self._listener.join(seconds)
        return self

    def stop(self) -> None:
        """It is asked first, so that it can clear up."""
        self._is_unwanted = True
        with suppress(OSError):
            self._pipe.send("stop")
        if self.wait(_SECONDS_TO_STOP).state == "running":
            self._process.kill()
            self.wait()

    def _listen(self) -> None:
        end: State | None = None
        with suppress(EOFError, OSError):
            while end is None:
                match self._pipe.recv():
                    case "progress", progress:
                        self.progress = progress
                    case "warnings", more:
                        self.warnings += more
                    case "done", result:
                        self.result, end = result, "done"
                    case "refused", problems:
                        self.problems, end = problems, "refused"
        self._process.join()
        self._pipe.close()
        if end is None and not self._is_unwanted:
            self.problems, end = (Diagnostic("build.worker_lost"),), "refused"
        self.state = end or "stopped"


class Jobs:
    """The latest job of each name."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._latest: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, name: str, function: Callable[..., Any], *args: Any) -> Job:
        """Calls `function(*args, progress=...)`. It, its arguments and its result are pickled."""
        with self._lock:
            if name in self.running:
                raise ExgenError(Diagnostic("job.running"))
            self._latest[name] = Job(function, args, self._root)
            return self._latest[name]

    def get(self, name: str) -> Job | None:
        return self._latest.get(name)

    def forget(self, name: str) -> None:
        """Once it has ended, and what it had to say is out of date."""
        with self._lock:
            if name not in self.running:
                self._latest.pop(name, None)

    @property
    def running(self) -> dict[str, Job]:
        return {name: job for name, job in [*self._latest.items()] if job.state == "running"}

    def stop_all(self) -> None:
        for job in self.running.values():
            job.stop()


def _work(
    pipe: Connection, function: Callable[..., Any], args: tuple[Any, ...], root: Path
) -> None:
    become_child()
    reported = 0.0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal reported
        if pipe.poll():
            raise KeyboardInterrupt
        if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS or done == total:
            reported = time.monotonic()
            pipe.send(("progress", (stage, done, total)))

    def tell(warning: Warning | str) -> None:
        if isinstance(warning, ExgenWarning):
            pipe.send(("warnings", warning.diagnostics))

    warnings.simplefilter("always", ExgenWarning)
    warnings.showwarning = lambda message, *_, **__: tell(message)
    with suppress(KeyboardInterrupt), fenced(root):
        try:
            pipe.send(("done", function(*args, progress=progress)))
        except Exception as error:
            pipe.send(("refused", problems_of(error)))


def problems_of(error: Exception) -> tuple[Diagnostic, ...]:
    """For a child process to send back. A fault of ours leaves its traceback in the terminal."""
    if not (problems := mendable(error)):
        traceback.print_exception(error)
    return problems or (Diagnostic("job.our_fault"),)


def start_child(work: Callable[..., None], *args: Any, daemon: bool = False) -> Child:
    """Runs `work(pipe, *args)` in a fresh process."""
    context = get_context("spawn")
    pipe, far_end = context.Pipe()
    process = context.Process(target=work, args=(far_end, *args), daemon=daemon)
    with far_end:
        process.start()
    return process, pipe
