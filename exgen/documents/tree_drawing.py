"""Laying a tree out, in points, for any vector format.

Each subtree gets a strip of its own that is as wide as its widest label, so nothing can overlap.
A tree too wide for the page is drawn as an indented outline, in pieces that fit a page.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from exgen.core.nodes import Leaf, Node, Path, arms, title
from exgen.core.once import once
from exgen.documents.widths import text_ems

FONT_SIZE = 10.0
PAGE_WIDTH = 470.0

_SMALLEST_SCALE = 0.72
_TALLEST = 620.0
_NODE_HEIGHT = 17.0
_CAPTION_HEIGHT = 13.0
_PADDING = 7.0
_GAP = 8.0
_FURTHER_LINE = 12.0
_BAR, _STEM = 6.0, 4.0
"""From a node down to the bar that joins its branches, and above and below each caption."""
_LINE = 22.0
_INDENT = 18.0
_LINES_IN_A_PIECE = 24
_MARGIN = 7.0


@dataclass(frozen=True)
class Label:
    kind: Literal["test", "leaf", "caption"]
    text: str
    x: float
    y: float
    width: float
    height: float
    tag: str = ""
    """A short mark, such as a footnote's number, that singles the node out."""


@dataclass
class Drawing:
    """It is measured only when it is finished."""

    labels: list[Label] = field(default_factory=list)
    lines: list[tuple[float, float, float, float]] = field(default_factory=list)

    @once
    def width(self) -> float:
        return max(label.x + label.width for label in self.labels) + _MARGIN

    @once
    def height(self) -> float:
        return max(label.y + label.height for label in self.labels) + _MARGIN

    @property
    def scale(self) -> float:
        return min(1.0, PAGE_WIDTH / self.width, _TALLEST / self.height)


def draw_tree(tree: Node, tags: Mapping[Path, str] | None = None) -> list[Drawing]:
    return _drawn(tree, tuple((tags or {}).items()))


@lru_cache(maxsize=32)
def _drawn(tree: Node, tagged: tuple[tuple[Path, str], ...]) -> list[Drawing]:
    """A page measures its trees before it draws them."""
    drawing, tags = Drawing(), dict(tagged)
    level = _tallest(tree) + _BAR + 2 * _STEM + _CAPTION_HEIGHT
    _top_down(drawing, tree, (), _MARGIN, level, tags)
    return [drawing] if drawing.scale >= _SMALLEST_SCALE else _outline(tree, tags)


@lru_cache(maxsize=1 << 12)
def text_width(text: str) -> float:
    return FONT_SIZE * max(map(text_ems, text.split("\n")))


def _node_label(node: Node, x: float, y: float, tag: str) -> Label:
    kind: Literal["test", "leaf"] = "leaf" if isinstance(node, Leaf) else "test"
    return Label(kind, title(node), x, y, _node_width(node), _node_height(node), tag)


def _node_width(node: Node) -> float:
    return text_width(title(node)) + 2 * _PADDING


def _node_height(node: Node) -> float:
    return _NODE_HEIGHT + _FURTHER_LINE * title(node).count("\n")


def _tallest(node: Node) -> float:
    return max([_node_height(node), *(_tallest(below) for _, below in arms(node))])


def _own_width(node: Node, caption: str) -> float:
    return max(_node_width(node), text_width(caption)) + _GAP


def _strip(node: Node, caption: str) -> float:
    return max(_own_width(node, caption), _below(node))


@lru_cache(maxsize=1 << 8)
def _below(node: Node) -> float:
    return sum(_strip(below, caption) for caption, below in arms(node))


def _top_down(
    drawing: Drawing, node: Node, path: Path, left: float, level: float, tags: Mapping[Path, str]
) -> float:
    """Draw a subtree in the strip that starts at `left`, and return the middle of its root."""
    caption = path[-1][1] if path else ""
    strip, own = _strip(node, caption), _own_width(node, caption)
    top = _MARGIN + len(path) * level
    middle = left + strip / 2
    if branches := arms(node):
        middles = []
        x = left + (strip - _below(node)) / 2
        for branch, below in branches:
            middles.append(
                _top_down(drawing, below, (*path, (title(node), branch)), x, level, tags)
            )
            x += _strip(below, branch)
        centre = (middles[(len(middles) - 1) // 2] + middles[len(middles) // 2]) / 2
        middle = min(max(centre, left + own / 2), left + strip - own / 2)
        bar = top + level - 2 * _STEM - _CAPTION_HEIGHT
        drawing.lines.append((middle, top + _node_height(node), middle, bar))
        drawing.lines.append((min(middle, middles[0]), bar, max(middle, middles[-1]), bar))
        drawing.lines += [(x, bar, x, bar + _STEM) for x in middles]
    if path:
        width = text_width(caption)
        y = top - _STEM - _CAPTION_HEIGHT
        drawing.labels.append(
            Label("caption", caption, middle - width / 2, y, width, _CAPTION_HEIGHT)
        )
        drawing.lines.append((middle, top - _STEM, middle, top))
    width = _node_width(node)
    drawing.labels.append(_node_label(node, middle - width / 2, top, tags.get(path, "")))
    return middle


def _in_order(
    node: Node, path: Path, open_rails: tuple[bool, ...]
) -> Iterator[tuple[Node, Path, tuple[bool, ...]]]:
    """Each node with its path and, for each level above it, whether a sibling is still to come."""
    yield node, path, open_rails
    branches = arms(node)
    for number, (caption, below) in enumerate(branches, 1):
        more = number < len(branches)
        yield from _in_order(below, (*path, (title(node), caption)), (*open_rails, more))


def _outline(tree: Node, tags: Mapping[Path, str]) -> list[Drawing]:
    pieces: list[Drawing] = []
    for number, (node, path, open_rails) in enumerate(_in_order(tree, (), ())):
        if number % _LINES_IN_A_PIECE == 0:
            pieces.append(Drawing())
        drawing = pieces[-1]
        top = _MARGIN + number % _LINES_IN_A_PIECE * _LINE
        x, level = _MARGIN, top + _NODE_HEIGHT / 2
        above = top + _NODE_HEIGHT - _LINE
        for depth, more in enumerate(open_rails, 1):
            rail = _MARGIN + (depth - 0.5) * _INDENT
            if more or depth == len(path):
                drawing.lines.append((rail, above, rail, above + _LINE if more else level))
        if path:
            x += len(path) * _INDENT
            caption, width = path[-1][1], text_width(path[-1][1])
            y = level - _CAPTION_HEIGHT / 2
            drawing.labels.append(Label("caption", caption, x, y, width, _CAPTION_HEIGHT))
            drawing.lines.append((x - _INDENT / 2, level, x - 2, level))
            drawing.lines.append((x + width + 2, level, x + width + 12, level))
            x += width + 12
        one_line = title(node).replace("\n", " ")
        node = Leaf(one_line) if isinstance(node, Leaf) else replace(node, attribute=one_line)
        drawing.labels.append(_node_label(node, x, top, tags.get(path, "")))
    return pieces
