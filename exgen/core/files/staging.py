"""Writing output so that nothing is lost: not to a job that fails, nor a person's own work.

Output is written out of sight and then moved in. exgen knows its untouched files by their
digests: a folder that it fills lists them in a hidden file, which travels with the folder, and
those of single files are noted in the user's own state folder.
"""

import errno
import hashlib
import json
import os
import secrets
import shutil
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError, warn

DIGESTS = ".exgen.json"
WORKSPACE = ".exgen-"
"""The start of a hidden folder's name."""

_FOLDER_LOCK = ".exgen.lock"
_NEW, _OLD, _JOURNAL, _LOCK = "new", "old", "moves.json", "lock"

_DIGESTS_AT_ONCE = 4
_WORTH_REMEMBERING = 10_000_000
"""Bytes. Nobody saves so large a file twice within one tick of the clock."""

_Move = tuple[Path, Path]


@dataclass
class Outgoing:
    """What must leave a folder as the new files come in. Until then nothing is touched."""

    places: dict[Path, Path | None] = field(default_factory=dict)
    """Where each path goes, inside the folder; None is for good."""
    notices: list[Diagnostic] = field(default_factory=list)
    """Told once the files have moved. `staged` adds where it kept a person's files."""

    def move(self, path: Path, to: Path) -> None:
        self.places.setdefault(path, to)

    def remove(self, path: Path) -> None:
        """Only exgen's own untouched file is deleted. Any other is kept under another name."""
        self.places.setdefault(path, None)


@contextmanager
def one_writer(folder: Path, wait: float = 0) -> Iterator[None]:
    """Refuse every other job that would write the folder. The thread that holds it may nest.

    `wait` is for how many seconds another job is given to finish.
    """
    from filelock import FileLock, Timeout

    with ExitStack() as stack:
        with _writing_to(folder):
            place = folder.resolve()
            missing = list(takewhile(lambda path: not path.exists(), (place, *place.parents)))
            stack.callback(_remove_if_empty, missing)
            place.mkdir(parents=True, exist_ok=True)
            lock = FileLock(place / _FOLDER_LOCK, timeout=0, is_singleton=True)
            try:
                stack.enter_context(lock.acquire(wait))
            except Timeout:
                raise ExgenError(Diagnostic("staging.busy", folder)) from None
            if lock.lock_counter == 1:
                # While it is still held. Windows forbids that, and there filelock deletes it.
                stack.callback(_delete_if_allowed, place / _FOLDER_LOCK)
            recover(folder)
        yield


@contextmanager
def staged(
    folder: Path, outgoing: Outgoing | None = None, *, inputs: Iterable[Path] = ()
) -> Iterator[Path]:
    """A scratch folder whose files move into `folder`, all or none, if the block ends well.

    A file in their way is judged at that moment, as by `Outgoing.remove`. The job is refused if
    one of its `inputs` would be replaced or moved.
    """
    outgoing = outgoing or Outgoing()
    with one_writer(folder), _writing_to(folder), _workspace(folder) as workspace:
        yield workspace / _NEW
        _move_in(workspace, outgoing, inputs)
    for notice in outgoing.notices:
        warn(notice)


@contextmanager
def replaced_at_once(folder: Path, name: str) -> Iterator[Path]:
    """A scratch file that carries on one which `staged` wrote, for a caller who holds the folder.

    Readers find the old file or the new one at every moment, and after a power cut too.
    """
    with _writing_to(folder), _replacing(folder / name) as scratch:
        yield scratch
        with scratch.open("ab") as file:
            os.fsync(file.fileno())
    digests = _listed_digests(folder) | {name: digest(folder / name)}
    update_whole(folder / DIGESTS, _listing(digests))
    if os.name == "posix":
        with _writing_to(folder), ExitStack() as stack:
            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            os.fsync(handle)


def is_untouched(path: Path, folder: Path) -> bool:
    """Whether this file of a folder that `staged` fills is as exgen wrote it."""
    return digest(path) in _listed_digests(folder).values()


def as_written(names: Collection[str], folder: Path) -> set[str]:
    """Those of its files that exgen wrote just so, and under these very names."""
    listed, found = _listed_digests(folder), _digests(folder / name for name in names)
    return {name for name in names if found[folder / name] == listed.get(name, "")}


