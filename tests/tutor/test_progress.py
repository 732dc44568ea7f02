import json
from dataclasses import replace

import pytest

from exgen.documents.key_view import answer_text
from exgen.tutor.checking import check
from exgen.tutor.drawing import question_for
from exgen.tutor.progress import Progress
from exgen.tutor.progress_file import ProgressFile
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topics
from tests.needs import ROOT

GINI, GAIN = Spec("gini"), Spec("information-gain")


def answered(progress, spec, answers):
    question = question_for(spec)
    return progress.after_checks(spec, question, check(question, answers, spec.words).values())


def passed(progress, spec):
    return answered(
        progress, spec, {box.id: answer_text(box, spec.words) for box in question_for(spec).boxes}
    )


def failed(progress, spec):
    return answered(progress, spec, {box.id: "7" for box in question_for(spec).boxes})


def given_up(progress, spec):
    question = question_for(spec)
    return progress.after_showing(spec, question, [box.id for box in question.boxes])


def suggested(progress):
    spec = progress.next("default", "en", 1)
    return spec.topic, spec.level


def test_a_newcomer_gets_the_lesson_and_then_the_first_topic():
    assert suggested(Progress())[0] == LESSON
    assert suggested(passed(Progress(), Spec(LESSON))) == ("entropy", "easy")


def test_next_raises_the_level_until_a_topic_is_mastered():
    progress = passed(passed(Progress(), GINI), GAIN)
    assert suggested(progress) == ("gini", "medium")
    assert not progress.standing("gini").is_mastered
    progress = passed(passed(progress, replace(GINI, level="hard")), replace(GAIN, number=2))
    assert progress.standing("gini").is_mastered
    assert suggested(progress)[0] != "gini"


def test_next_goes_for_the_weakest_topic():
    assert suggested(passed(given_up(Progress(), GINI), GAIN)) == ("gini", "easy")


def test_failing_a_level_takes_it_back_but_no_easier_one():
    hard = replace(GINI, level="hard")
    progress = failed(passed(Progress(), hard), replace(hard, number=2))
    assert progress.standing("gini").level == "hard"
    assert not progress.standing("gini").is_mastered


@pytest.mark.parametrize("tried", [{}, {"1a": "7"}])
def test_reading_a_solution_takes_nothing_away(tried):
    mastered = passed(Progress(), replace(GINI, level="hard"))
    assert given_up(answered(mastered, GINI, tried), GINI).topics == {"gini": (3, 100)}


def test_a_question_counts_though_a_box_is_left_blank():
    first, *others = question_for(GAIN).boxes
    progress = answered(Progress(), GAIN, {b.id: answer_text(b, GAIN.words) for b in others})
    earned = round(100 - 100 * first.points / question_for(GAIN).points)
    assert progress.topics == {"information-gain": (1, earned)}


def test_a_question_counts_without_its_short_answer():
    assert passed(Progress(), Spec("own-measure")).topics == {"own-measure": (1, 100)}


def test_next_goes_for_the_step_that_went_wrong_until_its_topic_is_passed():
    spec = Spec("id3-tree")
    boxes = question_for(spec).boxes
    box = next(box for box in boxes if box.asks == "conditional_entropy")
    answers = {each.id: answer_text(each, spec.words) for each in boxes} | {box.id: "7"}
    progress = answered(Progress(), spec, answers)
    assert suggested(progress) == ("information-gain", "easy")
    assert "weighting the subsets’ entropies" in progress.why(GAIN)
    progress = progress.after_finding(spec, box, "class_count")
    assert suggested(progress) == ("entropy", "easy")
    assert "counting rows" in progress.why(Spec("entropy"))
    assert (progress.why(GAIN), passed(progress, Spec("entropy")).weak_skills) == ("", [])


def test_only_the_first_readable_try_counts():
    unreadable = passed(answered(Progress(), GINI, {"1a": "0.9.7"}), GINI)
    assert unreadable.standing("gini").last == 100
    mended = passed(answered(Progress(), GINI, {"1a": "7"}), GINI)
    question = question_for(GINI)
    assert mended.standing("gini").last == round(100 - 100 * question.boxes[0].points / 12)
    assert passed(given_up(Progress(), GINI), GINI).standing("gini").last == 0


def test_a_slip_recurs_in_two_boxes_and_not_by_checking_one_twice():
    once = answered(Progress(), Spec(LESSON), {"1a": "0.652"})
    assert answered(once, Spec(LESSON), {"1a": "0.652"}).recurring_slips == []
    twice = answered(once, Spec(LESSON), {"1b": "0.481"})
    assert twice.recurring_slips == [("natural-log", 2)]


def test_the_fullest_progress_fits_a_cookie_and_comes_back():
    progress = Progress(topics=dict.fromkeys(topics(), (4, 100)), slips=("x" * 22,) * 20)
    progress = progress.model_copy(update={"skills": (("classifying", "x" * 22),) * 8})
    for number in range(30):
        progress = given_up(progress, Spec(LESSON, number=number))
    assert len(progress.to_json()) * 4 / 3 < 3500
    assert Progress.from_json(progress.to_json()) == progress


@pytest.mark.parametrize(
    "text", ["", "[]", b"\xff", '{"topics": {"gini": [9, 0]}}', '{"recent": {"a": "?"}}']
)
def test_damaged_progress_is_a_fresh_start(text):
    assert Progress.from_json(text) == Progress()


def test_progress_that_the_first_release_stored_opens_whole_and_goes_on():
    path = ROOT / "tests" / "stored" / "format-1-progress" / "progress.json"
    progress = ProgressFile(path).read().progress
    stored = json.loads(path.read_bytes())["progress"]
    assert json.loads(progress.to_json()) == stored | {"skills": []}
    assert progress.standing("gini").is_mastered
    assert progress.recurring_slips == [("natural-log", 2)]
    # The lesson's first two boxes were tried, and missed.
    assert 0 < passed(progress, Spec(LESSON)).standing(LESSON).last < 100
