"""From branches or rules to a tree. Intervals, such as `2 < x <= 5`, may fit more than one."""

from bisect import bisect_right
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from exgen.core.nodes import Branch, Cut, Leaf, Node, Op, Side, Split
from exgen.core.rules import Rules
from exgen.core.table import MISSING, Rows, Table
from exgen.marking.reading.outcome import ReadingError
from exgen.trees.options import groupings, placing
from exgen.trees.splits import Candidate, cut_at, ranked, split_on


@dataclass(frozen=True)
class OneOf:
    attribute: str
    values: tuple[str, ...]
    is_rest: bool = False
    """They were written as "not the others"."""


@dataclass(frozen=True)
class Bound:
    attribute: str
    op: Op
    threshold: Fraction

    @property
    def opposite(self) -> "Bound":
        return replace(self, op=">" if self.op == "<=" else "<=")

    def implies(self, other: "Bound") -> bool:
        if (self.attribute, self.op) != (other.attribute, other.op):
            return False
        low, high = (self, other) if self.op == "<=" else (other, self)
        return low.threshold <= high.threshold


Test = OneOf | Bound


@dataclass(frozen=True)
class Rule:
    tests: tuple[Test, ...]
    node: "Draft | None"

    @property
    def attributes(self) -> list[str]:
        return [test.attribute for test in self.tests]

    def without(self, test: Test | None) -> "Rule":
        if test is None:
            return self
        place = self.tests.index(test)
        return Rule(self.tests[:place] + self.tests[place + 1 :], self.node)


@dataclass(frozen=True)
class RuleSet:
    rules: tuple[Rule, ...]
    otherwise: "Draft | None"
    """It takes what no rule does."""
    is_drawn: bool
    """Each rule was written as a branch, so three values make a split in three."""


Draft = Leaf | RuleSet


def bound(attribute: str, sign: str, number: Fraction, seen: Collection[Fraction]) -> Bound:
    """A cut has only `<=` and `>`, so `< 3` moves down towards the next of the values `seen`."""
    if sign in ("<", ">=") and number in seen:
        number = (number + max((value for value in seen if value < number), default=number - 1)) / 2
    return Bound(attribute, "<=" if sign.startswith("<") else ">", number)


def is_interval(bounds: Sequence[Bound]) -> bool:
    ends = {each.op: each.threshold for each in bounds}
    return len(bounds) == len(ends) == 2 and ends[">"] < ends["<="]


def after_failing(
    passed: Sequence[Bound], tests: tuple[Test, ...]
) -> tuple[tuple[Test, ...], list[Bound]]:
    """The tests of an `elif`, with the bounds that hold by then; and those that hold after it."""
    new = [t for t in tests if not (isinstance(t, Bound) and any(b.implies(t) for b in passed))]

    def tightened(by: Sequence[Test]) -> list[Bound]:
        return [b for b in passed if not any(isinstance(t, Bound) and t.implies(b) for t in by)]

    failed = [new[0].opposite] if len(new) == 1 and isinstance(new[0], Bound) else []
    return (*tightened(new), *new), [*tightened(failed), *failed]


_MOST_GROUPS_IN_SUBSETS = 6


@dataclass(frozen=True)
class Part:
    rules: tuple[Rule, ...]
    """Less the test that this branch settles. With no rules, it is the `else`."""
    values: tuple[str, ...] = ()
    op: Op | None = None


@dataclass(frozen=True)
class Division:
    attribute: str
    parts: tuple[Part, ...]
    threshold: Fraction | None = None


def by_values(rules: Sequence[Rule], attribute: str, rest: tuple[str, ...]) -> Division:
    """A branch for each set of values as written, and one for `rest`. The sets may overlap."""
    groups: dict[frozenset[str], tuple[tuple[str, ...], list[Rule]]] = {}
    for rule in rules:
        test = first_test(rule, attribute)
        groups.setdefault(frozenset(test.values), (test.values, []))[1].append(rule.without(test))
    parts = [Part(tuple(below), values) for values, below in groups.values()]
    return Division(attribute, (*parts, Part((), rest)) if rest else tuple(parts))


def in_two(rules: Sequence[Rule], attribute: str, rest: tuple[str, ...]) -> Iterator[Division]:
    """Each parting of the values in two that has every rule on one side."""
    groups: list[tuple[str, ...]] = [rest] if rest else []
    for rule in rules:
        values = first_test(rule, attribute).values
        touched = [group for group in groups if not set(group).isdisjoint(values)]
        joined = dict.fromkeys(value for group in (*touched, values) for value in group)
        groups = [*(group for group in groups if group not in touched), tuple(joined)]
    named = {group[0]: group for group in groups}
    few = len(groups) <= _MOST_GROUPS_IN_SUBSETS
    for way in groupings(list(named), "any-subset" if few else "one-against-rest"):
        sides = [tuple(value for name in side for value in named[name]) for side in way]
        yield Division(attribute, tuple(_among(rules, attribute, side) for side in sides))


