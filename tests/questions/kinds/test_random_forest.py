from fractions import Fraction

import pytest

from exgen.core.errors import ExgenError
from exgen.core.text.spans import Strong
from tests import oracle
from tests.exams import LEVELS, PLAY_TENNIS
from tests.questions.kinds import by_squares as hand
from tests.questions.kinds.by_squares import boxes, lost, marked

USE = "random-forest"


def sample(level):
    return hand.questions(USE, difficulty=level, steps="full")


def blocks(question, kind):
    return [block for block in question.prompt if block.type == kind]


def bootstrap(question):
    """As the sheet prints them: the numbers drawn, those rows, and the attributes drawn."""
    spans = blocks(question, "paragraph")[1].text
    drawn, names = (span.strong for span in spans if isinstance(span, Strong))
    numbers = list(map(int, drawn.split(",")))
    rows = oracle.records(question.table.columns, question.table.rows)
    return numbers, [rows[n - 1] for n in numbers], names.replace(" and ", ", ").split(", ")


def ballots(question):
    [text] = (part.text[0] for part in question.parts if "A new row" in part.text[0])
    tests = text.removeprefix("A new row has ").split(". ")[0].split(", ")
    row = dict(test.split(" = ") for test in tests)
    for picture in blocks(question, "tree"):
        node = picture.tree
        while hasattr(node, "branches"):
            [node] = (b.node for b in node.branches if row[node.attribute] in b.values)
        yield node.label


def check(question):
    table = question.table
    numbers, rows, drawn = bootstrap(question)
    assert len(numbers) == len(table.rows)
    left_out = set(range(1, len(numbers) + 1)) - set(numbers)
    assert set(boxes(question, "out_of_bag")[0].answer) == left_out
    assert len(left_out) >= 2

    indices = {a: oracle.gini_index(rows, a, table.target) for a in table.attributes}
    assert {b.attribute: b.key for b in boxes(question, "gini_index")} == {
        attribute: indices[attribute] for attribute in drawn
    }
    assert boxes(question, "gini")[0].key == oracle.gini(rows, table.target)
    winner, second, *_ = sorted(drawn, key=indices.get)
    assert boxes(question, "best_attribute")[0].answer == winner
    assert indices[second] - indices[winner] >= Fraction(3, 100)
    assert min(indices.values()) < indices[winner]

    cast = list(ballots(question))
    assert [box.answer for box in boxes(question, "tree_vote")] == cast
    assert len(cast) / 2 < cast.count(boxes(question, "vote")[0].answer) < len(cast)

    [grid] = blocks(question, "grid")
    falls = [
        (attribute, Fraction(int(size), len(rows)) * (Fraction(before) - Fraction(after)))
        for _, _, (attribute,), (size,), (before,), (after,) in grid.rows
    ]
    assert [(b.attribute, b.key) for b in boxes(question, "weighted_decrease")] == falls
    for box in boxes(question, "importance"):
        assert box.key == sum(fall for a, fall in falls if a == box.attribute) / len(cast)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_the_key_follows_from_the_sheet_and_each_draw_makes_its_point(level):
    for question in sample(level):
        check(question)


@pytest.mark.parametrize("level", LEVELS)
def test_papers_are_alike_in_work_and_differ_in_answers(level):
    papers = sample(level)
    hand.check_alike_in_work(papers)
    places = {bootstrap(q)[2].index(boxes(q, "best_attribute")[0].answer) for q in papers}
    assert len(places) == len(bootstrap(papers[0])[2])
    assert len({boxes(question, "vote")[0].answer for question in papers}) == 2


def test_the_slips_of_a_forest_show():
    for question in sample("medium"):
        table, (numbers, rows, _) = question.table, bootstrap(question)
        everything = oracle.records(table.columns, table.rows)
        once = [everything[n - 1] for n in set(numbers)]
        for wrong_rows, slip in ((once, "repeats-ignored"), (everything, "sample-ignored")):
            values = {
                box: pytest.approx(oracle.gini_index(wrong_rows, box.attribute, table.target), 1e-4)
                for box in boxes(question, "gini_index")
            }
            assert any((s.code, s.value) == (slip, x) for b, x in values.items() for s in b.slips)
        [choice] = boxes(question, "best_attribute")
        overall = min(table.attributes, key=lambda a: oracle.gini_index(rows, a, table.target))
        assert marked(question, {choice.id: overall})[choice.id].slip == "subset-ignored"


@pytest.mark.parametrize("level", LEVELS)
def test_a_misread_tree_costs_only_its_own_box(level):
    for question in sample(level):
        [vote], trees = boxes(question, "vote"), boxes(question, "tree_vote")
        for misread in trees:
            own = {box.id: box.answer for box in trees}
            [own[misread.id]] = set(vote.options) - {misread.answer}
            own[vote.id] = max(vote.options, key=list(own.values()).count)
            assert lost(question, own) == [misread.id]


def test_a_miscalculated_decrease_costs_only_its_own_box():
    for question in sample("easy"):
        [importance] = boxes(question, "importance")
        falls = [
            b for b in boxes(question, "weighted_decrease") if b.attribute == importance.attribute
        ]
        own = {box.id: round(box.answer, 3) for box in falls}
        own[falls[0].id] += 0.1
        own[importance.id] = round(sum(own.values()) / 3, 3)
        assert lost(question, own) == [falls[0].id]


def test_an_importance_follows_from_the_students_own_decreases():
    question = sample("medium")[0]
    box = boxes(question, "importance")[0]
    falls = boxes(question, "weighted_decrease")
    own = {fall.id: round(fall.answer, 3) for fall in falls if fall.attribute == box.attribute}
    [grid] = blocks(question, "grid")
    for fall, (*_, (before,), (after,)) in zip(falls, grid.rows, strict=True):
        if fall.id in own:
            own[fall.id] = round(float(before) - float(after), 3)
    verdict = marked(question, own | {box.id: round(sum(own.values()) / 3, 3)})[box.id]
    assert verdict.status == "follow_through"


@pytest.mark.parametrize("level", LEVELS)
def test_a_teachers_own_table(tmp_path, level):
    entry = {"use": USE, "table": str(PLAY_TENNIS), "difficulty": level, "steps": "full"}
    check(hand.build(tmp_path, entry)[0])


def test_the_book_decides_how_three_values_split(tmp_path):
    entry = {"use": USE, "table": str(PLAY_TENNIS), "difficulty": "hard"}
    [question] = hand.build(tmp_path, entry, book="li")
    assert "one value against the rest" in str(question.prompt)
    rows, target = bootstrap(question)[1], question.table.target
    for box in boxes(question, "gini_index"):
        indices = (
            oracle.gini_index([r | {"is": r[box.attribute] == value} for r in rows], "is", target)
            for value in question.table.values(box.attribute)
        )
        assert box.key == min(indices)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("a,b,c p,q,x q,p,y", "3 attributes or more"),
        ("a,b,c,d " + "p,p,p,x q,q,q,y " * 4, "drawn attributes matter"),
    ],
)
def test_a_table_that_cannot_make_the_question_is_refused(tmp_path, lines, message):
    with pytest.raises(ExgenError, match=message):
        hand.on_table(tmp_path, USE, lines)
