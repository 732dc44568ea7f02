"""The teacher's app: its door, the glance, and the pages that need a hand."""

import io
import re
import shutil
import subprocess
import sys
import urllib.request
from types import SimpleNamespace

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import exgen
from exgen.services.office import Office
from exgen.services.scan import open_pile, take_in
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app
from tests.exams import ROOT, SMALL, build_unmixed, run, write, write_exam
from tests.scans import PER_MM, filled_in, places, printed_in, right_answers, save_pdf
from tests.web.browsing import build, overflow, running, serious_findings, visiting

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")

KEY = "0" * 32
NAME = "<b>王芳</b>"
TREE = {"use": "id3-tree", "difficulty": "easy"}
ESSAY = {
    "title": "Two measures",
    "text": "Two measures may rank attributes differently.",
    "parts": [
        {
            "text": "How can they disagree?",
            "answer": "Differences need not keep their order.",
            "rubric": [{"text": "Same shape.", "points": 1}, {"text": "Order.", "points": 2}],
        }
    ],
}


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    """The first student's 1a is misread, and 1e follows from the 1.5 that it really holds.

    The second student's first page has lost its code.
    """
    home = tmp_path_factory.mktemp("scanned")
    roster = write(home / "roster.csv", f"id,name\n00001,{NAME}\n00002,Bo\n")
    file = write_exam(home, SMALL, TREE, ESSAY, title="Quiz <i>3</i>")
    exam = build_unmixed(file, folder := home / "term" / "quiz", roster=roster)
    first, second = (right_answers(paper) for paper in exam.papers)
    first |= {"1a": "7.777", "1e": f"{1.5 - float(first['1b']):.3f}"}
    pages = [
        filled_in(folder, paper.id, answers, write=printed_in)
        for paper, answers in zip(exam.papers, (first, second), strict=True)
    ]
    pages[1][0][-18 * PER_MM :, -30 * PER_MM :] = 255
    pile = save_pdf(home / "pile.pdf", [Image.fromarray(page) for own in pages for page in own])
    take_in(folder, exam, [pile])
    return home / "term"


@pytest.fixture
def term(scanned, tmp_path):
    root = shutil.copytree(scanned, tmp_path / "term")
    office = Office(root)
    app = teacher_app(Door(office, KEY))
    app.testing = True
    [desk] = office.desks()
    exam, client = exgen.load(desk.folder), app.test_client()

    def cards(number, home=None, **wanted):
        home = home or f"/{KEY}/{desk.id}/question/{number}/"
        reply = client.post(home + "cards", json=wanted).json
        return [card_of(html, home) for html in reply["cards"]]

    return SimpleNamespace(
        app=app,
        client=client,
        office=office,
        folder=desk.folder,
        exam=exam,
        home=f"/{KEY}/{desk.id}/",
        cards=cards,
        decide=lambda card, **said: client.post(card.url, json={"stamp": card.stamp} | said),
        graded=lambda n=0: {box.id: box for box in exgen.grade(desk.folder).students[n].boxes},
    )


def card_of(html, home):
    name, stamp = re.search(r'data-name="(.*?)" data-stamp="(.*?)"', html).groups()
    box = name.partition("/")[2]
    return SimpleNamespace(html=html, name=name, box=box, stamp=stamp, url=home + name)


def first_students(term, number):
    return next(card for card in term.cards(number) if "00001" in card.html)


def invite(term, number, **form):
    term.client.post(term.home + "mark/assistants", data={"question": number} | form)
    return re.findall(r'value="http://localhost(/.*?)"', term.client.get(term.home + "mark/").text)[
        -1
    ]


@pytest.mark.slow
def test_the_first_page_counts_what_waits(term):
    [summary] = re.findall(r'data-summary="(.*?)"', term.client.get(f"/{KEY}/").text)
    text = term.client.get(summary).text
    # One page is unreadable, and so also missing.
    assert "2 have no final mark" in text
    assert "2 pages are" in text
    # 1a and 1e, two trees and two essays.
    queue = term.client.get(term.home + "mark/").text
    assert re.findall(r'</th>\n<td class="figure">(\d)<', queue) == ["2", "2", "2"]
    assert "Quiz &lt;i&gt;3" in term.client.get(f"/{KEY}/").text


