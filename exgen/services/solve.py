"""The worked solution of a teacher's own table."""

import json
import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, Literal, get_args

from exgen.core.blocks import Block, Bullets, DataTable, Formula, Grid, Paragraph
from exgen.core.diagnostics import Diagnostic, Place, nearest
from exgen.core.errors import ExgenError, placed_at, warn
from exgen.core.exact import Exact
from exgen.core.files.plain_text import fold
from exgen.core.files.staging import write_whole
from exgen.core.rules import Criterion, Rules, SparingRules
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.numbers import as_written
from exgen.core.text.spans import Math, Strong
from exgen.exchange.tables.grid import TableFile
from exgen.questions.books import BOOKS, BookName
from exgen.questions.own_tables.new_rows import NewRow, new_row, read_new_rows
from exgen.questions.own_tables.training import Takes, plain_number, read_own_table, warn_of_codes
from exgen.questions.own_tables.validation import read_validation
from exgen.questions.stated_rules import growing_rules
from exgen.questions.working.cost_complexity import explain_weakest_links
from exgen.questions.working.node import Working
from exgen.questions.working.prediction import explain_predictions
from exgen.questions.working.pruning import explain_pruning
from exgen.questions.working.tree import explain_growth, show_rules, show_tree
from exgen.trees import estimates, measures
from exgen.trees.cost_complexity import PruningPath, weakest_links
from exgen.trees.growing import Decision, grow
from exgen.trees.prediction import Prediction, predict
from exgen.trees.pruning import Pruning, post_prune, pre_prune
from exgen.trees.splits import Candidate, Subset

Algorithm = Literal["id3", "c45", "cart"]
ChosenCriterion = Literal["gain", "gain_ratio", "error_rate"]
Prune = Literal["pre", "post"]
Data = dict[str, Any]


