"""Tables read like real ones, in both languages."""

import re
from itertools import product

import pytest
import yaml

from tests.exams import data, drawn, sample, variants, with_trap
from tests.needs import ROOT
from tests.questions.generate import figures

SCENARIOS = {
    scenario["id"]: scenario
    for path in sorted((ROOT / "question_bank" / "scenarios").glob("*.yaml"))
    for scenario in yaml.load(path.read_bytes(), yaml.BaseLoader)["scenarios"]
}
HAN = re.compile("[\u4e00-\u9fff]")


def orders(scenario, language, classes):
    """Each column's values, from those that speak for the first class to those for the last."""
    [scale] = (s[language] for s in scenario["classes"] if len(s[language]) == classes)
    attributes = {a["name"][language]: a["values"][language] for a in scenario["attributes"]}
    return attributes | {scenario["target"][language]: scale}


def ranks(question, language):
    """The order of the values in the scenario whose story the question tells."""
    opening = question["prompt"][0]["text"][0]
    [scenario] = (s for s in SCENARIOS.values() if s["story"][language] in opening)
    return orders(scenario, language, figures.size(question)[2])


def classify(tree, row):
    while isinstance(tree, dict):
        [(attribute, branches)] = tree.items()
        tree = branches[row[attribute]]
    return tree


def check_monotone(question):
    """Raising one value, all else equal, never lowers the class."""
    order = ranks(question, "en")
    _, attributes, target = data(question)
    for tree, values in product(figures.trees(question), product(*map(order.get, attributes))):
        row = dict(zip(attributes, values, strict=True))
        for attribute in attributes:
            classes = [classify(tree, row | {attribute: value}) for value in order[attribute]]
            assert classes == sorted(classes, key=order[target].index)


def test_there_are_at_least_twelve():
    assert len(SCENARIOS) >= 12


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=list(SCENARIOS))
def test_a_scenario_serves_every_level_in_both_languages(scenario):
    for classes in (2, 3):
        english, chinese = (orders(scenario, language, classes) for language in ("en", "zh"))
        assert len(english) == len(scenario["attributes"]) + 1 > 5
        assert [len(set(v)) for v in chinese.values()] == [len(v) for v in english.values()]
        assert [len(set(v)) for v in english.values()] == [len(v) for v in chinese.values()]
        assert all(map(HAN.search, [scenario["story"]["zh"], *chinese]))
        assert not HAN.search(scenario["story"]["en"] + str(english))


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.sweep
def test_a_scenario_gives_the_same_sensible_table_in_both_languages(name):
    entry = {"use": "id3-tree", "difficulty": "easy", "scenario": name}
    numbered = []
    for language in ("en", "zh"):
        [question] = variants(entry, 1, language=language, seed=name)
        order = orders(SCENARIOS[name], language, 2)
        rows = data(question)[0]
        numbered.append([[order[column].index(row[column]) for column in row] for row in rows])
    assert numbered[0] == numbered[1]
    check_monotone(variants(entry, 1, language="en", seed=name)[0])


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_trees_are_monotone(level):
    for question in sample("id3-tree", level, "root"):
        check_monotone(question)


@pytest.mark.parametrize("trap", ["tie", "empty", "vote"])
def test_trees_with_a_trap_are_monotone(trap):
    for question in with_trap(trap):
        check_monotone(question)


@pytest.mark.slow
def test_the_questions_of_a_paper_tell_different_stories():
    [paper] = drawn(*[{"use": "entropy", "difficulty": "easy"}] * 12)
    assert len({question["prompt"][0]["text"][0] for question in paper["questions"]}) == 12
