"""Sheets and keys as Word files."""

import re
import zipfile
from io import BytesIO

import docx
import pytest
from docx.oxml.ns import qn

import exgen
from exgen.core.blocks import Code, Paragraph
from exgen.core.exam import Front
from exgen.core.text.spans import Math, latex_text
from exgen.documents.word.printer import WordPrinter
from tests.documents.papers import SEED, all_boxes, each_paper
from tests.documents.test_awkward_text import AWKWARD, own_table
from tests.documents.word.reading import (
    answer_boxes,
    body,
    found,
    parts,
    running,
    set_pages,
    styled,
    tables,
    tables_in,
    words,
)
from tests.exams import PLAY_TENNIS, SMALL, contents, record, run, run_apart, write, write_exam
from tests.needs import chinese_font


@pytest.fixture(params=["en", "zh"])
def folder(request, printed):
    if request.param == "zh":
        chinese_font()
    return printed(request.param, "docx")


def built(tmp_path, *questions, variants=1, **settings):
    file = write_exam(tmp_path, *questions, **settings)
    exgen.build(file, tmp_path / "out", variants=variants, format="docx")
    return tmp_path / "out"


@pytest.mark.slow
def test_a_sheet_has_its_tables_and_a_box_for_each_answer(folder):
    for paper, sheet in each_paper(folder, "sheets"):
        shown = [[row[1:] for row in table] for table in tables(sheet, "Exam Data")]
        assert shown == [[q["table"]["columns"], *q["table"]["rows"]] for q in paper["questions"]]
        assert answer_boxes(sheet) == [box["id"] for box in all_boxes(paper)]
        assert paper["student"]["name"] in words(body(sheet))


def test_the_key_has_each_answer_beside_its_box(folder):
    for paper, key in each_paper(folder, "keys"):
        [guide] = tables(key, "Exam Guide")
        rows = {row[0]: row for row in guide}
        for box in all_boxes(paper):
            if box["type"] == "number":
                answer = float(rows[box["id"]][2].replace("−", "-"))
                assert answer == pytest.approx(box["answer"], abs=0.00051)
            elif box["type"] == "choice":
                assert box["answer"] in rows[box["id"]][2]
        trees = [box for box in all_boxes(paper) if box["type"] == "tree"]
        assert len(docx.Document(key).inline_shapes) == len(trees) == 1


def test_no_part_of_a_sheet_holds_an_answer_or_the_seed(folder):
    for paper, sheet in each_paper(folder, "sheets"):
        answers = [box["answer"] for box in all_boxes(paper) if box["type"] == "number"]
        secrets = [SEED, *(f"{answer:.3f}" for answer in answers if answer % 1)]
        assert len(secrets) > 10
        for package in (parts(sheet), parts(folder / "sheets.docx")):
            assert not [s for s in secrets for part in package.values() if s.encode() in part]
            assert not [name for name in package if "media" in name]


def test_a_data_table_repeats_its_header_and_stays_on_one_page(folder):
    data = tables_in(folder / "sheets.docx", "Exam Data")
    assert len(data) == 6
    for table in data:
        rows = [row._tr for row in table.rows]
        assert [bool(found(row, "w:tblHeader")) for row in rows] == [1] + [0] * (len(rows) - 1)
        assert all(found(row, "w:cantSplit") for row in rows)
        assert all(found(row, "w:keepNext") for row in rows[:-1])


def test_the_look_is_in_named_styles_and_the_mathematics_in_equations(folder):
    document = docx.Document(folder / "keys.docx")
    text = document.element.body
    assert all(paragraph.style for paragraph in found(text, "w:p"))
    assert not [tag for tag in ("w:b", "w:sz", "w:color", "w:ind", "w:spacing") if found(text, tag)]
    used = {
        x.get(qn("w:val")) for t in ("w:pStyle", "w:rStyle", "w:tblStyle") for x in found(text, t)
    }
    assert used <= {style.style_id for style in document.styles}
    assert found(document.styles.element, "w:rFonts")[0].get(qn("w:eastAsia")) == "SimSun"
    assert len(found(text, "m:f")) > 50
    assert "\\" not in words(text)


