"""Find my mistake. The figures are those of the play-tennis table, worked by hand."""

import re

import pytest

from exgen.core.blocks import Paragraph
from exgen.core.record import read_record
from exgen.documents.plain import plain_text
from exgen.tutor.drawing import question_for
from exgen.tutor.mistake import find_mistake
from exgen.tutor.spec import Spec
from exgen.tutor.steps import Steps
from exgen.tutor.topics import CONCEPTS, LESSON, topics
from tests.questions.problems.test_course_questions import PROBLEMS, sitting
from tests.tutor.erring import outcomes

TENNIS = Spec(LESSON)
KINDS = [topic for topic in topics() if not topic.startswith(CONCEPTS)]
QUICK = ["id3-tree", "gain-ratio", "threshold", "missing-values", "random-forest", "boosting"]
SIZES = ["5", "4", "5"]


def search(answers, box, *replies, spec=TENNIS):
    question = question_for(spec)
    (box,) = (each for each in question.boxes if each.id == box)
    return find_mistake(question, answers, box, spec.words, replies)


def said(found, tone):
    blocks = (block for line in found.lines if line.tone == tone for block in line.blocks)
    return " ".join(plain_text(block.text) for block in blocks if isinstance(block, Paragraph))


def asked(found):
    return plain_text(found.step.name)


def test_it_goes_down_to_the_rows_and_back_up_with_the_corrected_value():
    answers, down = {"1a": "0.94", "1f": "0.335"}, ["0.605", *SIZES, "0.722"]
    counting = search(answers, "1f", *down)
    assert asked(counting) == "The number of “No” among rows with Outlook = Sunny"
    assert counting.focus.rows == (0, 1, 7, 8, 10)
    found = search(answers, "1f", *down, "4")
    assert "slip in counting" in said(found, "found")
    assert found.focus.rows == (0, 1, 7)
    up = search(answers, "1f", *down, "4", "3", "0.971", "0.694")
    assert "0.940 - 0.694" in str(up.asking)
    done = search(answers, "1f", *down, "4", "3", "0.971", "0.694", "0.246")
    assert (done.step, done.mended) == (None, {"1b": "0.694", "1f": "0.246"})


@pytest.mark.parametrize("entropy", ["0.971", "0.97", "-3/5*log2(3/5) - 2/5*log2(2/5)"])
def test_where_all_beneath_is_right_the_fault_is_in_combining_it(entropy):
    found = search({"1b": "0.8"}, "1b", *SIZES, entropy, "0", entropy)
    assert "weighted entropy after splitting all rows by Outlook" in said(found, "found")
    assert "putting it together" in said(found, "found")


def test_a_slip_that_lies_deeper_is_named():
    found = search({"1b": "0.587"}, "1b", *SIZES, "0.673", "3", "2")
    assert "natural logarithm" in said(found, "found")


def test_a_second_mistake_is_found_on_the_way_up():
    first = ["4", "5", "0.5"]
    found = search({"1b": "0.5"}, "1b", *first, "4", "6")
    assert [finding.after for finding in found.findings] == [1, 5]
    assert "Outlook = Rain" in asked(found)


def test_one_who_does_not_know_is_led_down_and_then_told():
    found = search({"1a": "0.5"}, "1a", "", "")
    assert said(found, "told").endswith("the answer is 5.")
    assert search({"1a": "0.5"}, "1a", "", "", "").told == ["1a"]


def test_a_reply_that_cannot_be_read_is_asked_for_again():
    before, after = search({"1a": "0.5"}, "1a"), search({"1a": "0.5"}, "1a", "0.9.4")
    assert (after.step, after.lines) == (before.step, before.lines)
    assert len(after.asking) > len(before.asking)


def test_under_a_choice_only_the_chosen_and_the_best_are_compared():
    found = search({"1j": "Wind"}, "1j", "0.247", "0.048")
    assert "choosing by them" in said(found, "found")


