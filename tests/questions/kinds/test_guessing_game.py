from math import isqrt

import pytest

import exgen
from exgen.core.errors import ExgenError
from exgen.questions.kinds.guessing_game import thing_sets
from tests import oracle
from tests.exams import LEVELS, boxes, data, variants, write_exam

ARITHMETIC = {
    "even": lambda n: n % 2 == 0,
    "prime": lambda n: pow(2, n - 1, n) == 1,  # The first composite to pass is 341.
    "square": lambda n: isqrt(n) ** 2 == n,
    "three": lambda n: n % 3 == 0,
    "four": lambda n: n % 4 == 0,
    "seven": lambda n: n % 7 == 0,
    "rising": lambda n: str(n)[1] > str(n)[0],
    "sum": lambda n: sum(map(int, str(n))) > 8,
}


def papers(level, things, **settings):
    question = {"use": "guessing-game", "difficulty": level, "things": things}
    return variants(question, 5, **settings)


@pytest.mark.parametrize("things", thing_sets())
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_the_key_agrees_with_the_oracle(level, things):
    columns = set()
    for question in papers(level, things):
        rows, asked, target = data(question)
        gains = [oracle.gain(rows, attribute, target) for attribute in asked]
        assert boxes(question, "entropy")[0]["answer"] == pytest.approx(
            oracle.entropy(rows, target)
        )
        assert [box["answer"] for box in boxes(question, "gain")] == pytest.approx(gains)
        [best] = oracle.best_attributes(rows, asked, target)
        assert boxes(question, "best_attribute")[0]["answer"] == best
        assert min(gains) >= 0.01 and sorted(gains)[-1] - sorted(gains)[-2] >= 0.02
        if level in ("hard", "extreme"):
            assert oracle.split_info(rows, best) < max(oracle.split_info(rows, a) for a in asked)
        assert 5 <= question["minutes"] <= 20
        columns.add(asked.index(best))
    assert len(columns) == len(asked)


@pytest.mark.parametrize(("language", "yes"), [("en", "Yes"), ("zh", "是")])
def test_the_sheet_shows_each_thing_with_its_own_facts(language, yes):
    numbers = thing_sets()["numbers"]
    keys = {wording[language]: key for key, wording in numbers.questions.items()}
    for question in papers("hard", "numbers", language=language):
        shown = question["prompt"][1]["table"]
        assert [row[1:] for row in shown["rows"]] == question["table"]["rows"]
        for name, *answers, _ in shown["rows"]:
            facts = [ARITHMETIC[keys[column]](int(name)) for column in shown["columns"][1:-1]]
            assert [answer == yes for answer in answers] == facts


def test_every_fact_about_a_number_is_true():
    for group in thing_sets()["numbers"].groups:
        assert len({thing.en[0] for thing in group.things}) == 1
        for thing in group.things:
            assert set(thing.yes) == {k for k, holds in ARITHMETIC.items() if holds(int(thing.en))}


@pytest.mark.parametrize("things", thing_sets().values(), ids=thing_sets())
def test_a_set_is_complete(things):
    members = [thing for group in things.groups for thing in group.things]
    assert {key for thing in members for key in thing.yes} == things.questions.keys()
    assert len({thing.en for thing in members}) == len({t.zh for t in members}) == len(members)
    assert all(len(group.things) >= 5 for group in things.groups)
    wordings = [things.singular, things.plural, things.target, *things.questions.values()]
    assert all(w.keys() == {"en", "zh"} for w in [*wordings, *(g.name for g in things.groups)])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"things": "animal"}, 'did you mean "animals"'),
        ({"rows": 30}, "change rows or classes"),
        ({"classes": 6}, "lower classes"),
        ({"scenario": "cars"}, '"scenario" has no meaning for guessing-game'),
    ],
)
def test_an_impossible_request_names_the_remedy(tmp_path, keys, message):
    with pytest.raises(ExgenError, match=message):
        exgen.build(write_exam(tmp_path, {"use": "guessing-game"} | keys), tmp_path / "out")
