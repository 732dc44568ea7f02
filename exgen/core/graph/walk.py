"""Working out quantities. Each sort of walk differs in its arithmetic, or in what it puts in."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, reduce

from exgen.core.diagnostics import Diagnostic
from exgen.core.graph.arithmetic import EXACTLY, Arithmetic, settled
from exgen.core.graph.definitions import Function, Graph
from exgen.core.graph.formulas import Code, compiled, signature_of, translated
from exgen.core.graph.values import (
    LISTS,
    NUMBERS,
    Call,
    Choice,
    Named,
    RowSet,
    Tally,
    Tree,
    UndefinedError,
    Value,
)
from exgen.core.text.numbers import MOST_PLACES, fixed

NO_GRAPH = Graph()

_UNKNOWN = object()
_WITHOUT_VALUE = (ZeroDivisionError, OverflowError, RecursionError, ValueError, IndexError)
_MOST_CHOSEN_FROM = 1000
_LONGEST_RANGE = 10_000
_MOST_ROWS = 10**6
_made = tuple.__new__
"""A named tuple, in half the time that its own constructor takes."""


class Library:
    """Functions by name, and the primitives of the subject that they stand on."""

    def __init__(
        self, functions: Iterable[Function], primitives: Mapping[str, Callable[..., Value]]
    ) -> None:
        self.functions = {function.name: function for function in functions}
        self.primitives = primitives
        self.of_counts = {name for name, f in self.functions.items() if f.of_counts}
        self.code = cache(self._code)
        self.arity = cache(self._arity)
        self.beneath = cache(self._beneath)
        self.slips_in = cache(self._slips_in)
        self.needed_by = cache(self._needed_by)
        self.names_within = cache(self._names_within)

    def __reduce__(self) -> tuple[type["Library"], tuple[object, ...]]:
        """A worker process gets the functions, and fills caches of its own."""
        return Library, (tuple(self.functions.values()), self.primitives)

    def __contains__(self, name: str) -> bool:
        return name in self.functions or name in self.primitives or name in BUILT_IN

    def extended(self, functions: Iterable[Function]) -> "Library":
        return Library((*self.functions.values(), *functions), self.primitives)

    def _code(self, name: str, formula: str | None) -> Code:
        function = self.functions[name]
        return translated(formula or function.formula, signature_of(function.signature).parameters)

    def _arity(self, name: str) -> int | None:
        """With so many arguments, a call of the function is in its one form as it stands."""
        f = self.functions.get(name)
        if not f or f.of_counts or f.cases or signature_of(f.signature).gathers:
            return None
        return len(signature_of(f.signature).parameters)

    def _beneath(self, names: frozenset[str]) -> tuple[Function, ...]:
        """These functions and those that their formulas call, the deepest first."""
        return self._reached(names, lambda function: compiled(function.formula).names)

    def _names_within(self, name: str) -> frozenset[str]:
        """Of all that working the function out can come to call, primitives too."""

        def called(f: Function) -> Iterator[str]:
            yield from compiled(f.formula).names
            for case in f.cases:
                yield from (case.name, *compiled(case.formula).names)

        return frozenset(below for f in self._reached([name], called) for below in called(f))

    def _slips_in(
        self, name: str, shown: frozenset[str] | None = None, above: frozenset[str] = frozenset()
    ) -> tuple[tuple[Function, int], ...]:
        """Those worth naming in a function, the deepest first, each by its place in its own."""
        if (function := self.functions.get(name)) is None or name in above:
            return ()
        own = [(function, n) for n, s in enumerate(function.slips) if not shown or s.name in shown]
        if function.shows is not None:
            shown = frozenset(function.shows) & (shown or frozenset(function.shows))
        called = sorted(compiled(function.formula).names) if shown is None or shown else ()
        below = (slip for f in called for slip in self.slips_in(f, shown, above | {name}))
        return tuple(dict.fromkeys((*below, *own)))

    def _needed_by(self, names: frozenset[str]) -> tuple[Function, ...]:
        """All that marking can come to call."""

        def called(f: Function) -> Iterator[str]:
            yield from (case.name for case in f.cases)
            for formula in (f.formula, *(v.formula for v in (*f.cases, *f.ways, *f.slips))):
                yield from compiled(formula).names

        return self._reached(names, called)

    def _reached(
        self, names: Iterable[str], called: Callable[[Function], Iterable[str]]
    ) -> tuple[Function, ...]:
        seen, found = set(), []

        def visit(name: str) -> None:
            if name in self.functions and name not in seen:
                seen.add(name)
                for below in sorted(called(self.functions[name])):
                    visit(below)
                found.append(self.functions[name])

        for name in sorted(names):
            visit(name)
        return tuple(found)


class Walk:
    def __init__(
        self,
        library: Library,
        graph: Graph = NO_GRAPH,
        numbers: Arithmetic = EXACTLY,
        swapped: Mapping[str, str] | None = None,
        steps: float = math.inf,
    ) -> None:
        """`swapped` gives some functions other formulas. After `steps`, nothing has a value."""
        self.library, self.graph, self.numbers = library, graph, numbers
        self.swapped, self.steps = swapped or {}, steps
        self.known: dict[tuple[str, tuple[Value, ...]], Value] = {}
        self.shortcut: Callable[[Walk, Call], Value | None] | None = None
        """Knows some functions of counts without unfolding them."""
        self._given: dict[str, Value] = {}

    def value(self, formula: str) -> Value:
        """A choice comes back with its ties. Raises UndefinedError."""
        try:
            return translated(formula)(self)
        except _WITHOUT_VALUE as error:
            raise _undefined_by(error, formula) from None

    def quantity(self, formula: str) -> Call | None:
        """The node that a formula stands for, unless it is arithmetic on several."""
        name = formula.strip()
        if name in self.graph.let:
            return self.quantity(self.graph.let[name]) or Call(name, ())
        with defined(formula):
            called = compiled(formula).called(self)
            return self.node(*called) if called else None

    def value_of(self, call: Call, formula: str | None = None) -> Value:
        """By its definition, or by another formula over the same parameters."""
        try:
            return self.call(*call) if formula is None else self.unfold(call, formula)
        except _WITHOUT_VALUE as error:
            raise _undefined_by(error, call.function) from None

    def named(self, name: str) -> Value:
        graph = self.graph
        if (value := self._given.get(name)) is not None:
            return value
        if name in graph.tables:
            value = RowSet.of(graph.tables[name])
        elif name in graph.trees:
            root, rules = graph.trees[name], graph.rules.get("rules")
            value = Tree(
                root, next(iter(graph.tables.values())), rules.prefer if rules else (), root
            )
        elif name in graph.rules:
            value = graph.rules[name]
        else:
            function = self.library.functions.get(name)
            if name in graph.let or (function and function.signature.endswith("()")):
                return self.call(name, ())
            return Named(name)
        self._given[name] = value
        return value

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        if name not in self.library.functions and name not in self.graph.let:
            return self.primitive(name, args)
        if (value := self.known.get((name, args), _UNKNOWN)) is _UNKNOWN:
            is_as_it_stands = len(args) == self.library.arity(name)
            call = _made(Call, (name, args)) if is_as_it_stands else self.node(name, args)
            if not (self.shortcut and call.function in self.library.of_counts) or (
                (value := self.shortcut(self, call)) is None
            ):
                value = self.unfold(call)
            self.known[name, args] = value
        return value

    def node(self, name: str, args: tuple[Value, ...]) -> Call:
        """The one form of a call, however it was written."""
        function = self.library.functions.get(name)
        if (
            function is None
            or len(args) == self.library.arity(name)
            or (not args and name in self.graph.let)
        ):
            return _made(Call, (name, args))
        signature = signature_of(function.signature)
        if function.of_counts and type(args[0]) not in (RowSet, Tally):
            args = self._tallied(args, len(signature.parameters))
        elif signature.gathers:
            args = (_gathered(args),)
        elif lacking := len(signature.parameters) - len(args):
            if not 0 < lacking <= len(signature.defaults):
                raise TypeError(function.signature)
            args += signature.defaults[-lacking:]
        call = _made(Call, (name, args))
        for case in function.cases:
            if self.unfold(call, case.formula):
                return Call(case.name, args)
        return call

    def unfold(self, call: Call, formula: str | None = None) -> Value:
        name, args = call
        self.steps -= 1
        if self.steps < 0:
            self.spend(0)
        if not args and name in self.graph.let:
            return translated(self.graph.let[name])(self)
        if name not in self.library.functions:
            return self.primitive(name, args)
        return self.library.code(name, formula or self.swapped.get(name))(self, *args)

    def primitive(self, name: str, args: tuple[Value, ...]) -> Value:
        if built_in := BUILT_IN.get(name):
            return built_in(self, *args)
        if (own := self.numbers.wraps) and own in map(type, args):
            args = tuple(map(self.numbers.plain, args))
        return self.library.primitives[name](*args)

    def choose(self, scores: tuple[tuple[Value, Value], ...], sign: int) -> Choice:
        """The options of the greatest score or, with a `sign` of −1, of the least."""
        compare = self.numbers.compare
        top = scores[0][1]
        for _, score in scores:
            if compare(score, top) == sign:
                top = score
        winners = tuple([option for option, score in scores if not compare(score, top)])
        return Choice(winners, dict(scores))

    def in_order(
        self, name: str, args: tuple[Value, ...], named: Mapping[str, Value]
    ) -> tuple[Value, ...]:
        signature = signature_of(self.library.functions[name].signature)
        given = dict(zip(signature.parameters[::-1], signature.defaults[::-1], strict=False))
        given |= dict(zip(signature.parameters, args, strict=False), **named)
        if given.keys() != set(signature.parameters):
            raise TypeError(name)
        return tuple(given[parameter] for parameter in signature.parameters)

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise UndefinedError(Diagnostic("formula.endless"))

    def _tallied(self, args: tuple[Value, ...], parameters: int) -> tuple[Value, ...]:
        """`entropy(9, 5)` is of the class counts, and `gain([2, 3], [7, 2])` of each subset's."""
        lists = args if parameters > 1 else (_gathered(args),)
        parts = tuple(Tally(tuple(map(self._count, counts))) for counts in lists)
        counts = [count for part in parts for count in part.counts]
        if min(counts) < 0 or not any(counts):
            raise UndefinedError(Diagnostic("formula.bad_counts"))
        # Exact logarithms need the counts' prime factors.
        if sum(counts) * math.lcm(*(count.denominator for count in counts)) > _MOST_ROWS:
            raise OverflowError
        together = Tally(tuple(map(sum, zip(*(part.counts for part in parts), strict=True))))
        return (together, parts)[:parameters]

    def _count(self, value: Value) -> Value:
        value = self.numbers.plain(value)
        return value if type(value) is int else settled(value)


