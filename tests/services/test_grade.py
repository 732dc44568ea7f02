"""The teacher's round: answers in, marks out, and marking again."""

import csv
import datetime
import json
import shutil

import openpyxl
import pytest

import exgen
from tests.exams import PLAY_TENNIS, Page, contents, record, run, write, write_exam, write_roster
from tests.marking.tennis import RIGHT
from tests.simulation.students import Sheet, Student

ANN, BEN, CAT = "00001", "00002", "00003"
QUESTIONS = (
    {"use": "id3-tree", "table": str(PLAY_TENNIS), "points": 28},
    {"use": "gini", "difficulty": "easy", "points": 10},
)
"""In the first, 1a is worth 2 and the tree, 1k, 12."""


class Round:
    def __init__(self, folder):
        self.folder, self.exam, self.out = folder, folder / "exam", folder / "results"
        self.papers = {paper["id"]: paper for paper in record(self.exam)["papers"]}
        self.codes = list(self.papers)

    def right(self, place):
        questions = self.papers[self.codes[place]]["questions"]
        return {box: text for q in questions for box, text in Student(Sheet(q)).answers().items()}

    def type_in(self, sheet, place, cells):
        book = openpyxl.load_workbook(self.exam / "answers.xlsx")
        page = book.worksheets[["answers", "marks"].index(sheet)]
        headings = [cell.value for cell in page[1]]
        for heading, value in cells.items():
            cell = page.cell(place + 2, headings.index(heading) + 1)
            cell.value = value
            if isinstance(value, datetime.date):
                cell.number_format = "d-mmm"
        book.save(self.exam / "answers.xlsx")

    def table(self, *rows, name="answers.csv"):
        boxes = exgen.load(self.exam).box_ids
        headings = dict.fromkeys(("student", "paper", *boxes, *(k for row in rows for k in row)))
        with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, list(headings))
            table.writeheader()
            table.writerows(rows)
        return self.folder / name

    def marking(self, text):
        write(self.exam / "marking.yaml", text)

    def grade(self, *sources, status=0):
        """What the command says."""
        done = run("grade", self.exam, *sources, "-o", self.out)
        assert (done.exit_code, done.stdout) == (status, ""), done.stderr
        return done.stderr

    @property
    def students(self):
        results = json.loads((self.out / "results.json").read_bytes())
        return {s["student"] or s["paper"]: s for s in results["students"]}

    @property
    def scores(self):
        return {who: student["score"] for who, student in self.students.items()}

    def box(self, who, box_id):
        return next(box for box in self.students[who]["boxes"] if box["id"] == box_id)


def built(name, **how):
    @pytest.fixture(scope="module", name=f"{name}_original")
    def original(tmp_path_factory):
        folder = tmp_path_factory.mktemp(name)
        roster = write_roster(folder, 3) if how["roster"] else None
        file = write_exam(folder, *QUESTIONS)
        exgen.build(file, folder / "exam", roster=roster, variants=how["variants"], format="html")
        return folder / "exam"

    @pytest.fixture(name=name)
    def copy(request, tmp_path):
        shutil.copytree(request.getfixturevalue(f"{name}_original"), tmp_path / "exam")
        return Round(tmp_path)

    return original, copy


_named, _named_copy = built("named", roster=True, variants=None)
_masters, _masters_copy = built("masters", roster=True, variants=2)
_unnamed, _unnamed_copy = built("unnamed", roster=False, variants=3)


def test_typing_into_the_workbook(named):
    named.type_in("answers", 0, named.right(0))
    named.type_in("answers", 1, {"1a": "0,652"})
    before = contents(named.exam)
    assert "Marked 2 students, mean 19 of 38; 1 with no answers yet." in named.grade()
    assert contents(named.exam) == before
    assert named.scores == {ANN: 38, BEN: 0, CAT: None}
    assert [student["absent"] for student in named.students.values()] == [False, False, True]
    files = {"results.json", "marks.xlsx", "marks.csv", "report.html", "review.csv"}
    files.add(".exgen.json")
    written = {name for name in contents(named.out) if not name.startswith("sources/")}
    assert written == files | {f"feedback/{ANN}.html", f"feedback/{BEN}.html"}
    assert "natural logarithm" in Page(named.out / "feedback" / f"{BEN}.html").text


