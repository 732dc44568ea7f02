"""The measurements of speed.py. Each goes through exgen's commands, or `exgen.grade`."""

import inspect
import random
import shutil
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from speed_clock import Cost, command_cost, command_seconds, compile_seconds, cost_of

import exgen

CHECKOUT = Path(exgen.__file__).parent.parent
_EXAMPLES = CHECKOUT / "examples"
_FEW = 20
"""A run with so many papers stands for what is paid only once."""
_LEVEL = 1.25
"""Time for each paper counts as level if ten times the papers raise it by no more than this."""
_CORES = 2
_SEED = "70492816355902748163"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None


@dataclass(frozen=True)
class Bench:
    folder: Path
    share: float

    def papers(self, count: int) -> int:
        return max(_FEW + 1, round(count * self.share))

    def ask(self, *kinds: str) -> None:
        questions = "".join(f"  - use: {kind}\n" for kind in kinds)
        (self.folder / "exam.yaml").write_text(f"questions:\n{questions}", "utf-8")

    def build(
        self, papers: int, format: Literal["pdf", "none"], jobs: int = 1, late: int = 0
    ) -> Cost:
        """With `late`, so many more students join the class that was built before."""
        roster = self.folder / "roster.csv"
        students = "".join(f"S{n:05},Student {n}\n" for n in range(papers + late))
        roster.write_text(f"id,name\n{students}", "utf-8")
        exam, built = self.folder / "exam.yaml", self._built(papers)
        options = ("--roster", roster, "--seed", _SEED, "--format", format, "--jobs", jobs)
        return command_cost("build", exam, "-o", built, *options, "--force")

    def export(self, papers: int, jobs: int = 1) -> Cost:
        options: list[object] = ["--to", "moodle", "-o", self.folder / "quiz.xml"]
        # The checkout that is compared may have only one core for it.
        options += ["--jobs", jobs] * ("jobs" in inspect.signature(exgen.export).parameters)
        return command_cost("export", self._built(papers), *options)

    def grade(self, papers: int, reports: bool) -> Cost:
        """The command always writes reports, and takes every core that it can."""
        built, answers = self._built(papers), self.folder / "answers.csv"
        cost_of(_EXAMPLES / "simulate_answers.py", built, answers)
        if reports:
            return command_cost("grade", built, answers, "-o", built / "results")
        return cost_of("-c", "import exgen, sys; exgen.grade(*sys.argv[1:])", built, answers)

    def _built(self, papers: int) -> Path:
        return self.folder / str(papers)


def each_further(
    what: str, papers: int, seconds: Callable[[int], float], most: float | None = None
) -> Iterator[Figure]:
    """What a paper adds, in units timed just before and after."""
    seconds(_FEW)  # writes the bytecode
    before = compile_seconds()
    each = (seconds(papers) - seconds(_FEW)) / (papers - _FEW)
    unit = (before + compile_seconds()) / 2
    yield Figure(f"{what}, CPU", each * 1000, "ms")
    yield Figure(f"the same in units of {unit * 1000:.2f} ms", each / unit, "units", most)


def pdf(bench: Bench) -> Iterator[Figure]:
    bench.ask("information-gain")
    what = "an information-gain paper with its key"
    return each_further(what, bench.papers(220), lambda n: bench.build(n, "pdf").cpu, 5)


def moodle(bench: Bench) -> Iterator[Figure]:
    def seconds(papers: int) -> float:
        return bench.build(papers, "none").cpu + bench.export(papers).cpu

    bench.ask("information-gain")
    return each_further("a Moodle variant, built and exported", bench.papers(1000), seconds, 0.25)


def marking(bench: Bench) -> Iterator[Figure]:
    bench.ask("id3-tree")
    papers = bench.papers(500)
    for count in (_FEW, papers):
        bench.build(count, "none")
    what = "an id3-tree paper, read and marked"
    return each_further(what, papers, lambda n: bench.grade(n, reports=False).cpu, 0.5)


def cores(bench: Bench) -> Iterator[Figure]:
    bench.ask("information-gain")
    bench.build(_FEW, "pdf")
    papers = bench.papers(1000)
    one, two = (bench.build(papers, "pdf", jobs).wall for jobs in (1, _CORES))
    yield Figure(f"{papers} information-gain papers on one core, wall", one, "s")
    yield Figure("two cores against one", one / two, "times", least=1.7)


def start(bench: Bench) -> Iterator[Figure]:
    def seconds(*arguments: object) -> float:
        return statistics.median(command_seconds(*arguments) for _ in range(7))

    yield Figure("exgen --help, CPU", seconds("--help"), "s", 0.2)
    yield Figure("solve on 14 rows, CPU", seconds("solve", _EXAMPLES / "play-tennis.csv"), "s", 1)


def solve(bench: Bench) -> Iterator[Figure]:
    """Four attributes decide the class, and noise in a tenth of the rows makes the tree large."""
    rng, table = random.Random(0), bench.folder / "table.csv"
    lines = [",".join([*(f"A{n}" for n in range(20)), "Class"])]
    for _ in range(5000):
        values = [rng.randrange(2 + n % 3) for n in range(20)]
        label = (sum(values[:4]) > 3) != (rng.random() < 0.1)
        lines.append(",".join([*("abcd"[value] for value in values), "Yes" if label else "No"]))
    table.write_text("\n".join(lines), "utf-8")
    return _solved(table, "solve on 5,000 rows by 20 attributes")


