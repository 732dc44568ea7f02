import hashlib
import json
import zipfile

import pytest

from exgen.core.errors import ExgenError
from exgen.web.site import runtime
from tests.exams import write
from tests.web.browsing import file_server


def digest(content):
    return hashlib.sha256(content).hexdigest()


def download():
    return runtime.downloaded_pyodide(lambda *_: None)


@pytest.fixture
def release(tmp_path, monkeypatch, cache):
    """A release of one file, on a local server."""
    file = write(tmp_path / "served" / "pyodide.mjs", "the runtime")
    with file_server(file.parent) as (address, asked):
        pinned = runtime.Release(f"{address}/", {file.name: digest(b"the runtime")})
        monkeypatch.setattr(runtime, "PYODIDE", pinned)
        yield file, asked


def test_the_release_is_downloaded_once(release):
    assert download() == download() == {"pyodide.mjs": b"the runtime"}
    assert release[1] == ["/pyodide.mjs"]


def test_a_damaged_copy_is_downloaded_again(release, cache):
    download()
    next(cache.rglob("pyodide.mjs")).write_text("the run")
    assert download() == {"pyodide.mjs": b"the runtime"}


def test_another_file_is_refused_and_not_kept(release, cache):
    release[0].write_text("something else")
    with pytest.raises(ExgenError, match="not the file that was expected"):
        download()
    assert not cache.exists()


def test_a_failed_download_names_the_way_on(release):
    release[0].unlink()
    with pytest.raises(ExgenError, match=r"404.*--pyodide"):
        download()


def test_a_folder_must_hold_a_pyodide_that_suits(tmp_path):
    with pytest.raises(ExgenError, match="npm pack pyodide@"):
        runtime.pyodide_in(tmp_path)
    for name in runtime.PYODIDE.digests:
        write(tmp_path / "package" / name, json.dumps({"info": {"abi_version": "2025_0"}}))
    with pytest.raises(ExgenError, match="cannot use"):
        runtime.pyodide_in(tmp_path)


@pytest.mark.slow
def test_pip_fetches_a_wheel_once_and_it_is_checked(tmp_path, monkeypatch, cache):
    wheel = write(tmp_path / "index" / "tiny-1.0-py3-none-any.whl", "")
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiny-1.0.dist-info/METADATA", "Name: tiny\nVersion: 1.0\n")
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheel.parent.as_uri())
    monkeypatch.setattr(runtime, "WHEELS", {wheel.name: digest(b"another")})
    with pytest.raises(ExgenError, match="not the file that was expected"):
        runtime.wheels(None)

    monkeypatch.setattr(runtime, "WHEELS", {wheel.name: digest(wheel.read_bytes())})
    assert runtime.wheels(wheel.parent) == [wheel]
    assert runtime.wheels(None) == [cache / wheel.name]
    wheel.unlink()
    assert runtime.wheels(None) == [cache / wheel.name]
    (cache / wheel.name).unlink()
    with pytest.raises(ExgenError, match="pip could not fetch tiny"):
        runtime.wheels(None)
