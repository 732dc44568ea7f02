"""The boxes about the root of a table, which several kinds share."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from exgen.model.boxes import ChoiceBox, ChoiceSlip, NumberSlip, Step
from exgen.questions import slips
from exgen.questions.form import Form
from exgen.text.spans import Math, Text, latex_text
from exgen.trees import by_hand, measures
from exgen.trees.exact import Exact
from exgen.trees.measures import Counts, Parts
from exgen.trees.rules import Criterion
from exgen.trees.splits import Candidate, Subset, best, ranked, root_candidates
from exgen.trees.table import Table

Impurity = Literal["entropy", "gini"]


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


def ask_after_split(
    form: Form, impurity: Impurity, parts: Parts, weight: float, **fields: Any
) -> str:
    """A box for the conditional entropy, or the Gini index, of one split."""
    if impurity == "entropy":
        value, reach = measures.conditional_entropy(parts), by_hand.conditional_entropy(parts)
        asks, wrong = "conditional_entropy", slips.conditional_entropy(parts)
    else:
        value, reach = measures.gini_index(parts), by_hand.gini_index(parts)
        asks, wrong = "gini_index", slips.gini_index(parts)
    return form.number(value, reach, weight, wrong, **{"asks": asks, "counts": parts} | fields)


def ask_gain(
    form: Form,
    parts: Parts,
    entropy: str | None,
    conditional: str | None,
    more_slips: Sequence[NumberSlip] = (),
    **fields: Any,
) -> str:
    """A box for one split's gain, which follows from whichever of its two terms have boxes."""
    before = entropy or unboxed(measures.entropy(measures.pooled(parts)))
    after = conditional or unboxed(measures.conditional_entropy(parts))
    return form.number(
        measures.gain(parts),
        by_hand.gain(parts),
        1 if conditional else 2,
        [*slips.gain(parts, before, after), *more_slips],
        follows=Step("subtract", (before, after)) if entropy or conditional else None,
        **{"asks": "gain", "counts": parts} | fields,
    )


def weighted_mean(split: Candidate, subset_boxes: Sequence[str]) -> Step:
    pairs = zip(split.subsets, subset_boxes, strict=True)
    terms = tuple(Step("multiply", (len(subset.rows), box)) for subset, box in pairs)
    return Step("divide", (Step("add", terms), int(split.known)))


class RootBoxes:
    def __init__(self, form: Form, table: Table, candidates: Sequence[Candidate] = ()) -> None:
        """By default, each attribute splits by value."""
        self.form, self.table = form, table
        self.candidates = candidates or root_candidates(table)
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
        # The subsets of a cut, or of a grouping, cannot be named without giving it away.
        by_value = all(len(s.values) == 1 for c in self.candidates for s in c.subsets)
        named = self.subset_boxes = self._subsets(impurity) if self._full and by_value else {}
        asks = "conditional_entropy" if impurity == "entropy" else "gini_index"
        self._part(asks, (1 if named else 2) * len(self.candidates) + 1)
        boxes = []
        for candidate in self.candidates:
            own = [box for (attribute, _), box in named.items() if attribute == candidate.attribute]
            follows = weighted_mean(candidate, own) if own else None
            fields = self._about(asks, candidate)
            boxes.append(
                ask_after_split(self.form, impurity, candidate.parts, 2, follows=follows, **fields)
            )
        return boxes

    def gains(self, entropy: str, conditionals: Sequence[str] | None) -> list[str]:
        self._part("gain", 1 if conditionals else 2 * len(self.candidates) + 2)
        boxes = []
        for place, candidate in enumerate(self.candidates):
            parts, known = candidate.parts, candidate.known_share
            fields = self._about("gain", candidate)
            if candidate.unknown:
                reach, wrong = by_hand.gain(parts, known), slips.scaled_gain(parts, known)
                boxes.append(self.form.number(candidate.score("gain"), reach, 2, wrong, **fields))
            else:
                after = conditionals[place] if conditionals else None
                boxes.append(ask_gain(self.form, parts, entropy, after, **fields))
        return boxes

    def split_infos(self) -> list[str]:
        self._part("split_info", len(self.candidates) + 1)
        boxes = []
        for candidate in self.candidates:
            value, reach = candidate.split_info, by_hand.entropy(candidate.split_sizes)
            fields = self._about("split_info", candidate)
            boxes.append(self.form.number(value, reach, 1, slips.in_bits(float(value)), **fields))
        return boxes

    def gain_ratios(self, entropy: str, gains: Sequence[str], infos: Sequence[str]) -> list[str]:
        self._part("gain_ratio", 1, self._zero_ratio_rule())
        return [
            self.form.number(
                candidate.score("gain_ratio"),
                by_hand.gain_ratio(candidate.parts, candidate.known_share, candidate.split_sizes),
                1,
                () if candidate.unknown else slips.gain_ratio(candidate.parts, gain, entropy),
                follows=Step("divide", (gain, info)),
                **self._about("gain_ratio", candidate),
            )
            for candidate, gain, info in zip(self.candidates, gains, infos, strict=True)
        ]

    def best_attribute(self, criterion: Criterion, scores: Sequence[str] = ()) -> str:
        room = 0 if scores else 3 * len(self.candidates) + 4
        rule = self._zero_ratio_rule() if criterion == "gain_ratio" and not scores else ()
        self.form.part(self._words.text(f"ask.best.{criterion}") + rule, room)
        follows = extremes(criterion, self.by_column(scores))
        return ask_best(self.form, self.table, self.candidates, criterion, *follows)

    def by_column(self, scores: Sequence[Step | str]) -> list[Step | str | None]:
        """The candidates' scores, with None for each attribute that is no candidate."""
        known = dict(zip((c.attribute for c in self.candidates), scores, strict=False))
        return [known.get(attribute) for attribute in self.table.attributes]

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
            "counts": None if candidate.unknown else candidate.parts,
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


def extremes(
    criterion: Criterion, scores: Iterable[Step | str | None]
) -> tuple[Step | None, Step | None]:
    """The best option and the worst, by the student's own scores, if they have boxes."""
    running = tuple(scores)
    if not any(running):
        return None, None
    highest, lowest = Step("argmax", running), Step("argmin", running)
    return (lowest, highest) if criterion == "gini_index" else (highest, lowest)


def ask_best(
    form: Form,
    table: Table,
    candidates: Sequence[Candidate],
    criterion: Criterion,
    follows: Step | None,
    worst_follows: Step | None,
    path: dict[str, str] | None = None,
    *,
    passing: Sequence[Candidate] = (),
    more_slips: Sequence[ChoiceSlip] = (),
    label: str = "label.best",
) -> str:
    """A choice among all the table's attributes, of which `candidates` are in the running.

    Where only some of those may win, `passing` has them.
    """
    winner, *tied = (candidate.attribute for candidate in best(passing or candidates, criterion))
    worst_score = ranked(candidates, criterion)[-1].score(criterion)
    worst = tuple(c.attribute for c in candidates if c.score(criterion) == worst_score)
    wrong_end = () if winner in worst else (ChoiceSlip("worst-chosen", worst, worst_follows),)
    return form.add(
        ChoiceBox,
        2,
        asks="best_attribute",
        label=form.words.text(label),
        path=path,
        answer=winner,
        tied=tuple(tied),
        options=table.attributes,
        follows=follows,
        slips=(*more_slips, *wrong_end),
    )
