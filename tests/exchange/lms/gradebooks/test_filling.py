"""--into: one column of the teacher's own file changes, and nothing else."""

import re
import zipfile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font

import exgen
from exgen import ExgenError, ExgenWarning
from tests.exams import contents, run, write, write_workbook
from tests.exchange.lms.gradebooks.downloads import (
    CANVAS,
    CLASS,
    DOWNLOADS,
    EVERY_STATE,
    cells,
    student,
    write_results,
)
from tests.needs import reference


@pytest.fixture
def filled(tmp_path):
    def filled(text, students=CLASS, encoding="utf-8", **options):
        download, out = tmp_path / "list.csv", tmp_path / "out.csv"
        download.write_bytes(text.encode(encoding))
        done = exgen.gradebook(write_results(tmp_path, students), out, into=download, **options)
        return out.read_bytes().decode(encoding), done

    return filled


@pytest.mark.parametrize(
    ("to", "column"),
    [
        ("moodle", ["决策树", "0", "8.5", ""]),
        ("canvas", ["决策树", "", "20", "0", "8.5", "", ""]),
        ("blackboard", ["决策树", "0", "8.5", "", ""]),
        ("brightspace", ["决策树 Points Grade", "0", "8.5", ""]),
    ],
)
def test_a_new_column(filled, to, column):
    text, done = filled(DOWNLOADS[to], to=to)
    delimiter = "\t" if to == "blackboard" else ","
    rows = cells(text, delimiter)
    assert [row.pop(-2 if to == "brightspace" else -1) for row in rows] == column
    assert rows == cells(DOWNLOADS[to], delimiter)
    assert (done.students, done.set_aside) == (2, ())


@pytest.mark.parametrize(
    ("to", "changes"),
    [
        ("moodle", {",3.00,": ",0,", ",-,": ",8.5,"}),
        ("canvas", {",3.00,": ",0,"}),
        ("blackboard", {'"3.00"': '"0"', '"00123"\t""\t"Yes"\t""': '"00123"\t""\t"Yes"\t"8.5"'}),
        ("brightspace", {",3,": ",0,", ".org,,": ".org,8.5,"}),
    ],
)
def test_a_column_by_its_plain_name_keeps_the_grade_of_the_absent(filled, to, changes):
    expected = DOWNLOADS[to]
    for old, new in changes.items():
        expected = expected.replace(old, new)
    with pytest.warns(ExgenWarning, match="00124 had 3"):
        assert filled(DOWNLOADS[to], column="hw1", out_of=20, replace=True)[0] == expected


FULL = [student("00124", 20, login="ada"), student("00125", 5, login="cy")]


@pytest.mark.parametrize(
    ("to", "stated", "marks"),
    [
        ("canvas", (",20.00,(", ",100.00,("), ["100", "25"]),
        ("canvas", (",20.00,(", ',"1,000.00",('), ["1000", "250"]),
        ("blackboard", ("Pts: 20", "Pts: up to 1,000"), ["1000", "250"]),
        ("brightspace", ("MaxPoints:20", "MaxPoints:7.5"), ["7.5", "1.88"]),
    ],
)
def test_marks_are_scaled_to_the_lms_s_column(filled, to, stated, marks):
    download = re.sub(r"\b[34](\.00)?\b", "", DOWNLOADS[to].replace(*stated))
    text, done = filled(download, FULL, column="HW1")
    header, *rows = cells(text, "\t" if to == "blackboard" else ",")
    assert [
        r[header.index(done.column)] for r in rows if {"ada", "cy", "#ada", "#cy"} & {*r}
    ] == marks
    with pytest.raises(ExgenError, match="not 20; leave out --out-of"):
        filled(download, FULL, column="HW1", out_of=20)


@pytest.mark.parametrize(
    ("heading", "mark"),
    [
        ("期中", "5"),
        ("期中（满分100）", "25"),
        ("期中（满分：50分，占30%）", "12.5"),
        ("期中(30分)", "7.5"),
        ("期中（百分制）", "25"),
        ("期中 /40", "10"),
        ("期中 (out of 100)", "25"),
        ("期中 [max. 8]", "2"),
        ("期中 (10 pts)", "2.5"),
        ("期中 (%)", "25"),
    ],
)
def test_marks_are_scaled_to_the_heading_of_a_class_list(filled, heading, mark):
    for name in (heading, "期中"):
        assert (
            filled(f"id,{heading}\n00125,", FULL, column=name)[0] == f"id,{heading}\n00125,{mark}"
        )
    assert cells(filled("id\n00125", FULL, column=heading)[0])[1] == ["00125", mark]


