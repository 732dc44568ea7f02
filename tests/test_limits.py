"""Just beyond each limit in docs/limits.md, a file is refused by name and an answer is reviewed."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from functools import partial

import openpyxl
import pytest

import exgen
from exgen import ExgenError
from exgen.exchange.tables.grid import read_grids
from exgen.services.exam_folder import DATABASE
from exgen.services.store.folder import open_hand_in
from tests.documents.test_awkward_text import write_csv
from tests.exams import PLAY_TENNIS, SMALL, run, write, write_exam


def doubling(line):
    return "a0: &a0 x\n" + "".join(line.format(new=f"a{n + 1}", old=f"a{n}") for n in range(30))


TABLES = {
    "30 MB": lambda: "a" * 30_000_001,
    "50,000 rows": lambda: "a,b\n" * 50_101,
    "2,000,000 lines": lambda: "a,b" + "\n" * 2_000_001,
    "16,384 columns": lambda: "a," * 16_385,
    "5,000,000 cells": lambda: ("a" + "," * 1000 + "\n") * 5000,
    "200 columns": lambda: ("a," * 201 + "\n") * 2,
    "quotation mark": lambda: 'a","b\n' * 3000,
}
SHEETS = {
    "50,000 rows": lambda: "<sheetData>" + "<row></row>" * 50_101 + "</sheetData>",
    "5,000,000 cells": lambda: (
        "<sheetData>"
        + "".join(f'<row r="{n}"><c r="XFD{n}"><v>1</v></c></row>' for n in range(1, 400))
        + "</sheetData>"
    ),
    "merged": lambda: '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>',
    "linked": lambda: '<hyperlinks><hyperlink ref="A1:Z99999" location="A1"/></hyperlinks>',
}
YAML = {
    "size": ("1 MB", lambda: "#" * 1_000_001),
    "depth": ("40 levels", lambda: "a: " + "[" * 42 + "]" * 42),
    "values": ("200,000 values", lambda: "a: [" + "a," * 200_000 + "]"),
    "keys": ("10,000 keys", lambda: "word:\n" + "".join(f"  k{n}: x\n" for n in range(10_000))),
    "aliases": ("aliases", lambda: doubling("{new}: &{new} [*{old}, *{old}]\n")),
    "one key": ("aliases", lambda: doubling("{new}: &{new} {{k: *{old}, k: *{old}}}\n")),
    "long alias": ("characters", lambda: f"a: &a {'x' * 10_000}\nb: [{'*a,' * 501}]"),
}


def refusal(*command):
    result = run(*command)
    assert result.exit_code == 2
    return result.stderr


def refused_build(file, *options):
    message = refusal("build", file, "-o", file.parent / "out", *options)
    assert not (file.parent / "out").exists()
    return message


@pytest.mark.parametrize("limit", TABLES)
def test_a_text_table(tmp_path, limit):
    message = refusal("solve", write(tmp_path / "big.csv", TABLES[limit]()))
    assert "big.csv" in message
    assert limit in message


def test_empty_rows_and_lines_within_a_cell_are_not_rows(tmp_path):
    text = 'a,b\n1,"' + "x\n" * 50_200 + '"\n' + ",\n" * 50_200
    assert len(read_grids(write(tmp_path / "t.csv", text))[0].rows) == 2


@pytest.mark.parametrize("limit", SHEETS)
def test_a_workbook(tmp_path, limit):
    openpyxl.Workbook().save(empty := io.BytesIO())
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{space}">{SHEETS[limit]()}</worksheet>'
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(tmp_path / "big.xlsx", "w") as book:
        for name in source.namelist():
            book.writestr(name, sheet if name.endswith("sheet1.xml") else source.read(name))
    message = refusal("solve", tmp_path / "big.xlsx")
    assert "big.xlsx: more than" in message
    assert limit in message


def packed(path, megabytes):
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("part.xml", "")
        package.getinfo("part.xml").file_size = megabytes * 1_000_000 + 1
    return path


def test_unpacked_size(tmp_path):
    book = packed(tmp_path / "big.xlsx", 200)
    assert "big.xlsx: larger than 200 MB once unpacked" in refusal("solve", book)
    file = write_exam(tmp_path, SMALL, word={"template": packed(tmp_path / "big.docx", 50).name})
    assert "big.docx: larger than 50 MB once unpacked" in refused_build(file, "--format", "docx")


@pytest.mark.parametrize(("limit", "text"), YAML.values(), ids=list(YAML))
@pytest.mark.sweep
def test_yaml(tmp_path, limit, text):
    message = refused_build(write(tmp_path / "big.yaml", text()))
    assert "big.yaml: " in message
    assert limit in message


def test_papers_and_the_table_on_them(tmp_path):
    assert "1 to 50000" in refused_build(write_exam(tmp_path, SMALL), "--variants", 50_001)
    file = write_exam(tmp_path, {"use": "gini", "table": "t.csv"})
    # The short rows of the longer table are never come to.
    for rows in ("x,p\ny,q\nz,p\n" * 67, "x,p\ny\n" * 10_000):
        write(tmp_path / "t.csv", "a,b\n" + rows)
        assert "t.csv: a table on a paper has at most 200 rows" in refused_build(file)


def test_a_flood_of_faults_is_cut_short(tmp_path):
    lines = refusal("solve", write(tmp_path / "t.csv", "a,b,c\n" + "x,y,z\nx,y\n" * 150))
    assert lines.splitlines()[100:] == ["error: and 50 more; mend these, and run again"]


@pytest.fixture
def folder(tmp_path):
    file = write_exam(tmp_path, {"use": "id3-tree", "table": str(PLAY_TENNIS)})
    exgen.build(file, tmp_path / "out", format="none")
    return tmp_path / "out"


def test_one_answer_beyond_a_limit_spoils_no_other(folder):
    exam = exgen.load(folder)
    answers = dict.fromkeys(exam.box_ids, "0." + "9" * 999)
    answers |= {"1a": "0.940", "1b": "9^9^9", "1c": "1e101", "1d": "(" * 41 + "1" + ")" * 41}
    answers |= {"1e": "0.5" + " " * 100_000 + "7", "1f": ";" * 20_000}
    for tree in ("Wind(Weak: " * 101 + "Yes" + ")" * 101, "Yes" + "." * 20_000, "否则" * 9000):
        row = {"paper": exam.papers[0].id, **answers, "1k": tree}
        [student] = exgen.grade(folder, write_csv(folder / "a.csv", row, row.values())).students
        assert [box.status for box in student.boxes] == ["correct", *["review"] * 10]


def test_newer_results_are_neither_read_nor_replaced(folder):
    newer = write(folder / "marks" / "results.json", text := json.dumps({"format": 3}))
    answers = write(folder / "a.csv", f"paper,1a\n{exgen.load(folder).papers[0].id},1\n")
    for command in (
        ("grade", folder, answers, "-o", newer.parent),
        ("gradebook", newer.parent, "--to", "moodle", "-o", folder / "book.csv"),
    ):
        assert "results.json: this is format 3" in refusal(*command)
    assert newer.read_bytes() == text.encode()


def test_a_newer_database_is_refused(folder):
    open_hand_in(folder, exgen.load(folder)).close()
    with closing(sqlite3.connect(folder / DATABASE)) as sql:
        sql.execute("PRAGMA user_version = 3")
    with pytest.raises(ExgenError, match=r"hand-in\.sqlite: this is format 3"):
        exgen.grade(folder)


def test_the_validation_table_on_a_paper(tmp_path):
    write(tmp_path / "t.csv", "a,b,c\nx,u,p\ny,u,q\nx,v,p\ny,v,p\n")
    write(tmp_path / "v.csv", "a,b,c\n" + "x,u,p\n" * 20_000)
    file = write_exam(tmp_path, {"use": "post-pruning", "table": "t.csv", "validation": "v.csv"})
    assert "v.csv: a table on a paper has at most 200 rows" in refused_build(file)


@pytest.mark.parametrize(("depth", "is_taken"), [(4, True), (8, False)])
def test_calls_of_one_s_own_functions(tmp_path, monkeypatch, depth, is_taken):
    monkeypatch.setattr("exgen.questions.problems.setting._MOST_OWN_CALLS", 100)
    question = {
        "functions": {"f(n, k)": "1 if n < 1 else f(n - 1, 2 * k) + f(n - 1, 2 * k + 1)"},
        "parts": [{"text": "Find it.", "ask": f"f({depth}, 1)"}],
    }
    build = partial(exgen.build, write_exam(tmp_path, question), tmp_path / "out", format="none")
    if is_taken:
        assert build().papers[0].boxes[0].answer == 2**depth
    else:
        with pytest.raises(exgen.ExgenError, match="too many steps"):
            build()
