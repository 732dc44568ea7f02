"""Chinese as a Chinese course writes it."""

import re
import zipfile
from functools import partial

import pytest

import exgen
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.terms import TERMS
from exgen.documents.plain import plain_blocks
from exgen.marking.reading.choices import ReadChoice, read_choice
from exgen.marking.reading.remarks import read_with_reason
from exgen.questions.bank.contents import load_bank
from exgen.questions.concepts.variant import variant
from exgen.questions.generate.rng import Rng
from exgen.services.formula_sheet import formula_sheet
from exgen.services.init import init
from exgen.web.app import create_app
from tests.banks import built, concept, write_bank
from tests.exams import PLAY_TENNIS, drawn, record, run, squeezed, text_of, write, write_exam
from tests.needs import ROOT
from tests.test_contract import marked

FOREIGN = {
    "zhou": ("准确率", "条件熵", "信息增益比", "分裂信息"),
    "li": ("增益率", "属性", "划分点", "基尼值", "固有值"),
}
OWN = {"zhou": "精度", "li": "信息增益比"}
BOOKS = pytest.mark.parametrize("book", FOREIGN)


def foreign(book, text):
    return [term for term in FOREIGN[book] if term in text]


@BOOKS
def test_no_wording_has_another_books_term(book):
    words = Catalogue("zh", book)
    assert [key for key in messages() if foreign(book, words.wording(key))] == []


@BOOKS
def test_each_term_replaces_something_and_leaves_english_alone(book):
    said = "\n".join(wordings["zh"] for wordings in messages().values())
    assert [term for term in TERMS[book] if term not in said] == []
    assert all(Catalogue("en", book).wording(key) == w["en"] for key, w in messages().items())


@BOOKS
def test_concept_questions_follow_the_book_and_accept_the_same(book):
    for each in load_bank("zh").concepts.values():
        usual, own = (
            variant(each, Catalogue("zh", name), Rng(1), 0, 1, None) for name in ("default", book)
        )
        box, solution = own.boxes[0], own.solution
        if box.type == "words":
            assert {box.answer, *box.also} == {usual.boxes[0].answer, *usual.boxes[0].also}
            # The other accepted words are listed on purpose.
            solution = (solution[0], solution[-1])
        elif box.type == "choice":
            place = usual.boxes[0].options.index(usual.boxes[0].answer)
            assert box.options.index(box.answer) == place
            assert len(set(box.options)) == len(box.options)
        assert foreign(book, plain_blocks((*own.prompt, *solution))) == [], each.id


@BOOKS
@pytest.mark.slow
def test_every_document_of_an_exam_follows_the_book(tmp_path, book):
    entries = [{"use": kind, "difficulty": "easy"} for kind in ("gain-ratio", "read-tree")]
    file = write_exam(tmp_path, *entries, language="zh", book=book, layout="formal")
    exgen.build(file, out := tmp_path / "out", format="html")
    marked(out, lambda box: "0.123" if box["type"] == "number" else "A")
    exgen.grade(out, tmp_path / "answers.csv", out=tmp_path / "results")
    assert run("export", out, "--to", "moodle", "-o", tmp_path / "quiz.xml").exit_code == 0
    assert run("handout", file, "-o", tmp_path / "handout.html").exit_code == 0
    texts = {p: p.read_text("utf-8") for end in ("html", "xml") for p in tmp_path.rglob(f"*.{end}")}
    for path in tmp_path.rglob("*.xlsx"):
        with zipfile.ZipFile(path) as package:
            texts[path] = b"".join(map(package.read, package.namelist())).decode(errors="ignore")
    assert {p.name: found for p, text in texts.items() if (found := foreign(book, text))} == {}
    for path in (out / "keys.html", tmp_path / "results" / "report.html", tmp_path / "quiz.xml"):
        assert OWN[book] in texts[path]


def test_no_document_is_worded_without_its_exams_book():
    sources = (ROOT / "exgen").rglob("*.py")
    bookless = re.compile(r"Catalogue\([\w.()]*front\.language\)")
    assert [path.name for path in sources if bookless.search(path.read_text("utf-8"))] == []


