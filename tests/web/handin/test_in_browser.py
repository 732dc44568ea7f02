"""A whole hand-in, in Chromium."""

import io
import shutil
import time

import pytest
from playwright.sync_api import expect

import exgen
from tests.exams import run
from tests.web.browsing import DESKTOP, PHONE, build, overflow, running, serious_findings, visiting
from tests.web.handin.served import ESSAY, MARKUP, build_exam, serving

# Only a failing test waits this long.
expect.set_options(timeout=30_000)


@pytest.fixture
def address(served):
    with running(served.app) as address:
        yield address


def opened(page, link):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(link)
    return page


def expect_state(page, state):
    expect(page.locator("#saving")).to_have_attribute("data-state", state)


def assert_usable(page):
    assert serious_findings(page) == []
    assert overflow(page) <= 0


def test_a_whole_hand_in(browser, served, address):
    paper = exgen.load(served.folder).papers[0]
    *working, choice, tree, _ = paper.boxes
    served.set_times(closes=30)
    referers = set()
    with visiting(browser, address, PHONE) as page, visiting(browser, address) as desk:
        page.on("request", lambda request: referers.add(request.headers.get("referer")))
        opened(page, served.links[0])
        expect(page.get_by_role("timer")).to_contain_text("29:")
        for box in working:
            page.fill(f"#box-{box.id}", f"{box.answer:.3f}")
        page.locator(f"[name='{choice.id}']").nth(choice.options.index(choice.answer)).check()
        expect_state(page, "saved")

        page.context.set_offline(True)
        build(page, tree.answer)
        expect_state(page, "offline")
        assert_usable(page)
        assert tree.id not in served.held(0)
        page.context.set_offline(False)
        expect_state(page, "saved")

        # What was never sent comes back from the browser, and the rest from the server.
        page.route("**/save", lambda route: route.abort())
        page.fill(f"#box-{ESSAY}", MARKUP)
        page.reload()
        expect(page.locator(f"#box-{ESSAY}")).to_have_value(MARKUP)
        expect(page.locator("#box-1a")).to_have_value(f"{working[0].answer:.3f}")
        expect(page.locator(".canvas .node").first).to_have_text(tree.answer.attribute)
        page.click("#hand-in")
        page.get_by_role("button", name="Yes, hand in").click()
        expect(page.locator("#trouble")).to_contain_text("Not handed in yet")
        page.unroute("**/save")
        expect(page.get_by_role("heading", name="Your paper is handed in")).to_be_visible()
        expect(page.locator(".written").last).to_have_text(MARKUP)
        assert page.evaluate("JSON.stringify(localStorage)").count("/exam/") == 0
        assert_usable(page)

        opened(desk, served.teacher)
        expect(desk.locator("#live")).to_contain_text(page.inner_text("#code"))
        assert_usable(desk)
        desk.get_by_role("button", name="Close now").click()
        expect(desk.get_by_role("link", name="1 box still waits")).to_be_visible()
        served.mark(ESSAY, {0: "1.5"})
        desk.get_by_role("button", name="Release feedback").click()
        expect(desk.get_by_role("button", name="Withdraw feedback")).to_be_visible()
        assert_usable(desk)

        page.reload()
        page.get_by_role("link", name="See your marks").click()
        expect(page.locator(".score")).to_have_text("21.5 / 23")
        assert_usable(page)
    assert referers - {None} == {f"{address}/"}
    assert exgen.grade(served.folder).students[0].score == 21.5


def test_an_old_edit_that_arrives_late_loses_whatever_the_devices_clock(browser, served, address):
    with visiting(browser, address) as first, visiting(browser, address) as second:
        first.clock.set_system_time(time.time() + 86_400)
        opened(first, served.links[0]).context.set_offline(True)
        first.fill("#box-1a", "older")
        first.fill("#box-1b", "only here")
        opened(second, served.links[0]).fill("#box-1a", "newer")
        expect_state(second, "saved")
        first.context.set_offline(False)
        expect(first.locator("#box-1a")).to_have_value("newer")
    assert served.held(0) == {"1a": "newer", "1b": "only here"}


