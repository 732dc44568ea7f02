"""A job that stops at any step, in any way, leaves the old output or the new one, whole."""

import json
import os
import shutil
import subprocess
import sys
import warnings
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

import exgen
from exgen import ExgenError, ExgenWarning
from exgen.core.files.staging import DIGESTS, Outgoing, is_untouched, recover, staged, write_whole
from tests.exams import SMALL, contents, run, write, write_exam, write_roster
from tests.needs import ROOT

OLD = {"a.txt": b"old", "keys/b.txt": b"old", "stale.txt": b"old", "typed/t.txt": b"mine"}
NEW = {"a.txt": b"new", "keys/b.txt": b"new", "more/c.txt": b"new", "shelf/typed/t.txt": b"mine"}
KILLED = """
import os, pathlib, sys
from exgen.core.files.staging import Outgoing, staged
folder, left, rename = pathlib.Path(sys.argv[1]), int(sys.argv[2]), pathlib.Path.replace
def replace(source, target):
    global left
    if (left := left - 1) < 0:
        os._exit(9)
    rename(source, target)
pathlib.Path.replace = replace
with staged(folder, outgoing := Outgoing()) as scratch:
    for name in ("a.txt", "keys/b.txt", "more/c.txt"):
        (scratch / name).parent.mkdir(exist_ok=True)
        (scratch / name).write_bytes(b"new")
    outgoing.remove(folder / "stale.txt")
    outgoing.move(folder / "typed", folder / "shelf" / "typed")
"""


def visible(folder):
    """A killed job's lock file stays until the next job that writes."""
    return {k: v for k, v in contents(folder).items() if k not in (DIGESTS, ".exgen.lock")}


def killed_after(renames, folder):
    with staged(folder) as scratch:
        for name, content in OLD.items():
            write(scratch / name, content.decode())
    command = [sys.executable, "-c", KILLED, folder, str(renames)]
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 9


@pytest.mark.slow
def test_a_kill_before_any_rename_is_undone(tmp_path):
    for renames in count():
        folder = tmp_path / str(renames)
        if not killed_after(renames, folder):
            break
        shown = {text for name, text in contents(folder).items() if not name.startswith(".")}
        assert not {b"old", b"new"} <= shown
        with warnings.catch_warnings(action="ignore"):
            recover(folder)
        assert visible(folder) == OLD
        assert {path.name for path in folder.iterdir() if path.is_dir()} == {"keys", "typed"}
        assert is_untouched(folder / "a.txt", folder)
    assert renames == 10
    assert visible(folder) == NEW


def test_what_was_typed_after_a_kill_is_kept(tmp_path):
    assert killed_after(7, tmp_path)
    assert (tmp_path / "a.txt").read_bytes() == b"new"
    later = write(tmp_path / "a.txt", "typed").stat().st_mtime + 60
    os.utime(tmp_path / "a.txt", (later, later))
    with pytest.warns(ExgenWarning, match="a-edited-1|put back"):
        recover(tmp_path)
    assert visible(tmp_path) == OLD | {"a-edited-1.txt": b"typed"}


def test_a_job_that_is_still_running_is_left_alone(tmp_path):
    with staged(tmp_path) as scratch:
        write(scratch / "a.txt", "new")
        recover(tmp_path)
    assert visible(tmp_path) == {"a.txt": b"new"}


def test_a_list_of_moves_cannot_reach_outside_its_folder(tmp_path):
    mine, folder = write(tmp_path / "mine.txt", "mine"), tmp_path / "received"
    write(folder / ".exgen-1" / "moves.json", json.dumps([[".exgen-1/new/x", "../mine.txt"]]))
    (folder / ".exgen-1" / "new").mkdir()
    with pytest.raises(ExgenError, match="damaged"):
        recover(folder)
    assert mine.exists()


def test_nothing_is_cleared_away_by_a_job_that_fails(tmp_path):
    old = write(tmp_path / "a.txt", "old")
    with suppress(ZeroDivisionError), staged(tmp_path, outgoing := Outgoing()):
        outgoing.remove(old)
        raise ZeroDivisionError
    assert contents(tmp_path) == {"a.txt": b"old"}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """An exam that has been built, marked, exported and sent to a gradebook."""
    folder = tmp_path_factory.mktemp("course")
    roster = write_roster(folder, 2)
    exgen.build(write_exam(folder, SMALL), folder / "out", roster=roster, format="html")
    write(folder / "out" / "marking.yaml", "tolerance: {1b: 0.01}")
    both = write(folder / "both.csv", "student,1 total\n00001,1\n00002,1\n")
    write(folder / "one.csv", "student,1 total\n00001,0.5\n")
    with warnings.catch_warnings(action="ignore"):
        exgen.grade(folder / "out", both, out=folder / "marks")
    write_whole(folder / "quiz.xml", b"old")
    write_whole(folder / "book.csv", b"old")
    return folder


@pytest.fixture
def copy(course, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(course, tmp_path / "course"))
    return contents(Path())


COMMANDS = {
    "build": "build exam.yaml -o out --seed 8 --force --format html --jobs 1",
    "grade": "grade out one.csv --drop both.csv -o marks",
    "export": "export out --to moodle -o quiz.xml",
    "gradebook": "gradebook marks --to moodle -o book.csv",
}
each_command = pytest.mark.parametrize("command", COMMANDS.values(), ids=list(COMMANDS))


@each_command
@pytest.mark.sweep
def test_a_locked_file_or_ctrl_c_amid_the_renames_changes_nothing(copy, monkeypatch, command):
    rename, failures = Path.replace, [PermissionError(13, "in use"), KeyboardInterrupt()]
    for step in (n * n for n in count()):
        calls = count()

        def replace(source, target, step=step, calls=calls):
            if next(calls) == step:
                raise failures[step % 2]
            return rename(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        if (result := run(*command.split())).exit_code == 0:
            break
        status, words = [(2, "nothing was changed"), (130, "Interrupted")][step % 2]
        assert (result.exit_code, words in result.stderr) == (status, True)
        assert contents(Path()) == copy
    assert step > 0
    assert contents(Path()) != copy


@each_command
@pytest.mark.slow
def test_a_full_disk_changes_nothing(copy, command):
    resource = pytest.importorskip("resource")
    result = subprocess.run(
        [sys.executable, "-B", "-m", "exgen", *command.split()],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        capture_output=True,
        check=False,
    )
    assert result.returncode == 2
    assert b"free some disk space" in result.stderr
    assert b"Traceback" not in result.stderr
    assert contents(Path()) == copy
