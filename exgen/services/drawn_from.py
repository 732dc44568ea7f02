"""A copy of the exam file, with its banks and tables, as they were when the papers were built.

Papers that are issued online are drawn from it, whatever has become of the teacher's files since.
A file that the exam names by an absolute path is not copied, and is read where it lies.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Literal

from pydantic import BaseModel, ValidationError

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.files.fence import fenced, is_inside
from exgen.core.files.plain_text import noting_reads
from exgen.questions.exams.exam_file import ExamFile, read_exam_file
from exgen.questions.exams.items import Item

DRAWN_FROM = "drawn-from.json"


class Copy(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    format: Literal[2] = 2
    exam: str
    encoding: str | None
    files: dict[str, bytes]
    """By their paths from the exam file's folder."""
    folders: list[str]
    """Of templates and fonts. They draw nothing, but the exam file is refused without them."""


def read_with_copy(path: Path, encoding: str | None) -> tuple[ExamFile, Copy]:
    with noting_reads() as contents:
        file = read_exam_file(path, encoding)
    for item in file.items:
        # A validation set is not read until its question is prepared.
        name = getattr(item.entry, "validation", None) if isinstance(item, Item) else None
        if isinstance(name, str) and (table := file.folder / name).is_file():
            contents[table] = table.read_bytes()
    if file.word_template:
        contents[file.word_template] = b""

    def named(paths: Iterable[Path | None]) -> dict[str, Path]:
        near = (p for p in paths if p and p.anchor == path.anchor and p.is_relative_to(path.parent))
        return {p.relative_to(path.parent).as_posix(): p for p in near}

    files = {name: contents[source] for name, source in named(contents).items()}
    folders = list(named([file.templates, file.fonts]))
    return file, Copy(exam=path.name, encoding=encoding, files=files, folders=folders)


@contextmanager
def as_built(folder: Path) -> Iterator[ExamFile]:
    """The exam file of the papers in a folder. What it names lasts as long as the block."""
    lacking = ExgenError(Diagnostic("issuing.no_copy", folder))
    try:
        copy = Copy.model_validate_json((folder / DRAWN_FROM).read_bytes())
    except (OSError, ValidationError):
        raise lacking from None
    names = (copy.exam, *copy.files, *copy.folders)
    depth = max(PurePath(name).parts.count("..") for name in names)
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, *["_"] * depth)
        # The folder may come from someone else.
        if not all(Path(os.path.normpath(home / n)).is_relative_to(scratch) for n in names):
            raise lacking
        for name in copy.folders:
            (home / name).mkdir(parents=True, exist_ok=True)
        for name, content in copy.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(content)
        with nullcontext() if is_inside(home) else fenced(Path(scratch)):
            yield read_exam_file(home / copy.exam, copy.encoding)
