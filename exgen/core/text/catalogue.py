"""Every word that exgen shows or prints, in each language.

The files in messages/ map a key to its wordings. `{name}` is filled in, and `$...$` is LaTeX.
A key that ends in `.one` is used instead when `count` is 1, and one that ends in `.on_page` where
the reader has a page and no command line. A book has its own Chinese terms.
"""

import re
from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any, Literal

import yaml

from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Math, Span, Text
from exgen.core.text.terms import in_terms_of

Language = Literal["en", "zh"]

_Base: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""In a browser, PyYAML may lack its compiled part."""


class QuickLoader(_Base):  # type: ignore[misc]
    """Every scalar is text, so half of PyYAML's time, which goes on tags, is saved."""

    def descend_resolver(self, *_: object) -> None:
        pass

    ascend_resolver = resolve = descend_resolver

    def construct_document(self, node: yaml.Node) -> Any:
        if type(node) is yaml.ScalarNode:
            return node.value
        if type(node) is yaml.SequenceNode:
            return list(map(self.construct_document, node.value))
        return {key.value: self.construct_document(value) for key, value in node.value}


_FOLDER = Path(__file__).parent / "messages"
_KEY = re.compile(r"\n(\w[^\s:]*):")
"""A pattern that starts with ^ would be tried at every character."""
_MATH_OR_FIELD = re.compile(r"(\$[^$]+\$|\{\w+\})")


@cache
def message_file(name: str) -> dict[str, dict[Language, str]]:
    return dict(yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), QuickLoader))


class _Messages(MutableMapping[str, dict[Language, str]]):
    """A file is parsed when one of its messages is first wanted: most commands need few."""

    def __init__(self) -> None:
        self._entries: dict[str, str | dict[Language, str]] = {}
        for path in sorted(_FOLDER.glob("*.yaml")):
            keys = _KEY.findall("\n" + path.read_text("utf-8"))
            self._entries |= dict.fromkeys(keys, path.stem)

    def __getitem__(self, key: str) -> dict[Language, str]:
        entry = self._entries[key]
        return message_file(entry)[key] if isinstance(entry, str) else entry

    def __setitem__(self, key: str, wordings: dict[Language, str]) -> None:
        self._entries[key] = wordings
        _wording.cache_clear()

    def __delitem__(self, key: str) -> None:
        del self._entries[key]
        _wording.cache_clear()

    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


messages = cache(_Messages)


@dataclass(frozen=True)
class Catalogue:
    language: Language
    book: str = "default"
    on_page: bool = False

    def plain(self, key: str, /, **fields: str | int) -> str:
        """A message that has no mathematics in it."""
        return self.wording(key, fields.get("count")).format(**fields)

    def text(self, key: str, /, **fields: Span | Text | int) -> Text:
        spans: list[Span] = []
        for piece in _pieces(self.wording(key, fields.get("count"))):
            if isinstance(piece, str) and piece.startswith("{"):
                field = fields[piece[1:-1]]
                if isinstance(field, tuple):
                    spans.extend(field)
                else:
                    spans.append(str(field) if isinstance(field, int) else field)
            else:
                spans.append(piece)
        return _merged(spans)

    def listed(self, items: Iterable[str], last: Literal["comma", "and", "or"] = "comma") -> str:
        """Such as "a, b, c", or with "and" or "or" before the last."""
        *others, final = list(items) or [""]
        if not others:
            return final
        return self.plain("list.comma").join(others) + self.plain(f"list.{last}") + final

    def path(self, tests: Iterable[tuple[str, str]]) -> str:
        """Such as "Outlook = Sunny and Wind = Weak"."""
        return self.plain("list.both").join(starmap(_test, tests))

    def tally(self, labels: Iterable[str], counts: Iterable[int | Fraction]) -> str:
        """Such as "9 Yes, 5 No"."""
        pairs = zip(labels, counts, strict=True)
        return self.listed(
            self.plain("working.count", count=trimmed(n), label=x) for x, n in pairs if n
        )

    def slip_name(self, code: str) -> str:
        """A teacher's own slip has its words for a code."""
        return self.plain(f"slip.name.{code}") if f"slip.name.{code}" in messages() else code

    def slip_feedback(self, code: str, given: str, key: str) -> str:
        if f"slip.name.{code}" in messages() and f"feedback.{code}" in messages():
            return self.plain(f"feedback.{code}", given=given, key=key)
        return self.plain("problem.slip", given=given, key=key, slip=self.slip_name(code))

    def wording(self, key: str, count: object = None) -> str:
        """With its fields still to be filled."""
        return _wording(key, self.language, self.book, self.on_page, count in (1, "1"))


@cache
def _wording(key: str, language: Language, book: str, on_page: bool, is_one: bool) -> str:
    if on_page and f"{key}.on_page" in messages():
        key += ".on_page"
    if is_one and f"{key}.one" in messages():
        key += ".one"
    return in_terms_of(book, messages()[key][language])


@cache
def _pieces(wording: str) -> tuple[str | Math, ...]:
    pieces = filter(None, _MATH_OR_FIELD.split(wording))
    return tuple(Math(piece[1:-1]) if piece.startswith("$") else piece for piece in pieces)


def _test(attribute: str, caption: str) -> str:
    if caption.startswith(("≤ ", "> ")):
        return f"{attribute} {caption}"
    return f"{attribute} {'∈' if caption.startswith('{') and ', ' in caption else '='} {caption}"


def _merged(spans: Iterable[Span]) -> Text:
    merged: list[Span] = []
    for span in spans:
        if merged and isinstance(span, str) and isinstance(merged[-1], str):
            merged[-1] += span
        elif span:
            merged.append(span)
    return tuple(merged)
