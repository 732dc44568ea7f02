"""The hand-in of an exam's folder: opening it, reading it, and restoring it from a backup.

The links and times are also kept in a spare file, outside the database's folder. It shows that the
exam was served, and an older database that comes back then undoes no change of the teacher's.
"""

import os
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, warn
from exgen.core.exam import Exam
from exgen.core.files.staging import free_name, one_writer, replaced_at_once, update_whole
from exgen.core.record import RECORD, read_record, write_record
from exgen.marking.scheme import MARKING
from exgen.services.exam_folder import DATABASE, HAND_IN, SPARE, load
from exgen.services.store.database import DamagedError, is_in_use
from exgen.services.store.hand_in import HandIn, belong_to, read_snapshot, require_papers
from exgen.services.store.lti import carry_over
from exgen.services.store.migration import move_marks
from exgen.services.store.sittings import Snapshot

LINKS = Path(HAND_IN, "links.csv")
TEACHER_LINK = Path(HAND_IN, "teacher-link.txt")

_BACKUPS = f"{HAND_IN}*.sqlite"
_AS_JSON = TypeAdapter(Snapshot)


@dataclass(frozen=True)
class Restored:
    snapshot: Snapshot
    """What the hand-in now holds."""
    is_carried_over: bool
    """Whether the links and times of after the backup were known, and so were kept."""
    relinked: tuple[str, ...]
    """Those whose link is not the one in the backup."""
    shelf: Path | None
    """Where the database that was there has gone."""
    other_marks: Path | None
    """Where the backup's marking.yaml is, if the folder has a different one."""

    @property
    def account(self) -> tuple[Diagnostic, ...]:
        sittings = self.snapshot.sittings
        written = sum(bool(sitting.written) for sitting in sittings)
        lines = (
            Diagnostic("restore.done", count=written, all=len(sittings)),
            Diagnostic("restore.carried" if self.is_carried_over else "restore.not_carried"),
            self.relinked and Diagnostic("restore.relinked", who=self.relinked),
            self.other_marks and Diagnostic("restore.other_marks", file=self.other_marks),
            self.shelf and Diagnostic("restore.shelf", shelf=self.shelf),
        )
        return tuple(line for line in lines if isinstance(line, Diagnostic))


def read_hand_in(folder: Path, exam: Exam) -> Snapshot | None:
    """None if the folder was never served. Nothing is written."""
    stored = _stored(folder, exam)
    if not stored or not stored.sittings or belong_to(exam, stored.sittings):
        return stored
    # The server may have issued papers since the caller read the record. They are left for later.
    require_papers(load(folder), stored.sittings, folder / DATABASE)
    known = {paper.id for paper in (*exam.papers, *exam.tries)}
    sittings = tuple(
        replace(sitting, tries=tuple(one for one in sitting.tries if one.paper in known))
        for sitting in stored.sittings
        if sitting.paper in known
    )
    require_papers(exam, sittings or stored.sittings, folder / DATABASE)
    return replace(stored, sittings=sittings)


def open_hand_in(folder: Path, exam: Exam) -> HandIn:
    """With a link for everyone. It is made on first use, for its owner's eyes only."""
    stored = _stored(folder, exam)
    _make_home(folder)
    store = HandIn(folder / DATABASE, exam, partial(_keep_spare, folder))
    if stored and stored.changed > store.snapshot().changed:
        store.become(stored)
    store.issue_links()
    if move_marks(folder, exam, store.sittings()):
        store.forget_marks()
    return store


def back_up(folder: Path, store: HandIn, path: Path) -> None:
    """One file: the database, with the teacher's marks and any papers that were issued online."""
    store.database.copy_to(path)
    files = {"marking": folder / MARKING}
    if store.exam.joined or store.exam.tries:
        files["record"] = folder / RECORD
    with closing(sqlite3.connect(path)) as sql, sql:
        for table, file in files.items():
            if file.exists():
                sql.execute(f"CREATE TABLE IF NOT EXISTS {table} (content BLOB NOT NULL)")
                sql.execute(f"DELETE FROM {table}")
                sql.execute(f"INSERT INTO {table} VALUES (?)", [file.read_bytes()])


