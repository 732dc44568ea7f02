"""How much real working a question's answers show, and what that makes carried credit worth.

Invented numbers can be made to agree, and a tree of majority leaves is partly right by itself. So
what is not simply right is paid for in proportion to the sound working beside it.
"""

from dataclasses import replace
from fractions import Fraction

from exgen.core.boxes import Box, ChoiceBox, NumberBox, TreeBox
from exgen.marking.follow import Followed, follow
from exgen.marking.verdict import Attempt, Verdict, is_near

_GUESSABLE = Fraction(1, 2)
"""What a right answer shows where only a few are possible, as with a choice or an accuracy."""


def shows_work(attempt: Attempt) -> bool:
    """Whether the boxes marked so far hold working that luck is unlikely to explain."""
    return _work_up_to(_GUESSABLE, attempt) >= _GUESSABLE


def in_proportion(attempt: Attempt) -> dict[str, Verdict]:
    """The verdicts that change once the whole question is seen."""
    at_stake = {
        i: verdict
        for i, verdict in attempt.verdicts.items()
        if verdict.status == "follow_through"
        or (verdict.status == "partial" and isinstance(attempt.boxes[i], TreeBox))
    }
    if not at_stake:
        return {}
    trees = [v for i, v in attempt.verdicts.items() if isinstance(attempt.boxes[i], TreeBox)]
    slips = _slips(attempt)
    all_slips = slips + sum(v.tree.wrong if v.tree else v.status in _ERRORS for v in trees)
    alone = [i for i in at_stake if _is_pruned_unaided(attempt.boxes[i], attempt)]
    if all_slips <= 1 and not alone:
        return {}
    work = _work_up_to(all_slips, attempt)
    all_work = work + _GUESSABLE * sum(v.tree.right for v in trees if v.tree)
    changed = {}
    for i, verdict in at_stake.items():
        share = Fraction(0) if i in alone else _share(all_work, all_slips)
        if not _stands_on_a_tree(attempt.boxes[i], attempt):
            share = max(share, _share(work, slips))
        if share < 1:
            sure = verdict.tree.at_the_root if verdict.tree and slips <= 1 else Fraction(0)
            changed[i] = _reduced(verdict, min(sure, verdict.credit), share, attempt)
    return changed


_ERRORS = ("wrong", "partial")


def _share(work: Fraction, slips: int) -> Fraction:
    """All for one slip, or as much work as slips. Nothing at half as much, which luck can give."""
    if slips <= 1 or slips <= work:
        return Fraction(1)
    return max(Fraction(0), 2 * work / slips - 1)


def _stands_on_a_tree(box: Box, attempt: Attempt) -> bool:
    return isinstance(box, TreeBox) or any(
        isinstance(attempt.boxes[i], TreeBox) for way in follow(box, attempt) for i in way.inputs
    )


def _is_pruned_unaided(box: Box, attempt: Attempt) -> bool:
    """Any way to cut a printed tree back is partly right, so alone it shows nothing."""
    is_pruned = isinstance(box, TreeBox) and bool(box.named_prunings)
    return is_pruned and not shows_work(attempt)


def _reduced(verdict: Verdict, sure: Fraction, share: Fraction, attempt: Attempt) -> Verdict:
    credit = sure + share * (verdict.credit - sure)
    if credit == verdict.credit:
        return verdict
    what = "tree" if verdict.faults else "step"
    why = attempt.words.plain(f"feedback.little_work.{what}.{'part' if credit else 'none'}")
    remarks = (why,) if verdict.status == "follow_through" else (*verdict.remarks, why)
    return replace(verdict, status="partial" if credit else "wrong", credit=credit, remarks=remarks)


def _slips(attempt: Attempt) -> int:
    """A named slip that few numbers would fit by chance is no guess. Any other counts once."""
    found = set()
    for i, verdict in attempt.verdicts.items():
        box = attempt.boxes[i]
        is_error = verdict.status in _ERRORS and not isinstance(box, TreeBox)
        if is_error and not (verdict.slip and _worth(box) == 1):
            found.add(verdict.slip or i)
    return len(found)


def _work_up_to(enough: Fraction | int, attempt: Attempt) -> Fraction:
    """The boxes after that need not be followed through."""
    work = Fraction(0)
    for i, verdict in attempt.verdicts.items():
        box = attempt.boxes[i]
        worth = _worth(box)
        if verdict.status != "correct" and worth < 1:
            worth = worth / 2 if verdict.status == "follow_through" else Fraction(0)
        is_sound = verdict.can_carry and i in attempt.values
        if worth and is_sound and not _is_a_short_step(box, attempt):
            work += worth
            if work >= enough:
                break
    return work


def _worth(box: Box) -> Fraction:
    """Counts, shares and cuts are read off the table, and one of two options is a toss-up."""
    match box:
        case NumberBox(written=None | "percent"):
            return Fraction(1)
        case NumberBox(written="rate"):
            return _GUESSABLE
        case ChoiceBox() if len(box.options) > 2:
            return _GUESSABLE
    return Fraction(0)


def _is_a_short_step(box: Box, attempt: Attempt) -> bool:
    """Whether a little arithmetic on the student's earlier boxes gives this one."""
    ways = (way for way in follow(box, attempt) if not (way.needs_the_table or way.is_long))
    return any(_gives(way, box, attempt) for way in ways)


def _gives(way: Followed, box: Box, attempt: Attempt) -> bool:
    own = attempt.values[box.id]
    if isinstance(box, NumberBox) and isinstance(own, Fraction):
        return isinstance(way.value, Fraction) and is_near(own, way.value, box)
    return isinstance(own, tuple) and isinstance(way.value, tuple) and set(own) <= set(way.value)