def test_the_hand_key_has_each_papers_answers(folder):
    cells = {}
    for header, *rows in tables(folder / "hand-key.docx", "Exam Data"):
        for row in (row for row in rows if row[0]):
            ids = (re.match(r"\d*[a-z]*", name)[0] for name in header)
            cells |= {(row[0], box): cell for box, cell in zip(ids, row, strict=True)}
    for paper in record(folder)["papers"]:
        for box in all_boxes(paper):
            if box["type"] == "number":
                shown = re.match(r"\d+(\.\d{3})?", cells[paper["id"], box["id"]])[0]
                assert float(shown) == pytest.approx(box["answer"], abs=0.00051)
    fairness, guessing = tables(folder / "fairness.docx", "Exam Data")
    assert len(fairness) == 1 + 3
    assert len(guessing) == 1 + 3 + 1  # And the total.


def test_the_joined_file_is_each_paper_under_its_own_code(folder):
    papers = each_paper(folder, "keys")
    assert words(body(folder / "keys.docx")) == "".join(words(body(key)) for _, key in papers)
    document = docx.Document(folder / "keys.docx")
    for section, (paper, _) in zip(document.sections, papers, strict=True):
        assert section.header.paragraphs[0].text.endswith(paper["id"])
    for tag, attribute in (("wp:docPr", "id"), ("w:bookmarkStart", qn("w:id"))):
        assert len({x.get(attribute) for x in found(document.element, tag)}) == 2
    for picture in found(document.element, "a:blip"):
        assert document.part.related_parts[picture.get(qn("r:embed"))].blob[1:4] == b"PNG"


def test_libreoffice_starts_each_booklet_on_a_leaf_and_counts_its_own_pages(tmp_path):
    entries = {"use": "entropy", "difficulty": "easy", "steps": "answer"}, {"pick": 1}
    out = built(tmp_path, *entries, variants=2, layout="formal", answer_sheet=True)
    [pages] = set_pages(tmp_path, out / "sheets.docx")
    counts = [re.search(r"Page(\d+)of(\d+)", page) for page in pages]
    starts = [place for place, count in enumerate(counts) if count and count[1] == "1"]
    assert [place % 2 for place in starts] == [0] * 4
    for start, end, letter in zip(starts, [*starts[1:], None], "AABB", strict=True):
        booklet = [count.groups() for count in counts[start:end] if count]
        assert booklet == [(str(n + 1), str(len(booklet))) for n in range(len(booklet))]
        assert f"Paper{letter}" in pages[start]
    assert "" in pages
    assert "¿" not in "".join(pages)


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes(tmp_path):
    file = write_exam(tmp_path, {"use": "id3-tree", "difficulty": "easy"}, {"pick": 2})
    exgen.build(file, tmp_path / "here", variants=2, format="docx")
    arguments = ("build", file, "-o", tmp_path / "apart", "--variants", 2, "--format", "docx")
    assert run_apart(*arguments, PYTHONHASHSEED="5", TZ="Asia/Tokyo").returncode == 0
    assert contents(tmp_path / "apart") == contents(tmp_path / "here")


@pytest.mark.parametrize("layout", ["plain", "formal"])
def test_questions_only(tmp_path, layout):
    settings = {"title": "Spring resit", "layout": layout, "word": {"questions_only": True}}
    out = built(tmp_path, SMALL, {"use": "gini"}, **settings)
    [(paper, sheet)] = each_paper(out, "sheets")
    assert answer_boxes(sheet) == [box["id"] for box in all_boxes(paper)]
    assert not tables(sheet, "Exam Grid")
    for file in (sheet, out / "keys.docx"):
        assert not re.search("Spring resit|Instructions|Student ID|End of", words(body(file)))
        assert not found(body(file), "w:pageBreakBefore")
    assert f"{all_boxes(paper)[0]['answer']:.3f}" in words(body(out / "keys.docx"))


@pytest.mark.parametrize("apart", [False, True])
def test_the_formal_layout(tmp_path, apart):
    front = {"school": "北方大学", "course": "机器学习", "title": "期末考试", "language": "zh"}
    file = write_exam(
        tmp_path, SMALL, {"use": "gini", "points": 9}, layout="formal", answer_sheet=apart, **front
    )
    roster = write(tmp_path / "roster.csv", "学号,姓名,班级\n00123,张三,计科二班\n")
    exgen.build(file, out := tmp_path / "out", roster=roster, format="docx")
    [(paper, sheet)] = each_paper(out, "sheets")
    assert styled(sheet, "Title") == ["《机器学习》期末考试（A卷）"] * (1 + apart)
    assert styled(sheet, "Exam Subtitle") == ["答题纸"] * apart
    [scores] = tables(sheet, "Exam Grid")
    assert scores[:3] == [
        ["题号", "一", "二", "总分"],
        ["分值", "16", "9", "25"],
        ["得分", "", "", ""],
    ]
    assert [heading[:2] for heading in styled(sheet, "Exam Scored Section")] == ["一、", "二、"]
    assert answer_boxes(sheet) == [box["id"] for box in all_boxes(paper)]

    front_of_leaf, back, *_ = map(words, running(sheet, "header"))
    assert re.search("密封线.*学院.*班级 计科二班.*学号 00123.*姓名 张三", front_of_leaf)
    assert "密封线" in back
    assert "张三" not in back + words(body(sheet))

    key = out / "keys.docx"
    assert styled(key, "Exam Subtitle") == ["参考答案及评分标准"]
    steps = {row[1]: row for table in tables(key, "Exam Grid") for row in table[1:]}
    for box in all_boxes(paper):
        assert float(steps[box["id"]][-1]) == box["points"]


