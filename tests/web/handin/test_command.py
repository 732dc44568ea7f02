"""`exgen serve DIR`, in a process of its own."""

import csv
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from exgen.core.errors import ExgenError
from tests.exams import run
from tests.needs import ROOT
from tests.web.handin.served import build_exam

OPTIONS = (
    "--port",
    "0",
    "--url",
    "https://exam.example.edu/",
    "--opens",
    "now",
    "--closes",
    "2099-06-15 10:30",
)


@contextmanager
def killed_afterwards(folder, *more):
    """The server's address, and what it said."""
    command = [sys.executable, "-m", "exgen", "serve", str(folder), *OPTIONS, *more]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server:
        try:
            said = "".join(server.stderr.readline() for _ in range(4))
            yield re.search(r"http://127\.0\.0\.1:\d+", said)[0], said
        finally:
            server.kill()


def post(url, body):
    with build_opener(ProxyHandler({})).open(url, json.dumps(body).encode(), timeout=60) as reply:
        return json.load(reply)


@pytest.mark.slow
def test_an_acknowledged_save_outlasts_a_kill(folder, tmp_path):
    answers = {"1a": {"text": "零点九", "stamp": 5}}
    with killed_afterwards(folder) as (address, said):
        with (folder / "hand-in" / "links.csv").open(encoding="utf-8-sig") as table:
            rows = list(csv.DictReader(table))
        save = urlsplit(rows[0]["link"]).path + "/save"
        post(address + save, {"answers": answers})
        with pytest.raises(ExgenError, match="being served"):
            build_exam(tmp_path, seed=8, force=True)
    with killed_afterwards(folder) as (address, _):
        assert post(address + save, {})["answers"] == answers

    assert [row["student"] for row in rows] == ["00001", "00002", "00003"]
    assert re.fullmatch(r"https://exam\.example\.edu/exam/\w{20}", rows[0]["link"])
    assert "2099-06-15 10:30" in said
    # Its output went to a pipe, as it would to a log.
    secret = (folder / "hand-in" / "teacher-link.txt").read_text().split("/")[-2]
    assert len(secret) == 20
    assert secret not in said


@pytest.mark.slow
def test_homeworks_tries_outlast_a_kill(folder):
    answers = {"1a": {"text": "0.5", "stamp": 5}, "1a@2": {"text": "0.7", "stamp": 6}}
    with killed_afterwards(folder, "--tries", "2", "--counts", "last") as (address, said):
        table = (folder / "hand-in" / "links.csv").read_text("utf-8")
        link = re.search(r"/exam/\w+", table)[0]
        first = {"answers": {"1a": answers["1a"]}, "hand_in": True, "question": [1, 1]}
        post(f"{address}{link}/save", first)
        build_opener(ProxyHandler({})).open(f"{address}{link}/question/1/2", b"", 60).close()
        post(f"{address}{link}/save", {"answers": {"1a@2": answers["1a@2"]}})
    with killed_afterwards(folder) as (address, _):
        state = post(f"{address}{link}/save", {})
    assert (state["answers"], state["tries"]["1"]) == (answers, [2, True])
    assert "2; the last counts" in said


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--closes", "noon"), "is not a time"),
        (("--url", "exam.example.edu"), "https://exam.example.edu"),
        (("--url", "https://example.edu/exam"), "no path"),
    ],
)
def test_a_bad_option_is_refused_with_nothing_written(folder, options, told):
    result = run("serve", folder, "--port", "0", *options)
    assert (result.exit_code, told in result.stderr) == (2, True)
    assert not (folder / "hand-in").exists()


def test_an_exams_option_needs_an_exam(tmp_path):
    assert "name its folder" in run("serve", "--port", "0", "--closes", "10:30").stderr
    assert "no exam.json" in run("serve", tmp_path, "--port", "0").stderr
