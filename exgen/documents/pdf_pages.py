"""Typst's PDFs, drawn on and joined.

The PDF libraries hold a whole pile in memory, and the quick ones lack wheels or bookmarks. Only
exgen's own files come here, whose objects are listed in one plain table and whose pages lie in one
list, so they can be copied across as they are read.
"""

import re
import shutil
import zlib
from array import array
from collections.abc import Iterable, Iterator
from io import SEEK_END, BytesIO
from itertools import chain, pairwise, repeat
from pathlib import Path
from typing import BinaryIO

_HEADER = b"%PDF-1.7\n%\x80\x80\x80\x80\n"
_LONGEST_ENDING = 40
_REFERENCE = b" 0 R"
_STREAM = b"\nstream\n"
_LINKS = re.compile(rb"/Annots\[([^\]]*)\]")
_CONTENTS = re.compile(rb"/Contents (\d+ 0 R)")
_RESOURCES = re.compile(rb"/Resources (\d+) 0 R")
_BOOKMARK = re.compile(rb"/Title<(\w+)>/Parent \d+ 0 R/Dest\[(\d+)")

Edges = tuple[float, ...]
"""Left, bottom, right and top, in points from the bottom left corner."""


class Pdf:
    """A page is known by the number of its object."""

    def __init__(self, document: bytes) -> None:
        table_at = int(document[document.rindex(b"startxref") :].split()[1])
        table, _, trailer = document[table_at:].partition(b"trailer")
        # After "xref", the count and the entry for object 0, each has three words.
        starts = sorted(map(int, table.split()[6::3]))
        self._objects: dict[int, bytes] = {}
        for start, end in pairwise((*starts, table_at)):
            number, _, rest = document[start:end].partition(b" 0 obj\n")
            self._objects[int(number)] = rest[: rest.rindex(b"\nendobj")]
        self._trailer = trailer
        self.tree = _referred(self[_referred(trailer, b"Root")], b"Pages")
        self.pages = _numbers(_listed(self[self.tree], b"Kids"))

    def __getitem__(self, number: int) -> bytes:
        return self._objects[number]

    def edges(self, page: int) -> Edges:
        return tuple(map(float, _listed(self[page], b"MediaBox").split()))

    def take_links(self, page: int, scheme: str) -> list[tuple[str, Edges]]:
        """Removes the page's links that begin so, and gives the rest of each, with its place."""
        if not (links := _LINKS.search(self[page])):
            return []
        target = re.compile(rb"/URI\(%s([^)]*)\)" % scheme.encode())
        taken, others = [], []
        for link in _numbers(links[1]):
            if found := target.search(self[link]):
                edges = tuple(map(float, _listed(self[link], b"Rect").split()))
                taken.append((found[1].decode(), edges))
            else:
                others.append(link)
        left = b"/Annots[%s]" % _references(others) if others else b""
        self._objects[page] = self[page].replace(links[0], left)
        return taken

    def draw_under(self, page: int, drawing: str) -> None:
        """Once for a page."""
        packed = zlib.compress(f"q {drawing} Q\n".encode(), 1)
        under = self._add(_stream(b"/Filter/FlateDecode", packed))
        self._objects[page] = _CONTENTS.sub(rb"/Contents[%d 0 R \1]" % under, self[page])

    def lay_under(
        self, page: int, jpeg: bytes, pixels: tuple[int, int], is_grey: bool, at: Edges
    ) -> None:
        facts = b"/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Filter/DCTDecode" % pixels
        colours = b"/ColorSpace/DeviceGray" if is_grey else b"/ColorSpace/DeviceRGB"
        picture = b"/XObject<</Scan %d 0 R" % self._add(_stream(facts + colours, jpeg))
        # A copy, as pages may share their resources.
        resources = self[_referred(self[page], b"Resources")]
        if b"/XObject<<" not in resources:
            resources = b"<</XObject<<>>" + resources[2:]
        own = self._add(resources.replace(b"/XObject<<", picture))
        self._objects[page] = _RESOURCES.sub(b"/Resources %d 0 R" % own, self[page])
        left, bottom, right, top = at
        matrix = f"{right - left:.2f} 0 0 {top - bottom:.2f} {left:.2f} {bottom:.2f}"
        self.draw_under(page, f"{matrix} cm /Scan Do")

    def as_bytes(self) -> bytes:
        writer = _Writer(file := BytesIO())
        tops = [_referred(self._trailer, key) for key in (b"Root", b"Info")]
        writer.finish(b"/Root %d 0 R/Info %d 0 R" % tuple(writer.copy(self, tops, {})))
        return file.getvalue()

    def _add(self, content: bytes) -> int:
        self._objects[number := len(self._objects) + 1] = content
        return number


class Pile:
    """What `join_for_duplex` wrote with bookmarks. Only the lists at the file's end are read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            file.seek(-_LONGEST_ENDING, SEEK_END)
            file.seek(int(file.read().split()[-2]))
            starts = array("Q", map(int, file.read().partition(b"trailer")[0].split()[6::3]))
            # The tree of pages has the first number, and comes after all the documents.
            self.length = file.seek(starts[0])
            lists = file.read()
        self.starts = starts[: _referred(lists, b"Outlines") - 1]
        pages = _numbers(_listed(lists, b"Kids"))
        places = {page: place for place, page in enumerate(pages)}
        firsts = {title: places[int(page)] for title, page in _BOOKMARK.findall(lists)}
        self.pages = {
            bytes.fromhex(title.decode()).decode("utf-16"): pages[start:end]
            for title, (start, end) in zip(firsts, pairwise((*firsts.values(), None)), strict=True)
        }
        """Each document's, by its name."""


