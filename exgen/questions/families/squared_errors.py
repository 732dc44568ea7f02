"""What the kinds that cut by squared error share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from exgen.core.blocks import Block, DataTable, Paragraph
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Figures
from exgen.core.graph.by_hand import Interval
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed, true_minus
from exgen.core.text.spans import Math, Strong
from exgen.questions.form import Form
from exgen.questions.formulas import mean_terms, measured
from exgen.questions.generate.quantities import Shape, units
from exgen.questions.generate.scenario import Scenario
from exgen.questions.own_tables.training import Takes
from exgen.questions.recipes import first_scenario
from exgen.questions.request import Request
from exgen.questions.two_way_boxes import cut_formula, cut_symbol, named_cuts
from exgen.questions.working.arranging import grid, headings
from exgen.trees import measures
from exgen.trees.boosting import all_cuts, side_means
from exgen.trees.splits import Candidate, Subset, best, ranked

NUMBERS = Takes(numeric=True, regression=True)

_LEAST_ERROR = Fraction(1, 50)
"""Of the whole table. Below this, 0 is within the tolerance of most cuts' errors."""
_MOST_ROWS = 20
_MOST_CUTS = 26


def scenario_for(request: Request, shape: Shape) -> Scenario:
    needs = Diagnostic("kind.needs.quantity", attributes=shape.attributes)
    return first_scenario(request, shape.fits, needs)


def check_own_table(table: Table, kind: str) -> None:
    if words := [name for name in table.attributes if name not in table.numeric]:
        raise ExgenError(Diagnostic("kind.not_numbers", kind=kind, name=words[0]))
    if len(table.rows) > _MOST_ROWS:
        raise ExgenError(Diagnostic("kind.many_rows", count=len(table.rows), most=_MOST_ROWS))
    if not 2 <= (cuts := len(all_cuts(table, table.all_rows))) <= _MOST_CUTS:
        raise ExgenError(
            Diagnostic(
                "kind.cut_count",
                remedy=Diagnostic("kind.add_rows" if cuts < 2 else "kind.remove_rows"),
                kind=kind,
                most=_MOST_CUTS,
                cuts=cuts,
            )
        )


def require_visible_errors(table: Table) -> None:
    """For a question that asks for squared errors, to three decimals."""
    if 0 < measures.squared_error(list(table.numbers(table.target).values())) < _LEAST_ERROR:
        raise ExgenError(Diagnostic("kind.small_targets", target=table.target))


def prompt(form: Form, table: Table, scenario: Scenario | None) -> list[Block]:
    words = form.words
    story = scenario.quantity.story if scenario and scenario.quantity else ""
    gap = words.plain("list.sentences")
    text = words.text(
        "regression.prompt",
        story=story and story + gap,
        name=Math(form.notation.data),
        count=len(table.rows),
        target=Strong(table.target),
    )
    if scenario:
        each = units(scenario, table).items()
        listed = (words.plain("regression.unit", name=name, unit=unit) for name, unit in each)
        text += (gap + words.plain("regression.units", units=words.listed(listed)),)
    return [Paragraph(text), DataTable(table)]


def targets_of(table: Table) -> tuple[Fraction, ...]:
    return tuple(table.numbers(table.target).values())


NO_LEAD = Diagnostic("no_table.cut_ahead")
NO_SENSE = Diagnostic("no_table.cut_sense")
UNEVEN_WORK = Diagnostic("no_table.same_work")

_LEAST_LEAD = Fraction(1, 25)
"""As a share of the node's squared error."""


def error_of(cut: Candidate) -> Fraction:
    return sum((side.squared_error for side in cut.subsets), Fraction())


def winners_named(cuts: Sequence[Candidate]) -> list[str]:
    winners = best(cuts, "squared_error")
    return [name for name, cut in named_cuts(cuts).items() if cut in winners]


def has_clear_winner(cuts: Sequence[Candidate], interval: Callable[[str], Interval]) -> bool:
    """Whether one cut is well ahead, and stays so however the working is rounded.

    `interval` is that of the squared error, given the formula for a cut.
    """
    if len(cuts) == 1:
        return True
    first, second, *_ = ranked(cuts, "squared_error")
    whole = measures.squared_error([y for side in first.subsets for y in side.targets])
    if error_of(second) - error_of(first) < _LEAST_LEAD * whole:
        return False
    return interval(cut_formula(first)).high < interval(cut_formula(second)).low


def mixed_sides(cuts: Iterable[Candidate]) -> int:
    return sum(len(set(side.whole_targets)) > 1 for cut in cuts for side in cut.subsets)


def figures(contests: Sequence[Sequence[Candidate]]) -> Figures:
    """A lead is by how much the best cut beats the next, exact ties aside."""
    errors = (sorted(set(map(error_of, cuts))) for cuts in contests)
    leads = [ranking[1] - ranking[0] for ranking in errors if len(ranking) > 1]
    return Figures(
        work=sum(map(mixed_sides, contests)),
        lead=round(float(min(leads)), 6) if leads else None,
        splits=len(contests),
    )


def minutes_for(contests: Iterable[Sequence[Candidate]]) -> float:
    """To find two means, and square each row's distance from one, for each of the cuts."""
    return sum(30 + 16 * int(cut.known) for cuts in contests for cut in cuts) / 100


SIDES = ("L", "R")


def error_symbol(place: int) -> str:
    return rf"\mathrm{{SE}}({cut_symbol(place)})"


def cut_test(cut: Candidate, words: Catalogue, side: int = 0) -> str:
    return words.path([(cut.attribute, cut.subsets[side].value)])


def signed(value: Fraction) -> str:
    """In running text and tables."""
    return true_minus(trimmed(value))


def term(value: Fraction) -> str:
    """In LaTeX, after an operator."""
    return f"({trimmed(value)})" if value < 0 else trimmed(value)


def mean_steps(values: Sequence[Fraction]) -> tuple[str, ...]:
    terms = mean_terms([Fraction(trimmed(value)) for value in values])
    ending = measured(measures.mean(values))
    return (f"= {terms}", ending) if len(values) > 1 else (ending,)


def compare_cuts(cuts: Sequence[Candidate], words: Catalogue) -> Iterator[Block]:
    """Each cut's two sides and its squared error, then why the winner wins."""
    winners = best(cuts, "squared_error")
    header = headings(words, "regression", "cut", "left", "mean", "right", "mean", "error")
    rows = []
    for place, cut in enumerate(cuts):
        (left, right), means = cut.subsets, side_means(cut)
        parts = " + ".join(trimmed(side.squared_error) for side in cut.subsets)
        test = cut_test(cut, words)
        name = (Math(cut_symbol(place)), ": ", Strong(test) if cut in winners else test)
        error = Math(f"{parts} {measured(error_of(cut))}")
        rows.append(
            (name, _listed(left), signed(means[0]), _listed(right), signed(means[1]), error)
        )
    yield grid(header, rows)
    yield Paragraph(
        words.text(
            "regression.tie" if len(winners) > 1 else "regression.wins",
            winner=Math(cut_symbol(cuts.index(winners[0]))),
            tied=Math(", ".join(cut_symbol(cuts.index(cut)) for cut in winners)),
            test=Strong(cut_test(winners[0], words)),
            error=signed(error_of(winners[0])),
        )
    )


def _listed(side: Subset) -> str:
    return ", ".join(map(signed, side.targets))
