"""The folder that `build` writes: what lies in it, and what must survive building again."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from os import PathLike
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings, warn
from exgen.core.exam import Exam
from exgen.core.files.folders import is_system_file
from exgen.core.files.staging import Outgoing, digest, free_name, is_untouched, recover
from exgen.core.record import RECORD, adapter, read_record
from exgen.documents.answer_workbook import write_answer_workbook
from exgen.documents.blueprint import BLUEPRINT, write_blueprint
from exgen.documents.fairness import Tally
from exgen.documents.sheet_layout import EARLIER_SHEETS, LAYOUT
from exgen.exchange.scans.store import SCANS
from exgen.exchange.tables.answer_table import read_answer_table
from exgen.marking.scheme import MARKING
from exgen.services.store.database import is_in_use

if TYPE_CHECKING:
    from exgen.services.ledger import Issue

ANSWERS = "answers.xlsx"
ASSISTANTS = "assistants.json"
COLLECTED = "collected"
"""The files of answers that were dropped into the app, and what was typed there."""
HAND_IN = "hand-in"
DATABASE = Path(HAND_IN, "hand-in.sqlite")
SPARE = "hand-in.json"
ORIGIN = "origin.json"
TALLY = ".fairness.json"
"""So that a late student's paper is added to the report without the others being read."""
_OUTDATED = ".outdated-{}"
"""It says that the sheets and keys in a format are older than a correction."""
PAPERS, _RESULTS = "papers", "results"
FORMATS = ("pdf", "docx", "html")
OF_ALL_PAPERS = ("sheets", "keys", "hand-key", "fairness")


def home_of(named: Path) -> Path:
    """An exam is named by its folder, or by the record in it."""
    return named.parent if named.is_file() else named


def load(folder: str | PathLike[str]) -> Exam:
    """The exam that `build` recorded in a folder."""
    path = Path(folder)
    recover(path)
    record = path if path.is_file() else path / RECORD
    if not record.exists():
        raise ExgenError(Diagnostic("build.no_record", path, record=RECORD))
    return read_record(record)


@dataclass(frozen=True)
class Origin:
    """What a folder's papers were last built from."""

    exam_file: Path | None = None
    roster: Path | None = None


def origin(folder: Path) -> Origin:
    with suppress(OSError, ValueError, TypeError, AttributeError):
        names = json.loads((folder / ORIGIN).read_bytes())
        return Origin(**{key: (folder / name).resolve() for key, name in names.items()})
    return Origin()


def write_origin(built_from: Origin, folder: Path, scratch: Path) -> None:
    """As relative paths, which hold when the teacher's whole folder moves."""
    names = {}
    for key, path in vars(built_from).items():
        # On Windows there is none to another drive.
        with suppress(ValueError):
            if path:
                names[key] = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    (scratch / ORIGIN).write_bytes(json.dumps(names, indent=1).encode())


def results_of(folder: Path, root: Path | None = None) -> Path:
    """Those that the pages show and an LMS gets: beside the papers, unless they are the `root`."""
    if (folder := folder.absolute()) in (root, folder.parent):
        return folder / _RESULTS
    usual, own = folder.with_name(_RESULTS), Path(f"{folder}-{_RESULTS}")
    is_alone = usual.is_dir() and len([*folder.parent.glob(f"*/{RECORD}")]) == 1
    return usual if folder.name == PAPERS or (is_alone and not own.exists()) else own


def was_served(folder: Path) -> bool:
    return any((folder / name).exists() for name in (HAND_IN, SPARE))


def read_tally(folder: Path) -> Tally | None:
    """None unless it is of the record that lies beside it."""
    with suppress(OSError, ValueError):
        record, tally = adapter(tuple[str, Tally]).validate_json((folder / TALLY).read_bytes())
        return tally if record == digest(folder / RECORD) else None
    return None


def write_tally(tally: Tally, scratch: Path) -> None:
    pair = digest(scratch / RECORD), tally
    (scratch / TALLY).write_bytes(adapter(tuple[str, Tally]).dump_json(pair))


def answer_workbooks(folder: Path) -> list[Path]:
    return [*folder.glob(ANSWERS), *sorted(folder.glob("answers-added-*.xlsx"))]


def has_typed_answers(folder: Path, exam: Exam) -> bool:
    """Or scanned or collected ones."""
    return (folder / SCANS).exists() or bool(
        collected_files(folder) or _typed_workbooks(folder, exam)
    )


def collected_files(folder: Path) -> list[Path]:
    """Without what systems and spreadsheets leave beside them."""
    files = (path for path in folder.glob(f"{COLLECTED}/*") if path.is_file())
    return sorted(path for path in files if not is_system_file(path.name))


