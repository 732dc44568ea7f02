"""Moodle's responses report, marked."""

import csv
import re
from fractions import Fraction

import pytest

import exgen
from exgen import ExgenError, ExgenWarning
from exgen.exchange.lms.responses.moodle import moment, split_parts
from tests.exams import Page, run, squeezed, write, write_workbook
from tests.exchange.lms.responses.sitting import ADA, SAN, Sitting, attempt, blank
from tests.needs import reference


@pytest.fixture
def exam(tmp_path):
    return Sitting(tmp_path)


@pytest.fixture
def right(exam):
    """Each question from another paper."""
    return [exam.work(1, 2), exam.work(2, 0), exam.work(3, 1)]


@pytest.mark.slow
def test_each_question_is_marked_against_its_own_variant(exam, right):
    shuffled = attempt(ADA, exam.work(3, 0), exam.work(1, 0), exam.work(2, 0))
    students, set_aside = exam.grade(exam.moodle(attempt(SAN, *right), shuffled))
    assert [(s.score, s.paper, s.absent) for s in students.values()] == [
        (48, None, False),
        (48, exam.papers[0]["id"], False),
        (None, exam.papers[2]["id"], True),
    ]
    assert set_aside == ()


def test_a_slip_is_named_and_carried(exam, right):
    slipped = exam.work(1, 1, "natural-log")
    students, _ = exam.grade(exam.moodle(attempt(SAN, slipped, *right[1:])))
    boxes = [box for box in students["00123"].boxes if box.id.startswith("1")]
    assert (boxes[0].status, boxes[0].slip) == ("wrong", "natural-log")
    assert "follow_through" in [box.status for box in boxes]


def test_fractions_and_decimal_commas(exam, right):
    for _, responses in right:
        responses |= {n: text.replace(".", ",") for n, text in responses.items() if text < "A"}
    gini = exam.papers[0]["questions"][1]["boxes"][0]["answer"]
    right[1][1][1] = str(Fraction(gini).limit_denominator(1000))
    assert "/" in right[1][1][1]
    assert exam.grade(exam.moodle(attempt(SAN, *right)))[0]["00123"].score == 48


def test_the_pages_show_what_was_drawn_and_the_gradebook_gets_the_marks(exam, right, tmp_path):
    right[0][1][1] = "0.9.7"
    download = exam.moodle(attempt(SAN, *right))
    assert run("grade", exam.folder, download, "-o", tmp_path / "results").exit_code == 0
    page = squeezed(Page(tmp_path / "results/feedback/00123.html").text)
    for number, paper in enumerate((2, 0, 1)):
        rows = exam.papers[paper]["questions"][number]["table"]["rows"]
        assert squeezed("".join(f"{n}{''.join(row)}" for n, row in enumerate(rows, 1))) in page
    with (tmp_path / "results/review.csv").open(encoding="utf-8-sig") as file:
        [waiting] = csv.DictReader(file)
    box = exam.papers[2]["questions"][0]["boxes"][0]
    assert (waiting["box"], waiting["answer"]) == ("1a", f"{box['answer']:.3f}")

    write(exam.folder / "marking.yaml", 'marks: {"00123": {1a: 0.5}}')
    exam.grade(download, out=tmp_path / "results")
    exgen.gradebook(tmp_path / "results", tmp_path / "g.csv", to="moodle")
    row = (tmp_path / "g.csv").read_text("utf-8").splitlines()[1]
    assert row == f"00123,zs@x.org,{48 - box['points'] + 0.5:g}"


@pytest.mark.parametrize(("which", "score"), [("first", 16), ("last", 12), ("best", 20)])
def test_which_attempt_counts(exam, right, which, score):
    def only(number, started):
        works = (work if n == number else blank(work) for n, work in enumerate(right, 1))
        return attempt(SAN, *works, started=started)

    rows = [
        only(2, "1 January 2027  12:05 PM"),
        only(1, "31 December 2026  11:00 PM"),
        only(3, "1 January 2027  12:30 AM"),
    ]
    assert exam.grade(exam.moodle(*rows), attempt=which)[0]["00123"].score == score
    with pytest.warns(ExgenWarning, match="--attempt"):
        assert exam.grade(exam.moodle(*rows))[0]["00123"].score == 20


def test_an_empty_attempt_is_a_zero_and_no_attempt_is_an_absence(exam, right):
    rows = attempt(SAN, *map(blank, right)), [*ADA, *["-"] * 11]
    students, set_aside = exam.grade(exam.moodle(*rows))
    assert (students["00123"].score, students["00124"].absent, set_aside) == (0, True, ())


def test_an_attempt_in_progress_is_never_marked(exam, right):
    open_one = [*map(blank, right)]
    rows = [attempt(SAN, *right), *(attempt(w, *open_one, finished=False) for w in (SAN, ADA))]
    with pytest.warns(ExgenWarning, match="never submitted"):
        students, [line] = exam.grade(exam.moodle(*rows), attempt="last")
    assert (students["00123"].score, students["00124"].score) == (48, None)
    assert "has submitted no attempt" in line


def test_without_a_roster_the_students_come_from_the_download(tmp_path):
    exam = Sitting(tmp_path, with_roster=False)
    students, _ = exam.grade(exam.moodle(attempt(SAN, *(exam.work(n, 1) for n in (1, 2, 3)))))
    assert [(s.student, s.name, s.score) for s in students.values()] == [("ZS@x.org", "张三", 48)]


