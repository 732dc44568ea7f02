"""A bootstrap sample, the best split among drawn features, the vote, and feature importance."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.blocks import Block, Bullets, Formula, Heading, Paragraph, TreePicture
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Figures, Question
from exgen.core.nodes import Leaf, Node, arms, step, title
from exgen.core.rules import Rules
from exgen.core.table import MISSING, Rows, Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import fixed
from exgen.core.text.spans import Math, Strong, Text, latex_text
from exgen.questions.drawing import DrawingKind, with_slips_showing
from exgen.questions.form import Form
from exgen.questions.formulas import decimal, measured, over
from exgen.questions.generate.levels import Difficulty, Overrides, demands_for
from exgen.questions.generate.rng import Rng
from exgen.questions.generate.scenario import Scenario
from exgen.questions.generate.vetting import Fault
from exgen.questions.recipes import Fixed, Vetted, time_by_hand
from exgen.questions.request import Recipe, Request
from exgen.questions.root_boxes import RootBoxes
from exgen.questions.table_kind import table_prompt, table_source
from exgen.questions.working.arranging import grid, headings
from exgen.questions.working.node import Working
from exgen.trees import forest, measures
from exgen.trees.forest import Fall, out_of_bag, votes
from exgen.trees.growing import Decision, decide
from exgen.trees.options import all_options
from exgen.trees.splits import Candidate, ranked

_SAMPLES = 40
_TREES = 150
_NEW_ROWS = 40
_LEAST_LEAD = Fraction(3, 100)
_LEAST_IMPORTANCE = Fraction(1, 40)
_OUT_OF_BAG = 0.35
"""About 1/e of the rows."""


@dataclass(frozen=True, kw_only=True)
class Size:
    rows: int
    attributes: int
    features: int
    """How many attributes are drawn at a node."""
    trees: int
    splits: int
    """In each of the given trees."""
    importances: int


@dataclass(frozen=True)
class Root:
    """The root of the tree that the student starts to grow."""

    rules: Rules
    drawn: Rows
    """The bootstrap sample, in the order of drawing."""
    candidates: tuple[Candidate, ...]
    """The best split of each drawn attribute."""
    best_of_all: Candidate
    work: int

    @property
    def sample(self) -> Rows:
        return tuple(sorted(self.drawn))

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(candidate.attribute for candidate in self.candidates)

    @property
    def ranking(self) -> list[Candidate]:
        return ranked(self.candidates, "gini_index")

    @property
    def lead(self) -> float:
        first, second, *_ = self.ranking
        return float(second.score("gini_index") - first.score("gini_index"))


@dataclass(frozen=True)
class Forest:
    """The finished trees that the sheet gives."""

    trees: tuple[Node, ...]
    falls: tuple[Fall, ...]
    """As printed: the key is worked from the same rounded figures that the student has."""
    sample_size: int
    new_row: dict[str, str]
    asked: tuple[str, ...]
    """The attributes whose importance is wanted."""

    def importance(self, attribute: str) -> Fraction:
        return forest.importance(self.falls, attribute, len(self.trees), self.sample_size)


@dataclass(frozen=True)
class Draws:
    table: Table
    rules: Rules
    size: Size
    rng: Rng
    ordered: bool
    """The table is a drawn one: two values an attribute, the higher for the higher class."""

    def root(self, place: int) -> Root | None:
        """A sample and features of which the one at this place wins, but not among all."""
        roots = (self._root(place) for _ in range(_SAMPLES))
        return next(filter(None, roots), None)

    def forest(self, label: str) -> Forest | None:
        """Different trees, and a row on which they disagree but the majority gives this class."""
        grown: dict[Node, Decision] = {}
        rules = replace(self.rules, max_depth=self.size.splits, zero_gain="stop")
        # Otherwise a tied vote would go by the alphabet, and so by the language.
        rules = replace(rules, prefer=(*rules.prefer, *self.table.classes))
        for _ in range(_TREES):
            tree = forest.grow_member(self.table, rules, self._sample(), self._features)
            if self._is_fit(tree):
                grown[tree.tree()] = tree
            if len(grown) == self.size.trees:
                break
        else:
            return None
        falls = tuple(
            replace(fall, before=Fraction(fixed(fall.before)), after=Fraction(fixed(fall.after)))
            for fall in forest.falls(list(grown.values()))
        )
        new_row = self._new_row(tuple(grown), label)
        made = Forest(tuple(grown), falls, len(self.table.rows), new_row, ())
        uses = Counter(fall.attribute for fall in falls)
        telling = [a for a in self.rng.shuffled(uses) if made.importance(a) >= _LEAST_IMPORTANCE]
        asked = sorted(telling, key=lambda attribute: -uses[attribute])[: self.size.importances]
        if not new_row or len(asked) < self.size.importances:
            return None
        return replace(made, asked=tuple(a for a in self.table.attributes if a in asked))

    def _sample(self) -> Rows:
        return tuple(self.rng.below(len(self.table.rows)) for _ in self.table.rows)

    def _features(self) -> list[str]:
        return self.rng.shuffled(self.table.attributes)[: self.size.features]

    def _root(self, place: int) -> Root | None:
        table, drawn = self.table, self._sample()
        if abs(len(forest.out_of_bag(table, drawn)) - _OUT_OF_BAG * len(drawn)) > 1:
            return None
        sample = tuple(sorted(drawn))
        node = decide(table, self.rules, (), sample, None)
        others = [c for c in node.candidates if c.divides and c not in node.winners]
        if len(node.winners) != 1 or len(others) < self.size.features:
            return None
        chosen = self.rng.shuffled(others)[: self.size.features]
        candidates = tuple(c for c in others if c in chosen)
        options = (o for c in chosen for o in all_options(table, self.rules, sample, c.attribute))
        work = sum(measures.is_mixed(counts) for option in options for counts in option.parts)
        root = Root(self.rules, drawn, candidates, node.winners[0], work)
        first, second, *_ = (candidate.score("gini_index") for candidate in root.ranking)
        clear = root.ranking[0] == candidates[place] and first.shifted(_LEAST_LEAD) <= second
        if not (clear and self.ordered):
            return root if clear else None
        low, high = (Fraction(counts[-1]) / sum(counts) for counts in candidates[place].parts)
        makes_sense, enough_work = low < high, work >= 2 * len(candidates) - 2
        return root if makes_sense and enough_work else None

    def _is_fit(self, tree: Decision) -> bool:
        splits = tree.splits()
        if len(splits) != self.size.splits:
            return False
        for node in splits:
            below = [
                [self.table.classes.index(n.majority[0]) for n in child.walk() if n.ending]
                for child in node.children
            ]
            labels = [label for branch in below for label in branch]
            if len(set(labels)) == 1 or (self.ordered and labels != sorted(labels)):
                return False
        return True

    def _new_row(self, trees: tuple[Node, ...], label: str) -> dict[str, str]:
        """Empty if none is found."""
        for _ in range(_NEW_ROWS):
            row = {a: self.rng.choice(self.table.values(a)) for a in self.table.attributes}
            votes = forest.votes(trees, row)
            if None not in votes and len(trees) / 2 < votes[label] < len(trees):
                return row
        return {}


def sample_symbol(form: Form) -> str:
    return form.notation.subset("b")


def importance_symbol(attribute: str) -> str:
    return rf"\mathrm{{Imp}}({latex_text(attribute)})"


def ask(form: Form, table: Table, root: Root, forest: Forest) -> None:
    words, steps, name = form.words, form.request.steps, sample_symbol(form)
    boxes, sample = RootBoxes(form, table, root.candidates), Math(name)
    form.given(S=f"taking(D, {[row + 1 for row in root.sample]})", rules=root.rules)

    form.part(words.text("forest.ask.out_of_bag", sample=sample))
    form.rows("out_of_bag(D, S)", 0.5, label=words.text("forest.label.out_of_bag"))
    if steps == "full":
        form.part(words.text("forest.ask.sample", sample=sample), room=1)
        boxes.counts("S")
        form.number("gini(S)", 1, label=form.notation.label("gini", rows=name))
    if steps != "answer":
        form.part(words.text("forest.ask.indices", sample=sample), 2 * len(root.features) + 1)
        once = f"taking(D, {sorted({row + 1 for row in root.sample})})"
        for a in root.features:
            wrong_rows = (("repeats-ignored", once), ("sample-ignored", "D"))
            slips = [(code, f"gini_index({rows}, {a!r})") for code, rows in wrong_rows]
            label = form.notation.label("gini_index", a, name)
            form.number(f"gini_index(S, {a!r})", 2, slips, label=label)
    room = 2 * len(root.features) + 2 if steps == "answer" else 0
    form.part(words.text("forest.ask.best", sample=sample), room)
    among_all = [("subset-ignored", repr(root.best_of_all.attribute))]
    boxes.choose(boxes.best("gini_index", "S"), among_all, weight=2 if steps == "answer" else 1)

    _ask_vote(form, table, forest)
    _ask_importances(form, forest)


def _ask_vote(form: Form, table: Table, forest: Forest) -> None:
    words, has_steps = form.words, form.request.steps != "answer"
    trees = {f"T{number}": tree for number, tree in enumerate(forest.trees, 1)}
    cells = (*forest.new_row.values(), MISSING)
    form.given(V=Table((*forest.new_row, table.target), table.target, (cells,)), **trees)

    row = words.listed(words.path([test]) for test in forest.new_row.items())
    question = words.text("forest.new_row", row=row)
    if has_steps:
        form.part(question + words.text("forest.ask.votes"))
        question = ()
        for number, tree in enumerate(trees, 1):
            label = words.text("forest.tree", number=number)
            quantity = f"predicted({tree}, V, 1)"
            form.choice(quantity, 0.5, table.classes, asks="tree_vote", label=label)
    form.part(question + words.text("forest.ask.class"))
    quantity, label = f"vote(D, [{', '.join(trees)}], V, 1)", words.text("forest.label.class")
    form.choice(quantity, 0.5 if has_steps else 2, table.classes, label=label)


def _ask_importances(form: Form, forest: Forest) -> None:
    words = form.words
    falls = (f"({f.attribute!r}, {f.rows}, {f.before}, {f.after})" for f in forest.falls)
    form.given(falls=f"[{', '.join(falls)}]")
    if form.request.steps == "full":
        form.part(words.text("forest.ask.falls"), room=len(forest.falls) // 2)
        for place, fall in enumerate(forest.falls):
            quantity = f"weighted_decrease(D, falls, {place})"
            label = (Math(rf"\Delta_{{{place + 1}}}"),)
            form.number(quantity, 0.5, attribute=fall.attribute, label=label)
    named = Strong(words.listed(forest.asked, "and"))
    form.part(words.text("forest.ask.importance", names=named), room=len(forest.asked) + 1)
    for a in forest.asked:
        quantity = f"importance(D, falls, {a!r}, {len(forest.trees)})"
        form.number(quantity, 2, attribute=a, label=(Math(importance_symbol(a)),))


def givens(form: Form, table: Table, root: Root, forest: Forest) -> Iterator[Block]:
    words = form.words
    text = words.text(
        "forest.sample",
        sample=Math(sample_symbol(form)),
        rows=Strong(", ".join(str(row + 1) for row in root.drawn)),
        features=Strong(words.listed(root.features, "and")),
    )
    if any(len(table.values(attribute)) > 2 for attribute in root.features):
        text += words.text(f"forest.branching.{root.rules.branching}")
    yield Paragraph(text)
    yield Paragraph(words.text("forest.trees", count=len(forest.trees), rows=forest.sample_size))
    for number, tree in enumerate(forest.trees, 1):
        yield Paragraph((Strong(words.plain("forest.tree", number=number)),))
        yield TreePicture(tree)
    yield Paragraph(words.text("forest.falls", rows=forest.sample_size))
    header = headings(words, "forest", "split", "tree", "attribute", "rows", "before", "after")
    rows = (
        (str(n), str(f.tree), f.attribute, str(f.rows), fixed(f.before), fixed(f.after))
        for n, f in enumerate(forest.falls, 1)
    )
    yield grid(header, rows)


def explain(form: Form, table: Table, root: Root, forest: Forest) -> Iterator[Block]:
    words, working = form.words, Working(table, form.words, form.notation)
    yield Heading(words.text("forest.label.out_of_bag"))
    left_out = Strong(working.row_list(out_of_bag(table, root.drawn)))
    yield Paragraph(words.text("forest.working.out_of_bag", rows=left_out))

    yield Heading(words.text("working.root"))
    yield from working.contest("gini_index", root.sample, sample_symbol(form), root.candidates)
    yield working.verdict("gini_index", root.candidates)
    yield Paragraph(
        words.text(
            "forest.working.not_drawn",
            attribute=root.best_of_all.attribute,
            score=decimal(root.best_of_all.score("gini_index")),
        )
    )

    yield Heading(words.text("forest.working.vote"))
    yield Bullets(
        tuple(_walk(words, n, tree, forest.new_row) for n, tree in enumerate(forest.trees, 1))
    )
    cast = votes(forest.trees, forest.new_row)
    label = max(table.classes, key=cast.__getitem__)
    yield Paragraph(
        words.text(
            "forest.working.majority",
            label=Strong(label),
            votes=cast[label],
            trees=len(forest.trees),
        )
    )
    yield Heading(words.text("forest.working.importance"))
    yield from _importances(forest, every_split=form.request.steps == "full")


def _walk(words: Catalogue, number: int, tree: Node, row: dict[str, str]) -> Text:
    node, path = tree, []
    while not isinstance(node, Leaf):
        below = step(node, row[node.attribute])
        caption, next_node = next(arm for arm in arms(node) if arm[1] is below)
        path.append((title(node), caption))
        node = next_node
    fields = {"path": words.path(path), "label": node.text}
    return words.text("forest.working.walk", number=number, **fields)


def _importances(forest: Forest, every_split: bool) -> Iterator[Block]:
    numbered = {rf"\Delta_{{{n}}}": fall for n, fall in enumerate(forest.falls, 1)}
    for symbol, fall in numbered.items():
        if every_split or fall.attribute in forest.asked:
            share = over(fall.rows, forest.sample_size)
            terms = rf"= {share} \times ({fixed(fall.before)} - {fixed(fall.after)})"
            yield Formula((symbol, terms, measured(fall.weighted(forest.sample_size))))
    for attribute in forest.asked:
        total = " + ".join(name for name, fall in numbered.items() if fall.attribute == attribute)
        mean = f"= {over(total, len(forest.trees))}"
        yield Formula((importance_symbol(attribute), mean, measured(forest.importance(attribute))))


_LEVELS: dict[Difficulty, Size] = {
    "easy": Size(rows=8, attributes=4, features=2, trees=3, splits=1, importances=1),
    "medium": Size(rows=10, attributes=4, features=2, trees=3, splits=2, importances=2),
    "hard": Size(rows=12, attributes=5, features=3, trees=3, splits=2, importances=2),
    "extreme": Size(rows=14, attributes=5, features=3, trees=5, splits=2, importances=3),
}
_TABLE_LEAD = 0.01
"""Only the sample's lead is asked about."""
_OWN_TABLE_TRIES = 25
_MOST_ROWS = 40


