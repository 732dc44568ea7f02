"""Matching a written name to a known one. A near match is taken only where it is safe."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from exgen.marking.reading.characters import one_line, plain
from exgen.marking.reading.outcome import Respelling

_IGNORED = re.compile(r"""\\?['"`]|[ _]|(?<=[^\W\d])-(?=[^\W\d])|(?<=\w)\?$""")
_NOT_A_PREFIX = {"and", "any", "all", "not", "non", "none", "the", "very", "yes"}
_CHANGES_THE_MEANING = re.compile(r"less|free|not|only|most|more|^.?(?:er|est|ish)$")
_EMPTY_CHINESE_ENDINGS = ("情况", "状况", "记录", "程度", "水平", "类型", "等级")


@dataclass(frozen=True)
class Match:
    name: str
    respelling: Respelling | None = None


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The same for spellings that differ only in case, width, spaces and quotes."""
    spaced = one_line(name).casefold()
    return _IGNORED.sub("", re.sub(r"(?<=\d)[ _](?=\d)", "\t", spaced))


def same_name(written: str, known: Iterable[str]) -> str | None:
    """The one known name that is written here, case, width, spaces and quotes aside."""
    folded = fold(written)
    alike = [name for name in known if fold(name) == folded]
    if len(alike) > 1:
        alike = [name for name in alike if one_line(name) == one_line(written)]
    return alike[0] if len(alike) == 1 else None


def match_name(written: str, known: Sequence[str], others: Iterable[str] = ()) -> Match | None:
    """`others` are names with a meaning of their own, and so no misspelling of a known one."""
    if (name := same_name(written, known)) is not None:
        return Match(name)
    folded = fold(written)
    close = [name for name in known if _is_close(folded, fold(name))]
    if len(close) != 1 or folded in map(fold, others) or not _is_safe(written, close[0]):
        return None
    return Match(close[0], Respelling(written.strip(), close[0]))


def by_initial(written: str, known: Sequence[str]) -> str | None:
    """The one known name that begins with this lone letter, if no other has it as a word."""
    letter = fold(written)
    if len(letter) != 1 or not letter.islower():
        return None
    begun = [name for name in known if fold(name).startswith(letter)]
    worded = [name for name in known if letter in map(fold, name.split())]
    return begun[0] if len(begun) == 1 and set(worded) <= set(begun) else None


def _is_close(written: str, name: str) -> bool:
    return name.startswith(written) or _slip(written, name) is not None


def _is_safe(written: str, name: str) -> bool:
    short, full = fold(written), fold(name)
    if re.search(r"[\u2e80-\U0003ffff]", short + full):
        return len(short) >= 2 and full.removeprefix(short) in _EMPTY_CHINESE_ENDINGS
    if _marks(written) != _marks(name):
        return False
    if full.startswith(short) and not _CHANGES_THE_MEANING.search(full.removeprefix(short)):
        return len(short) >= 3 and short not in _NOT_A_PREFIX
    typed, meant = _slip(short, full) or ("", "")
    if not (typed or meant) or short[:1] != full[:1] or len(full) < 4:
        return False
    if short[:-1] == full:
        return short[-1] in ("s", "y", "d", full[-1])
    # An ending makes another word (Employer, Employee), as does a change to a short one.
    changes_ending = full[:-1] in (short, short[:-1])
    return len(typed) == 2 or (len(full) >= 5 and not changes_ending)


def _marks(name: str) -> list[str]:
    """The numbers, signs and lone letters of a name. `Type B` is no misspelling of `Type A`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub("['\"`?]", "", plain(name)))
    parts = re.findall(r"[^\W\d_]+|-?\d+|[^\w\s-]|-$", words.casefold())
    return [part for part in parts if len(part) <= 2 or not part.isalpha() or part == "iii"]


def _slip(written: str, name: str) -> tuple[str, str] | None:
    """What was typed for what, if one letter is added, lost or changed, or two are swapped."""
    if abs(len(written) - len(name)) > 1:
        return None
    while written and name and written[0] == name[0]:
        written, name = written[1:], name[1:]
    while written and name and written[-1] == name[-1]:
        written, name = written[:-1], name[:-1]
    is_swap = len(written) == 2 and written[::-1] == name
    return (written, name) if is_swap or max(len(written), len(name)) <= 1 else None
