import shutil

import pytest

import exgen
from exgen.core.text.spans import latex_text
from exgen.exchange.lms.markup import as_html, for_mathjax
from exgen.exchange.lms.packing import html
from tests import exams
from tests.exchange.lms.samples import SUFFIXES, built, exported, unzipped


@pytest.mark.parametrize("to", SUFFIXES)
@pytest.mark.sweep
def test_the_command_gives_the_same_bytes_and_says_what_is_lost(to, tmp_path):
    out = tmp_path / "new" / f"quiz.{SUFFIXES[to]}"
    done = exams.run("export", built("pooled"), "--to", to, "-o", out)
    assert (done.exit_code, done.stdout) == (0, "")
    assert out.read_bytes() == exported("pooled", to).read_bytes()
    assert "Follow-through" in done.stderr
    assert ("unverified" in done.stderr) == (to == "chaoxing")
    assert ("20  01 An ID3 decision tree" in done.stderr) == (to == "moodle")


@pytest.mark.slow
def test_another_process_at_another_time_gives_the_same_bytes(tmp_path):
    arguments = ("export", built("pooled"), "--to", "canvas", "-o", tmp_path / "q.zip")
    exams.run_apart(*arguments, PYTHONHASHSEED="5", TZ="Asia/Shanghai")
    assert (tmp_path / "q.zip").read_bytes() == exported("pooled", "canvas").read_bytes()


@pytest.mark.parametrize(
    ("to", "name", "more", "message"),
    [
        ("moodle", "exam.json", (), "ends in .xml"),
        ("moodle", "q.xml", ("--whole-papers",), "only for --to canvas"),
        ("canvas", "q.zip", ("--template", "t.xlsx"), "only for --to chaoxing"),
        ("chaoxing", "answers.xlsx", (), "not written over"),
        ("chaoxing", "q.xlsx", ("--template", "missing.xlsx"), "missing.xlsx"),
    ],
)
def test_a_refusal_writes_nothing(to, name, more, message, tmp_path):
    shutil.copy(built("pooled") / "exam.json", tmp_path)
    exams.write_workbook(tmp_path / "answers.xlsx", [["paper"]])
    before = exams.contents(tmp_path)
    done = exams.run("export", tmp_path, "--to", to, "-o", tmp_path / name, *more)
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert exams.contents(tmp_path) == before


def test_marking_yaml_widens_tolerances_and_leaves_out_voided_questions(tmp_path):
    shutil.copy(built("pooled") / "exam.json", tmp_path)
    exams.write(tmp_path / "marking.yaml", "tolerance: {1a: 0.0625}\nvoid: [2]\n")
    assert "voided question is left out" in exgen.export(tmp_path, tmp_path / "q.xml", to="moodle")
    xml = (tmp_path / "q.xml").read_text(encoding="utf-8")
    assert ":0.0625" in xml
    assert [f"/0{number} " in xml for number in (1, 2, 3)] == [True, False, True]


@pytest.mark.parametrize(("key", "item"), [("void", "1b"), ("full_credit", "gain-negative")])
def test_what_is_cancelled_is_not_exported_to_be_marked(tmp_path, key, item):
    shutil.copy(built("pooled") / "exam.json", tmp_path)
    exams.write(tmp_path / "marking.yaml", f"{key}: [{item}]\n")
    with pytest.raises(exgen.ExgenError, match=f"cancels {item}, .*void the whole question"):
        exgen.export(tmp_path, tmp_path / "q.xml", to="moodle")
    assert not (tmp_path / "q.xml").exists()


@pytest.mark.parametrize("to", SUFFIXES)
def test_the_notes_come_in_chinese(to, tmp_path, monkeypatch):
    monkeypatch.setenv("EXGEN_LANGUAGE", "zh")
    notes = exgen.export(built("pooled"), tmp_path / f"quiz.{SUFFIXES[to]}", to=to)
    assert notes.startswith("导入步骤：")
    assert "过程分" in notes


def test_canvas_shows_no_solution_before_the_teacher_allows_it():
    """The sample's one tree is a solution, and students can browse a course's pictures."""
    files = unzipped(exported("pooled", "canvas"))
    assert not [name for name in files if name.endswith(".png")]
    assert "├ " in b"".join(files.values()).decode()
    [settings] = (text for name, text in files.items() if name.endswith("_meta.xml"))
    assert b"<hide_results>always</hide_results>" in settings


def test_simple_formulas_need_no_mathjax():
    assert html(as_html(r"0 \log_2 x - 1")) == "0\u2009log<sub>2</sub>\u2009<var>x</var> − 1"
    assert html(as_html(latex_text("<=30"))) == "&lt;=30"
    assert html(as_html(r"H(D'\,|\,2)")) == "<var>H</var>(<var>D</var>′\u2009|\u20092)"
    assert as_html(r"\frac{1}{2}") is None


def test_names_in_a_formula_use_no_command_inside_text():
    assert for_mathjax(latex_text("a}b 5%")) == r"{\text{a}\rbrace \text{b 5}\%}"


@pytest.mark.parametrize(("to", "told"), [("moodle", "Switch bank"), ("chaoxing", "hand-in links")])
def test_the_notes_name_the_way_on(to, told, tmp_path):
    assert told in exgen.export(built("pooled"), tmp_path / f"quiz.{SUFFIXES[to]}", to=to)
