"""The method of boosting as the sheet states it, and the worked solution."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from exgen.model.blocks import Block, Formula, Grid, Heading, Paragraph
from exgen.questions.families import squared_errors as errors
from exgen.questions.formulas import measured
from exgen.questions.kinds.boosting.boxes import leaf_symbol, loss_symbol, prediction_symbol
from exgen.text.catalogue import Catalogue
from exgen.text.numbers import trimmed
from exgen.text.spans import Math
from exgen.trees.boosting import Boosted, side_of
from exgen.trees.table import Table


def method(words: Catalogue, model: Boosted) -> Iterator[Block]:
    rate = Math(rf"\eta = {trimmed(model.rate, 6)}")
    key = "boosting.update.plain" if model.rate == 1 else "boosting.update.rate"
    yield Paragraph(words.text("boosting.method", update=words.text(key, rate=rate)))
    yield Paragraph(words.text("boosting.cuts"))
    yield Grid(
        tuple(words.text(f"regression.column.{key}") for key in ("cut", "left", "right")),
        tuple(
            (
                (Math(errors.cut_symbol(place)),),
                *((errors.cut_test(cut, words, side),) for side in (0, 1)),
            )
            for place, cut in enumerate(model.rounds[0].cuts)
        ),
    )


def explain(words: Catalogue, table: Table, model: Boosted, row: int) -> Iterator[Block]:
    targets = tuple(table.numbers(table.target).values())
    yield Paragraph(words.text("boosting.working.start"))
    yield Formula(("F_0", *errors.mean_steps(targets)))
    yield _by_row(words, {"y_i": targets, "r_{1,i} = y_i - F_0": model.rounds[0].residuals})
    for number, done in enumerate(model.rounds, 1):
        yield Heading(words.text("boosting.working.round", round=number))
        yield Paragraph(words.text("boosting.working.cuts"))
        yield from errors.compare_cuts(done.cuts, words)
        for side, subset in enumerate(done.stump.subsets):
            yield Formula((leaf_symbol(number, side), *errors.mean_steps(subset.targets)))
        moves = [model.rate * done.leaves[side_of(done.stump, r)] for r in table.all_rows]
        shrunk = "" if model.rate == 1 else r"\eta\,"
        lines = {
            f"{shrunk}h_{number}(x_i)": moves,
            f"F_{number}(x_i)": done.predictions,
            f"r_{{{number + 1},i}} = y_i - F_{number}(x_i)": done.remaining,
        }
        yield _by_row(words, lines)
        squares = " + ".join(f"{errors.term(residual)}^2" for residual in done.remaining)
        yield Formula((loss_symbol(number), f"= {squares}", measured(done.error)))

    yield Heading(words.text("boosting.working.prediction", row=row + 1))
    factor = "" if model.rate == 1 else rf"{trimmed(model.rate, 6)} \times "
    terms = (factor + errors.term(done.leaves[side_of(done.stump, row)]) for done in model.rounds)
    total = " + ".join((trimmed(model.start), *terms))
    ending = measured(model.rounds[-1].predictions[row])
    yield Formula((prediction_symbol(row), f"= {total}", ending))


def _by_row(words: Catalogue, columns: dict[str, Sequence[Fraction]]) -> Grid:
    header = (words.text("boosting.column.row"), *((Math(name),) for name in columns))
    return Grid(
        header,
        tuple(
            ((str(number),), *((errors.number(value),) for value in values))
            for number, values in enumerate(zip(*columns.values(), strict=True), 1)
        ),
    )
