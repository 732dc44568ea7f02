"""What a page is made of. A document is arranged from these elements once, for every format.

The writers know nothing else: templates/pdf/layout.typ.jinja, templates/html/layout.html.jinja and
word/writer.py. Every word in an element is already in the document's language. Lengths are in
millimetres, and sizes of type in points. No element is ever changed, but the commonest are not
frozen, which would make them three times as slow to make.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, TypeVar

from exgen.core.blocks import Block, Paragraph, Plane
from exgen.core.exam import Student
from exgen.core.text.spans import Span, Strong
from exgen.documents.widths import text_ems

T = TypeVar("T")
Align = Literal["left", "center", "right"]

_WIDEST_HANGING_LABEL = 1.6
"""In ems."""
_LONE_HYPHEN = re.compile(r"(?<![^\s(（“：，、])-(?=$|[.,;:)，。；：、）”])")


@dataclass(frozen=True, slots=True)
class Styled:
    look: Literal["faint", "aside", "code", "whole"]
    """An aside is small as well as faint. What is whole is not broken, if a line can hold it."""
    text: "Line"


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


Line = tuple[Span | Styled | LineBreak, ...]


@dataclass(frozen=True, kw_only=True)
class Title:
    """Centred lines. Those that are empty are left out."""

    type: ClassVar = "title"
    above: str = ""
    title: str = ""
    subtitle: str = ""
    facts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RuledHeading:
    type: ClassVar = "ruled-heading"
    label: str
    title: str
    points: str
    """At the right edge."""
    aside: str = ""


@dataclass(frozen=True, slots=True)
class SectionHeading:
    type: ClassVar = "section-heading"
    text: str
    to_fill: tuple[str, ...] = ()
    """The names of cells beside it for the marker, such as 得分 and 评卷人."""


@dataclass(frozen=True, slots=True)
class Caption:
    """The name of the list or table that follows."""

    type: ClassVar = "caption"
    text: str


@dataclass(frozen=True, slots=True)
class Note:
    """Small print. It stays with what follows, unless it is faint."""

    type: ClassVar = "note"
    text: Line
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Instructions:
    type: ClassVar = "instructions"
    lines: tuple[Line, ...]
    numbered: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Prose:
    """A prompt, a solution or a report."""

    type: ClassVar = "prose"
    blocks: tuple[Block, ...]
    tight: bool = False
    """Its fractions are set as in a line of text."""


@dataclass(frozen=True, slots=True)
class Fields:
    """Each label, with a line that its value stands on or is written on."""

    type: ClassVar = "fields"
    fields: tuple[tuple[str, str], ...]


@dataclass(slots=True, unsafe_hash=True)
class Frame:
    """Where one answer is written. It shows its box's id."""

    id: str
    width: float | None
    """None for the width of the text."""
    height: float
    label: Line = ()
    axes: Plane | None = None
    """Inside it, to draw on."""
    is_number: bool = False
    ticks: tuple[str, ...] = ()
    """The labels of its squares to tick, in a format that can be scanned."""
    ticks_are_options: bool = False
    """They are the options' own names, so no list of them is printed."""

    @property
    def caption(self) -> str:
        """What it shows where it has no squares."""
        return f"{self.id}\u2002{' / '.join(self.ticks)}" if self.ticks_are_options else self.id


@dataclass(slots=True, unsafe_hash=True)
class Answers:
    """Frames in rows at the right edge, or one of the width of the text."""

    type: ClassVar = "answers"
    frames: tuple[Frame, ...]
    columns: int = 1
    labels_above: bool = False
    """Otherwise each label stands before its frame."""
    room: float = 0
    """Above them, for working. A format that knows its pages adds a share of the spare height."""

    @property
    def whole(self) -> bool:
        """Whether they are few enough to keep on one page."""
        return len(self.frames) <= 20


@dataclass(slots=True, unsafe_hash=True)
class Options:
    type: ClassVar = "options"
    options: tuple[tuple[str, Line], ...]
    """Letter, which is empty if they have none, and text."""
    columns: int | None
    """None for options that run on in a line."""
    leads: bool = False
    """They stay with the element that follows."""


@dataclass(slots=True, unsafe_hash=True)
class Beside:
    """Two columns, on one page."""

    type: ClassVar = "beside"
    left: tuple["Element", ...]
    right: tuple["Element", ...]
    share: float
    """Of the width, for the left."""
    snug: bool = False
    """The left is a table or a picture, and `share` only an estimate of its width."""


@dataclass(slots=True, unsafe_hash=True)
class Item:
    """A numbered question or part. It stays on one page, if a page can hold it."""

    type: ClassVar = "item"
    label: str
    text: Line
    points: Line = ()
    """At the right edge."""
    body: tuple["Element", ...] = ()
    """Indented, under the text."""
    bold: bool = False
    """The label."""
    leads: bool = False
    """It stays with the element that follows."""
    short: bool = False
    """A page holds it for certain, so no writer need measure it."""
    runs_on: bool = False
    """A page may end in it."""

    @property
    def hangs(self) -> bool:
        """Whether the label fits in the body's indent."""
        return text_ems(self.label) <= _WIDEST_HANGING_LABEL


