"""Messages and progress, on standard error."""

import re
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from click.exceptions import Exit

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenWarning, mendable
from exgen.core.text.catalogue import Language
from exgen.core.text.language import user_language
from exgen.core.text.printable import printable

SET_ASIDE = 1
REFUSED = 2
INTERRUPTED = 130

_QUIET_BELOW = 20
_MOST_PROBLEMS = 100


def say(*lines: Diagnostic | str, language: Language | None = None) -> None:
    """A string is printed as it is: a command to copy, or words that are put together already."""
    for line in lines:
        print(printable(line if isinstance(line, str) else worded(line, language)), file=sys.stderr)


def command(*words: str | Path) -> str:
    """A line to copy. Double quotes hold a name together in every system's shell."""
    plain = re.compile(r"[\w./\\:-]+")
    return " ".join(["  exgen", *(w if plain.fullmatch(w) else f'"{w}"' for w in map(str, words))])


def worded(diagnostic: Diagnostic, language: Language | None = None) -> str:
    return diagnostic.worded(language or user_language())


@contextmanager
def reporting(language: Language | None = None) -> Iterator[None]:
    """Print warnings as they come, and turn a user's fault into its message and exit status."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", ExgenWarning)
        warnings.showwarning = lambda message, *_, **__: _show_warning(message, language)
        try:
            yield
        except Exception as error:
            if not (problems := mendable(error)):
                raise
            _refuse(problems, language)
        except KeyboardInterrupt:
            say(Diagnostic("console.interrupted"))
            raise Exit(INTERRUPTED) from None


def _show_warning(warning: Warning | str, language: Language | None) -> None:
    if isinstance(warning, ExgenWarning):
        for problem in warning.diagnostics:
            say(Diagnostic("console.warning", problem=problem), language=language)


def _refuse(problems: Sequence[Diagnostic], language: Language | None) -> NoReturn:
    if (more := len(problems) - _MOST_PROBLEMS) > 0:
        problems = (*problems[:_MOST_PROBLEMS], Diagnostic("console.more", count=more))
    say(*(Diagnostic("console.error", problem=problem) for problem in problems), language=language)
    raise Exit(REFUSED) from None


@contextmanager
def progress_display() -> Iterator[Callable[[str, int, int], None]]:
    """Bars on a terminal; elsewhere a line for each quarter of a long stage."""
    if not sys.stderr.isatty():
        yield _progress_line
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, TaskID] = {}

        def advance(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(worded(Diagnostic(stage)), total=total)
            bars.update(tasks[stage], completed=done)

        yield advance


def _progress_line(stage: str, done: int, total: int) -> None:
    if total >= _QUIET_BELOW and 4 * done // total > 4 * (done - 1) // total:
        say(Diagnostic("console.progress", stage=Diagnostic(stage), done=done, total=total))
