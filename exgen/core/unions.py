"""Unions that are quick to read from a stored file."""

from collections.abc import Callable
from typing import Any


class FirstThatFits:
    """Annotates a union, so that pydantic does not go on to try the other sorts.

    Unlike pydantic's own `union_mode`, it costs no import of pydantic.
    """

    @staticmethod
    def __get_pydantic_core_schema__(union: Any, schema_of: Callable[[Any], Any]) -> Any:
        return schema_of(union) | {"mode": "left_to_right"}
