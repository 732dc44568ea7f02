"""What the kinds that cut by squared error share: tolerances, slips, vetting and working."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from statistics import median

from exgen.errors import ExgenError
from exgen.generate.quantities import Shape, units
from exgen.generate.scenario import Scenario
from exgen.model.blocks import Block, DataTable, Grid, Paragraph
from exgen.model.boxes import ChoiceBox, ChoiceSlip, NumberSlip, Step
from exgen.questions.form import Form
from exgen.questions.formulas import mean_terms, measured
from exgen.questions.own_tables.training import Takes
from exgen.questions.recipes import first_scenario
from exgen.questions.request import Request
from exgen.text.catalogue import Catalogue
from exgen.text.numbers import trimmed, true_minus
from exgen.text.spans import Math, Strong
from exgen.trees import measures
from exgen.trees.boosting import all_cuts, side_means
from exgen.trees.by_hand import Reach, added, written
from exgen.trees.splits import Candidate, Subset, best, ranked
from exgen.trees.table import Table

NUMBERS = Takes(numeric=True, regression=True)
SIDES = ("L", "R")

NO_LEAD = "one cut clearly ahead at every split; change rows"
NO_SENSE = "cuts that make sense in the scenario; change rows or scenario"

_MOST_ROWS = 20
_MOST_CUTS = 26
_LEAST_LEAD = Fraction(1, 25)
"""As a share of the node's squared error."""


def scenario_for(request: Request, shape: Shape) -> Scenario:
    needs = f"a number to predict and {shape.attributes} numeric attributes"
    return first_scenario(request, shape.fits, needs)


def check_own_table(table: Table, kind: str) -> None:
    if words := [name for name in table.attributes if name not in table.numeric]:
        raise ExgenError(
            f'{kind} cuts numbers, and "{words[0]}" is not a column of numbers; '
            f'write it as numbers, or leave it out (ignore: "{words[0]}")'
        )
    if len(table.rows) > _MOST_ROWS:
        raise ExgenError(
            f"the table has {len(table.rows)} rows, too many to work by hand; "
            f"keep {_MOST_ROWS} at most"
        )
    if not 2 <= (cuts := len(all_cuts(table, table.all_rows))) <= _MOST_CUTS:
        raise ExgenError(
            f"{kind} needs 2 to {_MOST_CUTS} candidate cuts, and the table has {cuts}; "
            f"{'add' if cuts < 2 else 'remove'} rows or columns"
        )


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


def error_of(cut: Candidate) -> Fraction:
    return sum((measures.squared_error(side.targets) for side in cut.subsets), Fraction())


def mean_reach(values: Sequence[Reach]) -> Reach:
    low, high = added(values)
    return Reach(low / len(values), high / len(values)).rounded_or_not()


def squares_reach(values: Iterable[Reach]) -> Reach:
    return added(value.times(value) for value in values)


def error_reach(cut: Candidate, values: Sequence[Reach]) -> Reach:
    """By Σ(y − ȳ)², or by Σy² − nȳ², which a rounded mean throws much further out."""
    sides = []
    for side in cut.subsets:
        own = [values[row] for row in side.rows]
        mean = mean_reach(own)
        direct = squares_reach(value.minus(mean) for value in own)
        short = squares_reach(own).minus(mean.times(mean).times(written(len(own))))
        sides.append(Reach(min(direct.low, short.low), max(direct.high, short.high)))
    return added(sides)


def error_slips(cut: Candidate) -> list[NumberSlip]:
    sides = [side.targets for side in cut.subsets]
    variances = sum(measures.squared_error(side) / len(side) for side in sides)
    distances = sum(abs(y - measures.mean(side)) for side in sides for y in side)
    return [
        NumberSlip("mean-for-sum", float(error_of(cut) / cut.known)),
        NumberSlip("mean-for-sum", float(variances)),
        NumberSlip("not-squared", float(distances)),
    ]


def mean_slips(values: Sequence[Fraction]) -> list[NumberSlip]:
    middles = (median(values), (min(values) + max(values)) / 2)
    return [NumberSlip("middle-for-mean", float(middle)) for middle in middles]


