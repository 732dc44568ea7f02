"""The boxes about the root of a table, which several kinds share."""

from collections.abc import Sequence
from typing import Any, Literal

from exgen.model.boxes import ChoiceBox, ChoiceSlip, Step
from exgen.questions import slips
from exgen.questions.form import Form
from exgen.questions.working import Impurity
from exgen.text.spans import Math, Text, latex_text
from exgen.trees import by_hand, measures
from exgen.trees.exact import Exact
from exgen.trees.measures import Counts
from exgen.trees.rules import Criterion
from exgen.trees.splits import Candidate, Subset, best, ranked, root_candidates
from exgen.trees.table import Table


def unboxed(value: Exact) -> Step:
    return Step("unboxed", (round(float(value), 9),))


def ask_impurity(
    form: Form, impurity: Impurity, counts: Counts, weight: float, **fields: Any
) -> str:
    """A box for the entropy, or the Gini value, of one set of rows."""
    if impurity == "entropy":
        value, reach = measures.entropy(counts), by_hand.entropy(counts)
        wrong = slips.in_bits(float(value))
    else:
        value, reach = measures.gini(counts), by_hand.gini(counts)
        wrong = slips.gini_index((counts,))
    return form.number(value, reach, weight, wrong, **{"asks": impurity} | fields, counts=(counts,))


