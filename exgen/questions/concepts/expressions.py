"""A concept question's formulas: the graph's own, held to arithmetic and functions of counts."""

import ast
from collections.abc import Iterator, Mapping
from fractions import Fraction

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import InvalidValueError
from exgen.core.graph.arithmetic import LARGEST
from exgen.core.graph.formulas import compiled
from exgen.core.graph.values import Number, UndefinedError
from exgen.core.graph.walk import Walk, defined
from exgen.trees.quantities import textbook

_LONGEST = 400
TAKES = {
    **dict.fromkeys(("entropy", "gini", "error_rate"), "numbers"),
    **dict.fromkeys(("gain", "conditional_entropy", "split_info"), "lists"),
    **dict.fromkeys(("gain_ratio", "gini_index"), "lists"),
    **dict.fromkeys(("log2", "log10", "ln", "exp", "sqrt", "abs", "floor", "ceil"), "one_number"),
    **dict.fromkeys(("min", "max", "sum", "mean", "squared_error"), "numbers"),
    **dict.fromkeys(("round", "comb"), "two_numbers"),
}


def names_in(formula: str) -> list[str]:
    """The variables that it uses. Raises InvalidValueError if it is not a formula."""
    if len(formula) > _LONGEST:
        raise InvalidValueError(Diagnostic("formula.too_long", most=_LONGEST))
    return list(dict.fromkeys(_names(compiled(formula).tree)))


def evaluate(formula: str, values: Mapping[str, Number]) -> Number:
    """For a formula that `names_in` has passed. Truth is 1 or 0."""
    with defined(formula):
        value: Number = compiled(formula).run(Walk(textbook()), values)
        is_too_large = abs(float(value)) > LARGEST
    if is_too_large:
        raise UndefinedError(Diagnostic("formula.overflow", formula=formula))
    return Fraction(value) if isinstance(value, int) else value


def _names(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    for operand in _operands(node):
        yield from _names(operand)


def _operands(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.Name() | ast.Constant(int() | float()):
            return []
        case ast.BinOp(left, _, right):
            return [left, right]
        case ast.UnaryOp(_, operand):
            return [operand]
        case ast.Compare(left, ops, others) if not {ast.In, ast.NotIn} & set(map(type, ops)):
            return [left, *others]
        case ast.BoolOp(values=operands):
            return operands
        case ast.IfExp(test, body, orelse):
            return [test, body, orelse]
        case ast.Call(ast.Name(name), arguments, []):
            return _arguments(name, arguments)
    raise InvalidValueError(Diagnostic("formula.not_allowed", part=ast.unparse(node)))


def _arguments(name: str, arguments: list[ast.expr]) -> list[ast.expr]:
    if name not in TAKES:
        remedy = nearest(name, TAKES)
        raise InvalidValueError(Diagnostic("formula.no_function", name=name, remedy=remedy))
    takes = TAKES[name]
    lists = [argument.elts for argument in arguments if isinstance(argument, ast.List)]
    if takes == "lists":
        if len(lists) == len(arguments) and len(set(map(len, lists))) == 1 and lists[0]:
            return [count for counts in lists for count in counts]
    elif not lists and len(arguments) == {"one_number": 1, "two_numbers": 2}.get(
        takes, len(arguments) or 1
    ):
        return arguments
    raise InvalidValueError(Diagnostic(f"formula.takes.{takes}", name=name))
