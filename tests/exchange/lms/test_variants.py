"""Codes, and responses on their way back to the grader."""

import re
from dataclasses import replace

import pytest

import exgen
from exgen.documents.plain import plain_text
from exgen.exchange.lms.items import items
from exgen.exchange.lms.variants import exam_tag, find_code, pools
from exgen.marking.scheme import Scheme
from exgen.marking.verdict import Policy
from tests.exams import write_exam
from tests.exchange.lms.samples import SAMPLES, asked, built, questions
from tests.exchange.lms.test_moodle import imported


def codes(exam):
    return [variant.code for pool in pools(exam) for variant in pool]


def reported(part, field):
    """A right response, as Moodle reports it."""
    response = field.right[0] if field.right else "Because."
    if isinstance(response, str):
        return response
    return "; ".join(plain_text(part.options[place].shown) for place in sorted(response))


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.slow
def test_right_responses_are_right_for_our_grader_and_none_are_blank(sample):
    found = zip(pools(exgen.load(built(sample))), questions(sample), imported(sample), strict=True)
    for [variant], question, (_, _, page, _) in found:
        fields = zip(variant.parts, asked(question, page), strict=True)
        responses = {part.number: reported(part, field) for part, field in fields}
        marked, blank = (variant.mark(r, Policy(variant.words)).verdicts for r in (responses, {}))
        for box in variant.boxes:
            assert marked[box.id].status == ("review" if box.type == "text" else "correct")
            assert blank[box.id].status == "blank"


def test_codes_are_upper_case_distinct_and_found_in_a_question_s_text():
    exam = exgen.load(built("pooled"))
    found = codes(exam)
    assert len(set(found)) == len(found)
    assert all(re.fullmatch("[A-Z0-9-]+", code) for code in found)
    code = find_code(f"4711: 题目代码 {found[0]}-P12。14 rows")
    assert (code.variant, code.exam, code.question, code.part) == (found[0], exam_tag(exam), 1, 12)
    assert find_code("Question 1") is None


def test_codes_outlast_added_papers_and_tell_exams_apart():
    exam = exgen.load(built("pooled"))
    assert set(codes(replace(exam, papers=exam.papers[:2]))) < set(codes(exam))
    assert exam_tag(exam) != exam_tag(exgen.load(built("en")))


def test_a_code_holds_neither_seed_nor_answer():
    exam = exgen.load(built("pooled"))
    paper = exam.papers[0]
    first, *others = paper.questions
    boxes = (replace(first.boxes[0], answer=9.0), *first.boxes[1:])
    changed = replace(paper, questions=(replace(first, boxes=boxes, solution=()), *others))
    assert codes(replace(exam, seed="8", papers=(changed, *exam.papers[1:]))) == codes(exam)


def test_concepts_are_pooled_by_place_and_every_paper_is_in_each_pool():
    exam = exgen.load(built("pooled"))
    found = pools(exam)
    assert len({variant.question.use for variant in found[1]}) > 1
    for pool in found:
        assert sorted(p for v in pool for p in v.papers) == sorted(p.id for p in exam.papers)


def test_canvas_dropdowns_are_told_apart_when_some_are_left_out():
    tree = items(pools(exgen.load(built("pooled")))[0][0])[-1]
    assert tree.responses(r"9B. Wind,12D. None\, the root is a leaf") == {
        9: "B. Wind",
        12: "D. None, the root is a leaf",
    }
    assert tree.responses(r"11B. a\,b\,12A. Wind") == {11: "B. a,b\\", 12: "A. Wind"}


def test_a_wider_tolerance_takes_away_nothing_that_followed_through(tmp_path):
    file = write_exam(tmp_path, {"use": "information-gain", "difficulty": "easy"})
    exam = exgen.build(file, tmp_path / "papers", format="none")
    [[variant]] = pools(exam, Scheme(policy := Policy(exam.front.words), {"1a": 0.06}).adjusted)
    numbers = [(n, box) for n, box in enumerate(variant.boxes, 1) if box.type == "number"]
    # The entropy is 0.05 too high, and each gain follows from it, give or take 0.002.
    off = {"entropy": 0.05, "conditional_entropy": 0, "gain": 0.052}
    responses = {n: f"{box.answer + off[box.asks]:.3f}" for n, box in numbers}
    verdicts = variant.mark(responses, policy).verdicts
    assert [verdicts[box.id].credit for _, box in numbers] == [1] * len(numbers)
