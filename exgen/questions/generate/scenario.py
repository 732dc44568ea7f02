"""The words that make a drawn table read like a real one."""

from dataclasses import dataclass, field
from itertools import zip_longest


@dataclass(frozen=True)
class Measure:
    """How something is given as a number."""

    unit: str
    values: tuple[str, ...]
    """Decimals, in the order of an attribute's values."""


@dataclass(frozen=True)
class Quantity:
    """A number to predict in place of the class. It moves the same way as the classes do."""

    story: str
    name: str
    measure: Measure


@dataclass(frozen=True)
class Attribute:
    name: str
    values: tuple[str, ...]
    """From the value that speaks for the first class to the one that speaks for the last."""
    measure: Measure | None = None
    """For kinds that want this attribute as a number."""


@dataclass(frozen=True)
class Scenario:
    id: str
    story: str
    target: str
    scales: dict[int, tuple[str, ...]] = field(hash=False)
    """The classes in order, for each number of classes on offer."""
    attributes: tuple[Attribute, ...]
    quantity: Quantity | None = None

    def arities(self, count: int) -> tuple[int, ...]:
        """How many values `count` attributes have: many and two by turns, on every paper."""
        sizes = [len(attribute.values) for attribute in self.attributes]
        pairs = zip_longest((n for n in sizes if n > 2), (n for n in sizes if n == 2))
        return tuple(size for pair in pairs for size in pair if size)[:count]
