"""What exgen tells the person who uses it, as values. They are worded where they are shown."""

import errno
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike, fspath

from exgen.core.text.catalogue import Catalogue, Language, messages

_NEAR = 0.75
_CAUSES: dict[int | None, str] = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EISDIR: "is_folder",
    errno.ENOTDIR: "not_folder",
    errno.EEXIST: "exists",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "too_large",
    errno.EROFS: "read_only",
    errno.ENAMETOOLONG: "long_name",
    errno.EADDRINUSE: "port_taken",
    errno.EADDRNOTAVAIL: "not_our_address",
}


@dataclass(frozen=True)
class Place:
    """A file, or a line, a cell or a key in it."""

    file: str
    line: int | None = None
    """From 1. In a workbook, the row."""
    sheet: str | None = None
    column: str | None = None
    keys: tuple[str | int, ...] = field(default=(), compare=False)
    """In a YAML file, the way to the value, so that a page can find its field."""

    def __str__(self) -> str:
        file = f"{self.file}[{self.sheet}]" if self.sheet else self.file
        return f"{file}:{self.line}" if self.line else file


@dataclass(frozen=True, init=False)
class Diagnostic:
    """The catalogue words the fault under `code`, and its remedy, if any, under `code.remedy`.

    A fact that is a diagnostic is worded in the same language, and a tuple becomes a list.
    """

    code: str
    place: Place | None
    facts: Mapping[str, "Fact"]
    remedy: "Diagnostic | None"
    """In place of the catalogue's."""

    def __init__(
        self,
        code: str,
        at: Place | PathLike[str] | None = None,
        /,
        remedy: "Diagnostic | None" = None,
        **facts: "Fact",
    ) -> None:
        place = Place(fspath(at)) if isinstance(at, PathLike) else at
        vars(self).update(code=code, place=place, facts=facts, remedy=remedy)

    def __hash__(self) -> int:
        return hash((self.code, self.place, *self.facts.values()))

    def at(self, place: Place) -> "Diagnostic":
        """Placed by a caller that knows where it comes from. Its own place becomes a detail."""
        if self.place:
            return Diagnostic("diagnostic.within", place, detail=self)
        return Diagnostic(self.code, place, self.remedy, **self.facts)

    def unplaced(self) -> "Diagnostic":
        return Diagnostic(self.code, None, self.remedy, **self.facts)

    def worded(self, language: Language, *, on_page: bool = False) -> str:
        words = Catalogue(language, on_page=on_page)
        facts = {name: _worded(fact, words) for name, fact in self.facts.items()}
        text = words.plain(self.code, **facts)
        if self.remedy:
            text += words.plain("diagnostic.then", remedy=_worded(self.remedy, words))
        elif (key := f"{self.code}.remedy") in messages():
            text += words.plain("diagnostic.then", remedy=words.plain(key, **facts))
        if self.place:
            return words.plain("diagnostic.placed", place=str(self.place), text=text)
        return text


Fact = str | int | PathLike[str] | Place | Diagnostic | tuple["Fact", ...]


def near_name(wrong: str, known: Iterable[str]) -> str | None:
    """The known name that differs by a slip of the fingers, if there is one."""
    import difflib

    wrong, by_folded = wrong.casefold(), {name.casefold(): name for name in known}
    # In a short name, two swapped letters are too large a share to count as near.
    swaps = (
        name for name in by_folded if len(name) == len(wrong) and sorted(name) == sorted(wrong)
    )
    near = difflib.get_close_matches(wrong, by_folded, n=1, cutoff=_NEAR) or list(swaps)
    return by_folded[near[0]] if near else None


def nearest(wrong: str, known: Iterable[str], otherwise: Diagnostic | None = None) -> Diagnostic:
    """The remedy for an unknown name: a known one that is near it, or else the known ones.

    Where they are too many to read, `otherwise` says where to look them up.
    """
    names = tuple(dict.fromkeys(known))
    if near := near_name(wrong, names):
        return Diagnostic("diagnostic.did_you_mean", name=near)
    if otherwise:
        return otherwise
    return (
        Diagnostic("diagnostic.one_of", names=names) if names else Diagnostic("diagnostic.remove")
    )


def system_cause(error: OSError) -> Diagnostic:
    """For `strerror`, which is always English."""
    if name := _CAUSES.get(error.errno):
        return Diagnostic(f"system.{name}")
    return Diagnostic("system.other", reason=error.strerror or str(error))


def _worded(fact: Fact, words: Catalogue) -> str | int:
    match fact:
        case Diagnostic():
            return fact.worded(words.language, on_page=words.on_page)
        case tuple():
            return words.listed(str(_worded(item, words)) for item in fact)
        case int():
            return fact
    return str(fact)