ALGORITHMS: dict[Algorithm, str] = {"id3": "ID3", "c45": "C4.5", "cart": "CART"}
_MOST_CELLS = {".docx": 200_000, ".pdf": 200_000, ".html": 4_000_000}
"""A document is set whole, in memory, and Typst needs about 10 kB for each cell of a table."""
_CELLS_A_FORMULA = 5
_MOST_IN_FULL = 100
"""Splits. No textbook's tree has as many, and a large table's has thousands."""
_MOST_SHARED_IN_FULL = 20
"""Splits of rows that have been shared out. Working in full needs every digit of their weights."""
_MOST_ROWS_BY_HAND = 50


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to solve a table, as the keyword arguments of `solve` say it."""

    algorithm: Algorithm | None
    book: BookName
    criterion: ChosenCriterion | None
    regression: bool
    target: str | None
    ignore: Sequence[str]
    nominal: Sequence[str]
    prefer: Sequence[str]
    max_depth: int | None
    min_leaf: int
    min_gain: float
    prune: Prune | None
    alpha: float | None

    def __post_init__(self) -> None:
        if problems := [*self._senseless()] or [*self._contradictory()]:
            raise ExgenError(*problems)

    @property
    def chosen_algorithm(self) -> Algorithm:
        return self.algorithm or ("cart" if self.regression else "id3")

    @property
    def takes(self) -> Takes:
        algorithm = self.chosen_algorithm
        return Takes(
            numeric=algorithm != "id3", missing=algorithm == "c45", regression=self.regression
        )

    def rules(self, table: Table) -> Rules:
        rules = BOOKS[self.book].rules(
            "regression" if self.regression else self.chosen_algorithm,
            by_gain=self.criterion == "gain",
        )
        if len(table.rows) > _MOST_ROWS_BY_HAND:
            rules = SparingRules(**asdict(rules))
        return replace(
            rules,
            criterion="error_rate" if self.criterion == "error_rate" else rules.criterion,
            max_depth=self.max_depth,
            min_leaf=self.min_leaf,
            min_gain=self.min_gain,
            prefer=tuple(self._preferred(table)),
        )

    def _preferred(self, table: Table) -> Iterator[str]:
        known = (*table.attributes, *table.classes)
        for name in self.prefer:
            found = [each for each in known if fold(each) == fold(name)]
            if not found:
                remedy = nearest(name, known)
                raise ExgenError(Diagnostic("solve.nothing_to_prefer", name=name, remedy=remedy))
            yield from found

    def _senseless(self) -> Iterator[Diagnostic]:
        for what, given, known in (
            ("algorithm", self.algorithm, get_args(Algorithm)),
            ("book", self.book, tuple(BOOKS)),
            ("criterion", self.criterion, get_args(ChosenCriterion)),
            ("prune", self.prune, get_args(Prune)),
        ):
            if given is not None and given not in known:
                remedy = nearest(str(given), known)
                yield Diagnostic(f"solve.unknown.{what}", name=str(given), remedy=remedy)
        for what, number in (("min_gain", self.min_gain), ("alpha", self.alpha)):
            if number is not None and not 0 <= number < math.inf:
                yield Diagnostic(f"solve.bad.{what}", given=str(number))
        for what, count in (("max_depth", self.max_depth), ("min_leaf", self.min_leaf)):
            if count is not None and (not isinstance(count, int) or count < 0):
                yield Diagnostic(f"solve.bad.{what}", given=str(count))

    def _contradictory(self) -> Iterator[Diagnostic]:
        algorithm = self.chosen_algorithm
        if self.regression and algorithm != "cart":
            yield Diagnostic("solve.only_classes", algorithm=algorithm)
        if self.criterion == "error_rate":
            if algorithm == "c45" or self.regression:
                yield Diagnostic("solve.not_by_error")
        elif (
            self.criterion and algorithm != "c45" and (algorithm, self.criterion) != ("id3", "gain")
        ):
            yield Diagnostic("solve.other_criterion", algorithm=algorithm, criterion=self.criterion)
        if self.prune and self.alpha is not None:
            yield Diagnostic("solve.two_prunings")
        elif self.prune and self.regression:
            yield Diagnostic("solve.accuracy_of_numbers")


@dataclass(frozen=True)
class Trace:
    """A solved table, from which each view of the solution is made."""

    name: str
    options: Options
    table: Table
    rules: Rules
    grown: Decision
    """All that was grown, which post-pruning and cost-complexity pruning then cut back."""
    final: Decision
    pruning: Pruning | PruningPath | None
    new_rows: Sequence[NewRow]
    warnings: tuple[Diagnostic, ...]

    @property
    def is_large(self) -> bool:
        splits = self.grown.splits()
        shared = sum(bool(node.weights) for node in splits) if self.rules.sparing else 0
        return len(splits) > _MOST_IN_FULL or shared > _MOST_SHARED_IN_FULL

    def predict(self, row: NewRow) -> Prediction:
        return predict(self.final, row, self.rules.prefer)

    def as_json(self) -> Data:
        data = _AsData(self.options.chosen_algorithm, self.rules.criterion, float)
        document: Data = {"algorithm": data.algorithm, "tree": data.node(self.final)}
        if self.pruning:
            document["pruning"] = data.pruning(self.pruning)
        if self.new_rows:
            document["predictions"] = [self.predict(row).label for row in self.new_rows]
        return document

    def json_text(self) -> str:
        """A large tree is on one line: indented, it would be mostly spaces, and slow to write."""
        return json.dumps(self.as_json(), ensure_ascii=False, indent=None if self.is_large else 2)

    def blocks(self, language: Language | None) -> Iterator[Block]:
        working = Working(self.table, self._words(language), BOOKS[self.options.book].notation)
        is_large = self.is_large
        yield from self._opening(working)
        yield from explain_growth(working, self.grown, self.rules, abridged=is_large)
        if self.pruning:
            if isinstance(self.pruning, Pruning):
                yield from explain_pruning(working, self.pruning)
            else:
                alpha = as_written(self.options.alpha or 0)
                yield from explain_weakest_links(working, self.pruning, alpha, abridged=is_large)
            yield from show_rules(working, self.final)
        else:
            yield from show_tree(working, self.final)
        if self.new_rows:
            predictions = [self.predict(row) for row in self.new_rows]
            yield from explain_predictions(working, self.new_rows, predictions)

    def document(self, suffix: str, language: Language | None) -> bytes:
        """The content of a .docx, .pdf or .html file."""
        # Imported here, since the terminal needs no printer.
        from exgen.core.exam import Front
        from exgen.documents.printer import Printer, Style

        if suffix not in _MOST_CELLS:
            raise ExgenError(Diagnostic("solve.suffix"))
        words, algorithm = self._words(language), ALGORITHMS[self.options.chosen_algorithm]
        title = words.plain("solve.title", algorithm=algorithm, table=self.name)
        blocks = _within_limit(self.blocks(language), suffix)
        front = Front(title=title, language=words.language, book=words.book)
        if suffix == ".docx":
            from exgen.documents.word.printer import WordPrinter

            return WordPrinter(front).document(title, blocks)
        return Printer(Style("pdf" if suffix == ".pdf" else "html", front)).document(title, blocks)

    def _opening(self, working: Working) -> Iterator[Block]:
        words, table = working.words, self.table
        key = "solve.regression" if table.is_regression else "prompt.table"
        name, target = Math(working.notation.data), Strong(table.target)
        yield Paragraph(words.text(key, story="", name=name, count=len(table.rows), target=target))
        yield DataTable(table)
        if isinstance(self.pruning, Pruning):
            yield Paragraph(words.text("solve.validation"))
            yield DataTable(self.pruning.validation)
        if self.options.chosen_algorithm != "id3":
            yield Paragraph((growing_rules(self.rules, words, table),))

    def _words(self, language: Language | None) -> Catalogue:
        header = "".join(self.table.columns)
        chinese = any(unicodedata.name(char, "").startswith("CJK") for char in header)
        return Catalogue(language or ("zh" if chinese else "en"), self.options.book)


class Solution:
    """What `solve` found."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._data = _AsData(trace.options.chosen_algorithm, trace.rules.criterion, Exact.to_sympy)

    @property
    def tree(self) -> Data:
        """The tree as `exgen solve --json` prints it, with each number an exact sympy value."""
        return self._data.node(self._trace.final)

    @property
    def pruning(self) -> list[Data]:
        """The steps of pruning, in the same form. Empty if none was asked for."""
        return self._data.pruning(self._trace.pruning)

    def predict(self, row: Mapping[str, str | float | None]) -> str | float:
        """The class or number that the tree gives a row. None, "" or "?" is a missing value."""
        return self._trace.predict(new_row(row, self._trace.table)).label

    def save(self, path: str | PathLike[str], *, language: Language | None = None) -> None:
        """Write the worked solution as .docx, .pdf or .html, by default in the table's language."""
        save_solution(self._trace, Path(path), language)


