"""Working through one question box by box, or sitting a mock exam."""

import math
from collections import Counter
from time import time
from typing import Literal

from exgen.cli.practice_screen import Command, Screen, place_after
from exgen.core.blocks import Paragraph
from exgen.core.boxes import Box, EssayBox
from exgen.core.results import question_of
from exgen.core.text.numbers import trimmed
from exgen.tutor import lesson
from exgen.tutor.checking import check
from exgen.tutor.drawing import question_for
from exgen.tutor.hints import Hint, ladder
from exgen.tutor.mistake import can_search, find_mistake
from exgen.tutor.mock import mock_exam, total
from exgen.tutor.pasted import read_pasted
from exgen.tutor.progress_file import ProgressFile, UnfinishedMock
from exgen.tutor.spec import Spec
from exgen.tutor.topics import LESSON, topic_name

Onward = Literal["next", "again", "menu"]

_COMMANDS = (
    "hint", "why", "skip", "table", "back", "box", "solution", "next", "again", "menu", "quit",
)  # fmt: skip
_MOCK_COMMANDS = ("skip", "table", "back", "box", "finish", "menu", "quit")
_LONGEST_KEPT = 2000
"""Longer than any tree. A stray paste must not make the progress file too large to read."""


def titled(spec: Spec) -> str:
    name, level = topic_name(spec.topic, spec.words), spec.words.plain(f"level.{spec.level}")
    return name if spec.topic == LESSON or spec.table else f"{name} · {level}"