def test_a_download_that_was_rearranged_keeps_its_scale(filled):
    text, _ = filled(
        "HW1 （4711）,SIS User ID,ID,Student\n100.00,,,  Points Possible\n,00125,882,Cy\n",
        FULL,
        column="HW1",
    )
    assert cells(text)[2] == ["25", "00125", "882", "Cy"]


@pytest.mark.filterwarnings("ignore:.*left out")
def test_marks_are_scaled_to_a_row_of_maxima(filled):
    text, done = filled("id,HW\n满分,100\n00124,\n00125,", FULL, column="HW")
    assert (text, done.set_aside) == ("id,HW\n满分,100\n00124,100\n00125,25", ())


@pytest.mark.parametrize(
    "download",
    [
        DOWNLOADS["moodle"],
        CANVAS.replace(",20.00,(", ",0.00,("),
        DOWNLOADS["blackboard"].replace("20 Score", "20 Percentage"),
        DOWNLOADS["brightspace"].replace(" <Numeric MaxPoints:20 Weight:5>", ""),
        "id,HW1 (30%)\n00125,",
        "id,HW1 (50)\n00125,",
        "id,HW1（占30分）\n00125,",
        "id,HW1 (10 points) /20\n00125,",
        "id,HW1\n00125,\n9,87",
        "id,平时(30分)\nid,HW1\n00125,",
    ],
)
@pytest.mark.filterwarnings("ignore:the marks replace")
def test_a_column_of_unknown_scale_is_refused_until_it_is_given(filled, tmp_path, download):
    with pytest.raises(ExgenError, match="give the column's maximum with --out-of"):
        filled(download, FULL, column="HW1")
    assert not (tmp_path / "out.csv").exists()
    assert "12.5" in filled(download, FULL, column="HW1", out_of=50, replace=True)[0]


def test_only_final_marks_are_filled_in_and_the_others_are_listed(tmp_path):
    download = write(tmp_path / "list.csv", "id,HW\n1,\n2,7\n3,\n4,\n5,EX\n6,\n")
    options = ("--into", download, "--column", "HW", "--replace", "-o", tmp_path / "o.csv")
    done = run("gradebook", write_results(tmp_path, EVERY_STATE), *options)
    assert (tmp_path / "o.csv").read_text() == "id,HW\n1,8\n2,7\n3,\n4,\n5,EX\n6,\n"
    assert done.exit_code == 1
    assert [line.split(";")[0] for line in done.stderr.splitlines()[1:]] == [
        "Absent, so given no mark: 4",
        "Excused, so given no mark: 5",
        "Not yet marked: 6",
        "set aside: list.csv:3: 2 has no final mark, but the cell still holds 7",
        "set aside: 2 has boxes that wait for review (1a)",
        "set aside: 3 has no mark yet for question 2",
    ]


@pytest.mark.parametrize("word", ["EX", "ex", "N/A", "缓考", "Exempt", "A-", "=B9"])
def test_a_word_is_never_written_over(filled, word):
    download = f"id,HW\n1,{word}\n"
    text, done = filled(download, [student("1", 8)], column="HW", replace=True)
    assert (text, done.students) == (download, 0)
    assert f'1 keeps "{word}", and does not get 8' in done.set_aside[0]


@pytest.mark.parametrize("without", EVERY_STATE[1:])
def test_a_cell_that_holds_a_mark_for_a_student_with_none_is_reported(filled, without):
    download = f"id,HW\n1,8\n{without['student']},20\n"
    text, done = filled(download, [EVERY_STATE[0], without], column="HW", replace=True)
    assert text == download
    assert "the cell still holds 20" in done.set_aside[0]


