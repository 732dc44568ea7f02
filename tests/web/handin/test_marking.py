"""From what was handed in to marks: on the pages, and by `exgen grade`."""

import json
import re

import openpyxl
import pytest

import exgen
from exgen.core.errors import ExgenWarning
from tests.exams import contents, run, write
from tests.web.handin.served import ESSAY, build_exam, serving


def scores(folder, *answers):
    return {student.who: student.score for student in exgen.grade(folder, *answers).students}


def shown_score(served, student):
    return float(re.search(r'class="score"><b>([\d.]+)', served.page(student, "/feedback").text)[1])


def test_saved_work_counts_and_an_empty_hand_in_is_no_absence(served, tmp_path):
    right, points = served.key(0)
    served.save(0, {"1a": f" {right}\u200b"})
    served.save(1, hand_in=True)
    served.save(2, {"1a": " "})
    with pytest.warns(ExgenWarning, match="still open"):
        assert scores(served.folder) == {"00001": points, "00002": 0, "00003": None}
    served.tell("times", close="")
    assert run("grade", served.folder, "-o", tmp_path / "results").exit_code == 0
    students = json.loads((tmp_path / "results" / "results.json").read_bytes())["students"]
    assert [(s["score"], s["absent"]) for s in students] == [
        (points, False),
        (0, False),
        (None, True),
    ]


@pytest.mark.parametrize("item", ["2", "2a"])
def test_a_blank_is_a_zero_whatever_is_marked_by_hand(served, item):
    worth = [served.key(student)[1] for student in range(3)]
    for student in range(3):
        served.save(student, {"1a": served.key(student)[0]}, hand_in=True)
    marks = f'marks:\n  "00001": {{"{item}": 0.5}}\n  "00002": {{"1": 1}}\n'
    write(served.folder / "marking.yaml", marks)
    final = [student.final_score for student in exgen.grade(served.folder).students]
    assert final == [worth[0] + 0.5, 1, worth[2]]


@pytest.mark.slow
def test_the_teachers_marks_reach_the_feedback_and_the_results(served):
    right, points = served.key(0)
    served.save(0, {"1a": right, ESSAY: "Because."}, hand_in=True)
    served.save(1, {ESSAY: "No idea."})
    assert "No idea." not in served.cards(ESSAY)
    assert served.tell("release").status_code == 422
    served.tell("times", close="")

    assert "No idea." in served.cards(ESSAY)
    assert "2 boxes still wait" in served.client.get(served.teacher).text
    assert served.mark(ESSAY, {0: "2,5", 1: "4"}).status_code == 422
    assert served.mark(ESSAY, {1: "0"}).status_code == 200
    assert served.page(0, "/feedback").status_code == 403
    served.tell("release")
    assert [shown_score(served, n) for n in (0, 1)] == [points + 2.5, 0]
    assert "No marks" in served.page(2, "/feedback").text
    assert scores(served.folder) == {"00001": points + 2.5, "00002": 0, "00003": None}

    served.mark(ESSAY, {0: None})
    assert shown_score(served, 0) == points
    write(served.folder / "marking.yaml", "void: [1a]")
    assert shown_score(served, 0) == 0
    served.tell("release", withdraw="")
    assert served.page(0, "/feedback").status_code == 403


def test_a_fault_in_the_teachers_file_is_told_to_the_teacher_alone(served):
    served.save(0, {"1a": "1"})
    served.tell("times", close="")
    served.tell("release")
    write(served.folder / "marking.yaml", "marks: {nobody: {1a: 1}}")
    assert "nobody" in served.client.get(served.teacher).text
    assert served.page(0, "/feedback").status_code == 503
    assert "nobody" not in served.page(0, "/feedback").text


def test_online_answers_are_marked_together_with_the_workbook(tmp_path):
    with serving(build_exam(tmp_path, variants=2, format="html")) as served:
        right, points = served.key(1)
        served.save(1, {"1a": right, ESSAY: "Because."})
        served.save(0, {"1a": "begun online"})
        served.tell("times", close="")
        book = openpyxl.load_workbook(served.folder / "answers.xlsx")
        rows = [("student", "paper", "1a"), ("00001", "B", right), ("00003", "B", right)]
        header = [cell.value for cell in book.worksheets[0][1]]
        for line, row in zip((2, 4), rows[1:], strict=True):
            for name, value in zip(rows[0], row, strict=True):
                book.worksheets[0].cell(line, header.index(name) + 1, value)
        book.save(served.folder / "answers.xlsx")

        [problem] = exgen.grade(served.folder).set_aside
        assert "the online answers of 00001" in problem
        assert "the online answers of 00001" in served.client.get(served.teacher).text
        served.tell("student/1", do="leave_out")
        expected = dict.fromkeys(("00001", "00002", "00003"), points)
        assert scores(served.folder) == expected
        assert scores(served.folder, served.folder / "answers.xlsx") == expected
        served.tell("release")
        assert [shown_score(served, n) for n in range(3)] == [points] * 3


