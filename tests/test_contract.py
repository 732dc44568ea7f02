"""What every kind owes at every level, in every book and language."""

import csv
import json
from io import BytesIO
from itertools import product

import pytest

import exgen
from exgen.documents.printer import Printer, Style
from exgen.documents.word.printer import WordPrinter
from tests.documents.word.reading import answer_boxes, tables
from tests.exams import EVERY_KIND, LEVELS, STEPS, build_unmixed, record, write_exam
from tests.needs import chinese_font

BOOKS = ("default", "mitchell", "zhou", "li", "han", "tan")
PAPERS = 4
SIGNATURES = {"pdf": b"%PDF", "html": b"<!doctype html"}

ENTRIES = [
    {"use": kind, "difficulty": level, "steps": steps}
    for kind, level, steps in product(EVERY_KIND, LEVELS, STEPS)
] + [{"pick": 5, "difficulty": level} for level in LEVELS for _ in range(2)]

# Twelve entries a kind, so that each kind meets every book in both languages. Two are quick.
CASES = [
    pytest.param(
        entry,
        {"book": BOOKS[n % len(BOOKS)], "language": ("en", "zh")[n % 2], "seed": f"contract {n}"},
        id="-".join(map(str, [*entry.values(), BOOKS[n % len(BOOKS)]])),
        marks=() if n % 5 == n // 12 % 5 and n % 12 < 10 else pytest.mark.slow,
    )
    for n, entry in enumerate(ENTRIES)
]


def written(box):
    """The key's answer, as a student would type it."""
    answer = box["answer"]
    match box["type"]:
        case "number":
            return f"{answer:.3f}"
        case "tree":
            return json.dumps(answer, ensure_ascii=False)
        case "rows":
            return ", ".join(map(str, answer))
        case "choice" if "wordings" in box:
            return "ABCDEFGH"[box["options"].index(answer)]
        case "multiple":
            return "".join("ABCDEFGH"[box["options"].index(option)] for option in answer)
    return answer


def marked(folder, write):
    papers = record(folder)["papers"]
    rows = [
        {"paper": paper["id"]} | {b["id"]: write(b) for q in paper["questions"] for b in q["boxes"]}
        for paper in papers
    ]
    answers = folder.parent / "answers.csv"
    with answers.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list({key: None for row in rows for key in row}))
        table.writeheader()
        table.writerows(rows)
    return exgen.grade(folder, answers).students


@pytest.mark.parametrize(("entry", "settings"), CASES)
@pytest.mark.slow
def test_every_kind(tmp_path, entry, settings):
    out = tmp_path / "out"
    file = write_exam(tmp_path, entry, **settings)
    exam = build_unmixed(file, out, variants=PAPERS, format="none")
    assert exgen.load(out) == exam

    assert len({paper.points for paper in exam.papers}) == 1
    for paper in exam.papers:
        for question in paper.questions:
            assert sum(box.points for box in question.boxes) == pytest.approx(question.points)
            assert min(box.points for box in question.boxes) > 0
            asked = [box for part in question.parts for box in part.boxes]
            assert asked == [box.id for box in question.boxes]
    if "use" in entry:
        assert len({paper.questions[0].prompt for paper in exam.papers}) == PAPERS
        assert all(5 <= round(paper.minutes) <= 20 for paper in exam.papers)

    for paper, student in zip(exam.papers, marked(out, written), strict=True):
        for box, result in zip(paper.boxes, student.boxes, strict=True):
            if box.type == "text":
                assert result.status == "review"
            else:
                assert (result.status, result.score) == ("correct", box.points), box.id
    assert [student.score for student in marked(out, lambda box: "-")] == [0] * PAPERS
    for student in marked(out, lambda box: "0.9.7 {"):
        assert {box.status for box in student.boxes} == {"review"}

    if settings["language"] == "zh":
        chinese_font()
    for (output, signature), side in product(SIGNATURES.items(), ("sheet", "key")):
        page = Printer(Style(output, exam.front)).paper(side, exam.papers[0])
        assert page[: len(signature)].lower() == signature.lower()

    word, paper = WordPrinter(exam.front), exam.papers[0]
    sheet, key = (BytesIO(word.paper(side, paper)) for side in ("sheet", "key"))
    ids = [box.id for box in paper.boxes]
    assert answer_boxes(sheet) == ids
    assert [row[0] for row in tables(key, "Exam Guide")[0] if row[0] in ids] == ids
