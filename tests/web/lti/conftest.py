import re
import shutil
import time
from contextlib import ExitStack, closing
from functools import cache, partial
from html import unescape
from typing import ClassVar

import jinja2
import pytest
from flask import Flask
from flask.templating import Environment
from pylti1p3.dynamic_registration import generate_key_pair

import exgen
from exgen.services.lti.launches import Gate
from exgen.services.store.folder import open_hand_in
from exgen.web.handin.room import Room
from exgen.web.teacher.online_alone import exam_app
from tests.exams import SMALL, write, write_exam
from tests.web.browsing import running
from tests.web.lti.lms import INSTRUCTOR, Lms, User

TEACHER = User("t", "Teacher", roles=[INSTRUCTOR])
ANN = User("1", "Ann Lee", "2023001")
ZHANG = User("2", "三 张", email="ZHANG@example.edu")
ROSTER = """id,name,email
2023001,Ann Lee,ann@example.edu
2023002,张三,zhang@example.edu
0042,Bo Diaz,bo@example.edu
"""
KEY_PAIR = cache(generate_key_pair)
FRAMED = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("lti")
    file = write_exam(home, SMALL | {"points": 10}, title="Quiz <1>")
    exgen.build(file, home / "papers", roster=write(home / "roster.csv", ROSTER), format="none")
    return home / "papers"


@pytest.fixture(scope="session")
def servers():
    """One for the LMS and one for the tool. Each test puts its own applications behind them."""
    apps = {}
    with ExitStack() as stack:
        names = ("lms", "tool")
        yield apps, [stack.enter_context(running(lambda *a, n=n: apps[n](*a))) for n in names]


@pytest.fixture
def unregistered(built, tmp_path, servers, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr("exgen.web.lti.routes._gate", Gate())
    monkeypatch.setattr("exgen.services.lti.tool.generate_key_pair", KEY_PAIR)
    monkeypatch.setattr(Flask, "jinja_environment", partial(Environment, bytecode_cache=Compiled()))
    # A test sends each round itself.
    monkeypatch.setattr("exgen.services.lti.outbox.Outbox._go_round", lambda _: None)
    with closing(Campus(shutil.copytree(built, tmp_path / "papers"), *servers)) as campus:
        campus.room.store.set_times(time.time() - 60, None)
        yield campus


@pytest.fixture
def campus(unregistered):
    """The exam is link "1" of the course."""
    unregistered.register()
    unregistered.pick(code=unregistered.code)
    return unregistered


class Compiled(jinja2.BytecodeCache):
    """Each test has applications of its own, which would compile every template again."""

    codes: ClassVar = {}

    def load_bytecode(self, bucket):
        bucket.code = self.codes.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.codes[bucket.key] = bucket.code


class Campus:
    """A served exam and an LMS. The browser between them keeps no cookie."""

    def __init__(self, folder, apps, addresses):
        self.folder, self.apps, self.lms = folder, apps, Lms()
        self.lms.address, self.address = addresses
        apps["lms"] = self.lms.app
        self.serve()

    def serve(self):
        store = open_hand_in(self.folder, exgen.load(self.folder))
        self.room = Room(self.folder, store)
        self.room.address = self.address
        self.apps["tool"] = exam_app(self.room)
        self.client = self.apps["tool"].test_client(use_cookies=False)
        first = self.client.get(self.room.teacher_link).text
        self.page = re.search(r'href="([^"]*/lms/)"', first)[1]

    def close(self):
        self.room.seating.wait(60)
        self.room.store.close()

    def read(self):
        return unescape(self.client.get(self.page).text)

    def tell(self, action, **form):
        return self.client.post(self.page + action, data=form)

    @property
    def code(self):
        return re.search(r'id="code">([^<]+)', self.read())[1]

    def invitation(self):
        self.tell("invite")
        return re.search(r'id="invitation">([^<]+)', self.read())[1]

    def register(self, invitation=None, token="from-the-admin"):
        query = {"openid_configuration": f"{self.lms.address}/configuration"}
        query["registration_token"] = token
        return self.client.get(invitation or self.invitation(), query_string=query, headers=FRAMED)

    def signed(self, user, link="1", **changes):
        """The form that the LMS has the browser post to the tool."""
        login = self.lms.login(user, link, **changes)
        sent = self.client.post("/lti/login", data=login, headers=FRAMED)
        return fields(self.lms.app.test_client().get(sent.location).text)

    def post(self, form):
        reply = self.client.post("/lti/launch", data=form, headers=FRAMED)
        self.visit = reply.location
        return self.client.get(reply.location, headers=FRAMED) if reply.location else reply

    def launch(self, user, link="1", **changes):
        reply = self.post(self.signed(user, link, **changes))
        if "is being drawn" in reply.text:
            self.room.seating.wait(60)
            return self.client.get(self.visit, headers=FRAMED)
        return reply

    def enter(self, user, link="1", **changes):
        """Where the launch leads."""
        return re.search(
            r'href="([^"]+)" target="_blank"', self.launch(user, link, **changes).text
        )[1]

    def whose(self, user, **changes):
        return self.room.store.linked(self.enter(user, **changes).removeprefix("/exam/")).student

    def pick(self, user=TEACHER, course="ml", **form):
        self.launch(user, None, course=course)
        reply = self.client.post(f"{self.visit}/{'code' if 'code' in form else 'pick'}", data=form)
        if "JWT" in (posted := fields(reply.text)):
            assert self.lms.app.test_client().post("/picked", data=posted).status_code == 302
        return reply


def fields(page):
    return {n: unescape(v) for n, v in re.findall(r'name="(\w+)" value="([^"]*)"', page)}
