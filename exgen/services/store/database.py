"""The SQLite file: its format, and transactions that are on the disk when they end."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.services.store.migration import migrate

FORMAT = 2

_APPLICATION = int.from_bytes(b"exgn")
_SECONDS_IN_LOG = 1
_SCHEMA = (
    """CREATE TABLE exam (
        secret TEXT NOT NULL,
        opens REAL,
        closes REAL,
        released INTEGER NOT NULL DEFAULT 0,
        identity TEXT NOT NULL DEFAULT '',
        changed REAL NOT NULL DEFAULT 0,
        tries INTEGER NOT NULL DEFAULT 0,
        counts TEXT NOT NULL DEFAULT 'best'
    )""",
    "CREATE TABLE options (name TEXT PRIMARY KEY, text TEXT NOT NULL)",
    """CREATE TABLE sittings (
        id INTEGER PRIMARY KEY,
        link TEXT NOT NULL UNIQUE,
        student TEXT UNIQUE,
        paper TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        extra_minutes INTEGER NOT NULL DEFAULT 0,
        left_out INTEGER NOT NULL DEFAULT 0,
        saved REAL,
        handed_in REAL,
        answers TEXT NOT NULL DEFAULT '{}',
        tried TEXT NOT NULL DEFAULT '[]'
    )""",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)


class DamagedError(ExgenError):
    """The file holds no hand-in that can be read."""

    def __init__(self, path: Path) -> None:
        super().__init__(Diagnostic("store.damaged", path))


class Database:
    """One connection, which threads take in turn."""

    def __init__(self, path: Path, *, in_memory: bool = False) -> None:
        """`in_memory`: a copy, so that the file keeps its format and its contents."""
        self.path, self.is_closed = path, False
        self._lock = threading.RLock()
        self._emptying: threading.Timer | None = None
        try:
            self._connection = sqlite3.connect(
                ":memory:" if in_memory else path, isolation_level=None, check_same_thread=False
            )
            try:
                if in_memory:
                    with closing(sqlite3.connect(path)) as file:
                        file.backup(self._connection)
                self._prepare()
            except BaseException:
                self.close()
                raise
        except sqlite3.OperationalError as error:
            raise ExgenError(Diagnostic("store.cannot_open", path, why=str(error))) from None
        except sqlite3.DatabaseError:
            raise DamagedError(path) from None

    def close(self) -> None:
        with self._lock:
            if self._emptying:
                self._emptying.cancel()
            self._connection.close()
            self.is_closed = True

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Inside another, it is part of that one's transaction."""
        with self._lock:
            if self._connection.in_transaction:
                yield self._connection
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
            if not self._emptying:
                self._emptying = threading.Timer(_SECONDS_IN_LOG, self._empty_log)
                self._emptying.daemon = True
                self._emptying.start()

    def copy_to(self, path: Path) -> None:
        with self.reading() as sql:
            sql.execute("VACUUM INTO ?", [str(path)])

    def _empty_log(self) -> None:
        """People copy the file without its log. If this fails, the log still holds the saves."""
        with self.reading() as sql, suppress(sqlite3.Error):
            self._emptying = None
            sql.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _prepare(self) -> None:
        sql = self._connection
        sql.row_factory = sqlite3.Row
        # In this mode a commit waits until its log has reached the disk.
        sql.execute("PRAGMA synchronous = FULL")
        # On a Mac, that is otherwise only the drive's cache.
        sql.execute("PRAGMA fullfsync = ON")
        with self.writing():
            if not sql.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA:
                    sql.execute(statement)
            if sql.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
                raise DamagedError(self.path)
            if (found := sql.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise ExgenError(Diagnostic("record.newer", self.path, found=found, known=FORMAT))
            if sql.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise DamagedError(self.path)
            migrate(sql)
        sql.execute("PRAGMA journal_mode = WAL")


def is_in_use(path: Path) -> bool:
    """Whether a server has it open: SQLite then denies anyone else the file to themselves."""
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0)) as sql:
            sql.execute("PRAGMA locking_mode = EXCLUSIVE")
            sql.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
