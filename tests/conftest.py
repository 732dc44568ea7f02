import os
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["EXGEN_LANGUAGE"] = "en"
os.environ["EXGEN_SECRET_FILE"] = str(Path(__file__).with_name("seed-secret.txt"))


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """exgen notes there the single files that it writes."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


OTHER_TOOLS = ("weka", "j48", "scikit_learn", "sklearn", "libreoffice", "test_install")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that drives a browser or is named for another tool is slow, as is most of a sweep."""
    cases = Counter()
    for item in items:
        if "browser" in item.fixturenames or any(n in item.nodeid.lower() for n in OTHER_TOOLS):
            item.add_marker("slow")
        elif item.get_closest_marker("sweep") and not item.get_closest_marker("slow"):
            if cases[item.function] % 5:
                item.add_marker("slow")
            cases[item.function] += 1
