"""What the manual shows can be run, and what it links to is there."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
import warnings
from contextlib import closing

import pytest

import exgen
from docs.reference import brought_up_to_date
from exgen.cli.app import app
from exgen.core.text.catalogue import messages
from exgen.questions.bank.entries import Entry, Pick
from exgen.questions.exams.exam_file import NotationPatterns, OwnConventions, Settings
from exgen.questions.kinds import KINDS
from exgen.services.store.folder import back_up, open_hand_in
from tests.exams import PLAY_TENNIS, SMALL, record, run, write, write_exam, write_workbook
from tests.needs import ROOT, chinese_font, reference

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
WAIT_FOR_A_PERSON = ("serve", "practice", "app")
ROSTER = "id,name\n00123,Ann\n00124,Bo\n00125,Cy\n"


def text_of(page):
    return page.read_text(encoding="utf-8")


def fenced(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text_of(page))


def commands(page):
    """Not the synopses, which have square brackets. Two spaces start a remark."""
    lines = re.findall(r"(?m)^    (exgen .*)", text_of(page))
    lines += re.findall(r"(?m)^exgen .*", "".join(fenced(page, "(?:sh|console|text)?")))
    lines += re.findall(r"(?m)^\| `(exgen \w+ [^`]* -o [^`]*)`", text_of(page))
    return [line.split("  ")[0] for line in dict.fromkeys(lines) if "[" not in line]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """A teacher's folder, with every file that the manual names."""
    folder = tmp_path_factory.mktemp("desk")
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copy(PLAY_TENNIS, folder)
    for name in ("roster.csv", "download.csv", "examples/roster.csv"):
        write(folder / name, ROSTER)
    exam = write_exam(folder, SMALL)
    for name in ("midterm.yaml", "resit.yaml"):
        shutil.copy(exam, folder / name)
    exgen.build(exam, folder / "papers-2025", seed=2025, format="none")
    exgen.build(exam, folder / "papers", roster=folder / "roster.csv", format="html")
    box_ids = [box["id"] for box in record(folder / "papers")["papers"][0]["questions"][0]["boxes"]]
    header = ["student", *box_ids]
    write_workbook(folder / "papers" / "answers.xlsx", [header, ["00123", "0.5"]])
    for name in ("late.csv", "responses.csv"):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, ["00124", "0.5"]])
    write(folder / "handed-in" / "00125.txt", "1a: 0.5")
    exgen.grade(folder / "papers", out=folder / "results")
    write(folder / "golf.csv", "Heat,Play\n60,Yes\n70,Yes\n90,No\n")
    write(folder / "tomorrow.csv", "Day,Heat\n1,65\n")
    write(folder / "rents.csv", "Area,Rent\n20,400\n35,550\n60,900\n")
    columns = ["目录", "题目类型", "大题题干", "正确答案", "答案解析", "难易度", "选项数"]
    write_workbook(folder / "模板.xlsx", [[*columns, *(f"选项{c}" for c in "ABCDEFGH")]])
    return folder


