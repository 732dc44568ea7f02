"""The functions of the subject, and all that a question needs to know of a quantity."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import yaml

from exgen.core.graph.arithmetic import EXACTLY, PLAINLY, ROUGHLY
from exgen.core.graph.by_hand import ByHand, Interval, interval_of, widest
from exgen.core.graph.definitions import Function, Graph, Variant
from exgen.core.graph.formulas import compiled, first
from exgen.core.graph.values import NUMBERS, Call, Named, RowSet, Tally, UndefinedError, Value
from exgen.core.graph.walk import NO_GRAPH, Library, Walk
from exgen.core.table import Counts
from exgen.core.text.catalogue import QuickLoader
from exgen.trees import given as _given  # noqa: F401  (it adds primitives)
from exgen.trees.primitives import PRIMITIVES

_Sort = tuple[str | int, ...]
"""Which walk it is."""

_MOST_REMEMBERED = 200_000
_FLAGS = ("of_counts", "least_is_best", "rounded_alike")
_VARIANTS = ("cases", "ways", "habits", "slips")


@cache
def textbook() -> Library:
    files = sorted((Path(__file__).parent / "library").glob("*.yaml"))
    entries = (
        entry for file in files for entry in yaml.load(file.read_bytes(), QuickLoader).items()
    )
    return Library((function_from(*entry) for entry in entries), PRIMITIVES)


def function_from(signature: str, entry: str | Mapping[str, Any]) -> Function:
    fields: dict[str, Any] = {"is": entry} if isinstance(entry, str) else dict(entry)
    for key, given in fields.items():
        if key in _FLAGS:
            fields[key] = given == "true"
        elif key in _VARIANTS:
            lists = ((name, [f] if isinstance(f, str) else f) for name, f in given.items())
            fields[key] = tuple(Variant(name, f) for name, formulas in lists for f in formulas)
        elif key == "shows":
            fields[key] = tuple(given)
    return Function(signature=signature, formula=fields.pop("is"), **fields)


@lru_cache(maxsize=64)
def library_with(functions: tuple[Function, ...]) -> Library:
    """These take the place of the textbook's, as a record's own do."""
    return textbook().extended(functions) if functions else textbook()


@dataclass(frozen=True)
class Slipped:
    code: str
    source: tuple[str, int]
    """The function whose definition is swapped, and which of its slips that is."""
    value: Value


class Quantities:
    """The walks over one graph."""

    def __init__(self, graph: Graph = NO_GRAPH, library: Library | None = None) -> None:
        self.graph, self.library = graph, library or library_with(graph.functions)
        self._walks: dict[_Sort, Walk] = {}
        self._counting = _Counting()
        self._nodes: dict[str, Call | str] = {}
        self.key = self._walk("key")

    def node(self, formula: str) -> Call | str:
        if formula not in self._nodes:
            self._nodes[formula] = self.key.quantity(formula) or formula
        return self._nodes[formula]

    def function_of(self, node: Call | str) -> Function | None:
        return self.library.functions.get(node.function) if isinstance(node, Call) else None

    def on_counts(self, node: Call | str) -> Call | None:
        """The same quantity of bare class counts, if nothing else goes into it."""
        if not (isinstance(node, Call) and node.function in self.library.of_counts):
            return None
        return self._counting.on_counts(self.key, node)

    def value(self, node: Call | str) -> Value:
        """Exactly. A choice comes with its ties."""
        return _value(self.key, node)

    def interval(self, node: Call | str) -> Interval:
        """Where honest working can end, by any habit."""
        if call := self.shared(node):
            return _interval_of_counts(self.library, call)
        functions = self.library.beneath(self._names_in(node))
        intervals = []
        for name in dict.fromkeys(("", *(habit.name for f in functions for habit in f.habits))):
            # A divisor may round to nothing, and then nobody works in that way.
            with suppress(UndefinedError):
                intervals.append(interval_of(first(_value(self._walk("by hand", name), node))))
        return widest(intervals or [interval_of(first(self.value(node)))])

    def slips(self, node: Call | str) -> tuple[Slipped, ...]:
        """What a student would get who makes one slip throughout, and no other."""
        if call := self.shared(node):
            return slips_of_counts(self.library, call)
        return tuple(self._slips(node))

    def beneath(self, node: Call | str) -> tuple[Call, ...]:
        """The quantities that go straight into this one."""
        walk = _OneLevel(self.key)
        if isinstance(node, Call):
            walk.unfold(node)
        else:
            walk.value(node)
        return tuple(walk.found)

    def _slips(self, node: Call | str) -> Iterator[Slipped]:
        own, slips_in = self.function_of(node), self.library.slips_in
        shown = frozenset(own.shows) if own and own.shows is not None else None
        others = sorted(self._names_in(node) - {own and own.name}) if shown != frozenset() else ()
        found = [slip for name in others for slip in slips_in(name, shown)]
        for function, place in dict.fromkeys((*found, *(slips_in(own.name) if own else ()))):
            source, slip = (function.name, place), function.slips[place]
            with suppress(UndefinedError):
                if function is own and isinstance(node, Call):
                    # On bare counts floats are quicker; elsewhere the key has done most of it.
                    right = self._walk("roughly") if self.graph is NO_GRAPH else self.key
                    value = right.value_of(node, slip.formula)
                else:
                    value = self._throughout(source, node)
                yield Slipped(slip.name, source, value)

    def _walk(self, *sort: str | int) -> Walk:
        if (walk := self._walks.get(sort)) is None:
            walk = self._walks[sort] = self._new_walk(sort)
            if self.graph is not NO_GRAPH:
                key = None if sort == ("key",) else self.key
                walk.shortcut = partial(self._counting.value, sort, key)
            elif sort == ("key",):
                walk.shortcut = _in_one_order
        return walk

    def _new_walk(self, sort: _Sort) -> Walk:
        match sort:
            case "by hand", name:
                every = self.library.functions.values()
                habit = {f.name: h.formula for f in every for h in f.habits if h.name == name}
                return ByHand(self.library, self.graph, habit)
            case "slip", str(function), int(place):
                formula = self.library.functions[function].slips[place].formula
                return _Slipping(self._walk("roughly"), function, formula)
        return Walk(self.library, self.graph, EXACTLY if sort == ("key",) else ROUGHLY)

    def _throughout(self, source: tuple[str, int], node: Call | str) -> Value:
        walk = self._walk("slip", *source)
        assert isinstance(walk, _Slipping)
        before, value = walk.slips_made, _value(walk, node)
        if walk.slips_made == before:
            raise UndefinedError
        return value

    def _names_in(self, node: Call | str) -> frozenset[str]:
        if isinstance(node, str):
            names = set(compiled(node).names)
        else:
            names = {node.function, *(a.function for a in node.args if isinstance(a, Named))}
        seen: set[str] = set()
        while fresh := (names & self.graph.let.keys()) - seen:
            seen |= fresh
            names.update(*(compiled(self.graph.let[name]).names for name in fresh))
        return frozenset(names)

    def shared(self, node: Call | str) -> Call | None:
        """Papers have few different counts, so what is known of those is kept for them all."""
        call = None if self.graph is NO_GRAPH else self.on_counts(node)
        return call and unordered(call)


class _Counting:
    """From rows to their class counts. Walks hold it, so it holds none: a cycle is slow to free."""

    def __init__(self) -> None:
        self._counted: dict[Call, Call | None] = {}

    def on_counts(self, key: Walk, node: Call) -> Call | None:
        if (counted := self._counted.get(node, node)) is node:
            counted = self._counted[node] = _on_counts(key, node)
        return counted

    def value(self, sort: _Sort, key: Walk | None, walk: Walk, call: Call) -> Value | None:
        """By the walk of the same sort that all papers share. `key` is None in the key's own."""
        if not (counted := self.on_counts(key or walk, call)):
            return None
        counted, shared = unordered(counted), of_counts(walk.library)._walk(*sort)
        if not (isinstance(walk, _Slipping) and isinstance(shared, _Slipping)):
            return shared.call(*counted)
        before, value = shared.slips_made, shared.call(*counted)
        walk.slips_made += shared.slips_made != before
        return value


