"""The tables of a worked solution, and how it names rows, splits and measures."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from exgen.core.blocks import Grid
from exgen.core.exact import Exact
from exgen.core.rules import Criterion
from exgen.core.table import Counts, Rows, Table, Weights
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import legibly, trimmed
from exgen.core.text.spans import Math, Strong, Text, latex_text
from exgen.questions import formulas
from exgen.questions.formulas import result, score
from exgen.questions.notation import Notation
from exgen.trees import estimates, measures
from exgen.trees.splits import Candidate, Subset, best

Impurity = Literal["entropy", "gini", "error_rate", "squared_error"]

IMPURITY: dict[Criterion, Impurity] = {
    "gain": "entropy",
    "gain_ratio": "entropy",
    "gini_index": "gini",
    "error_rate": "error_rate",
    "squared_error": "squared_error",
}

_VALUE_OF: dict[Impurity, Callable[[Counts], Exact]] = {
    "entropy": estimates.entropy,
    "gini": measures.gini,
    "error_rate": measures.error_rate,
}
_ROWS_LISTED = 40
_Measure = Criterion | Literal["known_share", "conditional_entropy", "split_info"]
_COMPARED: dict[Criterion, tuple[_Measure, ...]] = {
    "gain": ("conditional_entropy", "gain"),
    "gain_ratio": ("gain", "split_info", "gain_ratio"),
}


@dataclass(frozen=True)
class WorkingTables:
    table: Table
    words: Catalogue
    notation: Notation

    def row_list(self, rows: Rows, weights: Weights | None = None) -> str:
        """A row that counts for less than 1 has its weight in brackets."""
        if not (weights or self.table.counts_by_class) and len(rows) <= _ROWS_LISTED:
            return ", ".join([str(row + 1) for row in rows])
        number = self.table.printed_number
        shown = (
            f"{number(row)} ({trimmed(weights[row])})"
            if weights and row in weights
            else str(number(row))
            for row in rows[:_ROWS_LISTED]
        )
        return ", ".join(dict.fromkeys(shown) if self.table.counts_by_class else shown) + (
            ", …" if len(rows) > _ROWS_LISTED else ""
        )

    def tally(self, counts: Counts) -> str:
        return self.words.tally(self.table.classes, counts)

    def split_name(self, split: Candidate) -> str:
        """Such as "Outlook", "Humidity ≤ 77.5" or "Outlook ∈ {Sunny, Rain}"."""
        if _is_multiway(split):
            return split.attribute
        return self.words.path([(split.attribute, split.subsets[0].value)])

    def symbol(self, measure: str, name: str, attribute: str = "") -> str:
        """A measure of the set `name`, split on `attribute` if one is given. All is LaTeX."""
        if measure == "known_share":
            return r"\rho"
        if measure == "squared_error":
            return (
                rf"\mathrm{{SE}}({name}, {attribute})" if attribute else rf"\mathrm{{SE}}({name})"
            )
        if measure in ("own_highest", "own_lowest"):
            return f"{latex_text(self.words.plain('working.score'))}({name}, {attribute})"
        if measure == "error_rate" and attribute:
            measure = "split_error"
        return self.notation.of(measure, attribute, name)

    def subsets(
        self,
        impurity: Impurity | None,
        candidates: Sequence[Candidate],
        weights: Weights | None = None,
    ) -> Grid:
        """Each branch of each split: its rows, their classes or mean, and their impurity."""
        titles = [self.words.text(f"column.{key}") for key in ("attribute", "value", "rows")]
        summary = self.table.classes or (self.words.plain("column.mean"),)
        titles += [(title,) for title in summary]
        rows: list[tuple[Text, ...]] = [
            (
                (candidate.attribute if place == 0 else "",),
                (subset.value,),
                (self.row_list(subset.rows, weights),),
                *zip(_summary(subset)),
                *([(Math(self._worked_impurity(impurity, subset)),)] if impurity else []),
            )
            for candidate in candidates
            for place, subset in enumerate(candidate.filled)
        ]
        titles += [self.words.text(f"column.{impurity}")] if impurity else []
        return Grid(tuple(titles), tuple(rows))

    def options_table(self, criterion: Criterion, name: str, options: Sequence[Candidate]) -> Grid:
        """One attribute's cuts or groupings in two, a line each, with the best in bold."""
        impurity, winners = IMPURITY.get(criterion), best(options, criterion)
        summary = (
            self.words.plain("column.mean")
            if self.table.is_regression
            else " : ".join(self.table.classes)
        )
        sides = (
            title
            for side in ("left", "right")
            for title in (
                self.words.text(f"column.{side}", summary=summary),
                *([self.words.text(f"column.{impurity}")] if impurity else []),
            )
        )
        is_cut = options[0].threshold is not None
        first = self.words.text("column.cut" if is_cut else "column.grouping")
        last = (Math(self.symbol(criterion, name, self.notation.attribute)),)
        rows = []
        for option in options:
            cells = [_how(option)]
            for side in option.subsets:
                cells += [" : ".join(_summary(side))]
                cells += [score(impurity, _impurity_of(impurity, side))] if impurity else []
            cells.append(score(criterion, option.score(criterion)))
            rows.append(_line(cells, option in winners))
        return Grid((first, *sides, last), tuple(rows))

    def comparison(
        self,
        criterion: Criterion,
        name: str,
        candidates: Sequence[Candidate],
        winners: Sequence[Candidate],
    ) -> Grid:
        compared = _COMPARED.get(criterion, (criterion,))
        if any(candidate.unknown for candidate in candidates):
            compared = ("known_share", *(m for m in compared if m != "conditional_entropy"))
        in_two = not all(map(_is_multiway, candidates))
        header = (
            self.words.text("column.attribute_a", name=Math(self.notation.attribute)),
            *([self.words.text("column.split")] if in_two else []),
            *((Math(self.symbol(m, name, self.notation.attribute)),) for m in compared),
        )
        rows = []
        for candidate in candidates:
            by_value = _is_multiway(candidate)
            how = self.words.plain("working.by_value") if by_value else _how(candidate)
            scores = [score(measure, _score(candidate, measure)) for measure in compared]
            cells = (candidate.attribute, *[how] * in_two, *scores)
            rows.append(_line(cells, candidate in winners))
        return Grid(header, tuple(rows))

    def _worked_impurity(self, impurity: Impurity, subset: Subset) -> str:
        if impurity == "squared_error":
            return legibly(subset.squared_error)
        if not measures.is_mixed(subset.counts):
            return "0"
        # Three columns of counts leave no room to write the terms out.
        if len(subset.counts) > 2:
            terms = self.symbol(impurity, formulas.shares(subset.counts))
        else:
            terms, _ = worked(impurity, subset.counts)
        return f"{terms} {result(_impurity_of(impurity, subset))[-1]}"


