"""Formulas. They are written as in Python, but nothing is carried out except by a walk.

For speed each is translated into a Python function, as Jinja does with a template. No text of the
formula gets into that: it is put together from the patterns below, with numbered variables, and
with its names, texts and numbers in a table beside it.
"""

import ast
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import InvalidValueError
from exgen.core.graph.arithmetic import LARGEST
from exgen.core.graph.values import LISTS, NUMBERS, Choice, Lookup, Named, UndefinedError, Value
from exgen.core.text.numbers import MOST_PLACES, as_written, trimmed

if TYPE_CHECKING:
    from exgen.core.graph.walk import Walk

Scope = Mapping[str, Value]
Code = Callable[..., Value]
"""Takes a walk, and then a value for each parameter."""

_DEEPEST = 50
_NO_NUMBERS = frozenset((Choice, str, *LISTS))
_QUOTED = re.compile("\"[^\"]*\"|'[^']*'")
_IN_ASCII = dict(zip("、。【】“”‘’", ",.[]\"\"''", strict=True))
_FULL_WIDTH = re.compile(f"[\uff01-\uff20\uff3b-\uff3e\uff5b-\uff5e{''.join(_IN_ASCII)}]")
_ARITHMETIC = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.Pow: "power",
}
_ON_PLAIN_NUMBERS = {ast.FloorDiv: "quotient", ast.Mod: "remainder"}
_COMPARISONS = {
    ast.Lt: "w.numbers.compare({}, {}) < 0",
    ast.LtE: "w.numbers.compare({}, {}) <= 0",
    ast.Gt: "w.numbers.compare({}, {}) > 0",
    ast.GtE: "w.numbers.compare({}, {}) >= 0",
    ast.Eq: "is_equal(w, {}, {})",
    ast.NotEq: "not is_equal(w, {}, {})",
    ast.In: "is_among(w, {}, {})",
    ast.NotIn: "not is_among(w, {}, {})",
}


@dataclass(frozen=True)
class Formula:
    text: str
    tree: ast.expr
    names: frozenset[str]
    """Of functions and of values alike, but for those that it binds itself."""

    def run(self, walk: "Walk", scope: Scope) -> Value:
        """A choice comes back with its ties."""
        return translated(self.text, tuple(scope))(walk, *scope.values())

    def called(self, walk: "Walk") -> tuple[str, tuple[Value, ...]] | None:
        """If it is one call: the function's name and the values that it is called on."""
        return _arguments(self.text)(walk) if isinstance(self.tree, ast.Call) else None


@dataclass(frozen=True)
class Signature:
    parameters: tuple[str, ...]
    defaults: tuple[Value, ...]
    """Of the last parameters."""
    gathers: bool = False
    """Its one parameter takes a list, or any number of values."""


@lru_cache(maxsize=1 << 13)
def compiled(formula: str) -> Formula:
    """Raises InvalidValueError if it is no formula."""
    try:
        # In brackets it may run over several lines.
        tree = ast.parse(f"({formula}\n)", mode="eval").body
        if (tree.lineno, tree.col_offset) == (1, 0) and not isinstance(
            tree, ast.Tuple | ast.GeneratorExp
        ):
            raise SyntaxError("it closes a bracket that it did not open")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise InvalidValueError(_unreadable(formula)) from None
    translator = _Translator(())
    translator.tail(tree)
    return Formula(formula, tree, frozenset(translator.names))


def _unreadable(formula: str) -> Diagnostic:
    bare = _QUOTED.sub("", formula)
    if wide := _FULL_WIDTH.search(bare):
        plain = _IN_ASCII.get(wide[0]) or unicodedata.normalize("NFKC", wide[0])
        return Diagnostic("formula.full_width", formula=formula, sign=wide[0], plain=plain)
    for opening, closing in ("()", "[]", "{}"):
        if unclosed := bare.count(opening) - bare.count(closing):
            code = "formula.unclosed" if unclosed > 0 else "formula.unopened"
            sign = opening if unclosed > 0 else closing
            return Diagnostic(code, formula=formula, sign=sign, braces="{...}")
    return Diagnostic("formula.unreadable", formula=formula, braces="{...}")


@lru_cache(maxsize=1 << 13)
def translated(formula: str, parameters: tuple[str, ...] = ()) -> Code:
    translator = _Translator(parameters)
    return translator.code(translator.tail(compiled(formula).tree))


@lru_cache(maxsize=1 << 13)
def _arguments(call: str) -> Code:
    translator, tree = _Translator(()), compiled(call).tree
    assert isinstance(tree, ast.Call)
    return translator.code(f"({translator.arguments(tree)})")


@lru_cache(maxsize=1 << 12)
def text_of(part: ast.expr) -> str:
    """Of a part of a compiled formula, which is never changed."""
    return ast.unparse(part)


