"""What a student is handed."""

import math
import re

import pikepdf
import pytest

import exgen
from exgen.core.text.catalogue import Catalogue
from exgen.documents.layout import with_minus
from tests.documents.papers import (
    FRONT,
    SEED,
    all_boxes,
    each_paper,
    exam_of,
    numbered_rows,
    printer_of,
    words,
)
from tests.exams import (
    PLAY_TENNIS,
    SMALL,
    Page,
    boxes,
    data,
    pdf_pages,
    squeezed,
    text_of,
    write_exam,
)

each_language = pytest.mark.parametrize("language", ["en", "zh"])
each_output = pytest.mark.parametrize("output", ["pdf", "html"])


def everything_in(path):
    """The text, and all that lies unseen in the file."""
    if path.suffix == ".html":
        return path.read_text("utf-8")
    with pikepdf.open(path) as document:
        assert not document.attachments
        return text_of(path) + str(document.open_metadata()) + str(document.docinfo)


@each_output
@each_language
def test_a_sheet_has_the_heading_the_student_the_tables_and_the_boxes(printed, language, output):
    front, wording = FRONT[language], Catalogue(language)
    for paper, path in each_paper(printed(language, output), "sheets"):
        text = squeezed(text_of(path))
        for expected in (
            *(str(front[key]) for key in ("course", "title", "date", "duration")),
            *front["instructions"].splitlines(),
            *paper["student"].values(),
            paper["id"],
            wording.plain("sheet.points") + "21 7 13 41",
            *map(numbered_rows, paper["questions"]),
            *(box["id"] for box in all_boxes(paper)),
        ):
            assert squeezed(expected) in text


@each_output
def test_a_sheet_states_the_precision_and_the_conventions(printed, output):
    for _, path in each_paper(printed("en", output), "sheets"):
        text = squeezed(text_of(path))
        for topic in ("3 decimal", "base 2", "majority", "tie"):
            assert squeezed(topic) in text


@each_output
def test_a_chinese_sheet_and_key_have_no_english(printed, output):
    symbols = {"log", "Gain", "Gini"}
    for side in ("sheets", "keys"):
        for _, path in each_paper(printed("zh", output), side):
            assert set(re.findall("[A-Z]?[a-z]{3,}", text_of(path))) <= symbols


@each_output
@each_language
def test_a_sheet_holds_no_seed_and_no_answer(printed, language, output):
    folder = printed(language, output)
    for paper, path in each_paper(folder, "sheets"):
        for text in map(everything_in, (path, folder / f"sheets.{output}")):
            assert SEED not in text
            for box in all_boxes(paper):
                if box["type"] == "number":
                    assert not re.search(r"(?<![\d.])" + re.escape(f"{box['answer']:.3f}"), text)
        assert not re.search(r"\d\.\d\d\d", text_of(path))


@each_output
def test_the_boxes_of_a_branch_do_not_give_the_root_away(printed, output):
    for paper, path in each_paper(printed("en", output), "sheets"):
        question = paper["questions"][0]
        rows, attributes, _ = data(question)
        root, tree = boxes(question, "best_attribute")[0], boxes(question, "tree")[0]
        text = text_of(path)
        below = text[text.rindex(root["id"]) : text.rindex(tree["id"])]
        assert boxes(question, "rows")[0]["id"] in below
        assert len({below.count(attribute) for attribute in attributes}) == 1
        assert not {row[a] for row in rows for a in attributes} & set(re.findall(r"\w+", below))


@each_output
def test_a_table_of_logarithms_is_printed_if_asked_for(tmp_path, output):
    file = write_exam(tmp_path, SMALL | {"rows": 23, "attributes": 5}, log_table=True)
    exgen.build(file, tmp_path / "out", format=output)
    logs = re.findall(r"\d\.\d\d\d", text_of(tmp_path / "out" / f"sheets.{output}"))
    assert logs[:23] == [f"{math.log2(n):.3f}" for n in range(1, 24)]


@pytest.mark.parametrize("name", ["sheets", "keys", "fairness"])
def test_html_is_self_contained(printed, name):
    path = printed("en", "html") / f"{name}.html"
    for tag, attributes in Page(path).elements:
        assert tag not in ("script", "link", "img", "iframe", "object")
        assert "src" not in attributes
        assert attributes.get("href", "#").startswith("#")
    assert not re.search(r"url\(|@import", path.read_text("utf-8"))


def own_question(folder, output, names, side="sheet", **settings):
    columns = {name: ["T", "F"] for name in names} | {"Y": ["+", "-"]}
    ask = ["gain(D, a) for a in attributes(D)", "best(D, gain)"]
    question = {
        "title": "Own",
        "tables": {"D": {"rows": 12, "columns": columns}},
        "text": "<<D>>",
        "parts": [{"text": "Choose.", "points": 4, "ask": ask}],
    }
    exam = exam_of(question, **settings)
    path = folder / f"{side}.{output}"
    path.write_bytes(printer_of(output, exam.front).paper(side, exam.papers[0]))
    return path


def test_options_that_their_box_names_are_not_listed(tmp_path):
    [(_, placed)] = words(own_question(tmp_path, "pdf", "PQ"))
    assert [word for word, _ in placed].count("P") == 2  # Over its column and over its square.
    page = own_question(tmp_path, "html", "PQ").read_text("utf-8")
    assert "1c\u2002P / Q" in page
    assert 'class="options' not in page


@pytest.mark.parametrize("output", ["pdf", "html"])
def test_a_formula_stands_once_before_its_rows_of_boxes(tmp_path, output):
    """The ten subsets of the table take three rows."""
    exam = exam_of({"use": "information-gain", "steps": "full", "table": str(PLAY_TENNIS)})
    path = tmp_path / f"sheet.{output}"
    path.write_bytes(printer_of(output, exam.front).paper("sheet", exam.papers[0]))
    assert len(re.findall("[⋅·] ?\\)", text_of(path))) == 1


def test_a_parts_words_are_not_squeezed_beside_its_boxes(tmp_path):
    exam = exam_of({"pick": 9, "type": "true-false"}, {"use": "post-pruning", "difficulty": "easy"})
    (path := tmp_path / "sheet.pdf").write_bytes(
        printer_of("pdf", exam.front).paper("sheet", exam.papers[0])
    )
    assert "whole tree’s validation accuracy as it stands" in "".join(pdf_pages(path))


def test_the_other_of_two_attributes_is_no_slip(tmp_path):
    said = [text_of(own_question(tmp_path, "html", names, "key")) for names in ("PQ", "PQR")]
    assert ["the worst chosen" in key for key in said] == [False, True]


def test_options_stand_next_to_their_box_under_the_room_for_working(tmp_path):
    [(_, placed)] = words(own_question(tmp_path, "pdf", ["Wind", "Rain"], room="ample"))
    tops = {word: area.top * 25.4 / 72 for word, area in placed}
    assert tops["A."] - tops["Choose."] > 20
    assert 0 < tops["1a"] - tops["A."] < 15


@each_output
def test_a_class_called_minus_is_printed_as_the_sign(tmp_path, output):
    sheet, key = (text_of(own_question(tmp_path, output, "PQ", s)) for s in ("sheet", "key"))
    assert sheet.count("+") + sheet.count("−") == 12
    assert re.search(r"\d \+, \d+ −\.", key)


@pytest.mark.parametrize("text", ["k-d tree", "this - that", "pre-, post-", "-3", "O-", "a --"])
def test_other_hyphens_stay(text):
    assert with_minus(text) == text
