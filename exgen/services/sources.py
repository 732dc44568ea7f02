"""The files of answers that count in a results folder.

The folder remembers each and keeps a copy, so a file that is moved or deleted takes no mark with
it. A new file adds to them, unless it is a later version of one. Then the earlier copy is kept, and
still counts for the students whom the later version lacks.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings, warn
from exgen.core.exam import Exam
from exgen.core.files.fence import is_inside
from exgen.core.files.limits import LARGEST_ANSWER_FILE
from exgen.core.files.plain_text import fold
from exgen.core.results import Remembered, question_of
from exgen.exchange.answers import Answers, read_answers
from exgen.exchange.lms.matching import Directory
from exgen.exchange.lms.responses.tries import Try
from exgen.exchange.tables.answer_folder import TEXT_SUFFIXES
from exgen.exchange.tables.grid import TableFile, a_few
from exgen.marking.absence import absence_named
from exgen.marking.register import Register
from exgen.marking.submissions import Submission, is_empty

COPIES = "sources"

# What browsers and file managers add to the name of a second copy.
_COPY = re.compile(r"^copy of |( ?\(\d+\)|[ -]+copy( \d+)?|[ -]*(的)?副本( ?\d+)?)+$")
_FEWEST_TO_COMPARE = 10


@dataclass(frozen=True)
class Source:
    """A file or a folder, as it was at one moment."""

    path: Path
    """Where the teacher has it, or had it."""
    files: Mapping[Path, bytes] = field(repr=False)
    """By their places from the folder that holds `path`."""
    answers: Answers
    encoding: str | None = None
    only: tuple[str, ...] | None = None
    """Of an earlier version, the students for whom it still counts."""
    warnings: tuple[Diagnostic, ...] = ()
    """Of reading it."""

    @cached_property
    def digest(self) -> str:
        return _digest(self.files)

    @cached_property
    def cells(self) -> dict[tuple[str, str], str]:
        """All that was entered, by whom and what it is about."""
        cells: dict[tuple[str, str], str] = {}
        for row in self.answers.submissions:
            who = fold(row.student or row.paper or "")
            cells |= {(who, box): text for box, text in row.answers.items()}
            cells |= {(who, f"mark {item}"): text for item, text in row.marks.items()}
        for one in self.answers.tries:
            who = fold(one.person.id or one.person.email or one.person.login or one.person.name)
            cells |= {(who, f"{r.code} {one.order}"): r.text for r in one.replies}
        return cells

    @cached_property
    def entries(self) -> set[tuple[str, str]]:
        """Each student's answers count as one entry, and so does each of their marks."""
        return {(who, about if about.startswith("mark ") else "") for who, about in self.cells}


@dataclass
class Sources:
    counted: list[Source] = field(default_factory=list)
    dropped: list[Remembered] = field(default_factory=list)
    """The exam folder's own workbooks that are passed over, until they change."""
    marks_only: list[Answers] = field(default_factory=list)
    notices: list[Diagnostic] = field(default_factory=list)

    @property
    def answers(self) -> list[Answers]:
        return [*(source.answers for source in self.counted), *self.marks_only]

    def remembered(self, out: Path) -> tuple[Remembered, ...]:
        return (*(_remembered(source, out) for source in self.counted), *self.dropped)

    def copies(self) -> dict[Path, bytes]:
        """By their places in the results folder."""
        return {
            Path(COPIES, source.digest, name): content
            for source in self.counted
            for name, content in source.files.items()
        }


