"""Reading an exam file, and reporting all its faults at once."""

import string
import unicodedata
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import InvalidValueError
from exgen.core.exam import Front, Layout, Objective, PaperSize, Room
from exgen.core.files.fence import is_all_inside
from exgen.core.files.limits import MOST_EXAM_KEYS
from exgen.core.files.yaml_file import Schema, YamlFile
from exgen.core.files.yaml_types import Names, Share
from exgen.core.text.catalogue import Catalogue, Language
from exgen.questions.bank.contents import Bank, load_bank
from exgen.questions.bank_types import AnyCase
from exgen.questions.books import BOOKS, Book, BookName, Conventions
from exgen.questions.exams.items import AnyItem, Item, Named, read_item
from exgen.questions.problems.reading import read_shared_tables
from exgen.questions.problems.schema import Tables

FORMAL_KEYS = ("school", "term", "details", "version", "answer_sheet")
MOST_ENTRIES = 100


def _letter(given: str) -> str:
    letter = unicodedata.normalize("NFKC", given).removesuffix("卷").strip().upper()
    if len(letter) != 1 or letter not in string.ascii_uppercase:
        raise InvalidValueError(Diagnostic("exam_file.not_letter", given=given))
    return letter


class OwnConventions(Schema, Conventions):  # type: ignore[misc]
    """Those that are set take the place of the book's."""


class NotationPatterns(Schema):
    """A teacher's own symbols, as patterns of `Notation`."""

    data: str | None = None
    attribute: str | None = None
    entropy: str | None = None
    conditional_entropy: str | None = None
    gain: str | None = None
    split_info: str | None = None
    gain_ratio: str | None = None
    gini: str | None = None
    gini_index: str | None = None
    gini_gain: str | None = None
    error_rate: str | None = None
    split_error: str | None = None


class _Word(Schema):
    template: str | None = None
    questions_only: bool = False


class Settings(Schema):
    title: str | None = None
    course: str = ""
    date: str = ""
    duration: str = ""
    instructions: str = ""
    language: Annotated[Language, AnyCase] = "en"
    seed: str | None = None
    book: Annotated[BookName, AnyCase] = "default"
    conventions: OwnConventions = OwnConventions()
    notation: NotationPatterns = NotationPatterns()
    paper_size: Annotated[PaperSize, AnyCase] = "a4"
    room: Annotated[Room, AnyCase] = "some"
    log_table: bool = False
    follow_through: Share = 1
    expressions: bool = True
    layout: Annotated[Layout, AnyCase] = "plain"
    school: str = ""
    term: str = ""
    details: dict[str, str] = Field(default_factory=dict)
    version: Annotated[str, AfterValidator(_letter)] = "A"
    answer_sheet: bool = False
    fixed_boxes: bool = False
    total: Annotated[float | None, Field(gt=0)] = None
    objectives: dict[str, str] = Field(default_factory=dict)
    templates: str | None = None
    fonts: str | None = None
    word: _Word = _Word()
    bank: Names = ()
    tables: Tables = Field({})
    questions: list[Any] = Field(min_length=1, max_length=MOST_ENTRIES)


@dataclass(frozen=True)
class ExamFile:
    front: Front
    seed: str | None
    items: tuple[AnyItem, ...]
    bank: Bank
    book: Book
    folder: Path
    templates: Path | None
    fonts: Path | None
    total: tuple[Place, float] | None = None
    """What the points must add up to, after the place that says so."""
    word_template: Path | None = None
    questions_only: bool = False
    written: tuple[dict[str, Any], ...] = ()
    """Each entry as the teacher wrote it, without the bank's defaults."""
    halves: bool = True
    """False for papers that join others whose boxes were issued in finer shares."""
    encoding: str | None = None
    """Of the tables that it names, unless they are in Unicode."""

    @property
    def own_problems(self) -> set[str]:
        """The ids of the calculation questions that the teacher wrote."""
        kinds = ((i.entry.use, i.preset.problem) for i in self.items if isinstance(i, Item))
        return {use for use, kind in kinds if kind and not kind.problem.is_built_in}


