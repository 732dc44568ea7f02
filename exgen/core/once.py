"""What a frozen value needs to work out only once."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class once(Generic[T]):  # noqa: N801
    """`cached_property` without the lock of Python 3.11, which costs more than most values do."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, instance: object, _: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._name] = self._work_out(instance)
        return value


def hashed_once(frozen: type[T]) -> type[T]:
    """For a dataclass that is deep or wide, and often a key."""
    cls: Any = frozen
    of_fields, names = cls.__hash__, [field.name for field in fields(cls)]

    def remembered(self: Any) -> int:
        known: int | None = self._hash
        if known is None:
            known = self.__dict__["_hash"] = of_fields(self)
        return known

    cls._hash, cls.__hash__ = None, remembered
    # A text's hash is another in the next process.
    cls.__getstate__ = lambda self: {name: getattr(self, name) for name in names}
    return frozen
