"""The answers of shared/cases, each marked on a paper built from its table."""

from fractions import Fraction
from functools import cache

import pytest
import yaml

import exgen
from exgen.core.text.catalogue import Catalogue
from exgen.marking.questions import mark_question
from exgen.marking.verdict import Policy
from tests.exams import write_exam
from tests.needs import case, reference


def build(folder, table, use, box):
    own = case("tables") / table
    entry = {"use": use, "table": str(own if own.exists() else reference(f"tables/{table}"))}
    if use == "regression-tree":
        entry |= {"steps": "answer", "depth": 2} if box == "tree" else {"steps": "full", "depth": 1}
    else:
        entry |= {"steps": "answer" if box == "tree" else "root"}
    exgen.build(write_exam(folder, entry), folder / "exam", format="none")
    return exgen.load(folder / "exam").papers[0].questions[0]


def faults(answer, question):
    asked = question(answer["table"], answer.get("use", "id3-tree"), answer["box"])
    box = next(
        box
        for box in asked.boxes
        if box.type == answer["box"]
        if "key" not in answer or box.answer == pytest.approx(answer["key"], abs=1e-3)
    )
    given = {box.id: str(answer["given"])}
    attempt = mark_question(asked.boxes, given, Policy(Catalogue("en")), question=asked)
    verdict = attempt.verdicts[box.id]
    if verdict.status not in (answer["want"], answer.get("or")):
        yield f"{verdict.status} {verdict.remarks}"
    elif verdict.status == "partial" and verdict.credit != Fraction(answer["credit"]):
        yield f"credit {verdict.credit}"
    elif "value" in answer and verdict.status != "review":
        value = float(attempt.values[box.id])
        yield from [f"read as {value}"] * (abs(value - answer["value"]) > 1e-3)


@pytest.mark.filterwarnings("ignore::exgen.core.errors.ExgenWarning")  # some tables have ties
def test_each_answer_gets_its_fair_result(tmp_path_factory):
    question = cache(lambda *asked: build(tmp_path_factory.mktemp("case"), *asked))
    answers = yaml.safe_load(case("answers.yaml").read_text(encoding="utf-8"))
    assert answers
    assert not [
        f"{answer['shape']}: {fault}" for answer in answers for fault in faults(answer, question)
    ]
