import pytest

from exgen.web.site import runtime


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "_cache", lambda: tmp_path / "cache")
    return tmp_path / "cache"