class Sitting:
    def __init__(self, screen: Screen, file: ProgressFile, spec: Spec) -> None:
        self._screen, self._file, self._spec, self._words = screen, file, spec, spec.words
        self._question = question_for(spec)
        self._answers: dict[str, str] = {}
        self._hints_seen: Counter[str] = Counter()
        is_guided = file.read().progress.is_a_beginner(spec)
        self._guidance = lesson.guidance(spec, self._question) if is_guided else {}

    def run(self) -> Onward:
        boxes = self._question.boxes
        self._open()
        place, shown = 0, None
        while True:
            box = boxes[place] if place < len(boxes) else None
            if place != shown:
                self._introduce(box, follows=shown == place - 1)
                shown = place
            typed = self._screen.read_answer(box, box.id) if box else self._screen.read_word("")
            if isinstance(typed, str):
                place += not typed or (box is not None and self._check(box, typed))
            elif typed.name in ("", "next"):
                return "next"
            elif typed.name in ("again", "menu"):
                return "again" if typed.name == "again" else "menu"
            elif (moved := place_after(typed, boxes, place)) is not None:
                place, shown = moved, None
            elif typed.name == "why" and box:
                mended = self._find_mistake(box)
                place += mended is not None and self._check(box, mended)
            elif self._obey(typed, box):
                place, shown = len(boxes), None

    def _open(self) -> None:
        screen, spec = self._screen, self._spec
        screen.question(self._question, titled(spec))
        if why := self._file.read().progress.why(spec):
            screen.say("next.why", "dim", why=why)
        if spec.topic == LESSON:
            screen.say("tutor.lesson.opening")
            screen.say("tutor.lesson.credit", "dim")
        if spec.table:
            screen.show(*read_pasted(spec.table, spec.topic, self._words).notes, style="yellow")
        screen.unbroken(self._words.plain("terminal.code", code=spec.code))
        screen.say("terminal.keys", "dim")

    def _introduce(self, box: Box | None, *, follows: bool) -> None:
        if box is None:
            self._close()
            return
        if box.id in self._guidance:
            self._screen.show("")
            self._screen.panel("", [Paragraph(self._guidance.pop(box.id))])
        self._screen.box(self._question, box, follows=follows)

    def _check(self, box: Box, answer: str) -> bool:
        """Whether the student is done with the box."""
        self._answers[box.id] = answer
        checked = check(self._question, self._answers, self._words)[box.id]
        progress = self._file.read().progress
        self._file.update(progress=progress.after_checks(self._spec, self._question, [checked]))
        self._screen.mark(checked)
        if isinstance(box, EssayBox):
            self._give(
                next(h for h in ladder(self._question, box, self._words) if h.rung == "answer"), box
            )
            return True
        if checked.verdict.status in ("correct", "follow_through"):
            return True
        if can_search(self._question, checked, self._words):
            self._screen.say("terminal.retry.why")
        else:
            self._screen.say("terminal.retry", "dim")
        return False

    def _find_mistake(self, box: Box) -> str | None:
        """The student's corrected answer, if they got that far."""
        screen, question, shown = self._screen, self._question, 0
        replies: list[str] = []
        answers = dict(self._answers)
        while True:
            search = find_mistake(question, answers, box, self._words, replies)
            progress = self._file.read().progress
            self._file.update(progress=search.recorded(progress, self._spec, question, box))
            if not (search.lines or search.step):
                screen.say("terminal.why.nothing", "dim")
            screen.search(search, shown)
            self._answers |= search.mended
            if not search.step:
                return search.mended.get(box.id)
            if not replies:
                screen.say("terminal.why.keys", "dim")
            typed = screen.read_answer(search.step.box, "?")
            while isinstance(typed, Command) and typed.name == "table":
                screen.data(question, typed.argument)
                typed = screen.read_answer(search.step.box, "?")
            if isinstance(typed, Command) and typed.name != "hint":
                return None
            replies.append(typed if isinstance(typed, str) else "")
            shown = len(search.lines)

    def _obey(self, command: Command, box: Box | None) -> bool:
        """Whether the solution was shown, which ends the question."""
        if command.name == "table":
            self._screen.data(self._question, command.argument)
        elif command.name == "solution":
            self._show_solution()
            return True
        elif command.name == "hint" and box:
            hints = ladder(self._question, box, self._words)
            hint, *later = hints[min(self._hints_seen[box.id], len(hints) - 1) :]
            self._hints_seen[box.id] += 1
            if hint.rung == "solution":
                self._show_solution()
                return True
            self._give(hint, box)
            if later:
                self._screen.say("terminal.more", "dim", rung=later[0].title)
        else:
            self._screen.commands(_COMMANDS)
        return False

    def _give(self, hint: Hint, box: Box) -> None:
        if hint.rung == "answer":
            self._note_shown(box)
        self._screen.panel(hint.title, hint.blocks)

    def _show_solution(self) -> None:
        self._note_shown(*self._question.boxes)
        self._screen.heading(self._words.plain("tutor.rung.solution"))
        self._screen.blocks(self._question.solution)

    def _note_shown(self, *boxes: Box) -> None:
        progress, shown = self._file.read().progress, (box.id for box in boxes)
        self._file.update(progress=progress.after_showing(self._spec, self._question, shown))

    def _close(self) -> None:
        screen, question = self._screen, self._question
        checks = check(question, self._answers, self._words)
        unsolved = [
            box.id
            for box in question.boxes
            if checks[box.id].verdict.status != "correct" and not isinstance(box, EssayBox)
        ]
        screen.show("")
        if unsolved:
            screen.say("terminal.unsolved", boxes=self._words.listed(unsolved), first=unsolved[0])
        elif all(each.is_judged for each in checks.values()):
            screen.say("web.solved", "bold green")
        first_try = self._file.read().progress.first_try(self._spec, question)
        if first_try is not None:
            screen.say("web.first_try", percent=first_try)
        elif unsolved:
            screen.say("terminal.not_counted")
        screen.say("terminal.onward", "dim")


