"""Gains, split information, gain ratios, and the best attribute."""

from exgen.generate.rng import Rng
from exgen.questions.form import Form
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import Solution, TableKind, root_solution
from exgen.trees.exact import ZERO
from exgen.trees.splits import best, root_candidates
from exgen.trees.table import Table


def ask(form: Form, table: Table, rng: Rng) -> Solution:
    root, steps = RootBoxes(form, table), form.request.steps
    ratios = []
    if steps != "answer":
        entropy = root.impurity("entropy")
        gains = root.gains(entropy, root.after_split("entropy") if steps == "full" else None)
        ratios = root.gain_ratios(entropy, gains, root.split_infos())
    root.best_attribute("gain_ratio", ratios)
    return root_solution(form, table, "gain_ratio")


def winner_has_above_average_gain(table: Table) -> bool:
    """Then a student who applies C4.5's filter on gains arrives at the same attribute."""
    candidates = root_candidates(table)
    total = sum((candidate.score("gain") for candidate in candidates), ZERO)
    return best(candidates, "gain_ratio")[0].score("gain") * len(candidates) > total


KIND = TableKind("gain-ratio", ask, "gain_ratio", suits=winner_has_above_average_gain)
