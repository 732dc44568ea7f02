"""An author's expressions: checked, made into formulas of the graph, and taken apart into boxes."""

import ast
import difflib
import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from exgen.core.diagnostics import Diagnostic, nearest
from exgen.core.errors import InvalidValueError
from exgen.core.graph.formulas import compiled, first, signature_of, text_of
from exgen.core.graph.values import Lookup, Value
from exgen.core.graph.walk import BUILT_IN, Walk
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.numbers import MOST_PLACES, trimmed
from exgen.trees.primitives import Cuts
from exgen.trees.quantities import textbook

_Loops = ast.ListComp | ast.GeneratorExp | ast.DictComp
_NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,12})?")
_COLUMN_PARAMETERS = ("a", "column", "root")
_OF_ANY_COLUMN = ("below", "above", "subsets", "branch", "known_share")


@dataclass(frozen=True)
class Vocabulary:
    """The names that one problem's expressions may use."""

    values: frozenset[str]
    """Tables, and what is drawn or let."""
    functions: Mapping[str, str]
    """The author's own, with their signatures."""
    columns: Mapping[str, tuple[str, ...]] | None
    """With the values of each that has a list of them. None if a scenario gives them."""
    translations: Mapping[str, str] = field(default_factory=dict)
    targets: frozenset[str] = frozenset()
    """The columns that are a class, and in no table an attribute."""
    _known: dict[tuple[str, tuple[str, ...]], str] = field(default_factory=dict, compare=False)

    def formula(self, expression: str, bound: tuple[str, ...] = ()) -> str:
        """Raises InvalidValueError for an unknown name, or a call that does not fit."""
        if (expression, bound) not in self._known:
            tree = deepcopy(compiled(expression).tree)
            self._known[expression, bound] = ast.unparse(_Resolver(self, bound).visit(tree))
        return self._known[expression, bound]

    def word(self, written: str) -> str:
        return self.translations.get(written, written)


@lru_cache(maxsize=1 << 10)
def own_name(name: str) -> str:
    """An author may use any name. One that the library has too must not change its meaning."""
    return f"{name}_" if name in textbook() else name


def signature(name: str) -> str | None:
    """How a function of the library is written."""
    library = textbook()
    if function := library.functions.get(name):
        return function.signature
    if not (code := BUILT_IN.get(name) or library.primitives.get(name)):
        return None
    parameters = list(inspect.signature(code).parameters.values())[name in BUILT_IN :]
    if any(p.kind is p.VAR_POSITIONAL for p in parameters):
        return f"{name}(*values)"
    written = (p.name if p.default is p.empty else f"{p.name}=None" for p in parameters)
    return f"{name}({', '.join(written)})"


def meanings(words: Catalogue) -> dict[str, str]:
    """By signature, what each function that is meant for authors gives."""
    names = (key.removeprefix("function.") for key in messages() if key.startswith("function."))
    return {str(signature(name)): words.plain(f"function.{name}") for name in names}


