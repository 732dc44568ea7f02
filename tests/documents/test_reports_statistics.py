"""A class small enough to work out on paper.

    q1 /10  q2 /6  q3 /4  total
a     10      6      2     18
b      8      3      2     13
c      6      5      2     13
d      4      2      2      8
e      2      4      2      8
"""

from fractions import Fraction

import pytest

from exgen.core.results import BoxResult, QuestionResult, StudentResult, TreeFault
from exgen.documents.reports import statistics


def student(*scores, maxima=(10, 6, 4), boxes=(), by_hand=False):
    questions = tuple(
        QuestionResult(number=number, score=score, max=most, by_hand=by_hand)
        for number, (score, most) in enumerate(zip(scores, maxima, strict=True), 1)
    )
    total = round(sum(scores), 6)
    return StudentResult(
        student="s", paper="A", score=total, max=sum(maxima), questions=questions, boxes=boxes
    )


def box(box_id, score=0, status="wrong", most=2, **more):
    return BoxResult(id=box_id, given="", score=score, max=most, status=status, **more)


ABSENT = StudentResult(student="f", paper="A", score=None, max=20, absent=True)
CLASS = [student(*row) for row in [(10, 6, 2), (8, 3, 2), (6, 5, 2), (4, 2, 2), (2, 4, 2)]]


def test_the_summary_leaves_the_absent_out():
    summary = statistics.summary([*CLASS, ABSENT])
    assert (summary.mean, summary.median, summary.lowest, summary.highest) == (12, 13, 8, 18)
    # Squares 36 + 1 + 1 + 16 + 16 = 70, over 4.
    assert summary.deviation == pytest.approx(4.18330)


def test_the_median_of_an_even_class():
    assert statistics.summary(CLASS[:2]).median == 15.5


def test_one_student_has_no_spread_and_nobody_has_no_summary():
    assert statistics.summary(CLASS[:1]).deviation is None
    assert statistics.summary([ABSENT]) is None


def test_facility_and_corrected_discrimination():
    first, second, third = map(statistics.question_items([*CLASS, ABSENT]).get, (1, 2, 3))
    assert (first.students, first.mean, first.facility) == (5, 6, Fraction(3, 5))
    assert (second.facility, third.facility) == (Fraction(2, 3), Fraction(1, 2))
    # Deviations 4 2 0 -2 -4 and 2 -1 1 -2 0: 10 / sqrt(40 * 10). Uncorrected, it would be 0.945.
    assert first.discrimination == second.discrimination == pytest.approx(0.5)
    assert third.discrimination is None


def test_a_question_that_the_strong_get_wrong_discriminates_negatively():
    students = [student(10, 0, 0), student(5, 3, 0), student(0, 6, 0)]
    assert statistics.question_items(students)[1].discrimination == pytest.approx(-1)


@pytest.mark.parametrize(
    "students",
    [
        CLASS[:2],
        [student(score, maxima=(10,)) for score in (1, 5, 9)],
        # In floats 0.1 + 0.2 is not 0.3, and the other questions would seem to vary.
        [student(1.0, 0.1, 0.2), student(5.0, 0.3, 0.0), student(9.0, 0.0, 0.3)],
    ],
    ids=["two students", "one question", "the rest does not vary"],
)
def test_discrimination_is_undefined(students):
    item = statistics.question_items(students)[1]
    assert item.facility is not None
    assert item.discrimination is None


def test_a_voided_question_has_no_figures():
    students = [student(0, n, 1, maxima=(0, 6, 4)) for n in range(4)]
    assert statistics.question_items(students).keys() == {2, 3}


def test_bands():
    # 90%, 65% twice and 40% twice; then nothing, and full marks.
    students = [*CLASS, ABSENT, student(0, 0, 0), student(10, 6, 4)]
    assert statistics.distribution(students) == [1, 0, 0, 0, 2, 0, 2, 0, 0, 2]
    assert statistics.distribution([student(0, maxima=(0,))]) == [0] * 10


def test_a_box_counts_only_where_it_has_a_mark_of_its_own():
    students = [
        student(2, 0, 0, boxes=(box("1a", 2, "correct"), box("1b", most=0, voided=True))),
        student(1, 0, 0, boxes=(box("1a", 1, "partial", by_hand=True),)),
        student(0, 0, 0, boxes=(box("1a", status="blank"),)),
        student(0, 0, 0, boxes=(box("1a", status="review"),)),
        student(9, 0, 0, boxes=(box("1a", status="blank"),), by_hand=True),
    ]
    assert statistics.box_items(students) == {"1a": statistics.Item(3, 1, Fraction(1, 2))}


def test_a_slip_counts_students_not_boxes():
    faults = (TreeFault((), "split-pure", ""), TreeFault((), None, ""), TreeFault((), "sign", ""))
    students = [
        student(0, 0, 0, boxes=(box("1a", slip="log10"), box("1b", slip="log10"))),
        student(0, 0, 0, boxes=(box("1a", slip="sign"), box("1b", slip="miscount", voided=True))),
        student(0, 0, 0, boxes=(box("1k", slip="split-pure", faults=faults),)),
    ]
    assert statistics.slip_counts(students) == [("sign", 2), ("log10", 1), ("split-pure", 1)]
