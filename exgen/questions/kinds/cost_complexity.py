"""R(T) + α·leaves for a given tree: each node's g(t), the weakest link, the best subtree."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from statistics import median_low

from pydantic import Field

from exgen.core.blocks import Block, Paragraph
from exgen.core.boxes import NamedPruning
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exact import Exact
from exgen.core.exam import Question
from exgen.core.graph.by_hand import Interval
from exgen.core.graph.definitions import Graph
from exgen.core.graph.values import Call, Named
from exgen.core.rules import Rules
from exgen.core.table import Table
from exgen.core.text.numbers import as_written
from exgen.core.text.spans import Math, Strong
from exgen.questions.drawing import (
    HIDDEN_SLIP,
    DrawingKind,
    refuse_keys_for_own_tables,
    scenario_with,
)
from exgen.questions.families import pruning_parts as parts
from exgen.questions.families.pruning_tables import TIED_VOTE, has_tied_vote, require_two_splits
from exgen.questions.form import Form
from exgen.questions.generate.counted_trees import draw_counted_tree
from exgen.questions.generate.levels import Demands, Difficulty, Level, demands_for
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.recipes import Drawn, Fixed
from exgen.questions.request import Recipe, Request
from exgen.questions.working import cost_complexity as cost_working
from exgen.questions.working.node import Working
from exgen.questions.working.pruning import named_picture, node_names
from exgen.trees import measures
from exgen.trees.cost_complexity import Link, PruningPath, Subtree, errors, weakest_links
from exgen.trees.growing import Decision
from exgen.trees.pruning import cut_back
from exgen.trees.quantities import Quantities

COSTS = {"error-rate": "error_cost", "entropy": "entropy_cost"}
_ERROR_RATE_TOLERANCE = 0.001
"""Strengths are a few hundredths, so the usual tolerance would let wrong ones pass."""


def new_form(request: Request) -> Form:
    return Form(request) if request.sets_tolerance else _usual_form(request)


def _usual_form(request: Request) -> Form:
    """Slips are held to its tolerance: few would lie outside a teacher's wider one."""
    if request.book.conventions.cost == "error-rate":
        request = replace(request, tolerance=_ERROR_RATE_TOLERANCE)
    return Form(request)


@dataclass(frozen=True)
class Asking:
    form: Form
    table: Table
    path: PruningPath
    alpha: Fraction
    rules: Rules

    def question(self, story: str, ties: str = "") -> Question:
        form, words = self.form, self.form.words
        alpha = cost_working.alpha_is(self.alpha)
        form.given(D=self.table, T=self._whole.tree.tree(), rules=self.rules)
        best, strengths = f"best_subtree(T, {self._cost}, {self.alpha})", []
        if form.request.steps != "answer":
            self._ask_whole()
            strengths = self._ask_strengths()
            self._ask_weakest()
        room = 16 if form.request.steps == "answer" else 6
        form.part(words.text("cost.ask.best", alpha=alpha, ties=ties), room)
        parts.ask_pruned_tree(
            form,
            best,
            6 if form.request.steps == "answer" else 2,
            named_prunings=tuple(
                map(NamedPruning, strengths, (link.node.path for link in self._whole.links))
            ),
            alpha=float(self.alpha),
        )
        form.part(words.text("cost.ask.best_cost", alpha=alpha))
        weight = 2 if form.request.steps == "answer" else 1.5
        self._ask_penalised(best, r"R_\alpha(T_\alpha)", weight)

        prompt, solution = self._prompt(story), self._solution()
        return form.question("cost-complexity", self.table, prompt, solution, self.minutes())

    @property
    def _whole(self) -> Subtree:
        return self.path.subtrees[0]

    @property
    def _cost(self) -> str:
        return COSTS[self.path.cost]

    @property
    def _working(self) -> Working:
        return Working(self.table, self.form.words, self.form.notation)

    def _prompt(self, story: str) -> Iterator[Block]:
        words, table, tree = self.form.words, self.table, self._whole.tree
        yield Paragraph(
            words.text(
                "cost.prompt",
                story=story + words.plain("list.sentences") if story else "",
                count=len(table.rows),
                target=Strong(table.target),
                classes=Strong(" : ".join(table.classes)),
            )
        )
        yield named_picture(tree, node_names(tree), lambda n: f"({':'.join(map(str, n.counts))})")
        yield Paragraph(cost_working.definitions(self._working, self.path.cost))

    def _solution(self) -> Iterator[Block]:
        yield from cost_working.explain_leaves(self._working, self.path)
        yield cost_working.whole_risk(self.path)
        yield cost_working.penalised_formula(self.path, self._whole, self.alpha)
        yield from cost_working.explain_rounds(self._working, self.path)
        yield from cost_working.explain_sequence(self._working, self.path, self.alpha)

    def minutes(self) -> float:
        nodes = list(self._whole.tree.walk())
        rounds = self.path.subtrees.index(self.path.best(self.alpha))
        strengths = sum(len(subtree.links) for subtree in self.path.subtrees[: rounds + 1])
        mixed = sum(measures.is_mixed(node.counts) for node in nodes)
        return 3 + 0.2 * len(nodes) + 0.4 * strengths + 0.4 * mixed * (self.path.cost == "entropy")

    def _ask_whole(self) -> None:
        form = self.form
        form.part(form.words.text("cost.ask.whole", alpha=cost_working.alpha_is(self.alpha)), 2)
        form.number(f"risk(T, {self._cost})", 2, label=(Math("R(T_0)"),))
        self._ask_penalised("T", r"R_\alpha(T_0)", 1)

    def _ask_penalised(self, tree: str, symbol: str, weight: float) -> None:
        quantity = f"cost_complexity({tree}, {self._cost}, {self.alpha})"
        self.form.number(quantity, weight, label=(Math(symbol),))

    def _ask_strengths(self) -> list[str]:
        form, full = self.form, self.form.request.steps == "full"
        nodes = {
            f"t_{{{place + 1}}}": f"(T, inner_nodes(T)[{place}], {self._cost})"
            for place in range(len(self._whole.links))
        }
        if full:
            form.part(form.words.text("cost.ask.risks"), len(nodes))
            for name, at in nodes.items():
                form.number(f"node_risk{at}", 1, label=(Math(f"R({name})"),))
                form.number(f"subtree_risk{at}", 1, label=(Math(f"R(T_{{{name}}})"),))
        form.part(form.words.text("cost.ask.strengths"), len(nodes) * (1 if full else 2))
        return [
            form.number(f"link_strength{at}", 1 if full else 3, label=(Math(f"g({name})"),))
            for name, at in nodes.items()
        ]

    def _ask_weakest(self) -> None:
        form, names = self.form, node_names(self._whole.tree)
        form.part(form.words.text("cost.ask.weakest"))
        options = [names[link.node.path] for link in self._whole.links]
        label = form.words.text("cost.label.weakest")
        form.choice(f"weakest_link(T, {self._cost})", 1.5, options, "inner_nodes(T)", label=label)


