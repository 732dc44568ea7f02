"""Starting, copying and removing the exams of the app's folder."""

import json
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError, warn
from exgen.core.files.fence import inside, is_all_inside
from exgen.core.files.staging import free_name, one_writer, update_whole
from exgen.core.files.yaml_file import YamlFile
from exgen.core.record import RECORD
from exgen.core.text.catalogue import Language
from exgen.services.drafts import Draft
from exgen.services.exam_folder import DATABASE, plain_name
from exgen.services.init import ReadyExam, init
from exgen.services.office import EXAM_FILE, Desk, Office
from exgen.services.seeds import fresh_seed
from exgen.services.store.database import is_in_use

REMOVED = ".removed"

_NOTE = "removed.json"
_MOVING = "moving.json"
"""The note's name while only some of the exam may be on the shelf."""
_PICTURE = re.compile(r"\]\(<?([^)>]+?)>?(?: +\"[^)]*)?\)")


def start_exam(office: Office, ready: ReadyExam, language: Language, title: str) -> Desk:
    file = init(free_name(office.root, plain_name(title, ready)), language, ready)
    if title:
        _set(file, title=title)
    return _desk_of(office, file)


def copy_exam(office: Office, old: Desk, title: str) -> Desk:
    """With a fresh seed, and without the class, the papers or the date."""
    if not old.file:
        raise ExgenError(Diagnostic("shelf.no_file"))
    document = YamlFile(old.file).data
    name = plain_name(title, "exam")
    if _has_own_home(office, old):
        # At the same depth, a path that leads out of the folder still holds.
        home = free_name(old.home.parent, name)
        for path in set(_named_files(document, old.home)):
            (target := home / path.relative_to(old.home)).parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                shutil.copytree(path, target, dirs_exist_ok=True)
            else:
                shutil.copyfile(path, target)
        file = home / EXAM_FILE
    else:
        file = free_name(old.home, name, ".yaml")
    # Made whole under a hidden name, so that no copy is ever seen with the old seed.
    update_whole(unseen := file.with_name(f".{file.name}"), inside(old.file).read_bytes())
    _set(unseen, title=title or old.title, seed=fresh_seed(), date="")
    unseen.replace(file)
    return _desk_of(office, file)


def _set(file: Path, **values: str) -> None:
    (draft := Draft(file)).set(**values)
    draft.forget_history()


def _named_files(value: object, home: Path) -> Iterator[Path]:
    """Tables, pictures, banks and templates. Last term's class and answers stay behind."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _named_files(item, home)
    elif isinstance(value, str):
        for name in (value, *_PICTURE.findall(value)):
            with suppress(OSError, ValueError):
                path = Path(os.path.normpath(home / name))
                if home in path.parents and path.exists() and is_all_inside(path):
                    yield path


def _desk_of(office: Office, file: Path) -> Desk:
    return next(desk for desk in office.desks() if desk.file == file)


def _has_own_home(office: Office, desk: Desk) -> bool:
    others = (other for other in office.desks() if other is not desk)
    places = (path for other in others for path in (other.folder, other.file) if path)
    return desk.home != office.root and not any(p.is_relative_to(desk.home) for p in places)


@dataclass(frozen=True)
class Removed:
    id: str
    title: str
    paths: tuple[str, ...]


def remove_exam(office: Office, desk: Desk) -> Removed:
    """Nothing is deleted: its file, papers and results move into a hidden folder."""
    if desk.jobs.running or is_in_use(desk.folder / DATABASE):
        raise ExgenError(Diagnostic("shelf.in_use"))
    others = [other for other in office.desks() if other is not desk]
    theirs = {path for other in others for path in (other.file, other.folder, other.results)}
    own = [p for p in (desk.file, desk.folder, desk.results) if p and p.exists()]
    own = [path for path in own if path not in theirs]
    if any(path.is_relative_to(one) for path in (office.root, *theirs) if path for one in own):
        raise ExgenError(Diagnostic("shelf.holds_others"))
    with ExitStack() as idle:
        for folder in filter(Path.is_dir, own):
            idle.enter_context(one_writer(folder))
    place = free_name(inside(office.root / REMOVED), time.strftime("%Y-%m-%d-%H%M%S"))
    names = tuple(path.relative_to(office.root).as_posix() for path in own)
    update_whole(place / _MOVING, json.dumps({"title": desk.title, "paths": names}).encode())
    removed = Removed(place.name, desk.title, names)
    try:
        _move(names, office.root, place)
    except ExgenError:
        put_back(office, removed)
        raise
    (place / _MOVING).replace(place / _NOTE)
    office.desks()
    return removed


def removed_exams(office: Office) -> list[Removed]:
    """The latest first."""
    return _noted(office, _NOTE)


def undo_half_moves(office: Office) -> None:
    """An exam that was on its way to or from the shelf, when the app was killed, comes back."""
    for removed in _noted(office, _MOVING):
        try:
            put_back(office, removed)
        except ExgenError as error:
            warn(error.diagnostics[0])


def _noted(office: Office, name: str) -> list[Removed]:
    found = []
    for note in sorted((office.root / REMOVED).glob(f"*/{name}"), reverse=True):
        with suppress(OSError, ValueError, TypeError, KeyError, ExgenError):
            said = json.loads(inside(note).read_bytes())
            names = tuple(map(str, said["paths"]))
            found.append(Removed(note.parent.name, str(said["title"]), names))
    return found


def put_back(office: Office, removed: Removed) -> None:
    place = office.root / REMOVED / removed.id
    with suppress(FileNotFoundError):
        (place / _NOTE).replace(place / _MOVING)
    try:
        _move(tuple(name for name in removed.paths if (place / name).exists()), place, office.root)
    except ExgenError:
        (place / _MOVING).replace(place / _NOTE)
        raise
    (place / _MOVING).unlink()
    for folder in sorted((place, *place.rglob("*")), reverse=True):
        with suppress(OSError):
            folder.rmdir()
    office.desks()


def replaced_papers(desk: Desk) -> list[Path]:
    return sorted(record.parent for record in desk.folder.glob(f"replaced-*/{RECORD}"))


def bring_back(office: Office, desk: Desk, replaced: Path) -> Desk:
    """As an exam of its own, beside the papers that replaced them."""
    folder = free_name(desk.home, f"{desk.folder.name}-earlier")
    with one_writer(desk.folder):
        inside(replaced).rename(folder)
    return next(new for new in office.desks() if new.folder == folder)


def _move(names: tuple[str, ...], source: Path, target: Path) -> None:
    moves = [(inside(source / name), inside(target / name)) for name in names]
    if taken := next((to for _, to in moves if os.path.lexists(to)), None):
        raise ExgenError(Diagnostic("shelf.in_the_way", taken))
    for path, to in moves:
        try:
            to.parent.mkdir(parents=True, exist_ok=True)
            path.rename(to)
        except OSError as error:
            why, remedy = system_cause(error), Diagnostic("staging.close_files")
            raise ExgenError(Diagnostic("staging.cannot_write", path, remedy, why=why)) from None
