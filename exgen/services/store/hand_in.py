"""An exam's hand-in. Each method is one transaction, so its rules hold whoever else is writing."""

import hashlib
import hmac
import json
import math
import re
import secrets
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import Literal, NoReturn

from exgen.core.boxes import Box, ChoiceBox, MultipleBox, TreeBox
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper
from exgen.services.store.database import Database
from exgen.services.store.sittings import Answer, Counts, QuestionTry, Schedule, Sitting, Snapshot

Subject = Literal["times", "everything"] | int
"""What a form shows, and so depends on. A number is a sitting's."""

# To be typed from a slip, and not to be cut short by a mail program. Twenty give 99 bits.
_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 20
_MOST_MINUTES = 366 * 24 * 60
_SITTING_COLUMNS = tuple(field.name for field in fields(Sitting) if field.name != "tries")


class HandIn:
    def __init__(
        self, path: Path, exam: Exam, keep: Callable[[Snapshot], None] = lambda _: None
    ) -> None:
        """Makes the database if there is none, and refuses one that is another exam's.

        `keep` is given every change but those of answers, without them, before it takes effect.
        """
        self.exam, self.database, self._keep = exam, Database(path), keep
        self._enrolled = {student.id for student in exam.enrolled}
        try:
            require_papers(exam, self.sittings(), path)
        except ExgenError:
            self.close()
            raise
        with self.database.writing() as sql:
            if not _exam_row(sql):
                sql.execute(
                    "INSERT INTO exam (secret, identity) VALUES (?, ?)",
                    [fresh_secret(), fresh_secret()],
                )

    def take(self, exam: Exam) -> None:
        """The same exam, with more students or papers. Those who lack a link get one."""
        with self.database.writing():
            self.exam, self._enrolled = exam, {student.id for student in exam.enrolled}
            self.issue_links()

    def close(self) -> None:
        self.database.close()

    @property
    def secret(self) -> str:
        """Of the teacher's link."""
        with self.database.reading() as sql:
            return str(_exam_row(sql)["secret"])

    def pass_until(self, expires: int) -> str:
        """A key to the teacher's pages that expires. It also lapses with the teacher's link."""
        return f"{expires:08x}{_digest(self.secret, 'pass', expires)}"

    def admits(self, key: str, now: float) -> bool:
        """To the teacher's pages."""
        expires = int(key[:8], 16) if re.fullmatch("[0-9a-f]{32}", key) else 0
        wanted = self.pass_until(expires) if now < expires else self.secret
        return is_key(key, wanted)

    def snapshot(self) -> Snapshot:
        with self.database.reading() as sql:
            return _snapshot(sql)

    def sittings(self) -> list[Sitting]:
        with self.database.reading() as sql:
            return _sittings(sql)

    def schedule(self) -> Schedule:
        with self.database.reading() as sql:
            return _schedule(_exam_row(sql))

    def look_up(self, number: int) -> tuple[Sitting, Schedule]:
        with self.database.reading() as sql:
            return _look_up(sql, number)

    def linked(self, link: str) -> Sitting | None:
        with self.database.reading() as sql:
            row = sql.execute("SELECT * FROM sittings WHERE link = ?", [link]).fetchone()
        return sitting if row and self.is_seated(sitting := _sitting(row)) else None

    def sitting_of(self, student: str) -> Sitting | None:
        with self.database.reading() as sql:
            row = sql.execute("SELECT * FROM sittings WHERE student = ?", [student]).fetchone()
        return _sitting(row) if row else None

    def is_seated(self, sitting: Sitting) -> bool:
        """A student who was taken off the roster keeps their answers, but not their link."""
        return sitting.student in self._enrolled if sitting.student else not self.exam.is_named

    def unfinished(self, now: float) -> list[Sitting]:
        """Those who can still write, or have yet to."""
        schedule = self.schedule()
        return [s for s in self.sittings() if self.is_seated(s) and not schedule.is_over(s, now)]

    def seat(self, sitting: Sitting) -> str:
        """Names a browser's copy of the answers. It outlasts a new link, and opens nothing."""
        with self.database.reading() as sql:
            return _digest(_exam_row(sql)["identity"], sitting.student, sitting.paper)

    def seals(self, sitting: Sitting, answers: Mapping[str, Answer]) -> dict[str, str]:
        """For each answer, the proof that this server once took it."""
        key, whose = self.secret, (sitting.student, sitting.paper)
        return {box: _digest(key, *whose, box, a.text, a.stamp) for box, a in answers.items()}

    def save(
        self,
        number: int,
        answers: Mapping[str, Answer],
        now: float,
        hand_in: bool = False,
        seals: Mapping[str, str] | None = None,
    ) -> tuple[Sitting, Schedule]:
        """The sitting as it then stands on the disk.

        One that is not open takes only answers with their seals, which a restored backup lacks.
        So does a try that is handed in.
        """
        with self.database.writing() as sql:
            before, schedule = _look_up(sql, number)
            is_open = schedule.phase(before, now) == "open"
            shut = {box: a for box, a in answers.items() if not (is_open and before.takes(box))}
            forged = {
                box
                for box, seal in (self.seals(before, shut) if shut else {}).items()
                if not is_key((seals or {}).get(box, ""), seal)
            }
            taken = {box: answer for box, answer in answers.items() if box not in forged}
            sitting = before.with_answers(taken, now)
            if hand_in and is_open and not schedule.tries:
                sitting = replace(sitting, handed_in=now)
            if sitting != before:
                _put(sql, sitting)
        return sitting, schedule

    def hand_in_try(self, number: int, question: int, tried: int, paper: Paper, now: float) -> None:
        """It goes into the spare file too: the key is then seen, so no restore may reopen it."""
        with self.database.writing() as sql:
            sitting, schedule = _look_up(sql, number)
            is_latest = tried == sitting.latest_try(question) and sitting.is_trying(question)
            if schedule.tries and is_latest and schedule.phase(sitting, now) == "open":
                self._note_try(replace(sitting, saved=now), question, tried, paper, now)

    def begin_try(self, number: int, question: int, tried: int, paper: Paper, now: float) -> bool:
        """Whether it has then begun."""
        with self.database.writing() as sql:
            sitting, schedule = _look_up(sql, number)
            if not schedule.allows_try(sitting, question, tried, now):
                return tried <= sitting.latest_try(question)
            self._note_try(sitting, question, tried, paper, None)
            return True

    def _note_try(
        self, sitting: Sitting, question: int, tried: int, paper: Paper, handed_in: float | None
    ) -> None:
        noted = QuestionTry(
            question=question,
            number=tried,
            paper=paper.id,
            fingerprint=_fingerprint(paper),
            handed_in=handed_in,
        )
        with self._changing() as sql:
            _put(sql, sitting.with_tries([noted]))

    def set_homework(self, tries: int, counts: Counts) -> None:
        """With no tries it is an exam. Tries that have begun stand, whatever the new number."""
        with self._changing() as sql:
            schedule, sittings = self.schedule(), _sittings(sql)
            if schedule.released and (tries, counts) != (schedule.tries, schedule.counts):
                _refuse("released")
            if any(s.handed_in is not None if tries else s.tries for s in sittings):
                _refuse("exam_begun" if tries else "homework_begun")
            sql.execute("UPDATE exam SET tries = ?, counts = ?", [tries, counts])

    def version(self, subject: Subject, now: float) -> str:
        """Differs once a form about this subject would be shown differently."""
        with self.database.reading() as sql:
            schedule = self.schedule()
            shown: tuple[object, ...] = (vars(schedule), schedule.window(0, now))
            if subject == "everything":
                shown += (_exam_row(sql)["changed"],)
            elif isinstance(subject, int):
                s = _look_up(sql, subject)[0]
                shown += (s.link, s.extra_minutes, s.left_out, s.handed_in)
            return _digest(self.secret, *shown)

    @contextmanager
    def as_seen(self, subject: Subject, version: str, now: float) -> Iterator[None]:
        """The changes in the block are one, and are refused if the subject has moved on."""
        with self.database.writing():
            if version != self.version(subject, now):
                _refuse("stale")
            yield

    def issue_links(self) -> None:
        """To everyone who has none yet."""
        with self.database.writing() as sql:
            rows = [
                (fresh_secret(), student, paper.id, _fingerprint(paper))
                for student, paper in _unissued(self.exam, _sittings(sql))
            ]
            if not rows:
                self._keep(_snapshot(sql, with_answers=False))
                return
            with self._changing():
                sql.executemany(
                    "INSERT INTO sittings (link, student, paper, fingerprint) VALUES (?, ?, ?, ?)",
                    rows,
                )

    def replace_link(self, number: int) -> None:
        with self._changing() as sql:
            sql.execute("UPDATE sittings SET link = ? WHERE id = ?", [fresh_secret(), number])

    def replace_teachers_link(self, and_students: bool) -> None:
        with self._changing() as sql:
            sql.execute("UPDATE exam SET secret = ?", [fresh_secret()])
            for sitting in _sittings(sql) if and_students else ():
                _put(sql, replace(sitting, link=fresh_secret()))

    def set_times(self, opens: float | None, closes: float | None) -> None:
        with self._changing() as sql:
            if self.schedule().released:
                _refuse("released")
            if opens is not None and closes is not None and opens > closes:
                _refuse("order")
            sql.execute("UPDATE exam SET opens = ?, closes = ?", [opens, closes])

    def close_now(self, now: float) -> None:
        """An exam that had not opened stays unopened, for those with extra time too."""
        with self.database.writing():
            opens = self.schedule().opens
            self.set_times(opens if opens is not None and opens <= now else None, now)

    def take_options(self, options: Mapping[str, tuple[str, float]]) -> None:
        """`opens` and `closes` from the command line, each as typed and as read.

        One that is typed as it was the last time is passed over: restarting with the same command
        must not undo what the teacher has changed since.
        """
        with self.database.writing():
            schedule, typed = self.schedule(), {name: text for name, (text, _) in options.items()}
            if new := {name: options[name][1] for name in self.new_options(typed)}:
                self.set_times(new.get("opens", schedule.opens), new.get("closes", schedule.closes))

    def new_options(self, typed: Mapping[str, str]) -> set[str]:
        """Those that are not typed as they were the last time. They are noted for the next."""
        with self.database.writing() as sql:
            new = dict(typed.items() - _options(sql).items())
            sql.executemany("INSERT OR REPLACE INTO options VALUES (?, ?)", new.items())
            return set(new)

    def extend(self, number: int, minutes: int, now: float) -> None:
        """With 0, extra time is taken back."""
        with self._changing() as sql:
            sitting, schedule = _look_up(sql, number)
            if not 0 <= minutes <= _MOST_MINUTES:
                _refuse("minutes")
            if schedule.released:
                _refuse("released")
            if minutes and schedule.window(minutes, now) == "closed":
                _refuse("passed")
            if minutes and schedule.opens is None and schedule.window(0, now) == "closed":
                _refuse("never_opened")
            _put(sql, replace(sitting, extra_minutes=minutes))

    def extend_until(self, number: int, until: float, now: float) -> None:
        with self.database.writing():
            if until <= now:
                _refuse("passed")
            if (closes := self.schedule().closes) is None:
                _refuse("minutes")
            self.extend(number, math.ceil((until - closes) / 60), now)

    def reopen(self, number: int, now: float) -> None:
        with self._changing() as sql:
            sitting, schedule = _look_up(sql, number)
            if schedule.released:
                _refuse("released")
            if schedule.window(sitting.extra_minutes, now) == "closed":
                _refuse("no_time")
            _put(sql, replace(sitting, handed_in=None))

    def leave_out(self, number: int, left_out: bool) -> None:
        with self._changing() as sql:
            _put(sql, replace(_look_up(sql, number)[0], left_out=left_out))

    def forget_marks(self) -> None:
        with self.database.writing() as sql:
            for sitting in _sittings(sql):
                answers = {box: replace(a, mark=None) for box, a in sitting.answers.items()}
                _put(sql, replace(sitting, answers=answers))

    def release(self, released: bool, now: float) -> None:
        with self._changing() as sql:
            if released and self.unfinished(now):
                _refuse("still_open")
            sql.execute("UPDATE exam SET released = ?", [released])

    def become(self, snapshot: Snapshot) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE exam SET identity = :identity, changed = :changed, secret = :secret, "
                "opens = :opens, closes = :closes, released = :released, tries = :tries, "
                "counts = :counts",
                vars(snapshot) | vars(snapshot.schedule),
            )
            sql.execute("DELETE FROM options")
            sql.executemany("INSERT INTO options VALUES (?, ?)", snapshot.options.items())
            sql.execute("DELETE FROM sittings")
            for sitting in snapshot.sittings:
                _put(sql, sitting)

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self.database.writing() as sql:
            yield sql
            # It grows even if the clock has gone back.
            sql.execute("UPDATE exam SET changed = max(changed + 0.001, ?)", [time.time()])
            self._keep(_snapshot(sql, with_answers=False))


