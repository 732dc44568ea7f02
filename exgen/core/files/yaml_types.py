"""Values that more than one kind of YAML file takes."""

from typing import Annotated

from pydantic import BeforeValidator

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import InvalidValueError

_WORDS = {"yes": 1, "on": 1, "true": 1, "是": 1, "no": 0, "off": 0, "false": 0, "否": 0}


def _share(given: object) -> float:
    text = str(given).strip().lower()
    try:
        number = _WORDS.get(text, text.removesuffix("%"))
        share = float(number) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise InvalidValueError(Diagnostic("value.not_share", given=str(given)))
    return share


Share = Annotated[float, BeforeValidator(_share)]

OneOrMore = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
"""A list, or a single item without its brackets."""
Names = Annotated[tuple[str, ...], OneOrMore]
