"""The switch of language leads to the same question."""

from dataclasses import replace

import pytest

from exgen.core.nodes import Leaf, arms
from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topics


def wordless(question):
    """Its tables, trees and keys, with each name replaced by its place."""

    def cells(table):
        columns = ((table.cells(column), column in table.numeric) for column in table.columns)
        return [each if is_numeric else list(map(each.index, each)) for each, is_numeric in columns]

    def shape(node, table):
        if isinstance(node, Leaf):
            return table.classes.index(node.label) if node.label in table.classes else node.label
        return table.columns.index(node.attribute), [shape(n, table) for _, n in arms(node)]

    def key(box):
        if box.type == "tree":
            return shape(box.answer, box.table)
        if box.type in ("choice", "multiple"):
            right = box.answer if box.type == "multiple" else [box.answer]
            return [option in right for option in box.options]
        return box.answer if box.type in ("number", "rows") else box.type

    tables = list(question.graph.tables.values()) if question.graph else []
    trees = question.graph.trees.values() if question.graph else ()
    shapes = [shape(tree, tables[0]) for tree in trees]
    return question.use, list(map(cells, tables)), shapes, list(map(key, question.boxes))


def assert_the_same(spec):
    english, chinese = (question_for(replace(spec, language=x)) for x in ("en", "zh"))
    assert wordless(english) == wordless(chinese), spec.code


@pytest.mark.parametrize(
    "code",
    [
        "random-forest.hard.default.en.9",
        "random-forest.easy.zhou.en.10",
        "random-forest.extreme.zhou.en.7",
        "id-trap.hard.zhou.en.1",
    ],
)
def test_no_tie_and_no_code_goes_by_the_alphabet(code):
    assert_the_same(Spec.parse(code))


@pytest.mark.slow
@pytest.mark.parametrize("topic", [LESSON, *topics()])
def test_every_topic_is_the_same_in_both_languages(topic):
    assert_the_same(Spec(topic, number=1))
