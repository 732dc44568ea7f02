"""The few things that formulas cannot say for themselves: picking rows, and handling trees.

Recorded graphs call these by name, so what each one means may never change.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from exgen.core.graph.arithmetic import settled
from exgen.core.graph.values import Named, Number, RowSet, Tally, Tree, Value
from exgen.core.nodes import (
    Branch,
    Cut,
    Leaf,
    Node,
    Path,
    Split,
    arms,
    leaves,
    side_caption,
    step,
    title,
)
from exgen.core.nodes import values_caption as caption_of
from exgen.core.rules import Criterion, Measure, Rules
from exgen.core.table import MISSING, Count, Rows, Table
from exgen.core.text.numbers import MOST_PLACES, trimmed

PRIMITIVES: dict[str, Callable[..., Value]] = {}

_KNOWN = "≠ ?"
_MOST_SEARCHED = 6
_CRITERIA: dict[str, Criterion] = {
    **dict.fromkeys(("gain", "mutual_information", "conditional_entropy", "entropy"), "gain"),
    **dict.fromkeys(("gini_index", "gini_gain", "gini"), "gini_index"),
    **dict.fromkeys(("split_error", "error_gain", "error_rate"), "error_rate"),
    **dict.fromkeys(("cut_error", "node_error", "squared_error"), "squared_error"),
    "gain_ratio": "gain_ratio",
}
"""The measures that rank splits as one of the learner's own criteria does."""
_SCALED = ("gain", "mutual_information", "gain_ratio", "gini_index", "split_error")
"""Those that still do so where values are missing."""


def primitive(function: Callable[..., Value]) -> Callable[..., Value]:
    PRIMITIVES[function.__name__.removeprefix("_")] = function
    return function


@dataclass(frozen=True)
class Cuts:
    """A numeric column, cut at one threshold or sorted into bins."""

    attribute: str
    thresholds: tuple[Fraction, ...]

    def __hash__(self) -> int:
        # A fraction's own is slow.
        return hash((self.attribute, self.thresholds[0].numerator))


@dataclass(frozen=True)
class Grouping:
    attribute: str
    groups: tuple[tuple[str, ...], ...]


Parting = str | Cuts | Grouping | tuple[Tally, ...]
"""A column by its values, by cuts or by groups; or just the class counts of each subset."""


def column_of(parting: Value) -> str | None:
    if isinstance(parting, str):
        return parting
    return parting.attribute if isinstance(parting, (Cuts, Grouping)) else None


def path_to(rows: RowSet) -> dict[str, str] | None:
    """The tests on the way to a node below the root."""
    return {column: caption for column, caption in rows.tests if caption != _KNOWN} or None


def _cells(table: Table, column: str) -> tuple[str, ...]:
    if column not in table.columns:
        raise TypeError(column)
    return table.cells(column)


def _where(rows: RowSet, column: str, caption: str, kept: Rows) -> RowSet:
    return RowSet(rows.table, kept, (*rows.tests, (column, caption)), rows.weights)


# Rows and columns


@primitive
def _count(rows: RowSet | Tally) -> Count:
    return sum(rows.counts) if isinstance(rows, Tally) else rows.table.size(rows.rows, rows.weights)


@primitive
def _classes(rows: RowSet | Tally) -> tuple[str | int, ...]:
    return rows.classes


@primitive
def _in_class(rows: RowSet | Tally, label: Value) -> Count:
    return rows.counts[rows.classes.index(label if type(rows) is Tally else _as_cell(label))]


@primitive
def _attributes(rows: RowSet) -> tuple[str, ...]:
    """Those that the rows were not picked by, with one value."""
    table = rows.table
    used = {column for column, caption in rows.tests if caption in table.values(column)}
    return tuple(attribute for attribute in table.attributes if attribute not in used)


@primitive
def _target(rows: RowSet) -> str:
    return rows.table.target


@primitive
def _rows(rows: RowSet) -> tuple[int, ...]:
    """Their numbers, as printed."""
    return tuple([row + 1 for row in rows.rows])


@primitive
def _taking(rows: RowSet, numbers: tuple[int, ...]) -> RowSet:
    """The table's rows of these numbers, which may repeat."""
    every = range(len(rows.table.rows))
    return RowSet(rows.table, tuple(sorted(every[_place(number)] for number in numbers)))


@primitive
def _cell(rows: RowSet, number: int, column: str) -> str | Fraction:
    text = _cells(rows.table, column)[_place(number)]
    return (
        rows.table.numbers(column).get(number - 1, text) if column in rows.table.numeric else text
    )