@lru_cache(maxsize=1 << 10)
def signature_of(signature: str) -> Signature:
    if "(*" in signature:
        return replace(signature_of(signature.replace("(*", "(")), gathers=True)
    match compiled(signature).tree:
        case ast.Call(ast.Name(), args, keywords):
            names = [arg.id for arg in args if isinstance(arg, ast.Name)]
            defaults = [k.value.value for k in keywords if isinstance(k.value, ast.Constant)]
            if len(names) == len(args) and len(defaults) == len(keywords):
                return Signature((*names, *(str(k.arg) for k in keywords)), tuple(defaults))
    raise InvalidValueError(Diagnostic("formula.signature", formula=signature))


def first(value: Value) -> Value:
    return value.winners[0] if type(value) is Choice else value


def is_equal(walk: "Walk", a: Value, b: Value) -> bool:
    if (sort := type(a)) is type(b) and sort in (str, int):
        return bool(a == b)
    a, b = walk.numbers.plain(a), walk.numbers.plain(b)
    if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        return walk.numbers.compare(a, b) == 0
    if type(a) in LISTS and type(b) in LISTS:
        walk.spend(len(a))
        return len(a) == len(b) and all(map(partial(is_equal, walk), a, b))
    if type(a) is str and type(b) in (int, Fraction):
        a, b = b, a
    if type(b) is str and type(a) in (int, Fraction):
        # A table's digits are text, whether or not a formula puts them in quotes.
        return b == trimmed(a, MOST_PLACES)
    return bool(a == b)


def is_true(walk: "Walk", value: Value) -> bool:
    if value is True or value is False:
        return value
    if type(value) is int:
        return value != 0
    value = walk.numbers.plain(value)
    return walk.numbers.compare(value, 0) != 0 if type(value) is float else bool(value)


def _is_among(walk: "Walk", value: Value, items: Value) -> bool:
    return any(is_equal(walk, value, item) for item in _each(walk, items))


def _each(walk: "Walk", items: Value) -> tuple[Value, ...]:
    if type(items) not in LISTS:
        raise TypeError(items)
    listed: tuple[Value, ...] = items
    walk.steps -= len(listed)
    if walk.steps < 0:
        walk.spend(0)
    return listed


def _item(walk: "Walk", items: Value, place: Value) -> Value:
    place = walk.numbers.plain(place)
    if type(items) is Lookup:
        for key, item in _each(walk, items):
            if is_equal(walk, key, place):
                return item
        raise UndefinedError(Diagnostic("formula.no_key", key=str(place)))
    if type(items) is not tuple or place != int(place):
        raise TypeError(place)
    return items[int(place)]


def _case(walk: "Walk", wanted: Value, *cases: tuple[Value, Callable[[], Value]]) -> Value:
    """Only the item that is picked is worked out."""
    for option, item in cases:
        if is_equal(walk, option, wanted):
            return item()
    raise IndexError(wanted)


def _number(value: Value) -> Value:
    """Python would repeat or join texts and lists."""
    if type(value) not in _NO_NUMBERS:
        return value
    if type(value) is Choice:
        return _number(value.winners[0])
    raise TypeError(value)


def _function(value: Value, name: str) -> str:
    return value.function if type(value) is Named else name


_VISIBLE = {
    "__builtins__": {},
    "tuple": tuple,
    "lookup": Lookup,
    "first": first,
    "is_equal": is_equal,
    "is_true": is_true,
    "is_among": _is_among,
    "each": _each,
    "item": _item,
    "case": _case,
    "number": _number,
    "function": _function,
}


@lru_cache(maxsize=1 << 12)
def _python(source: str) -> Code:
    """Formulas that differ only in their names, texts and numbers share one."""
    try:
        code: Code = eval(source, dict(_VISIBLE))
    except (SyntaxError, MemoryError, RecursionError):
        raise InvalidValueError(Diagnostic("formula.too_deep")) from None
    return code