def open_sources(
    exam: Exam,
    named: Sequence[Path],
    workbooks: Sequence[Path],
    encoding: str | None = None,
    out: Path | None = None,
    earlier: Sequence[Remembered] | None = (),
    drop: Iterable[Path] = (),
) -> Sources:
    """`workbooks` are the exam folder's own. `earlier` is None if `out` cannot say what it had.

    A remembered file outside the fence is left unopened, and its copy counts.
    """
    out = out or Path()
    found = Sources(_read_all(named, exam, encoding))
    fresh = list(found.counted)
    own = {path.resolve(): path for path in workbooks}
    notes = [((out.resolve() / note.path).resolve(), note) for note in earlier or ()]
    known = {path: note for path, note in notes if note.only is None}
    older = {_copy(path, n, out).resolve(): (path, n) for path, n in notes if n.only is not None}
    unwanted = {
        path.resolve() if path.resolve() in older else _meant(path, [*known, *own]) for path in drop
    }
    if both := [source.path for source in fresh if source.path in unwanted]:
        raise ExgenError(Diagnostic("sources.named_and_dropped", both[0]))
    versions = _Versions(exam, own)
    for copy, (path, note) in older.items():
        if unwanted.isdisjoint((copy, path)):
            if not copy.exists():
                raise ExgenError(Diagnostic("sources.lost", copy, name=str(copy)))
            versions.add(replace(_quietly(copy, path, exam, note.encoding), only=note.only))

    kept = []
    for path, note in known.items():
        if note.dropped or path in unwanted:
            continue
        again, copy = next((s for s in fresh if s.path == path), None), _copy(path, note, out)
        if not is_inside(path):
            old = again or _read(copy, path, exam, note.encoding)
        else:
            old = again or _recall(path, note, out, exam, is_own=path in own)
        if old.digest != note.digest and copy.exists():
            versions.add(_quietly(copy, path, exam, note.encoding))
        if again:
            continue
        if new := next((new for new in fresh if is_later_version(new, old)), None):
            found.notices.append(Diagnostic("sources.replaced", new=new.path.name, old=path))
            unwanted.add(path)
            versions.hand_on(old, new)
        else:
            kept.append(old)
    found.counted[:0] = kept

    for path in own:
        if any(source.path == path for source in found.counted):
            continue
        note = Remembered(path=seen_from(path, out), digest=_digest(_files(path)), dropped=True)
        if path in unwanted or known.get(path) == note:
            found.dropped.append(note)
            continue
        is_unasked = named and earlier is not None and path not in known
        if is_unasked and (marks := _marks_alone(path, exam)):
            found.marks_only.append(marks)
            continue
        new = _read(path, path, exam)
        if is_unasked and (later := next((s for s in fresh if is_later_version(s, new)), None)):
            found.notices.append(Diagnostic("sources.replaced", new=later.path.name, old=path))
            found.dropped.append(note)
            continue
        # The exam's folder has moved, and the results have not.
        moved = [old for old in kept if not old.path.exists() and is_later_version(new, old)]
        found.counted = [*(s for s in found.counted if s not in moved), new]
        for old in moved:
            versions.hand_on(old, new)

    for old in (source for source in kept if source in found.counted and source.entries):
        if not old.path.exists():
            found.notices.append(Diagnostic("sources.gone", old.path, name=old.path.name))
        elif named:
            found.notices.append(Diagnostic("sources.still_counts", file=old.path))
    for old in list(versions.still_counting(found.counted)):
        copy, who = _copy(old.path, _remembered(old, out), out), a_few(old.only or ())
        found.notices.append(Diagnostic("sources.carried", old.path, who=who, copy=str(copy)))
        found.counted.insert(0, old)
    return found