@primitive
def _row_weight(rows: RowSet, number: int) -> Count:
    return rows.table.weight(_place(number), rows.weights)


def _place(number: int) -> int:
    if number < 1:
        raise IndexError(number)
    return int(number) - 1


@primitive
def _as_cell(value: Value) -> str:
    """So that a formula may name the value "1" without quotes."""
    return value if isinstance(value, str) else trimmed(settled(value), MOST_PLACES)


@primitive
def _values(rows: RowSet, column: str) -> tuple[str, ...]:
    _cells(rows.table, column)
    return rows.table.values(column)


@primitive
def _subset(rows: RowSet, column: str, value: Value) -> RowSet:
    table, text = rows.table, _as_cell(value)
    cells = _cells(table, column)
    if column in table.numeric and not isinstance(value, str):
        kept = [row for row in rows.rows if table.numbers(column).get(row) == settled(value)]
    else:
        kept = [row for row in rows.rows if cells[row] == text]
        # A misspelt value must not pass for one that no row has.
        if text not in (*cells, MISSING) and not any(text in order for order in table.value_order):
            raise ValueError(text)
    return _where(rows, column, text, tuple(kept))


@primitive
def _example(given: RowSet | tuple[Value, ...], number: int = 1) -> tuple[tuple[str, str], ...]:
    """Columns and their values: a row's attributes, or those that a formula lists."""
    if not isinstance(given, RowSet):
        return tuple((column, _as_cell(value)) for column, value in given)
    record = given.table.record(given.rows[_place(number)])
    return tuple((attribute, record[attribute]) for attribute in given.table.attributes)


@primitive
def _having(rows: RowSet, tests: Value) -> RowSet:
    for column, value in _example(tests):
        rows = _subset(rows, column, value)
    return rows


@primitive
def _is_consistent(rows: RowSet) -> bool:
    """Whether rows that agree on every attribute agree on the class."""
    table = rows.table
    cases = {tuple(table.cells(a)[r] for a in (*table.attributes, table.target)) for r in rows.rows}
    return len({case[:-1] for case in cases}) == len(cases)


@primitive
def _known(rows: RowSet | Tally, parting: Parting) -> RowSet | Tally:
    """Those that have a value in its column."""
    if isinstance(rows, Tally) or (column := column_of(parting)) is None:
        return rows
    if (column, _KNOWN) in rows.tests:
        return rows
    cells = _cells(rows.table, column)
    return _where(rows, column, _KNOWN, tuple([r for r in rows.rows if cells[r] != MISSING]))


@primitive
def _has_gaps(rows: RowSet | Tally, parting: Parting) -> bool:
    if isinstance(rows, Tally) or (column := column_of(parting)) is None:
        return False
    cells = _cells(rows.table, column)
    return MISSING in cells and any(cells[row] == MISSING for row in rows.rows)


# Splits


@primitive
@lru_cache(maxsize=32)
def _parts(rows: RowSet, parting: Parting) -> tuple[RowSet | Tally, ...]:
    """The subsets that have rows. A row of unknown value is in none."""
    if isinstance(parting, tuple):
        return tuple([part for part in parting if any(part.counts)])
    column, table = str(column_of(parting)), rows.table
    cells = _cells(table, column)
    if isinstance(parting, Cuts):
        ends, numbers = parting.thresholds, table.numbers(column)
        between = (f"{side_caption('>', a)}, {side_caption('<=', b)}" for a, b in pairwise(ends))
        captions = [side_caption("<=", ends[0]), *between, side_caption(">", ends[-1])]
        place = {cells[row]: bisect_left(ends, numbers[row]) for row in rows.rows if row in numbers}
    else:
        by_value = tuple((value,) for value in table.values(column))
        groups = parting.groups if isinstance(parting, Grouping) else by_value
        captions = list(map(caption_of, groups))
        place = {value: at for at, group in enumerate(groups) for value in group}
    found: list[list[int]] = [[] for _ in captions]
    for row in rows.rows:
        if (at := place.get(cells[row])) is not None:
            found[at].append(row)
    pairs = zip(captions, found, strict=True)
    return tuple([_where(rows, column, caption, tuple(kept)) for caption, kept in pairs if kept])


@primitive
def _is_column(parting: Parting) -> bool:
    return isinstance(parting, str)


@primitive
def _is_numeric(rows: RowSet, column: str) -> bool:
    return column in rows.table.numeric


@primitive
def _column(parting: Parting) -> str | None:
    return column_of(parting)


@primitive
def _cut(column: str, *thresholds: Number) -> Cuts:
    return Cuts(column, tuple(map(settled, thresholds)))


