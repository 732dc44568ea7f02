"""Help and faults come whole in the user's language."""

import difflib
import re

import pytest

from exgen.cli.app import app
from exgen.web.app import create_app
from tests.exams import PLAY_TENNIS, SMALL, run, write, write_exam

ENGLISH = re.compile(r"[A-Za-z]+,? [a-z]+,? [a-z]+|\b(?:error|warning|Usage|Options|the)\b")
TO_BE_TYPED = re.compile(r"exgen( [a-z]+)*|--\S+( [a-z|]+\b)?")
CHINESE = re.compile("[\u4e00-\u9fff]")


def commands(command, *names):
    yield " ".join(names)
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, *names, name)


def assert_chinese(text):
    assert CHINESE.search(text)
    assert ENGLISH.findall(TO_BE_TYPED.sub("", text)) == [], text


@pytest.fixture
def in_chinese(monkeypatch, tmp_path):
    monkeypatch.setenv("EXGEN_LANGUAGE", "zh")
    monkeypatch.setenv("EXGEN_PROGRESS", "progress.json")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", list(commands(app)))
def test_help(command, monkeypatch):
    english = run(*command.split(), "--help").stdout
    assert english.startswith(f"Usage: exgen {command}")
    assert not CHINESE.search(english.replace("学习通", ""))
    monkeypatch.setenv("EXGEN_LANGUAGE", "zh")
    chinese = run(*command.split(), "-h").stdout
    assert_chinese(chinese)
    assert set(re.findall(r"--[a-z-]+", chinese)) == set(re.findall(r"--[a-z-]+", english))
    assert max(len(line.encode("gbk")) for line in (english + chinese).splitlines()) <= 80


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("buld", "是否想写“build”"),
        ("--versoin", "没有“--versoin”"),
        ("bank look", "list、show、copy、check"),
        ("build", "缺少 EXAM.yaml"),
        ("build exam.yaml", "缺少 --out"),
        ("build exam.yaml -o", "-o 后面须跟一个值"),
        ("build exam.yaml -o out --frce", "是否想写“--force”"),
        ("build exam.yaml -o out --force=1", "--force 后面不能跟值"),
        ("build my exam.yaml -o out", "多出了参数“exam.yaml”"),
        ("build exam.yaml -o out --format word", "pdf、html、docx、none"),
        ("build exam.yaml -o out --jobs 0", "不能小于 1"),
        ("build exam.yaml -o out --variants many", "不是整数"),
        ("build exam.yaml -o out --variants 0", "0"),
        ("build exam.yaml -o out --roster none.csv", "none.csv"),
        ("build none.yaml -o out", "none.yaml"),
        ("init", "exam.yaml"),
        ("templates exam.yaml", "exam.yaml"),
        ("grade . -o results", "exam.json"),
        ("export . -o quiz.xml", "缺少 --to"),
        ("export . -o quiz.xml --to moodle", "exam.json"),
        ("gradebook . -o marks.csv --to moodle", "results.json"),
        ("solve none.csv", "none.csv"),
        ("solve tennis.csv --prune pre", "需要验证集"),
        ("solve tennis.csv --max-depth -1 --alpha -1", "最大深度"),
        ("solve tennis.csv --target Paly", "Paly"),
        ("solve tennis.csv --prefer Wnid", "是否想写“Wind”"),
        ("solve tennis.csv -o tree.txt", "tree.txt"),
        ("practice nothing", "nothing"),
        ("practice a.b.c", "题目编号"),
        ("practice --progress exam.yaml", "无法从中读取进度"),
        ("serve --opens 10:00", "--opens"),
        ("serve --port 70000", "不能大于 65535"),
        ("handout exam.yaml -o page.pdf", "page.pdf"),
        ("formulas -o sheet.txt", "sheet.txt"),
        ("restore . backup.zip", "exam.json"),
        ("bank show nothing", "题库中没有"),
        ("bank list --topic nothing", "nothing"),
        ("bank check .", "这是考试文件"),
    ],
)
def test_a_refusal(line, told, in_chinese, tmp_path):
    write_exam(tmp_path, SMALL)
    write(tmp_path / "tennis.csv", PLAY_TENNIS.read_text("utf-8"))
    done = run(*line.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert told in done.stderr
    assert_chinese(done.stderr)


def test_the_faults_of_an_exam_file(in_chinese, tmp_path):
    lines = """\
titel: a
version: AB
follow_through: half
total: 0
log_table: maybe
details: x
fonts: none
questions:
  - {use: id3-tre}
  - {use: entropy, points: x}
  - {use: entropy, rows: 99}
  - {use: entropy, difficulty: [easy]}
  - {use: entropy, target: a}
  - {use: threshold, edges: [x]}
  - {use: gini, table: none.csv}
  - {pick: 1, topic: nothing}
  - {points: 1}
"""
    write(tmp_path / "exam.yaml", lines)
    said = run("build", "exam.yaml", "-o", "out").stderr
    named = re.findall(r"(?m)^错误：exam.yaml:(\d+)：", said)
    assert list(map(int, named)) == [*range(1, 8), *range(9, 18)]
    assert_chinese(said)


def test_the_faults_of_a_bank_file(in_chinese, tmp_path):
    common = "topic: own, difficulty: easy"
    lines = f"""\
concepts:
  - {{id: A b, {common}, type: true-false, text: a, answer: yes}}
  - {{id: b, {common}, type: essay}}
  - {{id: c, {common}, type: true-false, text: '$\\fraq 1 2$', answer: yes}}
  - {{id: d, {common}, type: fill-in, text: a, value: 2^3}}
  - {{id: e, {common}, type: fill-in, text: a, value: n}}
  - {{id: f, {common}, type: fill-in, text: a, value: log2(n), draw: {{n: -3..0}}}}
  - {{id: g, {common}, type: single, text: a, options: []}}
presets:
  - {{id: h, kind: gini, table: t.csv}}
"""
    write(tmp_path / "bank" / "own.yaml", lines)
    said = run("bank", "check", "bank").stderr
    assert sorted(map(int, re.findall(r"own.yaml:(\d+)：", said))) == [*range(2, 9), 10]
    assert_chinese(said)


def test_what_is_said_of_work_that_is_done(in_chinese, tmp_path):
    assert_chinese(run("init").stderr)
    write_exam(tmp_path, SMALL, language="zh")
    for line in (
        "build exam.yaml -o out --variants 2 --format html --jobs 1",
        "grade out -o results",
        "export out --to moodle -o quiz.xml",
        "handout exam.yaml -o page.html --variants 1",
        "formulas -o sheet.html",
        "templates",
    ):
        assert_chinese(run(*line.split()).stderr)


def test_practice_refuses_in_the_students_language(tmp_path):
    done = run("practice", "nothing", "--language", "zh", "--progress", tmp_path / "progress.json")
    assert_chinese(done.stderr)


@pytest.mark.parametrize("page", ["/practice/paste", "/explore/paste/tree"])
def test_a_page_words_a_fault_in_its_own_language_not_the_servers(page, in_chinese):
    client, ragged = create_app().test_client(), {"table": "a,b,c\nx,y,z\nx,y\nx,x,y\n"}
    english, chinese = (
        re.search(r'role="alert">(.*?)</div>', client.post(f"{page}?lang={x}", data=ragged).text)[1]
        for x in ("en", "zh")
    )
    assert not CHINESE.search(english)
    assert_chinese(chinese)


@pytest.mark.parametrize(
    ("start", "line", "count", "said"),
    [
        ("", "k{}: x\n", 6000, "and 5951 more"),
        ("questions:\n", "- use: k{}\n", 6000, "at most 100"),
    ],
)
@pytest.mark.sweep
def test_a_flood_of_unknown_names_is_refused_with_few_searches(
    start, line, count, said, tmp_path, monkeypatch
):
    line = line.replace("k", "k" * 150)
    file = write(tmp_path / "exam.yaml", start + "".join(map(line.format, range(count))))
    searches = []
    monkeypatch.setattr(difflib, "get_close_matches", lambda word, *_, **__: searches.append(word))
    done = run("build", file, "-o", tmp_path / "out")
    assert done.exit_code == 2
    assert said in done.stderr
    assert len(searches) <= 100
