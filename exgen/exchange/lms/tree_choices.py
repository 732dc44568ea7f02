"""A tree box as choices: what the tree tests first, and what it does with a few new examples.

Every tree is asked the same things with the same full lists of options, so the choices show
neither its shape nor its root. A regression leaf is asked as a number.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, groupby
from operator import itemgetter
from typing import Literal

from exgen.core.blocks import Grid
from exgen.core.boxes import TreeBox, letters
from exgen.core.nodes import Cut, Node, Split, step
from exgen.core.table import MISSING, Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import as_written
from exgen.documents.plain import plain_text
from exgen.exchange.lms.parts import Band, Choice, Number, Option
from exgen.marking.reading.numbers import ReadNumber, read_number
from exgen.marking.trees.own_choices import may_carry
from exgen.marking.trees.places import leaf_tolerance
from exgen.marking.trees.trials import Trials
from exgen.marking.verdict import CORRECT, Attempt, Verdict, shown
from exgen.trees.growing import Decision, changes_nothing, decide, descend
from exgen.trees.splits import Candidate, Subset

# New examples for a tree, and every way in which a right tree may deal with one.

Example = Mapping[str, str]

_MOST_CANDIDATES = 400
_FIRST = itemgetter(0)


@dataclass(frozen=True)
class Route:
    first: str | None
    """The attribute tested at the root; None if the root is a leaf."""
    last: str | None
    result: str | Fraction


class Routes:
    """Follows an example through all tied trees at once, growing only the nodes that it meets."""

    def __init__(self, box: TreeBox) -> None:
        self._box = box
        rules, table = box.rules, box.table
        self._root = decide(table, rules, (), table.all_rows, None) if rules else None
        self._trials = Trials(table, rules, box.validation) if rules and box.validation else None
        self._below: dict[tuple[int, int, str], Decision] = {}

    def of(self, example: Example, first: str | None = None) -> tuple[Route, ...]:
        """Empty if the rules leave the way open. With `first`, the root is split on that."""
        if self._root is None:
            return () if first else _through(self._box.answer, example)
        splits = [c for c in self._root.candidates if c.attribute == first and c.divides]
        if first and not splits:
            return ()
        routes = list(self._from(self._root, example, (), splits))
        return () if None in routes else tuple(dict.fromkeys(filter(None, routes)))

    def _from(
        self, node: Decision, example: Example, tests: tuple[str, ...], forced: list[Candidate]
    ) -> Iterator[Route | None]:
        splits = forced or ([] if node.ending else list(node.winners))
        results: list[str | Fraction] = [*node.majority] if node.mean is None else [node.mean]
        if splits and (trials := self._trials):
            checks = trials.reaching(node.path)
            stops = (
                c for c in node.majority for s in splits if trials.may_stop(node, c, s, checks)
            )
            results = list(stops)
            splits = [split for split in splits if trials.may_split(node, split, checks)]
        elif splits and not (self._may_stop(node) and not forced):
            results = []
        first, last = (tests[0], tests[-1]) if tests else (None, None)
        yield from (Route(first, last, result) for result in results)
        assert self._box.rules
        for split in splits:
            via = self._branch(split, example[split.attribute])
            if via is None:
                yield None
                continue
            key = (id(node), id(split), via.value)
            if key not in self._below:
                self._below[key] = descend(node, split, via, self._box.table, self._box.rules)
            yield from self._from(self._below[key], example, (*tests, split.attribute), [])

    def _may_stop(self, node: Decision) -> bool:
        return bool(self._box.rules and changes_nothing(node, self._box.table, self._box.rules))

    def _branch(self, split: Candidate, value: str) -> Subset | None:
        """None where right trees may differ: in the gap of a cut, or for a value that is unseen."""
        table, rules = self._box.table, self._box.rules
        assert rules
        if split.threshold is not None:
            numbers = table.numbers(split.attribute)
            low, high = split.subsets
            if Fraction(value) <= max(numbers[row] for row in low.rows):
                return low
            return high if Fraction(value) >= min(numbers[row] for row in high.rows) else None
        if rules.branching == "multiway" and rules.empty_branch == "majority":
            return next(subset for subset in split.subsets if value in subset.values)
        cells = table.cells(split.attribute)
        return next((s for s in split.subsets if any(cells[r] == value for r in s.rows)), None)


def examples(table: Table, routes: Routes, count: int) -> list[Example]:
    """Examples that spread over the attributes' values, chosen without a look at the classes.

    The tree has a say only in that an example with no settled way through it is passed over.
    """
    known = {tuple(row[a] for a in table.attributes) for row in map(table.record, table.all_rows)}
    left = _candidates(table, known)
    chosen: list[Example] = []
    used: defaultdict[object, int] = defaultdict(int)
    uses = used.__getitem__
    singles = {values: list(enumerate(values)) for values in left}

    def staleness(values: tuple[str, ...]) -> tuple[bool, int]:
        # The class of a row of the table can be read off.
        return values in known, sum(map(uses, combinations(singles[values], 2)))

    def freshest_first() -> Iterator[tuple[str, ...]]:
        """By their single values, and only then by their pairs, which take longer to count."""
        counts = [sum(map(uses, singles[values])) for values in left]
        for _, alike in groupby(sorted(zip(counts, left, strict=True), key=_FIRST), _FIRST):
            yield from sorted((values for _, values in alike), key=staleness)

    while left and len(chosen) < count:
        for values in freshest_first():
            left.remove(values)
            example = dict(zip(table.attributes, values, strict=True))
            if routes.of(example):
                chosen.append(example)
                for trait in (*singles[values], *combinations(singles[values], 2)):
                    used[trait] += 1
                break
    return chosen


def _candidates(table: Table, known: set[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The table's rows, and those rows with one value changed, in a fixed shuffle."""

    def shuffled(rows: set[tuple[str, ...]]) -> list[tuple[str, ...]]:
        ordered = sorted(rows, key=lambda row: hashlib.sha256("\n".join(row).encode()).digest())
        return ordered[:_MOST_CANDIDATES]

    values = [sorted(table.values(attribute)) or [MISSING] for attribute in table.attributes]
    rows = shuffled(
        {tuple(v[0] if c == MISSING else c for c, v in zip(r, values, strict=True)) for r in known}
    )
    changed = {
        (*row[:place], value, *row[place + 1 :])
        for row in rows
        for place, others in enumerate(values)
        for value in others
    }
    return [*shuffled(changed.difference(rows)), *rows]


