"""Drawing training tables on which pruning has something to do."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.nodes import classify
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.questions.generate.levels import Difficulty, Level, demands_for
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.tables import TableSource
from exgen.questions.generate.vetting import faults
from exgen.questions.request import Request
from exgen.questions.table_kind import table_source
from exgen.trees.growing import Decision, grown

T = TypeVar("T")

TIED_VOTE = Diagnostic("no_table.majority")
NO_VALIDATION = Diagnostic("no_table.validation")

_LOOKALIKES = 80
_PILOT_TRIES = 200
_PAPERS_FOR_AIMS = 10**6


def require_two_splits(request: Request) -> None:
    if request.overrides.splits == 1:
        raise ExgenError(Diagnostic("kind.one_split"))


def training_source(request: Request, levels: Mapping[Difficulty, Level]) -> TableSource:
    """Vetted ID3 tables. The work of the unpruned tree is left free: nobody has to grow it."""
    demands = demands_for(
        request.difficulty, request.overrides, "gain", True, request.rng(), levels
    )
    source = table_source(request, demands)
    return replace(source, demands=demands)


def untied_table(source: TableSource, rng: Rng) -> Table | None:
    """A vetted table whose tree has a clear majority at every node, if this try finds one."""
    table = source.likely_untied(rng)
    return None if has_tied_vote(grown(table, Rules())) else table


def lookalikes(table: Table, tree: Decision, rng: Rng) -> Iterator[Table]:
    """The table, then some with a few rows redrawn under its tree: far cheaper than new tables."""
    yield table
    labeller = tree.tree()
    for _ in range(_LOOKALIKES):
        rows = list(table.rows)
        for _ in range(1 + rng.below(2)):
            record = {name: rng.choice(table.values(name)) for name in table.attributes}
            rows[rng.below(len(rows))] = (*record.values(), str(classify(labeller, record)))
        if len(set(rows)) == len(rows):
            yield replace(table, rows=tuple(rows))


def is_vetted(table: Table, source: TableSource, like: Decision) -> bool:
    return next(faults(table, source.demands, like.winners[0].attribute), None) is None


def any_table(source: TableSource, rng: Rng) -> Table:
    """With aims of its own, since pruning may be impossible for some of them."""
    return source.draw(rng.below(_PAPERS_FOR_AIMS), rng.below(_PAPERS_FOR_AIMS), lambda t, _: t)


def pilots(request: Request, draw: Callable[[Rng], T | Diagnostic]) -> Iterator[T]:
    """Draws that meet the demands, apart from any paper's. Gives up soon if there are none."""
    rng = request.rng("pilot")
    missed: Counter[Diagnostic] = Counter()
    while missed.total() < _PILOT_TRIES:
        made = draw(rng)
        if isinstance(made, Diagnostic):
            missed[made] += 1
        else:
            missed.clear()
            yield made
    raise ExgenError(missed.most_common(1)[0][0])


def has_tied_vote(tree: Decision) -> bool:
    return any(len(node.majority) > 1 for node in tree.walk())


def leaves_enough(unpruned: Decision, final: Decision) -> bool:
    """Whether something is cut off and something left; of a larger tree, more than the root."""
    splits = len(unpruned.splits())
    return (1 if splits < 4 else 2) <= len(final.splits()) < splits