def test_a_correction_is_marked_settles_a_later_box_and_is_undone(term):
    card, later = term.cards(1)
    assert (card.box, later.box) == ("1a", "1e")
    assert 'value="7.777"' in card.html
    assert "&lt;b&gt;王芳" in card.html
    reply = term.decide(card, reading="1.5").json
    assert (reply["left"], reply["cards"]) == (0, [])
    assert "That settles 1e" in reply["said"]
    assert [term.graded()[box].status for box in ("1a", "1e")] == ["wrong", "follow_through"]
    assert card.name in term.client.get(term.home + "question/1/decided").text

    assert term.client.post(card.url, json=reply["undo"]).json["left"] == 2
    assert term.graded()["1a"].status == "review"


def test_a_box_can_be_empty(term):
    assert term.decide(term.cards(1)[0], reading="").json["left"] == 1
    assert term.graded()["1a"].status == "blank"


def test_a_reading_that_no_rule_can_mark_comes_back_for_points(term):
    card = term.cards(1)[0]
    again = card_of(term.decide(card, reading="<i>dunno</i>").json["cards"][0], card.url[:-15])
    assert (again.name, 'data-mode="judge"' in again.html) == (card.name, True)
    assert "<i>" not in again.html
    assert term.decide(again, reading="<i>dunno</i>", points="99").status_code == 422
    term.decide(again, reading="<i>dunno</i>", points="0.5")
    assert term.graded()["1a"].score == 0.5


def test_nobody_overwrites_what_they_have_not_seen(term):
    card = term.cards(1)[0]
    term.decide(card, reading="1.5")
    assert term.decide(card, reading="2").status_code == 409
    assert term.graded()["1a"].given == "1.5"


def test_an_edit_made_outside_is_noticed_and_kept(term):
    assert len(term.cards(1)) == 2
    write(term.folder / "marking.yaml", "# Misprinted.\nvoid: [1e]\n")
    [card] = term.cards(1)
    term.decide(card, reading="2")
    assert (term.folder / "marking.yaml").read_text().startswith("# Misprinted.\nvoid: [1e]\n")


@pytest.mark.slow
def test_decisions_outlive_a_rescan(term):
    tree = first_students(term, 2)
    term.decide(term.cards(1)[0], reading="1.5")
    term.decide(tree, points="1.25")
    pages = filled_in(term.folder, term.exam.papers[0].id, {"1a": "7.771"}, write=printed_in)
    again = [Image.fromarray(page) for page in (pages[0], pages[-1])]
    take_in(term.folder, term.exam, [save_pdf(term.folder.parent / "again.pdf", again)])
    assert not {"1a", tree.box} & {box.id for box in exgen.grade(term.folder).students[0].to_review}
    assert term.graded()[tree.box].score == 1.25
    assert "Doubled: page 1 of 00001" in term.client.get(term.home + "pages/").text


def test_a_scanned_file_is_taken_out_and_put_back_with_its_decisions(term):
    term.decide(term.cards(1)[0], reading="1.5")
    key = re.search(r'name="source" value="(\w+)"', term.client.get(term.home + "mark/").text)[1]
    source = {"kind": "scans", "source": key}
    term.client.post(term.home + "mark/sources", data=source)
    assert (open_pile(term.folder, term.exam).pages, term.cards(2)) == ((), [])
    term.client.post(term.home + "mark/sources", data=source | {"put_back": ""})
    assert term.graded()["1e"].status == "follow_through"
    handle = first_students(term, 2).name.partition("/")[0]
    page = term.client.get(f"{term.home}results/student/{handle}").text
    assert term.client.get(re.search(r'"scrap".*?src="(.*?)"', page)[1]).mimetype == "image/jpeg"


