"""A table's names, and finding them in text, where they may look like punctuation or keywords."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from exgen.core.table import Table
from exgen.marking.reading.characters import plain
from exgen.marking.reading.names import fold

LETTER = r"(?-i:(?![^\0-\u2e7f])\w)"
"""A letter or digit of a script that puts spaces between its words.

Python compiles a range a character at a time, so this names the short one."""
# Apart from the names' patterns, since `LETTER` takes milliseconds to compile.
_WITHIN_A_WORD = re.compile(f"(?<={LETTER}){LETTER}", re.I)

_YES = [
    "yes",
    "y",
    "true",
    "t",
    "1",
    "1.0",
    "+1",
    "+",
    "pos",
    "positive",
    "p",
    "是",
    "真",
    "对",
    "有",
    "正例",
    "正类",
    "成立",
    "√",
    "✓",
    "✔",
    "ja",
    "oui",
    "si",
    "sí",
]
_NO = [
    "no",
    "n",
    "false",
    "f",
    "0",
    "0.0",
    "-1",
    "-",
    "neg",
    "negative",
    "否",
    "假",
    "错",
    "无",
    "没有",
    "不是",
    "反例",
    "负例",
    "负类",
    "不成立",
    "×",
    "✗",
    "✘",
    "nein",
    "non",
]
_TRUTH = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_DENIAL = re.compile(
    r"(?:(?:do|does|will|wo|is)(?:not|nt)|not|non|no|不是|不会|[不非没未无!¬~])(.+)"
)
_NUMBER = re.compile(r"[-+]?\.?\d+(?:[.,/]\d+)*")
_ASKING = re.compile(r"^(?:是否|能否|有无|(?:is|will|has)(?=...))|(?:与否|吗)$")


def truth_of(word: str) -> bool | None:
    """Whether it is a word for yes or for no; None if it is neither."""
    return _TRUTH.get(fold(word))


def subject_of(column: str) -> str:
    """What a column of yes and no says of a row: the 打球 of 是否打球."""
    return _ASKING.sub("", fold(column))


def denied(word: str) -> tuple[str, ...]:
    """What it may be the denial of: `play` for `Don't play`, 好瓜 for 坏瓜, 有工作 for 无工作."""
    word = fold(word)
    if found := _DENIAL.fullmatch(word):
        return found[1], f"有{found[1]}"
    return (f"好{word[1:]}",) if word.startswith("坏") else ()


def _as_yes_and_no(names: Sequence[str]) -> tuple[str, str] | None:
    by_truth = {truth_of(name): name for name in names}
    is_pair = len(names) == 2 and by_truth.keys() == {True, False}
    return (by_truth[True], by_truth[False]) if is_pair else None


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
        spellings = {plain(name).strip() for name in self.names} - {""}
        self._spellings = sorted(spellings, key=_longest_first)

    def name_at(self, line: str, place: int) -> re.Match[str] | None:
        """The longest name that starts here. The group `name` has it without its quotes."""
        for pattern in self._starting_with(line[place : place + 1]):
            found = pattern.match(line, place)
            if found and not _WITHIN_A_WORD.match(line, found.end()):
                return found
        return None

    def _starting_with(self, first: str) -> Sequence[re.Pattern[str]]:
        """Beyond ASCII, only a pattern can tell which letters are the same but for case."""
        if first in ("'", '"'):
            return (*self._quoted, *self._unquoted)
        if not (first.isascii() and self._by_initial):
            return self._unquoted
        return self._by_initial.get(first.lower(), ())

    def names_in(self, line: str) -> Iterator[re.Match[str]]:
        place = 0
        while place < len(line):
            name = None if _WITHIN_A_WORD.match(line, place) else self.name_at(line, place)
            if name:
                yield name
            place = name.end() if name else place + 1

    def yes_and_no(self, column: str) -> tuple[str, str] | None:
        """The column's two values, if they are words for these: T and F, 1 and 0, 是 and 否."""
        return None if column in self.table.numeric else _as_yes_and_no(self.table.values(column))

    def without_one_hot(self, text: str) -> str:
        """`Outlook_Sunny <= 0.5`, as scikit-learn tests a value, becomes `Outlook != Sunny`."""
        if "0.5" not in text:
            return text

        def test(found: re.Match[str]) -> str:
            if fold(found[1]) not in self._one_hot:  # case is matched more freely than it is folded
                return found[0]
            column, value = self._one_hot[fold(found[1])]
            return f"{column} {'!=' if '<' in found[2] else '='} {value}"

        return self._one_hot_test.sub(test, text) if self._one_hot else text

    def is_attribute(self, text: str) -> bool:
        return self.is_column(text) and not self.is_target(text)

    def is_target(self, text: str) -> bool:
        return fold(text) == fold(self.table.target)

    def is_leaf(self, text: str) -> bool:
        """Whether it is a class, a word for yes or no, or a regression tree's number."""
        if self.table.is_regression:
            return _NUMBER.fullmatch(text) is not None
        return self.is_class(text) or truth_of(text) is not None

    def is_column(self, text: str) -> bool:
        return fold(text) in self._columns

    def is_numeric(self, text: str) -> bool:
        """Whether it names a numeric attribute."""
        return fold(text) in self._numeric

    def is_value(self, text: str) -> bool:
        return fold(text) in self._values

    def is_class(self, text: str) -> bool:
        return fold(text) in self._classes

    @cached_property
    def _one_hot(self) -> dict[str, tuple[str, str]]:
        return {fold(name): test for name, test in self._one_hot_names.items()}

    @cached_property
    def _one_hot_names(self) -> dict[str, tuple[str, str]]:
        table = self.table
        return {
            name: (column, value)
            for place, column in enumerate(table.attributes)
            if column not in table.numeric
            for value in table.values(column)
            for name in map(plain, (f"{column}_{value}", f"{column}={value}", f"x{place}_{value}"))
            if not self.is_column(name)
        }

    @cached_property
    def _one_hot_test(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._one_hot_names, key=_longest_first)))
        return re.compile(rf"(?a:\b\w{{1,20}}__|(?<!\w))({names}) *([<>])=? *0\.50*(?!\d)", re.I)

    @cached_property
    def _by_initial(self) -> dict[str, list[re.Pattern[str]]]:
        """Empty unless every name begins with a letter or digit of ASCII."""
        found: dict[str, list[re.Pattern[str]]] = {}
        for name, pattern in zip(self._spellings, self._unquoted, strict=True):
            if not (name[0].isascii() and name[0].isalnum()):
                return {}
            found.setdefault(name[0].lower(), []).append(pattern)
        return found

    @cached_property
    def _quoted(self) -> list[re.Pattern[str]]:
        return [_compiled(name, quoted=True) for name in self._spellings]

    @cached_property
    def _unquoted(self) -> list[re.Pattern[str]]:
        return [_compiled(name, quoted=False) for name in self._spellings]


@lru_cache(maxsize=32)
def vocabulary_of(table: Table) -> Vocabulary:
    return Vocabulary(table)


def _longest_first(name: str) -> tuple[int, str]:
    return -len(name), name


@lru_cache(maxsize=1 << 12)
def _compiled(name: str, quoted: bool) -> re.Pattern[str]:
    """One pattern a name: papers share names, not tables."""
    bare = f"(?P<name>{_pattern(name)})"
    return re.compile(rf"""(?P<quote>['"]){bare}(?P=quote)""" if quoted else bare, re.I)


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
    return pattern + ("(?!>)" if name.endswith("-") else "")


def _literal(part: str) -> str:
    escaped_in_strings = {"'": r"\\?'", '"': r'\\?"', "\\": r"\\\\?"}
    return escaped_in_strings.get(part, re.escape(part))