def test_a_paper_that_was_still_open_is_listed(filled, tmp_path):
    text, done = filled("id,HW\n1,\n2,\n", [student("1", 8), student("2", 9, still_open=True)])
    imported = exgen.gradebook(tmp_path / "results", tmp_path / "up.csv", to="moodle")
    assert "9" not in text
    assert done.set_aside == imported.set_aside
    assert "paper of 2 was still open" in done.set_aside[0]


def test_another_class_s_list_with_the_same_numbers_gets_no_mark(filled):
    students = [student("1", 8, name="Ann Lee"), student("2", 9, name="Bob")]
    text, done = filled('id,name,HW\n1,"Lee, Anne",\n2,Yan,\n', students, column="HW")
    assert text == 'id,name,HW\n1,"Lee, Anne",8\n2,Yan,\n'
    assert "Yan (2) has the number that Bob has" in done.set_aside[0]


def test_a_regrade_replaces_exgen_s_earlier_mark_but_not_a_person_s(tmp_path):
    moved = [{"who": who, "before": 7, "after": 8, "questions": [1]} for who in "12"]
    results = write_results(tmp_path, [student(who, 8) for who in "123"], moved=moved)
    download = write(tmp_path / "list.csv", "id,HW /100\n1,35.00\n2,38\n3,40.00\n")
    done = exgen.gradebook(results, tmp_path / "o.csv", into=download, column="HW")
    assert (tmp_path / "o.csv").read_text() == "id,HW /100\n1,40\n2,38\n3,40\n"
    assert done.set_aside == (
        "list.csv:3: 2 keeps the mark 38, and does not get 40; "
        "to replace such marks, add --replace",
    )


@pytest.mark.parametrize("name", ["P/answers.xlsx", "class.xlsx"])
def test_neither_typed_answers_nor_the_class_list_are_written_over(tmp_path, name):
    (tmp_path / "P").mkdir()
    write_workbook(tmp_path / "P" / "answers.xlsx", [["student", "1a"], ["00123", "0.5"]])
    download = write_workbook(tmp_path / "class.xlsx", [["id"], ["00123"]])
    results = write_results(tmp_path)
    before = contents(tmp_path)
    done = run("gradebook", results, "--into", download, "-o", tmp_path / name)
    assert (done.exit_code, "choose another name" in done.stderr) == (2, True)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("to", DOWNLOADS)
def test_the_steps_come_in_chinese(filled, monkeypatch, to):
    monkeypatch.setenv("EXGEN_LANGUAGE", "zh")
    assert any("上传此文件" in step for step in filled(DOWNLOADS[to])[1].steps)


@pytest.mark.parametrize("name", ["moodle_grades_export.csv", "moodle_participants.csv"])
def test_real_moodle_downloads(filled, name):
    before = reference(f"moodle/{name}").read_bytes().decode()
    text, _ = filled(before, [student("ZS@example.invalid", 7), student("ada@example.invalid", 2)])
    ends = zip(before.splitlines(), ("决策树", 2, 7), strict=True)
    assert text == "".join(f"{line},{end}\n" for line, end in ends)


@pytest.mark.filterwarnings("ignore:.*own number, and is never matched")
@pytest.mark.parametrize(
    "download",
    [CANVAS, 'Student,ID,Section\n  Points Possible,,\n"Lee, A",881,A\n'],
)
def test_canvas_s_own_number_matches_nobody(filled, download):
    text, done = filled(download, [student("881", 7)])
    assert done.students == 0
    assert "7" not in [row[-1] for row in cells(text)]
    assert "881 is not in list.csv" in done.set_aside


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_other_byte_stays(filled, encoding, end):
    mark = "\ufeff" * (encoding == "utf-16-be")
    lines = [
        (mark + "机器学习课程期中考试成绩登记表", ""),
        ("序号,学号,姓名,备注", ",决策树"),
        (f'1, 00123 ,张三,"转专业{end}""甲"", 乙"', ",8.5"),
        ("", ""),
        ('2,="00124",李四', ",,0"),
        ("3,00125,王五,=1+1", ","),
    ]
    text, _ = filled(end.join(old for old, _ in lines), encoding=encoding)
    assert text == end.join(old + new for old, new in lines)


