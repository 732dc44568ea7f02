"""The part of a question's table that one step needs."""

from collections.abc import Collection
from dataclasses import dataclass

from exgen.core.blocks import DataTable, Grid
from exgen.core.exam import Question
from exgen.core.graph.values import RowSet
from exgen.core.table import Table
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed
from exgen.questions.working.arranging import grid


@dataclass(frozen=True)
class Focus:
    table: int
    """Its place among the prompt's tables that have numbered rows."""
    rows: tuple[int, ...]
    """As printed, but from 0. Empty if it is all of them."""
    columns: tuple[str, ...]
    excerpt: Grid
    """Those rows and columns alone."""
    says_more: bool
    """The excerpt has repeats or weights, which lighting the table cannot show."""


def printed_as(question: Question, table: Table) -> tuple[int, Table] | None:
    """Which of the prompt's tables this is. A sheet may add a column of names, or leave one out."""
    blocks = (block for block in question.prompt if isinstance(block, DataTable))
    own = table.as_printed
    for place, shown in enumerate(block.table for block in blocks if block.numbered):
        shared = set(own.columns) & set(shown.columns)
        if shared and all(own.cells(column) == shown.cells(column) for column in shared):
            return place, shown
    return None


def focus_on(
    question: Question, rows: RowSet, columns: Collection[str] | None, words: Catalogue
) -> Focus | None:
    """With the class, and the columns that picked the rows. None if the table is not printed.

    Without `columns`, all are kept. The rows are grouped by one that is named alone.
    """
    table = rows.table
    if not rows.rows or not (printed := printed_as(question, table)):
        return None
    place, shown = printed
    picked_by = {column for column, _ in rows.tests}
    idle = set() if columns is None else set(table.attributes) - picked_by - set(columns)
    kept = tuple(column for column in shown.columns if column not in idle)
    order = list(rows.rows)
    if columns is not None and len(columns) == 1:
        (column,) = columns
        cells = table.cells(column)
        numbers = table.numbers(column) if column in table.numeric else {}
        order.sort(key=lambda row: (row not in numbers, numbers.get(row, cells.index(cells[row]))))
    lines = [table.printed_number(row) - 1 for row in order]
    lines = list(dict.fromkeys(lines)) if table.counts_by_class else lines
    header = [words.plain("row_number"), *kept]
    body = [[str(line + 1), *(shown.cells(column)[line] for column in kept)] for line in lines]
    if rows.weights and not table.counts_by_class:
        header.append(words.plain("step.weight_column"))
        for line, row in zip(body, order, strict=True):
            line.append(trimmed(rows.weights.get(row, 1)))
    lit = () if rows.rows == table.all_rows else tuple(sorted(set(lines)))
    return Focus(
        place, lit, kept, grid(header, body), bool(rows.weights) or len(set(lines)) < len(lines)
    )
