import re
from dataclasses import replace

import pytest

from exgen.core.exam import Student
from exgen.documents.hand_key import Cell, hand_key
from tests.documents.papers import exam_of, printer_of
from tests.exams import (
    PLAY_TENNIS,
    Page,
    pdf_pages,
    poppler,
    squeezed,
    text_of,
)
from tests.needs import chinese_font

TENNIS = {"use": "id3-tree", "table": str(PLAY_TENNIS), "points": 20}


def built(*questions, students=3, **settings):
    return exam_of(*questions, students=students, **settings)


def printed(exam, folder, output):
    path = folder / f"hand-key.{output}"
    printer_of(output, exam.front).write_hand_key(exam, path)
    return path


def with_boxes(exam, change):
    """The exam, with the boxes of its last paper changed."""
    *others, paper = exam.papers
    [question] = paper.questions
    question = replace(question, boxes=tuple(change(question.boxes)))
    return replace(exam, papers=(*others, replace(paper, questions=(question,))))


@pytest.mark.parametrize("output", ["pdf", "html"])
def test_a_row_holds_the_books_answers(tmp_path, output):
    exam = built(TENNIS)
    path = printed(exam, tmp_path, output)
    text = squeezed("".join(pdf_pages(path)) if output == "pdf" else Page(path).text)
    numbers = "0.940 0.694 0.911 0.788 0.892 0.247 0.029 0.152 0.048"
    for paper in exam.papers:
        row = f"{paper.id} {paper.student.id} {paper.student.name} {numbers} A. Outlook"
        assert squeezed(row) in text
        assert squeezed(f"{paper.id} {paper.student.id} {paper.student.name} 1k") in text
    drawn = text.partition("1k")[2]
    assert [drawn.count(word) for word in ("Humidity", "Normal", "Strong", "(")] == [3, 3, 3, 0]


@pytest.mark.slow
def test_master_papers_run_from_a_to_z_and_on():
    key = hand_key(built({"use": "entropy"}, variants=28))
    codes = [row.code for row in key.questions[0].tables[0].rows]
    assert codes == [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "AB"]
    assert not key.named


def test_a_paper_that_differs_says_so_in_its_own_cell():
    exam = with_boxes(
        built(TENNIS, variants=3),
        lambda boxes: [
            replace(boxes[0], tolerance=0.009),
            replace(boxes[1], points=7.0, tolerance=0.0, answer=4.0),
            replace(boxes[-1], id="1c"),
        ],
    )
    [table] = hand_key(exam).questions[0].tables
    assert table.columns[0].tolerance == "±0.005"
    assert table.rows[0].cells[:3] == (Cell("0.940"), Cell("0.694"), Cell("0.911"))
    assert table.rows[2].cells[:3] == (Cell("0.940", "±0.009"), Cell("4", "[7] ±0"), Cell(""))
    assert [line.id for row in table.rows for line in row.trees] == ["1k", "1k", "1c"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.sweep
def test_a_wide_question_wraps_within_the_margins_and_loses_no_box(tmp_path, language):
    if language == "zh":
        chinese_font()
    wide = {"use": "id3-tree", "difficulty": "hard", "steps": "full"}
    exam = built(wide, {"use": "id3-tree", "steps": "answer"}, language=language)
    key = hand_key(exam)
    assert len(key.questions[0].tables) > 1
    for paper in exam.papers:
        ids = []
        for table in (table for question in key.questions for table in question.tables):
            [row] = [row for row in table.rows if row.code == paper.id]
            ids += [c.id for c, cell in zip(table.columns, row.cells, strict=True) if cell.answer]
            ids += [line.id for line in row.trees]
        assert ids == [box.id for box in paper.boxes]
    places = poppler("pdftotext", "-bbox", printed(exam, tmp_path, "pdf"), "-")
    # A4 less its margin is 547 points; Chinese punctuation may hang a little over.
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', places))) < 553


def test_the_header_is_on_every_page_and_papers_are_in_the_rosters_order(tmp_path):
    exam = built(TENNIS, students=60)
    exam = replace(exam, roster=exam.roster[::-1])
    pages = pdf_pages(printed(exam, tmp_path, "pdf"))
    assert len(pages) > 1
    for page in pages:
        assert "0.940" not in page or re.search(r"Paper +Student +1a +1b", page)
    codes = re.findall(r"(\w+) +\d{5} Student", "\n".join(pages))
    assert codes == [exam.paper_of(student.id).id for student in exam.roster] * 2


@pytest.mark.parametrize("output", ["pdf", "html"])
def test_a_name_stays_text(tmp_path, output):
    exam = built(TENNIS, students=1)
    name = '<script>#panic("x")$'
    exam = replace(exam, papers=(replace(exam.papers[0], student=Student("=1+1", name)),))
    path = printed(exam, tmp_path, output)
    assert "=1+1" + name in squeezed(text_of(path))
    assert output == "pdf" or "script" not in {tag for tag, _ in Page(path).elements}


def test_a_written_answer_has_its_rubric_under_the_table(tmp_path):
    exam = built({"use": "cart-explain"})
    text = Page(printed(exam, tmp_path, "html")).text
    assert text.count("Rubric 1") == len(exam.papers) + 1
    assert [text.count(item) for item in exam.papers[0].boxes[0].rubric] == [1, 1, 1]
