"""Blocks for the terminal."""

from collections.abc import Iterable
from typing import assert_never

from rich import text, tree
from rich.console import Group, RenderableType
from rich.padding import Padding

from exgen.model.blocks import (
    Block,
    Bullets,
    Code,
    DataTable,
    Formula,
    Grid,
    Heading,
    Paragraph,
    TreePicture,
)
from exgen.render.maths import to_plain
from exgen.render.plain import plain_text
from exgen.render.terminal_table import TerminalTable
from exgen.text.printable import printable
from exgen.text.spans import Strong, Text
from exgen.trees.nodes import Leaf, Node, arms


def for_terminal(blocks: Iterable[Block]) -> RenderableType:
    return Group(*map(_block, blocks))


def _block(block: Block) -> RenderableType:
    match block:
        case Heading():
            return Padding(_text(block.text, "bold underline"), (1, 0, 0, 0), expand=False)
        case Paragraph():
            return _text(block.text)
        case Bullets():
            return Group(*(_text(("• ", *item)) for item in block.items))
        case Formula():
            return Padding.indent(_text((" ".join(map(to_plain, block.steps)),)), 2)
        case Code():
            return Padding.indent(_text((block.code,)), 2)
        case Grid():
            return _table(block.header, block.rows)
        case DataTable():
            header = [(column,) for column in ("#", *block.table.columns)]
            numbered = enumerate(block.table.rows, 1)
            return _table(header, ([(cell,) for cell in (str(n), *row)] for n, row in numbered))
        case TreePicture():
            return _tree(block.tree, "")
        case _:
            assert_never(block)


def _text(spans: Text, style: str = "") -> text.Text:
    if len(spans) == 1 and not isinstance(spans[0], Strong):
        return text.Text(printable(plain_text(spans)), style)
    line = text.Text(style=style)
    for span in spans:
        if isinstance(span, Strong):
            line.append(printable(span.strong), "bold")
        else:
            line.append(printable(plain_text((span,))))
    return line


def _table(header: Iterable[Text], rows: Iterable[Iterable[Text]]) -> TerminalTable:
    return TerminalTable(list(map(_text, header)), [list(map(_text, row)) for row in rows])


def _tree(node: Node, lead_in: str) -> tree.Tree:
    if isinstance(node, Leaf):
        return tree.Tree(_text((lead_in, Strong(node.text))))
    drawn = tree.Tree(_text((lead_in, node.attribute)))
    drawn.children = [_tree(below, f"{caption} → ") for caption, below in arms(node)]
    return drawn
