"""Setting aside what a student adds to an answer, where it cannot change the answer."""

import re
from collections.abc import Callable, Iterator, Sequence

from exgen.grading.reading.characters import one_line
from exgen.grading.reading.choices import ReadChoice
from exgen.grading.reading.names import fold
from exgen.grading.reading.outcome import LONGEST, Unreadable

_BRACKETED = re.compile(r"(?P<answer>.+?) ?[(\[](?P<remark>[^()\[\]]+)[)\]][.。]?")
_HEDGE = re.compile(
    r"\b(?:or|either|maybe|perhaps|possibly|unless|otherwise|unsure|not sure)\b"
    r"|\?|或|还是|也许|可能|不确定|否则",
    re.IGNORECASE,
)
_CHANGES_A_NUMBER = re.compile(
    r"\b(?:(?:ten|hundred|thousand|million|billion)(?:th)?s?|per ?cent(?:age)?|pct|dozen|[km]|bn|mn"
    r"|negative|minus|plus|times|squared?|cubed|sqrt|root of|log|ln|pi|(?:more|less) than"
    r"|at (?:least|most))\b|[\d%‰<>≠±*^√×十百千万亿负倍]|平方|根号|以[上下]|分之",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"(?:in )?(?:[kcm]?[mg]|(?:kilo)?met(?:re|er)|mile|sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week"
    r"|month|year|dollar|euro|yuan|°[cf])s?"
    r"|(?:单位: ?)?(?:元|公?[里斤]|厘?米|秒|分钟?|小?时|[天周月年])",
    re.IGNORECASE,
)
_BECAUSE = re.compile(
    r"(?P<answer>.+?)[ ,;:.。(—-]*"
    r"(?:\b(?:because|since|as it|due to)\b|是?因为|由于|理由|原因[是:])"
    r"(?P<remark>.+)",
    re.IGNORECASE,
)
_AFTER_A_PAUSE = re.compile(r"(?P<answer>.+?)(?:[,;:—]| -) ?(?P<remark>.+)")
_SUPERLATIVE = re.compile(r"\b(?:high|low|larg|small|great|bigg)est\b|最[大小高低]", re.IGNORECASE)
_LONGEST_REASON = 300
_LONGEST_CHINESE_WORD = 4


def without_remark(text: str, *, has_unit: bool) -> str | None:
    """The 0 of `0 (pure)`. Where the sheet gives a unit, `2 (hours)` may be in another."""
    found = _BRACKETED.fullmatch(one_line(text))
    if not found or not re.search(r"[a-zA-Z]{2}|[一-鿿]", remark := found["remark"].strip()):
        return None
    if _HEDGE.search(remark) or _CHANGES_A_NUMBER.search(remark):
        return None
    # Cut from the text as written, since `one_line` makes 22 of 2².
    opening = max(map(text.rfind, "([（［【〔"))
    return None if opening < 0 or (has_unit and _MEASURE.fullmatch(remark)) else text[:opening]


def both_wordings(text: str) -> tuple[str, ...]:
    """The two names in `袋外（OOB）`, or none."""
    found = _BRACKETED.fullmatch(one_line(text)) if len(text) <= LONGEST else None
    return found.groups() if found else ()


def read_with_reason(
    text: str, options: Sequence[str], read: Callable[[str], ReadChoice | Unreadable]
) -> ReadChoice | Unreadable:
    """As `read` does, or else one option with a reason that names no other."""
    whole = read(text)
    if isinstance(whole, ReadChoice) or len(text) > LONGEST:
        return whole
    for answer, reason in _reasoned(one_line(text)):
        chosen = read(answer)
        if isinstance(chosen, Unreadable) or len(chosen.options) > 1:
            continue
        if len(reason) > _LONGEST_REASON or _HEDGE.search(reason):
            break
        others = set(options) - set(chosen.options)
        words = map(read, _words(reason.replace(answer, " ") if not answer.isascii() else reason))
        named = {
            option for word in words if isinstance(word, ReadChoice) for option in word.options
        }
        if named & others or any(_holds(reason, option) for option in others):
            break
        return chosen
    return whole


def _reasoned(text: str) -> Iterator[tuple[str, str]]:
    """With no "because", only a superlative tells a reason from a second answer."""
    for pattern in (_BECAUSE, _BRACKETED, _AFTER_A_PAUSE):
        found = pattern.fullmatch(text)
        if found and (pattern is _BECAUSE or _SUPERLATIVE.search(found["remark"])):
            yield found["answer"], found["remark"]


def _holds(reason: str, option: str) -> bool:
    """For names of several words, which `_words` would take apart."""
    return not re.fullmatch(r"\w+", option, re.ASCII) and fold(option) in fold(reason)


def _words(reason: str) -> set[str]:
    """Chinese has no spaces, so any few characters may be a word. "a" is the article."""
    words = set(re.findall(r"\d+\.\d+|[^\W一-鿿]+(?:'\w+)?", reason)) - {"a"}
    for run in re.findall("[一-鿿]+", reason):
        lengths = range(1, _LONGEST_CHINESE_WORD + 1)
        words |= {run[start : start + n] for start in range(len(run)) for n in lengths}
    return words
