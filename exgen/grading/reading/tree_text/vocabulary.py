"""A table's names, and finding them in text, where they may look like punctuation or keywords."""

import re
from functools import lru_cache
from itertools import pairwise

from exgen.grading.reading.characters import plain
from exgen.grading.reading.names import fold
from exgen.trees.table import Table

LETTER = r"[^\W\u2e80-\U0003ffff]"
"""A letter or digit of a script that puts spaces between its words."""


class Vocabulary:
    def __init__(self, table: Table) -> None:
        self.table = table
        nominal = [attribute for attribute in table.attributes if attribute not in table.numeric]
        values = [value for attribute in nominal for value in table.values(attribute)]
        self.names = tuple(dict.fromkeys((*table.columns, *table.classes, *values)))
        self._columns = set(map(fold, table.columns))
        self._numeric = set(map(fold, table.numeric)) - {fold(table.target)}
        self._values = set(map(fold, values))
        self._classes = set(map(fold, table.classes))
        spellings = sorted({plain(name).strip() for name in self.names} - {""}, key=_longest_first)
        any_name = "|".join(map(_pattern, spellings)) or "(?!)"
        self._quoted = re.compile(rf"""(?P<quote>['"])(?P<name>{any_name})(?P=quote)""", re.I)
        self._unquoted = re.compile(f"(?P<name>{any_name})", re.I)

    def name_at(self, line: str, place: int) -> re.Match[str] | None:
        """The longest name that starts here. The group `name` has it without its quotes."""
        return self._quoted.match(line, place) or self._unquoted.match(line, place)

    def is_column(self, text: str) -> bool:
        return fold(text) in self._columns

    def is_numeric(self, text: str) -> bool:
        """Whether it names a numeric attribute."""
        return fold(text) in self._numeric

    def is_value(self, text: str) -> bool:
        return fold(text) in self._values

    def is_class(self, text: str) -> bool:
        return fold(text) in self._classes


@lru_cache(maxsize=32)
def vocabulary_of(table: Table) -> Vocabulary:
    return Vocabulary(table)


def _longest_first(name: str) -> tuple[int, str]:
    return -len(name), name


def _pattern(name: str) -> str:
    parts = re.findall(r"[^\W_]+|\S", re.sub(r"(?<=[^\W\d])[-_](?=[^\W\d])", " ", name))
    pattern = _literal(parts[0])
    for place, (before, part) in enumerate(pairwise(parts), start=1):
        if before[-1].isalpha() and part[0].isalpha():
            pattern += "[ _-]*"
        elif before[-1].isdigit() and part[0].isdigit():
            pattern += " +"
        # A sign stays close to its name: `- 1` is a bullet and `A ->` an arrow.
        elif not (place == 1 and before in "+-") and not (place == len(parts) - 1 and part in "+-"):
            pattern += " *"
        pattern += _literal(part)
    if name.endswith("-"):
        return pattern + "(?!>)"
    return pattern + (f"(?!{LETTER})" if re.match(LETTER, name[-1]) else "")


def _literal(part: str) -> str:
    escaped_in_strings = {"'": r"\\?'", '"': r'\\?"', "\\": r"\\\\?"}
    return escaped_in_strings.get(part, re.escape(part))
