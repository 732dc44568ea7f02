"""The folder that `exgen app` works in: its exams, and the links of their assistants."""

import hashlib
import os
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.fence import fenced, inside
from exgen.core.files.limits import LARGEST_YAML, MOST_EXAM_KEYS
from exgen.core.files.plain_text import decode, read_bytes
from exgen.core.files.staging import WORKSPACE, recover, stamp_of, update_whole
from exgen.core.files.yaml_file import YamlFile
from exgen.core.record import RECORD, adapter
from exgen.services.exam_folder import ASSISTANTS, PAPERS, load, origin, results_of
from exgen.services.glance import Glance
from exgen.services.jobs import Jobs
from exgen.services.store.hand_in import is_key

EXAM_FILE = "exam.yaml"

_HAS_QUESTIONS = re.compile(r"""(?m)(^|[{,] *)["']?questions["']? *[:：]""")
_HAS_ENTRIES = re.compile(r"(?m)^(concepts|problems|presets|scenarios) *:")
_DEEPEST = 4
_SHELVES = ("replaced-", "earlier-", ".")


def new_key() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Assistant:
    key: str
    question: int
    sees_names: bool


class Desk:
    """One exam: its file, its papers once they are issued, and its results."""

    def __init__(self, folder: Path, root: Path, file: Path | None = None) -> None:
        self.folder, self.file, self.root = folder, file, root
        self.id = hashlib.sha256(os.fsencode(folder.relative_to(root))).hexdigest()[:10]
        self.jobs = Jobs(root)
        self._lock = threading.RLock()
        self._record: tuple[object, Exam] | None = None
        self._glance: Glance | None = None
        self._checked: dict[str, int] = {}

    @property
    def name(self) -> str:
        """Where it lies in the app's folder."""
        place = self.folder if self.is_issued or not self.file else self.file
        if self.folder.name == PAPERS and self.folder != self.root:
            place = self.folder.parent
        return place.relative_to(self.root).as_posix() if place != self.root else place.name

    @property
    def title(self) -> str:
        """As the exam file has it, or else the record."""
        if self.file and (title := _title_in(_yaml_text(self.file, self.root) or "")):
            return title
        with suppress(ExgenError, OSError):
            return self.exam.front.title
        return self.name

    @property
    def home(self) -> Path:
        """For the teacher's own files: tables, pictures and rosters."""
        if self.file:
            return self.file.parent
        return self.folder if self.folder == self.root else self.folder.parent

    @property
    def results(self) -> Path:
        return results_of(self.folder, self.root)

    @property
    def is_issued(self) -> bool:
        return (self.folder / RECORD).exists()

    @property
    def exam(self) -> Exam:
        """As it is built at this moment."""
        with self._lock:
            if self.folder.is_dir():
                self._refuse_links_out()
                recover(self.folder)
            if not self.is_issued:
                raise ExgenError(Diagnostic("app.not_issued"))
            stamp = stamp_of(self.folder / RECORD)
            if not self._record or self._record[0] != stamp:
                self._record = stamp, load(self.folder)
            return self._record[1]

    @property
    def glance(self) -> Glance:
        with self._lock:
            self._glance = Glance.kept(self._glance, self.folder, self.exam, self.results)
            return self._glance

    def assistants(self) -> dict[int, Assistant]:
        """By question. Without a file that can be read, no link opens."""
        with suppress(OSError, ValueError):
            if (path := self.folder / ASSISTANTS).resolve().is_relative_to(self.root):
                listed = adapter(list[Assistant]).validate_json(path.read_bytes())
                return {assistant.question: assistant for assistant in listed}
        return {}

    def invite(self, question: int, sees_names: bool) -> None:
        """It replaces the question's earlier link."""
        self._set(question, Assistant(new_key(), question, sees_names))

    def withdraw(self, question: int) -> None:
        self._set(question, None)

    def _set(self, question: int, assistant: Assistant | None) -> None:
        with self._lock:
            self._refuse_links_out()
            listed = list(filter(None, {**self.assistants(), question: assistant}.values()))
            update_whole(self.folder / ASSISTANTS, adapter(list[Assistant]).dump_json(listed))

    def _refuse_links_out(self) -> None:
        """The folder may have come from someone else. exgen reads two levels of it."""
        for entry in self._entries(self.folder):
            if entry.is_dir() and self._checked.get(entry.name) != entry.stat().st_mtime_ns:
                stamp = entry.stat().st_mtime_ns
                with suppress(FileNotFoundError):
                    self._entries(Path(entry))
                self._checked[entry.name] = stamp

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        with os.scandir(folder) as found:
            # Those of exgen's own work in progress come and go.
            entries = [entry for entry in found if not entry.name.startswith(WORKSPACE)]
        for path in (folder, *(Path(entry) for entry in entries if entry.is_symlink())):
            if not path.resolve().is_relative_to(self.root):
                raise ExgenError(Diagnostic("app.leads_outside", path))
        return entries