class _Versions:
    """The earlier versions of sources."""

    def __init__(self, exam: Exam, own: Iterable[Path]) -> None:
        self._exam, self._own = exam, set(own)
        self._register, self._directory = Register(exam, {}), Directory(exam.roster)
        self._codes = {paper.id for paper in exam.papers}
        self._successors: dict[Path, Path] = {}
        self._earlier: list[Source] = []

    def add(self, old: Source) -> None:
        self._earlier.append(old)

    def hand_on(self, old: Source, new: Source) -> None:
        self.add(old)
        self._successors[old.path] = new.path

    def still_counting(self, latest: Sequence[Source]) -> Iterator[Source]:
        """Each, cut down to the students of whose entries the latest version has none."""
        by_path = {source.path: source for source in latest}
        for old in self._earlier:
            new = by_path.get(self._successors.get(old.path, old.path))
            replaced = self._replaced(old, new) if new else set()
            lost = {who for who, _ in self._entries(old) if old.only is None or who in old.only}
            if only := lost - replaced:
                rows = (r for r in old.answers.submissions if self._whose(r) in only)
                tries = (one for one in old.answers.tries if self._whose(one) in only)
                answers = Answers(tuple(rows), tuple(tries))
                # Its copy is found by its name.
                path = new.path if new and new.path.name == old.path.name else old.path
                yield replace(old, path=path, answers=answers, only=tuple(sorted(only)))

    def _replaced(self, old: Source, new: Source) -> set[str | None]:
        shared = self._entries(old) & self._entries(new)
        students: set[str | None] = {who for who, _ in shared}
        rows = new.answers.submissions
        # A word such as "absent" takes the place of all that a student had.
        words = (row for row in rows if _says_absent(row))
        students |= set(map(self._whose, words))
        if shared and old.only is None and new.path in self._own:
            # The exam's own workbook has everyone's row, so one that is empty was emptied.
            students |= {self._whose(row) for row in rows if is_empty(row)}
        if not (self._exam.roster or self._exam.is_lettered):
            # With no roster to check it against, a name may have been corrected.
            papers = {row.paper for row in rows if row.paper and not is_empty(row)}
            students |= {self._whose(r) for r in old.answers.submissions if r.paper in papers}
        return students

    def _entries(self, source: Source) -> set[tuple[str, str]]:
        entries = {(self._whose(one), "") for one in source.answers.tries}
        for row in source.answers.submissions:
            who = self._whose(row)
            entries |= {(who, item) for item in (*row.marks, *[""] * bool(row.answers))}
        return {(who, item) for who, item in entries if who}

    def _whose(self, row: Submission | Try) -> str | None:
        """None for a stranger, such as a mistyped id, who had no mark to lose."""
        try:
            if isinstance(row, Submission):
                student = self._register.student(row)
                code = (row.paper or row.student or "").upper()
                return student.id if student else code if code in self._codes else None
            if not self._exam.roster:
                return row.person.id or row.person.email or row.person.login or row.person.name
            student = self._directory.find(row.person)
        except ExgenError:
            return None
        return student.id if student else None


def _says_absent(row: Submission) -> bool:
    return any(map(absence_named, (row.paper or "", *row.answers.values(), *row.marks.values())))


def _copy(path: Path, note: Remembered, out: Path) -> Path:
    return out / COPIES / Path(note.digest).name / path.name


def _quietly(place: Path, path: Path, exam: Exam, encoding: str | None = None) -> Source:
    with heard_warnings():
        return _read(place, path, exam, encoding)


def _read_all(named: Iterable[Path], exam: Exam, encoding: str | None) -> list[Source]:
    sources: list[Source] = []
    problems: list[Diagnostic] = []
    for real, given in {path.resolve(): path for path in named}.items():
        try:
            sources.append(_read(given, real, exam, encoding))
        except ExgenError as error:
            problems += error.diagnostics
    if problems:
        raise ExgenError(*problems)
    return sources


def read_source(path: Path, exam: Exam) -> Source:
    return _read(path, path.resolve(), exam)


def _read(place: Path, path: Path, exam: Exam, encoding: str | None = None) -> Source:
    """What lies at `place`, as the source that the teacher knows by `path`."""
    file = TableFile(place, encoding)
    with heard_warnings() as heard:
        answers = read_answers(file, exam)
    for warning in heard:
        warn(warning)
    files = _files(place) if place.is_dir() else {Path(path.name): file.content}
    return Source(path, files, answers, encoding, warnings=tuple(heard))


def _files(path: Path) -> dict[Path, bytes]:
    """Of a folder, only those that can hold a student's answers."""
    if not path.is_dir():
        return {Path(path.name): TableFile(path).content}
    files = {}
    for file in sorted(path.iterdir()):
        # One that cannot be read has been set aside.
        with suppress(OSError):
            is_text = file.suffix.lower() in ("", *TEXT_SUFFIXES) and not file.name.startswith(".")
            if is_text and file.is_file() and file.stat().st_size <= LARGEST_ANSWER_FILE:
                files[Path(path.resolve().name, file.name)] = file.read_bytes()
    return files


