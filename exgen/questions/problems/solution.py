"""The worked solution: the graph read from the leaves up, each quantity once.

A contest of attributes and a grown tree are told as the built-in kinds tell them, and stand for all
the quantities that they show.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from exgen.core.blocks import Block, Formula, Paragraph, Plane, TreePicture
from exgen.core.graph.arithmetic import exact
from exgen.core.graph.formulas import first
from exgen.core.graph.typeset import Term, numeral, typeset
from exgen.core.graph.values import Call, Choice, Named, Number, RowSet, Tree, Value
from exgen.core.rules import Criterion, Rules
from exgen.core.table import MISSING, Table
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Math, Strong, Text
from exgen.questions import formulas
from exgen.questions.form import Form
from exgen.questions.problems.expressions import own_name
from exgen.questions.problems.symbols import Symbols, decimals, in_words
from exgen.questions.working.arranging import grid
from exgen.questions.working.node import Working
from exgen.questions.working.tree import explain_tree
from exgen.trees.growing import grown, root_decision
from exgen.trees.quantities import is_number
from exgen.trees.splits import root_candidates

CRITERIA: dict[str, Criterion] = {
    "gain": "gain",
    "mutual_information": "gain",
    "conditional_entropy": "gain",
    "entropy": "gain",
    "gain_ratio": "gain_ratio",
    "gini_index": "gini_index",
    "gini_gain": "gini_index",
    "gini": "gini_index",
    "lowest_index": "gini_index",
    "error_rate": "error_rate",
    "split_error": "error_rate",
}

_OF_GAIN = ("class_count", "entropy", "conditional_entropy", "gain")
_SHOWN_BY = {
    "gain": _OF_GAIN,
    "gain_ratio": (*_OF_GAIN, "split_info", "gain_ratio"),
    "error_rate": ("class_count", "error_rate", "split_error"),
    "squared_error": ("average", "node_error"),
    "gini_index": ("class_count", "gini", "gini_index", "lowest_index"),
}
_MOST_BENEATH = 24
_MOST_WORKED = 6
_LONGEST = 700
_ABOUT = r"\approx"
_OVER_ONE = re.compile(r"\\frac\{([\d.]+)\}\{1\}")


@dataclass
class _Account:
    """Working that is told as a whole."""

    table: Table
    shows: Callable[[Call], bool]
    blocks: Callable[[Working], Iterator[Block]]
    is_told: bool = False


class Explainer:
    def __init__(
        self, form: Form, symbols: Symbols, asked: Sequence[tuple[Call | str, Value]]
    ) -> None:
        self._form, self._symbols, self._words = form, symbols, form.words
        self._quantities = form.quantities
        self._done: set[object] = set()
        self._accounts: list[_Account] = []
        for node, value in asked:
            if type(value) is Tree and value.rules:
                self._accounts.append(self._growth(node, value, value.rules))
        for node, _ in asked:
            if isinstance(node, Call) and not self._account_of(node):
                self._accounts += self._contest(node)

    def explain(
        self, node: Call | str, label: Text = (), *, is_headed: bool = False
    ) -> Iterator[Block]:
        if node in self._done:
            return
        self._done.add(node)
        if isinstance(node, Call) and (account := self._account_of(node)):
            if not account.is_told:
                account.is_told = True
                yield from account.blocks(self._working(account.table))
            return
        value = self._quantities.value(node)
        if type(value) is Tree:
            yield TreePicture(value.root)
            return
        if type(value) is Plane:
            yield value
            return
        if isinstance(node, Call) and node.function == "class_count":
            yield from self._counts(Call("entropy", node.args[:1]))
            return
        beneath = () if type(value) is RowSet else self._quantities.beneath(node)
        if type(value) is Choice or is_number(value):
            yield from self._counts(node)
            yield from self._mistakes(node)
            # Of many options, the first shows how all are worked out.
            if type(value) is Choice and len(value.scores) > _MOST_WORKED:
                beneath = beneath[:1]
            for below in beneath if len(beneath) <= _MOST_BENEATH else ():
                if self._needs_working(below):
                    yield from self.explain(below)
        name = label or (Math(self._symbol(node)),)
        if type(value) is Choice:
            yield from self._comparison(value, name, self._compared_by(node))
        elif is_number(value):
            yield from self._calculation(node, value, () if is_headed else name)
        else:
            answer = Strong(in_words(value, self._words))
            yield Paragraph(self._words.text("problem.working.is", name=name, answer=answer))

    def _needs_working(self, call: Call) -> bool:
        function, value = self._quantities.function_of(call), self._quantities.value(call)
        if function and function.written in ("count", "tally", "cut"):
            return False
        if call.function == "predicted":
            return False
        return type(value) is Choice or is_number(value)

    def _symbol(self, node: Call | str) -> str:
        return self._symbols.of_call(node) if isinstance(node, Call) else "x"

    def _counts(self, node: Call | str) -> Iterator[Block]:
        """The class counts of the rows, or of each subset, before the first use of them."""
        if not (isinstance(node, Call) and node.function in self._quantities.library.of_counts):
            return
        rows, *parting = node.args
        if type(rows) is not RowSet or node.args in self._done or rows.table.is_regression:
            return
        self._done.add(node.args)
        working, words = self._working(rows.table), self._words
        name = Math(self._symbols.of_value(rows))
        is_hidden = self._is_hidden(rows.table)
        if not parting:
            is_all = rows.rows == rows.table.all_rows
            yield Paragraph(
                words.text(
                    "problem.working.counts"
                    if rows.table.count_column or rows.weights or is_hidden
                    else "working.all_rows"
                    if is_all
                    else "working.some_rows",
                    name=name,
                    count=len(rows.rows),
                    rows=working.row_list(rows.rows),
                    tally=working.tally(rows.counts),
                )
            )
            return
        parts: tuple[RowSet, ...] = self._quantities.value(Call("subsets", node.args))
        if node.function == "split_info":
            self._done.discard(node.args)
            tally = words.tally((p.tests[-1][1] for p in parts), (sum(p.counts) for p in parts))
            column = parts[0].tests[-1][0]
            yield Paragraph(words.text("problem.working.counts", name=column, tally=tally))
            return
        self._done.update((part,) for part in parts)
        yield grid(
            (parts[0].tests[-1][0], *[words.text("column.rows")] * (not is_hidden), *rows.classes),
            (
                (
                    part.tests[-1][1],
                    *[in_words(part, words)] * (not is_hidden),
                    *(trimmed(count) for count in part.counts),
                )
                for part in parts
            ),
        )

    def _mistakes(self, node: Call | str) -> Iterator[Block]:
        match node:
            case Call("tree_error" | "accuracy" | "hits", (Tree() as tree, RowSet() as rows)):
                table, key = rows.table, self._quantities.key
            case _:
                return
        if (tree, rows) in self._done or self._is_hidden(table):
            return
        self._done.add((tree, rows))
        actual = table.cells(table.target)
        wrong = [r for r in rows.rows if key.call("predicted", (tree, rows, r + 1)) != actual[r]]
        yield Paragraph(
            self._words.text(
                "problem.working.wrong" if wrong else "problem.working.none_wrong",
                tree=Math(self._symbols.of_value(tree)),
                rows=Math(self._symbols.of_value(rows)),
                wrong=in_words(RowSet(table, tuple(wrong)), self._words),
            )
        )

    def _compared_by(self, node: Call | str) -> Text:
        match node:
            case Call("best", (_, Named(name), _)) | Call("best_cut", (_, _, Named(name))):
                measure = self._symbols.measure(name)
            case Call("best_cut", (RowSet() as rows, *_)):
                measure = self._symbols.measure("cut_error" if rows.table.is_regression else "gain")
            case Call("bayes_class"):
                measure = Math(r"P(c)\,P(x \mid c)")
            case _:
                return self._words.text("problem.working.score")
        return (measure[:1].upper() + measure[1:] if isinstance(measure, str) else measure,)

    def _is_hidden(self, table: Table) -> bool:
        """Then its rows' numbers mean nothing to a reader."""
        named = self._symbols.setting.problem.tables.items()
        return any(
            t.entry.hidden and self._form.graph.tables[own_name(n)] == table for n, t in named
        )

    def _calculation(self, node: Call | str, value: Number, name: Text) -> Iterator[Block]:
        key = self._quantities.key

        def by_name(below: Call, number: Number) -> Term:
            is_given = not below.args and below.function in self._form.graph.let
            return in_digits(below, number) if is_given else numeral(number, self._symbol(below))

        def in_digits(_: Call, number: Number) -> Term:
            fraction = exact(number).fraction
            if fraction and fraction.denominator < 1000 and 10**4 % fraction.denominator:
                return numeral(number, formulas.over(fraction.numerator, fraction.denominator))
            return numeral(number, decimals(number))

        function = self._quantities.function_of(node)
        steps: list[str] = []
        if not (function and function.written in ("count", "tally", "cut")):
            written = (
                _OVER_ONE.sub(r"\1", typeset(key, node, show).latex)
                for show in (by_name, in_digits)
            )
            named, digits = written
            if len(named) <= _LONGEST // 2:
                steps.append(f"= {named}")
            if len(digits) <= _LONGEST:
                is_rational = exact(value).fraction is not None and not isinstance(value, float)
                steps.append(f"{'=' if is_rational or digits == named else _ABOUT} {digits}")
        shown = decimals(value)
        is_exact = (
            not isinstance(value, float) and exact(value).fraction == exact(float(shown)).fraction
        )
        *closed, _ = formulas.result(exact(value))
        if (
            closed
            and not is_exact
            and not isinstance(value, float)
            and steps
            and _ABOUT not in steps[-1]
        ):
            steps += closed
        steps.append(f"{'=' if is_exact else _ABOUT} {shown}")
        steps = list(dict.fromkeys(steps))
        if len(name) == 1 and isinstance(name[0], Math):
            yield Formula((name[0].math, *steps))
        else:
            if name:
                yield Paragraph(self._words.text("problem.working.of", name=name))
            yield Formula((steps[0].partition(" ")[2], *steps[1:]))

    def _comparison(self, choice: Choice, name: Text, measure: Text) -> Iterator[Block]:
        words = self._words

        def cell(text: str, option: Value) -> Text:
            return (Strong(text) if option in choice.winners else text,)

        yield grid(
            ("", *(cell(in_words(option, words), option) for option in choice.scores)),
            [
                (
                    measure,
                    *(cell(in_words(s, words), option) for option, s in choice.scores.items()),
                )
            ],
        )
        top = float(choice.scores[first(choice)])
        end = "least" if any(float(score) > top for score in choice.scores.values()) else "greatest"
        yield Paragraph(
            words.text(
                f"problem.working.{'tie' if len(choice.winners) > 1 else end}",
                name=name,
                winner=Strong(words.listed((in_words(w, words) for w in choice.winners), "or")),
            )
        )

    def _account_of(self, call: Call) -> _Account | None:
        return next((account for account in self._accounts if account.shows(call)), None)

    def _working(self, table: Table) -> Working:
        name = self._symbols.of_value(RowSet.of(table))
        notation = self._form.notation
        is_named = table in self._form.graph.tables.values()
        return Working(table, self._words, replace(notation, data=name) if is_named else notation)

    def _growth(self, node: Call | str, tree: Tree, rules: Rules) -> _Account:
        decision, shown = grown(tree.table, rules), _SHOWN_BY.get(rules.criterion, ())
        contested = {n.rows: n for n in decision.walk() if n.candidates and not rules.root}
        subsets = {s.rows for n in contested.values() for c in n.candidates for s in c.subsets}
        quantities = self._quantities

        def shows(call: Call) -> bool:
            if call == node:
                return True
            rows = call.args[0] if call.args else None
            if type(rows) is not RowSet or rows.table != tree.table:
                return False
            if call.function == "best":
                is_same = getattr(call.args[1], "function", "") == rules.criterion
                every = set(rows.table.attributes)
                return is_same and rows.rows in contested and set(call.args[2] or every) == every
            if call.function == "branch":
                return quantities.value(call).rows in contested
            is_of_rows = len(call.args) == 1 and rows.rows in subsets
            is_by_column = all(isinstance(arg, str) for arg in call.args[1:])
            return (
                call.function in shown and is_by_column and (is_of_rows or rows.rows in contested)
            )

        return _Account(tree.table, shows, lambda working: explain_tree(working, decision, rules))

    def _contest(self, node: Call) -> Iterator[_Account]:
        match node:
            case Call("best", (RowSet() as rows, Named(measure), among)):
                table = rows.table
            case _:
                return
        rules = self._form.graph.rules["rules"]
        criterion, in_two = CRITERIA.get(measure), measure == "lowest_index"
        is_plain = not table.numeric and not any(MISSING in row for row in table.rows)
        is_whole = rows == RowSet.of(table) and set(among or table.attributes) == {
            *table.attributes
        }
        is_told = in_two or (measure == criterion and is_plain and rules.branching == "multiway")
        if not (criterion and criterion in _SHOWN_BY and is_told and (is_whole or in_two)):
            return

        def shows(call: Call) -> bool:
            of = call.args[0] if call.args else None
            if type(of) is not RowSet or of.table != table:
                return False
            is_by_column = in_two or all(isinstance(arg, str) for arg in call.args[1:])
            is_of_a_subset = len(call.args) == len(of.tests) == 1 and not in_two
            is_shown = call.function in _SHOWN_BY[criterion] and is_by_column
            return call == node or (is_shown and (of == rows or is_of_a_subset))

        def blocks(working: Working) -> Iterator[Block]:
            if in_two:
                root = root_decision(table, rules)
                yield from working.node_contest(rules, root, working.notation.data)
                yield working.node_verdict(rules, root)
            else:
                candidates = root_candidates(table)
                yield from working.contest(criterion, rows.rows, working.notation.data, candidates)
                yield working.verdict(criterion, candidates)

        yield _Account(table, shows, blocks)
