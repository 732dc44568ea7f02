"""Answers handed in as one small text file a student."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from exgen.core.diagnostics import Diagnostic, Place, system_cause
from exgen.core.errors import ExgenError, warn
from exgen.core.files.folders import is_system_file
from exgen.core.files.limits import LARGEST_ANSWER_FILE, MB
from exgen.core.files.plain_text import decode, fold, identifier, tidy, visible
from exgen.exchange.tables.answer_table import has_answer_header, read_answer_table
from exgen.exchange.tables.grid import TableFile, shorten
from exgen.exchange.tables.headers import BOX_LABEL, Role, box_id, role_of
from exgen.marking.submissions import AnswerSource, Submission

TEXT_SUFFIXES = (".txt", ".text", ".md")
_LABEL = re.compile(
    rf"\s*(?:[-*•]\s|#+)?\s*\**\(?(?P<label>{BOX_LABEL})\**"
    r"(?P<separator>\)?\s*[:=]|\)|、|\.(?!\d)|(?<=\))|(?=\s|$))(?:\*\*)?",
    re.IGNORECASE,
)
_ORDINAL = re.compile(r"\d*(1st|2nd|3rd|\dth)")
_HEADING = re.compile(r"[\s#*=-]*(?:(?:q|question) ?(\d+)|第 ?(\d+) ?题)[\s*=:.-]*", re.I)
_FIELDS = (Role.ID, Role.STUDENT, Role.PAPER)


@dataclass(frozen=True)
class _Entry:
    key: str  # a box id, "id", "student" or "paper"
    line: int
    indent: int
    lines: list[str]

    @property
    def text(self) -> str:
        return tidy("\n".join(self.lines))


def read_answers(source: TableFile, box_ids: Sequence[str]) -> AnswerSource:
    """A folder of text files, one such file, or an answer table."""
    path = source.path
    if path.is_dir():
        return read_answer_folder(path, box_ids, source.encoding)
    # Excel saves a table as "Unicode text" in a .txt file.
    if path.suffix.lower() in TEXT_SUFFIXES and path.is_file() and not has_answer_header(source):
        return _read_files([source], box_ids)
    return read_answer_table(source, box_ids)


def read_answer_folder(
    path: Path, box_ids: Sequence[str], encoding: str | None = None
) -> AnswerSource:
    try:
        files = sorted(file for file in path.iterdir() if not is_system_file(file.name))
    except OSError as error:
        raise ExgenError(
            Diagnostic("answers.not_a_folder", path, reason=system_cause(error))
        ) from None
    if not files:
        raise ExgenError(Diagnostic("answers.empty_folder", path))
    return _read_files((TableFile(file, encoding) for file in files), box_ids)


def _read_files(files: Iterable[TableFile], box_ids: Sequence[str]) -> AnswerSource:
    submissions = []
    set_aside: list[Diagnostic] = []
    for file in files:
        try:
            submissions.append(_read_file(file, box_ids))
        except ExgenError as error:
            set_aside += error.diagnostics
    return AnswerSource(tuple(submissions), tuple(set_aside))


def _read_file(source: TableFile, box_ids: Sequence[str]) -> Submission:
    file = source.path
    entries, preamble = _entries(_text(source), box_ids)
    found: dict[str, _Entry] = {}
    faults = []
    for entry in entries:
        place = Place(file.name, entry.line)
        if entry.key not in (*box_ids, *(role.value for role in _FIELDS)):
            faults.append(Diagnostic("answers.no_such_box", place, box=entry.key))
        elif entry.text:
            earlier = found.setdefault(entry.key, entry)
            if earlier.text != entry.text:
                faults.append(Diagnostic("answers.twice", place, box=entry.key, line=earlier.line))
    if faults:
        raise ExgenError(*faults)
    if preamble and not any(entry.key in box_ids for entry in entries):
        example = box_ids[0] if box_ids else "1a"
        raise ExgenError(
            Diagnostic("answers.no_boxes", Place(file.name, min(preamble)), box=example)
        )
    unanswered = {re.sub(r"\D", "", box): box for box in reversed(box_ids) if box not in found}
    for number, line in preamble.items():
        if start := re.match(r"\W*(?:q|question|第)?\s*(\d+)\D.*\d", fold(line)):
            place, text = Place(file.name, number), shorten(line)
            if box := unanswered.get(start[1]):
                raise ExgenError(Diagnostic("answers.unlabelled", place, text=text, box=box))
            if len(start[1]) == 1:
                warn(Diagnostic("answers.line_not_read", place, text=text))
    answers = {key: entry.text for key, entry in found.items()}
    given_id, student, paper = (identifier(answers.pop(role.value, "")) for role in _FIELDS)
    # Where Windows hides extensions, people add a second one.
    stem = identifier(tidy(re.sub(r"(?i)\.txt$", "", file.stem)))
    who = given_id or student or stem
    return Submission(Place(file.name), who, paper or None, answers, frozenset(), {})


def _text(source: TableFile) -> str:
    file, place = source.path, Place(source.path.name)
    if file.is_dir():
        raise ExgenError(Diagnostic("answers.inner_folder", place))
    if file.suffix.lower() not in ("", *TEXT_SUFFIXES) or not file.is_file():
        raise ExgenError(Diagnostic("answers.not_text", place))
    if file.stat().st_size > LARGEST_ANSWER_FILE:
        raise ExgenError(
            Diagnostic("answers.too_large", place, megabytes=LARGEST_ANSWER_FILE // MB)
        )
    return decode(source.content, file.name, source.encoding)


def _entries(text: str, box_ids: Sequence[str]) -> tuple[list[_Entry], dict[int, str]]:
    """The labelled parts of a file, and by line number any text that belongs to none."""
    entries: list[_Entry] = []
    preamble = {}
    answer: _Entry | None = None
    for number, line in enumerate(visible(text).split("\n"), start=1):
        indent = len(line) - len(line.lstrip())
        nested = answer is not None and indent > answer.indent
        if label := _box_label(line, box_ids, nested):
            box, rest = label
            if answer:
                _drop_heading(answer, box)
            answer = _Entry(box, number, indent, [rest.lstrip()])
            entries.append(answer)
        elif (field := _field(line)) and (answer is None or (not nested and _ends(answer, *field))):
            role, value = field
            if role in _FIELDS:
                entries.append(_Entry(role.value, number, indent, [value]))
        elif line.startswith("```"):
            continue
        elif answer:
            answer.lines.append(line[min(indent, answer.indent) :])
        elif line.strip():
            preamble[number] = line
    return entries, preamble


def _drop_heading(answer: _Entry, next_box: str) -> None:
    """A line such as "Question 2" just above box 2a is no part of the answer before it."""
    last = max((n for n, line in enumerate(answer.lines) if line.strip()), default=0)
    heading = _HEADING.fullmatch(_narrow(answer.lines[last])) if last else None
    if heading and next_box == f"{heading[1] or heading[2]}a":
        del answer.lines[last:]


def _box_label(line: str, box_ids: Sequence[str], nested: bool) -> tuple[str, str] | None:
    """The box id that starts the line, and the rest of the line."""
    match = _LABEL.match(_narrow(line))
    if not match:
        return None
    box = box_id(match)
    spaced = bool(re.search(r"\d[\s._-]+[a-z]", match["label"], re.IGNORECASE))
    punctuated = bool(match["separator"] or match["bracketed"])
    if box in box_ids:
        # "1. a pure node ..." is a point in a list.
        is_label = punctuated or not spaced
    else:
        # In an answer, "30k: Yes" is a branch and "2nd: ..." a point in a list.
        is_label = punctuated and not (spaced or nested or _ORDINAL.fullmatch(box))
    return (box, line[match.end() :]) if is_label else None


def _narrow(line: str) -> str:
    """The start of a line without full-width forms, each character in its place."""
    forms = ((letter, unicodedata.normalize("NFKC", letter)) for letter in line[:80])
    return "".join(narrow if len(narrow) == 1 else letter for letter, narrow in forms)


def _ends(answer: _Entry, role: Role, value: str) -> bool:
    """Whether a line such as "student: ..." is about the file, and not a branch of this tree."""
    if role in (Role.ID, Role.STUDENT):
        return bool(re.fullmatch(r"\s*\S*(\d{2}|@)\S*\s*", value))
    at_a_break = len(answer.lines) == 1 or not answer.lines[-1].strip()
    is_code = role is Role.PAPER and re.fullmatch(r"\s*\w(\w*\d\w*|[A-Z]*)\s*", value)
    return bool(is_code or (role in (Role.PAPER, Role.NAME) and at_a_break))


def _field(line: str) -> tuple[Role, str] | None:
    parts = re.split("[:：=＝]", line, maxsplit=1)
    role = role_of(parts[0]) if len(parts) == 2 else None
    return (role, parts[1]) if role else None
