"""Moodle's responses as version 5 and other languages lay them out."""

import pytest

import exgen
from exgen.exchange.lms.responses.moodle import moment
from exgen.exchange.lms.variants import pools
from tests.exams import write, write_exam
from tests.exchange.lms.responses.sitting import ADA, MOODLE, ROSTER, SAN, Sitting, attempt, blank


@pytest.fixture
def exam(tmp_path):
    return Sitting(tmp_path)


def works(exam):
    return [exam.work(number, 0) for number in (1, 2, 3)]


@pytest.mark.parametrize("labels", [("1a", "1b", "2"), ("A", "ii", "Last one"), ("1", "1", "1.2")])
@pytest.mark.sweep
def test_questions_have_the_teacher_s_labels(exam, labels):
    slots = [f"{word} {label}" for label in labels for word in ("Question", "Response")]
    download = exam.write([[*MOODLE.split(","), *slots], attempt(SAN, *works(exam))])
    assert exam.grade(download)[0]["00123"].final_score == 48


def test_an_attempt_that_was_not_started_is_no_attempt(exam):
    unstarted = attempt(ADA, *map(blank, works(exam)), started="-")
    unstarted[3] = "Not started"
    students, set_aside = exam.grade(exam.moodle(attempt(SAN, *works(exam)), unstarted))
    assert (students["00124"].absent, set_aside) == (True, ())


def test_the_last_attempt_by_german_dates(exam):
    header = "Nachname,Vorname,E-Mail-Adresse,Status,Begonnen am,Beendet,Verbrauchte Zeit"
    slots = [f"{word} {n}" for n in (1, 2, 3) for word in ("Frage", "Antwort")]
    later = attempt(SAN, *works(exam), started="3. März 2026  09:00", word="Teil ")
    earlier = attempt(SAN, *map(blank, works(exam)), started="27. Februar 2026  10:00")
    download = exam.write([[*header.split(","), "Bewertung/48,00", *slots], later, earlier])
    assert exam.grade(download, attempt="last")[0]["00123"].score == 48
    assert exam.grade(download, attempt="first")[0]["00123"].score == 0


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Montag, 5. Oktober 2026, 12:30", (2026, 10, 5, 12, 30)),
        ("am 1. Dez. 2026 12:05", (2026, 12, 1, 12, 5)),
        ("03.05.2026 09:00", (2026, 5, 3, 9, 0)),
        ("mardi 7 avril 2026 09:00", None),
    ],
)
def test_a_date_is_read_or_left_unknown(text, read):
    assert moment(text) == read


def test_full_credit_reaches_whoever_drew_the_question(exam, tmp_path):
    file = write_exam(tmp_path, {"pick": 1, "type": "single", "points": 2})
    built = exgen.build(
        file, exam.folder, roster=write(tmp_path / "r.csv", ROSTER), format="none", force=True
    )
    [(own, other, _)] = pools(built)
    write(exam.folder / "marking.yaml", f"full_credit: [{other.question.use}]")
    students, _ = exam.grade(exam.moodle(attempt(SAN, (other, {})), attempt(ADA, (own, {}))))
    assert [student.score for student in students.values()] == [2, 0, None]
