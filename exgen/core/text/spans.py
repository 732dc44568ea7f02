"""Running text. A plain string is always literal, so users' text cannot become markup."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from exgen.core.unions import FirstThatFits


@dataclass(frozen=True, slots=True)
class Math:
    math: str
    """LaTeX. Users' text gets in only through `latex_text`."""


@dataclass(frozen=True, slots=True)
class Strong:
    strong: str


@dataclass(frozen=True, slots=True)
class Mono:
    """A piece of program code."""

    mono: str


Span = Annotated[str | Math | Strong | Mono, FirstThatFits]
Text = tuple[Span, ...]

_ESCAPES = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    **{char: "\\" + char for char in "{}$&#%_"},
}
_ESCAPING = str.maketrans(_ESCAPES)
_UNESCAPES = {escape: char for char, escape in _ESCAPES.items()}
_ESCAPE = "|".join(map(re.escape, _UNESCAPES))
_TEXT_COMMAND = re.compile(rf"\\text\{{((?:{_ESCAPE}|[^{{}}\\])*)\}}")


@lru_cache(maxsize=1 << 12)
def latex_text(words: str) -> str:
    return r"\text{" + words.translate(_ESCAPING) + "}"


def replace_latex_text(latex: str, replacement: Callable[[str], str]) -> str:
    """Put `replacement(words)` in place of each `latex_text(words)`."""

    def replace(found: re.Match[str]) -> str:
        return replacement(re.sub(_ESCAPE, lambda escape: _UNESCAPES[escape[0]], found[1]))

    return _TEXT_COMMAND.sub(replace, latex)
