"""The few things that a prompt, a worked solution or a report is made of."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from exgen.core.nodes import Cut, Leaf, Node, Path, Split, arms, title
from exgen.core.table import Table
from exgen.core.text.spans import Text
from exgen.core.unions import ByType


@dataclass(frozen=True, slots=True)
class Heading:
    text: Text
    type: Literal["heading"] = "heading"


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text
    type: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True, slots=True)
class Bullets:
    items: tuple[Text, ...]
    type: Literal["bullets"] = "bullets"


@dataclass(frozen=True, slots=True)
class Formula:
    steps: tuple[str, ...]
    """LaTeX: the left side, then each step with its "=" or "≈". A line may break between them."""
    type: Literal["formula"] = "formula"


@dataclass(frozen=True, slots=True)
class Code:
    """Lines of a program, to be read and never run."""

    code: str
    type: Literal["code"] = "code"


@dataclass(frozen=True, slots=True)
class Grid:
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    type: Literal["grid"] = "grid"


@dataclass(frozen=True, slots=True)
class DataTable:
    """A table of examples. A sheet prints it once, however many of its questions hold it."""

    table: Table
    caption: Text = ()
    """Its name, over it."""
    numbered: bool = True
    """The rows. Those that stand for several examples, by a column of counts, need not be."""
    type: Literal["data"] = "data"


@dataclass(frozen=True, slots=True)
class NodeNote:
    path: Path
    name: str = ""
    counts: str = ""
    """As they are to be read, such as "80 Yes, 20 No"."""


@dataclass(frozen=True, slots=True)
class TreePicture:
    tree: Node
    notes: tuple[NodeNote, ...] = ()
    type: Literal["tree"] = "tree"

    def titled(self, before_counts: str = " ") -> Node:
        """The tree, with each note written into its node's title."""
        notes = {note.path: note for note in self.notes}

        def noted(node: Node, path: Path) -> Node:
            note = notes.get(path, NodeNote(path))
            text = ": ".join(filter(None, (note.name, title(node))))
            text = before_counts.join(filter(None, (text, note.counts and f"({note.counts})")))
            below = [noted(child, (*path, (title(node), arm))) for arm, child in arms(node)]
            match node:
                case Leaf():
                    return Leaf(text)
                case Split():
                    pairs = zip(node.branches, below, strict=True)
                    return Split(text, tuple(replace(arm, node=child) for arm, child in pairs))
                case Cut():
                    sides = zip(node.branches, below, strict=True)
                    return Cut(text, node.threshold, tuple(replace(s, node=c) for s, c in sides))

        return noted(self.tree, ()) if notes else self.tree


@dataclass(frozen=True, slots=True)
class Axis:
    name: str
    low: float
    high: float
    ticks: tuple[float, ...] = ()
    """The values to mark, besides those at which the plane is cut."""


@dataclass(frozen=True, slots=True)
class Plane:
    """Two numeric attributes, and the regions into which a tree of cuts on them divides them."""

    x: Axis
    y: Axis
    tree: Node | None = None
    """None for blank axes to draw on."""
    type: Literal["plane"] = "plane"


@dataclass(frozen=True, slots=True)
class Picture:
    """A teacher's own, made by `documents.picture_files.read_picture`."""

    media: Literal["png", "jpeg"]
    data: str
    """In base64."""
    alt: str
    width: float
    height: float
    """On a page, in millimetres."""
    type: Literal["picture"] = "picture"


Block = Annotated[
    Heading | Paragraph | Bullets | Formula | Code | Grid | DataTable | TreePicture | Plane
    | Picture,
    ByType,
]  # fmt: skip
