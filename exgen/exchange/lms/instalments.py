"""An export that is too large to upload, as several files. Each is made from some of the papers."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from tempfile import TemporaryFile
from typing import IO

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Catalogue
from exgen.exchange.lms.variants import Pool

MEGABYTE = 1_000_000

_SAMPLE = 20
"""Papers, from which the size of many more is estimated."""
_WORTH_A_SAMPLE = 200
_SAMPLE_EXCESS = 1.25
"""A sample overstates, as later papers bring fewer new concept questions."""
_SPARE = 1.05


@dataclass(frozen=True)
class Instalment:
    papers: Sequence[str]
    number: int = 1
    count: int = 1

    @property
    def suffix(self) -> str:
        """For an identifier. An LMS takes two quizzes with the same one for one quiz."""
        return f"_{self.number}of{self.count}" if self.count > 1 else ""

    def titled(self, title: str, words: Catalogue) -> str:
        if self.count == 1:
            return title
        return words.plain("export.part_title", title=title, number=self.number, of=self.count)

    def adds(self, pool: Pool) -> Pool:
        """For a question bank, where the files come together: each variant is in just one."""
        return tuple(variant for variant in pool if variant.papers[0] in self._papers)

    def draws(self, pool: Pool) -> Pool:
        """For a quiz that stands alone, and so needs a variant of every question."""
        return tuple(v for v in pool if not self._papers.isdisjoint(v.papers)) or pool[:1]

    @cached_property
    def _papers(self) -> frozenset[str]:
        return frozenset(self.papers)


Writer = Callable[[Instalment, IO[bytes]], object]


@contextmanager
def in_instalments(write: Writer, papers: Sequence[str], most: float) -> Iterator[list[IO[bytes]]]:
    """Temporary files of at most so many bytes, with even shares of the papers."""
    count = _estimate(write, papers, most)
    while True:
        with ExitStack() as stack:
            files: list[IO[bytes]] = []
            ends = (-(-len(papers) * number // count) for number in range(count + 1))
            for number, (start, end) in enumerate(pairwise(ends), 1):
                files.append(file := stack.enter_context(TemporaryFile()))
                write(Instalment(papers[start:end], number, count), file)
                if (size := file.tell()) > most:
                    break
                file.seek(0)
            else:
                yield files
                return
        if end - start == 1:
            needed = math.ceil(10 * size / MEGABYTE) / 10
            raise ExgenError(Diagnostic("export.paper_too_large", size=f"{needed:g}"))
        count = min(len(papers), math.ceil(count * _SPARE * size / most))


def _estimate(write: Writer, papers: Sequence[str], most: float) -> int:
    if len(papers) < _WORTH_A_SAMPLE:
        return 1
    with TemporaryFile() as file:
        write(Instalment(papers[:_SAMPLE]), file)
        files = file.tell() * len(papers) / _SAMPLE / most
    return 1 if files < _SAMPLE_EXCESS else min(len(papers), math.ceil(files))
