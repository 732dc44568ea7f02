"""The `practice` command. The loop is in practice_menu, practice_question and practice_mock."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from exgen.cli.console import reporting
from exgen.cli.options import BookName


def practice(
    start: Annotated[
        str | None,
        typer.Argument(
            metavar="[WHAT]",
            help='"next", "mock", a topic such as id3-tree, or a question\'s code or link.',
        ),
    ] = None,
    level: Annotated[
        Literal["easy", "medium", "hard", "extreme"] | None,
        typer.Option(case_sensitive=False, help="By default, it rises as you progress."),
    ] = None,
    book: Annotated[
        BookName | None,
        typer.Option(case_sensitive=False, help="Whose notation to follow. It is remembered."),
    ] = None,
    language: Annotated[
        Literal["en", "zh"] | None, typer.Option(help="The language. It is remembered.")
    ] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own table, as CSV or xlsx.")
    ] = None,
    progress: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            envvar="EXGEN_PROGRESS",
            help="Where progress is kept; by default, in your data folder.",
        ),
    ] = None,
) -> None:
    """Practise in the terminal, with checks, hints and solutions."""
    from exgen.cli.practice_menu import Menu
    from exgen.tutor.progress_file import ProgressFile, default_path

    with reporting():
        Menu(ProgressFile(progress or default_path()), level, book, language).run(start, table)
