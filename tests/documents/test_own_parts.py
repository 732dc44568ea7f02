"""What a teacher's own questions bring to a paper: headings, grids, rubrics, shared tables."""

import re
from dataclasses import replace
from io import BytesIO

import pikepdf
import pytest

from exgen.core.blocks import Axis, DataTable, Paragraph, Plane
from exgen.core.boxes import ChoiceBox, EssayBox, NumberBox
from exgen.core.exam import BoxGrid, Front, Paper, Part, Question
from exgen.core.table import Table
from exgen.core.text.spans import Math
from exgen.documents.key_view import answer_text
from exgen.documents.word.printer import WordPrinter
from tests.documents.papers import each_paper, frames, printer_of, words
from tests.documents.word import reading
from tests.exams import squeezed, text_of

TABLE = DataTable(Table(("B", "A", "Y"), "Y", (("kiwi", "t", "p"), ("fig", "f", "n"))), ("D1",))
AXES = Plane(Axis("X1", 0, 2, (0, 1, 2)), Axis("X2", 0, 2, (0, 1, 2)))
CELLS = tuple(
    NumberBox(id=f"1{x}", asks="count", points=1, label=("cell",), answer=1, tolerance=0)
    for x in "abcd"
)
CHOICE = ChoiceBox(id="1e", asks="best", points=1, label=("Best",), answer="A", options=("B", "A"))
PROOF = EssayBox(
    id="2a",
    asks="text",
    points=3,
    label=(),
    answer="So.",
    rubric=("Names it", "Proves it"),
    rubric_points=(1, 2),
)
DRAWING = EssayBox(id="2b", asks="text", points=2, label=(), answer="", rubric=("Cuts",), axes=AXES)
MATRIX = BoxGrid((("Is p",), ("Is n",)), (("Said p",), ("Said n",)), ("1a", "1b", "1c", "1d"))
FIRST = Question(
    use="own",
    title="Matrix",
    points=5,
    prompt=(Paragraph(("Count.",)), TABLE),
    parts=(Part(("Fill in.",), MATRIX.boxes, 4, (MATRIX,)), Part(("Choose.",), ("1e",))),
    boxes=(*CELLS, CHOICE),
    solution=(),
    section="Calculations",
)
SECOND = replace(
    FIRST,
    title="Theory",
    parts=(Part(("Prove.",), ("2a",)), Part(("Draw.",), ("2b",))),
    boxes=(PROOF, DRAWING),
)
PAPER = Paper(id="A", questions=(FIRST, SECOND))
FRONT = Front(title="Own", language="en")

each_output = pytest.mark.parametrize("output", ["pdf", "html", "docx"])
each_layout = pytest.mark.parametrize("layout", ["plain", "formal"])


def said(folder, side, output, layout):
    front = replace(FRONT, layout=layout)
    if output == "docx":
        document = BytesIO(WordPrinter(front).paper(side, PAPER))
        return squeezed(reading.words(reading.body(document)))
    (path := folder / f"{side}.{output}").write_bytes(printer_of(output, front).paper(side, PAPER))
    return squeezed(text_of(path))


@each_output
@each_layout
@pytest.mark.sweep
def test_the_sheet(tmp_path, output, layout):
    text = said(tmp_path, "sheet", output, layout)
    assert text.count("Calculations") == text.count("kiwi") == 1
    assert text.index("Calculations") < text.index("Matrix") < text.index("Theory")
    assert "(D1:seequestion1.)" in text
    assert "SaidpSaidnIsp1a1bIsn1c1d" in text
    assert not re.search(r"A\.B|B\.A|Provesit", text)
    assert output == "docx" or "X2" in text


@each_output
@each_layout
def test_the_key_gives_each_item_of_a_rubric_its_points(tmp_path, output, layout):
    text = said(tmp_path, "key", output, layout)
    assert "Namesit(1point)" in text
    assert "Provesit(2points)" in text
    assert "Calculations" in text


def test_a_marker_is_told_the_same():
    assert "Proves it (2 points)" in answer_text(PROOF, FRONT.words)
    assert answer_text(CHOICE, FRONT.words) == "A"


def test_room_moves_the_boxes_down_and_a_question_can_have_its_own(tmp_path):
    def first_box(exam_room, own=None):
        question = replace(FIRST, room=own)
        source = printer_of("html", replace(FRONT, room=exam_room))
        page = source.paper("sheet", Paper(id="A", questions=(question,))).decode()
        return float(re.search(r"--room: ([\d.]+)mm", page)[1])

    assert 0 == first_box("none") < first_box("some") < first_box("ample")
    assert first_box("none", "ample") == first_box("ample")


def test_no_line_ends_in_a_minus_sign(tmp_path):
    sums = (Math(" - ".join(f"0.{n}25" for n in range(length))) for length in (2, 3, 30))
    text = tuple(span for formula in sums for span in (formula, " is −0.5 or -0.25 ") * 12)
    path = tmp_path / "sums.pdf"
    path.write_bytes(printer_of("pdf", FRONT).document("Sums", [Paragraph(text)]))
    for _, placed in words(path):
        last = {round(area.bottom / 6): word for word, area in sorted(placed, key=lambda w: w[1])}
        assert len(last) > 5
        assert not [word for word in last.values() if word[-1] in "−-"]


@pytest.mark.parametrize("side", ["sheets", "keys"])
def test_a_pile_has_a_bookmark_for_each_student(printed, side):
    folder, expected, page = printed("en", "pdf"), [], 0
    for paper, path in each_paper(folder, side):
        student = paper["student"]
        expected.append((f"{student['id']} {student['name']} · {paper['id']}", page))
        page += (len(frames(path)) + 1) // 2 * 2
    with pikepdf.open(folder / f"{side}.pdf") as pile, pile.open_outline() as outline:
        found = [(x.title, pikepdf.Page(x.destination[0]).index) for x in outline.root]
    assert found == expected