@primitive
def _threshold_of(cut: Cuts) -> Fraction:
    return cut.thresholds[0]


@primitive
@lru_cache(maxsize=2)
def _cuts(rows: RowSet, column: str | None = None) -> tuple[Cuts, ...]:
    """At every midpoint, column by column, in increasing order."""
    from exgen.trees.options import midpoints

    table = rows.table
    columns = [column] if column else [a for a in table.attributes if a in table.numeric]
    return tuple(Cuts(a, (t,)) for a in columns for t in midpoints(table, rows.rows, a))


@primitive
def _ways_to_split(rows: RowSet, column: str, rules: Rules) -> tuple[Parting, ...]:
    from exgen.trees.options import groupings

    if column in rows.table.numeric:
        return tuple(_cuts(rows, column))
    if rules.branching == "multiway":
        return (column,)
    values = [part.tests[-1][1] for part in _parts(rows, column)]
    return tuple(Grouping(column, way) for way in groupings(values, rules.branching))


@primitive
def _best_threshold(rows: RowSet, column: str, rules: Rules) -> Fraction | None:
    """The learner's, which sweeps the cuts of a long column instead of trying each."""
    from exgen.trees.options import best_options
    from exgen.trees.splits import best

    if rows.table.is_regression:
        rules = replace(rules, criterion="squared_error")
    return best(best_options(rows.table, rules, rows.rows, column), rules.criterion)[0].threshold


@primitive
def _usual_rules() -> Rules:
    return Rules()


@primitive
def _rule(rules: Rules, name: str) -> Value:
    if name not in rules.__dataclass_fields__:
        raise KeyError(name)
    return getattr(rules, name)


# Trees. A node is named by the path to it.


@primitive
def _grown(rows: RowSet, rules: Rules) -> Tree:
    from exgen.trees.growing import grown

    table = rows.table if rows.rows == rows.table.all_rows else rows.table.taking(rows.rows)
    return Tree(grown(table, rules).tree(), table, rules.prefer, rules=rules)


@primitive
def _going_by(
    rules: Rules, rows: RowSet, measure: Named, is_impurity: bool, is_lowest: bool, needs: Value
) -> Rules:
    """The rules with another criterion. `needs` are the measure's `definitions`."""
    from exgen.trees.quantities import textbook

    name, table, (functions, let, tables) = measure.function, rows.table, needs
    usual = {(f.signature, f.formula) for f in textbook().functions.values()}
    own = tuple(pair for _, f in functions if (pair := (f.signature, f.formula)) not in usual)
    rules = replace(rules, gain_filter="none")
    has_gaps = any(MISSING in table.cells(attribute) for attribute in table.attributes)
    if name in _CRITERIA and (name in _SCALED or not has_gaps):
        if (_CRITERIA[name] == "squared_error") != table.is_regression:
            raise TypeError(name)
        return replace(rules, criterion=_CRITERIA[name])
    formula = f"after_split(D, a, {name})" if is_impurity else f"{name}(D, a)"
    names = tuple(called for called, given in tables if given == table)
    return replace(
        rules,
        criterion="own_lowest" if is_impurity or is_lowest else "own_highest",
        measure=Measure(formula, own, let, names),
        zero_gain="go-on" if is_impurity or is_lowest else rules.zero_gain,
    )


@primitive
def _limited(
    rules: Rules,
    rows: RowSet,
    depth: Number | None,
    root: str | None,
    min_leaf: Number,
    min_gain: Number,
    min_error: Number,
) -> Rules:
    if root is not None and root not in rows.table.attributes:
        raise TypeError(root)
    return replace(
        rules,
        root=root,
        max_depth=None if depth is None else int(settled(depth)),
        min_leaf=int(settled(min_leaf)),
        min_gain=float(min_gain),
        min_error=float(min_error),
    )


@primitive
def _grown_while_better(rows: RowSet, rules: Rules, validation: RowSet) -> Tree:
    from exgen.trees.pruning import pre_prune

    if validation.table.count_column:
        raise TypeError(validation.table.count_column)
    root = pre_prune(rows.table, rules, validation.table).tree.tree()
    return Tree(root, rows.table, rules.prefer, rules=rules, validation=validation.table)


@primitive
def _stump(rows: RowSet, column: str | None, rules: Rules) -> Tree:
    """One split, or with no column, one leaf."""

    def leaf(here: RowSet) -> Leaf:
        return Leaf(_majorities(rows.table, here.rows, rules.prefer)[0])

    if column is None:
        return Tree(leaf(rows), rows.table, rules.prefer)
    branches = (Branch((part.tests[-1][1],), leaf(part)) for part in _parts(rows, column))
    return Tree(Split(column, tuple(branches)), rows.table, rules.prefer)