LEVELS: dict[Difficulty, Level] = {
    "easy": Level((40,), 4, (2,), (3,), 0),
    "medium": Level((100,), 4, (2,), (4,), 0),
    "hard": Level((100,), 4, (3,), (4,), 0),
    "extreme": Level((100,), 4, (3,), (5,), 0),
}
ROUNDS: dict[Difficulty, int] = {"easy": 1, "medium": 2, "hard": 2, "extreme": 3}
"""How many weakest links go, at most, before the best subtree is reached."""

_PILOTS = 5
_PATIENCE = 12
"""One draw in so many passes though it misses a wish, since some wishes cannot be met."""
_MINUTES_MARGIN = 0.5
_GAP = 0.002
"""Between values that the student compares, beyond what rounding can do to them."""
_ROUND_NUMBERS = tuple(Fraction(1, n) for n in (1, 2, 10, 20, 100, 200, 1000))
_NO_ALPHA = Diagnostic("no_table.links")


class Options(parts.TieOptions):
    alpha: float | None = Field(None, ge=0)


def _on_drawn_tables(request: Request) -> Recipe:
    refuse_keys_for_own_tables(request, "alpha", "prefer")
    demands = demands_for(
        request.difficulty, request.overrides, "gain", True, request.rng(), LEVELS
    )
    require_two_splits(request)
    scenario = scenario_with(request, demands.attributes, demands.classes)
    pilots = Drawn(request, scenario.id, partial(_draw, request, scenario, demands, None))
    minutes = median_low(pilots.make(-turn, 0).minutes for turn in range(_PILOTS))
    return Drawn(request, scenario.id, partial(_draw, request, scenario, demands, minutes))


def _on_own_table(request: Request, table: Table) -> Recipe:
    words, rules = request.words, parts.own_rules(request, table)
    tree = parts.own_tree(table, rules)
    path = weakest_links(tree, request.book.conventions.cost)
    if request.options.alpha is not None:
        alpha = as_written(request.options.alpha)
    elif alphas := [a for n in range(1, len(path.subtrees) - 1) for a in _alphas(path, table, n)]:
        alpha = alphas[0]
    else:
        raise ExgenError(Diagnostic("kind.no_alpha"))
    ties = words.plain("list.sentences") + parts.tie_rules(words, table, rules)
    asking = Asking(new_form(request), table, path, alpha, rules)
    question = asking.question("", ties if has_tied_vote(tree) else "")
    return Fixed(question, parts.pruning_remarks(tree, path.best(alpha).tree))


