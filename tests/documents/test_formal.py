import re
from dataclasses import replace

import pytest
from lxml import html

import exgen
from exgen import ExgenError
from exgen.documents.formal_view import formal_paper
from tests.documents.papers import exam_of, printer_of
from tests.exams import (
    PLAY_TENNIS,
    SMALL,
    pdf_pages,
    poppler,
    squeezed,
    text_of,
    write,
    write_exam,
)
from tests.needs import ROOT, chinese_font

pytestmark = pytest.mark.filterwarnings("ignore:.*a later question can give away")

QUESTIONS = (
    {"pick": 2, "type": "single", "points": 2},
    {"pick": 1, "type": "single", "points": 2},
    {"pick": 1, "type": "true-false", "points": 1},
    {"pick": 1, "type": "true-false", "points": 2},
    {"use": "id3-tree", "table": str(PLAY_TENNIS), "points": 11},
)
HEADINGS = {
    "zh": ["一、单项选择题（每小题2分，共6分）", "二、判断题（共3分）", "三、ID3决策树（11分）"],
    "en": [
        "I.Singlechoice(2pointseach,6pointsinall)",
        "II.Trueorfalse(3pointsinall)",
        "III.AnID3decisiontree(11points)",
    ],
}
SCHOOL = "#School <b>$x$ *U*"


def build(folder, format="pdf", roster=None, variants=None, **settings):
    if settings.get("language") == "zh":
        chinese_font()
    given = {"layout": "formal", "total": 20, "school": SCHOOL, "term": "T1", "course": "ML"}
    file = write_exam(folder, *QUESTIONS, **(given | settings))
    return exgen.build(file, folder / "out", format=format, roster=roster, variants=variants)


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "zh",
            "《ML》Final（C卷） 学院 班级 学号 姓名 题号一二三总分 分值631120 参考答案及评分标准",
        ),
        ("en", "ML:Final(PaperC) Department Class SectionIIIIIITotal Points631120 markingscheme"),
    ],
)
@pytest.mark.slow
def test_the_paper_and_its_key(tmp_path, format, language, words):
    exam = build(tmp_path, format, variants=2, language=language, title="Final", version="b卷")
    assert [paper.id for paper in exam.papers] == ["B", "C"]
    sheet, key = (
        squeezed(text_of(tmp_path / "out" / side / f"C.{format}")) for side in ("sheets", "keys")
    )
    *on_sheet, on_key = words.split()
    assert [text for text in (*on_sheet, squeezed(SCHOOL)) if text not in sheet] == []
    assert all(heading in sheet and heading in key for heading in HEADINGS[language])
    assert all(box.id in sheet for box in exam.papers[1].boxes)
    # The entropy of the book's table.
    assert [text in key and text not in sheet for text in (on_key, "0.940")] == [True, True]


def test_the_key_prints_the_points_of_the_boxes(tmp_path):
    boxes = build(tmp_path, "html").papers[0].questions[-1].boxes
    page = html.parse(tmp_path / "out" / "keys.html")
    rows = [
        [cell.text_content() for cell in row.xpath("td[not(starts-with(., '('))]")]
        for row in page.xpath("//table[@class='boxed-table'][thead]//tr[td]")
    ]
    assert [(row[0], float(row[-1])) for row in rows] == [(box.id, box.points) for box in boxes]


def test_the_seal_is_in_the_binding_margin_on_both_sides(tmp_path):
    roster = write(tmp_path / "roster.csv", "id,name,class\n00123,Quixote,CS9\n")
    build(tmp_path, roster=roster, instructions="A line.\n" * 30, room="ample")
    pages = poppler("pdftotext", "-bbox", tmp_path / "out" / "sheets.pdf", "-").split("<page")[1:]
    found = [
        {word: float(x) for x, word in re.findall(r'xMin="([\d.]+)".*?>(.*?)</word>', page)}
        for page in pages[:3]
    ]
    margin, width = 32 / 25.4 * 72, 595
    for front in (found[0], found[2]):
        assert max(front[word] for word in ("Quixote", "00123", "CS9")) < front["SEAL"] < margin
    assert found[1]["SEAL"] > width - margin
    assert "Quixote" not in found[1]
    assert pages[0].count("Quixote") == 1


