"""Marking and exporting on several cores."""

import runpy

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
