"""Whether an answer that follows from the student's own boxes earns credit for that."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from exgen.core.boxes import Box, NumberBox, TreeBox
from exgen.core.text.numbers import PLACES, legibly, places_to_show, true_minus
from exgen.marking.evidence import shows_work
from exgen.marking.follow import Followed, left_over_by
from exgen.marking.verdict import Attempt, Verdict, is_near, shown

_SAME_IN_A_ROW = 3


def carried(box: Box, ways: Sequence[Followed], key: str, attempt: Attempt) -> Verdict | None:
    """The verdict on an answer that follows in these ways, if one of them earns credit."""
    way = next((way for way in ways if earns(way, box, attempt)), None)
    if way is None or not attempt.follow_through:
        return None
    reason = "carried_from_right" if from_right_boxes(way, attempt) else "carried"
    remark = attempt.words.plain(f"feedback.{reason}", inputs=own_inputs(way, attempt), key=key)
    return Verdict("follow_through", attempt.follow_through, remarks=(remark,))


def surplus(box: NumberBox, attempt: Attempt) -> Verdict | None:
    """For a blank box of a list that is shorter on the student's own, which they have worked."""
    order = list(attempt.boxes.values())
    before = order[: attempt.places[box.id]][-1:]
    if not (before and before[0].asks == box.asks and (inputs := left_over_by(box, attempt))):
        return None
    if not (credit := attempt.verdicts[before[0].id].credit):
        return None
    remark = attempt.words.plain("feedback.surplus", boxes=attempt.words.listed(inputs))
    if all(attempt.verdicts[i].status == "correct" for i in inputs):
        return Verdict("correct", Fraction(1), remarks=(remark,))
    credit = min(credit, attempt.follow_through)
    return Verdict("follow_through", credit, remarks=(remark,)) if credit else None


def why_not_carried(way: Followed, attempt: Attempt) -> str:
    reason = "not_carried" if attempt.follow_through else "no_follow_through"
    return attempt.words.plain(f"feedback.{reason}", inputs=own_inputs(way, attempt))


def from_right_boxes(way: Followed, attempt: Attempt) -> bool:
    return all(attempt.verdicts[i].status == "correct" for i in way.inputs)


def from_a_tie(way: Followed, attempt: Attempt) -> bool:
    """Whether it comes only from choices and trees that are just as right as the key's."""
    return from_right_boxes(way, attempt) and not _own_numbers(way, attempt)


def earns(way: Followed, box: Box, attempt: Attempt) -> bool:
    """Whether the step stands on some sound working, and leaves something to work out."""
    if all(isinstance(attempt.boxes[i], TreeBox) for i in way.inputs):
        return all(attempt.verdicts[i].credit for i in way.inputs)
    if _has_only_one_slip(attempt):
        return True
    numbers = _own_numbers(way, attempt)
    # A second way may pass the table by, and then holds on another paper's numbers too.
    if way.is_second_way and not _is_mostly_sound(attempt):
        return False
    supported = way.needs_the_table or any(attempt.verdicts[i].can_carry for i in numbers)
    supported = supported or (way.picks_out and _stand_among_sound_work(numbers, attempt))
    return supported and not _is_trivial(way, box, attempt)


def _has_only_one_slip(attempt: Attempt) -> bool:
    """One error amid sound working is no invention, however little it leaves to work out."""
    errors = [i for i, v in attempt.verdicts.items() if v.status == "wrong" and not v.can_carry]
    return len(errors) == 1 and shows_work(attempt)


def _is_mostly_sound(attempt: Attempt) -> bool:
    """Whether the numbers so far have one unexplained error, or no more than one in four."""
    numbers = (i for i in attempt.verdicts if isinstance(attempt.values.get(i), Fraction))
    sound = [attempt.verdicts[i].can_carry for i in numbers]
    return sound.count(False) <= max(1, len(sound) // 4)


def _stand_among_sound_work(inputs: Collection[str], attempt: Attempt) -> bool:
    """Whether most other numbers of their sort are sound. Another paper's numbers are not."""
    sorts = {attempt.boxes[i].asks for i in inputs}
    sound = [
        verdict.can_carry
        for i, verdict in attempt.verdicts.items()
        if i in attempt.values and i not in inputs and attempt.boxes[i].asks in sorts
    ]
    return len(inputs) <= max(1, sum(sound)) and 2 * sum(sound) >= len(sound)


def is_filler(box: Box, attempt: Attempt) -> bool:
    """Whether one number was put in every box that asks the same, and no one slip explains that."""
    alike = [
        other
        for other in attempt.boxes.values()
        if isinstance(other, NumberBox) and other.asks == box.asks and other.id in attempt.values
    ]
    value = attempt.values[box.id]
    return (
        len(alike) >= _SAME_IN_A_ROW
        and isinstance(value, Fraction)
        and all(attempt.values[other.id] == value for other in alike)
        and len({other.answer for other in alike}) > 1
        and sum(not is_near(value, other.key, other) for other in alike) > 1
    )


def _is_trivial(way: Followed, box: Box, attempt: Attempt) -> bool:
    numbers = _own_numbers(way, attempt)
    if any(is_filler(attempt.boxes[i], attempt) for i in numbers):
        return True
    doubtful = [i for i in way.inputs if not attempt.verdicts[i].can_carry]
    if _found_the_branch(box, attempt):
        doubtful = [i for i in doubtful if i in numbers]
    # Zeros and equal values that come from sound working are the table's doing.
    if not doubtful:
        return False
    is_flat = way.value == 0 or (len(numbers) > 1 and len(set(numbers.values())) == 1)
    if is_flat and not _is_one_slip(way, doubtful, attempt):
        return True
    if isinstance(way.value, tuple) and len(way.value) > 1 and not numbers:
        return True
    return way.idle in doubtful


def _is_one_slip(way: Followed, doubtful: Sequence[str], attempt: Attempt) -> bool:
    """Whether one wrong number, which is wrong nowhere else, meets sound working or the table."""
    slipped, *others = doubtful
    value, numbers = attempt.values[slipped], _own_numbers(way, attempt)
    if others or slipped not in numbers:
        return False
    unsound = (i for i, verdict in attempt.verdicts.items() if not verdict.can_carry)
    if any(i != slipped and attempt.values.get(i) == value for i in unsound):
        return False
    return len(numbers) > 1 or ((way.needs_the_table or way.picks_out) and value != 0)


def _found_the_branch(box: Box, attempt: Attempt) -> bool:
    """Whether an earlier box shows that the student really went down their own branch."""
    return bool(box.path) and any(
        verdict.status == "follow_through" and attempt.boxes[earlier].path == box.path
        for earlier, verdict in attempt.verdicts.items()
    )


def _own_numbers(way: Followed, attempt: Attempt) -> dict[str, Fraction]:
    return {i: value for i in way.inputs if isinstance(value := attempt.values[i], Fraction)}


def own_inputs(way: Followed, attempt: Attempt) -> str:
    """Such as "1a = 0.652, 1b = 0.694"."""

    def written(box_id: str) -> str:
        value = attempt.values[box_id]
        if isinstance(value, Fraction):
            is_small = places_to_show(value) > PLACES
            return f"{box_id} = {true_minus(legibly(value)) if is_small else shown(value)}"
        if isinstance(value, tuple):
            return f"{box_id} = {value[0]}"
        what = "own_rows" if isinstance(value, frozenset) else "own_tree"
        return attempt.words.plain(f"feedback.{what}", box=box_id)

    return attempt.words.listed(map(written, way.inputs))
