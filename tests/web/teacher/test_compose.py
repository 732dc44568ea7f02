import io
import re

import pytest
import yaml
from lxml import html

from exgen.core.text.catalogue import messages
from exgen.questions.bank.contents import load_bank
from exgen.questions.exams.exam_file import Settings
from tests.exams import SMALL
from tests.web.browsing import running, serious_findings, visiting

PICK = {"pick": 2, "topic": "gain"}
OWN = {"title": "<b>Mine</b>", "points": 3, "parts": [{"text": "What is 1 + 1?", "ask": "1 + 1"}]}
TABLE = b"A,B,Class\na,x,Yes\na,y,Yes\nb,x,No\nb,y,Yes\nb,x,No\n"
BANK = """\
concepts:
  - {id: my-leaf, topic: week 3, difficulty: easy, type: true-false, text: Pure., answer: no}
presets:
  - {id: my-gini, kind: gini, difficulty: easy, points: 5}
"""


class Tab:
    """The page, as far as the server sees it."""

    def __init__(self, teacher, *questions, **settings):
        self.desk, home = teacher.exam(*questions, **settings)
        self.client, self.address = teacher.client, f"{home}compose/"
        self.load()

    def load(self, query=""):
        self.page = html.fromstring(self.client.get(self.address + query).text)
        self.version = self.page.get_element_by_id("compose").get("data-version")
        return self.page

    def change(self, do, **facts):
        asked = {"do": do, "version": self.version, **facts}
        reply = self.client.post(self.address + "change", json=asked)
        self.version = reply.json.get("version", self.version)
        return reply

    def fill(self, *keys, typed, sort="text"):
        return self.change("fill", keys=keys, sort=sort, typed=typed)

    def proof(self, **wanted):
        return self.client.post(self.address + "proof", json=wanted).json

    def upload(self, name, content):
        data = {"version": self.version, "files": (io.BytesIO(content), name)}
        reply = self.client.post(self.address + "questions/0/table", data=data)
        self.version = (reply.json or {}).get("version", self.version)
        return reply

    def issued(self):
        return self.client.get(self.address + "issued").json

    @property
    def file(self):
        return yaml.load(self.desk.file.read_bytes(), yaml.BaseLoader)


def test_changes_reach_the_file_and_the_totals_and_can_be_undone(teacher):
    tab = Tab(teacher, SMALL)
    before = tab.desk.file.read_bytes()
    tab.change("add", entry={"pick": "2", "topic": "gain"})
    tab.fill("questions", 0, "points", typed="１０．５", sort="number")
    tab.change("move", index=1, to=0)
    assert tab.file["questions"] == [{"pick": "2", "topic": "gain"}, SMALL | {"points": "10.5"}]
    proof = tab.proof()
    assert proof["total"]["text"].startswith("3 questions · 14.5 points · about")
    assert [share["numbers"] for share in proof["shares"]] == ["1–2", "3"]
    tab.change("remove", index=1)
    assert len(tab.file["questions"]) == 1
    assert [tab.change("undo").json["undo"] for _ in range(4)] == [True, True, True, False]
    assert tab.desk.file.read_bytes() == before


def test_pages_are_sent_once_and_differ_by_side_and_student(teacher):
    tab = Tab(teacher, SMALL)
    [sheet, *_] = tab.proof()["pages"]
    assert sheet["svg"].startswith("<svg")
    assert tab.proof(shown=[sheet["id"]])["pages"][0] == {"id": sheet["id"], "svg": None}
    for other in ({"side": "key"}, {"variant": 1}):
        assert tab.proof(**other)["pages"][0]["id"] != sheet["id"]


def test_an_edit_made_elsewhere_is_noticed_and_never_overwritten(teacher):
    tab = Tab(teacher, SMALL, PICK)
    tab.fill("course", typed="ML")
    watch = f"{tab.address}editor?version={tab.version}"
    assert teacher.client.get(watch).json == {}
    tab.desk.file.write_text(outside := tab.desk.file.read_text() + "title: Outside\n")
    refused = (
        tab.fill("title", typed="Mine"),
        tab.change("remove", index=0),
        tab.change("rewrite", typed="x"),
        tab.change("undo"),
        tab.upload("own.csv", TABLE),
    )
    assert [reply.status_code for reply in refused] == [409] * 5
    assert tab.desk.file.read_text() == outside
    assert not (tab.desk.home / "own.csv").exists()
    assert 'value="Outside"' in teacher.client.get(watch).json["html"]


