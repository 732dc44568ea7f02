"""The layout's elements, through each of the three writers."""

from io import BytesIO
from typing import get_args

import pytest

from exgen.core.blocks import Grid, Paragraph, TreePicture
from exgen.core.exam import Front
from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.text.spans import Math
from exgen.documents import layout
from exgen.documents.formal_view import FormalHeading, FormalKey, KeySection, KeyStep
from exgen.documents.key_view import GuideRow
from exgen.documents.keys import formal_key
from exgen.documents.layout import Cell, Column, Frame, LineBreak, Row, Styled, Table
from exgen.documents.printer import Printer, Style
from exgen.documents.word.printer import WordPrinter
from tests.documents.papers import words
from tests.documents.word import reading
from tests.exams import squeezed, text_of

FRONT = Front(title="Resit", language="en")
SPANNED = Table(
    "boxed",
    (Column(), Column(share=1), Column("right", 2)),
    (
        Row((Cell(("w21",)), Cell(("w22",), across=2))),
        Row((Cell(("w23",), down=2), Cell(("w24",)), Cell(("w25",))), shaded=True, leads=True),
        Row((Cell(("w26",)), Cell(("w27",), body=(layout.Answers((Frame("w28", 20, 9),)),)))),
    ),
    headed=True,
)
EVERY_ELEMENT = (
    layout.Title(above="w01", title="w02", subtitle="w03", facts=("w04",)),
    layout.Fields((("w05", "w06"),)),
    layout.RuledHeading("w07", "w08", "w10", aside="w09"),
    layout.SectionHeading("w11"),
    layout.Caption("w12"),
    layout.Instructions(((Styled("whole", ("w13", Styled("faint", ("w14",)))),),)),
    layout.Note((Styled("code", ("w15",)), LineBreak(), Styled("aside", ("w16",)))),
    layout.Item("w17", ("w18",), ("w19",), (layout.Prose((Paragraph(("w20",)),)),)),
    layout.Prose((), tight=True),
    SPANNED,
    layout.Beside(
        (layout.Options((("w29", ("w30",)),), 2),), (layout.Answers((Frame("w31", 20, 9),)),), 0.5
    ),
    layout.Answers((Frame("w33", 26, 9, ("w32",)),), labels_above=True, room=8),
    layout.Answers((Frame("w34", None, 30),)),
)


@pytest.mark.parametrize("output", ["pdf", "html", "docx"])
def test_a_document_that_no_writer_knows_has_all_its_words_in_order(tmp_path, output):
    within = [x for it in EVERY_ELEMENT if isinstance(it, layout.Beside) for x in it.left]
    assert set(map(type, (*EVERY_ELEMENT, *within))) == set(get_args(layout.Element))
    booklet = layout.Booklet(running="Running", body=EVERY_ELEMENT, ending="w35")
    if output == "docx":
        text = reading.words(reading.body(BytesIO(WordPrinter(FRONT).booklet(booklet))))
    else:
        path = tmp_path / f"document.{output}"
        path.write_bytes(Printer(Style(output, FRONT)).booklet(booklet))
        text = text_of(path)
    numbers = [int(word[:2]) for word in squeezed(text).split("w")[1:]]
    # Typst sets a cell that spans rows after those rows.
    numbers.remove(23)
    assert numbers == [*range(1, 23), *range(24, 36)]


def test_cells_make_way_for_one_that_spans_rows():
    columns = [[column for column, _ in cells] for _, cells in SPANNED.placed()]
    assert columns == [[0, 1], [0, 1, 2], [1, 2]]


def test_a_formal_key_loses_none_of_a_tree_that_is_longer_than_a_page(tmp_path):
    leaves = [f"leaf{n}x" for n in range(60)]
    tree = TreePicture(Split("A", tuple(Branch((f"v{n}",), Leaf(x)) for n, x in enumerate(leaves))))
    step = KeyStep("(1)", "5", (GuideRow("1a", ("Tree",), "", "", "5", (), wide=True),), (tree,))
    key = FormalKey(
        None, None, FormalHeading(running=""), (), (KeySection("I", (), steps=(step,)),), ()
    )
    [booklet] = formal_key(key, FRONT, 176)
    (path := tmp_path / "key.pdf").write_bytes(Printer(Style("pdf", FRONT)).booklet(booklet))
    assert [word for word in text_of(path).split() if word in leaves] == leaves


@pytest.mark.parametrize(
    "awkward",
    [
        "",
        "two\nlines",
        "long " * 60,
        Math(r"\left(\frac{1}{3}\right)^2 - \sqrt{x_2^2}"),
        Math(r"\frac{\frac{1}{2}}{\frac{3}{4}}"),
    ],
    ids=["empty", "line-end", "long", "tall", "taller"],
)
def test_the_rows_of_a_keys_table_stay_level_whatever_a_cell_holds(tmp_path, awkward):
    rows = [((f"left{n}",), (awkward if n % 2 == 0 else "x",), (f"right{n}",)) for n in range(8)]
    rows[-1] = (rows[-1][0], ("middle",), rows[-1][2])
    grid = Grid((("a",), ("",), ("c",)), tuple(rows))
    booklet = layout.Booklet(running="", body=(layout.Prose((grid,), tight=True),))
    (path := tmp_path / "key.pdf").write_bytes(Printer(Style("pdf", FRONT)).booklet(booklet))
    tops = {word: area.top for _, found in words(path) for word, area in found}
    assert tops["middle"] == pytest.approx(tops["left7"], abs=0.1)
    assert tops["right7"] == pytest.approx(tops["left7"], abs=0.1)