def write_workbooks(issued: "Issue", folder: Path, scratch: Path) -> None:
    """The blueprint, and an empty answer table: never one in place of typed answers."""
    assert issued.tally
    exam, earlier, boxes = issued.exam, issued.earlier, issued.tally.boxes
    if exam.front.is_archived:
        write_blueprint(exam, scratch / BLUEPRINT)
    if not earlier or not _typed_workbooks(folder, earlier, boxes):
        of_those_gone = filter(None, map(exam.paper_of, exam.left))
        in_order = replace(exam, papers=(*exam.pile, *of_those_gone))
        write_answer_workbook(in_order, boxes, scratch / ANSWERS)
        # Asked again, since writing a large table takes a while.
        if not earlier or not _typed_workbooks(folder, earlier, boxes):
            return
        (scratch / ANSWERS).unlink()
    known = {student.id for student in earlier.roster}
    joined = tuple(student for student in exam.roster if student.id not in known)
    if joined if exam.has_masters else issued.added:
        name = free_name(folder, "answers-added", ".xlsx", numbered=True).name
        papers = exam.papers if exam.has_masters else issued.added
        write_answer_workbook(replace(exam, papers=papers, roster=joined), boxes, scratch / name)
        warn(Diagnostic("build.rows_added", name=name))


def drop_stale_piles(issued: "Issue", folder: Path, outgoing: Outgoing) -> None:
    """In a format that is not written again, they would be those of another class."""
    assert issued.earlier
    if {paper.id for paper in issued.exam.pile} != {paper.id for paper in issued.earlier.pile}:
        _remove(OF_ALL_PAPERS, folder, outgoing)


def note_outdated(
    issued: "Issue", written: str, folder: Path, scratch: Path, outgoing: Outgoing
) -> None:
    """A correction reaches only the format that is `written`."""
    earlier = issued.earlier
    is_corrected = earlier and (earlier.front != issued.exam.front or issued.corrected)
    for suffix in FORMATS:
        if suffix == written or not earlier:
            outgoing.remove(folder / _OUTDATED.format(suffix))
        elif is_corrected and any(folder.glob(f"sheets/*.{suffix}")):
            (scratch / _OUTDATED.format(suffix)).touch()


def is_outdated(folder: Path, suffix: str) -> bool:
    return (folder / _OUTDATED.format(suffix)).exists()


def clear_out(earlier: Exam | None, folder: Path, outgoing: Outgoing) -> None:
    """Make way for a different exam. The record is kept, with what was typed for it."""
    if is_in_use(folder / DATABASE):
        raise ExgenError(Diagnostic("build.served", folder))
    served = (*folder.glob(HAND_IN), *folder.glob(SPARE))
    typed = [*served, *_typed_workbooks(folder, earlier), *folder.glob(MARKING)]
    typed += (*folder.glob(SCANS), *folder.glob(COLLECTED))
    shelf = free_name(folder, "replaced", numbered=True)
    # With the layout, sheets that were handed out can still be scanned.
    for path in (*typed, *folder.glob(RECORD), *folder.glob(LAYOUT), *folder.glob(ASSISTANTS)):
        outgoing.move(path, shelf / path.name)
    if typed:
        outgoing.notices.append(Diagnostic("staging.answers_moved", shelf=shelf))
    if (folder / HAND_IN).exists():
        outgoing.notices.append(Diagnostic("staging.links_moved"))
    if earlier:
        stems = [f"{side}/{paper.id}" for side in ("sheets", "keys") for paper in earlier.papers]
        _remove((*stems, *OF_ALL_PAPERS), folder, outgoing)
        printed = folder.glob(f"{EARLIER_SHEETS}/*.pdf")
        for path in (*answer_workbooks(folder), folder / BLUEPRINT, folder / TALLY, *printed):
            outgoing.remove(path)


def _remove(stems: Iterable[str], folder: Path, outgoing: Outgoing) -> None:
    for stem, suffix in product(stems, FORMATS):
        outgoing.remove(folder / f"{stem}.{suffix}")


def _typed_workbooks(folder: Path, exam: Exam | None, boxes: Iterable[str] = ()) -> list[Path]:
    """The ids of the exam's `boxes` may be given, if they are at hand."""
    saved = (path for path in answer_workbooks(folder) if not is_untouched(path, folder))
    return [path for path in saved if not exam or _typed_into(path, exam, boxes)]


def _typed_into(workbook: Path, exam: Exam, boxes: Iterable[str]) -> bool:
    try:
        with heard_warnings() as oddities:
            source = read_answer_table(workbook, tuple(boxes) or exam.box_ids)
    except ExgenError:
        return True
    typed = any(s.answers or s.marks or (exam.has_masters and s.paper) for s in source.submissions)
    return typed or bool(oddities or source.set_aside)


def plain_name(wish: str, otherwise: str) -> str:
    """A name that a file or folder can have on every system."""
    name = re.sub(r"[^\w()（）. -]+", "-", wish)[:60].strip(". -")
    is_device = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name)
    return f"{otherwise}-{name}" if is_device else name or otherwise


def place_for(folder: Path, given: PurePath) -> Path:
    """Of a file that comes from elsewhere: under its own name, and never over what is there."""
    suffix = given.suffix if re.fullmatch(r"\.\w{1,8}", given.suffix) else ""
    return free_name(folder, plain_name(given.stem, "file"), suffix)
