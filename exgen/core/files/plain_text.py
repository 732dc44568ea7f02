"""A file's text, and text without the invisible things that editors leave in it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, Place, system_cause
from exgen.core.errors import ExgenError
from exgen.core.files.fence import inside
from exgen.core.files.limits import LARGEST_FILE, check_size

CODE_PAGES = ("gb18030", "big5hkscs", "cp932", "cp949", "cp874", *(f"cp125{n}" for n in range(9)))
"""What Windows, in some country, saves a table in."""
ENGLISH_OR_CHINESE = ("gb18030", "cp1252")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# A second reading that is this likely, beside the first, leaves the encoding in doubt.
_RIVAL = 0.6
# A few Chinese names often look Korean. Both figures come from benchmarks/roster_encodings.py.
_FAVOUR_OF_GBK = 2.5
# No byte below "0" is ever part of a longer character.
_NON_ASCII_WORD = re.compile(rb"(?<![0-\xff])[0-\x7f]*+[\x80-\xff][0-\xff]*")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\x1a]")
_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Tried only from the first of a run of returns, or a long run would take quadratic time.
_RETURNS_AND_FEED = re.compile(r"\r(?<!\r\r)\r*\n")
_AT_THE_EDGES = " \u200c\u200d"
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)}
_READ: ContextVar[dict[Path, bytes]] = ContextVar("read")


@contextmanager
def noting_reads() -> Iterator[dict[Path, bytes]]:
    """Every file of a user's that is read within the block."""
    token = _READ.set({})
    try:
        yield _READ.get()
    finally:
        _READ.reset(token)


def read_bytes(path: Path, largest: int | None = LARGEST_FILE) -> bytes:
    if inside(path).is_dir():
        raise ExgenError(Diagnostic("file.folder", path))
    try:
        with path.open("rb") as file:
            content = file.read(-1 if largest is None else largest + 1)
    except FileNotFoundError:
        raise ExgenError(Diagnostic("file.missing", path)) from None
    except OSError as error:
        raise ExgenError(Diagnostic("file.unreadable", path, reason=system_cause(error))) from None
    if largest is not None:
        check_size(path, len(content), largest)
    _READ.get({})[path] = content
    return content


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """The text of a file that someone typed, such as an exam file or a student's answers."""
    candidates = [encoding] if encoding else ENGLISH_OR_CHINESE
    return plain_lines(content.decode(encoding_of(content, name, candidates)))


def plain_lines(text: str) -> str:
    """With "\\n" at the end of each line, and no byte-order mark."""
    return _RETURNS_AND_FEED.sub("\n", text).replace("\r", "\n").lstrip("\ufeff")


def encoding_of(content: bytes, name: str, candidates: Sequence[str] = CODE_PAGES) -> str:
    """Unicode, or else one of `candidates`: a codec that gives the same bytes back."""
    import chardet

    # Amid ASCII, a few Chinese names would pass for Western letters. Only UTF-16 has zeros.
    telling = content
    if b"\0" not in content:
        words = () if content.isascii() else dict.fromkeys(_NON_ASCII_WORD.findall(content))
        telling = b",".join(words) + b"\n"
    try:
        guesses = chardet.detect_all(
            telling,
            ignore_threshold=True,
            compat_names=False,
            include_encodings=(*_UNICODE, *candidates),
            no_match_encoding=None,
        )
    except ValueError:
        raise ExgenError(Diagnostic("file.no_such_encoding", encoding=candidates[0])) from None
    odds = {g["encoding"] or "": g["confidence"] for g in guesses}
    if "gb18030" in odds:
        odds["gb18030"] *= _FAVOUR_OF_GBK
    encoding, *rivals = sorted(odds, key=odds.__getitem__, reverse=True)
    try:
        text = content.decode(encoding)
    except (LookupError, UnicodeDecodeError):
        raise ExgenError(Diagnostic("file.not_text", Place(name))) from None
    if "\0" in text:
        raise ExgenError(Diagnostic("file.not_text", Place(name)))
    for rival in rivals:
        if odds[rival] >= _RIVAL * odds[encoding]:
            _refuse_two_readings(name, {encoding: text, rival: content.decode(rival, "replace")})
    if encoding == "utf-16":
        return "utf-16-le" if content.startswith(b"\xff") else "utf-16-be"
    return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding


def _refuse_two_readings(name: str, readings: dict[str, str]) -> None:
    one, other = texts = [plain_lines(text) for text in readings.values()]
    if one == other:
        return
    at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    start = max(one.rfind("\n", 0, at) + 1, at - 20)
    shown = [
        Diagnostic("file.reading", text=text[start : at + 20].split("\n")[0], encoding=encoding)
        for encoding, text in zip(readings, texts, strict=True)
    ]
    place = Place(name, one.count("\n", 0, at) + 1)
    raise ExgenError(Diagnostic("file.encoding_in_doubt", place, one=shown[0], other=shown[1]))


def visible(text: str) -> str:
    if text.isascii():
        return text.replace("\x1a", "")
    return unicodedata.normalize("NFC", _NO_BREAK_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


def tidy(text: str) -> str:
    """Text without stray spaces. Its lines keep their indentation relative to one another."""
    if text.isascii() and text.isprintable():
        return text.strip()
    lines = [line.rstrip() for line in visible(text).splitlines()]
    margins = [line[: -len(line.lstrip())] for line in lines if line]
    margin = min(margins, key=len, default="")
    if all(other.startswith(margin) for other in margins):
        lines = [line.removeprefix(margin) for line in lines]
    return "\n".join(lines).strip().strip(_AT_THE_EDGES)


def identifier(text: str) -> str:
    """An id or a paper code on one line, and with ordinary digits for full-width ones."""
    return " ".join(text.translate(_HALF_WIDTH).split())


def fold(text: str) -> str:
    """The same for texts that differ only in letter case, width, spacing or kind of apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
