"""Telling people apart where an id does not: "7" is someone else in every class."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Protocol

_ALIKE = 0.75


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def email(self) -> str | None: ...


class Listed(Named, Protocol):
    @property
    def id(self) -> str: ...


def is_class_number(student_id: str) -> bool:
    return bool(re.fullmatch(r"\d{1,3}", student_id))


def initials(name: str) -> str:
    """What a corrected spelling leaves as it is. Of a Chinese name, that is its first character."""
    return "".join(sorted(word[0] for word in _words(name)))


def is_someone_else(one: Named, other: Named) -> bool:
    """Rather than the same person, spelt otherwise or with more of their names."""
    if one.email and one.email.casefold() == (other.email or "").casefold():
        return False
    ours, theirs = set(_words(one.name)), set(_words(other.name))
    if ours <= theirs or theirs <= ours:
        return False
    return SequenceMatcher(None, plain_name(one.name), plain_name(other.name)).ratio() < _ALIKE


def are_mostly_others(pairs: Sequence[tuple[Named, Named]]) -> bool:
    """Each pair has one id on two lists."""
    return 2 * sum(is_someone_else(*pair) for pair in pairs) > len(pairs)


def under_other_ids(
    before: Sequence[Listed], today: Sequence[Listed]
) -> Iterator[tuple[Listed, Listed]]:
    """Those whose name or e-mail address has left one id for another. A namesake may join."""
    then, now = ({p.id: set(_signs(p)) for p in people} for people in (before, today))
    vacated = defaultdict(list)
    for old in before:
        for sign in then[old.id].difference(now.get(old.id, ())):
            vacated[sign].append(old)
    for new in today:
        gained = sorted(now[new.id].difference(then.get(new.id, ())))
        for old in (old for sign in gained for old in vacated[sign]):
            if not (old.email and new.email) or old.email.casefold() == new.email.casefold():
                yield old, new
                break


def plain_name(name: str) -> str:
    """The same whatever the order of its words, its case and its accents."""
    return " ".join(sorted(_words(name)))


def _signs(person: Named) -> Iterable[str]:
    return filter(None, (plain_name(person.name), (person.email or "").casefold()))


def _words(name: str) -> list[str]:
    """Without accents, and without the space that pads a Chinese name of two characters."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’-")
    return re.findall(r"\w+", re.sub(r"(?<=[一-鿿])\s+(?=[一-鿿])", "", bare))