def _digest(files: Mapping[Path, bytes]) -> str:
    whole = hashlib.sha256()
    for name, content in files.items():
        whole.update(os.fsencode(name.name) + hashlib.sha256(content).digest())
    return whole.hexdigest()[:10]


def _recall(path: Path, note: Remembered, out: Path, exam: Exam, is_own: bool) -> Source:
    """A source that was not named: the file as it now is or, if it has gone, the copy."""
    copy = _copy(path, note, out)
    if not path.exists():
        if not copy.exists():
            raise ExgenError(Diagnostic("sources.lost", path, name=path.name))
        return _read(copy, path, exam, note.encoding)
    try:
        now = _read(path, path, exam, note.encoding)
    except ExgenError as error:
        why = Diagnostic("sources.unreadable", path, name=path.name)
        raise ExgenError(*error.diagnostics, why) from None
    if now.digest != note.digest and copy.exists():
        then = _quietly(copy, path, exam, note.encoding)
        # The exam's own workbook is for typing into, but a build makes an empty one if it has gone.
        if not (_is_a_correction(now, then) or (is_own and now.entries & then.entries)):
            raise ExgenError(Diagnostic("sources.reused", path, name=path.name))
    return now


def _is_a_correction(now: Source, then: Source) -> bool:
    """Rather than another table that was saved under the same name."""
    unchanged = sum(now.cells.get(about) == text for about, text in then.cells.items())
    is_alike = len(then.cells) < _FEWEST_TO_COMPARE or 2 * unchanged >= len(then.cells)
    return is_alike and then.entries <= now.entries


def is_later_version(new: Source, old: Source) -> bool:
    """A name alone does not tell: a second section's download is also "answers (1).csv"."""
    if not old.path.exists() and new.path.name == old.path.name and new.entries & old.entries:
        return True
    is_akin = not old.path.exists() or _stem(new.path) == _stem(old.path) or new.cells == old.cells
    has_all = bool(old.entries) and old.entries <= new.entries
    return is_akin and has_all and not _has_other_questions(new, old)


def _has_other_questions(new: Source, old: Source) -> bool:
    """In place of some of the old one's, as another marker's copy of one workbook has."""

    def answered(source: Source) -> set[int]:
        rows = source.answers.submissions
        boxes = (box for r in rows for box, text in r.answers.items() if not absence_named(text))
        return set(map(question_of, boxes))

    now, then = answered(new), answered(old)
    return bool(now - then and then - now)


def _stem(path: Path) -> str:
    return _COPY.sub("", fold(path.stem))


def _marks_alone(workbook: Path, exam: Exam) -> Answers | None:
    """Of a workbook that was not named. None if answers were typed into it."""
    try:
        rows = _quietly(workbook, workbook, exam).answers.submissions
    except ExgenError as error:
        return Answers(set_aside=error.diagnostics)
    if any(row.answers for row in rows):
        return None
    return Answers(tuple(replace(row, gives_way=True) for row in rows if row.marks))


def _meant(given: Path, known: Sequence[Path]) -> Path:
    """A source that has gone can be dropped by its name alone."""
    if given.resolve() in known:
        return given.resolve()
    alike = {path for path in known if path.name == str(given)}
    if len(alike) == 1:
        return alike.pop()
    raise ExgenError(Diagnostic("sources.unknown", given, known=tuple(dict.fromkeys(known))))


def _remembered(source: Source, out: Path) -> Remembered:
    path = seen_from(source.path, out)
    return Remembered(path=path, digest=source.digest, encoding=source.encoding, only=source.only)


def seen_from(path: Path, out: Path) -> str:
    """So that a course's folder can move as a whole. No such way leads to another drive."""
    with suppress(ValueError):
        path = Path(os.path.relpath(path, out.resolve()))
    return path.as_posix()