class defined:  # noqa: N801
    """Only what depends on the values is caught. A value of the wrong sort is a TypeError."""

    def __init__(self, formula: str) -> None:
        self._formula = formula

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, _WITHOUT_VALUE):
            raise _undefined_by(error, self._formula) from None


def _undefined_by(error: Exception, formula: str) -> UndefinedError:
    match error:
        case ZeroDivisionError():
            return UndefinedError(Diagnostic("formula.zero_division", formula=formula))
        case OverflowError():
            return UndefinedError(Diagnostic("formula.overflow", formula=formula))
        case RecursionError():
            return UndefinedError(Diagnostic("formula.endless"))
    reason = Diagnostic("formula.outside_domain")
    return UndefinedError(Diagnostic("formula.no_value", formula=formula, reason=reason))


def _gathered(args: tuple[Value, ...]) -> tuple[Value, ...]:
    return args[0] if len(args) == 1 and type(args[0]) in LISTS else args


def _extreme(sign: int) -> Callable[..., Value]:
    def pick(walk: Walk, *args: Value) -> Value:
        top, *others = _gathered(args)
        for other in others:
            if walk.numbers.compare(other, top) == sign:
                top = other
        return top

    return pick


def _plainly(operation: Callable[..., Value]) -> Callable[..., Value]:
    """For what jumps, and so gains nothing from an arithmetic of its own."""

    def operate(walk: Walk, *args: Value) -> Value:
        plain = (walk.numbers.plain(arg) for arg in args)
        return operation(*(settled(x) if isinstance(x, NUMBERS) else x for x in plain))

    return operate