def _draw(
    request: Request,
    scenario: Scenario,
    demands: Demands,
    minutes: float | None,
    rng: Rng,
    paper: int,
) -> Question | Diagnostic:
    """`minutes` is about how long every paper is to take, once that is known."""
    drawn = draw_counted_tree(scenario, demands, rng)
    if drawn is None:
        return Diagnostic("no_table.counted", splits=demands.splits, rows=demands.rows)
    table, tree = drawn
    if has_tied_vote(tree):
        return TIED_VOTE
    if not all(map(_saves_errors, tree.splits())):
        return Diagnostic("no_table.saving")
    path = weakest_links(tree, request.book.conventions.cost)
    rounds = min(ROUNDS[request.difficulty], demands.splits - 1)
    # Left to chance, the last node is mostly the weakest link, and only the root's split stays.
    kept = request.rng("kept").dealt(range(1, demands.splits), paper)
    weakest = request.rng("weakest").dealt(range(1, demands.splits), paper)
    if request.difficulty == "medium" and len(path.subtrees) > 2:
        rounds = 1 if len(path.subtrees[1].links) <= kept else rounds
    whole, best = path.subtrees[0], path.subtrees[min(rounds, len(path.subtrees) - 1)]
    astray = (len(best.links) != kept) + (whole.links.index(whole.weakest[0]) != weakest)
    if rng.below(_PATIENCE**astray):
        return _NO_ALPHA
    alphas = _alphas(path, table, rounds) if _links_are_clear(path, table, rounds) else []
    if rounds > 1 and request.difficulty in ("hard", "extreme"):
        alphas = [alpha for alpha in alphas if _needs_fresh_strengths(path, alpha)]
    if not alphas:
        return _NO_ALPHA
    form = _usual_form(request)
    asking = Asking(form, table, path, alphas[0], Rules())
    if minutes and abs(asking.minutes() - minutes) > _MINUTES_MARGIN:
        return Diagnostic("no_table.like_work")
    question = asking.question(scenario.story)
    if form.hides_a_slip:
        return HIDDEN_SLIP
    if request.sets_tolerance:
        return replace(asking, form=Form(request)).question(scenario.story)
    return question


def _saves_errors(node: Decision) -> bool:
    return errors(node) > sum(errors(leaf) for leaf in node.walk() if leaf.ending)


def _links_are_clear(path: PruningPath, table: Table, rounds: int) -> bool:
    """Whether each of so many rounds has one plainly weakest link, and the root outlasts them."""
    if len(path.subtrees) < rounds + 2:
        return False
    for subtree in path.subtrees[:rounds]:
        weakest, second, *_ = sorted(subtree.links, key=lambda link: link.strength)
        if float(second.strength) - float(weakest.strength) < _GAP:
            return False
        lowest, above = _strengths(path, table, subtree, (weakest, second))
        if lowest.high + _GAP > above.low:
            return False
    return True


def _strengths(
    path: PruningPath, table: Table, subtree: Subtree, links: Iterable[Link]
) -> list[Interval]:
    quantities = Quantities(Graph(tables={"D": table}, trees={"T": subtree.tree.tree()}))
    tree, cost = quantities.value("T"), Named(COSTS[path.cost])
    return [quantities.interval(Call("link_strength", (tree, x.node.path, cost))) for x in links]


def _alphas(path: PruningPath, table: Table, rounds: int) -> list[Fraction]:
    """Values of α, the roundest first, for which that many rounds plainly give the best subtree."""
    last, following = path.subtrees[rounds - 1 : rounds + 1]
    low = max(interval.high for interval in _strengths(path, table, last, last.weakest)) + _GAP
    high = (
        min(interval.low for interval in _strengths(path, table, following, following.links)) - _GAP
    )
    units = _ROUND_NUMBERS[:3] if path.cost == "entropy" else _ROUND_NUMBERS
    return [
        n * unit
        for unit in units
        for n in range(math.ceil(low / unit), math.floor(high / unit) + 1)
    ]


def _needs_fresh_strengths(path: PruningPath, alpha: Fraction) -> bool:
    """Whether pruning all that is weak in the first round gives the wrong tree."""
    whole = path.subtrees[0]
    weak = {link.node.path for link in whole.links if link.strength <= Exact.of(alpha)}
    return cut_back(whole.tree, weak).tree() != path.best(alpha).tree.tree()


KIND = DrawingKind(
    "cost-complexity",
    _on_drawn_tables,
    _on_own_table,
    Options,
    figures=("rows", "classes", "splits"),
)
