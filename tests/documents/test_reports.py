"""The files of a results folder, from marks that are written out here and not computed."""

import csv
import re
from dataclasses import replace
from xml.etree import ElementTree

import openpyxl
import pytest
from playwright.sync_api import sync_playwright

import exgen
from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.results import (
    BoxResult,
    Lookalike,
    Moved,
    QuestionResult,
    Results,
    StudentResult,
    TreeFault,
)
from exgen.core.text.catalogue import messages
from exgen.documents.reports.writing import Reports
from tests.exams import PLAY_TENNIS, Page, contents, squeezed, write_exam, write_roster
from tests.needs import program

SEED = "918273645546372819"
SLIPS = """natural-log log10 sign unweighted conditional-for-gain miscount stale-rows
    wrong-denominator gini-complement gini-as-error worst-chosen split-pure stopped-early
    leaf-without-class minority-leaf missing-branch attribute-reused"""
STUMP = Split("Outlook", (Branch(("Sunny",), Leaf("No")), Branch(("Rain",), Leaf("Yes"))))
FAULTS = (
    TreeFault((), "missing-branch", "Overcast is missing."),
    TreeFault((("Outlook", "Rain"),), "stopped-early", "Rain is mixed."),
    TreeFault((), None, "The root again."),
)


def built(folder, language):
    table = {"table": str(PLAY_TENNIS)}
    questions = [{"use": "id3-tree", "points": 20} | table, {"use": "gini", "points": 12} | table]
    file = write_exam(folder, *questions, seed=SEED, language=language)
    return exgen.build(
        file, folder / "out", roster=write_roster(folder, 2), variants=2, format="none"
    )


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    return built(tmp_path_factory.mktemp("en"), "en")


@pytest.fixture(scope="module")
def chinese(tmp_path_factory):
    return built(tmp_path_factory.mktemp("zh"), "zh")


def sat(exam, who, scores=(20, 12), maxima=(20, 12), *, name="", totals=False, changed=None):
    """A student whose boxes are right or, under totals given by hand, not typed in."""
    boxes = [
        BoxResult(id=box.id, given="", score=0, max=box.points, status="blank")
        if totals
        else BoxResult(id=box.id, given="so", score=box.points, max=box.points, status="correct")
        for box in exam.papers[0].boxes
    ]
    return StudentResult(
        student=who,
        paper="A",
        name=name,
        score=float(sum(scores)),
        max=float(sum(maxima)),
        questions=tuple(
            QuestionResult(number=n, score=float(score), max=float(most), by_hand=totals)
            for n, (score, most) in enumerate(zip(scores, maxima, strict=True), 1)
        ),
        boxes=tuple(replace(box, **(changed or {}).get(box.id, {})) for box in boxes),
    )


def unscored(who, absent):
    said = {"absent": True, "absence": "absent"} if absent else {}
    return StudentResult(student=who, paper=None, score=None, max=32.0, **said)


def slipped(exam):
    changed = {
        "1a": {"given": "0,652", "status": "wrong", "score": 0, "max": 2, "slip": "natural-log"},
        "1b": {"given": "0.9.7", "status": "review", "score": 0, "max": 2, "feedback": "Which?"},
        "1c": {"status": "follow_through", "feedback": "It follows from your 1a."},
        "1d": {"given": "", "status": "partial", "score": 0.5, "max": 2, "by_hand": True},
        "1e": {"given": "", "status": "blank", "score": 0},
        "1k": {"status": "partial", "score": 3, "tree": STUMP, "faults": FAULTS},
    }
    return sat(exam, "007", (7.5, 12), name="Ann Lee", changed=changed)


def write(exam, folder, *students, **more):
    results = Results(title="T", language=exam.front.language, students=students, **more)
    reports = Reports(exam, folder)
    for place, student in enumerate(results.students):
        paper = exam.sat_by(student.student, student.paper)
        reports.add(student, reports.pages.write(place, student, paper))
    reports.finish(results)
    return folder


def full_class(exam, folder):
    return write(
        exam,
        folder,
        slipped(exam),
        sat(exam, "008", (0, 0), name="张三", totals=True),
        unscored("009", absent=True),
        unscored("010", absent=False),
        set_aside=("answers.csv:5: two rows for 010",),
        moved=(Moved("007", 18.0, 19.5, (1,)), Moved("008", None, 0.0, (1, 2))),
        lookalikes=(Lookalike("007", "B", ("1a", "1b")),),
    )


@pytest.fixture(scope="module")
def folder(exam, tmp_path_factory):
    return full_class(exam, tmp_path_factory.mktemp("results"))


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def sheets(folder):
    return {
        sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(folder / "marks.xlsx")
    }


def markup(path, tag, element_id):
    pattern = rf'<{tag} id="{element_id}".*?</{tag}>'
    return re.search(pattern, path.read_text(encoding="utf-8"), re.DOTALL)[0]