def numeric(bench: Bench) -> Iterator[Figure]:
    """The same with every other attribute a number, for each algorithm that takes numbers.

    C4.5 has it once more, with 3% of the values missing.
    """
    rng, table = random.Random(0), bench.folder / "table.csv"
    header, rows = ",".join([*(f"A{n}" for n in range(20)), "Target"]), bench.papers(5000)
    classes, targets, gapped, gaps = [header], [header], [header], random.Random(1)
    for _ in range(rows):
        values = [rng.randrange(2 + n % 3 if n % 2 else 1000) for n in range(20)]
        cells = ",".join("abcd"[v] if n % 2 else str(v / 10) for n, v in enumerate(values))
        level = values[0] / 500 + values[1] + values[2] / 500 + values[3]
        classes.append(f"{cells},{'Yes' if (level > 3) != (rng.random() < 0.1) else 'No'}")
        targets.append(f"{cells},{level + rng.gauss(0, 0.5):.2f}")
        *known, label = classes[-1].split(",")
        gapped.append(",".join([*("?" if gaps.random() < 0.03 else c for c in known), label]))
    for lines, what, option in (
        (classes, "c45", "--algorithm=c45"),
        (gapped, "c45 with missing values", "--algorithm=c45"),
        (classes, "cart", "--algorithm=cart"),
        (targets, "regression", "--regression"),
    ):
        table.write_text("\n".join(lines), "utf-8")
        yield from _solved(table, f"{what} on {rows:,} rows, half numeric", option)


def _solved(table: Path, what: str, *options: str) -> Iterator[Figure]:
    command_seconds("solve", _EXAMPLES / "play-tennis.csv")  # writes the bytecode
    for how, flags in (("the tree as JSON", ["--json"]), ("the working", [])):
        seconds = command_seconds("solve", table, *options, *flags)
        yield Figure(f"{what}, {how}, CPU", seconds, "s", 10)


def refusal(bench: Bench) -> Iterator[Figure]:
    bench.ask("entropy")
    with (exam := bench.folder / "exam.yaml").open("a", encoding="utf-8") as file:
        file.writelines(f"key{n:06}: value\n" for n in range(58_000))
    arguments = ("build", exam, "-o", bench.folder / "papers")
    seconds = statistics.median(command_seconds(*arguments, status=2) for _ in range(3))
    yield Figure("refusing a 1 MB exam file of unknown keys, CPU", seconds, "s", 1)


def drawing(bench: Bench) -> Iterator[Figure]:
    """The ready final without its printing and its reports."""
    command_seconds("init", bench.folder, "--exam", "final")
    papers = bench.papers(500)
    yield from each_further("a final, drawn", papers, lambda n: bench.build(n, "none").cpu)
    yield from each_further("a final, marked", papers, lambda n: bench.grade(n, reports=False).cpu)


def final(bench: Bench) -> Iterator[Figure]:
    """One class's ready final, on two cores, from printing to a late student."""

    def figures(what: str, cost: Cost, seconds: int, most: int | None) -> Iterator[Figure]:
        yield Figure(f"{what}, wall", cost.wall, "s", seconds)
        yield Figure("  CPU", cost.cpu, "s")
        yield Figure("  the peak memory of all processes", cost.memory / 1e6, "MB", most)

    command_seconds("init", bench.folder, "--exam", "final")
    bench.build(1, "pdf")  # writes the bytecode
    papers = bench.papers(1000)
    yield from figures(f"{papers} finals with keys", bench.build(papers, "pdf", _CORES), 150, 1000)
    yield from figures("marked, with reports", bench.grade(papers, reports=True), 15, 300)
    yield from figures("exported for Moodle", bench.export(papers, _CORES), 20, 300)
    size = sum(part.stat().st_size for part in bench.folder.glob("quiz*.xml"))
    yield Figure("  the size of all its files", size / 1e6, "MB", 75)
    yield from figures("a late student", bench.build(papers, "pdf", _CORES, late=1), 3, None)


def memory(bench: Bench) -> Iterator[Figure]:
    bench.ask("information-gain")
    for papers in dict.fromkeys(map(bench.papers, (1000, 10_000))):
        peak = bench.build(papers, "pdf", _CORES).memory / 1e9
        yield Figure(f"the peak memory of building {papers} one-question papers", peak, "GB", 0.7)


def scaling(bench: Bench) -> Iterator[Figure]:
    bench.ask("information-gain")
    bench.build(_FEW, "pdf")
    earlier: dict[str, float] = {}
    for papers in dict.fromkeys(map(bench.papers, (100, 1000, 10_000))):
        built = bench.build(papers, "pdf", _CORES)
        costs = {"built": built, "marked": bench.grade(papers, reports=True)}
        for done, cost in costs.items():
            each = cost.cpu / papers * 1000
            most = round(earlier[done] * _LEVEL, 2) if done in earlier else None
            yield Figure(f"each of {papers} papers {done}, CPU", each, "ms", most)
            earlier[done] = each
        yield Figure(f"the peak memory of building {papers}", built.memory / 1e9, "GB")


def own(bench: Bench) -> Iterator[Figure]:
    shutil.copy(_EXAMPLES / "own-question.yaml", bench.folder / "exam.yaml")
    papers = bench.papers(60)
    seconds = bench.build(papers, "none").cpu
    yield Figure("a paper of a question whose condition is rare", seconds / papers, "s", most=0.2)


Measurement = Callable[[Bench], Iterator[Figure]]
SHORT: dict[str, Measurement] = {
    m.__name__: m for m in (pdf, moodle, marking, cores, start, solve, own, refusal)
}
ON_TWO_CORES = {m.__name__ for m in (cores, final, memory, scaling)}
LONG: dict[str, Measurement] = {m.__name__: m for m in (drawing, numeric, final, memory, scaling)}