def test_what_missed_the_closing_time_is_sent_when_time_is_added(browser, served, address):
    with visiting(browser, address) as page:
        opened(page, served.links[0])
        served.set_times(closes=-1)
        page.fill("#box-1a", "late")
        expect(page.locator("#unsent")).to_contain_text("1a did not reach the server")
        assert served.held(0) == {}
        served.tell("student/1", do="extend", minutes="10")
        page.reload()
        expect_state(page, "saved")
    assert served.held(0) == {"1a": "late"}


def test_an_unnamed_chinese_paper_appears_on_time_and_must_be_signed(browser, tmp_path):
    folder = build_exam(tmp_path, students=0, settings={"language": "zh", "log_table": True})
    with (
        serving(folder) as served,
        running(served.app) as address,
        visiting(browser, address, PHONE) as page,
    ):
        served.store.set_times(time.time() + 2, None)
        opened(page, served.links[0]).get_by_role("button", name="交卷").click()
        expect(page.get_by_label("学号")).to_be_focused()
        page.get_by_label("学号").fill("2026001")
        page.click("#hand-in")
        expect(page.locator("#confirm")).to_contain_text("尚未作答：1a、1b")
        assert_usable(page)
        page.get_by_role("button", name="确认交卷").click()
        expect(page.get_by_role("heading", name="交卷成功")).to_be_visible()
    assert [(s.student, s.score) for s in exgen.grade(folder).students] == [("2026001", 0)]


def test_each_slips_code_scans_as_its_students_link(browser, served, address):
    import zxingcpp
    from PIL import Image

    served.room.address = "https://exam.example.edu"
    with visiting(browser, address, DESKTOP) as page:
        slips = opened(page, f"{served.teacher}slips").locator(".ticket").all()
        assert_usable(page)
        for slip, row in zip(slips, served.rows, strict=True):
            [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(slip.screenshot())))
            assert code.text == f"https://exam.example.edu{row['link']}"
            assert row["name"] in slip.inner_text()


def test_an_unfinished_tree_is_pointed_out_and_unsent_answers_follow_a_new_link(
    browser, served, address
):
    tree = exgen.load(served.folder).papers[0].boxes[-2]
    with visiting(browser, address, PHONE) as page:
        opened(page, served.links[0]).locator(".picker .test").first.click()
        page.click("#hand-in")
        expect(page.locator("#confirm")).to_contain_text(f"Trees with empty nodes: {tree.id}")
        page.get_by_role("dialog").locator("[autofocus]").click()
        served.tell("student/1", do="replace_link")
        page.fill("#box-1a", "0.5")
        expect(page.locator("#trouble")).to_contain_text("ask your teacher for the new one")
        assert "1a" not in served.held(0)
        page.goto(served.links[0])
        expect(page.locator("#box-1a")).to_have_value("0.5")
        expect_state(page, "saved")
    assert served.held(0)["1a"] == "0.5"


@pytest.mark.parametrize("is_closed", [False, True])
def test_what_a_restored_backup_lacks_is_sent_again(browser, folder, tmp_path, is_closed):
    def whichever_is_serving(*request):
        return served.app(*request)

    with running(whichever_is_serving) as address, visiting(browser, address) as page:
        with serving(folder) as served:
            opened(page, served.links[0]).fill("#box-1a", "before")
            expect_state(page, "saved")
            backup = served.back_up(tmp_path / "backup")
            page.fill("#box-1a", "changed")
            page.fill("#box-1b", "added")
            expect_state(page, "saved")
            if is_closed:
                served.tell("times", close="")
        shutil.rmtree(folder / "hand-in")
        assert run("restore", folder, backup).exit_code == 0
        with serving(folder) as served:
            assert served.held(0) == {"1a": "before"}
            page.reload()
            if is_closed:
                expect(page.locator(".written").nth(1)).to_have_text("added")
                expect(page.locator("#unsent")).to_be_hidden()
            else:
                expect_state(page, "saved")
            assert served.held(0) == {"1a": "changed", "1b": "added"}


def test_answers_that_the_first_release_left_unsent_are_sent(browser, served, address):
    drafts = {served.links[0]: {"1a": {"text": "0.5", "stamp": 5}}}
    with visiting(browser, address) as page:
        opened(page, "/").evaluate("d => localStorage['exgen-drafts'] = JSON.stringify(d)", drafts)
        page.goto(served.links[0])
        expect(page.locator("#box-1a")).to_have_value("0.5")
        expect_state(page, "saved")
    assert served.held(0) == {"1a": "0.5"}


