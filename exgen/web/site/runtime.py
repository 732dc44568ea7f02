"""What the browser needs and this computer lacks: Pyodide, and a pydantic that was built for it."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import platformdirs

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.staging import update_whole
from exgen.services.workers import Progress

VERSION = "314.0.8"
_PYTHON, _ABI = "3.14", "2026_0"
_SECONDS_OF_SILENCE = 60


@dataclass(frozen=True)
class Release:
    address: str
    digests: Mapping[str, str]
    """SHA-256, by the name of the file."""


PYODIDE = Release(
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
    {
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    },
)

WHEELS = {
    f"pydantic_core-2.50.5-cp314-cp314-pyemscripten_{_ABI}_wasm32.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    "annotated_types-0.9.0-py3-none-any.whl": (
        "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}
"""Each pydantic takes only its own core, and the installed one's may have no wheel for Pyodide."""


def pyodide_in(folder: Path) -> dict[str, bytes]:
    """`npm pack` unpacks to a folder named package, so the one above it will do too."""
    home = folder / "package" if (folder / "package").is_dir() else folder
    if lacking := tuple(name for name in PYODIDE.digests if not (home / name).is_file()):
        raise ExgenError(Diagnostic("site.not_pyodide", folder, names=lacking, version=VERSION))
    files = {name: (home / name).read_bytes() for name in PYODIDE.digests}
    with suppress(ValueError, LookupError, TypeError):
        if json.loads(files["pyodide-lock.json"])["info"]["abi_version"] == _ABI:
            return files
    raise ExgenError(Diagnostic("site.other_pyodide", folder, version=VERSION))


def downloaded_pyodide(progress: Progress) -> dict[str, bytes]:
    files = {}
    for done, (name, digest) in enumerate(PYODIDE.digests.items()):
        progress("stage.downloading", done, len(PYODIDE.digests))
        kept = _cache() / f"pyodide-{VERSION}" / name
        if not _has_digest(kept, digest):
            _keep(kept, _download(PYODIDE.address + name), digest)
        files[name] = kept.read_bytes()
    progress("stage.downloading", len(files), len(files))
    return files


def wheels(folder: Path | None) -> list[Path]:
    """From `folder` or the cache. pip fetches the others, from whichever index it is set to use."""
    homes = [*filter(None, [folder]), _cache()]
    found = {
        name: home / name
        for home in homes
        for name, digest in WHEELS.items()
        if _has_digest(home / name, digest)
    }
    if lacking := [name for name in WHEELS if name not in found]:
        with TemporaryDirectory() as scratch:
            _pip_download(lacking, Path(scratch))
            for name in lacking:
                found[name] = _cache() / name
                _keep(found[name], Path(scratch, name).read_bytes(), WHEELS[name])
    return [found[name] for name in WHEELS]


def _cache() -> Path:
    return platformdirs.user_cache_path("exgen", appauthor=False) / "site"


def _has_digest(path: Path, digest: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def _keep(path: Path, content: bytes, digest: str) -> None:
    if hashlib.sha256(content).hexdigest() != digest:
        raise ExgenError(Diagnostic("site.wrong_hash", name=path.name))
    update_whole(path, content)


def _download(address: str) -> bytes:
    try:
        with urlopen(address, timeout=_SECONDS_OF_SILENCE) as reply:
            return bytes(reply.read())
    except (OSError, HTTPException) as error:
        facts = {"address": address, "reason": str(error), "version": VERSION}
        raise ExgenError(Diagnostic("site.no_download", None, None, **facts)) from None


def _pip_download(names: list[str], folder: Path) -> None:
    # An environment that uv or pipx made has no pip of its own.
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip3") or "pip"]
    command = [
        *pip,
        *("download", "--quiet", "--no-input", "--no-deps", "--only-binary=:all:"),
        *(f"--platform=pyemscripten_{_ABI}_wasm32", f"--python-version={_PYTHON}"),
        f"--dest={folder}",
        *("==".join(name.split("-")[:2]) for name in names),
    ]
    try:
        said = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
    except OSError as error:
        said = str(error)
    if lacking := tuple(name for name in names if not (folder / name).is_file()):
        reason = said.strip().rpartition("\n")[2]
        raise ExgenError(Diagnostic("site.no_wheels", names=lacking, reason=reason))
