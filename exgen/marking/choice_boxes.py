"""Marking a choice, and a list of rows."""

from collections.abc import Iterable
from fractions import Fraction

from exgen.core.boxes import ChoiceBox, ChoiceSlip, RowsBox
from exgen.marking.carrying import carried, earns, from_a_tie, own_inputs, why_not_carried
from exgen.marking.follow import follow, follow_slip
from exgen.marking.verdict import CORRECT, Attempt, Verdict

_ROWS_ASTRAY = 2


def mark_choice(box: ChoiceBox, chosen: tuple[str, ...], attempt: Attempt) -> Verdict:
    """Naming several options is right only if every one of them is."""
    right = (box.answer, *box.tied)
    if set(chosen) <= set(right):
        return CORRECT
    words = attempt.words
    given, key = words.listed(chosen, "or"), words.listed(right, "or")
    ways = [way for way in follow(box, attempt) if _among(chosen, way.value)]
    if any(from_a_tie(way, attempt) for way in ways):
        return CORRECT
    if verdict := carried(box, ways, key, attempt):
        return verdict
    remarks = [words.plain("feedback.wrong_choice", given=given, key=key)]
    if ways:
        return Verdict("wrong", remarks=(*remarks, why_not_carried(ways[0], attempt)))
    code = next((slip.code for slip in box.slips if _made(slip, box, chosen, attempt)), None)
    if code:
        remarks.append(words.slip_feedback(code, given, key))
    return Verdict("wrong", slip=code, remarks=tuple(remarks))


def imply_choice(box: ChoiceBox, attempt: Attempt) -> None:
    """One who leaves a choice blank may still go on from what their own wrong number points to."""
    if all(verdict.status != "wrong" for verdict in attempt.verdicts.values()):
        return
    for way in follow(box, attempt):
        is_other = (
            isinstance(way.value, tuple) and len(way.value) == 1 and box.answer not in way.value
        )
        if is_other and earns(way, box, attempt):
            attempt.values[box.id] = attempt.carried[box.id] = way.value
            attempt.followed.clear()
            return


def mark_rows(box: RowsBox, rows: frozenset[int], attempt: Attempt) -> Verdict:
    right = frozenset(box.answer)
    if rows == right:
        return CORRECT
    words = attempt.words
    branches = follow(box, attempt)
    ways = [way for way in branches if way.value == rows]
    if any(from_a_tie(way, attempt) for way in ways):
        return CORRECT
    if verdict := carried(box, ways, _list(right), attempt):
        return verdict
    credit = _share(rows, right, box)
    remarks = [words.plain("feedback.wrong_rows", key=_list(right))]
    for way in branches:
        assert isinstance(way.value, frozenset)
        # A list that is far from the student's own branch meets it only by chance.
        is_tied = from_a_tie(way, attempt)
        is_close = is_tied or len(rows ^ way.value) <= _ROWS_ASTRAY
        own = _share(rows, way.value, box) * (1 if is_tied else attempt.follow_through)
        if is_close and own > credit and earns(way, box, attempt):
            credit, right = own, way.value
            inputs = own_inputs(way, attempt)
            remarks = [words.plain("feedback.own_branch", inputs=inputs, key=_list(right))]
    code = None
    if ways:
        remarks.append(why_not_carried(ways[0], attempt))
    elif len(rows) == box.row_count:
        code = "stale-rows"
        remarks.append(words.plain("feedback.all_rows"))
    else:
        for key, numbers in (("missing_rows", right - rows), ("extra_rows", rows - right)):
            if numbers:
                remarks.append(words.plain(f"feedback.{key}", rows=_list(numbers)))
    return Verdict("partial" if credit else "wrong", credit, code, tuple(remarks))


def _share(rows: frozenset[int], right: frozenset[int], box: RowsBox) -> Fraction:
    """The share of the right rows named, less the share of the others: naming all earns nothing."""
    strays = Fraction(len(rows - right), max(1, box.row_count - len(right)))
    return max(Fraction(0), Fraction(len(rows & right), len(right)) - strays)


def _made(slip: ChoiceSlip, box: ChoiceBox, chosen: tuple[str, ...], attempt: Attempt) -> bool:
    """Judged by the student's own numbers where there are any, since a guess can hit any option."""
    if way := next(follow_slip(slip, box, attempt), None):
        return _among(chosen, way.value) and earns(way, box, attempt)
    return _among(chosen, slip.values)


def _among(chosen: tuple[str, ...], options: object) -> bool:
    return isinstance(options, tuple) and set(chosen) <= set(options)


def _list(rows: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(rows)))
