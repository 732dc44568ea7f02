"""What a kind is asked for, and what it must offer."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from exgen.generate.levels import Difficulty, Overrides
from exgen.generate.scenario import Scenario
from exgen.model.exam import Question
from exgen.text.catalogue import Catalogue
from exgen.trees.id3 import Rules
from exgen.trees.table import Table

Steps = Literal["answer", "root", "full"]

DEFAULT_TOLERANCE = 0.005


@dataclass(frozen=True, kw_only=True)
class Request:
    """One entry of an exam file, with its defaults filled in."""

    seed: str
    number: int
    use: str
    words: Catalogue
    points: float
    difficulty: Difficulty = "medium"
    overrides: Overrides = field(default_factory=Overrides)
    steps: Steps = "root"
    tolerance: float = DEFAULT_TOLERANCE
    rules: Rules = field(default_factory=Rules)
    scenarios: tuple[Scenario, ...] = ()
    """The scenarios that may be used, the most wanted first."""
    table: Table | None = None
    """The teacher's own, in place of a drawn one."""


class Recipe(Protocol):
    """Makes one question for any paper. It is sent to worker processes, so it must pickle."""

    @property
    def scenario(self) -> str | None:
        """The id of the scenario that it took."""

    @property
    def remarks(self) -> tuple[str, ...]:
        """What the teacher should be warned of."""

    def make(self, paper: int, attempt: int) -> Question:
        """`attempt` counts up from 0 while the table repeats one that was already issued."""


class Kind(Protocol):
    def prepare(self, request: Request) -> Recipe:
        """Do once what all papers share. Raises ExgenError if the request cannot be met."""