def worked(impurity: Impurity, counts: Counts) -> tuple[str, Exact]:
    if impurity == "entropy":
        return formulas.entropy_terms(counts), measures.entropy(counts)
    if impurity == "error_rate":
        return formulas.terms(impurity, (counts,)), measures.error_rate(counts)
    return formulas.gini_terms(counts), measures.gini(counts)


def _is_multiway(split: Candidate) -> bool:
    return all(len(subset.values) == 1 for subset in split.subsets)


def _how(split: Candidate) -> str:
    if split.threshold is not None:
        return split.subsets[0].value
    return " | ".join(subset.value for subset in split.subsets)


def _line(cells: Iterable[str], bold: bool) -> tuple[Text, ...]:
    return tuple(zip(map(Strong, cells))) if bold else tuple(zip(cells))


def _summary(subset: Subset) -> list[str]:
    return [trimmed(n) for n in subset.counts] or [legibly(subset.mean)]


def _impurity_of(impurity: Impurity, subset: Subset) -> Exact:
    if impurity == "squared_error":
        return Exact.of(subset.squared_error)
    return _VALUE_OF[impurity](subset.counts)


def _score(candidate: Candidate, measure: _Measure) -> Exact:
    match measure:
        case "known_share":
            return Exact.of(candidate.known_share)
        case "conditional_entropy":
            return measures.conditional_entropy(candidate.parts)
        case "split_info":
            return candidate.split_info
        case _:
            return candidate.score(measure)