def test_a_page_is_placed_by_hand_and_taken_back_with_its_marks(term):
    [torn] = open_pile(term.folder, term.exam).unplaced
    listed = term.client.get(term.home + "pages/").text
    assert "Missing: page 1 of 00002" in listed

    def send(page, **form):
        url = f"{term.home}pages/{page.id}"
        assert page is not torn or url in listed
        was = re.search(r'name="was" value="(.*?)"', term.client.get(url).text)[1]
        return term.client.post(url, data={"was": was.replace("&#39;", "'")} | form)

    assert "no student" in send(torn, student="7", number="1").text
    assert send(torn, student="00002", number="1").status_code == 303
    assert term.graded(1)["1a"].status == "correct"
    stale = term.client.post(f"{term.home}pages/{torn.id}", data={"was": "", "discard": ""})
    assert stale.status_code == 422
    send(torn, unplace="")
    assert term.graded(1)["1a"].status == "review"

    essay = first_students(term, 3)
    term.decide(essay, points="3")
    page = open_pile(term.folder, term.exam).papers[0].boxes[essay.box].page
    send(page, discard="")
    assert term.graded()[essay.box].score == 3
    send(page, student="00002", loose="")
    assert term.graded()[essay.box].status == "review"


def test_hidden_names_are_in_no_card_and_no_picture(term):
    def name_line():
        card = term.cards(1)[0]
        address = re.search(r'data-src="(.*?)"', card.html)[1]
        page = np.asarray(Image.open(io.BytesIO(term.client.get(address).data)))
        # Under the title and above the table of points, however that is set.
        return card.html, page[: round(places(term.folder, code)["1a"]["y"] * PER_MM)]

    code = term.exam.papers[0].id
    _, shown = name_line()
    term.client.post(term.home + "question/1/names", data={"hide": ""})
    html, hidden = name_line()
    assert not any(telling in html for telling in ("00001", "王芳", code))

    with pypdfium2.PdfDocument(term.folder / "sheets" / f"{code}.pdf") as sheet:
        text, height = sheet[0].get_textpage(), sheet[0].get_height()
        for telling in ("00001", code):
            left, bottom, right, top = text.get_charbox(text.search(telling).get_next()[0])
            x0, x1, y0, y1 = (
                round(v * PER_MM * 25.4 / 72) for v in (left, right, height - top, height - bottom)
            )
            assert shown[y0:y1, x0:x1].min() < 150 < hidden[y0:y1, x0:x1].min()


def test_it_opens_only_through_its_link(term):
    client = term.client
    for path in ("/", "/practice", f"/{'1' * 32}/", term.home.replace(KEY, "é"), "/builder/tree"):
        refused = client.get(path)
        assert (refused.status_code, KEY in refused.text) == (403, False)
    assert client.get(term.home, headers={"Host": "school.example"}).status_code == 403
    assert client.get(term.home + "mark/", headers={"Host": "127.0.0.1:9000"}).status_code == 200
    card, foreign = term.cards(1)[0], {"Sec-Fetch-Site": "cross-site"}
    assert client.get(card.url + ".jpg").mimetype == "image/jpeg"
    assert client.get(card.url + ".jpg", headers=foreign).status_code == 403
    said = {"stamp": card.stamp, "reading": "1"}
    for headers in (foreign, {"Origin": "http://localhost:9"}):
        assert client.post(card.url, json=said, headers=headers).status_code == 403
    assert not (term.folder / "marking.yaml").exists()


def test_an_assistant_reaches_only_their_question(term):
    link, client, other = invite(term, 3), term.client, term.cards(1)[0]
    key = link.split("/")[1]
    page, card = client.get(link).text, term.cards(3, link)[0]
    assert not any(secret in page + card.html for secret in (KEY, "0000", "Show names"))
    assert term.decide(card, points="2").json["left"] == 1
    for rule in term.app.url_map.iter_rules():
        if not re.match(r"(teacher\.)?static|builder\.", rule.endpoint):
            values = {"key": key, "exam": link.split("/")[2], "number": 1}
            values |= dict(zip(("handle", "box"), other.name.split("/"), strict=True))
            values |= {name: one for one, name in re.findall(r"any\((\w+).*?:(\w+)", rule.rule)}
            path = rule.build({name: values.get(name, 1) for name in rule.arguments})[1]
            method = "POST" if "POST" in rule.methods else "GET"
            assert client.open(path, method=method).status_code == 403, path
    assert client.get(f"{link}{other.name}.jpg").status_code == 404
    assert [found.box for found in term.cards(3, link, first=other.name)] == [card.box]
    first_page = open_pile(term.folder, term.exam).pages[0]
    assert client.get(f"{card.url}/{first_page.id}.jpg").status_code == 404

    write(term.folder / "marking.yaml", "excused: [00003]\n")
    assert "0000" not in client.post(link + "cards", json={}).text
    client.post(term.home + "mark/assistants", data={"question": 3, "withdraw": ""})
    assert client.get(link).status_code == 403


