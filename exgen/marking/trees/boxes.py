"""Reading and marking a tree box."""

from dataclasses import replace
from fractions import Fraction

from exgen.core.boxes import TreeBox
from exgen.core.nodes import Node, leaves
from exgen.core.text.catalogue import Catalogue
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.reading.trees import ReadTree, read_tree
from exgen.marking.trees.grown import mark_grown
from exgen.marking.trees.predictions import mark_predictions
from exgen.marking.trees.pruned import mark_pruned
from exgen.marking.verdict import CORRECT, Attempt, Verdict


def mark_tree(box: TreeBox, tree: Node, attempt: Attempt) -> Verdict:
    return CORRECT if _is_the_key(box, tree) else judge_tree(box, tree, attempt)


def _is_the_key(box: TreeBox, tree: Node) -> bool:
    """In any order of its branches. A regression tree's leaves are listed only as rounded."""
    return not box.table.is_regression and set(leaves(tree)) == set(leaves(box.answer))


def judge_tree(box: TreeBox, tree: Node, attempt: Attempt) -> Verdict:
    """Node by node."""
    if box.by_prediction:
        return mark_predictions(box, tree, attempt)
    if box.rules is None:
        return mark_pruned(box, tree, attempt)
    return mark_grown(box, box.rules, tree, attempt)


def read_tree_box(text: str, box: TreeBox, words: Catalogue) -> ReadTree | Unreadable:
    """Where rules or intervals fit several trees, the one that earns the most."""
    read = read_tree(text, box.table, box.rules)
    if isinstance(read, Unreadable) or not read.others:
        return read
    alone, unaided = replace(box, named_prunings=()), Attempt({}, {}, words, Fraction(0))
    credits = {}
    for tree in (read.tree, *read.others):
        credits[tree] = mark_tree(alone, tree, unaided).credit
        if credits[tree] == 1:
            break
    return replace(read, tree=max(credits, key=credits.__getitem__), others=())
