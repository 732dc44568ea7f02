"""The library's functions as a list to choose from, each with what its arguments may be."""

from dataclasses import dataclass

from exgen.core.graph.formulas import signature_of
from exgen.core.text.catalogue import Catalogue, messages
from exgen.questions.concepts.expressions import TAKES
from exgen.questions.problems.expressions import meanings
from exgen.services.authoring.form import Sort
from exgen.trees.quantities import textbook

_FIRST = "entropy"
"""Those before it pick rows, and are seldom asked for themselves."""

_SORTS = {
    "rows": ("D", "S", "V", "rows", "given", "on", "F"),
    "column": ("a", "column", "parting", "root", "s"),
    "class": ("c", "actual", "called"),
    "value": ("v", "value"),
    "measure": ("measure",),
    "tree": ("T", "tree", "one", "other"),
    "model": ("M",),
    "example": ("x", "tests"),
}


@dataclass(frozen=True)
class Parameter:
    name: str
    sort: str
    label: str
    is_needed: bool


@dataclass(frozen=True)
class Quantity:
    name: str
    signature: str
    meaning: str
    parameters: tuple[Parameter, ...] = ()
    is_measure: bool = False
    """A tree can be grown by it."""
    takes_names: bool = False
    """Its arguments can be given by name."""


def quantities(words: Catalogue, sort: Sort) -> list[Quantity]:
    listed = {q.name: q for q in (_quantity(*pair, words) for pair in meanings(words).items())}
    if sort == "concept":
        return [Quantity(n, f"{n}(…)", listed[n].meaning if n in listed else "") for n in TAKES]
    first, in_order = list(listed).index(_FIRST), list(listed.values())
    return in_order[first:] + in_order[:first]


def _quantity(signature: str, meaning: str, words: Catalogue) -> Quantity:
    name, takes = signature.partition("(")[0], signature_of(signature)
    needed = len(takes.parameters) - len(takes.defaults)
    return Quantity(
        name,
        signature,
        meaning.replace("`", ""),
        tuple(_parameter(p, place < needed, words) for place, p in enumerate(takes.parameters)),
        is_measure=f"problem.measure.{name}" in messages(),
        takes_names=name in textbook().functions,
    )


def _parameter(name: str, is_needed: bool, words: Catalogue) -> Parameter:
    sort = next((sort for sort, names in _SORTS.items() if name in names), "other")
    keys = (key for key in (f"writing.takes.{name}", f"writing.takes.{sort}") if key in messages())
    return Parameter(name, sort, next(map(words.plain, keys), name), is_needed)
