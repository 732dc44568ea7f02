import re

import pytest
from playwright.sync_api import expect

from exgen.core.nodes import Branch, Cut, Leaf, Side, Split, leaves
from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec
from tests.web.browsing import DESKTOP, PHONE, build, overflow, running, serious_findings, visiting

LESSON = "/practice/play-tennis.easy.default.en.1"
# As Mitchell prints them.
NUMBERS = ["0.940", "0.694", "0.911", "0.789", "0.892", "0.246", "0.029", "0.151", "0.048"]

WHOLE_SHEET = "localStorage.setItem('exgen-view', JSON.stringify('whole'))"

expect.set_options(timeout=20_000)


def split(attribute, **below):
    nodes = (Leaf(node) if isinstance(node, str) else node for node in below.values())
    return Split(attribute, tuple(map(Branch, [(value,) for value in below], nodes)))


def cut(attribute, threshold, low, high):
    return Cut(attribute, threshold, (Side("<=", low), Side(">", high)))


RAIN = split("Wind", Weak="Yes", Strong="No")
TENNIS = split(
    "Outlook", Sunny=split("Humidity", High="No", Normal="Yes"), Overcast="Yes", Rain=RAIN
)


@pytest.fixture(scope="module")
def address(app):
    with running(app) as address:
        yield address


@pytest.fixture
def page(browser, address):
    with visiting(browser, address) as page:
        page.add_init_script(WHOLE_SHEET)
        yield page


@pytest.fixture
def phone(browser, address):
    with visiting(browser, address, PHONE) as page:
        page.add_init_script(WHOLE_SHEET)
        yield page


def stop_the_clock(page):
    """Only the test moves it, so what the timer shows does not depend on the machine's load."""
    page.clock.install(time="2030-01-01T00:00:00")
    page.clock.pause_at("2030-01-02T00:00:00")


def expect_lit(page, *rows):
    expect(page.locator(".prompt tr.lit td.number")).to_have_text([str(row) for row in rows])


def expect_tree(page, status):
    page.locator(".box.tree [data-do=check]").click()
    expect(page.locator(".box.tree")).to_have_attribute("data-status", status)


def tab_to(page, name):
    for _ in range(15):
        if page.evaluate("document.activeElement.textContent") == name:
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {name}")


def test_a_whole_question_by_mouse(page):
    page.goto("/")
    page.get_by_role("button", name="Start the lesson").click()
    for letter, number in zip("abcdefghi", NUMBERS, strict=True):
        page.fill(f"#box-1{letter}", number)
    page.get_by_role("radio", name="Outlook").check()
    build(page, TENNIS)
    page.get_by_role("button", name="Check all").click()
    expect(page.locator("#outcome")).to_contain_text(
        "Every box is right. Your first tries earned 100%"
    )
    page.get_by_role("link", name="Next for me").click()
    expect(page).to_have_url(re.compile(r"/practice/entropy\.easy\."))


def covering(page):
    """What floats over the page, but for a strip from edge to edge."""
    return page.evaluate("""() => [...document.querySelectorAll("main *")].filter((part) =>
        ["sticky", "fixed"].includes(getComputedStyle(part).position) && part.offsetWidth
        && part.offsetWidth < innerWidth && !part.closest("table")).map((p) => p.className)""")


def test_a_beginner_goes_one_step_at_a_time_and_finds_a_mistake(browser, address):
    with visiting(browser, address, PHONE) as page:
        keys, asking = page.keyboard, page.locator(".asking")

        def reply(asked, text):
            expect(asking).to_contain_text(asked)
            keys.type(text)
            keys.press("Enter")

        page.goto(LESSON)
        expect(page.locator(".box:visible")).to_have_count(1)
        page.fill("#box-1a", "0.94")
        keys.press("Enter")
        expect(page.get_by_role("button", name="Next")).to_be_focused()
        keys.press("Enter")
        expect(page.locator(".aside th")).to_have_text(["#", "Outlook", "Play"])
        keys.type("0.605")
        keys.press("Enter")
        page.get_by_role("button", name="Find my mistake").click()
        for value, count in (("Sunny", "5"), ("Overcast", "4"), ("Rain", "5")):
            reply(f"rows with Outlook = {value}", count)
        reply("The entropy of rows with Outlook = Sunny", "0.722")
        reply("“No” among", "4")
        expect(page.locator(".search .excerpt td:first-child")).to_have_text(["1", "2", "8"])
        assert (serious_findings(page), overflow(page), covering(page)) == ([], 0, [])
        reply("once more", "3")
        reply("The entropy of rows", "0.971")
        reply("weighted entropy", "0.694")
        expect(page.locator("[data-box='1b']")).to_have_attribute("data-status", "correct")

        page.get_by_role("button", name="Step 10 of 11").click()
        page.get_by_role("radio", name="Outlook").check()
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".node")).to_have_text(["Outlook", "?", "?", "?"])
        page.locator(".picker").get_by_role("button", name="Wind").dblclick()
        expect(page.locator(".node")).to_have_text(["Outlook", "Wind", "?", "?", "?", "?"])
        page.get_by_role("button", name="Find my mistake").click()
        expect(asking).to_contain_text("rows with Outlook = Sunny by Wind")
        assert (overflow(page), covering(page)) == (0, [])
        build(page, TENNIS.branches[0].node)
        expect(page.locator(".box.tree .told")).to_contain_text("Right so far")
        page.reload()
        expect(page.locator(".stepbar")).to_contain_text("Step 11 of 11")
        page.get_by_role("button", name="Show the whole sheet").click()
        expect(page.locator(".box:visible")).to_have_count(11)
        expect(page.locator("[data-status=correct].box")).to_have_count(3)