def _on_drawn_tables(request: Request) -> Recipe:
    size = _LEVELS[request.difficulty]
    figures = Overrides(size.rows, size.attributes, classes=2, lead=_TABLE_LEAD)
    demands = demands_for(request.difficulty, figures, "gini_index", False, request.rng())
    two_valued = replace(request, scenarios=tuple(map(_two_valued, request.scenarios)))
    return _DrawnForests(request, table_source(two_valued, demands), size)


@dataclass(frozen=True)
class _DrawnForests(Vetted):
    size: Size

    def question(self, paper: int, table: Table, rng: Rng) -> Question | Fault:
        request = self.request
        draws = Draws(table, _rules(request), self.size, rng, ordered=True)
        root = draws.root(request.rng("winner").dealt(range(self.size.features), paper))
        forest = root and draws.forest(request.rng("class").dealt(table.classes, paper))
        if not (root and forest):
            return "question"
        if not (asked := with_slips_showing(request, lambda form: ask(form, table, root, forest))):
            return "slips"
        return _question(asked[0], table, root, forest, self.source.scenario.story)


def _two_valued(scenario: Scenario) -> Scenario:
    """With only each attribute's two extremes, every book splits alike and the trees stay small."""
    attributes = (replace(a, values=(a.values[0], a.values[-1])) for a in scenario.attributes)
    return replace(scenario, attributes=tuple(attributes))


