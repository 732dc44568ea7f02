"""Papers that are issued while an exam is served."""

import shutil
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest

import exgen
from exgen.core.errors import ExgenError
from exgen.core.exam import Student
from exgen.services.exam_folder import load
from exgen.services.issuing import Issuer
from exgen.services.store.folder import open_hand_in
from exgen.services.store.sittings import Answer
from tests.exams import PLAY_TENNIS, SMALL, write, write_exam, write_roster

LATE = Student("00003", "Student 3")


@pytest.fixture
def serve():
    stores = []

    def serve(folder):
        stores.append(store := open_hand_in(folder, load(folder)))
        return store, Issuer(folder, store)

    yield serve
    for store in stores:
        store.close()


def build(home, students=2, out="papers", **options):
    roster = write_roster(home, students) if students else None
    exgen.build(write_exam(home, SMALL), home / out, roster=roster, format="none", **options)
    return home / out


def test_a_newcomer_gets_the_paper_that_a_roster_would_have_given_them(tmp_path, serve):
    whole = load(build(tmp_path, 3, "whole"))
    store, issuer = serve(folder := build(tmp_path))
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(issuer.admit, [[LATE]] * 3))
    assert load(folder).papers == store.exam.papers == whole.papers
    assert store.linked(store.sittings()[-1].link).student == LATE.id


def test_it_is_drawn_from_the_files_as_they_were_built(tmp_path, serve):
    home = tmp_path / "course" / "week"
    concept = "concepts: [{id: mine, topic: basics, type: true-false, text: Sure, answer: true"
    concept += ", difficulty: easy, explanation: Yes it is.}]"
    write(home.parent / "bank" / "mine.yaml", concept)
    shutil.copy(PLAY_TENNIS, write(home / "data" / "days.csv", ""))
    own = {"use": "entropy", "table": "data/days.csv"}
    file = write_exam(home, SMALL, own, {"use": "mine"}, bank="../bank")
    exgen.build(file, tmp_path / "papers", roster=write_roster(home, 1), format="none")
    shutil.rmtree(home.parent)
    store, issuer = serve(tmp_path / "papers")
    issuer.admit([LATE])
    questions = store.exam.paper_of(LATE.id).questions
    assert [question.use for question in questions] == ["information-gain", "entropy", "mine"]
    assert len(questions[1].table.rows) == 14


def test_each_try_is_a_paper_in_the_record_with_a_table_of_its_own(tmp_path, serve):
    store, issuer = serve(folder := build(tmp_path))
    tries = [issuer.further_try("00001", number) for number in (2, 3, 2)]
    assert tries[0] == tries[2]
    exam = load(folder)
    assert (len(exam.papers), exam.tries) == (2, tuple(tries[:2]))
    assert len({paper.questions[0].table.rows for paper in (*exam.papers, *exam.tries)}) == 4
    assert len(store.sittings()) == 2


def test_a_later_build_keeps_newcomers_and_tries(tmp_path, serve):
    store, issuer = serve(folder := build(tmp_path))
    issuer.admit([Student(f"x{n}", f"Guest {n}") for n in range(3)])
    issuer.further_try("x1", 2)
    with warnings.catch_warnings(action="error"):
        exam = load(build(tmp_path, 3))
    assert {s.id for s in exam.enrolled} == {"00001", "00002", "00003", "x0", "x1", "x2"}
    assert (exam.papers[:5], exam.tries) == (store.exam.papers, store.exam.tries)
    issuer.admit([Student("y", "Guest Y")])
    assert len(load(folder).papers) == len(store.sittings()) == 7


def test_a_roster_that_has_a_newcomer_under_another_id_is_refused(tmp_path, serve):
    serve(build(tmp_path))[1].admit([Student("lms-9", "Student 3")])
    with pytest.raises(ExgenError, match="Student 3 was lms-9 and is 00003"):
        build(tmp_path, 3)


def test_masters_go_round_to_a_newcomer(tmp_path, serve):
    store, issuer = serve(build(tmp_path, variants=2))
    issuer.admit([LATE])
    assert [sitting.paper for sitting in store.sittings()] == ["A", "B", "A"]


def test_an_exam_without_a_roster_becomes_a_named_one(tmp_path, serve):
    store, issuer = serve(build(tmp_path, 0))
    [unnamed] = store.sittings()
    issuer.admit([LATE])
    assert store.linked(unnamed.link) is None
    for students in (0, 3):
        exam = load(build(tmp_path, students))
        assert exam.paper_of(LATE.id) == store.exam.paper_of(LATE.id)
        assert len(exam.pile) == (students or 1)


def test_but_not_once_an_unnamed_paper_has_answers(tmp_path, serve):
    store, issuer = serve(build(tmp_path, 0))
    store.set_times(0, None)
    store.save(1, {"1a": Answer("1", 1)}, 10)
    with pytest.raises(ExgenError, match="some have been answered"):
        issuer.admit([LATE])
    store.leave_out(1, True)
    issuer.admit([LATE])
    assert store.exam.paper_of(LATE.id)


def test_the_answer_table_of_a_withdrawn_paper_does_not_stop_the_marking(tmp_path, serve):
    exgen.build(write_exam(tmp_path, SMALL), folder := tmp_path / "papers", format="html")
    store, issuer = serve(folder)
    issuer.admit([LATE])
    store.set_times(0, None)
    store.save(store.sitting_of(LATE.id).id, {}, 10, hand_in=True)
    results = exgen.grade(folder, out=tmp_path / "results")
    assert [(s.name, s.final_score) for s in results.students] == [(LATE.name, 0)]
    assert results.set_aside == ()
    exgen.build(tmp_path / "exam.yaml", folder, format="html")
    assert (folder / "sheets" / f"{store.exam.paper_of(LATE.id).id}.html").exists()


@pytest.mark.parametrize(
    ("step", "papers"),
    [("core.files.staging.os.fsync", 2), ("services.store.hand_in._unissued", 3)],
)
def test_a_crash_leaves_a_whole_record_and_a_link_for_each_paper(tmp_path, serve, step, papers):
    store, issuer = serve(folder := build(tmp_path))
    issuer.prepare()
    with mock.patch(f"exgen.{step}", side_effect=SystemExit), pytest.raises(SystemExit):
        issuer.admit([LATE])
    store.close()
    with closing(open_hand_in(folder, load(folder))) as again:
        assert len(again.exam.papers) == len(again.sittings()) == papers
