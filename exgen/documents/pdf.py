"""Typst source to PDF."""

import re
import unicodedata
from pathlib import Path

import typst

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.documents.maths import typst_string

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_NAMED_AT_MOST = 8
_COMPILES_REMEMBERED = 10
_TOO_LONG_TO_KEEP = 150_000
"""Typst's working takes some 300 times the size of the source. Idle compiles push it out."""


class Typesetter:
    """Keeps one compiler, which is several times faster than a fresh one for each document."""

    def __init__(self, root: Path, fonts: Path | None) -> None:
        found = typst.Fonts(font_paths=[fonts] if fonts else [])
        self._families = {family.lower() for family in found.families()}
        self._compiler = typst.Compiler(root=root, font_paths=found)
        self._printable: set[str] = set()

    def has_font(self, family: str) -> bool:
        return family.lower() in self._families

    def compile(self, source: str, *, one_of_many: bool = False) -> bytes:
        """With `one_of_many`, what this document shares with the last few is not set again."""
        self._check_glyphs(source)
        document = self._evaluated(source)
        if not one_of_many or len(source) > _TOO_LONG_TO_KEEP:
            for _ in range(_COMPILES_REMEMBERED):
                self._pdf("")
        return document

    def _evaluated(self, source: str) -> bytes:
        try:
            return self._pdf(_as_evaluated(source))
        except typst.TypstError:
            # Again, for a message that shows the faulty line.
            return self._pdf(source)

    def _pdf(self, source: str) -> bytes:
        document = self._compiler.compile(
            source.encode(), format="pdf", timestamp=0, pdf_tags=False
        )
        assert isinstance(document, bytes)
        return document

    def pages(self, source: str) -> list[bytes]:
        """Each as SVG. What this document shares with the last few is not set again."""
        self._check_glyphs(source)
        pages = self._compiler.compile(_as_evaluated(source).encode(), format="svg")
        assert pages is not None
        return [pages] if isinstance(pages, bytes) else pages

    def picture(self, source: str, ppi: int) -> bytes:
        """A document of one page, as PNG."""
        self._check_glyphs(source)
        page = self._compiler.compile(source.encode(), format="png", ppi=ppi)
        assert isinstance(page, bytes)
        return page

    def _check_glyphs(self, source: str) -> None:
        unseen = sorted(set(_BEYOND_ASCII.findall(source)) - self._printable)
        if unseen and not self._has_glyphs(" ".join(unseen)):
            missing = [char for char in unseen if not self._has_glyphs(char)]
            raise ExgenError(_no_font(missing or unseen))
        self._printable.update(unseen)

    def _has_glyphs(self, text: str) -> bool:
        # Typst prints an empty box without a word, unless it is asked for PDF/A.
        try:
            probe = f"#{typst_string(text)}".encode()
            self._compiler.compile(probe, format="pdf", pdf_standards="a-2b", timestamp=0)
        except typst.TypstError:
            return False
        return True


def _as_evaluated(source: str) -> str:
    """Typst reuses work only on text from one place in a file, as all evaluated text is."""
    return f'#eval({typst_string(source)}, mode: "markup")'


def _no_font(missing: list[str]) -> Diagnostic:
    named = tuple(f'"{char}" (U+{ord(char):04X})' for char in missing[:_NAMED_AT_MOST])
    is_chinese = any(unicodedata.name(char, "").startswith("CJK") for char in missing)
    remedy = Diagnostic("font.install_chinese" if is_chinese else "font.install")
    more = len(missing) - len(named)
    code = "font.missing_many" if more else "font.missing"
    return Diagnostic(code, remedy=remedy, characters=named, more=more)
