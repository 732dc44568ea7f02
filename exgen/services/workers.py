"""Doing one task for many papers, on several cores if asked."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from multiprocessing import get_context, parent_process
from pathlib import Path
from typing import Any, TypeVar

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.record import Archive

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str, int, int], None]
"""Told the stage's key in the catalogue, how many are done, and of how many."""

_ITEMS_WORTH_A_PROCESS = 8
_CHUNK, _CHUNKS_IN_HAND = 4, 2
_CHUNKS_AHEAD = 8
_BOXES_WORTH_A_HELPER = 4000
_MOST_PROCESSES = 61
"""Windows cannot wait for more."""
_WORKER_LOST = Diagnostic("build.worker_lost")
# On every platform: Windows cannot fork, and Typst's threads do not survive it.
_SPAWN = get_context("spawn")
_task: Callable[[Any], Any]


def run_all(
    task: Callable[[T], R], items: Sequence[T], jobs: int, stage: str, progress: Progress | None
) -> Iterator[R]:
    """The results, in the order of the items."""
    for done, result in enumerate(_results(task, items, jobs), 1):
        if progress:
            progress(stage, done, len(items))
        yield result


def run_on_exam(
    task: Callable[[int], R],
    count: int,
    exam: Exam,
    jobs: int,
    stage: str,
    progress: Progress | None,
    scratch: Path | None = None,
    worth_a_helper: int | None = None,
) -> Generator[R, None, None]:
    """As `run_all` for the numbers below `count`, where the task holds a whole exam.

    This process takes its turn too, and the others read only the papers that fall to them.
    Unless `worth_a_helper` says how many items are, each is taken to be a paper to mark.
    """
    boxes = sum(len(question.boxes) for question in exam.papers[0].outline)
    worth = count // worth_a_helper if worth_a_helper else count * boxes // _BOXES_WORTH_A_HELPER
    if (helpers := min(jobs - 1, worth, _MOST_PROCESSES)) < 1:
        yield from run_all(task, range(count), 1, stage, progress)
        return
    with (
        Archive.of(exam).lending(task, scratch) as loan,
        closing(_with_helpers(task, loan, count, helpers)) as results,
    ):
        for done, result in enumerate(results, 1):
            if progress:
                progress(stage, done, count)
            yield result


def usable_cores() -> int:
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def processes_for(items: int, jobs: int) -> int:
    return min(jobs, items // _ITEMS_WORTH_A_PROCESS, _MOST_PROCESSES)


@contextmanager
def meanwhile(task: Callable[[], object], *, apart: bool) -> Iterator[None]:
    """Do the task too. If `apart`, that is in another process, which ends if the block fails."""
    if not apart:
        yield
        task()
        return
    inbox, outbox = _SPAWN.Pipe(duplex=False)
    process = _SPAWN.Process(target=_report, args=(task, outbox.send))
    with ExitStack() as stack:
        stack.enter_context(inbox)
        with _ctrl_c_put_off(), outbox:
            process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        yield
        try:
            error = inbox.recv()
        except EOFError:
            error = ExgenError(_WORKER_LOST)
        if error:
            raise error


def _results(task: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    if (processes := processes_for(len(items), jobs)) < 2:
        yield from map(task, items)
        return
    with _pool(processes, task) as pool:
        # Few at a time, or results would pile up whenever their reader is the slower.
        begun: deque[Future[list[R]]] = deque()
        for start in range(0, len(items), _CHUNK):
            with _ctrl_c_put_off():
                begun.append(pool.submit(_run_each, items[start : start + _CHUNK]))
            if len(begun) > _CHUNKS_AHEAD * processes:
                yield from begun.popleft().result()
        while begun:
            yield from begun.popleft().result()


def _with_helpers(
    task: Callable[[int], R], loan: Callable[[], Callable[[int], R]], count: int, helpers: int
) -> Generator[R, None, None]:
    size = _CHUNK if count > _CHUNK * _ITEMS_WORTH_A_PROCESS * helpers else 1
    waiting = deque(range(start, min(start + size, count)) for start in range(0, count, size))
    begun: deque[Future[list[R]]] = deque()
    with _pool(helpers, _Borrowed(loan).run) as pool:
        while waiting or begun:
            if begun and (begun[0].done() or not waiting):
                yield from begun.popleft().result()
            elif sum(not chunk.done() for chunk in begun) < _CHUNKS_IN_HAND * helpers:
                with _ctrl_c_put_off():
                    begun.append(pool.submit(_run, waiting.popleft()))
            else:
                begun.append(Future())
                begun[-1].set_result(list(map(task, waiting.popleft())))


class _Borrowed:
    """A task that a helper fetches for itself, so that nobody waits while it starts."""

    def __init__(self, fetch: Callable[[], Callable[[int], Any]]) -> None:
        self._fetch = fetch

    @cached_property
    def _task(self) -> Callable[[int], Any]:
        return self._fetch()

    def run(self, numbers: range) -> list[Any]:
        return list(map(self._task, numbers))


@contextmanager
def _pool(processes: int, task: Callable[[Any], Any]) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(processes, _SPAWN, _install, (task,))
    try:
        yield pool
    except BrokenProcessPool:
        raise ExgenError(_WORKER_LOST) from None
    finally:
        with _ctrl_c_put_off():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A pool that is interrupted while it starts or ends its processes waits for ever."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    with ExitStack() as stack:
        handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
        stack.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":
            # Workers inherit this, and so do not die of Ctrl-C amid their imports.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _install(task: Callable[[Any], Any]) -> None:
    global _task
    _task = task
    _become_worker()


def _report(task: Callable[[], object], send: Callable[[Exception | None], None]) -> None:
    _become_worker()
    try:
        task()
    except (ExgenError, OSError) as error:
        send(error)
    else:
        send(None)


def _become_worker() -> None:
    # Each core has a process already, so more of Typst's threads would only take memory.
    os.environ["RAYON_NUM_THREADS"] = "1"
    # Ctrl-C reaches every process; the first one answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    become_child()


def become_child() -> None:
    """What every process that exgen starts does first."""
    # As in the command's own process: frequent sweeps for cycles find next to nothing.
    gc.set_threshold(50_000, 100)
    threading.Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    """Otherwise a worker waits for ever for a parent that was killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(item: Any) -> Any:
    return _task(item)


def _run_each(items: Sequence[Any]) -> list[Any]:
    return list(map(_task, items))
