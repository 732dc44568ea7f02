"""Serving exams from the app, on free ports of this computer."""

import csv
import io
import json
import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

import exgen
from exgen.core.errors import ExgenWarning
from exgen.web.handin.hall import Hall
from exgen.web.teacher.door import door
from tests.exams import write_roster


def fetch(link, body=None):
    with closing(HTTPConnection("127.0.0.1", urlsplit(link).port, timeout=60)) as line:
        line.request("POST" if body else "GET", urlsplit(link).path, body and json.dumps(body))
        reply = line.getresponse()
        return reply.status, reply.read().decode()


class Online:
    def __init__(self, teacher, name):
        self.client = teacher.client
        self.desk, address = teacher.exam(name=name, students=2, title=name)
        self.page = f"{address}online/"

    def start(self, **form):
        return self.client.post(f"{self.page}start", data={"way": "local", "port": 0} | form)

    def open(self):
        seen = re.search(r'name="seen" value="(\w+)"', self.client.get(self.page).text)[1]
        self.client.post(f"{self.page}times", data={"seen": seen, "open": "", "closes": ""})

    @property
    def links(self):
        table = self.client.get(f"{self.page}links.csv").data.decode("utf-8-sig")
        return [row["link"] for row in csv.DictReader(io.StringIO(table))]


@pytest.fixture
def hall(teacher):
    with teacher.app.app_context():
        hall = door().hall
    with closing(hall):
        yield hall


@pytest.fixture
def quiz(teacher, hall):
    return Online(teacher, "quiz")


def test_looking_makes_no_links(teacher, quiz):
    assert "Start serving" in teacher.client.get(quiz.page).text
    assert teacher.client.get(f"{quiz.page}links.csv").location == quiz.page
    assert not list(quiz.desk.folder.glob("hand-in*"))
    assert (
        "make the papers first" in teacher.client.get(f"{teacher.exam(name='new')[1]}online/").text
    )


def test_two_exams_share_an_address_that_has_only_the_students_pages(teacher, hall, quiz):
    final = Online(teacher, "final")
    quiz.start()
    port = urlsplit(quiz.links[0]).port
    final.start(port=port)
    quiz.open()
    assert "1a" in fetch(quiz.links[0])[1]
    assert "has not opened yet" in fetch(final.links[0])[1]
    secret = hall.rooms[quiz.desk.id].store.secret
    for path in (teacher.home, quiz.page, f"/teacher/{secret}/", "/explore/"):
        assert fetch(f"http://127.0.0.1:{port}{path}")[0] in (403, 404)

    teacher.client.post(f"{quiz.page}stop")
    assert [fetch(exam.links[0])[0] for exam in (quiz, final)] == [404, 200]
    teacher.client.post(f"{final.page}stop")
    # The port is free again.
    socket.create_server(("127.0.0.1", port)).close()


def test_serving_comes_back_with_the_app_unless_it_was_stopped(teacher, hall, quiz):
    quiz.start()
    quiz.open()
    link, answers = quiz.links[0], {"1a": {"text": "0.5", "stamp": 1}}
    fetch(f"{link}/save", {"answers": answers})
    hall.close()
    with closing(Hall()) as again:
        with pytest.warns(ExgenWarning, match="served to students again"):
            again.resume(teacher.office.desks())
        assert json.loads(fetch(f"{link}/save", {"answers": {}})[1])["answers"] == answers
        assert "another exgen" in quiz.start().text
        again.stop(quiz.desk)
        again.resume(teacher.office.desks())
        assert not again.rooms
    assert "Working" in teacher.client.get(quiz.page).text


def test_the_teacher_is_told_why_serving_did_not_come_back(teacher, hall, quiz):
    quiz.start()
    port = urlsplit(quiz.links[0]).port
    hall.close()
    with socket.create_server(("127.0.0.1", port)), pytest.warns(ExgenWarning):
        hall.resume(teacher.office.desks())
    assert "choose another port" in teacher.client.get(quiz.page).text


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({"port": "70000"}, "whole number"),
        ({"way": "network", "host": "127.0.0.1"}, "cannot reach this computer"),
        ({"way": "network", "host": ""}, "cannot reach this computer"),
        ({"way": "proxy", "url": "https://example.edu/exam"}, "no path"),
    ],
)
def test_a_bad_address_is_refused_with_nothing_written(hall, quiz, form, told):
    reply = quiz.start(**form)
    assert (reply.status_code, told in reply.text, hall.rooms) == (422, True, {})
    assert not list(quiz.desk.folder.glob("hand-in*"))


def test_behind_a_proxy_the_links_name_its_address(quiz):
    quiz.start(way="proxy", url="https://exam.example.edu/")
    card = quiz.client.get(quiz.page.replace("online/", "summary")).text
    assert "served at https://exam.example.edu" in card
    assert re.fullmatch(r"https://exam\.example\.edu/exam/\w{20}", quiz.links[0])


def test_links_follow_the_roster_without_a_restart(quiz):
    def build(students):
        roster = write_roster(quiz.desk.home, students)
        exgen.build(quiz.desk.file, quiz.desk.folder, roster=roster, format="none")

    quiz.start()
    before = quiz.links
    build(3)
    *same, new = quiz.links
    assert (same, fetch(new)[0]) == (before, 200)
    assert new in (quiz.desk.folder / "hand-in" / "links.csv").read_text("utf-8")
    build(2)
    assert fetch(new)[0] == 404


def test_a_backup_is_restored_on_the_page(teacher, hall, quiz):
    def restore(content):
        files = {"files": (io.BytesIO(content), "hand-in (1).sqlite")}
        return teacher.client.post(f"{quiz.page}restore", data=files).text

    quiz.start()
    quiz.open()
    link = quiz.links[0]
    fetch(f"{link}/save", {"answers": {"1a": {"text": "0.125", "stamp": 1}}})
    backup = teacher.client.get(f"{quiz.page}backup").data
    with pytest.warns(ExgenWarning, match="again"):
        assert ">hand-in (1).sqlite: this is not a hand-in" in restore(b"not a database" * 99)
    assert fetch(link)[0] == 200
    hall.close()
    (quiz.desk.folder / "hand-in" / "hand-in.sqlite").unlink()
    assert "Restore a backup" in teacher.client.get(quiz.page).text
    with pytest.warns(ExgenWarning, match="again"):
        assert "1 of 2 papers hold answers" in restore(backup)
    assert "0.125" in fetch(link)[1]