def read_exam_file(
    path: Path, encoding: str | None = None, *, text: str | None = None, bank: Bank | None = None
) -> ExamFile:
    """`text` and `bank` stand in for what the files hold, to try what is not saved yet."""
    file = YamlFile(path, text=text, most_keys=MOST_EXAM_KEYS)
    settings = file.check(Settings)
    given = file.data if isinstance(file.data, dict) else {}
    bank = bank or _bank(file, given.get("bank"), settings.language if settings else "en")
    entries = given.get("questions")
    count = len(entries) if isinstance(entries, list) else 0
    if count > MOST_ENTRIES:
        file.raise_faults()
    written = tuple(map(copy, entries)) if isinstance(entries, list) else ()
    before = file.fault_count
    shared = read_shared_tables(file, settings.tables, encoding) if settings else {}
    if "tables" in given and (not settings or file.fault_count > before):
        # Every question that names one of them would be reported too.
        file.raise_faults()
    items = [read_item(file, index, bank, shared, encoding) for index in range(count)]
    _report_named_twice(file, items)
    templates, fonts = (_folder(file, key, given.get(key)) for key in ("templates", "fonts"))
    word_template = _word_template(file, settings.word.template) if settings else None
    objectives = _objectives(file, settings.objectives, items) if settings else ()
    if settings and settings.layout != "formal":
        for key in settings.model_fields_set.intersection(FORMAL_KEYS):
            file.report((key,), Diagnostic("exam_file.only_formal", key=key))
    file.raise_faults()
    assert settings is not None
    words = Catalogue(settings.language)
    minutes = settings.duration.isdecimal()
    front = Front(
        title=settings.title or words.plain("default_title"),
        language=settings.language,
        course=settings.course,
        date=settings.date,
        duration=words.plain("minutes", count=settings.duration) if minutes else settings.duration,
        instructions=settings.instructions,
        paper_size=settings.paper_size,
        room=settings.room,
        log_table=settings.log_table,
        follow_through=settings.follow_through,
        expressions=settings.expressions,
        layout=settings.layout,
        school=settings.school,
        term=settings.term,
        details=tuple(settings.details.items()),
        version=settings.version,
        answer_sheet=settings.answer_sheet,
        fixed_boxes=settings.fixed_boxes,
        objectives=objectives,
        book=settings.book,
    )
    usual = BOOKS[settings.book]
    book = Book(
        replace(usual.notation, **settings.notation.model_dump(exclude_none=True)),
        replace(usual.conventions, **settings.conventions.model_dump(exclude_unset=True)),
    )
    found = tuple(filter(None, items))
    total = (file.place("total"), settings.total) if settings.total else None
    return ExamFile(
        front,
        settings.seed,
        found,
        bank,
        book,
        path.parent,
        templates,
        fonts,
        total,
        word_template,
        settings.word.questions_only,
        written,
        encoding=encoding,
    )


def _bank(file: YamlFile, given: object, language: Language) -> Bank:
    names = given if isinstance(given, list) else [given]
    folders = list(filter(None, (_folder(file, "bank", name) for name in names)))
    if not all(folder.is_dir() for folder in folders):
        # Every entry that draws on the missing bank would be reported too.
        file.raise_faults()
    return load_bank(language, folders)


def _report_named_twice(file: YamlFile, items: Sequence[AnyItem | None]) -> None:
    seen = set()
    for index, item in enumerate(items):
        if isinstance(item, Named):
            if (name := item.concept.id) in seen:
                file.report(("questions", index), Diagnostic("exam_file.twice", id=name))
            seen.add(name)


def _word_template(file: YamlFile, name: str | None) -> Path | None:
    path = file.path.parent / name if name else None
    if path and not path.is_file():
        file.report(("word", "template"), Diagnostic("exam_file.no_template", path=path))
    return path


def _folder(file: YamlFile, key: str, name: object) -> Path | None:
    if not isinstance(name, str):
        return None
    folder = file.path.parent / name
    if not is_all_inside(folder):
        file.report((key,), Diagnostic("app.leads_outside"))
        return None
    if not folder.is_dir():
        file.report((key,), Diagnostic("exam_file.no_folder", key=key, folder=folder))
    return folder


def _objectives(
    file: YamlFile, declared: Mapping[str, str], items: Sequence[AnyItem | None]
) -> tuple[Objective, ...]:
    """Where none are declared, the tags themselves name the objectives."""
    tagged: dict[str, list[int]] = {name: [] for name in declared}
    first = 1
    for index, item in enumerate(items):
        count = item.count if item else 1
        for name in dict.fromkeys(item.objectives if item else ()):
            at = ("questions", index, "objective")
            if declared and name not in declared:
                remedy = file.nearest(name, declared)
                file.report(at, Diagnostic("exam_file.unknown_objective", name=name, remedy=remedy))
            elif not declared and (not name or set(name) & set(",，、")):
                file.report(at, Diagnostic("exam_file.several_objectives", name=name))
            tagged.setdefault(name, []).extend(range(first, first + count))
        first += count
    names = declared or sorted(tagged, key=lambda name: (len(name), name))
    return tuple(Objective(name, declared.get(name, ""), tuple(tagged[name])) for name in names)
