"""The seed alone decides an exam."""

import hashlib
import json

import pytest

from tests.exams import KINDS, SMALL, drawn, run_apart, write_exam
from tests.questions.generate import figures

MIXED = [
    *({"use": kind, "steps": "full"} for kind in KINDS),
    {"use": "id3-tree", "difficulty": "hard"},
    {"use": "id3-tree", "difficulty": "extreme"},
]

# Not a check of correctness, but of sameness on every machine and Python version. It changes
# with the generator or the bank, and then a teacher's seed no longer gives the papers that it gave.
DIGEST = "b078e7c9defeb9525a5265dc1580f1b42d86b6d585de9effc2b57a9a18b61e6d"


@pytest.mark.slow
def test_tables_and_answers_are_the_same_everywhere():
    essence = [
        [paper["id"], q["table"]["columns"], q["table"]["rows"], [b["answer"] for b in q["boxes"]]]
        for paper in drawn(*MIXED, papers=4)
        for q in paper["questions"]
    ]
    assert hashlib.sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest() == DIGEST


@pytest.mark.slow
def test_hash_seed_and_jobs_change_no_byte(tmp_path):
    tie = {"use": "id3-tree", "trap": "tie", "steps": "full"}
    easy = [{"use": kind, "difficulty": "easy"} for kind in KINDS]
    file = write_exam(tmp_path, tie, *easy)
    records = []
    for number in ("1", "2"):
        out = tmp_path / number
        options = ("--variants", 16, "--format", "none", "--jobs", number)
        done = run_apart("build", file, "-o", out, *options, PYTHONHASHSEED=number)
        assert done.returncode == 0, done.stderr
        records.append((out / "exam.json").read_bytes())
    assert records[0] == records[1]


def test_another_seed_gives_other_tables_and_codes():
    ours, theirs = (drawn(SMALL, papers=5, seed=seed) for seed in (1, 2))
    assert len({paper["id"] for paper in ours + theirs}) == 10
    assert len({figures.content(paper["questions"][0]) for paper in ours + theirs}) == 10


def test_a_paper_added_at_the_end_changes_no_other():
    assert drawn(*MIXED[:3], papers=5)[:4] == drawn(*MIXED[:3], papers=4)


def test_that_holds_where_repeated_tables_are_drawn_again():
    tiny = {"use": "information-gain", "rows": 5, "attributes": 2}
    assert drawn(tiny, papers=20)[:15] == drawn(tiny, papers=15)


def test_a_question_added_at_the_end_changes_no_other():
    longer, shorter = drawn(*MIXED, papers=4), drawn(*MIXED[:3], papers=4)
    assert [paper | {"questions": paper["questions"][:3]} for paper in longer] == shorter
