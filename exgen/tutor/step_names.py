"""A quantity as a student would name it: in words, and in the book's notation."""

from dataclasses import dataclass, fields

from exgen.core.exam import Question
from exgen.core.graph.formulas import signature_of
from exgen.core.graph.values import Call, Named, RowSet, Tally, Tree, Value
from exgen.core.nodes import Path
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.spans import Math, Text, latex_text
from exgen.questions.books import BOOKS
from exgen.questions.notation import Notation
from exgen.questions.problems.symbols import in_words
from exgen.trees.primitives import path_to
from exgen.trees.quantities import Quantities, textbook
from exgen.tutor.focus import printed_as

_SAME_AS = {
    "scaled_gain": "gain",
    "mutual_information": "gain",
    "scaled_gini_gain": "gini_gain",
    "gini_gain_at_best_cut": "gini_gain",
    "gini_at_best_cut": "gini_index",
    "error_at_best_cut": "split_error",
    "split_info_with_gaps": "split_info",
    "known_in_branch": "count",
    "matching": "class_count",
    "leaf_value": "average",
    "start": "average",
    "accuracy_as_read": "accuracy",
    "accuracy_after_trial": "accuracy",
    "matrix_accuracy": "accuracy",
    "best_cut": "threshold",
}
"""Functions that a student knows by one name."""
_ROWS = {
    "known_in_branch": "subset(D, a, v)",
    "matching": "subset(D, a, v)",
    "likelihood": "subset(D, target(D), c)",
    "confusion": "subset(D, target(D), actual)",
    "leaf_value": "parts(D, s)[side]",
    "stump_leaf": "parts(D, best_stump(D, m))[side]",
    "predicted": "taking(V, [row])",
    "residual": "taking(D, [row])",
    "prediction": "taking(D, [row])",
    "vote": "taking(V, [row])",
    "accuracy_before": "V",
    "decision": "reaching(T, tried(T, k), V)",
    "node_risk": "reaching(T, t, training(T))",
    "subtree_risk": "reaching(T, t, training(T))",
    "link_strength": "reaching(T, t, training(T))",
}
"""The rows to look at, where they are not just the last that the function is given."""
_FIELDS = {
    "accuracy_before": {"t": "tried(T, k)"},
    "accuracy_after": {"t": "tried(T, k)"},
    "decision": {"t": "tried(T, k)"},
    "weighted_decrease": {"n": "n + 1"},
}
"""What a wording names besides the function's parameters."""
_PRIMITIVES = {"count": ("D",), "leaves_below": ("T", "t")}
_NOTED = {field.name for field in fields(Notation)}


def has_a_name(function: str) -> bool:
    return f"step.name.{known_as(function)}" in messages()


def known_as(function: str) -> str:
    return _SAME_AS.get(function, function)


@dataclass(frozen=True)
class Names:
    question: Question
    quantities: Quantities
    words: Catalogue

    def of(self, call: Call) -> Text:
        """A teacher's own function goes by the name that the teacher gave it."""
        words, function = self.words, self.quantities.function_of(call)
        if not has_a_name(call.function) or (function and call.function not in textbook()):
            name = call.function.strip("_").replace("_", " ")
            said = words.listed(self._value(a) for a in call.args if type(a) is not Tree)
            return words.text("step.own", name=name, of=said) if said else (name,)
        takes = signature_of(function.signature).parameters if function else None
        given = dict(zip(takes or _PRIMITIVES[call.function], call.args, strict=True))
        for field, formula in _FIELDS.get(call.function, {}).items():
            given[field] = self.quantities.key.value_of(call, formula)
        named = {field: self._value(value) for field, value in given.items()}
        if "t" in given and type(given["t"]) is tuple:
            named["t"] = self.node(given["t"])
        rows = self.rows_of(call) or next(iter(call.args), None)
        key = f"step.name.{known_as(call.function)}"
        if call.args[1:] and type(call.args[0]) is Tally:
            parts = (self._value(part) for part in call.args[1])
            named["a"] = words.listed(parts, "and")
        return words.text(key, **named | {"rows": self._value(rows)})

    def symbol(self, call: Call) -> Text:
        """Empty if the book has none."""
        measure, (rows, *others) = known_as(call.function), call.args or (None,)
        if measure not in _NOTED or type(rows) is not RowSet or not _is_plain(rows):
            return ()
        if others and not isinstance(others[0], str):
            return ()
        notation = next(b for name, b in BOOKS.items() if name == self.words.book).notation
        captions = ", ".join(caption for _, caption in rows.tests)
        subset = notation.subset(latex_text(captions)) if captions else None
        return (Math(notation.of(measure, latex_text("".join(others)), subset)),)

    def rows_of(self, call: Call) -> RowSet | None:
        if call.function in _ROWS and self.quantities.function_of(call):
            rows: RowSet = self.quantities.key.value_of(call, _ROWS[call.function])
            return rows
        return next((arg for arg in reversed(call.args) if type(arg) is RowSet), None)

    def node(self, path: Path) -> str:
        words = self.words
        return words.plain("step.node", path=words.path(path)) if path else words.plain("step.root")

    def _value(self, value: Value) -> str:
        words = self.words
        match value:
            case RowSet():
                return self._rows(value)
            case Tally():
                return words.plain("step.rows.tally", counts=in_words(value.counts, words))
            case Named(function):
                key = f"problem.measure.{function}"
                return words.plain(key) if key in messages() else function.strip("_")
            case Tree():
                trees = list(self.quantities.graph.trees.values())
                if len(trees) > 1 and value.root in trees:
                    return words.plain("step.tree.numbered", number=trees.index(value.root) + 1)
                return words.plain("step.tree")
            case None:
                return ""
        return in_words(value, words)

    def _rows(self, rows: RowSet) -> str:
        words, table = self.words, rows.table
        printed = printed_as(self.question, table)
        is_redrawn = (
            bool(rows.tests) and _is_by_value(rows) and not (_is_plain(rows) or rows.weights)
        )
        is_sample = is_redrawn or len(set(rows.rows)) < len(rows.rows)
        base = "sample" if is_sample else "second" if printed and printed[0] else "first"
        if not rows.tests and not is_sample and rows.rows != table.all_rows:
            numbers = in_words(rows, words)
            return words.plain("step.rows.listed", count=len(rows.rows), numbers=numbers)
        tests = [test for test in rows.tests if path_to(RowSet(table, (), (test,)))]
        known = {column for column, _ in rows.tests} - {column for column, _ in tests}
        said = [words.path(tests)] if tests else []
        said += (words.plain("step.rows.known", column=column) for column in sorted(known))
        if not said:
            return words.plain(f"step.rows.{base}")
        return words.plain(f"step.rows.{base}.with", tests=words.plain("list.both").join(said))


def _is_by_value(rows: RowSet) -> bool:
    return all(caption in rows.table.values(column) for column, caption in rows.tests)


def _is_plain(rows: RowSet) -> bool:
    """Whether the values of some columns say which rows these are."""
    return _is_by_value(rows) and rows.rows == rows.table.rows_with(rows.tests)
