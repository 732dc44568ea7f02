"""Files that the teacher drops on a page."""

import shutil
from pathlib import Path, PureWindowsPath

from flask import request

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import inside
from exgen.core.files.staging import staged_file
from exgen.services.exam_folder import place_for


def received(folder: Path) -> list[Path]:
    """Saved in the folder under their own names, beside and never over what is there.

    The route needs `@takes_files` of `web.guards`.
    """
    saved = []
    for upload in filter(lambda upload: upload.filename, request.files.getlist("files")):
        path = place_for(inside(folder), PureWindowsPath(upload.filename or ""))
        with staged_file(path) as scratch, scratch.open("wb") as file:
            shutil.copyfileobj(upload.stream, file)
        saved.append(path)
    if not saved:
        raise ExgenError(Diagnostic("upload.none"))
    return saved
