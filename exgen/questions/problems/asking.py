"""From one draw to a question: its texts filled in, and a box for each value that is asked for."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from exgen.core.blocks import Block, Bullets, DataTable, Heading, Paragraph, Plane, TreePicture
from exgen.core.boxes import EssayBox, NamedSplit
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import BoxGrid, Figures, Question
from exgen.core.files.yaml_file import Location
from exgen.core.graph.formulas import compiled, first, text_of
from exgen.core.graph.values import Call, Choice, Named, RowSet, Tree, Value
from exgen.core.nodes import leaves
from exgen.core.text.catalogue import messages
from exgen.core.text.numbers import PLACES, trimmed
from exgen.core.text.spans import Math, Strong, Text, latex_text
from exgen.core.text.terms import in_terms_of
from exgen.documents.plain import plain_blocks, plain_text
from exgen.questions.bank_types import Worded
from exgen.questions.concepts import markdown
from exgen.questions.form import Form
from exgen.questions.generate.vetting import lead_of
from exgen.questions.points import share_by_parts
from exgen.questions.problems.expressions import (
    Single,
    as_value,
    is_percentage,
    literal,
    loop_names,
    own_name,
    singles,
    substituted,
)
from exgen.questions.problems.orders import count_tells, order_of_boxes, tie_breaks
from exgen.questions.problems.reading import slip_formulas, symbol_of, usual_points
from exgen.questions.problems.schema import PLACEHOLDER, AskEntry, PartEntry, numbers_in
from exgen.questions.problems.setting import NoValueError, Probe, Setting
from exgen.questions.problems.solution import CRITERIA, Explainer
from exgen.questions.problems.symbols import Symbols, decimals, in_words
from exgen.questions.recipes import time_by_hand
from exgen.questions.stated_rules import growing_sentences
from exgen.questions.table_kind import MOST_OPTIONS
from exgen.trees.growing import grown
from exgen.trees.primitives import Grouping
from exgen.trees.quantities import Quantities, is_number, textbook

_MOST_BOXES = 100
_MOST_LINES = 60
_TREE_WEIGHT = 6
_MINUTES_TO_WRITE = 4
_MINUTES_A_LEAF = 0.5
_MOST_ASTRAY = 0.3
_THREE_FIGURES = 0.02
"""Both are shares of an answer's size."""
_SCORES_OF_SPLITS = ("gain", "scaled_gain", "mutual_information", "gain_ratio", "gini_gain")
_STAND_IN = re.compile("([\U000f0000-\U000f0fff])")
"""A private character keeps a placeholder's place while its text is read as Markdown."""


class Asked(NamedTuple):
    box: str
    formula: str
    node: Call | str
    value: Value
    label: Text
    particulars: tuple[str | Math, ...] = ()
    """What may be added to a label that is not the author's."""
    stand_ins: tuple[tuple[str, str], ...] = ()
    """The formula and the symbol of what its label must not name."""


class _Part(NamedTuple):
    at: Location
    entry: PartEntry
    asked: list[Asked]
    grids: list[BoxGrid]
    essay: str | None
    """The id of its box for a written answer."""


