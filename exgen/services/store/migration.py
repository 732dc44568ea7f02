"""A hand-in database of format 1, brought to format 2. Nothing else knows format 1."""

import hashlib
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.services.store.sittings import Sitting


def migrate(sql: sqlite3.Connection) -> None:
    """Within the caller's transaction. Any other format is left as it is."""
    if sql.execute("PRAGMA user_version").fetchone()[0] != 1:
        return
    sql.execute("ALTER TABLE exam ADD COLUMN identity TEXT NOT NULL DEFAULT ''")
    sql.execute("ALTER TABLE exam ADD COLUMN changed REAL NOT NULL DEFAULT 0")
    sql.execute("ALTER TABLE exam ADD COLUMN tries INTEGER NOT NULL DEFAULT 0")
    sql.execute("ALTER TABLE exam ADD COLUMN counts TEXT NOT NULL DEFAULT 'best'")
    sql.execute("ALTER TABLE sittings ADD COLUMN tried TEXT NOT NULL DEFAULT '[]'")
    for (secret,) in sql.execute("SELECT secret FROM exam").fetchall():
        # A database and its backups must come to the same identity.
        sql.execute("UPDATE exam SET identity = ?", [hashlib.sha256(secret.encode()).hexdigest()])
    # No opening time meant open. An exam in which anyone has written is under way, and stays so.
    sql.execute(
        "UPDATE exam SET opens = (SELECT min(coalesce(saved, handed_in)) FROM sittings) "
        "WHERE opens IS NULL"
    )
    sql.execute("UPDATE exam SET opens = closes WHERE opens > closes")
    sql.execute("PRAGMA user_version = 2")


def move_marks(folder: Path, exam: Exam, sittings: Sequence[Sitting]) -> bool:
    """Format 1 kept a mark beside its answer, where it counts until marking.yaml can take it."""
    held = [(s, box, a.mark) for s in sittings for box, a in s.answers.items() if a.mark]
    if not held:
        return False
    # Imported here, since whoever opens a database would otherwise load all of the marker.
    from exgen.marking.scripts import read_mark
    from exgen.services.decisions import Mark, decide, read_decisions

    try:
        decided, marks = read_decisions(folder, exam).marks, []
        for sitting, box, text in held:
            paper = exam.sat_by(None, sitting.paper) or exam.papers[0]
            worth = next(each.points for each in paper.boxes if each.id == box)
            if box not in decided.get(sitting.who, {}):
                answer = sitting.written.get(box, "")
                marks.append(Mark(sitting.who, box, read_mark(text, box, worth), answer))
        decide(folder, exam, marks)
    except ExgenError:
        return False
    return True
