"""What the hand-in database holds for LTI: the tool's key, and who is who in which LMS.

It is one table of JSON values, made when it is first needed.
"""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel

from exgen.services.store.database import Database

_TABLE = """CREATE TABLE IF NOT EXISTS lti (
    kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key)
)"""
_PUT = (
    "INSERT INTO lti VALUES (?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value"
)


def key_of(*parts: str) -> str:
    return json.dumps(parts)


class Row(BaseModel, frozen=True):
    """It is stored under the name of its class."""

    @property
    def key(self) -> str:
        return ""

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Credentials(Row, frozen=True):
    """The exam's own."""

    id: str
    """Names the exam in an LMS's links."""
    private_key: str
    public_key: str
    course_code: str
    """Connects one course, and is then replaced."""
    invitation: str = ""
    """Lets one LMS register."""
    invitation_expires: float = 0


class Platform(Row, frozen=True):
    """Hosted Canvas sites share an issuer, and Moodle's deployment is a small number."""

    issuer: str
    client_id: str
    deployment: str
    """Empty if the LMS did not say: it is then that of the first course to be connected."""
    login_url: str
    token_url: str
    keys_url: str
    audience: str | None = None
    """Of a request for an access token, if not `token_url`."""

    @property
    def key(self) -> str:
        return key_of(self.issuer, self.client_id, self.deployment)


class Course(Row, frozen=True):
    platform: Platform
    id: str
    title: str
    members_url: str | None = None

    @property
    def key(self) -> str:
        return key_of(*json.loads(self.platform.key), self.id)


class Activity(Row, frozen=True):
    """A link to the exam in a course."""

    course: str
    id: str
    title: str
    column_url: str | None = None

    @property
    def key(self) -> str:
        return key_of(self.course, self.id)


class Member(Row, frozen=True):
    course: str
    user: str
    """The LMS's internal id."""
    name: str = ""
    email: str = ""
    institutional_id: str = ""
    is_instructor: bool = False
    student: str | None = None
    """Their id in the exam. None while the teacher has to say."""
    is_disputed: bool = False
    """The teacher has said that they are not the student they were taken for."""

    @property
    def key(self) -> str:
        return key_of(self.course, self.user)


class Delivery(Row, frozen=True):
    """The latest attempt to put a member's mark into an activity's column."""

    activity: str
    user: str
    mark: tuple[float, float] | None
    """The score and its maximum. None takes an earlier mark back."""
    stamp: int
    has_arrived: bool = False
    status: int | None = None
    """Of the LMS's refusal. 0 if it did not answer."""

    @property
    def key(self) -> str:
        return key_of(self.activity, self.user)


Kind = TypeVar("Kind", bound=Row)


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database

    def get(self, kind: type[Kind], key: str = "") -> Kind | None:
        return next(iter(self._select(kind, "AND key = ?", key)), None)

    def all(self, kind: type[Kind]) -> list[Kind]:
        return self._select(kind, "ORDER BY rowid")

    def put(self, row: Row) -> None:
        if self.get(type(row), row.key) != row:
            with self.database.writing() as sql:
                sql.execute(_TABLE)
                sql.execute(_PUT, [_name(row), row.key, row.model_dump_json()])

    def remove(self, rows: Iterable[Row]) -> None:
        with self.database.writing() as sql:
            for row in rows:
                sql.execute("DELETE FROM lti WHERE (kind, key) = (?, ?)", [_name(row), row.key])

    def _select(self, kind: type[Kind], rest: str, *values: str) -> list[Kind]:
        with self.database.reading() as sql:
            if not _has_table(sql):
                return []
            query = f"SELECT value FROM lti WHERE kind = ? {rest}"
            found = sql.execute(query, [kind.__name__, *values]).fetchall()
        return [kind.model_validate_json(value) for (value,) in found]


def carry_over(sources: Iterable[Path], database: Database) -> None:
    """From the first of these databases that has any. Every mark is then sent again, as the LMS
    may have had a later one than they know of."""
    for path in sources:
        if rows := _read(path):
            with database.writing() as sql:
                sql.execute(_TABLE)
                sql.executemany(_PUT, rows)
                for delivery in (records := Records(database)).all(Delivery):
                    records.put(delivery.but(has_arrived=False))
            return


def rows_in(path: Path, kind: type[Kind]) -> list[Kind]:
    """Of another exam's database. One that cannot be read has none."""
    with suppress(sqlite3.Error, ValueError):
        rows = _read(path) if path.exists() else ()
        return [kind.model_validate_json(value) for name, _, value in rows if name == kind.__name__]
    return []


def _read(path: Path) -> list[tuple[str, str, str]]:
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("SELECT * FROM lti ORDER BY rowid").fetchall() if _has_table(sql) else []


def _name(row: Row) -> str:
    return type(row).__name__


def _has_table(sql: sqlite3.Connection) -> bool:
    return bool(sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'lti'").fetchone())
