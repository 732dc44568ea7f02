"""What exgen tells the person who runs it."""

import difflib
import warnings
from collections.abc import Iterable


class ExgenError(Exception):
    """A fault that the user can mend. `problems` has one line for each, with place and remedy."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class ExgenWarning(UserWarning):
    """Something that the user should know, though the work went on."""


def warn(message: str) -> None:
    warnings.warn(message, ExgenWarning, stacklevel=2)


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, or else all of them."""
    by_folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(wrong.casefold(), by_folded, n=1)
    if nearest:
        return f'did you mean "{by_folded[nearest[0]]}"?'
    return "use one of: " + ", ".join(by_folded.values())
