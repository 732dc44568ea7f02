"""What an LMS sends has a limit, and passing it changes nothing."""

from exgen.services.store.lti import Platform
from tests.web.lti.conftest import ANN, FRAMED
from tests.web.lti.lms import User


def test_a_launch_may_have_64_kb(campus):
    def launched(length, language="en"):
        form = campus.signed(ANN) | {"more": "x" * length}
        return campus.client.post(f"/lti/launch?lang={language}", data=form, headers=FRAMED)

    assert launched(60_000).status_code == 303
    assert "too much" in launched(66_000).text
    assert "太多" in launched(5_000_000, "zh").text


def test_a_registration_with_a_huge_reply_can_be_tried_again(unregistered):
    campus, link = unregistered, unregistered.invitation()
    views = campus.lms.app.view_functions
    usual = views["_configuration"]
    views["_configuration"] = lambda: usual() | {"more": "x" * 50_000_000}
    assert "more than 5 MB" in campus.register(link).text
    assert campus.room.tool.records.all(Platform) == []
    views["_configuration"] = lambda: usual() | {"more": "x" * 4_900_000}
    assert campus.register(link).status_code == 200


def test_too_many_members_are_refused(campus, monkeypatch):
    monkeypatch.setattr("tests.web.lti.lms.PAGE", 1000)
    campus.launch(ANN)
    campus.lms.users |= {f"n{n}": User(f"n{n}", "New", f"9{n}") for n in range(5000)}
    course = campus.room.seating.members()[0].course
    page = campus.client.get(f"{campus.page}members", query_string={"course": course})
    assert "more than 5000 members" in page.text