@contextmanager
def staged_file(path: Path, *, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """A scratch file that becomes `path`. Only exgen's own untouched output is replaced."""
    with _writing_to(path.parent):
        place = path.resolve()
        if place.is_dir():
            raise ExgenError(Diagnostic("staging.is_a_folder", path))
        _spare_inputs([place] if place.exists() else [], inputs)
        with _replacing(place) as scratch:
            yield scratch
            notes, new = _notes_of_single_files(), _note(place.name, scratch)
            noted = _noted()
            if place.exists() and _note(place.name, place) not in (new, *noted):
                raise ExgenError(Diagnostic("staging.not_ours", path))
            if new not in noted:
                # Without the note, the worst that follows is a refusal.
                with suppress(OSError):
                    notes.parent.mkdir(parents=True, exist_ok=True)
                    with notes.open("ab") as file:
                        file.write(b"\n" + new)


def remove_if_untouched(path: Path) -> None:
    """A file that `staged_file` wrote, and that nobody has changed since."""
    if _note(path.name, path) in _noted():
        _delete_if_allowed(path)


def write_whole(path: Path, content: bytes, *, inputs: Iterable[Path] = ()) -> None:
    with staged_file(path, inputs=inputs) as scratch:
        scratch.write_bytes(content)


def update_whole(path: Path, content: bytes) -> None:
    """For a file that the caller has read, and whose contents `content` carries on."""
    with _writing_to(path.parent), _replacing(path.resolve()) as scratch:
        scratch.write_bytes(content)


def recover(folder: Path) -> None:
    """Clear up after any job that was killed here, and put back what it had begun to replace."""
    for new in folder.glob(f"{WORKSPACE}*/{_NEW}"):
        if (workspace := new.parent).is_symlink():
            continue
        with _locked(workspace) as is_abandoned:
            if is_abandoned and (workspace / _JOURNAL).exists():
                _put_back(workspace)
                warn(Diagnostic("staging.put_back", folder))
        if is_abandoned:
            _discard(workspace)


# Whose file is it?


def digest(path: Path) -> str | None:
    """None for a link, too: exgen makes none."""
    if path.is_symlink() or not path.is_file():
        return None
    status = path.stat()
    if status.st_size < _WORTH_REMEMBERING:
        return _digest_of(path)
    return _remembered(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@lru_cache(maxsize=16)
def _remembered(path: Path, *_stamp: int) -> str:
    """A pile is looked at when it is carried on, and again when it is replaced."""
    return _digest_of(path)


def _digests(paths: Iterable[Path]) -> dict[Path, str | None]:
    """Side by side, since a class's piles are hundreds of megabytes."""
    paths = list(paths)
    with ThreadPoolExecutor(_DIGESTS_AT_ONCE) as threads:
        return dict(zip(paths, threads.map(digest, paths), strict=True))


def _listed_digests(folder: Path) -> dict[str, str]:
    """Without a list that can be read, no file is known to be exgen's, and so all are kept."""
    with suppress(OSError, ValueError):
        match json.loads((folder / DIGESTS).read_bytes()):
            case {"format": 2, "files": dict(files)}:
                return {name: value for name, value in files.items() if isinstance(value, str)}
    return {}


def _listing(digests: Mapping[str, str | None]) -> bytes:
    return json.dumps({"format": 2, "files": digests}, indent=1, sort_keys=True).encode()


def _notes_of_single_files() -> Path:
    import platformdirs

    return platformdirs.user_state_path("exgen", appauthor=False) / "written.txt"


def _noted() -> list[bytes]:
    notes = _notes_of_single_files()
    return notes.read_bytes().split() if os.access(notes, os.R_OK) else []


def _note(name: str, path: Path) -> bytes:
    """A file stays exgen's when its folder moves, but not when a person renames it."""
    return hashlib.sha256(os.fsencode(f"{_folded(name)}/{digest(path)}")).hexdigest().encode()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _identity(path: Path) -> tuple[int, int, str]:
    """The same for every spelling of a path. Hard links differ, as each can be replaced alone."""
    status = path.lstat()
    return status.st_dev, status.st_ino, _folded(path.name)


def _stamp(path: Path) -> tuple[int, int]:
    status = path.lstat()
    return status.st_mtime_ns, status.st_size


def _spare_inputs(going: Iterable[Path], inputs: Iterable[Path]) -> None:
    doomed = set(map(_identity, going))
    for given in filter(Path.exists, inputs):
        real = given.resolve()
        if not doomed.isdisjoint(map(_identity, (given, real, *real.parents))):
            raise ExgenError(Diagnostic("staging.is_an_input", given))


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """It differs once the file has been written or replaced. None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _name_for_edited(path: Path) -> Path:
    return free_name(path.parent, f"{path.stem}-edited", path.suffix, numbered=True)


def free_name(folder: Path, stem: str, suffix: str = "", *, numbered: bool = False) -> Path:
    """The first of stem, stem-2, stem-3, … that nothing has. If `numbered`, it starts at stem-1."""
    names = (f"{stem}-{n}{suffix}" if numbered or n > 1 else stem + suffix for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


# Moving in


def _move_in(workspace: Path, outgoing: Outgoing, inputs: Iterable[Path]) -> None:
    folder, new = workspace.parent, workspace / _NEW
    files = sorted(path for path in new.rglob("*") if path.is_file())
    coming = {folder / file.relative_to(new): file for file in files}
    for target in filter(Path.exists, coming):
        # This fails for a folder, and on Windows for a file that is open in a spreadsheet.
        target.open("ab").close()
    places = _each_once([*outgoing.places.items(), *((target, None) for target in coming)])
    for parent in {path.parent for path in (*places, *coming)}:
        if not parent.resolve().is_relative_to(folder.resolve()):
            raise ExgenError(Diagnostic("staging.leads_outside", parent))
    _spare_inputs(places, inputs)

    stamps = {path: _stamp(path) for path, place in places.items() if place is None}
    listed = _listed_digests(folder)
    found = _digests((*files, *stamps))
    own = {*listed.values(), *(found[file] for file in files)}
    theirs = [path for path in stamps if found[path] not in own]
    places |= _places_to_keep(theirs, folder, listed, outgoing.notices)

    gone = {path.relative_to(folder).as_posix() for path in places if folder in path.parents}
    still_here = {name: listed[name] for name in listed.keys() - gone}
    arrived = {file.relative_to(new).as_posix(): found[file] for file in files}
    (new / DIGESTS).write_bytes(_listing(still_here | arrived))
    places |= _each_once([(folder / DIGESTS, None)])
    coming[folder / DIGESTS] = new / DIGESTS

    going = [
        (path, place or workspace / _OLD / str(number))
        for number, (path, place) in enumerate(places.items())
    ]
    # All the old go first, so that an old sheet never lies beside a new key.
    _move_all([*going, *((file, target) for target, file in coming.items())], workspace, stamps)


def _each_once(places: Iterable[tuple[Path, Path | None]]) -> dict[Path, Path | None]:
    """Those that exist. Where case is ignored, two names may be one file."""
    found: dict[object, tuple[Path, Path | None]] = {}
    for path, place in places:
        if os.path.lexists(path):
            found.setdefault(_identity(path), (path, place))
    return dict(found.values())


def _places_to_keep(
    paths: Iterable[Path], folder: Path, listed: Iterable[str], notices: list[Diagnostic]
) -> dict[Path, Path]:
    """An edited file stays in sight. Those of unknown origin may be hundreds, and go together."""
    written = set(map(_folded, listed))
    shelf = free_name(folder, "earlier", numbered=True)
    places, unknown = {}, []
    for path in paths:
        name = path.relative_to(folder).as_posix()
        if _folded(name) in written:
            places[path] = _name_for_edited(path)
            notices.append(Diagnostic("staging.edited", name=path.name, kept=places[path]))
        else:
            places[path] = shelf / name
            unknown.append(name)
    if unknown:
        # Those at the top are the likeliest to have been edited.
        names = sorted(unknown, key=lambda name: ("/" in name, name))
        shown: tuple[str | Diagnostic, ...] = tuple(names[:6])
        if more := len(names) - len(shown):
            shown += (Diagnostic("staging.more", count=more),)
        notices.append(Diagnostic("staging.unknown", names=shown, kept=shelf))
    return places


def _move_all(moves: Sequence[_Move], workspace: Path, stamps: Mapping[Path, object]) -> None:
    """The moves are listed first. If one fails, the list is left for `_undo`."""
    home, journal = workspace.parent.absolute(), workspace / _JOURNAL
    names = [[path.absolute().relative_to(home).as_posix() for path in move] for move in moves]
    draft = journal.with_suffix(".part")
    draft.write_bytes(json.dumps(names).encode())
    draft.replace(journal)
    for source, target in moves:
        if source in stamps and _stamp(source) != stamps[source]:
            raise ExgenError(Diagnostic("staging.saved_meanwhile", source))
        if os.path.lexists(target):
            raise ExgenError(Diagnostic("staging.saved_meanwhile", target))
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
    journal.unlink()


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    # On the same file system, so that moving is renaming.
    home = next(parent for parent in path.parents if parent.exists())
    recover(home)
    with _workspace(home) as workspace:
        yield (scratch := workspace / _NEW / path.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.replace(path)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        remedy = Diagnostic("staging.free_space" if is_full else "staging.close_files")
        why = system_cause(error)
        raise ExgenError(Diagnostic("staging.cannot_write", folder, remedy, why=why)) from None


# The hidden folder, and undoing


@contextmanager
def _workspace(home: Path) -> Iterator[Path]:
    # Not mkdtemp: on Windows, the files would keep its owner-only permissions once moved.
    workspace = home / f"{WORKSPACE}{secrets.token_hex(4)}"
    workspace.mkdir()
    try:
        with _locked(workspace):
            # Only now can `recover` see it.
            (workspace / _NEW).mkdir()
            try:
                yield workspace
            finally:
                if (workspace / _JOURNAL).exists():
                    _put_back(workspace)
    finally:
        if not (workspace / _JOURNAL).exists():
            _discard(workspace)


@contextmanager
def _locked(workspace: Path) -> Iterator[bool]:
    """Whether the lock was had. It ends with its process."""
    from filelock import FileLock

    lock = FileLock(workspace / _LOCK, timeout=0)
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(lock)
        yield lock.is_locked


def _discard(workspace: Path) -> None:
    """In this order, `recover` finds whatever a second crash leaves."""
    for path in (workspace / _OLD, workspace / _NEW, workspace):
        shutil.rmtree(path, ignore_errors=True)


def _put_back(workspace: Path) -> None:
    try:
        _undo(workspace)
    except OSError as error:
        hidden, why = workspace.name, system_cause(error)
        raise ExgenError(
            Diagnostic("staging.stuck", workspace.parent, hidden=hidden, why=why)
        ) from None


def _undo(workspace: Path) -> None:
    """Safe to interrupt, and to run again."""
    home, journal = workspace.parent, workspace / _JOURNAL
    begun = journal.stat().st_mtime_ns
    moves = _listed_moves(home, journal)
    for source, target in reversed(moves):
        if os.path.lexists(source) or not os.path.lexists(target):
            continue
        if source.is_relative_to(workspace) and target.stat().st_mtime_ns > begun:
            # Somebody has typed into the new file since the crash.
            source = _name_for_edited(target)
            warn(Diagnostic("staging.edited", name=target.name, kept=source))
        target.replace(source)
    journal.unlink()
    made = {home / part for _, target in moves for part in target.relative_to(home).parents}
    _remove_if_empty(sorted(made - {home}, reverse=True))


def _listed_moves(home: Path, journal: Path) -> list[_Move]:
    """A folder may come from someone else, so its list must not reach outside it."""
    with suppress(ValueError, TypeError):
        moves = [(home / one, home / other) for one, other in json.loads(journal.read_bytes())]
        inside = home.resolve()
        if all(
            path.is_relative_to(home) and (path.parent.resolve() / path.name).is_relative_to(inside)
            for move in moves
            for path in move
        ):
            return moves
    raise ExgenError(Diagnostic("staging.damaged", journal))


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _delete_if_allowed(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