def test_a_mock_exam_can_be_resumed_and_its_marks_are_kept(phone):
    page = phone
    stop_the_clock(page)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/mock/mock.easy.default.en.3")
    minutes = int(page.locator("#mock").get_attribute("data-minutes"))
    page.fill("#box-1a", "77")
    assert covering(page) == []
    page.goto("/")
    page.clock.fast_forward("09:00:00")
    page.get_by_role("link", name="Resume").click()
    expect(page.get_by_role("timer")).to_have_text(f"{minutes}:00")
    page.get_by_role("button", name="Finish").click()
    page.get_by_text("The worked solution").first.click()
    page.get_by_role("link", name="Progress").click()
    page.go_back()
    expect(page.locator(".mark").first).to_contain_text("read as 77")
    page.goto("/")
    page.get_by_role("link", name="My last marks").click()
    expect(page.locator(".score")).to_be_visible()


def test_a_mock_exam_is_not_handed_in_before_its_script_has_come(page):
    page.route("**/mock.js*", lambda route: route.abort())
    page.goto("/mock/mock.easy.default.en.3")
    assert page.get_by_role("button", name="Finish").count() == 0
    page.evaluate("addEventListener('submit', (e) => { e.preventDefault(); window.sent = true })")
    page.press("#box-1a", "Enter")
    assert page.evaluate("window.sent") is None


def test_a_mistake_in_a_mock_exam_can_be_found_and_counts_once(browser, address):
    with visiting(browser, address, PHONE) as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("/mock/mock.easy.default.en.3")
        table = page.locator(".prompt").nth(1).locator("td").all_text_contents()
        page.fill("#box-2b", "77")
        page.get_by_role("button", name="Finish").click()
        link = page.get_by_role("link", name="Go over my mistakes")
        link.wait_for()
        cookies = page.context.cookies()
        link.click()
        expect(page.get_by_role("button", name="Find my mistake")).to_be_visible()
        expect(page.locator(".box.here #box-2b")).to_have_value("77")
        assert page.locator(".prompt td").all_text_contents() == table
        assert progress_in(page.context.cookies()) == progress_in(cookies)


def progress_in(cookies):
    return next(each["value"] for each in cookies if each["name"] == "exgen-progress")


def test_on_a_phone_the_way_on_and_the_rows_to_count_come_into_view(browser, address):
    with visiting(browser, address, PHONE) as page:
        page.goto(LESSON)
        page.fill("#box-1a", "0.985")
        page.locator("#box-1a").evaluate(
            "box => scrollBy(0, box.getBoundingClientRect().bottom - 730)"
        )
        page.press("#box-1a", "Enter")
        find = page.get_by_role("button", name="Find my mistake")
        expect(find).to_be_in_viewport(ratio=1)
        find.click()
        for part in (".search .asking", ".search .excerpt"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_whole_question_by_keyboard_on_a_phone(phone):
    page, keys = phone, phone.keyboard
    page.goto(LESSON)
    page.focus("#box-1a")
    for letter, number in zip("abcdefghi", NUMBERS, strict=True):
        expect(page.locator(f"#box-1{letter}")).to_be_focused()
        keys.type(number)
        keys.press("Enter")
    expect(page.get_by_role("radio", name="Outlook")).to_be_focused()
    keys.press("Space")
    keys.press("Enter")

    def choose(*names):
        for name in names:
            expect(page.locator(".node[aria-current]")).to_be_focused()
            keys.press("Enter")
            tab_to(page, name)
            keys.press("Enter")

    choose("Outlook", "Wind")
    keys.press("Control+z")
    choose("Humidity", "No", "Yes", "No", "Wind", "Yes", "No")
    for _ in range(3):
        keys.press("ArrowUp")
    expect(page.locator(".excerpt td.number")).to_have_text(["3", "7", "12", "13"])
    keys.press("Delete")
    choose("Yes")
    tab_to(page, "Check")
    keys.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Every box is right")
    assert overflow(page) == 0


def test_rows_light_up_and_faults_show_on_the_students_tree(page):
    page.goto(LESSON)
    build(page, split("Outlook", Sunny="No", Overcast="Yes", Rain=RAIN))
    expect_lit(page, 6, 14)
    expect_tree(page, "partial")
    expect(page.locator("[data-fault]")).to_have_accessible_name("No, Outlook = Sunny, fault 1")
    page.locator("[data-fault]").click()
    expect_lit(page, 1, 2, 8, 9, 11)
    build(page, TENNIS.branches[0].node)
    expect(page.locator("[data-fault]")).to_have_count(0)
    expect_tree(page, "correct")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".node.open")).to_have_count(1)


