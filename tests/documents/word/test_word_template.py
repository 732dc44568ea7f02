"""A teacher's own Word file as the template."""

import zipfile
from io import BytesIO

import docx
import openpyxl
import pytest
from docx.oxml.ns import qn
from docx.shared import Mm, Pt

import exgen
from exgen.documents.word.markup import field
from exgen.documents.word.package import join
from exgen.documents.word.printer import WordPrinter
from exgen.documents.word.template import read_template
from tests.documents.papers import exam_of
from tests.documents.word.reading import (
    body,
    found,
    libreoffice,
    parts,
    running,
    set_pages,
    styled,
    words,
)
from tests.exams import SMALL, run, write, write_exam
from tests.needs import ROOT

LOGO = ROOT / "docs" / "images" / "gini.png"


def letterhead():
    document = docx.Document()
    section = document.sections[0]
    section.left_margin = Mm(40)
    section.header.paragraphs[0].text = "北方大学"
    section.header.paragraphs[0].add_run().add_picture(str(LOGO), height=Mm(8))
    document.styles["Normal"].font.name = "Garamond"
    document.styles["Normal"].font.size = Pt(14)
    return document


def saved(document):
    document.save(buffer := BytesIO())
    return buffer.getvalue()


def rewritten(content, *changes):
    with zipfile.ZipFile(buffer := BytesIO(), "w") as package:
        for name, part in parts(BytesIO(content)).items():
            for old, new in changes:
                part = part.replace(old.encode(), new.encode())
            package.writestr(name, part)
    return buffer.getvalue()


def built(folder, template, roster=None, **settings):
    (folder / "ours.docx").write_bytes(template)
    file = write_exam(folder, SMALL, word={"template": "ours.docx"}, **settings)
    exgen.build(file, folder / "out", format="docx", roster=roster, variants=None if roster else 2)
    return folder / "out" / "sheets.docx"


def sheets_with(folder, template, *questions, **settings):
    """The joined sheets alone, of an exam that other tests share."""
    (folder / "ours.docx").write_bytes(template)
    exam = exam_of(*questions or [SMALL], variants=2, **settings)
    printer = WordPrinter(exam.front, template=read_template(folder / "ours.docx"))
    paths = [folder / f"{paper.id}.docx" for paper in exam.papers]
    for path, paper in zip(paths, exam.papers, strict=True):
        path.write_bytes(printer.paper("sheet", paper))
    join(paths, folder / "sheets.docx")
    return folder / "sheets.docx"


FORMS = {
    "as it is": lambda content, _: content,
    "a .dotx": lambda content, _: rewritten(content, ("document.main", "template.main")),
    "Chinese names and ids": lambda content, _: rewritten(
        content,
        ('name w:val="Normal"', 'name w:val="正文"'),
        ('name w:val="heading 1"', 'name w:val="标题 1"'),
        ('"Normal"', '"a"'),
        ('"Heading1"', '"1"'),
    ),
    "saved by LibreOffice": lambda content, folder: through_libreoffice(content, folder),
}


def through_libreoffice(content, folder):
    (folder / "first.docx").write_bytes(content)
    return (libreoffice(folder, "docx", folder / "first.docx") / "first.docx").read_bytes()


@pytest.mark.parametrize("form", FORMS)
def test_it_supplies_header_margins_fonts_and_styles(tmp_path, form):
    document = docx.Document(sheets_with(tmp_path, FORMS[form](saved(letterhead()), tmp_path)))
    for section, paper in zip(document.sections, exam_of(SMALL, variants=2).papers, strict=True):
        assert section.left_margin.mm == pytest.approx(40, abs=0.1)
        assert [paragraph.text for paragraph in section.header.paragraphs] == ["北方大学"]
        [logo] = found(section.header._element, "a:blip")
        assert section.header.part.related_parts[logo.get(qn("r:embed"))].blob == LOGO.read_bytes()
        assert paper.id in words(section.footer._element)
    assert document.styles["Exam Text"].base_style.font.name == "Garamond"
    assert document.styles["Exam Cell"].font.size == Pt(12.5)  # Nine tenths of the template's.
    assert str(document.styles["Exam Question"].base_style.font.color.rgb) == "365F91"
    section = document.sections[0]
    room = section.page_width - section.left_margin - section.right_margin
    assert all(sum(column.width for column in table.columns) <= room for table in document.tables)
    ids = [style.style_id for style in document.styles]
    assert len(set(ids)) == len(ids)


def test_a_style_of_our_name_wins_whatever_its_id(tmp_path):
    template = letterhead()
    style = template.styles.add_style("Exam Question", 1)
    style.style_id, style.font.size = "af3", Pt(23)
    sheets = sheets_with(tmp_path, saved(template))
    assert docx.Document(sheets).styles["Exam Question"].font.size == Pt(23)
    assert len(styled(sheets, "Exam Question")) == 2


