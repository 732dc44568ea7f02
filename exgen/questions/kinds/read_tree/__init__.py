"""Turning a given tree into rules, classifying new rows with it, and its accuracy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from exgen.errors import ExgenError
from exgen.files.yaml_file import Schema
from exgen.generate.levels import Demands, Difficulty
from exgen.generate.rng import Rng
from exgen.generate.scenario import Scenario
from exgen.model.blocks import DataTable, Paragraph, TreePicture
from exgen.model.boxes import ChoiceBox, NumberSlip, Step
from exgen.model.exam import Question
from exgen.questions.form import Form
from exgen.questions.kinds.read_tree.given_tree import GivenTree, Rule, draw_tree
from exgen.questions.kinds.read_tree.material import OPTIONS, NewRows, new_rows, rule_options
from exgen.questions.kinds.read_tree.solution import explain, written
from exgen.questions.recipes import Drawn, first_scenario
from exgen.questions.request import Recipe, Request
from exgen.text.spans import Strong
from exgen.trees import by_hand
from exgen.trees.exact import Exact


@dataclass(frozen=True)
class _Level:
    rows: int
    attributes: int
    classes: int
    splits: int
    local_majority: bool = False
    """Whether the majority at the missing branch must differ from that of the whole tree."""


_LEVELS: dict[Difficulty, _Level] = {
    "easy": _Level(7, 4, 2, 3),
    "medium": _Level(8, 4, 3, 4),
    "hard": _Level(9, 5, 3, 5, local_majority=True),
    "extreme": _Level(10, 5, 3, 7, local_majority=True),
}
_LEAST_MISSES = 2
_PILOTS = 1_000
_OFTEN = 10
_ANY_NUMBER_OF_ROWS = 1000


@dataclass(frozen=True)
class _ReadTree:
    id: str = "read-tree"
    options: type[Schema] = Schema
    figures: tuple[str, ...] = ("rows", "attributes", "classes", "splits")
    takes: None = None

    def prepare(self, request: Request) -> Recipe:
        given = {name: n for name in self.figures if (n := getattr(request.overrides, name))}
        level = replace(_LEVELS[request.difficulty], **given)
        scenario = first_scenario(
            request,
            lambda s: level.classes in s.scales and level.attributes <= len(s.attributes),
            f"{level.attributes} attributes and {level.classes} classes",
        )
        sizes = _usual_sizes(level, scenario, request.rng("pilot"))
        return Drawn(request, scenario.id, partial(_draw, request, level, scenario, sizes))


def _usual_sizes(level: _Level, scenario: Scenario, rng: Rng) -> list[int]:
    """The numbers of leaves that come up often enough to be dealt out: one is far the commonest."""
    trees = (_tree(level, scenario, rng) for _ in range(_PILOTS))
    found = Counter(len(tree.rules) for tree in trees if tree and rule_options(tree, 0, rng))
    if not found:
        raise ExgenError(
            f"found no tree of {level.splits} splits on {level.attributes} attributes and "
            f"{level.classes} classes with a missing branch and {OPTIONS - 1} plausible false "
            "rules; change splits, or raise attributes"
        )
    return sorted(size for size, times in found.most_common(3) if times >= _OFTEN) or [*found][:1]


def _tree(level: _Level, scenario: Scenario, rng: Rng) -> GivenTree | None:
    demands = Demands(
        _ANY_NUMBER_OF_ROWS, level.attributes, level.classes, level.splits, 0, "empty", "gain", True
    )
    tree = draw_tree(scenario, demands, rng)
    if tree is None or not _has_clear_majority(tree, level):
        return None
    # A deep tree would be more work than its neighbours.
    return tree if all(len(rule.path) <= 3 + level.splits // 5 for rule in tree.rules) else None


def _draw(
    request: Request, level: _Level, scenario: Scenario, sizes: Sequence[int], rng: Rng, paper: int
) -> Question | str:
    size, tree = request.rng("size").dealt(sizes, paper), _tree(level, scenario, rng)
    if tree is None or len(tree.rules) != size:
        return f"{level.rows} different rows for a tree of {size} leaves; lower rows or splits"
    options = rule_options(tree, request.rng("option").dealt(range(OPTIONS), paper), rng)
    if options is None:
        return f"{OPTIONS - 1} plausible false rules; raise splits or attributes"
    hits = request.rng("hits").dealt(_hit_counts(level.rows), paper)
    rows = new_rows(tree, scenario.target, level.rows, hits, rng)
    if rows is None:
        return f"{level.rows} different rows to classify; lower rows, or raise attributes"
    return _question(Form(request), scenario, tree, options, rows)


def _has_clear_majority(tree: GivenTree, level: _Level) -> bool:
    winner, *tied = tree.majorities(tree.gap[:-1])
    return not tied and not (level.local_majority and winner in tree.majorities(()))


def _hit_counts(rows: int) -> list[int]:
    """Not half of the rows, where the error rate would pass for the accuracy."""
    return [n for n in range(rows // 3 + 1, rows - _LEAST_MISSES + 1) if 2 * n != rows] or [1]


def _question(
    form: Form, scenario: Scenario, tree: GivenTree, options: Sequence[Rule], rows: NewRows
) -> Question:
    words, table = form.words, rows.table
    _ask_rules(form, tree, options, table.target)
    boxes = [] if form.request.steps == "answer" else _ask_classes(form, tree, rows)

    accuracy = Fraction(len(rows.hits), len(rows.ways))
    form.part(words.text("read_tree.ask.accuracy"), room=1 if boxes else 4)
    form.number(
        Exact.of(accuracy),
        by_hand.written(accuracy),
        2,
        [NumberSlip("error-for-accuracy", float(1 - accuracy))],
        asks="accuracy",
        label=words.text("read_tree.label.accuracy"),
        follows=_own_accuracy(boxes, tree, rows) if boxes else None,
    )
    story = scenario.story + words.plain("list.sentences")
    prompt = (
        Paragraph(words.text("read_tree.prompt.tree", story=story, target=Strong(table.target))),
        TreePicture(tree.picture()),
        Paragraph(words.text("read_tree.prompt.rows", count=len(table.rows))),
        DataTable(table),
    )
    # Reading, writing out the rules, checking each option, and following each row down.
    minutes = 1.5 + 0.3 * len(tree.rules) + 0.2 * OPTIONS + 0.15 * _conditions(rows.ways)
    return form.question("read-tree", table, prompt, explain(tree, options, rows, words), minutes)


def _conditions(rules: Sequence[Rule]) -> int:
    return sum(len(rule.path) for rule in rules)


def _ask_rules(form: Form, tree: GivenTree, options: Sequence[Rule], target: str) -> None:
    words = form.words
    form.part(words.text("read_tree.ask.counts"), room=6)
    counts = (("rules", len(tree.rules), 1), ("conditions", _conditions(list(tree.rules)), 3))
    for asks, count, weight in counts:
        label = words.text(f"read_tree.label.{asks}")
        form.number(Exact.of(count), None, weight, asks=f"number_of_{asks}", label=label)
    form.part(words.text("read_tree.ask.rule"))
    form.add(
        ChoiceBox,
        3,
        asks="rule",
        label=words.text("read_tree.label.rule"),
        options=tuple(written(option, target, words) for option in options),
        answer=next(written(option, target, words) for option in options if option in tree.rules),
    )


def _ask_classes(form: Form, tree: GivenTree, rows: NewRows) -> list[str]:
    boxes = []
    for number, way in enumerate(rows.ways, 1):
        form.part(form.words.text("read_tree.ask.class", row=number))
        label = form.words.text("read_tree.label.class", row=number)
        # A class can be guessed, so each is worth little.
        boxes.append(
            form.add(
                ChoiceBox, 0.5, asks="class", label=label, options=tree.classes, answer=way.label
            )
        )
    return boxes


def _own_accuracy(boxes: Sequence[str], tree: GivenTree, rows: NewRows) -> Step:
    """1 − 1/(rows/misses), which has no value without a miss.

    So copying the true classes and claiming an accuracy of 1 carries nothing forward.
    """
    misses = tuple(
        Step("case", (box, *(Step("unboxed", (int(c != truth),)) for c in tree.classes)))
        for box, truth in zip(boxes, rows.table.cells(rows.table.target), strict=True)
    )
    rows_per_miss = Step("divide", (len(boxes), Step("add", misses)))
    return Step("subtract", (1, Step("divide", (1, rows_per_miss))))


KIND = _ReadTree()