@pytest.mark.slow
def test_users_text_stays_text(tmp_path):
    def shown(text):
        own_table(tmp_path, text)
        entry = {"use": "id3-tree", "table": "own.csv"}
        file = write_exam(tmp_path, entry, title=f"H{text}", instructions=f"I{text}")
        exam = exgen.build(file, tmp_path / "out", format="none", force=True)
        sheet = BytesIO(WordPrinter(exam.front).paper("sheet", exam.papers[0]))
        document = docx.Document(sheet)
        assert tables(sheet, "Exam Data")[0][0][1] == f"A{text}"
        assert styled(sheet, "Title") == [document.core_properties.title] == [f"H{text}"]
        assert f"I{text}" in styled(sheet, "Exam Bullet")
        return answer_boxes(sheet), len(document.tables)

    expected = shown("harmless")
    for text in (*AWKWARD.values(), "</w:t></w:body>"):
        assert shown(text) == expected


def test_characters_that_xml_forbids_are_replaced():
    text = "a\x01b\x1bc\uffff"
    blocks = [Paragraph((text, Math(latex_text(text)))), Code(text)]
    document = WordPrinter(Front(title=text, language="en")).document(text, blocks)
    assert words(body(BytesIO(document))) == "a\ufffdb\ufffdc\ufffd" * 4


def test_a_tree_longer_than_a_page_comes_in_pieces_that_fit(tmp_path):
    rows = "".join(f"value {n},{'yes' if n % 2 else 'no'}\n" for n in [*range(60)] * 2)
    solution = exgen.solve(write(tmp_path / "wide.csv", "Thing,Class\n" + rows), nominal=["Thing"])
    solution.save(tmp_path / "solution.docx")
    document = docx.Document(tmp_path / "solution.docx")
    heights = [picture.height.pt for picture in document.inline_shapes]
    assert len(heights) == 3
    assert max(heights) < 700 < 61 * 20 < sum(heights)


def test_solve_writes_a_word_file(tmp_path):
    assert run("solve", PLAY_TENNIS, "-o", tmp_path / "tennis.docx").exit_code == 0
    assert ["Outlook", "0.694", "0.247"] in [
        row for table in tables(tmp_path / "tennis.docx", "Exam Data") for row in table
    ]


@pytest.mark.parametrize(
    "again", [{"format": "docx"}, {"format": "none", "seed": 8, "force": True}]
)
def test_building_again_keeps_a_file_that_was_edited(tmp_path, again):
    out = built(tmp_path, SMALL)
    with zipfile.ZipFile(out / "sheets.docx", "a") as package:
        package.writestr("docProps/app.xml", "<Properties/>")
    edited = (out / "sheets.docx").read_bytes()
    with pytest.warns(exgen.ExgenWarning, match="sheets.docx has been edited"):
        exgen.build(tmp_path / "exam.yaml", out, **again)
    assert [path.read_bytes() for path in out.rglob("*-edited-*")] == [edited]
    assert (out / "keys.docx").exists() == (again["format"] == "docx")


@pytest.mark.parametrize(("language", "worth"), [("zh", "（{}分）"), ("en", "({}points)")])
def test_a_formal_paper_words_its_points_and_numbers_its_rules(tmp_path, language, worth):
    entries = ({"pick": 1, "type": "single", "points": points} for points in (2, 3))
    out = built(tmp_path, *entries, layout="formal", language=language)
    first, second = ("".join(text.split()) for text in styled(out / "sheets.docx", "Exam Part"))
    assert first.endswith(worth.format(2))
    assert second.endswith(worth.format(3))
    assert [rule[:2] for rule in styled(out / "sheets.docx", "Exam Numbered")][:2] == ["1.", "2."]
