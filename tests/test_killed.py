"""A process that is killed in the middle of a write loses nothing that it had acknowledged.

Every write takes effect by a rename, so the tests kill just before a chosen one.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests
from PIL import Image

import exgen
from exgen.exchange.scans.store import ScanStore
from exgen.services import collecting
from exgen.services.drafts import Draft
from exgen.services.office import Office
from exgen.services.shelf import put_back, remove_exam, removed_exams, undo_half_moves
from tests.exams import SMALL, contents, run, write, write_exam, write_roster
from tests.needs import ROOT
from tests.scans import filled_in, printed_in, save_pdf

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")
posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups")

ESSAY = {"use": "gain-explain", "points": 3}
KILLER = """\
import os, re, signal, sys

def kill(event, args, order=os.path.join(os.path.dirname(__file__), "order"), seen=[]):
    if event == "os.rename" and os.path.exists(order):
        with open(order) as file:
            times, target = file.read().split()
        seen += re.findall(target + "$", os.fspath(args[1]))
        if len(seen) == int(times):
            os.unlink(order)
            os.killpg(0, signal.SIGKILL)

sys.addaudithook(kill)
"""


class Mortal:
    """A command in a process group of its own, which its jobs join."""

    def __init__(self, home):
        self._home = write(home / "sitecustomize.py", KILLER).parent
        self.process = None

    def start(self, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "exgen", *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self._home, ROOT)))},
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    @contextmanager
    def killed_before(self, target, times=1):
        """Before a file takes this name."""
        write(self._home / "order", f"{times} {target}")
        with suppress(requests.ConnectionError):
            yield
        self.process.communicate(timeout=120)
        assert self.process.returncode == -signal.SIGKILL


@pytest.fixture
def mortal(tmp_path):
    yield (own := Mortal(tmp_path / "killer"))
    if own.process and own.process.poll() is None:
        os.killpg(own.process.pid, signal.SIGKILL)
        own.process.communicate()


class App:
    def __init__(self, mortal, root):
        self._mortal, self._root, self._exam = mortal, root, Office(root).desks()[0].id
        self.start()

    def start(self):
        self._mortal.start("app", self._root, "--port", 0, "--no-browser")
        self._address = f"{self._mortal.process.stdout.readline().strip()}{self._exam}/"

    @contextmanager
    def restarted_after_kill(self, target):
        with self._mortal.killed_before(target):
            yield
        self.start()

    def ask(self, path, **sent):
        with requests.Session() as session:
            session.trust_env = False
            method = "POST" if sent else "GET"
            reply = session.request(method, self._address + path, allow_redirects=False, **sent)
        assert reply.ok, reply.text
        return reply

    def finish(self, job):
        while 'data-state="running"' in (panel := self.ask(f"jobs/{job}").text):
            time.sleep(0.1)
        assert 'data-state="done"' in panel

    def edit(self, do, **facts):
        version = self.ask("compose/editor").json()["version"]
        self.ask("compose/change", json={"do": do, "version": version, **facts})

    def type(self, student, text):
        edit = {"key": student, "heading": "2a", "text": text, "was": ""}
        assert not self.ask("grid/rows", json={"edits": [edit]}).json()["stale"]

    def decide(self, points):
        [card, *_] = self.ask("question/2/cards", json={}).json()["cards"]
        name, stamp = re.search(r'data-name="(.*?)" data-stamp="(.*?)"', card).groups()
        self.ask(f"question/2/{name}", json={"stamp": stamp, "points": points})


@posix
@pytest.mark.slow
def test_the_app_is_killed_in_each_sort_of_write(mortal, tmp_path):
    home = tmp_path / "term" / "quiz"
    file, papers = write_exam(home, SMALL, ESSAY), home / "papers"
    exgen.build(file, papers, roster=write_roster(home, 2), format="none")
    app, text = App(mortal, home.parent), file.read_text()

    def essays():
        return [student.boxes[-1] for student in exgen.grade(papers).students]

    app.edit("rewrite", typed=text + "# saved\n")
    with app.restarted_after_kill("quiz/exam.yaml"):
        app.edit("rewrite", typed=text + "# unsaved\n")
    assert file.read_text() == text + "# saved\n"
    app.edit("undo")
    assert file.read_text() == text

    before = contents(papers)
    write_roster(home, 3)
    with app.restarted_after_kill("quiz/papers/exam.json"):
        app.ask("give/papers", data={"format": "none"})
    assert before.items() <= contents(papers).items()
    app.ask("give/papers", data={"format": "none"})
    app.finish("papers")

    with app.restarted_after_kill("collected/class.csv"):
        app.ask("mark/files", files={"files": ("class.csv", "student,2a\n00001,Dropped in.\n")})
    app.finish("collect")

    app.type("00002", "Typed.")
    with app.restarted_after_kill("collected/typed.csv"):
        app.type("00003", "Unsaved.")
    app.type("00003", "Typed again.")
    assert [box.given for box in essays()] == ["Dropped in.", "Typed.", "Typed again."]

    app.decide("1")
    with app.restarted_after_kill("papers/marking.yaml"):
        app.decide("3")
    app.decide("2")
    app.decide("0")
    assert sorted(box.score for box in essays()) == [0, 1, 2]

    before = contents(home)
    with app.restarted_after_kill(r"\.removed/.*/papers"):
        app.ask("remove", data={"sure": ""})
    assert contents(home) == before
    assert not [name for name in before if re.search(r"\.(exgen|arriving)-", name)]
    app.ask("remove", data={"sure": ""})
    assert len(removed_exams(Office(home.parent))) == 1


@posix
@pytest.mark.slow
def test_scan_is_killed_between_a_picture_and_its_note(mortal, tmp_path):
    folder = tmp_path / "papers"
    exam = exgen.build(write_exam(tmp_path, SMALL), folder, roster=write_roster(tmp_path, 3))
    sheets = (filled_in(folder, p.id, {"1a": "0.5"}, write=printed_in) for p in exam.papers)
    pile = save_pdf(tmp_path / "pile.pdf", [Image.fromarray(sheet[0]) for sheet in sheets])
    with mortal.killed_before(r"scans/\w+\.json", times=2):
        mortal.start("scan", folder, pile, "--jobs", 1)
    [first] = (store := ScanStore(folder)).pages()

    assert run("scan", folder, pile, "--jobs", 1).exit_code == 0
    assert store.pages()[0] == first
    assert [page.placement.paper for page in store.pages()] == [p.id for p in exam.papers]
    assert [page.boxes["1a"].text for page in store.pages()] == ["0.5"] * 3
    assert len([*(folder / "scans").iterdir()]) == 6


@pytest.fixture
def at_every_step(tmp_path, monkeypatch):
    """Copies of a folder, as a kill would leave it before each rename or deletion."""

    def copies(folder, work):
        made = []

        def watched(step):
            def after_a_copy(*args, **options):
                made.append(shutil.copytree(folder, tmp_path / f"killed-{len(made)}"))
                return step(*args, **options)

            return after_a_copy

        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "unlink"):
                patch.setattr(Path, name, watched(getattr(Path, name)))
            work()
        assert made
        return made

    return copies


def test_undo_goes_all_the_way_back(at_every_step, tmp_path):
    draft = Draft(write(tmp_path / "quiz" / "exam.yaml", "first\n"))
    version = draft.rewrite(draft.text()[1], "second\n")
    for home in at_every_step(
        draft.path.parent, lambda: draft.undo(draft.rewrite(version, "third\n"))
    ):
        left = Draft(home / "exam.yaml")
        seen = [left.text()[0]]
        while left.can_undo(left.text()[1]):
            left.undo(left.text()[1])
            seen.append(left.text()[0])
        assert seen in (["second\n", "first\n"], ["third\n", "second\n", "first\n"])


@pytest.fixture
def term(tmp_path):
    home = tmp_path / "term" / "quiz"
    file = write_exam(home, SMALL)
    exgen.build(file, home / "out", roster=write_roster(home, 1), format="none")
    return home.parent


def test_an_exam_is_all_on_the_shelf_or_all_off_it(at_every_step, term):
    before, office = contents(term / "quiz"), Office(term)
    for root in at_every_step(
        term, lambda: put_back(office, remove_exam(office, office.desks()[0]))
    ):
        undo_half_moves(again := Office(root))
        for removed in removed_exams(again):
            assert not again.desks()
            put_back(again, removed)
        assert before.items() <= contents(root / "quiz").items()


def test_papers_that_were_being_replaced_are_found(at_every_step, term):
    home = term / "quiz"
    roster = write_roster(home, 2)
    for root in at_every_step(
        term, lambda: exgen.build(home / "exam.yaml", home / "out", roster=roster, format="none")
    ):
        [desk] = Office(root).desks()
        assert desk.is_issued
        assert len(desk.exam.papers) in (1, 2)


def test_a_dropped_file_is_taken_in_once(at_every_step, term):
    folder = term / "quiz" / "out"

    def save(arrivals):
        write(arrivals / "a.csv", "student,1a\n00001,0.5\n")
        write(arrivals / "notes.csv", "to do\n")

    def drop():
        for _ in range(2):
            with collecting.arriving(folder, save) as arrivals:
                collecting.collect(folder, arrivals, 1, lambda *_: None)

    for copy in at_every_step(folder, drop):
        collecting.collect_left_behind(copy, 1, lambda *_: None)
        assert [path.name for path in (copy / "collected").iterdir()] == ["a.csv"]