def test_each_fault_has_a_field_in_which_to_mend_it(teacher):
    tab = Tab(
        teacher, SMALL | {"points": "many", "pionts": 3}, PICK | {"topic": "gian"}, room="big"
    )
    fields = {field.get("data-keys") for field in tab.page.find_class("setting")}
    faults = [str(fault["keys"]).replace("'", '"') for fault in tab.proof()["faults"]]
    assert len(faults) == 4 and fields.issuperset(faults)
    tab.fill("room", typed="ample")
    tab.fill("questions", 0, "points", typed="")
    tab.fill("questions", 0, "pionts", typed="")
    tab.fill("questions", 1, "topic", typed=["gain"], sort="several")
    assert tab.proof()["faults"] == []


def test_an_emptied_count_leaves_the_entry_what_it_was(teacher):
    tab = Tab(teacher, {"pick": 2, "topic": "entropy", "type": "single"})
    tab.fill("questions", 0, "pick", typed="", sort="number")
    assert [fault["keys"] for fault in tab.proof()["faults"]] == [["questions", 0, "pick"]]


def test_a_fault_names_keys_by_their_labels(teacher):
    tab = Tab(teacher, {"pick": 90, "topic": "entropy", "type": "single"})
    assert tab.proof()["faults"][0]["text"].startswith("How many: ")
    tab.client.get(tab.address + "?lang=zh", follow_redirects=True)
    assert re.fullmatch("题数：.*放宽“章节”、“难度”或“题型”", tab.proof()["faults"][0]["text"])


def test_a_total_that_is_not_met_still_leaves_the_paper_in_sight(teacher):
    proof = Tab(teacher, SMALL, total=100).proof()
    assert [fault["keys"] for fault in proof["faults"]] == [["total"]]
    assert "add 84" in proof["faults"][0]["text"] and proof["pages"]


@pytest.mark.parametrize("broken", ["\ntitle: [x\n</textarea>", "- a list", "questions: 3"])
def test_a_file_that_is_no_form_opens_as_text(teacher, broken):
    tab = Tab(teacher, SMALL)
    tab.desk.file.write_text(broken)
    # A browser drops the first line end of a text area.
    assert tab.load().get_element_by_id("file").text.removeprefix("\n") == broken
    assert tab.proof()["faults"][0]["whole"].startswith("Line ")
    assert tab.change("add", entry={"use": "gini"}).status_code == 422
    tab.change("rewrite", typed="questions:\n  - use: gini\n")
    assert len(tab.load().find_class("entry")) == 1


def test_an_uploaded_table_takes_the_place_of_a_drawn_one(teacher):
    tab = Tab(teacher, {"use": "gini", "scenario": "loans", "rows": 9})
    tab.upload("../../我的 表.csv", TABLE)
    [entry] = tab.file["questions"]
    assert entry.keys() == {"use", "table"}
    assert (tab.desk.home / entry["table"]).read_bytes() == TABLE
    assert tab.proof()["faults"] == []
    tab.fill("questions", 0, "ignore", typed="A，C", sort="list")
    assert tab.file["questions"][0]["ignore"] == ["A", "C"]
    tab.fill("questions", 0, "table", typed="", sort="table")
    assert tab.file["questions"] == [{"use": "gini"}]


def test_pairs_are_typed_a_line_each(teacher):
    tab = Tab(teacher, SMALL, layout="formal")
    tab.fill("details", typed="考试形式：闭卷\n\nStart: 9:30", sort="pairs")
    assert tab.file["details"] == {"考试形式": "闭卷", "Start": "9:30"}
    for typed in ("closed book", "a: 1\na: 2"):
        assert tab.fill("details", typed=typed, sort="pairs").status_code == 422
    tab.fill("details", typed="Start: 10", sort="pairs")
    assert tab.file["details"] == {"Start": "10"}


def test_nothing_outside_the_folder_is_read(teacher, tmp_path):
    (tmp_path / "outside.csv").write_bytes(TABLE)
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "own.yaml").write_text(BANK)
    tab = Tab(teacher, {"use": "gini", "table": "../../outside.csv"}, bank="../../bank")
    proof = tab.proof()
    assert not proof["pages"]
    assert ["leads out" in fault["text"] for fault in proof["faults"]] == [True, True]
    assert "my-leaf" not in teacher.client.get(tab.address + "gallery").text


def test_the_gallery_has_the_whole_bank_with_the_teachers_own(teacher):
    tab = Tab(teacher, {"use": "my-leaf"}, bank="bank")
    (tab.desk.home / "bank").mkdir()
    (tab.desk.home / "bank" / "own.yaml").write_text(BANK)
    gallery = html.fromstring(teacher.client.get(tab.address + "gallery").json["html"])
    built_in = load_bank("en")
    offered = gallery.xpath("//@data-use")
    assert sorted(offered) == sorted([*built_in.presets, *built_in.concepts, "my-leaf", "my-gini"])
    assert gallery.xpath("//section[@data-topic='week 3']//*[@aria-disabled]/@data-use") == [
        "my-leaf"
    ]
    for use in ("my-leaf", "my-gini", "entropy"):
        assert teacher.client.get(f"{tab.address}gallery/{use}.svg").text.startswith("<svg")


