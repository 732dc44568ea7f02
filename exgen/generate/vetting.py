"""Measuring a finished table, exactly, and holding it to the demands."""

from collections.abc import Iterator, Sequence
from typing import Literal

from exgen.generate.levels import WORK_MARGIN, Demands, Trap
from exgen.generate.planting import is_monotone
from exgen.model.exam import Figures
from exgen.text.numbers import as_written
from exgen.trees import measures
from exgen.trees.exact import Exact
from exgen.trees.id3 import Decision, Rules, grow
from exgen.trees.nodes import leaves
from exgen.trees.rules import Criterion
from exgen.trees.splits import Candidate, ranked, root_candidates
from exgen.trees.table import Table

Fault = Literal[
    "rows", "splits", "lead", "trap", "work", "balance", "values", "zero", "root", "sense",
    "slips", "question",
]  # fmt: skip

LEAST_SCORE = 0.01
"""Every attribute improves on the root by this much, so that writing 0 earns nothing."""

_LEAD_PLACES = 6


def least_class_size(demands: Demands) -> int:
    return max(1, min(demands.rows // (2 * demands.classes), 3))


def figures(table: Table, criterion: Criterion, tree: Decision | None) -> Figures:
    """The figures of the whole tree if one is given, else of the root."""
    contests = [node.candidates for node in tree.splits()] if tree else [root_candidates(table)]
    subsets = [counts for contest in contests for c in contest for counts in c.parts]
    leads = [lead for contest in contests if (lead := _lead(contest, criterion)) is not None]
    return Figures(
        work=sum(map(measures.is_mixed, [table.counts(table.all_rows), *subsets])),
        lead=round(min(leads), _LEAD_PLACES) if leads else None,
        splits=len(contests) if tree else None,
    )


def traps(tree: Decision) -> list[Trap]:
    """One entry for each tied rival, empty branch and majority vote in the tree."""
    found: list[Trap] = []
    for node in tree.walk():
        if node.ending is None:
            found += ["tie"] * (len(node.winners) - 1)
        elif node.ending != "pure":
            found.append("empty" if node.ending == "empty" else "vote")
    return found


def faults(table: Table, demands: Demands, root: str) -> Iterator[Fault]:
    """The demands that the table does not meet."""
    repeats = 2 if demands.trap == "vote" else 0
    distinct = {row[:-1] for row in table.rows}
    if len(table.rows) != demands.rows or len(distinct) != demands.rows - repeats:
        yield "rows"
    counts = table.counts(table.all_rows)
    if len(counts) != demands.classes or min(counts) < least_class_size(demands):
        yield "balance"
    if tuple(map(table.values, table.columns)) != table.value_order:
        yield "values"
    candidates = root_candidates(table)
    if ranked(candidates, demands.criterion)[0].attribute != root:
        yield "root"
    if not demands.whole_tree:
        yield from _contest_faults(candidates, demands, winners=1)
        yield from _work_faults(figures(table, demands.criterion, None), demands)
        return
    first = grow(table, Rules())
    other_choices = [{n.path: rival.attribute} for n in first.splits() for rival in n.winners[1:]]
    for tree in [first, *(grow(table, Rules(), prefer) for prefer in other_choices)]:
        yield from _tree_faults(table, tree, demands)


def _tree_faults(table: Table, tree: Decision, demands: Demands) -> Iterator[Fault]:
    if len(tree.splits()) != demands.splits:
        yield "splits"
    wanted = [] if demands.trap == "none" else [demands.trap]
    if traps(tree) != wanted or any(len(node.majority) > 1 for node in tree.walk() if node.ending):
        yield "trap"
    for node in tree.splits():
        yield from _contest_faults(node.candidates, demands, len(node.winners))
    yield from _work_faults(figures(table, "gain", tree), demands)
    numbered = (
        (
            tuple((table.columns.index(a), table.values(a).index(value)) for a, value in path),
            table.classes.index(label),
        )
        for path, label in leaves(tree.tree())
    )
    if not is_monotone(numbered):
        yield "sense"


def _contest_faults(
    candidates: Sequence[Candidate], demands: Demands, winners: int
) -> Iterator[Fault]:
    scores = [c.score(demands.criterion) for c in ranked(candidates, demands.criterion)]
    if len(scores) <= winners:
        return
    low, high = sorted((scores[0], scores[winners]))
    # Two gain ratios have no exact difference, but one of them plus a fraction is exact.
    if low == high or high < low.shifted(as_written(demands.lead)):
        yield "lead"


def _work_faults(measured: Figures, demands: Demands) -> Iterator[Fault]:
    if demands.work is not None and abs(measured.work - demands.work) > WORK_MARGIN:
        yield "work"


def _lead(candidates: Sequence[Candidate], criterion: Criterion) -> float | None:
    scores: list[Exact] = [c.score(criterion) for c in ranked(candidates, criterion)]
    behind = [score for score in scores if score != scores[0]]
    return abs(float(scores[0]) - float(behind[0])) if behind else None
