"""A teacher's own table, read and checked for use with nominal splits."""

import re
from collections.abc import Sequence
from pathlib import Path

from exgen.errors import ExgenError, suggest
from exgen.files.data_table import read_data_table
from exgen.trees.table import Table

_NUMBER = re.compile(r"[-+−]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?%?")


def read_own_table(
    path: Path, target: str | None, ignore: Sequence[str], nominal: Sequence[str]
) -> Table:
    raw = read_data_table(path, target=target, ignore=ignore)
    names = {column.casefold() for column in raw.columns}
    problems = [
        f'{path}: there is no column "{name}" to take as nominal; {suggest(name, raw.columns)}'
        for name in nominal
        if name.casefold() not in names
    ]
    declared = {name.casefold() for name in (*nominal, raw.target)}
    for column, cells in zip(raw.columns, zip(*raw.rows, strict=True), strict=True):
        values = set(cells) - {None}
        if None in cells:
            problems.append(
                f'{path}:{raw.lines[cells.index(None)]}: "{column}" has a missing value, and ID3 '
                "needs a complete table; fill it in, remove the row, or ignore the column"
            )
        # With two values, a cut and a split by value are the same thing.
        numeric = len(values) > 2 and all(map(_NUMBER.fullmatch, values))
        if numeric and column.casefold() not in declared:
            problems.append(
                f'{path}: "{column}" holds numbers, and ID3 would make a branch of each; if they '
                "are codes, declare the column nominal, else group them into ranges or ignore it"
            )
    if problems:
        raise ExgenError(*problems)
    rows = tuple(tuple(cell or "" for cell in row) for row in raw.rows)
    return Table(raw.columns, raw.target, rows)