def solve(
    table: str | PathLike[str],
    *,
    algorithm: Algorithm | None = None,
    book: BookName = "default",
    criterion: ChosenCriterion | None = None,
    regression: bool = False,
    target: str | None = None,
    ignore: Sequence[str] = (),
    nominal: Sequence[str] = (),
    prefer: Sequence[str] = (),
    max_depth: int | None = None,
    min_leaf: int = 0,
    min_gain: float = 0,
    prune: Prune | None = None,
    validation: str | PathLike[str] | None = None,
    alpha: float | None = None,
    encoding: str | None = None,
) -> Solution:
    """Grow the tree of a table in a file: by default with ID3, or CART for regression."""
    ignore, nominal, prefer = ([n] if isinstance(n, str) else n for n in (ignore, nominal, prefer))
    options = Options(
        algorithm=algorithm,
        book=book,
        criterion=criterion,
        regression=regression,
        target=target,
        ignore=ignore,
        nominal=nominal,
        prefer=prefer,
        max_depth=max_depth,
        min_leaf=min_leaf,
        min_gain=min_gain,
        prune=prune,
        alpha=alpha,
    )
    held_out = None if validation is None else Path(validation)
    return Solution(solve_files(Path(table), options, held_out, encoding=encoding))


def solve_files(
    path: Path,
    options: Options,
    validation: Path | None = None,
    to_predict: Path | None = None,
    encoding: str | None = None,
) -> Trace:
    _require_both_or_neither(options.prune, validation)
    file = TableFile(path, encoding)
    table = read_own_table(file, options.takes, options.target, options.ignore, options.nominal)
    warn_of_codes(table, path)
    held_out = read_validation(TableFile(validation, encoding), table) if validation else None
    new_rows = read_new_rows(TableFile(to_predict, encoding), table) if to_predict else ()
    trace = solve_table(path.name, table, options, held_out, new_rows)
    for warning in trace.warnings:
        warn(warning.at(Place(str(path))))
    return trace


def _require_both_or_neither(prune: Prune | None, validation: Path | Table | None) -> None:
    if bool(prune) != bool(validation):
        raise ExgenError(Diagnostic("solve.no_pruning" if validation else "solve.no_validation"))


def save_solution(trace: Trace, path: Path, language: Language | None) -> None:
    with placed_at(Place(str(path))):
        content = trace.document(path.suffix.lower(), language)
    write_whole(path, content)