def test_the_door_on_the_network_admits_only_assistants(term):
    link = invite(term, 1)
    outer = teacher_app(Door(Office(term.office.root), None, ("lab.example",))).test_client()
    there = {"base_url": "http://lab.example:8100"}
    assert outer.get(link, **there).status_code == 200
    assert outer.get(term.home, **there).status_code == 403
    assert outer.get(link).status_code == 403


def test_it_stays_inside_its_folder(term, scanned, tmp_path):
    (term.office.root / "elsewhere").symlink_to(scanned / "quiz")
    assert len(term.office.desks()) == 1
    card, outside = term.cards(1)[0], write(tmp_path / "other.yaml", "")
    (term.folder / "marking.yaml").symlink_to(outside)
    assert "leads out" in term.decide(card, reading="1").json["error"]
    assert outside.read_text() == ""


def test_scan_and_grade_point_to_it(term, tmp_path):
    for command in (["scan", term.folder], ["grade", term.folder, "-o", tmp_path / "results"]):
        assert f"exgen app {term.folder}" in run(*command).stderr


@pytest.mark.slow
def test_the_command_prints_its_link(scanned):
    assert run("app", scanned / "absent").exit_code == 2
    assert run("app", scanned, "--assistants", "0.0.0.0").exit_code == 2
    command = [sys.executable, "-m", "exgen", "app", scanned, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{32}/", link)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(link) as reply:
                assert b"quiz" in reply.read()
        finally:
            server.terminate()


def test_a_class_is_marked_by_keyboard(term, browser):
    laptop = {"width": 1280, "height": 620}
    with running(term.app) as address, visiting(browser, address, laptop) as page:

        def press(key):
            turn = int(page.locator("#glance").get_attribute("data-turn"))
            page.keyboard.press(key)
            page.wait_for_selector(f'[data-turn="{turn + 1}"]')

        def enter(number):
            page.keyboard.press("Enter")
            page.wait_for_selector(f'[data-home$="/{number}/"][data-turn="1"]')
            assert (serious_findings(page), overflow(page)) == ([], 0)

        def sitter():
            return int(page.locator(".who bdi").first.inner_text()) - 1

        page.goto(f"/{KEY}/")
        page.get_by_role("link", name="Quiz <i>3</i>").press("Enter")
        page.wait_for_selector("a.primary:focus")
        enter(1)
        press("Enter")
        assert page.locator("#left").inner_text() == "1 left"
        press("Control+z")
        page.keyboard.press("ArrowUp")
        assert page.locator(".whole").is_visible()
        page.keyboard.type("1.5")
        press("Enter")
        assert "settles 1e" in page.locator("#said").inner_text()

        enter(2)
        clicked, tree = sitter(), term.exam.papers[0].questions[1].boxes[-1].id
        press("r")
        press("Control+z")
        splits, leaves = (page.locator(f".node.{kind}").count() for kind in ("test", "leaf"))
        page.locator(".node.leaf").first.press("Space")
        press("Enter")
        built = sitter()
        page.keyboard.press("b")
        build(page, (box := term.exam.papers[built].questions[1].boxes[-1]).answer)
        press("Control+Enter")

        enter(3)
        ticked = sitter()
        page.keyboard.press("2")
        press("Enter")
        press("x")
        assert page.locator("#done").is_visible()

    marks = term.graded(0), term.graded(1)
    assert marks[0]["1e"].status == "follow_through"
    assert marks[built][tree].status == "correct"
    share = 1 - 1 / (3 * splits + leaves)
    assert marks[clicked][tree].score == pytest.approx(box.points * share, abs=0.0051)
    assert (marks[ticked]["3a"].score, marks[1 - ticked]["3a"].status) == (2, "wrong")