class Office:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise ExgenError(Diagnostic("app.no_folder", folder))
        self.root = folder.resolve()
        self.jobs = Jobs(self.root)
        self._desks: dict[str, Desk] = {}
        self._lock = threading.Lock()
        self.desks()

    def desks(self) -> list[Desk]:
        """Looked for afresh."""
        with self._lock:
            known, found = self._desks, {}
            for folder, file in self._exams().items():
                new = Desk(folder, self.root, file)
                found[new.id] = known.get(new.id, new)
                found[new.id].file = file
            self._desks = found
            return list(found.values())

    def desk(self, desk_id: str) -> Desk | None:
        desk = self._desks.get(desk_id)
        return desk if desk and (desk.folder.is_dir() or desk.home.is_dir()) else None

    def assistant(self, key: str) -> tuple[Desk, Assistant] | None:
        known = ((desk, one) for desk in self._desks.values() for one in desk.assistants().values())
        return next(((desk, one) for desk, one in known if is_key(key, one.key)), None)

    def banks(self) -> list[Path]:
        """The outermost folders that hold bank files and no exam."""
        homes = [desk.home for desk in self.desks()]
        found: list[Path] = []
        for place, names in self._walk():
            is_taken = any(map(place.is_relative_to, found))
            if is_taken or any(home.is_relative_to(place) for home in homes):
                continue
            if any(
                _HAS_ENTRIES.search(_yaml_text(place / name, self.root) or "") for name in names
            ):
                found.append(place)
        return found

    def close(self) -> None:
        for jobs in (self.jobs, *(desk.jobs for desk in self._desks.values())):
            jobs.stop_all()

    def _exams(self) -> dict[Path, Path | None]:
        """Each folder of papers, made or still to be made, with its exam file."""
        built: list[Path] = []
        files: list[Path] = []
        for place, names in self._walk():
            if RECORD in names:
                built.append(place)
            files += filter(self._is_exam_file, (place / name for name in names))
        exams = {folder: _file_of(folder, files) for folder in built}
        for file in (file for file in files if file not in exams.values()):
            name = PAPERS if file.name == EXAM_FILE else f"{file.stem}-{PAPERS}"
            unused = file.with_name(f"{file.name}-{PAPERS}")
            exams[unused if file.with_name(name) in exams else file.with_name(name)] = file
        return dict(sorted(exams.items()))

    def _walk(self) -> Iterator[tuple[Path, list[str]]]:
        """Each folder, with the names of its files."""
        for place, folders, names in os.walk(self.root):
            if any(name.startswith(WORKSPACE) for name in folders):
                # A job that was killed may have moved the record aside.
                with suppress(ExgenError, OSError):
                    recover(Path(place))
                    _, folders[:], names = next(os.walk(place), (place, [], []))
            yield Path(place), sorted(names)
            is_deep = len(Path(place).relative_to(self.root).parts) >= _DEEPEST
            folders[:] = [] if is_deep else sorted(f for f in folders if not f.startswith(_SHELVES))

    def _is_exam_file(self, path: Path) -> bool:
        text = _yaml_text(path, self.root)
        return text is not None and (path.name == EXAM_FILE or bool(_HAS_QUESTIONS.search(text)))


class OneDesk(Office):
    """As a visitor to one exam knows the office."""

    def __init__(self, desk: Desk, *, has_assistants: bool = False) -> None:
        self._only, self._has_assistants = desk, has_assistants
        super().__init__(desk.root)
        self._desks = {desk.id: desk}

    def desks(self) -> list[Desk]:
        return [self._only]

    def assistant(self, key: str) -> tuple[Desk, Assistant] | None:
        return super().assistant(key) if self._has_assistants else None


def _file_of(folder: Path, files: list[Path]) -> Path | None:
    """A folder that does not say takes the only exam file beside it."""
    named = origin(folder).exam_file
    if named in files:
        return named
    beside = [file for file in files if file.parent in (folder, folder.parent)]
    return beside[0] if len(beside) == 1 and not (named and named.exists()) else None


def _yaml_text(path: Path, root: Path) -> str | None:
    if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."):
        with suppress(ExgenError), fenced(root):
            return decode(read_bytes(inside(path), LARGEST_YAML), path.name)
    return None


@lru_cache(maxsize=64)
def _title_in(text: str) -> str:
    """Remembered, since every page shows it."""
    with suppress(ExgenError):
        data = YamlFile(Path(), text=text or "\n", most_keys=MOST_EXAM_KEYS).data
        if isinstance(data, dict) and isinstance(title := data.get("title"), str):
            return title
    return ""
