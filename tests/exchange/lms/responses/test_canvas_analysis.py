"""Canvas's student analysis, laid out as its source code writes it."""

import csv

import pytest

import exgen
from exgen import ExgenWarning
from exgen.exchange.lms.items import groups, items
from exgen.exchange.lms.parts import Number
from exgen.exchange.lms.variants import pools
from tests.exams import Page, squeezed, write, write_exam
from tests.exchange.lms.responses.sitting import QUESTIONS, Sitting

WHO = ["name", "id", "sis_id", "section", "section_id", "section_sis_id", "submitted", "attempt"]
# Ada's own number in Canvas is 张三's id.
SAN, ADA = ["San Zhang", "881", "00123"], ["Ada Byron", "00123", "00124"]


@pytest.fixture
def exam(tmp_path):
    return Sitting(tmp_path)


def cell(exam, item, slip=None):
    variant = item.variant
    _, responses = exam.work(variant.number, exam.pools[variant.number - 1].index(variant), slip)
    texts = {part.number: responses[part.number].replace(",", "\\,") for part in item.parts}
    if len(texts) == 1:
        return texts.popitem()[1]
    return ",".join(f"{number}{text}" for number, text in texts.items())


def answered(exam, drawn, slip=None):
    return {item.code: cell(exam, item, slip) for item in drawn}


def analysis(exam, *attempts):
    """Each attempt is who, its number, and the cell of each item that it drew."""
    codes = sorted({code for _, _, cells in attempts for code in cells})
    pairs = [text for n, code in enumerate(codes) for text in (f"{n}: Code {code} Find…", "1.0")]
    rows = [[*WHO, *pairs, "n correct", "n incorrect", "score"]]
    for who, number, cells in attempts:
        own = [text for code in codes for text in (cells.get(code, ""), "0.0" * (code in cells))]
        rows.append([*who, "A", "7", "", "2026-12-25 15:24:00 UTC", number, *own, 0, 0, 0])
    return exam.write(rows)


def drawn_from_groups(exam):
    """No two items of a question share a table."""
    return [group.items[group.place % 3] for pool in exam.pools for group in groups(pool)]


@pytest.mark.slow
def test_items_of_one_question_come_from_different_tables(exam, tmp_path):
    drawn = drawn_from_groups(exam)
    cells = answered(exam, drawn)
    download = analysis(exam, (SAN, 1, cells), (ADA, 1, cells | {drawn[0].code: ""}))
    students, set_aside = exam.grade(download, out=tmp_path / "results")
    assert (students["00123"].score, students["00123"].max, set_aside) == (48, 48, ())
    assert students["00124"].score == pytest.approx(48 - float(groups(exam.pools[0])[0].points))
    page = squeezed(Page(tmp_path / "results/feedback/00123.html").text)
    for paper in exam.papers:
        rows = paper["questions"][0]["table"]["rows"]
        assert squeezed("".join(f"{n}{''.join(row)}" for n, row in enumerate(rows, 1))) in page


def test_a_slip_is_named_in_an_item_that_stands_alone(exam):
    cells = answered(exam, drawn_from_groups(exam), "natural-log")
    students, _ = exam.grade(analysis(exam, (SAN, 1, cells)))
    assert "natural-log" in [box.slip for box in students["00123"].boxes]


def test_a_whole_paper_is_marked_with_follow_through(exam):
    drawn = [item for pool in exam.pools for item in items(pool[1])]
    attempts = (SAN, 1, answered(exam, drawn)), (ADA, 1, answered(exam, drawn, "natural-log"))
    students, _ = exam.grade(analysis(exam, *attempts))
    assert (students["00123"].score, students["00123"].paper) == (48, exam.papers[1]["id"])
    assert "follow_through" in [box.status for box in students["00124"].boxes]


def test_a_dropdown_left_out_shifts_nothing(exam):
    drawn = [item for pool in exam.pools for item in items(pool[0])]
    cells, tree = answered(exam, drawn), drawn[-1]
    cells[tree.code] = cells[tree.code].split(",", 1)[1]
    box = exam.grade(analysis(exam, (SAN, 1, cells)))[0]["00123"].boxes[-1]
    assert box.score == pytest.approx(box.max * (1 - 1 / len(tree.parts)), abs=0.01)


