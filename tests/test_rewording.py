"""No mark depends on the words of a message."""

import csv
import re
import sys
from contextlib import contextmanager

import pytest

import exgen
from exgen.core.nodes import one_line
from exgen.core.text.catalogue import Catalogue, messages
from exgen.documents.plain import plain_text
from exgen.exchange.lms.parts import Choice, Number, Words
from exgen.exchange.lms.variants import pools
from tests.exams import write_exam, write_roster
from tests.exchange.lms.responses.sitting import MOODLE, attempt
from tests.services.test_grade import Round
from tests.stored.test_format_1_exams import EXAMS, unpacked

pytestmark = pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")

_KEPT = re.compile(r"(\$[^$]+\$|\{\w+\})")


def other_words(wording):
    """Every letter becomes the next one. Fields and formulas stay."""

    def following(found):
        letter = found[0]
        return {"z": "a", "Z": "A"}.get(letter) or chr(ord(letter) + 1)

    pieces = _KEPT.split(wording)
    pieces[::2] = (re.sub("[a-zA-Z一-龤]", following, piece) for piece in pieces[::2])
    return "".join(pieces)


def forget_words():
    modules = [module for name, module in sys.modules.items() if name.startswith("exgen.")]
    for module in modules:
        if module.__name__.startswith(("exgen.marking", "exgen.exchange", "exgen.documents")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == module.__name__:
                    value.cache_clear()


@contextmanager
def reworded():
    catalogue = messages()
    before = dict(catalogue)
    for key, wordings in before.items():
        catalogue[key] = {language: other_words(text) for language, text in wordings.items()}
    forget_words()
    try:
        yield
    finally:
        catalogue.update(before)
        forget_words()


def marks(folder, source):
    students = exgen.grade(folder, source).students
    return {(s.who, b.id): (b.score, b.status, b.slip) for s in students for b in s.boxes}


def assert_no_mark_moves(folder, *sources):
    before = [marks(folder, source) for source in sources]
    statuses = {status for found in before for _, status, _ in found.values()}
    assert statuses >= {"correct", "wrong"}
    with reworded():
        assert [marks(folder, source) for source in sources] == before


def response(part, is_right):
    match part:
        case Number():
            wrong = part.slips[0].band.centre if part.slips else part.right[0].centre + 1
            return f"{float(part.right[0].centre if is_right else wrong):.3f}"
        case Choice():
            chosen = [option for option in part.options if option.right == is_right]
            return "; ".join(plain_text(o.shown) for o in chosen[: None if part.several else 1])
        case Words():
            return part.right[0]
    return "Because."


def download(folder):
    """Moodle's, in which one student has everything right and one every other part."""
    exam, rows = exgen.load(folder), []
    for step, student in enumerate(exam.roster[:2], 1):
        works = [
            (pool[-1], {p.number: response(p, not p.number % step) for p in pool[-1].parts})
            for pool in pools(exam)
        ]
        rows.append([student.id, *attempt((student.name, "", ""), *works)])
    slots = range(1, len(exam.papers[0].questions) + 1)
    header = [f"{word} {slot}" for slot in slots for word in ("Question", "Response")]
    with (folder / "moodle.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["ID number", *MOODLE.split(","), *header], *rows])
    return folder / "moodle.csv"


def test_the_rewording_reaches_a_message():
    with reworded():
        assert Catalogue("en").plain("verdict.wrong") == "Xspoh"


@pytest.mark.parametrize("name", EXAMS)
@pytest.mark.slow
def test_on_stored_exams(name, tmp_path):
    folder = unpacked(name, tmp_path)
    assert_no_mark_moves(folder, folder / "slipped.csv", folder / "followed.csv", download(folder))


@pytest.mark.parametrize(
    ("language", "own_words"),
    [("en", ["prune it", "do not prune", "T", "no"]), ("zh", ["剪枝", "不剪", "√", "错"])],
)
@pytest.mark.slow
def test_on_new_exams(tmp_path, language, own_words):
    kinds = ("post-pruning", "cart-tree", "threshold", "regression-tree", "read-tree")
    questions = [{"use": use, "difficulty": "easy", "steps": "full"} for use in kinds]
    file = write_exam(tmp_path, {"pick": 2, "type": "true-false"}, *questions, language=language)
    roster = write_roster(tmp_path, 2)
    built = exgen.build(file, tmp_path / "exam", roster=roster, format="none")
    rows = []
    for place, paper in enumerate(built.papers):
        row = {"student": paper.student.id}
        for box in paper.boxes:
            if box.type == "number":
                row[box.id] = f"{box.answer + place * 0.1:.3f}"
            elif box.type == "choice" and place and (box.written == "decision" or box.wordings):
                row[box.id] = own_words[2 * bool(box.wordings) + len(row) % 2]
            elif box.type == "choice":
                row[box.id] = box.answer
            elif box.type == "tree":
                row[box.id] = one_line(box.answer)
        rows.append(row)
    exam = Round(tmp_path)
    assert_no_mark_moves(exam.exam, exam.table(*rows), download(exam.exam))