def test_a_subset_and_a_threshold(phone):
    table = "Hue,Size,Ripe\n" + "red,1,y\nblue,2,y\nred,3,y\nblue,8,n\nred,9,n\n"
    table += "green,1,n\ngreen,2,n\ngreen,3,n\ngreen,2.5,n\ngreen,1.5,n"
    phone.goto(f"/practice/{Spec('cart-tree', table=table).code}")
    sized = cut("Size", "5,5", Leaf("y"), Leaf("n"))
    build(phone, Split("Hue", (Branch(("red", "blue"), sized), Branch(("green",), Leaf("n")))))
    phone.get_by_role("button", name="n, Hue ∈ {red, blue} and Size > 5.5").click()
    expect_lit(phone, 4, 5)
    expect_tree(phone, "correct")


def test_pruning_starts_from_the_given_tree(page):
    spec = Spec("post-pruning")
    (box,) = (box for box in question_for(spec).boxes if box.type == "tree")
    page.goto(f"/practice/{spec.code}")
    page.get_by_role("button", name="Copy the given tree").click()
    expect(page.locator(".node")).to_have_count(page.locator(".prompt svg rect").count())
    expect(page.locator(".where")).to_contain_text("In the next table")
    for path, label in leaves(box.answer):
        where = re.escape(spec.words.path(path))
        page.get_by_role("button", name=re.compile(f", {where}$")).click()
        build(page, Leaf(label))
    expect_tree(page, "correct")


def test_a_typed_tree_can_be_built_on_and_a_reload_loses_nothing(page):
    page.goto(LESSON)
    page.fill("#box-1a", "0.94")
    page.get_by_role("button", name="Type").click()
    page.fill("#box-1k", "((")
    page.get_by_role("button", name="Build").click()
    expect(page.locator(".builder > .fault")).not_to_be_empty()
    page.fill("#box-1k", "{'outlook': {'overcast': 'yes'}}")
    page.get_by_role("button", name="Build").click()
    expect(page.locator(".node")).to_have_text(["Outlook", "?", "Yes", "?"])
    page.locator(".picker").get_by_role("button", name="Humidity").click()
    page.reload()
    expect(page.locator("#box-1a")).to_have_value("0.94")
    expect(page.locator(".node")).to_have_text(["Outlook", "Humidity", "?", "?", "Yes", "?"])
    for label in ("No", "Yes"):
        build(page, Leaf(label))
    build(page, RAIN)
    expect_tree(page, "correct")


def test_numbers_and_choices_outlive_a_change_of_language(page):
    page.goto("/practice/id3-tree.medium.zhou.zh.4821")
    page.fill("#box-1a", "0.94")
    page.locator(".box.choice input").nth(1).check()
    page.locator(".picker .test").first.click()
    tree = page.locator(".box.tree textarea")
    expect(tree).not_to_have_value("")
    in_chinese = tree.input_value()
    page.click("a.switch")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#box-1a")).to_have_value("0.94")
    expect(page.locator(".box.choice input").nth(1)).to_be_checked()
    expect(tree).to_have_value("")
    page.fill("#box-1a", "0.5")
    page.click("a.switch")
    expect(tree).to_have_value(in_chinese)
    expect(page.locator("#box-1a")).to_have_value("0.5")


def test_a_mock_exam_keeps_its_clock_in_the_other_language(page):
    stop_the_clock(page)
    page.goto("/mock/mock.easy.default.en.3")
    minutes = int(page.locator("#mock").get_attribute("data-minutes"))
    page.fill("#box-1a", "0.5")
    page.clock.fast_forward("10:01")
    page.click("a.switch")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(page.locator("#box-1a")).to_have_value("0.5")
    expect(page.get_by_role("timer")).to_have_text(f"{minutes - 11}:59")


