from types import SimpleNamespace

import pytest

from exgen.documents.plain import plain_blocks
from exgen.questions.bank.contents import load_bank
from exgen.tutor import drawing
from exgen.tutor.drawing import offering, question_for, shared_with_class
from exgen.tutor.mock import mock_exam
from exgen.tutor.spec import Spec
from exgen.tutor.topics import chapters, topic_name
from tests.banks import concept, write_bank

PROBLEM = {
    "id": "my-count",
    "title": {"zh": "数一数"},
    "tables": {"D": {"rows": 9, "columns": {"A": ["T", "F"], "Class": ["+", "-"]}}},
    "text": {"zh": "<<D>>"},
    "parts": [{"text": {"zh": "有几个样本？"}, "ask": "count(D)"}],
}


@pytest.fixture
def own(tmp_path):
    small = {"id": "my-gini", "kind": "gini", "rows": 10, "difficulty": "easy", "points": 7}
    lists = {"concepts": [concept(topic="gain")], "presets": [small], "problems": [PROBLEM]}
    return load_bank("en", [write_bank(tmp_path, **lists).parent]).own


def test_a_teachers_questions_are_a_chapter_while_they_are_offered(own):
    with offering(own):
        assert chapters()["own"] == ("my-gini", "my-count", "concepts-own")
        assert Spec.parse("my-count.easy.default.en.1").topic == "my-count"
        assert topic_name("my-count", Spec("my-count").words) == "数一数"
        assert plain_blocks(question_for(Spec("concepts-own")).prompt) == "Which?"
        sized = question_for(Spec("my-gini", "hard"))
        assert (len(sized.table.rows), sized.points) == (10, 7)
        # In the one language that it has.
        assert question_for(Spec("my-count")).parts[0].text == ("有几个样本？",)
    assert "own" not in chapters()


def test_built_in_links_keep_their_questions(own):
    def prompts():
        specs = [Spec("concepts-gain", number=number) for number in range(12)]
        mock = mock_exam(Spec("mock", number=3))
        return [question_for(spec).prompt for spec in specs], [s.topic for s, _ in mock.questions]

    before = prompts()
    with offering(own):
        assert prompts() == before


def test_a_class_that_chooses_a_topic_together_gets_one_question(monkeypatch):
    def dealt(at, topic, number):
        monkeypatch.setattr(drawing, "time", SimpleNamespace(monotonic=lambda: at))
        return shared_with_class(Spec(topic, number=number)).number

    monkeypatch.setattr(drawing, "_last_dealt", {})
    assert [dealt(100, "gini", 1), dealt(101, "gini", 2), dealt(101, "entropy", 3)] == [1, 1, 3]
    assert dealt(103, "gini", 4) == 4