def _whole(number: Fraction, most: int) -> int:
    if number.denominator != 1 or abs(number) > most:
        raise UndefinedError(Diagnostic("formula.not_whole", most=most))
    return int(number)


def _sorted(walk: Walk, values: tuple[Value, ...]) -> tuple[Value, ...]:
    walk.spend(len(values))
    return tuple(sorted(values, key=lambda value: settled(walk.numbers.plain(value))))


def _total(walk: Walk, counts: tuple[Value, ...]) -> Value:
    is_wrapped = (own := walk.numbers.wraps) and own in map(type, counts)
    return sum(map(walk.numbers.plain, counts) if is_wrapped else counts)


def _least_is_best(walk: Walk, measure: Named) -> bool:
    function = walk.library.functions.get(measure.function)
    return function is not None and function.least_is_best


def _is_impurity(walk: Walk, measure: Named) -> bool:
    """Whether it scores some rows, rather than a split of them."""
    if type(measure) is not Named or measure.function not in walk.library.functions:
        raise TypeError(measure)
    signature = signature_of(walk.library.functions[measure.function].signature)
    return len(signature.parameters) - len(signature.defaults) == 1


def _definitions(walk: Walk, measure: Named) -> Value:
    """The functions, named formulas and tables that a function stands on."""
    graph, names, seen = walk.graph, {measure.function}, set[str]()
    functions = walk.library.functions
    while fresh := names - seen:
        seen |= fresh
        for name in fresh:
            if name in graph.let or name in functions:
                names |= compiled(graph.let.get(name) or functions[name].formula).names
    return tuple(
        tuple((name, given[name]) for name in sorted(names & given.keys()))
        for given in (functions, graph.let, graph.tables)
    )


