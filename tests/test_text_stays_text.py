"""Names, values and answers full of syntax, through every output of a whole course."""

import csv
import re
import warnings
import zipfile

import openpyxl
import pytest
from lxml import etree

import exgen
from tests.documents.test_awkward_text import write_csv
from tests.exams import Page, squeezed, text_of, write_exam

SYNTAX = '=1+1 <zz a="1">&lt;]]> #panic() $x$ {{7*7}} \\zz{%} {1:SA:=x} ../../up'
IDS = ("../../up", "C:\\up", "CON", "=1+1")


@pytest.fixture(scope="module", params=["plain", "formal"])
def course(request, tmp_path_factory):
    top = tmp_path_factory.mktemp("syntax")
    home = top / "a" / "b"
    home.mkdir(parents=True)
    a, v, c, t = (SYNTAX + letter for letter in "AVCT")
    rows = [(v, "p", c), (v, "q", c), ("y", "p", "No"), ("y", "q", "No"), ("y", "q", c)]
    write_csv(home / "own.csv", (a, "Other", t), *rows)
    people = [(who, SYNTAX + "N", SYNTAX + "G") for who in IDS]
    roster = write_csv(home / "roster.csv", ("id", "name", "class"), *people)
    front = {"title": SYNTAX + "H", "course": SYNTAX, "layout": request.param}
    entry = {"use": "id3-tree", "table": "own.csv"}
    if request.param == "formal":
        front |= {"school": SYNTAX, "details": {SYNTAX: SYNTAX}, "objectives": {"=1+1": SYNTAX}}
        entry |= {"objective": "=1+1"}
    file = write_exam(home, entry, **front)
    with warnings.catch_warnings(action="ignore"):
        for output in ("pdf", "docx", "html"):
            exam = exgen.build(file, home / "out", roster=roster, format=output)
        answers = [(who, *[SYNTAX + "X"] * len(exam.box_ids)) for who in IDS]
        typed = write_csv(home / "typed.csv", ("student", *exam.box_ids), *answers)
        exgen.grade(home / "out", typed, out=home / "marks")
        for name in ("moodle.xml", "canvas.zip", "qti21.zip", "chaoxing.xlsx"):
            exgen.export(home / "out", home / "lms" / name, to=name.split(".")[0])
        # Those answers wait for review, and a gradebook takes only final marks.
        totals = write_csv(home / "totals.csv", ("student", "1 total"), *((who, 1) for who in IDS))
        exgen.grade(home / "out", totals, out=home / "final")
        for platform in ("canvas", "blackboard", "brightspace"):
            exgen.gradebook(home / "final", home / "lms" / f"{platform}.csv", to=platform)
    return home


def parts(path):
    if path.suffix == ".xml":
        return {path.name: path.read_bytes()}
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


@pytest.mark.slow
def test_no_name_steers_a_path(course):
    assert [path.name for path in course.parent.iterdir()] == ["b"]
    assert len(list(course.glob("marks/feedback/*.html"))) == len(IDS)
    own = (".exgen.json", ".fairness.json", ".outdated-pdf", ".outdated-html", ".outdated-docx")
    names = [path.name for path in course.parent.parent.rglob("*") if path.name not in own]
    for package in course.glob("lms/*.zip"):
        names += [piece for name in parts(package) for piece in name.split("/")]
    assert [name for name in names if not re.fullmatch(r"(?!CON|up|\.)[\w.~-]+", name)] == []


@pytest.mark.sweep
def test_pages_show_it_as_typed(course):
    for name in ("out/sheets.pdf", "out/keys.pdf", "out/sheets.html", "out/keys.html"):
        assert squeezed(SYNTAX + "A") in squeezed(text_of(course / name)), name
    for page in course.glob("marks/feedback/*.html"):
        assert SYNTAX + "X" in Page(page).text
    for page in course.rglob("*.html"):
        assert "zz" not in {tag for tag, _ in Page(page).elements}, page


def test_word_files_and_exports_gain_no_element(course):
    for path in (*course.rglob("*.docx"), course / "lms/moodle.xml", *course.glob("lms/*.zip")):
        trees = [etree.fromstring(xml) for name, xml in parts(path).items() if ".xml" in name]
        assert not [element for tree in trees for element in tree.iter("{*}zz")], path
        text = "".join(piece for tree in trees for piece in tree.itertext())
        if path.name in ("sheets.docx", "keys.docx"):
            assert squeezed(SYNTAX + "A") in squeezed(text).replace("\u2060", ""), path
    for item in etree.parse(course / "lms/moodle.xml").iterfind(".//questiontext/text"):
        assert "<zz" not in item.text
        assert "{1:SA:=x}" not in item.text


def test_no_spreadsheet_runs_it(course):
    for path in course.rglob("*.xlsx"):
        cells = [cell for sheet in openpyxl.load_workbook(path) for row in sheet for cell in row]
        assert not [c.value for c in cells if c.data_type == "f" and "1+1" in c.value], path
    for path in (*course.glob("marks/*.csv"), *course.glob("lms/*.csv")):
        rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
        assert "1+1" in str(rows)
        assert not [cell for row in rows for cell in row if cell.startswith("=")], path
