"""The worked solution at one node: counts, scores, and why the winner wins."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from exgen.core.blocks import Block, Formula, Paragraph
from exgen.core.graph.values import Call
from exgen.core.rules import Criterion, Rules
from exgen.core.table import Rows, Weights
from exgen.core.text.numbers import legibly
from exgen.core.text.spans import Math, Strong, latex_text
from exgen.questions import formulas
from exgen.questions.formulas import decimal, over, result
from exgen.questions.notation import Notation
from exgen.questions.working.tables import IMPURITY, Impurity, WorkingTables, worked
from exgen.trees import measures
from exgen.trees.growing import Decision, attributes_left, average_gain, passing_filter
from exgen.trees.measures import Parts
from exgen.trees.options import listed_options, placing
from exgen.trees.quantities import unordered
from exgen.trees.splits import Candidate, best, ranked

Solution = Callable[[], Iterable[Block]]
"""Writes the worked solution when called: only a table that is kept needs one."""


@dataclass(frozen=True)
class Working(WorkingTables):
    """Throughout, `name` is the LaTeX name of the set of rows that is being split."""

    def node_contest(self, rules: Rules, node: Decision, name: str) -> Iterator[Block]:
        """All the working for a node that has candidates, up to `node_verdict`."""
        rows, weights, criterion = node.rows, node.weights, rules.criterion
        yield from self.impurity(IMPURITY.get(criterion), rows, name, weights)
        competing = [candidate.attribute for candidate in node.candidates]
        if idle := [a for a in attributes_left(self.table, rules, node.path) if a not in competing]:
            key = "working.no_allowed_split" if rules.min_leaf else "working.no_split"
            names = self.words.listed(idle)
            yield Paragraph(self.words.text(key, attributes=names, least=rules.min_leaf))
        options = [b for a in competing for b in self.options(rules, rows, name, a, weights)]
        yield from options
        lead_in = "working.best_subsets" if options else "working.subsets"
        yield Paragraph(self.words.text(lead_in, name=Math(name)))
        yield from self._scored(criterion, name, node.candidates, node.winners, weights)
        yield from self.gain_filter(rules, node.candidates)

    def node_verdict(self, rules: Rules, node: Decision) -> Block:
        running = passing_filter(node.candidates, rules)
        winner = self.split_name(node.winners[0])
        if rules.root and not node.path:
            return Paragraph(self.words.text("working.imposed", winner=Strong(winner)))
        is_last = attributes_left(self.table, rules, node.path) == [winner]
        if len(node.winners) == len(running) == 1 and not is_last:
            key = "working.only_passing" if len(node.candidates) > 1 else "working.unopposed"
            return Paragraph(self.words.text(key, winner=Strong(winner)))
        return self.verdict(rules.criterion, running, node.winners)

    def impurity(
        self, impurity: Impurity | None, rows: Rows, name: str, weights: Weights | None = None
    ) -> Iterator[Block]:
        """Which rows the set has, their classes or mean, and their impurity."""
        counts = self.table.counts(rows, weights)
        key = "weighted" if weights else "all" if rows == self.table.all_rows else "some"
        yield Paragraph(
            self.words.text(
                f"working.{key}_{'targets' if self.table.is_regression else 'rows'}",
                name=Math(name),
                count=size if isinstance(size := self.table.size(rows), int) else len(rows),
                rows=self.row_list(rows, weights),
                tally=self.tally(counts),
                target=self.table.target,
            )
        )
        if impurity == "squared_error":
            targets = [self.table.numbers(self.table.target)[row] for row in rows]
            mean, error = measures.mean(targets), measures.squared_error(targets)
            yield Formula(
                (r"\bar{y}", f"= {formulas.mean_terms(targets)}", formulas.measured(mean))
            )
            terms = formulas.squared_error_terms(targets, mean)
            yield Formula((self.symbol(impurity, name), f"= {terms}", formulas.measured(error)))
        elif impurity:
            terms, value = worked(impurity, counts)
            steps = dict.fromkeys((f"= {terms}", *result(value, counts)))
            yield Formula((self.symbol(impurity, name), *steps))

    def contest(
        self, criterion: Criterion, rows: Rows, name: str, candidates: Sequence[Candidate]
    ) -> Iterator[Block]:
        """The working for the given splits, up to the table that compares them."""
        yield from self.impurity(IMPURITY[criterion], rows, name)
        yield Paragraph(self.words.text("working.subsets", name=Math(name)))
        yield from self._scored(criterion, name, candidates, best(candidates, criterion), None)

    def verdict(
        self,
        criterion: Criterion,
        candidates: Sequence[Candidate],
        winners: Sequence[Candidate] = (),
    ) -> Block:
        """`winners` are the tied best splits, the one taken first, if they are known already."""
        winners = winners or best(candidates, criterion)
        others = [] if len(winners) > 1 else [c for c in candidates if c not in winners]
        losers = ranked(others, criterion)
        key = "tie" if len(winners) > 1 else "wins" if losers else "only"
        return Paragraph(
            self.words.text(
                f"working.{key}",
                winner=Strong(self.split_name(winners[0])),
                tied=self.words.listed(map(self.split_name, winners), "and"),
                merit=self.words.plain(f"merit.{criterion}"),
                score=formulas.score(criterion, winners[0].score(criterion)),
                second=self.split_name(losers[0]) if losers else "",
                second_score=formulas.score(criterion, losers[0].score(criterion))
                if losers
                else "",
            )
        )

    def options(
        self, rules: Rules, rows: Rows, name: str, attribute: str, weights: Weights | None = None
    ) -> Iterator[Block]:
        """An attribute's cuts or groupings with their scores; nothing if it has no choice."""
        is_numeric = attribute in self.table.numeric
        if not is_numeric and rules.branching == "multiway":
            return
        options, total = listed_options(self.table, rules, rows, attribute, weights)
        if total < 2:
            return
        key = "working.cuts" if is_numeric else "working.groupings"
        text = self.words.text(key, attribute=Strong(attribute), count=total)
        if rules.min_leaf:
            text += self.words.text("working.allowed_only", least=rules.min_leaf)
        if options[0].unknown:
            text += self.words.text("working.known_only")
        if len(options) < total:
            text += self.words.text("working.best_few", count=len(options))
        yield Paragraph(text)
        yield self.options_table(placing(rules.criterion), name, options)

    def scores(self, criterion: Criterion, name: str, candidate: Candidate) -> Iterator[Block]:
        """The formulas that lead from one split's subsets to its score."""
        attribute, parts = latex_text(candidate.attribute), candidate.parts
        score = self.symbol(criterion, name, attribute)
        if criterion == "squared_error":
            errors = [subset.squared_error for subset in candidate.filled]
            total = formulas.measured(sum(errors[1:], errors[0]))
            yield Formula((score, f"= {' + '.join(map(legibly, errors))}", total))
            return
        if criterion == "gini_index":
            yield Formula((score, *_after_split("gini_index", parts, self.notation)))
            return
        if criterion == "error_rate":
            terms = formulas.terms("split_error", parts)
            yield Formula((score, f"= {terms}", result(candidate.score(criterion))[-1]))
        if criterion not in ("gain", "gain_ratio"):
            return
        yield from (self.missing if candidate.unknown else self._gain)(name, candidate)
        if criterion == "gain_ratio":
            sizes, info = candidate.split_sizes, self.symbol("split_info", name, attribute)
            ending = result(candidate.split_info, sizes)
            yield Formula((info, *dict.fromkeys((f"= {formulas.entropy_terms(sizes)}", *ending))))
            known = {"gain": candidate.score("gain"), "split_info": candidate.split_info}
            steps = formulas.calculation(
                measures.call_on("gain_ratio", parts),
                lambda below: self.symbol(below.function, name, attribute),
                known,
            )
            yield Formula((score, *steps))

    def missing(self, name: str, candidate: Candidate) -> Iterator[Block]:
        """An attribute's gain on the rows where it is known, scaled by their share."""
        letter, mark, subscript = name.partition("_")
        known, counts = rf"\tilde{{{letter}}}{mark}{subscript}", measures.pooled(candidate.parts)
        yield Paragraph(
            self.words.text(
                "working.unknown",
                attribute=Strong(candidate.attribute),
                count=len(candidate.unknown_rows),
                rows=self.row_list(candidate.unknown_rows),
                name=Math(known),
                tally=self.tally(counts),
                share=Math(rf"\rho = {over(candidate.known, candidate.known + candidate.unknown)}"),
            )
        )
        if measures.is_mixed(counts):
            terms, value = worked("entropy", counts)
            yield Formula((self.symbol("entropy", known), f"= {terms}", *result(value, counts)))
        else:
            yield Formula((self.symbol("entropy", known), "= 0"))
        yield from self._gain(known, candidate)
        whole, part = (
            self.symbol("gain", n, latex_text(candidate.attribute)) for n in (name, known)
        )
        yield Formula((whole, rf"= \rho \times {part}", result(candidate.score("gain"))[-1]))

    def shared_out(self, split: Candidate) -> Iterator[Block]:
        """The weights with which the rows of unknown value go down the branches, if any do."""
        if not split.unknown_rows:
            return
        text = self.words.text(
            "working.shared_out",
            attribute=split.attribute,
            count=len(split.unknown_rows),
            rows=self.row_list(split.unknown_rows),
        )
        for subset in split.filled:
            key = "working.last_share" if subset is split.filled[-1] else "working.share"
            test = self.words.path([(split.attribute, subset.value)])
            text += self.words.text(key, share=Math(over(subset.size, split.known)), test=test)
        yield Paragraph(text)

    def gain_filter(self, rules: Rules, candidates: Sequence[Candidate]) -> Iterator[Block]:
        """The average gain and who passes it, where the rules have that filter."""
        if rules.gain_filter == "none" or len(candidates) < 2:
            return
        average = average_gain(candidates)
        gains = " + ".join(decimal(candidate.score("gain")) for candidate in candidates)
        label = latex_text(self.words.plain("working.average_gain"))
        relation = formulas.relation(average)
        yield Formula(
            (label, f"= {over(gains, len(candidates))}", f"{relation} {decimal(average)}")
        )
        yield from self.who_passes(rules, candidates)

    def who_passes(self, rules: Rules, candidates: Sequence[Candidate]) -> Iterator[Block]:
        """The last line of `gain_filter`."""
        if rules.gain_filter == "none" or len(candidates) < 2:
            return
        passing = passing_filter(candidates, rules)
        key = "all" if len(passing) == len(candidates) else rules.gain_filter
        names = self.words.listed((candidate.attribute for candidate in passing), "and")
        yield Paragraph(self.words.text(f"working.filter.{key}", attributes=names))

    def _scored(
        self,
        criterion: Criterion,
        name: str,
        candidates: Sequence[Candidate],
        winners: Sequence[Candidate],
        weights: Weights | None,
    ) -> Iterator[Block]:
        yield self.subsets(IMPURITY.get(criterion), candidates, weights)
        for candidate in candidates:
            yield from self.scores(criterion, name, candidate)
        yield self.comparison(criterion, name, candidates, winners)

    def _gain(self, name: str, candidate: Candidate) -> Iterator[Block]:
        parts, attribute = candidate.parts, latex_text(candidate.attribute)
        after = self.symbol("conditional_entropy", name, attribute)
        yield Formula((after, *_after_split("conditional_entropy", parts, self.notation)))
        gain, before = self.symbol("gain", name, attribute), self.symbol("entropy", name)
        definition, *steps = _gain_steps(unordered(measures.call_on("gain", parts)))
        yield Formula((gain, definition.format(entropy=before, conditional_entropy=after), *steps))


@lru_cache(maxsize=1 << 13)
def _after_split(measure: str, parts: Parts, notation: Notation) -> tuple[str, ...]:
    def impurity(call: Call) -> str:
        if not measures.is_mixed(counts := call.args[0].counts):
            return "0"
        if call.function == "gini":
            return formulas.number(measures.gini(counts))
        return notation.of(call.function, rows=formulas.shares(counts))

    return formulas.calculation(measures.call_on(measure, parts), impurity)


@lru_cache(maxsize=1 << 13)
def _gain_steps(gain: Call) -> tuple[str, ...]:
    """The first has a field for each quantity's symbol."""
    return formulas.calculation(gain, lambda c: f"{{{c.function}}}")