@primitive
def _training(tree: Tree) -> RowSet:
    return RowSet.of(tree.table)


@primitive
def _smallest_fitting(rows: RowSet) -> Tree:
    from exgen.trees.boolean import smallest_tree

    table = rows.table
    if set(table.numeric) & set(table.attributes) or len(table.attributes) > _MOST_SEARCHED:
        raise TypeError(table.attributes)
    return Tree(smallest_tree(table, rows.rows), table, by_prediction=True)


@primitive
def _as_predictions(tree: Tree) -> Tree:
    return replace(tree, rules=None, unpruned=None, by_prediction=True)


@primitive
def _by_majority(tree: Tree) -> Tree:
    """With the majority of its rows at each leaf or, where there are none, its parent's."""

    def relabelled(node: Node, path: Path, above: Rows) -> Node:
        rows = _reaching(tree, path, _training(tree)).rows or above
        if isinstance(node, Leaf):
            return Leaf(_majorities(tree.table, rows, tree.prefer)[0])
        pairs: Value = zip(node.branches, arms(node), strict=True)
        branches: Value = tuple(
            replace(arm, node=relabelled(below, (*path, (node.attribute, caption)), rows))
            for arm, (caption, below) in pairs
        )
        return replace(node, branches=branches)

    return Tree(relabelled(tree.root, (), ()), tree.table, tree.prefer)


@primitive
def _same_tree(one: Tree, other: Tree) -> bool:
    """By the tests that each training row meets, so a branch that no row takes does not count."""

    def ends(tree: Tree) -> set[Value]:
        found = (
            (tuple(test for test, _ in path), _reaching(tree, path, _training(one)).rows, label)
            for path, label in leaves(tree.root)
        )
        return {end[:2] if one.table.is_regression else end for end in found if end[1]}

    return ends(one) == ends(other)


@primitive
def _same_predictions(one: Tree, other: Tree) -> bool:
    from exgen.trees.regions import overlaps

    return all(part.right == part.given for part in overlaps(one.root, other.root, one.table))


@primitive
def _has_ties(tree: Tree) -> bool:
    """Whether its rules could have grown another tree."""
    from exgen.trees.growing import grown

    nodes = grown(tree.table, tree.rules).walk() if tree.rules else ()
    return any(len(node.majority if node.ending else node.winners) > 1 for node in nodes)


@primitive
def _nodes_of(tree: Tree) -> tuple[str, ...]:
    """A, B, C, ... level by level from the root, and from left to right in a level."""
    return tuple(lettered(tree.root))


def lettered(root: Node) -> dict[str, Path]:
    # Imported here, since solving a table needs no boxes.
    from exgen.core.boxes import letters

    paths = sorted((path for path, _ in _nodes(root)), key=len)
    return {letters(place): path for place, path in enumerate(paths)}


@primitive
def _way_to(tree: Tree, at: Value) -> Path:
    """The path to a node that is named by its letter, or by the branches that lead to it."""
    if isinstance(at, str):
        if (path := lettered(tree.root).get(at)) is None:
            raise IndexError(at)
        return path
    node, way = tree.root, []
    for value in at:
        if isinstance(node, Leaf) or (below := step(node, _as_cell(value))) is None:
            raise IndexError(value)
        way.append((node.attribute, next(c for c, child in arms(node) if child is below)))
        node = below
    return tuple(way)


@primitive
def _test_at(tree: Tree, path: Path) -> str | None:
    node = _by_path(tree.root)[path]
    return None if isinstance(node, Leaf) else node.attribute


@primitive
def _letter_reached(tree: Tree, example: Value) -> str:
    record, node, way = dict(_example(example)), tree.root, []
    while not isinstance(node, Leaf):
        if (below := step(node, record.get(node.attribute, MISSING))) is None:
            raise IndexError(node.attribute)
        way.append((node.attribute, next(c for c, child in arms(node) if child is below)))
        node = below
    return next(name for name, path in lettered(tree.root).items() if path == tuple(way))


@primitive
def _label_at(tree: Tree, path: Path) -> str | Fraction:
    node = _by_path(tree.root)[path]
    if not isinstance(node, Leaf):
        raise IndexError(path)
    return node.label if isinstance(node.label, str) else settled(node.label)


@primitive
def _inner_nodes(tree: Tree) -> tuple[Path, ...]:
    """Level by level from the root, and from left to right in a level."""
    nodes = _by_path(tree.root).items()
    return tuple(sorted((path for path, node in nodes if not isinstance(node, Leaf)), key=len))


