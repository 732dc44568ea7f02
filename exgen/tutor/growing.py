"""A student's tree while it grows: how far it has come, and its highest wrong node."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.boxes import ChoiceBox, TreeBox
from exgen.core.graph.values import Call, Named, RowSet, UndefinedError, Value
from exgen.core.nodes import Branch, Cut, Leaf, Node, Path, Side, Split, arms, leaves, step, title
from exgen.core.record import adapter
from exgen.core.results import TreeFault
from exgen.core.rules import Rules
from exgen.core.text.catalogue import Catalogue
from exgen.marking.trees.boxes import mark_tree
from exgen.marking.trees.places import Place, Walker
from exgen.marking.trees.predictions import worst_prediction
from exgen.marking.trees.trials import Trials
from exgen.marking.verdict import Attempt
from exgen.trees.primitives import Cuts, Grouping, Parting
from exgen.trees.splits import Candidate
from exgen.tutor.checking import Check
from exgen.tutor.steps import Steps

OPEN = Leaf("?")
"""A node that is not chosen yet."""

_MEASURES = {"error_rate": "split_error", "squared_error": "cut_error"}
"""Any other criterion is the name of its function."""


@dataclass(frozen=True)
class WrongNode:
    fault: TreeFault
    rows: RowSet
    beneath: tuple[Call, ...]
    """The steps that decide it."""


def tree_so_far(steps: Steps, checks: Mapping[str, Check]) -> Node | None:
    """The splits that the student has rightly chosen. None if the question grows no tree."""
    chosen: dict[Path, Node] = {}
    grown = [box for box in steps.question.boxes if isinstance(box, TreeBox) and box.rules]
    if grown and checks[grown[0].id].is_right:
        return checks[grown[0].id].tree
    for box in steps.question.boxes if grown else ():
        call = steps.quantity_of.get(box.id)
        if not (isinstance(box, ChoiceBox) and isinstance(call, Call) and call.args):
            continue
        rows, choice = call.args[0], steps.step(call, box)
        if type(rows) is not RowSet or not set(choice.meanings) <= set(rows.table.attributes):
            continue
        if chosen.setdefault(rows.tests, OPEN) == OPEN and checks[box.id].is_right:
            attribute = choice.meant(checks[box.id])
            chosen[rows.tests] = _split_by(steps.value(Call("split", (rows, attribute))), rows)
    return _hung(chosen, ()) if () in chosen else None


def with_open_nodes(data: Value, box: TreeBox) -> Node:
    """The builder's tree, in which a node that is not chosen is None. Raises ValueError."""

    def filled(node: Value) -> Value:
        if node is None:
            return {"label": OPEN.label}
        if "label" in node:
            return {"label": (float if box.table.is_regression else str)(node["label"])}
        if (node["attribute"] in box.table.numeric) != ("threshold" in node):
            raise ValueError(node)
        if node["attribute"] not in box.table.attributes or not node["branches"]:
            raise ValueError(node)
        return node | {"branches": [b | {"node": filled(b["node"])} for b in node["branches"]]}

    try:
        tree: Node = adapter(Node).validate_python(filled(data))
    except (TypeError, KeyError, RecursionError) as error:
        raise ValueError(data) from error
    return tree


def faults_so_far(box: TreeBox, tree: Node, words: Catalogue) -> list[TreeFault]:
    """The highest first. An open node is no fault."""
    alone = replace(box, named_prunings=(), quantity=None)
    faults = mark_tree(alone, tree, Attempt({}, {}, words, Fraction(0))).faults
    unchosen = {path for path, label in leaves(tree) if label == OPEN.label}
    return sorted((f for f in faults if f.path not in unchosen), key=lambda f: len(f.path))


def share_grown(box: TreeBox, tree: Node) -> Fraction:
    """Of the key's nodes, how many were chosen before the latest."""

    def size(node: Node) -> int:
        return (node != OPEN) + sum(size(below) for _, below in arms(node))

    return Fraction(min(size(tree), size(box.answer)) - 1, size(box.answer))


def highest_wrong_node(steps: Steps, box: TreeBox, tree: Node) -> WrongNode | None:
    if box.by_prediction:
        return _wrong_leaf(box, tree, steps.words)
    if not (faults := faults_so_far(box, tree, steps.words)):
        return None
    fault, rules = faults[0], box.rules or Rules(max_depth=0)
    trials = Trials(box.table, rules, box.validation) if box.rules and box.validation else None
    walker = Walker(box.table, rules, trials)
    node, place = _reached(walker, tree, walker.root(), fault.path)
    rows = RowSet(box.table, place.here.rows, place.tests, place.here.weights or None)
    is_of_form = fault.slip in ("missing-branch", "attribute-reused", "leaf-without-class")
    if is_of_form or not rows.rows:
        beneath = []
    elif box.rules:
        beneath = list(_deciding(steps, walker, node, place, rows))
    elif fault.slip:
        beneath = list(_of_a_leaf(rows))
    else:
        beneath = steps.beneath(steps.quantity_of[box.id])
    return WrongNode(fault, rows, tuple(c for c in dict.fromkeys(beneath) if _has_value(steps, c)))


