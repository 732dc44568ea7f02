"""The site as the command writes it, in Chromium, with nothing but a file server running."""

import gzip
import subprocess
import sys
import threading
import zipfile
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from PIL import Image

from exgen.cli.app import app
from tests.banks import concept, write_bank
from tests.exams import write
from tests.needs import pyodide
from tests.web.browsing import PHONE, file_server, visiting

pytestmark = pytest.mark.slow

PATH = "/~teacher/机器 学习/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("private")
    bank = write_bank(home, concepts=[concept(text="Which?\n\n![A square](square.png)")])
    bank.write_text(f"# Ask this in the final\n{bank.read_text('utf-8')}", "utf-8")
    Image.new("RGB", (40, 40), "red").save(bank.with_name("square.png"))
    out = home / "www" / PATH.strip("/")
    write(out / "CNAME", "the teacher's own file")
    command = ["site", "-o", out, "--bank", bank.parent, "--book", "zhou", "--pyodide", pyodide()]
    result = CliRunner().invoke(app, list(map(str, command)))
    assert result.exit_code == 0, result.output
    return SimpleNamespace(home=home, out=out, said=result.output)


def test_it_is_small_and_holds_only_what_it_names(site):
    assert sum(path.stat().st_size for path in site.out.rglob("*")) < 20_000_000
    assert "may share: mine." in site.said
    assert (site.out / "CNAME").exists()
    archive = zipfile.ZipFile(next(site.out.glob("course-*/exgen.zip")))
    first = gzip.decompress(next(site.out.glob("course-*/first-pages.bin")).read_bytes())
    everything = b"".join([first, *map(archive.read, archive.namelist())])
    assert b"Ask this in the final" not in everything
    assert site.home.name.encode() not in everything


WITH_NOTHING_ELSE = """
import gzip, json, sys
from importlib.machinery import PathFinder

home, first_pages = sys.argv[1:]
sys.path.insert(0, home)

class OnlyTheSites:
    def find_spec(self, name, *_):
        top = name.partition(".")[0]
        if not (top in sys.stdlib_module_names or top in sys.modules or top.startswith("_")):
            if not PathFinder.find_spec(top, [home]) and "pydantic" not in top:
                raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyTheSites())
from exgen.web.site.marker import start

reply_to = start(home)
for key in json.load(gzip.open(first_pages)):
    if key.startswith("en /practice/") and "/new" not in key:
        head, _ = reply_to(json.dumps({"method": "GET", "address": key[3:], "headers": {}}), b"")
        print(json.loads(head)["status"], key)
"""


def test_every_topic_is_drawn_with_only_the_packages_in_the_site(site, tmp_path):
    for path in site.out.glob("*/[el]*.zip"):
        with zipfile.ZipFile(path) as archive:
            # pydantic's core is built for the browser, so the installed pair stands in.
            archive.extractall(tmp_path, [n for n in archive.namelist() if "pydantic" not in n])
    first_pages = next(site.out.glob("course-*/first-pages.bin"))
    command = [sys.executable, "-c", WITH_NOTHING_ELSE, tmp_path, first_pages]
    run = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert {line[:3] for line in run.stdout.splitlines()} == {"200"}, run.stdout + run.stderr
    assert run.returncode == 0


def test_a_student_answers_a_question_and_goes_on_offline(site, browser):
    from playwright.sync_api import expect

    with ExitStack() as outer, ExitStack() as serving:
        line = threading.Event()
        slow = file_server(site.home / "www", lambda path: path.endswith(".zip") and line.wait(180))
        address, _ = serving.enter_context(slow)
        tab = outer.enter_context(visiting(browser, address, PHONE))
        tab.set_default_timeout(120_000)
        page = tab.locator("iframe").last.content_frame
        entropy = page.locator("[data-box='1a']")

        # The question comes before the marker does. Quinlan's entropy is 0.940.
        tab.goto(PATH)
        page.get_by_role("button", name="Start the lesson").click()
        entropy.locator("input").fill("0.94")
        entropy.locator("input").press("Enter")
        expect(tab.get_by_role("status")).to_contain_text("Loading the marker")
        line.set()
        page.locator("[data-box='1a'][data-status=correct]").wait_for()
        page.get_by_role("button", name="Next", exact=True).click()
        page.locator("#box-1b").fill("0.605")
        page.locator("#box-1b").press("Enter")
        page.get_by_role("button", name="Find my mistake").click()
        page.locator(".asking", has_text="rows with Outlook = Sunny").wait_for()
        assert tab.url.endswith("/#/practice/play-tennis.easy.zhou.en.1")
        tab.evaluate("navigator.serviceWorker.ready.then(() => true)")

        serving.close()
        tab.reload()
        page.get_by_role("link", name="Practice").click()
        page.get_by_role("button", name="Concepts: The teacher's own").click()
        page.get_by_role("img", name="A square").wait_for()
        page.get_by_role("radio", name="right").check()
        page.get_by_role("button", name="Check 1a").click()
        page.locator("[data-status=correct]").wait_for()

        page.get_by_role("link", name="Progress").click()
        with tab.expect_download() as saving:
            page.get_by_role("link", name="Save to a file").click()
        assert '"concepts-own":[1,100]' in saving.value.path().read_text("utf-8")
        tab.go_back()
        expect(page.get_by_role("radio", name="right")).to_be_checked(timeout=60_000)