def test_the_results_file(named):
    named.grade(named.table({"student": ANN, "1a": "0,652", "1b": "0.694"}))
    assert json.loads((named.out / "results.json").read_bytes())["format"] == 2
    student = {"student": ANN, "paper": named.codes[0], "score": 2, "max": 38}
    assert student.items() <= named.students[ANN].items()
    box = {"given": "0,652", "score": 0, "max": 2, "status": "wrong", "slip": "natural-log"}
    assert box.items() <= named.box(ANN, "1a").items()
    assert {"status": "blank", "slip": None}.items() <= named.box(ANN, "1c").items()


def test_the_api_writes_nothing_unless_asked(named):
    source = named.table({"student": BEN} | named.right(1))
    before = contents(named.folder)
    results = exgen.grade(named.exam, source)
    assert [student.score for student in results.students] == [None, 38, None]
    assert contents(named.folder) == before


def test_a_paper_handed_in_empty_is_zero_not_absent(named):
    named.type_in("answers", 0, {"1a": "-"})
    named.type_in("marks", 1, {"1 total": "0", "2 total": "0"})
    named.grade()
    assert named.scores == {ANN: 0, BEN: 0, CAT: None}


def test_a_cell_that_became_a_date_waits_until_the_teacher_marks_it(named):
    named.type_in("answers", 0, named.right(0) | {"2a": datetime.date(2026, 9, 14)})
    assert "1 box to mark by hand" in named.grade()
    box = named.box(ANN, "2a")
    assert (box["status"], box["slip"]) == ("review", None)
    assert "date" in box["feedback"]
    assert "2a" in (named.out / "review.csv").read_text("utf-8")

    named.type_in("marks", 0, {"2a mark": box["max"]})
    assert "by hand" not in named.grade()
    assert named.scores[ANN] == 38


def test_direct_marks_win_and_survive_a_regrade(named):
    named.type_in("answers", 0, named.right(0))
    named.type_in("marks", 0, {"1k mark": "7,5"})
    named.type_in("marks", 1, {"1 total": "20/28", "2 total": 6})
    named.type_in("answers", 2, named.right(2))
    named.type_in("marks", 2, {"2 total": "3", "2a mark": "0"})
    named.grade()
    assert named.scores == {ANN: 33.5, BEN: 26, CAT: 31}
    named.marking("tolerance: {1: 0.02}\nfollow_through: no")
    assert "moved" not in named.grade()
    assert named.scores == {ANN: 33.5, BEN: 26, CAT: 31}


@pytest.mark.parametrize("mark", ["13", "-1", "good", "7/8", "3+4"])
@pytest.mark.sweep
def test_an_impossible_mark_sets_that_student_aside(named, mark):
    named.type_in("marks", 0, {"1k mark": mark})
    named.type_in("marks", 1, {"1 total": "12", "2 total": "0"})
    assert f'the mark "{mark}" for 1k' in named.grade(status=1)
    assert named.scores == {ANN: None, BEN: 12, CAT: None}
    assert not named.students[ANN]["absent"]


def test_a_regrade_lists_whose_marks_moved(named):
    source = named.table({"student": ANN, "1a": "0.93"}, {"student": BEN, "1a": "0.94"})
    assert "moved" not in named.grade(source)
    named.marking("tolerance:\n  1A: 0.011\n")
    said = named.grade(source)
    assert f"1 mark moved:\n  {ANN}: 0 -> 2 (question 1)\n" in said


@pytest.mark.parametrize(
    ("void", "scores", "most"),
    [("2", (28, 14), 28), ("[1k]", (26, 13), 26), ("[Q1, 2]", (0, 0), 0)],
)
def test_voiding(named, void, scores, most):
    totals = {"student": BEN, "1 total": "14", "2 total": "5"}
    source = named.table({"student": ANN} | named.right(0), totals)
    named.grade(source)
    named.marking(f"void: {void}")
    assert "2 marks moved" in named.grade(source)
    assert (named.scores[ANN], named.scores[BEN]) == scores
    assert named.students[ANN]["max"] == most