class _Resolver(ast.NodeTransformer):
    def __init__(self, vocabulary: Vocabulary, bound: tuple[str, ...]) -> None:
        self._own, self._bound = vocabulary, list(bound)
        columns = vocabulary.columns or {}
        self._words = {*columns, *(value for values in columns.values() for value in values)}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        own, name = self._own, node.id
        if name in self._bound or name in own.values or name in own.functions:
            return ast.Name(own_name(name))
        if name in self._words:
            return ast.Constant(own.word(name))
        if name in textbook():
            return node
        known = [*self._bound, *sorted(own.values), *own.functions, *(own.columns or ())]
        remedy = nearest(name, [*known, *textbook().functions], Diagnostic("problem.define_it"))
        raise InvalidValueError(Diagnostic("problem.unknown_name", name=name, remedy=remedy))

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return ast.Constant(self._own.word(node.value)) if isinstance(node.value, str) else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        if name in self._own.functions or (name in self._bound and name not in textbook()):
            node.func, written = ast.Name(own_name(name)), self._own.functions.get(name)
        elif not (written := signature(name)):
            library = textbook()
            known = [*self._own.functions, *library.functions, *library.primitives, *BUILT_IN]
            remedy = nearest(name, known, Diagnostic("problem.see_functions"))
            raise InvalidValueError(Diagnostic("formula.no_function", name=name, remedy=remedy))
        if written:
            self._require_fit(node, name, written)
        node.args = [self.visit(arg) for arg in node.args]
        node.keywords = [ast.keyword(k.arg, self.visit(k.value)) for k in node.keywords]
        return node

    def visit_ListComp(self, node: _Loops) -> ast.expr:
        outside = len(self._bound)
        for loop in node.generators:
            loop.iter = self.visit(loop.iter)
            self._bound += targets(loop)
            loop.target, loop.ifs = self.visit(loop.target), list(map(self.visit, loop.ifs))
        if isinstance(node, ast.DictComp):
            node.key, node.value = self.visit(node.key), self.visit(node.value)
        else:
            node.elt = self.visit(node.elt)
        del self._bound[outside:]
        return node

    visit_GeneratorExp = visit_DictComp = visit_ListComp  # noqa: N815

    def _require_fit(self, node: ast.Call, name: str, written: str) -> None:
        takes, is_own = signature_of(written), name in self._own.functions
        function = None if is_own else textbook().functions.get(name)
        given = dict(zip(takes.parameters, node.args, strict=False))
        named = {str(keyword.arg): keyword.value for keyword in node.keywords}
        needed = takes.parameters[: len(takes.parameters) - len(takes.defaults)]
        is_of_counts = function and function.of_counts and node.args and not self._is_rows(node)
        if takes.gathers or is_of_counts:
            fits = bool(node.args) and not named
        else:
            fits = (
                len(node.args) <= len(takes.parameters)
                and named.keys() <= set(takes.parameters) - given.keys()
                and (given | named).keys() >= set(needed)
                and bool(function or is_own or not named)
            )
        if not fits:
            fault = Diagnostic("problem.arguments", call=ast.unparse(node), signature=written)
            raise InvalidValueError(fault)
        if not is_own and self._own.columns is not None:
            self._require_columns(given | named, self._own.columns)
            column = self._text((given | named).get("a"))
            if column in self._own.targets and function and name not in _OF_ANY_COLUMN:
                fault = Diagnostic("problem.class_column", call=ast.unparse(node), name=column)
                raise InvalidValueError(fault)

    def _is_rows(self, node: ast.Call) -> bool:
        """As far as can be told before there are values: `gain(D)` lacks its column."""
        return len(node.args) == 1 and isinstance(node.args[0], ast.Name)

    def _require_columns(
        self, given: Mapping[str, ast.expr], columns: Mapping[str, tuple[str, ...]]
    ) -> None:
        column = next((self._text(given[p]) for p in _COLUMN_PARAMETERS if p in given), None)
        if column is not None and column not in columns:
            remedy = nearest(column, columns)
            raise InvalidValueError(Diagnostic("problem.no_column", name=column, remedy=remedy))
        value = self._text(written := given.get("value") or given.get("v"))
        if isinstance(written, ast.Name) and written.id not in (*self._bound, *self._own.values):
            value = written.id
        known = columns.get(column or "", ())
        if known and value is not None and not any(_is_same(value, other) for other in known):
            # A column has few values, so a looser likeness will do.
            alike = difflib.get_close_matches(value, known, n=1)
            remedy = nearest(alike[0] if alike else value, known)
            raise InvalidValueError(
                Diagnostic("problem.no_value", name=value, column=str(column), remedy=remedy)
            )

    def _text(self, node: ast.expr | None) -> str | None:
        match node:
            case ast.Constant(str() | int() as value):
                return str(value)
            case ast.Name(name) if name in self._words - {*self._bound, *self._own.values}:
                return name
        return None


def _is_same(one: str, other: str) -> bool:
    return one == other or (is_decimal(one) and is_decimal(other) and float(one) == float(other))


