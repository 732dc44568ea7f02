"""How a problem's quantities are written: in the book's notation, or in the author's."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from fractions import Fraction

from exgen.core.graph.arithmetic import settled
from exgen.core.graph.formulas import compiled, first, signature_of, text_of
from exgen.core.graph.values import Call, Named, RowSet, Tally, Tree, Value
from exgen.core.nodes import one_line
from exgen.core.once import once
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import PLACES, fixed, trimmed, true_minus
from exgen.core.text.spans import Math, Text, latex_text
from exgen.questions.form import Form
from exgen.questions.notation import Notation, filled
from exgen.questions.problems.expressions import own_name
from exgen.questions.problems.setting import Setting
from exgen.trees.primitives import Cuts, Grouping, path_to
from exgen.trees.quantities import is_number

_NOTED = {noted.name for noted in fields(Notation)} - {"data", "attribute"}
_OTHERS = {
    "count": r"|<D>|",
    "mutual_information": r"I(Y; <A>)",
    "node_error": r"\mathrm{SE}(<D>)",
    "cut_error": r"\mathrm{SE}(<D>, <A>)",
    "known_share": r"\rho(<A>)",
}
_BY_ARGUMENTS = {
    "prior": "P({1})",
    "likelihood": r"P({1} = {2} \mid {3})",
    "joint_likelihood": r"P(x \mid {2})",
    "bayes_score": r"P({2})\,P(x \mid {2})",
    "posterior": r"P({2} \mid x)",
    "confusion": r"n({2} \to {3})",
    "precision": "P",
    "recall": "R",
    "f1": "F_1",
}
_SAME_AS = {
    "scaled_gini_gain": "gini_gain",
    "gini_gain_at_best_cut": "gini_gain",
    "gini_at_best_cut": "gini_index",
    "error_at_best_cut": "split_error",
    "split_info_with_gaps": "split_info",
    "scaled_gain": "gain",
}
_BY_LABEL = ("accuracy", "matrix_accuracy", "tree_error", "tree_squared_error", "depth", "leaves")
_AFTER_A_SPLIT = {
    "entropy": "conditional_entropy",
    "gini": "gini_index",
    "lowest_index": "gini_index",
    "error_rate": "split_error",
    "node_error": "cut_error",
    "squared_error": "cut_error",
}
_SIGNIFICANT = 3


def decimals(number: Value) -> str:
    """Three of them, or as many as it takes to show a small number."""
    if type(number) is int:
        return str(number)
    value = settled(number)
    places = PLACES
    while value and abs(value) * 10**places < 10 ** (_SIGNIFICANT - 2):
        places += 1
    ends = (value * 10 ** (places + 1)).denominator == 1
    return trimmed(value, places + 1) if ends else fixed(value, places)


def in_words(value: Value, words: Catalogue) -> str:
    """A value as it stands in a sentence, or as an option."""
    match value:
        case bool():
            return words.plain("problem.yes" if value else "problem.no")
        case str():
            return value
        case Cuts():
            return (
                f"{value.attribute} ≤ {words.listed(in_words(t, words) for t in value.thresholds)}"
            )
        case Grouping():
            return " | ".join(f"{{{', '.join(group)}}}" for group in value.groups)
        case RowSet():
            return ", ".join(map(str, dict.fromkeys(map(value.table.printed_number, value.rows))))
        case Tree():
            return one_line(value.root)
        case Named():
            raise TypeError(value)
        case tuple() if all(is_number(item) for item in value):
            return f"({', '.join(in_words(item, words) for item in value)})"
        case tuple() if all(type(p) is tuple and len(p) == 2 and type(p[0]) is str for p in value):
            return words.path((column, in_words(cell, words)) for column, cell in value)
        case tuple():
            return words.listed(in_words(item, words) for item in value)
    if not is_number(value):
        raise TypeError(value)
    return true_minus(decimals(value))


@dataclass
class Symbols:
    setting: Setting
    form: Form
    chosen: set[str] = field(default_factory=set)
    """The names of the choices and trees that earlier boxes ask for."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    """The symbols that have been written for secret formulas."""

    def is_secret(self, formula: str) -> bool:
        """Whether its value would give an earlier answer away."""
        return bool(self.chosen) and not self.chosen.isdisjoint(self.setting.names_in(formula))

    def measure(self, function: str) -> str | Math:
        """What splits are compared by."""
        function = _AFTER_A_SPLIT.get(function, function)
        if function not in self._own and (key := f"problem.measure.{function}") in messages():
            return self.form.words.plain(key)
        return Math(self.general(function))

    def particulars(self, node: ast.AST) -> Iterator[str | Math]:
        """The trees, tables, measures and values in a formula, which tell it from its like."""
        match node:
            case ast.Name(name):
                value = self._value(node)
                if type(value) in (RowSet, Tree):
                    yield Math(self.of_name(name))
                elif type(value) is Named:
                    yield self.measure(name)
                elif name in self.form.graph.let:
                    yield from self.particulars(compiled(self._let(name)).tree)
            case ast.Constant(str() as text):
                yield text
            case ast.keyword(str() as name, ast.Constant(int() | float() as number)):
                key = f"problem.label.{name}"
                name = self.form.words.plain(key) if name in _BY_LABEL else _spelt(name)
                yield f"{name} {number}"
            case ast.Call(_, args, keywords):
                for arg in (*args, *keywords):
                    if isinstance(arg, ast.Constant) and is_number(arg.value):
                        yield str(arg.value)
                    yield from self.particulars(arg)
            case ast.ListComp() | ast.GeneratorExp() | ast.DictComp():
                pass
            case _:
                for inner in ast.iter_child_nodes(node):
                    yield from self.particulars(inner)

    def of_name(self, name: str) -> str:
        """A table, or what is drawn or let."""
        if pattern := self._own.get(name):
            return filled(pattern, self.form.notation.data, self.form.notation.attribute, True)
        if name == "D":
            return self.form.notation.data
        if found := re.fullmatch(r"([A-Za-z])_?(\d*)", name):
            return found[1] + (f"_{{{found[2]}}}" if found[2] else "")
        return latex_text(name.replace("_", " ").strip())

    def general(self, function: str) -> str:
        return self._applied(function, self.form.notation.data, [self.form.notation.attribute])

    def of_value(self, value: Value) -> str:
        if type(value) in (RowSet, Tree) and (name := self._names.get(value)):
            return self.of_name(name)
        match value:
            case RowSet():
                return self._of_rows(value)
            case Tree():
                return "T"
            case Tally():
                return ", ".join(decimals(count) for count in value.counts)
            case Named():
                return latex_text(_spelt(value.function))
            case Grouping():
                side = ", ".join(map(latex_text, value.groups[0]))
                test = rf"\in \{{{side}\}}" if len(value.groups[0]) > 1 else f"= {side}"
                return f"{latex_text(value.attribute)} {test}"
            case Cuts():
                return ", ".join((latex_text(value.attribute), *map(decimals, value.thresholds)))
            case tuple():
                return f"({', '.join(map(self.of_value, value))})"
        return decimals(value) if is_number(value) else latex_text(str(value))

    def of_call(self, call: Call) -> str:
        if not call.args:
            return self.of_name(call.function)
        head, *others = (self.of_value(arg) for arg in call.args if arg is not None)
        if type(call.args[0]) is Tally and others:
            return self.general(call.function)
        return self._applied(call.function, head, others)

    def of_written(self, call: ast.expr) -> str | None:
        """Without working it out, if its function has a symbol."""
        if not (isinstance(call, ast.Call) and call.args and self._pattern(text_of(call.func))):
            return None
        head, *others = map(self._of_part, call.args)
        return self._applied(text_of(call.func), head, others)

    def label(self, formula: str, value: Value) -> Text:
        """What stands beside a box. It names nothing that an earlier box asks for."""
        if (label := self.setting.labels.get(key := (formula, type(value)))) is None:
            label = self._label(formula, value)
            if type(value) is not RowSet and self._is_on_plain_arguments(compiled(formula).tree):
                self.setting.labels[key] = label
        return label

    def _is_on_plain_arguments(self, call: ast.expr) -> bool:
        """Whether it is a call on whole tables and texts, which no draw writes in another way."""
        return (
            isinstance(call, ast.Call)
            and not call.keywords
            and all(
                text_of(arg) in self.form.graph.tables
                or (isinstance(arg, ast.Constant) and isinstance(arg.value, str))
                for arg in call.args
            )
        )

    def _label(self, formula: str, value: Value) -> Text:
        words, tree = self.form.words, compiled(formula).tree
        if isinstance(tree, ast.Name):
            if tree.id in self._own or not isinstance(compiled(self._let(tree.id)).tree, ast.Call):
                own = (Math(self.of_name(tree.id)),)
                return words.text("label.rows", rows=own) if type(value) is RowSet else own
            if type(value) is not RowSet:
                return self.label(self._let(tree.id), value)
        if type(value) is RowSet:
            return words.text("label.rows", rows=Math(self._of_part(tree)))
        if type(value) is Tree:
            return words.text("label.tree")
        if not isinstance(tree, ast.Call) or not (tree.args or tree.keywords):
            return words.text("concept.answer")
        name = text_of(tree.func)
        function = self.form.quantities.library.functions.get(name)
        takes = signature_of(function.signature).parameters if function else ()
        named = {keyword.arg: keyword.value for keyword in tree.keywords}
        args = [*tree.args, *(named[parameter] for parameter in takes if parameter in named)]
        shown = [self._of_part(arg) for arg in args]
        if name not in self._own and (key := f"problem.label.{name}") in messages():
            plain = (
                Math(symbol) if self.is_secret(text_of(arg)) else self._plain(arg, symbol)
                for arg, symbol in zip(args, shown, strict=True)
            )
            return words.text(key, **dict(zip(takes, plain, strict=False)))
        if not self._pattern(name) and not any(
            type(self._value(arg)) in (RowSet, Tree) for arg in args
        ):
            return words.text("concept.answer")
        return (Math(self._applied(name, shown[0], shown[1:])),)

    def _plain(self, node: ast.expr, symbol: str) -> str | Math:
        value = self._value(node)
        is_plain = isinstance(value, str | int | Fraction)
        return in_words(value, self.form.words) if is_plain else Math(symbol)

    def _value(self, node: ast.expr) -> Value:
        return first(self.form.quantities.key.value(text_of(node)))

    def _let(self, name: str) -> str:
        return self.form.graph.let.get(name, name)

    def _of_part(self, node: ast.expr) -> str:
        value, notation = self._value(node), self.form.notation
        if isinstance(node, ast.Name) and type(value) in (RowSet, Tree):
            return self.of_name(node.id)
        match node:
            case ast.Call(ast.Name("rows_at"), [_, at]) if isinstance(name := self._value(at), str):
                return notation.subset(name)
        if not self.is_secret(text_of(node)):
            return self.of_value(value)
        match node:
            case ast.Call(ast.Name("cut"), [column, threshold]):
                return f"{self._of_part(column)}, {self._of_part(threshold)}"
            case ast.Call(ast.Name("below" | "above" as side), [rows, column, threshold]):
                sign = r"\le" if side == "below" else ">"
                whole, tested, limit = map(self._of_part, (rows, column, threshold))
                return rf"{whole}\,|\,{tested} {sign} {limit}"
        place = _place_of(node)
        if type(value) is RowSet:
            if isinstance(node, ast.Call) and node.args:
                place = _place_of(node.args[-1])
            return notation.subset(str(place)) if place else f"{notation.data}'"
        letter = "T" if type(value) is Tree else "t" if is_number(value) else notation.attribute
        symbol = f"{letter}_{{{place}}}" if place else f"{letter}^{{*}}"
        self.stand_ins[text_of(node)] = symbol
        return symbol

    def _of_rows(self, rows: RowSet) -> str:
        whole = self.of_name(self._names.get(RowSet.of(rows.table), "D"))
        tests = [
            f"{latex_text(column)} {_test(caption)}"
            for column, caption in (path_to(rows) or {}).items()
        ]
        if tests:
            return rf"{whole}\,|\,{', '.join(tests)}"
        return rf"\tilde{{{whole}}}" if rows.tests else f"{whole}'"

    def _pattern(self, function: str) -> str | None:
        function = _SAME_AS.get(function, function)
        noted = getattr(self.form.notation, function) if function in _NOTED else None
        return self._own.get(function) or noted or _OTHERS.get(function)

    def _applied(self, function: str, head: str, others: list[str]) -> str:
        if pattern := self._pattern(function):
            return filled(pattern, head, ", ".join(others), head == self.form.notation.data)
        if function in _BY_ARGUMENTS:
            return _BY_ARGUMENTS[function].format(head, *others)
        is_labelled = function in _BY_LABEL
        name = self.form.words.plain(f"problem.label.{function}") if is_labelled else function
        return f"{latex_text(_spelt(name))}({', '.join((head, *others))})"

    @once
    def _own(self) -> dict[str, str]:
        given = self.setting.problem.entry.symbols
        if not given:
            return {}
        own = self.setting.vocabulary.values.union(self.setting.vocabulary.functions)
        return {own_name(name) if name in own else name: symbol for name, symbol in given.items()}

    @once
    def _names(self) -> dict[Value, str]:
        names: dict[Value, str] = {}
        for name in (*self.form.graph.tables, *self.form.graph.let):
            value = self.form.quantities.key.known.get((name, ()))
            if name in self.form.graph.tables:
                value = self.form.quantities.key.named(name)
            if type(value) in (RowSet, Tree):
                names.setdefault(value, name)
        return names

    def forget(self) -> None:
        """More names may have their values by now."""
        vars(self).pop("_names", None)


def _place_of(item: ast.expr) -> int | None:
    """In its list, from 1."""
    if isinstance(item, ast.Subscript) and isinstance(item.slice, ast.Constant):
        return int(str(item.slice.value)) + 1
    return None


def _spelt(function: str) -> str:
    return function.strip("_").replace("_", " ")


def _test(caption: str) -> str:
    if caption[:2] in ("≤ ", "> ") and ", " not in caption:
        return (r"\le " if caption[0] == "≤" else "> ") + caption[2:]
    return f"= {latex_text(caption)}"
