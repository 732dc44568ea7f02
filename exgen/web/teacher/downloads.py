"""An exam's files, for the teacher to open or save: `{{ download_url(path) }}`."""

import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_file, url_for

from exgen.core.files.fence import inside, is_inside
from exgen.web.teacher.door import desk

blueprint = Blueprint("downloads", __name__)

# A report has its own styles. It gets no script, and none of the app's rights.
_DOCUMENT_POLICY = (
    "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
)


def download_url(path: Path, *, save: bool = False) -> str:
    """Of a file or folder among the papers or the results. A folder comes as a zip."""
    place, folder = next((n, f) for n, f in _places().items() if path.is_relative_to(f))
    name = path.relative_to(folder).as_posix()
    return url_for("teacher.downloads.file", place=place, name=name, save=1 if save else None)


@blueprint.get("/<any(results, papers):place>/<path:name>")
def file(place: str, name: str) -> Response:
    folder = inside(_places()[place]).resolve()
    path = (folder / name.replace("\0", "")).resolve()
    if not (path.is_relative_to(folder) and path.exists()):
        abort(404)
    if path.is_dir():
        return zipped_folder(path)
    is_shown = path.suffix in (".pdf", ".html") and "save" not in request.args
    response = send_file(path, as_attachment=not is_shown, conditional=False)
    response.headers["Cache-Control"] = "no-store"
    if path.suffix == ".html":
        response.headers["Content-Security-Policy"] = _DOCUMENT_POLICY
    elif path.suffix == ".pdf":
        # A browser's own viewer counts as an embedded object.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response


def zipped_folder(folder: Path) -> Response:
    files = ((file, file.relative_to(folder).as_posix()) for file in sorted(folder.rglob("*")))
    return zipped(files, folder.name)


def zipped(files: Iterable[tuple[Path, str]], title: str) -> Response:
    """Each file under the name that follows it."""
    packed = tempfile.TemporaryFile()  # noqa: SIM115 (closed once it is sent)
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, name in files:
            if path.is_file() and is_inside(path) and "/.exgen" not in f"/{name}":
                archive.write(path, name)
    packed.seek(0)
    return send_file(packed, as_attachment=True, download_name=f"{title}.zip")


def _places() -> dict[str, Path]:
    return {"results": desk().results, "papers": desk().folder}
