"""Choosing what to practise, from the command line or the menu."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rich.text import Text as Styled

from exgen.cli.practice_screen import Leaving, Screen
from exgen.cli.practice_sitting import MockSitting, Sitting, titled
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.text.catalogue import Catalogue, Language
from exgen.core.text.language import user_language
from exgen.core.text.printable import printable
from exgen.exchange.tables.grid import TableFile
from exgen.questions.books import BOOKS, BookName
from exgen.questions.generate.levels import LEVELS, Difficulty
from exgen.tutor.drawing import question_for
from exgen.tutor.lesson import KIND as LESSON_KIND
from exgen.tutor.pasted import kinds_for_own_tables, table_text
from exgen.tutor.progress import Standing
from exgen.tutor.progress_file import ProgressFile
from exgen.tutor.spec import Spec, fresh_number
from exgen.tutor.topics import LESSON, MOCK, nearest_topic, topic_name, topics, topics_called

T = TypeVar("T")


class Menu:
    def __init__(
        self,
        file: ProgressFile,
        level: Difficulty | None,
        book: BookName | None,
        language: Language | None,
    ) -> None:
        kept = file.read()
        file.update(book=book or kept.book, language=language or kept.language)
        self._file, self._level = file, level
        self._screen = Screen(self._words)

    def run(self, start: str | None, table: Path | None, encoding: str | None = None) -> None:
        """Until the student leaves. A fault in the arguments is raised; later ones are shown."""
        try:
            file = TableFile(table, encoding) if table else None
            spec = self._own_table(file, start) if file else self._named(start) if start else None
            while True:
                self._practise(spec)
                spec = self._ask()
        except (Leaving, EOFError, KeyboardInterrupt):
            self._screen.show("")
            self._screen.say("terminal.goodbye")

    @property
    def language(self) -> Language:
        return self._file.read().language or user_language()

    @property
    def _words(self) -> Catalogue:
        return Catalogue(self.language, self._file.read().book)

    def _practise(self, spec: Spec | None) -> None:
        while spec:
            # A question speaks the language of its code.
            self._screen.words = spec.words
            sitting = MockSitting if spec.topic == MOCK else Sitting
            try:
                onward = sitting(self._screen, self._file, spec).run()
            except ExgenError as error:
                self._screen.faults(error.diagnostics)
                onward = "menu"
            self._screen.words = self._words
            if onward == "menu":
                return
            if onward == "next":
                after = self._next()
                spec = (
                    self._of_topic(next(topics())) if after.topic == spec.topic == LESSON else after
                )
            elif spec.topic == LESSON or spec.table:
                spec = self._of_topic(spec.topic if spec.table else LESSON_KIND)
            else:
                spec = replace(spec, number=spec.next_number, position=1)

    def _ask(self) -> Spec | None:
        """Show the menu once. None if what was chosen is no question."""
        screen, words, suggested = self._screen, self._words, self._next()
        level = words.plain(f"level.{self._level}" if self._level else "web.level.auto")
        book = words.plain(f"tutor.book.{self._file.read().book}")
        entries = {
            "next": words.plain("terminal.menu.next", question=titled(suggested)),
            "topic": words.plain("web.home.topics"),
            MOCK: topic_name(MOCK, words),
            "table": words.plain("terminal.menu.table"),
            "lesson": topic_name(LESSON, words),
            "progress": words.plain("web.progress.title"),
            "level": words.plain("terminal.menu.level", level=level),
            "book": words.plain("terminal.menu.book", book=book),
            "language": words.plain("web.other_language"),
        }
        screen.heading(words.plain("web.home.title"))
        screen.grid(_numbered(entries))
        if why := self._file.read().progress.suggestion(words).why:
            screen.say("next.why", why=why)
        screen.say("terminal.menu.how", "dim")
        while True:
            typed = screen.read_word("")
            chosen = _picked(typed.name, entries) or typed.name or "next"
            if chosen == "help":
                return None
            try:
                return (
                    self._do(chosen) if chosen in entries else self._named(typed.argument or chosen)
                )
            except ExgenError as error:
                screen.faults(error.diagnostics)
                screen.say("terminal.menu.how", "dim")

    def _do(self, chosen: str) -> Spec | None:
        screen, words = self._screen, self._words
        if chosen == "topic":
            names = {topic: topic_name(topic, words) for topic in topics()}
            topic = self._choose("web.home.topics", names, with_standing=True)
            return self._of_topic(topic) if topic else None
        if chosen == "table":
            screen.say("terminal.table.where")
            typed = screen.read_line("").strip().strip("'\"")
            path = Path.home() / typed[2:] if typed.startswith("~/") else Path(typed)
            return self._own_table(TableFile(path), None) if typed else None
        if chosen == "progress":
            _show_progress(screen, self._file)
        elif chosen == "level":
            levels = {"auto": words.plain("web.level.auto")}
            levels |= {level: words.plain(f"level.{level}") for level in LEVELS}
            if wish := self._choose("web.level", levels):
                self._level = next((level for level in LEVELS if level == wish), None)
        elif chosen == "book":
            if book := self._choose("web.book", {b: words.plain(f"tutor.book.{b}") for b in BOOKS}):
                self._file.update(book=book)
        elif chosen == "language":
            self._file.update(language="en" if words.language == "zh" else "zh")
            screen.words = self._words
        else:
            return self._named(chosen)
        return None

    def _choose(self, key: str, names: Mapping[T, str], *, with_standing: bool = False) -> T | None:
        """None goes back."""
        progress, screen = self._file.read().progress, self._screen
        screen.heading(self._words.plain(key))
        screen.grid(
            (*row, _pips(progress.standing(str(each)))) if with_standing else row
            for each, row in zip(names, _numbered(names), strict=True)
        )
        while True:
            screen.say("terminal.choose", "dim")
            typed = screen.read_word("").name
            if (chosen := _picked(typed, names)) or typed in ("", "menu", "back"):
                return chosen

    def _named(self, name: str) -> Spec:
        # The title of C4.5 has a point in it too.
        if "." in name and not topics_called(name, topics()):
            code = re.sub(r"/?([?#].*)?$", "", name).rpartition("/")[2]
            return _drawable(Spec.parse(code))
        name = {"lesson": LESSON}.get(name.lower(), name.lower())
        if name == "next":
            return self._next()
        words, known = self._words, (LESSON, MOCK, *topics())
        if len(found := topics_called(name, known)) == 1:
            return self._of_topic(found[0])
        if found:
            listed = "".join(f"\n  {topic}  {topic_name(topic, words)}" for topic in found)
            raise ExgenError(Diagnostic("terminal.several", name=name, topics=listed))
        if close := nearest_topic(name, known):
            raise ExgenError(Diagnostic("terminal.unknown.close", name=name, close=close))
        raise ExgenError(Diagnostic("terminal.unknown", name=name))

    def _next(self) -> Spec:
        kept = self._file.read()
        spec = kept.progress.next(kept.book, self._words.language, fresh_number())
        return spec if spec.topic == LESSON else replace(spec, level=self._level or spec.level)

    def _of_topic(self, topic: str) -> Spec:
        kept, language = self._file.read(), self._words.language
        if topic == LESSON:
            return Spec(LESSON, book=kept.book, language=language)
        if topic == MOCK and kept.mock:
            with suppress(ExgenError):
                return Spec.parse(kept.mock.code)
        level = self._level or ("medium" if topic == MOCK else kept.progress.standing(topic).level)
        return Spec(topic, level, kept.book, language, fresh_number())

    def _own_table(self, file: TableFile, kind: str | None) -> Spec | None:
        words, text = self._words, table_text(file)
        kinds = {each: topic_name(each, words) for each in kinds_for_own_tables()}
        found = topics_called(kind, kinds) if kind else ()
        if kind and len(found) != 1:
            raise ExgenError(Diagnostic("terminal.table.kinds", kinds=tuple(found or kinds)))
        spec = Spec(LESSON_KIND, "medium", self._file.read().book, words.language, table=text)
        if found:
            return _drawable(replace(spec, topic=found[0]))
        while kind := self._choose("web.paste.kind", kinds):
            try:
                return _drawable(replace(spec, topic=kind))
            except ExgenError as error:
                self._screen.faults(error.diagnostics)
        return None


def _drawable(spec: Spec) -> Spec:
    """A table that does not suit its question is told of now, before anything is shown."""
    # A link may come from anyone.
    if any(printable(line) != line for line in spec.table.split("\r")):
        raise ExgenError(Diagnostic("terminal.table.control"))
    if spec.table:
        question_for(spec)
    return spec


def _numbered(names: Mapping[T, str]) -> list[tuple[Styled, str]]:
    return [(Styled(f"{n:>2}", "bold cyan"), name) for n, name in enumerate(names.values(), 1)]


def _picked(typed: str, names: Mapping[T, str]) -> T | None:
    """By its number, its id or its name."""
    numbered = enumerate(names.items(), 1)
    return next((key for n, (key, name) in numbered if typed in (str(n), key, name.lower())), None)


def _show_progress(screen: Screen, file: ProgressFile) -> None:
    words, progress = screen.words, file.read().progress
    screen.heading(words.plain("web.progress.title"))
    screen.say("web.progress.how", "dim")
    rows = [
        (
            topic_name(standing.topic, words),
            "" if standing.topic == LESSON else _pips(standing),
            words.plain("web.progress.last", percent=standing.last),
            words.plain("web.progress.mastered") if standing.is_mastered else "",
        )
        for standing in map(progress.standing, (LESSON, *topics()))
        if standing.last is not None
    ]
    screen.grid(rows or [[words.plain("terminal.progress.none")]])
    screen.say("web.progress.slips", "bold")
    slips = [
        (words.plain(f"slip.name.{slip}"), words.plain("web.progress.times", count=times))
        for slip, times in progress.recurring_slips
    ]
    screen.grid(slips or [[words.plain("web.progress.no_slips")]])
    screen.unbroken(words.plain("terminal.progress.file", path=str(file.path)))


def _pips(standing: Standing) -> Styled:
    """A dot for each level, filled once it is passed."""
    colour = "green" if standing.is_mastered else "red" if standing.is_weak else "cyan"
    return Styled(("●" * standing.passed).ljust(len(LEVELS), "○"), colour)
