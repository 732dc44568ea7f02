"""Values that several parts of a bank file take."""

import re
from typing import Annotated, Any, Generic, Self, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import InvalidValueError
from exgen.core.files.yaml_file import Schema
from exgen.core.text.catalogue import Language

T = TypeVar("T", covariant=True)

LANGUAGES: tuple[Language, ...] = get_args(Language)

_TRUTHS = {"是": True, "对": True, "正确": True, "否": False, "错": False, "错误": False}


def _id(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", name):
        raise InvalidValueError(Diagnostic("bank.bad_id", name=name))
    return name


Points = Annotated[float | None, Field(gt=0, le=1000)]
AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Id = Annotated[str, AfterValidator(_id)]
Truth = Annotated[bool, BeforeValidator(lambda word: _TRUTHS.get(str(word), word))]


class Worded(Schema, Generic[T]):
    """Given for each language, or plainly for all."""

    en: T | None = None
    zh: T | None = None
    _is_plain: bool = PrivateAttr(False)

    @model_validator(mode="wrap")
    @classmethod
    def _spread(cls, given: Any, validate: Any) -> Self:
        is_plain = not isinstance(given, dict)
        try:
            worded: Self = validate(dict.fromkeys(LANGUAGES, given) if is_plain else given)
        except ValidationError as error:
            if not is_plain:
                raise
            # One text was written, so its faults are told once, and under no language.
            faults: list[Any] = [
                fault | {"loc": fault["loc"][1:]}
                for fault in error.errors()
                if fault["loc"][0] == LANGUAGES[0]
            ]
            raise ValidationError.from_exception_data(error.title, faults) from None
        if not worded.languages:
            raise InvalidValueError(Diagnostic("bank.empty_text"))
        worded._is_plain = is_plain
        return worded

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process cannot find a class such as Worded[Line] by its name.
        return Worded.model_construct, (), self.__getstate__()

    @property
    def is_plain(self) -> bool:
        return self._is_plain

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(language for language in LANGUAGES if getattr(self, language) is not None)

    def of(self, language: Language) -> T:
        wording = self.en if language == "en" else self.zh
        assert wording is not None
        return wording
