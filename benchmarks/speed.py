"""How fast exgen is, beside its targets.

    python benchmarks/speed.py [NAME ...] [--share 0.1] [--against CHECKOUT]

With no name, all but the long measurements run. The method is in docs/speed.md.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple
from itertools import chain, repeat
from pathlib import Path

from speed_clock import compile_seconds
from speed_work import CHECKOUT, LONG, ON_TWO_CORES, SHORT, Bench, Figure

_MEASUREMENTS = SHORT | LONG


def line(figure: Figure, other: Figure | None) -> str:
    shown = f"  {figure.what:<62}{figure.value:>9.2f} {figure.unit:<6}"
    if other:
        ratio = f"{figure.value / other.value:.2f}" if other.value else "–"
        shown += f"against {other.value:>8.2f}, ratio {ratio}  "
    if figure.most is not None:
        return f"{shown}at most {figure.most:g}: {verdict(figure.value / figure.most)}"
    if figure.least is not None:
        return f"{shown}at least {figure.least:g}: {verdict(figure.least / figure.value)}"
    return shown.rstrip()


def verdict(factor: float) -> str:
    return "met" if factor <= 1 else f"missed by a factor of {factor:.2f}"


def measured(name: str, share: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _MEASUREMENTS[name](Bench(Path(folder), share))


def measured_in(checkout: Path, name: str, share: float) -> list[Figure]:
    """The same work, done by that exgen. The figures end where it cannot do the work."""
    command = [sys.executable, Path(__file__).resolve(), name, f"--share={share}", "--json"]
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    done = subprocess.run(command, cwd=checkout, env=variables, capture_output=True, text=True)
    if done.returncode:
        print(f"  {checkout} failed:", *done.stderr.splitlines()[-1:])
    return [Figure(*json.loads(figure)) for figure in done.stdout.splitlines()]


def side_by_side(
    name: str, share: float, against: Path | None
) -> Iterator[tuple[Figure, Figure | None]]:
    """At the same time where a core is free, since a virtual machine's speed drifts."""
    with ProcessPoolExecutor(1) as apart:
        others = apart.submit(measured_in, against.resolve(), name, share) if against else None
        if others and name in ON_TWO_CORES:
            others.result()
        own = list(measured(name, share))
        return zip(own, chain(others.result() if others else (), repeat(None)), strict=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="How fast exgen is, beside its targets.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(_MEASUREMENTS))
    parser.add_argument("--share", type=float, default=1, help="of the papers, for a trial run")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another exgen's folder")
    parser.add_argument("--json", action="store_true", help="print each figure as a JSON list")
    arguments = parser.parse_args()
    names, share, against = arguments.names or SHORT, arguments.share, arguments.against
    if unknown := [name for name in names if name not in _MEASUREMENTS]:
        parser.error(f"there is no {', '.join(unknown)}; choose from {', '.join(_MEASUREMENTS)}")
    if against and not (against / "exgen").is_dir():
        parser.error(f"{against} is no checkout of exgen")

    with tempfile.TemporaryDirectory() as scratch:
        # An installed package has its bytecode, which a checkout may lack.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(scratch, "bytecode")))
        if arguments.json:
            for figure in (figure for name in names for figure in measured(name, share)):
                print(json.dumps(astuple(figure)), flush=True)
            return
        print(f"This is {CHECKOUT}. One unit is {compile_seconds() * 1000:.2f} ms of CPU time.")
        if share != 1:
            print("This is a trial with other numbers of papers than the targets name.")
        for name in names:
            print(name, flush=True)
            for figure, other in side_by_side(name, share, against):
                print(line(figure, other), flush=True)


if __name__ == "__main__":
    main()
