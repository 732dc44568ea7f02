"""A finished tree, in the shape that it has in JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Leaf:
    label: str


@dataclass(frozen=True)
class Branch:
    values: tuple[str, ...]
    node: "Leaf | Split"

    @property
    def caption(self) -> str:
        return ", ".join(self.values)


@dataclass(frozen=True)
class Split:
    attribute: str
    branches: tuple[Branch, ...]


Node = Leaf | Split

Path = tuple[tuple[str, str], ...]
"""The (attribute, value) tests on the way from the root to a node."""


def leaves(node: Node, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Each leaf's path and class: the tree's rules."""
    if isinstance(node, Leaf):
        yield path, node.label
        return
    for branch in node.branches:
        yield from leaves(branch.node, (*path, (node.attribute, branch.caption)))


def classify(node: Node, row: Mapping[str, str]) -> str | None:
    """The class that the tree gives a row, or None if it has no branch for it."""
    while isinstance(node, Split):
        value = row[node.attribute]
        branch = next((branch for branch in node.branches if value in branch.values), None)
        if branch is None:
            return None
        node = branch.node
    return node.label


def one_line(node: Node) -> str:
    """The tree as `Wind(Weak: Yes, Strong: No)`."""
    if isinstance(node, Leaf):
        return node.label
    branches = (f"{branch.caption}: {one_line(branch.node)}" for branch in node.branches)
    return f"{node.attribute}({', '.join(branches)})"
