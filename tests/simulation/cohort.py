"""The ways in which a simulated class answers one question."""

from ast import literal_eval
from dataclasses import dataclass, replace

from tests import oracle
from tests.simulation.students import Student

NUMBER_SLIPS = (
    "natural-log", "log10", "sign", "sign/reversed", "unweighted", "unweighted/sum",
    "conditional-for-gain", "stale-rows", "stale-rows/entropy", "wrong-denominator",
    "gini-complement", "gini-as-error",
)  # fmt: skip
TREE_SLIPS = (
    "split-pure", "stopped-early", "leaf-without-class", "minority-leaf", "missing-branch",
    "attribute-reused",
)  # fmt: skip
SLIPS = (*NUMBER_SLIPS, "worst-chosen", *TREE_SLIPS)
"""A slip's code, and after a slash another way of making it."""
CODES = tuple(dict.fromkeys(slip.partition("/")[0] for slip in SLIPS))

WRONG_BOXES = ("table", "conditional", "subset", "branch", "flip", "other")
GUESSES = ("zeros", "equal", "random", "random-followed")


@dataclass(frozen=True)
class Work:
    answers: dict[str, str]
    wrong_box: str | None = None
    slip: str | None = None


def works(sheet, rng, thorough):
    """Each student's work, by habit. A habit that has no occasion on this sheet is left out.

    To save time, the rarer habits are there only if `thorough`.
    """
    careful = Student(sheet).answers()
    found = {"careful": Work(careful), **dict(_slipping(sheet, careful, rng, thorough))}
    if not sheet.numbers:
        return found
    for place in WRONG_BOXES if thorough else ("table",):
        if work := _one_wrong(sheet, careful, place, rng):
            found[place] = work
    if measures := [box for box in sheet.numbers if box["asks"] != "count"]:
        found["near-miss"] = _with_error(sheet, rng.choice(measures), lambda v: _near(v, rng))
    for habit in GUESSES if thorough else ("zeros", "random"):
        found[habit] = Work(_guessed(sheet, habit, rng))
    if not thorough:
        return found
    if work := _slipping_once(sheet, found, rng):
        found["slip-once"] = work
    careless = Student(sheet, err=lambda _, v: _near(v, rng) if rng.random() < 0.4 else v)
    found["careless"] = Work(careless.answers())
    row, attribute = rng.choice(sheet.rows), rng.choice(sheet.attributes)
    if sheet.counts((), attribute)[row[attribute]] > 1:
        overlooked = (attribute, row[attribute], row[sheet.target])
        if (answers := Student(sheet, miscounts=overlooked).answers()) != careful:
            found["miscounting"] = Work(answers)
    return found


def _slipping_once(sheet, found, rng):
    """One box from a student who slips throughout, among careful work."""
    careful = found["careful"].answers
    occasions = [
        (box, code, float(written))
        for code in NUMBER_SLIPS
        for box in (sheet.numbers if code in found else ())
        if _place_of(box) == "subset" or not box.get("path")
        if (written := found[code].answers[box["id"]]) != careful[box["id"]]
    ]
    if not occasions:
        return None
    box, code, value = rng.choice(occasions)
    return replace(_with_error(sheet, box, lambda _: value), slip=code)


def _slipping(sheet, careful, rng, thorough):
    kinds = {box["type"] for box in sheet.boxes}
    for code in CODES:
        slip = rng.choice([way for way in SLIPS if way.partition("/")[0] == code])
        shows_in = {"tree"} if slip in TREE_SLIPS else {"number"}
        shows_in |= {"stale-rows": {"tree"}, "worst-chosen": {"choice", "tree"}}.get(slip, set())
        if shows_in & kinds and (thorough or slip not in TREE_SLIPS):
            answers = Student(sheet, slip).answers()
            boxes = (box for box in sheet.boxes if box["type"] in shows_in)
            if any(_shows(sheet, box, answers[box["id"]], careful[box["id"]]) for box in boxes):
                yield code, Work(answers)


def _shows(sheet, box, written, careful):
    if written == careful or box["type"] != "tree":
        return written != careful
    # Through a tie, another tree may be just as right.
    return not oracle.is_id3_tree(literal_eval(written), sheet.rows, sheet.target)


def _place_of(box):
    if box["asks"] in ("entropy", "gini"):
        return "branch" if box.get("path") else "table"
    if box["asks"] in ("conditional_entropy", "gini_index"):
        return "conditional"
    return "subset" if box["asks"].startswith("subset") else "other"


def _one_wrong(sheet, careful, place, rng):
    """One wrong number, and all that follows from it. A flip also changes the best attribute."""
    boxes = [box for box in sheet.numbers if _place_of(box) == place.replace("flip", "conditional")]
    best = next((box["id"] for box in sheet.boxes if box["asks"] == "best_attribute"), None)

    def wrong(value):
        if isinstance(value, int):
            return value + 1 if value == 1 else value + rng.choice([-1, 1])
        # A number that is already on the sheet could make the next step trivial.
        number = round(rng.uniform(0.01, 0.99), 3)
        is_new = f"{number:.3f}" not in careful.values()
        return number if is_new and abs(number - value) > 0.03 else wrong(value)

    for _ in range(20 if boxes else 0):
        work = _with_error(sheet, rng.choice(boxes), wrong)
        if place != "flip" or work.answers[best] != careful[best]:
            return work
    return None


def _with_error(sheet, box, wrong):
    student = Student(sheet, err=lambda at, value: wrong(value) if at is box else value)
    return Work(student.answers(), box["id"])


def _near(value, rng):
    if isinstance(value, int):
        return value
    return round(value + rng.choice([-1, 1]) * rng.uniform(0.007, 0.04), 3)


def _guessed(sheet, habit, rng):
    """Made-up numbers, the choices that they point to, and no rows or tree."""
    same = 0.0 if habit == "zeros" else round(rng.uniform(0.1, 0.9), 3)

    def made_up(box, value):
        if habit == "random-followed" and box["asks"] in ("gain", "gain_ratio"):
            given = {other["asks"] for other in sheet.numbers if not other.get("path")}
            if not box.get("path") and (box["asks"] != "gain" or "conditional_entropy" in given):
                return value
        if box["asks"] == "count":
            return rng.randint(1, len(sheet.rows)) if habit.startswith("random") else 1
        return round(rng.uniform(0.001, 1), 3) if habit.startswith("random") else same

    answers = Student(sheet, err=made_up).answers()
    for box in sheet.boxes:
        if box["type"] in ("rows", "tree"):
            del answers[box["id"]]
        elif box["asks"] == "most_uncertain":
            answers[box["id"]] = rng.choice(box["options"])
        elif box["asks"] == "count" and habit == "zeros":
            answers[box["id"]] = "0"
    return answers