class _Translator:
    """In what it writes, `w` is the walk, `k` the table of constants, and `v0`... the variables."""

    def __init__(self, parameters: Sequence[str]) -> None:
        self.names: set[str] = set()
        self._parameters = len(parameters)
        self._bound = list(parameters)
        self._constants: list[Value] = []
        self._depth = 0

    def code(self, body: str) -> Code:
        parameters = "".join(f", v{place}" for place in range(self._parameters))
        return partial(_python(f"lambda k, w{parameters}: {body}"), tuple(self._constants))

    def tail(self, node: ast.expr) -> str:
        """For a node whose value is handed on as it is, ties and all."""
        self._depth += 1
        if self._depth > _DEEPEST:
            raise InvalidValueError(Diagnostic("formula.too_deep"))
        source = self._source(node)
        self._depth -= 1
        return source

    def arguments(self, node: ast.Call) -> str:
        if not isinstance(node.func, ast.Name) or not all(k.arg for k in node.keywords):
            raise _not_allowed(node)
        function = self._constant(node.func.id)
        if variable := self._variable(node.func.id):
            function = f"function({variable}, {function})"
        args = self._tuple(node.args)
        if node.keywords:
            named = (f"{self._constant(k.arg)}: {self._operand(k.value)}" for k in node.keywords)
            args = f"w.in_order({function}, {args}, {{{', '.join(named)}}})"
        return f"{function}, {args}"

    def _operand(self, node: ast.expr) -> str:
        source = self.tail(node)
        is_free = isinstance(node, ast.Name) and node.id not in self._bound
        may_choose = is_free or isinstance(node, ast.Call | ast.IfExp | ast.Subscript)
        return f"first({source})" if may_choose else source

    def _number(self, node: ast.expr) -> str:
        is_one = isinstance(node, ast.BinOp | ast.UnaryOp) or (
            isinstance(node, ast.Constant) and type(node.value) in (int, float)
        )
        return self.tail(node) if is_one else f"number({self.tail(node)})"

    def _truth(self, node: ast.expr) -> str:
        is_one = isinstance(node, ast.Compare | ast.BoolOp)
        return self.tail(node) if is_one else f"is_true(w, {self._operand(node)})"

    def _tuple(self, items: Sequence[ast.expr]) -> str:
        return f"({''.join(f'{self._operand(item)}, ' for item in items)})"

    def _source(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int() | float() as number) if abs(number) <= LARGEST:
                return self._constant(as_written(number) if isinstance(number, float) else number)
            case ast.Constant(str() | None as text):
                return self._constant(text)
            case ast.Name(name):
                return self._variable(name) or f"w.named({self._constant(name)})"
            case ast.Call():
                return f"w.call({self.arguments(node)})"
            case ast.BinOp(op=ast.BitXor()):
                raise InvalidValueError(Diagnostic("formula.caret"))
            case ast.BinOp(a, op, b) if type(op) in _ARITHMETIC:
                return f"w.numbers.{_ARITHMETIC[type(op)]}({self._number(a)}, {self._number(b)})"
            case ast.BinOp(a, op, b) if type(op) in _ON_PLAIN_NUMBERS:
                function = self._constant(_ON_PLAIN_NUMBERS[type(op)])
                return f"w.call({function}, ({self._number(a)}, {self._number(b)}))"
            case ast.UnaryOp(ast.USub(), operand):
                return f"w.numbers.negate({self._number(operand)})"
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._number(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return f"(not {self._truth(operand)})"
            case ast.BoolOp(op, operands):
                joint = " and " if isinstance(op, ast.And) else " or "
                return f"({joint.join(map(self._truth, operands))})"
            case ast.Compare(left, ops, others) if all(type(op) in _COMPARISONS for op in ops):
                return self._comparison(ops, [left, *others])
            case ast.IfExp(test, body, orelse):
                return f"({self.tail(body)} if {self._truth(test)} else {self.tail(orelse)})"
            case ast.List(items) | ast.Tuple(items):
                return self._tuple(items)
            case ast.Dict(keys, items) if all(keys):
                entries = [ast.Tuple([k, v]) for k, v in zip(keys, items, strict=True) if k]
                return f"lookup({self._tuple(entries)})"
            case ast.Subscript(ast.Dict(keys, items), key) if all(keys):
                pairs = zip(keys, items, strict=True)
                cases = (f"({self._operand(k)}, lambda: {self.tail(v)})" for k, v in pairs if k)
                return f"case(w, {self._operand(key)}, {', '.join(cases)})"
            case ast.Subscript(items, place):
                return f"item(w, {self._operand(items)}, {self._operand(place)})"
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self._list(item, loops)
            case ast.DictComp(key, item, loops):
                return f"lookup({self._list(ast.Tuple([key, item]), loops)})"
        raise _not_allowed(node)

    def _constant(self, value: Value) -> str:
        self._constants.append(value)
        return f"k[{len(self._constants) - 1}]"

    def _variable(self, name: str) -> str | None:
        if name not in self._bound:
            self.names.add(name)
            return None
        return f"v{len(self._bound) - 1 - self._bound[::-1].index(name)}"

    def _comparison(self, ops: Sequence[ast.cmpop], nodes: Sequence[ast.expr]) -> str:
        sides = list(map(self._operand, nodes))
        if len(ops) == 1:
            return f"({_COMPARISONS[type(ops[0])].format(*sides)})"
        # Each side is worked out once.
        tests = (
            _COMPARISONS[type(op)].format(f"s[{n}]", f"s[{n + 1}]") for n, op in enumerate(ops)
        )
        return f"(lambda *s: {' and '.join(tests)})({', '.join(sides)})"

    def _list(self, item: ast.expr, loops: Sequence[ast.comprehension]) -> str:
        outside, clauses = len(self._bound), []
        for loop in loops:
            items, start = self._operand(loop.iter), len(self._bound)
            self._bound += _targets(loop.target)
            variables = ", ".join(f"v{place}" for place in range(start, len(self._bound)))
            clauses.append(f"for ({variables}) in each(w, {items})")
            clauses += (f"if {self._truth(test)}" for test in loop.ifs)
        source = f"tuple([{self._operand(item)} {' '.join(clauses)}])"
        del self._bound[outside:]
        return source


def _targets(node: ast.expr) -> list[str]:
    names = node.elts if isinstance(node, ast.Tuple) else [node]
    if not all(isinstance(name, ast.Name) for name in names):
        raise _not_allowed(node)
    return [name.id for name in names if isinstance(name, ast.Name)]


def _not_allowed(node: ast.expr) -> InvalidValueError:
    return InvalidValueError(Diagnostic("formula.not_allowed", part=ast.unparse(node)))
