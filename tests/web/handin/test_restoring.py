"""Backups, and databases of the first release."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

import exgen
from exgen.core.errors import ExgenError, ExgenWarning
from exgen.services.store.folder import open_hand_in
from tests.exams import contents, run, write
from tests.needs import ROOT
from tests.web.handin.served import build_exam, serving

STORED = ROOT / "tests" / "stored" / "format-1"
DATABASE = "hand-in/hand-in.sqlite"


def restore(folder, backup):
    result = run("restore", folder, backup)
    assert result.exit_code == 0, result.stderr
    return result.stderr


def lose_everything(folder):
    shutil.rmtree(folder / "hand-in")
    (folder / "hand-in.json").unlink()


def test_a_backup_is_restored_under_any_name_and_left_as_it_was(folder, tmp_path):
    with serving(folder) as before:
        before.save(0, {"1a": "0.5"}, hand_in=True)
        backup, teacher = before.back_up(tmp_path / "hand-in (1).sqlite"), before.teacher
        receipt = before.store.sittings()[0].receipt
        assert "being served" in run("restore", folder, backup).stderr
    lose_everything(folder)
    downloaded = backup.read_bytes()
    said = restore(folder, backup)
    assert "1 of 3 papers" in said
    assert "the old one works again" in said
    assert backup.read_bytes() == downloaded
    with serving(folder) as after:
        assert (after.links, after.teacher, after.held(0)) == (before.links, teacher, {"1a": "0.5"})
        assert receipt in after.page(0).text


@pytest.mark.parametrize("loss", ["renamed", "beside", "emptied", "folder gone", "first release"])
@pytest.mark.sweep
def test_a_folder_that_was_served_never_starts_afresh(folder, loss):
    with serving(folder) as served:
        served.save(0, {"1a": "0.5"})
        backup = served.back_up(folder.parent / "backup")
    match loss:
        case "renamed" | "beside":
            lose_everything(folder)
            (folder / "hand-in").mkdir()
            shutil.copy(backup, folder / ("hand-in" * (loss == "renamed")) / "hand-in (1).sqlite")
        case "emptied":
            (folder / DATABASE).write_bytes(b"")
        case "folder gone":
            shutil.rmtree(folder / "hand-in")
        case "first release":
            (folder / DATABASE).unlink()
            (folder / "hand-in.json").unlink()
    before = contents(folder)
    for attempt in (lambda: open_hand_in(folder, exgen.load(folder)), lambda: exgen.grade(folder)):
        with pytest.raises(ExgenError, match="exgen restore") as refusal:
            attempt()
        assert ("hand-in (1).sqlite" in str(refusal.value)) == (loss in ("renamed", "beside"))
    assert contents(folder) == before
    restore(folder, backup)
    with serving(folder) as served:
        assert served.held(0) == {"1a": "0.5"}


@pytest.mark.parametrize("way", ["over the database", "over a damaged one", "by hand"])
@pytest.mark.sweep
def test_an_older_backup_undoes_nothing_that_the_teacher_did_since(folder, tmp_path, way):
    with serving(folder) as before:
        before.save(1, {"1a": "0.5"}, hand_in=True)
        backup, leaked, old_teacher = (
            before.back_up(tmp_path / "b"),
            before.links[0],
            before.teacher,
        )
        before.tell("student/1", do="replace_link")
        before.tell("student/2", do="reopen")
        before.tell("student/2", do="extend", minutes="30")
        before.tell("times", close="")
        before.tell("link")
        before.save(1, {"1b": "later"})
        links, teacher = before.links, before.teacher

    if way == "by hand":
        shutil.rmtree(folder / "hand-in")
        (folder / "hand-in").mkdir()
        shutil.copy(backup, folder / DATABASE)
        with pytest.warns(ExgenWarning, match="older copy"):
            open_hand_in(folder, exgen.load(folder)).close()
    else:
        if way == "over a damaged one":
            (folder / DATABASE).write_bytes(b"no database " * 50)
        present = (folder / DATABASE).read_bytes()
        assert "in the backup: 00001." in restore(folder, backup)
        assert (folder / "hand-in/before-restore-1/hand-in.sqlite").read_bytes() == present

    with serving(folder, opened=False) as after:
        assert (after.links, after.teacher) == (links, teacher)
        assert [after.client.get(dead).status_code for dead in (leaked, old_teacher)] == [404, 404]
        assert [after.save(n).json["phase"] for n in range(3)] == ["closed", "open", "closed"]
        assert after.held(1) == {"1a": "0.5"} | (
            {"1b": "later"} if way == "over the database" else {}
        )


def test_a_backup_holds_the_teachers_marks_and_writes_over_none(folder, tmp_path):
    marks = write(folder / "marking.yaml", 'marks: {"00001": {2a: 2}}  # 复核')
    with serving(folder) as served:
        backup, then = served.back_up(tmp_path / "b"), marks.read_bytes()
    marks.unlink()
    assert "differs" not in restore(folder, backup)
    assert marks.read_bytes() == then
    write(marks, "void: [1a]")
    assert "marking-from-backup-1.yaml" in restore(folder, backup)
    assert marks.read_text() == "void: [1a]"
    assert (folder / "hand-in" / "marking-from-backup-1.yaml").read_bytes() == then


def test_a_late_students_link_outlasts_a_backup_from_before_them(tmp_path):
    with serving(folder := build_exam(tmp_path, 2, variants=1)) as served:
        backup = served.back_up(tmp_path / "b")
    with serving(build_exam(tmp_path, 3, variants=1)) as served:
        links = served.links
    shutil.rmtree(folder / "hand-in")
    restore(folder, backup)
    with serving(folder) as served:
        assert served.links == links


def test_after_closing_only_what_the_server_once_took_is_taken_again(folder, tmp_path):
    with serving(folder) as served:
        backup = served.back_up(tmp_path / "b")
        seal = served.save(0, {"1a": "0.5"}, stamp=5).json["seals"]["1a"]
        served.tell("times", close="")
    shutil.rmtree(folder / "hand-in")
    restore(folder, backup)
    with serving(folder, opened=False) as served:

        def send(student=0, box="1a", **changes):
            answers = {box: {"text": "0.5", "stamp": 5, "seal": seal} | changes}
            return served.client.post(f"{served.links[student]}/save", json={"answers": answers})

        others = send(text="0.6"), send(stamp=6), send(box="1b"), send(1), send(seal="印")
        assert [reply.status_code for reply in others] == [409] * 5
        assert served.held(0) == {}
        assert send().status_code == 200
        assert served.held(0) == {"1a": "0.5"}


def test_a_paper_is_not_handed_in_without_what_its_browser_knows(served):
    assert served.save(0, hand_in=True, stamps={"1a": 5}).json["phase"] == "open"
    reply = served.save(0, {"1a": "0.5"}, stamp=5, hand_in=True, stamps={"1a": 5})
    assert reply.json["phase"] == "handed_in"


def test_a_file_that_will_not_do_changes_nothing(folder, built, tmp_path):
    with serving(shutil.copytree(built, tmp_path / "trial")) as trial:
        trial.back_up(tmp_path / "trial.sqlite")
    with serving(build_exam(tmp_path / "other", 1, seed=8)) as other:
        other.back_up(tmp_path / "other.sqlite")
    (tmp_path / "empty").touch()
    with serving(folder) as served:
        served.save(0, {"1a": "0.5"})
    before = contents(folder)
    for name, why in {
        "trial.sqlite": "another sitting",
        "other.sqlite": "other papers",
        "empty": "no links or answers",
        "missing": "no such file",
        "exam/exam.json": "not a hand-in database",
    }.items():
        result = run("restore", folder, tmp_path / name)
        assert (result.exit_code, why in result.stderr) == (2, True)
    assert contents(folder) == before


def test_a_plain_copy_of_the_file_holds_the_saves(served, built, tmp_path):
    served.save(0, {"1a": "0.5"})
    if emptying := served.store.database._emptying:
        emptying.join()
    copy = shutil.copytree(built, tmp_path / "copy")
    restore(copy, shutil.copy(served.folder / DATABASE, tmp_path / "plain"))
    with serving(copy) as other:
        assert other.held(0) == {"1a": "0.5"}


def first_release(tmp_path, *changes):
    folder = shutil.copytree(STORED, tmp_path / "exam")
    (folder / "hand-in").mkdir()
    with closing(sqlite3.connect(folder / DATABASE)) as sql:
        sql.executescript(";".join([(STORED / "hand-in.sql").read_text("utf-8"), *changes]))
    return folder


def test_an_exam_that_the_first_release_had_under_way_goes_on(tmp_path):
    folder = first_release(tmp_path)
    with closing(sqlite3.connect(folder / DATABASE)) as sql:
        rows = sql.execute("SELECT * FROM sittings").fetchall()
    with serving(folder, opened=False) as served:
        assert served.links == [f"/exam/link{n}" for n in (1, 2, 3, 4)]
        assert served.teacher == "/teacher/teacher/"
        phases = [served.save(n).json["phase"] for n in range(4)]
        assert phases == ["open", "open", "handed_in", "open"]
        assert served.held(2)["1c"] == "0.918"
    with closing(sqlite3.connect(folder / DATABASE)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (2,)
        # The one mark has moved to marking.yaml.
        unmarked = [(*row[:-1], row[-1].replace('"mark": "3"', '"mark": null')) for row in rows]
        assert unmarked != rows
        without_tries = [(*row, "[]") for row in unmarked]
        assert sql.execute("SELECT * FROM sittings").fetchall() == without_tries
    assert "points: 3" in (folder / "marking.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("changes", "phase"),
    [
        (["UPDATE sittings SET saved = NULL, handed_in = NULL, answers = '{}'"], "early"),
        ([f"UPDATE exam SET opens = {time.time() + 86_400}"], "early"),
        (["UPDATE exam SET closes = 100"], "closed"),
        (["UPDATE exam SET closes = 100", "UPDATE sittings SET extra_minutes = 1e8"], "open"),
        (["UPDATE exam SET released = 1"], "closed"),
    ],
)
@pytest.mark.sweep
def test_one_that_nobody_had_begun_waits_and_all_times_stand(tmp_path, changes, phase):
    with serving(first_release(tmp_path, *changes), opened=False) as served:
        assert served.save(0).json["phase"] == phase


@pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")
def test_the_first_releases_backup_is_known_as_this_exams(tmp_path):
    folder = first_release(tmp_path)
    backup = shutil.copy(folder / DATABASE, tmp_path / "backup")
    exgen.grade(folder)
    assert (folder / DATABASE).read_bytes() == backup.read_bytes()
    with serving(folder, opened=False) as served:
        served.tell("student/1", do="replace_link")
    assert "in the backup: 001." in restore(folder, backup)