def first_test(rule: Rule, attribute: str) -> OneOf:
    return next(t for t in rule.tests if isinstance(t, OneOf) and t.attribute == attribute)


def cuts(rules: Sequence[Rule], attribute: str, seen: Sequence[Fraction]) -> Iterator[Division]:
    """Each threshold that has every rule on one side. `seen` are the rows' values, in order.

    Thresholds with no row between them are one cut, so that `<= 70` pairs with `>= 85`.
    """
    bounds = [
        [test for test in rule.tests if isinstance(test, Bound) and test.attribute == attribute]
        for rule in rules
    ]
    written = {bound for own in bounds for bound in own}
    for threshold in dict.fromkeys(bound.threshold for own in bounds for bound in own):
        low, rank = Bound(attribute, "<=", threshold), bisect_right(seen, threshold)
        sides: dict[Op, list[Rule]] = {"<=": [], ">": []}
        for rule, own in zip(rules, bounds, strict=True):
            exact = [bound for bound in own if bound.threshold == threshold]
            alike = [bound for bound in own if bisect_right(seen, bound.threshold) == rank]
            within = [bound for bound in own if bound.implies(low) or bound.implies(low.opposite)]
            if not (placing := exact or within or alike):
                break
            op = placing[0].op
            unpaired = [b for b in alike if b.op == op and b.opposite not in written]
            sides[op].append(rule.without(next(iter(exact or unpaired), None)))
        else:
            parts = tuple(Part(tuple(below), op=op) for op, below in sides.items())
            yield Division(attribute, parts, threshold)


def _among(rules: Sequence[Rule], attribute: str, side: tuple[str, ...]) -> Part:
    tests = ((rule, first_test(rule, attribute)) for rule in rules)
    below = (
        rule.without(test if set(test.values) == set(side) else None)
        for rule, test in tests
        if test.values[0] in side
    )
    return Part(tuple(below), side)


DEEPEST = 50

_MOST_READINGS = 48
_MOST_EFFORT = 20_000
"""Rules times thresholds, over all the readings: a bound on the time that one answer takes."""


def assemble(draft: Draft, table: Table, rules: Rules) -> list[Node]:
    """The trees that the draft can stand for, the likeliest first."""
    trees: dict[Node, None] = {}
    errors = []
    scripts: deque[tuple[int, ...]] = deque([()])
    effort = 0
    for _ in range(_MOST_READINGS):
        script = scripts.popleft()
        reading = _Reading(table, rules, script, effort)
        try:
            trees[reading.node(draft, _Reach(table.all_rows))] = None
        except ReadingError as error:
            errors.append(error)
        for place in range(len(script), len(reading.options)):
            unchanged = script + (0,) * (place - len(script))
            scripts.extend((*unchanged, other) for other in range(1, reading.options[place]))
        if not scripts or (effort := reading.effort) > _MOST_EFFORT:
            break
    if not trees:
        raise errors[0]
    return list(trees)


