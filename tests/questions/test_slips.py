"""Each common slip shows in some box, and the key foretells the value that it gives."""

from math import e, log
from statistics import mean

import pytest

from tests import oracle
from tests.exams import KINDS, LEVELS, boxes, data, sample
from tests.questions.answers import right_number
from tests.questions.generate.figures import NOISE, merit

IN_BITS = ("natural-log", "log10", "sign")
OF_GAINS = (*IN_BITS, "unweighted-mean", "unweighted-sum", "conditional-for-gain")
COMMON = {
    "entropy": IN_BITS,
    "information-gain": OF_GAINS,
    "id3-tree": OF_GAINS,
    "gain-ratio": (*OF_GAINS, "wrong-denominator"),
    "gini": ("gini-complement", "gini-as-error", "unweighted-mean", "unweighted-sum"),
}


def slipped(question, box):
    """What each slip that can be made in a number box would put there."""
    everything, _, target = data(question)
    rows, attribute = oracle.reaching(everything, box.get("path", {})), box.get("attribute")
    asks, right = box["asks"], float(right_number(question, box))
    values = sorted({row[attribute] for row in rows}) if attribute else []
    parts = [oracle.reaching(rows, {attribute: value}) for value in values] or [rows]
    impurities = [(oracle.gini if "gini" in asks else oracle.entropy)(p, target) for p in parts]
    unweighted = {"unweighted-mean": mean(impurities), "unweighted-sum": sum(impurities)}
    before = oracle.entropy(rows, target)
    if asks == "count":
        return {}
    if asks == "gain_ratio":
        return {"wrong-denominator": oracle.gain(rows, attribute, target) / before}
    if "gini" in asks:
        errors = sum(row[target] != oracle.majorities(p, target)[0] for p in parts for row in p)
        wrong = {"gini-complement": 1 - right, "gini-as-error": errors / len(rows)}
        return wrong | (unweighted if asks == "gini_index" else {})
    wrong = {"natural-log": right * log(2, e), "log10": right * log(2, 10), "sign": -right}
    if asks == "conditional_entropy":
        wrong |= unweighted
    if asks == "gain":
        wrong |= {code: before - after for code, after in unweighted.items()}
        wrong["conditional-for-gain"] = before - right
    if "path" in box and asks in ("entropy", "gain"):
        wrong["stale-rows-entropy"] = oracle.entropy(everything, target) - (before - right)
        if asks == "gain":
            wrong["stale-rows-table"] = oracle.gain(everything, attribute, target)
    return wrong


def numbers(question):
    return [box for box in question["boxes"] if box["type"] == "number"]


@pytest.mark.parametrize("steps", ["root", "full"])
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_each_slip_moves_some_box_beyond_its_tolerance(kind, level, steps):
    stale = ("stale-rows-entropy", "stale-rows-table")
    expected = {*COMMON[kind], *(stale if (kind, steps) == ("id3-tree", "full") else ())}
    for question in sample(kind, level, steps):
        showing = {
            code
            for box in numbers(question)
            for code, value in slipped(question, box).items()
            if abs(round(float(value), 3) - box["answer"]) > box["tolerance"]
        }
        assert showing == expected


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_box_records_just_the_slips_that_show_in_it(kind, level):
    for question in sample(kind, level, "full"):
        for box in numbers(question):
            showing = [
                (code, float(value))
                for code, value in slipped(question, box).items()
                if abs(value - box["answer"]) > box["tolerance"] + NOISE
            ]
            recorded = [(slip["code"], slip["value"]) for slip in box["slips"]]
            pairs = [
                (ours, theirs)
                for ours in showing
                for theirs in recorded
                if ours[0].startswith(theirs[0]) and abs(ours[1] - theirs[1]) < 1e-6
            ]
            assert {ours for ours, _ in pairs} == set(showing), box["id"]
            assert {theirs for _, theirs in pairs} == set(recorded), box["id"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS[1:])
def test_the_worst_attribute_is_foretold(kind, level):
    for question in sample(kind, level, "root"):
        rows, attributes, target = data(question)
        scores = {attribute: merit(kind, rows, attribute, target) for attribute in attributes}
        worst = [a for a in attributes if scores[a] < min(scores.values()) + NOISE]
        [box] = boxes(question, "best_attribute")
        assert [(s["code"], s["values"]) for s in box["slips"]] == [("worst-chosen", worst)]
        assert box["answer"] not in worst
