"""Where an exam stands, and so what to do next."""

from dataclasses import dataclass

from exgen.core.diagnostics import Diagnostic
from exgen.services.office import Desk


@dataclass(frozen=True)
class Overview:
    facts: tuple[Diagnostic, ...]
    next_step: str
    """compose, roster, giving, online, marking or results."""


def overview(desk: Desk) -> Overview:
    if not desk.is_issued:
        return Overview((Diagnostic("standing.draft"),), "compose")
    issued = Diagnostic("standing.issued", count=len(desk.exam.pile))
    marking = marking_overview(desk)
    return Overview((issued, *marking.facts), marking.next_step)


def marking_overview(desk: Desk) -> Overview:
    standing = desk.glance.standing()
    if not standing.pile.pages:
        return Overview((), "marking")
    boxes = Diagnostic("app.boxes_wait", count=standing.waiting.total())
    return Overview((boxes, Diagnostic("app.pages_wait", count=standing.pages_waiting)), "marking")
