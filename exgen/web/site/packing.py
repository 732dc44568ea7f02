"""The archives that the browser unpacks. The same contents give the same bytes."""

import io
import pickle
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

import exgen
from exgen.core.bundled import bundled
from exgen.core.diagnostics import Place
from exgen.questions.bank.contents import Contents
from exgen.web.site.marker import OWN_BANK
from exgen.web.site.preparsed import preparsed

_LIBRARIES = {
    "arff": "liac-arff",
    "blinker": "blinker",
    "click": "click",
    "flask": "flask",
    "itsdangerous": "itsdangerous",
    "jinja2": "jinja2",
    "latex2mathml": "latex2mathml",
    "markdown_it": "markdown-it-py",
    "markupsafe": "markupsafe",
    "mdurl": "mdurl",
    "platformdirs": "platformdirs",
    "werkzeug": "werkzeug",
    "yaml": "pyyaml",
}
"""Modules and their distributions. Each works without its compiled part, if it has one."""

_YAML = (".yaml", ".yml")
_BEFORE_EXGEN = ("compiled.py", "preparsed.py")
_NOT_FOR_STUDENTS = ("_data/", "cli/", "web/handin/", "web/teacher/")


def libraries(wheels: Iterable[Path]) -> bytes:
    """Those that are installed here, and the wheels; each with its licence."""
    files: dict[str, bytes] = {}
    for module, name in _LIBRARIES.items():
        spec = find_spec(module)
        assert spec and spec.origin
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            files |= files_in(origin.parent, f"{module}/", (".py", ".txt"))
        else:
            files[origin.name] = origin.read_bytes()
        for path in distribution(name).files or ():
            if ".dist-info" in path.parts[0] and path.name.startswith(("LICEN", "METADATA")):
                files[path.as_posix()] = path.read_binary()
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            wanted = (name for name in archive.namelist() if not name.endswith(("/", ".pyi")))
            files |= {name: archive.read(name) for name in wanted}
    return _zipped(files)


def program(own: Contents) -> bytes:
    """exgen, and the teacher's bank as it was read: no comment or stray file comes along."""
    source = files_in(Path(exgen.__file__).parent, "", (".py", *_YAML))
    files = {f"exgen/{n}": c for n, c in source.items() if not n.startswith(_NOT_FOR_STUDENTS)}
    files |= files_in(bundled("question_bank"), "question_bank/")
    files |= files_in(bundled("templates"), "templates/")
    files |= preparsed(content for name, content in files.items() if name.endswith(_YAML))
    files |= {name: source[f"web/site/{name}"] for name in _BEFORE_EXGEN}
    _Anonymous(bank := io.BytesIO(), protocol=5).dump(own)
    return _zipped(files | {OWN_BANK: bank.getvalue()})


def files_in(folder: Path, prefix: str, suffixes: tuple[str, ...] = ()) -> dict[str, bytes]:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
        if path.suffix in suffixes or not suffixes
    }


class _Anonymous(pickle.Pickler):
    """A path would tell the world the teacher's user name and folders."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Place):
            return Place, tuple(vars(replace(value, file=Path(value.file).name)).values())
        if isinstance(value, PurePath):
            return PurePosixPath, (value.name,)
        return NotImplemented


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