class Asker:
    def __init__(self, setting: Setting, form: Form, probe: Probe, story: str = "") -> None:
        self.setting, self.form, self.story = setting, form, story
        self._probe, self._entry, self._words = probe, setting.problem.entry, form.words
        form.quantities = Quantities(form.graph, setting.library)
        form.given(**probe.graph.tables, **probe.graph.let, rules=setting.rules)
        title = self._entry.title.of(self._words.language) if self._entry.title else ""
        form.title = form.title or self._in_terms(title) or self._words.plain("problem.title")
        self._key = form.quantities.key
        self._is_proven = setting.problem.is_built_in and not setting.problem.has_other_table
        """Its formulas are known to end, so the probe need not go ahead of the key."""
        self._symbols = Symbols(setting, form)
        self._parts: list[_Part] = []
        self._figures: list[Block] = []
        self._stated: set[Text] = set()
        self._introduced: set[str] = set()
        """The lists whose items the author's own text gives symbols to."""
        self._has_several_trees = self._needs_figures = False
        self.cautions: list[Diagnostic] = []
        """What the author should know of the boxes."""
        self._is_vetted = any(table.entry.vetted for table in setting.problem.tables.values())
        self.printed: dict[Call, Location] = {}
        """The quantities whose values the sheet gives."""

    @property
    def asked(self) -> list[Asked]:
        return [asked for part in self._parts for asked in part.asked]

    @property
    def shape(self) -> object:
        return tuple((part.at, len(part.asked)) for part in self._parts)

    def ask(self) -> "Asker":
        """Fills in the form. Raises NoValueError if this draw will not do."""
        self.setting.require_conditions(self._key)
        grown_answers = self.setting.answers(self._probe, only_grown=self._is_proven)
        self._has_several_trees = len(set(_grown_in(grown_answers))) > 1
        for at, part, asks in self.setting.asked(self._probe):
            self._add_part(at, part, asks)
        if not any(part.asked or part.essay for part in self._parts):
            raise NoValueError(Diagnostic("problem.no_boxes", self.setting.problem.place("parts")))
        return self

    def blemishes(self) -> Iterator[str]:
        """What makes this draw a worse question than another could be."""
        if self.form.hides_a_slip:
            yield "slips"
        if self.form.takes_zero:
            yield "zero"
        self.prompt()
        printed = {self._key.call(*call) for call in self.printed}
        for asked in self.asked:
            if is_number(value := first(asked.value)) and value != int(float(value)):
                yield from ["leak"] if value in printed else []
            elif type(value) is Tree and (rules := value.rules):
                nodes = grown(value.table, rules).splits()
                leads = [lead_of(node.candidates, rules.criterion) for node in nodes]
                if not nodes:
                    yield "leaf"
                if any(lead is not None and lead < self.setting.lead for lead in leads):
                    yield "lead"
                if any(len(node.winners) > 1 for node in nodes):
                    yield "tie"

    def question(self) -> Question:
        tables = list(self.form.graph.tables.values())
        work = self.setting.work(self.form.graph)
        minutes = time_by_hand(work, tables[0]) if tables else 1.5 + work / 2
        minutes += _MINUTES_TO_WRITE * sum(bool(part.essay) for part in self._parts)
        for value in (asked.value for asked in self.asked):
            if type(value) is Tree and not value.rules:
                minutes += _MINUTES_A_LEAF * len(list(leaves(value.root)))
            elif type(value) is Plane:
                minutes += _MINUTES_TO_WRITE
        table = tables[0] if tables else None
        return self.finished(self.form.question("", table, (), (), minutes, Figures(work)))

    def finished(self, question: Question, story: str = "") -> Question:
        """With the author's text, points and explanations."""
        self.story = story or self.story
        parts = zip(question.parts, self._parts, strict=True)
        labels = self._labels()
        question = replace(
            question,
            boxes=tuple(
                replace(b, label=labels[b.id]) if b.id in labels else b for b in question.boxes
            ),
            prompt=(*self.prompt(), *self._conventions()),
            parts=tuple(replace(p, grids=tuple(own.grids)) if own.grids else p for p, own in parts),
            minutes=self._entry.minutes or question.minutes,
        )
        question = self._with_points(question)
        return replace(question, solution=tuple(self._solution(question)))

    def prompt(self) -> tuple[Block, ...]:
        """A table that no text places comes after the opening."""
        blocks = self._blocks(("text",), self._entry.text, is_on_sheet=True)
        shown = {b.table for b in (*blocks, *self._figures) if isinstance(b, DataTable)}
        for name, named in self.setting.problem.tables.items():
            rows = self._key.named(own_name(name))
            if not named.entry.hidden and rows.table.as_printed not in shown:
                blocks += (self._figure(rows),)
        return (*blocks, *self._figures, *self._rules_by_tree())

    # Labels and rules

    def _labels(self) -> dict[str, Text]:
        """For the boxes whose labels would be alike: each with what sets it apart."""
        alike, labels, words = defaultdict(list), {}, self._words
        for asked in self.asked:
            alike[asked.label].append(asked)
        for group in alike.values():
            for asked in group:
                own = [p for p in asked.particulars if any(p not in o.particulars for o in group)]
                if own:
                    which = _joined([(p,) for p in own], words.plain("problem.comma"))
                    labels[asked.box] = words.text(
                        "problem.label.which", label=asked.label, which=which
                    )
        return labels

    def _rules_of(self, asked: Asked) -> list[Text]:
        if type(tree := asked.value) is not Tree or not tree.rules:
            return []
        rules: list[Text] = [(s,) for s in growing_sentences(tree.rules, self._words, tree.table)]
        # A vetted question's text names its criterion, and the rules for gain ratio name theirs.
        if self._is_vetted or tree.rules.criterion == "gain_ratio":
            return rules
        args = asked.node.args if isinstance(asked.node, Call) else ()
        name = next((arg.function for arg in args if type(arg) is Named), tree.rules.criterion)
        if name not in self.setting.library:
            return rules
        return [self._words.text("problem.chosen_by", measure=self._symbols.measure(name)), *rules]

    def _rules_by_tree(self) -> Iterator[Block]:
        """Of several trees: what holds for each, and then what holds for all."""
        if not self._has_several_trees:
            return
        words, labels = self._words, self._labels()
        each = {labels.get(a.box, a.label): r for a in self.asked if (r := self._rules_of(a))}
        shared = [r for r in next(iter(each.values())) if all(r in o for o in each.values())]
        apart = {tree: [r for r in rules if r not in shared] for tree, rules in each.items()}
        apart[words.text("problem.every_tree")] = shared
        space = words.plain("list.sentences")
        yield Bullets(
            tuple(
                words.text("problem.rules_of", tree=tree, rules=_joined(rules, space))
                for tree, rules in apart.items()
                if rules
            )
        )

    def _conventions(self) -> Iterator[Block]:
        """What the key takes for granted: how ties are broken, and digits kept."""
        answers = [] if self._is_proven else [(a.formula, a.value) for a in self.asked]
        rules = tie_breaks(self._key, answers, self._words) if answers else []
        rules += [self._words.plain("problem.figures")] * self._needs_figures
        if rules:
            yield Paragraph((self._words.plain("list.sentences").join(rules),))

    def _orders(self, each: Sequence[Single], made: Sequence[Asked]) -> Iterator[Text]:
        """Of the secret lists whose items these boxes are for."""
        boxes = defaultdict(list)
        for single, asked in zip(each, made, strict=True):
            for formula in dict.fromkeys((single.formula, *single.scope.values())):
                if isinstance(item := compiled(formula).tree, ast.Subscript):
                    boxes[text_of(item.value)].append(asked.box)
        for formula, ids in boxes.items():
            if ids[1:] and formula not in self._introduced and self._symbols.is_secret(formula):
                items, listed = first(self._key.value(formula)), self._words.listed(ids)
                if order := order_of_boxes(items, listed, self._key, self._words):
                    yield (order,)
                if count_tells(items, self._key):
                    self.cautions.append(Diagnostic("problem.count_tells", boxes=tuple(ids)))

    def _stand_ins(self, asked: Sequence[Asked]) -> Iterator[Text]:
        """What the symbols in these boxes' labels stand for."""
        earlier = {one.node: one.box for one in reversed((*self.asked, *asked))}
        uses = defaultdict(list)
        for one in asked:
            for formula, symbol in one.stand_ins:
                if box := earlier.get(self.form.quantities.node(formula)):
                    uses[symbol, box].append(one.box)
        for (symbol, box), boxes in uses.items():
            listed = self._words.listed(boxes)
            yield self._words.text("problem.stands_for", boxes=listed, symbol=Math(symbol), box=box)

    # Boxes

    def _add_part(
        self, at: Location, part: PartEntry, asks: Sequence[tuple[Location, AskEntry]]
    ) -> None:
        form, words = self.form, self._words
        lines, grids, asked, notes = 0, [], list[Asked](), list[Text]()
        unlabelled: list[tuple[list[Single], list[Asked]]] = []
        form.part(())
        for here, ask in asks:
            formula = self.setting.vocabulary.formula(ask.formula)
            if not self._is_proven:
                self.setting.value(self._probe, (*here, "is"), ask.formula)
            with self.setting.blaming((*here, "is"), formula, self._probe):
                each = []
                for single in singles(formula, self._key, self._symbols.is_secret):
                    each.append(single)
                    if len(self.asked) + len(asked) + len(each) > _MOST_BOXES:
                        raise ExgenError(Diagnostic("problem.many_boxes", most=_MOST_BOXES))
                made = [self._add_box(here, ask, single, asked) for single in each]
                asked += made
                if not ask.label:
                    unlabelled.append((each, made))
                if ask.grid:
                    grids.append(self._grid(each, made))
        for one in asked:
            lines += 8 if type(one.value) is Tree else 2 * is_number(one.value)
            if not self._has_several_trees and (rules := self._rules_of(one)):
                notes.append(_joined(rules, words.plain("list.sentences")))
        notes += self._stand_ins(asked)
        essay = self._add_essay(at, part) if part.rubric else None
        text = self._part_text(at, part)
        notes += (order for each, made in unlabelled for order in self._orders(each, made))
        for note in notes:
            if note not in self._stated:
                self._stated.add(note)
                text += _joined([(), note], words.plain("list.sentences"))
        if part.lines:
            with self.setting.blaming((*at, "lines"), part.lines):
                lines = int(first(self.setting.value(self._probe, (*at, "lines"), part.lines)))
        form.reword(text, max(0, min(lines, _MOST_LINES)))
        self._parts.append(_Part(at, part, asked, grids, essay))

    def _add_box(
        self, at: Location, ask: AskEntry, single: Single, beside: Sequence[Asked]
    ) -> Asked:
        form, formula = self.form, single.formula
        node = form.quantities.node(formula)
        result = form.quantities.value(node)
        value = first(result)
        self._symbols.forget()
        particulars, stand_ins = list[str | Math](), list[tuple[str, str]]()
        if ask.label:
            label = self._line((*at, "label"), ask.label, single.scope, loop_names(ask.formula))
        else:
            self._symbols.stand_ins.clear()
            label = self._symbols.label(formula, value)
            if not self._is_vetted:
                shown = "".join(span.math for span in label if isinstance(span, Math))
                stand_ins += (pair for pair in self._symbols.stand_ins.items() if pair[1] in shown)
                particulars += dict.fromkeys(self._symbols.particulars(compiled(formula).tree))
        fields: dict[str, Any] = {"label": label}
        if isinstance(node, Call):
            outermost = compiled(self.form.graph.let.get(formula, formula)).tree
            name = text_of(outermost.func) if isinstance(outermost, ast.Call) else node.function
            fields["asks"] = name.removesuffix("_")
        fields |= {key: given for key in ("asks", "hint") if (given := getattr(ask, key))}
        match node:
            case Call(_, (RowSet(tests=(*_, (column, _))),)) if is_number(value):
                fields |= {} if self._symbols.is_secret(formula) else {"attribute": column}
        slips = [
            (code, self._scoped((*at, "slips"), slip, single.scope, loop_names(ask.formula)))
            for code, slip in slip_formulas(ask.slips, self._words.language)
        ]
        if type(value) is Tree:
            named = tuple(self._named_splits(value, (*self.asked, *beside)))
            box = form.tree(formula, ask.weight or _TREE_WEIGHT, named_splits=named, **fields)
            self._symbols.chosen.add(node.function if isinstance(node, Call) else formula)
        elif type(value) is Plane:
            box = self._add_drawing(value, ask.weight or _TREE_WEIGHT, **fields)
        elif type(value) is RowSet and type(result) is not Choice:
            if value.table.counts_by_class:
                raise TypeError(formula)
            if not value.rows:
                raise NoValueError(Diagnostic("problem.no_rows", self.setting.problem.place(*at)))
            box = form.rows(formula, ask.weight or 1, **fields)
        elif gap := self._secret_gap(ask, formula, node, result):
            box = form.number(formula, ask.weight or 1, slips, between=gap, **fields)
            self._symbols.chosen.add(node.function if isinstance(node, Call) else formula)
        elif is_number(value) and not ask.options and type(result) is not Choice:
            if not self._is_proven and is_percentage(formula, self._key):
                fields["written"] = "percent"
            tolerance = self._entry.tolerance if ask.tolerance is None else ask.tolerance
            if tolerance is None and self._is_lost_in_rounding(node, value):
                tolerance, self._needs_figures = _in_figures(abs(float(value))), True
            box = form.number(formula, ask.weight or 1, slips, set_tolerance=tolerance, **fields)
        else:
            meanings, among = self._options(at, ask, single, node, result)
            options = [in_words(meaning, self._words) for meaning in meanings]
            box = form.choice(formula, ask.weight or 1, options, among, slips, **fields)
            self._symbols.chosen.add(node.function if isinstance(node, Call) else formula)
        return Asked(box, formula, node, result, label, tuple(particulars), tuple(stand_ins))

    def _secret_gap(
        self, ask: AskEntry, formula: str, node: Call | str, result: Value
    ) -> tuple[float, float] | None:
        """Around the best threshold of rows that an earlier answer picks. It is written, not
        chosen: the options would show those rows, and lack the cuts of a student's own."""
        match node, result:
            case Call("best_cut", (RowSet() as rows, str() as column, *_)), Choice([threshold]):
                call = compiled(self.form.graph.let.get(formula, formula)).tree
                first_argument = call.args[:1] if isinstance(call, ast.Call) else []
                if not ask.options and any(
                    self._symbols.is_secret(text_of(a)) for a in first_argument
                ):
                    numbers = rows.table.numbers(column)
                    known = [numbers[row] for row in rows.rows if row in numbers]
                    low = max(number for number in known if number <= threshold)
                    return float(low), float(min(n for n in known if n > threshold))
        return None

    def _is_lost_in_rounding(self, node: Call | str, value: Value) -> bool:
        """Whether three decimals leave so little of it that a guess would be within tolerance.

        A small gain is not: it is the difference of two numbers that three decimals do serve.
        """
        if self._is_proven or self.form.request.sets_tolerance or not value:
            return False
        function = self.form.quantities.function_of(node)
        if function and (function.written or function.name in _SCORES_OF_SPLITS):
            return False
        size = abs(float(value))
        return size != int(size) and self.form.quantities.interval(node).stray > size * _MOST_ASTRAY

    def _options(
        self, at: Location, ask: AskEntry, single: Single, node: Call | str, result: Value
    ) -> tuple[Sequence[Value], str | None]:
        """What they stand for, and a formula for that unless it is their own text."""
        value, among = first(result), None
        listed = ask.options if isinstance(ask.options, tuple) else numbers_in(ask.options)
        if listed:
            words = map(self.setting.vocabulary.word, listed)
            meanings = tuple(words) if isinstance(value, str) else tuple(map(as_value, words))
        elif ask.options:
            at, bound = (*at, "options"), loop_names(ask.formula)
            among = self._scoped(at, str(ask.options), single.scope, bound)
            meanings = self._key.value(among)
        elif isinstance(value, bool):
            meanings = (True, False)
        else:
            meanings = self._like(node, result)
            if isinstance(value, Grouping) and isinstance(node, Call):
                rows = text_of(compiled(single.formula).tree.args[0])  # type: ignore[attr-defined]
                among = f"ways_to_split({rows}, {value.attribute!r}, rules)"
        is_text = all(isinstance(meaning, str) for meaning in meanings)
        among = None if is_text else among or literal(tuple(meanings))
        winners = result.winners if type(result) is Choice else (value,)
        if not (is_text or among) or not set(winners) <= set(meanings):
            raise ExgenError(Diagnostic("problem.no_options", formula=single.formula))
        if not len(set(meanings)) == len(meanings) <= 2 * MOST_OPTIONS:
            fault = Diagnostic("problem.option_count", most=2 * MOST_OPTIONS)
            raise NoValueError(fault.at(self.setting.problem.place(*at)))
        return meanings, among

    def _like(self, node: Call | str, result: Value) -> tuple[Value, ...]:
        """What was compared; or else all of the sort that the answer is of."""
        function = self.form.quantities.function_of(node)
        if isinstance(node, Call) and function and function.among:
            return tuple(self._key.value_of(node, function.among))
        compared = tuple(result.scores) if type(result) is Choice else (result,)
        args = node.args if isinstance(node, Call) else ()
        tables = [arg.table for arg in args if type(arg) in (RowSet, Tree)]
        tables += self.form.graph.tables.values()
        named = [t.values(arg) for t in tables for arg in args if arg in t.columns]
        sorts = [*(t.attributes for t in tables), *named, *(t.classes for t in tables)]
        sorts += (t.values(column) for t in tables for column in t.columns)
        # At a node below the root, to leave an attribute out would say that it was used above.
        is_below = any(type(arg) is RowSet and arg.tests for arg in args)
        for sort in sorts:
            if set(compared) <= set(sort):
                is_all = type(result) is not Choice or is_below
                return sort if is_all else tuple(each for each in sort if each in compared)
        return compared if type(result) is Choice else ()

    def _named_splits(self, tree: Tree, earlier: Sequence[Asked]) -> Iterator[NamedSplit]:
        """The earlier boxes that choose one of this tree's splits."""
        for asked in earlier if tree.rules and not tree.rules.root else ():
            assert tree.rules
            match asked.node:
                case Call("best", (RowSet() as rows, Named(measure), among)) if (
                    rows.table == tree.table
                    and CRITERIA.get(measure) == tree.rules.criterion
                    and (among is None or set(among) == set(rows.table.attributes))
                ):
                    call = compiled(self.form.graph.let.get(asked.formula, asked.formula)).tree
                    assert isinstance(call, ast.Call)
                    match self.form.quantities.node(text_of(call.args[0])):
                        case _ if rows == RowSet.of(tree.table):
                            yield NamedSplit(asked.box)
                        case Call("branch", (_, column, row)) if len(rows.tests) == 1:
                            if column == getattr(tree.root, "attribute", None):
                                yield NamedSplit(asked.box, depth=1, row=row)

    def _grid(self, each: Sequence[Single], made: Sequence[Asked]) -> BoxGrid:
        names = list(each[0].scope) if each else []
        cells = [tuple(single.scope[name] for name in names) for single in each]
        sides = [list(dict.fromkeys(cell[n] for cell in cells)) for n in range(len(names))]
        if len(sides) != 2 or len(cells) != len(sides[0]) * len(sides[1]):
            raise ExgenError(Diagnostic("problem.no_grid"))
        rows, columns = (
            tuple((in_words(first(self._key.value(f)), self._words),) for f in side)
            for side in sides
        )
        spelt = (name.replace("_", " ").strip() for name in names)
        corner = " \\ ".join(
            self._words.plain(key) if (key := f"problem.side.{name}") in messages() else name
            for name in spelt
        )
        return BoxGrid(rows, columns, tuple(asked.box for asked in made), (corner,))

    def _add_drawing(self, plane: Plane, weight: float, **fields: Any) -> str:
        """Blank axes, which a person marks against the key's."""
        assert plane.tree
        words = self._words
        rules = (f"{words.path(path)} → {label}" for path, label in leaves(plane.tree))
        return self.form.add(
            EssayBox,
            weight,
            answer=words.plain("list.clauses").join(rules),
            rubric=(words.plain("problem.drawing.lines"), words.plain("problem.drawing.labels")),
            axes=replace(plane, tree=None),
            **{"asks": "regions", "hint": "regions"} | fields,
        )

    def _add_essay(self, at: Location, part: PartEntry) -> str:
        rubric = [self._line((*at, "rubric", n), item.text) for n, item in enumerate(part.rubric)]
        return self.form.add(
            EssayBox,
            sum(item.points or 1 for item in part.rubric),
            asks="written",
            hint="concept",
            label=self._words.text("concept.answer"),
            answer=plain_blocks(self._blocks((*at, "answer"), part.answer)),
            rubric=tuple(map(plain_text, rubric)),
        )

    def _scoped(
        self, at: Location, expression: str, scope: Mapping[str, str], bound: tuple[str, ...]
    ) -> str:
        """A formula, once it is known not to run on and on."""
        formula = substituted(self.setting.vocabulary.formula(expression, bound), scope)
        if self._is_proven:
            return formula
        try:
            with self.setting.blaming(at, formula, self._probe):
                self._probe.value(formula)
        except NoValueError:
            if "slips" not in at:
                raise
        return formula

    # Points

    def _with_points(self, question: Question) -> Question:
        """A part keeps its share of the points, however many boxes it has."""
        entries = [part.entry for part in self._parts]
        boxes = {box.id: box for box in question.boxes}
        if self.setting.problem.has_points_by_part:
            due = [usual_points(entry) for entry in entries]
            unset = [
                n
                for n, e in enumerate(entries)
                if not (e.points or any(i.points for i in e.rubric))
            ]
            left = (self._entry.points or 0) - sum(d for n, d in enumerate(due) if n not in unset)
            if unset and left > 0:
                scale = left / sum(due[n] for n in unset)
                due = [d * scale if n in unset else d for n, d in enumerate(due)]
            weights = dict(zip(boxes, self.form.weights, strict=True))
            groups = []
            for part, points in zip(self._parts, due, strict=True):
                written = _rubric_due(part.entry, points) if part.essay else []
                if part.asked:
                    groups.append((points - sum(written), [weights[a.box] for a in part.asked]))
                groups += ((item, [1.0]) for item in written)
            shares = iter(share_by_parts(question.points, groups))
            for part in self._parts:
                for asked in part.asked:
                    boxes[asked.box] = replace(boxes[asked.box], points=next(shares))
                if part.essay and isinstance(essay := boxes[part.essay], EssayBox):
                    items = tuple(next(shares) for _ in part.entry.rubric)
                    total = float(sum(Fraction(repr(item)) for item in items))
                    boxes[part.essay] = replace(essay, points=total, rubric_points=items)
        return replace(question, boxes=tuple(boxes.values()))

    # The worked solution

    def _solution(self, question: Question) -> Iterator[Block]:
        self._symbols.forget()
        boxes, words = {box.id: box for box in question.boxes}, self._words
        explainer = Explainer(self.form, self._symbols, [(a.node, a.value) for a in self.asked])
        written: list[tuple[Text, list[str], list[Block]]] = []
        for part, printed in zip(self._parts, question.parts, strict=True):
            blocks = list(self._blocks((*part.at, "explanation"), part.entry.explanation))
            title = part.entry.title and self._line((*part.at, "title"), part.entry.title)
            for asked in part.asked:
                label = boxes[asked.box].label
                with self.setting.blaming(part.at, asked.formula):
                    blocks += explainer.explain(asked.node, label, is_headed=label == title)
            if part.essay and isinstance(essay := boxes[part.essay], EssayBox):
                blocks += self._blocks((*part.at, "answer"), part.entry.answer)
                blocks.append(Paragraph((Strong(words.plain("problem.rubric")),)))
                blocks.append(Bullets(tuple(self._rubric(part, essay))))
            if blocks or not written:
                written.append((title or (), [], blocks))
            written[-1][1].extend(printed.boxes)
        has_titles = any(title for title, _, _ in written)
        for title, ids, blocks in written:
            if title:
                yield Heading(title)
            elif len(written) > 1 and ids and not has_titles:
                yield Heading((ids[0] if len(ids) == 1 else f"{ids[0]}–{ids[-1]}",))
            yield from blocks
        yield from self._blocks(("explanation",), self._entry.explanation)

    def _rubric(self, part: _Part, essay: EssayBox) -> Iterator[Text]:
        for n, share in enumerate(essay.rubric_points or ()):
            item = self._line((*part.at, "rubric", n), part.entry.rubric[n].text)
            points = self._words.plain("points", count=trimmed(share))
            yield self._words.text("formal.item", item=item, points=points)

    # Texts

    def _part_text(self, at: Location, part: PartEntry) -> Text:
        """An instruction is one paragraph. Its figures go with the question's."""
        text: Text = ()
        for block in self._blocks((*at, "text"), part.text, is_on_sheet=True):
            if isinstance(block, Paragraph):
                text += (" ", *block.text) if text else block.text
            else:
                self._figures.append(block)
        return text

    def _line(
        self,
        at: Location,
        text: Worded[str],
        scope: Mapping[str, str] = {},
        bound: tuple[str, ...] = (),
    ) -> Text:
        blocks = self._blocks(at, text, scope=scope, bound=bound)
        return tuple(span for b in blocks if isinstance(b, Paragraph) for span in b.text)

    def _blocks(
        self,
        at: Location,
        text: Worded[str] | None,
        *,
        is_on_sheet: bool = False,
        scope: Mapping[str, str] = {},
        bound: tuple[str, ...] = (),
    ) -> tuple[Block, ...]:
        if text is None:
            return ()
        written = text.of(self._words.language)
        if (known := self.setting.fixed_texts.get((written, bound))) is not None:
            return known
        source, places = _with_places(self._in_terms(written))
        filled: dict[str, str | Math | Block] = {}

        def stand_in(found: re.Match[str]) -> str:
            is_alone, is_in_maths = places[found.start()]
            with self.setting.blaming(at, symbol_of(found[1]) or found[1]):
                value = self._filling(at, found[1], scope, bound, is_on_sheet)
                if is_in_maths:
                    return self._in_latex(value)
                key = chr(0xF0000 + len(filled))
                if is_alone and type(value) in (RowSet, Tree, TreePicture, Plane):
                    filled[key] = self._figure(value)
                    return f"\n{key}\n"
                filled[key] = self._in_a_sentence(value)
            return key

        with self.setting.blaming(at, "0"):
            blocks = markdown.blocks(
                PLACEHOLDER.sub(stand_in, source), self.setting.problem.pictures
            )
        blocks = tuple(markdown.with_fillings(block, _STAND_IN, filled) for block in blocks)
        if all(self._is_notation(found[1], bound) for found in PLACEHOLDER.finditer(source)):
            self.setting.fixed_texts[written, bound] = blocks
        return blocks

    def _is_notation(self, placeholder: str, bound: tuple[str, ...]) -> bool:
        """Whether it is the symbol of a function, or for any attribute, whatever is drawn."""
        name = symbol_of(placeholder)
        return name == "attribute" or (
            name in textbook().functions and self.setting.vocabulary.formula(name, bound) == name
        )

    def _filling(
        self,
        at: Location,
        placeholder: str,
        scope: Mapping[str, str],
        bound: tuple[str, ...],
        is_on_sheet: bool,
    ) -> Value:
        notation, inner = self.form.notation, symbol_of(placeholder)
        if inner == "attribute":
            return Math(notation.attribute)
        if placeholder == "story" and "story" not in self.form.graph.let:
            return self.story + self._words.plain("list.sentences") if self.story else ""
        written = inner or placeholder
        formula = substituted(self.setting.vocabulary.formula(written, bound), scope)
        if inner and (symbol := self._symbols.of_written(compiled(formula).tree)):
            return Math(symbol)
        value = first(self._key.value(self._scoped(at, written, scope, bound)))
        if not inner:
            node = self.form.quantities.node(formula)
            if is_on_sheet and isinstance(node, Call) and node.is_about_rows:
                self.printed[node] = at
            return value
        if type(value) is Named:
            return Math(self._symbols.general(value.function))
        if type(value) is tuple:
            self._introduced.add(formula)
            names = (f"{notation.attribute}_{{{n + 1}}}" for n in range(len(value)))
            return Math(", ".join(names))
        if formula.isidentifier():
            return Math(self._symbols.of_name(formula))
        spans = self._symbols.label(formula, value)
        return spans[0] if len(spans) == 1 else plain_text(spans)

    def _in_a_sentence(self, value: Value) -> str | Math:
        if type(value) is RowSet and value == RowSet.of(value.table):
            return Math(self._symbols.of_value(value))
        return value if isinstance(value, Math) else in_words(value, self._words)

    def _in_latex(self, value: Value) -> str:
        if isinstance(value, Math):
            return value.math
        if is_number(value):
            return decimals(value)
        return latex_text(in_words(value, self._words))

    def _figure(self, value: RowSet | Tree | TreePicture | Plane) -> Block:
        if isinstance(value, TreePicture | Plane):
            return value
        if isinstance(value, Tree):
            return TreePicture(value.root)
        is_whole = value == RowSet.of(value.table)
        shown = [t for t in self.setting.problem.tables.values() if not t.entry.hidden]
        caption = (Math(self._symbols.of_value(value)),) if is_whole and len(shown) > 1 else ()
        return DataTable(
            value.table.as_printed if is_whole else value.table.taking(value.rows), caption
        )

    def _in_terms(self, text: str) -> str:
        return in_terms_of(self._words.book, text) if self.setting.problem.is_built_in else text