@dataclass(frozen=True)
class _Reach:
    rows: Rows
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Those still possible, for the attributes that splits in two have narrowed."""
    depth: int = 0
    tested: frozenset[str] = frozenset()
    """The attributes that this set of rules has been divided on so far."""


@dataclass
class _Reading:
    table: Table
    rules: Rules
    script: tuple[int, ...]
    """Which division to take at each node in turn; after these, the likeliest."""
    effort: int
    options: list[int] = field(default_factory=list)
    """How many there were at each."""

    def node(self, draft: Draft, reach: _Reach) -> Node:
        if isinstance(draft, Leaf):
            return draft
        uses: list[_Reach] = []
        tree = self._join(draft, replace(reach, tested=frozenset()), uses)
        # A subtree under `else` that no row or several branches lead to was meant for elsewhere.
        if isinstance(draft.otherwise, RuleSet) and not uses:
            raise ReadingError("reading.tree.rules")
        return tree

    def _join(self, draft: RuleSet, reach: _Reach, uses: list[_Reach]) -> Node:
        self.effort += len(draft.rules) * (len(draft.rules) if self.table.numeric else 1)
        if reach.depth > DEEPEST or self.effort > 2 * _MOST_EFFORT:
            raise ReadingError("reading.too-deep")
        if reach.values:
            draft = replace(draft, rules=tuple(_narrowed(rule, reach) for rule in draft.rules))
        found, turn = self._divisions(draft, reach), len(self.options)
        self.options.append(len(found))
        division = found[self.script[turn] if turn < len(self.script) else 0]
        _refuse_overlap(division)
        attribute, branches, sides = division.attribute, [], []
        subsets = self._split(division, reach.rows).subsets
        for place, part in enumerate(division.parts):
            below = self._down(division, part, subsets[place].rows, reach)
            if part.rules and all(rule.tests for rule in part.rules):
                node: Node | None = self._join(replace(draft, rules=part.rules), below, uses)
            else:
                ending = _one_ending(division, place) if part.rules else draft.otherwise
                if not part.rules and isinstance(ending, RuleSet):
                    if uses:
                        raise ReadingError("reading.tree.rules")
                    uses.append(below)
                node = self.node(ending, below) if ending else None
            if node and part.op:
                sides.append(Side(part.op, node))
            elif node:
                branches.append(Branch(part.values, node))
        if sides and division.threshold is not None:
            return Cut(attribute, float(division.threshold), tuple(sides))
        return Split(attribute, tuple(branches)) if branches else Leaf(attribute)

    def _divisions(self, draft: RuleSet, reach: _Reach) -> list[Division]:
        """On the attribute that all rules list first or, failing that, on any that all test."""
        first, *others = draft.rules
        leading = first.attributes[0]
        agree = all(rule.attributes[0] == leading for rule in others)
        as_listed = self._on(leading, draft, reach) if agree else []
        # Tests merged into an interval stand where the first of them did, which says no more.
        may_merge = leading in self.table.numeric or self.rules.branching != "multiway"
        if as_listed and not (may_merge and leading in reach.tested):
            return as_listed
        shared = [a for a in first.attributes if all(a in rule.attributes for rule in others)]
        found = [d for a in dict.fromkeys(shared) for d in self._on(a, draft, reach)]
        if as_listed:
            return [*as_listed, *(division for division in found if division.attribute != leading)]
        if not found and agree:
            raise ReadingError("reading.tree.overlap", attribute=leading)
        if not found:
            raise ReadingError("reading.tree.rules")
        if len(found) > 1 and not self.table.numeric and self.rules.branching == "multiway":
            raise ReadingError("reading.tree.order")
        return self._likeliest_first(found, reach.rows)

    def _on(self, attribute: str, draft: RuleSet, reach: _Reach) -> list[Division]:
        table, rules = self.table, draft.rules
        if attribute in table.numeric:
            numbers = table.numbers(attribute)
            seen = sorted(numbers[row] for row in reach.rows if row in numbers)
            found = list(cuts(rules, attribute, seen))
            leading = {t.threshold if isinstance(t := r.tests[0], Bound) else None for r in rules}
            found = self._likeliest_first(found, reach.rows)
            return sorted(found, key=lambda division: {division.threshold} != leading)
        named = {value for rule in rules for value in first_test(rule, attribute).values}
        possible = reach.values.get(attribute) or table.values(attribute)
        rest = tuple(value for value in possible if value not in named) if draft.otherwise else ()
        as_written = by_values(rules, attribute, rest)
        is_plain = len(as_written.parts) <= 2 and not _repeated(as_written)
        if self.rules.branching == "multiway" or draft.is_drawn or is_plain:
            return [as_written]
        found = self._likeliest_first(list(in_two(rules, attribute, rest)), reach.rows)
        return [*found, as_written]

    def _likeliest_first(self, found: Sequence[Division], rows: Rows) -> list[Division]:
        if len(found) < 2:
            return list(found)
        splits = [(self._split(division, rows), division) for division in found]
        real = [split for split, _ in splits if split.divides]
        order = {id(s): n for n, s in enumerate(ranked(real, placing(self.rules.criterion)))}
        return [d for _, d in sorted(splits, key=lambda pair: order.get(id(pair[0]), len(order)))]

    def _split(self, division: Division, rows: Rows) -> Candidate:
        if division.threshold is not None:
            return cut_at(self.table, rows, division.attribute, division.threshold)
        groups = [part.values for part in division.parts]
        return split_on(self.table, rows, division.attribute, groups=groups)

    def _down(self, division: Division, part: Part, known: Rows, reach: _Reach) -> _Reach:
        attribute, values = division.attribute, dict(reach.values)
        cells = self.table.cells(attribute)
        if self.rules.branching != "multiway" and division.threshold is None:
            values[attribute] = part.values
        unknown = (row for row in reach.rows if cells[row] == MISSING)
        return _Reach((*known, *unknown), values, reach.depth + 1, reach.tested | {attribute})


def _narrowed(rule: Rule, reach: _Reach) -> Rule:
    """Below `A != x`, `A != y` does not bring x back."""
    tests = list(rule.tests)
    for place, test in enumerate(tests):
        if isinstance(test, OneOf) and test.is_rest and test.attribute in reach.values:
            left = tuple(value for value in test.values if value in reach.values[test.attribute])
            tests[place] = replace(test, values=left or test.values)
    return Rule(tuple(tests), rule.node)


def _repeated(division: Division) -> list[str]:
    values = [value for part in division.parts for value in part.values]
    return [value for place, value in enumerate(values) if value in values[:place]]


def _refuse_overlap(division: Division) -> None:
    if repeated := _repeated(division):
        raise ReadingError("reading.tree.twice", attribute=division.attribute, value=repeated[0])


def _one_ending(division: Division, place: int) -> Draft | None:
    part = division.parts[place]
    if any(rule.tests for rule in part.rules):
        raise ReadingError("reading.tree.rules")
    if any(rule.node != part.rules[0].node for rule in part.rules):
        if part.op:
            raise ReadingError("reading.tree.overlap", attribute=division.attribute)
        raise ReadingError("reading.tree.twice", attribute=division.attribute, value=part.values[0])
    return part.rules[0].node
