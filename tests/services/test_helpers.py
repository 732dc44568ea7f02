"""Marking and exporting on several cores."""

import csv
import runpy
import warnings

import pytest

import exgen
from exgen.services import workers
from tests import exams
from tests.needs import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    home = tmp_path_factory.mktemp("helped")
    file = exams.write_exam(home, exams.SMALL, {"pick": 2})
    exgen.build(file, home / "papers", variants=14, format="none")
    return home / "papers"


@pytest.fixture(autouse=True)
def _always_helped(monkeypatch):
    monkeypatch.setattr(workers, "_BOXES_WORTH_A_HELPER", 1)


def test_the_results_are_those_of_one_core(papers, tmp_path):
    simulate = runpy.run_path(ROOT / "examples" / "simulate_answers.py")["main"]
    simulate(papers, tmp_path / "answers.csv")
    for jobs in (1, 2):
        results = exgen.grade(papers, tmp_path / "answers.csv", out=tmp_path / str(jobs), jobs=jobs)
        assert [student.absent for student in results.students] == [False] * 13 + [True]
    one, two = (
        {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}
        for folder in (tmp_path / "1", tmp_path / "2")
    )
    assert one == two
    assert sum(path.parent.name == "feedback" for path in two) == 13


def test_the_moodle_export_is_that_of_one_core(papers, tmp_path):
    for jobs in (1, 2):
        exgen.export(papers, tmp_path / f"{jobs}.xml", to="moodle", jobs=jobs)
    assert (tmp_path / "1.xml").read_bytes() == (tmp_path / "2.xml").read_bytes()


def test_rows_that_were_swapped_are_found_among_many_papers(papers, tmp_path):
    issued = exams.record(papers)["papers"]
    keys = [{box["id"]: box["answer"] for box in p["questions"][0]["boxes"]} for p in issued]
    keys[0], keys[-1] = keys[-1], keys[0]
    with (tmp_path / "answers.csv").open("w", newline="") as file:
        rows = ([paper["id"], *key.values()] for paper, key in zip(issued, keys, strict=True))
        csv.writer(file).writerows([["paper", *keys[0]], *rows])
    with warnings.catch_warnings(action="ignore"):
        results = exgen.grade(papers, tmp_path / "answers.csv", jobs=2)
    fits = [student.fits for student in results.students]
    assert fits == [issued[-1]["id"], *[None] * 12, issued[0]["id"]]