@pytest.mark.parametrize("instructions", ["", "A line.\n" * 40])
def test_the_answer_sheet_has_every_box_on_leaves_of_its_own(tmp_path, instructions):
    exam = exam_of(*QUESTIONS, layout="formal", answer_sheet=True)
    printer = printer_of("pdf", replace(exam.front, instructions=instructions))
    (tmp_path / "sheet.pdf").write_bytes(printer.paper("sheet", exam.papers[0]))
    pages = pdf_pages(tmp_path / "sheet.pdf", "-raw")
    first = next(place for place, page in enumerate(pages) if "Answer sheet" in page)
    questions, answers = "".join(pages[:first]), "".join(pages[first:])
    assert first % 2 == 0
    assert f"Page 1 of {len(pages) - first}" in pages[first]
    assert all(box.id in answers and box.id not in questions for box in exam.papers[0].boxes)
    assert ("Marker" in answers, "Marker" in questions) == (True, False)


@pytest.mark.parametrize(
    ("language", "numerals"),
    [("zh", ["九", "十", "十一", "十四"]), ("en", ["IX", "X", "XI", "XIV"])],
)
@pytest.mark.sweep
def test_many_sections_are_numbered_and_get_several_tables(language, numerals):
    entries = [{"pick": 1, "type": "single"}, {"use": "entropy", "difficulty": "easy"}] * 7
    exam = exam_of(*entries, layout="formal", language=language)
    first, second = formal_paper(exam.papers[0], exam.front).scores
    assert [*first[0][9:12], second[0][-2]] == numerals


def test_a_pick_of_several_types_gives_all_papers_the_same_sections(tmp_path):
    file = write_exam(tmp_path, {"pick": 6}, SMALL, layout="formal")
    exam = exgen.build(file, tmp_path / "out", variants=6, format="none")
    assert len({formal_paper(paper, exam.front).scores for paper in exam.papers}) == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"total": 20}, r"total: the points add up to 16\.3 \(16 \+ 0\.3\), not 20; add 3\.7"),
        ({"total": 16}, r"not 16; take away 0\.3"),
        ({"school": "U"}, '"school" applies only to "layout: formal"'),
        ({"layout": "formal", "version": "AB"}, '"AB" is not a letter'),
    ],
)
def test_faults_of_the_exam_file(tmp_path, settings, message):
    file = write_exam(tmp_path, SMALL, {"pick": 3, "points": 0.1}, **settings)
    with pytest.raises(ExgenError, match=rf"exam\.yaml:\d+: .*{message}"):
        exgen.build(file, tmp_path / "out", format="none")


def test_the_manuals_example_builds(tmp_path):
    manual = (ROOT / "docs" / "exam-office.md").read_text("utf-8")
    file = write(tmp_path / "exam.yaml", re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    assert exgen.build(file, tmp_path / "out", format="none").papers[0].points == 40


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.sweep
def test_types_that_alternate_share_one_section(tmp_path, format, apart):
    chinese_font()
    types = ("single", "true-false", "fill-in", "single", "true-false", "short")
    entries = ({"pick": 1, "type": type, "points": 3} for type in types)
    file = write_exam(tmp_path, *entries, layout="formal", language="zh", answer_sheet=apart)
    paper = exgen.build(file, tmp_path / "out", format=format).papers[0]
    sheet, key = (
        squeezed(text_of(tmp_path / "out" / s / f"A.{format}")) for s in ("sheets", "keys")
    )
    for heading in ("一、概念题（每小题3分，共15分）", "二、简答题（3分）"):
        assert heading in sheet
        assert heading in key
    assert "题号一二总分" in sheet
    assert "单项选择题：只有一个正确选项。判断题：正确的选“√”，错误的选“×”。填空题：" in sheet
    assert re.findall("（(..+?题)）", sheet.replace("）", "）\n")) == [
        "单项选择题", "判断题", "填空题", "单项选择题", "判断题",
    ]  # fmt: skip
    for number in (1, 2, 4, 5):
        box = paper.boxes[number - 1]
        marks = "√×" if box.options == ("正确", "错误") else "ABCDE"
        assert f"{number}.答案：{marks[box.options.index(box.answer)]}" in key
