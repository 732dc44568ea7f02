"""Naming the slip behind wrong splits. One split fits too many, so all of them must agree."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from exgen.marking.trees.choices import Choice
from exgen.marking.trees.places import Walker
from exgen.trees.options import all_options
from exgen.trees.splits import Candidate, ranked

_ROUNDING = 0.003
"""Scores this close may change places in three-decimal working."""


def find_habit(choices: Sequence[Choice], walker: Walker) -> str | None:
    wrong = [choice for choice in choices if not choice.is_best]
    if not wrong:
        return None
    # Of two, every wrong choice is the worst.
    fields = list(takewhile(bool, map(_last_among, choices)))
    if len(fields) == len(choices) and max(fields) > 2:
        return "worst-chosen"
    if walker.rules.criterion == "gain_ratio" and all(map(_gains_most, choices)):
        return "gain-for-ratio"
    if any(choice.has_best_attribute or not choice.place.tests for choice in wrong):
        return None
    unlimited = replace(walker.rules, min_leaf=0, root=None)
    at_root = replace(walker, rules=unlimited).root().here.candidates
    return "stale-rows" if all(_leads_at_root(choice, at_root) for choice in choices) else None


def _last_among(choice: Choice) -> int:
    """Of how many it is the worst, be they each attribute's best split or all splits; else 0."""
    table, rules, here = choice.walker.table, choice.walker.rules, choice.place.here
    score = choice.split.score(rules.criterion)

    def is_last(splits: Sequence[Candidate]) -> bool:
        return score == ranked(splits, rules.criterion)[-1].score(rules.criterion)

    options = (
        all_options(table, rules, here.rows, c.attribute, here.weights) for c in here.candidates
    )
    every_split = [split for found in options for split in found]
    return max(len(splits) * is_last(splits) for splits in (here.candidates, every_split))


def _gains_most(choice: Choice) -> bool:
    return choice.split.score("gain") == max(c.score("gain") for c in choice.place.here.candidates)


def _leads_at_root(choice: Choice, at_root: Sequence[Candidate]) -> bool:
    here, criterion = choice.place.here, choice.walker.rules.criterion
    unused = {candidate.attribute for candidate in here.candidates} - set(dict(here.path))
    rivals = [c for c in at_root if c.attribute in unused | {choice.split.attribute}]
    scores = {c.attribute: float(c.score(criterion)) for c in ranked(rivals, criterion)}
    return abs(scores[choice.split.attribute] - next(iter(scores.values()))) <= _ROUNDING