@BOOKS
def test_solutions_formulas_and_practice_follow_the_book(book):
    client = create_app().test_client()
    pages = (
        f"/practice/gain-ratio.easy.{book}.zh.1",
        f"/explore/split?lang=zh&book={book}&algorithm=c45",
    )
    solved = run("solve", PLAY_TENNIS, "--algorithm", "c45", "--language", "zh", "--book", book)
    texts = [solved.output, formula_sheet("html", book, "zh").decode()]
    for text in (*texts, *(client.get(page).text for page in pages)):
        assert ("信息增益比" if book == "li" else "增益率") in text
        assert foreign(book, text) == []


def test_a_teachers_words_stay(tmp_path):
    write_bank(tmp_path, concepts=[concept(text="哪个属性的增益率最大？")])
    rows = (
        "属性甲,代价,类别\n基尼值,高,是\n基尼值,低,是\n划分点,高,否\n划分点,低,否\n划分点,高,否\n"
    )
    write(tmp_path / "table.csv", rows)
    entries = {"use": "mine"}, {"use": "information-gain", "table": "table.csv"}
    built(tmp_path, *entries, language="zh", book="li", title="信息熵测验", format="html")
    key = text_of(tmp_path / "out" / "keys.html")
    for words in ("信息熵测验", "哪个属性的增益率最大？", "属性甲", "代价", "基尼值", "划分点"):
        assert words in key + text_of(tmp_path / "out" / "sheets.html")
    assert "特征甲" not in key


@pytest.mark.parametrize(
    "written",
    ["最优划分属性：天气", "最优特征：天气", "最优切分特征是天气", "天气（信息增益比最大）"],
)
def test_an_answer_may_use_any_books_terms(written):
    options = ("天气", "风力")
    assert read_with_reason(written, options, partial(read_choice, options=options)) == ReadChoice(
        ("天气",), ()
    )


def picked(entry, **settings):
    papers = drawn(entry, papers=8, language="zh", **settings)
    return {question["use"] for paper in papers for question in paper["questions"]}


def test_what_a_course_need_not_teach_is_passed_over_unless_nothing_else_is_left():
    blanks = {"pick": 1, "type": "fill-in", "topic": ["gain", "id3"], "difficulty": "easy"}
    assert picked(blanks) - picked(blanks, book="zhou") == {"gain-conditional"}
    assert picked(blanks | {"topic": "gain"}, book="zhou") == {"gain-conditional"}
    assert "cart-sklearn-missing" not in picked({"pick": 3, "difficulty": "extreme"})
    assert picked({"use": "cart-sklearn-missing"}) == {"cart-sklearn-missing"}
    for each in load_bank("zh").concepts.values():
        assert each.entry.on_request or "scikit" not in each.entry.text.of("zh")


@pytest.mark.parametrize("layout", ["plain", "formal"])
def test_true_and_false_are_printed_as_signs(tmp_path, layout):
    entries = {"use": "gain-negative"}, {"use": "id3-smallest"}
    built(tmp_path, *entries, language="zh", layout=layout, bank=None, format="html")
    sheet, key = (squeezed(text_of(tmp_path / "out" / f"{n}.html")) for n in ("sheets", "keys"))
    assert "正确的选“√”，错误的选“×”" in sheet
    assert ("答案：√" in key, "答案：×" in key) == (True, True)
    assert not re.search(r"[AB]\.(正确|错误)", sheet + key)


def test_true_and_false_are_read_however_they_are_written(tmp_path):
    true = ["√", "✓", "✔️", "∨", "V", "对", "正确", "A", "T"]
    false = ["×", "✗", "✕", "╳", "❌", "x", "错", "错误", "B", "F"]
    written = iter(true + false)
    count = len(true + false)
    built(tmp_path, {"use": "gain-negative"}, papers=count, language="zh", bank=None)
    students = marked(tmp_path / "out", lambda _: next(written))
    verdicts = {s.boxes[0].given: s.boxes[0].status for s in students}
    assert verdicts == dict.fromkeys(true, "correct") | dict.fromkeys(false, "wrong")


@pytest.mark.parametrize("exam", ["quiz", "homework", "final"])
@pytest.mark.sweep
def test_the_ready_exams(tmp_path, exam):
    front = exgen.build(init(tmp_path, "zh", exam), tmp_path / "out", format="none").front
    assert front.duration == {"quiz": "15 分钟", "homework": "", "final": "90 分钟"}[exam]
    questions = record(tmp_path / "out")["papers"][0]["questions"]
    assert all(box["points"] * 2 % 1 == 0 for q in questions for box in q["boxes"])
