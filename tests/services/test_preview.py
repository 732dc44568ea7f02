import io

import pikepdf
import pytest

import exgen
from exgen.core.errors import ExgenError
from exgen.questions.exams.exam_file import read_exam_file
from exgen.questions.problems import kind
from exgen.services import preview

EXAM = """\
seed: 83920174655019283746
questions:
  - {use: gini, difficulty: easy}
  - {use: zero-gain}
  - {pick: 2, topic: gain}
"""
TABLE = "A,B,Class\na,x,Yes\na,y,Yes\nb,x,No\nb,y,Yes\nb,x,No\n"


def read(folder, text):
    (folder / "exam.yaml").write_text(text, encoding="utf-8")
    return read_exam_file(folder / "exam.yaml")


@pytest.mark.slow
def test_the_sample_is_the_paper_that_a_build_prints(tmp_path):
    file = read(tmp_path, EXAM)
    [paper] = exgen.build(tmp_path / "exam.yaml", tmp_path / "out").papers
    shown, other = preview.sample(file).paper, preview.sample(file, 1).paper
    assert [q.prompt for q in shown.questions] == [q.prompt for q in paper.questions]
    assert shown.number_keys == paper.number_keys != other.number_keys
    for side in ("sheet", "key"):
        printed = (tmp_path / "out" / f"{side}s" / f"{paper.id}.pdf").read_bytes()
        assert len(preview.pages(file, shown, side)) == len(pikepdf.open(io.BytesIO(printed)).pages)


def test_without_a_seed_in_the_file_the_sample_follows_the_issued_papers(tmp_path):
    file = read(tmp_path, "questions: [{use: gini, difficulty: easy}]")
    exam = exgen.build(tmp_path / "exam.yaml", tmp_path / "out", format="none")
    assert (
        preview.sample(file, 0, exam).paper.questions[0].table == exam.papers[0].questions[0].table
    )


def test_only_what_has_changed_is_drawn_again(tmp_path, monkeypatch):
    preview.sample(read(tmp_path, EXAM))
    monkeypatch.setattr(kind, "Search", None)
    changed = preview.sample(
        read(tmp_path, "title: Other\n" + EXAM.replace("easy", "easy, points: 7"))
    )
    assert [question.points for question in changed.paper.questions] == [7, 4, 2, 2]


def test_a_changed_table_is_read_again(tmp_path):
    for table, rows in ((TABLE, 5), (TABLE + "a,x,Yes\n", 6)):
        (tmp_path / "own.csv").write_text(table)
        file = read(tmp_path, "questions: [{use: gini, table: own.csv}]")
        assert len(preview.sample(file).paper.questions[0].table.rows) == rows


def test_a_request_that_cannot_be_met_is_refused_each_time(tmp_path):
    file = read(tmp_path, "questions: [{use: guessing-game, rows: 40}]")
    for _ in range(2):
        with pytest.raises(ExgenError, match="rows"):
            preview.sample(file)
