"""What a box should hold, given the student's own earlier boxes: a walk with those put in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from exgen.core.boxes import Box, ChoiceBox, ChoiceSlip, NumberBox, NumberSlip, RowsBox, TreeBox
from exgen.core.graph import values as graph
from exgen.core.graph.arithmetic import Arithmetic
from exgen.core.graph.formulas import translated
from exgen.core.graph.values import Call, Choice, RowSet, Tally, Tree, UndefinedError
from exgen.core.graph.walk import Walk, defined
from exgen.core.nodes import Node
from exgen.marking.verdict import Attempt, Value
from exgen.trees.primitives import Cuts, Grouping
from exgen.trees.quantities import plain_impurity

_MOSTLY_RIGHT = Fraction(1, 2)
_MOST_STEPS = 200_000
_WITHOUT_OWN_NUMBERS = frozenset((RowSet, Tally, Tree, Cuts, Grouping, str, int))
"""No arithmetic reaches a student's number, or another function, through one of these."""
_MANY_OPERATIONS = 10
"""More than a mean or a weighted sum takes, and fewer than the squared error of a cut."""


@dataclass(frozen=True)
class Followed:
    value: Value
    inputs: tuple[str, ...]
    """The boxes that went in with the student's own value."""
    needs_the_table: bool
    """The value cannot be reached without right working that the student did not write down."""
    picks_out: bool
    """It takes the table only to see which of the student's own numbers go in."""
    is_second_way: bool = False
    idle: str | None = None
    """A box that the last step subtracts though it is 0, or divides by though it is 1."""
    is_long: bool = False
    """It takes much arithmetic, if only on the student's own numbers."""


def follow(box: Box, attempt: Attempt) -> tuple[Followed, ...]:
    """Every way in which the box follows from the student's own, if any of them goes into it."""
    if box.id not in attempt.followed:
        ways = _by_every_way(box, attempt, attempt.carried)
        attempt.followed[box.id] = (*ways, *_by_the_same_slip(box, attempt))
    return attempt.followed[box.id]


def follow_own_rows(box: Box, attempt: Attempt) -> Iterator[Followed]:
    """The same on a list of rows that is not quite the right one."""
    for listing, verdict in attempt.verdicts.items():
        rows = attempt.values.get(listing)
        is_mostly_right = verdict.status == "partial" and verdict.credit >= _MOSTLY_RIGHT
        if isinstance(rows, frozenset) and is_mostly_right:
            ways = _by_every_way(box, attempt, {**attempt.carried, listing: rows})
            yield from (way for way in ways if listing in way.inputs)


def follow_slip(slip: NumberSlip | ChoiceSlip, box: Box, attempt: Attempt) -> Iterator[Followed]:
    """The same for one who makes this slip in the box's own step."""
    if not attempt.places[box.id]:
        return
    if slip.formula:
        yield from _from_either_choice(_Way(slip.formula), box, attempt, attempt.carried)
    elif box.quantity and (function := attempt.library.functions.get(_head(box, attempt))):
        for variant in function.slips:
            if variant.name == slip.code:
                way = _Way(box.quantity, step=variant.formula)
                yield from _from_either_choice(way, box, attempt, attempt.carried)


def follows_from_these(box: Box, attempt: Attempt) -> bool:
    """Whether the boxes that are filled in settle this one, with no look at the table."""
    return any(not (way.needs_the_table or way.picks_out) for way in follow(box, attempt))


def left_over_by(box: Box, attempt: Attempt) -> tuple[str, ...]:
    """The boxes whose answers make a list too short to have the item that this one is for."""
    if not (box.quantity and "[" in box.quantity):
        return ()
    run = _Run(box, attempt, attempt.carried)
    try:
        translated(box.quantity)(run)
    except IndexError:
        return run.inputs
    except (UndefinedError, ArithmeticError, ValueError):
        pass
    return ()


