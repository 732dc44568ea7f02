"""Doing one task for many papers, on several cores if asked."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context, parent_process
from typing import Any, TypeVar

from exgen.errors import ExgenError

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str, int, int], None]
"""Told the name of the stage, how many are done, and of how many."""

_ITEMS_WORTH_A_PROCESS = 8
_task: Callable[[Any], Any]


def run_all(
    task: Callable[[T], R], items: Sequence[T], jobs: int, stage: str, progress: Progress | None
) -> Iterator[R]:
    """The results, in the order of the items."""
    for done, result in enumerate(_results(task, items, jobs), 1):
        if progress:
            progress(stage, done, len(items))
        yield result


def _results(task: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    processes = min(jobs, len(items) // _ITEMS_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(task, items)
        return
    # Spawned on every platform: Windows cannot fork, and Typst's threads do not survive it.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _install, (task,))
    try:
        with _ctrl_c_put_off():
            results = pool.map(_run, items, chunksize=4)
        yield from results
    except BrokenProcessPool:
        raise ExgenError(
            "a worker process was ended, perhaps for lack of memory; run again with --jobs 1"
        ) from None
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
    # Ctrl-C reaches every process; the first one answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    """Otherwise a worker waits for ever for a parent that was killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(item: Any) -> Any:
    return _task(item)
