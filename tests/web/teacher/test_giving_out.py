"""Exams, Class and Give it out, and the jobs behind them."""

import io
import re
import time
import zipfile
from contextlib import closing

import openpyxl
import pytest

import exgen
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.exam import Student
from exgen.services.drafts import Draft, StaleError
from exgen.services.issuing import Issuer
from exgen.services.jobs import Jobs
from exgen.services.store.folder import open_hand_in
from exgen.web.handin.room import Room
from tests.exams import SMALL, contents, write

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")

TABLE = "A,Class\nx,yes\nx,yes\ny,no\ny,yes\n"


def offer(teacher, address, content, name="class.csv"):
    content = content.encode() if isinstance(content, str) else content
    data = {"files": (io.BytesIO(content), name)}
    return teacher.client.post(address + "class/", data=data, follow_redirects=True)


def take(teacher, address, page):
    return teacher.client.post(address + "class/take", data={"list": page.request.args["list"]})


def make(teacher, desk, address, **form):
    teacher.client.post(address + "give/papers", data={"format": "none"} | form)
    desk.jobs.get("papers").wait()
    return teacher.client.get(address + "give/").text


@pytest.mark.slow
def test_a_new_exam_has_its_title_its_language_and_a_safe_folder(teacher):
    form = {"ready": "quiz", "language": "zh", "title": "../测验: <1>"}
    for _ in range(2):
        assert teacher.client.post(teacher.home + "start", data=form).status_code == 303
    assert sorted(path.name for path in teacher.root.iterdir()) == ["测验- -1", "测验- -1-2"]
    text = (teacher.root / "测验- -1" / "exam.yaml").read_text("utf-8")
    assert "language: zh" in text
    assert text.startswith("# ")
    assert teacher.client.get(teacher.home).text.count(">../测验: &lt;1&gt;</a>") == 2


def test_a_copy_has_a_fresh_seed_and_its_tables_but_not_the_old_class(teacher):
    desk, address = teacher.exam({"use": "entropy", "table": "data/t.csv"}, date="1 May")
    write(desk.home / "data" / "t.csv", TABLE)
    write(desk.home / "roster.csv", "id,name\n1,Ann\n")
    teacher.client.post(address + "copy", data={"title": "Next"})
    new = teacher.root / "Next"
    assert {name for name in contents(new) if name[0] != "."} == {"exam.yaml", "data/t.csv"}
    exam = exgen.build(new / "exam.yaml", new / "papers", format="none")
    assert (exam.front.title, exam.front.date) == ("Next", "")
    assert len(exam.terms.given_seed) == 20


def test_a_removed_exam_comes_back_whole(teacher):
    _, address = teacher.exam(students=1)
    before = contents(teacher.root)
    page = teacher.client.post(address + "remove", follow_redirects=True)
    assert teacher.office.desks() == []
    teacher.client.post(teacher.home + "restore", data=page.request.args)
    assert contents(teacher.root) == before


def test_exams_of_the_command_line_are_paired_with_their_files(teacher):
    file = write(teacher.root / "sources" / "midterm.yaml", "questions: [{use: entropy}]\n")
    write(teacher.root / "sources" / "bank.yaml", "concepts: []\n")
    for section in ("monday", "friday"):
        exgen.build(file, teacher.root / section, format="none")
    found = [(desk.name, desk.file, desk.results.name) for desk in teacher.office.desks()]
    assert found == [("friday", file, "friday-results"), ("monday", file, "monday-results")]