def test_a_tree_is_searched_from_its_highest_wrong_node():
    tree = "Outlook(Sunny: Wind(Weak: Yes, Strong: Yes), Overcast: Yes, Rain: Wind({}))"
    answers = {"1k": tree.format("Weak: No, Strong: No")}
    first = search(answers, "1k")
    assert asked(first) == "The gain of splitting rows with Outlook = Sunny by Wind"
    assert first.focus.rows == (0, 1, 7, 8, 10)
    assert "deciding from them" in said(search(answers, "1k", "0.02", "0.971"), "found")


def test_a_list_of_rows_is_searched_for_its_first_wrong_row():
    spec = Spec("random-forest")
    missed, *others = question_for(spec).boxes[0].answer
    found = search({"1a": ", ".join(map(str, others))}, "1a", spec=spec)
    assert f"row {missed}: your list leaves it out" in said(found, "found")
    assert found.focus.rows == (missed - 1,)


def test_there_is_nothing_to_find_in_a_right_or_a_blank_box():
    for answers in ({}, {"1a": "0.94"}):
        assert (search(answers, "1a").lines, search(answers, "1a").step) == ([], None)


def assert_every_error_is_found(question, words, each):
    students = list(outcomes(question, words, 1, each))
    assert [each for each in students if not (each.is_found and each.is_mended)] == []
    assert students or not any(box.quantity for box in question.boxes)


def assert_every_step_is_worded(question, words):
    """No name of ours shows, such as `gini_index` or `subset(D, ...)`."""
    steps = Steps(question, {}, words)
    waiting, seen = list(steps.quantity_of.values()), set()
    while waiting:
        for quantity in steps.beneath(waiting.pop()):
            if (function := quantity.function) not in seen:
                seen.add(function)
                waiting.append(quantity)
                step = steps.step(quantity)
                name = "".join(span for span in step.name if isinstance(span, str))
                assert step.name and not re.search(r"[a-z][_(]|\{\w+\}|None", name), name


@pytest.mark.parametrize("topic", QUICK)
@pytest.mark.sweep
def test_one_random_error_is_found(topic):
    assert_every_error_is_found(question_for(Spec(topic)), TENNIS.words, 1)


@pytest.mark.slow
@pytest.mark.parametrize("topic", KINDS)
def test_one_random_error_is_found_in_every_kind(topic):
    spec = Spec(topic, language="zh" if len(topic) % 2 else "en")
    assert_every_error_is_found(question_for(spec), spec.words, 1)
    assert_every_step_is_worded(question_for(spec), spec.words)


@pytest.mark.slow
@pytest.mark.parametrize("name", PROBLEMS)
def test_one_random_error_is_found_in_a_teachers_own_question(name, tmp_path):
    sitting(name, tmp_path)
    (question,) = read_record(tmp_path / "out" / "exam.json").papers[0].questions
    assert_every_error_is_found(question, TENNIS.words, 1)
    assert_every_step_is_worded(question, TENNIS.words)


@pytest.mark.parametrize("kind", ["c45-tree", "cart-tree"])
def test_one_random_error_is_found_on_a_pasted_table(kind):
    rows = "red,1,y red,3,y blue,2,y blue,8,n red,9,n green,1,n green,2,n green,7,y blue,6,n"
    gaps = " ?,4,y green,?,n" if kind == "c45-tree" else ""
    spec = Spec(kind, "medium", table=f"Hue,Size,Ripe {rows}{gaps}".replace(" ", "\n"))
    assert_every_error_is_found(question_for(spec), spec.words, 1)


@pytest.mark.parametrize("reply", ["5/14", "0.971"])
def test_a_share_in_place_of_a_count_is_asked_for_again_and_not_blamed(reply):
    again = search({"1b": "0.624"}, "1b", reply)
    assert (again.findings, asked(again)) == ([], "The number of rows with Outlook = Sunny")
    assert "whole number" in str(again.asking)
    onward = search({"1b": "0.624"}, "1b", reply, "5")
    assert (onward.findings, asked(onward)) == ([], "The number of rows with Outlook = Overcast")


def test_a_step_that_was_never_tried_is_not_said_to_have_gone_wrong():
    told = said(search({"1a": "0.5"}, "1a", ""), "found")
    assert told.startswith("Start with this step")
    assert "Count them one by one" in told
