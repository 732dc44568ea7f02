"""The printed lines are checked as a student would check them, with the oracle."""

import re
from collections import Counter
from math import e, log

import pytest

import exgen
from exgen.core.errors import ExgenError
from tests import oracle
from tests.exams import LEVELS, PLAY_TENNIS, boxes, data, variants, write, write_exam

ROUNDING = 0.02
SLIPS = {"easy": 5, "medium": 5, "hard": 6, "extreme": 7}


def papers(level):
    return variants({"use": "find-the-error", "difficulty": level}, 2 * SLIPS[level])


def entropy(counts, total=None, base=2):
    total = total or sum(counts)
    return -sum(n / total * log(n / total, base) for n in counts if n)


def checked(question):
    """For each line: whether it follows from those above, its true value, and slips that fit."""
    rows, _, target = data(question)
    *_, setting, grid = question["prompt"]
    classes = [cell[0] for cell in grid["header"][2:-1]]
    words = "".join(span for span in setting["text"] if isinstance(span, str))
    node = oracle.reaching(rows, re.findall(r"that have (.+) = (.+), looking", words))
    sets, subsets, earlier = [], [], {}
    for _, name, *cells, [result] in grid["rows"][:-1]:
        symbol, value = result["math"].rsplit(" = ", 1)
        value, names = float(value), re.findall(r"\\text\{(.+?)\}", symbol)
        if name != [""]:
            here = oracle.reaching(node, [names]) if names else rows if symbol == "H(D)" else node
            counts = [int(cell[0]) for cell in cells]
            (subsets if names else sets).append((sum(counts), value))
            if counts != [[row[target] for row in here].count(label) for label in classes]:
                assert value == pytest.approx(entropy(counts), abs=0.001)
                yield False, oracle.entropy(here, target), ["class count"]
                continue
            true = follows = oracle.entropy(here, target)
            slips = {}
        else:
            (total, before), (_, whole) = sets[-1], sets[0]
            if symbol.startswith("H"):
                sizes, weighted = [n for n, _ in subsets], sum(n * h for n, h in subsets)
                measure, follows = "conditional_entropy", weighted / total
                slips = {"without weights": sum(h for _, h in subsets) / len(subsets)}
                slips["Whole table"] = weighted / len(rows)
                subsets = []
            elif "Gain}" in symbol:
                after = earlier["conditional_entropy"]
                measure, follows = "gain", before - after
                slips = {"given as the gain": after, "Whole table": whole - after}
            elif "SplitInfo" in symbol:
                measure, follows, slips = "split_info", entropy(sizes, total), {}
            else:
                measure, follows = "gain_ratio", earlier["gain"] / earlier["split_info"]
                slips = {"divided by": earlier["gain"] / before}
            earlier[measure] = value
            true = getattr(oracle, measure)(node, *names, *[target] * (measure != "split_info"))
        slips |= {"Natural": follows * log(2, e), "Base-10": follows * log(2, 10)}
        assert value >= 0
        assert not 0.001 < abs(value - follows) < 1.5 * ROUNDING
        fitting = [words for words, wrong in slips.items() if abs(wrong - value) < 0.01]
        yield abs(value - follows) < ROUNDING, true, fitting


def check(question):
    lines = list(checked(question))
    [(number, true, [slip])] = [
        (n, *rest) for n, (sound, *rest) in enumerate(lines, 1) if not sound
    ]
    assert boxes(question, "wrong_line")[0]["answer"] == number
    assert slip in boxes(question, "slip")[0]["answer"]
    assert boxes(question, "right_value")[0]["answer"] == pytest.approx(true)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_exactly_one_line_does_not_follow_and_one_slip_explains_it(level):
    for question in papers(level):
        check(question)
        assert 5 <= question["minutes"] <= 20


@pytest.mark.parametrize("level", LEVELS)
def test_slips_and_places_are_spread(level):
    slips = Counter(boxes(question, "slip")[0]["answer"] for question in papers(level))
    assert list(slips.values()) == [2] * SLIPS[level]
    assert len({boxes(question, "wrong_line")[0]["answer"] for question in papers(level)}) >= 5


@pytest.mark.parametrize("level", ["medium", "extreme"])
def test_an_own_table_gets_another_slip_on_each_paper(level):
    entry = {"use": "find-the-error", "table": str(PLAY_TENNIS), "difficulty": level}
    questions = variants(entry, 4)
    for question in questions:
        check(question)
    assert len({boxes(question, "slip")[0]["answer"] for question in questions}) == 4


def test_a_table_with_no_room_for_a_slip_is_refused(tmp_path):
    write(tmp_path / "tiny.csv", "Wind,Play\nWeak,Yes\nStrong,No\n")
    file = write_exam(tmp_path, {"use": "find-the-error", "table": "tiny.csv"})
    with pytest.raises(ExgenError, match="no slip can be planted"):
        exgen.build(file, tmp_path / "out")
