"""A question's graph as the steps of a student's working, each of which can be asked as a box.

A quantity is a step if it has a box, a name in the catalogue, or a teacher's own definition. The
walk goes straight through any other.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.blocks import Block, Formula, TreePicture
from exgen.core.boxes import Box, ChoiceBox, NumberBox, NumberSlip, TreeBox
from exgen.core.exam import Question
from exgen.core.graph.arithmetic import settled
from exgen.core.graph.formulas import first
from exgen.core.graph.typeset import typeset
from exgen.core.graph.values import Call, Choice, RowSet, Tally, Tree, UndefinedError, Value
from exgen.core.graph.walk import NO_GRAPH, Walk, defined
from exgen.core.nodes import leaves
from exgen.core.text.catalogue import Catalogue, messages
from exgen.core.text.spans import Math, Text
from exgen.questions.formulas import in_decimals
from exgen.questions.problems.symbols import in_words
from exgen.trees.primitives import Cuts, column_of
from exgen.trees.quantities import Quantities, is_number, textbook
from exgen.tutor.checking import Check
from exgen.tutor.focus import Focus, focus_on
from exgen.tutor.step_names import Names, has_a_name

Quantity = Call | str
"""Text is a formula over several."""

STEP = "step"
"""The id of the box in which a step is asked."""

BY_HAND = {
    "threshold": "cut_by(D, a, cut_error if is_numeric(D, target(D))"
    " else gini_index if rule(rules, 'criterion') == 'gini_index' else gain)",
    "accuracy_before": "hits(standing(T, V, k), V) / count(V)",
    "accuracy_after": "hits(with_leaf(T, V, k, 0), V) / count(V)",
}
"""How a student works a function out, where its definition takes a short cut."""

_COUNTS = ("count", "class_count")
_TWO_DECIMALS, _OF_ITS_SIZE = 0.005, 0.2
LONGEST_FORMULA = 400
_A_BARE_NUMBER = re.compile(r"\(?-?[\d.]+\)?")


@dataclass(frozen=True)
class Step:
    quantity: Quantity
    name: Text
    symbol: Text
    box: NumberBox | ChoiceBox
    """It stands alone: nothing is followed through into it."""
    meanings: tuple[Value, ...] = ()
    """What a choice's options stand for."""
    on_sheet: Box | None = None

    @property
    def function(self) -> str:
        return self.quantity.function if isinstance(self.quantity, Call) else ""

    @property
    def title(self) -> Text:
        return (*self.name, " · ", *self.symbol) if self.symbol else self.name

    @property
    def is_a_count(self) -> bool:
        return self.box.written in ("count", "tally")

    def meant(self, check: Check) -> Value | None:
        """An answer to it, as a value of the graph."""
        if isinstance(check.value, Fraction):
            return check.value
        if isinstance(self.box, ChoiceBox) and isinstance(check.value, tuple) and check.value:
            return self.meanings[self.box.options.index(check.value[0])]
        return None


