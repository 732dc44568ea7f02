"""The worked solution of cost-complexity pruning."""

from collections.abc import Iterator
from fractions import Fraction

from exgen.core.blocks import Block, Formula, Heading, Paragraph, TreePicture
from exgen.core.exact import Exact
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Math, Span, Strong, Text
from exgen.questions.formulas import decimal, over, relation
from exgen.questions.working.arranging import Cell, grid, headings
from exgen.questions.working.node import Working
from exgen.questions.working.pruning import Names, named_picture, node_names
from exgen.trees import measures
from exgen.trees.cost_complexity import Cost, Link, PruningPath, Subtree, leaf_costs, size
from exgen.trees.growing import Decision

_ALPHA_PLACES = 12


def explain_weakest_links(
    working: Working, path: PruningPath, alpha: Fraction | None = None, *, abridged: bool = False
) -> Iterator[Block]:
    """Every round of pruning, unless `abridged`, and the best subtree for `alpha`, if any."""
    words, whole = working.words, path.subtrees[0].tree
    yield Heading(words.text("title.cost-complexity"))
    yield Paragraph(definitions(working, path.cost))
    if abridged:
        yield Paragraph(words.text("cost.abridged"))
    else:
        yield named_picture(whole, node_names(whole))
        yield from explain_rounds(working, path)
    yield from explain_sequence(working, path, alpha)


def definitions(working: Working, cost: Cost) -> Text:
    words = working.words
    risk = words.text(f"cost.risk.{cost}", count=len(working.table.rows))
    return words.text("cost.definitions", risk=risk)


def alpha_is(alpha: Fraction) -> Math:
    return Math(rf"\alpha = {trimmed(alpha, _ALPHA_PLACES)}")


def explain_leaves(working: Working, path: PruningPath) -> Iterator[Block]:
    """R(t) of each inner node and mixed leaf, from its class counts."""
    words, first = working.words, path.subtrees[0]
    names = node_names(first.tree)
    nodes = [link.node for link in first.links]
    nodes += [node for node in first.tree.walk() if node.ending and measures.is_mixed(node.counts)]
    rows = (
        (
            names.get(node.path) or words.path(node.path),
            working.tally(node.counts),
            Math(_leaf_cost(node, first.tree, path.cost)),
        )
        for node in nodes
    )
    yield Paragraph(words.text("cost.as_leaves"))
    yield grid((*headings(words, "cost", "node", "counts"), Math("R(t)")), rows)


def explain_rounds(working: Working, path: PruningPath) -> Iterator[Block]:
    words, whole = working.words, path.subtrees[0].tree
    names = node_names(whole)
    symbols = map(Math, ("R(t)", "R(T_t)", r"\left|T_t\right|", "g(t)"))
    header: list[Cell] = [words.text("cost.column.node"), *symbols]
    for number, subtree in enumerate(path.subtrees[:-1]):
        yield Heading(words.text("cost.round", tree=_tree_name(number)))
        yield grid(header, (_link(link, subtree, names, path) for link in subtree.links))
        least = subtree.weakest[0].strength
        yield Paragraph(
            words.text(
                "cost.weakest",
                count=len(subtree.weakest),
                nodes=Strong(words.listed((names[w.node.path] for w in subtree.weakest), "and")),
                alpha=Math(rf"\alpha_{{{number + 1}}} {_equals(least)}"),
                tree=_tree_name(number + 1),
            )
        )


def explain_sequence(
    working: Working, path: PruningPath, alpha: Fraction | None
) -> Iterator[Block]:
    words = working.words
    yield Heading(words.text("cost.sequence"))
    header: list[Cell] = [*headings(words, "cost", "tree", "from")]
    header += [Math(r"\left|T\right|"), Math("R(T)")]
    rows: list[list[Span]] = [
        [_tree_name(number), decimal(s.alpha), str(s.leaves), decimal(s.cost)]
        for number, s in enumerate(path.subtrees)
    ]
    if alpha is not None:
        header.append(Math(r"R_\alpha(T)"))
        for row, subtree in zip(rows, path.subtrees, strict=True):
            row.append(decimal(subtree.penalised(alpha)))
    yield grid(header, rows)
    if alpha is not None:
        best = path.best(alpha)
        name = _tree_name(path.subtrees.index(best))
        yield Paragraph(words.text("cost.best", alpha=alpha_is(alpha), tree=name))
        yield penalised_formula(path, best, alpha)
        yield TreePicture(best.tree.tree())


def whole_risk(path: PruningPath) -> Formula:
    """R(T) of the unpruned tree, leaf by leaf."""
    whole = path.subtrees[0]
    costs = leaf_costs(whole.tree, path.cost)
    terms = (_risk(costs[node.path], path) for node in whole.tree.walk() if node.ending)
    return Formula(("R(T_0)", f"= {' + '.join(terms)}", _equals(whole.cost)))


def penalised_formula(path: PruningPath, subtree: Subtree, alpha: Fraction) -> Formula:
    name = _tree_name(path.subtrees.index(subtree)).math
    terms = (
        rf"{_risk(subtree.cost, path)} + {trimmed(alpha, _ALPHA_PLACES)} \times {subtree.leaves}"
    )
    return Formula((rf"R_\alpha({name})", f"= {terms}", _equals(subtree.penalised(alpha))))


def _tree_name(number: int) -> Math:
    return Math(f"T_{{{number}}}")


def _equals(value: Exact) -> str:
    return f"{relation(value)} {decimal(value)}"


def _risk(value: Exact, path: PruningPath) -> str:
    """An error rate as rows out of all rows, and any other cost as a decimal."""
    if path.cost != "error-rate" or not value.fraction:
        return decimal(value) if value else "0"
    total = size(path.subtrees[0].tree)
    return f"{trimmed(value.fraction * total)}/{trimmed(total)}"


def _leaf_cost(node: Decision, root: Decision, cost: Cost) -> str:
    if cost == "error-rate":
        return f"{trimmed(size(node) - max(node.counts))}/{trimmed(size(root))}"
    entropy = measures.entropy(node.counts)
    return rf"{trimmed(size(node))} \times {decimal(entropy)} {_equals(entropy * size(node))}"


def _link(link: Link, subtree: Subtree, names: Names, path: PruningPath) -> tuple[Span, ...]:
    name = names[link.node.path]
    as_leaf, as_subtree = _risk(link.as_leaf, path), _risk(link.as_subtree, path)
    quotient = over(f"{as_leaf} - {as_subtree}", f"{link.leaves} - 1")
    return (
        Strong(name) if link in subtree.weakest else name,
        Math(as_leaf),
        Math(as_subtree),
        str(link.leaves),
        Math(f"{quotient} {_equals(link.strength)}") if link.leaves > 1 else "0",
    )
