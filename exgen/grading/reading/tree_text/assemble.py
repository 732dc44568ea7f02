"""From branches or rules, with their names resolved, to one tree."""

from dataclasses import dataclass

from exgen.grading.reading.outcome import ReadingError
from exgen.trees.nodes import Branch, Leaf, Node, Split
from exgen.trees.table import Table


@dataclass(frozen=True)
class Rule:
    tests: tuple[tuple[str, tuple[str, ...]], ...]
    """Each an attribute, and the values that pass."""
    node: Node | None

    @property
    def attributes(self) -> list[str]:
        return [attribute for attribute, _ in self.tests]


def assemble(rules: list[Rule], otherwise: Node | None, table: Table) -> Node:
    """`otherwise` takes the values that no rule names."""
    attribute = _first_tested(rules)
    groups: dict[frozenset[str], tuple[tuple[str, ...], list[Rule]]] = {}
    for rule in rules:
        place = rule.attributes.index(attribute)
        values = rule.tests[place][1]
        rest = Rule(rule.tests[:place] + rule.tests[place + 1 :], rule.node)
        groups.setdefault(frozenset(values), (values, []))[1].append(rest)

    branches = []
    named: set[str] = set()
    for values, below in groups.values():
        if repeated := [value for value in values if value in named]:
            raise ReadingError("reading.tree.twice", attribute=attribute, value=repeated[0])
        named.update(values)
        if all(rule.tests for rule in below):
            if isinstance(otherwise, Split):
                raise ReadingError("reading.tree.rules")
            branches.append(Branch(values, assemble(below, otherwise, table)))
        elif any(rule.tests for rule in below):
            raise ReadingError("reading.tree.rules")
        elif any(rule.node != below[0].node for rule in below):
            raise ReadingError("reading.tree.twice", attribute=attribute, value=values[0])
        elif below[0].node:
            branches.append(Branch(values, below[0].node))

    unnamed = tuple(value for value in table.values(attribute) if value not in named)
    if otherwise and unnamed:
        branches.append(Branch(unnamed, otherwise))
    elif isinstance(otherwise, Split):  # no row can reach it, so it was meant for elsewhere
        raise ReadingError("reading.tree.rules")
    return Split(attribute, tuple(branches)) if branches else Leaf(attribute)


def _first_tested(rules: list[Rule]) -> str:
    """The attribute that all rules list first or, failing that, the only one that they all test."""
    firsts = {rule.attributes[0] for rule in rules}
    if len(firsts) == 1:
        return firsts.pop()
    shared = set.intersection(*(set(rule.attributes) for rule in rules))
    if len(shared) != 1:
        raise ReadingError("reading.tree.order" if shared else "reading.tree.rules")
    return shared.pop()
