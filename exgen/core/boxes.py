"""Answer boxes. With the graph, they are all that marking needs: it knows no kinds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from exgen.core.blocks import Plane
from exgen.core.graph.definitions import Written
from exgen.core.nodes import Node, Path
from exgen.core.once import once
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.numbers import PLACES, as_written, fixed
from exgen.core.text.spans import Text
from exgen.core.unions import ByType

_MOST_PLACES = 8


@dataclass(frozen=True, slots=True)
class NumberSlip:
    code: str
    value: float
    """What a student who makes this slip throughout, and no other, would write."""
    formula: str | None = None
    """Given if it is no slip in a function's definition, but another quantity altogether."""


@dataclass(frozen=True)
class ChoiceSlip:
    code: str
    values: tuple[str, ...]
    formula: str | None = None


@dataclass(frozen=True, slots=True)
class WrongValue:
    """A wrong number that comes with its own explanation."""

    value: float
    why: str
    slip: str | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    """An option that an author wrote, rather than a name from a table."""

    text: Text
    why: str = ""
    """Why it is wrong, or right."""
    slip: str | None = None
    also: tuple[str, ...] = ()
    """Other ways to write it."""
    sign: str = ""
    """What a student writes on paper in place of its letter, such as √."""


@dataclass(frozen=True)
class NamedSplit:
    """A split of a tree that the student has already chosen in an earlier box."""

    box: str
    """A choice of attribute, or a number box for the threshold."""
    depth: int = 0
    row: int = 1
    """A row, numbered from 1, that reaches the split."""
    attribute: str | None = None
    """Given if the box asks only for this attribute's best cut or grouping."""
    sides: tuple[tuple[int, ...], ...] | None = None
    """If that box is a choice: for each option, the rows on one side of its split."""


@dataclass(frozen=True)
class NamedPruning:
    """A node of a given tree that the student has chosen to prune or keep in an earlier box."""

    box: str
    """A choice whose first option is to prune, or a number box for the node's g(t)."""
    path: Path


@dataclass(frozen=True, kw_only=True)
class _Box:
    id: str
    asks: str
    """Boxes that ask the same are of one sort. Nothing is decided by what the name is."""
    points: float
    label: Text
    """What the sheet prints beside the box. It gives away no answer."""
    attribute: str | None = None
    path: dict[str, str] | None = None
    quantity: str | None = None
    """A formula over the question's graph."""
    written: Written | None = None
    hint: str | None = None
    """The catalogue's `tutor.idea.<hint>`."""


@dataclass(frozen=True, kw_only=True)
class NumberBox(_Box):
    type: Literal["number"] = "number"
    answer: float
    tolerance: float
    fraction: str | None = None
    """The answer as "24/49", where it is rational and its decimals do not end."""
    between: tuple[float, float] | None = None
    """For a threshold, which is marked by the partition that it makes: the first is allowed, and
    anything below the second."""
    other_cuts: tuple[tuple[float, float], ...] | None = None
    """The same for each threshold that a student's own choice may lead to."""
    column: str | None = None
    """The one whose unit the number has."""
    measure: str | None = None
    counts: tuple[tuple[int, ...], ...] | None = None
    """The number is that function of these class counts, of each subset."""
    slips: tuple[NumberSlip, ...] = ()
    wrong_values: tuple[WrongValue, ...] | None = None

    @once
    def key(self) -> Fraction:
        return Fraction(self.fraction) if self.fraction else as_written(self.answer)

    @property
    def places(self) -> int:
        """The usual decimals; or more, if they would put the key out of tolerance, or at 0."""
        if min(self.tolerance, abs(self.answer)) >= 10**-PLACES:
            return PLACES
        for places in range(PLACES, _MOST_PLACES):
            shown = Fraction(fixed(self.key, places))
            if abs(shown - self.key) <= self.tolerance and (shown or not self.key):
                return places
        return _MOST_PLACES


@dataclass(frozen=True, kw_only=True)
class ChoiceBox(_Box):
    type: Literal["choice"] = "choice"
    answer: str
    options: tuple[str, ...]
    """Lettered A, B, ... in this order."""
    tied: tuple[str, ...] = ()
    """The other options that are just as right."""
    among: str | None = None
    """A formula for what the options stand for, if that is not their own text."""
    groups: tuple[tuple[str, ...], ...] | None = None
    """Where each option parts the attribute's values in two: the values on one side."""
    slips: tuple[ChoiceSlip, ...] = ()
    wordings: tuple[Wording, ...] | None = None
    """One for each option, whose plain text is in `options`."""

    @property
    def signs(self) -> dict[str, str]:
        """By option, if they are answered with signs, so that a sheet need not list them."""
        return {
            o: w.sign for o, w in zip(self.options, self.wordings or (), strict=False) if w.sign
        }


@dataclass(frozen=True, kw_only=True)
class MultipleBox(_Box):
    """A choice of all the options that are right. Some are, and some are not."""

    type: Literal["multiple"] = "multiple"
    answer: tuple[str, ...]
    options: tuple[str, ...]
    wordings: tuple[Wording, ...]


@dataclass(frozen=True, kw_only=True)
class WordsBox(_Box):
    """A word or two. A person judges any that are not listed."""

    type: Literal["words"] = "words"
    answer: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EssayBox(_Box):
    """A few sentences, which a person marks."""

    type: Literal["text"] = "text"
    answer: str
    rubric: tuple[str, ...]
    rubric_points: tuple[float, ...] | None = None
    """Of each item. They add up to `points`. None if the items count alike."""
    axes: Plane | None = None
    """Blank ones, which a sheet prints in the box, if the answer is a drawing."""


@dataclass(frozen=True, kw_only=True)
class RowsBox(_Box):
    """A multiple choice among the rows of the table, answered by writing their numbers."""

    type: Literal["rows"] = "rows"
    answer: tuple[int, ...]
    """Row numbers as printed, from 1."""
    row_count: int


@dataclass(frozen=True, kw_only=True)
class TreeBox(_Box):
    type: Literal["tree"] = "tree"
    answer: Node
    """One right tree. Ties may allow others."""
    table: Table
    rules: Rules | None = None
    """How the tree is grown. Without them, as after pruning, only `answer` and `tied` are right."""
    by_prediction: bool = False
    """Whether any tree is right that predicts as `answer` does, for every possible input."""
    tied: tuple[Node, ...] | None = None
    """The other trees that pruning leaves if tied votes go otherwise."""
    validation: Table | None = None
    """The rows that accuracy is measured on. With `rules`, a split is made only if it raises it."""
    tolerance: float | None = None
    """For regression leaves, if the teacher has set one."""
    named_splits: tuple[NamedSplit, ...] = ()
    unpruned: Node | None = None
    """The tree on the sheet that `answer` is pruned from. Copying it earns nothing."""
    named_prunings: tuple[NamedPruning, ...] = ()
    alpha: float | None = None
    """Given if `named_prunings` hold g(t): the weakest link goes while it is no more than this."""


Box = Annotated[
    NumberBox | ChoiceBox | MultipleBox | WordsBox | EssayBox | RowsBox | TreeBox,
    ByType,
]


def letters(position: int) -> str:
    """A, B, ... Z, AA, AB, ... for positions from 0: options, boxes and master papers."""
    rounds, place = divmod(position, 26)
    return (letters(rounds - 1) if rounds else "") + chr(ord("A") + place)