class Steps:
    def __init__(self, question: Question, checks: Mapping[str, Check], words: Catalogue) -> None:
        """Where the student has broken a tie in another way than the key, the steps follow them."""
        self.question, self.words = question, words
        self.quantities = Quantities(question.graph or NO_GRAPH)
        self.names = Names(question, self.quantities, words)
        self.boxes: dict[Quantity, Box] = {}
        self.quantity_of: dict[str, Quantity] = {}
        self._ties: dict[Call, Value] = {}
        for box in question.boxes:
            if box.quantity:
                quantity = self.quantities.node(box.quantity)
                if self._ties:
                    walk = _OneLevel(self, self._ties.__contains__, self._ties)
                    with suppress(UndefinedError):
                        quantity = walk.quantity(box.quantity) or quantity
                self.quantity_of[box.id] = quantity
                self.boxes.setdefault(quantity, box)
                if isinstance(quantity, Call) and box.id in checks:
                    self._note_tie(quantity, checks[box.id])

    def value(self, quantity: Quantity) -> Value:
        if isinstance(quantity, Call):
            return self.quantities.key.value_of(quantity, BY_HAND.get(quantity.function))
        return self.quantities.value(quantity)

    def value_from(self, quantity: Quantity, own: Mapping[Call, Value]) -> Value | None:
        """With the student's own values for the steps just beneath it."""
        with suppress(UndefinedError):
            return first(_OneLevel(self, own.__contains__, own).through(quantity))
        return None

    def beneath(self, quantity: Quantity, chosen: Value | None = None) -> list[Call]:
        """In the order of working. Under a choice, only `chosen` and the best need be compared."""
        walk = _OneLevel(self, lambda call: call != quantity and self._is_a_step(call))
        value = walk.through(quantity)
        found: list[Call] = []
        for call in walk.found:
            # The same thing under another name is not asked twice.
            is_alias = len(walk.found) == 1 or not call.is_about_rows
            is_same = is_alias and first(self.value(call)) == first(value)
            found += self.beneath(call, chosen) if is_same else [call]
        if isinstance(value, Choice) and chosen is not None:
            options = _options(value, quantity)
            if is_number(chosen) and chosen not in options:
                chosen = min(options, key=lambda option: abs(option - chosen))
            others = set(options) - {chosen, value.winners[0]}
            found = [call for call in found if others.isdisjoint(_mentioned(call))]
        return list(dict.fromkeys(found))

    def inputs(self, box: Box) -> list[Box]:
        """The earlier boxes that say which rows, split or tree this one is about."""
        own = self.quantity_of[box.id]
        walk = _OneLevel(self, lambda call: call != own and call in self.boxes, self._ties)
        with suppress(UndefinedError):
            walk.quantity(box.quantity or "")
        earlier = self.question.boxes[: self.question.boxes.index(box)]
        return [self.boxes[call] for call in walk.found if self.boxes[call] in earlier]

    def used_by(self, box: Box) -> list[Box]:
        """The earlier boxes whose numbers or choices go straight into this one."""
        if box.id not in self.quantity_of:
            return []
        beneath = self.beneath(self.quantity_of[box.id])
        used = [*self.inputs(box), *(self.boxes[call] for call in beneath if call in self.boxes)]
        earlier = self.question.boxes[: self.question.boxes.index(box)]
        return [b for b in earlier if b in used and isinstance(b, NumberBox | ChoiceBox)]

    def step(self, quantity: Quantity, on_sheet: Box | None = None) -> Step:
        on_sheet = on_sheet or self.boxes.get(quantity)
        name, symbol = on_sheet.label if on_sheet else (), on_sheet.label if on_sheet else ()
        if isinstance(quantity, Call) and (not on_sheet or has_a_name(quantity.function)):
            name = self.names.of(quantity)
            symbol = symbol or self.names.symbol(quantity)
        symbol = () if name == symbol else symbol
        box, meanings = self._box(quantity, on_sheet)
        return Step(quantity, name, symbol, replace(box, label=name), meanings, on_sheet)

    def slips(self, step: Step) -> tuple[NumberSlip, ...]:
        if not isinstance(step.box, NumberBox) or step.function in BY_HAND or step.is_a_count:
            return ()
        slips = (
            NumberSlip(s.code, float(first(s.value))) for s in self.quantities.slips(step.quantity)
        )
        return tuple(s for s in slips if abs(s.value - step.box.answer) > step.box.tolerance)

    def focus(self, quantity: Quantity, *, exactly: bool = False) -> Focus | None:
        """`exactly` leaves only the rows that a count counts."""
        if not isinstance(quantity, Call) or (rows := self.names.rows_of(quantity)) is None:
            return None
        table, (_, *others) = rows.table, quantity.args
        if exactly and quantity.function == "class_count":
            rows = self.quantities.key.call("subset", (rows, table.target, others[0]))
        columns = {c for c in map(column_of, others[:1]) if c in table.attributes}
        by_class_alone = self.quantities.on_counts(quantity) or quantity.function in _COUNTS
        is_narrow = (columns or by_class_alone) and Tree not in map(type, quantity.args)
        return focus_on(self.question, rows, columns if is_narrow else None, self.words)

    def focus_of(self, box: Box, checks: Mapping[str, Check]) -> Focus | None:
        """None if it needs a figure, or if its rows would give an earlier answer away."""
        quantity = self.quantity_of.get(box.id)
        if not isinstance(quantity, Call) or isinstance(box, TreeBox):
            return None
        is_known = all(checks[b.id].is_right for b in self.inputs(box))
        return self.focus(quantity) if is_known and Tree not in map(type, quantity.args) else None

    def pictures(self, quantity: Quantity) -> Iterator[Block]:
        """A tree that is neither printed nor asked for, such as one half pruned."""
        if isinstance(quantity, Call) and quantity.args and type(tree := quantity.args[0]) is Tree:
            printed = [b.tree for b in self.question.prompt if isinstance(b, TreePicture)]
            asked = [box.answer for box in self.question.boxes if isinstance(box, TreeBox)]
            is_new = tree.root not in (*printed, *asked) and tree not in self._ties.values()
            if is_new and quantity.function not in BY_HAND:
                yield TreePicture(tree.root)

    def formula(self, step: Step) -> Iterator[Block]:
        """With the right numbers put in, and the last step left to the student."""
        if not isinstance(step.box, NumberBox) or step.is_a_count or step.function in BY_HAND:
            return
        steps = self.beneath(step.quantity)
        terms = typeset(
            self.quantities.key,
            step.quantity,
            lambda call, value: in_decimals(call, value) if call in steps else None,
        ).latex
        if is_worth_showing(terms):
            yield left_to_do(step.symbol, terms)

    def _note_tie(self, call: Call, check: Check) -> None:
        box, is_right = check.box, check.is_right
        if is_right and isinstance(box, ChoiceBox) and check.value != (box.answer,):
            self._ties[call] = self.step(call, box).meant(check)
        is_a_tree = is_right and isinstance(box, TreeBox)
        if (
            is_a_tree
            and check.tree
            and set(leaves(check.tree)) != set(leaves(self.value(call).root))
        ):
            self._ties[call] = replace(self.value(call), root=check.tree)

    def _is_a_step(self, call: Call) -> bool:
        if call.function in _COUNTS and type(call.args[0]) is Tally:
            return False
        if call in self.boxes:
            return isinstance(self.boxes[call], NumberBox | ChoiceBox)
        if call.function in textbook():
            return has_a_name(call.function)
        return bool(call.args) and is_number(first(self.value(call)))

    def _box(
        self, quantity: Quantity, on_sheet: Box | None
    ) -> tuple[NumberBox | ChoiceBox, tuple[Value, ...]]:
        value = self.value(quantity)
        winners = value.winners if isinstance(value, Choice) else (value,)
        is_the_keys = on_sheet and self.quantities.node(on_sheet.quantity or "") == quantity
        if isinstance(on_sheet, NumberBox) and is_the_keys:
            alone = replace(on_sheet, id=STEP, quantity=None, counts=None, measure=None, slips=())
            return alone, ()
        function = self.quantities.function_of(quantity)
        hint = (function.hint or function.name) if function else None
        if isinstance(on_sheet, ChoiceBox):
            among, options = on_sheet.among, on_sheet.options
            meanings = tuple(self.quantities.value(among)) if among else options
            choice = replace(on_sheet, id=STEP, quantity=None, among=None, slips=())
        elif not is_number(value) and not isinstance(on_sheet, NumberBox):
            among = function.among if function else None
            meanings = self._meanings(quantity, value, among)
            options = tuple(self._option(quantity, meaning) for meaning in meanings)
            choice = ChoiceBox(
                id=STEP, asks=STEP, points=1, label=(), hint=hint, answer="", options=options
            )
        else:
            written = function.written if function else "count" if not on_sheet else None
            key = settled(winners[0])
            is_whole = written in ("count", "tally") and key.denominator == 1
            usual = min(_TWO_DECIMALS, abs(float(key)) * _OF_ITS_SIZE or _TWO_DECIMALS)
            tolerance = 0 if is_whole else max(usual, self.quantities.interval(quantity).stray)
            number = NumberBox(
                id=STEP, asks=STEP, points=1, label=(), answer=float(key), tolerance=tolerance
            )
            return replace(number, hint=hint, written=written), ()
        answer, *tied = (o for o, m in zip(options, meanings, strict=True) if m in winners)
        return replace(choice, answer=answer, tied=tuple(tied)), meanings

    def _meanings(self, quantity: Quantity, value: Value, among: str | None) -> tuple[Value, ...]:
        """What a choice is made from. A class that is predicted is one of the tree's."""
        assert isinstance(quantity, Call)
        if isinstance(value, Choice):
            return _options(value, quantity)
        if among:
            return tuple(self.quantities.key.value_of(quantity, among))
        tree: Tree = quantity.args[0]
        return tuple(dict.fromkeys((*tree.table.classes, value)))

    def _option(self, quantity: Quantity, meaning: Value) -> str:
        function = self.quantities.function_of(quantity)
        if function and function.written == "decision" and f"step.to.{meaning}" in messages():
            return self.words.plain(f"step.to.{meaning}")
        is_a_path = type(meaning) is tuple and all(type(test) is tuple for test in meaning)
        return self.names.node(meaning) if is_a_path else in_words(meaning, self.words)