def _rules(request: Request) -> Rules:
    return replace(request.book.rules("cart"), branching=request.book.conventions.gini_split)


def _on_own_table(request: Request, table: Table) -> Recipe:
    if len(table.attributes) < 3 or not 6 <= len(table.rows) <= _MOST_ROWS:
        raise ExgenError(
            Diagnostic(
                "kind.forest_size",
                most=_MOST_ROWS,
                attributes=len(table.attributes),
                rows=len(table.rows),
            )
        )
    size = _LEVELS[request.difficulty]
    size = replace(size, features=min(size.features, len(table.attributes) - 1))
    rng = request.rng()
    draws = Draws(table, _rules(request), size, rng, ordered=False)
    root = forest = None
    for _ in range(_OWN_TABLE_TRIES):
        root = root or draws.root(rng.below(size.features))
        forest = root and draws.forest(rng.choice(table.classes))
        if root and forest:
            ask(form := Form(request), table, root, forest)
            return Fixed(_question(form, table, root, forest, ""))
    wanted = (
        Diagnostic("kind.forest.trees", trees=size.trees)
        if root
        else Diagnostic("kind.forest.sample")
    )
    raise ExgenError(Diagnostic("kind.no_forest", wanted=wanted))


def _question(form: Form, table: Table, root: Root, forest: Forest, story: str) -> Question:
    terms = [fall for fall in forest.falls if fall.attribute in forest.asked]
    listed = forest.falls if form.request.steps == "full" else terms
    ginis = root.work + len(root.features)
    return form.question(
        KIND.id,
        table,
        [
            *table_prompt(form.words, form.notation, table, story),
            *givens(form, table, root, forest),
        ],
        explain(form, table, root, forest),
        minutes=time_by_hand(ginis + len(forest.trees) + len(listed) + len(forest.asked), table)
        + 0.15 * len(root.drawn),
        figures=Figures(work=root.work, lead=round(root.lead, 6)),
    )


KIND = DrawingKind("random-forest", _on_drawn_tables, _on_own_table)
