"""The worked solution of a whole tree: a view of the trace, node by node."""

from collections.abc import Iterator

from exgen.core.blocks import Block, Bullets, Heading, Paragraph, TreePicture
from exgen.core.nodes import Leaf, Path, leaves
from exgen.core.rules import Rules
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Math, Strong, Text
from exgen.questions.formulas import decimal
from exgen.questions.working.node import Working
from exgen.trees.growing import Decision

_NODES_AT_THE_TOP = 10


def explain_tree(working: Working, tree: Decision, rules: Rules) -> Iterator[Block]:
    yield from explain_growth(working, tree, rules)
    yield from show_tree(working, tree)


def explain_growth(
    working: Working, tree: Decision, rules: Rules, *, abridged: bool = False
) -> Iterator[Block]:
    """The working at each node where attributes were compared.

    If `abridged`, only the top levels are worked in full.
    """
    words, notation = working.words, working.notation
    examined = [node for node in tree.walk() if node.candidates]
    in_full = examined
    if abridged and len(examined) > _NODES_AT_THE_TOP:
        levels = sorted(len(node.path) for node in examined)[_NODES_AT_THE_TOP]
        in_full = [node for node in examined if len(node.path) < levels]
        yield Paragraph(words.text("working.abridged", nodes=len(examined), count=levels))
    names = {n.path: notation.subset(str(i)) if i else notation.data for i, n in enumerate(in_full)}
    for node in examined:
        at = words.text("working.node", path=words.path(node.path))
        yield Heading(at if node.path else words.text("working.root"))
        if node.path in names:
            yield from working.node_contest(rules, node, names[node.path])
        else:
            yield from working.who_passes(rules, node.candidates)
        if node.ending in (None, "pruned"):
            yield working.node_verdict(rules, node)
        if node.ending:
            yield Paragraph(why_a_leaf(working, node, rules))
        else:
            yield from working.shared_out(node.winners[0])
            yield Bullets(tuple(_branch(working, child, names, rules) for child in node.children))
    if not examined:
        yield Paragraph(why_a_leaf(working, tree, rules))


def show_tree(working: Working, tree: Decision) -> Iterator[Block]:
    """The picture of the tree, and its rules."""
    yield Heading(working.words.text("working.tree"))
    yield TreePicture(tree.tree())
    yield from show_rules(working, tree)


def show_rules(working: Working, tree: Decision) -> Iterator[Block]:
    words = working.words
    if tree.ending is None:
        yield Heading(words.text("working.rules"))
        yield Bullets(
            tuple(
                words.text(
                    "working.rule", path=words.path(path), target=working.table.target, label=label
                )
                for path, label in leaves(tree.tree())
            )
        )


def why_a_leaf(working: Working, leaf: Decision, rules: Rules) -> Text:
    words = working.words
    key = f"ending.{leaf.ending}"
    if leaf.mean is not None:
        key = f"ending.mean.{leaf.ending}"
    elif leaf.ending == "low_gain" and rules.criterion == "gini_index":
        key = "ending.low_fall"
    elif leaf.ending == "low_gain" and rules.criterion == "error_rate":
        key = "ending.low_error_fall"
    text = words.text(
        key,
        label=Strong(Leaf(leaf.label).text),
        tally=working.tally(leaf.counts),
        gain=decimal(leaf.winners[0].improvement(rules.criterion)) if leaf.winners else "",
        least=trimmed(rules.min_gain, 6),
        error=trimmed(rules.min_error, 6),
        depth=len(leaf.path),
        size=rules.min_leaf,
    )
    if len(leaf.majority) > 1:
        text += words.text("ending.tied", others=words.listed(leaf.majority[1:], "or"))
    return text


def _branch(working: Working, node: Decision, names: dict[Path, str], rules: Rules) -> Text:
    words = working.words
    if node.path in names:
        key = "working.goes_on" if node.mean is None else "working.targets_differ"
        outcome = words.text(key, tally=working.tally(node.counts), name=Math(names[node.path]))
    elif node.candidates:
        key = "working.goes_on_briefly" if node.mean is None else "working.targets_differ_briefly"
        outcome = words.text(key, tally=working.tally(node.counts))
    else:
        outcome = why_a_leaf(working, node, rules)
    return words.text(
        "working.branch" if node.rows else "working.empty_branch",
        test=words.path(node.path[-1:]),
        count=len(node.rows),
        rows=working.row_list(node.rows, node.weights),
        outcome=outcome,
    )