def _through(tree: Node, example: Example) -> tuple[Route, ...]:
    tests: list[str | None] = []
    node: Node | None = tree
    while isinstance(node, Split | Cut):
        tests.append(node.attribute)
        node = step(node, example[node.attribute])
    if node is None:
        return ()
    result = node.label if isinstance(node.label, str) else as_written(node.label)
    return (Route(tests[0] if tests else None, tests[-1] if tests else None, result),)


EXAMPLES = 6
"""Two for each branch of a root with three."""

Given = str | Fraction | None


@dataclass(frozen=True)
class _Ask:
    what: Literal["first", "last", "result"]
    example: int

    def of(self, route: Route) -> Given:
        return {"first": route.first, "last": route.last, "result": route.result}[self.what]


class TreeChoices:
    def __init__(self, box: TreeBox, first_number: int, words: Catalogue) -> None:
        self.box, self._first_number, self._words = box, first_number, words
        self._tolerance = leaf_tolerance(box)
        self._routes = Routes(box)
        self.examples: list[Example] = examples(box.table, self._routes, EXAMPLES)
        self._right = [self._routes.of(example) for example in self.examples]
        # With one attribute there is nothing to choose between.
        tests = len(box.table.attributes) > 1 and not box.by_prediction
        self._asks = [_Ask("first", 0)] if tests and self.examples else []
        for place in range(len(self.examples)):
            self._asks += [_Ask("last", place)] * tests + [_Ask("result", place)]

    @property
    def grid(self) -> Grid:
        """The examples, to show above the choices."""
        attributes = self.box.table.attributes
        header = (self._words.plain("lms.tree.example"), *attributes)
        rows = ((_name(n), *map(e.__getitem__, attributes)) for n, e in enumerate(self.examples))
        return Grid(tuple((c,) for c in header), tuple(tuple((c,) for c in row) for row in rows))

    @cached_property
    def parts(self) -> tuple[Choice | Number, ...]:
        """They weigh the same, since Canvas allows nothing else."""
        return tuple(self._part(ask, n) for n, ask in enumerate(self._asks, self._first_number))

    def summary(self, responses: Mapping[int, str]) -> str:
        """The responses in one line, to show as what the student gave for the box."""
        answered = (part for part in self.parts if responses.get(part.number, "").strip())
        return self._words.plain("list.clauses").join(
            f"{plain_text(part.label)} → {responses[part.number].strip()}" for part in answered
        )

    def verdict(self, responses: Mapping[int, str], attempt: Attempt) -> Verdict:
        """Stricter than an LMS in that all must fit one root, and kinder after a wrong root:
        as in a drawn tree, what lies below is judged on the rows that really reach it."""
        given = dict(self._read(responses))
        if not any(responses.get(part.number, "").strip() for part in self.parts):
            return Verdict("blank")
        roots = dict.fromkeys(route.first for route in self._right[0])
        trees = [[[r for r in of if r.first == root] for of in self._right] for root in roots]
        missed = min((self._missed(given, tree) for tree in trees), key=len)
        if not missed:
            return CORRECT
        lost = Fraction(len(missed))
        remarks = [self._remark(ask, trees, given) for ask in missed]
        first = _Ask("first", 0)
        own = given.get(first)
        if isinstance(own, str) and own not in roots and self.box.rules:
            tree = [self._routes.of(example, own) for example in self.examples]
            # Where the student's root leaves an example's way open, the right tree decides.
            tree = [routes or right for routes, right in zip(tree, self._right, strict=True)]
            below = [ask for ask in self._missed(given, tree) if ask != first]
            carried = attempt.follow_through if self._was_carried(own, attempt) else 0
            if len(below) + 1 - carried < lost:
                lost = Fraction(len(below) + 1 - carried)
                remarks = [self._remark(first, trees, given), self._words.plain("lms.tree.own")]
                remarks += [self._remark(ask, [tree], given) for ask in below]
                if carried and not below:
                    credit = 1 - lost / len(self._asks)
                    return Verdict("follow_through", credit, remarks=tuple(remarks))
        credit = 1 - lost / len(self._asks)
        return Verdict("partial" if credit else "wrong", credit, remarks=tuple(remarks))

    def _part(self, ask: _Ask, number: int) -> Choice | Number:
        words, box = self._words, self.box
        right = list(dict.fromkeys(map(ask.of, self._right[ask.example])))
        points = as_written(box.points) / len(self._asks)
        name = _name(ask.example)
        if self._is_number(ask):
            bands = tuple(Band(v, self._tolerance) for v in right if isinstance(v, Fraction))
            label = words.text("lms.tree.value", example=name)
            return Number(number=number, box=box.id, label=label, points=points, right=bands)
        options = tuple(
            Option(letters(place), (self._worded(option),), option in right)
            for place, option in enumerate(self._options(ask))
        )
        label = words.text(f"lms.tree.{ask.what}", example=name)
        return Choice(number=number, box=box.id, label=label, points=points, options=options)

    def _is_number(self, ask: _Ask) -> bool:
        return ask.what == "result" and self.box.table.is_regression

    def _options(self, ask: _Ask) -> Sequence[str | None]:
        table = self.box.table
        return table.classes if ask.what == "result" else (*table.attributes, None)

    def _worded(self, value: Given) -> str:
        if value is None:
            return self._words.plain("lms.tree.no_test")
        return value if isinstance(value, str) else shown(value)

    def _read(self, responses: Mapping[int, str]) -> Iterator[tuple[_Ask, Given]]:
        for ask, part in zip(self._asks, self.parts, strict=True):
            response = responses.get(part.number, "")
            if isinstance(part, Choice):
                yield from ((ask, self._options(ask)[place]) for place in part.chosen(response))
            elif response.strip() and isinstance(read := read_number(response), ReadNumber):
                yield ask, read.value

    def _missed(self, given: Mapping[_Ask, Given], tree: Sequence[Sequence[Route]]) -> list[_Ask]:
        """The asks that go against a tree, taking for each example the route that fits best."""
        missed: list[_Ask] = []
        for place, routes in enumerate(tree):
            asks = [ask for ask in self._asks if ask.example == place]
            misses = (
                [
                    ask
                    for ask in asks
                    if ask not in given or not self._same(given[ask], ask.of(route))
                ]
                for route in routes
            )
            fewest: list[_Ask] = min([*misses, asks], key=len)
            missed += fewest
        return missed

    def _remark(
        self, ask: _Ask, trees: Sequence[Sequence[Sequence[Route]]], given: Mapping[_Ask, Given]
    ) -> str:
        tree = min(trees, key=lambda tree: len(self._missed(given, tree)))
        key = dict.fromkeys(self._worded(ask.of(route)) for route in tree[ask.example])
        label = plain_text(self.parts[self._asks.index(ask)].label)
        return self._words.plain("lms.tree.missed", label=label, key=self._words.listed(key, "or"))

    def _was_carried(self, root: str, attempt: Attempt) -> bool:
        return any(
            named.depth == 0
            and attempt.values.get(named.box) == (root,)
            and may_carry(named.box, attempt)
            for named in self.box.named_splits
        )

    def _same(self, given: Given, right: Given) -> bool:
        if isinstance(given, Fraction) and isinstance(right, Fraction):
            return abs(given - right) <= self._tolerance
        return given == right


def _name(place: int) -> str:
    return f"N{place + 1}"
