"""Three questions of real courses are written through the form. Their keys are the books' own."""

import re

import pytest
import yaml
from playwright.sync_api import expect

import exgen
from exgen.core.errors import ExgenWarning
from exgen.core.nodes import Branch, Leaf, Split
from exgen.services.exam_folder import load
from tests.needs import reference
from tests.web.browsing import build, overflow, running, serious_findings, visiting

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 90_000


def split(attribute, **below):
    nodes = {value: Leaf(x) if isinstance(x, str) else x for value, x in below.items()}
    return Split(attribute, tuple(Branch((value,), node) for value, node in nodes.items()))


TENNIS = split(
    "Outlook",
    Sunny=split("Humidity", High="No", Normal="Yes"),
    Overcast="Yes",
    Rain=split("Wind", Weak="Yes", Strong="No"),
)


class Writer:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE)

    def at(self, place):
        return self.page.locator(f'[data-at="{place}"]')

    def fill(self, place, text):
        self.at(place).locator("input, textarea").first.fill(text)

    def type(self, place, formula):
        self.at(place).locator(".CodeMirror").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(formula)

    def add(self, place, way=0):
        self.at(place).locator("> .adding button").nth(way).click()

    def choose(self, place, sought, name, **arguments):
        self.add(place)
        dialog = self.page.locator(".quantities")
        dialog.get_by_role("searchbox").fill(sought)
        dialog.locator(f'.found button:has(code:text-is("{name}"))').click()
        for label, value in arguments.items():
            dialog.get_by_role("combobox", name=label).select_option(index=value)
        dialog.locator(".primary").click()
        expect(dialog).to_have_count(0)

    def part(self, number, text, points):
        if number:
            self.add("parts")
        self.fill(f"parts/{number}/text", text)
        self.fill(f"parts/{number}/points", points)

    def written(self, number, answer, item):
        self.add(f"parts/{number}/ask", 2)
        self.fill(f"parts/{number}/answer", answer)
        self.fill(f"parts/{number}/rubric/0/text", item)

    def key(self):
        self.page.wait_for_selector('#variant[data-state="fresh"]')
        return self.page.locator(".key b").all_inner_texts()

    def save(self):
        self.page.click("#save")
        self.page.wait_for_url(lambda url: "/write/" not in url)


def test_a_rare_condition_and_work_that_is_never_lost(teacher, browser):
    """Tan, Steinbach, Karpatne and Kumar, exercise 3.5."""
    desk, home = teacher.exam()
    with running(teacher.app) as address, visiting(browser, address, LAPTOP) as page:
        page.goto(home + "write/new")
        (form := Writer(page)).key()
        form.fill("title", "Gain and Gini disagree")
        form.fill("tables/0/rows", "16")
        for place, (name, values) in enumerate([("A", "T, F"), ("B", "T, F"), ("Class", "+, -")]):
            form.fill(f"tables/0/columns/{place}/name", name)
            form.fill(f"tables/0/columns/{place}/values", values)
        form.part(0, "Find the entropy and the gains, and choose.", "4")
        form.choose("parts/0/ask", "information gain", "gain")
        form.choose("parts/0/ask", "best", "best", Measure=1)
        form.part(1, "Do the same by the fall in Gini value.", "3")
        form.add("parts/1/ask", 1)
        page.keyboard.type("gini_g")
        expect(page.locator(".CodeMirror-hint")).to_contain_text("the fall in Gini value")
        page.keyboard.press("Enter")
        page.keyboard.type("D, a) for a in atributes(D)")
        expect(form.at("parts/1/ask/0/is")).to_contain_text('"attributes"', timeout=PATIENCE)
        form.type("parts/1/ask/0/is", "gini_gain(D, a) for a in attributes(D)")
        form.add("parts/1/ask", 1)
        page.keyboard.insert_text("best(D, gini_gain)")
        form.part(2, "How can they disagree?", "2")
        form.written(2, "Weighted differences need not keep their order.", "Names the weights.")

        form.add("where", 1)
        page.keyboard.insert_text("gain(D, A) > 2")
        expect(form.at("where/0")).to_contain_text("held in none", timeout=PATIENCE)
        form.type("where/0/is", "best(D, gain) != best(D, gini_gain)")

        page.get_by_role("button", name="Remove: Part 2").click()
        page.get_by_role("button", name="Undo").click()
        # The app is started again, with another key in its addresses.
        teacher.app.extensions["exgen-door"].key = key = "1" * 32
        page.goto(f"/{key}/{desk.id}/write/new")
        entropy, *_, by_gain, _, _, by_gini, _ = form.key()
        assert {by_gain, by_gini} == {"A", "B"}
        expect(page.locator("#variety")).to_contain_text("different sets", timeout=PATIENCE)
        assert (serious_findings(page), overflow(page)) == ([], 0)

        page.click("#answer")
        page.fill("#box-1a", f"{float(entropy) * 0.6931:.3f}")
        page.locator('[data-box="1d"]').get_by_label(by_gain, exact=True).check()
        page.click("#mark")
        expect(page.locator('[data-box="1a"]')).to_contain_text("natural log", ignore_case=True)
        expect(page.locator("#score")).to_have_text("Points: 1 of 9")
        page.click("#close")
        form.save()
    question = yaml.safe_load(desk.file.read_text("utf-8"))["questions"][1]
    assert question["parts"][0]["ask"] == [
        "entropy(D)",
        "gain(D, a) for a in attributes(D)",
        "best(D, gain)",
    ]