def read_snapshot(path: Path) -> Snapshot | None:
    """None if there is no file, or an empty one. The file stays as it is."""
    if not path.exists():
        return None
    with closing(Database(path, in_memory=True)) as database, database.reading() as sql:
        return _snapshot(sql) if _exam_row(sql) else None


def belong_to(exam: Exam, sittings: Sequence[Sitting]) -> bool:
    prints = {paper.id: _fingerprint(paper) for paper in (*exam.papers, *exam.tries)}
    named = {(s.paper, s.fingerprint) for s in sittings}
    named |= {(one.paper, one.fingerprint) for s in sittings for one in s.tries}
    return named <= prints.items()


def require_papers(exam: Exam, sittings: Sequence[Sitting], path: Path) -> None:
    if sittings and not belong_to(exam, sittings):
        raise ExgenError(Diagnostic("store.other_papers", path))


def _fingerprint(paper: Paper) -> str:
    """Of what gives an answer its meaning, so that it outlasts new fields in the record."""
    questions = [
        (question.use, question.table and question.table.rows, list(map(_meaning, question.boxes)))
        for question in paper.questions
    ]
    owner = paper.student and paper.student.id
    return hashlib.sha256(json.dumps([owner, questions]).encode()).hexdigest()


def _meaning(box: Box) -> tuple[object, ...]:
    options = box.options if isinstance(box, ChoiceBox | MultipleBox) else ()
    return box.id, options, box.table.rows if isinstance(box, TreeBox) else box.answer


