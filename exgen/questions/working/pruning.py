"""The worked solution of pruning against a validation table, and the names of a tree's nodes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from exgen.core.blocks import Block, Bullets, Grid, Heading, Paragraph, TreePicture
from exgen.core.nodes import Cut, Leaf, Node, Path
from exgen.core.text.numbers import fixed
from exgen.core.text.spans import Math, Strong, Text
from exgen.questions.working.arranging import grid, headings
from exgen.questions.working.node import Working
from exgen.trees.growing import Decision
from exgen.trees.pruning import Pruning, Score, Trial, top_down

Names = dict[Path, str]

_MOST_ROWS_SHOWN = 40


def node_names(tree: Decision) -> Names:
    """t1, t2, ... for the inner nodes, level by level."""
    return {node.path: f"t{number}" for number, node in enumerate(top_down(tree), 1)}


def named_picture(
    tree: Decision, names: Names, note: Callable[[Decision], str] = lambda _: ""
) -> TreePicture:
    """The tree with its nodes' names, and with a `note` after each leaf's label."""

    def drawn(decision: Decision, node: Node) -> Node:
        name = f"{names[decision.path]}: " if decision.path in names else ""
        if isinstance(node, Leaf):
            return Leaf(f"{name}{node.text} {note(decision)}".rstrip())
        title = name + node.attribute
        if isinstance(node, Cut):
            pairs = zip(decision.children, node.branches, strict=True)
            sides = tuple(replace(side, node=drawn(child, side.node)) for child, side in pairs)
            return replace(node, attribute=title, branches=sides)
        arms = zip(decision.children, node.branches, strict=True)
        branches = tuple(replace(arm, node=drawn(child, arm.node)) for child, arm in arms)
        return replace(node, attribute=title, branches=branches)

    return TreePicture(drawn(tree, tree.tree()))


def explain_pruning(working: Working, pruning: Pruning) -> Iterator[Block]:
    """Either method, from its rule to the final tree. `working` has the training table."""
    words = working.words
    yield Heading(words.text(f"title.{pruning.method}-pruning"))
    if pruning.method == "pre":
        yield Paragraph(words.text("pruning.rule.pre"))
        for trial in pruning.steps:
            yield Heading(place_heading(working, trial.node))
            yield explain_trial_split(working, trial)
    else:
        yield Paragraph(words.text(f"pruning.rule.post.{pruning.on_equal}"))
        yield named_picture(pruning.unpruned, node_names(pruning.unpruned))
        yield from explain_post_steps(working, pruning)
    yield from explain_outcome(working, pruning)


def explain_post_steps(working: Working, pruning: Pruning) -> Iterator[Block]:
    words, names = working.words, node_names(pruning.unpruned)
    if pruning.steps and len(pruning.validation.rows) <= _MOST_ROWS_SHOWN:
        yield Paragraph(words.text("pruning.predictions"))
        yield _predictions(working, pruning)
    for trial in pruning.steps:
        node = trial.node
        yield Heading(words.text("pruning.step", node=names[node.path]))
        as_leaf = words.text(
            "pruning.as_leaf",
            rows=working.row_list(node.rows),
            tally=working.tally(node.counts),
            label=Strong(node.majority[0]),
        )
        outcome = "pruning.post.pruned" if trial.pruned else "pruning.post.kept"
        lines = (
            as_leaf + (words.text("pruning.tied_vote") if len(node.majority) > 1 else ()),
            _scored(working, "pruning.before", trial.before),
            _scored(working, "pruning.after", trial.after),
            words.text(outcome, change=_change(working, trial), node=names[node.path]),
        )
        yield Bullets(lines)


def place_heading(working: Working, node: Decision) -> Text:
    key = "working.node" if node.path else "working.root"
    return working.words.text(key, path=working.words.path(node.path))


def explain_trial_split(working: Working, trial: Trial) -> Block:
    """One step of pre-pruning: the node as a leaf, against its best split."""
    words, node = working.words, trial.node
    below = (
        words.plain("pruning.branch", test=words.path(child.path[-1:]), label=child.majority[0])
        for child in node.children
    )
    split = words.text(
        "pruning.pre.split",
        tally=working.tally(node.counts),
        label=Strong(node.majority[0]),
        attribute=Strong(node.winners[0].attribute),
        branches=words.plain("list.clauses").join(below),
    )
    outcome = "pruning.pre.refused" if trial.pruned else "pruning.pre.made"
    lines = (
        split,
        _scored(working, "pruning.unsplit", trial.before),
        _scored(working, "pruning.split", trial.after),
        words.text(outcome, change=_change(working, trial)),
    )
    return Bullets(lines)


def explain_outcome(working: Working, pruning: Pruning) -> Iterator[Block]:
    words = working.words
    yield Heading(words.text("pruning.result"))
    yield Paragraph(words.text("pruning.final_accuracy", accuracy=accuracy(pruning.score)))
    yield TreePicture(pruning.tree.tree())


def accuracy(score: Score) -> Math:
    """Such as 5/7 ≈ 71.4%."""
    sign = "=" if (1000 * score.accuracy).denominator == 1 else r"\approx"
    return Math(rf"{len(score.hits)}/{score.total} {sign} {fixed(100 * score.accuracy, 1)}\%")


def _scored(working: Working, key: str, score: Score) -> Text:
    words = working.words
    hits = words.plain(
        "pruning.hits" if score.hits else "pruning.no_hits",
        count=len(score.hits),
        rows=working.row_list(score.hits),
    )
    return words.text(key, hits=hits, accuracy=accuracy(score))


def _change(working: Working, trial: Trial) -> str:
    rise = trial.after.accuracy - trial.before.accuracy
    return working.words.plain(f"pruning.{'rises' if rise > 0 else 'falls' if rise else 'stays'}")


def _predictions(working: Working, pruning: Pruning) -> Grid:
    words, table = working.words, pruning.validation
    pairs = zip(table.cells(table.target), pruning.steps[0].before.predicted, strict=True)
    rows = (
        (str(row), truth, Strong(label) if label == truth else label)
        for row, (truth, label) in enumerate(pairs, 1)
    )
    return grid(headings(words, "pruning", "row", "class", "predicted"), rows)
