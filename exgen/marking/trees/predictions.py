"""Marking a tree by what it predicts, whatever its shape."""

from fractions import Fraction

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Leaf, Node
from exgen.core.text.numbers import as_written
from exgen.marking.trees.places import leaf_tolerance
from exgen.marking.verdict import CORRECT, Attempt, Verdict
from exgen.trees.regions import Label, Overlap, overlaps


def mark_predictions(box: TreeBox, tree: Node, attempt: Attempt) -> Verdict:
    parts = list(overlaps(box.answer, tree, box.table))
    wrong = [part for part in parts if not _agrees(part, box)]
    if not wrong:
        return CORRECT
    words, worst = attempt.words, max(wrong, key=lambda part: part.size)
    remark = words.plain(
        "tree.predicts.nothing" if worst.given is None else "tree.predicts.otherwise",
        example=words.path(worst.example.items()),
        right=Leaf(worst.right).text,
        given="" if worst.given is None else Leaf(worst.given).text,
    )
    credit = _credit(_sizes(parts), _sizes(wrong))
    return Verdict("partial" if credit else "wrong", credit, remarks=(remark,))


def worst_prediction(box: TreeBox, tree: Node) -> Overlap | None:
    """The largest region of inputs that the tree gets wrong."""
    parts = overlaps(box.answer, tree, box.table)
    wrong = (part for part in parts if not _agrees(part, box))
    return max(wrong, key=lambda part: part.size, default=None)


def _agrees(part: Overlap, box: TreeBox) -> bool:
    if isinstance(part.right, str) or part.given is None or isinstance(part.given, str):
        return part.right == part.given
    return abs(as_written(part.right) - as_written(part.given)) <= leaf_tolerance(box)


def _sizes(parts: list[Overlap]) -> dict[Label, Fraction]:
    sizes: dict[Label, Fraction] = {}
    for part in parts:
        sizes[part.right] = sizes.get(part.right, Fraction(0)) + part.size
    return sizes


def _credit(whole: dict[Label, Fraction], missed: dict[Label, Fraction]) -> Fraction:
    """Each label weighs the same, and a single leaf earns nothing.

    It is squared, since any one test of the right tree already gets many inputs right.
    """
    if len(whole) < 2:
        return Fraction(0)
    found = sum(1 - missed.get(label, Fraction(0)) / size for label, size in whole.items())
    return max(Fraction(0), Fraction(found - 1) / (len(whole) - 1)) ** 2
