"""A small exam, served, and the people at it."""

import csv
import io
import re
import time
from contextlib import contextmanager

import exgen
from exgen.services.glance import Case
from exgen.services.store.folder import open_hand_in
from exgen.web.handin.room import Room
from exgen.web.teacher.online_alone import exam_app
from tests.exams import record, write_exam, write_roster

QUESTIONS = (
    {"use": "id3-tree", "difficulty": "easy", "points": 20},
    {"use": "gain-explain", "points": 3},
)
ESSAY = "2a"
MARKUP = "</textarea></script><img src=x onerror=alert(1)>'\"{{7*7}}"


def build_exam(folder, students=3, questions=QUESTIONS, settings=None, **options):
    file = write_exam(folder, *questions, **{"title": "Midterm", **(settings or {})})
    roster = write_roster(folder, students) if students else None
    exgen.build(file, folder / "exam", roster=roster, **{"format": "none", **options})
    return folder / "exam"


@contextmanager
def serving(folder, opened=True):
    store = open_hand_in(folder, exgen.load(folder))
    try:
        if opened:
            store.take_options({"opens": ("yesterday", time.time() - 86_400)})
        yield Served(folder, store)
    finally:
        store.close()


class Served:
    """Students count from 0, in the order of the table of links."""

    def __init__(self, folder, store):
        self.folder, self.store, self.room = folder, store, Room(folder, store)
        self.app = exam_app(self.room)
        self.client = self.app.test_client()
        self.room.write_links()
        self._read_links()

    def _read_links(self):
        self.teacher = self.room.teacher_link
        table = self.client.get(f"{self.teacher}links.csv").data.decode("utf-8-sig")
        self.rows = list(csv.DictReader(io.StringIO(table)))
        self.links = [row["link"] for row in self.rows]

    def save(self, student, answers=None, stamp=1, **more):
        typed = {box: {"text": text, "stamp": stamp} for box, text in (answers or {}).items()}
        return self.client.post(f"{self.links[student]}/save", json={"answers": typed, **more})

    def held(self, student):
        return {box: answer["text"] for box, answer in self.save(student).json["answers"].items()}

    def page(self, student, rest=""):
        return self.client.get(self.links[student] + rest)

    def tell(self, path, **form):
        """Send a form from a page that has just been loaded."""
        reply = self.client.post(self.teacher + path, data={"seen": self.seen(path)} | form)
        self._read_links()
        return reply

    def seen(self, path):
        shown_on = path if path.startswith("student/") else ""
        page = self.client.get(self.teacher + shown_on).text
        form = page.partition(f'/{path}"')[2]
        return "".join(re.findall(r'name="seen" value="(\w+)"', form)[:1])

    def back_up(self, path):
        path.write_bytes(self.client.get(f"{self.teacher}backup").data)
        return path

    def set_times(self, opens=-60, closes=None):
        """In minutes from now."""
        return self.tell("times", opens=from_now(opens), closes=from_now(closes))

    def cards(self, box, **wanted):
        """The first of the cards that wait in the box's question."""
        queue = self.client.get(f"{self.teacher}marks/{box}").location
        return "".join(self.client.post(f"{queue}cards", json=wanted).json["cards"])

    def mark(self, box, marks):
        """As the teacher's cards do. `marks` are by student. Gives the last reply."""
        queue = self.client.get(f"{self.teacher}marks/{box}").location
        for student, points in marks.items():
            paper = self.room.glance.standing().of_sitting(self.room.store.sittings()[student])
            decided = {"stamp": Case(paper, box).stamp, "points": points}
            reply = self.client.post(f"{queue}{paper.handle}/{box}", json=decided)
        return reply

    def key(self, student, box="1a"):
        """The record's answer, as text."""
        [paper] = (
            p for p in record(self.folder)["papers"] if p["id"] == self.rows[student]["paper"]
        )
        [found] = (
            b for question in paper["questions"] for b in question["boxes"] if b["id"] == box
        )
        return f"{found['answer']:.4f}", found["points"]


def from_now(minutes):
    if minutes is None:
        return ""
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.localtime(time.time() + 60 * minutes))


def teachers_routes(served, key):
    """Every method, path and endpoint under /teacher/."""
    pages = served.app.wsgi_app.mounts["/teacher"]
    [desk] = pages.extensions["exgen-door"].office.desks()
    for rule in pages.url_map.iter_rules():
        if "key" in rule.arguments:
            path = rule.rule.replace("<key>", key).replace("<exam>", desk.id)
            path = re.sub(r"<any\((\w+).*?>", r"\1", path.replace("<box>", ESSAY))
            path = "/teacher" + re.sub("<.*?>", "1", path)
            yield from ((method, path, rule.endpoint) for method in rule.methods & {"GET", "POST"})
