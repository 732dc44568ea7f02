"""Collecting a question's graph, instructions and answer boxes, in order."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from exgen.core.blocks import Block
from exgen.core.boxes import (
    Box,
    ChoiceBox,
    ChoiceSlip,
    NumberBox,
    NumberSlip,
    RowsBox,
    TreeBox,
    letters,
)
from exgen.core.exam import Figures, Part, Question
from exgen.core.graph.arithmetic import exact
from exgen.core.graph.definitions import Graph
from exgen.core.graph.formulas import compiled, first
from exgen.core.graph.values import Call, Choice, Number, RowSet, Tree, UndefinedError, Value
from exgen.core.graph.walk import Library
from exgen.core.nodes import Node
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.numbers import MOST_PLACES, PLACES
from exgen.core.text.spans import Text
from exgen.questions.points import share_points
from exgen.questions.request import Request
from exgen.trees.primitives import Cuts, Grouping, column_of, path_to
from exgen.trees.quantities import Quantities, Slipped, slips_of_counts, textbook

OtherSlips = Sequence[tuple[str, str]]
"""Slips that are another quantity altogether, as their codes and formulas."""

_SLIP_PLACES = 6
_OF_ITS_SIZE = 0.2
"""Natural logarithms put a gain out by 0.31 of its size."""


class Form:
    """A box is asked for by its quantity. Its key, tolerance and slips come from the graph."""

    def __init__(self, request: Request, library: Library | None = None) -> None:
        self.request = request
        self.words = request.words
        self.notation = request.book.notation
        self.graph = Graph()
        self.quantities = Quantities(self.graph, library or textbook())
        self._formulas: list[str] = []
        self._only_on_paper: tuple[str, ...] | None = None
        self._parts: list[tuple[Text, list[str], int]] = []
        # A box is made last, since its points depend on the weights of all.
        self._boxes: list[Callable[..., Box]] = []
        self.weights: list[float] = []
        self.title = request.title
        self.finish: Callable[[Question, str], Question] | None = None
        """Gives a question on a scenario's table, with its story, an author's own wording."""
        self.takes_zero = False
        """Whether 0 is within the tolerance of a number that is not 0."""
        self._slip_shows: dict[tuple[str, int], bool] = {}

    @property
    def hides_a_slip(self) -> bool:
        """Whether a student could make one of the common slips and still have every box right."""
        return not all(self._slip_shows.values())

    def given(self, **named: Table | Node | Rules | str) -> None:
        """What formulas may name. A tree was grown from the first table; text is a formula."""
        for name, value in named.items():
            if isinstance(value, str):
                self.graph.let[name] = value
            elif isinstance(value, Table):
                self.graph.tables[name] = value
            elif isinstance(value, Rules):
                self.graph.rules[name] = value
            else:
                self.graph.trees[name] = value

    def value(self, formula: str) -> Value:
        """Of tied options, the first."""
        return first(self.quantities.value(self.quantities.node(formula)))

    def only_on_paper(self, key: str) -> str:
        """A sentence that an export to an LMS leaves out."""
        sentence = self.words.plain(key)
        self._only_on_paper = tuple(dict.fromkeys((*(self._only_on_paper or ()), sentence)))
        return sentence

    def part(self, text: Text, room: int = 0) -> None:
        """Start an instruction. The boxes added next belong to it."""
        self._parts.append((text, [], room))

    def reword(self, text: Text, room: int) -> None:
        """The latest instruction, whose words may depend on its boxes."""
        self._parts[-1] = (text, self._parts[-1][1], room)

    def add(self, kind: Callable[..., Box], weight: float, **fields: Any) -> str:
        """Add a box, and return its id."""
        box_id = f"{self.request.number}{letters(len(self._boxes)).lower()}"
        self._boxes.append(partial(kind, id=box_id, **fields))
        self.weights.append(weight)
        self._parts[-1][1].append(box_id)
        return box_id

    def number(
        self,
        quantity: str,
        weight: float,
        other_slips: OtherSlips = (),
        least_tolerance: float = 0,
        set_tolerance: float | None = None,
        **fields: Any,
    ) -> str:
        """`fields` take the place of what the graph says."""
        node = self.quantities.node(quantity)
        value = first(self.quantities.value(node))
        answer, fraction = _stored(value)
        fields = self._about(quantity, node) | self._of_a_number(node) | fields
        if fields["written"] == "cut" and "between" not in fields:
            fields["between"] = self.gap_at(fields["column"], value)
        tolerance = 0.0
        if fields["written"] not in ("count", "tally", "cut"):
            stray = self.quantities.interval(node).stray
            tolerance = max(self._tolerance_for(answer), least_tolerance, stray)
        tolerance = tolerance if set_tolerance is None else set_tolerance
        self.takes_zero |= 0 < abs(answer) <= tolerance
        if "slips" not in fields:
            fields["slips"] = self._number_slips(node, other_slips, answer, tolerance)
        fields |= {"answer": answer, "fraction": fraction, "tolerance": tolerance}
        return self.add(NumberBox, weight, **fields)

    def choice(
        self,
        quantity: str,
        weight: float,
        options: Sequence[str],
        among: str | None = None,
        other_slips: OtherSlips = (),
        **fields: Any,
    ) -> str:
        """`among` is a formula for what the options stand for, if that is not their own text."""
        node = self.quantities.node(quantity)
        meanings = self.value(among) if among else options
        named = dict(zip(meanings, options, strict=True))

        def picked(value: Value) -> tuple[str, ...]:
            return tuple(
                map(named.__getitem__, value.winners if type(value) is Choice else [value])
            )

        answer, *tied = right = picked(self.quantities.value(node))
        slipped = (*self._other_slips(other_slips), *self._own_slips(node))
        slips = (
            ChoiceSlip(slip.code, picked(slip.value), formula)
            for slip, formula in slipped
            # Of two, every wrong choice is the worst.
            if len(options) > 2 or slip.code != "worst-chosen"
        )
        about = self._about(quantity, node)
        if isinstance(meanings[0], Cuts | Grouping):
            about["written"] = "cut" if isinstance(meanings[0], Cuts) else "grouping"
        if all(isinstance(meaning, Grouping) for meaning in meanings):
            about["groups"] = tuple(m.groups[0] for m in meanings if isinstance(m, Grouping))
        self._formulas += filter(None, [among])
        return self.add(
            ChoiceBox,
            weight,
            answer=answer,
            tied=tuple(tied),
            options=tuple(options),
            among=among,
            slips=tuple(slip for slip in slips if set(right).isdisjoint(slip.values)),
            **about | fields,
        )

    def rows(self, quantity: str, weight: float, **fields: Any) -> str:
        node = self.quantities.node(quantity)
        rows: RowSet = self.quantities.value(node)
        return self.add(
            RowsBox,
            weight,
            answer=tuple(row + 1 for row in rows.rows),
            row_count=len(rows.table.rows),
            **self._about(quantity, node) | {"attribute": None, "path": path_to(rows)} | fields,
        )

    def tree(self, quantity: str, weight: float, **fields: Any) -> str:
        node = self.quantities.node(quantity)
        tree: Tree = self.quantities.value(node)
        about = self._about(quantity, node) | {"asks": "tree", "unpruned": tree.unpruned}
        about |= {"rules": tree.rules, "by_prediction": tree.by_prediction}
        about["validation"] = tree.validation
        return self.add(TreeBox, weight, answer=tree.root, table=tree.table, **about | fields)

    def gap_at(self, column: str, threshold: Value) -> tuple[float, float]:
        """The nearest values below and above a cut."""
        table = next(table for table in self.graph.tables.values() if column in table.numeric)
        numbers = table.numbers(column).values()
        below = max(number for number in numbers if number <= threshold)
        return float(below), float(min(number for number in numbers if number > threshold))

    def question(
        self,
        kind: str,
        table: Table | None,
        prompt: Iterable[Block],
        solution: Iterable[Block],
        minutes: float,
        figures: Figures | None = None,
        units: Mapping[str, str] | None = None,
    ) -> Question:
        """The finished question. Unless it has a title, that is the catalogue's `title.<kind>`."""
        request = self.request
        points = share_points(request.points, tuple(self.weights))
        boxes = (make(points=share) for make, share in zip(self._boxes, points, strict=True))
        formulas = (*self._formulas, *self.graph.let.values())
        names = frozenset().union(*(compiled(formula).names for formula in formulas))
        return Question(
            use=request.use,
            title=self.title or self.words.plain(f"title.{kind}"),
            points=request.points,
            table=table,
            prompt=tuple(prompt),
            parts=tuple(Part(text, tuple(ids), room) for text, ids, room in self._parts),
            boxes=tuple(boxes),
            solution=tuple(solution),
            graph=replace(self.graph, functions=self.quantities.library.needed_by(names)),
            units=dict(units) if units else None,
            minutes=round(minutes, 1),
            figures=figures,
            only_on_paper=self._only_on_paper,
            difficulty=None if request.table else request.difficulty,
        )

    def _tolerance_for(self, answer: float) -> float:
        """The usual one is too wide for a small number, unless it is the teacher's own."""
        if self.request.sets_tolerance or not answer:
            return self.request.tolerance
        in_proportion = math.floor(abs(answer) * _OF_ITS_SIZE * 10**PLACES) / 10**PLACES
        return min(self.request.tolerance, in_proportion)

    def _about(self, quantity: str, node: Call | str) -> dict[str, Any]:
        """What a quantity says of itself to those who read, mark and explain its box."""
        self._formulas.append(quantity)
        about: dict[str, Any] = {"quantity": quantity, "asks": "number", "written": None}
        if isinstance(node, Call):
            about["asks"] = about["hint"] = quantity.partition("(")[0].strip()
            if function := self.quantities.function_of(node):
                about |= {"written": function.written, "hint": function.hint or function.name}
            rows, column, *_ = *node.args, None, None
            if isinstance(rows, RowSet):
                about["path"] = path_to(rows)
                about["attribute"] = c if (c := column_of(column)) in rows.table.columns else None
        return about

    def _of_a_number(self, node: Call | str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        if isinstance(node, Call) and (f := self.quantities.function_of(node)) and f.unit:
            fields["column"] = self.quantities.key.value_of(node, f.unit)
        if counted := self.quantities.on_counts(node):
            whole, *parts = counted.args
            tallies = parts[0] if parts else (whole,)
            counts = tuple([tally.counts for tally in tallies])
            if set(map(type, chain(*counts))) <= {int}:
                fields |= {"measure": counted.function, "counts": counts}
        return fields

    def _number_slips(
        self, node: Call | str, others: OtherSlips, key: float, tolerance: float
    ) -> tuple[NumberSlip, ...]:
        if not others and (counted := self.quantities.shared(node)):
            kept, shown = _told_apart_on_counts(self.quantities.library, counted, key, tolerance)
        else:
            slips = (*self._own_slips(node), *self._other_slips(others))
            kept, shown = _told_apart(slips, key, tolerance)
        for source, shows in shown:
            self._slip_shows[source] = shows or self._slip_shows.get(source, False)
        return kept

    def _own_slips(self, node: Call | str) -> Iterator[tuple[Slipped, str | None]]:
        return ((slip, None) for slip in self.quantities.slips(node))

    def _other_slips(self, slips: OtherSlips) -> Iterator[tuple[Slipped, str | None]]:
        for place, (code, formula) in enumerate(slips):
            self._formulas.append(formula)
            with suppress(UndefinedError):
                value = self.quantities.value(self.quantities.node(formula))
                yield Slipped(code, (code, place), value), formula


_ToldApart = tuple[tuple[NumberSlip, ...], tuple[tuple[tuple[str, int], bool], ...]]


def _told_apart(
    slips: Iterable[tuple[Slipped, str | None]], key: float, tolerance: float
) -> _ToldApart:
    """Those that are out of tolerance; and of each, whether it is sure to show."""
    kept, shown = [], []
    for slip, formula in slips:
        distance = abs((value := float(first(slip.value))) - key)
        # Twice the tolerance, so that rounding cannot carry the wrong value back inside it.
        shown.append((slip.source, distance > 2 * tolerance))
        if distance > tolerance:
            kept.append(NumberSlip(slip.code, round(value, _SLIP_PLACES) + 0.0, formula))
    return tuple(dict.fromkeys(kept)), tuple(shown)


@lru_cache(maxsize=1 << 13)
def _told_apart_on_counts(library: Library, call: Call, key: float, tolerance: float) -> _ToldApart:
    return _told_apart(((slip, None) for slip in slips_of_counts(library, call)), key, tolerance)


@lru_cache(maxsize=1 << 13, typed=True)
def _stored(value: Number) -> tuple[float, str | None]:
    """In decimals, and as a fraction if it is one whose decimals do not end."""
    answer, fraction = exact(value).rounded(MOST_PLACES), exact(value).fraction
    return float(answer), str(fraction) if fraction and fraction != answer else None
