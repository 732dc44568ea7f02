"""Marking a number: against the key, then the student's own working, then the known slips."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from exgen.grading.follow import follow
from exgen.grading.miscount import find_miscount
from exgen.grading.reading.numbers import ReadNumber
from exgen.grading.verdict import CORRECT, Attempt, Verdict, shown
from exgen.model.boxes import NumberBox
from exgen.text.numbers import as_written

_LAST_DIGIT = Fraction(15, 10_000)
"""How near a lone value must be to a slip: about the error of working to three decimals."""


@dataclass(frozen=True)
class _Fit:
    code: str
    distance: Fraction


def mark_number(box: NumberBox, read: ReadNumber, attempt: Attempt) -> Verdict:
    if _is_near(read.value, box.key, box):
        return CORRECT
    words = attempt.words
    given, key = shown(read.value), shown(box.key)
    followed = follow(box.follows, box, attempt)
    own_key = followed.value if followed and followed.inputs else None
    follows = isinstance(own_key, Fraction) and _is_near(read.value, own_key, box)
    consistent = followed if follows else None
    if consistent and consistent.earns and attempt.follow_through:
        remark = words.plain("feedback.carried", inputs=consistent.describe(attempt), key=key)
        return Verdict("follow_through", attempt.follow_through, remarks=(remark,))

    remarks = [words.plain("feedback.wrong_number", given=given, key=key)]
    code = _slip(box, read, attempt)
    if code:
        remarks.append(words.plain(f"feedback.{code}", given=given, key=key))
    elif consistent:
        reason = "not_carried" if attempt.follow_through else "no_follow_through"
        remarks.append(words.plain(f"feedback.{reason}", inputs=consistent.describe(attempt)))
    elif miscount := find_miscount(box, read, attempt):
        code = "miscount"
        counted, right = (" + ".join(map(str, n)) for n in (miscount.counted, miscount.right))
        remarks.append(
            words.plain(
                "feedback.miscount",
                counted=f"{counted} = {sum(miscount.counted)}",
                right=f"{right} = {sum(miscount.right)}",
            )
        )
    return Verdict("wrong", slip=code, remarks=tuple(remarks))


def _is_near(value: Fraction, target: Fraction, box: NumberBox) -> bool:
    return abs(value - target) <= as_written(box.tolerance)


def _slip(box: NumberBox, read: ReadNumber, attempt: Attempt) -> str | None:
    """The slip that explains the value, unless it could be there by chance."""
    fits = list(_fits(box, read.value, attempt, own_numbers=True))
    if not fits or not read.value:
        return None
    elsewhere = Counter(
        code
        for other in attempt.boxes.values()
        if isinstance(other, NumberBox) and other is not box
        if isinstance(value := attempt.values.get(other.id), Fraction)
        if not _is_near(value, other.key, other)
        for code in {fit.code for fit in _fits(other, value, attempt, own_numbers=False)}
    )
    two_decimals = Fraction(1, 200) if read.places == 2 else 0
    believable = [
        fit for fit in fits if elsewhere[fit.code] or fit.distance <= max(_LAST_DIGIT, two_decimals)
    ]
    if not believable:
        return None
    best = min(believable, key=lambda fit: (-elsewhere[fit.code], fit.distance))
    rivals = {f.code for f in believable if f.distance == best.distance} - {best.code}
    return None if any(elsewhere[r] == elsewhere[best.code] for r in rivals) else best.code


def _fits(box: NumberBox, value: Fraction, attempt: Attempt, own_numbers: bool) -> Iterator[_Fit]:
    for slip in box.slips:
        followed = follow(slip.follows, box, attempt) if own_numbers else None
        targets = [as_written(slip.value)]
        if followed and isinstance(followed.value, Fraction) and followed.earns:
            targets.append(followed.value)
        distance = min(abs(value - target) for target in targets)
        if distance <= as_written(box.tolerance):
            yield _Fit(slip.code, distance)
