"""The practice site, built for a teacher who does not use the command line."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from exgen.core.files.fence import inside
from exgen.questions.bank.contents import read_folders
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.books import BOOKS
from exgen.web.pages import go_to
from exgen.web.site.building import write_site
from exgen.web.teacher.door import door
from exgen.web.teacher.downloads import zipped_folder

blueprint = Blueprint("publishing", __name__)

FOLDER = JOB = "practice-site"
_RUNTIME = "pyodide"
"""A folder of this name stands in for the download."""


@blueprint.get("/")
def page() -> str:
    office = door().office
    job = office.jobs.get(JOB)
    _, banks, book, language, _ = job.args if job else (None, (), "default", None, None)
    return render_template(
        "web/teacher/publishing.html.jinja",
        banks=[
            (bank.relative_to(office.root).as_posix(), read_folders([bank]), bank in banks)
            for bank in office.banks()
        ],
        books=BOOKS,
        book=book,
        languages=LANGUAGES,
        language=language,
        job=JOB,
        folder=FOLDER,
        is_busy=JOB in office.jobs.running,
        is_built=(office.root / FOLDER / "index.html").is_file(),
    )


@blueprint.post("/")
def build() -> ResponseReturnValue:
    office, form = door().office, request.form
    known = {bank.relative_to(office.root).as_posix(): bank for bank in office.banks()}
    book, language = form.get("book", "default"), form.get("language") or None
    chosen = form.getlist("bank")
    if book not in BOOKS or language not in (None, *LANGUAGES) or not set(chosen) <= set(known):
        abort(400)
    runtime = office.root / _RUNTIME
    out, banks = inside(office.root / FOLDER), [known[name] for name in chosen]
    office.jobs.start(
        JOB, write_site, out, banks, book, language, runtime if runtime.is_dir() else None
    )
    return go_to(".page")


@blueprint.get("/zip")
def download() -> ResponseReturnValue:
    folder = inside(door().office.root / FOLDER)
    return zipped_folder(folder) if folder.is_dir() else abort(404)