def _undefined() -> Value:
    raise ValueError


BUILT_IN: dict[str, Value] = {
    "sum": lambda walk, *terms: walk.numbers.sum(_gathered(terms)),
    "total": _total,
    "product": lambda walk, *factors: reduce(walk.numbers.multiply, _gathered(factors) or (1,)),
    "log2": lambda walk, x: walk.numbers.log(x, 2),
    "log10": lambda walk, x: walk.numbers.log(x, 10),
    "ln": lambda walk, x: walk.numbers.log(x, math.e),
    "exp": lambda walk, x: walk.numbers.exp(x),
    "sqrt": lambda walk, x: walk.numbers.sqrt(x),
    "abs": lambda walk, x: walk.numbers.abs(x),
    "min": _extreme(-1),
    "max": _extreme(1),
    "least": lambda walk, scores: walk.choose(scores, -1),
    "greatest": lambda walk, scores: walk.choose(scores, 1),
    "least_is_best": _least_is_best,
    "is_impurity": _is_impurity,
    "definitions": _definitions,
    "floor": _plainly(math.floor),
    "ceil": _plainly(math.ceil),
    "quotient": _plainly(lambda a, b: a // b),
    "remainder": _plainly(lambda a, b: a % b),
    "round": _plainly(lambda x, n: Fraction(fixed(x, abs(_whole(n, MOST_PLACES))))),
    "comb": _plainly(lambda n, k: math.comb(*(_whole(x, _MOST_CHOSEN_FROM) for x in (n, k)))),
    "range": _plainly(lambda *ends: tuple(range(*(_whole(x, _LONGEST_RANGE) for x in ends)))),
    "len": lambda walk, items: len(items),
    "sorted": _sorted,
    "any": lambda walk, items: any(items),
    "all": lambda walk, items: all(items),
    "undefined": _plainly(_undefined),
}
"""`total` adds up counts, which a student does at a glance and without rounding."""
