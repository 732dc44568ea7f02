import pytest

from tests.exams import boxes
from tests.questions.kinds.sitting import keys, lost, on_table, one_line, sittings, wording
from tests.questions.kinds.split_student import Student, check_drawn, check_question

DRAWN = {
    "easy": {"book": "mitchell", "steps": "full"},
    "medium": {"book": "li", "steps": "root"},
    "hard": {"book": "zhou", "steps": "answer", "criterion": "gain"},
    "extreme": {"book": "default", "steps": "root"},
}


def papers(level):
    return sittings("c45-tree", 2, difficulty=level, **DRAWN[level])


@pytest.mark.parametrize("level", DRAWN)
@pytest.mark.sweep
def test_drawn_papers(level):
    check_drawn(papers(level))
    for sitting in papers(level):
        has_a_cut = "<=" in one_line(keys(sitting.question, "tree")[0])
        assert has_a_cut == (level in ("hard", "extreme"))


def test_at_extreme_the_highest_ratio_fails_the_filter():
    for sitting in papers("extreme"):
        highest = max(boxes(sitting.question, "gain_ratio"), key=lambda box: box["answer"])
        [best] = boxes(sitting.question, "best_attribute")
        assert highest["attribute"] != best["answer"]
        answers = Student(sitting.question, 3).answers | {best["id"]: highest["attribute"]}
        assert sitting.mark(answers)[0][best["id"]].slip == "filter-ignored"


@pytest.mark.parametrize(
    ("table", "book", "steps"),
    [
        ("watermelon_3_0", "zhou", "root"),
        ("watermelon_2_0_alpha", "zhou", "full"),
        ("lihang_loan", "li", "full"),
        ("golf_quinlan", "han", "full"),
        ("golf_quinlan_missing", "default", "root"),
    ],
)
@pytest.mark.sweep
def test_own_tables(table, book, steps):
    check_question(on_table("c45-tree", table, book=book, steps=steps))


@pytest.mark.parametrize("table", ["watermelon_3_0", "watermelon_2_0_alpha"])
def test_the_watermelon_trees_by_gain(table):
    sitting = on_table("c45-tree", table, book="zhou", criterion="gain")
    check_question(sitting)
    assert keys(sitting.question, "best_attribute") == ["纹理"]


@pytest.mark.parametrize("steps", ["root", "full"])
def test_a_wrong_cut_costs_its_own_box_alone(steps):
    sitting = on_table("c45-tree", "golf_quinlan", steps=steps)
    cut = boxes(sitting.question, "threshold")[1]
    [marks] = sitting.mark(Student(sitting.question, 3, cut["id"]).answers)
    assert lost(marks) == [cut["id"]]
    carried = [
        b["asks"] for b in sitting.question["boxes"] if marks[b["id"]].status == "follow_through"
    ]
    assert {"gain", "split_info", "gain_ratio"} <= set(carried)


def test_a_figure_of_another_cut_than_the_one_written_earns_nothing():
    sitting = on_table("c45-tree", "golf_quinlan", steps="root")
    cut, gain = boxes(sitting.question, "threshold")[1], boxes(sitting.question, "gain")[2]
    answers = Student(sitting.question, 3, cut["id"]).answers
    for written in (cut["answer"], 1000):
        assert gain["id"] in lost(sitting.mark(answers | {cut["id"]: written})[0])


@pytest.mark.parametrize(
    ("book", "rule"),
    [
        ("default", "at least average gain"),
        ("zhou", "more than average gain"),
        ("li", "Take the attribute"),
    ],
)
def test_the_sheet_states_the_filter(book, rule):
    question = on_table("c45-tree", "play_tennis", book=book).question
    assert rule in wording(question)
    assert bool(boxes(question, "average_gain")) == (book != "li")