def is_decimal(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def as_value(text: str) -> str | int | Fraction:
    """A scalar of a file, which is a number if it is written as one."""
    if not is_decimal(text):
        return text
    return Fraction(text) if "." in text else int(text)


def targets(loop: ast.comprehension) -> list[str]:
    names = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
    return [node.id for node in names if isinstance(node, ast.Name)]


def loop_names(expression: str) -> tuple[str, ...]:
    """Those that a label or a slip of each of its boxes may use."""
    tree = compiled(expression).tree
    loops = tree.generators if isinstance(tree, ast.ListComp | ast.GeneratorExp) else []
    return tuple(name for loop in loops for name in targets(loop))


def literal(value: Value) -> str | None:
    """A formula that is just this value, if there is one."""
    match value:
        case str() | int():
            return repr(value)
        case Fraction():
            decimal = trimmed(value, MOST_PLACES)
            return decimal if Fraction(decimal) == value else f"({value})"
        case Lookup() if all(literal(pair) for pair in value):
            return f"{{{', '.join(f'{literal(key)}: {literal(item)}' for key, item in value)}}}"
        case Cuts():
            return (
                f"cut({value.attribute!r}, {', '.join(map(str, map(literal, value.thresholds)))})"
            )
    if type(value) is tuple and None not in (items := list(map(literal, value))):
        return f"[{', '.join(map(str, items))}]"
    return None


def substituted(formula: str | ast.expr, scope: Mapping[str, str]) -> str:
    """With formulas in place of some of its names."""
    tree = compiled(formula).tree if isinstance(formula, str) else formula
    return _substituted(tree, tuple(scope.items())) if scope else text_of(tree)


@lru_cache(maxsize=1 << 12)
def _substituted(tree: ast.expr, scope: tuple[tuple[str, str], ...]) -> str:
    return ast.unparse(_Substitution(dict(scope)).visit(deepcopy(tree)))


class _Substitution(ast.NodeTransformer):
    def __init__(self, scope: Mapping[str, str]) -> None:
        self._scope = scope

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return compiled(self._scope[node.id]).tree if node.id in self._scope else node

    def visit_ListComp(self, node: _Loops) -> ast.AST:
        outer = self._scope
        for loop in node.generators:
            loop.iter = self.visit(loop.iter)
            self._scope = {k: v for k, v in self._scope.items() if k not in targets(loop)}
            loop.ifs = list(map(self.visit, loop.ifs))
        for key in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
            setattr(node, key, self.visit(getattr(node, key)))
        self._scope = outer
        return node

    visit_GeneratorExp = visit_DictComp = visit_ListComp  # noqa: N815


def is_percentage(formula: str, walk: Walk) -> bool:
    """Whether 100 is one of its factors, be that within a name or a function."""
    factors, seen = [compiled(formula).tree], set[ast.expr]()
    own = walk.library.functions.keys() - textbook().functions.keys()
    while factors:
        if (factor := factors.pop()) in seen:
            continue
        seen.add(factor)
        match factor:
            case ast.BinOp(ast.Constant(100), ast.Mult()) | ast.BinOp(
                _, ast.Mult(), ast.Constant(100)
            ):
                return True
            case ast.BinOp(left, ast.Mult(), right):
                factors += (left, right)
            case ast.BinOp(inner, ast.Div(), _) | ast.Call(ast.Name("round"), [inner, *_]):
                factors.append(inner)
            case ast.Name(name) if name in walk.graph.let:
                factors.append(compiled(walk.graph.let[name]).tree)
            case ast.Call(ast.Name(name)) if name in own:
                factors.append(compiled(walk.library.functions[name].formula).tree)
    return False


class Single(NamedTuple):
    """One of the values of an expression."""

    formula: str
    scope: Mapping[str, str]
    """A formula for each name that its loops bind."""


def singles(
    formula: str, walk: Walk, is_secret: Callable[[str], bool], scope: Mapping[str, str] = {}
) -> Iterator[Single]:
    """What a secret list holds is named by its place, so that it follows the student's choice."""
    match tree := compiled(formula).tree:
        case ast.List(items) | ast.Tuple(items):
            parts = [Single(text_of(item), scope) for item in items]
        case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
            turns = _turns(loops, walk, is_secret, {})
            parts = [Single(substituted(item, turn), {**turn, **scope}) for turn in turns]
        case _ if type(value := walk.value(formula)) is not tuple:
            yield Single(formula, scope)
            return
        case _ if listed := _opened(tree, walk):
            parts = [Single(listed, scope)]
        case _:
            parts = [Single(f"({formula})[{place}]", scope) for place in range(len(value))]
    for part in parts:
        yield from singles(part.formula, walk, is_secret, part.scope)


def _opened(tree: ast.expr, walk: Walk) -> str | None:
    """The definition of a name or a call, if that is a list."""
    if isinstance(tree, ast.Name):
        return walk.graph.let.get(tree.id)
    if not (isinstance(tree, ast.Call) and isinstance(tree.func, ast.Name)):
        return None
    function = walk.library.functions.get(tree.func.id)
    if not function or not isinstance(compiled(function.formula).tree, ast.List | ast.ListComp):
        return None
    takes = signature_of(function.signature)
    if takes.gathers or len(tree.args) != len(takes.parameters):
        return None
    return substituted(
        function.formula, dict(zip(takes.parameters, map(text_of, tree.args), strict=True))
    )


def _turns(
    loops: list[ast.comprehension],
    walk: Walk,
    is_secret: Callable[[str], bool],
    scope: dict[str, str],
) -> Iterator[dict[str, str]]:
    if not loops:
        yield scope
        return
    loop, *inner = loops
    over, names = substituted(loop.iter, scope), targets(loop)
    outer = {name: formula for name, formula in scope.items() if name not in names}
    tests = [substituted(test, outer) for test in loop.ifs]
    if any(map(is_secret, tests)):
        # What is left out tells as much as what is named.
        kept, target = " and ".join(f"({test})" for test in tests), text_of(loop.target)
        over, tests = f"[{target} for {target} in ({over}) if {kept}]", []
    if type(items := first(walk.value(over))) is Lookup:
        over = f"[pair for pair in ({over})]"
    for place, item in enumerate(items):
        each = (None if is_secret(over) else literal(item)) or f"({over})[{place}]"
        if isinstance(loop.target, ast.Name):
            turn = scope | {names[0]: each}
        else:
            apart = (None if is_secret(over) else literal(part) for part in item)
            turn = scope | {
                name: written or f"{each}[{at}]"
                for at, (name, written) in enumerate(zip(names, apart, strict=True))
            }
        own = {name: turn[name] for name in names}
        if all(walk.value(f"not not ({substituted(test, own)})") for test in tests):
            yield from _turns(inner, walk, is_secret, turn)
