"""What a piece of work costs in a process of its own, and the unit that costs are given in."""

import os
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, wait
from dataclasses import dataclass
from multiprocessing import get_context

_COMPILES = 60
_SAMPLE_SECONDS = 0.5


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    """Both in seconds."""
    memory: int
    """The most bytes that the process and its workers were seen to hold together."""


def cost_of(work: Callable[[], object]) -> Cost:
    """The process is fresh, so nothing that an earlier run has cached can help."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        times, memory = process.submit(_timed, work), 0
        while wait([times], _SAMPLE_SECONDS).not_done:
            memory = max(memory, _bytes_held())
        return Cost(*times.result(), memory)


def command_seconds(*arguments: object, status: int = 0) -> float:
    """The CPU time of one `exgen` command, with Python's own start."""
    before = _cpu_seconds()
    command = [sys.executable, "-m", "exgen", *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode != status:
        sys.exit(done.stderr.decode())
    return _cpu_seconds() - before


def compile_seconds() -> float:
    """The unit: the median CPU time of a one-page document, with a reused compiler."""
    import typst

    compiler, rng, times = typst.Compiler(), random.Random(0), []
    for _ in range(_COMPILES):
        source = _page(rng).encode()
        before = time.process_time()
        compiler.compile(source, format="pdf", pdf_tags=False)
        times.append(time.process_time() - before)
    return statistics.median(times)


def _page(rng: random.Random) -> str:
    """A 14-row table and eight formulas. Typst remembers what it has set, so each is new."""
    words = ("Sunny", "Rain", "Hot", "Mild", "High", "Weak", "Yes", "No")
    header = "[Outlook], [Temperature], [Humidity], [Wind], [Play], "
    cells = "".join(f"[{rng.choice(words)}], " for _ in range(14 * 5))
    formulas = (
        f"$ H(D_{n}) = -{k}/14 log_2 {k}/14 - {14 - k}/14 log_2 {14 - k}/14 = {rng.random():.3f} $"
        for n, k in enumerate(rng.choices(range(1, 14), k=8))
    )
    return "\n".join(["= Information gain", f"#table(columns: 5, {header}{cells})", *formulas])


def _timed(work: Callable[[], object]) -> tuple[float, float]:
    cpu, wall = _cpu_seconds(), time.perf_counter()
    work()
    return _cpu_seconds() - cpu, time.perf_counter() - wall


def _bytes_held() -> int:
    """The resident memory of this process's children and theirs."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="])
    processes = [tuple(map(int, line.split())) for line in listing.splitlines()]
    parents = {os.getpid(), *(pid for pid, parent, _ in processes if parent == os.getpid())}
    return 1024 * sum(kilobytes for _, parent, kilobytes in processes if parent in parents)


def _cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)
