"""What a person has decided about a student's paper, kept in the exam folder's marking.yaml.

A teacher edits that file, and the pages call `decide`, which keeps the teacher's comments and
layout. Every marking reads it afresh, so a decision outlives a regrade and a results folder.
"""

import io
import re
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, assert_never

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files.limits import LARGEST_YAML, check_size
from exgen.core.files.plain_text import decode, fold, read_bytes, visible
from exgen.core.files.staging import digest, one_writer, update_whole
from exgen.core.record import RECORD
from exgen.core.text.numbers import in_full
from exgen.marking.scheme import MARKING, Scheme, digest_of, item_named, names_in, read_scheme

_FEW = 50
_DECIDING = threading.Lock()
_ANCHOR = re.compile(r"&(?<![^\s\[{,]&)\w")
_REMARKS = r"(?: *(?:#.*)?\n)*+"
_PLAIN_FILE = re.compile(rf"{_REMARKS}(?:[a-z_]+:.*\n(?:[ #].*\n|- .*\n|\n)*+)*+")


@dataclass(frozen=True)
class Mark:
    who: str
    """A student's id; on an unnamed paper, its code."""
    item: str
    points: Fraction | None
    """None takes the mark back."""
    answer: str | None = None
    """The answer that the person saw. The mark lapses if it changes."""
    is_of_a_try: bool = False
    """The box's marks in other tries are kept, since they decide which try is the best."""


@dataclass(frozen=True)
class Excusal:
    who: str
    is_excused: bool = True


@dataclass(frozen=True)
class Swap:
    who: str
    paper: str | None
    """The code of the paper that the student sat; None for their own."""


@dataclass(frozen=True)
class Reading:
    """What a person saw in a scanned box. `ScannedPaper.reading` makes one."""

    who: str
    """The paper's code or, on a master, the student's id."""
    box: str
    text: str | None
    """It is "" for an empty box. None takes the reading back."""


@dataclass(frozen=True)
class Void:
    item: str
    is_void: bool = True


@dataclass(frozen=True)
class Tolerance:
    item: str
    within: Fraction | None
    """None for the one that was printed."""


@dataclass(frozen=True)
class FullCredit:
    concept: str
    """Its bank id."""
    is_given: bool = True


Decision = Mark | Excusal | Swap | Reading | Void | Tolerance | FullCredit


def read_decisions(folder: Path, exam: Exam, results: Path | None = None) -> Scheme:
    """Refuses to go on without a file that was surely meant to be read."""
    meant = folder / MARKING
    # Notepad adds ".txt" unseen.
    strays = [folder / "marking.yml", folder / f"{MARKING}.txt", folder / "marking.txt"]
    for near in (folder.absolute().parent, *filter(None, [results])) if not meant.exists() else ():
        if not (near / RECORD).exists():
            strays.append(near / MARKING)
    if faults := [Diagnostic("scheme.stray", p, meant=meant) for p in strays if p.exists()]:
        raise ExgenError(*faults)
    return read_scheme(meant, exam)


def digest_of_decisions(folder: Path) -> str | None:
    return digest((folder / MARKING).resolve())


def decide(folder: Path, exam: Exam, decisions: Iterable[Decision]) -> None:
    DecisionFile(folder, exam).decide(decisions)


class DecisionFile:
    """Kept open, it parses the whole file again only when someone else has changed it.

    A large class has ten thousand readings, which take seconds to parse. So a decision about one
    student rewrites and checks only that student's lines, where they can be told apart.
    """

    def __init__(self, folder: Path, exam: Exam) -> None:
        self._folder, self._exam, self._path = folder, exam, folder / MARKING
        self._known: tuple[bytes | None, str, Scheme] | None = None

    def read(self) -> Scheme:
        """The very same object, for as long as the file stays as it is."""
        return self._current()[1]

    def decide(self, decisions: Iterable[Decision]) -> Scheme | None:
        """All of them or, if the file has a fault before or after, none.

        Returns the scheme that they were added to.
        """
        if not (decisions := list(decisions)):
            return None
        with _DECIDING, one_writer(self._folder, wait=1):
            text, before = self._current()
            changed = self._changed(decisions, text, before)
            check_size(self._path, len(content := changed[0].encode()), LARGEST_YAML)
            update_whole(self._path, content)
            self._known = content, *changed
        return before

    def supposing(self, decisions: Sequence[Decision]) -> Scheme:
        """What `decide` would make of it."""
        return self._changed(decisions, *self._current())[1]

    def _changed(
        self, decisions: Sequence[Decision], text: str, scheme: Scheme
    ) -> tuple[str, Scheme]:
        if changed := self._in_own_lines(decisions, text, scheme):
            return changed
        text = _with(decisions, text)
        return text, read_scheme(self._path, self._exam, text)

    def _current(self) -> tuple[str, Scheme]:
        content = read_bytes(self._path) if self._path.exists() else None
        if not self._known or self._known[0] != content:
            scheme = read_decisions(self._folder, self._exam)
            text = visible(decode(content, str(self._path))) if content else ""
            self._known = content, text, scheme
        return self._known[1:]

    def _in_own_lines(
        self, decisions: Sequence[Decision], text: str, scheme: Scheme
    ) -> tuple[str, Scheme] | None:
        if decisions[_FEW:] or _ANCHOR.search(text) or not text.endswith("\n"):
            return None
        for decision in decisions:
            if not isinstance(decision, Mark | Reading):
                return None
            section, who = "marks" if isinstance(decision, Mark) else "readings", decision.who
            if not (span := _lines_of(who, section, text)):
                return None
            heading, (start, end) = f"{section}:\n", span
            own = _with([decision], heading + text[start:end])
            try:
                read = read_scheme(self._path, self._exam, own)
            except ExgenError:
                # Only the whole file has the right line numbers.
                return None
            is_new = not re.search(f"(?m)^{section}:", text)
            text = text[:start] + (own if is_new else own.removeprefix(heading)) + text[end:]
            if isinstance(decision, Mark):
                others = {other: given for other, given in scheme.marks.items() if other != who}
                scheme = replace(scheme, marks=others | read.marks)
            else:
                scheme = replace(scheme, readings=scheme.readings | read.readings)
        return text, scheme