def test_marks_in_marking_yaml_have_the_last_word(named):
    named.type_in("marks", 0, {"1k mark": "5"})
    named.type_in("answers", 0, {"1a": "-"})
    named.marking(f"marks:\n  {ANN}: {{1k: 9, 2: 0}}\n  {BEN}: {{1: 0, 2: 4.5}}\n")
    assert "gives way to the one in marking.yaml" in named.grade()
    assert named.scores == {ANN: 9, BEN: 4.5, CAT: None}


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "void:\nmarks:\n"])
@pytest.mark.sweep
def test_a_marking_file_with_nothing_in_it(named, text):
    named.marking(text)
    named.grade(named.table({"student": ANN, "1a": "0.94"}))
    assert named.scores[ANN] == 2


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("void: [1]\ntolerence: {1a: 0.01}", 2, 'did you mean "tolerance"'),
        ("tolerance:\n  1a: 0.01\n  9z: 0.01", 3, 'no box or question "9z"'),
        ("tolerance:\n  1a: 0.01\n  1K: 0.01", 3, "holds no number"),
        ("tolerance:\n  1a: -1", 2, "0"),
        ("void:\n  - 1\n  - 3", 3, 'no box or question "3"'),
        ("void: 1\nfollow_through: 2", 2, "from 0 to 1"),
        (f"marks:\n  {ANN}:\n    1k: 13", 3, "1k is worth 12"),
        ("marks:\n  1: {1k: 3}", 2, 'no student "1"'),
        (f"papers:\n  {ANN}: ZZZZZ", 2, 'no paper "ZZZZZ"'),
    ],
)
def test_a_fault_in_marking_yaml_is_refused_with_its_line(named, text, line, words):
    named.marking(text)
    said = named.grade(named.table({"student": ANN, "1a": "0.94"}), status=2)
    assert f"marking.yaml:{line}: " in said
    assert words in said
    assert not named.out.exists()


def test_students_who_swapped_papers(named):
    first, second, _ = named.codes
    source = named.table({"student": ANN, "paper": second} | named.right(1))
    assert f'put papers: {{"{ANN}": {second}}} in marking.yaml' in named.grade(source, status=1)

    named.marking(f"papers:\n  {ANN}: {second}\n  {BEN}: {first.lower()}\n")
    # The workbook still has each student's own code.
    named.type_in("answers", 0, named.right(1))
    named.grade(named.exam / "answers.xlsx", named.table({"paper": first} | named.right(0)))
    assert named.scores == {ANN: 38, BEN: 38, CAT: None}


def as_text(answers):
    return "".join(f"{box}: {text}\n" for box, text in answers.items())


def test_a_folder_of_text_files_beside_a_table(named):
    folder = named.folder / "handed-in"
    write(folder / f"{ANN}.txt", as_text(named.right(0)))
    write(folder / f"{named.codes[1]}.txt", f"paper: {named.codes[1]}\n" + as_text(RIGHT))
    named.grade(folder, named.table({"student": CAT, "1a": "0.94"}, {"student": BEN, "2 total": 7}))
    assert named.scores == {ANN: 38, BEN: 35, CAT: 2}


def test_two_submissions_count_once_if_alike_and_not_at_all_if_not(named):
    one = named.table({"student": ANN, "1a": "0.94"}, {"student": BEN, "1a": "0.94"}, name="a.csv")
    two = named.table({"student": ANN, "1a": "0.94"}, {"student": BEN, "1b": "0.694"}, name="b.csv")
    said = named.grade(one, two, status=1)
    assert "a.csv:3 and " in said
    assert f"b.csv:3: two submissions from student {BEN} differ in 1a, 1b" in said
    assert named.scores == {ANN: 2, BEN: None, CAT: None}
    assert not named.students[BEN]["absent"]


