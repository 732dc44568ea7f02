"""What practice shows and reads. Text is never taken for Rich's markup."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rich import box as borders
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text as Styled

from exgen.core.blocks import Block, DataTable, Paragraph, TreePicture
from exgen.core.boxes import Box, ChoiceBox, MultipleBox, RowsBox, TreeBox, WordsBox
from exgen.core.diagnostics import Diagnostic
from exgen.core.exam import Question
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed
from exgen.documents.plain import plain_text
from exgen.documents.sheet_view import shown_options
from exgen.documents.terminal import TerminalBlocks
from exgen.marking.reading.names import fold
from exgen.tutor.checking import Check
from exgen.tutor.mistake import Search

_WIDEST = 100
_COMMAND = re.compile(r"[/、](\w+)\s*(.*)")
"""With a Chinese keyboard layout, the slash key types 、."""
_SIGNS = {
    "correct": ("✓", "green"),
    "follow_through": ("→", "cyan"),
    "partial": ("◐", "yellow"),
    "wrong": ("✗", "red"),
    "blank": ("○", "default"),
    "review": ("?", "yellow"),
}
_NEED_NO_SLASH = {"quit": "quit", "exit": "quit", "退出": "quit", "help": "help", "帮助": "help"}
_SHORT = {"h": "hint", "q": "quit", "t": "table", "b": "back", "m": "menu"} | _NEED_NO_SLASH


class Leaving(BaseException):
    """The student has typed /quit."""


@dataclass(frozen=True)
class Command:
    name: str
    argument: str = ""


class Screen:
    def __init__(self, words: Catalogue) -> None:
        self.words = words
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._console.width = min(self._console.width, _WIDEST)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            # Importing it gives input() its editing keys. Windows has its own.
            with suppress(ImportError):
                import readline  # noqa: F401

    def show(self, *things: RenderableType, style: str | None = None) -> None:
        self._console.print(Group(*things), style=style)

    def say(self, key: str, style: str | None = None, /, **fields: str | int) -> None:
        self.show(self.words.plain(key, **fields), style=style)

    def faults(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.show(*(each.worded(self.words.language) for each in diagnostics), style="yellow")

    def unbroken(self, text: str) -> None:
        """For what the student may copy."""
        self._console.print(text, style="dim", soft_wrap=True)

    def heading(self, title: str) -> None:
        self.show("", Rule(Styled(title, "bold"), align="left", style="cyan"))

    def blocks(self, blocks: Iterable[Block]) -> None:
        self.show(TerminalBlocks(blocks))

    def panel(self, title: str, blocks: Iterable[Block]) -> None:
        body = TerminalBlocks(blocks)
        self.show(Panel(body, title=Styled(title), title_align="left", border_style="cyan"))

    def grid(self, rows: Iterable[Sequence[RenderableType]], header: Sequence[str] = ()) -> None:
        table = Table(
            *header, box=borders.SIMPLE_HEAD if header else None, show_header=bool(header)
        )
        for row in rows:
            table.add_row(*row)
        self.show(table)

    def commands(self, names: Iterable[str]) -> None:
        keys = (f"terminal.command.{name}" for name in names)
        self.grid((Styled(self.words.plain(f"{k}.key"), "bold"), self.words.plain(k)) for k in keys)

    def read_line(self, prompt: str) -> str:
        line = input(f"{prompt}> ")
        if not sys.stdin.isatty():
            print()
        return line

    def read(self, prompt: str) -> str | Command:
        line = self.read_line(prompt)
        typed = unicodedata.normalize("NFKC", line).strip()
        if typed == "?":
            return Command("hint")
        if typed == "??":
            return Command("why")
        if not (found := _COMMAND.fullmatch(typed)):
            return line.rstrip()
        name = _SHORT.get(found[1].lower(), found[1].lower())
        if name == "quit":
            raise Leaving
        return Command(name, found[2])

    def read_word(self, prompt: str) -> Command:
        """Where no answer is expected, a command needs no slash."""
        typed = self.read(prompt)
        if isinstance(typed, Command):
            return typed
        name = unicodedata.normalize("NFKC", typed).strip().lower()
        if _SHORT.get(name, name) == "quit":
            raise Leaving
        return Command(_SHORT.get(name, name), typed.strip())

    def read_answer(self, box: Box, prompt: str) -> str | Command:
        """A tree goes on until an empty line. A command in the middle of it drops it."""
        typed = self.read(prompt)
        if isinstance(typed, str) and (name := _bare_command(typed, box)):
            if name == "quit":
                raise Leaving
            return Command(name)
        if not isinstance(box, TreeBox):
            return typed
        lines = []
        with suppress(EOFError):
            while isinstance(typed, str) and typed:
                lines.append(typed)
                typed = self.read("." * len(prompt))
        return typed if isinstance(typed, Command) else "\n".join(lines)

    def question(self, question: Question, title: str) -> None:
        points = self.words.plain("points", count=trimmed(question.points))
        self.heading(f"{title} · {points}")
        self.blocks(question.prompt)

    def data(self, question: Question, column: str) -> None:
        """The prompt again; its tables alone, with their rows grouped, if a column is named."""
        tables = [block.table for block in question.prompt if isinstance(block, DataTable)]
        if not column or not tables:
            self.blocks(question.prompt)
            return
        known = [name for table in tables for name in table.columns]
        begun = (name for name in known if name.casefold().startswith(column.casefold()))
        if (name := min(begun, key=len, default=None)) is None:
            self.say(
                "terminal.no_column", "yellow", columns=self.words.listed(dict.fromkeys(known))
            )
        for table in (table for table in tables if name in table.columns):
            assert name
            cells, number = table.cells(name), self.words.plain("row_number")
            values = list(dict.fromkeys(cells))
            if name in table.numeric:
                values.sort(key=lambda v: table.numbers(name).get(cells.index(v), float("inf")))
            grouped = Table(number, *table.columns, box=borders.HORIZONTALS)
            for value in values:
                for row in (row for row in table.all_rows if cells[row] == value):
                    grouped.add_row(str(row + 1), *table.rows[row])
                if name not in table.numeric:
                    grouped.add_section()
            self.show(grouped)

    def box(self, question: Question, box: Box, *, follows: bool) -> None:
        """With its part's text, unless it `follows` straight on from a box of the same part."""
        self.show("")
        if not follows or any(part.boxes[:1] == (box.id,) for part in question.parts):
            self.blocks(Paragraph(part.text) for part in question.parts if box.id in part.boxes)
        self.show(Styled.assemble((box.id, "bold cyan"), "  ", (plain_text(box.label), "bold")))
        self._options(box)
        if isinstance(box, TreeBox | RowsBox | MultipleBox):
            self.say(f"terminal.how.{box.type}", "dim")

    def search(self, search: Search, shown: int) -> None:
        """Its lines after the first `shown`, the rows that matter, and what it asks now."""
        for line in search.lines[shown:]:
            if line.tone == "found":
                self.panel(self.words.plain("mistake.title"), line.blocks)
                continue
            sign, colour = _SIGNS.get("correct" if line.tone == "right" else line.tone, ("", ""))
            said = Table.grid(padding=(0, 1))
            said.add_row(Styled(sign, colour), TerminalBlocks(line.blocks))
            self.show(Padding.indent(said, 2 * line.depth))
        self.show("")
        if search.focus:
            self.blocks([search.focus.excerpt])
        if search.step:
            self.show(Styled(plain_text(search.step.title), "bold"))
            self.blocks(search.asking)
            self._options(search.step.box)

    def _options(self, box: Box) -> None:
        if options := shown_options(box):
            self.grid(
                (f"  {letter}." if letter else "  •", plain_text(text)) for letter, text in options
            )

    def mark(self, check: Check, lead: str = "") -> None:
        words, (sign, colour) = self.words, _SIGNS[check.verdict.status]
        line = Styled.assemble(lead, (f"{sign} {check.headline}", f"bold {colour}"))
        if check.slip_name:
            line.append(f" · {check.slip_name}", colour)
        if check.read_as and not check.tree:
            line.append(f" · {words.plain('web.read_as', text=check.read_as)}", "dim")
        space = words.plain("list.sentences")
        told: list[Block] = []
        if check.verdict.remarks:
            told.append(Paragraph((space.join(check.verdict.remarks),)))
        if check.tree:
            told += [Paragraph(words.text("terminal.tree_read_as")), TreePicture(check.tree)]
        for fault in check.verdict.faults:
            told.append(Paragraph(("✗ ", fault.feedback)))
        self.show(line, Padding.indent(TerminalBlocks(told), 2))


def _bare_command(typed: str, box: Box) -> str | None:
    """None if the word may be an answer to this box."""
    answers: tuple[str, ...] = ()
    if isinstance(box, ChoiceBox | MultipleBox):
        answers = box.options
    elif isinstance(box, WordsBox):
        answers = (box.answer, *box.also)
    elif isinstance(box, TreeBox):
        answers = (*box.table.attributes, *box.table.classes)
    return None if fold(typed) in map(fold, answers) else _NEED_NO_SLASH.get(fold(typed))


def place_after(command: Command, boxes: Sequence[Box], place: int) -> int | None:
    """Where /back, or a box's id as in /1c, leads. None for any other command."""
    if command.name == "back":
        return max(place - 1, 0)
    return next((n for n, box in enumerate(boxes) if box.id == command.name), None)
