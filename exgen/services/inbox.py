"""All that has come in for an exam, kept at hand: a file is read again only once it has changed."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings
from exgen.core.exam import Exam
from exgen.core.files.fence import is_inside
from exgen.core.record import RECORD, read_results
from exgen.core.results import RESULTS, Results, Which
from exgen.documents.sheet_layout import LAYOUT, SheetLayout, read_layout
from exgen.exchange.answers import Answers
from exgen.exchange.scans.store import SCANS, Page, ScanStore
from exgen.marking.scheme import MARKING
from exgen.services.exam_folder import COLLECTED, DATABASE, SPARE, answer_workbooks, collected_files
from exgen.services.grade import are_of
from exgen.services.sources import Source, Sources, open_sources, read_source
from exgen.services.store.folder import read_hand_in
from exgen.services.store.submissions import submissions_of

_TICK = 0.05
"""Seconds within which two changes of a file may get the same date."""

T = TypeVar("T")


@dataclass(frozen=True)
class Arrived:
    named: Sources
    """The exam's own workbooks, and the files that were named to `grade`."""
    collected: Sequence[Source]
    online: Answers
    pages: Sequence[Page]
    layout: SheetLayout | None
    attempt: Which | None

    @property
    def answers(self) -> list[Answers]:
        """All but the scans', which depend on people's readings."""
        return [*self.named.answers, *(source.answers for source in self.collected), self.online]


class Inbox:
    def __init__(self, folder: Path, exam: Exam, results: Path | None) -> None:
        self._folder, self._exam, self._results = folder, exam, results
        self._lock = threading.RLock()
        self._kept: dict[object, tuple[object, Any]] = {}

    def arrived(self) -> Arrived:
        """The very same object, for as long as nothing changes."""
        # A source keeps its own warnings, for a page to show.
        with self._lock, heard_warnings():
            written = self.written()
            named = self._named(written)
            collected = [
                self._read(path, [path], partial(read_source, path, self._exam))
                for path in collected_files(self._folder)
            ]
            now = Arrived(
                named,
                collected,
                self._online(),
                *self._scans(),
                written.attempt if written else None,
            )
            return self._made("all", now, lambda: now)

    def written(self) -> Results | None:
        """What the results folder holds, if it is of this exam."""
        if not self._results:
            return None
        path = self._results / RESULTS

        def read() -> Results | None:
            results = read_results(path) if path.exists() else None
            return results if results and are_of(self._exam, results) else None

        return self._read("results", [path], read)

    def paths(self) -> list[Path]:
        """All on which the marks depend. A folder's date shows what has left it."""
        own = (self._folder / name for name in (".", RECORD, MARKING, SCANS, COLLECTED))
        collected, named = collected_files(self._folder), self._named_files(self.written())
        return [*own, *collected, *named, *self._online_files()]

    def _named_files(self, written: Results | None) -> list[Path]:
        notes, out = written.sources if written else (), self._results or Path()
        places = [out / note.path for note in notes or () if is_inside(out / note.path)]
        within = (file for place in places if place.is_dir() for file in place.iterdir())
        return [*answer_workbooks(self._folder), *places, *within]

    def _online_files(self) -> list[Path]:
        database = self._folder / DATABASE
        return [database, database.with_name(f"{database.name}-wal"), self._folder / SPARE]

    def _named(self, written: Results | None) -> Sources:
        workbooks, out = answer_workbooks(self._folder), self._results
        notes, paths = written.sources if written else (), self._named_files(written)
        return self._made(
            "named",
            (_stamps(paths), notes),
            lambda: open_sources(self._exam, (), workbooks, None, out, notes),
        )

    def _online(self) -> Answers:
        files = self._online_files()
        stored = self._read("hand-in", files, partial(read_hand_in, self._folder, self._exam))
        if not stored:
            return Answers()
        now, sittings, schedule = time.time(), stored.sittings, stored.schedule
        return self._made(
            "online",
            (stored, [schedule.is_over(sitting, now) for sitting in sittings]),
            lambda: Answers(submissions_of(self._exam, sittings, schedule, now)),
        )

    def _scans(self) -> tuple[Sequence[Page], SheetLayout | None]:
        scans = self._folder / SCANS

        def read() -> tuple[Sequence[Page], SheetLayout | None]:
            pages = ScanStore(self._folder).pages()
            if not all(page.id.isalnum() for page in pages):
                raise ExgenError(Diagnostic("scan.damaged_page", scans))
            return pages, read_layout(self._folder) if pages else None

        # Some file systems do not date a folder by what is added to it.
        count = len(os.listdir(scans)) if scans.is_dir() else 0  # noqa: PTH208 (quicker)
        return self._made("scans", (_stamps([scans, self._folder / LAYOUT]), count), read)

    def forget(self, name: object = "scans") -> None:
        """The scans, or a collected file, have changed. A coarse clock may not show it."""
        with self._lock:
            self._kept.pop(name, None)

    def _read(self, name: object, paths: Iterable[Path], read: Callable[[], T]) -> T:
        return self._made(name, _stamps(paths), read)

    def _made(self, name: object, inputs: object, make: Callable[[], T]) -> T:
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = inputs, make()
        made: T = self._kept[name][1]
        return made


def _stamps(paths: Iterable[Path]) -> list[object]:
    """That of a file which has only just changed equals no other."""
    stamps: list[object] = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            is_settled = abs(time.time() - status.st_mtime) > _TICK
            stamps.append((path, status.st_mtime_ns, status.st_size) if is_settled else object())
    return stamps