def _lines_of(who: str, section: str, text: str) -> tuple[int, int] | None:
    """Where their entry is, or would go. None unless the file is laid out as `_with` writes it."""
    if not (re.fullmatch(r"[\w .@+-]+", who) and _PLAIN_FILE.fullmatch(text)):
        return None
    if not re.search(f"(?m)^{section}:", text):
        return len(text), len(text)
    whole = re.search(rf"(?m)^{section}: *(?:#.*)?\n((?:  .*\n| ?(?:#.*)?\n)*+)", text)
    if not whole or not re.match(rf"{_REMARKS}  [\w'\"]", whole[1]):
        return None
    name = rf"""(?m)^  (["']?){re.escape(who)}\1 *:"""
    entry = re.compile(rf"{name}.*\n(?:{_REMARKS}   .*\n)*+").search(text, *whole.span(1))
    return entry.span() if entry else (whole.end(), whole.end())


def _by_answer(mark: object) -> dict[str, Any]:
    if not (isinstance(mark, dict) and mark.get("answer")):
        return {}
    return {**mark.get("other_tries", {}), mark["answer"]: mark["points"]}


def _with(decisions: Iterable[Decision], text: str) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap, CommentedSeq
    from ruamel.yaml.resolver import VersionedResolver
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

    class AllText(VersionedResolver):
        """As exgen reads the file: 00123 is no number. Only a missing value has a type."""

        @property
        def versioned_resolver(self) -> Any:
            known = super().versioned_resolver
            return {first: known[first] for first in ("", "~")}

    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = AllText, True, 100_000
    data = yaml.load(text)
    # A file of nothing but comments loads as nothing.
    comments, data = ("", data) if data is not None else (text and text.rstrip() + "\n", {})

    def section(parent: Any, key: str) -> Any:
        if not isinstance(parent.get(key), dict):
            parent[key] = {}
        elif parent is data and isinstance(parent[key], CommentedMap):
            parent[key].fa.set_block_style()
        return parent[key]

    def enlist(key: str, name: str, is_listed: bool, named: Callable[[str], str]) -> None:
        """One entry of the teacher's may hold several names."""
        if not isinstance(listed := data.get(key), list):
            listed = data[key] = CommentedSeq([listed] if listed else [])
            listed.fa.set_flow_style()
        for place, entry in reversed(list(enumerate(listed))):
            names = [entry] if entry == name else names_in(str(entry))
            if (others := [other for other in names if named(other) != named(name)]) != names:
                if is_listed:
                    return
                if others:
                    listed[place] = " ".join(others)
                else:
                    del listed[place]
        if is_listed:
            listed.append(name)

    for decision in decisions:
        match decision:
            case Mark(who=who, item=item, points=points, answer=answer):
                marks = section(section(data, "marks"), Quoted(who))
                key = next((key for key in marks if item_named(key) == item), item)
                given = _by_answer(marks.get(key)) if decision.is_of_a_try else {}
                given.pop(digest_of(answer or ""), None)
                if points is not None and answer is not None:
                    given[digest_of(answer)] = in_full(points)
                if given and answer is not None:
                    digest, latest = given.popitem()
                    mark = {"points": latest, "answer": digest}
                    marks[key] = CommentedMap(mark | ({"other_tries": given} if given else {}))
                    marks[key].fa.set_flow_style()
                elif points is None:
                    marks.pop(key, None)
                else:
                    marks[key] = in_full(points)
            case Reading(who=who, box=box, text=seen):
                readings = section(section(data, "readings"), Quoted(who))
                key = next((key for key in readings if item_named(key) == box), box)
                if seen is None:
                    readings.pop(key, None)
                else:
                    readings[key] = Quoted(seen)
            case Excusal(who=who, is_excused=is_excused):
                enlist("excused", Quoted(who), is_excused, str)
            case Swap(who=who, paper=None):
                section(data, "papers").pop(who, None)
            case Swap(who=who, paper=paper):
                section(data, "papers")[Quoted(who)] = paper
            case Void(item=item, is_void=is_void):
                enlist("void", item, is_void, item_named)
            case FullCredit(concept=concept, is_given=is_given):
                enlist("full_credit", concept, is_given, fold)
            case Tolerance(item=item, within=within):
                tolerances, own = section(data, "tolerance"), item
                for key in list(tolerances):
                    others = [name for name in names_in(key) if item_named(name) != item]
                    if not others:
                        own = key
                    elif others != names_in(key):
                        tolerances[" ".join(others)] = tolerances.pop(key)
                if within is None:
                    tolerances.pop(own, None)
                else:
                    tolerances[own] = in_full(within)
            case _:
                assert_never(decision)
    yaml.dump(data, written := io.StringIO())
    return comments + written.getvalue()
