"""Files of answers that are dropped into the app, and taking one out again.

They lie in the exam's folder, where `grade` reads them. What is taken out goes on a shelf there.
"""

import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Literal
from zipfile import BadZipFile, ZipFile

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings, warn
from exgen.core.exam import Exam
from exgen.core.files.fence import inside
from exgen.core.files.folders import is_system_file
from exgen.core.files.limits import MB, check_count
from exgen.core.files.staging import one_writer, staged_file, update_whole
from exgen.exchange.scans.store import SCANS, Page, ScanStore
from exgen.marking.submissions import is_empty
from exgen.services.exam_folder import COLLECTED, collected_files, load, place_for
from exgen.services.grade import grade
from exgen.services.inbox import Arrived, Inbox
from exgen.services.scan import take_in
from exgen.services.sources import COPIES, Source, is_later_version, read_source
from exgen.services.typed import TYPED
from exgen.services.workers import Progress

SHELF = Path(COLLECTED, "taken-out")

_ARRIVING = ".arriving-"
_PICTURES = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif")
_SIGNATURES = (b"%PDF-", b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*")
_MOST_UNPACKED, _LARGEST_UNPACKED = 20_000, 4_000 * MB
_GONE = Diagnostic("collect.gone")

Kind = Literal["scans", "file", "named", "typed", "online"]
"""`named`: one of the exam's own workbooks, or a file that was named to `grade`."""


@dataclass(frozen=True)
class Listed:
    kind: Kind
    key: str
    """Tells it from the others of its kind."""
    name: str
    count: int | None = None
    """Pages, or students."""
    warnings: Sequence[Diagnostic] = ()


def sources_of(arrived: Arrived) -> Iterator[Listed]:
    """Those that hold anything."""
    if online := arrived.online.submissions:
        yield Listed("online", "", "", len(online))
    for source in arrived.collected:
        name = source.path.name
        if name != TYPED or source.entries:
            kind: Kind = "typed" if name == TYPED else "file"
            yield Listed(kind, name, name, _students(source), source.warnings)
    for source in arrived.named.counted:
        if source.entries:
            yield Listed(
                "named", source.digest, source.path.name, _students(source), source.warnings
            )
    for key, pages in _batches(arrived.pages).items():
        yield Listed("scans", key, pages[0].file, len(pages))


def files_of(folder: Path) -> list[Listed]:
    """Unread, for when one of them has a fault."""
    return [Listed("file", path.name, path.name) for path in collected_files(folder)]


def shelved(folder: Path) -> Iterator[Listed]:
    for path in sorted(folder.glob(f"{SHELF}/[!.]*")):
        if not path.is_dir():
            yield Listed("file", path.name, path.name)
        elif ids := (store := ScanStore(inside(path))).ids():
            yield Listed("scans", path.name, store.page(min(ids)).file, len(ids))


def _students(source: Source) -> int:
    rows = (row for row in source.answers.submissions if not is_empty(row))
    people = (one.person for one in source.answers.tries)
    tried = {(person.id, person.email, person.login, person.name) for person in people}
    return len({(row.student, row.paper) for row in rows}) + len(tried)


def _batches(pages: Sequence[Page]) -> dict[str, list[Page]]:
    """By the file that they came in, which of a spread's pages only the last names."""
    sources = {(page.file, page.number, page.order): page.source for page in pages}
    batches: dict[str, list[Page]] = {}
    for page in pages:
        source = page.source or sources.get((page.file, page.number, page.order + 1)) or page.id
        batches.setdefault("".join(filter(str.isalnum, source))[:16], []).append(page)
    return batches


# Taking in


@contextmanager
def arriving(folder: Path, save: Callable[[Path], object]) -> Iterator[Path]:
    """A folder for `collect`, which `save` has filled. It stays if the block ends well."""
    (home := inside(folder / COLLECTED)).mkdir(exist_ok=True)
    arrivals = Path(tempfile.mkdtemp(prefix=_ARRIVING, dir=home))
    try:
        save(arrivals)
        yield arrivals
    except BaseException:
        shutil.rmtree(arrivals)
        raise


def left_behind(folder: Path) -> list[Path]:
    """Folders of arrivals, the oldest first. Each file in them is whole."""
    found = (path for path in folder.glob(f"{COLLECTED}/{_ARRIVING}*") if not path.is_symlink())
    return sorted(found, key=lambda path: path.stat().st_mtime_ns)


def collect_left_behind(folder: Path, jobs: int, progress: Progress) -> tuple[Diagnostic, ...]:
    waiting = map(inside, left_behind(folder))
    return tuple(line for path in waiting for line in collect(folder, path, jobs, progress))


def collect(folder: Path, arrivals: Path, jobs: int, progress: Progress) -> tuple[Diagnostic, ...]:
    """Takes in what it can of the files in `arrivals`, and deletes that folder."""
    with ExitStack() as afterwards, ExitStack() as held:
        # Those that another server is taking in are left to it.
        held.enter_context(one_writer(arrivals))
        afterwards.callback(shutil.rmtree, arrivals, ignore_errors=True)
        for path in sorted(filter(_is_zip, arrivals.glob("[!.]*"))):
            try:
                _unpack(path)
            except ExgenError as error:
                _set_aside(error.diagnostics, arrivals)
            path.unlink()
        exam, paths = load(folder), sorted(arrivals.glob("[!.]*"))
        pictures = list(filter(_is_picture, paths))
        tables, told = [path for path in paths if path not in pictures], []
        with heard_warnings():
            known = _readable(folder, exam) if tables else []
        for done, path in enumerate(tables):
            progress("stage.collecting", done, len(tables))
            try:
                told += _keep(path, folder, exam, known)
            except ExgenError as error:
                _set_aside(error.diagnostics, arrivals)
        if pictures:
            try:
                intake = take_in(folder, exam, pictures, jobs, progress)
            except ExgenError as error:
                _set_aside(error.diagnostics, arrivals)
            else:
                _set_aside(intake.refused, arrivals)
                told.append(Diagnostic("scan.taken", count=intake.added))
                told += [Diagnostic("scan.known", count=intake.known)] if intake.known else []
        return tuple(told)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _unpack(path: Path) -> None:
    """Its files come to lie beside it, without their folders; all of them, or none."""
    made: list[Path] = []
    try:
        with _opened(path) as archive:
            named = ((PureWindowsPath(part.filename), part) for part in archive.infolist())
            parts = [(n, p) for n, p in named if not (p.is_dir() or is_system_file(n.name))]
            check_count(str(path), len(parts), _MOST_UNPACKED, "collect.files")
            if sum(part.file_size for _, part in parts) > _LARGEST_UNPACKED:
                raise ExgenError(
                    Diagnostic("limit.unpacked", path, megabytes=_LARGEST_UNPACKED // MB)
                )
            if not parts:
                raise ExgenError(Diagnostic("collect.empty", path))
            for name, part in parts:
                made.append(place_for(path.parent, name))
                with (
                    archive.open(part) as packed,
                    staged_file(made[-1]) as scratch,
                    scratch.open("wb") as file,
                ):
                    shutil.copyfileobj(packed, file)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        for file_made in made:
            file_made.unlink(missing_ok=True)
        raise ExgenError(Diagnostic("collect.zip", path)) from None


def _opened(path: Path) -> ZipFile:
    """Windows in Chinese and macOS do not say how they wrote the names."""
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeDecodeError):
            return ZipFile(path, metadata_encoding=encoding)
    return ZipFile(path)


def _is_picture(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() in _PICTURES or file.read(8).startswith(_SIGNATURES)


def _set_aside(faults: Sequence[Diagnostic], arrivals: Path) -> None:
    for fault in faults:
        warn(Diagnostic("collect.set_aside", problem=by_name(fault, arrivals)))


def by_name(fault: Diagnostic, uploads: Path) -> Diagnostic:
    """The teacher knows a file that they have sent by its name alone."""
    if fault.place and Path(fault.place.file).parent == uploads:
        return fault.unplaced().at(replace(fault.place, file=Path(fault.place.file).name))
    return fault


def _readable(folder: Path, exam: Exam) -> list[Source]:
    sources = []
    for path in collected_files(folder):
        with suppress(ExgenError):
            sources += [read_source(path, exam)] if path.name != TYPED else []
    return sources


def _keep(path: Path, folder: Path, exam: Exam, known: list[Source]) -> list[Diagnostic]:
    if _is_zip(path):
        raise ExgenError(Diagnostic("collect.zip", path))
    new = read_source(path, exam)
    if not new.entries:
        raise ExgenError(*new.answers.set_aside or [Diagnostic("collect.empty", path)])
    if same := next((old for old in known if [*old.files.values()] == [*new.files.values()]), None):
        return [Diagnostic("collect.known", name=path.name, old=same.path.name)]
    earlier = [old for old in known if is_later_version(new, old)]
    for old in earlier:
        _move(old.path, folder / SHELF)
        known.remove(old)
    known.append(replace(new, path=_move(path, folder / COLLECTED)))
    name = known[-1].path.name
    replaced = (Diagnostic("collect.replaced", old=old.path.name) for old in earlier)
    return [Diagnostic("collect.taken", name=name, count=_students(new)), *replaced]


def _move(path: Path, folder: Path) -> Path:
    return path.rename(_free_place(folder, path.name))


def _free_place(folder: Path, name: str) -> Path:
    """A second is named as a browser would, by which `is_later_version` knows it for kin."""
    inside(folder).mkdir(parents=True, exist_ok=True)
    wish = folder / name
    places = (wish.with_stem(f"{wish.stem} ({n})") if n > 1 else wish for n in count(1))
    return next(place for place in places if not place.exists() and place.name.lower() != TYPED)


# Taking out, and putting back


def take_out(folder: Path, kind: str, key: str) -> None:
    """A collected file, or the pages of a scanned one. What was decided about them is kept."""
    if kind == "scans":
        with one_writer(folder / SCANS):
            if not (pages := _batches(ScanStore(folder).pages()).get(key)):
                raise ExgenError(_GONE)
            ScanStore(folder).move(pages, ScanStore(inside(folder / SHELF / key)))
    elif path := next((path for path in collected_files(folder) if path.name == key), None):
        _move(path, folder / SHELF)
    else:
        raise ExgenError(_GONE)


def take_out_named(folder: Path, results: Path, digest: str, progress: Progress) -> None:
    """The results folder remembers such a file, so it is written again without it."""
    inbox = Inbox(folder, load(folder), results)
    if not (source := next((s for s in inbox.arrived().named.counted if s.digest == digest), None)):
        raise ExgenError(_GONE)
    with heard_warnings():
        if written := inbox.written():
            is_known = digest in (note.digest for note in written.sources or ())
            copy = results / COPIES / digest / source.path.name
            unwanted = copy if source.only and is_known else source.path
            grade(folder, out=results, drop=unwanted, feedback="html", progress=progress)
    for name, content in source.files.items():
        update_whole(_free_place(folder / SHELF, name.name), content)
    if not written:
        source.path.unlink()


def put_back(folder: Path, key: str) -> None:
    if key not in (listed.key for listed in shelved(folder)):
        raise ExgenError(_GONE)
    if not (path := folder / SHELF / key).is_dir():
        _move(path, folder / COLLECTED)
        return
    with one_writer(folder / SCANS):
        ScanStore(path).move(ScanStore(path).pages(), ScanStore(folder))
    shutil.rmtree(path)
