"""Reading a choice among options."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from exgen.core.boxes import letters
from exgen.marking.reading.characters import one_line, plain, unwrapped
from exgen.marking.reading.dates import refuse_date
from exgen.marking.reading.names import Match, fold, match_name, same_name
from exgen.marking.reading.outcome import (
    LONGEST,
    ReadingError,
    Respelling,
    Unreadable,
    check_length,
)

_MOST_SEPARATORS = 40

_LEAD_IN = re.compile(
    r"^(?:(?:the )?(?:answer|option|choice|root(?: node)?|best(?: attribute)?)\b(?: is\b)?"
    r"|(?:答案|根[结节]点|最[优佳](?:划分|切分)?(?:属性|特征))[是为]?"
    r"|答|(?:我|应该?)?选[择项]?) ?[:=]? ?",
    re.IGNORECASE,
)
_SCORE = re.compile(r" ?\((?:(?:gain|(?:信息)?增益) ?[:=≈]? ?)?\d?[.,]\d+(?: ?bits?)?\)$", re.I)
"""As in `Outlook (0.247)`."""
_SEPARATOR = re.compile(
    r"((?:,? ?(?:\band/or\b|\b(?:or|and)\b|或者|还是|[或和与及&])|;|(?<!\d)[,/]|[,/](?!\d)) ?)",
    re.IGNORECASE,
)
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_EITHER = re.compile(r"\bor\b|或|还是|/", re.IGNORECASE)
_LETTER = r"[(\[]? ?(?P<letter>[a-z]{1,2})(?![a-z])"
_LABELLED = (
    re.compile(rf"{_LETTER}(?P<gap> ?[-.):=\]。—]+|,| |(?=[^ -~])| ?(?=\()) ?(?P<text>.+)", re.I),
    re.compile(r"(?P<text>.+?) ?(?P<gap>[(\[])(?P<letter>[a-z]{1,2})[)\]]", re.I),
)


@dataclass(frozen=True)
class ReadChoice:
    options: tuple[str, ...]
    """In the order written. Several, where the student lists several."""
    respellings: tuple[Respelling, ...]
    is_either: bool = False
    """They are offered as alternatives, as in `B or C`: a tie, or a student who cannot decide."""


@dataclass(frozen=True)
class _Pick:
    match: Match
    by: Literal["letter", "text", "both"]


def read_choice(
    text: str, options: Sequence[str], columns: Collection[str] = ()
) -> ReadChoice | Unreadable:
    """By letter or by text. A name wins over a letter, be it an option or another of `columns`."""
    try:
        picks = _picks(text, options)
    except ReadingError as error:
        return error.unreadable
    if any(option in columns for option in options):
        lettered = (letters(options.index(p.match.name)) for p in picks if p.by == "letter")
        if any(same_name(letter, columns) for letter in lettered):
            return Unreadable("reading.choice", {"text": one_line(text)})
    chosen = tuple(dict.fromkeys(pick.match.name for pick in picks))
    within = sum(len(_EITHER.findall(pick.match.name)) for pick in picks if pick.by != "letter")
    return ReadChoice(
        chosen,
        tuple(dict.fromkeys(pick.match.respelling for pick in picks if pick.match.respelling)),
        is_either=len(chosen) > 1 and len(_EITHER.findall(one_line(text))) > within,
    )


def _picks(text: str, options: Sequence[str]) -> list[_Pick]:
    check_length(text, LONGEST + max(map(len, options), default=0))
    text = one_line(text)
    if (name := same_name(text, options)) is not None:
        return [_Pick(Match(name), "text")]
    bare = _LEAD_IN.sub("", text)
    # Where an option has a number in it, the number in brackets may be part of the choice.
    has_numbers = any(re.search(r"\d", option) for option in options)
    for attempt in dict.fromkeys((text, bare, bare if has_numbers else _SCORE.sub("", bare))):
        if picks := _listed(attempt, options) or _run(attempt, options):
            if {"letter", "text"} <= {pick.by for pick in picks}:
                raise ReadingError("reading.choice.contradiction")
            # `Sunny, Rain` is one group, and not both `Sunny against the rest` and `Rain against…`.
            if len(picks) == 1 or not any(map(_by_first_words, picks)):
                return picks
    refuse_date(text)
    if any(_contradicts(part, options) for part in (text, *_SEPARATOR.split(text))):
        raise ReadingError("reading.choice.contradiction")
    raise ReadingError("reading.choice", text=text)


def _by_first_words(pick: _Pick) -> bool:
    short = pick.match.respelling
    return bool(short and plain(short.taken).casefold().startswith(f"{short.written.casefold()} "))


def _listed(text: str, options: Sequence[str]) -> list[_Pick]:
    """One option, or several with separators. An option may have such separators within it."""
    if pick := _one(text, options):
        return [pick]
    pieces = _SEPARATOR.split(text)
    if len(pieces) > 2 * _MOST_SEPARATORS:
        return []
    picks: list[_Pick] = []
    start = 0
    while start < len(pieces):
        for end in range(len(pieces), start, -2):
            if pick := _one("".join(pieces[start:end]), options):
                picks.append(pick)
                start = end + 1
                break
        else:
            return []
    return picks


def _run(text: str, options: Sequence[str]) -> list[_Pick]:
    """`A C`, `Outlook Wind` or `AC`. Letters out of order are a word."""
    words = text.split()
    if re.fullmatch("[A-Z]+|[a-z]+", text) and list(text) == sorted(set(text)):
        words = list(text)
    picks = [_one(word, options) for word in words]
    exact = [pick for pick in picks if pick and not pick.match.respelling]
    return exact if len(exact) == len(picks) else []


def _one(text: str, options: Sequence[str]) -> _Pick | None:
    if match := _by_text(text, options):
        return _Pick(match, "text")
    if (option := _by_letter(unwrapped(text), options)) is not None:
        # With columns B, C and D as the options, "A" may be a column that is not on offer.
        return None if _by_letter(option, options) else _Pick(Match(option), "letter")
    agreed = [match for option, match in _labelled(text, options) if option == match.name]
    return _Pick(agreed[0], "both") if agreed else None


def _contradicts(text: str, options: Sequence[str]) -> bool:
    return any(option != match.name for option, match in _labelled(text, options))


def _labelled(text: str, options: Sequence[str]) -> list[tuple[str, Match]]:
    """For `B. Wind` or `Wind (B)`: the option of that letter, and the option of that text."""
    pairs = []
    for pattern in _LABELLED:
        if found := pattern.fullmatch(text.strip()):
            if found["gap"] in ", " and same_name(found["letter"], options):
                continue
            option, match = _by_letter(found["letter"], options), _by_text(found["text"], options)
            if option is not None and match:
                pairs.append((option, match))
    return pairs


def _by_letter(text: str, options: Sequence[str]) -> str | None:
    lettered = {letters(place): option for place, option in enumerate(options)}
    return lettered.get(text.upper())


def _by_text(text: str, options: Sequence[str]) -> Match | None:
    if (name := same_name(text, options)) is not None:
        return Match(name)
    bare = [unwrapped(plain(option)) for option in options]
    if _DECIMAL.fullmatch(text := text.strip()):
        equal = [b for b in bare if _DECIMAL.fullmatch(b) and Decimal(b) == Decimal(text)]
        if len(equal) == 1:
            return Match(options[bare.index(equal[0])])
    match = match_name(unwrapped(text), bare) if fold(unwrapped(text)) else None
    if match is None:
        return None
    option = options[bare.index(match.name)]
    return Match(option, match.respelling and Respelling(match.respelling.written, option))