def test_rows_that_cannot_be_marked_are_listed(exam, right):
    variant, responses = right[0]
    edited = variant, responses | {len(responses) + 1: "1"}
    rows = [
        attempt(("Fox", "Eve", "eve@x.org"), *right),
        attempt(SAN, edited, *right[1:]),
        attempt(ADA, right[0], exam.work(1, 0), right[2]),
    ]
    students, lines = exam.grade(exam.moodle(*rows))
    assert [(s.score, s.absent) for s in students.values()][:2] == [(None, False)] * 2
    for line, cause in zip(lines, ("not on the roster", "edited", "1 twice"), strict=True):
        assert re.match(rf"download.csv:\d+: .*{cause}", line)


def test_answers_both_online_and_on_paper_are_not_mixed(exam, right):
    table = write(exam.home / "a.csv", "student,1a\n00123,0.5")
    with pytest.warns(ExgenWarning, match="no column"):
        students, [line] = exam.grade(exam.moodle(attempt(SAN, *right)), table)
    assert (students["00123"].score, "also answered in the LMS" in line) == (None, True)


def test_a_question_left_out_of_the_quiz_waits_for_a_mark_or_a_void(exam, right, tmp_path):
    download = exam.moodle([*attempt(SAN, *right[:2]), "Your own question", "yes"])
    with pytest.warns(ExgenWarning) as caught:
        students, _ = exam.grade(download, out=tmp_path / "results")
    assert (students["00123"].score, students["00123"].max) == (None, 48)
    assert ["not from exgen" in str(w.message) for w in caught] == [True, False, False]
    for line, expected in (("void: [3]", (28, 28)), ('marks: {"00123": {3: 5}}', (33, 48))):
        write(exam.folder / "marking.yaml", line)
        with pytest.warns(ExgenWarning):
            student = exam.grade(out=tmp_path / "results")[0]["00123"]
        assert (student.final_score, student.max) == expected


def test_the_results_remember_which_attempt_counts(exam, right, tmp_path):
    rows = attempt(SAN, *right), attempt(SAN, *map(blank, right), started="1 May 2027 9:00 AM")
    exam.grade(exam.moodle(*rows), attempt="last", out=tmp_path / "results")
    assert exam.grade(out=tmp_path / "results")[0]["00123"].score == 0


def test_the_order_of_attempts_is_not_guessed(exam, right):
    rows = (attempt(SAN, *right, started=f"0{day}/12/2026 15:24") for day in (5, 6))
    download = exam.moodle(*rows, attempt(SAN, *map(blank, right), started="?"))
    students, [line] = exam.grade(download, attempt="last")
    assert (students["00123"].state, "order is not known" in line) == ("set_aside", True)


def test_other_languages_and_a_workbook(exam, right):
    header = ["Nom", "Prénom", "Courriel", "État", "Commencé", "Terminé", "Durée", "Note/48,00"]
    header += [f"{word} {n}" for n in (1, 2, 3) for word in ("Question", "Réponse")]
    rows = [header, attempt(SAN, *right, word="部件"), attempt(ADA, *right, finished=False)]
    students, _ = exam.grade(write_workbook(exam.home / "d.xlsx", rows))
    assert (students["00123"].score, students["00124"].score) == (48, None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("moodle_responses_default.csv", 'question text is missing.*tick both "question text"'),
        ("moodle_responses_full.csv", "no question here has a code"),
        ("moodle_quiz_grades.csv", "these are Moodle's marks"),
    ],
)
def test_real_downloads_that_cannot_be_marked(exam, name, cause):
    with pytest.raises(ExgenError, match=cause):
        exam.grade(reference(f"moodle/{name}"))


def test_right_answers_are_not_taken_for_responses(exam, right):
    path = exam.moodle(attempt(SAN, *right))
    write(path, path.read_text("utf-8").replace("Response ", "Right answer "))
    with pytest.raises(ExgenError, match="responses are missing"):
        exam.grade(path)


def test_a_download_of_another_exam(exam, right):
    path = exam.moodle(attempt(SAN, *right))
    write(path, re.sub("EX-....", "EX-0000", path.read_text("utf-8")))
    with pytest.raises(ExgenError, match="no attempt here is at this exam"):
        exam.grade(path)


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("part 1: 0.971; part 2: 纹理; part 3: a; b", ["0.971", "纹理", "a; b"]),
        ("part 1: -0.673; part 2: ; part 3:", ["-0.673", "", ""]),
        ("部件1: 1/2; 部件2: 0,5", ["1/2", "0,5"]),
        (
            "partie 1 : A. x; step 2: y; partie 2 : 1; partie 9 : 3",
            ["A. x; step 2: y", "1; partie 9 : 3"],
        ),
    ],
)
def test_a_cloze_is_split_at_its_labels(cell, parts):
    assert split_parts(cell, len(parts)) == dict(enumerate(parts, 1))


@pytest.mark.parametrize(
    "text",
    [
        "5 December 2026  3:24 PM",
        "December 5 2026 3:24 pm",
        "2026年12月5日 星期六 15:24",
        "2026年 12月 05日 下午3:24",
        "2026-12-05T15:24:00",
    ],
)
def test_times(text):
    assert moment(text) == (2026, 12, 5, 15, 24)


def test_a_date_that_could_be_read_two_ways_is_not_read():
    assert moment("05/12/2026 15:24") is None
