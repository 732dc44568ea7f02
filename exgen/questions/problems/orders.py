"""The orders that the key goes by, and that a sheet must therefore state."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from exgen.core.graph.arithmetic import ROUGHLY
from exgen.core.graph.values import Choice, RowSet, Tree, Value
from exgen.core.graph.walk import Walk
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.questions.problems.symbols import in_words
from exgen.questions.problems.ties import gives, other_walks
from exgen.trees.primitives import Cuts
from exgen.trees.quantities import is_number


def order_of_boxes(items: Sequence[Value], boxes: str, key: Walk, words: Catalogue) -> str | None:
    """For the items of a list that its boxes number, since to name them would give much away."""
    tables = key.graph.tables.values()
    if _are_columns(items, tables):
        return words.plain("problem.order.attributes", boxes=boxes)
    if all(type(item) is RowSet and item.tests for item in items):
        column = items[0].tests[-1][0]
        if column in items[0].table.numeric:
            return words.plain("problem.order.rising", boxes=boxes)
        items = [item.tests[-1][1] for item in items]
    if _are_rising(items):
        return words.plain("problem.order.rising", boxes=boxes)
    for table in tables:
        nominal = {a: table.values(a) for a in table.attributes if a not in table.numeric}
        if any(_keep_order(items, values) for values in nominal.values()):
            each = (
                words.plain("problem.order.of", attribute=attribute, values=words.listed(values))
                for attribute, values in nominal.items()
            )
            orders = words.plain("list.clauses").join(each)
            return words.plain("problem.order.values", boxes=boxes, orders=orders)
    return None


def count_tells(items: Sequence[Value], key: Walk) -> bool:
    """Whether another choice could have made the list longer or shorter."""
    tables = key.graph.tables.values()
    if _are_columns(items, tables):
        return False
    if _are_rising(items):
        return True
    return any(
        len({2 if a in table.numeric else len(table.values(a)) for a in table.attributes}) > 1
        for table in tables
    )


class _WithOtherChoices(Walk):
    def __init__(self, key: Walk, turn: int) -> None:
        super().__init__(key.library, key.graph, ROUGHLY)
        self._turn = turn

    def choose(self, scores: tuple[tuple[Value, Value], ...], sign: int) -> Choice:
        choice = super().choose(scores, sign)
        start = self._turn % len(choice.winners)
        return replace(choice, winners=choice.winners[start:] + choice.winners[:start])


def tie_breaks(key: Walk, answers: Sequence[tuple[str, Value]], words: Catalogue) -> list[str]:
    """How the key breaks the ties on which its answers depend. `answers` come with their formulas.

    A person with the key, or an LMS, cannot follow a student who goes on from another choice.
    """

    def matter(walks: Iterable[Walk]) -> bool:
        return any(not gives(walk, *answer) for walk in walks for answer in answers)

    known = list(key.known.values())
    tied = [value for value in known if type(value) is Choice and len(value.winners) > 1]
    turns = range(1, max((len(choice.winners) for choice in tied), default=0))
    rules: list[str] = []
    if matter(_WithOtherChoices(key, turn) for turn in turns):
        rules += (_order_of(choice, key, words) for choice in tied)
    trees = [value for value in known if type(value) is Tree and value.rules]
    if trees and any(type(value) is not Tree for _, value in answers) and matter(other_walks(key)):
        rules += (rule for tree in trees for rule in _orders_in(tree, words))
    return list(dict.fromkeys(rules))


def _order_of(choice: Choice, key: Walk, words: Catalogue) -> str:
    """To list the attributes that compete below the root would give away those above."""
    if _are_columns(choice.winners, key.graph.tables.values()):
        return words.plain("problem.tie.attribute")
    if _are_rising(choice.winners):
        return words.plain("problem.tie.cut")
    order = words.listed(in_words(option, words) for option in choice.scores)
    return words.plain("problem.tie.listed", order=order)


def _orders_in(tree: Tree, words: Catalogue) -> Iterator[str]:
    assert tree.rules
    yield words.plain("problem.tie.attribute")
    if set(tree.table.numeric) & set(tree.table.attributes):
        yield words.plain("problem.tie.cut")
    if tree.table.classes:
        yield words.plain("problem.tie.listed", order=words.listed(sorted(tree.table.classes)))


def _are_columns(items: Sequence[Value], tables: Iterable[Table]) -> bool:
    return any(_keep_order(items, table.attributes) for table in tables)


def _are_rising(items: Sequence[Value]) -> bool:
    numbers = [item.thresholds[0] if type(item) is Cuts else item for item in items]
    return all(map(is_number, numbers)) and numbers == sorted(numbers, key=float)


def _keep_order(items: Sequence[Value], whole: Sequence[str]) -> bool:
    return list(items) == [item for item in whole if item in items]