@pytest.fixture
def at_desk(desk, tmp_path, monkeypatch):
    shutil.copytree(desk, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    with warnings.catch_warnings(action="ignore", category=exgen.ExgenWarning):
        yield tmp_path


def bring_watermelons(folder):
    for part in ("train", "valid"):
        shutil.copy(reference(f"tables/watermelon_2_0_{part}.csv"), folder / f"{part}.csv")


@pytest.mark.parametrize("line", sorted({line for page in PAGES for line in commands(page)}))
@pytest.mark.sweep
def test_each_command_runs(line, at_desk):
    _, name, *arguments = shlex.split(line)
    # Scans take a pile, which services/test_scan.py composes, and a site takes Pyodide.
    if name in (*WAIT_FOR_A_PERSON, "scan", "site"):
        command = app.commands[name]
        assert command.make_context(name, arguments).args == []
        return
    if name == "init":
        (at_desk / "exam.yaml").unlink()
    if name == "build" and "--avoid" not in arguments:
        shutil.rmtree(at_desk / "papers")
    if "train.csv" in arguments:
        bring_watermelons(at_desk)
    if name == "restore":
        with closing(open_hand_in(at_desk / "papers", exgen.load("papers"))) as hand_in:
            back_up(at_desk / "papers", hand_in, at_desk / arguments[-1])
    if "zh" in arguments:
        chinese_font()
    done = run(name, *arguments)
    assert done.exit_code == 0, done.output
    if "-o" in arguments:
        assert (at_desk / arguments[arguments.index("-o") + 1]).exists()


EXAM_FILES = [
    pytest.param(block, id=page.name)
    for page in PAGES
    for block in fenced(page, "yaml")
    if re.search(r"(?m)^questions:", block) and not re.search(r"(?m)^(bank|word):", block)
]


@pytest.mark.parametrize("text", EXAM_FILES)
@pytest.mark.sweep
def test_each_exam_file_builds(text, at_desk):
    if "train.csv" in text:
        bring_watermelons(at_desk)
    exam = exgen.build(write(at_desk / "shown.yaml", text), "shown", format="none")
    assert exam.papers[0].boxes


@pytest.mark.parametrize("name", ["python.md", "solve.md"])
@pytest.mark.sweep
def test_the_python_examples_run(name, at_desk):
    for folder in ("papers", "results"):
        shutil.rmtree(at_desk / folder)
    [example] = fenced(ROOT / "docs" / name, "python")
    names = {}
    exec(example, names)
    assert names["solution"].tree["attribute"] == "Outlook"


@pytest.mark.slow
def test_the_example_of_a_new_kind_needs_no_other_file(at_desk):
    [example] = [b for b in fenced(ROOT / "docs" / "architecture.md", "yaml") if "problems:" in b]
    checkout = at_desk / "checkout"
    for folder in ("exgen", "question_bank", "templates"):
        shutil.copytree(ROOT / folder, checkout / folder)
    write(checkout / "question_bank" / "kinds" / "split-info.yaml", example)
    write_exam(at_desk, {"use": "split-info", "table": "play-tennis.csv"})
    script = """
import exgen
from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec
from exgen.tutor.topics import chapters, topic_name
[paper] = exgen.build("../exam.yaml", "new", format="html").papers
print([round(box.answer, 3) for box in paper.boxes], "split-info" in chapters()["c45"])
spec = Spec("split-info", language="zh")
print(topic_name(spec.topic, spec.words) == question_for(spec).title != spec.topic)
"""
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
    assert done.stdout == "[1.577, 1.557, 1.0, 0.985] True\nTrue\n", done.stderr


@pytest.mark.parametrize("name", ["answers", "bank", "commands", "exam-file", "kinds"])
def test_the_reference_is_current(name):
    page = text_of(ROOT / "docs" / f"{name}.md")
    assert "<!-- generated: " in page
    assert brought_up_to_date(page) == page, "run: python -m docs.reference"


def test_every_kind_and_every_key_of_an_exam_file_is_in_the_reference():
    assert [k for k in KINDS if f"\n## {k}\n" not in text_of(ROOT / "docs" / "kinds.md")] == []
    page = text_of(ROOT / "docs" / "exam-file.md")
    schemas = Settings, Entry, Pick, OwnConventions, NotationPatterns
    keys = {key for schema in schemas for key in schema.model_fields}
    assert keys - set(re.findall(r"`(\w+)", page)) == set()


@pytest.mark.parametrize("name", ["teachers.md", "students.md"])
def test_the_chinese_guides_use_the_apps_own_labels(name):
    labels = {wordings["zh"].strip("…") for wordings in messages().values()}
    named = re.findall(r"【(.*?)】", text_of(ROOT / "docs" / "zh" / name))
    assert named
    assert set(named) - labels == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text_of(page))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(path))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    manual = text_of(ROOT / "README.md").partition("## Manual")[2]
    pages = {page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md")}
    assert set(re.findall(r"\]\((docs/.*?)\)", manual)) == pages
