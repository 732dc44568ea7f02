"""The figures in docs/evidence.md. Usage: python -m tests.simulation.figures [SEED]"""

import sys
from statistics import fmean

from tests.exams import KINDS, LEVELS
from tests.simulation.cohort import CODES, GUESSES, WRONG_BOXES
from tests.simulation.sittings import midterm_papers, one_question_papers

UNRELATED = ("table", "conditional", "subset", "branch", "other")


def of(marked, *habits):
    return [m for m in marked if m.habit in habits]


def with_working(marked):
    return [m for m in marked if m.question["steps"] != "answer"]


def costs_one_box(marked):
    return [m.lost_boxes == [m.work.wrong_box] for m in marked]


def named(marked, *codes):
    return [m.habit in m.slips for m in of(marked, *codes)]


def shares(marked, *habits):
    return [m.share for m in of(marked, *habits)]


def honest(marked):
    return [m for m in marked if m.habit != "copier"]


def named_by_chance(marked, *habits):
    """What a wrong measure was called. A count that is off by one really is a miscount."""
    boxes = (m.wrong_box for m in of(marked, *habits))
    return [box.slip for box in boxes if box.status == "wrong" and "." in box.given]


def named_when_made_once(marked):
    once = (m for m in of(marked, "slip-once") if m.wrong_box.status == "wrong")
    return [m.wrong_box.slip == m.work.slip for m in once]


def measures(marked):
    """Each figure's title, and the values of which it is the mean."""
    working = with_working(marked)
    answer_only = [m for m in marked if m.question["steps"] == "answer"]
    yield "Three-decimal working gets full marks", [s == 1 for s in shares(marked, "careful")]
    yield "One wrong number costs just that box", costs_one_box(of(marked, *WRONG_BOXES))
    yield "… where it changes the best attribute", costs_one_box(of(marked, "flip"))
    yield "A slip made throughout is named", named(marked, *CODES)
    yield "A slip made in one box is named", named_when_made_once(marked)
    yield "An overlooked row is named", ["miscount" in m.slips for m in of(marked, "miscounting")]
    for title, habits in (("a random number", UNRELATED), ("a near miss", ["near-miss"])):
        slips = named_by_chance(marked, *habits)
        yield f"A slip is named for {title}", [slip is not None for slip in slips]
        yield "… and it is `miscount`", [slip == "miscount" for slip in slips]
    titles = (
        "zeros",
        "one number everywhere",
        "random numbers",
        "random numbers, followed through",
    )
    for title, habit in zip(titles, GUESSES, strict=True):
        yield f"Mark for {title}", shares(marked, habit)
    yield "Mark for a neighbour's answers", shares(marked, "copier")
    yield "… with `steps: answer`", shares(answer_only, "copier")
    yield "An honest student is noted for copying", [m.noted for m in honest(marked)]
    yield "A copier of working is noted", [m.noted for m in of(working, "copier")]


def percent(values):
    if not values:
        return ""
    mean = 100 * fmean(values)
    return f"{mean:.0f}%" if mean in (0, 100) else f"{mean:.1f}%"


def print_table(marked, field, groups):
    columns = [list(measures([m for m in marked if m.question[field] == g])) for g in groups]
    print(f"\n| | Cases | All | {' | '.join(groups)} |\n{'|---' * (len(groups) + 3)}|")
    for (title, values), *cells in zip(measures(marked), *columns, strict=True):
        by_group = " | ".join(percent(each) for _, each in cells)
        print(f"| {title} | {len(values):,} | {percent(values)} | {by_group} |")


def main(seed=0):
    marked = list(one_question_papers(seed))
    print(f"{len(of(marked, 'careful')):,} papers, {len(marked):,} scripts")
    print_table(marked, "use", KINDS)
    print_table(marked, "difficulty", LEVELS)
    print("\n| Slip | Papers | Named |\n|---|---|---|")
    for code in CODES:
        print(f"| {code} | {len(named(marked, code))} | {percent(named(marked, code))} |")
    midterm = midterm_papers(seed)
    copiers, others = of(midterm, "copier"), honest(midterm)
    print(
        f"\nThree questions a paper: {sum(m.noted for m in copiers)} of {len(copiers)} copiers "
        f"noted, and {sum(m.noted for m in others)} of {len(others):,} honest students."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