def test_its_body_comments_and_properties_are_left_out(tmp_path):
    template = letterhead()
    old = template.add_paragraph().add_run("SECRET answers of last year")
    template.add_comment(old, "SECRET remark")
    template.core_properties.author = "SECRET author"
    with pytest.warns(exgen.ExgenWarning, match="ours.docx: its body text is left out"):
        sheets = built(tmp_path, saved(template))
    assert not [name for name, part in parts(sheets).items() if b"SECRET" in part]


def test_its_own_page_numbers_count_each_papers_pages(tmp_path):
    template = letterhead()
    template.sections[0].footer.paragraphs[0]._p.extend([*field("PAGE"), *field("NUMPAGES")])
    sheets = sheets_with(tmp_path, saved(template))
    ends = [mark.get(qn("w:name")) for mark in found(body(sheets), "w:bookmarkStart")]
    codes = [[x.text.strip() for x in found(f, "w:instrText")] for f in running(sheets, "footer")]
    assert codes == [["PAGE", f"PAGEREF {end}"] for end in ends]


def test_under_its_header_a_lettered_paper_says_which_it_is(tmp_path):
    document = docx.Document(sheets_with(tmp_path, saved(letterhead()), layout="formal"))
    for section, letter in zip(document.sections, "AB", strict=True):
        assert f"Paper {letter}" in words(section.even_page_footer._element)
        assert "北方大学" in words(section.even_page_header._element)


def test_its_own_seal_is_not_doubled_and_the_student_is_still_named(tmp_path):
    template = letterhead()
    template.sections[0].header.add_paragraph("……密……封……线……")
    roster = write(tmp_path / "roster.csv", "id,name\n00123,张三\n")
    sheets = built(tmp_path, saved(template), roster, layout="formal")
    assert not [shape for header in running(sheets, "header") for shape in found(header, "w:pict")]
    assert "张三" in words(body(sheets))


@pytest.mark.slow
def test_its_first_page_header_heads_only_each_papers_first_page(tmp_path):
    template = letterhead()
    template.sections[0].different_first_page_header_footer = True
    template.sections[0].first_page_header.paragraphs[0].text = "OPENING"
    [pages] = set_pages(tmp_path, sheets_with(tmp_path, saved(template)))
    firsts = [place for place, page in enumerate(pages) if "Page1of" in page]
    assert [place for place, page in enumerate(pages) if "OPENING" in page] == firsts
    assert [place % 2 for place in firsts] == [0, 0]
    assert len(pages) > 2


def narrow():
    template = letterhead()
    template.sections[0].right_margin = Mm(100)
    return saved(template)


REFUSED = {
    "old .doc": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old .doc file"),
    "empty": (lambda: b"", "damaged"),
    "cut short": (lambda: saved(letterhead())[:9000], "damaged"),
    "broken styles": (lambda: rewritten(saved(letterhead()), ("</w:styles>", "")), "damaged"),
    "a workbook": (lambda: saved(openpyxl.Workbook()), "not a .docx"),
    "narrow": (narrow, "too narrow"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_used_is_refused(tmp_path, case):
    content, cause = REFUSED[case]
    with pytest.raises(exgen.ExgenError, match=f"ours.docx: .*{cause}"):
        built(tmp_path, content())
    assert not (tmp_path / "out").exists()


def test_one_of_our_sheets_is_refused_until_its_code_is_deleted(tmp_path):
    sheets = built(tmp_path, saved(docx.Document()))
    with pytest.raises(exgen.ExgenError, match="another paper's code"):
        built(tmp_path, sheets.read_bytes())
    template = docx.Document(next(sheets.with_suffix("").iterdir()))
    template.sections[0].header.paragraphs[0].clear()
    template.element.body.clear_content()
    template.styles["Exam Part"].font.size = Pt(17)
    assert docx.Document(built(tmp_path, saved(template))).styles["Exam Part"].font.size == Pt(17)


def test_a_missing_file_is_reported_with_its_line(tmp_path):
    text = "word:\n  template: gone.docx\nquestions:\n  - use: gini\n"
    result = run("build", write(tmp_path / "exam.yaml", text), "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "exam.yaml:2: there is no file" in result.stderr


@pytest.mark.parametrize("layout", ["plain", "formal"])
@pytest.mark.parametrize("columns", [1, 2])
def test_no_page_break_leaves_a_column_empty(tmp_path, layout, columns):
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = Mm(420), Mm(297)
    section._sectPr.find(qn("w:cols")).set(qn("w:num"), str(columns))
    sheets = sheets_with(tmp_path, saved(document), SMALL, {"use": "gini"}, layout=layout)
    assert not found(body(sheets), "w:pageBreakBefore")
    assert "page" not in [mark.get(qn("w:type")) for mark in found(body(sheets), "w:br")]
    for section in docx.Document(sheets).sections:
        assert section._sectPr.find(qn("w:cols")).get(qn("w:num"), "1") == str(columns)