def test_every_key_has_a_field_with_a_name_in_words(teacher):
    kinds = [{"use": use} for use in load_bank("en").presets]
    own_tables = [kind | {"table": "own.csv"} for kind in kinds]
    page = Tab(teacher, *kinds, *own_tables, PICK, OWN, layout="formal").page
    names = {field.get("data-name") for field in page.find_class("setting")}
    assert {n.split(".")[0] for n in names} >= Settings.model_fields.keys() - {
        "questions",
        "tables",
    }
    assert [name for name in names if f"compose.key.{name}" not in messages()] == []
    unworded = {o.text for o in page.iter("option") if o.text == o.get("value")}
    assert unworded == {"easy", "medium", "hard", "extreme"}
    assert page.find_class("name")[-1].text == "<b>Mine</b>"


def test_questions_lead_to_where_they_are_written(teacher):
    tab = Tab(teacher, {"use": "boosting"}, OWN, {"use": "my-leaf"}, PICK, bank="bank")
    (tab.desk.home / "bank").mkdir()
    (tab.desk.home / "bank" / "own.yaml").write_text(BANK)
    links = tab.load().xpath("//*[@class='foot']/a")
    assert [link.text for link in links] == ["Start from this", *["Edit the question"] * 2]
    assert [teacher.client.get(link.get("href")).status_code for link in links] == [200] * 3


def test_it_is_said_when_issued_papers_would_have_to_be_replaced(teacher):
    tab = Tab(teacher, SMALL, students=2)
    assert "2 papers are already issued" in tab.page.get_element_by_id("issued").text
    tab.fill("title", typed="Another title")
    assert "keep their questions" in tab.issued()["text"]
    tab.fill("questions", 0, "points", typed="5")
    assert tab.issued()["differs"]
    assert '"Points" has been changed in question 1' in tab.issued()["text"]
    tab.change("undo")
    assert not tab.issued()["differs"]


@pytest.mark.slow
def test_composing_in_a_browser(teacher, browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    tab = Tab(teacher, SMALL)
    with running(teacher.app) as address, visiting(browser, address) as page:
        names, total = page.locator(".entry .name"), page.locator("#total")
        page.goto(tab.address)
        expect(page.locator("#pages img").first).to_be_visible()

        page.get_by_role("button", name="Add questions").click()
        page.get_by_role("searchbox").fill("基尼指数 choose a split")
        page.locator(".offer:visible [data-use]").first.click()
        expect(page.locator(".added")).to_contain_text("Gini index")
        page.keyboard.press("Escape")
        expect(total).to_contain_text("28 points")

        page.locator("#up-1").press("Enter")
        expect(names).to_have_text(["Gini index", "Information gain"])
        expect(page.locator("#up-0")).to_be_focused()
        page.locator(".grip").first.drag_to(page.locator(".foot").last, steps=8)
        expect(page.locator("#toast")).to_contain_text("place 2")
        assert [entry["use"] for entry in tab.file["questions"]] == ["information-gain", "gini"]

        points = page.locator("#at-questions-1-points")
        points.fill("x")
        expect(page.locator(".entry .said")).to_contain_text("Points")
        points.fill("4")
        expect(total).to_contain_text("20 points")
        page.locator("#remove-0").click()
        page.locator("#toast").get_by_role("button", name="Undo").click()
        expect(names).to_have_count(2)
        assert serious_findings(page) == []

        tab.desk.file.write_text("title: [broken\n")
        expect(page.locator("#elsewhere")).to_contain_text("changed elsewhere")
        expect(page.locator(".said")).to_contain_text(re.compile(r"Line \d"))
        page.locator("#file").fill("title: Mended\nquestions: [{pick: 1}]\n")
        page.get_by_role("link", name="Back to the form").click()
        expect(page.get_by_label("Title")).to_have_value("Mended")

        # Typed before the page has heard of the other edit.
        page.route("**/editor?version=*", lambda route: route.fulfill(json={}))
        tab.desk.file.write_text("title: Theirs\nquestions: [{pick: 1}]\n")
        page.get_by_label("Title").fill("Mine")
        expect(page.get_by_label("What you had typed")).to_have_value("Mine")
        expect(page.get_by_label("Title")).to_have_value("Theirs")
