"""Draws the pictures of the app, in both languages: python -m docs.screenshots [en|zh]

It goes through a teacher's week in Chromium, on a temporary folder, with a made-up class.
"""

import csv
import io
import json
import logging
import random
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import exgen
from examples.simulate_answers import HABITS, written
from exgen.core.files.yaml_file import YamlFile
from exgen.core.text.catalogue import Catalogue, Language
from exgen.services.composing import move
from exgen.services.drafts import Draft
from exgen.services.office import Desk, Office
from exgen.services.scan import take_in
from exgen.web.app import create_app
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app
from tests.needs import ROOT
from tests.scans import filled_in, printed_in, right_answers
from tests.web.browsing import running, visiting

IMAGES = Path(__file__).parent / "images"
WINDOW = {"width": 1280, "height": 760}
KEY = "0" * 32
SEED = "7" * 8 + "0123456789abcdef" + "3" * 8
TITLES = {"en": "Quiz 3", "zh": "第三次随堂测验"}
FOLDERS = {"en": "/home/teacher/exams", "zh": "/home/teacher/机器学习"}


class Camera:
    def __init__(self, page: Page, language: Language) -> None:
        self.page, self.language, self.words = page, language, Catalogue(language)

    def press(self, key: str) -> None:
        name = self.words.plain(key)
        button = self.page.get_by_role("button", name=name)
        button.or_(self.page.get_by_role("link", name=name)).first.click()

    def take(self, name: str, height: int = WINDOW["height"]) -> None:
        self.page.wait_for_load_state("networkidle")
        self.page.mouse.move(0, 0)
        self.page.wait_for_timeout(600)
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        small = picture.crop((0, 0, picture.width, height)).quantize(dither=Image.Dither.NONE)
        (IMAGES / self.language).mkdir(exist_ok=True)
        small.save(IMAGES / self.language / f"{name}.png", optimize=True)


def roster(language: Language) -> str:
    if language == "en":
        return (ROOT / "examples" / "roster.csv").read_text("utf-8")
    names = (
        family + given
        for given in ("思远", "雨桐", "子涵", "浩然", "欣怡")
        for family in "王李张刘陈杨"
    )
    return "学号,姓名\n" + "".join(f"{20260101 + n},{name}\n" for n, name in enumerate(names))


def set_the_exam(camera: Camera, office: Office) -> Desk:
    page = camera.page
    page.goto(f"/{KEY}/?lang={camera.language}")
    page.fill("[name=title]", TITLES[camera.language])
    page.locator("h1 + .faint").evaluate(
        "(line, [real, shown]) => line.textContent = line.textContent.replace(real, shown)",
        [str(office.root), FOLDERS[camera.language]],
    )
    camera.take("start", 470)
    camera.press("shelf.ready.quiz.start")
    page.wait_for_selector("#pages > *")
    [desk] = office.desks()
    draft, last = Draft(desk.file), len(YamlFile(desk.file).data["questions"]) - 1
    move(draft, draft.set(seed=SEED), last, 0)
    page.reload()
    page.wait_for_selector("#pages > *")
    camera.take("compose")
    page.goto(f"/{KEY}/{desk.id}/write/copy/gain-against-gini")
    page.get_by_text(camera.words.plain("writing.answer")).first.wait_for()
    camera.take("write")
    return desk


def give_it_out(camera: Camera, desk: Desk) -> None:
    page = camera.page
    page.goto(f"/{KEY}/{desk.id}/class/")
    listed = roster(camera.language).encode()
    page.set_input_files(
        "[type=file]", {"name": "class.csv", "mimeType": "text/csv", "buffer": listed}
    )
    camera.press("class.take")
    page.goto(f"/{KEY}/{desk.id}/give/")
    camera.press("giving.make")
    page.wait_for_load_state()
    (job := desk.jobs.get("papers")).wait()
    assert job.state == "done", job.state
    page.wait_for_selector("table.files")
    camera.take("give")


def sit_the_exam(desk: Desk, work: Path) -> None:
    """The first paper is scanned, with a wrong number. The others' answers are typed."""
    exam, rng = exgen.load(desk.folder), random.Random(4)
    first = exam.papers[0]
    answers = right_answers(first)
    wrong = next(box for box in first.questions[0].boxes if box.type == "number")
    answers[wrong.id] = f"{wrong.answer * 0.693:.3f}"
    (work / "pile").mkdir()
    for number, sheet in enumerate(filled_in(desk.folder, first.id, answers, write=printed_in)):
        Image.fromarray(sheet).save(work / "pile" / f"{number}.jpg")
    take_in(desk.folder, exam, [work / "pile"])

    records = json.loads((desk.folder / "exam.json").read_bytes())["papers"]
    columns = dict.fromkeys(box.id for paper in exam.papers for box in paper.boxes)
    with (work / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, ["student", *columns])
        table.writeheader()
        for paper, record in list(zip(exam.papers, records, strict=True))[1:]:
            habit, row = rng.choice(HABITS), right_answers(paper)
            row = {box: text if rng.random() < 0.8 else "" for box, text in row.items()}
            for box in record["questions"][0]["boxes"]:
                row[box["id"]] = written(box, habit, rng).replace("0.9.7", "")
            table.writerow({"student": paper.student.id, **row})


def mark(camera: Camera, desk: Desk, work: Path) -> None:
    page = camera.page
    page.goto(f"/{KEY}/{desk.id}/mark/")
    page.set_input_files("[type=file]", work / "answers.csv")
    page.get_by_text("answers.csv").first.wait_for()
    page.goto(f"/{KEY}/{desk.id}/question/1/")
    page.wait_for_selector("main img")
    camera.take("glance", 440)
    page.goto(f"/{KEY}/{desk.id}/results/")
    camera.take("results")


def practise(camera: Camera) -> None:
    page = camera.page
    page.goto(f"/practice/new?topic=play-tennis&lang={camera.language}")
    page.fill("#box-1a", "0.652")
    page.keyboard.press("Enter")
    camera.press("mistake.title")
    page.wait_for_selector(".asking")
    camera.take("practice")


def draw(browser: Browser, language: Language, work: Path) -> None:
    (root := work / "exams").mkdir()
    with (
        closing(Office(root)) as office,
        running(teacher_app(Door(office, KEY))) as address,
        visiting(browser, address, WINDOW) as page,
    ):
        page.set_default_timeout(300_000)
        camera = Camera(page, language)
        desk = set_the_exam(camera, office)
        give_it_out(camera, desk)
        sit_the_exam(desk, work)
        mark(camera, desk, work)
    with running(create_app()) as address, visiting(browser, address, WINDOW) as page:
        practise(Camera(page, language))


def main() -> None:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language in sys.argv[1:] or TITLES:
            with tempfile.TemporaryDirectory() as work:
                draw(browser, language, Path(work).resolve())


if __name__ == "__main__":
    main()