def test_the_decimal_mark_of_the_file_is_kept(filled):
    assert filled("id;HW\n00123;3,5")[0].endswith("3,5;8,5")
    assert filled("id;HW\n00123;3.5")[0].endswith("3.5;8.5")
    assert filled('id,HW\n00123,"3,5"')[0].endswith('"3,5","8,5"')


def test_the_unmatched_of_both_sides_are_listed(tmp_path):
    download = write(tmp_path / "list.csv", "id,name\n00123,张三\n124,Ada\n00125,Cy\n9,Ed\n")
    done = run("gradebook", write_results(tmp_path), "--into", download, "-o", tmp_path / "o.csv")
    assert (done.exit_code, done.stdout) == (1, "")
    assert [line for line in done.stderr.splitlines() if line.startswith("set aside")] == [
        "set aside: list.csv:3: Ada (124) is not in the results "
        "(a spreadsheet may have changed the zeros of 00124)",
        "set aside: list.csv:5: Ed (9) is not in the results",
        "set aside: Ada Byron (00124) is not in list.csv",
    ]
    marks = [row[-1] for row in cells((tmp_path / "o.csv").read_text("utf-8"))]
    assert marks == ["决策树", "8.5", "", "", ""]


@pytest.mark.parametrize(
    ("download", "cause"),
    [
        ("id,email\n00123,ada@example.org", "the e-mail address is that of 00124"),
        ("id,name\n00123,张三\n00123,李四", "could be on any of the lines 2, 3"),
        ("name\n张三", "张三 is not in the results"),
    ],
)
def test_a_doubtful_row_gets_no_mark(filled, download, cause):
    _, done = filled(download)
    assert done.students == 0
    assert any(cause in line for line in done.set_aside)


def test_names_match_where_the_roster_had_nothing_else_unless_shared(filled):
    students = [student(name, 5, name=name) for name in ("张三", "李四")]
    text, _ = filled("姓名,班级\n张三,1\n李四,1\n李四,2", students)
    assert [row[-1] for row in cells(text)[1:]] == ["5", "", ""]


def test_a_student_in_two_sections_gets_the_mark_in_both(filled):
    assert filled("id,section\n00123,A\n00123,B")[0].count("8.5") == 2


def test_an_existing_column_is_filled_only_when_named(filled):
    with pytest.warns(ExgenWarning, match="name it with --column"):
        assert filled("id,决策树\n00123,1")[0] == "id,决策树,决策树 (new)\n00123,1,8.5"


@pytest.mark.parametrize(
    ("download", "options", "cause"),
    [
        (CANVAS, {"to": "moodle"}, "a download from Canvas"),
        (CANVAS, {"column": "SIS User ID"}, "not a column of marks"),
        (DOWNLOADS["moodle"].replace("Real", "Letter"), {"column": "Quiz: HW1 (Letter)"}, "points"),
        (CANVAS, {"column": "Final Score"}, "Canvas ignores"),
        ("id,HW,hw\n00123,1,2", {"column": "HW"}, "columns B .*, C"),
        ("id,name\n00123,Lee, Ann", {}, "3 cells"),
        ('id,name\n00123,"Lee\n00124,Bo', {}, "never closed"),
        ("id,name\n00123,Zoë Müller\n", {"encoding": "cp1252"}, "save it as xlsx"),
    ],
)
def test_refusals(filled, tmp_path, download, options, cause):
    with pytest.raises(ExgenError, match=cause):
        filled(download, **options)
    assert not (tmp_path / "out.csv").exists()


@pytest.fixture
def registry(tmp_path):
    """A registry's sheet: a title, headings on two rows, formulas and a chart, after a cover."""
    book = openpyxl.Workbook()
    book.active["A1"] = "说明"
    sheet = book.create_sheet("成绩")
    for row in (["登记表"], ["学号", "姓名", "成绩"], [None, None, "平时", "期中", "总评"]):
        sheet.append(row)
    for line, number in enumerate((123, 124, 125), 4):
        sheet.append([number, "某", 9, 1 if number == 125 else None, f"=C{line}+D{line}"])
        sheet.cell(line, 1).number_format = "00000"
    for cells_merged in ("A2:A3", "B2:B3", "C2:E2"):
        sheet.merge_cells(cells_merged)
    sheet["C4"].font = Font(bold=True)
    chart = BarChart()
    chart.add_data(Reference(sheet, range_string="成绩!C4:C6"))
    sheet.add_chart(chart)
    book.save(tmp_path / "list.xlsx")
    return tmp_path / "list.xlsx"


