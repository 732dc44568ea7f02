"""Decisions that a page takes go into marking.yaml, beside the teacher's own."""

import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
import yaml

import exgen
from exgen.services.decisions import (
    DecisionFile,
    Excusal,
    Mark,
    Reading,
    Swap,
    decide,
    read_decisions,
)
from tests.exams import SMALL, write_exam, write_roster
from tests.services.test_grade import ANN, BEN, CAT, Round


@pytest.fixture
def exam(tmp_path):
    file = write_exam(tmp_path, SMALL | {"points": 16})
    exgen.build(file, tmp_path / "exam", roster=write_roster(tmp_path, 3), format="none")
    return Round(tmp_path)


def take(exam, *decisions):
    decide(exam.exam, exgen.load(exam.exam), decisions)


@pytest.mark.parametrize(
    "own",
    [
        "",
        "# 备注\n",
        "void:\nmarks:\nexcused:\nfollow_through: no\n",
        f"marks:\n  {ANN}: {{Q1: 2}}  # appeal\nfollow_through: 50%\n",
        f'marks: {{"{ANN}": {{1: 2}}}}\nexcused: {CAT}\n',
    ],
)
@pytest.mark.sweep
def test_decisions_count_and_the_teachers_own_lines_stay(exam, own):
    exam.marking(own)
    take(exam, Mark(ANN, "1", Fraction(15, 2)), Swap(BEN, exam.codes[2]), Excusal(CAT))
    source = exam.table({"student": BEN} | exam.right(2), {"student": CAT, "1a": "0.1"})
    exam.grade(source)
    assert exam.scores == {ANN: 7.5, BEN: 16, CAT: None}
    assert exam.students[CAT]["state"] == "excused"
    text = (exam.exam / "marking.yaml").read_text("utf-8")
    kept = ("# 备注", "# appeal", "follow_through: no", "follow_through: 50%", "void:")
    assert [line for line in kept if line in text] == [line for line in kept if line in own]

    take(exam, Mark(ANN, "1", None), Swap(BEN, None), Excusal(CAT, False))
    exam.grade(exam.table({"student": BEN} | exam.right(1), {"student": CAT, "1a": "-"}))
    assert exam.scores == {ANN: None, BEN: 16, CAT: 0}


def test_a_mark_for_an_answer_lapses_when_that_changes(exam):
    take(exam, Mark(ANN, "1a", Fraction(1), answer="0.9.7"))
    for text, by_hand in (("0.9.7", True), ("0.9.8", False)):
        exam.grade(exam.table({"student": ANN, "1a": text}))
        assert exam.box(ANN, "1a")["by_hand"] == by_hand


@pytest.mark.parametrize(("own", "points"), [("void: [", 1), ("void: 1a", 17)])
def test_a_fault_changes_nothing(exam, own, points):
    exam.marking(own)
    with pytest.raises(exgen.ExgenError):
        take(exam, Excusal(BEN), Mark(ANN, "1", Fraction(points)))
    assert (exam.exam / "marking.yaml").read_text() == own


def test_two_people_can_decide_at_once(exam):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda who: take(exam, Mark(who, "1", Fraction(int(who)))), (ANN, BEN, CAT)))
    exam.grade()
    assert exam.scores == {ANN: 1, BEN: 2, CAT: 3}


@pytest.mark.parametrize(
    "own",
    [
        "# Mine.\nvoid:\n- 1c\n",
        f"readings:  # Mine.\n\n  {ANN}:\n# Mine.\n    1h: B  # Mine.\n\n# Mine.\nvoid: [1c]",
        f"readings:\n    '{ANN}':\n        1h: B\n    {BEN}: {{1h: C}}\n",
        f'readings: {{"{ANN}": {{1h: B}}}}\n',
        f'readings:\n  {{"{ANN}": {{1h: B}}}}\n',
        f'readings:\n  "{ANN}": {{1h: B,\n    1g: "1"}}\n  "{BEN}":\nmarks:\n',
        f'---\n"readings":\n  "{ANN}":\n    1h: B\n...\n',
    ],
)
@pytest.mark.sweep
def test_a_file_that_is_kept_open_holds_what_was_decided(exam, own):
    exam.marking(own)
    loaded, rng, path = exgen.load(exam.exam), random.Random(1), exam.exam / "marking.yaml"
    file, marks = DecisionFile(exam.exam, loaded), {}

    def written(section):
        listed = yaml.load(path.read_bytes(), yaml.BaseLoader).get(section) or {}
        return {(who, box): it for who, its in listed.items() for box, it in (its or {}).items()}

    readings = written("readings")
    for _ in range(25):
        at = rng.choice((ANN, BEN, CAT)), rng.choice(("1a", "1b"))
        text = rng.choice((None, "", "null", "0.5 #1", '风 = "强":\n  否', "*a"))
        points = rng.choice((None, 0, 1))
        file.decide([Reading(*at, text), Mark(*at, points)])
        readings[at], marks[at] = text, points
        assert written("readings") == {at: it for at, it in readings.items() if it is not None}
        assert written("marks") == {at: str(it) for at, it in marks.items() if it is not None}
    assert file.read() == read_decisions(exam.exam, loaded)
    assert path.read_text("utf-8").count("# Mine.") == own.count("# Mine.")