def _unissued(exam: Exam, issued: Sequence[Sitting]) -> Iterator[tuple[str | None, Paper]]:
    """Each student id, or None, with the paper that still needs a link. Masters go round."""
    if not exam.has_masters:
        linked = {sitting.paper for sitting in issued}
        for paper in exam.pile:
            if paper.id not in linked:
                yield paper.student.id if paper.student else None, paper
        return
    seated = {sitting.student for sitting in issued}
    copies = Counter(sitting.paper for sitting in issued)
    for student in exam.enrolled:
        if student.id not in seated:
            paper = min(exam.papers, key=lambda master: copies[master.id])
            copies[paper.id] += 1
            yield student.id, paper


def fresh_secret() -> str:
    return "".join(secrets.choice(_CHARACTERS) for _ in range(_LENGTH))


def is_key(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), key.encode())


def _digest(key: str, *facts: object) -> str:
    return hmac.digest(key.encode(), json.dumps(facts).encode(), "sha256")[:12].hex()


def _refuse(why: str) -> NoReturn:
    raise ExgenError(Diagnostic(f"handin.refused.{why}"))


def _exam_row(sql: sqlite3.Connection) -> sqlite3.Row:
    row: sqlite3.Row = sql.execute("SELECT * FROM exam").fetchone()
    return row


