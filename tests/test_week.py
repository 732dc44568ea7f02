"""A teacher's week runs from the README, with nothing lost."""

import csv
import re
import shlex
from pathlib import Path

import openpyxl
import pytest

import exgen
from exgen.core.record import read_results
from tests.exams import SMALL, run, write, write_exam
from tests.needs import ROOT, chinese_font


@pytest.mark.parametrize("page", ["README.md", "README.zh.md"])
@pytest.mark.slow
def test_the_week(page, tmp_path, monkeypatch):
    if "zh" in page:
        chinese_font()
    blocks = re.findall(r"(?m)(?:^    exgen .*\n)+", (ROOT / page).read_text("utf-8"))
    [week] = (block.splitlines() for block in blocks if "late.csv" in block)
    monkeypatch.chdir(tmp_path)

    def next_command():
        done = run(*shlex.split(week.pop(0))[1:])
        assert done.exit_code == 0, done.output

    def scores():
        return {s.student: s.score for s in read_results(Path("results/results.json")).students}

    def type_in(marks):
        book = openpyxl.load_workbook("papers/answers.xlsx")
        header, *rows = book.worksheets[1].iter_rows()
        column = next(
            n for n, cell in enumerate(header) if re.search("total|总分|得分", cell.value)
        )
        for row in rows:
            for who in marks.keys() & {cell.value for cell in row}:
                row[column].value = marks[who]
        book.save("papers/answers.xlsx")

    next_command()
    write_exam(tmp_path, SMALL | {"points": 20}, language="zh" if "zh" in page else "en")
    write(tmp_path / "roster.csv", "id,name\n001,Ann\n002,Bob\n")
    next_command()
    issued = exgen.load("papers").papers

    write(tmp_path / "download.csv", "id,name,Midterm\n003,Abe,\n002,Bob,\n001,Ann,\n")
    next_command()
    *kept, added = exgen.load("papers").papers
    assert (tuple(kept), added.student.name) == (issued, "Abe")

    type_in({"001": 20, "002": 11})
    next_command()
    assert scores() == {"001": 20, "002": 11, "003": None}

    write(tmp_path / "late.csv", "student,1 total\n003,15\n")
    next_command()
    assert scores() == {"001": 20, "002": 11, "003": 15}

    type_in({"002": 12})
    next_command()
    next_command()
    with Path("filled.csv").open(encoding="utf-8") as file:
        filled = {row["name"]: row["Midterm"] for row in csv.DictReader(file)}
    assert (filled, week) == ({"Ann": "100", "Bob": "60", "Abe": "75"}, [])