def _by_the_same_slip(box: Box, attempt: Attempt) -> Iterator[Followed]:
    """A row counted in the wrong class is missing from another, and a cut that is listed out of
    its turn displaces others."""
    value = attempt.values.get(box.id)
    if not (isinstance(box, NumberBox) and isinstance(value, Fraction)):
        return
    if box.written not in ("tally", "cut"):
        return
    sort = (box.asks, box.path, box.column)
    numbers = (other for other in attempt.boxes.values() if isinstance(other, NumberBox))
    alike = [other for other in numbers if (other.asks, other.path, other.column) == sort]
    earlier = {
        other.id: (own, other.key)
        for other in alike[: alike.index(box)]
        if isinstance(own := attempt.values.get(other.id), Fraction) and own != other.key
    }
    if box.written == "tally":
        surplus = sum(own - key for own, key in earlier.values())
        if abs(surplus) == 1:
            yield Followed(box.key - surplus, tuple(earlier), True, False)
        return
    unlisted = {other.key for other in alike} - {own for own, _ in earlier.values()}
    displaced = [i for i, (own, _) in earlier.items() if any(own == other.key for other in alike)]
    if displaced and value in unlisted:
        yield Followed(value, tuple(displaced[:1]), True, False)


class _Way(NamedTuple):
    formula: str
    step: str | None = None
    """In place of the definition of the formula's own function."""
    swapped: Mapping[str, str] | None = None
    """The definitions of another sound way."""


def _head(box: Box, attempt: Attempt) -> str:
    if box.id not in attempt.functions:
        call = attempt.key.quantity(box.quantity) if box.quantity else None
        attempt.functions[box.id] = call.function if call else ""
    return attempt.functions[box.id]


def _by_every_way(box: Box, attempt: Attempt, values: Mapping[str, Value]) -> Iterator[Followed]:
    if not (box.quantity and attempt.places[box.id]):
        return
    met: set[str] = set()
    yield from _from_either_choice(_Way(box.quantity), box, attempt, values, met)
    # Another way is the usual one until it comes to a function that it defines otherwise.
    for swapped in attempt.other_ways:
        if not met.isdisjoint(swapped):
            yield from _from_either_choice(_Way(box.quantity, None, swapped), box, attempt, values)


def _from_either_choice(
    way: _Way, box: Box, attempt: Attempt, values: Mapping[str, Value], met: set[str] | None = None
) -> Iterator[Followed]:
    """One who chose otherwise than the key may have gone on from either choice, or have worked
    afresh from their own, so each is tried. `met` gains the functions on the way."""
    own = _Run(box, attempt, values, way.swapped, met)
    yield from own.followed(way)
    for from_own_choice in (False, True) if own.choices else ():
        kept = {
            key: value
            for key, value in values.items()
            if (key in own.choices) == from_own_choice or isinstance(value, frozenset)
        }
        yield from _Run(box, attempt, kept, way.swapped, met).followed(way)


class _Pointer(NamedTuple):
    """A box that points at a quantity."""

    place: int
    box: Box
    is_the_keys: bool
    """No answer of the student's has made it another quantity than it is in the key."""
    stands_in: bool = False
    """It was worked out at the student's own cut, and takes this one's place in a choice."""


class Pointers(dict[Call, list[_Pointer]]):
    def __init__(self) -> None:
        self.functions: set[str] = set()
        self.boxes_seen = 0

    def add(self, call: Call, pointer: _Pointer) -> None:
        self.functions.add(call.function)
        self.setdefault(call, []).append(pointer)


def _pointers(attempt: Attempt, values: Mapping[str, Value], before: int) -> Pointers:
    """Those of the boxes before this place, at least.

    Which quantity a box holds can depend on earlier answers, as in a branch of one's own.
    """
    if (pointers := attempt.pointers.get(frozenset(values))) is None:
        pointers = attempt.pointers[frozenset(values)] = Pointers()
    for place, box in islice(enumerate(attempt.boxes.values()), pointers.boxes_seen, before):
        run = _Run(box, attempt, values)
        pointers.boxes_seen += 1
        with suppress(UndefinedError):
            if box.quantity and (call := run.quantity(box.quantity)):
                pointers.add(call, _Pointer(place, box, not run.inputs))
                is_at_a_cut = any(attempt.boxes[i].written == "cut" for i in run.own_numbers)
                if is_at_a_cut and (meant := attempt.key.quantity(box.quantity)):
                    pointers.add(meant, _Pointer(place, box, True, True))
    return pointers


