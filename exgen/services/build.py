"""From an exam file to papers, keys and the record."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Literal, get_args

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Student
from exgen.core.files.staging import Outgoing, one_writer, staged
from exgen.core.record import RECORD, read_record, write_record
from exgen.documents.fixed_boxes import TEMPLATE
from exgen.exchange.tables.grid import TableFile
from exgen.questions.exams.as_issued import DifferentExamError
from exgen.services.drawn_from import DRAWN_FROM, read_with_copy
from exgen.services.exam_folder import (
    Origin,
    clear_out,
    drop_stale_piles,
    load,
    note_outdated,
    read_tally,
    write_origin,
    write_tally,
    write_workbooks,
)
from exgen.services.ledger import Issue, Order, issue, students_in
from exgen.services.workers import Progress

Format = Literal["pdf", "html", "docx", "none"]
_AnyPath = str | PathLike[str]


def build(
    exam_file: _AnyPath,
    out: _AnyPath,
    *,
    variants: int | None = None,
    roster: _AnyPath | None = None,
    seed: int | str | None = None,
    format: Format = "pdf",
    avoid: _AnyPath | Iterable[_AnyPath] = (),
    jobs: int = 1,
    force: bool = False,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> Exam:
    """Draw the papers of an exam file, and write them with their keys and record into `out`.

    Papers that were issued from `out` are kept. No table or concept question is repeated from the
    exams built in the folders of `avoid`.
    """
    inputs = [Path(path) for path in (exam_file, roster) if path is not None]
    olds = [avoid] if isinstance(avoid, str | PathLike) else avoid
    order = replace(
        read_order(*inputs, avoid=olds, encoding=encoding),
        variants=variants,
        seed=None if seed is None else str(seed),
        jobs=jobs,
        progress=progress,
    )
    return build_into(Path(out), order, format, force=force, inputs=inputs).exam


def build_into(
    folder: Path, order: Order, format: Format, *, force: bool = False, inputs: Sequence[Path] = ()
) -> Issue:
    """Issue what the folder lacks, and print it.

    The `inputs`, the exam file and any roster, are never written over.
    """
    if format not in get_args(Format):
        known = Diagnostic("diagnostic.one_of", names=get_args(Format))
        raise ExgenError(Diagnostic("build.format", remedy=known, format=format))
    printer = None
    if format != "none":
        # Imported here, since the printers are slow to load.
        from exgen.services.printing import PrintShop, printer_for

        printer = printer_for(order.file, format)
    with one_writer(folder):
        tally = read_tally(folder)
        earlier = read_record(folder / RECORD, is_intact=True) if tally else _earlier(folder, force)
        try:
            issued = issue(order, earlier, force=force, tally=tally)
        except DifferentExamError as error:
            raise ExgenError(*(d.at(Place(str(folder))) for d in error.diagnostics)) from None
        with staged(folder, outgoing := Outgoing(), inputs=inputs) as scratch:
            write_record(issued.exam, scratch / RECORD)
            write_origin(Origin(*inputs), folder, scratch)
            if order.copy:
                (scratch / DRAWN_FROM).write_bytes(order.copy.model_dump_json().encode())
            if printer:
                shop = PrintShop(printer, format, scratch)
                tally = shop.print_all(issued, folder, tally, order.jobs, order.progress)
                write_tally(tally, scratch)
                issued = replace(issued, tally=tally)
                # Last, as answers may be saved while the papers are printed.
                write_workbooks(issued, folder, scratch)
            keeps_template = issued.earlier and issued.exam.front.fixed_boxes
            if earlier and earlier.front.fixed_boxes and not keeps_template:
                outgoing.remove(folder / f"{TEMPLATE}.pdf")
            note_outdated(issued, format, folder, scratch, outgoing)
            if issued.earlier:
                drop_stale_piles(issued, folder, outgoing)
            else:
                clear_out(earlier, folder, outgoing)
    return issued


def read_order(
    exam_file: Path,
    roster: Path | None = None,
    *,
    avoid: Iterable[_AnyPath] = (),
    encoding: str | None = None,
) -> Order:
    """The faults of the exam file and of the roster are raised together."""
    students: tuple[Student, ...] = ()
    roster_faults: tuple[Diagnostic, ...] = ()
    try:
        if roster is not None:
            students = students_in(TableFile(roster, encoding))
    except ExgenError as error:
        roster_faults = error.diagnostics
    try:
        file, copy = read_with_copy(exam_file, encoding)
    except ExgenError as error:
        raise ExgenError(*error.diagnostics, *roster_faults) from None
    if roster_faults:
        raise ExgenError(*roster_faults)
    return Order(file=file, copy=copy, students=students, avoid=tuple(map(load, avoid)))


def _earlier(folder: Path, force: bool) -> Exam | None:
    try:
        return load(folder) if (folder / RECORD).exists() else None
    except ExgenError:
        if not force:
            raise
        return None
