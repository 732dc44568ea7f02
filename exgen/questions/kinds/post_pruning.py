"""Pruning a given tree from the bottom up, against a validation table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice, product

from exgen.core.blocks import Block, Paragraph
from exgen.core.boxes import NamedPruning
from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Question
from exgen.core.nodes import Node, Path
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.questions.drawing import HIDDEN_SLIP, DrawingKind, refuse_keys_for_own_tables
from exgen.questions.families import pruning_parts as parts
from exgen.questions.families import pruning_tables as tables
from exgen.questions.form import Form
from exgen.questions.generate.levels import Difficulty, Level
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.tables import TableSource
from exgen.questions.generate.validation import Duel, draw_validation
from exgen.questions.recipes import Drawn, Fixed, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.table_kind import table_prompt
from exgen.questions.working.arranging import sentences
from exgen.questions.working.node import Working
from exgen.questions.working.pruning import (
    explain_outcome,
    explain_post_steps,
    named_picture,
    node_names,
)
from exgen.trees.growing import Decision, grown
from exgen.trees.pruning import OnEqual, Pruning, bottom_up, cut_back, post_prune

_MOST_WAYS = 64


def other_trees(table: Table, pruning: Pruning) -> tuple[Node, ...]:
    tied = {n.path: n.majority for n in pruning.unpruned.splits() if len(n.majority) > 1}
    trees = []
    # The first way is the key's.
    for labels in islice(product(*tied.values()), 1, _MOST_WAYS):
        given = _voting(pruning.unpruned, dict(zip(tied, labels, strict=True)))
        trees.append(post_prune(table, given, pruning.validation, pruning.on_equal).tree.tree())
    return tuple(tree for tree in dict.fromkeys(trees) if tree != pruning.tree.tree())


def _voting(node: Decision, labels: Mapping[Path, str]) -> Decision:
    majority = (labels[node.path],) if node.path in labels else node.majority
    children = tuple(_voting(child, labels) for child in node.children)
    return replace(node, majority=majority, children=children)


def question(
    form: Form, table: Table, pruning: Pruning, story: str, stated: str, rules: Rules
) -> Question:
    words, steps = form.words, form.request.steps
    names = node_names(pruning.unpruned)
    order = words.listed(names[trial.node.path] for trial in pruning.steps)
    rule = sentences(
        words,
        words.plain(f"pruning.rule.post.{pruning.on_equal}"),
        words.plain("pruning.order", order=order),
        stated,
        form.only_on_paper("pruning.accuracy_forms"),
    )
    prompt = (
        *table_prompt(words, form.notation, table, story),
        Paragraph(words.text("pruning.prompt.tree")),
        named_picture(pruning.unpruned, names),
        *parts.validation_prompt(words, pruning.validation),
        Paragraph((rule,)),
    )
    form.given(D=table, V=pruning.validation, T=pruning.unpruned.tree(), rules=rules)
    form.given(prunes_on_equal=str(pruning.on_equal == "prune"))
    decisions = () if steps == "answer" else tuple(_ask_steps(form, pruning))
    form.part(words.text("pruning.ask.tree"), 3 * len(pruning.steps) if steps == "answer" else 0)
    parts.ask_pruned_tree(
        form,
        "post_pruned(T, V)",
        6 if steps == "answer" else 4,
        tied=other_trees(table, pruning) or None,
        validation=pruning.validation,
        named_prunings=decisions,
    )
    if steps == "answer":
        form.part(words.text("pruning.ask.final_accuracy"))
        form.number("accuracy(post_pruned(T, V), V)", 3, label=words.text("pruning.label.final"))

    def solution() -> Iterator[Block]:
        working = Working(table, words, form.notation)
        yield from explain_post_steps(working, pruning)
        yield from explain_outcome(working, pruning)

    rows = len(pruning.validation.rows)
    minutes = time_by_hand(0, table) + 0.25 * rows + len(pruning.steps) * (0.8 + 0.08 * rows)
    return form.question("post-pruning", table, prompt, solution(), minutes)


def _ask_steps(form: Form, pruning: Pruning) -> Iterator[NamedPruning]:
    """Each decision has a box, so that the tree can follow from a wrong one."""
    words, names = form.words, node_names(pruning.unpruned)
    options = (words.plain("pruning.option.prune"), words.plain("pruning.option.keep"))
    for step, trial in enumerate(pruning.steps):
        name = names[path := trial.node.path]
        form.part(words.text("pruning.ask.step", node=name), room=2)
        for when, weight in (("before", 0.5 if step else 2), ("after", 2)):
            label = words.text(f"pruning.label.{when}", node=name)
            form.number(f"accuracy_{when}(T, V, {step})", weight, asks="accuracy", label=label)
        # Whoever kept any split has kept the root, so that would be a point for nothing.
        if path:
            form.part(words.text("pruning.ask.decision", node=name))
            quantity, among = f"decision(T, V, {step})", "['prune', 'keep']"
            box = form.choice(quantity, 1.5, options, among, asks="prune_or_keep", label=(name,))
            yield NamedPruning(box, path)


LEVELS: dict[Difficulty, Level] = {
    "easy": Level((11,), 4, (2,), (3,), 0),
    "medium": Level((14,), 4, (2,), (4,), 0),
    "hard": Level((16,), 5, (3,), (4,), 0),
    "extreme": Level((18,), 5, (2,), (5,), 0),
}
VALIDATION_ROWS: dict[Difficulty, int] = {"easy": 6, "medium": 10, "hard": 11, "extreme": 12}

_PLANS = 8


def _on_drawn_tables(request: Request) -> Recipe:
    refuse_keys_for_own_tables(request, "validation", "prefer")
    tables.require_two_splits(request)
    source = tables.training_source(request, LEVELS)
    draw = partial(_draw, request, source)
    next(tables.pilots(request, draw))
    return Drawn(request, source.scenario.id, draw)


def _on_own_table(request: Request, table: Table) -> Recipe:
    words, rules = request.words, parts.own_rules(request, table)
    tree, validation = parts.own_tree(table, rules), parts.own_validation(request, table)
    pruning = post_prune(table, tree, validation, request.book.conventions.equal_accuracy)
    ties = parts.tie_rules(words, table, rules) if tables.has_tied_vote(tree) else ""
    stated = sentences(words, ties, parts.unseen_rule(words, tree, validation))
    made = question(Form(request), table, pruning, "", stated, rules)
    return Fixed(made, parts.pruning_remarks(tree, pruning.tree))


def _draw(request: Request, source: TableSource, rng: Rng, paper: int = 0) -> Question | Diagnostic:
    table = tables.untied_table(source, rng)
    if table is None:
        return tables.TIED_VOTE
    tree = grown(table, rules := request.book.rules("id3"))
    on_equal, has_trap = request.book.conventions.equal_accuracy, request.difficulty == "extreme"
    for _ in range(_PLANS):
        duels, final = _plan(tree, on_equal, has_trap, rng)
        count = VALIDATION_ROWS[request.difficulty]
        # Many plans end in the root's split alone, which would make it the tree to guess.
        is_stump = len(final.splits()) == 1 and not rng.below(3)
        if (is_stump or tables.leaves_enough(tree, final)) and (
            validation := draw_validation(table, duels, final.tree(), count, rng)
        ):
            form, pruning = Form(request), post_prune(table, tree, validation, on_equal)
            made = question(form, table, pruning, source.scenario.story, "", rules)
            if form.hides_a_slip:
                return HIDDEN_SLIP
            return replace(made, trap="tie" if has_trap else None)
    return tables.NO_VALIDATION


def _plan(
    tree: Decision, on_equal: OnEqual, one_equal: bool, rng: Rng
) -> tuple[list[Duel], Decision]:
    """How each step is to come out, and the tree that this leaves. The root is kept."""
    nodes = bottom_up(tree)
    outcomes = [*(rng.choice((1, -1)) for _ in nodes[1:]), -1]
    if one_equal:
        outcomes[rng.below(len(nodes) - 1)] = 0
    duels, standing = [], tree.tree()
    for node, outcome in zip(nodes, outcomes, strict=True):
        trial = cut_back(tree, {node.path})
        duels.append(Duel(standing, trial.tree(), outcome))
        if outcome > 0 or (outcome == 0 and on_equal == "prune"):
            tree, standing = trial, duels[-1].after
    return duels, tree


KIND = DrawingKind(
    "post-pruning",
    _on_drawn_tables,
    _on_own_table,
    parts.ValidationOptions,
    figures=("rows", "attributes", "classes", "splits"),
)