def solve_table(
    name: str,
    table: Table,
    options: Options,
    validation: Table | None = None,
    new_rows: Sequence[NewRow] = (),
) -> Trace:
    """`name` is for the solution's title."""
    _require_both_or_neither(options.prune, validation)
    rules, conventions = options.rules(table), BOOKS[options.book].conventions
    pruning: Pruning | PruningPath | None = None
    if validation and options.prune == "pre":
        pruning = pre_prune(table, rules, validation)
        grown = final = pruning.tree
    else:
        grown = final = grow(table, rules)
    if validation and options.prune == "post":
        pruning = post_prune(table, grown, validation, conventions.equal_accuracy, rules.prefer)
        final = pruning.tree
    if options.alpha is not None:
        pruning = weakest_links(grown, "squared-error" if options.regression else conventions.cost)
        final = pruning.best(as_written(options.alpha)).tree
    warnings = tuple(_doubts(table, options))
    return Trace(name, options, table, rules, grown, final, pruning, new_rows, warnings)


def _doubts(table: Table, options: Options) -> Iterator[Diagnostic]:
    numbers = [plain_number(label) or "" for label in table.classes]
    declared = fold(table.target) in map(fold, options.nominal)
    if len(numbers) > 2 and all(numbers) and "." in "".join(numbers) and not declared:
        yield Diagnostic("solve.numbers_as_classes", column=table.target)


@dataclass(frozen=True)
class _AsData:
    algorithm: Algorithm
    criterion: Criterion
    number: Callable[[Exact], object]
    """Gives each number its form: a float for JSON, a sympy value for the API."""

    def node(self, node: Decision) -> Data:
        if node.ending:
            return {"label": node.label if node.mean is None else self._fraction(node.mean)}
        taken = node.winners[0]
        return {
            **self._place(taken),
            "impurity": self.number(self._impurity(node)),
            "tied": list(dict.fromkeys(winner.attribute for winner in node.winners))[1:],
            "candidates": [self._place(c) | self._scores(c) for c in node.candidates],
            "branches": [_test(c.via) | {"node": self.node(c)} for c in node.children if c.via],
        }

    def pruning(self, pruning: Pruning | PruningPath | None) -> list[Data]:
        if isinstance(pruning, Pruning):
            return [
                {
                    "path": _path(trial.node),
                    "accuracy_before": self._fraction(trial.before.accuracy),
                    "accuracy_after": self._fraction(trial.after.accuracy),
                    "pruned": trial.pruned,
                }
                for trial in pruning.steps
            ]
        return [
            {
                "alpha": self.number(subtree.alpha),
                "leaves": subtree.leaves,
                "cost": self.number(subtree.cost),
                "weakest": [_path(link.node) for link in subtree.weakest],
            }
            for subtree in (pruning.subtrees if pruning else ())
        ]

    def _place(self, split: Candidate) -> Data:
        if split.threshold is None:
            return {"attribute": split.attribute}
        return {"attribute": split.attribute, "threshold": self._fraction(split.threshold)}

    def _impurity(self, node: Decision) -> Exact:
        if node.mean is not None:
            return Exact.of(measures.squared_error(node.targets))
        if self.criterion == "error_rate":
            return measures.error_rate(node.counts)
        return (measures.gini if self.algorithm == "cart" else estimates.entropy)(node.counts)

    def _scores(self, split: Candidate) -> Data:
        if self.criterion not in ("gain", "gain_ratio"):
            return {self.criterion: self.number(split.score(self.criterion))}
        scores = {"gain": split.score("gain")}
        if self.algorithm == "c45":
            scores |= {"split_info": split.split_info, "gain_ratio": split.score("gain_ratio")}
        return {name: self.number(score) for name, score in scores.items()}

    def _fraction(self, value: Fraction) -> object:
        return self.number(Exact.of(value))


def _test(branch: Subset) -> Data:
    return {"op": branch.op} if branch.op else {"values": list(branch.values)}


def _path(node: Decision) -> list[list[str]]:
    return [list(test) for test in node.path]


def _within_limit(working: Iterable[Block], suffix: str) -> list[Block]:
    blocks, room = [], _MOST_CELLS[suffix]
    for block in working:
        blocks.append(block)
        room -= _size_in_cells(block)
        if room < 0:
            remedy = Diagnostic("solve.limit_tree") if suffix == ".html" else None
            raise ExgenError(Diagnostic("solve.too_long", remedy=remedy))
    return blocks


def _size_in_cells(block: Block) -> int:
    match block:
        case Grid():
            spans = (span for row in block.rows for cell in row for span in cell)
            return sum(_CELLS_A_FORMULA if isinstance(span, Math) else 1 for span in spans)
        case DataTable():
            return len(block.table.columns) * len(block.table.rows)
        case Formula():
            return _CELLS_A_FORMULA * len(block.steps)
        case Bullets():
            return len(block.items)
        case _:
            return 1