def _options(sql: sqlite3.Connection) -> dict[str, str]:
    return dict(map(tuple, sql.execute("SELECT name, text FROM options")))


def _snapshot(sql: sqlite3.Connection, with_answers: bool = True) -> Snapshot:
    row = _exam_row(sql)
    return Snapshot(
        identity=row["identity"],
        changed=row["changed"],
        secret=row["secret"],
        schedule=_schedule(row),
        options=_options(sql),
        sittings=tuple(_sittings(sql, with_answers)),
    )


def _look_up(sql: sqlite3.Connection, number: int) -> tuple[Sitting, Schedule]:
    row = sql.execute("SELECT * FROM sittings, exam WHERE id = ?", [number]).fetchone()
    return _sitting(row), _schedule(row)


def _sittings(sql: sqlite3.Connection, with_answers: bool = True) -> list[Sitting]:
    rows = sql.execute("SELECT * FROM sittings ORDER BY id").fetchall()
    return [_sitting(row, with_answers) for row in rows]


def _schedule(row: sqlite3.Row) -> Schedule:
    return Schedule(row["opens"], row["closes"], bool(row["released"]), row["tries"], row["counts"])


def _sitting(row: sqlite3.Row, with_answers: bool = True) -> Sitting:
    held = json.loads(row["answers"]) if with_answers else {}
    answers = {box: Answer(**answer) for box, answer in held.items()}
    stored = Sitting(**{column: row[column] for column in _SITTING_COLUMNS})
    tries = tuple(QuestionTry(**one) for one in json.loads(row["tried"]))
    return replace(stored, left_out=bool(stored.left_out), answers=answers, tries=tries)


def _put(sql: sqlite3.Connection, sitting: Sitting) -> None:
    answers = json.dumps({box: vars(a) for box, a in sitting.answers.items()}, ensure_ascii=False)
    names = (*_SITTING_COLUMNS, "tried")
    columns, values = ", ".join(names), ", :".join(names)
    changes = ", ".join(f"{column} = :{column}" for column in names[1:])
    sql.execute(
        f"INSERT INTO sittings ({columns}) VALUES (:{values}) "
        f"ON CONFLICT (id) DO UPDATE SET {changes}",
        vars(sitting) | {"answers": answers, "tried": json.dumps(list(map(vars, sitting.tries)))},
    )