def _on_counts(key: Walk, node: Call) -> Call | None:
    rows, *parting = node.args
    if isinstance(rows, Tally):
        return node
    if not parting:
        return Call(node.function, (Tally(rows.counts),))
    subsets: tuple[RowSet, ...] = key.value_of(Call("subsets", node.args))
    if sum([len(subset.rows) for subset in subsets]) < len(rows.rows):
        return None
    parts = tuple([Tally(subset.counts) for subset in subsets])
    return Call(node.function, (Tally(rows.counts), parts))


def _in_one_order(key: Walk, call: Call) -> Value | None:
    return None if (ordered := unordered(call)) == call else key.call(*ordered)


class _Slipping(Walk):
    """A slip may be said in terms of the right value, as `1 - accuracy(T, V)` is."""

    def __init__(self, right: Walk, function: str, formula: str) -> None:
        super().__init__(right.library, right.graph, right.numbers)
        self._right, self._function, self._formula = right, function, formula
        self._slipped: set[tuple[str, tuple[Value, ...]]] = set()
        self.slips_made = 0

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        if name not in self.library.functions and name not in self.graph.let:
            return self.primitive(name, args)
        before, value = self.slips_made, super().call(name, args)
        if self.slips_made != before:
            self._slipped.add((name, args))
        elif (name, args) in self._slipped:
            self.slips_made += 1
        return value

    def unfold(self, call: Call, formula: str | None = None) -> Value:
        if call.function == self._function and formula is None:
            self.slips_made += 1
            return self._right.unfold(call, self._formula)
        return super().unfold(call, formula)


