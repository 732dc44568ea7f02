"""What exgen writes into PDFs, as qpdf reads it."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
import typst
from PIL import Image

from exgen.documents.pdf_pages import Pdf, join_for_duplex

SHEET = """
= Not 1 0 R (nor 999 0 R) nor \\) 2 0 R
#link("spot:1a/0", box(width: 20pt, height: 10pt)) #link("https://example.org/3 0 R")[kept]
#pagebreak() #link((page: 1, x: 0pt, y: 0pt))[back] #pagebreak() $x^2$
"""


@pytest.fixture(scope="module")
def compiled():
    compiler = typst.Compiler(ignore_system_fonts=True)
    return lambda source: compiler.compile(source.encode(), pdf_tags=False)


def opened(document):
    pdf = pikepdf.open(BytesIO(document), attempt_recovery=False)
    assert pdf.check_pdf_syntax() == []
    return pdf


def test_links_are_taken_out_and_all_else_stays(compiled):
    pdf = Pdf(document := compiled(SHEET))
    [(name, (left, bottom, right, top))] = pdf.take_links(pdf.pages[0], "spot:")
    assert (name, right - left, top - bottom) == pytest.approx(("1a/0", 20, 10), abs=0.001)
    pdf.draw_under(pdf.pages[0], "1 2 3 4 re f")
    before, after = opened(document), opened(pdf.as_bytes())
    assert [link.A.URI for link in after.pages[0].Annots] == ["https://example.org/3 0 R"]
    assert after.Root.Outlines.First.Title == "Not 1 0 R (nor 999 0 R) nor ) 2 0 R"
    drawn = [stream.read_bytes() for stream in after.pages[0].Contents]
    assert drawn == [b"q 1 2 3 4 re f Q\n", before.pages[0].Contents.read_bytes()]


def test_a_scan_goes_under_its_own_page_alone(compiled):
    pdf = Pdf(compiled("a #pagebreak() a"))
    Image.new("RGB", (3, 2), "red").save(jpeg := BytesIO(), "JPEG")
    pdf.lay_under(pdf.pages[0], jpeg.getvalue(), (3, 2), False, (1, 2, 31, 22))
    marked = opened(pdf.as_bytes())
    assert marked.pages[0].Resources.XObject.Scan.read_raw_bytes() == jpeg.getvalue()
    assert "/XObject" not in marked.pages[1].Resources


def test_each_document_starts_on_a_fresh_leaf_at_its_bookmark(compiled, tmp_path):
    (odd := tmp_path / "odd.pdf").write_bytes(compiled(SHEET))
    (even := tmp_path / "even.pdf").write_bytes(compiled("a #pagebreak() b"))
    names = ["张三 (1", "B", "\\ 1 0 R"]
    join_for_duplex([odd, even, odd], tmp_path / "pile.pdf", names)
    pile = opened((tmp_path / "pile.pdf").read_bytes())
    with pile.open_outline(strict=True) as outline:
        found = [(item.title, pikepdf.Page(item.destination[0]).index) for item in outline.root]
    assert found == list(zip(names, (0, 4, 6), strict=True))
    assert ["/Contents" in page for page in pile.pages] == [1, 1, 1, 0, 1, 1, 1, 1, 1, 0]
    assert pikepdf.Page(pile.pages[7].Annots[0].Dest[0]).index == 6


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_an_ordinary_error(compiled, tmp_path):
    (tmp_path / "one.pdf").write_bytes(compiled("a"))
    with pytest.raises(OSError, match="No space"):
        join_for_duplex([tmp_path / "one.pdf"] * 10, Path("/dev/full"))