def test_the_class_list_stays_current_or_says_that_it_is_not(browser, served, address):
    with visiting(browser, address) as desk:
        desk.clock.install()
        name = opened(desk, served.teacher).get_by_role("link", name="Student 1")
        name.focus()
        served.save(0, hand_in=True)
        served.set_times(closes=30)
        desk.clock.fast_forward(10_000)
        expect(desk.locator("#live")).to_contain_text("1 of 3 handed in")
        expect(name).to_be_focused()
        # Its form has kept up too.
        desk.get_by_role("button", name="Close now").click()
        expect(desk.locator("#live")).to_contain_text("Closed")

        desk.get_by_label("Closes").fill("2099-01-01T09:00")
        served.tell("student/2", do="leave_out")
        desk.clock.fast_forward(10_000)
        expect(desk.locator("#live")).to_contain_text("Left out")
        expect(desk.get_by_label("Closes")).to_have_value("2099-01-01T09:00")
        desk.route("**/teacher/**", lambda route: route.abort())
        desk.clock.fast_forward(10_000)
        expect(desk.locator("#stale")).to_be_in_viewport()


def test_near_closing_a_phone_shows_the_warning_and_the_whole_builder(browser, served, address):
    covered = """controls => controls.filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const found = (y) => document.elementFromPoint((left + right) / 2, y);
        return !control.contains(found(top + 2)) || !control.contains(found(bottom - 2));
    }).length"""
    served.set_times(closes=4)
    with visiting(browser, address, PHONE) as page:
        opened(page, served.links[0]).locator(".picker .test").first.click()
        page.locator(".panel").evaluate("panel => panel.scrollIntoView({block: 'end'})")
        expect(page.locator("#trouble")).to_contain_text("Less than five minutes")
        for part in ("#trouble", "[role=timer]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.locator(".picker button").count() > 2
        assert page.locator(".picker button, .board .node, #trouble").evaluate_all(covered) == 0

        page.context.set_offline(True)
        page.locator(".picker .leaf").first.click()
        served.set_times(closes=-1)
        page.context.set_offline(False)
        expect(page.locator("#unsent")).to_contain_text("did not reach the server")
        page.wait_for_load_state()
        expect(page.locator("#unsent")).to_be_in_viewport(ratio=1)


def test_homework_in_two_tabs(browser, served, address):
    served.tell("homework", mode="homework", tries=2, counts="best")
    first = exgen.load(served.folder).papers[0].boxes[0]
    with visiting(browser, address, PHONE) as page:
        old_tab = opened(page.context.new_page(), served.links[0])
        old_tab.route("**/save", lambda route: route.abort())
        opened(page, served.links[0]).fill("#box-1a", f"{first.answer * 0.6931:.3f}")
        page.fill(f"#box-{ESSAY}", "Still thinking")
        page.get_by_role("button", name="Hand in question 1").click()
        page.get_by_role("button", name="Yes, hand in").dblclick()
        expect(page.locator("#q1 .mark").first).to_contain_text("natural log")
        expect(page.locator("#q1 .score")).to_be_in_viewport()
        expect(page.locator("h1")).not_to_be_in_viewport()
        assert_usable(page)

        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#q1")).to_contain_text("Try 2 of 2")
        expect(page.locator("#box-1a")).to_have_value("")
        expect(page.locator(f"#box-{ESSAY}")).to_have_value("Still thinking")
        # What it sends is for the first try, and it is brought to the second.
        old_tab.fill("#box-1a", f"{first.answer:.3f}")
        old_tab.unroute("**/save")
        expect(old_tab.locator("#q1")).to_contain_text("Try 2 of 2")
        expect_state(old_tab, "saved")
        expect(old_tab.locator("#box-1a")).to_have_value("")

        second = exgen.load(served.folder).tries[0].boxes[0]
        page.fill("#box-1a", f"{second.answer:.3f}")
        expect_state(page, "saved")
        page.reload()
        expect(page.locator("#box-1a")).to_have_value(f"{second.answer:.3f}")
    served.tell("times", close="")
    question = exgen.grade(served.folder).students[0].questions[0]
    assert (question.counted_try, question.score) == (2, second.points)
