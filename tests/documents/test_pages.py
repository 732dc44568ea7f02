"""Page furniture, paper sizes, page breaks, and printing on both sides."""

from dataclasses import asdict, replace

import pytest
from PIL import Image, ImageOps

import exgen
from exgen.core.text.catalogue import Catalogue
from tests.documents.papers import (
    Area,
    all_boxes,
    each_paper,
    exam_of,
    frames,
    numbered_rows,
    printer_of,
    words,
)
from tests.exams import SMALL, pdf_pages, poppler, squeezed, write, write_exam

each_language = pytest.mark.parametrize("language", ["en", "zh"])
each_side = pytest.mark.parametrize("side", ["sheets", "keys"])
MM = 72 / 25.4


def printable(page):
    """What an office printer reaches."""
    return Area(5 * MM, 5 * MM, page.right - 5 * MM, page.bottom - 5 * MM)


def check_tables_are_whole(paper, path):
    pages = list(map(squeezed, pdf_pages(path, "-raw")))
    for question in paper["questions"]:
        assert any(numbered_rows(question) in page for page in pages)


def check_boxes_are_whole(paper, path):
    """Each box is one closed frame that holds its id, a labelled square for each option, and
    nothing else."""
    framed = []
    for (page, placed), outlines in zip(words(path), frames(path), strict=True):
        inner = [one for one in outlines if any(o != one and o.holds(one) for o in outlines)]
        for frame in (outline for outline in outlines if outline not in inner):
            assert printable(page).holds(frame)
            assert frame.bottom - frame.top >= 7 * MM
            inside = sorted(word for word, area in placed if frame.meets(area))
            framed.append((inside, sum(map(frame.holds, inner))))
    counts = {box["id"]: len(box.get("options", ())) for box in all_boxes(paper)}
    assert framed == [([box, *"ABCDEFGHIJ"[:count]], count) for box, count in counts.items()]


@each_side
@each_language
def test_each_page_has_the_paper_code_and_its_number(printed, language, side):
    for paper, path in each_paper(printed(language, "pdf"), side):
        pages = pdf_pages(path)
        assert len(pages) > 2
        for number, text in enumerate(pages, 1):
            place = Catalogue(language).plain("page", page=number, pages=len(pages))
            assert paper["id"] in text
            assert squeezed(place) in squeezed(text)


@each_side
@pytest.mark.parametrize(("language", "size"), [("en", (210, 297)), ("zh", (215.9, 279.4))])
def test_pages_are_a4_or_letter_and_no_word_runs_off_them(printed, language, size, side):
    for page, placed in words(printed(language, "pdf") / f"{side}.pdf"):
        assert (page.right / MM, page.bottom / MM) == pytest.approx(size, abs=0.1)
        assert [word for word, area in placed if not printable(page).holds(area)] == []


@each_language
def test_no_ink_lies_where_a_printer_cannot_reach(printed, language, tmp_path):
    """The corner marks and the QR code lie furthest out."""
    _, path = each_paper(printed(language, "pdf"), "sheets")[0]
    poppler("pdftoppm", "-gray", "-r", "127", "-singlefile", path, tmp_path / "page")
    with Image.open(tmp_path / "page.pgm") as page:
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        margins = left, top, page.width - right, page.height - bottom
    assert all(5 <= pixels / 5 < 8 for pixels in margins)


@each_side
@each_language
def test_the_joined_file_is_every_paper_on_fresh_leaves(printed, language, side):
    folder, expected = printed(language, "pdf"), []
    for _, path in each_paper(folder, side):
        pages = pdf_pages(path)
        expected += pages + [""] * (len(pages) % 2)
    assert pdf_pages(folder / f"{side}.pdf") == expected


@pytest.mark.parametrize("length", [1, 2])
@pytest.mark.sweep
def test_a_blank_page_follows_only_a_paper_of_odd_length(tmp_path, length):
    write(tmp_path / "mine" / "pdf" / "sheet.typ.jinja", "#pagebreak()".join(["Text"] * length))
    file = write_exam(tmp_path, SMALL, templates="mine")
    exgen.build(file, tmp_path / "out", variants=2)
    pages = [page.strip() for page in pdf_pages(tmp_path / "out" / "sheets.pdf")]
    assert pages == ["Text", "Text" if length == 2 else ""] * 2


@each_language
def test_no_table_or_box_is_cut(printed, language):
    for paper, path in each_paper(printed(language, "pdf"), "sheets"):
        check_tables_are_whole(paper, path)
        check_boxes_are_whole(paper, path)
    for paper, path in each_paper(printed(language, "pdf"), "keys"):
        check_tables_are_whole(paper, path)


@pytest.mark.parametrize("lines", [6, 13, 20, 27])
@pytest.mark.sweep
def test_nor_wherever_the_page_break_falls(tmp_path, lines):
    entry = {"use": "id3-tree", "steps": "full", "rows": 20, "attributes": 5, "splits": 2}
    exam = exam_of(entry)
    paper = {"questions": list(map(asdict, exam.papers[0].questions))}
    front = replace(exam.front, instructions="Read on.\n" * lines, paper_size="letter")
    path = tmp_path / "sheet.pdf"
    path.write_bytes(printer_of("pdf", front).paper("sheet", exam.papers[0]))
    check_tables_are_whole(paper, path)
    check_boxes_are_whole(paper, path)


@pytest.mark.slow
def test_html_prints_with_the_code_on_each_page_and_its_tables_whole(printed, tab, tmp_path):
    paper, path = each_paper(printed("en", "html"), "sheets")[0]
    tab.goto(path.as_uri())
    tab.pdf(path=tmp_path / "printed.pdf", prefer_css_page_size=True)
    assert all(paper["id"] in page for page in pdf_pages(tmp_path / "printed.pdf"))
    check_tables_are_whole(paper, tmp_path / "printed.pdf")