class _Watched(Arithmetic):
    """Notes whether the last step leaves a number of the student's with nothing to do."""

    def __init__(self) -> None:
        self.latest: tuple[str, Fraction] | None = None
        self.idle: str | None = None
        self.operations = 0

    def subtract(self, a: graph.Value, b: graph.Value) -> graph.Value:
        self._note(b, 0)
        return super().subtract(a, b)

    def divide(self, a: graph.Value, b: graph.Value) -> graph.Value:
        self._note(b, 1)
        return super().divide(a, b)

    def add(self, a: graph.Value, b: graph.Value) -> graph.Value:
        self._note(None, None)
        return super().add(a, b)

    def multiply(self, a: graph.Value, b: graph.Value) -> graph.Value:
        self._note(None, None)
        return super().multiply(a, b)

    def sum(self, terms: Sequence[graph.Value]) -> graph.Value:
        self._note(None, None)
        return super().sum(terms)

    def _note(self, operand: graph.Value, neutral: int | None) -> None:
        self.operations += 1
        box, number = self.latest or (None, None)
        self.idle = box if number is not None and operand is number and operand == neutral else None


class _Run(Walk):
    numbers: _Watched

    def __init__(
        self,
        box: Box,
        attempt: Attempt,
        values: Mapping[str, Value],
        swapped: Mapping[str, str] | None = None,
        met: set[str] | None = None,
    ) -> None:
        super().__init__(attempt.library, attempt.graph, _Watched(), swapped, _MOST_STEPS)
        self._box, self._attempt, self._values = box, attempt, values
        self._place = attempt.places[box.id]
        self._pointers = _pointers(attempt, values, self._place)
        self.own_numbers: list[str] = []
        self.choices: list[str] = []
        """The boxes in which the student chose otherwise than the key."""
        self.others: list[str] = []
        self._met = set() if met is None else met
        self._numbers_used = 0
        self._needs_the_table = self._picks_out = self._swerved = False

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.own_numbers + self.choices + self.others))

    def followed(self, way: _Way) -> Iterator[Followed]:
        try:
            if way.step and (call := self.quantity(way.formula)):
                with defined(way.step):
                    result = self._worked_out(call, way.step)
            else:
                result = self.value(way.formula)
        except UndefinedError:
            return
        if not self.inputs or (way.swapped and not self._swerved):
            return
        box, needs_the_table, picks_out = self._box, self._needs_the_table, self._picks_out
        value: Value
        if isinstance(box, ChoiceBox):
            # Pointing at one's own largest number takes no knowledge of the boxes left blank.
            needs_the_table, picks_out = not self.own_numbers, False
            winners = result.winners if isinstance(result, Choice) else (result,)
            options = zip(box.options, self._meanings(box), strict=True)
            value = tuple(option for option, meaning in options if meaning in winners)
        elif isinstance(box, RowsBox):
            value, needs_the_table = frozenset(row + 1 for row in result.rows), True
        elif isinstance(box, TreeBox):
            value = result.root
        else:
            value = Fraction(result.winners[0] if isinstance(result, Choice) else result)
        idle = self.numbers.idle if isinstance(box, NumberBox) else None
        is_second, is_long = bool(way.swapped), self.numbers.operations >= _MANY_OPERATIONS
        yield Followed(value, self.inputs, needs_the_table, picks_out, is_second, idle, is_long)

    def call(self, name: str, args: tuple[graph.Value, ...]) -> graph.Value:
        is_defined = name in self.library.functions or name in self.graph.let
        if not is_defined and name not in self._pointers.functions:
            self.spend(1)
            return self.primitive(name, args)
        if (known := self.known.get((name, args))) is None:
            before, call = self._numbers_used, self.node(name, args)
            pointers = self._pointers.get(call) if call.function in self._pointers.functions else ()
            earlier = pointers and [p for p in pointers if p.place < self._place]
            if earlier:
                stand_ins = [p for p in earlier if p.stands_in]
                is_choice = isinstance(self._box, ChoiceBox)
                earlier = (is_choice and stand_ins) or [p for p in earlier if not p.stands_in]
            value = self._put_in(call, earlier[-1]) if earlier else self._worked_out(call)
            if name not in self.library.functions and not earlier:
                return value
            known = self.known[name, args] = value, self._numbers_used - before
        self._numbers_used += known[1]
        return known[0]

    def _worked_out(self, call: Call, formula: str | None = None) -> graph.Value:
        self._met.add(call.function)
        if formula is None and self._is_from_the_table_alone(call):
            self._met |= self.library.names_within(call.function)
            return self._from_the_table(call)
        before = self._numbers_used
        value = self.unfold(call, formula)
        if function := self.library.functions.get(call.function):
            self._swerved |= function.name in self.swapped
            effort = function.effort or ("working" if call.is_about_rows else "none")
            self._picks_out |= effort == "picking"
            self._needs_the_table |= effort == "working" and self._numbers_used == before
        return value

    def _is_from_the_table_alone(self, call: Call) -> bool:
        """Whether it takes working, and no box holds anything that goes into that."""
        function = self.library.functions.get(call.function)
        # Only of a choice is it asked how long a step is, once the step needs the table.
        if not function or self.swapped or isinstance(self._box, ChoiceBox):
            return False
        within = self.library.names_within(call.function)
        return (
            function.effort in (None, "working")
            and call.is_about_rows
            and self._pointers.functions.isdisjoint(within)
            and self.graph.let.keys().isdisjoint(within)
            and _WITHOUT_OWN_NUMBERS.issuperset(map(type, call.args))
        )

    def _from_the_table(self, call: Call) -> graph.Value:
        """Once for all of a student's boxes; an impurity, once for all students."""
        self._needs_the_table, self.numbers.idle = True, None
        if call.function in self.library.of_counts and len(call.args) == 1:
            return plain_impurity(self.library, call.function, call.args[0].counts)
        walk = self._attempt.unaided
        walk.steps = self.steps
        return walk.call(*call)

    def _put_in(self, call: Call, pointer: _Pointer) -> graph.Value:
        box, own = pointer.box, self._values.get(pointer.box.id)
        match box:
            case NumberBox() if isinstance(own, Fraction):
                self.own_numbers.append(box.id)
                # A threshold only picks rows: what is worked out on them is still the table's.
                self._numbers_used += box.written != "cut"
                self.numbers.latest = box.id, own
                return own
            case NumberBox():
                self._needs_the_table = True
                return box.key if pointer.is_the_keys else self._attempt.key.call(*call)
            case ChoiceBox():
                chosen = own[0] if isinstance(own, tuple) and len(own) == 1 else None
                if chosen is None and not pointer.is_the_keys:
                    return self._attempt.key.call(*call)
                if chosen not in (None, box.answer):
                    self.choices.append(box.id)
                return self._meanings(box)[box.options.index(chosen or box.answer)]
            case RowsBox() if isinstance(own, frozenset):
                right: RowSet = self._worked_out(call)
                self.others.append(box.id)
                return replace(right, rows=tuple(sorted(row - 1 for row in own)))
            case TreeBox():
                if not isinstance(own, Node):
                    raise ValueError("there is no tree to go on from")
                self.others.append(box.id)
                rules = box.rules or self.graph.rules.get("rules")
                return Tree(own, box.table, rules.prefer if rules else (), box.unpruned)
        return self._worked_out(call)

    def _meanings(self, box: ChoiceBox) -> tuple[graph.Value, ...]:
        return tuple(self._attempt.key.value(box.among)) if box.among else box.options