def words(path, tag, element_id):
    return " ".join(re.sub("<[^>]*>", " ", markup(path, tag, element_id)).split())


def test_no_score_is_an_empty_cell_and_a_zero_is_a_zero(folder):
    assert table(folder / "marks.csv") == [
        ["student", "name", "paper", "q1", "q2", "total", "max", "absent", "to_review", "state"],
        ["007", "Ann Lee", "A", "7.5", "12", "19.5", "32", "no", "1", "waiting"],
        ["008", "张三", "A", "0", "0", "0", "32", "no", "0", "marked"],
        ["009", "", "", "", "", "", "32", "yes", "", "absent"],
        ["010", "", "", "", "", "", "32", "no", "", "set_aside"],
    ]
    assert sorted(path.name for path in (folder / "feedback").iterdir()) == ["007.html", "008.html"]


def test_the_workbook(folder):
    book = sheets(folder)
    assert list(book) == ["Totals", "Boxes", "To review", "Set aside", "Moved"]
    totals, boxes = book["Totals"], book["Boxes"]
    assert totals[1] == (
        "007",
        "Ann Lee",
        "A",
        7.5,
        12,
        19.5,
        32,
        1,
        "By hand: 1d",
        "feedback/007.html",
    )
    assert totals[3] == ("009", *[None] * 5, 32, None, "Absent", None)
    assert totals[4][8] == "Set aside"
    ann = dict(zip(*boxes[:2], strict=True))
    assert (ann["1a"], ann["1b"], ann["1d"], ann["1k"]) == (0, None, 0.5, 3)
    assert set(boxes[2][3:-1]) == {None}
    assert book["Moved"][1:] == [("007", 18, 19.5, "1"), ("008", None, 0, "1, 2")]


def test_the_review_list_has_the_right_answer(folder):
    # The entropy of play-tennis, given Outlook.
    assert table(folder / "review.csv") == [
        ["student", "name", "paper", "box", "given", "hint", "answer", "max"],
        ["007", "Ann Lee", "A", "1b", "0.9.7", "Which?", "0.694", "2"],
    ]


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("1a", "0,652 0.940 ✗ Wrong 0 / 2"),
        ("1b", "0.9.7 0.694 ? Awaits review ? / 2 Which?"),
        ("1c", "Follows through"),
        ("1c", "It follows from your 1a."),
        ("1d", "Marked by hand 0.5 / 2"),
        ("1e", "Blank"),
        ("1j", "A. Outlook ✓ Right"),
        ("1k", "1 Overcast is missing. The root again. 2 Rain is mixed."),
    ],
)
def test_each_box_is_explained_in_words(folder, box, said):
    assert said in words(folder / "feedback/007.html", "tbody", f"box-{box}")


def test_faults_are_numbered_on_their_tree_only(folder):
    box = markup(folder / "feedback/007.html", "tbody", "box-1k")
    theirs, right = (
        [
            [text.text for text in group.iter("text")]
            for group in ElementTree.fromstring(svg).iter("g")
        ]
        for svg in re.findall("<svg.*?</svg>", box, re.DOTALL)
    )
    assert sorted(node for node in theirs if len(node) > 1) == [["Outlook", "1"], ["Yes", "2"]]
    assert ["Humidity"] in right
    assert {len(node) for node in right} == {1}


def test_a_page_is_one_students_and_stands_alone(folder):
    page = folder / "feedback/007.html"
    source = page.read_text(encoding="utf-8")
    assert "19.5 / 32" in Page(page).text
    assert source.count("<details>") == 2
    assert [word for word in (SEED, "张三", "two rows", "another") if word in source] == []
    for path in (page, folder / "report.html"):
        elements = Page(path).elements
        assert not {"script", "link", "img"} & {tag for tag, _ in elements}
        assert all(attributes.get("href", "#").startswith("#") for _, attributes in elements)


def test_boxes_under_a_total_by_hand_are_not_called_blank(folder):
    page = folder / "feedback/008.html"
    text = Page(page).text
    assert "marked this question by hand" in text
    assert [word for word in ("Blank", "Wrong", "You wrote") if word in text] == []
    assert words(page, "tbody", "box-1a").endswith("0.940")


def test_the_class_report(folder):
    report = folder / "report.html"
    figures = "Marked1Partlymarked1Absent1Setaside1Fullmarks32Mean0.0Median0.0Standarddeviation–"
    assert figures in squeezed(Page(report).text)
    assert "Gini index 6.0 / 12 50% –" in words(report, "section", "questions")
    assert "Score distribution: 1, 0, 0, 0, 0, 0, 0, 0, 0, 0" in report.read_text(encoding="utf-8")
    assert "1d Conditional entropy 1 25%" in words(report, "section", "boxes")
    assert "Used ln where the base should be 2. 1" in words(report, "section", "slips")
    assert "007 Ann Lee 1b 0.9.7 Which? 0.694" in words(report, "section", "waiting")
    assert re.search(r'<td class="given"[^>]*>0\.9\.7<', report.read_text(encoding="utf-8"))
    assert "two rows for 010" in words(report, "section", "set_aside")
    assert "007 Ann Lee 18 19.5 1 008 张三 – 0 1, 2" in words(report, "section", "moved")
    assert re.search(
        "changed no mark.*007 Ann Lee B 1a, 1b", words(report, "section", "lookalikes")
    )


