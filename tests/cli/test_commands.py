"""Arguments, exit status, and which stream gets what."""

import json
import shlex

import pytest

from tests import oracle
from tests.exams import (
    PLAY_TENNIS,
    SMALL,
    record,
    run,
    run_apart,
    text_of,
    write,
    write_exam,
    write_roster,
)


@pytest.mark.parametrize("command", ["init", "templates", "build", "solve", "grade"])
def test_each_command_is_listed_and_has_help(command):
    assert command in run("--help").stdout
    assert run(command, "--help").exit_code == 0


def test_init_then_build_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started = run("init", "--language", "zh")
    assert (started.exit_code, started.stdout) == (0, "")
    [suggested] = (line.split() for line in started.stderr.splitlines() if "exgen build" in line)
    assert run(*suggested[1:], "--format", "none").exit_code == 0
    assert record(tmp_path / suggested[-1])["front"]["language"] == "zh"
    assert run("init").exit_code == 2


def test_build_names_the_sheet_of_a_late_student(tmp_path):
    file, out = write_exam(tmp_path, SMALL), tmp_path / "out"
    for count in (2, 3):
        roster = write_roster(tmp_path, count)
        done = run("build", file, "-o", out, "--roster", roster, "--format", "html")
    *earlier, late = (paper["id"] for paper in record(out)["papers"])
    [line] = (line for line in done.stderr.splitlines() if f"{late}.html" in line)
    assert line.endswith("00003 Student 3")
    assert not any(code in done.stderr for code in earlier)


def test_build_says_where_the_files_are(tmp_path):
    out = tmp_path / "out"
    options = ("--roster", write_roster(tmp_path, 3), "--variants", 2, "--seed", "abc")
    done = run("build", write_exam(tmp_path, SMALL), "-o", out, *options)
    assert (done.exit_code, done.stdout) == (0, "")
    for name in ("sheets.pdf", "keys.pdf", "answers.xlsx", "exam.json"):
        assert str(out / name) in done.stderr
    assert (record(out)["terms"]["given_seed"], len(record(out)["papers"])) == ("abc", 2)


def test_long_work_shows_progress(tmp_path):
    options = ("--variants", 40, "--format", "none", "--jobs", 1)
    done = run("build", write_exam(tmp_path, SMALL), "-o", tmp_path / "out", *options)
    assert "20 of 40" in done.stderr


def test_a_faulty_exam_file_is_refused_with_all_its_faults(tmp_path):
    file = write(tmp_path / "exam.yaml", "titel: x\nquestions:\n  - use: ginny\n    points: -1\n")
    done = run("build", file, "-o", tmp_path / "out")
    assert (done.exit_code, done.stdout) == (2, "")
    for message, line in zip(done.stderr.splitlines(), (1, 3, 4), strict=True):
        assert f"{file}:{line}: " in message
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    "arguments",
    [
        "build missing.yaml -o out",
        "build . -o out",
        "build exam.yaml",
        "build exam.yaml -o out --roster missing.csv",
        "build exam.yaml -o out --variants 0",
        "build exam.yaml -o out --jobs 0",
        "build exam.yaml -o out --format rtf",
        "build exam.yaml -o exam.yaml --format none",
        "init out --language fr",
        "init exam.yaml",
        "solve missing.csv",
        "solve exam.yaml",
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_written(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    file = write_exam(tmp_path, SMALL)
    done = run(*arguments.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr
    assert list(tmp_path.iterdir()) == [file]


def test_force_replaces_a_different_exam(tmp_path):
    command = ("build", write_exam(tmp_path, SMALL), "-o", tmp_path / "out", "--format", "none")
    attempts = [(), ("--seed", 8), ("--seed", 8, "--force")]
    assert [run(*command, *more).exit_code for more in attempts] == [0, 2, 0]


def test_a_warning_does_not_stop_the_build(tmp_path):
    write(tmp_path / "twins.csv", "A,B,Class\nx,p,Yes\ny,q,No\n")
    file = write_exam(tmp_path, {"use": "gini", "table": "twins.csv"})
    done = run("build", file, "-o", tmp_path / "out", "--format", "none")
    assert done.exit_code == 0
    assert done.stderr.count("warning: ") == 1


def test_solve_prints_the_working():
    done = run("solve", PLAY_TENNIS)
    assert (done.exit_code, done.stderr) == (0, "")
    for expected in ("9/14", "0.940", "0.247", "0.571", "Humidity = High"):
        assert expected in done.stdout
    assert "\\" not in done.stdout


def test_solve_prints_json_of_the_documented_shape():
    header, *lines = (line.split(",") for line in PLAY_TENNIS.read_text().splitlines())
    everything, (*attributes, target) = oracle.records(header, lines), header

    def expected(path):
        rows = oracle.reaching(everything, path)
        if not oracle.entropy(rows, target):
            return {"label": rows[0][target]}
        left = [attribute for attribute in attributes if attribute not in path]
        [best] = oracle.best_attributes(rows, left, target)
        return {
            "attribute": best,
            "impurity": pytest.approx(oracle.entropy(rows, target)),
            "tied": [],
            "candidates": [
                {"attribute": a, "gain": pytest.approx(oracle.gain(rows, a, target))} for a in left
            ],
            "branches": [
                {"values": [value], "node": expected(path | {best: value})}
                for value in dict.fromkeys(row[best] for row in everything)
            ],
        }

    done = run("solve", PLAY_TENNIS, "--json", "--algorithm", "ID3")
    assert json.loads(done.stdout) == {"algorithm": "id3", "tree": expected({})}


def test_solve_passes_its_options_on_and_writes_a_file_beside_the_json(tmp_path):
    options = ("--target", "Wind", "--ignore", "Outlook", "--ignore", "Humidity", "--json")
    done = run("solve", PLAY_TENNIS, *options, "-o", tmp_path / "worked.html")
    candidates = json.loads(done.stdout)["tree"]["candidates"]
    assert len(candidates) == 2
    assert not {c["attribute"] for c in candidates} & {"Wind", "Outlook", "Humidity"}
    assert "0.985" in text_of(tmp_path / "worked.html")


@pytest.mark.slow
def test_a_pipe_gets_utf_8_whatever_the_code_page(tmp_path):
    table = write(tmp_path / "own.csv", "天气,打球\n晴,是\n雨,否\n")
    worked = run_apart("solve", table, PYTHONIOENCODING="cp1252").stdout.decode()
    assert "天气" in worked
    assert "log₂" in worked
    as_json = run_apart("solve", table, "--json", PYTHONIOENCODING="cp1252")
    assert json.loads(as_json.stdout)["tree"]["attribute"] == "天气"


@pytest.mark.parametrize("values", [("a\x1b[2Jb", "c\x9b31m"), ("1.5", "2.5")])
def test_solve_passes_no_control_code_to_the_terminal(tmp_path, values):
    table = write(tmp_path / "own.csv", "Sky\x1b[1m,Play\n{},Y\x1b[0mes\n{},No\n".format(*values))
    done = run("solve", table)
    assert "Sky\ufffd[1m" in done.stdout + done.stderr
    assert not {"\x1b", "\x9b"} & set(done.stdout + done.stderr)


def test_a_command_to_copy_keeps_a_name_with_spaces_together(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [line] = (x for x in run("init", "期末 考试").stderr.splitlines() if "exgen build" in x)
    assert shlex.split(line) == ["exgen", "build", "期末 考试/exam.yaml", "-o", "期末 考试/papers"]