@pytest.mark.slow
def test_a_class_is_shown_before_it_counts_and_a_late_student_is_added(teacher):
    desk, address = teacher.exam(students=2)
    first = desk.exam.paper_of("00001")
    page = offer(teacher, address, "id,name\n00001,Student 1\n00007,<b>王芳</b>\n")
    assert re.search(r"Joined \(1\):</b> 00007 &lt;b&gt;王芳", page.text)
    assert re.search(r"Left \(1\):</b> 00002", page.text)
    assert "00007" not in teacher.client.get(address + "class/").text
    take(teacher, address, page)
    assert "1 joined, and 1 left" in teacher.client.get(address + "give/").text

    assert "up to date" in make(teacher, desk, address)
    assert [paper.student.id for paper in desk.exam.pile] == ["00001", "00007"]
    assert desk.exam.paper_of("00001") == first


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("id,name\n1,Ann\n1,Bo\n", "class.csv:3"),
        ("id,name\n00011,Ann\n00012,Bo\n00013,Cy\n", "another section"),
    ],
)
def test_a_list_that_will_not_do_names_its_cause_and_cannot_be_taken(teacher, roster, cause):
    desk, address = teacher.exam(students=2)
    before = contents(desk.folder)
    page = offer(teacher, address, roster)
    assert cause in page.text
    assert "--force" not in page.text
    assert take(teacher, address, page).status_code == 422
    assert contents(desk.folder) == before


@pytest.mark.slow
def test_nothing_outside_the_folder_is_read(teacher):
    secret = write(teacher.root.parent / "outside.csv", TABLE)
    desk, address = teacher.exam({"use": "entropy", "table": str(secret)})
    for asked in ("class/?list=../outside.csv", "files/papers/../../../outside.csv"):
        reply = teacher.client.get(address + asked)
        assert reply.status_code in (404, 422)
    assert "leads out" in make(teacher, desk, address, sort="unnamed", unnamed=1)
    assert not desk.is_issued
    page = offer(teacher, address, "id,name\n1,A\n", "../../con.csv")
    assert page.request.args["list"] == "quiz/class-lists/file-con.csv"


@pytest.mark.slow
def test_changed_questions_replace_papers_only_when_asked(teacher):
    desk, address = teacher.exam(students=1)
    before = desk.exam
    write(desk.file, desk.file.read_text().replace(SMALL["use"], "gini"))
    assert 'id="replace" open' in make(teacher, desk, address)
    assert desk.exam is before
    make(teacher, desk, address, sort="named", replace="on")
    assert desk.exam.papers[0].questions[0].use == "gini"
    assert 'value="replaced-1"' in teacher.client.get(address + "give/").text
    teacher.client.post(address + "give/replaced", data={"name": "replaced-1"})
    assert [one.exam for one in teacher.office.desks()] == [desk.exam, before]


@pytest.mark.slow
def test_the_exam_offices_set_and_a_quiz(teacher):
    desk, address = teacher.exam(SMALL | {"points": 20}, language="zh")
    make(teacher, desk, address, sort="office", format="docx")
    sides = "试卷", "参考答案及评分标准"
    with zipfile.ZipFile(io.BytesIO(teacher.client.get(address + "give/office").data)) as files:
        assert files.namelist() == [
            *(f"{what}（{letter}卷）.docx" for letter in "AB" for what in sides),
            "双向细目表.xlsx",
        ]
    teacher.client.post(address + "give/quiz", data={"to": "moodle"})
    desk.jobs.get("quiz").wait()
    page = teacher.client.get(address + "give/").text
    [link] = re.findall(r'href="([^"]*\.xml)"', page)
    assert b"<quiz>" in teacher.client.get(link).data
    assert "question bank" in page.lower()
    most = 0.8 * len(teacher.client.get(link).data) / 1e6
    teacher.client.post(address + "give/quiz", data={"to": "moodle", "part_mb": most})
    desk.jobs.get("quiz").wait()
    page = teacher.client.get(address + "give/").text
    links = re.findall(r'href="([^"]*\.xml)"', page)
    assert [teacher.client.get(link).text.count('type="cloze"') for link in links] == [1, 1]
    assert "moodle.xml, moodle-part2.xml" in page


def endless(progress):
    warn(Diagnostic("giving.kept"))
    while True:
        progress("stage.drawing", 1, 2)
        time.sleep(0.01)


@pytest.mark.slow
def test_a_job_tells_its_progress_runs_once_and_can_be_stopped(tmp_path):
    jobs = Jobs(tmp_path)
    job = jobs.start("work", endless)
    while not job.progress and job.state == "running":
        job.wait(0.05)
    with pytest.raises(ExgenError, match="still going on"):
        jobs.start("work", endless)
    job.stop()
    assert (job.state, job.progress) == ("stopped", ("stage.drawing", 1, 2))
    assert job.warnings == (Diagnostic("giving.kept"),)