@pytest.mark.parametrize(
    ("column", "changes"),
    [("期中", {"D4": 8.5, "D5": 0}), (None, {"F2": "决策树", "F4": 8.5, "F5": 0})],
)
def test_a_workbook_keeps_all_else(tmp_path, registry, column, changes):
    out = tmp_path / "out.xlsx"
    done = exgen.gradebook(write_results(tmp_path), out, into=registry, column=column)
    held = [line.facts["old"] for line in done.left_out]
    assert held == (["1"] if column == "期中" else [])

    def values(path):
        sheet = openpyxl.load_workbook(path)["成绩"]
        assert sheet["C4"].font.bold
        return {c.coordinate: c.value for row in sheet for c in row if c.value is not None}

    assert values(out) == values(registry) | changes
    with zipfile.ZipFile(registry) as before, zipfile.ZipFile(out) as after:
        differing = {name for name in before.namelist() if before.read(name) != after.read(name)}
    assert differing <= {"xl/worksheets/sheet2.xml", "xl/workbook.xml"}


def test_formulas_are_not_written_over(tmp_path, registry):
    with pytest.raises(ExgenError, match="E4 holds a formula"):
        exgen.gradebook(write_results(tmp_path), tmp_path / "o.xlsx", into=registry, column="总评")


def test_a_workbook_is_not_written_as_csv(tmp_path):
    download = write_workbook(tmp_path / "list.xlsx", [["id"], ["00123"]])
    with pytest.raises(ExgenError, match=r"end its name in \.xlsx"):
        exgen.gradebook(write_results(tmp_path), tmp_path / "o.csv", into=download)


def test_what_the_marks_replace_is_listed(filled):
    students = (student("1", 8.5), student("2", 8.5), student("3", 8.5), student("4", None))
    with pytest.warns(ExgenWarning, match=r'in "HW": 1 had 7$'):
        filled("id;HW\n1;7\n2;EX\n3;8,50\n4;6\n", students, column="HW", replace=True)


@pytest.mark.parametrize("name", ["results/results.json", "results/review.csv", "exam.json"])
def test_no_file_of_the_exam_or_its_marking_is_written_over(name, tmp_path):
    results = write_results(tmp_path)
    for other in ("results/review.csv", "exam.json"):
        write(tmp_path / other, "kept")
    before = (tmp_path / name).read_bytes()
    assert run("gradebook", results, "--to", "canvas", "-o", tmp_path / name).exit_code == 2
    assert (tmp_path / name).read_bytes() == before


def test_a_mistyped_column_is_pointed_out(filled):
    with pytest.warns(ExgenWarning, match='no "Midtrem".*did you mean "Midterm"'):
        text, _ = filled("id,Midterm\n1,7\n", (student("1", 8.5),), column="Midtrem")
    assert cells(text) == [["id", "Midterm", "Midtrem"], ["1", "7", "8.5"]]


@pytest.mark.parametrize(
    "header",
    [
        "Vorname,Nachname,ID-Nummer,Institution,Abteilung,E-Mail-Adresse,Test: HW1 (Punkte)",
        "名,姓,学号,机构,系别,Email地址,测验：HW1 (分数)",
    ],
)
def test_moodle_s_gradebook_in_another_language(filled, header):
    rows = "\n三,张,00123,,,zs@example.org,{}\nAda,Byron,00124,,,a@x,{}\nCy,Dee,00125,,,c@x,-\n"
    text, _ = filled(header + rows.format("-", "-"), column="HW1", out_of=20)
    assert text == header + rows.format("8.5", "0")


def test_a_mark_with_a_decimal_comma_is_known_again(filled):
    text = "id;Quiz\n001;7,125\n"
    written, done = filled(text, [student("001", 7.125)], column="Quiz")
    assert (written, done.students, done.left_out) == (text, 1, ())