def _deciding(
    steps: Steps, walker: Walker, node: Node, place: Place, rows: RowSet
) -> Iterator[Call]:
    here, rules, key = place.here, walker.rules, steps.quantities.key
    drawn = None if isinstance(node, Leaf) else walker.as_drawn(node, here)
    if here.ending or not drawn:
        yield from _of_a_leaf(rows)
    if here.ending:
        return
    best = here.winners[0]
    if drawn and not (tied := [w for w in here.winners if w.partition == drawn.partition]):
        partings = [_parting(split, rules) for split in (drawn, best)]
        if rules.gain_filter != "none":
            yield from (key.node("gain", (rows, parting)) for parting in partings)
            among = tuple(split.attribute for split in here.candidates if split.divides)
            yield Call("average_gain", (rows, among))
        yield from (_score(steps, rules, rows, parting) for parting in partings)
    elif walker.trials and place.checks:
        checks = RowSet(walker.trials.validation, place.checks, place.tests)
        for column in (None, tied[0].attribute if drawn else best.attribute):
            yield Call("hits", (key.call("stump", (rows, column, rules)), checks))


def _of_a_leaf(rows: RowSet) -> Iterator[Call]:
    if rows.table.is_regression:
        yield Call("node_error", (rows,))
    yield from (Call("class_count", (rows, label)) for label in rows.classes)


def _score(steps: Steps, rules: Rules, rows: RowSet, parting: Parting) -> Call:
    name, args = _MEASURES.get(rules.criterion, rules.criterion), (rows, parting)
    if not rules.measure:
        return steps.quantities.key.node(name, args)
    name, _, given = rules.measure.formula.removesuffix(")").partition("(")
    impurity = map(Named, given.split(", ")[len(args) :])
    return steps.quantities.key.node(name, (*args, *impurity))


def _has_value(steps: Steps, call: Call) -> bool:
    try:
        steps.value(call)
    except UndefinedError:
        return False
    return True


def _parting(split: Candidate, rules: Rules) -> Parting:
    if split.threshold is not None:
        return Cuts(split.attribute, (split.threshold,))
    groups = tuple(subset.values for subset in split.subsets)
    is_by_value = rules.branching == "multiway" and all(len(group) == 1 for group in groups)
    return split.attribute if is_by_value else Grouping(split.attribute, groups)


def _reached(walker: Walker, node: Node, place: Place, path: Path) -> tuple[Node, Place]:
    if place.drawn_at != path and not isinstance(node, Leaf):
        split = walker.as_drawn(node, place.here)
        empty = walker.empty_arms(node, split, place) if isinstance(node, Split) else []
        for arm in (*walker.arms(node, split, place), *empty):
            if arm.node and arm.place.drawn_at == path[: len(arm.place.drawn_at)]:
                return _reached(walker, arm.node, arm.place, path)
    return node, place


def _wrong_leaf(box: TreeBox, tree: Node, words: Catalogue) -> WrongNode | None:
    """Any shape will do, so the fault lies where an input that it gets wrong ends up."""
    if (worst := worst_prediction(box, tree)) is None:
        return None
    node, path = tree, []
    while not isinstance(node, Leaf) and (
        below := step(node, worst.example.get(node.attribute, OPEN.text))
    ):
        path.append((node.attribute, next(c for c, child in arms(node) if child is below)))
        node = below
    example, right = words.path(worst.example.items()), Leaf(worst.right).text
    said = words.plain("mistake.tree.input", example=example, right=right)
    return WrongNode(TreeFault(tuple(path), None, said), RowSet(box.table, ()), ())


def _split_by(parting: Value, rows: RowSet) -> Node:
    if isinstance(parting, Cuts):
        sides = Side("<=", OPEN), Side(">", OPEN)
        return Cut(parting.attribute, float(parting.thresholds[0]), sides)
    if isinstance(parting, Grouping):
        return Split(parting.attribute, tuple(Branch(group, OPEN) for group in parting.groups))
    return Split(parting, tuple(Branch((value,), OPEN) for value in rows.table.values(parting)))


def _hung(chosen: Mapping[Path, Node], path: Path) -> Node:
    node = chosen.get(path, OPEN)
    if isinstance(node, Leaf):
        return node
    pairs: Value = zip(node.branches, arms(node), strict=True)
    branches: Value = tuple(
        replace(branch, node=_hung(chosen, (*path, (title(node), caption))))
        for branch, (caption, _) in pairs
    )
    return replace(node, branches=branches)