def is_worth_showing(terms: str) -> bool:
    return len(terms) <= LONGEST_FORMULA and not _A_BARE_NUMBER.fullmatch(terms)


def left_to_do(label: Text, terms: str) -> Formula:
    left = [span.math for span in label if isinstance(span, Math) and len(label) == 1]
    return Formula((*left, f"= {terms}" if left else terms, "= {?}"))


def _options(choice: Choice, quantity: Quantity) -> tuple[Value, ...]:
    """With those that a filter ruled out before they were scored."""
    lists = quantity.args if isinstance(quantity, Call) else ()
    wider = (arg for arg in lists if type(arg) is tuple and set(arg) >= choice.scores.keys())
    return next(wider, tuple(choice.scores))


def _mentioned(call: Call) -> Iterator[Value]:
    for arg in call.args:
        if type(arg) not in (RowSet, Tree, int):
            yield from (arg, *(arg.thresholds if isinstance(arg, Cuts) else ()))


def in_one_form(walk: Walk, name: str, args: tuple[Value, ...]) -> Call:
    """Formulas count the rows of a class under two names."""
    return Call("class_count", args) if name == "in_class" else walk.node(name, args)


class _OneLevel(Walk):
    """It stops at some calls, notes them, and goes on with their right value or with `own`."""

    def __init__(
        self, steps: Steps, stops: Callable[[Call], bool], own: Mapping[Call, Value] | None = None
    ) -> None:
        self._key = steps.quantities.key
        super().__init__(self._key.library, self._key.graph, self._key.numbers, BY_HAND)
        self._stops, self._own = stops, own or {}
        self.found: dict[Call, None] = {}

    def through(self, quantity: Quantity) -> Value:
        if isinstance(quantity, str):
            return self.value(quantity)
        with defined(quantity.function):
            return self.unfold(quantity)

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        call = in_one_form(self._key, name, args)
        is_primitive = name not in self.library.functions and name not in self.graph.let
        if (not is_primitive or has_a_name(call.function)) and self._stops(call):
            self.found[call] = None
            return self._own[call] if call in self._own else self._key.call(*call)
        if is_primitive:
            return self.primitive(name, args)
        if call not in self.known:
            self.known[call] = self.unfold(call)
        return self.known[call]
