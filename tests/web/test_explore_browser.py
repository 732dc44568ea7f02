import pytest

from tests.exams import PLAY_TENNIS, SMALL, pdf_pages, run, write_exam
from tests.web.browsing import DESKTOP, PHONE, overflow, running, serious_findings, visiting

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(scope="module")
def address(app):
    with running(app) as address:
        yield address


@pytest.fixture
def page(browser, address):
    with visiting(browser, address, PHONE) as page:
        yield page


def test_sliders_move_by_keyboard_and_the_link_keeps_them(page):
    page.goto("/")
    page.get_by_role("link", name="Explore").click()
    page.get_by_label("Rows of class B").focus()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#entropy")).to_have_text("1.000")
    page.keyboard.press("Home")
    expect(page.locator("#gini")).to_have_text("0.000")
    page.get_by_label("Classes").select_option("3")
    expect(page.locator("#entropy")).to_have_text("0.890")
    page.reload()
    expect(page.locator("#entropy")).to_have_text("0.890")
    page.get_by_role("link", name="中文").click()
    expect(page.get_by_label("B 类的样本数")).to_have_value("0")


def test_arrows_go_through_the_attributes_and_focus_stays(page):
    page.goto("/explore/split")
    page.get_by_role("radio", checked=True).focus()
    for attribute in ("Temperature", "Humidity"):
        page.keyboard.press("ArrowDown")
        expect(page.locator(".fork")).to_have_text(f"Split on {attribute}")
    page.get_by_label("Textbook").focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#subsets")).to_contain_text("Entropy(S)")
    expect(page.get_by_label("Textbook")).to_be_focused()


def test_a_pasted_table_is_stepped_through_by_keyboard(page):
    page.goto("/explore/tree")
    page.get_by_role("link", name="Paste a table").click()
    page.locator("textarea").fill(PLAY_TENNIS.read_text())
    page.get_by_role("button", name="Explore this table").click()
    page.get_by_label("Pruning").select_option("cost")
    page.wait_for_url("**pruning=cost**")
    expect(page.locator("#rows tr")).to_have_count(15)
    page.get_by_role("button", name="Next").focus()
    for title in ("The root", "Outlook = Sunny", "Outlook = Rain"):
        page.keyboard.press("Enter")
        expect(page.locator("#title")).to_contain_text(title)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("End")
    expect(page.locator("#title")).to_contain_text("The nested subtrees")
    page.get_by_role("button", name="Back").click()
    expect(page.locator("#title")).to_contain_text("The weakest link")
    page.get_by_role("link", name="A split").click()
    expect(page.get_by_label("Table").locator(":checked")).to_have_text("Your own table")


def test_a_lost_connection_is_told_and_recovered_from(page):
    page.goto("/explore/tree")
    page.context.set_offline(True)
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#title")).to_contain_text("Step 2 of")
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(("language", "viewport"), [("en", PHONE), ("zh", DESKTOP)])
def test_the_pages_fit_and_have_no_serious_finding(browser, address, language, viewport):
    with visiting(browser, address, viewport) as page:
        for query in ("?classes=4", "split?data=numbers", "tree?data=three-classes&step=3"):
            page.goto(f"/explore/{query}&lang={language}")
            for summary in page.locator("summary").all():
                summary.click()
            assert (overflow(page), serious_findings(page)) == (0, []), query


def test_the_handout_unfolds_with_no_server_and_no_script(browser, tmp_path):
    out = tmp_path / "practice.html"
    run("handout", write_exam(tmp_path, SMALL | {"use": "id3-tree"}), "--variants", 2, "-o", out)
    with visiting(browser, out.as_uri(), PHONE) as page:
        page.goto(out.as_uri())
        trees = page.locator(".set").first.locator("svg")
        expect(trees.locator("visible=true")).to_have_count(0)
        page.locator(".box:has(svg) summary").first.press("Enter")
        expect(trees.first).to_be_visible()
        page.get_by_text("Worked solution", exact=True).first.click()
        expect(trees.last).to_be_visible()
        assert (overflow(page), serious_findings(page)) == (0, [])


def test_the_formula_page_fits_a_phone_and_prints_on_one_page(browser, tmp_path):
    out = tmp_path / "formulas.html"
    run("formulas", "--book", "mitchell", "--paper-size", "letter", "-o", out)
    with visiting(browser, out.as_uri(), PHONE) as page:
        page.goto(out.as_uri())
        assert (overflow(page), serious_findings(page)) == (0, [])
        page.pdf(path=tmp_path / "printed.pdf", prefer_css_page_size=True)
    assert len(pdf_pages(tmp_path / "printed.pdf")) == 1
