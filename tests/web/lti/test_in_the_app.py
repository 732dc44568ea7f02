"""Several exams at one address, and a launch in a real browser's frame."""

import re
from contextlib import closing
from html import unescape
from urllib.parse import urlencode, urljoin, urlsplit

import pytest
import requests

import exgen
from exgen.services.office import Office
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app
from tests.exams import SMALL, write_exam
from tests.web.browsing import PHONE, overflow, serious_findings
from tests.web.lti.conftest import ANN, TEACHER, fields
from tests.web.lti.lms import Lms, User

KEY = "0" * 32


@pytest.mark.slow
def test_the_apps_exams_at_one_address_share_a_registration(tmp_path, servers):
    apps, (address, _) = servers
    lms = Lms()
    lms.address, apps["lms"] = address, lms.app
    for name in ("first", "second"):
        file = write_exam(tmp_path / name, SMALL, title=f"The {name}", seed=name)
        exgen.build(file, tmp_path / name / "papers", format="none")
    own, port = Door(Office(tmp_path), KEY), 0
    teacher, browser = teacher_app(own).test_client(), requests.Session()
    browser.trust_env = False

    def found(page, pattern):
        return unescape(re.search(pattern, teacher.get(page).text)[1])

    def launch(user, link):
        form = browser.post(f"{tool}/lti/login", lms.login(user, link)).text
        return browser.post(f"{tool}/lti/launch", fields(form))

    with closing(own.hall), browser:
        pages = [f"/{KEY}/{desk.id}/lms/" for desk in own.office.desks()]
        for desk in own.office.desks():
            teacher.post(f"/{KEY}/{desk.id}/online/start", data={"way": "local", "port": port})
            port = urlsplit(tool := own.hall.rooms[desk.id].address).port
        teacher.post(f"{pages[0]}invite")
        query = {"openid_configuration": f"{address}/configuration"}
        query["registration_token"] = "from-the-admin"
        browser.get(found(pages[0], 'id="invitation">([^<]+)'), params=query)
        assert 'id="code"' not in teacher.get(pages[1]).text
        offered = found(pages[1], 'name="offered" value="([^"]+)')
        teacher.post(f"{pages[1]}platform", data={"offered": offered})
        for page in pages:
            code = found(page, 'id="code">([^<]+)')
            reply = browser.post(f"{launch(TEACHER, None).url}/code", {"code": code})
            assert browser.post(f"{address}/picked", fields(reply.text)).ok

        desks = own.office.desks()
        for link, desk, other in zip("12", desks, reversed(desks), strict=True):
            home = tool + re.search(r'href="(/teacher/\w+/)"', launch(TEACHER, link).text)[1]
            check_a_pass(browser, home, desk, other)
        secret = own.hall.rooms[desk.id].store.secret
        desk.invite(1, sees_names=True)
        for key in (secret, KEY, desk.assistants()[1].key):
            for path in ("", f"{desk.id}/question/1/"):
                assert browser.get(f"{tool}/teacher/{key}/{path}").status_code == 404
        assert desk.assistants()[1].key not in browser.get(f"{home}{desk.id}/mark/").text

        launch(ANN, "2")
        first, second = own.hall.rooms.values()
        second.seating.wait(60)
        assert second.store.sitting_of(ANN.id).link in launch(ANN, "2").text
        assert first.exam.roster == ()
        own.hall.stop(desk)
        assert browser.get(home).status_code == 404


def check_a_pass(browser, home, desk, other):
    """It opens that exam's last three stages, and nothing else of the app."""
    for path in ("", f"{desk.id}/lms/", f"{desk.id}/mark/", f"{desk.id}/results/"):
        page = browser.get(home + path)
        assert page.ok and desk.title in page.text
        assert not any(word in page.text for word in (other.title, other.id, KEY))
    style = re.search(r'href="([^"]+teacher\.css[^"]*)"', page.text)[1]
    assert browser.get(urljoin(home, style)).ok
    shut = ["practice-site/", "jobs/site", "backup"]
    shut += (
        f"{desk.id}/{path}" for path in ("compose/", "class/", "give/", "files/papers/exam.json")
    )
    shut += (f"{other.id}/{path}/" for path in ("online", "lms", "mark", "results"))
    for path in shut:
        assert browser.get(home + path).status_code in (403, 404), path
    for path in ("stop", "restore", "link", f"{desk.id}/lms/invite", f"{desk.id}/mark/assistants"):
        assert browser.post(home + path).status_code in (403, 404), path


@pytest.mark.slow
def test_a_student_goes_from_the_courses_frame_to_a_paper_with_no_cookie(campus, browser):
    login = campus.lms.login(User("9", "New Student", "2023009"), "1")
    # Another site than the tool's.
    course = campus.lms.address.replace("127.0.0.1", "localhost")
    with closing(browser.new_context(viewport=PHONE)) as context:
        page = context.new_page()
        page.goto(f"{course}/course?{urlencode(login)}")
        with context.expect_page() as opened:
            page.frame_locator("iframe").get_by_role("link", name="Open your paper").click()
        opened.value.locator(".box input").first.wait_for()
        assert "New Student" in opened.value.inner_text("main")
        assert context.cookies() == []

        page.goto(f"{campus.lms.address}/start?{urlencode(campus.lms.login(ANN, '1'))}")
        page.wait_for_url("**/exam/*")
        campus.launch(User("c", "Bo Diaz", "42"))
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto(campus.address + campus.page)
        assert (serious_findings(page), overflow(page)) == ([], 0)
        page.get_by_role("button", name="Confirm").click()
        page.locator("#doubtful .card").wait_for(state="detached")
    assert campus.whose(User("c")) == "0042"
