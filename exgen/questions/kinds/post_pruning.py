"""Pruning a given tree from the bottom up, against a validation table."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from exgen.generate.levels import Difficulty, Level
from exgen.generate.rng import Rng
from exgen.generate.tables import TableSource
from exgen.generate.validation import Duel, draw_validation
from exgen.model.blocks import Block, Paragraph
from exgen.model.boxes import ChoiceBox, NamedPruning, NumberSlip, Step
from exgen.model.exam import Question
from exgen.questions.drawing import HIDDEN_SLIP, DrawingKind, refuse_keys_for_own_tables
from exgen.questions.families import pruning_parts as parts
from exgen.questions.families import pruning_tables as tables
from exgen.questions.families import tied_votes
from exgen.questions.form import Form
from exgen.questions.recipes import Drawn, Fixed, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.table_kind import table_prompt
from exgen.questions.working.node import Working
from exgen.questions.working.pruning import (
    explain_outcome,
    explain_post_steps,
    named_picture,
    node_names,
)
from exgen.trees.growing import Decision, grow
from exgen.trees.nodes import Path
from exgen.trees.pruning import OnEqual, Pruning, Score, Trial, bottom_up, cut_back, post_prune
from exgen.trees.table import Table

LEVELS: dict[Difficulty, Level] = {
    "easy": Level((11,), 4, (2,), (3,), 0),
    "medium": Level((14,), 4, (2,), (4,), 0),
    "hard": Level((16,), 5, (3,), (4,), 0),
    "extreme": Level((18,), 5, (2,), (5,), 0),
}
VALIDATION_ROWS: dict[Difficulty, int] = {"easy": 6, "medium": 8, "hard": 10, "extreme": 12}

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
    stated = parts.sentences(words, ties, parts.unseen_rule(words, tree, validation))
    question = _question(Form(request), table, pruning, "", stated)
    return Fixed(question, parts.pruning_remarks(tree, pruning.tree))


def _draw(request: Request, source: TableSource, rng: Rng, paper: int = 0) -> Question | str:
    table = tables.untied_table(source, rng)
    if table is None:
        return tables.TIED_VOTE
    tree = grow(table, request.book.rules("id3"))
    on_equal, has_trap = request.book.conventions.equal_accuracy, request.difficulty == "extreme"
    for _ in range(_PLANS):
        duels, final = _plan(tree, on_equal, has_trap, rng)
        count = VALIDATION_ROWS[request.difficulty]
        if tables.leaves_enough(tree, final) and (
            validation := draw_validation(table, duels, final.tree(), count, rng)
        ):
            form, pruning = Form(request), post_prune(table, tree, validation, on_equal)
            question = _question(form, table, pruning, source.scenario.story, "")
            if form.hides_a_slip:
                return HIDDEN_SLIP
            return replace(question, trap="tie" if has_trap else None)
    return tables.NO_VALIDATION


def _plan(
    tree: Decision, on_equal: OnEqual, one_equal: bool, rng: Rng
) -> tuple[list[Duel], Decision]:
    """How each step is to come out, and the tree that this leaves. The root is kept."""
    nodes = bottom_up(tree)
    outcomes = [*(rng.choice((1, -1)) for _ in nodes[1:]), -1]
    if one_equal:
        outcomes[rng.below(len(nodes) - 1)] = 0
    duels = []
    for node, outcome in zip(nodes, outcomes, strict=True):
        trial = cut_back(tree, {node.path})
        duels.append(Duel(tree.tree(), trial.tree(), outcome))
        if outcome > 0 or (outcome == 0 and on_equal == "prune"):
            tree = trial
    return duels, tree


def _question(form: Form, table: Table, pruning: Pruning, story: str, stated: str) -> Question:
    words, steps = form.words, form.request.steps
    names = node_names(pruning.unpruned)
    order = words.listed(names[trial.node.path] for trial in pruning.steps)
    rule = parts.sentences(
        words,
        words.plain(f"pruning.rule.post.{pruning.on_equal}"),
        words.plain("pruning.order", order=order),
        stated,
        words.plain("pruning.accuracy_forms"),
    )
    prompt = (
        *table_prompt(words, form.notation, table, story),
        Paragraph(words.text("pruning.prompt.tree")),
        named_picture(pruning.unpruned, names),
        *parts.validation_prompt(words, pruning.validation),
        Paragraph((rule,)),
    )
    decisions = () if steps == "answer" else _ask_steps(form, table, pruning)
    form.part(words.text("pruning.ask.tree"), 3 * len(pruning.steps) if steps == "answer" else 0)
    drawn = parts.ask_pruned_tree(
        form,
        table,
        pruning.tree,
        6,
        unpruned=pruning.unpruned.tree(),
        tied=tied_votes.other_trees(table, pruning) or None,
        validation=pruning.validation,
        named_prunings=decisions,
    )
    if steps == "answer":
        form.part(words.text("pruning.ask.final_accuracy"))
        slips = [parts.on_training_rows(pruning.tree, table)]
        label = words.text("pruning.label.final")
        parts.ask_accuracy_of(form, drawn, pruning.score, 3, label, slips)

    def solution() -> Iterator[Block]:
        working = Working(table, words, form.notation)
        yield from explain_post_steps(working, pruning)
        yield from explain_outcome(working, pruning)

    rows = len(pruning.validation.rows)
    minutes = time_by_hand(0, table) + 0.25 * rows + len(pruning.steps) * (0.8 + 0.08 * rows)
    return form.question("post-pruning", table, prompt, solution(), minutes)


def _ask_steps(form: Form, table: Table, pruning: Pruning) -> tuple[NamedPruning, ...]:
    """Each decision has a box, so that the tree can follow from a wrong one."""
    words, names = form.words, node_names(pruning.unpruned)
    decisions = []
    pruned: set[Path] = set()
    standing: Step | None = None
    for trial in pruning.steps:
        path, name = trial.node.path, names[trial.node.path]
        form.part(words.text("pruning.ask.step", node=name), room=2)
        boxes: list[str] = []
        rise, *tied = (
            Step("unboxed", (parts.as_argument(after.accuracy - trial.before.accuracy),))
            for after in (trial.after, *tied_votes.other_scores(pruning, trial.node, pruned))
        )
        for when, result, cut in (("before", trial.before, ()), ("after", trial.after, (path,))):
            slips = [parts.on_training_rows(cut_back(pruning.unpruned, {*pruned, *cut}), table)]
            slips += _at_the_node_alone(trial, result, pruning.validation)
            label = words.text(f"pruning.label.{when}", node=name)
            # A row misread elsewhere in the tree shifts both accuracies alike.
            follows = Step("add", (boxes[0], rise)) if boxes else standing
            others = tuple(Step("add", (boxes[0], other)) for other in tied) if boxes else ()
            ways = {"follows": follows, "also_follows": others or None}
            weight = 1 if standing and not boxes else 2
            boxes.append(parts.ask_accuracy(form, result, weight, label, slips, **ways))
        standing = Step("max", tuple(boxes))
        if trial.pruned:
            pruned.add(path)
        # Whoever kept any split has kept the root, so that would be a point for nothing.
        if path:
            decisions.append(NamedPruning(_ask_decision(form, pruning, trial, name, *boxes), path))
    return tuple(decisions)


def _at_the_node_alone(trial: Trial, result: Score, validation: Table) -> list[NumberSlip]:
    tests = trial.node.path
    rows = [r for r in validation.all_rows if all(validation.cells(a)[r] == v for a, v in tests)]
    if not (tests and rows):
        return []
    return [NumberSlip("node-rows-only", sum(row in result.hits for row in rows) / len(rows))]


def _ask_decision(
    form: Form, pruning: Pruning, trial: Trial, name: str, before: str, after: str
) -> str:
    words = form.words
    options = (words.plain("pruning.option.prune"), words.plain("pruning.option.keep"))
    # Half a row, so that equal accuracies follow through to the convention's choice alone.
    edge = Fraction(1 if pruning.on_equal == "prune" else -1, 2 * trial.after.total)
    form.part(words.text("pruning.ask.decision", node=name))
    return form.add(
        ChoiceBox,
        1,
        asks="prune_or_keep",
        label=(name,),
        options=options,
        answer=options[0 if trial.pruned else 1],
        follows=Step("argmax", (Step("add", (after, parts.as_argument(edge))), before)),
    )


KIND = DrawingKind(
    "post-pruning",
    _on_drawn_tables,
    _on_own_table,
    parts.ValidationOptions,
    figures=("rows", "attributes", "classes", "splits"),
)
