"""Under `exgen serve DIR`, the teacher gets to that exam's last stages and nothing else."""

import re
import shutil
import time

import pytest

from exgen.services.office import Office
from tests.web.handin.served import ESSAY, serving, teachers_routes


def test_the_link_opens_no_other_stage_and_no_other_exam(folder):
    shutil.copytree(folder, folder.with_name("other"))
    own, other = Office(folder.parent).desks()
    with serving(folder) as served:
        served.save(0, {ESSAY: "Because."}, hand_in=True)
        stages = ("online", "lti", "marking", "grid", "glance", "pile", "results", "jobs")
        routes = [
            (method, path)
            for method, path, endpoint in teachers_routes(served, served.store.secret)
            if endpoint.split(".")[1] not in stages and "/builder/" not in path
            if path != served.teacher
        ]
        assert routes
        for method, path in routes:
            assert served.client.open(path, method=method).status_code == 404, path
        for path in ("start", "stop", "restore"):
            assert served.client.post(served.teacher + path).status_code == 404
        for name in ("exam.json", "hand-in", "hand-in/teacher-link.txt", "answers/../hand-in.json"):
            address = f"{served.teacher}{own.id}/files/papers/{name}"
            assert served.client.get(address).status_code == 404
        page = served.client.get(served.teacher).text
        row = re.search(r'class="stages">(.*?)</span>', page, re.S)[1]
        links, names = zip(*re.findall(r'href="(.*?)".*?>(.*?)<', row), strict=True)
        assert names == ("Online", "Mark", "Results")
        for link in links[1:]:
            page = served.client.get(link)
            assert page.status_code == 200
            # No link or form on it leads to a page that is shut.
            for target in set(re.findall(r'(?:href|action)="(/[^"#]*)', page.text)):
                assert served.client.options(target).status_code == 200, target
            assert served.client.get(link.replace(own.id, other.id)).status_code == 404


@pytest.mark.parametrize("ending", ["time", "replaced link"])
@pytest.mark.sweep
def test_a_pass_ends_and_shows_no_key_that_lasts(served, monkeypatch, ending):
    link = served.room.teachers_pass(600)
    for path in ("", "student/1", "slips", "marks"):
        page = served.client.get(link + path, follow_redirects=True)
        assert (page.status_code, served.store.secret in page.text) == (200, False)
    assert served.client.get(f"{link}backup").status_code == 403
    assert served.client.post(f"{link}link").status_code == 403
    assert served.client.get("/teacher/ffffffff" + link[17:]).status_code == 404
    if ending == "time":
        later = time.time() + 601
        monkeypatch.setattr("time.time", lambda: later)
    else:
        served.tell("link")
    assert served.client.get(link).status_code == 404
