"""Pictures, planes, noted trees and named tables, in every output."""

import base64
from dataclasses import replace
from io import BytesIO

import docx
import pikepdf
import pytest
from PIL import Image
from rich.console import Console

from exgen.core.blocks import Axis, DataTable, NodeNote, Plane, TreePicture
from exgen.core.errors import InvalidValueError
from exgen.core.exam import Front
from exgen.core.nodes import Branch, Cut, Leaf, Side, Split
from exgen.core.table import Table
from exgen.documents.figures import drawn, regions_in_words
from exgen.documents.picture_files import read_picture
from exgen.documents.printer import Printer, Style
from exgen.documents.terminal import TerminalBlocks
from exgen.documents.word.printer import WordPrinter
from exgen.exchange.lms.markup import Html

FRONT = Front(title="Quiz", language="en")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48">{}</svg>'


def cut(attribute, at, below, above):
    below, above = (x if isinstance(x, Cut) else Leaf(x) for x in (below, above))
    return Cut(attribute, at, (Side("<=", below), Side(">", above)))


PLANE = Plane(Axis("X1", -1, 2), Axis("X2", -1, 2), cut("X1", 1, cut("X2", 0, -3.0, 15.0), 5.0))
NOTED = TreePicture(
    Split("Weekend", (Branch(("yes",), Leaf("Wait")), Branch(("no",), Leaf("Leave")))),
    (NodeNote((), "A", "80, 20"), NodeNote((("Weekend", "no"),), "C", "60, 5")),
)
NAMED = DataTable(Table(("X", "C1"), "C1", (("low", "45"),)), ("Table D",), numbered=False)


@pytest.fixture
def blocks(tmp_path):
    Image.new("RGB", (192, 96), "red").save(tmp_path / "red.jpg")
    return replace(read_picture("red.jpg", tmp_path), alt="a <red> field"), PLANE, NOTED, NAMED


def pixels(picture):
    return Image.open(BytesIO(base64.b64decode(picture.data)))


def refusal(name, folder):
    with pytest.raises(InvalidValueError) as raised:
        read_picture(name, folder)
    return raised.value.diagnostics[0].code


def test_an_svg_is_kept_as_pixels_without_its_script(tmp_path):
    shapes = '<script>alert(1)</script><rect width="96" height="48" fill="#00f"/>'
    (tmp_path / "a.svg").write_text(SVG.format(shapes))
    picture = read_picture("a.svg", tmp_path)
    assert picture.media == "png"
    assert pixels(picture).getpixel((9, 9)) == (0, 0, 255)
    assert picture.width == pytest.approx(2 * picture.height, abs=0.3)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "A Teacher"
    Image.new("RGB", (2000, 1000)).save(tmp_path / "a.jpg", exif=exif)
    picture = read_picture("a.jpg", tmp_path)
    assert pixels(picture).size == (800, 1600)
    assert not pixels(picture).getexif()
    assert (picture.width, picture.height) == (55, 110)


def test_what_is_no_picture_of_this_folder_is_refused(tmp_path):
    (bank := tmp_path / "bank").mkdir()
    Image.new("RGB", (2, 2)).save(tmp_path / "out.png")
    (bank / "link.png").symlink_to(tmp_path / "out.png")
    (bank / "text.png").write_text("no picture")
    (bank / "text.svg").write_text("no picture")
    (bank / "links.svg").write_text(SVG.format('<image href="../out.png"/>'))
    (bank / "long.svg").write_text(SVG.format(" " * 2**20))
    Image.new("1", (8001, 8000)).save(bank / "vast.png")
    expected = {
        "../out.png": "outside",
        str(tmp_path / "out.png"): "outside",
        "link.png": "outside",
        "absent.png": "unreadable",
        "text.png": "unknown",
        "text.svg": "unknown",
        "links.svg": "links",
        "long.svg": "large",
        "vast.png": "pixels",
    }
    assert {name: refusal(name, bank).removeprefix("picture.") for name in expected} == expected


def test_a_plane_has_each_label_in_its_region():
    assert regions_in_words(PLANE) == [
        "−1 < X1 ≤ 1, −1 < X2 ≤ 0: −3",
        "−1 < X1 ≤ 1, 0 < X2 ≤ 2: 15",
        "1 < X1 ≤ 2, −1 < X2 ≤ 2: 5",
    ]
    at = {label.text: (label.x + label.width / 2, label.y) for label in drawn(PLANE)[0].labels}
    assert at["−3"][0] == pytest.approx(at["15"][0])
    assert at["15"][0] < at["5"][0]
    assert at["15"][1] < at["5"][1] < at["−3"][1]


def test_a_page_holds_them_all(blocks):
    page = Printer(Style("html", FRONT)).document("Figures", blocks).decode()
    for shown in ("data:image/jpeg;base64,", "a &lt;red&gt; field", ">A: Weekend<", ">(60, 5)<"):
        assert shown in page
    assert "<caption>Table D</caption>" in page
    assert "<tr><td>low</td>" in page


def test_a_pdf_holds_the_picture(blocks):
    with pikepdf.open(BytesIO(Printer(Style("pdf", FRONT)).document("Figures", blocks))) as pdf:
        images = [x for x in pdf.objects if isinstance(x, pikepdf.Stream) and "/Width" in x]
        assert [(image.Width, image.Height) for image in images] == [(192, 96)]


def test_a_word_file_holds_them_all(blocks):
    document = docx.Document(BytesIO(WordPrinter(FRONT).document("Figures", blocks)))
    assert [round(shape.width.mm) for shape in document.inline_shapes][:1] == [51]
    assert len(document.inline_shapes) == 3
    assert "Table D" in [paragraph.text for paragraph in document.paragraphs]
    assert [cell.text for cell in document.tables[0].rows[1].cells] == ["low", "45"]


def test_the_terminal_tells_them_in_words(blocks):
    console = Console(width=80, record=True)
    console.print(TerminalBlocks(blocks))
    text = console.export_text()
    for shown in ("a <red> field", "0 < X2 ≤ 2: 15", "no → C: Leave (60, 5)", "Table D"):
        assert shown in text


def test_an_lms_gets_each_figure_as_a_file(blocks):
    markup = Html("canvas", FRONT)
    page, files = markup.page(blocks), markup.take_pictures()
    assert [Image.open(BytesIO(file.content)).format for file in files] == ["JPEG", "PNG", "PNG"]
    assert all(file.name in page for file in files)
    assert "Table D" in page
