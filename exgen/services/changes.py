"""A teacher's change to the marking, and whose marks it would move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, assert_never

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.results import StudentResult
from exgen.core.text.numbers import in_full
from exgen.marking.reading.numbers import read_number
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.scheme import names_in, points_on
from exgen.marking.scripts import read_mark
from exgen.marking.submissions import BONUS
from exgen.services.decisions import Decision, Excusal, FullCredit, Swap, Tolerance, Void
from exgen.services.glance import Glance, MarkedPaper, Standing, digest

Kind = Literal["void", "tolerance", "credit", "excuse", "paper", "mark"]
YES = "yes"


@dataclass(frozen=True)
class Change:
    kind: Kind
    item: str = ""
    """A box, a question's number, a concept question's bank id, or the bonus."""
    student: str = ""
    """Their handle."""
    value: str = ""
    """As it was typed. Empty takes the decision back."""


@dataclass(frozen=True)
class Move:
    handle: str
    before: StudentResult | None
    after: StudentResult | None


@dataclass(frozen=True)
class Effect:
    moves: list[Move]
    """Those whose points move come first."""
    notices: list[Diagnostic]
    undoing: Change
    stamp: str
    """It differs if the change would do anything else."""


def effect_of(glance: Glance, change: Change) -> Effect:
    """Nothing is written."""
    return _effect(change, *glance.suppose([_decision(change, glance.standing())]))


def make(glance: Glance, change: Change, seen: str) -> Change:
    """Only if it does what was `seen`. Returns what would undo it."""
    standing = glance.standing()

    def check(before: Standing, after: Standing) -> None:
        if _effect(change, before, after).stamp != seen:
            raise ExgenError(Diagnostic("change.stale"))

    glance.enact([_decision(change, standing)], check)
    return _as_it_stands(change, standing)


def in_force(standing: Standing) -> Iterator[Change]:
    """But for single marks, of which there may be thousands."""
    scheme, handles = standing.scheme, {p.script.who: h for h, p in standing.papers.items()}
    yield from (Change("void", item, value=YES) for item in sorted(scheme.voided))
    for item, within in scheme.tolerances.items():
        yield Change("tolerance", item, value=in_full(within))
    yield from (Change("credit", concept, value=YES) for concept in sorted(scheme.full_credit))
    for who in sorted(scheme.excused & handles.keys()):
        yield Change("excuse", student=handles[who], value=YES)
    for who in sorted(scheme.papers.keys() & handles.keys()):
        yield Change("paper", student=handles[who], value=scheme.papers[who])


def _as_it_stands(change: Change, standing: Standing) -> Change:
    if change.kind == "mark":
        _, mark = standing.paper(change.student).marks.get(change.item, (None, None))
        return replace(change, value=in_full(mark.points) if mark else "")
    none = replace(change, value="")
    return next((made for made in in_force(standing) if replace(made, value="") == none), none)


def _decision(change: Change, standing: Standing) -> Decision:
    item, value = change.item, change.value.strip()
    if change.kind in ("void", "tolerance", "credit") and (not item or names_in(item) != [item]):
        raise ExgenError(Diagnostic("change.no_item"))
    match change.kind:
        case "void":
            return Void(item, bool(value))
        case "tolerance":
            return Tolerance(item, _tolerance(value) if value else None)
        case "credit":
            return FullCredit(item, bool(value))
        case "excuse":
            return Excusal(standing.paper(change.student).script.who, bool(value))
        case "paper":
            return Swap(standing.paper(change.student).script.who, value.upper() or None)
        case "mark":
            return _mark(standing.paper(change.student), item, value)
        case _:
            assert_never(change.kind)


def _tolerance(text: str) -> Fraction:
    read = read_number(text.lstrip("±"), expressions=False)
    if isinstance(read, Unreadable) or read.value < 0:
        raise ExgenError(Diagnostic("change.no_tolerance", text=text))
    return read.value


def _mark(paper: MarkedPaper, item: str, text: str) -> Decision:
    sat = paper.script.paper or paper.marker.exam.papers[0]
    if item not in (worth := points_on(sat) | {BONUS: sat.points}):
        raise ExgenError(Diagnostic("change.no_item"))
    points = read_mark(text, item, worth[item]) if text else None
    answer = paper.script.answers.get(item, "") if paper.has(item) else None
    return paper.mark(item, points, answer)


def _effect(change: Change, before: Standing, after: Standing) -> Effect:
    moves = []
    for handle in {**before.papers, **after.papers}:
        then, now = (
            s.papers[handle].result if handle in s.papers else None for s in (before, after)
        )
        if _outcome(then) != _outcome(now):
            moves.append(Move(handle, then, now))
    moves.sort(key=lambda move: _outcome(move.before)[:2] == _outcome(move.after)[:2])
    known = {*before.set_aside, *before.notices}
    notices = [notice for notice in (*after.set_aside, *after.notices) if notice not in known]
    undoing = _as_it_stands(change, before)
    stamp = digest(undoing, [(m.handle, _outcome(m.before), _outcome(m.after)) for m in moves])
    return Effect(moves, notices, undoing, stamp)


def _outcome(student: StudentResult | None) -> tuple[object, ...]:
    if not student:
        return ()
    return student.state, student.score, student.max if student.questions else None
