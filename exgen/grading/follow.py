"""What a box should hold, given the student's own earlier boxes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import assert_never

from exgen.grading.verdict import Attempt, Value, shown
from exgen.model.boxes import Box, ChoiceBox, NumberBox, Operation, Step
from exgen.text.numbers import as_written

_SAME_IN_A_ROW = 3


@dataclass(frozen=True)
class Followed:
    value: Value
    inputs: tuple[str, ...]
    """The boxes that went in with the student's own value."""
    earns: bool
    """Whether reaching the value shows real work, and so earns carried credit."""

    def describe(self, attempt: Attempt) -> str:
        """Such as "1a = 0.652, 1b = 0.694"."""

        def written(value: Value) -> str:
            assert isinstance(value, Fraction | tuple)
            return shown(value) if isinstance(value, Fraction) else value[0]

        return attempt.words.listed(
            f"{box} = {written(attempt.values[box])}" for box in self.inputs
        )


class _UndefinedError(Exception):
    """The student's numbers give the formula no value."""


def follow(step: Step | None, box: Box, attempt: Attempt) -> Followed | None:
    if step is None:
        return None
    run = _Run(box, attempt)
    try:
        value = run.value_of(step)
    except _UndefinedError:
        return None
    inputs = tuple(dict.fromkeys(run.inputs))
    supported = run.used_true_working or any(attempt.verdicts[i].can_carry for i in inputs)
    astray = [i for i in inputs if attempt.verdicts[i].status != "correct"]
    chose_otherwise = any(isinstance(attempt.boxes[i], ChoiceBox) for i in inputs)
    real_work = not _is_trivial(value, inputs, astray, attempt)
    return Followed(value, inputs, bool(astray or chose_otherwise) and supported and real_work)


@dataclass
class _Run:
    box: Box
    attempt: Attempt
    inputs: list[str] = field(default_factory=list)
    used_true_working: bool = False
    """The result cannot be reached without a right value that the student did not write down."""

    def value_of(self, step: Step) -> Value:
        if step.op == "case":
            return self._case(step)
        if step.op == "rows":
            self.used_true_working = True
            return frozenset(row for row in step.args if isinstance(row, int))
        if step.op in ("argmax", "argmin"):
            return self._extreme(step)
        self.used_true_working |= step.op == "unboxed"
        return _calculate(step.op, [self._number(arg) for arg in step.args])

    def _case(self, step: Step) -> Value:
        choice = self.attempt.boxes[str(step.args[0])]
        assert isinstance(choice, ChoiceBox)
        chosen = self.attempt.values.get(choice.id)
        option = choice.answer
        if isinstance(chosen, tuple) and len(chosen) == 1:
            self.inputs.append(choice.id)
            option = chosen[0]
        result = step.args[1 + choice.options.index(option)]
        assert isinstance(result, Step)
        return self.value_of(result)

    def _extreme(self, step: Step) -> tuple[str, ...]:
        assert isinstance(self.box, ChoiceBox)
        running = zip(self.box.options, step.args, strict=True)
        scores = {option: self._number(arg) for option, arg in running if arg is not None}
        # Pointing at one's own largest number takes no knowledge of the boxes left blank.
        self.used_true_working = False
        self.inputs = [i for i in self.inputs if i in step.args]
        best = (max if step.op == "argmax" else min)(scores.values())
        return tuple(option for option, score in scores.items() if score == best)

    def _number(self, arg: Step | str | float | None) -> Fraction:
        if isinstance(arg, int | float):
            return as_written(arg)
        if isinstance(arg, Step):
            value = self.value_of(arg)
        elif arg and arg in self.attempt.values:
            self.inputs.append(arg)
            value = self.attempt.values[arg]
        else:
            source = self.attempt.boxes[str(arg)]
            assert isinstance(source, NumberBox)
            self.used_true_working = True
            value = source.key
        assert isinstance(value, Fraction)
        return value


def _calculate(op: Operation, numbers: Sequence[Fraction]) -> Fraction:
    try:
        match op:
            case "add" | "unboxed":
                return sum(numbers, Fraction())
            case "subtract":
                return numbers[0] - numbers[1]
            case "multiply":
                return math.prod(numbers, start=Fraction(1))
            case "divide":
                return numbers[0] / numbers[1]
            case "information":
                return Fraction(-math.log2(numbers[0]))
            case "entropy":
                shares = [count / sum(numbers) for count in numbers if count]
                return Fraction(-math.fsum(share * math.log2(share) for share in shares))
            case "gini":
                return 1 - sum((count**2 for count in numbers), Fraction()) / sum(numbers) ** 2
            case "argmax" | "argmin" | "case" | "rows":
                raise TypeError(f"{op} gives no number")
            case _:
                assert_never(op)
    except (ArithmeticError, ValueError):
        raise _UndefinedError from None


def _is_trivial(value: Value, inputs: Sequence[str], astray: Sequence[str], work: Attempt) -> bool:
    """Whether the student's numbers leave nothing to work out, as when all are zero or equal."""
    numbers = [number for i in inputs if isinstance(number := work.values[i], Fraction)]
    if len(numbers) > 1 and len(set(numbers)) == 1:
        return True
    wrong = [i for i in astray if isinstance(work.values[i], Fraction)]
    if any(_is_filler(i, work) for i in wrong):
        return True
    # Subtracting 0, or dividing by 1, only copies the other number.
    neutral = any(work.values[i] in (0, 1) for i in wrong)
    return neutral and (value == 0 or value in numbers or not any(numbers))


def _is_filler(box_id: str, attempt: Attempt) -> bool:
    """Whether the same number was put in every box that asks for the same thing."""
    box = attempt.boxes[box_id]
    alike = [
        attempt.values[other.id]
        for other in attempt.boxes.values()
        if other.asks == box.asks and other.id in attempt.values
    ]
    return len(alike) >= _SAME_IN_A_ROW and len(set(alike)) == 1
