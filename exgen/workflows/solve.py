"""The worked solution of a teacher's own table."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from exgen.errors import ExgenError
from exgen.files.staging import staged
from exgen.model.blocks import Block
from exgen.model.exam import Front
from exgen.questions.notation import Notation
from exgen.questions.own_table import NOMINAL, read_own_table
from exgen.questions.table_kind import table_prompt
from exgen.questions.tree_working import explain_tree
from exgen.questions.working import Working
from exgen.text.catalogue import Catalogue, Language
from exgen.trees import measures
from exgen.trees.exact import Exact
from exgen.trees.id3 import Decision, Rules, grow
from exgen.trees.table import Table


@dataclass(frozen=True)
class Trace:
    """A solved table, from which each view of the solution is made."""

    name: str
    table: Table
    rules: Rules
    root: Decision

    def tree(self, number: Callable[[Exact], object]) -> dict[str, Any]:
        return _node(self.root, number)

    def blocks(self, language: Language | None) -> list[Block]:
        working = Working(self.table, self._words(language), Notation())
        opening = table_prompt(working.words, working.notation, self.table, "")
        return [*opening, *explain_tree(working, self.root, self.rules)]

    def save(self, path: Path, language: Language | None) -> None:
        from exgen.render.printer import Printer, Style

        if path.suffix.lower() not in (".pdf", ".html"):
            raise ExgenError(f"{path}: a solution is written as .pdf or .html; end the name so")
        words = self._words(language)
        front = Front(title=words.plain("solve.title", table=self.name), language=words.language)
        printer = Printer(Style("pdf" if path.suffix.lower() == ".pdf" else "html", front))
        with staged(path.parent) as scratch:
            (scratch / path.name).write_bytes(printer.document(front.title, self.blocks(language)))

    def _words(self, language: Language | None) -> Catalogue:
        header = "".join(self.table.columns)
        chinese = any(unicodedata.name(char, "").startswith("CJK") for char in header)
        return Catalogue(language or ("zh" if chinese else "en"))


class Solution:
    """What `solve` found."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    @property
    def tree(self) -> dict[str, Any]:
        """The tree as `exgen solve --json` prints it, with each score an exact sympy value."""
        return self._trace.tree(Exact.to_sympy)

    def save(self, path: str | PathLike[str], *, language: Language | None = None) -> None:
        """Write the worked solution as .pdf or .html, by default in the table's language."""
        self._trace.save(Path(path), language)


def solve(
    table: str | PathLike[str],
    *,
    algorithm: Literal["id3"] = "id3",
    target: str | None = None,
    ignore: Sequence[str] = (),
    nominal: Sequence[str] = (),
    min_gain: float = 0,
) -> Solution:
    """Grow the tree of a CSV, TSV or xlsx table."""
    return Solution(trace(Path(table), algorithm, target, ignore, nominal, min_gain))


def trace(
    path: Path,
    algorithm: str,
    target: str | None,
    ignore: Sequence[str],
    nominal: Sequence[str],
    min_gain: float,
) -> Trace:
    if algorithm != "id3":
        raise ExgenError(f'"{algorithm}" is not an algorithm that exgen has; use id3')
    if not 0 <= min_gain < math.inf:
        raise ExgenError(f"the least gain is {min_gain}; give a number of 0 or more")
    ignore, nominal = ([names] if isinstance(names, str) else names for names in (ignore, nominal))
    table, rules = read_own_table(path, NOMINAL, target, ignore, nominal), Rules(min_gain=min_gain)
    return Trace(path.name, table, rules, grow(table, rules))


def _node(node: Decision, number: Callable[[Exact], object]) -> dict[str, Any]:
    if node.ending:
        return {"label": node.majority[0]}
    return {
        "attribute": node.winners[0].attribute,
        "impurity": number(measures.entropy(node.counts)),
        "tied": [rival.attribute for rival in node.winners[1:]],
        "candidates": [
            {"attribute": c.attribute, "gain": number(c.score("gain"))} for c in node.candidates
        ],
        "branches": [
            {"values": [child.path[-1][1]], "node": _node(child, number)} for child in node.children
        ],
    }