def test_unknown_students_and_broken_rows_are_listed_and_the_rest_marked(named):
    source = named.table({"student": ANN, "1a": "0.94"}, {"student": "2", "1a": "0.94"})
    with source.open("a", encoding="utf-8") as file:
        file.write("nobody,,0.94\n,,0.94\n")
    said = named.grade(source, status=1)
    assert f'answers.csv:3: student "2" is not on the roster; the roster has "{BEN}"' in said
    assert said.count("set aside: ") == 3
    assert named.scores == {ANN: 2, BEN: None, CAT: None}


def test_a_page_does_not_outlive_its_mark(named):
    named.grade(named.table({"student": ANN, "1a": "0.94"}, {"student": BEN, "1a": "0.94"}))
    corrected = named.table({"student": ANN, "1a": "0.94"}, {"student": BEN, "1a": "absent"})
    assert f"{BEN}: 2 -> no mark" in named.grade(corrected)
    assert [page.name for page in (named.out / "feedback").iterdir()] == [f"{ANN}.html"]


def test_masters(masters):
    masters.type_in("answers", 0, {"paper": "b"} | masters.right(1))
    masters.type_in("answers", 1, masters.right(0))
    masters.type_in("marks", 2, {"1 total": "20", "2 total": "0"})
    assert f"the paper of student {BEN} is missing" in masters.grade(status=1)
    assert masters.scores == {ANN: 38, BEN: None, CAT: 20}
    masters.marking(f"papers: {{{BEN!r}: A}}")
    masters.grade()
    assert masters.scores == {ANN: 38, BEN: 38, CAT: 20}


@pytest.mark.slow
def test_unnamed_papers(unnamed):
    first, second, third = unnamed.codes
    unnamed.type_in("answers", 0, unnamed.right(0))
    unnamed.type_in("answers", 1, {"student": "张三"} | unnamed.right(1))
    unnamed.type_in("marks", 1, {"1k mark": "10"})
    unnamed.grade()
    assert unnamed.scores == {first: 38, "张三": 36, third: None}
    assert unnamed.students["张三"]["paper"] == second


def test_a_mark_for_a_paper_that_a_named_student_sat(unnamed):
    code = unnamed.codes[0]
    answers = unnamed.table({"student": "Ann", "paper": code} | unnamed.right(0))
    unnamed.grade(answers, unnamed.table({"paper": code, "1k mark": "10"}, name="marks.csv"))
    assert unnamed.scores == {"Ann": 36}
    unnamed.marking(f"marks: {{{code}: {{1k: 9}}}}")
    unnamed.grade(answers)
    assert unnamed.scores == {"Ann": 35}


def test_marks_in_a_workbook_that_was_not_named_count(named):
    named.type_in("marks", 0, {"1k mark": "10", "1a mark": "2"})
    source = named.table({"student": ANN, "1a": "0.93", "1a mark": "1"})
    named.grade(source)
    assert named.scores == {ANN: 11, BEN: None, CAT: None}


def test_copying_is_noted_and_changes_no_mark(tmp_path):
    file = write_exam(tmp_path, {"use": "gain-ratio"})
    exgen.build(file, tmp_path / "exam", roster=write_roster(tmp_path, 3), format="none")
    sitting = Round(tmp_path)
    rows = [{"student": who} | sitting.right(0) for who in (ANN, BEN)]
    assert "match another paper's key" in sitting.grade(sitting.table(*rows))
    with pytest.warns(exgen.ExgenWarning, match="fit paper"):
        results = exgen.grade(sitting.exam, sitting.folder / "answers.csv")
    assert [(x.who, x.other_paper) for x in results.lookalikes] == [(BEN, sitting.codes[0])]
    copier = results.students[1]
    assert copier.score == pytest.approx(sum(box.score for box in copier.boxes))


@pytest.mark.parametrize(
    ("sources", "words"),
    [([], "there are no answers to mark"), (["missing.csv"], "missing.csv"), (["x.csv"], "header")],
)
def test_refusals_write_nothing(named, sources, words):
    write(named.folder / "x.csv", "a,b\n1,2\n")
    assert words in named.grade(*(named.folder / name for name in sources), status=2)
    assert not named.out.exists()