def test_feedback_counts_a_file_that_was_marked_into_the_results(served, tmp_path):
    served.save(0, {ESSAY: "Because."})
    served.tell("times", close="")
    marks = write(tmp_path / "essays.csv", f"student,{ESSAY} mark\n00001,2\n")
    run("grade", served.folder, marks, "-o", served.folder.with_name("results"))
    served.tell("release")
    assert shown_score(served, 0) == 2


def test_unnamed_papers_are_filed_by_the_id_that_was_typed(tmp_path):
    with serving(build_exam(tmp_path, students=0, variants=4)) as served:
        codes = [row["paper"] for row in served.rows]
        for student, signature in enumerate(("００７", "twin", "Twin", "")):
            served.save(student, {"student": signature, "1a": served.key(student)[0]}, hand_in=True)
        points = served.key(0)[1]
        with pytest.warns(ExgenWarning, match="filed under its code"):
            assert scores(served.folder) == dict.fromkeys(("007", *codes[1:]), points)
            served.tell("release")
            assert [code in served.page(n, "/feedback").text for n, code in enumerate(codes)] == [
                True
            ] * 4


def test_building_again_keeps_the_database_or_shelves_it_with_its_record(tmp_path):
    folder = build_exam(tmp_path)
    with serving(folder) as first:
        right, points = first.key(0)
        first.save(0, {"1a": right}, hand_in=True)
    build_exam(tmp_path, students=4, force=True)
    with serving(folder) as second:
        assert second.links[:3] == first.links
        assert len(second.links) == 4
        record = (folder / "exam.json").read_bytes()
        with pytest.raises(exgen.ExgenError, match="being served"):
            build_exam(tmp_path, seed=8, force=True)
        assert (folder / "exam.json").read_bytes() == record

    with pytest.warns(ExgenWarning, match="replaced-1|links moved"):
        build_exam(tmp_path, seed=8, force=True)
    assert scores(folder / "replaced-1")["00001"] == points
    assert not [name for name in contents(folder) if name.startswith("hand-in")]


def test_a_backup_made_while_serving_is_whole(served, built, tmp_path):
    right, points = served.key(0)
    served.save(0, {"1a": right}, hand_in=True)
    copy = write(tmp_path / "copy" / "exam.json", (built / "exam.json").read_text("utf-8")).parent
    (copy / "hand-in").mkdir()
    backup = served.client.get(f"{served.teacher}backup").data
    (copy / "hand-in" / "hand-in.sqlite").write_bytes(backup)
    assert scores(copy)["00001"] == points


def test_a_mark_belongs_to_the_text_that_was_marked(served):
    def mark_after(text, stamp):
        served.tell("student/1", do="reopen")
        served.save(0, {ESSAY: text}, stamp, hand_in=True)
        return exgen.grade(served.folder).students[0].final_score

    served.save(0, {ESSAY: "One."}, hand_in=True)
    served.mark(ESSAY, {0: "2"})
    assert [mark_after("One.", 2), mark_after("Two.", 3)] == [2, None]


def test_a_student_who_left_can_still_be_marked(tmp_path):
    with serving(build_exam(tmp_path, 2)) as served:
        served.save(1, {ESSAY: "Because."}, hand_in=True)
    with serving(build_exam(tmp_path, 1)) as served:
        assert served.mark(ESSAY, {1: "2"}).status_code == 200
    assert scores(served.folder)["00002"] == 2


def test_an_unnamed_papers_mark_reaches_its_sitter(tmp_path):
    with serving(build_exam(tmp_path, students=0, variants=2)) as served:
        for student, signature in enumerate(("007", "")):
            served.save(student, {"student": signature, ESSAY: "Because."}, hand_in=True)
        assert served.mark(ESSAY, {0: "1", 1: "2"}).status_code == 200
    assert scores(served.folder) == {"007": 1, served.rows[1]["paper"]: 2}


def test_the_page_and_marking_yaml_hold_the_same_marks(served):
    served.save(0, {ESSAY: "Because."}, hand_in=True)
    file = write(served.folder / "marking.yaml", f'marks: {{"00001": {{{ESSAY}: 1}}}}  # mine\n')
    assert "Because." not in served.cards(ESSAY)
    served.mark(ESSAY, {0: "2"})
    assert scores(served.folder)["00001"] == 2
    assert re.fullmatch(r"marks: +# mine\n.*points: 2.*\n", file.read_text())


def test_an_open_paper_has_no_final_mark(served):
    served.save(0, {"1a": served.key(0)[0]})
    with pytest.warns(ExgenWarning, match="still open"):
        assert exgen.grade(served.folder).students[0].state == "waiting"
    served.tell("times", close="")
    assert exgen.grade(served.folder).students[0].final_score == served.key(0)[1]