@primitive
def _from_the_bottom(tree: Tree) -> tuple[Path, ...]:
    return tuple(sorted(_inner_nodes(tree), key=lambda path: -len(path)))


@primitive
def _reaching(tree: Tree, path: Path, rows: RowSet) -> RowSet:
    """Those that come to a node."""
    node, kept = tree.root, rows.rows
    for column, caption in path:
        assert not isinstance(node, Leaf)
        below, cells = dict(arms(node))[caption], rows.table.cells(column)
        kept = tuple([row for row in kept if step(node, cells[row]) is below])
        node = below
    return RowSet(rows.table, kept, (*rows.tests, *path))


@primitive
def _leaf_rows(tree: Tree, path: Path) -> tuple[RowSet, ...]:
    """The training rows at each leaf below a node. A value with no branch has a leaf of its own."""

    def below(node: Node | None, here: RowSet) -> Iterator[RowSet]:
        if node is None or isinstance(node, Leaf):
            yield here
            return
        cut = Cuts(node.attribute, (settled(node.threshold),)) if isinstance(node, Cut) else None
        cells = tree.table.cells(node.attribute)
        for part in _parts(here, cut or node.attribute):
            yield from below(step(node, cells[part.rows[0]]), part)

    return tuple(below(_by_path(tree.root)[path], _reaching(tree, path, _training(tree))))


@primitive
def _leaves_below(tree: Tree, path: Path) -> int:
    """A branch of the unpruned tree counts, though a student left it out or let it share one."""

    def count(node: Node | None, given: Node | None) -> int:
        if node is None or isinstance(node, Leaf):
            return 1
        if isinstance(given, Split) and given.attribute == node.attribute:
            return sum(count(step(node, arm.values[0]), arm.node) for arm in given.branches)
        return sum(count(below, None) for _, below in arms(node))

    return count(_by_path(tree.root)[path], None if path else tree.unpruned)


@primitive
def _leaf_depths(tree: Tree) -> tuple[int, ...]:
    return tuple(len(path) for path, node in _nodes(tree.root) if isinstance(node, Leaf))


@primitive
@lru_cache(maxsize=64)
def _cut_back(tree: Tree, path: Path, vote: int = 0) -> Tree:
    """With that node a leaf of its majority; in a tie, of the class at place `vote`."""
    rows = _reaching(tree, path, _training(tree)).rows
    leaf = Leaf(_majorities(tree.table, rows, tree.prefer)[vote])

    def rebuilt(node: Node, rest: Path) -> Node:
        if not rest or isinstance(node, Leaf):
            return leaf
        pairs: Value = zip(node.branches, arms(node), strict=True)
        branches: Value = tuple(
            replace(arm, node=rebuilt(below, rest[1:])) if caption == rest[0][1] else arm
            for arm, (caption, below) in pairs
        )
        return replace(node, branches=branches)

    unpruned = tree.root if tree.rules else tree.unpruned
    return Tree(rebuilt(tree.root, path), tree.table, tree.prefer, unpruned)


@primitive
def _classify(tree: Tree, rows: RowSet, number: int) -> str | float:
    """A row with no branch takes the majority of the training rows that came the same way."""
    record = rows.table.record(_place(number))
    node = tree.root
    way: list[tuple[Split | Cut, Node]] = []
    while not isinstance(node, Leaf):
        if (below := step(node, record[node.attribute])) is None:
            return _majorities(tree.table, _along(tree.table, way), tree.prefer)[0]
        way.append((node, below))
        node = below
    return node.label


def _along(table: Table, way: list[tuple[Split | Cut, Node]]) -> Rows:
    rows = table.all_rows
    for node, below in way:
        cells = table.cells(node.attribute)
        rows = tuple(row for row in rows if step(node, cells[row]) is below) or rows
    return rows


@lru_cache(maxsize=64)
def _majorities(table: Table, rows: Rows, prefer: tuple[str, ...]) -> tuple[str, ...]:
    counts, rank = table.counts(rows), Rules(prefer=prefer).rank
    commonest = (c for c, n in zip(table.classes, counts, strict=True) if n == max(counts))
    return tuple(sorted(commonest, key=lambda label: (rank(label), label)))


@lru_cache(maxsize=64)
def _by_path(root: Node) -> dict[Path, Node]:
    return dict(_nodes(root))


def _nodes(node: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    yield path, node
    for caption, below in arms(node):
        yield from _nodes(below, (*path, (title(node), caption)))
