"""The ready exams are short enough to hand out."""

from dataclasses import replace

import pytest

import exgen
from exgen.services.init import init
from tests.documents.papers import SEED, frames, printer_of
from tests.needs import chinese_font

MM = 72 / 25.4
MOST_PAGES = {
    "quiz": {("sheet", "some"): 2, ("key", "some"): 3},
    "homework": {("sheet", "some"): 8, ("sheet", "none"): 5, ("key", "some"): 10},
    "final": {("sheet", "some"): 8, ("key", "some"): 9},
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", MOST_PAGES)
@pytest.mark.slow
def test_a_ready_exam_keeps_to_its_pages_with_boxes_to_write_in(tmp_path, name, language):
    if language == "zh":
        chinese_font()
    init(tmp_path, language=language, exam=name)
    exam = exgen.build(tmp_path / "exam.yaml", tmp_path / "out", seed=SEED, format="none")
    for (side, room), most in MOST_PAGES[name].items():
        printer = printer_of("pdf", replace(exam.front, room=room))
        (path := tmp_path / "paper.pdf").write_bytes(printer.paper(side, exam.papers[0]))
        pages = frames(path)
        assert len(pages) <= most, (side, room)
        if side == "sheet":
            boxes = [f for page in pages for f in page if f.bottom - f.top > 8.9 * MM]
            boxes = [f for f in boxes if f.right - f.left > 24 * MM]
            assert len(boxes) >= len(exam.papers[0].boxes)