def sum_of_squares(terms: Iterable[Step | str]) -> Step:
    return Step("add", tuple(Step("multiply", (term, term)) for term in terms))


def lead(cuts: Sequence[Candidate]) -> Fraction | None:
    """By how much the best cut beats the next, exact ties aside."""
    errors = sorted(set(map(error_of, cuts)))
    return errors[1] - errors[0] if len(errors) > 1 else None


def has_clear_winner(cuts: Sequence[Candidate], values: Sequence[Reach]) -> bool:
    """Whether one cut is well ahead, and stays so however the working is rounded."""
    if len(cuts) == 1:
        return True
    first, second, *_ = ranked(cuts, "squared_error")
    whole = measures.squared_error([y for side in first.subsets for y in side.targets])
    if error_of(second) - error_of(first) < _LEAST_LEAD * whole:
        return False
    return error_reach(first, values).high < error_reach(second, values).low


def mixed_sides(cuts: Iterable[Candidate]) -> int:
    return sum(len(set(side.targets)) > 1 for cut in cuts for side in cut.subsets)


def minutes_for(cuts: Iterable[Candidate]) -> float:
    """To find two means, and square each row's distance from one, for each of the cuts."""
    return sum(30 + 16 * int(cut.known) for cut in cuts) / 100


def cut_names(cuts: Sequence[Candidate]) -> tuple[str, ...]:
    """As options of a choice."""
    return tuple(f"t{place + 1}" for place in range(len(cuts)))


def cut_symbol(place: int) -> str:
    return f"t_{{{place + 1}}}"


def error_symbol(place: int) -> str:
    return rf"\mathrm{{SE}}({cut_symbol(place)})"


def cut_test(cut: Candidate, words: Catalogue, side: int = 0) -> str:
    return words.path([(cut.attribute, cut.subsets[side].value)])


def tied_names(cuts: Sequence[Candidate]) -> list[str]:
    return [cut_names(cuts)[cuts.index(cut)] for cut in best(cuts, "squared_error")]


def ask_best_cut(form: Form, cuts: Sequence[Candidate], errors: Sequence[Step | str]) -> str:
    """`errors` rank the cuts by the student's own numbers, where those have boxes."""
    answer, *tied = tied_names(cuts)
    most = max(map(error_of, cuts))
    worst = tuple(n for n, cut in zip(cut_names(cuts), cuts, strict=True) if error_of(cut) == most)
    slip = ChoiceSlip("worst-chosen", worst, Step("argmax", tuple(errors)) if errors else None)
    return form.add(
        ChoiceBox,
        2,
        asks="best_cut",
        label=form.words.text("regression.label.best"),
        answer=answer,
        tied=tuple(tied),
        options=cut_names(cuts),
        follows=Step("argmin", tuple(errors)) if errors else None,
        slips=() if answer in worst else (slip,),
    )


def number(value: Fraction) -> str:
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
    header = ("cut", "left", "mean", "right", "mean", "error")
    rows = []
    for place, cut in enumerate(cuts):
        (left, right), means = cut.subsets, side_means(cut)
        parts = " + ".join(trimmed(measures.squared_error(side.targets)) for side in cut.subsets)
        test = cut_test(cut, words)
        rows.append(
            (
                (Math(cut_symbol(place)), ": ", Strong(test) if cut in winners else test),
                (_listed(left),),
                (number(means[0]),),
                (_listed(right),),
                (number(means[1]),),
                (Math(f"{parts} {measured(error_of(cut))}"),),
            )
        )
    yield Grid(tuple(words.text(f"regression.column.{key}") for key in header), tuple(rows))
    yield Paragraph(
        words.text(
            "regression.tie" if len(winners) > 1 else "regression.wins",
            winner=Math(cut_symbol(cuts.index(winners[0]))),
            tied=Math(", ".join(cut_symbol(cuts.index(cut)) for cut in winners)),
            test=Strong(cut_test(winners[0], words)),
            error=number(error_of(winners[0])),
        )
    )


def _listed(side: Subset) -> str:
    return ", ".join(map(number, side.targets))