@dataclass(slots=True, unsafe_hash=True)
class Cell:
    text: Line = ()
    across: int = 1
    down: int = 1
    """The columns and the rows that it spans. Those rows leave it out."""
    align: Align | None = None
    """In place of its column's."""
    body: tuple["Element", ...] = ()
    """Under the text."""
    frame: Frame | None = None


@dataclass(slots=True, unsafe_hash=True)
class Row:
    cells: tuple[Cell, ...]
    shaded: bool = False
    height: float = 0
    """For a row that is written in."""
    leads: bool = False
    """It stays with the next row."""


@dataclass(frozen=True, slots=True)
class Column:
    align: Align = "left"
    share: float = 0
    """Of the width that is left by the columns without one, which are as wide as their text."""


@dataclass(frozen=True, slots=True)
class Table:
    type: ClassVar = "table"
    look: Literal["boxed", "lined", "ruled", "open"]
    """A line round each cell; a fine line under each row; three rules and no more; or none."""
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    headed: bool = False
    """The first row names the columns, on every page."""
    size: float | None = None
    """None for the size of the text."""
    whole: bool = True

    def placed(self) -> Iterator[tuple[Row, list[tuple[int, Cell]]]]:
        """Each row, with the column in which each of its cells starts."""
        free_from = [0] * len(self.columns)
        for number, row in enumerate(self.rows):
            column, cells = 0, []
            for cell in row.cells:
                while free_from[column] > number:
                    column += 1
                cells.append((column, cell))
                if cell.down > 1:
                    free_from[column : column + cell.across] = [number + cell.down] * cell.across
                column += cell.across
            yield row, cells


Element = (
    Title | RuledHeading | SectionHeading | Caption | Note | Instructions | Prose | Fields | Answers
    | Options | Beside | Item | Table
)  # fmt: skip


@dataclass(frozen=True)
class Seal:
    """The 密封线. It runs up the binding margin: on the left of a leaf's front, with its `fields`
    outside the line, and on the right of its back, without them."""

    fields: tuple[tuple[str, str], ...]
    """Label and value. An empty value is a line to write on."""
    line: tuple[str, ...]
    """The words that stand spaced along the dotted line."""
    warning: str


@dataclass(frozen=True, kw_only=True)
class Booklet:
    """Pages that start on a fresh leaf, and are numbered from 1."""

    running: str
    code: str | None = None
    """Like `running`, it heads every page."""
    seal: Seal | None = None
    heading: tuple[Element, ...] = ()
    opening: tuple[Element, ...] = ()
    """What stands between the heading and the questions."""
    body: tuple[Element, ...]
    ending: str = ""
    size: float | None = None
    """Of the text, in place of the usual. A Word file takes its styles' size."""


def titled(title: str, blocks: Iterable[Block], running: str) -> Booklet:
    """A worked solution or a report."""
    return Booklet(
        running=running if running != title else "",
        heading=(Title(title=title),),
        body=(Prose(tuple(blocks)),),
    )


def only_the_body(booklet: Booklet) -> Booklet:
    """To be pasted into a larger paper, which has its own headings and places for marks."""
    body = (
        replace(element, to_fill=()) if isinstance(element, SectionHeading) else element
        for element in booklet.body
    )
    return Booklet(running=booklet.running, code=booklet.code, body=tuple(body))


def labelled_rows(rows: Sequence[Sequence[str]], *, shaded: bool = False) -> Table:
    """Across the page, with a label before each row. Rows with empty cells are written in."""
    return Table(
        "boxed",
        (Column("center"), *[Column("center", 1)] * (len(rows[0]) - 1)),
        tuple(
            Row(tuple(Cell((text,)) for text in row), shaded and not place, 0 if all(row) else 7)
            for place, row in enumerate(rows)
        ),
    )


def opening_words(blocks: Sequence[Block]) -> tuple[Line, tuple[Element, ...]]:
    """As an item's text and body: the first paragraph stands beside the number."""
    first = blocks[0] if blocks and isinstance(blocks[0], Paragraph) else None
    rest = tuple(blocks[1:] if first else blocks)
    return first.text if first else (), (Prose(rest),) if rest else ()


def whose(student: Student | None) -> str:
    return f"{student.id} {student.name}".strip() if student else ""


def with_minus(text: str) -> str:
    """A class called "-" is printed as the sign, which is as easily seen as "+"."""
    return _LONE_HYPHEN.sub("−", text) if "-" in text else text


def signed(text: Line) -> Line:
    """`with_minus` for a line, where a hyphen between other spans may be joining them."""
    spans = list(text)
    for place, span in enumerate(text):
        if isinstance(span, Strong):
            spans[place] = Strong(with_minus(span.strong))
        elif isinstance(span, str) and "-" in span:
            before, after = "x" * (place > 0), "x" * (place < len(text) - 1)
            spans[place] = with_minus(before + span + after)[len(before) :][: len(span)]
    return tuple(spans)


def unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def batched(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    """What Python 3.12 has as `itertools.batched`."""
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]