def test_undo_never_loses_an_edit_made_outside(tmp_path):
    draft = Draft(write(tmp_path / "exam.yaml", "# Mine.\ntitle: A\n"))
    version = draft.set(title="B")
    write(draft.path, "# Mine.\ntitle: C\n")
    with pytest.raises(StaleError):
        draft.undo(version)
    assert not draft.can_undo(draft.text()[1])


def test_replacing_warns_of_answers_however_they_came(teacher):
    desk, address = teacher.exam(students=1)
    roster, [student] = desk.home / "roster.csv", desk.exam.roster
    exgen.build(desk.file, desk.folder, roster=roster, format="html")

    def warns():
        return "will leave this exam" in teacher.client.get(address + "give/").text

    assert not warns()
    empty = (workbook := desk.folder / "answers.xlsx").read_bytes()
    book = openpyxl.load_workbook(workbook)
    header = next(row for row in book.worksheets[0].rows if "1a" in [cell.value for cell in row])
    box = next(cell for cell in header if cell.value == "1a")
    row = next(row for row in book.worksheets[0].rows if row[0].value == student.id)
    row[box.column - 1].value = "0.5"
    book.save(workbook)
    assert warns()
    workbook.write_bytes(empty)
    assert not warns()
    table = write(desk.home / "typed.csv", f"student,1 total\n{student.id},1\n")
    exgen.grade(desk.folder, table, out=desk.results)
    assert warns()


def test_the_papers_stay_at_hand_when_the_exam_file_has_gone(teacher):
    desk, address = teacher.exam(students=1)
    desk.file.unlink()
    assert teacher.client.get(address + "give/").status_code == 200


def test_results_that_are_first_written_while_the_app_runs_count(teacher):
    desk, _ = teacher.exam(students=1)
    desk.folder.rename(desk.home / "monday")
    [desk] = teacher.office.desks()
    with closing(open_hand_in(desk.folder, desk.exam)) as store:
        places = desk, Room(desk.folder, store)
        assert [place.glance.standing().students[0].score for place in places] == [None, None]
        table = write(desk.home / "typed.csv", f"student,1 total\n{desk.exam.roster[0].id},1\n")
        exgen.grade(desk.folder, table, out=desk.home / "results")
        assert [place.glance.standing().students[0].score for place in places] == [1, 1]


def test_the_preview_knows_the_papers_of_those_who_joined_online(teacher):
    desk, address = teacher.exam()
    exgen.build(desk.file, desk.folder, variants=2, format="none")
    with closing(open_hand_in(desk.folder, desk.exam)) as store:
        Issuer(desk.folder, store).admit([Student("7", "Ann")])
    assert not teacher.client.get(address + "compose/issued").json["differs"]


def test_a_class_list_in_a_doubtful_encoding_is_settled_on_its_page(teacher):
    desk, address = teacher.exam()
    text = "id,name\n1,Inês Peña\n2,Søren Hélène\n"
    (roster := desk.home / "roster.csv").write_bytes(text.encode("cp1252"))
    exgen.build(desk.file, desk.folder, roster=roster, encoding="cp1252", format="none")
    [name] = re.findall(r'name="list" value="([^"]*)"', teacher.client.get(address + "class/").text)
    form = {"list": name, "encoding": "cp1252"}
    page = teacher.client.post(address + "class/", data=form, follow_redirects=True)
    assert "<td>Inês Peña</td>" in page.text
    assert f'href="?list={page.request.args["list"].replace("/", "%2F")}&amp;lang=zh"' in page.text


@pytest.mark.slow
def test_the_quiz_form_keeps_the_choice_of_whole_papers(teacher):
    desk, address = teacher.exam(students=1)
    teacher.client.post(address + "give/quiz", data={"to": "canvas whole"})
    desk.jobs.get("quiz").wait()
    assert 'value="canvas whole" selected' in teacher.client.get(address + "give/").text
