"""How fast exgen is, beside its targets.

    python benchmarks/speed.py [NAME ...] [--share 0.1]

With no name, all but the long measurements run. The method is in docs/speed.md.
"""

import argparse
import os
import tempfile
from pathlib import Path

from speed_clock import compile_seconds
from speed_work import LONG, SHORT, Bench, Figure


def line(figure: Figure) -> str:
    shown = f"  {figure.what:<62}{figure.value:>9.2f} {figure.unit:<6}"
    if figure.most is not None:
        return f"{shown}at most {figure.most:g}: {verdict(figure.value / figure.most)}"
    if figure.least is not None:
        return f"{shown}at least {figure.least:g}: {verdict(figure.least / figure.value)}"
    return shown.rstrip()


def verdict(factor: float) -> str:
    return "met" if factor <= 1 else f"missed by a factor of {factor:.2f}"


def main() -> None:
    measurements = SHORT | LONG
    parser = argparse.ArgumentParser(description="How fast exgen is, beside its targets.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(measurements))
    parser.add_argument("--share", type=float, default=1, help="of the papers, for a trial run")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in measurements]:
        parser.error(f"there is no {', '.join(unknown)}; choose from {', '.join(measurements)}")

    with tempfile.TemporaryDirectory() as scratch:
        # An installed package has its bytecode, which a checkout may lack.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        print(f"One unit is {compile_seconds() * 1000:.2f} ms of CPU time.")
        if arguments.share != 1:
            print("This is a trial with other numbers of papers than the targets name.")
        for name in arguments.names or SHORT:
            print(name)
            with tempfile.TemporaryDirectory() as folder:
                for figure in measurements[name](Bench(Path(folder), arguments.share)):
                    print(line(figure), flush=True)


if __name__ == "__main__":
    main()