@lru_cache(maxsize=1 << 10)
def _with_places(text: str) -> tuple[str, dict[int, tuple[bool, bool]]]:
    """By where each placeholder starts: whether it is alone on its line, and whether in maths."""
    source, places = _STAND_IN.sub("", text), {}
    in_maths = markdown.maths_spans(PLACEHOLDER.sub(lambda f: "1" * len(f[0]), source))
    for found in PLACEHOLDER.finditer(source):
        before, after = source[: found.start()], source[found.end() :]
        is_alone = not (before.rpartition("\n")[2].strip() or after.partition("\n")[0].strip())
        places[found.start()] = is_alone, any(a <= found.start() < b for a, b in in_maths)
    return source, places


def _in_figures(size: float) -> float:
    """A tolerance. It lets the usual decimals pass too, where they leave most of the number."""
    rounded_off = abs(round(size, PLACES) - size) * 1.1
    allowed = rounded_off if rounded_off < size * _MOST_ASTRAY else 0
    return float(f"{max(size * _THREE_FIGURES, allowed):.2g}")


def _grown_in(values: Sequence[Value]) -> Iterator[Tree]:
    for value in values:
        if type(value) is tuple:
            yield from _grown_in(value)
        elif type(value) is Tree and value.rules:
            yield value


def _joined(texts: Sequence[Text], between: str) -> Text:
    spans = [span for text in texts for span in (between, *text)][1:]
    runs = groupby(spans, lambda span: type(span) is str)
    joined = (["".join(map(str, run))] if is_plain else run for is_plain, run in runs)
    return tuple(span for run in joined for span in run if span)


def _rubric_due(part: PartEntry, points: float) -> list[float]:
    """Items without points share alike what the others, and the part's boxes, leave."""
    given = sum(item.points or 0 for item in part.rubric)
    unset = sum(not item.points for item in part.rubric) + 2 * len(part.ask)
    each = (points - given) / unset if unset else 0
    return [item.points or each for item in part.rubric]
