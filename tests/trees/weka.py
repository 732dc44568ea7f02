"""Running Weka on many tables at once, and reading the trees that it prints."""

import re
import subprocess
from pathlib import Path

from tests.needs import program, require

WEKA = Path("/usr/share/java/weka.jar")


def arff(table):
    lines = ["@relation random"]
    # Declared in sorted order, Weka's first of tied classes is ours. It refuses a lone class.
    lines += [f"@attribute {a} {{{','.join(table.values(a))}}}" for a in table.attributes]
    lines += [f"@attribute {table.target} {{{','.join(sorted(table.classes))},unused}}", "@data"]
    return "\n".join([*lines, *map(",".join, table.rows), ""])


def reports(driver, tables):
    require(WEKA.exists(), "Weka (Debian's package weka)")
    source = Path(__file__).with_name(driver)
    command = [program("java"), "-XX:TieredStopAtLevel=1", "-cp", WEKA, source]
    done = subprocess.run(
        command, input="====".join(map(arff, tables)), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split("====")[:-1]


def read_leaves(printed):
    """What is printed for each leaf, by its path."""
    leaves, path = {}, ()
    for line in printed.strip().splitlines():
        bars, attribute, value, label = re.fullmatch(
            r"([| ]*)(?:(\w+) = (\w+))?(?:: (.+))?", line
        ).groups()
        if attribute:
            path = (*path[: bars.count("|")], (attribute, value))
        if label:
            leaves[path] = label
    return leaves


def choices(leaves):
    """The attribute that each inner node splits on, by its path."""
    return {path[:n]: path[n][0] for path in leaves for n in range(len(path))}
