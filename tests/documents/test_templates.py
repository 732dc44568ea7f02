"""A teacher's own templates, and characters that no font has."""

import json
import re
import warnings

import pytest

import exgen
from exgen import ExgenError
from exgen.documents.printer import Printer, Style
from tests.documents.papers import exam_of
from tests.exams import SMALL, pdf_pages, text_of, write, write_exam, write_workbook

SHEET = {"pdf": "pdf/sheet.typ.jinja", "html": "html/sheet.html.jinja"}
each_output = pytest.mark.parametrize("output", SHEET)
NO_FONT_HAS = "\u0378"
"""A code point to which Unicode has given no character."""


def build(folder, output, template):
    write(folder / "mine" / SHEET[output], template)
    file = write_exam(folder, SMALL, title="Resit", templates="mine")
    return exgen.build(file, folder / "out", format=output)


def printed_with(folder, output, name, template):
    """The text of the one document that the template of this name is for."""
    write(folder / "mine" / name, template)
    exam = exam_of(SMALL, title="Resit", layout="formal" if "formal" in name else "plain")
    printer, path = Printer(Style(output, exam.front, folder / "mine")), folder / f"paper.{output}"
    path.write_bytes(printer.paper("key" if "key" in name else "sheet", exam.papers[0]))
    return text_of(path)


@each_output
def test_one_template_is_replaced_and_the_others_stay(tmp_path, output):
    exam = build(tmp_path, output, "Own sheet #{{ front.title }} #{{ papers[0].code }}")
    sheet = text_of(tmp_path / "out" / f"sheets.{output}").replace("#", "")
    assert sheet.split() == ["Own", "sheet", "Resit", exam.papers[0].id]
    assert "Own sheet" not in text_of(tmp_path / "out" / f"keys.{output}")


def test_pages_that_a_template_adds_have_their_own_header(tmp_path):
    ending = '{% block ending %}#pages("Scrap paper", none)[Rough work]{% endblock %}'
    exam = build(tmp_path, "pdf", '{% extends "exgen/pdf/sheet.typ.jinja" %}' + ending)
    first, *_, last = pdf_pages(tmp_path / "out" / "sheets" / f"{exam.papers[0].id}.pdf")
    assert first.splitlines()[0].split() == ["Resit", "Paper", exam.papers[0].id]
    assert last.split()[:4] == ["Scrap", "paper", "Rough", "work"]


@each_output
def test_a_template_can_change_just_the_heading(tmp_path, output):
    extending = f'{{% extends "exgen/{SHEET[output]}" %}}'
    build(tmp_path, output, extending + "{% block heading %}Faculty of Trees{% endblock %}")
    text = text_of(tmp_path / "out" / f"sheets.{output}")
    assert "Faculty of Trees" in text
    assert "1a" in text


@each_output
@pytest.mark.parametrize(
    "mistake",
    [
        "{% if %}",
        "{{ front.titel }}",
        "{{ front.title | nosuch }}",
        '{% include "nowhere.jinja" %}',
        '{{ t("no.such.message") }}',
        '{{ "%d" % "text" }}',
        "{{ front.__class__.__mro__ }}",
        "{{ papers[0].questions[0].parts[0].boxes[0].answer }}",
        "{{ seed }}",
        "{{ 1 / 0 }}",
        "{{ 'a'.index('b') }}",
    ],
)
def test_a_broken_template_is_refused_with_its_line(tmp_path, output, mistake):
    with pytest.raises(ExgenError, match=r"mine.*sheet\.\w+\.jinja:2: .*;"):
        printed_with(tmp_path, output, SHEET[output], f"First line\n{mistake}\n")


@each_output
def test_a_broken_template_leaves_no_papers(tmp_path, output):
    with pytest.raises(ExgenError, match=r"sheet\.\w+\.jinja:1: "):
        build(tmp_path, output, "{{ seed }}")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "variables"),
    [
        ("sheet", "code student points instructions questions"),
        ("key", "questions[0].guide questions[0].solution"),
        ("formal-sheet", "heading.title sections seal scores"),
        ("formal-key", "heading.title sections"),
    ],
)
@pytest.mark.sweep
def test_a_template_is_given_what_the_manual_lists(tmp_path, name, variables):
    asked = "".join(f"{{{{ papers[0].{name} is defined }}}} " for name in variables.split())
    shown = printed_with(tmp_path, "html", f"html/{name}.html.jinja", asked)
    assert shown.split() == ["True"] * len(variables.split())


