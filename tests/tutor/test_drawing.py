import csv
import json
from dataclasses import replace

import pytest

import exgen
from exgen.core.errors import ExgenError
from exgen.questions.bank.contents import load_bank
from exgen.questions.generate.rng import Rng
from exgen.tutor import drawing
from exgen.tutor.drawing import question_for
from exgen.tutor.lesson import guidance, play_tennis
from exgen.tutor.mock import mock_exam
from exgen.tutor.spec import Spec
from exgen.tutor.topics import CONCEPTS, LESSON, MOCK, topics
from tests.exams import write_exam
from tests.needs import ROOT


def afresh(spec):
    return drawing._drawn.__wrapped__(spec)


def test_every_kind_and_every_concept_topic_can_be_practised():
    bank = load_bank("en")
    assert set(topics()) == {*bank.presets, *(CONCEPTS + topic for topic in bank.topics)}


def test_a_code_gives_its_question_again():
    spec = Spec.parse("gini.medium.zhou.zh.4821")
    assert spec == Spec("gini", "medium", "zhou", "zh", 4821)
    assert spec.code == "gini.medium.zhou.zh.4821"
    assert afresh(spec) == afresh(spec)
    assert afresh(replace(spec, number=4822)).table != afresh(spec).table


def test_the_other_language_asks_the_same():
    english, chinese = (question_for(Spec("gini", language=x, number=7)) for x in ("en", "zh"))
    assert english.table.columns != chinese.table.columns
    assert [b.answer for b in english.boxes[:-1]] == [b.answer for b in chinese.boxes[:-1]]


@pytest.mark.parametrize(
    "code",
    [
        "",
        "gini",
        "nonsense.easy.default.en.1",
        "gini.brutal.default.en.1",
        "gini.easy.knuth.en.1",
        "gini.easy.default.fr.1",
        "gini.easy.default.en.-1",
        "gini.easy.default.en.١",
        "gini.easy.default.en.1234567890",
        "gini.easy.default.en.1.notpacked",
        Spec("gini", table="a,b\n1,2").code[:-3],
        Spec("gini", table="a" * 1_000_000).code,
        Spec("random-forest", table="a,b\n1,2").code,
    ],
    ids=lambda code: code[:40],
)
def test_what_is_no_code_is_refused(code):
    with pytest.raises(ExgenError, match="not the code of a question"):
        Spec.parse(code)


def test_no_stream_of_practice_is_one_of_an_exams(tmp_path, monkeypatch):
    seeds, start = [], Rng.__init__
    monkeypatch.setattr(Rng, "__init__", lambda rng, *key: seeds.append(key[0]) or start(rng, *key))
    spec = Spec("information-gain", "medium", number=500)
    practised = afresh(spec).table
    (seed,) = set(seeds)
    assert isinstance(seed, int)
    # Even the very seed that practice used, typed as a number or as text, draws another table.
    file = write_exam(tmp_path, {"use": "information-gain"})
    for turn, typed in enumerate((seed, str(seed), 500)):
        seeds.clear()
        exam = exgen.build(file, tmp_path / str(turn), seed=typed, format="none")
        assert {type(each) for each in seeds} == {str}
        assert exam.papers[0].questions[0].table.digest != practised.digest
    assert Rng(seed).uniform() != Rng(json.dumps(seed)).uniform()


def test_counting_up_deals_every_concept_of_a_topic():
    concepts = load_bank("en").concepts.values()
    specs = (
        Spec("concepts-pruning", level, number=number)
        for level in ("easy", "medium", "hard", "extreme")
        for number in range(20)
    )
    dealt = {question_for(spec).use for spec in specs}
    assert dealt == {concept.id for concept in concepts if concept.entry.topic == "pruning"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_lesson_is_the_books_table_with_guidance(language):
    spec = Spec(LESSON, language=language)
    question = question_for(spec)
    gains = [round(box.answer, 3) for box in question.boxes if box.asks == "gain"]
    assert gains == [0.247, 0.029, 0.152, 0.048]
    assert set(guidance(spec, question)) == {"1a", "1b", "1f", "1j", "1k"}


def test_the_lesson_and_the_example_are_one_table():
    with (ROOT / "examples" / "play-tennis.csv").open(newline="") as file:
        table = play_tennis("en")
        assert [table.columns, *table.rows] == list(map(tuple, csv.reader(file)))


def test_a_mock_exam_has_distinct_boxes_and_time_to_spare():
    mock = mock_exam(Spec(MOCK, number=3))
    boxes = [box for _, question in mock.questions for box in question.boxes]
    assert len({box.id for box in boxes}) == len(boxes)
    assert {"tree", "number"} <= {box.type for box in boxes} - {"text"}
    assert mock.minutes > sum(question.minutes for _, question in mock.questions)
