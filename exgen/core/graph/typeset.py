"""A quantity's formula in LaTeX, with the numbers put in."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from exgen.core.graph.arithmetic import EXACTLY, Arithmetic, settled
from exgen.core.graph.formulas import first
from exgen.core.graph.values import NUMBERS, Call, Number, Value
from exgen.core.graph.walk import Walk
from exgen.core.text.numbers import MOST_PLACES, PLACES, trimmed

_TERMS_WRITTEN = 12
_SIGN = re.compile(" [+-] ")
_GROUP = re.compile(r"[({].*[)}]")
_LOGS = {2: r"\log_2", 10: r"\log_{10}", math.e: r"\ln"}
_remembered = lru_cache(maxsize=1 << 12, typed=True)


_SUM, _PRODUCT, _LOG, _FRACTION, _ATOM = range(5)
"""How tightly a term binds."""


@dataclass(eq=False, slots=True)
class Term:
    """Never changed. The same shares and products recur, so each is remembered and made once."""

    body: str
    """Without its sign."""
    value: Number
    binding: int = _ATOM
    negative: bool = False
    addends: tuple["Term", ...] = ()
    made_by: tuple[Value, ...] = ()
    """The name of the operation, and its operands."""

    @property
    def latex(self) -> str:
        return f"- {self.body}" if self.negative else self.body


Show = Callable[[Call, Number], Term | None]
"""How a quantity stands in the formula of the one above it; with None, it is written out too."""


@_remembered
def numeral(value: Number, digits: str | None = None) -> Term:
    """A number that is given is shown in full, and a count of shared rows to three decimals."""
    if digits is None and type(value) is int and value >= 0:
        return Term(str(value), value)
    if digits is None:
        number = settled(value)
        ends = (number * 10**MOST_PLACES).denominator == 1 and not isinstance(value, float)
        digits = trimmed(number, MOST_PLACES if ends else PLACES)
    binding = _ATOM
    if _SIGN.search(digits) and _SIGN.search(_GROUP.sub("", digits)):
        binding = _SUM
    elif digits.startswith(r"\frac"):
        binding = _FRACTION
    return Term(f"({digits})" if digits.startswith("-") else digits, value, binding)


def _term(value: Value) -> Term:
    return value if type(value) is Term else numeral(value)


def _within(term: Term, least: int) -> str:
    if term.binding >= least:
        return term.body
    return rf"\left({term.body}\right)" if "\\" in term.body else f"({term.body})"


def _operand(term: Term, least: int) -> str:
    return rf"\left({term.latex}\right)" if term.negative else _within(term, least)


class _InLatex(Arithmetic):
    wraps = Term

    def __init__(self, numbers: Arithmetic, *, without_zeros: bool) -> None:
        self._numbers = numbers
        self._without_zeros = without_zeros

    def plain(self, value: Value) -> Value:
        return value.value if type(value) is Term else value

    def add(self, a: Value, b: Value) -> Value:
        return self._joined((a, b), ("add", a, b))

    def subtract(self, a: Value, b: Value) -> Value:
        b = _term(b)
        is_flat = b.addends and all(addend.binding == _ATOM for addend in b.addends)
        taken = map(self.negate, b.addends if is_flat else (b,))
        return self._joined((a, *taken), ("subtract", a, b))

    @_remembered
    def negate(self, a: Value) -> Value:
        a = _term(a)
        body = _within(a, _PRODUCT)
        return Term(body, -a.value, max(a.binding, _PRODUCT), not a.negative, made_by=("negate", a))

    def sum(self, terms: Sequence[Value]) -> Value:
        kept = [term for term in terms if self.plain(term) or not self._without_zeros]
        return self._joined(kept, ("sum", tuple(terms))) if kept else numeral(0)

    @_remembered
    def multiply(self, a: Value, b: Value) -> Value:
        a, b = _term(a), _term(b)
        times = " " if b.binding == _LOG else r" \times "
        body = _within(a, _PRODUCT) + times + _within(b, _PRODUCT)
        value = self._numbers.multiply(a.value, b.value)
        return Term(body, value, _PRODUCT, a.negative != b.negative, made_by=("multiply", a, b))

    @_remembered
    def divide(self, a: Value, b: Value) -> Value:
        a, b = _term(a), _term(b)
        value = self._numbers.divide(a.value, b.value)
        return Term(rf"\frac{{{a.latex}}}{{{b.latex}}}", value, _FRACTION, made_by=("divide", a, b))

    @_remembered
    def power(self, base: Value, exponent: Value) -> Value:
        base, exponent = _term(base), _term(exponent)
        raised = exponent.latex if len(exponent.latex) == 1 else f"{{{exponent.latex}}}"
        value = self._numbers.power(base.value, exponent.value)
        return Term(f"{_operand(base, _ATOM)}^{raised}", value, made_by=("power", base, exponent))

    @_remembered
    def log(self, a: Value, base: float) -> Value:
        a = _term(a)
        body = f"{_LOGS[base]} {_operand(a, _FRACTION)}"
        return Term(body, self._numbers.log(a.value, base), _LOG, made_by=("log", a, base))

    def sqrt(self, a: Value) -> Value:
        a = _term(a)
        return Term(rf"\sqrt{{{a.latex}}}", self._numbers.sqrt(a.value), made_by=("sqrt", a))

    def exp(self, a: Value) -> Value:
        a = _term(a)
        return Term(f"e^{{{a.latex}}}", self._numbers.exp(a.value), made_by=("exp", a))

    def abs(self, a: Value) -> Value:
        a = _term(a)
        return Term(rf"\left|{a.latex}\right|", self._numbers.abs(a.value), made_by=("abs", a))

    def _joined(self, values: Sequence[Value], made_by: tuple[Value, ...]) -> Term:
        terms = tuple(map(_term, values))
        if len(terms) == 1:
            return terms[0]
        written = [f"{'-' if term.negative else '+'} {term.body}" for term in terms]
        if len(written) > _TERMS_WRITTEN:
            written[2:-1] = [r"+ \cdots"]
        body = " ".join(written).replace("+ - ", "- ").removeprefix("+ ")
        value = self._numbers.sum([term.value for term in terms])
        return Term(body, value, _SUM, addends=terms, made_by=made_by)


_in_latex = _remembered(_InLatex)


class _Typesetting(Walk):
    def __init__(self, key: Walk, show: Show, numbers: Arithmetic) -> None:
        super().__init__(key.library, key.graph, numbers)
        self._key, self._show = key, show

    def call(self, name: str, args: tuple[Value, ...]) -> Value:
        if name not in self.library.functions and name not in self.graph.let:
            return self.primitive(name, args)
        if (known := self.known.get((name, args))) is None:
            known = self.known[name, args] = self._written(self.node(name, args))
        return known

    def _written(self, call: Call) -> Value:
        function = self.library.functions.get(call.function)
        if (function and function.is_a_step) or (call.args and not call.is_about_rows):
            return self.unfold(call)
        if Term in map(type, call.args):
            call = Call(call.function, tuple(map(self.numbers.plain, call.args)))
        number = first(value := self._key.call(*call))
        if not isinstance(number, NUMBERS) or type(number) is bool:
            return value
        if function and function.written in ("count", "tally", "cut"):
            return value
        return self._show(call, number) or self.unfold(call)


def typeset(key: Walk, node: Call | str, show: Show, *, numbers: Arithmetic = EXACTLY) -> Term:
    """`key` gives the values of the quantities beneath, and `numbers` that of the term."""
    walk = _Typesetting(key, show, _in_latex(numbers, without_zeros=False))
    return _term(first(walk.value(node) if isinstance(node, str) else walk.unfold(node)))


def with_put_in(term: Term, others: Mapping[Term, Term]) -> Term:
    """Worked out afresh, exactly, with others for some of its terms. No sum shows its zeros."""
    latex = _in_latex(EXACTLY, without_zeros=True)
    return _term(_again(term, others, latex))


def _again(part: Value, others: Mapping[Term, Term], latex: _InLatex) -> Value:
    if type(part) is tuple:
        return [_again(item, others, latex) for item in part]
    if type(part) is not Term:
        return part
    if not part.made_by:
        return others.get(part, part)
    operation, *operands = part.made_by
    return getattr(latex, operation)(*[_again(each, others, latex) for each in operands])
