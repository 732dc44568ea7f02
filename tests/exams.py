"""Building exams for tests, and reading what was built as a user would."""

import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from unittest import mock

import openpyxl
import yaml
from click.testing import CliRunner

import exgen
from exgen.cli.app import app
from tests import oracle
from tests.needs import ROOT, program

KINDS = ("entropy", "information-gain", "id3-tree", "gain-ratio", "gini")
_BANK = ROOT / "question_bank"
EVERY_KIND = (
    *sorted(path.stem for path in (_BANK / "kinds").glob("*.yaml")),
    *(preset["id"] for preset in yaml.safe_load((_BANK / "kinds.yaml").read_bytes())["presets"]),
)
LEVELS = ("easy", "medium", "hard", "extreme")
STEPS = ("answer", "root", "full")
PLAY_TENNIS = ROOT / "examples" / "play-tennis.csv"
SMALL = {"use": "information-gain", "difficulty": "easy"}
"""A question that is quick to draw."""


def write_exam(folder, *questions, **settings):
    """An exam file. Its seed is fixed unless given; None leaves a setting out."""
    given = {key: value for key, value in ({"seed": 7} | settings).items() if value is not None}
    text = yaml.safe_dump(given | {"questions": list(questions)}, allow_unicode=True)
    return write(folder / "exam.yaml", text)


def write_roster(folder, count):
    lines = [f"{n:05},Student {n}" for n in range(1, count + 1)]
    return write(folder / "roster.csv", "\n".join(["id,name", *lines, ""]))


def write_workbook(path, rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save(path)
    return path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def record(folder):
    """exam.json, with what its papers share written out in each place."""
    stored = json.loads((folder / "exam.json").read_bytes())

    def in_full(value):
        if isinstance(value, list):
            return [in_full(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "" in value:
            return in_full(stored["shared"][value[""]])
        return {key: in_full(item) for key, item in value.items()}

    return stored | {"papers": in_full(stored["papers"])}


def build_unmixed(file, out, **options):
    """With a short seed as it stands, so that a test's tables depend on that seed alone."""
    with mock.patch("exgen.services.ledger.hard_to_guess", str):
        return exgen.build(file, out, **options)


def drawn(*questions, papers=1, **settings):
    """The papers in exam.json. Tests that ask for the same exam share one, so leave it as it is."""
    return _drawn(json.dumps([questions, papers, settings]))


@cache
def _drawn(request):
    questions, papers, settings = json.loads(request)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = write_exam(folder, *questions, **settings)
        build_unmixed(file, folder / "out", variants=papers, format="none")
        return record(folder / "out")["papers"]


def variants(question, papers, **settings):
    """One question as it is on each of the papers."""
    return [paper["questions"][0] for paper in drawn(question, papers=papers, **settings)]


def sample(kind, level, steps):
    question = {"use": kind, "difficulty": level, "steps": steps}
    return variants(question, 3, seed=f"{kind} {level} {steps}")


def with_trap(trap):
    question = {"use": "id3-tree", "difficulty": "extreme", "trap": trap, "steps": "full"}
    return variants(question, 5, seed=trap)


def data(question):
    """The rows as the oracle takes them, the attributes, and the class column."""
    columns, target = question["table"]["columns"], question["table"]["target"]
    rows = oracle.records(columns, question["table"]["rows"])
    return rows, [column for column in columns if column != target], target


def boxes(question, asks):
    return [box for box in question["boxes"] if box["asks"] == asks]


def nodes(tree, path=()):
    """The path to each node of a tree in the oracle's form, with the subtree there."""
    yield path, tree
    if isinstance(tree, dict):
        [(attribute, branches)] = tree.items()
        for value, child in branches.items():
            yield from nodes(child, (*path, (attribute, value)))


def contents(folder):
    """Every file under a folder, by its relative name."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run(*arguments):
    """A command, run in this process. Our own bugs keep their traceback."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run_apart(*arguments, **environment):
    """A command, run in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "exgen", *map(str, arguments)],
        env=os.environ | environment,
        cwd=ROOT,
        capture_output=True,
        check=False,
    )


def poppler(tool, *arguments):
    command = [program(tool), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def pdf_pages(path, order="-layout"):
    """The text of each page: as laid out, or with "-raw" in the order in which it was set."""
    return poppler("pdftotext", order, "-enc", "UTF-8", path, "-").split("\f")[:-1]


class Page(HTMLParser):
    """An HTML file's elements, and the text that a reader sees."""

    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag not in ("style", "script"):
            self.text += data


def text_of(path):
    return "\n".join(pdf_pages(path, "-raw")) if path.suffix == ".pdf" else Page(path).text


def squeezed(text):
    """Without white space, which line breaks and typesetting add and remove."""
    return "".join(text.split())
