"""What a piece of work costs in a process of its own, and the unit that costs are given in."""

import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

_COMPILES = 60
_BYTES_OF_MAXRSS = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    """Both in seconds."""
    own_memory: int
    worker_memory: int
    """Peaks in bytes: of the process, and of the largest of its workers."""


def cost_of(work: Callable[[], object]) -> Cost:
    """The process is fresh, so nothing that an earlier run has cached can help."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measured, work).result()


def command_seconds(*arguments: object) -> float:
    """The CPU time of one `exgen` command, with Python's own start."""
    before = _cpu_seconds()
    command = [sys.executable, "-m", "exgen", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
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


def _measured(work: Callable[[], object]) -> Cost:
    cpu, wall = _cpu_seconds(), time.perf_counter()
    work()
    own, workers = (usage.ru_maxrss * _BYTES_OF_MAXRSS for usage in _usages())
    return Cost(_cpu_seconds() - cpu, time.perf_counter() - wall, own, workers)


def _cpu_seconds() -> float:
    return sum(usage.ru_utime + usage.ru_stime for usage in _usages())


def _usages() -> list[resource.struct_rusage]:
    return [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
