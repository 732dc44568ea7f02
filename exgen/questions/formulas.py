"""Calculations written out in LaTeX: the numbers put in, the closed form, the decimal."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from exgen.core.exact import Exact, Terms
from exgen.core.graph.arithmetic import EXACTLY, ROUGHLY, exact
from exgen.core.graph.formulas import first
from exgen.core.graph.typeset import Term, numeral, typeset, with_put_in
from exgen.core.graph.values import Call, Number, Tally
from exgen.core.table import Count, Counts
from exgen.core.text.numbers import PLACES, fixed, legibly, places_to_show, trimmed
from exgen.trees import measures
from exgen.trees.measures import Parts, sizes
from exgen.trees.quantities import of_counts

# Beyond these a closed form is of no use to a reader.
_LARGEST_PRIME = 100
_LARGEST_FACTOR = 100_000
_MOST_PLACES = 7

_remembered = lru_cache(maxsize=1 << 13)


@_remembered
def decimal(value: Exact) -> str:
    return fixed(value.rounded(PLACES))


def score(criterion: str, value: Exact) -> str:
    """Squared errors are in the target's units, and may all vanish at three decimals."""
    places = places_to_show(float(value)) if criterion == "squared_error" else PLACES
    return decimal(value) if places == PLACES else fixed(value.rounded(places), places)


@_remembered
def over(top: Count | str, bottom: Count | str) -> str:
    """A fraction. Rows that were shared out are counted in decimals."""
    above, below = (part if isinstance(part, str) else trimmed(part) for part in (top, bottom))
    return rf"\frac{{{above}}}{{{below}}}"


@_remembered
def closed_form(value: Exact) -> str:
    """Such as 1 − (3/4) log₂ 3."""
    if value.is_quotient:
        return over(_log_sum(value.top, 1), _log_sum(value.bottom, 1))
    return _log_sum(value.top, value.divisor)


def result(value: Exact, counts: Counts = ()) -> tuple[str, ...]:
    """The last steps of a calculation: the closed form, then the decimal unless it is whole.

    If the `counts` that went into it were written as decimals, it goes on in decimals.
    """
    return _result(value, all(count.denominator == 1 for count in counts))


@_remembered
def _result(value: Exact, is_of_whole_counts: bool) -> tuple[str, ...]:
    if value.fraction is not None and value.fraction.denominator == 1:
        return (f"= {closed_form(value)}",)
    rounded = f"{relation(value)} {decimal(value)}"
    if is_of_whole_counts and _is_legible(value):
        return f"= {closed_form(value)}", rounded
    return (rounded,)


def calculation(
    call: Call,
    named: Callable[[Call], str],
    known: Mapping[str, Exact] | None = None,
) -> tuple[str, ...]:
    """The steps from a quantity's definition to its decimal. `named` writes those beneath it.

    `known` has the values of some functions, where bare counts do not give them.
    """
    key, known = of_counts().key, known or {}
    operands: dict[Term, Exact] = {}

    def by_name(below: Call, value: Number) -> Term:
        operand = known.get(below.function) or exact(value)
        operands[term := numeral(operand, named(below))] = operand
        return term

    definition = typeset(key, call, by_name, numbers=EXACTLY if known else ROUGHLY)
    value = exact(definition.value if known else first(key.value_of(call)))
    counts = sizes(tuple(part.counts for part in _tallies(call)))
    *exactly, last = result(value, counts if len(call.args) > 1 else _counts_in(call))
    vanishes = any(each and not _in_places(each, PLACES).value for each in operands.values())
    if operands and value.fraction is None and not vanishes:
        exactly += _on_decimals(definition, operands, value)
    return tuple(dict.fromkeys((f"= {definition.latex}", *exactly, last)))


def _on_decimals(definition: Term, operands: Mapping[Term, Exact], value: Exact) -> list[str]:
    """The step that a student writes, to as many places as it takes to end in the decimal shown."""
    for places in range(PLACES, _MOST_PLACES):
        rounded = {term: _in_places(operand, places) for term, operand in operands.items()}
        written = with_put_in(definition, rounded)
        if decimal(exact(written.value)) == decimal(value):
            return [rf"\approx {written.latex}"]
    return []


@_remembered
def _in_places(value: Exact, places: int) -> Term:
    n = value.rounded(places)
    return numeral(n, trimmed(n) if n == int(n) else fixed(n, places))


def _tallies(call: Call) -> tuple[Tally, ...]:
    parts = call.args[-1] if call.args else ()
    return parts if type(parts) is tuple and all(type(p) is Tally for p in parts) else ()


def _counts_in(call: Call) -> Counts:
    return call.args[0].counts if call.args and isinstance(call.args[0], Tally) else ()


def in_decimals(call: Call, value: Number) -> Term:
    """How a quantity stands in a formula that is yet to be worked out."""
    value = exact(value)
    is_rational = value.fraction is not None
    return numeral(value, trimmed(value.rounded(PLACES)) if is_rational else decimal(value))


def terms(measure: str, parts: Parts) -> str:
    """A measure's definition on these counts, with the decimals of what goes into it."""
    return typeset(of_counts().key, measures.call_on(measure, parts), in_decimals).latex


def number(value: Exact) -> str:
    """A value that is put into a later calculation."""
    return closed_form(value) if _is_legible(value) else decimal(value)


def measured(value: Fraction) -> str:
    """The last step for a quantity in the target's units, such as "= 2.5" or "≈ 2.333"."""
    shown = legibly(value)
    return f"= {shown}" if Fraction(shown) == value else rf"\approx {shown}"


def mean_terms(targets: Sequence[Fraction]) -> str:
    return typeset(of_counts().key, Call("mean", (tuple(targets),)), in_decimals).latex


def squared_error_terms(targets: Sequence[Fraction], mean: Fraction) -> str:
    call = Call("squares_around", (tuple(targets), Fraction(legibly(mean))))
    return typeset(of_counts().key, call, in_decimals).latex


def relation(value: Exact) -> str:
    fraction = value.fraction
    return "=" if fraction is not None and fraction == value.rounded(PLACES) else r"\approx"


@_remembered
def entropy_terms(counts: Counts) -> str:
    return terms("entropy", (counts,))


@_remembered
def gini_terms(counts: Counts) -> str:
    return terms("gini", (counts,))


@_remembered
def shares(counts: Counts) -> str:
    return ", ".join(over(count, sum(counts)) for count in counts if count)


def _is_legible(value: Exact) -> bool:
    terms = value.top + value.bottom
    return all(p < _LARGEST_PRIME and abs(weight) < _LARGEST_FACTOR for p, weight in terms)


def _log_sum(terms: Terms, divisor: int) -> str:
    written = ""
    # Positive terms first, as a person would write it.
    for prime, weight in sorted(terms, key=lambda term: term[1] < 0):
        common = math.gcd(weight, divisor)
        top, bottom = abs(weight) // common, abs(divisor) // common
        factor = str(top) if bottom == 1 else over(top, bottom)
        term = factor if prime == 2 else rf"{factor} \log_2 {prime}".removeprefix("1 ")
        written += f" {'-' if weight < 0 else '+'} {term}"
    return written.removeprefix(" + ").strip() or "0"