def join_for_duplex(
    documents: Iterable[Path], joined: Path, names: Iterable[str] = (), pile: Pile | None = None
) -> None:
    """One file in which each document starts on a fresh leaf, at a bookmark if it has a name.

    All that are in the `pile` must be among them, and are taken from there in one piece.
    """
    if pile:
        shutil.copyfile(pile.path, joined)
    with joined.open("r+b" if pile else "wb") as file:
        writer = _Writer(file, pile)
        tree, pages, bookmarks = 1 if pile else writer.reserve(), list[int](), []
        for document, name in zip(documents, chain(names, repeat("")), strict=False):
            own = (pile and pile.pages.get(name)) or _copy_leaves(document, writer, tree)
            pages += own
            if name:
                bookmarks.append((name, own[0]))
        writer.write(b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), _references(pages)), tree)
        outline = _write_outline(writer, bookmarks) if bookmarks else b""
        root = writer.write(b"<</Type/Catalog/Pages %d 0 R%s>>" % (tree, outline))
        writer.finish(b"/Root %d 0 R" % root)


def _copy_leaves(document: Path, writer: "_Writer", tree: int) -> list[int]:
    pdf = Pdf(document.read_bytes())
    pages = writer.copy(pdf, pdf.pages, {pdf.tree: tree})
    if len(pages) % 2:
        size = _listed(pdf[pdf.pages[-1]], b"MediaBox")
        blank = b"<</Type/Page/Parent %d 0 R/MediaBox[%s]/Resources<<>>>>" % (tree, size)
        pages.append(writer.write(blank))
    return pages


def _write_outline(writer: "_Writer", bookmarks: list[tuple[str, int]]) -> bytes:
    """Gives the catalog's entries for it."""
    outline, items = writer.reserve(), [writer.reserve() for _ in bookmarks]
    for item, (name, page) in zip(items, bookmarks, strict=True):
        title = f"\ufeff{name}".encode("utf-16-be").hex().encode()
        entries = b"/Title<%s>/Parent %d 0 R/Dest[%d 0 R/Fit]" % (title, outline, page)
        entries += b"/Prev %d 0 R" % (item - 1) if item > items[0] else b""
        entries += b"/Next %d 0 R" % (item + 1) if item < items[-1] else b""
        writer.write(b"<<%s>>" % entries, item)
    ends = (items[0], items[-1], len(items))
    writer.write(b"<</Type/Outlines/First %d 0 R/Last %d 0 R/Count %d>>" % ends, outline)
    return b"/Outlines %d 0 R/PageMode/UseOutlines" % outline


class _Writer:
    """Of what it has written, it keeps only where each object begins."""

    def __init__(self, file: BinaryIO, pile: Pile | None = None) -> None:
        """With a `pile`, the file is a copy of it, and goes on after its last document."""
        self._file, self._starts = file, array("Q", pile.starts if pile else ())
        self._length = file.truncate(file.seek(pile.length)) if pile else file.write(_HEADER)

    def reserve(self) -> int:
        self._starts.append(0)
        return len(self._starts)

    def write(self, content: bytes, reserved: int | None = None) -> int:
        number = reserved or self.reserve()
        self._starts[number - 1] = self._length
        self._length += self._file.write(b"%d 0 obj\n%s\nendobj\n" % (number, content))
        return number

    def copy(self, pdf: Pdf, wanted: list[int], known: dict[int, int]) -> list[int]:
        """With all that they refer to, but for the `known`. Gives their new numbers."""
        waiting = []

        def renumbered(number: int) -> int:
            if number not in known:
                known[number] = self.reserve()
                waiting.append(number)
            return known[number]

        copies = list(map(renumbered, wanted))
        for number in waiting:
            head, between, data = pdf[number].partition(_STREAM)
            pieces = [
                text if other is None else b"%s%d 0 R" % (text, renumbered(other))
                for text, other in _cut_at_references(head)
            ]
            self.write(b"".join((*pieces, between, data)), known[number])
        return copies

    def finish(self, trailer: bytes) -> None:
        size = len(self._starts) + 1
        self._file.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._file.write(b"%010d 00000 n \n" * len(self._starts) % tuple(self._starts))
        ending = b"trailer\n<</Size %d%s>>\nstartxref\n%d\n%%%%EOF\n"
        self._file.write(ending % (size, trailer, self._length))


def _cut_at_references(head: bytes) -> Iterator[tuple[bytes, int | None]]:
    """Each piece with the object that is named after it. A heading's "1 0 R" names none."""
    *pieces, last = head.split(_REFERENCE)
    depth = 0
    for piece in pieces:
        if b"(" in piece or depth:
            plain = re.sub(rb"\\.", b"", piece)
            depth += plain.count(b"(") - plain.count(b")")
        text = piece.rstrip(b"0123456789")
        yield (piece + _REFERENCE, None) if depth else (text, int(piece[len(text) :]))
    yield last, None


def _stream(entries: bytes, data: bytes) -> bytes:
    return b"<</Length %d%s>>%s%s\nendstream" % (len(data), entries, _STREAM, data)


def _referred(dictionary: bytes, key: bytes) -> int:
    return int(dictionary.split(b"/%s " % key)[1].split()[0])


def _listed(dictionary: bytes, key: bytes) -> bytes:
    return dictionary.split(b"/%s[" % key)[1].partition(b"]")[0]


def _numbers(references: bytes) -> list[int]:
    return list(map(int, references.split()[::3]))


def _references(numbers: Iterable[int]) -> bytes:
    return b" ".join(b"%d 0 R" % number for number in numbers)