class RootBoxes:
    def __init__(self, form: Form, table: Table) -> None:
        self.form, self.table = form, table
        self.candidates = root_candidates(table)
        self._words, self._notation = form.words, form.notation
        self._full = form.request.steps == "full"
        self.count_boxes: tuple[str, ...] = ()
        self.subset_boxes: dict[tuple[str, str], str] = {}

    def impurity(self, impurity: Impurity) -> str:
        """The impurity of the whole table; in full, after its class counts."""
        counts = self.table.counts(self.table.all_rows)
        if self._full:
            self.count_boxes = self._class_counts(counts)
        follows = Step(impurity, self.count_boxes) if self._full else None
        symbol = self._notation.general(impurity)
        self.form.part(self._words.text(f"ask.{impurity}", symbol=symbol), room=2)
        return ask_impurity(self.form, impurity, counts, 2, label=(symbol,), follows=follows)

    def after_split(self, impurity: Impurity) -> list[str]:
        """Each attribute's weighted impurity; in full, after the impurity of each subset."""
        subset_boxes = self.subset_boxes = self._subsets(impurity) if self._full else {}
        asks = "conditional_entropy" if impurity == "entropy" else "gini_index"
        room = (1 if self._full else 2) * len(self.candidates) + 1
        self._part(asks, room)
        boxes = []
        for candidate in self.candidates:
            parts = candidate.parts
            if impurity == "entropy":
                value, reach = (
                    measures.conditional_entropy(parts),
                    by_hand.conditional_entropy(parts),
                )
                wrong = slips.conditional_entropy(parts)
            else:
                value, reach = measures.gini_index(parts), by_hand.gini_index(parts)
                wrong = slips.gini_index(parts)
            follows = self._weighted_mean(candidate, subset_boxes) if subset_boxes else None
            fields = self._about(asks, candidate)
            boxes.append(self.form.number(value, reach, 2, wrong, follows=follows, **fields))
        return boxes

    def gains(self, entropy: str, conditionals: Sequence[str] | None) -> list[str]:
        self._part("gain", 1 if conditionals else 2 * len(self.candidates) + 2)
        boxes = []
        for place, candidate in enumerate(self.candidates):
            parts = candidate.parts
            after = (
                conditionals[place]
                if conditionals
                else unboxed(measures.conditional_entropy(parts))
            )
            boxes.append(
                self.form.number(
                    measures.gain(parts),
                    by_hand.gain(parts),
                    1 if conditionals else 2,
                    slips.gain(parts, entropy, after),
                    follows=Step("subtract", (entropy, after)),
                    **self._about("gain", candidate),
                )
            )
        return boxes

    def split_infos(self) -> list[str]:
        self._part("split_info", len(self.candidates) + 1)
        boxes = []
        for candidate in self.candidates:
            value = measures.split_info(candidate.parts)
            reach = by_hand.entropy(measures.sizes(candidate.parts))
            fields = self._about("split_info", candidate)
            boxes.append(self.form.number(value, reach, 1, slips.in_bits(float(value)), **fields))
        return boxes

    def gain_ratios(self, entropy: str, gains: Sequence[str], infos: Sequence[str]) -> list[str]:
        self._part("gain_ratio", 1, self._zero_ratio_rule())
        return [
            self.form.number(
                measures.gain_ratio(candidate.parts),
                by_hand.gain_ratio(candidate.parts),
                1,
                slips.gain_ratio(candidate.parts, gain, entropy),
                follows=Step("divide", (gain, info)),
                **self._about("gain_ratio", candidate),
            )
            for candidate, gain, info in zip(self.candidates, gains, infos, strict=True)
        ]

    def best_attribute(self, criterion: Criterion, scores: Sequence[str] = ()) -> str:
        room = 0 if scores else 3 * len(self.candidates) + 4
        rule = self._zero_ratio_rule() if criterion == "gain_ratio" and not scores else ()
        self.form.part(self._words.text(f"ask.best.{criterion}") + rule, room)
        highest, lowest = (Step(op, tuple(scores)) if scores else None for op in _EXTREMES)
        if criterion == "gini_index":
            highest, lowest = lowest, highest
        return ask_best(self.form, self.table, self.candidates, criterion, highest, lowest)

    def up_to_best_gain(self) -> str:
        entropy = self.impurity("entropy")
        gains = self.gains(entropy, self.after_split("entropy"))
        return self.best_attribute("gain", gains)

    def _part(self, asks: str, room: int, rule: Text = ()) -> None:
        symbol, name = self._notation.general(asks), Math(self._notation.attribute)
        text = self._words.text(f"ask.{asks}", symbol=symbol, name=name)
        self.form.part(text + rule, room)

    def _zero_ratio_rule(self) -> Text:
        needed = not all(candidate.divides for candidate in self.candidates)
        return self._words.text("ask.gain_ratio.zero") if needed else ()

    def _about(self, asks: str, candidate: Candidate) -> dict[str, Any]:
        return {
            "asks": asks,
            "attribute": candidate.attribute,
            "label": self._notation.label(asks, candidate.attribute),
            "counts": candidate.parts,
        }

    def _class_counts(self, counts: Counts) -> tuple[str, ...]:
        self.form.part(self._words.text("ask.counts"))
        return tuple(
            self.form.number(
                Exact.of(count),
                None,
                0.5,
                asks="count",
                label=self._words.text("label.count", label=label),
            )
            for label, count in zip(self.table.classes, counts, strict=True)
        )

    def _subsets(self, impurity: Impurity) -> dict[tuple[str, str], str]:
        subsets = [(c.attribute, subset) for c in self.candidates for subset in c.subsets]
        self.form.part(self._words.text(f"ask.subsets.{impurity}"), room=len(subsets))
        return {
            (attribute, subset.value): ask_impurity(
                self.form,
                impurity,
                subset.counts,
                0.5,
                asks=f"subset_{impurity}",
                attribute=attribute,
                path={attribute: subset.value},
                label=(Math(self._notation.of(impurity, rows=self._where(attribute, subset))),),
            )
            for attribute, subset in subsets
        }

    def _where(self, attribute: str, subset: Subset) -> str:
        return rf"{self._notation.data}\,|\,{latex_text(attribute)} = {latex_text(subset.value)}"

    def _weighted_mean(self, candidate: Candidate, boxes: dict[tuple[str, str], str]) -> Step:
        terms = tuple(
            Step("multiply", (len(subset.rows), boxes[candidate.attribute, subset.value]))
            for subset in candidate.subsets
        )
        return Step("divide", (Step("add", terms), len(self.table.rows)))


_EXTREMES: tuple[Literal["argmax", "argmin"], ...] = ("argmax", "argmin")


def ask_best(
    form: Form,
    table: Table,
    candidates: Sequence[Candidate],
    criterion: Criterion,
    follows: Step | None,
    worst_follows: Step | None,
    path: dict[str, str] | None = None,
) -> str:
    """A choice among all the table's attributes, of which `candidates` are in the running."""
    winner, *tied = (candidate.attribute for candidate in best(candidates, criterion))
    worst_score = ranked(candidates, criterion)[-1].score(criterion)
    worst = tuple(c.attribute for c in candidates if c.score(criterion) == worst_score)
    return form.add(
        ChoiceBox,
        2,
        asks="best_attribute",
        label=form.words.text("label.best"),
        path=path,
        answer=winner,
        tied=tuple(tied),
        options=table.attributes,
        follows=follows,
        slips=() if winner in worst else (ChoiceSlip("worst-chosen", worst, worst_follows),),
    )
