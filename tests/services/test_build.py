"""What `build` writes, for whom."""

import re

import openpyxl
import pytest

import exgen
from exgen import ExgenError
from tests.exams import PLAY_TENNIS, SMALL, contents, record, write, write_exam, write_roster


@pytest.fixture
def file(tmp_path):
    return write_exam(tmp_path, SMALL)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def answer_table(folder):
    header, *rows = openpyxl.load_workbook(folder / "answers.xlsx").worksheets[0].values
    return [dict(zip(header, row, strict=True)) for row in rows]


@pytest.mark.parametrize("output", ["pdf", "html"])
@pytest.mark.sweep
def test_the_files_that_it_writes(file, out, output):
    exgen.build(file, out, variants=2, format=output)
    codes = [paper["id"] for paper in record(out)["papers"]]
    singles = [f"{side}/{code}" for side in ("sheets", "keys") for code in codes]
    printed = {f"{stem}.{output}" for stem in (*singles, "sheets", "keys", "hand-key", "fairness")}
    printed |= {"layout.json"} if output == "pdf" else set()
    assert set(contents(out)) == {
        *printed,
        ".fairness.json",
        "answers.xlsx",
        "exam.json",
        "origin.json",
        "drawn-from.json",
        ".exgen.json",
    }


def test_by_default_one_unnamed_paper_and_with_format_none_only_the_record(file, out):
    exgen.build(file, out, format="none")
    assert {path.name for path in out.iterdir()} == {
        "exam.json",
        "origin.json",
        "drawn-from.json",
        ".exgen.json",
    }
    assert record(out)["format"] == 2
    assert [paper["student"] for paper in record(out)["papers"]] == [None]


def test_a_roster_gives_each_student_a_named_paper_and_a_row(file, out, tmp_path):
    roster = write(tmp_path / "class.csv", "学号,姓名\n00123,张三\n00124,李四\n")
    exgen.build(file, out, roster=roster, format="html")
    papers = record(out)["papers"]
    students = [{"id": "00123", "name": "张三"}, {"id": "00124", "name": "李四"}]
    assert [paper["student"] for paper in papers] == students
    for row, paper in zip(answer_table(out), papers, strict=True):
        empty = {box["id"]: None for box in paper["questions"][0]["boxes"]}
        who = {"student": paper["student"]["id"], "name": paper["student"]["name"]}
        assert row == who | {"paper": paper["id"]} | empty


def test_a_roster_with_variants_gives_masters(file, out, tmp_path):
    exgen.build(file, out, roster=write_roster(tmp_path, 5), variants=2, format="html")
    first, second = papers = record(out)["papers"]
    assert [(paper["id"], paper["student"]) for paper in papers] == [("A", None), ("B", None)]
    assert first["questions"][0]["table"] != second["questions"][0]["table"]
    assert [(row["student"], row["paper"]) for row in answer_table(out)] == [
        (f"0000{n}", None) for n in range(1, 6)
    ]


def test_paper_codes_differ_and_cannot_be_mistaken(tmp_path, out):
    table = write(tmp_path / "own.csv", "A,Class\nx,Yes\ny,No\n")
    file = write_exam(tmp_path, {"use": "gini", "steps": "answer", "table": table.name})
    codes = [paper.id for paper in exgen.build(file, out, variants=400, format="none").papers]
    assert len(set(codes)) == 400
    assert all(re.fullmatch("[A-Z][A-Z2-9]{4}", code) for code in codes)
    assert not set("".join(codes)) & set("IO")


def test_a_student_added_at_the_end_changes_no_other_paper(file, tmp_path):
    for count in (2, 3):
        roster = write_roster(tmp_path, count)
        exgen.build(file, tmp_path / str(count), roster=roster, format="none")
    assert record(tmp_path / "3")["papers"][:2] == record(tmp_path / "2")["papers"]


def test_a_seed_given_to_build_stands_in_for_that_of_the_file(file, tmp_path):
    overridden = exgen.build(file, tmp_path / "a", seed=8, format="none")
    written = exgen.build(write_exam(tmp_path, SMALL, seed=8), tmp_path / "b", format="none")
    assert overridden == written


def test_without_a_seed_a_fresh_one_is_drawn_and_kept(tmp_path):
    file = write_exam(tmp_path, SMALL, seed=None)
    first, second = (exgen.build(file, tmp_path / name, format="none") for name in "ab")
    assert first.seed != second.seed
    assert len(first.seed) >= 16
    kept = record(tmp_path / "a")["seed"]
    assert exgen.build(file, tmp_path / "c", seed=kept, format="none") == first


@pytest.mark.slow
def test_the_same_seed_prints_the_same_bytes_with_any_number_of_jobs(tmp_path):
    file = write_exam(tmp_path, {"use": "entropy", "steps": "answer", "table": str(PLAY_TENNIS)})
    printed = []
    for jobs in (1, 2):
        exgen.build(file, tmp_path / str(jobs), variants=16, jobs=jobs)
        printed.append(contents(tmp_path / str(jobs)))
        del printed[-1]["answers.xlsx"]
    assert printed[0] == printed[1]


def test_progress_counts_each_stage_to_its_end(file, out):
    told = []
    exgen.build(file, out, variants=3, format="html", progress=lambda *step: told.append(step))
    assert [step[1:] for step in told] == [(1, 3), (2, 3), (3, 3)] * 2
    assert len({step[0] for step in told}) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"variants": 0}, "0 papers"), ({"variants": 10**9}, "papers"), ({"format": "rtf"}, "rtf")],
)
def test_senseless_options_are_refused(file, out, options, cause):
    with pytest.raises(ExgenError, match=cause):
        exgen.build(file, out, **options)
    assert not out.exists()


def test_faults_of_the_exam_file_and_the_roster_come_together(tmp_path, out):
    roster = write(tmp_path / "class.csv", "id,name\n1,Ann\n1,Bo\n")
    with pytest.raises(ExgenError, match=r"(?s)exam\.yaml:\d.*class\.csv:\d"):
        exgen.build(write_exam(tmp_path, {"use": "ginny"}), out, roster=roster)
    assert not out.exists()


@pytest.mark.filterwarnings("ignore:.*nothing is pruned")
def test_the_encoding_reaches_the_tables_that_the_exam_file_names(tmp_path):
    text = PLAY_TENNIS.read_text().replace("Sunny", "Słońce")
    for name in ("table.csv", "held.csv"):
        (tmp_path / name).write_bytes(text.encode("cp852"))
    question = {"use": "post-pruning", "table": "table.csv", "validation": "held.csv"}
    exam = exgen.build(
        write_exam(tmp_path, question), tmp_path / "out", format="none", encoding="cp852"
    )
    tables = exam.papers[0].questions[0].graph.tables.values()
    assert [table.cells("Outlook")[0] for table in tables] == ["Słońce"] * 2
