"""Whole exams that the first release built and marked. Never write them again.

Each has four tables of made-up answers, and the results that the release gave for each.
"""

import json
import lzma
import shutil
from pathlib import Path

import pytest

import exgen
from exgen.core.record import read_results
from tests.exams import contents, write

EXAMS = ("final-zh", "homework-en", "every-kind")
HABITS = ("right", "slipped", "followed", "wrong")

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")


def unpacked(name, folder):
    shutil.copytree(Path(__file__).parent / f"format-1-{name}", folder, dirs_exist_ok=True)
    for packed in folder.glob("*.xz"):
        packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    return folder


@pytest.fixture(scope="module", params=EXAMS)
def folder(request, tmp_path_factory):
    return unpacked(request.param, tmp_path_factory.mktemp(request.param))


def marks(students):
    keys = ("given", "score", "max", "status", "slip")
    return {(s.student, b.id): [getattr(b, key) for key in keys] for s in students for b in s.boxes}


def check_alike(marked, expected, habit):
    """But for one corrected fault: a tree rightly grown under one's own root was charged again."""
    assert marked.keys() == expected.keys()
    for box in (box for box in marked if marked[box] != expected[box]):
        (tree, was, most, status, _), now = expected[box], marked[box]
        assert (habit, status, "(" in tree) == ("followed", "partial", True), (box, now)
        assert was < most
        assert now == [tree, most, most, "follow_through", None]


@pytest.mark.sweep
def test_the_record_opens_whole_and_is_left_as_it_is(folder):
    before, stored = contents(folder), json.loads((folder / "exam.json").read_bytes())
    exam = exgen.load(folder)
    assert (exam.seed, exam.front.title) == (stored["seed"], stored["front"]["title"])
    for paper, old in zip(exam.papers, stored["papers"], strict=True):
        assert (paper.id, paper.student.id) == (old["id"], old["student"]["id"])
        for question, was in zip(paper.questions, old["questions"], strict=True):
            assert (question.use, question.points) == (was["use"], was["points"])
            for key in ("prompt", "solution"):
                assert [b.type for b in getattr(question, key)] == [b["type"] for b in was[key]]
            assert [list(p.boxes) for p in question.parts] == [p["boxes"] for p in was["parts"]]
            if "table" in was:
                assert list(map(list, question.table.rows)) == was["table"]["rows"]
            for box, kept in zip(question.boxes, was["boxes"], strict=True):
                assert (box.id, box.type, box.points) == (kept["id"], kept["type"], kept["points"])
                if box.type in ("number", "choice", "words", "text"):
                    assert box.answer == kept["answer"]
    assert contents(folder) == before


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.sweep
def test_every_box_is_marked_alike(folder, habit):
    stored = json.loads((folder / f"{habit}.results.json").read_bytes())["students"]
    expected = {
        (s["student"], b["id"]): [b["given"], b["score"], b["max"], b["status"], b["slip"]]
        for s in stored
        for b in s["boxes"]
    }
    assert marks(read_results(folder / f"{habit}.results.json").students) == expected
    check_alike(marks(exgen.grade(folder, folder / f"{habit}.csv").students), expected, habit)


def shape(paper):
    return [(q.brief or q.use, q.difficulty, q.points) for q in paper.questions]


@pytest.mark.parametrize("name", EXAMS)
@pytest.mark.slow
def test_one_joins_and_one_leaves_and_the_issued_papers_are_marked_as_before(tmp_path, name):
    folder = unpacked(name, tmp_path)
    before = exgen.load(folder)
    kept = "".join(f"{student.id},{student.name}\n" for student in reversed(before.roster[1:]))
    roster = write(folder / "roster.csv", f"id,name\n9,Late\n{kept}")
    exgen.build(folder / "exam.yaml", folder, roster=roster, format="none")
    *issued, late = exgen.load(folder).papers
    assert [(p.id, p.questions) for p in issued] == [(p.id, p.questions) for p in before.papers]
    assert (late.student.id, shape(late)) == ("9", shape(before.papers[0]))
    expected = marks(read_results(folder / "followed.results.json").students)
    marked = exgen.grade(folder, folder / "followed.csv").students
    check_alike(marks(student for student in marked if not student.absent), expected, "followed")


@pytest.mark.parametrize(
    ("was", "now", "key"),
    [
        ("points: 24", "points: 20", "points"),
        ("steps: full", "steps: answer", "steps"),
        ("use: entropy", "use: entropy\n    rows: 9", "rows"),
        ("type: single", "type: fill-in", "pick"),
    ],
)
@pytest.mark.sweep
def test_a_changed_exam_file_is_refused(tmp_path, was, now, key):
    folder = unpacked("homework-en", tmp_path)
    file = write(folder / "exam.yaml", (folder / "exam.yaml").read_text("utf-8").replace(was, now))
    before = contents(folder)
    with pytest.raises(exgen.ExgenError, match=f'"{key}" has been changed'):
        exgen.build(file, folder, roster=folder / "roster.csv", format="none")
    assert contents(folder) == before
