import zipfile

import openpyxl
import pytest

from exgen.documents.spreadsheets import Sheet, write_csv, write_workbook
from exgen.exchange.tables.grid import read_grids

TEXTS = [
    "<r><t>x</t></r>",
    "{=1+1}",
    "http://a.example",
    "=1+1",
    "+x",
    "-0.2",
    "@a",
    "'=b",
    "'quoted'",
    "#N/A",
    "00123",
    "张三",
    'a,"b"\n  c',
]


def test_csv_guards_text_and_leaves_numbers(tmp_path):
    write_csv(tmp_path / "t.csv", [["=1+1", " @a", "张三", -0.5, 3, None]])
    assert (tmp_path / "t.csv").read_bytes() == "\ufeff'=1+1,' @a,张三,-0.5,3,\r\n".encode()


def test_our_csv_reads_back(tmp_path):
    write_csv(tmp_path / "t.csv", [TEXTS, TEXTS])
    assert list(read_grids(tmp_path / "t.csv")[0].rows[1].cells) == TEXTS


def test_text_is_never_a_formula_or_an_error(tmp_path):
    write_workbook(tmp_path / "t.xlsx", [Sheet("a/b", [TEXTS, [1.5, "a\x07b\ud800", None]])])
    sheet = openpyxl.load_workbook(tmp_path / "t.xlsx")["a b"]
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in TEXTS]
    assert [cell.value for cell in sheet[2][:3]] == [1.5, "a\ufffdb\ufffd", None]


def test_a_sheet_for_typing(tmp_path):
    rows = [["student", "name", "1a", "1b"], ["007", "欧阳娜娜娜娜"], ["008", "Bo"]]
    answers = Sheet(
        "Answers",
        rows,
        frozen_columns=2,
        widths={2: 30},
        for_typing=True,
        choices={2: ["Sky", "Wind"], 3: ["a, b", "=c"]},
    )
    write_workbook(tmp_path / "t.xlsx", [answers, Sheet("Help", [["x"]], has_header=False)])
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    sheet = book["Answers"]
    assert (sheet.freeze_panes, sheet["A1"].font.bold) == ("C2", True)
    assert (sheet.print_title_cols, book["Help"].print_title_cols) == ("$A:$B", None)
    assert (book["Help"].freeze_panes, book["Help"]["A1"].font.bold) == (None, False)
    assert {cell.number_format for cell in sheet[3][:2]} == {"@"}
    assert [sheet.column_dimensions[letter].number_format for letter in "ABCD"] == ["@"] * 4
    assert sheet.column_dimensions["B"].width >= 12
    assert sheet.column_dimensions["C"].width == pytest.approx(30, abs=1)
    inline, ranged = sheet.data_validations.dataValidation
    assert (inline.formula1, str(inline.sqref)) == ('"Sky,Wind"', "C2:C3")
    assert not inline.showErrorMessage
    title, cells = ranged.formula1.split("!")
    assert [cell.value for (cell,) in book[title.strip("'")][cells]] == ["a, b", "=c"]


def test_a_workbook_bears_no_clock_time(tmp_path):
    write_workbook(tmp_path / "t.xlsx", [Sheet("Empty", [])])
    with zipfile.ZipFile(tmp_path / "t.xlsx") as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
    dates = openpyxl.load_workbook(tmp_path / "t.xlsx").properties
    assert (dates.created.year, dates.modified.year) == (1980, 1980)
    assert openpyxl.load_workbook(tmp_path / "t.xlsx").sheetnames == ["Empty"]


def test_sheets_of_one_name_are_told_apart(tmp_path):
    titles = ["Ann's <&>", "ANN'S <&>", "x" * 40, "x" * 41]
    write_workbook(tmp_path / "t.xlsx", [Sheet(title, [[" a\r\nb"]]) for title in titles])
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    assert book.sheetnames == ["Ann's <&>", "ANN'S <&> 2", "x" * 31, "x" * 27 + " 2"]
    assert {(sheet["A1"].value, sheet.print_title_rows) for sheet in book} == {(" a\nb", "$1:$1")}


def test_a_huge_sheet_for_typing_stays_within_the_limit_on_cells(tmp_path):
    header = ["student", *(f"box {n}" for n in range(2000))]
    rows = [header, *([f"{n:05}"] for n in range(2600))]
    write_workbook(tmp_path / "t.xlsx", [Sheet("Answers", rows, for_typing=True)])
    [grid] = read_grids(tmp_path / "t.xlsx")
    assert [list(row.cells) for row in grid.rows] == rows
    columns = openpyxl.load_workbook(tmp_path / "t.xlsx").active.column_dimensions
    formats = [c.number_format for c in columns.values() for _ in range(c.min, c.max + 1)]
    assert formats == ["@"] * len(header)
