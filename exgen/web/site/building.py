"""Writing the site.

All but three files lie in folders that are named for their contents. So a browser never mixes an
old site's files with a new one's, and fetches again only the folder that changed.
"""

import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from flask import Flask

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.staging import Outgoing, staged
from exgen.core.text.catalogue import Catalogue, Language
from exgen.questions.bank.contents import Contents, load_bank
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.books import BookName
from exgen.services.office import Office
from exgen.services.workers import Progress
from exgen.tutor.drawing import offering
from exgen.web import guards, pages
from exgen.web.site import packing, runtime
from exgen.web.site.first_pages import first_pages
from exgen.web.site.marker import application

Files = Mapping[str, bytes]

_SCRIPTS = Path(__file__).parent / "static"
_AT_THE_TOP = ("shell.js", "offline.js")
_FOLDERS = ("runtime", "pages", "course")
_DIGITS = 10
_NOTICE = """This folder holds Pyodide, under the Mozilla Public License 2.0, with Python
under the PSF License. Its source is at https://github.com/pyodide/pyodide.
libraries.zip holds Python packages, each with its licence in its .dist-info folder.
"""


def write_site(
    out: Path,
    banks: Sequence[Path] = (),
    book: BookName = "default",
    language: Language | None = None,
    pyodide: Path | None = None,
    progress: Progress = lambda *_: None,
) -> tuple[Diagnostic, ...]:
    """Returns what the teacher is told. With no `language`, it opens in the browser's."""
    own = load_bank(language or "en", banks).own
    _refuse_secrets_in(out, banks)
    # Before anything is drawn, which would leave its traces in the bank.
    program = packing.program(own)
    python = _runtime(pyodide, progress)
    with offering(own):
        app = application()
        first = json.dumps(first_pages(app, book, progress), ensure_ascii=False)
    course = {"exgen.zip": program, "first-pages.bin": _squeezed(first.encode())}
    files = _site(app, {"runtime": python, "pages": _pages(app), "course": course}, book, language)
    _write(out, files)
    megabytes = f"{sum(map(len, files.values())) / 1e6:.1f}"
    return Diagnostic("site.wrote", path=out, megabytes=megabytes), *made_public(own)


def made_public(own: Contents) -> Iterator[Diagnostic]:
    yield Diagnostic("site.public.built_in")
    drawn = [p.id for p in own.presets if not p.problem or p.problem.is_safe_to_show]
    fixed = [p.id for p in own.presets if p.id not in drawn] + [c.id for c in own.concepts]
    scenarios = [scenario.id for scenario in own.scenarios]
    for kind, names in {"drawn": drawn, "fixed": fixed, "scenarios": scenarios}.items():
        if names:
            yield Diagnostic(f"site.public.{kind}", names=tuple(names))


def _refuse_secrets_in(out: Path, banks: Sequence[Path]) -> None:
    """The whole folder will be uploaded."""
    exams = [desk.file or desk.folder for desk in Office(out).desks()] if out.is_dir() else []
    for secret in (*exams, *banks):
        if secret.resolve().is_relative_to(out.resolve()):
            raise ExgenError(Diagnostic("site.holds_secrets", out, secret=secret))


def _runtime(folder: Path | None, progress: Progress) -> Files:
    """Under names that every file server knows: many have no type for .mjs or .wasm."""
    given = runtime.pyodide_in(folder) if folder else runtime.downloaded_pyodide(progress)
    lock = {"info": json.loads(given["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "pyodide.js": given["pyodide.mjs"],
        "pyodide.asm.js": given["pyodide.asm.mjs"],
        "python.bin": _squeezed(given["pyodide.asm.wasm"]),
        "stdlib.zip": given["python_stdlib.zip"],
        "lock.json": json.dumps(lock).encode(),
        "libraries.zip": packing.libraries(runtime.wheels(folder)),
        "NOTICE.txt": _NOTICE.encode(),
    }


def _pages(app: Flask) -> Files:
    """Scripts and styles, at the paths that `serve` gives them."""
    files = {n: c for n, c in packing.files_in(_SCRIPTS, "").items() if n not in _AT_THE_TOP}
    for rule in app.url_map.iter_rules():
        blueprint, _, name = rule.endpoint.rpartition(".")
        if name == "static" and (folder := app.blueprints.get(blueprint, app).static_folder):
            files |= packing.files_in(Path(folder), rule.rule[1:].partition("<")[0])
    # The libraries there serve the teacher's pages.
    files = {name: content for name, content in files.items() if "/vendor/" not in name}
    frame = app.jinja_env.get_template("web/site/frame.html.jinja").render(policy=guards.OWN_FORMS)
    return files | {"frame.html": frame.encode()}


def _site(
    app: Flask, folders: Mapping[str, Files], book: BookName, language: Language | None
) -> Files:
    names = {part: f"{part}-{_digest(files)}/" for part, files in folders.items()}
    files = {names[p] + name: content for p in folders for name, content in folders[p].items()}
    scripts = {name: (_SCRIPTS / name).read_bytes() for name in _AT_THE_TOP}
    settings = {
        **names,
        "sizes": {name: len(files[name]) for name in files if name.endswith((".bin", ".zip"))},
        "book": book,
        "language": language,
        "cookies": {"book": pages.BOOK_COOKIE, "language": pages.LANGUAGE_COOKIE},
        "words": {each: pages.wordings("site.shell.", Catalogue(each)) for each in LANGUAGES},
    }
    edition = _digest(scripts | {"settings": json.dumps(settings).encode()})
    index = app.jinja_env.get_template("web/site/index.html.jinja").render(
        site=settings | {"edition": edition},
        voices=[Catalogue(each) for each in LANGUAGES],
        policy=guards.OWN_FORMS,
    )
    kept = json.dumps({"edition": edition, "files": [*files, f"shell.js?{edition}"]})
    scripts["offline.js"] = f"const site = {kept};\n".encode() + scripts["offline.js"]
    return files | scripts | {"index.html": index.encode()}


def _write(out: Path, files: Files) -> None:
    outgoing = Outgoing()
    olds = [old for part in _FOLDERS for old in out.glob(f"{part}-{'[0-9a-f]' * _DIGITS}")]
    inside = sorted((path for old in olds for path in (old, *old.rglob("*"))), reverse=True)
    for path in filter(Path.is_file, inside):
        outgoing.remove(path)
    with staged(out, outgoing) as scratch:
        for name, content in files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)
    for folder in filter(Path.is_dir, inside):
        with suppress(OSError):
            folder.rmdir()


def _squeezed(content: bytes) -> bytes:
    """A plain file server would send it as it is."""
    return gzip.compress(content, 6, mtime=0)


def _digest(files: Files) -> str:
    each = sorted((name, hashlib.sha256(content).hexdigest()) for name, content in files.items())
    return hashlib.sha256(repr(each).encode()).hexdigest()[:_DIGITS]
