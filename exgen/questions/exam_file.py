"""Reading an exam file, and reporting all its faults at once."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from exgen.errors import ExgenError, suggest
from exgen.files.yaml_file import Schema, YamlFile
from exgen.files.yaml_types import Names, Share
from exgen.generate.levels import Difficulty, Overrides, Trap
from exgen.model.exam import Front, PaperSize
from exgen.questions.bank import Bank, load_bank
from exgen.questions.books import BOOKS, Book, BookName, Conventions, NotationPatterns
from exgen.questions.kinds import KINDS
from exgen.questions.own_table import read_own_table, require_two_targets
from exgen.questions.request import DEFAULT_TOLERANCE, Steps
from exgen.text.catalogue import Catalogue, Language
from exgen.trees.table import Table

_AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

FIGURES = tuple(figure.name for figure in fields(Overrides))
_FOR_DRAWN_TABLES = (*FIGURES, "scenario")
_FOR_OWN_TABLES = ("target", "ignore", "nominal")


class Entry(Schema):
    use: Annotated[str, _AnyCase]
    difficulty: Annotated[Difficulty, _AnyCase] = "medium"
    points: float | None = Field(None, gt=0, le=1000)
    steps: Annotated[Steps, _AnyCase] = "root"
    tolerance: float = Field(DEFAULT_TOLERANCE, ge=0, le=0.5)

    scenario: str | None = None
    rows: int | None = Field(None, ge=4, le=40)
    attributes: int | None = Field(None, ge=2, le=10)
    classes: int | None = Field(None, ge=2, le=10)
    splits: int | None = Field(None, ge=1, le=12)
    lead: float | None = Field(None, ge=0, le=1)
    trap: Annotated[Trap | None, _AnyCase] = None
    work: int | None = Field(None, ge=1)

    table: str | None = None
    target: str | None = None
    ignore: Names = ()
    nominal: Names = ()

    @field_validator("use", "scenario")
    @classmethod
    def _in_bank(cls, name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Bank)
        known = info.context.presets if info.field_name == "use" else info.context.scenarios
        if name not in known:
            raise ValueError(f'"{name}" is not in the bank; {suggest(name, known)}')
        return name


class _Settings(Schema):
    title: str | None = None
    course: str = ""
    date: str = ""
    duration: str = ""
    instructions: str = ""
    language: Annotated[Language, _AnyCase] = "en"
    seed: str | None = None
    book: Annotated[BookName, _AnyCase] = "default"
    conventions: Conventions = Conventions()
    notation: NotationPatterns = NotationPatterns()
    paper_size: Annotated[PaperSize, _AnyCase] = "a4"
    log_table: bool = False
    follow_through: Share = 1
    expressions: bool = True
    templates: str | None = None
    fonts: str | None = None
    questions: list[Any] = Field(min_length=1, max_length=100)


@dataclass(frozen=True)
class Item:
    entry: Entry
    place: str
    """File and line, for messages."""
    table: Table | None


@dataclass(frozen=True)
class ExamFile:
    front: Front
    seed: str | None
    items: tuple[Item, ...]
    bank: Bank
    book: Book
    folder: Path
    templates: Path | None
    fonts: Path | None


def read_exam_file(path: Path) -> ExamFile:
    file = YamlFile(path)
    settings = file.check(_Settings)
    bank = load_bank(settings.language if settings else "en")
    given = file.data if isinstance(file.data, dict) else {}
    entries = given.get("questions")
    count = len(entries) if isinstance(entries, list) else 0
    items = [_read_item(file, index, bank) for index in range(count)]
    templates, fonts = (_folder(file, key, given.get(key)) for key in ("templates", "fonts"))
    file.raise_problems()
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
        log_table=settings.log_table,
        follow_through=settings.follow_through,
        expressions=settings.expressions,
    )
    book = BOOKS[settings.book].overridden(settings.conventions, settings.notation)
    found = tuple(filter(None, items))
    return ExamFile(front, settings.seed, found, bank, book, path.parent, templates, fonts)


@cache
def _entry_schema(kind: str | None) -> type[Entry]:
    if kind is None or KINDS[kind].options is Schema:
        return Entry
    return type(kind, (Entry, KINDS[kind].options), {})


def _read_item(file: YamlFile, index: int, bank: Bank) -> Item | None:
    at = ("questions", index)
    given = file.data["questions"][index]
    use = given.get("use") if isinstance(given, dict) else None
    preset = bank.presets.get(str(use).strip().lower())
    entry = file.check(_entry_schema(preset.kind if preset else None), at, context=bank)
    if entry is None or preset is None:
        return None
    kind = KINDS[preset.kind]
    for key in sorted(entry.model_fields_set):
        if key in (_FOR_DRAWN_TABLES if entry.table else _FOR_OWN_TABLES):
            where = "a drawn table" if entry.table else 'a table of your own ("table: FILE")'
            file.report((*at, key), f'"{key}" applies only to {where}; remove it')
        elif (key in FIGURES and key not in kind.figures) or (key == "table" and not kind.takes):
            file.report((*at, key), f'"{key}" has no meaning for {kind.id}; remove it')
    table = None
    if entry.table and kind.takes:
        path = file.path.parent / entry.table
        try:
            table = read_own_table(path, kind.takes, entry.target, entry.ignore, entry.nominal)
            require_two_targets(table, path)
        except ExgenError as error:
            for problem in error.problems:
                file.report((*at, "table"), problem)
    return Item(entry, file.place(*at), table)


def _folder(file: YamlFile, key: str, name: object) -> Path | None:
    if not isinstance(name, str):
        return None
    folder = file.path.parent / name
    if not folder.is_dir():
        file.report((key,), f'{key}: there is no folder "{folder}"; give one beside the exam file')
    return folder