def test_an_uploaded_table_and_a_pasted_one_in_chinese(teacher, browser, tmp_path):
    """Tan et al., exercise 3.2; and a final of 中国科学技术大学, on ten days of play tennis."""
    desk, home = teacher.exam(language="zh")
    tennis = reference("tables/play_tennis.csv").read_text("utf-8").splitlines()[:11]
    with running(teacher.app) as address, visiting(browser, address, LAPTOP) as page:
        page.goto(home + "write/new")
        form = Writer(page)
        form.at("tables/0/source").locator("select").select_option("given")
        form.at("tables/0/paste").locator("[type=file]").set_input_files(
            reference("tables/tan_customers.csv")
        )
        numbering = page.locator(".cells th input").first.input_value()
        form.at("tables/0").locator("> .seldom summary").click()
        expect(form.at("tables/0")).to_contain_text(f'"{numbering}" counts the rows')
        form.fill("tables/0/aside", numbering)
        form.fill("tables/0/nominal", numbering)
        form.part(0, "Find the Gini value and each index. Which attribute is best?", "6")
        form.type("parts/0/ask/0/is", "gini(D)")
        form.choose("parts/0/ask", "gini index", "gini_index", Attribute=1)
        form.choose("parts/0/ask", "gini index", "gini_index")
        form.choose("parts/0/ask", "best", "best", Measure=4)
        form.part(1, "Why not the id?", "2")
        form.written(1, "Every new customer has an unseen id.", "Says that it predicts nothing.")
        *numbers, best, _ = form.key()
        assert list(map(float, numbers)) == pytest.approx([0.5, 0, 0.48, 0.1625, 0.4914], abs=6e-4)
        assert re.search("car.?type", best, re.IGNORECASE)
        form.save()

        page.goto(home + "write/new?lang=zh")
        form.fill("title", "决策树与朴素贝叶斯")
        form.fill("text", "下表记录了十天的天气，以及是否打网球。")
        page.screenshot(
            path=tmp_path / "球场 (1).png", clip={"x": 0, "y": 0, "width": 90, "height": 40}
        )
        form.at("text").locator("[type=file]").set_input_files(tmp_path / "球场 (1).png")
        expect(form.at("text").locator("textarea")).to_have_value(re.compile("pictures/球场"))
        form.at("tables/0/source").locator("select").select_option("given")
        form.fill("tables/0/paste", "\n".join(tennis).replace(",", "\t"))
        page.get_by_role("button", name="读入以上内容").click()
        expect(page.locator(".cells tbody tr")).to_have_count(10)
        form.add("let")
        form.fill("let/0/name", "x")
        form.type("let/0/is", "{Outlook: Rain, Temperature: Cool, Humidity: Normal, Wind: Weak}")
        form.part(0, "计算各属性的信息增益，并生成两层决策树。", "8")
        page.get_by_role("button", name="删除：要求的量 1").click()
        form.choose("parts/0/ask", "信息增益", "gain")
        form.add("parts/0/ask", 1)
        page.keyboard.insert_text("grow(D, gain, depth=2)")
        form.part(1, "用朴素贝叶斯预测 <<x>> 的类别。", "4")
        form.choose("parts/1/ask", "先验", "bayes_score")
        form.choose("parts/1/ask", "朴素贝叶斯", "bayes_class")
        form.part(2, "两种方法各如何处理连续属性？", "2")
        form.written(2, "决策树取划分点；朴素贝叶斯拟合正态分布。", "两种方法都说到。")
        key = form.key()
        assert key[:4] == ["0.322", "0.095", "0.125", "0.091"]
        assert sorted(map(float, key[5:7])) == pytest.approx([0.0031, 0.0833], abs=5e-4)
        expect(page.locator("#variety")).to_contain_text("答案都相同", timeout=PATIENCE)
        expect(page.locator("#variant img")).to_have_count(1)
        page.click("#answer")
        # Of the two attributes that tie under Sunny, the source accepts either.
        build(page, TENNIS)
        page.click("#mark")
        expect(page.locator('[data-box="1e"]')).to_have_attribute(
            "data-status", "correct", timeout=PATIENCE
        )
        page.click("#close")
        form.save()
    with pytest.warns(ExgenWarning, match="Sunny: Temperature, Humidity"):
        exgen.build(desk.file, tmp_path / "papers", variants=1, format="none")
    questions = load(tmp_path / "papers").papers[0].questions
    assert [(q.title, q.points) for q in questions[1:]] == [
        ("计算题", 8),
        ("决策树与朴素贝叶斯", 14),
    ]
