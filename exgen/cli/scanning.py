"""What `scan` is told about pages, and what it tells about the pile."""

import re
from collections.abc import Iterator
from pathlib import Path

from exgen.cli.console import command, say
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.exchange.scans.store import SCANS, Page, Placement
from exgen.services.scan import Intake, Pile


def placement_of(text: str) -> tuple[str, Placement]:
    if not (found := re.fullmatch(r"(\w+)=(\w+):(\d{1,4}|loose)(?::(.+))?", text.strip())):
        raise ExgenError(Diagnostic("scan.bad_placement", text=text))
    page, paper, number, student = found.groups()
    return page, Placement(paper, None if number == "loose" else int(number), student)


def report_intake(intake: Intake) -> None:
    say(Diagnostic("scan.taken", count=intake.added))
    if intake.known:
        say(Diagnostic("scan.known", count=intake.known))
    say(*(Diagnostic("console.set_aside", problem=problem) for problem in intake.refused))


def report_pile(pile: Pile, exam: Exam, folder: Path) -> bool:
    """Returns whether every page that came in, and every paper that it is of, is in order."""
    if not pile.pages:
        raise ExgenError(Diagnostic("scan.no_files"))
    whole = sum(not paper.missing for paper in pile.papers)
    say(Diagnostic("scan.pile", whole=whole, papers=len(pile.papers)))
    for state in ("blank", "discarded"):
        if ids := tuple(page.id for page in pile.pages if page.state == state):
            say(Diagnostic(f"scan.aside.{state}", count=len(ids), ids=ids))
    if unseen := pile.unseen(exam):
        say(Diagnostic("scan.unseen", count=len(unseen), who=unseen))
    say(*(faults := list(_faults(pile))))
    if faults:
        say(Diagnostic("scan.by_hand", pictures=folder / SCANS))
    # Only marking shows which readings fall short, and some nearly always do.
    boxes = (box for paper in pile.papers for box in paper.boxes.values())
    if faults or any(box.confirmed is None and not box.is_clearly_empty for box in boxes):
        point_to_glance(folder)
    say(Diagnostic("scan.next"), command("grade", folder, "-o", folder.parent / "results"))
    return not faults


def point_to_glance(folder: Path) -> None:
    say(Diagnostic("app.to_glance"), command("app", folder))


def _faults(pile: Pile) -> Iterator[Diagnostic]:
    for paper in pile.papers:
        facts = {"who": paper.who, "paper": paper.paper.id}
        if paper.missing:
            numbers = tuple(paper.missing)
            yield Diagnostic("scan.missing", None, None, numbers=numbers, **facts)
        for number, pages in paper.pages.items():
            if pages[1:]:
                scans = tuple(map(_named, pages))
                yield Diagnostic("scan.doubled", None, None, number=number, scans=scans, **facts)
            elif pages[0].boxes and not pages[0].is_straight:
                yield Diagnostic("scan.crooked", page=_named(pages[0]))
    for page in pile.unplaced:
        if page.state == "no_student" and (at := page.placement):
            yield Diagnostic(
                "scan.no_student",
                page=_named(page),
                paper=at.paper,
                number=at.page or 0,
                read=page.student_read or "–",
            )
        else:
            yield Diagnostic(f"scan.listed.{page.state}", page=_named(page))


def _named(page: Page) -> Diagnostic:
    return Diagnostic("scan.page", id=page.id, file=page.file, number=page.number)
