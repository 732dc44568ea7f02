"""Naming the formula slip behind a wrong number, unless the number fits it only by chance."""

from collections import Counter
from fractions import Fraction

from exgen.grading.carrying import earns, is_filler
from exgen.grading.follow import follow
from exgen.grading.reading.numbers import ReadNumber
from exgen.grading.verdict import Attempt, exactly, is_near
from exgen.model.boxes import NumberBox

_THREE_DECIMALS = Fraction(3, 1000)
"""How near a lone value must be to a slip: about the error of working to three decimals."""
_TWO_DECIMALS = Fraction(1, 200)


def find_slip(box: NumberBox, read: ReadNumber, attempt: Attempt) -> str | None:
    fits = _fits(box, read.value, attempt, own_numbers=True)
    if not fits or is_filler(box, attempt):
        return None
    fitted = _slips_fitted(attempt)
    elsewhere = Counter(code for other in fitted if other != box.id for code in fitted[other])
    alone = _TWO_DECIMALS if read.places == 2 else _THREE_DECIMALS
    ranks = {
        code: (-elsewhere[code], distance)
        for code, distance in fits.items()
        if elsewhere[code] or distance <= alone
    }
    best = [code for code, rank in ranks.items() if rank == min(ranks.values())]
    return best[0] if len(best) == 1 else None


def _slips_fitted(attempt: Attempt) -> dict[str, set[str]]:
    if not attempt.slips_fitted:
        attempt.slips_fitted = {
            box.id: set(_fits(box, value, attempt, own_numbers=False))
            for box in attempt.boxes.values()
            if isinstance(box, NumberBox)
            if isinstance(value := attempt.values.get(box.id), Fraction)
            if not is_near(value, box.key, box)
        }
    return attempt.slips_fitted


def _fits(
    box: NumberBox, value: Fraction, attempt: Attempt, own_numbers: bool
) -> dict[str, Fraction]:
    """How far the value is from each slip that is within the tolerance. A zero shows no method."""
    fits: dict[str, Fraction] = {}
    for slip in box.slips if value else ():
        ways = follow(slip.follows, box, attempt) if own_numbers else ()
        for target in (exactly(slip.value), *(w.value for w in ways if earns(w, box, attempt))):
            if isinstance(target, Fraction) and is_near(value, target, box):
                distance = abs(value - target)
                fits[slip.code] = min(distance, fits.get(slip.code, distance))
    return fits
