"""The worked solution at one node: counts, scores, and why the winner wins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from exgen.model.blocks import Block, Formula, Grid, Paragraph
from exgen.questions import formulas
from exgen.questions.formulas import decimal, result
from exgen.questions.notation import Notation
from exgen.text.catalogue import Catalogue
from exgen.text.spans import Math, Strong, Text, latex_text
from exgen.trees import measures
from exgen.trees.exact import Exact
from exgen.trees.measures import Counts
from exgen.trees.rules import Criterion
from exgen.trees.splits import Candidate, best, ranked
from exgen.trees.table import Rows, Table

Impurity = Literal["entropy", "gini"]

_ROWS_LISTED = 40
_COMPARED: dict[Criterion, tuple[str, ...]] = {
    "gain": ("conditional_entropy", "gain"),
    "gain_ratio": ("gain", "split_info", "gain_ratio"),
    "gini_index": ("gini_index",),
}


@dataclass(frozen=True)
class Working:
    table: Table
    words: Catalogue
    notation: Notation

    def row_list(self, rows: Rows) -> str:
        shown = ", ".join(str(row + 1) for row in rows[:_ROWS_LISTED])
        return shown + (", …" if len(rows) > _ROWS_LISTED else "")

    def tally(self, counts: Counts) -> str:
        return self.words.tally(self.table.classes, counts)

    def impurity(self, impurity: Impurity, rows: Rows, name: str) -> Iterator[Block]:
        """Which rows the set `name` has, their classes, and their impurity."""
        counts = self.table.counts(rows)
        key = "working.all_rows" if rows == self.table.all_rows else "working.some_rows"
        yield Paragraph(
            self.words.text(
                key,
                name=Math(name),
                count=len(rows),
                rows=self.row_list(rows),
                tally=self.tally(counts),
            )
        )
        terms, value = _worked(impurity, counts)
        yield Formula((self.notation.of(impurity, rows=name), f"= {terms}", *result(value)))

    def contest(
        self, criterion: Criterion, rows: Rows, name: str, candidates: Sequence[Candidate]
    ) -> Iterator[Block]:
        """All the working for one node, up to the table that compares the attributes."""
        impurity: Impurity = "gini" if criterion == "gini_index" else "entropy"
        yield from self.impurity(impurity, rows, name)
        yield Paragraph(self.words.text("working.subsets", name=Math(name)))
        yield self._subsets(impurity, candidates)
        for candidate in candidates:
            yield from self._scores(criterion, name, candidate)
        yield self._comparison(criterion, name, candidates)

    def verdict(self, criterion: Criterion, candidates: Sequence[Candidate]) -> Block:
        winners = best(candidates, criterion)
        losers = ranked(candidates, criterion)[len(winners) :]
        key = "tie" if len(winners) > 1 else "wins" if losers else "only"
        return Paragraph(
            self.words.text(
                f"working.{key}",
                winner=Strong(winners[0].attribute),
                tied=self.words.listed((winner.attribute for winner in winners), "and"),
                merit=self.words.plain(f"merit.{criterion}"),
                score=decimal(winners[0].score(criterion)),
                second=losers[0].attribute if losers else "",
                second_score=decimal(losers[0].score(criterion)) if losers else "",
            )
        )

    def _subsets(self, impurity: Impurity, candidates: Sequence[Candidate]) -> Grid:
        titles = [self.words.text(f"column.{key}") for key in ("attribute", "value", "rows")]
        header = (
            *titles,
            *((c,) for c in self.table.classes),
            self.words.text(f"column.{impurity}"),
        )
        rows = [
            (
                (candidate.attribute if place == 0 else "",),
                (subset.value,),
                (self.row_list(subset.rows),),
                *((str(count),) for count in subset.counts),
                self._subset_impurity(impurity, subset.counts),
            )
            for candidate in candidates
            for place, subset in enumerate(candidate.filled)
        ]
        return Grid(header, tuple(rows))

    def _subset_impurity(self, impurity: Impurity, counts: Counts) -> Text:
        if not measures.is_mixed(counts):
            return (Math("0"),)
        terms, value = _worked(impurity, counts)
        return (Math(f"{terms} {result(value)[-1]}"),)

    def _scores(self, criterion: Criterion, name: str, candidate: Candidate) -> Iterator[Block]:
        parts = candidate.parts

        def symbol(measure: str) -> str:
            return self.notation.of(measure, latex_text(candidate.attribute), name)

        def entropy_of(counts: Counts) -> str:
            return self.notation.of("entropy", rows=formulas.shares(counts))

        if criterion == "gini_index":
            terms = formulas.weighted_terms(parts, lambda c: formulas.closed_form(measures.gini(c)))
            yield Formula((symbol("gini_index"), f"= {terms}", *result(measures.gini_index(parts))))
            return
        after = symbol("conditional_entropy")
        terms = formulas.weighted_terms(parts, entropy_of)
        yield Formula((after, f"= {terms}", *result(measures.conditional_entropy(parts))))
        difference = f"= {symbol('entropy')} - {after}"
        yield Formula((symbol("gain"), difference, *result(measures.gain(parts))))
        if criterion == "gain_ratio":
            info = measures.split_info(parts)
            terms = formulas.entropy_terms(measures.sizes(parts))
            yield Formula((symbol("split_info"), f"= {terms}", *result(info)))
            quotient = [f"= {formulas.over(symbol('gain'), symbol('split_info'))}"] if info else []
            yield Formula((symbol("gain_ratio"), *quotient, *result(measures.gain_ratio(parts))))

    def _comparison(self, criterion: Criterion, name: str, candidates: Sequence[Candidate]) -> Grid:
        winners = best(candidates, criterion)
        compared = _COMPARED[criterion]
        symbols = (
            (Math(self.notation.of(measure, self.notation.attribute, name)),)
            for measure in compared
        )
        rows = []
        for candidate in candidates:
            scores = (decimal(getattr(measures, m)(candidate.parts)) for m in compared)
            cells = (candidate.attribute, *scores)
            rows.append(tuple((Strong(c) if candidate in winners else c,) for c in cells))
        return Grid(
            (self.words.text("column.attribute_a", name=Math(self.notation.attribute)), *symbols),
            tuple(rows),
        )


def _worked(impurity: Impurity, counts: Counts) -> tuple[str, Exact]:
    if impurity == "entropy":
        return formulas.entropy_terms(counts), measures.entropy(counts)
    return formulas.gini_terms(counts), measures.gini(counts)
