"""Unions that are quick to read from a stored file. Unlike pydantic's own, they cost no import."""

from collections.abc import Callable
from typing import Annotated, Any


class FirstThatFits:
    """Annotates a union, so that pydantic does not go on to try the other sorts."""

    @staticmethod
    def __get_pydantic_core_schema__(union: Any, schema_of: Callable[[Any], Any]) -> Any:
        return schema_of(union) | {"mode": "left_to_right"}


class ByType:
    """Annotates a union whose sorts each name themselves in a field `type`."""

    @staticmethod
    def __get_pydantic_core_schema__(union: Any, schema_of: Callable[[Any], Any]) -> Any:
        from pydantic import Field

        return schema_of(Annotated[union, Field(discriminator="type")])
