"""What each command says when it is done."""

from collections.abc import Iterable
from pathlib import Path

from rich.console import Console

from exgen.cli.console import say
from exgen.model.blocks import Block
from exgen.model.exam import Exam
from exgen.render.fairness import fairness_table
from exgen.render.terminal import for_terminal


def show(blocks: Iterable[Block], *, stderr: bool = False) -> None:
    console = Console(stderr=stderr)
    if not console.is_terminal:
        console.width = 120
    console.print(for_terminal(blocks))


def report_build(exam: Exam, folder: Path, output: str) -> None:
    show([fairness_table(exam)], stderr=True)
    say(f"Built {_counted(len(exam.papers), 'paper')}.")
    if output != "none":
        _list_files(
            folder,
            {
                f"sheets.{output}": "for the students; one file each in sheets/",
                f"keys.{output}": "marking guides and worked solutions; one file each in keys/",
                f"fairness.{output}": "how alike the papers are",
                "answers.xlsx": "type the students' answers in here",
            },
        )
    _list_files(folder, {"exam.json": "the record: keep it, marking needs it"})


def _list_files(folder: Path, purposes: dict[str, str]) -> None:
    width = len(str(folder)) + 16
    say(*(f"  {folder / name!s:{width}} {purpose}" for name, purpose in purposes.items()))


def _counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
