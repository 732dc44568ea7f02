"""On few papers, so as to be quick. benchmarks/guessing.py has the figures for 60."""

from fractions import Fraction
from statistics import fmean

import pytest

from exgen.core.text.catalogue import Catalogue
from exgen.marking.trees.boxes import judge_tree
from exgen.marking.verdict import CORRECT, Attempt
from tests import oracle
from tests.exams import data
from tests.questions.kinds.sitting import words
from tests.simulation.by_hand import answers
from tests.simulation.guessers import KINDS, allowed, chance, earnings, verdicts
from tests.simulation.one_slip import further_losses
from tests.simulation.sittings import named_papers

PAPERS = 12
STRONGEST = ("first", "likeliest, followed", "neighbour")


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_knowing_nothing_does_not_pay(kind):
    # In post-pruning one lucky guess carries many boxes, so a mean needs more papers.
    papers = 40 if kind == "post-pruning" else PAPERS
    sheets, questions = named_papers(kind, papers)
    earned = earnings(sheets, questions, STRONGEST)
    # One lucky paper among so few moves the mean by this much.
    assert max(earned.values()) <= fmean(map(chance, sheets)) + allowed(kind) + 1 / papers, earned
    assert earned["neighbour"] <= 0.3


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_one_slip_costs_one_box(kind):
    (sheet, *_), (question, *_) = named_papers(kind, PAPERS)
    honest = verdicts(question, answers(sheet, lambda box, result, effort: result))
    assert {verdict.status for verdict in honest.values()} == {"correct"}
    losses = list(further_losses(sheet, question))
    numbers_and_choices = {box["id"] for box in sheet["boxes"] if box["type"] != "tree"}
    assert {box["id"] for box, _, _ in losses} == numbers_and_choices
    assert [(box["id"], lost, written) for box, lost, written in losses if lost] == []


def test_cuts_listed_from_the_highest_down_cost_one_box():
    (sheet, *_), (question, *_) = named_papers("threshold", PAPERS)
    cuts = [box["answer"] for box in sheet["boxes"] if box["asks"] == "candidate_cut"]
    written = answers(sheet, lambda b, own, _: cuts.pop() if b["asks"] == "candidate_cut" else own)
    assert [i for i, verdict in verdicts(question, written).items() if verdict.credit < 1] == ["1b"]


def test_a_line_that_is_blamed_wrongly_earns_its_value_only_if_that_took_working():
    sheets, questions = named_papers("find-the-error", PAPERS)
    sheet, question = sheets[0], questions[0]
    lines = next(block for block in sheet["prompt"] if block["type"] == "grid")["rows"]
    printed = [words(line[-1]).rpartition("= ")[2] for line in lines]
    assert verdicts(question, {"1a": "1", "1c": printed[0]})["1c"].credit == 0

    # After a conditional entropy without its weights comes the gain that it spoils.
    sheet, question = next(
        pair
        for pair in zip(sheets, questions, strict=True)
        if "weight" in pair[0]["boxes"][1]["answer"]
    )
    line, _, value = sheet["boxes"]
    rows, _, target = data(sheet)
    gain = oracle.entropy(rows, target) - value["answer"]
    marked = verdicts(question, {"1a": line["answer"] + 1, "1c": gain})
    assert (marked["1a"].status, marked["1c"].status) == ("wrong", "follow_through")


@pytest.mark.parametrize("kind", KINDS)
def test_the_keys_tree_is_right_node_by_node(kind):
    """The marker takes it on trust."""
    for question in named_papers(kind, PAPERS)[1]:
        for box in (box for box in question.boxes if box.type == "tree"):
            unaided = Attempt({}, {}, Catalogue("en"), Fraction(0))
            assert judge_tree(box, box.answer, unaided) == CORRECT