def test_totals_alone_without_a_paper_code(exam, tmp_path):
    scores = {"a": (20, 12), "b": (10, 6), "c": (0, 0)}
    write(
        exam, tmp_path, *(replace(sat(exam, *s, totals=True), paper=None) for s in scores.items())
    )
    assert "10.0 / 20 50% 1.00" in words(tmp_path / "report.html", "section", "questions")
    assert "Facility of each box" not in Page(tmp_path / "report.html").text
    text = Page(tmp_path / "feedback/b.html").text
    assert "Question110/20Question26/12" in squeezed(text)
    assert "Outlook" not in text
    assert list(sheets(tmp_path)) == ["Totals", "Boxes", "To review"]
    assert len(table(tmp_path / "review.csv")) == 1


def test_everyone_absent(exam, tmp_path):
    text = Page(write(exam, tmp_path, unscored("a", absent=True)) / "report.html").text
    assert "Nobody has a score" in text
    assert "Mean" not in text


@pytest.mark.parametrize(
    ("scores", "cells"), [((0, 12), ["", "12", "12"]), ((0, 0), ["", "", "0"])]
)
def test_voided_questions_in_a_class_of_one(exam, tmp_path, scores, cells):
    void = {"voided": True, "score": 0, "max": 0, "status": "wrong"}
    changed = {box_id: void for box_id in exam.box_ids if not scores[int(box_id[0]) - 1]}
    write(exam, tmp_path, sat(exam, "a", scores, maxima=scores, changed=changed))
    assert table(tmp_path / "marks.csv")[1][3:6] == cells
    assert "Not counted – – –" in words(tmp_path / "report.html", "section", "questions")
    question = words(tmp_path / "feedback/a.html", "section", "q1")
    assert "withdrawn" in question
    assert "Wrong" not in question


@pytest.mark.parametrize("text", ['<script>alert("x")</script>', "=1+1", "../x", "{{ 7 * 7 }}"])
@pytest.mark.sweep
def test_users_text_stays_text(exam, tmp_path, text):
    changed = {
        "1a": {"given": text, "feedback": text, "status": "review"},
        "1k": {"tree": Leaf(text), "faults": (TreeFault((), None, text),)},
    }
    out = tmp_path / "results"
    out.mkdir()
    write(
        replace(exam, front=replace(exam.front, title=text, course=text)),
        out,
        sat(exam, text, name=text, changed=changed),
        set_aside=(text,),
        moved=(Moved(text, 1.0, 2.0, (1,)),),
    )
    [page] = (out / "feedback").iterdir()
    assert len(contents(tmp_path)) == 5
    for path in (page, out / "report.html"):
        assert "script" not in {tag for tag, _ in Page(path).elements}
        assert Page(path).text.count(text) >= 8
    guarded = "'" * text.startswith("=") + text
    assert table(out / "marks.csv")[1][:2] == table(out / "review.csv")[1][4:6] == [guarded] * 2
    book = openpyxl.load_workbook(out / "marks.xlsx")
    assert {sheet["A2"].value for sheet in book} == {text}
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_chinese_but_for_the_headers_that_scripts_read(chinese, folder, tmp_path):
    full_class(chinese, tmp_path)
    assert list(sheets(tmp_path))[:2] == ["成绩", "小题得分"]
    assert "区分度" in Page(tmp_path / "report.html").text
    assert "0,652 0.940 ✗ 错误" in words(tmp_path / "feedback/007.html", "tbody", "box-1a")
    assert table(tmp_path / "marks.csv") == table(folder / "marks.csv")


def test_the_same_results_give_the_same_files(exam, folder, tmp_path):
    assert contents(full_class(exam, tmp_path)) == contents(folder)


def test_every_slip_has_a_name_and_a_meaning():
    keys = {f"slip.{part}.{code}" for code in SLIPS.split() for part in ("name", "meaning")}
    assert keys - messages().keys() == set()


@pytest.mark.slow
def test_pages_fit_a_small_phone(exam, tmp_path):
    long = "x" * 300
    changed = {"1a": {"given": long, "feedback": long, "status": "review"}}
    write(exam, tmp_path, slipped(exam), sat(exam, long, changed=changed), set_aside=(long,))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640})
        for path in tmp_path.rglob("*.html"):
            page.goto(path.as_uri())
            page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth") == 360, path.name
