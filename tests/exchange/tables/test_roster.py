import openpyxl
import pytest

from exgen.core.errors import ExgenError, ExgenWarning
from exgen.core.exam import Student
from exgen.exchange.tables.roster import read_roster


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "r.csv").write_text(text, encoding="utf-8")
        return read_roster(tmp_path / "r.csv")

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Student_ID,NAME,E-mail,Section\n007,Ann Lee,a@x.org,B",
            ("007", "Ann Lee", "a@x.org", "B"),
        ),
        (
            "点名册\n班级：,一班\n\n序号,学 号,姓　名,班级\n1,００７,张三,一班\n2,,,",
            ("007", "张三", None, "一班"),
        ),
        ("学号 (Student ID),姓名/Name\n7,张三", ("7", "张三", None, None)),
        ("id,Last name,First name\n7,Lee,Ann", ("7", "Ann Lee", None, None)),
        ("id,First name,Last name\n7,三,张", ("7", "张三", None, None)),
        ("id,Name,Surname\n7,Anna,Ann", ("7", "Anna Ann", None, None)),
        ("id,Name,Surname\n7,Ann Lee,Lee", ("7", "Ann Lee", None, None)),
        ("name,ID number,email\nAnn,,a@x.org", ("a@x.org", "Ann", "a@x.org", None)),
        ("name\nLee, Ann", ("Lee, Ann", "Lee, Ann", None, None)),
        ("Student Name\nAnn Lee", ("Ann Lee", "Ann Lee", None, None)),
        ("Student ID  Name\n7           Ann Lee", ("7", "Ann Lee", None, None)),
        ("学号 姓名\n7 张三", ("7", "张三", None, None)),
        ("student,name\nab,Ann", ("ab", "Ann", None, None)),
        ("student,id\nAnn,7", ("7", "Ann", None, None)),
        ("Username,Student ID,Name\nalee,7,Ann", ("7", "Ann", None, None, "alee")),
        ('Student,ID,SIS User ID\n"Lee, Ann",991,7', ("7", "Lee, Ann", None, None)),
        ("sep=;\n;id;;name\n;7;;Lee, Ann\n;id;;name", ("7", "Lee, Ann", None, None)),
        ("```csv\nid\n7\n```", ("7", "", None, None)),
    ],
)
def test_usual_layouts(read, text, expected):
    assert read(text) == [Student(*expected)]


def test_ids_are_text(read):
    roster = read("id,name\n00123,None\n123,NA\n202400000017,TRUE\n12E3,Yes")
    assert [entry.id for entry in roster] == ["00123", "123", "202400000017", "12E3"]
    assert [entry.name for entry in roster] == ["None", "NA", "TRUE", "Yes"]


def test_all_faults_are_reported_at_once(read):
    with pytest.raises(ExgenError) as caught:
        read("id,name\n1,Ann\n1,Bo\n,Cy\n2.02E+11,Di\n5,Lee, Ed\n")
    causes = ["also on line 2", "has no id", "turned the id into", "3 cells"]
    for line, cause, problem in zip([3, 4, 5, 6], causes, caught.value.problems, strict=True):
        assert problem.startswith(f"r.csv:{line}: ")
        assert cause in problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,学号,name\n1,2024,Ann", '"id" and "学号" could each be the id'),
        ("name\nAnn\nAnn", 'add an "id" column'),
        ("1,Ann\n2,Bo", "no header"),
        ("id,name\n", "no students"),
        ("Participant name\nAnn Lee\nBo Chen", "no header"),
        ('id,name\n1,"Ann\n2,Bo\n3,Cy"\n4,Di', "r.csv:2: .* rows down to line 4"),
    ],
)
def test_refusals_name_the_cause(read, text, cause):
    with pytest.raises(ExgenError, match=cause):
        read(text)


@pytest.mark.parametrize("footer", ["Total,1", "共1人", "任课教师：,王", "Printed on Monday,"])
def test_a_footer_is_no_student(read, footer):
    with pytest.warns(ExgenWarning, match="r.csv:3: .* left out"):
        assert [entry.id for entry in read(f"id,name\n7,Ann\n{footer}")] == ["7"]


@pytest.mark.parametrize("heading", ["Matrikel", "No."])
def test_ids_under_an_unknown_heading_are_pointed_out(read, heading):
    with pytest.warns(ExgenWarning, match=f'names serve as ids.*"{heading}"'):
        assert read(f"{heading},name\n2024001,Ann")[0].id == "Ann"


def test_workbook_with_a_merged_class_and_a_second_list(tmp_path):
    book = openpyxl.Workbook()
    for row in (["班级", "学号", "姓名"], ["一班", 202400000017, "张三"], [None, "007", "李四"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.create_sheet("二班").append(["学号", "姓名"])
    book.save(tmp_path / "r.xlsx")
    assert read_roster(tmp_path / "r.xlsx") == [
        Student("202400000017", "张三", None, "一班"),
        Student("007", "李四", None, "一班"),
    ]


@pytest.fixture
def read_book(tmp_path):
    def read_book(**sheets):
        book = openpyxl.Workbook()
        for title, text in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
            for line in text.split():
                sheet.append(line.split(","))
        book.save(tmp_path / "r.xlsx")
        return read_roster(tmp_path / "r.xlsx")

    return read_book


def test_every_sheet_is_read_and_a_student_on_two_is_one(read_book):
    with pytest.warns(ExgenWarning, match="all these sheets are read: A, B"):
        roster = read_book(A="id,name 1,Ann 2,Bo", B="name,id,class Bo,2,B Cy,3,B")
    assert [(s.id, s.name, s.group) for s in roster] == [
        ("1", "Ann", None),
        ("2", "Bo", "B"),
        ("3", "Cy", "B"),
    ]


@pytest.mark.parametrize("other", [{"Hidden": "id,name 1,Ann"}, {"Seats": "name,seat Ann,4"}])
def test_a_sheet_that_adds_nobody_is_left_out(read_book, other):
    with pytest.warns(ExgenWarning, match="adds no student"):
        assert [s.id for s in read_book(**other, A="id,name 1,Ann 2,Bo")] == ["1", "2"]


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"A": "id,name 1,Ann", "B": "id,name 1,Bo"}, r"\[B\]:2: .* another name at r.xlsx\[A\]:2"),
        ({"A": "name Ann", "B": "name Ann"}, 'add an "id" column'),
        ({"A": "id,name 1,Ann", "Hidden": "id,name 2,Bo"}, r"hidden, .*\(Bo\); unhide"),
        ({"A": "id,name 1,Ann", "B": "name Bo"}, r"lacks the ids .*\(Bo\)"),
    ],
)
def test_sheets_that_leave_the_class_in_doubt_are_refused(read_book, sheets, cause):
    with pytest.raises(ExgenError, match=cause):
        read_book(**sheets)


def test_a_formula_without_its_result_is_an_error(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["id", "name"])
    book.active.append(["=1+1", "Ann"])
    book.save(tmp_path / "r.xlsx")
    with pytest.raises(ExgenError, match="cell A2 holds the formula"):
        read_roster(tmp_path / "r.xlsx")
