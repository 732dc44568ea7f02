"""A tree grown and then pruned: the worked solution cut into steps, each with a picture."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from exgen.core.blocks import Block, Grid, Heading, Paragraph
from exgen.core.nodes import Node, Path
from exgen.core.rules import Rules
from exgen.core.table import Rows, Table
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Text
from exgen.questions.books import Conventions
from exgen.questions.working import cost_complexity as cost_working
from exgen.questions.working import pruning as pruning_working
from exgen.questions.working.node import Working
from exgen.questions.working.pruning import Names, named_picture, node_names
from exgen.questions.working.tree import explain_growth, show_rules, why_a_leaf
from exgen.trees.cost_complexity import Cost, weakest_links
from exgen.trees.growing import Decision, grow
from exgen.trees.pruning import Pruning, cut_back, post_prune, pre_prune

Method = Literal["none", "post", "pre", "cost"]

METHODS: tuple[Method, ...] = ("none", "post", "pre", "cost")
OPEN = "?"


@dataclass(frozen=True)
class Step:
    title: Text
    blocks: tuple[Block, ...]
    tree: Decision
    at: tuple[Decision, ...] = ()
    """The nodes that the step is about."""
    folded: tuple[Block, ...] = ()
    names: Names = field(default_factory=dict)

    @property
    def rows(self) -> Rows:
        return tuple(row for node in self.at for row in node.rows)

    @property
    def picture(self) -> Node:
        def counts(leaf: Decision) -> str:
            return f"({':'.join(trimmed(count, 2) for count in leaf.counts)})"

        return named_picture(self.tree, self.names, counts).tree

    @property
    def tags(self) -> dict[Path, str]:
        """By the paths of the picture, in which a node's title starts with its name."""

        def titled(path: Path) -> Iterator[tuple[str, str]]:
            for depth, (attribute, caption) in enumerate(path):
                name = self.names.get(path[:depth])
                yield f"{name}: {attribute}" if name else attribute, caption

        return {tuple(titled(node.path)): "•" for node in self.at}


def steps(
    working: Working, rules: Rules, said: Conventions, method: Method, validation: Table | None
) -> list[Step]:
    """`validation` is for "pre" and "post"."""
    table = working.table
    if validation and method == "pre":
        pruning = pre_prune(table, rules, validation)
        return [_start(working, pruning.unpruned), *_pre_pruning(working, pruning)]
    tree = grow(table, rules)
    growth = [_start(working, tree), *_growth(working, tree, rules)]
    if tree.ending or method == "none":
        return growth
    if validation and method == "post":
        pruning = post_prune(table, tree, validation, said.equal_accuracy, rules.prefer)
        return [*growth, *_post_pruning(working, pruning)]
    return [*growth, *_weakest_links(working, tree, said.cost)]


def _start(working: Working, tree: Decision) -> Step:
    words = working.words
    opening = words.text(
        "explore.tree.opening", count=len(tree.rows), tally=working.tally(tree.counts)
    )
    return Step(words.text("explore.tree.start"), (Paragraph(opening),), _open(tree), (tree,))


def _growth(working: Working, tree: Decision, rules: Rules) -> Iterator[Step]:
    examined = [node for node in tree.walk() if node.candidates]
    _, sections = _sections(explain_growth(working, tree, rules))
    for place, (node, (title, blocks)) in enumerate(zip(examined, sections, strict=True), 1):
        # The last table compares the attributes, and all that leads up to it is folded away.
        compared = max(n for n, block in enumerate(blocks) if isinstance(block, Grid))
        so_far = _with_open(tree, {later.path for later in examined[place:]})
        yield Step(title, blocks[compared:], so_far, (node,), blocks[:compared])
    ending = [Paragraph(why_a_leaf(working, tree, rules))] if tree.ending else []
    title = working.words.text("explore.tree.grown")
    yield Step(title, (*ending, *_rules(working, tree)), tree)


def _post_pruning(working: Working, pruning: Pruning) -> Iterator[Step]:
    words, tree = working.words, pruning.unpruned
    names = node_names(tree)
    predictions, sections = _sections(pruning_working.explain_post_steps(working, pruning))
    rule = Paragraph(words.text(f"pruning.rule.post.{pruning.on_equal}"))
    yield Step(words.text("title.post-pruning"), (rule, *predictions), tree, names=names)
    for trial, (title, blocks) in zip(pruning.steps, sections, strict=True):
        yield Step(title, blocks, tree, (trial.node,), names=names)
        if trial.pruned:
            tree = cut_back(tree, {trial.node.path})
    yield _outcome(working, pruning)


def _pre_pruning(working: Working, pruning: Pruning) -> Iterator[Step]:
    words, tree = working.words, pruning.unpruned
    unsplit = {node.path for node in tree.splits()}
    rule = Paragraph(words.text("pruning.rule.pre"))
    yield Step(words.text("title.pre-pruning"), (rule,), cut_back(tree, unsplit))
    for trial in pruning.steps:
        yield Step(
            pruning_working.place_heading(working, trial.node),
            (pruning_working.explain_trial_split(working, trial),),
            cut_back(tree, unsplit - {trial.node.path}),
            (trial.node,),
        )
        if not trial.pruned:
            unsplit.remove(trial.node.path)
    yield _outcome(working, pruning)


def _outcome(working: Working, pruning: Pruning) -> Step:
    words, accuracy = working.words, pruning_working.accuracy(pruning.score)
    told = Paragraph(words.text("pruning.final_accuracy", accuracy=accuracy))
    return Step(words.text("pruning.result"), (told, *_rules(working, pruning.tree)), pruning.tree)


def _weakest_links(working: Working, tree: Decision, cost: Cost) -> Iterator[Step]:
    path, names = weakest_links(tree, cost), node_names(tree)
    definitions = Paragraph(cost_working.definitions(working, cost))
    blocks = (definitions, *cost_working.explain_leaves(working, path))
    yield Step(working.words.text("title.cost-complexity"), blocks, tree, names=names)
    _, sections = _sections(
        (
            *cost_working.explain_rounds(working, path),
            *cost_working.explain_sequence(working, path, None),
        )
    )
    for subtree, (title, told) in zip(path.subtrees, sections, strict=True):
        yield Step(title, told, subtree.tree, tuple(w.node for w in subtree.weakest), names=names)


def _rules(working: Working, tree: Decision) -> Sequence[Block]:
    """Without their heading."""
    return list(show_rules(working, tree))[1:]


def _sections(
    blocks: Iterable[Block],
) -> tuple[tuple[Block, ...], list[tuple[Text, tuple[Block, ...]]]]:
    """What comes before the first heading; then each heading, with what is under it."""
    runs: list[tuple[Text, list[Block]]] = [((), [])]
    for block in blocks:
        if isinstance(block, Heading):
            runs.append((block.text, []))
        else:
            runs[-1][1].append(block)
    return tuple(runs[0][1]), [(title, tuple(run)) for title, run in runs[1:]]


def _open(node: Decision) -> Decision:
    return replace(node, ending="pruned", children=(), majority=(OPEN,))


def _with_open(node: Decision, waiting: Collection[Path]) -> Decision:
    if node.path in waiting:
        return _open(node)
    return replace(node, children=tuple(_with_open(child, waiting) for child in node.children))
