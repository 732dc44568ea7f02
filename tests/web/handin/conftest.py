import shutil

import pytest

from tests.web.handin.served import build_exam, serving


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return build_exam(tmp_path_factory.mktemp("built"))


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "exam")


@pytest.fixture
def served(folder):
    with serving(folder) as served:
        yield served