@each_output
@pytest.mark.parametrize("name", ["sheet", "formal-sheet", "formal-key"])
def test_a_line_goes_above_the_standard_heading(tmp_path, output, name):
    name = SHEET[output].replace("sheet", name)
    heading = "{% block heading %}School {{ paper is defined }}\n{{ super() }}{% endblock %}"
    text = printed_with(tmp_path, output, name, f'{{% extends "exgen/{name}" %}}{heading}')
    assert re.search(r"(?i)school true\s+Resit", text)


@each_output
@pytest.mark.parametrize("name", ["boxes", "formal"])
def test_a_copy_that_lacks_what_the_others_call_is_refused_by_name(tmp_path, output, name):
    name = SHEET[output].replace("sheet", name)
    with pytest.raises(ExgenError, match=rf'mine: .*{name}.*earlier exgen.*"exgen templates"'):
        printed_with(tmp_path, output, name, "{% macro definitions() %}{% endmacro %}")


def test_a_template_that_nothing_uses_is_named(tmp_path):
    write(tmp_path / "mine" / "html" / "sheet.css.jinja", "p { color: red; }")
    write(tmp_path / "mine" / "html" / "crest.jinja", "Crest")
    with pytest.warns(exgen.ExgenWarning) as caught:
        build(tmp_path, "html", '{% include "html/crest.jinja" %}')
    [warning] = caught
    assert "sheet.css.jinja: it has no effect" in str(warning.message)


@pytest.mark.parametrize(
    ("layout", "changed", "used"),
    [("formal", "sheet", "formal-sheet"), ("plain", "formal-key", "key")],
)
def test_a_change_to_the_other_layout_s_template_is_named(tmp_path, layout, changed, used):
    file = write_exam(tmp_path, SMALL, templates="mine", layout=layout)
    write(tmp_path / "mine" / "html" / f"{changed}.html.jinja", "Crest")
    with pytest.warns(exgen.ExgenWarning, match=f"{changed}.html.jinja: .* uses {used}.html"):
        exgen.build(file, tmp_path / "out", format="html")

    write(tmp_path / "mine" / "html" / f"{used}.html.jinja", "Crest")
    with warnings.catch_warnings(action="error"):
        exgen.build(file, tmp_path / "out", format="html")


def test_a_mistake_in_typst_is_refused_with_its_message(tmp_path):
    with pytest.raises(ExgenError, match=r"(?s)mine.*#nosuchfunction\(\)") as refusal:
        build(tmp_path, "pdf", '#set text(font: "No Such Font")\n#nosuchfunction()')
    assert "font" not in str(refusal.value)
    assert ".typ:" not in str(refusal.value)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("place", ["title", "name", "column", "value"])
@pytest.mark.sweep
def test_a_character_that_no_font_has_is_refused_with_the_remedy(tmp_path, place):
    text = dict.fromkeys(("title", "name", "column", "value"), "plain") | {place: NO_FONT_HAS}
    table = [(f"A{text['column']}", "Class"), (f"x{text['value']}", "Yes"), ("y", "No")]
    write_workbook(tmp_path / "own.xlsx", table)
    students = [("student id", "name"), ("1", "Ann"), ("2", f"Bo {text['name']}")]
    roster = write_workbook(tmp_path / "roster.xlsx", students)
    exam = {"title": text["title"], "questions": [{"use": "gini", "table": "own.xlsx"}]}
    file = write(tmp_path / "exam.yaml", json.dumps(exam))
    with pytest.raises(ExgenError, match=r"U\+0378.*install.*fonts:"):
        exgen.build(file, tmp_path / "out", roster=roster)
    assert not (tmp_path / "out").exists()


def test_a_rule_for_tables_reaches_the_data(tmp_path):
    rule = "{% block body %}#show table: [TABLE-HERE]\n{{ super() }}{% endblock %}"
    text = printed_with(
        tmp_path, "pdf", SHEET["pdf"], '{% extends "exgen/pdf/sheet.typ.jinja" %}' + rule
    )
    table = exam_of(SMALL, title="Resit").papers[0].questions[0].table
    assert "TABLE-HERE" in text
    assert "".join(table.rows[0]) not in "".join(text.split())
