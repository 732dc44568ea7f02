"""All that it takes to make a question again, as a code such as `id3-tree.medium.zhou.zh.4821`."""

import base64
import re
import secrets
import zlib
from dataclasses import dataclass
from typing import Self, cast

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Catalogue, Language
from exgen.questions.bank_types import LANGUAGES
from exgen.questions.books import BOOKS, BookName
from exgen.questions.generate.levels import LEVELS, Difficulty
from exgen.tutor.pasted import LONGEST, kinds_for_own_tables
from exgen.tutor.topics import LESSON, MOCK, topics

_DIGITS = 9
_CODE = re.compile(
    rf"([\w-]+)\.(\w+)\.(\w+)\.(\w+)\.(\d{{1,{_DIGITS}}})(?:q([2-9]))?(?:\.([\w-]+))?", re.ASCII
)
_BYTES_A_CHARACTER = 4


@dataclass(frozen=True)
class Spec:
    topic: str
    """One of `topics()`, or LESSON, or MOCK."""
    level: Difficulty = "easy"
    book: BookName = "default"
    language: Language = "en"
    number: int = 1
    table: str = ""
    """A pasted table, as text, in place of a drawn one."""
    position: int = 1
    """Its place in a mock exam, on which its table and its boxes' ids depend."""

    @property
    def words(self) -> Catalogue:
        return Catalogue(self.language, self.book)

    @property
    def next_number(self) -> int:
        """Concepts are dealt from a deck, so counting up repeats none before all were seen."""
        return (self.number + 1) % int(10**_DIGITS)

    @property
    def code(self) -> str:
        """Safe in a URL, and in a shell."""
        packed = base64.urlsafe_b64encode(zlib.compress(self.table.encode(), 9)).decode()
        number = f"{self.number}q{self.position}" if self.position > 1 else str(self.number)
        parts = [self.topic, self.level, self.book, self.language, number]
        return ".".join([*parts, packed.rstrip("=")] if self.table else parts)

    @classmethod
    def parse(cls, code: str) -> Self:
        if found := _CODE.fullmatch(code.strip()):
            topic, level, book, written_in, number, position, packed = found.groups()
            table = _unpacked(packed) if packed else ""
            known = kinds_for_own_tables() if packed else (LESSON, MOCK, *topics())
            is_known = topic in known and level in LEVELS and book in BOOKS
            if is_known and written_in in LANGUAGES and table is not None:
                chosen = cast(Difficulty, level), cast(BookName, book), written_in
                return cls(topic, *chosen, int(number), table, int(position or 1))
        raise ExgenError(Diagnostic("tutor.bad_code"))


def fresh_number() -> int:
    """Short enough to read out to a friend."""
    return 1 + secrets.randbelow(99_999)


def _unpacked(packed: str) -> str | None:
    unpacker = zlib.decompressobj()
    try:
        content = base64.urlsafe_b64decode(packed + "==")
        text = unpacker.decompress(content, _BYTES_A_CHARACTER * LONGEST + 1).decode()
    except (ValueError, zlib.error):
        return None
    return text if text and unpacker.eof else None