def restore(folder: Path, exam: Exam, backup: Path) -> Restored:
    """What the folder still knows is joined with the backup, so nothing later is lost or undone."""
    path = folder / DATABASE
    if is_in_use(path):
        raise ExgenError(Diagnostic("store.served", folder))
    if not backup.is_file():
        raise ExgenError(Diagnostic("store.no_backup", backup))
    if not (saved := read_snapshot(backup)):
        raise ExgenError(Diagnostic("store.empty_backup", backup))
    fuller = _fuller_record(exam, backup)
    require_papers(exam := fuller or exam, saved.sittings, backup)
    try:
        present = read_snapshot(path)
    except DamagedError:
        present = None
    if present and present.identity != saved.identity and any(s.saved for s in present.sittings):
        raise ExgenError(Diagnostic("store.other_sitting", backup, home=path.parent))

    later = [s for s in (_spare(folder), present) if s and s.identity == saved.identity]
    joined = saved
    for snapshot in later:
        joined = snapshot.joined(joined)
    _make_home(folder)
    if fuller:
        with one_writer(folder), replaced_at_once(folder, RECORD) as record:
            write_record(fuller, record)
    other_marks = _restore_marks(folder, backup)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with closing(HandIn(fresh := Path(scratch, path.name), exam)) as store:
            store.become(joined)
            is_ours = present and present.identity == saved.identity
            carry_over([path, backup] if is_ours else [backup], store.database)
        _keep_spare(folder, joined)
        shelf = _shelve(path)
        fresh.replace(path)
    links = {sitting.who: sitting.link for sitting in saved.sittings}
    relinked = (s.who for s in joined.sittings if links.get(s.who, s.link) != s.link)
    return Restored(joined, bool(later), tuple(relinked), shelf, other_marks)


def _file_in(backup: Path, table: str) -> bytes | None:
    with closing(sqlite3.connect(backup)) as sql:
        if not sql.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            return None
        return bytes(sql.execute(f"SELECT content FROM {table}").fetchone()[0])


def _fuller_record(exam: Exam, backup: Path) -> Exam | None:
    """The backup's, if it has all that the folder's has and more, as when that is an old copy."""
    if (content := _file_in(backup, "record")) is None:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, RECORD)).write_bytes(content)
        theirs = read_record(path)
    papers = (*exam.papers, *exam.tries)
    has_all = exam.students.keys() <= theirs.students.keys() and all(
        (same := theirs.sat_by(None, paper.id)) and same.questions == paper.questions
        for paper in papers
    )
    count = len(theirs.papers) + len(theirs.tries) + len(theirs.roster)
    return theirs if has_all and count > len(papers) + len(exam.roster) else None


def _restore_marks(folder: Path, backup: Path) -> Path | None:
    """Never over the folder's own. Returns where they went instead, if they differ."""
    if (content := _file_in(backup, "marking")) is None:
        return None
    own = folder / MARKING
    if not own.exists():
        update_whole(own, content)
    if own.read_bytes() == content:
        return None
    beside = free_name(folder / HAND_IN, "marking-from-backup", ".yaml", numbered=True)
    update_whole(beside, content)
    return beside


def _stored(folder: Path, exam: Exam) -> Snapshot | None:
    """Refuses a folder that was served and has lost its database."""
    stored, spare = read_snapshot(folder / DATABASE), _spare(folder)
    if stored is None:
        backups = sorted(
            {*folder.glob(_BACKUPS), *folder.glob(f"{HAND_IN}/*.sqlite")} - {folder / DATABASE}
        )
        if backups or (folder / LINKS).exists() or (spare and belong_to(exam, spare.sittings)):
            traces = (folder / HAND_IN, folder / SPARE, *folder.glob(_BACKUPS))
            raise ExgenError(
                Diagnostic(
                    "store.lost",
                    folder / DATABASE,
                    folder=folder,
                    backup=backups[0] if backups else "BACKUP",
                    old=tuple(path for path in traces if path.exists()),
                )
            )
    elif spare and spare.identity == stored.identity and spare.changed > stored.changed:
        warn(Diagnostic("store.older", folder / DATABASE))
        return spare.joined(stored)
    return stored


def _make_home(folder: Path) -> None:
    try:
        (folder / HAND_IN).mkdir(mode=0o700, exist_ok=True)
    except OSError:
        raise ExgenError(Diagnostic("store.read_only", folder)) from None


def _spare(folder: Path) -> Snapshot | None:
    """A damaged one is passed over: the next change writes it afresh."""
    try:
        return _AS_JSON.validate_json((folder / SPARE).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def _keep_spare(folder: Path, snapshot: Snapshot) -> None:
    # A temporary file is for its owner's eyes only.
    with tempfile.NamedTemporaryFile(dir=folder / HAND_IN, delete=False) as file:
        file.write(_AS_JSON.dump_json(snapshot.without_answers()))
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(folder / SPARE)


def _shelve(database: Path) -> Path | None:
    """With its log, which would otherwise be read into the file that takes its name."""
    names = (database.name + suffix for suffix in ("", "-wal", "-shm", "-journal"))
    if not (files := [file for name in names if (file := database.with_name(name)).exists()]):
        return None
    shelf = free_name(database.parent, "before-restore", numbered=True)
    shelf.mkdir()
    for file in files:
        file.rename(shelf / file.name)
    return shelf