def test_attempts_go_by_their_number(exam):
    cells = answered(exam, drawn_from_groups(exam))
    download = analysis(exam, (SAN, 10, dict.fromkeys(cells, "")), (SAN, 2, cells))
    scores = [exam.grade(download, attempt=w)[0]["00123"].score for w in ("first", "last")]
    assert scores == [48, 0]


def test_canvas_s_own_number_matches_nobody(exam):
    cells = answered(exam, drawn_from_groups(exam))
    students, [line] = exam.grade(analysis(exam, (["Ada Byron", "00123", ""], 1, cells)))
    assert all(student.absent for student in students.values())
    assert "Ada Byron is not on the roster" in line


def test_namesakes_are_not_taken_for_two_attempts(tmp_path):
    exam = Sitting(tmp_path, with_roster=False)
    cells = answered(exam, drawn_from_groups(exam))
    download = analysis(exam, (["Li Wei", "1", ""], 1, cells), (["Li Wei", "2", ""], 1, cells))
    with pytest.warns(ExgenWarning):
        students, [line] = exam.grade(download)
    assert (students["Li Wei"].score, "different people" in line) == (None, True)


@pytest.mark.parametrize("error", [0, 9])
def test_one_value_of_a_regression_tree_is_marked_on_its_own(exam, tmp_path, error):
    file = write_exam(tmp_path, {"use": "regression-tree", "difficulty": "hard", "steps": "answer"})
    [pool] = pools(exgen.build(file, tmp_path / "r", format="none"))
    exam.folder, drawn = tmp_path / "r", [group.items[0] for group in groups(pool)]
    [tree] = (item for item in drawn if item.box in pool[0].trees)
    if isinstance(part := tree.parts[0], Number):
        answer = f"{float(part.right[0].centre) + error:.3f}"
    else:
        picks = ((p, next(o for o in p.options if o.right != bool(error))) for p in tree.parts)
        answer = ",".join(f"{p.number}{option.tag}. x" for p, option in picks)
    cells = {item.code: "" for item in drawn} | {tree.code: answer}
    [box] = (
        b for b in exam.grade(analysis(exam, (SAN, 1, cells)))[0]["00123"].boxes if b.id == tree.box
    )
    assert (len(tree.parts) < len(pool[0].trees[tree.box].parts), box.status) == (
        True,
        "wrong" if error else "correct",
    )


def test_the_teachers_own_trial_is_passed_over(exam):
    cells = answered(exam, drawn_from_groups(exam))
    trial = ["Test Student", "990", ""]
    students, set_aside = exam.grade(analysis(exam, (SAN, 1, cells), (trial, 1, cells)))
    assert (students["00123"].score, set_aside) == (48, ())


def test_downloads_without_sis_rights_share_only_canvas_s_own_number(exam, tmp_path):
    gradebook = (
        "Student,ID,SIS Login ID,Section,HW1 (4711)\n"
        ",,,,Manual Posting (scores hidden from instructors)\n    Points Possible,,,,48\n"
        '"Zhang, San",881,00123,A,\n"Byron, Ada",00123,00124,A,\n"Dee, Cy",882,00125,A,\n'
    )
    roster = write(tmp_path / "canvas.csv", gradebook)
    exgen.build(write_exam(tmp_path, *QUESTIONS), exam.folder, roster=roster, format="none")
    download = analysis(exam, (ADA, 1, answered(exam, drawn_from_groups(exam))))
    rows = csv.reader(download.read_text("utf-8-sig").splitlines())
    download = exam.write([[*row[:2], *row[3:5], *row[6:]] for row in rows])
    students, set_aside = exam.grade(download, out=tmp_path / "results")
    assert ([s.score for s in students.values()], set_aside) == ([None, 48, None], ())
    exgen.gradebook(tmp_path / "results", tmp_path / "up.csv", into=roster, column="HW1")
    assert (tmp_path / "up.csv").read_text() == gradebook.replace("00124,A,", "00124,A,48")


def test_a_report_of_new_quizzes_is_refused_by_name(exam):
    header = "Name,ID,SISID,Attempt,ItemID,ItemType,Find it,EarnedPoints,Status,OverallScore"
    download = exam.write([header.split(","), [*SAN, 1, 7, "numeric", "0.9", 1, "Graded", 1]])
    with pytest.raises(exgen.ExgenError, match="New Quizzes"):
        exam.grade(download)