class MockSitting:
    """No hints, a clock, and the marks all at once."""

    def __init__(self, screen: Screen, file: ProgressFile, spec: Spec) -> None:
        self._screen, self._file, self._words = screen, file, spec.words
        self._mock = mock_exam(spec)
        self._questions = [question for _, question in self._mock.questions]
        self._boxes = [box for question in self._questions for box in question.boxes]
        begun = file.read().mock
        self._begun = begun if begun and begun.code == spec.code else None
        kept = self._begun.answers if self._begun else {}
        self._answers = {box.id: kept[box.id] for box in self._boxes if box.id in kept}

    def run(self) -> Onward:
        screen, mock = self._screen, self._mock
        screen.heading(titled(mock.spec))
        screen.say("terminal.mock.rules", minutes=mock.minutes, points=trimmed(mock.points))
        screen.unbroken(self._words.plain("terminal.code", code=mock.spec.code))
        screen.commands(_MOCK_COMMANDS)
        seconds = self._begun.seconds_left if self._begun else 60 * mock.minutes
        if self._begun:
            screen.say("terminal.mock.resume", "bold", minutes=math.ceil(seconds / 60))
        else:
            screen.say("terminal.mock.start", "bold")
        while (name := screen.read_word("").name) == "help":
            screen.commands(_MOCK_COMMANDS)
        if name in ("again", "menu"):
            return "again" if name == "again" else "menu"
        deadline, is_handed_in = time() + seconds, False
        try:
            is_handed_in = self._sit(deadline)
        finally:
            if self._answers and not is_handed_in:
                self._keep(deadline - time())
                screen.show("")
                screen.say("terminal.mock.kept")
        if not is_handed_in:
            return "menu"
        self._mark()
        return self._go_over()

    def _keep(self, seconds_left: float) -> None:
        answers = {box: text for box, text in self._answers.items() if len(text) <= _LONGEST_KEPT}
        code, left = self._mock.spec.code, max(0, int(seconds_left))
        self._file.update(mock=UnfinishedMock(code=code, answers=answers, seconds_left=left))

    def _sit(self, deadline: float) -> bool:
        """Whether the paper was handed in."""
        screen, boxes = self._screen, self._boxes
        place = max((n for n, box in enumerate(boxes, 1) if box.id in self._answers), default=0)
        shown = None
        while True:
            if place != shown:
                self._introduce(place, shown)
                shown = place
            left = self._words.plain(
                "terminal.mock.left", count=math.ceil((deadline - time()) / 60)
            )
            box = boxes[place] if place < len(boxes) else None
            typed = (
                screen.read_answer(box, f"[{left}] {box.id}")
                if box
                else screen.read_word(f"[{left}]")
            )
            if (now := time()) > deadline:
                screen.say("terminal.mock.late", "bold red")
                return True
            if isinstance(typed, str):
                if typed and box:
                    self._answers[box.id] = typed
                    self._keep(deadline - now)
                place += 1
            elif typed.name in ("finish", "menu"):
                return typed.name == "finish"
            elif typed.name == "table" and box:
                screen.data(self._questions[question_of(box.id) - 1], typed.argument)
            elif (moved := place_after(typed, boxes, place)) is not None:
                place = moved
            else:
                screen.commands(_MOCK_COMMANDS)

    def _introduce(self, place: int, before: int | None) -> None:
        screen, boxes = self._screen, self._boxes
        if place == len(boxes):
            screen.show("")
            if empty := [box.id for box in boxes if box.id not in self._answers]:
                screen.say("terminal.mock.empty", boxes=self._words.listed(empty), first=empty[0])
            screen.say("terminal.mock.end")
            return
        box, number = boxes[place], question_of(boxes[place].id)
        question = self._questions[number - 1]
        if before is None or before == len(boxes) or question_of(boxes[before].id) != number:
            screen.question(question, self._title(number))
        screen.box(question, box, follows=before == place - 1)
        if box.id in self._answers:
            screen.say("terminal.mock.written", "dim", answer=self._answers[box.id])

    def _mark(self) -> None:
        screen, checks = self._screen, self._mock.mark(self._answers)
        kept = self._file.read()
        other = kept.mock if kept.mock and kept.mock.code != self._mock.spec.code else None
        self._file.update(progress=self._mock.recorded(kept.progress, checks), mock=other)
        scores = []
        for number, question in enumerate(self._questions, 1):
            own = [checks[box.id] for box in question.boxes]
            scores.append(
                (self._title(number), f"{trimmed(total(own), 2)} / {trimmed(question.points)}")
            )
            if written := [each for each in own if each.box.id in self._answers]:
                screen.heading(self._title(number))
                for each in written:
                    screen.mark(each, f"{each.box.id}  ")
        score, points = trimmed(total(checks.values()), 2), trimmed(self._mock.points)
        screen.heading(self._words.plain("terminal.mock.score", score=score, points=points))
        screen.grid(scores)

    def _go_over(self) -> Onward:
        numbered = {str(number): question for number, question in enumerate(self._questions, 1)}
        while True:
            self._screen.say("terminal.mock.onward", "dim")
            name = self._screen.read_word("").name
            if name in numbered:
                self._screen.question(numbered[name], self._title(int(name)))
                self._screen.blocks(numbered[name].solution)
            elif name in ("", "next"):
                return "next"
            elif name in ("again", "menu"):
                return "again" if name == "again" else "menu"

    def _title(self, number: int) -> str:
        return (
            f"{self._words.plain('question', number=number)} · {self._questions[number - 1].title}"
        )