class _OneLevel(Walk):
    def __init__(self, key: Walk) -> None:
        super().__init__(key.library, key.graph)
        self._key = key
        self.found: dict[Call, None] = {}

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        call = self.node(name, args)
        function = self.library.functions.get(call.function)
        if not function or function.is_a_step or not call.is_about_rows:
            return self.unfold(call)
        self.found[call] = None
        return self._key.call(*call)


def _value(walk: Walk, node: Call | str) -> Value:
    return walk.value(node) if isinstance(node, str) else walk.value_of(node)


def unordered(call: Call) -> Call:
    """The same for counts that differ only in the order of their subsets and classes."""
    return Call(call.function, _in_order(*call.args))


@lru_cache(maxsize=1 << 13)
def _in_order(whole: Tally, parts: tuple[Tally, ...] | None = None) -> tuple[Value, ...]:
    if parts is None:
        return (_sorted(whole),)
    return _sorted(whole), tuple(sorted(map(_sorted, parts)))


@lru_cache(maxsize=1 << 12)
def _sorted(tally: Tally) -> Tally:
    return Tally(tuple(sorted(tally.counts)))


def of_counts(library: Library | None = None) -> Quantities:
    """For calls on bare counts."""
    kept = _kept(library or textbook())
    if len(kept.key.known) > _MOST_REMEMBERED:
        _kept.cache_clear()
    return kept


@lru_cache(maxsize=8)
def _kept(library: Library) -> Quantities:
    return Quantities(NO_GRAPH, library)


@lru_cache(maxsize=1 << 14)
def _interval_of_counts(library: Library, call: Call) -> Interval:
    return of_counts(library).interval(call)


@lru_cache(maxsize=1 << 14)
def slips_of_counts(library: Library, call: Call) -> tuple[Slipped, ...]:
    return of_counts(library).slips(call)


@lru_cache(maxsize=1 << 12)
def plain_impurity(library: Library, impurity: str, counts: Counts) -> Value:
    """In the arithmetic of a student's own numbers."""
    return Walk(library, numbers=PLAINLY).call(impurity, (Tally(counts),))


def is_number(value: Value) -> bool:
    return isinstance(value, NUMBERS) and not isinstance(value, bool) and math.isfinite(value)