def test_a_click_on_a_column_groups_the_rows(phone):
    phone.goto(LESSON)
    phone.get_by_role("button", name="See the data").first.click()
    for rows in ([1, 2, 8, 9, 11, 3, 7, 12, 13, 4, 5, 6, 10, 14], range(1, 15)):
        phone.locator("dialog th").get_by_role("button", name="Outlook").click()
        expect(phone.locator("dialog td.number")).to_have_text([str(row) for row in rows])
    phone.keyboard.press("Escape")
    expect(phone.locator(".prompt td.number")).to_have_count(14)


def test_typed_html_stays_text(page):
    tag, name = "<img src=x id=planted>", "</textarea><i id=planted>"
    page.goto("/practice/paste")
    page.fill("#table", f"{name},y\n{tag},<u id=planted>\nb'c,no")
    page.get_by_role("button", name="Make the question").click()
    page.fill("#box-1a", tag)
    build(page, split(name, **{tag: "no", "b'c": "no"}))
    for action in ("Check all", "Hint 1b", "More help", "Show the solution"):
        page.get_by_role("button", name=action).click()
    expect(page.locator("#solution")).to_contain_text(tag)
    expect(page.locator(".faults")).to_contain_text(tag)
    expect(page.locator(".hint").last).to_contain_text(tag)
    expect(page.locator("#planted")).to_have_count(0)


def test_a_mock_exam_survives_a_reload_and_ends_with_its_time(page):
    stop_the_clock(page)
    page.goto("/mock/mock.easy.default.en.3")
    minutes = int(page.locator("#mock").get_attribute("data-minutes"))
    page.fill("#box-1a", '"><i id=planted>')
    page.press("#box-1a", "Enter")
    page.clock.fast_forward("10:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(f"{minutes - 10}:00")
    page.clock.fast_forward(minutes * 60_000)
    expect(page.locator(".score")).to_be_visible()
    expect(page.locator("#box-1a")).to_have_value('"><i id=planted>')
    page.clock.resume()
    assert serious_findings(page) == []


@pytest.mark.parametrize(("language", "viewport"), [("en", PHONE), ("zh", DESKTOP)])
def test_no_serious_axe_finding_and_nothing_too_wide(browser, address, language, viewport):
    with visiting(browser, address, viewport) as page:
        page.add_init_script(WHOLE_SHEET)
        for link in ("/", "/progress", "/practice/paste", LESSON.replace(".en.", f".{language}.")):
            page.goto(f"{link}?lang={language}")
            if "tennis" in link:
                page.fill("#box-1a", "0.652")
                page.fill("#box-1b", "0.694")
                page.locator(".picker .test").nth(1).click()
                page.locator(".picker .leaf").first.click()
                for action in ("all", "hint", "solution"):
                    page.locator(f"[data-do={action}]").first.click()
                expect(page.locator("#solution")).to_be_visible()
            assert (serious_findings(page), overflow(page)) == ([], 0), link


@pytest.mark.parametrize(
    "text",
    [
        "Size ≤ 2.5:\nSize > 2.5:",
        "Size ≤ -1\n|   Size ≤ -4:\n|   Size > -4:\nSize > -1: a: b",
        "Hue ∈ {green, blue}\n|   Hue = blue:\n|   Hue = green: no\nHue = red: dark:",
    ],
)
def test_the_builder_reads_its_own_unfinished_text(page, text):
    columns = [
        {"name": "Hue", "values": ["red: dark", "green", "blue"]},
        {"name": "Size", "values": None},
        {"name": "Ripe", "values": ["a: b", "no"]},
    ]
    there_and_back = """async ([text, columns]) => {
        const { asText, reopened, unfinishedTree } = await import("/static/tree.js");
        return asText(reopened(unfinishedTree(text, columns), columns));
    }"""
    page.goto("/progress")
    assert page.evaluate(there_and_back, [text, columns]) == text
    assert page.evaluate(there_and_back, [f"{text}\nsize < 3:", columns]) == ""


def test_a_reload_keeps_cuts_whose_branches_are_empty(page):
    page.goto("/practice/regression-tree.hard.zhou.en.7")
    for threshold, nodes in (("5", 3), ("4", 5)):
        page.locator(".picker .test").first.click()
        page.fill(".picker input", threshold)
        page.click(".picker .primary")
        expect(page.locator(".node")).to_have_count(nodes)
        page.reload()
        expect(page.locator(".node")).to_have_count(nodes)
    expect(page.locator(".canvas .edge")).to_have_text(["≤ 5", "≤ 4", "> 4", "> 5"])
