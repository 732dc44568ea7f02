from types import SimpleNamespace

import pytest

import exgen
from exgen.services.office import Office
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app
from tests.exams import SMALL, write_exam, write_roster

KEY = "0" * 32


@pytest.fixture
def teacher(tmp_path):
    """The app on an empty folder. `exam(...)` puts one there, and gives its desk and address."""
    (root := tmp_path / "term").mkdir()
    office = Office(root)
    app = teacher_app(Door(office, KEY))
    app.testing = True

    def exam(*questions, name="quiz", students=0, **settings):
        """With `students`, their papers are issued, and not printed."""
        (home := root / name).mkdir()
        file = write_exam(home, *(questions or [SMALL]), **settings)
        if students:
            exgen.build(file, home / "papers", roster=write_roster(home, students), format="none")
        desk = next(desk for desk in office.desks() if desk.home == home)
        return desk, f"/{KEY}/{desk.id}/"

    yield SimpleNamespace(
        app=app, client=app.test_client(), office=office, root=root, home=f"/{KEY}/", exam=exam
    )
    office.close()
