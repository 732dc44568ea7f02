"""The boxes of a regression tree. The sheet numbers the cuts, and so gives no threshold away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exgen.model.boxes import NamedSplit, Step, TreeBox
from exgen.questions.families import squared_errors as errors
from exgen.questions.form import Form
from exgen.questions.request import DEFAULT_TOLERANCE
from exgen.questions.root_boxes import unboxed
from exgen.questions.stated_rules import growing_rules
from exgen.text.spans import Math, Span, Strong, Text
from exgen.trees import measures
from exgen.trees.boosting import side_means
from exgen.trees.by_hand import written
from exgen.trees.exact import Exact
from exgen.trees.growing import Decision
from exgen.trees.rules import Rules
from exgen.trees.splits import Candidate
from exgen.trees.table import Table

_TREE_WEIGHT = 10
_THREE_DECIMALS = 0.0005


@dataclass(frozen=True)
class Grown:
    table: Table
    rules: Rules
    tree: Decision
    contests: tuple[tuple[Candidate, ...], ...]
    """Every cut at each node that splits, the root first."""

    @property
    def cuts(self) -> tuple[Candidate, ...]:
        return self.contests[0]

    @property
    def best(self) -> int:
        return self.cuts.index(self.tree.winners[0])

    @property
    def is_stump(self) -> bool:
        return self.rules.max_depth == 1


def ask(form: Form, grown: Grown) -> None:
    words, tolerance = form.words, form.request.tolerance
    asks_root = grown.is_stump or form.request.steps != "answer"
    named = (NamedSplit(_ask_root(form, grown)),) if asks_root else ()
    if not grown.is_stump:
        rules = growing_rules(grown.rules, words, grown.table)
        room = 18 if form.request.steps == "answer" else 12
        form.part(words.text("regression.ask.tree", rules=rules), room)
        form.add(
            TreeBox,
            _TREE_WEIGHT,
            asks="tree",
            label=words.text("label.tree"),
            answer=grown.tree.tree(),
            table=grown.table,
            rules=grown.rules,
            named_splits=named,
            tolerance=None if tolerance == DEFAULT_TOLERANCE else max(tolerance, _THREE_DECIMALS),
        )


def definitions(form: Form, grown: Grown) -> Text:
    """What the root's boxes take for granted."""
    words = form.words
    spans: list[Span] = []
    for attribute in grown.table.attributes:
        places = [place for place, cut in enumerate(grown.cuts) if cut.attribute == attribute]
        if places:
            names = Math(", ".join(map(errors.cut_symbol, places)))
            spans += words.text("list.clauses") if spans else ()
            spans += words.text("regression.cuts_of", names=names, name=Strong(attribute))
    return words.text("regression.cuts", cuts=tuple(spans))


def _ask_root(form: Form, grown: Grown) -> str:
    """Returns the box of the threshold."""
    words, steps, cuts = form.words, form.request.steps, grown.cuts
    means = _ask_side_means(form, cuts) if steps == "full" else []
    scores = [] if steps == "answer" else _ask_errors(form, grown, means)
    tie = words.text("regression.ask.tie") if len(grown.tree.winners) > 1 else ()
    form.part(words.text("regression.ask.best") + tie, room=0 if scores else 2 * len(cuts))
    choice = errors.ask_best_cut(form, cuts, scores)

    def by_cut(values: Iterable[Fraction | None]) -> Step:
        return Step("case", (choice, *(unboxed(Exact.of(value or 0)) for value in values)))

    def between(cut: Candidate) -> tuple[float, float]:
        numbers = grown.table.numbers(cut.attribute)
        below, above = ([numbers[row] for row in side.rows] for side in cut.subsets)
        return float(max(below)), float(min(above))

    taken = cuts[grown.best]
    assert taken.threshold is not None
    form.part(words.text("regression.ask.leaves" if grown.is_stump else "regression.ask.threshold"))
    threshold = form.number(
        Exact.of(taken.threshold),
        None,
        1,
        asks="threshold",
        attribute=taken.attribute,
        label=words.text("regression.label.threshold"),
        between=between(taken),
        other_cuts=tuple(map(between, cuts)),
        follows=by_cut(cut.threshold for cut in cuts),
    )
    for side, subset in enumerate(taken.subsets if grown.is_stump else ()):
        follows = by_cut(side_means(cut)[side] for cut in cuts)
        if means:
            follows = Step("case", (choice, *(Step("unboxed", (pair[side],)) for pair in means)))
        label = words.text(f"regression.label.leaf.{errors.SIDES[side]}")
        _ask_mean(form, subset.targets, 1.5, "leaf_value", label, follows)
    return threshold


def _ask_mean(
    form: Form,
    targets: Sequence[Fraction],
    weight: float,
    asks: str,
    label: Text,
    follows: Step | None = None,
) -> str:
    value, reach = measures.mean(targets), errors.mean_reach(list(map(written, targets)))
    slips = errors.mean_slips(targets)
    return form.number(
        Exact.of(value), reach, weight, slips, asks=asks, label=label, follows=follows
    )


def _ask_side_means(form: Form, cuts: Sequence[Candidate]) -> list[list[str]]:
    form.part(form.words.text("regression.ask.means"), room=len(cuts))
    return [
        [
            _ask_mean(
                form,
                side.targets,
                0.5,
                "side_mean",
                (Math(rf"\bar{{y}}_{name}({errors.cut_symbol(place)})"),),
            )
            for name, side in zip(errors.SIDES, cut.subsets, strict=True)
        ]
        for place, cut in enumerate(cuts)
    ]


def _ask_errors(form: Form, grown: Grown, means: Sequence[Sequence[str]]) -> list[str]:
    form.part(form.words.text("regression.ask.errors"), room=2 * len(grown.cuts))
    targets = [written(y) for y in grown.table.numbers(grown.table.target).values()]
    return [
        form.number(
            cut.score("squared_error"),
            errors.error_reach(cut, targets),
            2,
            errors.error_slips(cut),
            asks="squared_error",
            attribute=cut.attribute,
            label=(Math(errors.error_symbol(place)),),
            follows=_around(cut, means[place]) if means else None,
        )
        for place, cut in enumerate(grown.cuts)
    ]


def _around(cut: Candidate, means: Sequence[str]) -> Step:
    return errors.sum_of_squares(
        Step("subtract", (float(target), mean))
        for side, mean in zip(cut.subsets, means, strict=True)
        for target in side.targets
    )
