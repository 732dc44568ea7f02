"""The worked solution of a whole ID3 tree: a view of the trace, node by node."""

from collections.abc import Iterator

from exgen.model.blocks import Block, Bullets, Heading, Paragraph, TreePicture
from exgen.questions.formulas import decimal
from exgen.questions.working import Working
from exgen.text.numbers import trimmed
from exgen.text.spans import Math, Strong, Text
from exgen.trees.id3 import Decision, Rules
from exgen.trees.nodes import Path, leaves


def explain_tree(working: Working, tree: Decision, rules: Rules) -> Iterator[Block]:
    words, notation = working.words, working.notation
    examined = [node for node in tree.walk() if node.candidates]
    names = {
        n.path: notation.subset(str(i)) if i else notation.data for i, n in enumerate(examined)
    }
    for node in examined:
        at = words.text("working.node", path=words.path(node.path))
        yield Heading(at if node.path else words.text("working.root"))
        yield from working.contest("gain", node.rows, names[node.path], node.candidates)
        if node.ending is None:
            yield working.verdict("gain", node.candidates)
            yield Bullets(tuple(_branch(working, child, names, rules) for child in node.children))
        else:
            yield Paragraph(_ending(working, node, rules))
    if not examined:
        yield Paragraph(_ending(working, tree, rules))

    yield Heading(words.text("working.tree"))
    yield TreePicture(tree.tree())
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


def _branch(working: Working, node: Decision, names: dict[Path, str], rules: Rules) -> Text:
    words = working.words
    if node.candidates:
        tally = working.tally(node.counts)
        outcome = words.text("working.goes_on", tally=tally, name=Math(names[node.path]))
    else:
        outcome = _ending(working, node, rules)
    return words.text(
        "working.branch" if node.rows else "working.empty_branch",
        test=words.path(node.path[-1:]),
        count=len(node.rows),
        rows=working.row_list(node.rows),
        outcome=outcome,
    )


def _ending(working: Working, leaf: Decision, rules: Rules) -> Text:
    words = working.words
    text = words.text(
        f"ending.{leaf.ending}",
        label=Strong(leaf.majority[0]),
        tally=working.tally(leaf.counts),
        gain=decimal(leaf.winners[0].score("gain")) if leaf.winners else "",
        least=trimmed(rules.min_gain, 6),
    )
    if len(leaf.majority) > 1:
        text += words.text("ending.tied", others=words.listed(leaf.majority[1:], "or"))
    return text
