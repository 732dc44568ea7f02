"""A teacher's own bank, where practice offers one.

Its questions have a chapter of their own, so a link to a built-in question means the same anywhere.
"""

from exgen.questions.bank.contents import Contents

OWN = "own"
"""The chapter. Each problem and preset is a topic in it, and all the concepts are one more."""

_offered = Contents()


def offered() -> Contents:
    return _offered


def offer(contents: Contents) -> None:
    """For the whole process. `drawing.offering` also forgets what was drawn."""
    global _offered
    _offered = contents
