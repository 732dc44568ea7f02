"""What a piece of work costs in a process of its own, and the unit that costs are given in."""

import random
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

_COMPILES = 60
_SAMPLE_SECONDS = 0.5


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    """Both in seconds."""
    memory: int
    """The most bytes that the process and its workers were seen to hold together."""


def cost_of(*arguments: object, status: int = 0) -> Cost:
    """Of Python with these arguments. The process is fresh, so no earlier run's caches can help."""
    cpu, wall, memory = _cpu_seconds(), time.perf_counter(), 0
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        while True:
            try:
                _, said = process.communicate(timeout=_SAMPLE_SECONDS)
                break
            except subprocess.TimeoutExpired:
                before = _cpu_seconds()
                memory = max(memory, _bytes_held(process.pid))
                cpu += _cpu_seconds() - before
    if process.returncode != status:
        sys.exit(said.decode())
    return Cost(_cpu_seconds() - cpu, time.perf_counter() - wall, memory)


def command_cost(*arguments: object, status: int = 0) -> Cost:
    """Of one `exgen` command, with Python's own start."""
    return cost_of("-m", "exgen", *arguments, status=status)


def command_seconds(*arguments: object, status: int = 0) -> float:
    return command_cost(*arguments, status=status).cpu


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


def _bytes_held(pid: int) -> int:
    """The resident memory of a process and its children."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="])
    processes = [tuple(map(int, line.split())) for line in listing.splitlines()]
    return 1024 * sum(kilobytes for *family, kilobytes in processes if pid in family)


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
