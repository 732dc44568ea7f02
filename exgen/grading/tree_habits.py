"""Naming the slip behind wrong splits. One split fits too many, so all of them must agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from exgen.trees.growing import Decision
from exgen.trees.nodes import Path
from exgen.trees.splits import Candidate, ranked, root_candidates
from exgen.trees.table import Table

_ROUNDING = 0.003
"""Gains this close may change places in three-decimal working."""


@dataclass(frozen=True)
class Choice:
    """A split that the student chose among candidates."""

    drawn_at: Path
    node: Decision
    attribute: str

    @property
    def candidate(self) -> Candidate:
        return next(c for c in self.node.candidates if c.attribute == self.attribute)

    @property
    def is_best(self) -> bool:
        return any(winner.attribute == self.attribute for winner in self.node.winners)

    @property
    def is_worst(self) -> bool:
        worst = ranked(self.node.candidates, "gain")[-1]
        return self.candidate.score("gain") == worst.score("gain")


def find_habit(choices: Sequence[Choice], table: Table) -> str | None:
    if all(choice.is_best for choice in choices):
        return None
    if all(choice.is_worst for choice in choices):
        return "worst-chosen"
    at_root = root_candidates(table)
    return "stale-rows" if all(_leads_at_root(choice, at_root) for choice in choices) else None


def _leads_at_root(choice: Choice, at_root: Sequence[Candidate]) -> bool:
    unused = {candidate.attribute for candidate in choice.node.candidates}
    gains = {c.attribute: float(c.score("gain")) for c in at_root if c.attribute in unused}
    return gains[choice.attribute] >= max(gains.values()) - _ROUNDING
