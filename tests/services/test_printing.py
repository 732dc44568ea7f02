"""What covers the whole class, as students join and leave. A pile holds two."""

import json
import shutil

import pytest

import exgen
from exgen.documents.sheet_layout import read_layout
from tests.exams import contents, pdf_pages


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr("exgen.services.printing._PAPERS_IN_A_PILE", 2)
    monkeypatch.setattr("exgen.services.printing._PAPERS_SET_AGAIN", 2)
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


def as_read(folder):
    """All but the hand key, which gives late students a booklet of their own."""
    piles = [pdf_pages(folder / f"{name}.pdf") for name in ("sheets", "keys", "fairness")]
    layout = json.loads((folder / "layout.json").read_bytes())
    return piles, layout["papers"], layout["sheets"], (folder / "answers.xlsx").read_bytes()


@pytest.mark.slow
def test_late_students_leave_all_as_if_they_had_come_with_the_others(build, tmp_path):
    for ids in ("bd", "bcd", "abcde"):
        build(ids)
    build("abcde", "whole")
    assert as_read(tmp_path / "papers") == as_read(tmp_path / "whole")


def test_a_late_student_costs_no_reading_of_the_others_papers(build, tmp_path, monkeypatch):
    _, *others = (paper.id for paper in build("abc").papers)
    read = []
    monkeypatch.setattr("exgen.documents.fairness.versions_on", read.append)
    for code in others:
        (tmp_path / "papers" / "sheets" / f"{code}.pdf").write_bytes(b"%PDF with notes")
    exam = build("abcd")
    assert read == []
    assert "".join(students_by_page(exam, tmp_path / "papers" / "sheets.pdf")) == "abcd"


def test_one_who_left_leaves_nothing_in_the_pile(build, tmp_path):
    build("abc")
    build("acd")
    build("acd", "whole")
    assert len({(tmp_path / f / "keys.pdf").read_bytes() for f in ("papers", "whole")}) == 1


@pytest.mark.filterwarnings("ignore::exgen.ExgenWarning")
def test_keys_that_were_copied_over_the_sheets_are_not_handed_out(build, tmp_path):
    build("ab")
    sheets = pdf_pages(pile := tmp_path / "papers" / "sheets.pdf")
    shutil.copyfile(pile.with_name("keys.pdf"), pile)
    build("abc")
    assert pdf_pages(pile)[: len(sheets)] == sheets


def test_the_tally_of_another_record_is_not_carried_on(build, tmp_path):
    build("wxyz", "other")
    build("ab")
    shutil.copyfile(tmp_path / "other" / ".fairness.json", tmp_path / "papers" / ".fairness.json")
    with pytest.warns(exgen.ExgenWarning):
        build("abc")
    build("abc", "whole")
    assert as_read(tmp_path / "papers") == as_read(tmp_path / "whole")


def test_a_layout_that_another_program_has_laid_out_is_read_and_a_cut_one_refused(build, tmp_path):
    [code] = (paper.id for paper in build("a").papers)
    path = tmp_path / "papers" / "layout.json"
    printed, content = read_layout(path.parent).printed(code), path.read_bytes()
    assert printed.boxes["1a"].x == json.loads(content)["papers"][code]["1a"]["x"]
    path.write_text(json.dumps(json.loads(content), indent=2))
    assert read_layout(path.parent).printed(code) == printed
    for cut in (content[:-20], content[:20], b""):
        path.write_bytes(cut)
        with pytest.raises(exgen.ExgenError, match="damaged"):
            read_layout(path.parent)


def test_a_late_student_brings_on_a_correction_that_was_built_in_another_format(build, tmp_path):
    sheet = tmp_path / "papers" / "sheets" / f"{build('a', format='html').papers[0].id}.html"
    with (tmp_path / "exam.yaml").open("a") as file:
        file.write("\ntitle: Corrected")
    build("a", format="none")
    build("ab", format="html")
    assert "Corrected" in sheet.read_text(encoding="utf-8")
    sheet.write_text("with notes")
    build("abc", format="html")
    assert sheet.read_text() == "with notes"
