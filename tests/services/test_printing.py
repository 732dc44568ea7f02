"""A class that is too large for one pile, with piles of two."""

import pytest

import exgen
from tests.exams import contents, pdf_pages


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr("exgen.services.printing._PAPERS_IN_A_PILE", 2)
    exam, roster = tmp_path / "exam.yaml", tmp_path / "roster.csv"
    exam.write_text("seed: 70492816355902748163\nquestions: [{use: entropy, difficulty: easy}]")

    def build(ids, folder="papers", **options):
        roster.write_text("id\n" + "".join(f"S{letter}\n" for letter in ids))
        return exgen.build(exam, tmp_path / folder, roster=roster, **options)

    return build


def students_by_page(exam, path):
    return [
        "".join(paper.student.id[1:] for paper in exam.pile if paper.id in page)
        for page in pdf_pages(path)
    ]


@pytest.mark.slow
def test_the_hand_key_has_a_booklet_for_each_pile_and_one_for_late_students(build, tmp_path):
    key = tmp_path / "papers" / "hand-key.pdf"
    assert students_by_page(build("acd"), key) == ["ac", "", "d", ""]
    exam = build("abcd")
    assert students_by_page(exam, key) == ["ac", "", "d", "", "b", ""]
    assert "".join(students_by_page(exam, key.with_name("sheets.pdf"))) == "abcd"
    assert [path.name for path in key.parent.glob("hand-key*")] == ["hand-key.pdf"]


@pytest.mark.filterwarnings("ignore::exgen.ExgenWarning")
def test_a_hand_key_that_was_written_on_is_not_carried_on(build, tmp_path):
    build("acd")
    (key := tmp_path / "papers" / "hand-key.pdf").write_bytes(b"%PDF with notes")
    assert students_by_page(build("abcd"), key) == ["ab", "", "cd", ""]
    assert key.with_name("hand-key-edited-1.pdf").read_bytes() == b"%PDF with notes"


@pytest.mark.slow
def test_helpers_print_the_same_and_a_late_student_can_follow(build, tmp_path, monkeypatch):
    monkeypatch.setattr("exgen.services.printing._PAPERS_WORTH_A_HELPER", 4)
    for jobs in (1, 2):
        for ids in ("abcde", "abcdef"):
            build(ids, f"by-{jobs}", jobs=jobs)
    assert contents(tmp_path / "by-1") == contents(tmp_path / "by-2")
