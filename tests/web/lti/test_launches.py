"""Registering, linking, and who gets in."""

import time
from unittest import mock

import pytest

from exgen.services.store.lti import Platform
from tests.web.lti.conftest import ANN, FRAMED, TEACHER
from tests.web.lti.lms import CLAIM, CLIENT, INSTRUCTOR, LEARNER, MENTOR, STAFF, User, key


def later(seconds):
    return mock.patch("time.time", return_value=time.time() + seconds)


def test_a_registration_link_works_once_and_only_success_uses_it_up(unregistered):
    campus, link = unregistered, unregistered.invitation()
    assert campus.register(link[:-1] + "x").status_code == 403
    assert "not for a browser" in campus.client.get(link).text
    assert "status 401" in campus.register(link, token="other").text
    with later(8 * 24 * 3600):
        assert campus.register(link).status_code == 403
    assert campus.room.tool.records.all(Platform) == []
    assert campus.register(link).status_code == 200
    assert campus.register(link).status_code == 403


def test_values_can_be_copied_instead(campus):
    [platform] = campus.room.tool.records.all(Platform)
    campus.tell("forget", platform=platform.key)
    assert campus.client.post("/lti/login", data=campus.lms.login(ANN, "1")).status_code == 403
    values = campus.lms.values
    for fault in ({"keys_url": "file:///keys"}, {"client_id": " "}):
        assert campus.tell("platform", **values | fault).status_code == 422
    campus.tell("platform", **{name: f" {value}\n" for name, value in values.items()})
    assert campus.tell("platform", **values | {"keys_url": campus.address}).status_code == 422
    campus.pick(code=campus.code.upper())
    assert campus.whose(ANN, link="2") == "2023001"
    for address in (campus.lms.tool["jwks_uri"], campus.lms.tool["initiate_login_uri"]):
        assert address in campus.read()


def test_a_deployment_that_was_not_named_is_that_of_the_first_course(unregistered):
    unregistered.lms.says_deployment = False
    unregistered.register()
    unregistered.pick(code=unregistered.code)
    assert "another deployment" in unregistered.launch(ANN, **{f"{CLAIM}deployment_id": "8"}).text
    assert unregistered.whose(ANN) == "2023001"


def test_the_exam_is_linked_with_a_column_and_practice_without(campus):
    campus.pick(choice="practice")
    exam, practice = campus.lms.links.values()
    assert exam["lineItem"] == {"scoreMaximum": 10, "label": "Quiz <1>"}
    assert "lineItem" not in practice
    assert "Practice is shut" in campus.launch(ANN, "2").text
    assert campus.client.get("/explore/").status_code == 403
    campus.room.store.close_now(time.time())
    campus.room.store.release(True, time.time())
    assert campus.enter(ANN, "2") == "/"


def test_launches_that_cannot_be_trusted_are_refused(campus):
    faults = [
        ({"exp": int(time.time()) - 1}, "expired"),
        ({"exp": None}, "not signed"),
        ({"signer": key("another")}, "not signed"),
        ({"signer": None, "alg": "none"}, "not signed"),
        ({"signer": "x" * 32, "alg": "HS256"}, "not signed"),
        ({"nonce": "another"}, "has been used"),
        ({"iss": "https://other.example"}, "registered with this LMS"),
        ({"aud": "another"}, "registered with this LMS"),
        ({"aud": [CLIENT, "another"]}, "registered with this LMS"),
        ({f"{CLAIM}deployment_id": "8"}, "another deployment"),
        ({f"{CLAIM}version": "1.1"}, "did not say"),
        ({f"{CLAIM}context": None}, "did not say"),
        ({"sub": None}, "did not say"),
        ({f"{CLAIM}roles": [MENTOR, STAFF]}, "Only the course"),
        ({"course": "another"}, "not connected"),
        ({f"{CLAIM}custom": {"exgen": "last-week"}}, "not being served"),
    ]
    for changes, why in faults:
        reply = campus.launch(ANN, **changes)
        assert (reply.status_code, why in reply.text) == (403, True), changes
    assert campus.post(campus.signed(ANN) | {"id_token": "a.b.c"}).status_code == 403
    assert campus.room.seating.members() == []
    assert campus.whose(ANN, iat=int(time.time()) + 5, aud=["x", CLIENT], azp=CLIENT) == "2023001"


@pytest.mark.slow
def test_a_launch_cannot_be_replayed_nor_moved_to_another_login(campus):
    form = campus.signed(ANN)
    assert campus.post(form).status_code == 200
    assert campus.post(form).status_code == 403
    assert campus.post(form | {"state": campus.signed(ANN)["state"]}).status_code == 403


def test_the_lms_may_change_its_keys(campus):
    campus.lms.kid = "another"
    with later(6):
        assert campus.whose(ANN) == "2023001"


def test_only_the_lti_routes_may_be_framed_or_posted_to_from_elsewhere(campus):
    landing = campus.launch(ANN)
    assert "frame-ancestors" not in landing.headers["Content-Security-Policy"]
    assert "Set-Cookie" not in landing.headers
    assert campus.client.post(f"{campus.visit}/code", headers=FRAMED).status_code == 403
    paper = campus.enter(ANN)
    for path in (paper, campus.page):
        assert (
            "frame-ancestors 'none'" in campus.client.get(path).headers["Content-Security-Policy"]
        )
    assert campus.client.post(f"{paper}/save", json={}, headers=FRAMED).status_code == 403
    assert campus.post({"id_token": "x" * 70_000}).status_code == 413


def test_an_instructor_gets_this_exams_pages_for_a_while_but_no_lasting_secret(campus):
    pages = campus.enter(TEACHER)
    own = campus.page.replace(f"/teacher/{campus.room.store.secret}/", pages)
    shown = campus.client.get(pages).text + campus.client.get(own).text
    assert "2023001" in shown and "Course ml" in shown
    assert campus.code not in shown and campus.room.store.secret not in shown
    assert campus.client.post(f"{own}invite").status_code == 403
    with later(9 * 3600):
        assert campus.client.get(pages).status_code == 404


def test_teaching_another_course_opens_nothing_without_the_code(campus):
    used, teaching = campus.code, User(ANN.sub, ANN.name, ANN.id, roles=[INSTRUCTOR])
    landing = campus.launch(teaching, course="hers").text
    assert "Course code" in landing and "/teacher/" not in landing and "Quiz" not in landing
    assert campus.pick(teaching, "hers", choice=campus.room.tool.own.id).status_code == 403
    assert "not the code" in campus.pick(teaching, "hers", code="abcde-fghjk").text
    assert campus.pick(ANN, "hers", code=used).status_code == 403

    campus.pick(course="hers", code=used)
    assert "not the code" in campus.pick(course="third", code=used).text
    assert campus.whose(ANN) == campus.whose(ANN, link="2", course="hers") == "2023001"
    assert "student of this exam" in campus.launch(teaching, "2", course="hers").text


@pytest.mark.parametrize("roles", [[LEARNER, INSTRUCTOR], [LEARNER, STAFF]])
def test_whoever_is_a_student_of_the_course_is_a_student(campus, roles):
    assert campus.whose(User("1", "Ann Lee", "2023001", roles=roles)) == "2023001"


def test_a_link_made_without_deep_linking_is_connected_by_the_code(campus):
    assert "not connected" in campus.launch(ANN, "plain").text
    campus.launch(TEACHER, "plain")
    campus.client.post(f"{campus.visit}/code", data={"code": campus.code})
    assert campus.whose(ANN, link="plain") == "2023001"
